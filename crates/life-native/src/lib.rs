//! What the `life` and `life-window` programs share: typed options, files, threads and the memory limit.
//!
//! This crate is a part of those two programs, which pin its exact version. Other programs should
//! use `life-core` and `life-formats`.

pub mod arguments;
mod disk;
mod insert;
pub mod library;
mod memory;
pub mod options;
mod placement;
pub mod playback;
mod rules;
mod threads;
mod world;

use std::path::PathBuf;
use std::sync::Arc;

use life_workbench::host::Host;

pub use crate::threads::now;

/// This machine's threads and files, for a workbench. Its ticks take their time from [`now`].
pub fn host(rule_folders: Vec<PathBuf>) -> Host {
    Host { executor: Box::new(threads::Threads::default()), files: Arc::new(disk::Disk { rule_folders }) }
}

/// A benchmark sets this in the environment to see what most CPUs do.
pub const CAP_VARIABLE: &str = "LIFE_BENCH_AVX2";

/// Whether [`CAP_VARIABLE`] is set.
pub fn is_capped() -> bool {
    std::env::var_os(CAP_VARIABLE).is_some()
}

/// Keeps the program to AVX2 if it [`is_capped`].
pub fn cap_instructions() {
    if is_capped() {
        life_core::cap_at_avx2();
    }
}
