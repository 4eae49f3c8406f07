//! Three-input gates on vectors of cells.
//!
//! AVX-512 does any such gate in one instruction. Left to find them itself, the compiler spends 24
//! instructions on a pair of rows where 18 will do, so each gate gives its truth table too.

use super::Cells;

/// Defines gates from one expression each, which on the three standard masks gives the truth table.
macro_rules! gates {
    ($($name:ident($a:ident, $b:ident, $c:ident) = $output:expr;)*) => {$(
        #[inline(always)]
        pub(super) fn $name<V: Cells>($a: V, $b: V, $c: V) -> V {
            const TABLE: i32 = {
                let $a = 0xf0;
                let $b = 0xcc;
                let $c = 0xaa;
                $output & 0xff
            };
            match V::gate::<TABLE>([$a, $b, $c]) {
                Some(output) => output,
                None => $output,
            }
        }
    )*};
}

gates! {
    parity(a, b, c) = a ^ b ^ c;
    majority(a, b, c) = (a & b) | ((a ^ b) & c);
    xor_and(a, b, c) = a ^ (b & c);
    not_all_equal(a, b, c) = (a ^ b) | (b ^ c);
    or_xor(a, b, c) = a | (b ^ c);
    all(a, b, c) = a & b & c;
    and_xor(a, b, c) = a & (b ^ c);
    both_unless(a, b, c) = a & b & !c;
}
