//! Opens and saves documents.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use life_core::{Settings, Watch};

use crate::limit::{MAX_BYTES, file_too_large};
use crate::{Destination, Document, Error, Format, ReadOptions};

impl Document {
    /// Reads a file.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Document, Error> {
        let open = |options: &ReadOptions| {
            let file = File::open(&path)?;
            let size = file.metadata()?.len();
            if size > MAX_BYTES { Err(file_too_large()) } else { Document::read_sized(file, size, options) }
        };
        // A list that we saved with very few cells, or none, does not show its format.
        let as_list = |error: Error| match Format::from_path(&path) {
            Ok(Format::Coords) if options.format.is_none() => {
                open(&ReadOptions { format: Some(Format::Coords), ..options.clone() })
            }
            _ => Err(error),
        };
        open(options).or_else(as_list).map_err(|error| error.in_file(&path))
    }

    /// Reads a stream to its end.
    pub fn read(stream: impl Read, options: &ReadOptions) -> Result<Document, Error> {
        Document::read_sized(stream, 0, options)
    }

    fn read_sized(mut stream: impl Read, size: u64, options: &ReadOptions) -> Result<Document, Error> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize).map_err(io::Error::from)?;
        // An endless stream of zeros is refused from its start.
        (&mut stream).take(4096).read_to_end(&mut bytes)?;
        if bytes.iter().any(|&byte| byte != 0) {
            stream.take(MAX_BYTES).read_to_end(&mut bytes)?;
        }
        Document::parse_with(&bytes, options)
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
        destination.write(|sink| {
            if !destination.is_packed() {
                return self.write(format, sink, settings, watch);
            }
            let mut packed = GzEncoder::new(sink, Compression::default());
            self.write(format, &mut packed, settings, watch)?;
            Ok(packed.try_finish()?)
        })
    }
}

/// Writes a file so that, whatever happens, it is either as it was or whole. It follows symbolic
/// links, keeps the owner and permissions, and leaves a read-only file alone. A pipe, a device or a
/// name such as `/dev/stdout` is added to. Another user's file is written over once the new
/// contents are complete, since only root could replace it and keep its owner.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    Destination::new(path)?.write(|sink| Ok(sink.write_all(bytes)?))
}
