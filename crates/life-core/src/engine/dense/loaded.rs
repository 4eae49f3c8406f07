//! A block on its ring: copied in with its margins, advanced while it is in cache, and copied out.

use super::block::{Block, Seam, Seams};
use super::deal::{Dealer, MAX_COLUMNS, ROWS_AT_ONCE};
use super::grid::low_mask;
use super::ring::Ring;
use crate::Watch;
use crate::engine::kernel::{Circuit, Cpu, Job, Kernel};

/// What advances the generations of a pass.
#[derive(Clone, Copy)]
pub(super) enum Kernels<'a> {
    Steady(&'a Kernel),
    /// The first starts.
    Alternating([&'a Kernel; 2]),
}

impl<'a> Kernels<'a> {
    pub(super) fn first(self) -> &'a Kernel {
        let (Kernels::Steady(first) | Kernels::Alternating([first, _])) = self;
        first
    }
}

pub(super) struct Loaded<'a> {
    pub(super) block: Block<'a>,
    pub(super) ring: Ring<'a>,
    seams: Seams,
    kernels: Kernels<'a>,
}

impl<'a> Loaded<'a> {
    /// `rows` are the block's own.
    pub(super) fn new(
        block: Block<'a>,
        rows: usize,
        scratch: &'a mut Vec<u64>,
        kernels: Kernels<'a>,
    ) -> Loaded<'a> {
        let mut ring = Ring::new(scratch, block.shape(rows));
        kernels.first().instructions().run_without_rule(CopyIn { block: &block, ring: &mut ring });
        Loaded { seams: block.seams(ring.shape), block, ring, kernels }
    }

    /// Once the watch is stopped, it holds rubbish.
    pub(super) fn advance(&mut self, generations: usize, watch: &Watch) {
        let Loaded { seams, ring, kernels, .. } = self;
        match kernels {
            Kernels::Steady(kernel) => kernel.run(Advance { seams, ring, generations, watch }),
            Kernels::Alternating(pair) => {
                for _ in 0..generations {
                    pair[0].run(Advance { seams, ring, generations: 1, watch });
                    pair.swap(0, 1);
                }
            }
        }
    }

    /// `out` is the block's band of a grid, in whole rows.
    pub(super) fn unload(&mut self, out: &mut [u64]) {
        self.kernels.first().instructions().run_without_rule(CopyOut {
            block: &self.block,
            ring: &mut self.ring,
            out,
        });
    }
}

/// Reads the block and its margins onto the ring.
struct CopyIn<'a, 'r> {
    block: &'a Block<'a>,
    ring: &'a mut Ring<'r>,
}

impl Job for CopyIn<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, _: P, _: &C) {
        let CopyIn { block, ring } = self;
        let mut dealer = Dealer::new(ring.shape.columns);
        let line = &mut [0; MAX_COLUMNS][..ring.shape.columns];
        let mut rows = ring.rows();
        for first in (0..ring.shape.rows()).step_by(ROWS_AT_ONCE) {
            for (at, row) in (0..ROWS_AT_ONCE).zip(&mut rows) {
                block.fill_line(block.first_row() + row as i64, line);
                dealer.plain.iter_mut().zip(&*line).for_each(|(words, &word)| words.0[at] = word);
            }
            dealer.deal();
            for (column, words) in ring.columns().iter_mut().zip(&dealer.columns) {
                column[first..].iter_mut().zip(&words.0).for_each(|(to, &word)| *to = word);
            }
        }
    }
}

struct Advance<'a, 'r> {
    seams: &'a Seams,
    ring: &'a mut Ring<'r>,
    generations: usize,
    watch: &'a Watch,
}

impl Job for Advance<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let Advance { seams, ring, generations, watch } = self;
        for _ in (0..generations).take_while(|_| !watch.is_stopped()) {
            ring.advance(cpu, circuit);
            for &Seam { at, from } in &seams.cells {
                ring.set_cell(at, from);
            }
            for &Seam { at, from } in &seams.rows {
                ring.set_row(at, from);
            }
        }
    }
}

/// Writes the block, without its margins, in plain order again.
struct CopyOut<'a, 'r> {
    block: &'a Block<'a>,
    ring: &'a mut Ring<'r>,
    /// The block's band of the other grid, in whole rows.
    out: &'a mut [u64],
}

impl Job for CopyOut<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, _: P, _: &C) {
        let CopyOut { block, ring, out } = self;
        let stride = block.from.stride;
        let own_rows = block.row_margin..block.row_margin + out.len() / stride;
        // The east margin may share the last word.
        let last_mask = low_mask((block.cells.end - 1) % 64 + 1);
        let mut dealer = Dealer::new(ring.shape.columns);
        let mut rows = ring.rows();
        for first in (0..ring.shape.rows()).step_by(ROWS_AT_ONCE) {
            for (column, words) in ring.columns().iter().zip(&mut dealer.columns) {
                words.0.iter_mut().zip(&column[first..]).for_each(|(to, &word)| *to = word);
            }
            dealer.gather();
            for (at, row) in (0..ROWS_AT_ONCE).zip(&mut rows).filter(|(_, row)| own_rows.contains(row)) {
                let line = &mut out[(row - own_rows.start) * stride..][block.words()];
                line.iter_mut().zip(&dealer.plain).for_each(|(to, words)| *to = words.0[at]);
                line[line.len() - 1] &= last_mask;
            }
        }
    }
}
