//! A cell with its eight neighbours, which is all that a rule looks at.

/// A 3x3 block of cells as nine bits in reading order: bit 0 is the north-west neighbour.
pub(crate) type Block = u16;

/// The cell itself within a [`Block`].
pub(crate) const CENTRE: Block = 1 << 4;

pub(crate) fn live_neighbors(block: Block) -> u32 {
    (block & !CENTRE).count_ones()
}

/// The eight rotations and reflections of a block.
pub(super) fn images(block: Block) -> [Block; 8] {
    let mirror = |b: Block| (b & 0o111) << 2 | b & 0o222 | (b & 0o444) >> 2;
    let transpose = |b: Block| (0..9).map(|bit| (b >> bit & 1) << (bit % 3 * 3 + bit / 3)).sum();
    let mut images = [block; 8];
    for i in 1..8 {
        images[i] = if i % 2 == 1 { mirror(images[i - 1]) } else { transpose(images[i - 1]) };
    }
    images
}
