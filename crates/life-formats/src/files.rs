//! Opens and saves documents.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::decode::{MAX_BYTES, too_large};
use crate::{Document, Error, Format, ReadOptions};

impl Document {
    /// Reads a file.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Document, Error> {
        let open = |options: &ReadOptions| {
            let file = File::open(&path)?;
            let size = file.metadata()?.len();
            if size > MAX_BYTES { Err(too_large()) } else { Document::read_sized(file, size, options) }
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
        let path = path.as_ref();
        let is_packed = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let fill = |file: &mut File| {
            if !is_packed {
                return self.write(format, file);
            }
            let mut packed = GzEncoder::new(file, Compression::default());
            self.write(format, &mut packed)?;
            Ok(packed.try_finish()?)
        };
        replace(path, fill).map_err(|error| error.in_file(path))
    }
}

/// Writes a file so that, whatever happens, it is either as it was or whole. It follows symbolic
/// links, keeps permissions, and leaves a read-only file alone.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    replace(path.as_ref(), |file| Ok(file.write_all(bytes)?)).map_err(|error| error.in_file(path))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> Result<(), Error>) -> Result<(), Error> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe cannot be replaced, and a folder fails here with the right error.
        Some(existing) if !existing.is_file() => return fill(&mut File::create(path)?),
        Some(existing) if existing.permissions().readonly() => {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        _ => {}
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    // As for any new file, the umask then decides.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(".life-").suffix(".tmp").tempfile_in(folder)?;
    fill(file.as_file_mut())?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error.into())
}
