//! One patch, and how it goes onto a sheet and back.

use crate::engine::machine::{Sheet, Traits};
use crate::pattern::leaf::Leaf;

/// A patch's column and row, counted in patches.
pub(super) type Key = [i64; 2];

/// A longer step would skip more periods, but wake more neighbours.
const LONGEST_STEP: usize = 16;
/// In leaves. The margins of a smaller patch would cost more than the patch.
const LEAST_SIDE: usize = 6;

/// The size of a rule's patches.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    planes: usize,
    range: usize,
    /// In leaves of 32 cells, as is `side`.
    margin: usize,
    side: usize,
}

impl Layout {
    pub(super) fn of(Traits { planes, range, .. }: Traits) -> Layout {
        let margin = range.div_ceil(32);
        Layout { planes, range, margin, side: LEAST_SIDE.max(2 * margin) }
    }

    /// In cells.
    pub(super) fn side(self) -> usize {
        32 * self.side
    }

    pub(super) fn sheet_side(self) -> usize {
        32 * (self.side + 2 * self.margin)
    }

    /// The most generations in a step. A power of two lets the commonest periods divide it.
    pub(super) fn full_step(self) -> u64 {
        1 << (32 * self.margin / self.range).min(LONGEST_STEP).ilog2()
    }

    fn plane_words(self) -> usize {
        self.side * self.side()
    }

    /// Those of a patch, with its entries in the maps.
    pub(super) fn bytes(self) -> usize {
        4 * self.planes * self.plane_words() + 128
    }

    /// The patch that holds a leaf, and the leaf's column and row in it.
    pub(super) fn place_of_leaf(self, x: i64, y: i64) -> (Key, [usize; 2]) {
        let side = self.side as i64;
        ([x, y].map(|at| at.div_euclid(side)), [x, y].map(|at| at.rem_euclid(side) as usize))
    }

    /// Copies the middle one of nine patches, with its margins.
    pub(super) fn copy_in(self, around: &[[Option<&Patch>; 3]; 3], sheet: &mut Sheet) {
        let side = self.side();
        let margin = 32 * self.margin;
        // The rows of each band of patches that are needed.
        let bands = [side - margin..side, 0..side, 0..margin];
        let mut words = vec![0; self.sheet_side()];
        for (plane, column) in
            (0..self.planes).flat_map(|plane| (0..self.sheet_side() / 64).map(move |x| (plane, x)))
        {
            words.fill(0);
            for half in 0..2 {
                let strip = self.side - self.margin + 2 * column + half;
                let mut top = 0;
                for (band, rows) in around.iter().zip(&bands) {
                    if let Some(patch) = band[strip / self.side] {
                        let cells = &patch.strip(plane, strip % self.side)[rows.clone()];
                        words[top..]
                            .iter_mut()
                            .zip(cells)
                            .for_each(|(word, &cells)| *word |= u64::from(cells) << (32 * half));
                    }
                    top += rows.len();
                }
            }
            sheet.fill_column(plane, column, |y| words[y]);
        }
    }
}

pub(super) struct Patch {
    layout: Layout,
    /// By plane, then by strip of 32 columns, then by row.
    words: Box<[u32]>,
}

impl Patch {
    pub(super) fn empty(layout: Layout) -> Patch {
        Patch { layout, words: vec![0; layout.planes * layout.plane_words()].into() }
    }

    pub(super) fn middle_of(sheet: &Sheet, layout: Layout) -> Patch {
        let mut patch = Patch::empty(layout);
        let mut words = vec![0; layout.sheet_side()];
        for (plane, column) in
            (0..layout.planes).flat_map(|plane| (0..sheet.columns()).map(move |x| (plane, x)))
        {
            sheet.read_column(plane, column, |y, word| words[y] = word);
            for half in 0..2 {
                let Some(strip) =
                    (2 * column + half).checked_sub(layout.margin).filter(|&strip| strip < layout.side)
                else {
                    continue;
                };
                let rows = patch.strip_mut(plane, strip).iter_mut().zip(&words[32 * layout.margin..]);
                rows.for_each(|(cells, word)| *cells = (word >> (32 * half)) as u32);
            }
        }
        patch
    }

    fn strip(&self, plane: usize, strip: usize) -> &[u32] {
        &self.words[(plane * self.layout.side + strip) * self.layout.side()..][..self.layout.side()]
    }

    fn strip_mut(&mut self, plane: usize, strip: usize) -> &mut [u32] {
        &mut self.words[(plane * self.layout.side + strip) * self.layout.side()..][..self.layout.side()]
    }

    pub(super) fn set_leaf(&mut self, plane: usize, [x, y]: [usize; 2], leaf: &Leaf) {
        self.strip_mut(plane, x)[32 * y..][..32]
            .iter_mut()
            .zip(0..)
            .for_each(|(cells, y)| *cells = leaf.row(y));
    }

    /// Calls `visit` on the leaves of a plane that are not empty, with their columns and rows.
    pub(super) fn for_each_leaf(
        &self,
        plane: usize,
        [left, top]: Key,
        mut visit: impl FnMut(i64, i64, &Leaf),
    ) {
        let side = self.layout.side;
        for x in 0..side {
            for (y, rows) in
                (0..).zip(self.strip(plane, x).as_chunks::<32>().0).filter(|(_, rows)| **rows != [0; 32])
            {
                visit(left * side as i64 + x as i64, top * side as i64 + y, &Leaf::from_rows(|y| rows[y]));
            }
        }
    }

    /// The cells that are not in state 0.
    pub(super) fn population(&self) -> u64 {
        let mut planes = self.words.chunks_exact(self.layout.plane_words());
        let mut occupied = planes.next().unwrap_or_default().to_vec();
        planes.for_each(|plane| occupied.iter_mut().zip(plane).for_each(|(all, cells)| *all |= cells));
        occupied.iter().map(|cells| u64::from(cells.count_ones())).sum()
    }

    /// The patches that a cell which differs from `former` can reach in one step, given this one's key.
    pub(super) fn readers_of_changes(
        &self,
        former: Option<&Patch>,
        [x, y]: Key,
    ) -> impl Iterator<Item = Key> + use<> {
        let Layout { planes, side, range, .. } = self.layout;
        let mut rows = vec![0; 32 * side];
        let mut strips = vec![0; side];
        let empty = vec![0; 32 * side];
        for (plane, strip) in (0..planes).flat_map(|plane| (0..side).map(move |strip| (plane, strip))) {
            let before = former.map_or(&empty[..], |former| former.strip(plane, strip));
            let mut columns = 0;
            for ((row, now), before) in rows.iter_mut().zip(self.strip(plane, strip)).zip(before) {
                *row |= now ^ before;
                columns |= now ^ before;
            }
            strips[strip] |= columns;
        }
        let reach = range * self.layout.full_step() as usize;
        let reached = |has_changed: &dyn Fn(usize) -> bool| {
            let first = -i64::from((0..reach).any(has_changed));
            first..=i64::from((32 * side - reach..32 * side).any(has_changed))
        };
        let across = reached(&|x| strips[x / 32] >> (x % 32) & 1 == 1);
        let down = reached(&|y| rows[y] != 0);
        let has_changed = strips.iter().any(|&columns| columns != 0);
        down.filter(move |_| has_changed).flat_map(move |dy| across.clone().map(move |dx| [x + dx, y + dy]))
    }
}
