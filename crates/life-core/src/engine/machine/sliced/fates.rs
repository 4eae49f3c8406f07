//! What a verdict makes of a cell's state, for a vector of cells at once. The lowest bit comes first.

use super::two_classes::TwoClasses;
use crate::engine::kernel::Cells;

pub(super) trait Fate<const PLANES: usize>: Copy + Send + Sync + 'static {
    /// The cells that their neighbours count.
    fn alive<V: Cells>(&self, bits: &[V; PLANES]) -> V;

    fn next<V: Cells>(&self, bits: &[V; PLANES], lives: V) -> [V; PLANES];
}

/// All ones if `bit` of `value` is set.
fn filled(value: usize, bit: usize) -> u64 {
    0u64.wrapping_sub((value >> bit & 1) as u64)
}

/// A live cell that does not survive counts up through every state, and then dies.
#[derive(Clone, Copy)]
pub(super) struct Decay<const PLANES: usize> {
    last_state: [u64; PLANES],
}

impl<const PLANES: usize> Decay<PLANES> {
    pub(super) fn new(states: usize) -> Self {
        Decay { last_state: std::array::from_fn(|bit| filled(states - 1, bit)) }
    }

    #[inline(always)]
    fn dying<V: Cells>(bits: &[V; PLANES]) -> V {
        let mut dying = V::splat(bits[0].cpu(), 0);
        for &bit in &bits[1..] {
            dying = dying | bit;
        }
        dying
    }
}

impl<const PLANES: usize> Fate<PLANES> for Decay<PLANES> {
    #[inline(always)]
    fn alive<V: Cells>(&self, bits: &[V; PLANES]) -> V {
        bits[0] & !Self::dying(bits)
    }

    #[inline(always)]
    fn next<V: Cells>(&self, bits: &[V; PLANES], lives: V) -> [V; PLANES] {
        let dying = Self::dying(bits);
        let lives = lives & !dying;
        let mut is_not_last = V::splat(lives.cpu(), 0);
        for (&bit, &last) in bits.iter().zip(&self.last_state) {
            is_not_last = is_not_last | (bit ^ V::splat(lives.cpu(), last));
        }
        let ages = (bits[0] | dying) & !lives & is_not_last;
        let mut next = *bits;
        let mut carry = ages;
        for (next, &bit) in next.iter_mut().zip(bits) {
            *next = (bit ^ carry) & ages;
            carry = carry & bit;
        }
        next[0] = next[0] | lives;
        next
    }
}

/// The seven states of History. What a wall does to its neighbours is in their verdicts.
#[derive(Clone, Copy)]
pub(super) struct History;

impl Fate<3> for History {
    #[inline(always)]
    fn alive<V: Cells>(&self, bits: &[V; 3]) -> V {
        bits[0]
    }

    #[inline(always)]
    fn next<V: Cells>(&self, &[ones, twos, fours]: &[V; 3], lives: V) -> [V; 3] {
        let wall = twos & fours;
        let five = ones & fours;
        let three_to_six = (ones & twos) | fours;
        let marked_alive = lives & three_to_six & !five;
        let trail = !lives & !three_to_six & (ones | twos);
        [lives & !wall, wall | marked_alive | trail, wall | five | (three_to_six & !lives)]
    }
}

/// Any two next states for each state. Its cost doubles with each plane.
#[derive(Clone, Copy)]
pub(super) struct Lookup<const PLANES: usize, const STATES: usize> {
    is_alive: [u64; STATES],
    idle: [[u64; PLANES]; STATES],
    /// The bits that a verdict flips in `idle`.
    flips: [[u64; PLANES]; STATES],
}

impl<const PLANES: usize, const STATES: usize> Lookup<PLANES, STATES> {
    pub(super) fn new(classes: &TwoClasses) -> Self {
        let outcomes = |state: usize| classes.outcomes.get(state).copied().unwrap_or_default();
        let bits = |state: u8| std::array::from_fn(|bit| filled(state.into(), bit));
        Lookup {
            is_alive: std::array::from_fn(|state| filled(outcomes(state).is_alive.into(), 0)),
            idle: std::array::from_fn(|state| bits(outcomes(state).idle)),
            flips: std::array::from_fn(|state| bits(outcomes(state).idle ^ outcomes(state).roused)),
        }
    }

    #[inline(always)]
    fn cells_in<V: Cells>(state: usize, bits: &[V; PLANES]) -> V {
        let mut cells = V::splat(bits[0].cpu(), u64::MAX);
        for (i, &bit) in bits.iter().enumerate() {
            cells = cells & if state >> i & 1 == 1 { bit } else { !bit };
        }
        cells
    }
}

impl<const PLANES: usize, const STATES: usize> Fate<PLANES> for Lookup<PLANES, STATES> {
    #[inline(always)]
    fn alive<V: Cells>(&self, bits: &[V; PLANES]) -> V {
        let mut alive = V::splat(bits[0].cpu(), 0);
        for state in 1..STATES {
            alive = alive | (Self::cells_in(state, bits) & V::splat(alive.cpu(), self.is_alive[state]));
        }
        alive
    }

    #[inline(always)]
    fn next<V: Cells>(&self, bits: &[V; PLANES], lives: V) -> [V; PLANES] {
        let mut next = [V::splat(lives.cpu(), 0); PLANES];
        for state in 0..STATES {
            let cells = Self::cells_in(state, bits);
            for (bit, next) in next.iter_mut().enumerate() {
                let flips = lives & V::splat(lives.cpu(), self.flips[state][bit]);
                *next = *next | (cells & (flips ^ V::splat(lives.cpu(), self.idle[state][bit])));
            }
        }
        next
    }
}
