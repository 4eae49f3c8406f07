//! Verdicts from a neighbourhood of any range, counted with a summed-area table.

use std::num::Wrapping;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::sensor::{Bordered, Sensor};
use super::sums::{Sum, SummedRows};
use super::taps::{Group, filling, groups};
use crate::engine::machine::sheet::{LANES, Line, Sheet};
use crate::engine::machine::stepper::Traits;
use crate::pace::Work;
use crate::rule::range::{RangeRule, Spans, Thresholds};

/// Every other cell of a word.
const EVEN_CELLS: u64 = 0x5555_5555_5555_5555;

pub(crate) fn wide(rule: &RangeRule, thresholds: &Thresholds) -> Box<dyn Sensor> {
    let counts = rule.possible_counts();
    match counts.end() - counts.start() {
        ..=0xff => Box::new(Wide::<Wrapping<u8>>::new(rule, thresholds)),
        0x100..=0xffff => Box::new(Wide::<Wrapping<u16>>::new(rule, thresholds)),
        _ => Box::new(Wide::<Wrapping<u32>>::new(rule, thresholds)),
    }
}

/// The counts from `start` to `start + length`, both included.
struct Span<T> {
    start: T,
    length: T,
}

struct Wide<T> {
    level: Level,
    reach: usize,
    /// Those of an even cell, then on a triangular grid those of an odd one.
    taps: Vec<Vec<Group>>,
    birth: Vec<Span<T>>,
    survival: Vec<Span<T>>,
    state_weights: Option<Vec<u8>>,
}

impl<T: Sum> Wide<T> {
    fn new(rule: &RangeRule, thresholds: &Thresholds) -> Wide<T> {
        let spans = |spans: &Spans, own: i64| {
            let span =
                |(start, end): (i64, i64)| Span { start: T::of(start + own), length: T::of(end - start) };
            spans.within(&rule.possible_counts()).iter().map(|its| span(its.into_inner())).collect()
        };
        let parities = if rule.shape.is_triangular() { &[false, true][..] } else { &[false] };
        Wide {
            level: Level::new(),
            reach: rule.reach() as usize,
            taps: parities.iter().map(|&is_odd_cell| groups(rule, is_odd_cell)).collect(),
            birth: spans(&thresholds.birth, 0),
            survival: spans(&thresholds.survival, filling(rule)),
            state_weights: rule.state_weights().map(Vec::from),
        }
    }

    /// Goes down the sheet, keeping only the rows of the table that the next counts need.
    #[inline(always)]
    fn sweep<S: Simd>(&self, simd: S, sheet: &Sheet, alive: &Bordered<'_>, verdicts: &mut [Line]) {
        let reach = self.reach;
        let lines = sheet.lines;
        let mut table = SummedRows::<T>::new(sheet.columns, reach);
        let mut words = vec![0; sheet.columns];
        let mut counts = vec![[T::default(); 64]; sheet.columns];
        let mut empty_rows = usize::MAX;
        verdicts.fill(Line::EMPTY);
        for newest in 0..sheet.height() {
            match &self.state_weights {
                None => {
                    alive.read_row(newest, &mut words);
                    table.push_cells(&words);
                    let is_empty = words.iter().all(|&word| word == 0);
                    empty_rows = if is_empty { empty_rows.saturating_add(1) } else { 0 };
                }
                Some(weights) => {
                    table.push_weights(weights_of_row(weights, sheet, newest));
                    empty_rows = 0;
                }
            }
            if newest < 2 * reach || empty_rows > 2 * reach {
                continue;
            }
            let y = newest - reach;
            let line = y % lines;
            let lane = y / lines % LANES;
            alive.read_row(y, &mut words);
            for (parity, taps) in self.taps.iter().enumerate() {
                table.count(taps, &mut counts);
                let alike = match self.taps.len() {
                    1 => u64::MAX,
                    _ => EVEN_CELLS << ((parity + y + usize::from(sheet.is_corner_odd)) % 2),
                };
                for (column, (counts, alive)) in counts.iter().zip(&words).enumerate() {
                    let born = any_within(simd, counts, &self.birth) & !alive;
                    let survives = any_within(simd, counts, &self.survival) & alive;
                    verdicts[column * lines + line].0[lane] |= (born | survives) & alike;
                }
            }
        }
    }
}

#[inline(always)]
fn any_within<S: Simd, T: Sum>(simd: S, counts: &[T; 64], spans: &[Span<T>]) -> u64 {
    let mut bits = 0;
    for span in spans {
        bits |= T::within(simd, counts, span.start, span.length);
    }
    bits
}

fn weights_of_row(weights: &[u8], sheet: &Sheet, y: usize) -> impl Iterator<Item = u8> {
    let mut states = vec![0; 64 * sheet.columns];
    for plane in 0..sheet.planes {
        for (word, states) in sheet.row(plane, y).zip(states.as_chunks_mut::<64>().0) {
            (0..64).for_each(|x| states[x] |= ((word >> x & 1) as usize) << plane);
        }
    }
    // The mark of an odd generation is no part of the state.
    states.into_iter().map(|state| weights[state % weights.len()])
}

impl<T: Sum> Sensor for Wide<T> {
    fn judge(&self, sheet: &Sheet, alive: &Bordered<'_>, _: Range<usize>, verdicts: &mut [Line]) {
        dispatch!(self.level, simd => self.sweep(simd, sheet, alive, verdicts));
    }

    fn strip(&self, sheet: &Sheet) -> usize {
        sheet.columns
    }

    fn traits(&self) -> Traits {
        let sweeps = self.taps.iter().map(Vec::len).sum::<usize>() + self.birth.len() + self.survival.len();
        let weighing = if self.state_weights.is_some() { 200 } else { 0 };
        let cost = (20 + weighing + 2 * size_of::<T>() * sweeps) as Work;
        Traits { planes: 1, range: self.reach, is_triangular: self.taps.len() > 1, cost }
    }
}
