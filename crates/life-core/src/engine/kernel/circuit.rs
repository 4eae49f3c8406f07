//! A rule as bitwise logic, which decides one cell in each bit of a vector at once.

use super::Cells;
use super::gates::{all, and_xor, both_unless, majority, not_all_equal, or_xor, parity, xor_and};
use crate::rule::{Counts, Neighbourhood, Table};

/// The sum and the carry of three bits.
#[inline(always)]
fn full_add<V: Cells>(a: V, b: V, c: V) -> (V, V) {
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

impl<V: Cells> Row<V> {
    #[inline(always)]
    pub(crate) fn new(west: V, centre: V, east: V) -> Row<V> {
        let (ones, twos) = full_add(west, east, centre);
        Row { west, centre, east, ones, twos }
    }

    /// Words, with the words to their west and east.
    #[inline(always)]
    pub(crate) fn between(west: V, cells: V, east: V) -> Row<V> {
        Row::new(cells.shl::<1>() | west.shr::<63>(), cells, cells.shr::<1>() | east.shl::<63>())
    }

    /// Rows that are each one word wide, and whose end cells do not matter.
    #[inline(always)]
    pub(crate) fn of(cells: V) -> Row<V> {
        Row::new(cells.shl::<1>(), cells, cells.shr::<1>())
    }

    /// The same rows in other lanes, which spares adding them up again.
    #[inline(always)]
    pub(crate) fn moved(&self, to: impl Fn(V) -> V) -> Row<V> {
        let Row { west, centre, east, ones, twos } = *self;
        Row { west: to(west), centre: to(centre), east: to(east), ones: to(ones), twos: to(twos) }
    }

    /// For each of the eight states of three cells, where it occurs.
    #[inline(always)]
    pub(super) fn states(&self) -> [V; 8] {
        let Row { west: w, centre: c, east: e, .. } = *self;
        let either = w | e;
        let both = w & e;
        let only_west = w & !e;
        let only_east = e & !w;
        [
            !either & !c,
            only_west & !c,
            !either & c,
            only_west & c,
            only_east & !c,
            both & !c,
            only_east & c,
            both & c,
        ]
    }
}

/// The sum of two rows, from 0 to 6. The cells of both rows need it, so it is computed once.
struct PairSum<V> {
    ones: V,
    twos: V,
    fours: V,
}

impl<V: Cells> PairSum<V> {
    #[inline(always)]
    fn new(a: &Row<V>, b: &Row<V>) -> PairSum<V> {
        let (twos, fours) = full_add(a.twos, b.twos, a.ones & b.ones);
        PairSum { ones: a.ones ^ b.ones, twos, fours }
    }
}

/// A rule, as gates.
pub(crate) trait Circuit: Copy {
    /// The next generation of the middle two of four consecutive rows.
    fn next<V: Cells>(&self, rows: [&Row<V>; 4]) -> [V; 2];

    /// Starts down a column, from its first two rows.
    #[inline(always)]
    fn start<V: Cells>(&self, _rows: [&Row<V>; 2], _carried: &mut Carried<V>) {}

    /// Like [`Circuit::next`], where the first two rows were the last two of the call before.
    #[inline(always)]
    fn next_down<V: Cells>(&self, rows: [&Row<V>; 4], _carried: &mut Carried<V>) -> [V; 2] {
        self.next(rows)
    }
}

/// What a circuit may carry down a column: the [`Row::states`] of two pairs of rows, which take turns.
pub(crate) struct Carried<V> {
    pub(super) pairs: [[[V; 8]; 2]; 2],
    pub(super) is_second_newer: bool,
}

impl<V: Cells> Carried<V> {
    #[inline(always)]
    pub(crate) fn new(cpu: V::Cpu) -> Carried<V> {
        Carried { pairs: [[[V::splat(cpu, 0); 8]; 2]; 2], is_second_newer: false }
    }
}

/// A circuit that is called and not copied into each loop. Debug assertions add checks to every
/// portable vector operation, and with all those inlined the crate takes over ten minutes to compile.
#[cfg(debug_assertions)]
#[derive(Clone, Copy)]
pub(super) struct Apart<C>(pub(super) C);

#[cfg(debug_assertions)]
impl<C: Circuit> Circuit for Apart<C> {
    #[inline(always)]
    fn next<V: Cells>(&self, rows: [&Row<V>; 4]) -> [V; 2] {
        rows[0].centre.apart(
            #[inline(always)]
            || self.0.next(rows),
        )
    }

    #[inline(always)]
    fn start<V: Cells>(&self, rows: [&Row<V>; 2], carried: &mut Carried<V>) {
        self.0.start(rows, carried);
    }

    #[inline(always)]
    fn next_down<V: Cells>(&self, rows: [&Row<V>; 4], carried: &mut Carried<V>) -> [V; 2] {
        rows[0].centre.apart(
            #[inline(always)]
            || self.0.next_down(rows, carried),
        )
    }
}

/// B3/S23: a cell lives if its 3x3 block holds 3, or holds 4 and the cell is alive.
#[derive(Clone, Copy)]
pub(crate) struct Conway;

/// The sum of two rows as Conway's rule needs it, in one gate fewer than a [`PairSum`].
struct ConwayPair<V> {
    ones: V,
    twos: V,
    /// Whether the sum is from 2 to 5.
    middling: V,
}

impl Conway {
    #[inline(always)]
    fn pair<V: Cells>(a: &Row<V>, b: &Row<V>) -> ConwayPair<V> {
        let carry = a.ones & b.ones;
        ConwayPair {
            ones: a.ones ^ b.ones,
            twos: parity(a.twos, b.twos, carry),
            middling: not_all_equal(a.twos, b.twos, carry),
        }
    }

    #[inline(always)]
    fn decide<V: Cells>(pair: &ConwayPair<V>, outer: &Row<V>, alive: V) -> V {
        // With a one among the ones bits the rest must sum to 2; with none, to 4.
        let some_one = pair.ones | outer.ones;
        let wrong_parity = parity(pair.twos, outer.twos, some_one);
        let right_size = xor_and(pair.middling, some_one, outer.twos);
        let odd_or_alive = or_xor(alive, pair.ones, outer.ones);
        both_unless(odd_or_alive, right_size, wrong_parity)
    }
}

impl Circuit for Conway {
    #[inline(always)]
    fn next<V: Cells>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        let pair = Conway::pair(b, c);
        [Conway::decide(&pair, a, b.centre), Conway::decide(&pair, d, c.centre)]
    }
}

