//! The interface in a browser: input in, pixels out.
//!
//! ```text
//!   the document           a worker
//!   page/document/*.js --- Event ----------> page/worker/*.js -- Page -- Gui
//!                      <-- Order, pixels ---
//! ```
//!
//! All the Rust runs in the worker, on one thread. Whatever it does, the document stays alive, and
//! can start another worker from the world that was last kept. Only `bindings.rs` needs WebAssembly.

mod arrival;
#[cfg(target_family = "wasm")]
mod bindings;
mod files;
mod keeper;
mod kept;
mod keys;
mod link;
mod messages;
mod packing;
mod page;
mod sharing;
mod start;

#[cfg(target_family = "wasm")]
pub use crate::bindings::WasmPage;
pub use crate::messages::{Event, Mishap, Order, Status, Surface, Visit};
pub use crate::page::Page;
