//! Cells with states, as one [`Pattern`](super::Pattern) for each bit of the state.

mod build;
mod nodes;
mod planes;
mod queries;
mod stack;

pub use self::build::StatePatternBuilder;
pub use self::nodes::StateNodeReader;
pub use self::planes::StatePattern;
pub(crate) use self::planes::sampled_states;
pub(crate) use self::stack::{Layers, Stack, unstack};
