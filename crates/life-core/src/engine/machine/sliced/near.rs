//! Verdicts from the eight cells around, which the kernel gives.

use std::ops::Range;

use super::sensor::{Bordered, Sensor};
use crate::engine::kernel::{Cells, Circuit, Cpu, InstructionSet, Job, Kernel, Row};
use crate::engine::machine::sheet::{LANES, Line, Sheet};
use crate::engine::machine::stepper::Traits;
use crate::rule::Table;

pub(crate) struct Near(Kernel);

impl Near {
    pub(crate) fn new(table: &Table, cpu: InstructionSet) -> Near {
        Near(Kernel::new(table, cpu))
    }
}

impl Sensor for Near {
    fn judge(&self, sheet: &Sheet, alive: &Bordered<'_>, columns: Range<usize>, verdicts: &mut [Line]) {
        for (nth, column) in columns.enumerate() {
            let verdicts = &mut verdicts[nth * sheet.lines..][..sheet.lines];
            self.0.run(&mut JudgeColumn { around: alive.around(column), verdicts });
        }
    }

    fn strip(&self, _: &Sheet) -> usize {
        1
    }

    fn kernel(&self) -> Option<&Kernel> {
        Some(&self.0)
    }

    fn traits(&self) -> Traits {
        Traits { cost: 2.0, ..Traits::PLAIN }
    }
}

struct JudgeColumn<'a> {
    around: [&'a [Line]; 3],
    verdicts: &'a mut [Line],
}

#[inline(always)]
fn load_row<P: Cpu>(cpu: P, [west, centre, east]: [&Line; 3], lanes: &Range<usize>) -> Row<P::Native> {
    Row::between(
        P::Native::load(cpu, &west.0[lanes.clone()]),
        P::Native::load(cpu, &centre.0[lanes.clone()]),
        P::Native::load(cpu, &east.0[lanes.clone()]),
    )
}

/// By reference, since a copy of what has just been written would stall the CPU.
impl Job for &mut JudgeColumn<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let verdicts = self.verdicts.as_chunks_mut::<2>().0;
        let [west, centre, east] = self.around;
        let west = &west.as_chunks::<2>().0[..verdicts.len() + 1];
        let centre = &centre.as_chunks::<2>().0[..verdicts.len() + 1];
        let east = &east.as_chunks::<2>().0[..verdicts.len() + 1];
        for part in 0..LANES / P::Native::LANES {
            let lanes = part * P::Native::LANES..(part + 1) * P::Native::LANES;
            let mut a = load_row(cpu, [&west[0][0], &centre[0][0], &east[0][0]], &lanes);
            let mut b = load_row(cpu, [&west[0][1], &centre[0][1], &east[0][1]], &lanes);
            for (i, pair) in (1..west.len()).zip(verdicts.iter_mut()) {
                let c = load_row(cpu, [&west[i][0], &centre[i][0], &east[i][0]], &lanes);
                let d = load_row(cpu, [&west[i][1], &centre[i][1], &east[i][1]], &lanes);
                let [upper, lower] = circuit.next([&a, &b, &c, &d]);
                upper.store(&mut pair[0].0[lanes.clone()]);
                lower.store(&mut pair[1].0[lanes.clone()]);
                a = c;
                b = d;
            }
        }
    }
}
