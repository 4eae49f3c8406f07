//! Any rule of range 1, a cell at a time.
//!
//! A cell can change only if one beside it just has, so no other is looked at. And a pattern has few
//! distinct neighbourhoods, so the rule's answers are remembered.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::sheet::{Area, Sheet};
use super::stepper::{Stepper, Traits};
use crate::pattern::leaf::set_bits;
use crate::rule::Parity;
use crate::state::planes_for;
use crate::{Rule, State};

/// The memo has two to this power entries. With fewer, an entry could not hold the rest of its key.
const MEMO_BITS: u32 = 17;
/// The lowest bit of each byte.
const BYTE_ONES: u64 = 0x0101_0101_0101_0101;
/// Where the bytes of [`Canvas::around`] come from.
const AROUND: [(i64, i64); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0)];

pub(super) struct Cellwise {
    rule: Rule,
    /// The bytes of [`Canvas::around`] that the rule looks at.
    neighbours: u64,
    /// Shared by every thread. An entry is a key, a bit that says it is in use, and the answer.
    memo: OnceLock<Box<[AtomicU64]>>,
}

impl Cellwise {
    pub(super) fn new(rule: &Rule) -> Cellwise {
        let offsets = rule.neighbours(false);
        let neighbours = u64::from_le_bytes(AROUND.map(|offset| 0xff * u8::from(offsets.contains(&offset))));
        Cellwise { rule: rule.clone(), neighbours, memo: OnceLock::new() }
    }

    #[inline(always)]
    fn next(&self, memo: &[AtomicU64], state: State, around: u64) -> State {
        // An odd factor loses nothing, so the place and the key together tell the whole block.
        let mixed = (around & self.neighbours).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = &memo[(mixed >> (64 - MEMO_BITS)) as usize ^ (usize::from(state) * 509)];
        let key = mixed << MEMO_BITS | u64::from(state) << 9 | 1 << 8;
        let known = entry.load(Relaxed);
        if known & !0xff == key {
            return known as State;
        }
        let next = self.ask_rule(state, around);
        entry.store(key | u64::from(next), Relaxed);
        next
    }

    #[cold]
    fn ask_rule(&self, state: State, around: u64) -> State {
        let mut block = [[state; 3]; 3];
        for ((dx, dy), neighbour) in AROUND.into_iter().zip(around.to_le_bytes()) {
            block[(dy + 1) as usize][(dx + 1) as usize] = neighbour;
        }
        self.rule.next_state(|dx, dy| block[(dy + 1) as usize][(dx + 1) as usize], Parity::default())
    }
}

impl Stepper for Cellwise {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        let memo = self.memo.get_or_init(|| (0..1 << MEMO_BITS).map(|_| AtomicU64::new(0)).collect());
        let mut canvas = Canvas::of(sheet);
        let mut changes = Vec::new();
        for spoiled in 1..=generations {
            canvas.for_each_stirred(&unspoiled(sheet, spoiled), |at| {
                let state = canvas.states[at];
                let next = self.next(memo, state, canvas.around(at));
                if next != state {
                    changes.push((at, next));
                }
            });
            if changes.is_empty() {
                break;
            }
            canvas.change(changes.drain(..));
        }
        canvas.copy_to(sheet);
    }

    fn traits(&self) -> Traits {
        Traits { planes: planes_for(self.rule.state_count()), cost: 100.0, ..Traits::PLAIN }
    }
}

/// The cells that may change, and are further than `spoiled` from the sheet's edges.
fn unspoiled(sheet: &Sheet, spoiled: usize) -> Area {
    let columns = spoiled..(64 * sheet.columns).saturating_sub(spoiled);
    let rows = spoiled..sheet.height().saturating_sub(spoiled);
    let Some(inside) = &sheet.inside else { return Area { columns, rows } };
    Area {
        columns: columns.start.max(inside.columns.start)..columns.end.min(inside.columns.end),
        rows: rows.start.max(inside.rows.start)..rows.end.min(inside.rows.end),
    }
}

