//! Loads and saves a world in one call.

use std::path::Path;

use life_core::{Life, Pattern};

use crate::{Document, Error, Format, ReadOptions};

/// The live cells in a file. Use [`Document::open`] for its name, rule and warnings too.
pub fn load_pattern(path: impl AsRef<Path>) -> Result<Pattern, Error> {
    Ok(Document::open(path, &ReadOptions::default())?.pattern)
}

/// The world in a file, with its rule, grid and generation. It is the plane unless the file names a grid.
pub fn load(path: impl AsRef<Path>) -> Result<Life, Error> {
    Ok(Document::open(path, &ReadOptions::default())?.to_life()?)
}

/// Saves a world so that [`load`] gives it back. The extension picks the format: `.rle`, `.cells`,
/// `.mc` or `.lif`, each with `.gz` or without. A format that would lose the rule, the grid or states
/// is an error; [`Document::save`] writes those too. Under a [variant](Document::variant), it is enough
/// that the live cells are kept.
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
    let path = path.as_ref();
    let document = Document::from(life);
    let format = Format::from_path(path)?;
    match document.grave_losses(format).into_iter().next() {
        Some(loss) => Err(Error::new(loss).in_file(path)),
        None => document.save(path, format),
    }
}
