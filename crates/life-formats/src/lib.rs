//! Reads and writes Game of Life files, and draws images.
//!
//! A file's format is found from its content. It is either read rightly or refused with the line
//! and column of the fault. Saving is atomic.
//!
//! ```
//! use life_formats::{Document, Format};
//!
//! let glider = Document::parse(b"| |X| |\n| | |X|\n|X|X|X|\n")?;
//! let rle = glider.to_text(Format::Rle)?;
//! assert_eq!(rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
//! # Ok::<(), life_formats::Error>(())
//! ```

mod archive;
mod decode;
mod disk;
mod document;
mod error;
mod format;
mod formats;
mod limit;
mod losses;
mod options;
mod output;
mod picture;
mod read;
mod reading;
mod rules;
mod states;
mod syntax;
mod write;

#[doc(hidden)]
pub use crate::decode::characters;
#[doc(hidden)]
pub use crate::disk::Destination;
pub use crate::disk::{dump, load, load_pattern, write_atomically};
pub use crate::document::Document;
pub use crate::error::{Error, Place};
pub use crate::format::Format;
pub use crate::options::ReadOptions;
pub use crate::picture::{Image, ImageFormat, Picture};
#[doc(hidden)]
pub use crate::rules::{find_rule, find_rule_and_warning, rule_from_file_bytes};

#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/library.md"))]
struct ExamplesInTheDocs;