/// Whether a 3x3 block holds 1 or 2, which is all that WireWorld asks.
#[derive(Clone, Copy)]
pub(crate) struct OneOrTwo;

impl OneOrTwo {
    #[inline(always)]
    fn decide<V: Cells>(pair: &PairSum<V>, outer: &Row<V>) -> V {
        let four_or_more = pair.fours | (pair.twos & outer.twos);
        ((pair.ones | outer.ones) ^ (pair.twos | outer.twos)) & !four_or_more
    }
}

impl Circuit for OneOrTwo {
    #[inline(always)]
    fn next<V: Cells>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        let pair = PairSum::new(b, c);
        [OneOrTwo::decide(&pair, a), OneOrTwo::decide(&pair, d)]
    }
}

/// Any B/S rule, as a polynomial over GF(2) in the cell and the bits of its block's total.
#[derive(Clone, Copy)]
pub(crate) struct Totalistic {
    /// `terms[t]` multiplies the bits set in `t`. It is 0, 1, the cell or its inverse.
    terms: [u8; 10],
}

impl Totalistic {
    pub(crate) fn nearest(table: &Table) -> Totalistic {
        let Counts { birth, survival } = table.nearest_totalistic();
        // First, what becomes of a cell at each total: `born ^ (alive & (born ^ survives))`.
        let mut terms = [0; 10];
        for (total, term) in terms.iter_mut().enumerate() {
            let born = birth >> total & 1;
            // The total of a live cell includes itself.
            let survives = survival << 1 >> total & 1;
            *term = (born + 2 * (born ^ survives)) as u8;
        }
        // A term counts in every total that has all its bits, so cancel what the lesser ones bring.
        for bit in [1, 2, 4, 8] {
            for total in (0..10).filter(|total| total & bit != 0) {
                terms[total] ^= terms[total ^ bit];
            }
        }
        Totalistic { terms }
    }

    #[inline(always)]
    fn decide<V: Cells>(&self, pair: &PairSum<V>, outer: &Row<V>, alive: V) -> V {
        let ones = pair.ones ^ outer.ones;
        let (twos, carry) = full_add(pair.twos, outer.twos, pair.ones & outer.ones);
        // Picking a term from memory leaves the arithmetic units free.
        let values = [V::splat(alive.cpu(), 0), V::splat(alive.cpu(), u64::MAX), alive, !alive];
        let t = self.terms.map(|term| &values[usize::from(term) % 4]);
        // Without B0, the term of total 0 is zero.
        let low = xor_and(ones & *t[1], twos, xor_and(*t[2], ones, *t[3]));
        let high = xor_and(xor_and(*t[4], ones, *t[5]), twos, xor_and(*t[6], ones, *t[7]));
        let top = xor_and(*t[8], ones, *t[9]);
        // One of the two carries makes a four, and both an eight.
        parity(low, and_xor(high, pair.fours, carry), all(top, pair.fours, carry))
    }
}

impl Circuit for Totalistic {
    #[inline(always)]
    fn next<V: Cells>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        let pair = PairSum::new(b, c);
        [self.decide(&pair, a, b.centre), self.decide(&pair, d, c.centre)]
    }
}

/// A B/S rule on the hexagonal or the von Neumann neighbourhood.
#[derive(Clone, Copy)]
pub(crate) struct Masked {
    counts: Totalistic,
    /// All ones if the north-west and south-east cells are neighbours. The other two corners never are.
    diagonal: u64,
}

impl Masked {
    pub(super) fn new(table: &Table) -> Masked {
        let diagonal = if table.neighbourhood == Neighbourhood::Hexagonal { u64::MAX } else { 0 };
        Masked { counts: Totalistic::nearest(table), diagonal }
    }

    #[inline(always)]
    fn decide<V: Cells>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        let diagonal = V::splat(row.centre.cpu(), self.diagonal);
        let (ones, twos) = full_add(above.centre, below.centre, above.west & diagonal);
        let last = below.east & diagonal;
        let fours = twos & ones & last;
        let others = PairSum { ones: ones ^ last, twos: xor_and(twos, ones, last), fours };
        self.counts.decide(&others, row, row.centre)
    }
}

impl Circuit for Masked {
    #[inline(always)]
    fn next<V: Cells>(&self, [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        [self.decide(a, b, c), self.decide(b, c, d)]
    }
}
