//! Computes the quads that are awake, and wakes those near a change.

use super::places::{BAND_QUADS, BANDS, Places, QUAD_ROWS, QUADS, STRIP_COLUMNS};
use super::sheet::{MARGIN, OWN_BITS, STRIP_WORDS, Sheet, index};
use crate::engine::kernel::{Circuit, Cpu, Halves, Job, Window};
use crate::pattern::leaf::set_bits;

/// The halves of the widest vector.
const MOST_HALVES: usize = 16;
/// From the first word of a window to its last.
const WINDOW_WORDS: usize = (QUAD_ROWS - 1) * QUADS + MOST_HALVES;

/// The cells that a neighbouring strip sees.
const WEST_EDGE: u32 = ((1 << MARGIN) - 1) << MARGIN;
const EAST_EDGE: u32 = WEST_EDGE << (STRIP_COLUMNS - MARGIN);

/// A step of at most [`MARGIN`] generations. `awake` must not touch the fence, and is emptied.
pub(super) struct Step<'a> {
    pub(super) generations: usize,
    pub(super) from: &'a Sheet,
    pub(super) to: &'a mut Sheet,
    pub(super) awake: &'a mut Places,
    pub(super) woken: &'a mut Places,
    pub(super) visited: &'a mut Places,
}

/// The quads of a band in which a cell has changed: anywhere, and where each neighbour sees it.
#[derive(Default)]
struct Changes {
    anywhere: u64,
    west: u64,
    east: u64,
}

impl Job for Step<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(mut self, cpu: P, circuit: &C) {
        for band in 1..BANDS - 1 {
            for strip in set_bits(std::mem::take(&mut self.awake.strips[band])).map(|strip| strip as usize) {
                let quads = std::mem::take(&mut self.awake.quads[band][strip]);
                self.visited.add(band, strip, quads);
                let changes = self.compute::<P::Tall, C>(cpu, circuit, band, strip, quads);
                self.woken.add_with_neighbours(band, strip - 1, changes.west);
                self.woken.add_with_neighbours(band, strip, changes.anywhere);
                self.woken.add_with_neighbours(band, strip + 1, changes.east);
            }
        }
    }
}

impl Step<'_> {
    /// Covers `quads` with windows, each of which begins at the first one left.
    #[inline(always)]
    fn compute<V: Halves, C: Circuit>(
        &mut self,
        cpu: V::Cpu,
        circuit: &C,
        band: usize,
        strip: usize,
        mut quads: u64,
    ) -> Changes
    where
        V::Cpu: Copy,
    {
        // The first half of a window and its last are margins.
        let inner_halves = (1 << (V::HALVES - 2)) - 1;
        let mut changes = Changes::default();
        while quads != 0 {
            let first = quads.trailing_zeros() as usize;
            quads &= !(inner_halves << first);
            let top = (band * BAND_QUADS + first - 1) * QUAD_ROWS;
            let changed: V = self.advance_window(cpu, circuit, index(strip, top));
            changes.anywhere |= changed.occupied_halves() >> 1 << first;
            changes.west |= (changed & in_each_half(cpu, WEST_EDGE)).occupied_halves() >> 1 << first;
            changes.east |= (changed & in_each_half(cpu, EAST_EDGE)).occupied_halves() >> 1 << first;
        }
        changes
    }

    /// Returns the columns of each quad that have changed.
    #[inline(always)]
    fn advance_window<V: Halves, C: Circuit>(&mut self, cpu: V::Cpu, circuit: &C, first_word: usize) -> V
    where
        V::Cpu: Copy,
    {
        const ACROSS: u32 = STRIP_COLUMNS as u32;
        let three_strips = &self.from.words[first_word - STRIP_WORDS..][..2 * STRIP_WORDS + WINDOW_WORDS];
        let west_margin: V = in_each_half(cpu, WEST_EDGE >> MARGIN);
        let east_margin: V = in_each_half(cpu, EAST_EDGE << MARGIN);
        let mut window = Window([west_margin; QUAD_ROWS]);
        for (row, cells) in window.0.iter_mut().enumerate() {
            let west = V::load_halves(cpu, &three_strips[row * QUADS..]);
            let own = V::load_halves(cpu, &three_strips[STRIP_WORDS + row * QUADS..]);
            let east = V::load_halves(cpu, &three_strips[2 * STRIP_WORDS + row * QUADS..]);
            *cells = (west.shr::<ACROSS>() & west_margin) | own | (east.shl::<ACROSS>() & east_margin);
        }

        for _ in 0..self.generations {
            window = window.next(circuit);
        }

        let known = V::load_halves(cpu, &const { known_bits(V::HALVES) });
        let target = &mut self.to.words[first_word..][..WINDOW_WORDS];
        let mut changed = V::splat(cpu, 0);
        for (row, &cells) in window.0.iter().enumerate() {
            changed = changed | (cells ^ V::load_halves(cpu, &three_strips[STRIP_WORDS + row * QUADS..]));
            let former = V::load_halves(cpu, &target[row * QUADS..]);
            ((cells & known) | (former & !known)).store_halves(&mut target[row * QUADS..]);
        }
        changed & known
    }
}

#[inline(always)]
fn in_each_half<V: Halves>(cpu: V::Cpu, bits: u32) -> V {
    V::splat(cpu, u64::from(bits) << 32 | u64::from(bits))
}

/// The bits of a window that a step gets right.
const fn known_bits(halves: usize) -> [u32; MOST_HALVES] {
    let mut bits = [OWN_BITS; MOST_HALVES];
    bits[0] = 0;
    bits[halves - 1] = 0;
    bits
}
