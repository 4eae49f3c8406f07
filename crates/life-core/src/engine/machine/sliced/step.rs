//! Advances a sheet with a sensor and a fate.

use std::ops::Range;

use super::fates::{Decay, Fate, History, Lookup, Walls};
use super::near::Near;
use super::sensor::{Bordered, Sensor};
use super::two_classes::TwoClasses;
use crate::engine::kernel::{Cells, Circuit, Cpu, InstructionSet, Job};
use crate::engine::machine::sheet::{LANES, Line, Sheet};
use crate::engine::machine::stepper::{Stepper, Traits};
use crate::pace::Work;
use crate::rule::{CENTRE, Table, WALL};
use crate::state::planes_for;

/// Cells that do not survive pass through all of `states`.
pub(crate) fn decay(sensor: Box<dyn Sensor>, states: usize, cpu: InstructionSet) -> Box<dyn Stepper> {
    match planes_for(states) {
        1 => sliced(sensor, Decay::<1>::new(states), cpu),
        2 => sliced(sensor, Decay::<2>::new(states), cpu),
        3 => sliced(sensor, Decay::<3>::new(states), cpu),
        4 => sliced(sensor, Decay::<4>::new(states), cpu),
        5 => sliced(sensor, Decay::<5>::new(states), cpu),
        6 => sliced(sensor, Decay::<6>::new(states), cpu),
        7 => sliced(sensor, Decay::<7>::new(states), cpu),
        _ => sliced(sensor, Decay::<8>::new(states), cpu),
    }
}

pub(crate) fn history(base: &Table, cpu: InstructionSet) -> Box<dyn Stepper> {
    let any_neighbour = Table::from_fn(base.neighbourhood, |block| block & !CENTRE != 0);
    let wall_sensor = Some(Near::new(&any_neighbour, cpu));
    Box::new(Sliced { sensor: Box::new(Near::new(base, cpu)), fate: History, wall_sensor, cpu })
}

pub(crate) fn lookup(classes: &TwoClasses, cpu: InstructionSet) -> Box<dyn Stepper> {
    let sensor = Box::new(Near::new(&classes.table, cpu));
    match classes.outcomes.len() {
        ..=4 => sliced(sensor, Lookup::<2, 4>::new(classes), cpu),
        _ => sliced(sensor, Lookup::<3, 8>::new(classes), cpu),
    }
}

fn sliced<const PLANES: usize>(
    sensor: Box<dyn Sensor>,
    fate: impl Fate<PLANES>,
    cpu: InstructionSet,
) -> Box<dyn Stepper> {
    Box::new(Sliced::new(sensor, fate, cpu))
}

pub(super) struct Sliced<F, const PLANES: usize> {
    pub(super) sensor: Box<dyn Sensor>,
    fate: F,
    /// Finds the cells beside a wall, in a rule that has them.
    wall_sensor: Option<Near>,
    cpu: InstructionSet,
}

impl<F: Fate<PLANES>, const PLANES: usize> Stepper for Sliced<F, PLANES> {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        self.advance_in_turns(sheet, generations, [&*self.sensor; 2]);
    }

    fn traits(&self) -> Traits {
        let sensor = self.sensor.traits();
        Traits { planes: PLANES, cost: sensor.cost + PLANES as Work, ..sensor }
    }
}

impl<F: Fate<PLANES>, const PLANES: usize> Sliced<F, PLANES> {
    pub(super) fn new(sensor: Box<dyn Sensor>, fate: F, cpu: InstructionSet) -> Self {
        Sliced { sensor, fate, wall_sensor: None, cpu }
    }

    /// Advances with two sensors that take turns, and have one neighbourhood.
    pub(super) fn advance_in_turns(&self, sheet: &mut Sheet, generations: usize, sensors: [&dyn Sensor; 2]) {
        let columns = sheet.columns;
        let strip = self.sensor.strip(sheet);
        let mut scratch = std::mem::take(&mut sheet.scratch);
        scratch.resize(Bordered::size(sheet) + 2 * strip * sheet.lines, Line::EMPTY);
        let (alive, verdicts) = scratch.split_at_mut(Bordered::size(sheet));
        let (mut fresh, mut older) = verdicts.split_at_mut(verdicts.len() / 2);
        let mut alive = Bordered::new(sheet, alive);

        let beside_walls = self.beside_walls(sheet, &mut alive);
        self.apply(sheet, 0..columns, None, &mut alive);
        for generation in 0..generations {
            // A strip changes only once the next, which reads it, has been judged.
            let mut waiting = 0..0;
            while waiting.end < columns {
                let first = waiting.end;
                let judged = first..(first + strip).min(columns);
                sensors[generation % 2].judge(sheet, &alive, judged.clone(), fresh);
                for column in judged.clone() {
                    let verdicts = &mut fresh[(column - first) * sheet.lines..][..sheet.lines];
                    keep_inside(sheet, column, verdicts);
                    if let Some(beside) = &beside_walls {
                        doom(&beside[column * sheet.lines..], alive.column(column), verdicts);
                    }
                }
                self.apply(sheet, waiting, Some(older), &mut alive);
                std::mem::swap(&mut fresh, &mut older);
                waiting = judged;
            }
            self.apply(sheet, waiting, Some(older), &mut alive);
        }
        sheet.scratch = scratch;
    }

