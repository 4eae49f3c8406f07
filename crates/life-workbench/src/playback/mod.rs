//! Runs the world apart from the interface.

mod frame;
mod history;
mod mailbox;
mod runner;
mod simulation;
mod speed;
mod timeline;

pub(crate) use self::frame::Frame;
pub(crate) use self::mailbox::Request;
pub(crate) use self::simulation::Simulation;
pub use self::speed::Speed;
pub(crate) use self::timeline::{Trip, memory_share};
