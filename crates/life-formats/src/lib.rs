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

mod apgcode;
mod dblife;
mod decode;
mod destination;
mod detect;
mod document;
mod error;
mod files;
mod format;
mod image;
mod learner;
mod life105;
mod life106;
mod macrocell;
mod output;
mod plaintext;
mod reading;
mod rle;
mod rule_field;
mod script;
mod syntax;
mod timeline;

use std::path::Path;

use life_core::{Life, Pattern};

#[doc(hidden)]
pub use crate::destination::Destination;
pub use crate::document::{Document, ReadOptions};
pub use crate::error::{Error, Place};
pub use crate::files::write_atomically;
pub use crate::format::Format;
pub use crate::image::{Image, ImageFormat, Picture};

#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/library.md"))]
struct ExamplesInTheDocs;

/// The live cells in a file. Use [`Document::open`] for its name, rule and warnings too.
pub fn load_pattern(path: impl AsRef<Path>) -> Result<Pattern, Error> {
    Ok(Document::open(path, &ReadOptions::default())?.pattern)
}

/// The world in a file, with its rule, grid and generation. It is the plane unless the file names a grid.
pub fn load(path: impl AsRef<Path>) -> Result<Life, Error> {
    Ok(Document::open(path, &ReadOptions::default())?.to_life()?)
}

/// Saves a world so that [`load`] gives it back. The extension picks the format: `.rle`, `.cells`,
/// `.mc` or `.lif`, each with `.gz` or without. A format that would lose the rule or grid is an
/// error; [`Document::save`] writes those too.
///
/// ```
/// let mut life = life_core::Life::new(40, 30)?;
/// life.init_random(0.5)?;
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("soup.cells");
/// life_formats::dump(&life, &path)?;
/// assert_eq!(life_formats::load(&path)?, life);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn dump(life: &Life, path: impl AsRef<Path>) -> Result<(), Error> {
    let (document, path) = (Document::from(life), path.as_ref());
    let format = Format::from_path(path)?;
    match document.losses(format).into_iter().next() {
        Some(loss) => Err(Error::new(loss).in_file(path)),
        None => document.save(path, format),
    }
}
