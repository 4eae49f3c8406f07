//! Advances a window 32 cells wide without leaving the registers.
//!
//! Each half of a lane holds four consecutive rows, one in each of four vectors. The row above or
//! below is then the same half of another vector, and only the first and the last must change halves.

use super::{Circuit, Halves, Row};

/// Half `h` of vector `v` is row `4 * h + v`.
#[derive(Clone, Copy)]
pub(crate) struct Window<V>(pub(crate) [V; 4]);

impl<V: Halves> Window<V> {
    /// The next generation. One more cell along each side is then unknown.
    #[inline(always)]
    pub(crate) fn next<C: Circuit>(self, circuit: &C) -> Window<V> {
        let a = Row::of(self.0[0]);
        let b = Row::of(self.0[1]);
        let c = Row::of(self.0[2]);
        let d = Row::of(self.0[3]);
        let above = d.moved(V::previous_halves);
        let below = a.moved(V::next_halves);
        let [first, second] = circuit.next([&above, &a, &b, &c]);
        let [third, fourth] = circuit.next([&b, &c, &d, &below]);
        Window([first, second, third, fourth])
    }
}
