//! Wide neighbourhoods: what each cell around counts for.

/// A neighbourhood, without its range.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
    Asterisk,
    Tripod,
    Triangular,
    Gaussian,
    /// Chosen cells.
    Custom(Drawn),
    /// A weight for each cell, the centre too.
    Weighted(Drawn),
}

/// A neighbourhood given cell by cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Drawn {
    /// The square around a cell, in reading order.
    pub(super) weights: Vec<i8>,
    /// What each state counts for. If it is empty, state 1 alone counts.
    pub(super) state_weights: Vec<u8>,
    pub(super) is_triangular: bool,
    /// As it was written, after its letter.
    pub(super) spelling: String,
}

/// The shapes that one letter names.
pub(super) const LETTERS: [(char, Shape); 15] = [
    ('M', Shape::Moore),
    ('N', Shape::VonNeumann),
    ('C', Shape::Circular),
    ('2', Shape::Euclidean),
    ('B', Shape::Checkerboard),
    ('D', Shape::AlignedCheckerboard),
    ('+', Shape::Cross),
    ('X', Shape::Saltire),
    ('*', Shape::Star),
    ('#', Shape::Hash),
    ('H', Shape::Hexagonal),
    ('A', Shape::Asterisk),
    ('3', Shape::Tripod),
    ('L', Shape::Triangular),
    ('G', Shape::Gaussian),
];

impl Shape {
    pub(super) fn longest_range(&self) -> i64 {
        match self {
            Shape::Triangular => 250,
            Shape::Gaussian => 50,
            _ => 500,
        }
    }

    /// A row of triangles takes two cells for each step.
    pub(super) fn reach(&self, range: i64) -> i64 {
        if *self == Shape::Triangular { 2 * range } else { range }
    }

    /// Whether a count is more than the number of live neighbours.
    pub(crate) fn is_weighted(&self) -> bool {
        matches!(self, Shape::Gaussian | Shape::Weighted(_))
    }

    /// Whether it is upside down for every other cell.
    pub(crate) fn is_triangular(&self) -> bool {
        matches!(
            self,
            Shape::Triangular
                | Shape::Custom(Drawn { is_triangular: true, .. })
                | Shape::Weighted(Drawn { is_triangular: true, .. })
        )
    }

    /// What the cell at an offset counts for, seen from a cell whose `x + y` is even.
    pub(super) fn weight(&self, range: i64, dx: i64, dy: i64) -> i64 {
        let across = dx.abs();
        let down = dy.abs();
        if across > self.reach(range) || down > range {
            return 0;
        }
        let is_straight = dx == 0 || dy == 0;
        let is_inside = match self {
            Shape::Gaussian => return (range + 1 - across) * (range + 1 - down),
            Shape::Custom(drawn) | Shape::Weighted(drawn) => {
                return drawn.weights[((dy + range) * (2 * range + 1) + dx + range) as usize].into();
            }
            Shape::Moore => true,
            Shape::VonNeumann => across + down <= range,
            Shape::Circular => dx * dx + dy * dy <= range * range + range,
            Shape::Euclidean => dx * dx + dy * dy <= range * range,
            Shape::Checkerboard => (across + down) % 2 == 1,
            Shape::AlignedCheckerboard => (across + down) % 2 == 0,
            Shape::Cross => is_straight,
            Shape::Saltire => across == down,
            Shape::Star => is_straight || across == down,
            Shape::Hash => across == 1 || down == 1,
            Shape::Hexagonal => (dx - dy).abs() <= range,
            Shape::Asterisk => is_straight || dx == dy,
            Shape::Tripod => (is_straight && dx + dy < 0) || (dx == dy && dx > 0),
            Shape::Triangular => across + down <= 2 * range + i64::from(dy < 0),
        };
        i64::from(is_inside && (dx, dy) != (0, 0))
    }
}
