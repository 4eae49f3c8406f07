//! A 32x32 square of cells: the leaf of every quadtree.

use std::hash::{Hash, Hasher};

/// Bit x of a row is column x.
#[derive(Clone, Copy, Debug, Eq)]
#[repr(align(64))]
pub(crate) struct Leaf {
    /// Rows 0, 8, 16, 24, 1, 9 and so on, which is the order that the kernel loads them in.
    pub(crate) words: [u32; 32],
}

/// A leaf's side is two to this power.
pub(crate) const LEAF_LEVEL: u32 = 5;

impl Leaf {
    pub(crate) const EMPTY: Leaf = Leaf { words: [0; 32] };

    #[inline(always)]
    fn slot(y: usize) -> usize {
        y % 8 * 4 + y / 8 % 4
    }

    #[inline(always)]
    pub(crate) fn from_rows(mut row: impl FnMut(usize) -> u32) -> Leaf {
        Leaf { words: std::array::from_fn(|slot| row(slot % 4 * 8 + slot / 4)) }
    }

    #[inline(always)]
    pub(crate) fn row(&self, y: usize) -> u32 {
        self.words[Leaf::slot(y)]
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.words[Leaf::slot(y)]
    }

    /// The columns that hold a live cell.
    #[inline(always)]
    pub(crate) fn columns(&self) -> u32 {
        self.words.iter().fold(0, |all, word| all | word)
    }

    /// The rows that hold a live cell.
    pub(crate) fn rows(&self) -> u32 {
        (0..32).map(|y| u32::from(self.row(y) != 0) << y).sum()
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    #[inline(always)]
    pub(crate) fn population(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The 32x32 cells at `x, y`, each below 32, of a square of four leaves.
    pub(crate) fn window(quad: [&Leaf; 4], x: u32, y: usize) -> Leaf {
        Leaf::from_rows(|row| (Leaf::wide_row(quad, y + row) >> x) as u32)
    }

    /// A square of four leaves at half scale: a cell lives if any of the four that it covers does.
    pub(crate) fn halved(quad: [&Leaf; 4]) -> Leaf {
        Leaf::from_rows(|y| {
            let rows = Leaf::wide_row(quad, 2 * y) | Leaf::wide_row(quad, 2 * y + 1);
            let mut bits = (rows | rows >> 1) & 0x5555_5555_5555_5555;
            bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
            bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
            bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
            bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
            (bits | bits >> 16) as u32
        })
    }

    /// A row of a square of four leaves.
    #[inline(always)]
    pub(crate) fn wide_row(quad: [&Leaf; 4], y: usize) -> u64 {
        let west = y / 32 % 2 * 2;
        u64::from(quad[west].row(y % 32)) | u64::from(quad[west + 1].row(y % 32)) << 32
    }

    pub(crate) fn packed(&self) -> [u64; 16] {
        zerocopy::transmute!(self.words)
    }

    pub(crate) fn unpacked(words: [u64; 16]) -> Leaf {
        Leaf { words: zerocopy::transmute!(words) }
    }
}

impl PartialEq for Leaf {
    /// Without a branch or a call, so that it vectorises.
    #[inline(always)]
    fn eq(&self, other: &Leaf) -> bool {
        self.words.iter().zip(&other.words).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
    }
}

impl Hash for Leaf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(hash_words(&self.packed()));
    }
}

/// Hashes an even number of words. Each pair has its own key, so the multiplications overlap.
#[inline(always)]
pub(crate) fn hash_words<const N: usize>(words: &[u64; N]) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let key = |i: usize| fold(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(i as u64 + 1), 0xd6e8_feb8_6659_fd93);
    let mut sum = 0u64;
    for i in 0..N / 2 {
        sum = sum.wrapping_add(fold(words[2 * i] ^ key(2 * i), words[2 * i + 1] ^ key(2 * i + 1)));
    }
    sum.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit)
    })
}