/// A sheet with a byte for each cell, in reading order.
struct Canvas {
    /// In words of 64 cells.
    columns: usize,
    states: Vec<State>,
    /// A bit for each cell that has just changed. At first, all that are not in state 0 have.
    changed: Vec<u64>,
    /// For each word, whether it differs from the sheet.
    is_edited: Vec<bool>,
}

impl Canvas {
    fn of(sheet: &Sheet) -> Canvas {
        let columns = sheet.columns;
        let words = columns * sheet.height();
        // Three cells are read as four bytes.
        let mut states = vec![0; 64 * words + 1];
        let mut changed = vec![0; words];
        for (plane, column) in
            (0..sheet.planes).flat_map(|plane| (0..columns).map(move |column| (plane, column)))
        {
            sheet.read_column(plane, column, |y, word| {
                let at = y * columns + column;
                if word != 0 {
                    changed[at] |= word;
                    for (eight, bits) in
                        states[64 * at..].as_chunks_mut().0.iter_mut().zip(word.to_le_bytes())
                    {
                        *eight = (u64::from_le_bytes(*eight) | spread(bits) << plane).to_le_bytes();
                    }
                }
            });
        }
        Canvas { columns, states, changed, is_edited: vec![false; words] }
    }

    fn copy_to(&self, sheet: &mut Sheet) {
        let lines = sheet.lines;
        for at in (0..self.is_edited.len()).filter(|&at| self.is_edited[at]) {
            let y = at / self.columns;
            let eights = self.states[64 * at..].as_chunks().0;
            for plane in 0..sheet.planes {
                let bytes = std::array::from_fn(|i| gathered(u64::from_le_bytes(eights[i]) >> plane));
                sheet.plane_mut(plane, at % self.columns)[y % lines].0[y / lines] = u64::from_le_bytes(bytes);
            }
        }
    }

    /// Visits the cells of an area that have just changed, and those beside them.
    #[inline(always)]
    fn for_each_stirred(&self, area: &Area, mut visit: impl FnMut(usize)) {
        let columns = self.columns;
        let masks: Vec<u64> = (0..columns).map(|column| area.mask(column)).collect();
        for y in area.rows.clone() {
            let rows = &self.changed[(y - 1) * columns..(y + 2) * columns];
            let merged = |column: usize| rows[column] | rows[columns + column] | rows[2 * columns + column];
            let mut west = 0;
            let mut centre = merged(0);
            for (column, mask) in masks.iter().enumerate() {
                let east = if column + 1 < columns { merged(column + 1) } else { 0 };
                let stirred = centre | centre << 1 | west >> 63 | centre >> 1 | east << 63;
                set_bits(stirred & mask).for_each(|x| visit(64 * (y * columns + column) + x as usize));
                west = centre;
                centre = east;
            }
        }
    }

    /// The states of a cell's eight neighbours, in the order of [`AROUND`].
    #[inline(always)]
    fn around(&self, at: usize) -> u64 {
        let three = |middle: usize| {
            let bytes = self.states[middle - 1..middle + 3].as_chunks().0[0];
            u64::from(u32::from_le_bytes(bytes) & 0xff_ffff)
        };
        let width = 64 * self.columns;
        let beside = three(at);
        three(at - width) | three(at + width) << 24 | (beside & 0xff) << 48 | (beside >> 16) << 56
    }

    fn change(&mut self, changes: impl Iterator<Item = (usize, State)>) {
        self.changed.fill(0);
        for (at, state) in changes {
            self.states[at] = state;
            self.changed[at / 64] |= 1 << (at % 64);
            self.is_edited[at / 64] = true;
        }
    }
}

/// Each bit as a byte of its own.
fn spread(bits: u8) -> u64 {
    let in_place = (u64::from(bits) * BYTE_ONES) & 0x8040_2010_0804_0201;
    (in_place + 0x7f * BYTE_ONES) >> 7 & BYTE_ONES
}

/// The lowest bit of each byte.
fn gathered(bytes: u64) -> u8 {
    ((bytes & BYTE_ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
