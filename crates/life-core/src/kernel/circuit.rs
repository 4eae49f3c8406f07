//! A rule as bitwise logic, which decides one cell in each bit of a vector at once.

use fearless_simd::Simd;

use super::gates::{Cells, both_unless, majority, or_xor, parity, xor_and, xor_or};
use crate::Rule;

/// The sum and the carry of three bits.
#[inline(always)]
fn full_add<S: Simd, V: Cells<S>>(a: V, b: V, c: V) -> (V, V) {
    (parity(a, b, c), majority(a, b, c))
}

/// Cells with their west and east neighbours, and the sum of each three.
#[derive(Clone, Copy)]
pub(crate) struct Row<V> {
    west: V,
    centre: V,
    east: V,
    ones: V,
    twos: V,
}

impl<V> Row<V> {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(west: V, centre: V, east: V) -> Row<V>
    where
        V: Cells<S>,
    {
        let (ones, twos) = full_add(west, east, centre);
        Row { west, centre, east, ones, twos }
    }

    /// For each of the eight states of three cells, where it occurs.
    #[inline(always)]
    fn states<S: Simd>(&self) -> [V; 8]
    where
        V: Cells<S>,
    {
        let (w, c, e) = (self.west, self.centre, self.east);
        let pairs = [!w & !c, w & !c, !w & c, w & c];
        let mut states = [w; 8];
        for (i, &pair) in pairs.iter().enumerate() {
            (states[i], states[i + 4]) = (pair & !e, pair & e);
        }
        states
    }
}

/// The sum of two rows, from 0 to 6. The cells of both rows need it, so it is computed once.
struct PairSum<V> {
    ones: V,
    twos: V,
    fours: V,
}

impl<V> PairSum<V> {
    #[inline(always)]
    fn new<S: Simd>(a: &Row<V>, b: &Row<V>) -> PairSum<V>
    where
        V: Cells<S>,
    {
        let (twos, fours) = full_add(a.twos, b.twos, a.ones & b.ones);
        PairSum { ones: a.ones ^ b.ones, twos, fours }
    }
}

pub(crate) trait Circuit {
    /// The next generation of the middle two of four consecutive rows.
    fn next<S: Simd, V: Cells<S>>(&self, rows: [&Row<V>; 4]) -> [V; 2];
}

/// B3/S23: a cell lives if its 3x3 block holds 3, or holds 4 and the cell is alive.
pub(crate) struct Conway;

impl Conway {
    #[inline(always)]
    fn decide<S: Simd, V: Cells<S>>(pair: &PairSum<V>, outer: &Row<V>, alive: V) -> V {
        // With a one among the ones bits the rest must sum to 2; with none, to 4.
        let some_one = pair.ones | outer.ones;
        let wrong_parity = parity(pair.twos, outer.twos, some_one);
        let right_size = xor_or(pair.fours, some_one, pair.twos);
        let odd_or_alive = or_xor(alive, pair.ones, outer.ones);
        both_unless(odd_or_alive, right_size, wrong_parity)
    }
}

impl Circuit for Conway {
    #[inline(always)]
    fn next<S: Simd, V: Cells<S>>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        let pair = PairSum::new(b, c);
        [Conway::decide(&pair, a, b.centre), Conway::decide(&pair, d, c.centre)]
    }
}

/// Any B/S rule, as a polynomial over GF(2) in the cell and the bits of its block's total.
pub(crate) struct Totalistic {
    /// `terms[t][c]` multiplies the bits set in `t`, and the cell if `c` is 1.
    terms: [[u64; 2]; 10],
}

impl Totalistic {
    pub(crate) fn new(birth: u16, survival: u16) -> Totalistic {
        let mut terms = [[0; 2]; 10];
        for (total, term) in terms.iter_mut().enumerate() {
            let all_if = |counts: u16| 0u64.wrapping_sub((counts >> total & 1).into());
            let (born, survives) = (all_if(birth), all_if(survival << 1));
            *term = [born, born ^ survives];
        }
        for bit in [1, 2, 4, 8] {
            for total in (0..10).filter(|total| total & bit != 0) {
                terms[total] = [0, 1].map(|c| terms[total][c] ^ terms[total ^ bit][c]);
            }
        }
        // A total of 9 needs a live cell, so its term need not ask.
        terms[9] = [terms[9][0] ^ terms[9][1], 0];
        Totalistic { terms }
    }

    #[inline(always)]
    fn term<S: Simd, V: Cells<S>>(&self, total: usize, alive: V) -> V {
        let [constant, factor] = self.terms[total];
        xor_and(V::splat(alive.token(), constant), alive, V::splat(alive.token(), factor))
    }

    #[inline(always)]
    fn two_terms<S: Simd, V: Cells<S>>(&self, total: usize, alive: V, ones: V) -> V {
        xor_and(self.term(total, alive), ones, self.term(total + 1, alive))
    }

    #[inline(always)]
    fn decide<S: Simd, V: Cells<S>>(&self, pair: &PairSum<V>, outer: &Row<V>, alive: V) -> V {
        let ones = pair.ones ^ outer.ones;
        let (twos, carry) = full_add(pair.twos, outer.twos, pair.ones & outer.ones);
        let (fours, eights) = (pair.fours ^ carry, pair.fours & carry);
        // Without B0, the term of total 0 is zero.
        let low = xor_and(ones & self.term(1, alive), twos, self.two_terms(2, alive, ones));
        let high = xor_and(self.two_terms(4, alive, ones), twos, self.two_terms(6, alive, ones));
        let top = xor_and(self.term(8, alive), ones, V::splat(alive.token(), self.terms[9][0]));
        xor_and(xor_and(low, fours, high), eights, top)
    }
}

impl Circuit for Totalistic {
    #[inline(always)]
    fn next<S: Simd, V: Cells<S>>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        let pair = PairSum::new(b, c);
        [self.decide(&pair, a, b.centre), self.decide(&pair, d, c.centre)]
    }
}

/// Any rule: the nearest totalistic one, inverted on the blocks where it is wrong.
pub(crate) struct General {
    nearest: Totalistic,
    /// The states of each such block's three rows.
    exceptions: Vec<[u8; 3]>,
}

impl General {
    pub(crate) fn new(rule: &Rule) -> General {
        let (birth, survival) = rule.nearest_totalistic();
        let nearest = Rule::totalistic(birth, survival);
        let exceptions = (0..512u16)
            .filter(|&block| rule.next(block) != nearest.next(block))
            .map(|block| [0, 3, 6].map(|shift| (block >> shift & 7) as u8))
            .collect();
        General { nearest: Totalistic::new(birth, survival), exceptions }
    }
}

impl Circuit for General {
    #[inline(always)]
    fn next<S: Simd, V: Cells<S>>(&self, rows: [&Row<V>; 4]) -> [V; 2] {
        let [mut upper, mut lower] = self.nearest.next(rows);
        let (a, b, c, d) = (rows[0].states(), rows[1].states(), rows[2].states(), rows[3].states());
        for block in &self.exceptions {
            let (top, middle, bottom) = (block[0] as usize % 8, block[1] as usize % 8, block[2] as usize % 8);
            upper ^= a[top] & b[middle] & c[bottom];
            lower ^= b[top] & c[middle] & d[bottom];
        }
        [upper, lower]
    }
}
