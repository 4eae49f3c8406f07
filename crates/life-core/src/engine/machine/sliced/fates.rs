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

/// Takes History's walls for the live cells, so that a sensor can find their neighbours.
#[derive(Clone, Copy)]
pub(super) struct Walls;

impl Fate<3> for Walls {
    #[inline(always)]
    fn alive<V: Cells>(&self, bits: &[V; 3]) -> V {
        bits[1] & bits[2]
    }

    #[inline(always)]
    fn next<V: Cells>(&self, bits: &[V; 3], _: V) -> [V; 3] {
        *bits
    }
}

/// Any two next states for each state, as polynomials over GF(2) in the bits of the state. Its cost
/// doubles with each plane.
#[derive(Clone, Copy)]
pub(super) struct Lookup<const PLANES: usize, const STATES: usize> {
    alive: Polynomial<STATES>,
    next: [Polynomial<STATES>; PLANES],
}

/// Term `t` multiplies the bits set in `t`. It is 0, 1, the verdict or its inverse.
#[derive(Clone, Copy)]
struct Polynomial<const STATES: usize>([u8; STATES]);

impl<const STATES: usize> Polynomial<STATES> {
    /// `values` gives a state's bit with no verdict, then with one.
    fn new(values: impl Fn(usize) -> [bool; 2]) -> Self {
        let mut terms: [u8; STATES] = std::array::from_fn(|state| {
            let [idle, roused] = values(state);
            u8::from(idle) + 2 * u8::from(idle != roused)
        });
        // A term counts in every state that has all its bits, so cancel what the lesser ones bring.
        for bit in (0..STATES.ilog2()).map(|bit| 1 << bit) {
            (0..STATES).filter(|state| state & bit != 0).for_each(|state| terms[state] ^= terms[state ^ bit]);
        }
        Polynomial(terms)
    }

    /// Picking a term from memory leaves the arithmetic units free.
    #[inline(always)]
    fn at<V: Cells>(&self, bits: &[V], values: &[V; 4]) -> V {
        let mut sums = [values[0]; STATES];
        for (sum, &term) in sums.iter_mut().zip(&self.0) {
            *sum = values[usize::from(term) % 4];
        }
        for (i, &bit) in bits.iter().enumerate() {
            for pair in 0..STATES >> (i + 1) {
                sums[pair] = sums[2 * pair] ^ (bit & sums[2 * pair + 1]);
            }
        }
        sums[0]
    }
}

impl<const PLANES: usize, const STATES: usize> Lookup<PLANES, STATES> {
    pub(super) fn new(classes: &TwoClasses) -> Self {
        let outcomes = |state: usize| classes.outcomes.get(state).copied().unwrap_or_default();
        let next = |bit: usize| {
            Polynomial::new(|state| {
                [outcomes(state).idle, outcomes(state).roused].map(|next| next >> bit & 1 == 1)
            })
        };
        Lookup {
            alive: Polynomial::new(|state| [outcomes(state).is_alive; 2]),
            next: std::array::from_fn(next),
        }
    }
}

impl<const PLANES: usize, const STATES: usize> Fate<PLANES> for Lookup<PLANES, STATES> {
    #[inline(always)]
    fn alive<V: Cells>(&self, bits: &[V; PLANES]) -> V {
        let none = V::splat(bits[0].cpu(), 0);
        self.alive.at(bits, &[none, !none, none, !none])
    }

    #[inline(always)]
    fn next<V: Cells>(&self, bits: &[V; PLANES], lives: V) -> [V; PLANES] {
        let none = V::splat(lives.cpu(), 0);
        let values = [none, !none, lives, !lives];
        let mut next = *bits;
        for (next, polynomial) in next.iter_mut().zip(&self.next) {
            *next = polynomial.at(bits, &values);
        }
        next
    }
}
