//! Opens and saves documents.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use life_core::{Settings, Watch};

use super::destination::is_packed;
use crate::limit::{MAX_BYTES, file_too_large};
use crate::{Destination, Document, Error, Format, ReadOptions};

impl Document {
    /// Reads a file. A path that goes on past a zip, as `ships.zip/small.rle` does, names a file in it.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Document, Error> {
        let (path, member) = split_at_zip(path.as_ref());
        let options = ReadOptions { file: Some(path.into()), member, ..options.clone() };
        Document::read_named(path, &options, |options| Document::read_file(path, options))
    }

    /// What [`Document::open`] would make of a file with this name and these bytes.
    #[doc(hidden)]
    pub fn from_file_bytes(name: &Path, bytes: &[u8]) -> Result<Document, Error> {
        Document::from_file_bytes_with(name, bytes, &ReadOptions::default())
    }

    /// Like [`Document::from_file_bytes`], with options.
    #[doc(hidden)]
    pub fn from_file_bytes_with(name: &Path, bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
        Document::read_named(name, options, |options| Document::parse_with(bytes, options))
    }

    fn read_named(
        path: &Path,
        options: &ReadOptions,
        read: impl Fn(&ReadOptions) -> Result<Document, Error>,
    ) -> Result<Document, Error> {
        let mut opened = read(options);
        // A list that we saved with very few cells, or none, does not show its format.
        if opened.is_err() && options.format.is_none() && Format::from_path(path).ok() == Some(Format::Coords)
        {
            let as_list = ReadOptions { format: Some(Format::Coords), ..options.clone() };
            opened = read(&as_list);
        }
        opened.map_err(|error| error.in_file(path))
    }

    fn read_file(path: &Path, options: &ReadOptions) -> Result<Document, Error> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > MAX_BYTES {
            return Err(file_too_large());
        }
        Document::read_sized(file, size, options)
    }

    /// Writes a file atomically, gzipped if its name ends in `.gz`. See also [`Document::losses`].
    pub fn save(&self, path: impl AsRef<Path>, format: Format) -> Result<(), Error> {
        self.save_to(&Destination::new(path)?, format, &Settings::default(), &Watch::new())
    }

    /// Like [`Document::save`]. The search for an apgcode keeps to `settings` and `watch`.
    #[doc(hidden)]
    pub fn save_to(
        &self,
        destination: &Destination,
        format: Format,
        settings: &Settings,
        watch: &Watch,
    ) -> Result<(), Error> {
        destination.write(|sink| self.write_named(destination.path(), format, sink, settings, watch))
    }

    /// Writes what a file with this name would hold.
    #[doc(hidden)]
    pub fn write_named(
        &self,
        name: &Path,
        format: Format,
        sink: &mut dyn Write,
        settings: &Settings,
        watch: &Watch,
    ) -> Result<(), Error> {
        if !is_packed(name) {
            return self.write(format, sink, settings, watch);
        }
        let mut packed = GzEncoder::new(sink, Compression::default());
        self.write(format, &mut packed, settings, watch)?;
        Ok(packed.try_finish()?)
    }
}

/// The file on the disk, and the rest of the path if that file is a zip.
fn split_at_zip(path: &Path) -> (&Path, Option<String>) {
    let is_zip =
        |file: &&Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && file.is_file();
    let Some(zip) = path.ancestors().skip(1).find(is_zip) else { return (path, None) };
    let inside = path.iter().skip(zip.iter().count()).map(|part| part.to_string_lossy());
    (zip, Some(Vec::from_iter(inside).join("/")))
}

/// Writes a file so that, whatever happens, it is either as it was or whole. It follows symbolic
/// links, keeps the owner and permissions, and leaves a read-only file alone. A pipe, a device or a
/// name such as `/dev/stdout` is added to. Another user's file is written over once the new
/// contents are complete, since only root could replace it and keep its owner.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    Destination::new(path)?.write(|sink| Ok(sink.write_all(bytes)?))
}
