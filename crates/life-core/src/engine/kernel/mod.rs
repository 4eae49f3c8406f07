//! The one place where the rule is applied at speed.
//!
//! A cell is one bit, so a bitwise operation acts on a whole vector of cells: up to 512 at once.
//! Shifting a row by one bit lines each cell up with its neighbour. Counting neighbours is then
//! binary addition, done with logic gates, where each digit of the count is a vector of its own:
//!
//! ```text
//!   west     0 0 1 1 1 0     the row, moved one cell east
//!   row      0 1 1 1 0 0
//!   east     1 1 1 0 0 0     the row, moved one cell west
//!            -----------
//!   ones     1 0 1 0 1 0     west ^ row ^ east
//!   twos     0 1 1 1 0 0     at least two of the three
//! ```
//!
//! Adding those of three rows counts each 3x3 block, and a few more gates apply the rule. That is a
//! [`Circuit`]. It has no branch and no table, so its cost does not depend on the cells.
//!
//! An engine describes its loop as a [`Job`], generic over the vector and the circuit.
//! [`Kernel::run`] compiles it for every circuit and instruction set, and picks one.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod circuit;
mod dispatch;
mod gates;
mod general;
mod job;
mod quad;
mod vector;
mod window;

pub(crate) use self::batch::{BATCH_GENERATIONS, BATCH_SQUARES, Batch};
pub(crate) use self::circuit::{Carried, Circuit, OneOrTwo, Row};
pub use self::dispatch::cap_at_avx2;
pub(crate) use self::dispatch::{InstructionSet, Kernel};
pub(crate) use self::job::Job;
pub(crate) use self::quad::QUAD_GENERATIONS;
pub(crate) use self::vector::{Cells, Cpu, Halves};
pub(crate) use self::window::Window;
