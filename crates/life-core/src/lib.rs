//! Conway's Game of Life, from a 1x1 grid to the infinite plane.
//!
//! [`Life`] is a world that evolves. [`Pattern`] is a set of cells to put in it or take from it,
//! and [`analysis`] says what those cells are. This crate reads no file and no clock; the
//! `life-formats` crate loads and saves worlds.
//!
//! ```
//! use life_core::{Life, Pattern};
//!
//! let glider = Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
//! let mut life = Life::new(5, 5)?;
//! life.insert(&glider, 0, 0)?;
//! life.advance(4)?;
//! assert_eq!(life.to_string(), ".....\n..#..\n...#.\n.###.\n.....\n");
//! # Ok::<(), life_core::Error>(())
//! ```

pub mod analysis;
mod engine;
mod error;
mod life;
mod pace;
mod pattern;
mod rule;
mod seed;
mod settings;
mod state;
mod text;
mod topology;
mod watch;

pub use num_bigint::{BigInt, BigUint};

#[doc(hidden)]
pub use crate::engine::kernel::cap_at_avx2;
pub use crate::error::{Error, ErrorKind};
pub use crate::life::Life;
#[doc(hidden)]
pub use crate::pace::{Pace, at_once};
pub use crate::pattern::{Node, NodeReader, Pattern, PatternBuilder, Run, StatePattern, Transform};
#[doc(hidden)]
pub use crate::pattern::{StateNodeReader, StatePatternBuilder};
#[doc(hidden)]
pub use crate::rule::Neighbourhood;
pub use crate::rule::{Rule, Variant};
#[doc(hidden)]
pub use crate::seed::salt_seeds;
pub use crate::settings::{Engine, Settings};
pub use crate::state::State;
#[doc(hidden)]
pub use crate::text::memory_size;
pub use crate::text::{Lang, Text, excerpt, printable};
pub use crate::topology::{Rect, Topology, TopologyKind, View};
pub use crate::watch::Watch;
