//! WireWorld on HashLife's smallest square, as one loop with a few gates of its own.
//!
//! Whole computers are built in this rule, and that square is where their time goes.

use super::sheet::{LANES, Line, Sheet};
use super::stepper::{Stepper, Traits};
use crate::engine::kernel::{Cells, Circuit, Cpu, InstructionSet, Job, OneOrTwo, Row};

const QUAD_LINES: usize = 8;

pub(super) struct WireWorld {
    pub(super) cpu: InstructionSet,
    /// For sheets of any other size.
    pub(super) general: Box<dyn Stepper>,
}

impl Stepper for WireWorld {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        if sheet.columns == 1 && sheet.lines == QUAD_LINES && sheet.inside.is_none() {
            self.cpu.run(AdvanceQuad { sheet, generations }, OneOrTwo);
        } else {
            self.general.advance(sheet, generations);
        }
    }

    fn traits(&self) -> Traits {
        self.general.traits()
    }
}

struct AdvanceQuad<'a> {
    sheet: &'a mut Sheet,
    generations: usize,
}

impl Job for AdvanceQuad<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let (ones, twos) = self.sheet.cells[..2 * QUAD_LINES].split_at_mut(QUAD_LINES);
        // Wires never move, and a tail is the head of the generation before. So two planes take turns.
        let mut occupied = [Line::EMPTY; QUAD_LINES];
        let mut planes = [[Line::EMPTY; QUAD_LINES + 2]; 2];
        let [heads, tails] = &mut planes;
        let (mut heads, mut tails) = (heads, tails);
        for i in 0..QUAD_LINES {
            let one = P::Eight::load(cpu, &ones[i].0);
            let two = P::Eight::load(cpu, &twos[i].0);
            (one | two).store(&mut occupied[i].0);
            (one & !two).store(&mut heads[i + 1].0);
            (two & !one).store(&mut tails[i + 1].0);
        }
        for _ in 0..self.generations {
            P::Eight::load(cpu, &heads[QUAD_LINES].0).previous_lanes().store(&mut heads[0].0);
            P::Eight::load(cpu, &heads[1].0).next_lanes().store(&mut heads[QUAD_LINES + 1].0);
            next_heads(cpu, circuit, &occupied, heads, tails);
            std::mem::swap(&mut heads, &mut tails);
        }
        for i in 0..QUAD_LINES {
            let occupied = P::Eight::load(cpu, &occupied[i].0);
            (occupied ^ P::Eight::load(cpu, &tails[i + 1].0)).store(&mut ones[i].0);
            (occupied ^ P::Eight::load(cpu, &heads[i + 1].0)).store(&mut twos[i].0);
        }
    }
}

/// One plane of the square, with a line above and a line below.
type Plane = [Line; QUAD_LINES + 2];

/// Writes the next heads over the tails. It goes a register's width at a time, so that nothing spills.
#[inline(always)]
fn next_heads<P: Cpu, C: Circuit>(
    cpu: P,
    circuit: &C,
    occupied: &[Line; QUAD_LINES],
    heads: &Plane,
    tails: &mut Plane,
) {
    for part in 0..LANES / P::Native::LANES {
        let lanes = part * P::Native::LANES..(part + 1) * P::Native::LANES;
        let mut a = Row::of(P::Native::load(cpu, &heads[0].0[lanes.clone()]));
        let mut b = Row::of(P::Native::load(cpu, &heads[1].0[lanes.clone()]));
        for pair in 0..QUAD_LINES / 2 {
            let c = Row::of(P::Native::load(cpu, &heads[2 * pair + 2].0[lanes.clone()]));
            let d = Row::of(P::Native::load(cpu, &heads[2 * pair + 3].0[lanes.clone()]));
            for (i, roused) in (2 * pair..).zip(circuit.next([&a, &b, &c, &d])) {
                let tail = &mut tails[i + 1].0[lanes.clone()];
                let busy = P::Native::load(cpu, &heads[i + 1].0[lanes.clone()]) ^ P::Native::load(cpu, tail);
                (roused & (P::Native::load(cpu, &occupied[i].0[lanes.clone()]) ^ busy)).store(tail);
            }
            a = c;
            b = d;
        }
    }
}
