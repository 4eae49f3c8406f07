//! Boxes in steady motion, and when they meet.

use super::cells::Cell;

/// The part of a distance that rounding may have lost, with room to spare.
const ROUNDING: f64 = 1e-12;

/// What a box covers along one axis, ends included.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub(crate) start: f64,
    pub(crate) end: f64,
}

impl Span {
    pub(crate) fn including(self, at: f64) -> Span {
        Span { start: self.start.min(at), end: self.end.max(at) }
    }

    fn moved(self, distance: f64) -> Span {
        Span { start: self.start + distance, end: self.end + distance }
    }
}

/// A box in steady motion.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// Kept whole, since a float would lose cells far from the origin.
    pub(crate) corner: Cell,
    /// On each axis, the range that it covers from its corner.
    pub(crate) spans: [Span; 2],
    pub(crate) velocity: [f64; 2],
}

impl Course {
    /// Cells further apart than this share no neighbour.
    pub(crate) const REACH: f64 = 2.001;

    /// The box around cells that stay where they are.
    pub(crate) fn around(cells: &[Cell]) -> Option<Course> {
        let (left, top) = corner(cells)?;
        let width = cells.iter().map(|cell| cell.0 - left).max()?;
        let height = cells.iter().map(|cell| cell.1 - top).max()?;
        let spans = [width, height].map(|side| Span { start: 0.0, end: side as f64 });
        Some(Course { corner: (left, top), spans, velocity: [0.0; 2] })
    }

    /// Of its longer side.
    pub(crate) fn length(&self) -> f64 {
        self.spans.iter().fold(0.0, |longest, span| longest.max(span.end - span.start))
    }

    pub(crate) fn after(self, time: f64) -> Course {
        self.moved(self.velocity.map(|speed| speed * time))
    }

    pub(crate) fn moved(self, distance: [f64; 2]) -> Course {
        Course { spans: [0, 1].map(|axis| self.spans[axis].moved(distance[axis])), ..self }
    }

    /// Whether the boxes come within `distance` of each other, now or later.
    pub(crate) fn meets(&self, other: &Course, distance: f64) -> bool {
        self.parting(other, distance).is_some_and(|time| time >= 0.0)
    }

    /// The last time, past or to come, at which the boxes may be within `distance` of each other.
    pub(crate) fn parting(&self, other: &Course, distance: f64) -> Option<f64> {
        let apart = [other.corner.0 - self.corner.0, other.corner.1 - self.corner.1];
        let mut from = f64::NEG_INFINITY;
        let mut until = f64::INFINITY;
        for (axis, apart) in apart.into_iter().enumerate() {
            let Span { start, end } = other.spans[axis].moved(apart as f64);
            let reach = distance + ROUNDING * start.abs();
            let nearest = start - self.spans[axis].end - reach;
            let farthest = end - self.spans[axis].start + reach;
            let speed = self.velocity[axis] - other.velocity[axis];
            if speed != 0.0 {
                let a = nearest / speed;
                let b = farthest / speed;
                from = from.max(a.min(b));
                until = until.min(a.max(b));
            } else if nearest > 0.0 || farthest < 0.0 {
                return None;
            }
        }
        (from <= until).then_some(until)
    }
}

/// The top-left corner of the cells' bounds.
pub(crate) fn corner(cells: &[Cell]) -> Option<Cell> {
    Some((cells.iter().map(|cell| cell.0).min()?, cells.iter().map(|cell| cell.1).min()?))
}