    /// Changes some columns by their verdicts, if any are given, and notes their live cells.
    #[inline]
    fn apply(
        &self,
        sheet: &mut Sheet,
        columns: Range<usize>,
        verdicts: Option<&[Line]>,
        alive: &mut Bordered<'_>,
    ) {
        if !columns.is_empty() {
            self.cpu.run_without_rule(Apply { fate: self.fate, sheet, columns, verdicts, alive });
        }
    }

    /// The cells beside a wall, as one plane, if there is any wall. `spare` is overwritten.
    fn beside_walls(&self, sheet: &mut Sheet, spare: &mut Bordered<'_>) -> Option<Vec<Line>> {
        let sensor = self.wall_sensor.as_ref().filter(|_| sheet.has_state_above(WALL - 1))?;
        let columns = 0..sheet.columns;
        self.cpu.run_without_rule(Apply {
            fate: Walls,
            sheet,
            columns: columns.clone(),
            verdicts: None,
            alive: spare,
        });
        let mut beside = vec![Line::EMPTY; sheet.columns * sheet.lines];
        sensor.judge(sheet, spare, columns, &mut beside);
        Some(beside)
    }
}

/// Beside a wall a cell may be born, but does not survive.
fn doom(beside: &[Line], alive: &[Line], verdicts: &mut [Line]) {
    for ((verdicts, alive), beside) in verdicts.iter_mut().zip(alive).zip(beside) {
        *verdicts = Line::from_fn(|lane| verdicts.0[lane] & !(alive.0[lane] & beside.0[lane]));
    }
}

/// No cell is born past a dead edge.
#[inline]
fn keep_inside(sheet: &Sheet, column: usize, verdicts: &mut [Line]) {
    let Some(inside) = &sheet.inside else { return };
    let mask = inside.mask(column);
    if mask != u64::MAX {
        verdicts.iter_mut().for_each(|line| *line = Line::from_fn(|lane| line.0[lane] & mask));
    }
    for lane in 0..LANES {
        let line_of = |y: usize| y.saturating_sub(lane * sheet.lines).min(sheet.lines);
        for outside in [0..line_of(inside.rows.start), line_of(inside.rows.end)..sheet.lines] {
            verdicts[outside].iter_mut().for_each(|line| line.0[lane] = 0);
        }
    }
}

struct Apply<'a, 'b, F, const PLANES: usize> {
    fate: F,
    sheet: &'a mut Sheet,
    columns: Range<usize>,
    verdicts: Option<&'a [Line]>,
    alive: &'a mut Bordered<'b>,
}

impl<F: Fate<PLANES>, const PLANES: usize> Job for Apply<'_, '_, F, PLANES> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, _: &C) {
        let Apply { fate, sheet, columns, verdicts, alive } = self;
        let lines = sheet.lines;
        for (nth, column) in columns.enumerate() {
            let mut rest = &mut sheet.cells[column * sheet.planes * lines..];
            let mut planes: [&mut [Line]; PLANES] = std::array::from_fn(|_| Default::default());
            for plane in &mut planes {
                (*plane, rest) = rest.split_at_mut(lines);
            }
            let verdicts = verdicts.map(|verdicts| &verdicts[nth * lines..][..lines]);
            for (line, live_cells) in alive.column_mut(column)[..lines].iter_mut().enumerate() {
                for part in 0..LANES / P::Native::LANES {
                    let lanes = part * P::Native::LANES..(part + 1) * P::Native::LANES;
                    let mut bits = [P::Native::splat(cpu, 0); PLANES];
                    for (bit, plane) in bits.iter_mut().zip(&planes) {
                        *bit = P::Native::load(cpu, &plane[line].0[lanes.clone()]);
                    }
                    if let Some(verdicts) = verdicts {
                        bits = fate.next(&bits, P::Native::load(cpu, &verdicts[line].0[lanes.clone()]));
                        for (bit, plane) in bits.iter().zip(&mut planes) {
                            bit.store(&mut plane[line].0[lanes.clone()]);
                        }
                    }
                    fate.alive(&bits).store(&mut live_cells.0[lanes]);
                }
            }
            alive.close(cpu, column);
        }
    }
}
