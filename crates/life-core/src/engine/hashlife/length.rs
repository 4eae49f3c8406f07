//! The length of a jump, as the squares of each level see it.
//!
//! A square's part step is the jump's length modulo a quarter of its side. So for a square of level
//! `k` it is the low `k - 2` bits of the length, and its result holds for as long as those stay the
//! same. Clearing the tables at each change would be slow. Instead, each number of low bits has a
//! *mark*, which is stored with a result, and a result counts only while its mark is the current one.
//!
//! ```text
//!   low bits                   0  1  2  3  4 and more
//!   marks for length 0b01101   4  4  6  7  7
//!   marks for length 0b10001   4  4  6  8  8      the low two bits are the same
//! ```

use num_bigint::BigUint;

pub(super) struct Length {
    generations: BigUint,
    /// For each number of low bits, a mark that changes whenever they do.
    marks: Vec<u32>,
    /// The mark of every number of bits past the end of `marks`.
    newest_mark: u32,
    /// The trailing zero bits of `generations`.
    zeros: u64,
}

impl Length {
    pub(super) fn new() -> Length {
        // No mark is zero, which is what a square with no result holds.
        Length { generations: BigUint::ZERO, marks: Vec::new(), newest_mark: 1, zeros: 0 }
    }

    /// `None` if the marks have run out, so that older results could be mistaken for new ones.
    pub(super) fn set(&mut self, generations: &BigUint) -> Option<()> {
        let Some(same_bits) = (generations ^ &self.generations).trailing_zeros() else { return Some(()) };
        // From none up to `same_bits` low bits keep their marks. More than that take a new one.
        self.marks.resize(same_bits as usize + 1, self.newest_mark);
        self.newest_mark = self.newest_mark.checked_add(1)?;
        self.generations = generations.clone();
        self.zeros = generations.trailing_zeros().unwrap_or(0);
        Some(())
    }

    /// The mark that a part result of this level must have.
    #[inline(always)]
    pub(super) fn mark(&self, level: u32) -> u32 {
        self.marks.get(level as usize - 2).copied().unwrap_or(self.newest_mark)
    }

    pub(super) fn bits(&self) -> u32 {
        self.generations.bits() as u32
    }

    #[inline(always)]
    pub(super) fn has_bit(&self, bit: u32) -> bool {
        self.generations.bit(bit.into())
    }

    #[inline(always)]
    pub(super) fn has_any_below(&self, bit: u32) -> bool {
        self.zeros < bit.into()
    }

    /// The length modulo a power of two.
    #[inline(always)]
    pub(super) fn modulo(&self, power_of_two: u32) -> u32 {
        self.generations.iter_u32_digits().next().unwrap_or(0) % power_of_two
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_changes_just_when_its_bits_do() {
        let mut length = Length::new();
        let mut previous = 0u32;
        for generations in [0b01101, 0b10001, 0b10001, 0b110001, 0b10000, 0b1_0001_0000] {
            let before: Vec<u32> = (0..12).map(|bits| length.mark(bits + 2)).collect();
            length.set(&generations.into()).unwrap();
            for (bits, mark) in (0..).zip(before) {
                let is_same = generations % (1 << bits) == previous % (1 << bits);
                assert_eq!(length.mark(bits + 2) == mark, is_same, "{bits} bits of {generations:b}");
            }
            previous = generations;
        }
    }
}
