//! Rectangles and views, with coordinates of any size.

use num_bigint::{BigInt, BigUint};
use num_traits::{ToPrimitive, Zero};

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: BigInt,
    /// The top row.
    pub y: BigInt,
    /// The number of columns.
    pub width: BigUint,
    /// The number of rows.
    pub height: BigUint,
}

impl Rect {
    /// The rectangle whose top-left cell is `x, y`.
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>, width: u64, height: u64) -> Rect {
        Rect { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
    }

    /// The smallest rectangle that holds two cells.
    pub fn spanning(a: (BigInt, BigInt), b: (BigInt, BigInt)) -> Rect {
        let width = (&a.0 - &b.0).magnitude() + 1u32;
        let height = (&a.1 - &b.1).magnitude() + 1u32;
        Rect { x: a.0.min(b.0), y: a.1.min(b.1), width, height }
    }

    /// The smallest rectangle that holds both.
    pub fn union(&self, other: &Rect) -> Rect {
        let x = (&self.x).min(&other.x).clone();
        let y = (&self.y).min(&other.y).clone();
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Rect { width: (right - &x).into_parts().1, height: (bottom - &y).into_parts().1, x, y }
    }

    /// The first column past the right edge.
    pub fn right(&self) -> BigInt {
        &self.x + BigInt::from(self.width.clone())
    }

    /// The first row past the bottom edge.
    pub fn bottom(&self) -> BigInt {
        &self.y + BigInt::from(self.height.clone())
    }
}

/// A window on a world, to [sample](crate::Life::sample) it for drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) x: BigInt,
    pub(crate) y: BigInt,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) shrink: u32,
}

impl View {
    /// `width` by `height` samples, each a square of 2<sup>`shrink`</sup> cells a side. `x, y` is
    /// the top-left sample, counted in samples from the one that starts at cell 0,0.
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>, width: u16, height: u16, shrink: u16) -> View {
        View { x: x.into(), y: y.into(), width: width.into(), height: height.into(), shrink: shrink.into() }
    }
}

/// `value`, or the nearer limit if it is out of `-limit..=limit`.
pub(crate) fn clamped(value: &BigInt, limit: i64) -> i64 {
    value.to_i64().unwrap_or(if *value < BigInt::zero() { -limit } else { limit }).clamp(-limit, limit)
}

/// Two to the power `level`.
pub(crate) fn side(level: u32) -> BigInt {
    BigInt::from(1) << level
}
