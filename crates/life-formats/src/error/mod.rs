//! Errors that say where they are.

mod fault;
mod message;
mod place;

pub(crate) use self::fault::{Fault, Parsed};
pub use self::message::Error;
pub use self::place::Place;
