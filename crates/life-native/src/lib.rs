//! What the `life` and `life-window` programs share: typed options, files, threads and the memory limit.
//!
//! This crate is a part of those two programs, which pin its exact version. Other programs should
//! use `life-core` and `life-formats`.

pub mod arguments;
mod disk;
pub mod library;
mod memory;
pub mod options;
mod world;

pub use crate::disk::Disk;
