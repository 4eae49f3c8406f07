//! Verdicts from a neighbourhood of any range, counted with a summed-area table (see `taps.rs`).
//!
//! Sums wrap round, which leaves their differences right. So they need only as many bits as a count.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use num_traits::{AsPrimitive, PrimInt, WrappingAdd, WrappingMul};

use super::sensor::{Bordered, Sensor};
use super::taps::{Tap, taps};
use crate::engine::machine::sheet::{LANES, Line, Sheet};
use crate::engine::machine::stepper::Traits;
use crate::pace::Work;
use crate::rule::range::{RangeRule, Spans, Thresholds};

/// The taps that one sweep of a row adds up.
const TAPS_AT_ONCE: usize = 4;

pub(crate) fn wide(rule: &RangeRule, thresholds: &Thresholds) -> Box<dyn Sensor> {
    let counts = rule.possible_counts();
    if counts.end() - counts.start() <= u16::MAX.into() {
        Box::new(Wide::<u16>::new(rule, thresholds))
    } else {
        Box::new(Wide::<u32>::new(rule, thresholds))
    }
}

/// An integer that counts are kept in.
trait Sum: PrimInt + WrappingAdd + WrappingMul + Send + Sync + 'static {
    /// A bit for each of 64 counts that lies in the span.
    fn within<S: Simd>(simd: S, counts: &[Self; 64], span: &Span<Self>) -> u64;
}

macro_rules! sums {
    ($($integer:ident in $vector:ident),*) => {$(
        impl Sum for $integer {
            #[inline(always)]
            fn within<S: Simd>(simd: S, counts: &[Self; 64], span: &Span<Self>) -> u64 {
                let mut bits = 0;
                for (i, counts) in counts.chunks_exact(S::$vector::LEN).enumerate() {
                    let past_start = S::$vector::from_slice(simd, counts) - span.start;
                    bits |= past_start.simd_le(span.length).to_bitmask() << (i * S::$vector::LEN);
                }
                bits
            }
        }
    )*};
}

sums!(u16 in u16s, u32 in u32s);

/// The counts from `start` to `start + length`, both included.
struct Span<T> {
    start: T,
    length: T,
}

struct Wide<T> {
    level: Level,
    reach: usize,
    /// Those of an even cell, then on a triangular grid those of an odd one. Each list is padded.
    taps: Vec<Vec<Tap>>,
    birth: Vec<Span<T>>,
    survival: Vec<Span<T>>,
    state_weights: Option<Vec<T>>,
    /// For each byte of cells, how many are alive up to each.
    running_counts: Box<[[T; 8]; 256]>,
}

impl<T: Sum> Wide<T>
where
    i64: AsPrimitive<T>,
{
    fn new(rule: &RangeRule, thresholds: &Thresholds) -> Wide<T> {
        let spans = |spans: &Spans| {
            let spans = spans.within(&rule.possible_counts());
            let spans = spans.iter().map(|span| (*span.start(), span.end() - span.start()));
            spans.map(|(start, length)| Span { start: start.as_(), length: length.as_() }).collect()
        };
        let padded_taps = |&is_odd_cell: &bool| {
            let mut taps = taps(rule, is_odd_cell);
            taps.resize(taps.len().next_multiple_of(TAPS_AT_ONCE), Tap::default());
            taps
        };
        let running_counts =
            |byte: usize| std::array::from_fn(|i| i64::from((byte % (2 << i)).count_ones()).as_());
        let parities = if rule.shape.is_triangular() { &[false, true][..] } else { &[false] };
        Wide {
            level: Level::new(),
            reach: rule.reach() as usize,
            taps: parities.iter().map(padded_taps).collect(),
            birth: spans(&thresholds.birth),
            survival: spans(&thresholds.survival),
            state_weights: rule
                .state_weights()
                .map(|all| all.iter().map(|&one| i64::from(one).as_()).collect()),
            running_counts: Box::new(std::array::from_fn(running_counts)),
        }
    }

    /// Goes down the sheet, keeping only the rows of the table that the next counts need.
    #[inline(always)]
    fn sweep<S: Simd>(&self, simd: S, sheet: &Sheet, alive: &Bordered<'_>, verdicts: &mut [Line]) {
        let reach = self.reach;
        let lines = sheet.lines;
        let word = |column: usize, y: usize| alive.column(column)[y % lines].0[y / lines % LANES];
        let mut table = SummedRows::new(64 * sheet.columns, reach);
        let mut words = vec![0; sheet.columns];
        let mut counts = vec![T::zero(); 64 * sheet.columns];
        let mut empty_rows = usize::MAX;
        verdicts.fill(Line::EMPTY);
        for newest in 0..sheet.height() {
            (0..).zip(&mut words).for_each(|(column, to)| *to = word(column, newest));
            let is_empty = self.state_weights.is_none() && words.iter().all(|&word| word == 0);
            empty_rows = if is_empty { empty_rows.saturating_add(1) } else { 0 };
            let (above, sums) = table.push();
            match &self.state_weights {
                None => self.sum_live_cells(&words, above, sums),
                Some(weights) => sum_states(weights, sheet, newest, above, sums),
            }
            if newest < 2 * reach || empty_rows > 2 * reach {
                continue;
            }
            let y = newest - reach;
            for (parity, taps) in self.taps.iter().enumerate() {
                table.count(taps, &mut counts);
                let alike = match self.taps.len() {
                    1 => u64::MAX,
                    _ => 0x5555_5555_5555_5555 << ((parity + y + usize::from(sheet.is_corner_odd)) % 2),
                };
                for (column, counts) in counts.as_chunks().0.iter().enumerate() {
                    let alive = word(column, y);
                    let born = any_within(simd, counts, &self.birth) & !alive;
                    let survives = any_within(simd, counts, &self.survival) & alive;
                    verdicts[column * lines + y % lines].0[y / lines % LANES] |= (born | survives) & alike;
                }
            }
        }
    }

    #[inline(always)]
    fn sum_live_cells(&self, words: &[u64], above: &[T], sums: &mut [T]) {
        let mut before = T::zero();
        let rows = above.as_chunks::<64>().0.iter().zip(sums.as_chunks_mut::<64>().0);
        for (word, (above, sums)) in words.iter().zip(rows) {
            let eights = above.as_chunks::<8>().0.iter().zip(sums.as_chunks_mut::<8>().0);
            for (byte, (above, sums)) in word.to_le_bytes().into_iter().zip(eights) {
                let running = self.running_counts[usize::from(byte)];
                let above = *above;
                *sums = std::array::from_fn(|i| above[i].wrapping_add(&running[i]).wrapping_add(&before));
                before = before.wrapping_add(&running[7]);
            }
        }
    }
}

