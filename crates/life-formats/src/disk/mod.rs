//! The only part of the crate that touches the disk. The rest works on bytes and streams.

mod atomic;
mod destination;
mod files;
mod rule_files;
mod target;
mod worlds;

pub use self::destination::Destination;
pub use self::files::write_atomically;
pub(crate) use self::rule_files::rule_file_bytes;
pub use self::worlds::{dump, load, load_pattern};
