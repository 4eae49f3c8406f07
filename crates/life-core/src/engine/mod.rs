//! The algorithms that advance a world.

#[cfg(test)]
pub(crate) mod conformance;
pub(crate) mod dense;
mod hashlife;
pub(crate) mod kernel;
pub(crate) mod plane;
pub(crate) mod task;
mod tiles;