#[inline(always)]
fn any_within<S: Simd, T: Sum>(simd: S, counts: &[T; 64], spans: &[Span<T>]) -> u64 {
    let mut bits = 0;
    for span in spans {
        bits |= T::within(simd, counts, span);
    }
    bits
}

fn sum_states<T: Sum>(weights: &[T], sheet: &Sheet, y: usize, above: &[T], sums: &mut [T]) {
    let mut states = vec![0; sums.len()];
    for plane in 0..sheet.planes {
        for (word, states) in sheet.row(plane, y).zip(states.as_chunks_mut::<64>().0) {
            (0..64).for_each(|x| states[x] |= (word >> x & 1) << plane);
        }
    }
    let mut along_row = T::zero();
    for ((sum, above), state) in sums.iter_mut().zip(above).zip(states) {
        // The mark of an odd generation is no part of the state.
        along_row = along_row.wrapping_add(&weights[state as usize % weights.len()]);
        *sum = above.wrapping_add(&along_row);
    }
}

impl<T: Sum> Sensor for Wide<T>
where
    i64: AsPrimitive<T>,
{
    fn judge(&self, sheet: &Sheet, alive: &Bordered<'_>, _: Range<usize>, verdicts: &mut [Line]) {
        dispatch!(self.level, simd => self.sweep(simd, sheet, alive, verdicts));
    }

    fn strip(&self, sheet: &Sheet) -> usize {
        sheet.columns
    }

    fn traits(&self) -> Traits {
        let taps: usize = self.taps.iter().map(Vec::len).sum();
        let cost = 40.0 + (size_of::<T>() * (taps + self.birth.len() + self.survival.len())) as Work;
        Traits { planes: 1, range: self.reach, is_triangular: self.taps.len() > 1, cost }
    }
}

/// The latest rows of a summed-area table, each with a margin of zeros on either side.
struct SummedRows<T> {
    width: usize,
    margin: usize,
    /// The oldest comes first.
    rows: Vec<Vec<T>>,
}

impl<T: Sum> SummedRows<T>
where
    i64: AsPrimitive<T>,
{
    fn new(width: usize, reach: usize) -> SummedRows<T> {
        let margin = reach + 1;
        SummedRows { width, margin, rows: vec![vec![T::zero(); width + 2 * margin]; 2 * margin] }
    }

    /// Drops the oldest row. Returns the newest so far, and the one to write after it.
    #[inline(always)]
    fn push(&mut self) -> (&[T], &mut [T]) {
        self.rows.rotate_left(1);
        let (older, newest) = self.rows.split_at_mut(2 * self.margin - 1);
        let cells = self.margin..self.margin + self.width;
        (&older[older.len() - 1][cells.clone()], &mut newest[0][cells])
    }

    /// The counts of the row in the middle.
    #[inline(always)]
    fn count(&self, taps: &[Tap], counts: &mut [T]) {
        counts.fill(T::zero());
        for taps in taps.as_chunks::<TAPS_AT_ONCE>().0 {
            let rows = taps.each_ref().map(|tap| &self.rows[tap.down][tap.right..][..counts.len()]);
            let factors: [T; TAPS_AT_ONCE] = taps.map(|tap| tap.factor.as_());
            for (x, count) in counts.iter_mut().enumerate() {
                for (row, factor) in rows.iter().zip(&factors) {
                    *count = count.wrapping_add(&row[x].wrapping_mul(factor));
                }
            }
        }
    }
}
