//! Immutable sets of cells: live ones, or with states.

pub(crate) mod apgcode;
mod build;
mod combine;
pub(crate) mod leaf;
mod nodes;
mod quadtree;
mod runs;
mod sample;
pub(crate) mod states;
pub(crate) mod tree;
mod wrap;

pub(crate) use self::build::Mosaic;
pub use self::build::PatternBuilder;
pub use self::combine::Transform;
pub use self::nodes::{Node, NodeReader};
pub(crate) use self::quadtree::MIN_LEVEL;
pub use self::quadtree::Pattern;
pub use self::runs::Run;
pub use self::states::{StateNodeReader, StatePattern, StatePatternBuilder};
