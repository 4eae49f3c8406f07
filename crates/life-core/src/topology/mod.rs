//! Where cells are: the shape of a world, and rectangles in it.

pub(crate) mod geometry;
mod placement;
mod shape;
pub(crate) mod squeeze;
mod suffix;

pub use self::geometry::{Rect, View};
pub use self::shape::{Topology, TopologyKind};
