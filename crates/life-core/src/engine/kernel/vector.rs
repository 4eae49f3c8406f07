//! What the kernel needs of a CPU's vectors, and the portable vectors that give it.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u64x4, u64x8};

/// Proof that the CPU has an instruction set.
pub(crate) trait Cpu: Copy {
    /// Its widest vector.
    type Native: Cells<Cpu = Self>;
    /// Eight lanes, in as many registers as that takes.
    type Eight: Cells<Cpu = Self>;
    /// Its widest vector, or more registers if that has fewer than four lanes.
    type Tall: Halves<Cpu = Self>;
}

/// A vector of 64-bit lanes, with one cell in each bit.
pub(crate) trait Cells:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Cpu;
    const LANES: usize;

    fn cpu(self) -> Self::Cpu;
    fn splat(cpu: Self::Cpu, word: u64) -> Self;
    /// `words` has exactly one for each lane, here and in `store`.
    fn load(cpu: Self::Cpu, words: &[u64]) -> Self;
    fn store(self, words: &mut [u64]);
    fn shl<const BITS: u32>(self) -> Self;
    fn shr<const BITS: u32>(self) -> Self;
    /// Each lane takes the one before it, round a ring.
    fn previous_lanes(self) -> Self;
    fn next_lanes(self) -> Self;

    /// Runs `work` as a function of its own, still with this CPU's instructions.
    #[cfg(debug_assertions)]
    #[inline(always)]
    fn apart<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// The three-input gate with this truth table, if the CPU does it in one instruction.
    #[inline(always)]
    fn gate<const TABLE: i32>(_inputs: [Self; 3]) -> Option<Self> {
        None
    }
}

/// A vector seen as twice as many lanes of 32 bits.
pub(crate) trait Halves: Cells {
    const HALVES: usize = 2 * Self::LANES;

    /// Takes the first of `halves`, here and in `store_halves`.
    fn load_halves(cpu: Self::Cpu, halves: &[u32]) -> Self;
    fn store_halves(self, halves: &mut [u32]);
    /// Each half takes the one before it, round a ring.
    fn previous_halves(self) -> Self;
    fn next_halves(self) -> Self;
    /// A bit for each half that has a cell.
    fn occupied_halves(self) -> u64;
}

impl<S: Simd> Cpu for S {
    type Native = Portable<S, S::u64s>;
    type Eight = Portable<S, u64x8<S>>;
    type Tall = Portable<S, u64x4<S>>;
}

#[derive(Clone, Copy)]
pub(crate) struct Portable<S, V>(V, PhantomData<S>);

macro_rules! operators {
    ($($operator:ident $method:ident($($other:ident)?)),*) => {$(
        impl<S: Simd, V: SimdInt<S, Element = u64>> $operator for Portable<S, V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $other: Self)?) -> Self {
                Portable(self.0.$method($($other.0)?), PhantomData)
            }
        }
    )*};
}

operators!(BitAnd bitand(other), BitOr bitor(other), BitXor bitxor(other), Not not());

impl<S: Simd, V: SimdInt<S, Element = u64>> Cells for Portable<S, V> {
    type Cpu = S;
    const LANES: usize = V::LEN;

    #[inline(always)]
    fn cpu(self) -> S {
        self.0.token()
    }

    #[cfg(debug_assertions)]
    #[inline(never)]
    fn apart<T>(self, work: impl FnOnce() -> T) -> T {
        self.cpu().vectorize(work)
    }

    #[inline(always)]
    fn splat(cpu: S, word: u64) -> Self {
        Portable(V::splat(cpu, word), PhantomData)
    }

    #[inline(always)]
    fn load(cpu: S, words: &[u64]) -> Self {
        Portable(V::from_slice(cpu, words), PhantomData)
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        self.0.store_slice(words);
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self) -> Self {
        Portable(self.0 << BITS, PhantomData)
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self) -> Self {
        Portable(self.0 >> BITS, PhantomData)
    }

    #[inline(always)]
    fn previous_lanes(self) -> Self {
        Portable(self.0.rotate_elements_right::<1>(), PhantomData)
    }

    #[inline(always)]
    fn next_lanes(self) -> Self {
        Portable(self.0.rotate_elements_left::<1>(), PhantomData)
    }
}

impl<S: Simd> Portable<S, u64x4<S>> {
    #[inline(always)]
    fn of_halves(halves: u32x8<S>) -> Self {
        Portable(halves.bitcast(), PhantomData)
    }

    #[inline(always)]
    fn halves(self) -> u32x8<S> {
        self.0.bitcast()
    }
}

impl<S: Simd> Halves for Portable<S, u64x4<S>> {
    #[inline(always)]
    fn load_halves(cpu: S, halves: &[u32]) -> Self {
        Self::of_halves(u32x8::from_slice(cpu, &halves[..Self::HALVES]))
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32]) {
        self.halves().store_slice(&mut halves[..Self::HALVES]);
    }

    #[inline(always)]
    fn previous_halves(self) -> Self {
        Self::of_halves(self.halves().rotate_elements_right::<1>())
    }

    #[inline(always)]
    fn next_halves(self) -> Self {
        Self::of_halves(self.halves().rotate_elements_left::<1>())
    }

    #[inline(always)]
    fn occupied_halves(self) -> u64 {
        self.halves().simd_eq(0).to_bitmask() ^ 0xff
    }
}
