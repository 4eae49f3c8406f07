//! Rules that go by a name: those of Golly's `.rule` files, and three that are built in.

mod built_in;
mod looks;
mod named;
mod sections;
mod symmetry;
mod table_reader;
#[cfg(test)]
mod tests;
mod transitions;
mod tree;

pub(super) use self::looks::{Colour, gradient};
pub(crate) use self::named::NamedRule;
