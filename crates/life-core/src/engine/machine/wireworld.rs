//! WireWorld on HashLife's smallest square, as one loop with a few gates of its own.
//!
//! Whole computers are built in this rule, and that square is where their time goes.

use super::sheet::Sheet;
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
        // Wires never move, and a tail is the head of the generation before.
        let mut occupied = [P::Eight::splat(cpu, 0); QUAD_LINES];
        let mut heads = occupied;
        let mut tails = occupied;
        for i in 0..QUAD_LINES {
            let one = P::Eight::load(cpu, &ones[i].0);
            let two = P::Eight::load(cpu, &twos[i].0);
            occupied[i] = one | two;
            heads[i] = one & !two;
            tails[i] = two & !one;
        }
        for _ in 0..self.generations {
            let mut roused = heads;
            let mut a = Row::of(heads[QUAD_LINES - 1].previous_lanes::<1>());
            let mut b = Row::of(heads[0]);
            for pair in 0..QUAD_LINES / 2 {
                let i = 2 * pair;
                let c = Row::of(heads[i + 1]);
                let d = Row::of(if i + 2 < QUAD_LINES { heads[i + 2] } else { heads[0].next_lanes::<1>() });
                [roused[i], roused[i + 1]] = circuit.next([&a, &b, &c, &d]);
                a = c;
                b = d;
            }
            for i in 0..QUAD_LINES {
                let wire = occupied[i] ^ heads[i] ^ tails[i];
                tails[i] = heads[i];
                heads[i] = wire & roused[i];
            }
        }
        for i in 0..QUAD_LINES {
            (occupied[i] ^ tails[i]).store(&mut ones[i].0);
            (occupied[i] ^ heads[i]).store(&mut twos[i].0);
        }
    }
}
