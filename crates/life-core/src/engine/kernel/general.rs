//! The circuit of any two-state rule, for those that no count of neighbours describes.

use std::sync::Arc;

use super::Cells;
use super::circuit::{Carried, Circuit, Conway, Row, Totalistic};
use super::gates::xor_and;
use crate::rule::{Neighbourhood, Table};

/// Any rule: the nearest totalistic one, inverted on the blocks where it is wrong.
#[derive(Clone, Copy)]
pub(crate) struct General<'a> {
    /// `None` is Conway's rule, which many are near and which has a shorter circuit.
    pub(super) nearest: Option<Totalistic>,
    pub(super) exceptions: &'a [Exception],
}

/// The states of such a block's three rows.
pub(super) type Exception = [u8; 3];

impl General<'_> {
    pub(super) fn nearest(table: &Table) -> Option<Totalistic> {
        (table.nearest_totalistic() != Table::LIFE.nearest_totalistic()).then(|| Totalistic::nearest(table))
    }

    pub(super) fn exceptions(table: &Table) -> Arc<[Exception]> {
        let nearest = Table::totalistic(table.nearest_totalistic(), Neighbourhood::Moore);
        (0..512u16)
            .filter(|&block| table.next(block) != nearest.next(block))
            .map(|block| [0, 3, 6].map(|shift| (block >> shift & 7) as u8))
            .collect()
    }
}

impl General<'_> {
    /// `above` and `below` are the states of the two pairs of rows.
    #[inline(always)]
    fn decide<V: Cells>(&self, rows: [&Row<V>; 4], above: &[[V; 8]; 2], below: &[[V; 8]; 2]) -> [V; 2] {
        let [mut upper, mut lower] = match &self.nearest {
            Some(totalistic) => totalistic.next(rows),
            None => Conway.next(rows),
        };
        let [a, b] = above;
        let [c, d] = below;
        for block in self.exceptions {
            // The remainders change nothing, but spare the bounds checks.
            let top = block[0] as usize % 8;
            let middle = block[1] as usize % 8;
            let bottom = block[2] as usize % 8;
            upper = xor_and(upper, a[top] & b[middle], c[bottom]);
            lower = xor_and(lower, b[top] & c[middle], d[bottom]);
        }
        [upper, lower]
    }
}

impl Circuit for General<'_> {
    #[inline(always)]
    fn next<V: Cells>(&self, rows @ [a, b, c, d]: [&Row<V>; 4]) -> [V; 2] {
        self.decide(rows, &[a.states(), b.states()], &[c.states(), d.states()])
    }

    #[inline(always)]
    fn start<V: Cells>(&self, [a, b]: [&Row<V>; 2], carried: &mut Carried<V>) {
        carried.pairs[0] = [a.states(), b.states()];
        carried.is_second_newer = false;
    }

    #[inline(always)]
    fn next_down<V: Cells>(&self, rows: [&Row<V>; 4], carried: &mut Carried<V>) -> [V; 2] {
        let [first, second] = &mut carried.pairs;
        let (above, below) = if carried.is_second_newer { (second, first) } else { (first, second) };
        carried.is_second_newer = !carried.is_second_newer;
        below[0] = rows[2].states();
        below[1] = rows[3].states();
        self.decide(rows, above, below)
    }
}
