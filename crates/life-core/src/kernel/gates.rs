//! Three-input gates on vectors of cells.
//!
//! AVX-512 does any such gate in one instruction. Left to find them itself, the compiler spends 24
//! instructions on a pair of rows where 18 will do, so each gate gives its truth table too.

use fearless_simd::prelude::*;

/// A vector with one cell in each bit.
pub(crate) trait Cells<S: Simd>: SimdInt<S, Element = u64> {}

impl<S: Simd, V: SimdInt<S, Element = u64>> Cells<S> for V {}

/// Defines gates from one expression each, which on the three standard masks gives the truth table.
macro_rules! gates {
    ($($name:ident($a:ident, $b:ident, $c:ident) = $output:expr;)*) => {$(
        #[inline(always)]
        pub(super) fn $name<S: Simd, V: Cells<S>>($a: V, $b: V, $c: V) -> V {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx512) = $a.token().level().as_avx512() && V::LEN == 8 {
                const TABLE: i32 = {
                    let ($a, $b, $c) = (0xf0, 0xcc, 0xaa);
                    $output & 0xff
                };
                fearless_simd::kernel!(
                    #[inline(always)]
                    fn gate(token: Avx512, a: &[u64], b: &[u64], c: &[u64]) -> [u64; 8] {
                        use fearless_simd::u64x8;
                        let (a, b, c) = (u64x8::from_slice(token, a), u64x8::from_slice(token, b), u64x8::from_slice(token, c));
                        let output = std::arch::x86_64::_mm512_ternarylogic_epi64::<TABLE>(a.into(), b.into(), c.into());
                        u64x8::simd_from(token, output).to_array()
                    }
                );
                return V::from_slice($a.token(), &gate(avx512, $a.as_slice(), $b.as_slice(), $c.as_slice()));
            }
            $output
        }
    )*};
}

gates! {
    parity(a, b, c) = a ^ b ^ c;
    majority(a, b, c) = (a & b) | ((a ^ b) & c);
    xor_and(a, b, c) = a ^ (b & c);
    xor_or(a, b, c) = a ^ (b | c);
    or_xor(a, b, c) = a | (b ^ c);
    both_unless(a, b, c) = a & b & !c;
}
