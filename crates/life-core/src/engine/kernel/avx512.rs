//! 512-bit vectors on any CPU with AVX-512F.
//!
//! `fearless_simd` asks for later extensions too, which leaves Skylake and Cascade Lake servers on
//! AVX2. A 2048x2048 grid ran at two thirds of this speed there.
//!
//! Every `unsafe` block here calls code whose only condition is that the CPU has AVX-512F and
//! POPCNT. An [`Avx512`] is made only once both are detected, and a [`Wide`] only from an
//! [`Avx512`] or another [`Wide`], so having either is the proof. No pointer is involved.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{Level, Simd};

use super::{Cells, Circuit, Cpu, Halves, Job};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Avx512> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt")).then_some(Avx512(()))
    }

    #[inline]
    pub(super) fn run<J: Job, C: Circuit>(self, job: J, circuit: C) -> J::Output {
        #[target_feature(enable = "avx512f,popcnt")]
        fn run<J: Job, C: Circuit>(cpu: Avx512, job: J, circuit: C) -> J::Output {
            job.run(cpu, &{ circuit })
        }
        // With the later extensions, the compiler makes one instruction of a shift across words.
        match Level::new().as_avx512() {
            Some(later) => later.vectorize(
                #[inline(always)]
                move || job.run(self, &{ circuit }),
            ),
            None => unsafe { run(self, job, circuit) },
        }
    }
}

impl Cpu for Avx512 {
    type Native = Wide;
    type Eight = Wide;
    type Tall = Wide;
}

#[derive(Clone, Copy)]
pub(crate) struct Wide(__m512i);

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                Wide(unsafe { $instruction(self.0, other.0) })
            }
        }
    )*};
}

operators!(BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512);

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        self ^ Wide::splat(self.cpu(), u64::MAX)
    }
}

impl Cells for Wide {
    type Cpu = Avx512;
    const LANES: usize = 8;

    #[inline(always)]
    fn cpu(self) -> Avx512 {
        Avx512(())
    }

    #[inline(always)]
    fn splat(_: Avx512, word: u64) -> Wide {
        Wide(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn load(_: Avx512, words: &[u64]) -> Wide {
        Wide(zerocopy::transmute!(words.as_chunks::<8>().0[0]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words.as_chunks_mut::<8>().0[0] = zerocopy::transmute!(self.0);
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self) -> Wide {
        Wide(unsafe { _mm512_slli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self) -> Wide {
        Wide(unsafe { _mm512_srli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn previous_lanes(self) -> Wide {
        Wide(unsafe { _mm512_alignr_epi64::<7>(self.0, self.0) })
    }

    #[inline(always)]
    fn next_lanes(self) -> Wide {
        Wide(unsafe { _mm512_alignr_epi64::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn gate<const TABLE: i32>([a, b, c]: [Wide; 3]) -> Option<Wide> {
        Some(Wide(unsafe { _mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0) }))
    }
}

impl Halves for Wide {
    #[inline(always)]
    fn load_halves(_: Avx512, halves: &[u32]) -> Wide {
        Wide(zerocopy::transmute!(halves.as_chunks::<16>().0[0]))
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32]) {
        halves.as_chunks_mut::<16>().0[0] = zerocopy::transmute!(self.0);
    }

    #[inline(always)]
    fn previous_halves(self) -> Wide {
        Wide(unsafe { _mm512_alignr_epi32::<15>(self.0, self.0) })
    }

    #[inline(always)]
    fn next_halves(self) -> Wide {
        Wide(unsafe { _mm512_alignr_epi32::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn occupied_halves(self) -> u64 {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }
}
