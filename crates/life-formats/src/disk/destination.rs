//! Where a file is written, so that nothing already there is lost or laid open.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A path that is about to be written.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Destination {
    /// As the user wrote it.
    path: PathBuf,
    target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Target {
    /// A regular file, or a name for a new one, with every link followed. It is replaced whole.
    File(PathBuf),
    /// Whoever opened these has chosen where writing starts, as with `>>`.
    Stdout,
    Stderr,
    /// A pipe, a device or another open descriptor. It is added to.
    Stream,
}

impl Destination {
    /// Finds what the path leads to.
    pub fn new(path: impl AsRef<Path>) -> Result<Destination, Error> {
        let path = path.as_ref();
        let target = follow(path).map_err(|error| Error::from(error).in_file(path))?;
        Ok(Destination { path: path.into(), target })
    }

    /// Like [`Destination::new`], and fails now if writing is sure to fail later. It changes nothing.
    pub fn checked(path: impl AsRef<Path>) -> Result<Destination, Error> {
        let destination = Destination::new(path)?;
        if let Target::File(file) = &destination.target {
            let draft = writable(file).and_then(|existing| draft(file, existing.as_ref()));
            draft.map_err(|error| Error::from(error).in_file(&destination.path))?;
        }
        Ok(destination)
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the name asks for gzip.
    pub fn is_packed(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
    }

    /// The folder that holds the file, unless it is a stream.
    pub fn folder(&self) -> Option<&Path> {
        match &self.target {
            Target::File(file) => file.parent(),
            _ => None,
        }
    }

    /// Whether writing may wait for ever on a reader, and cannot be taken back.
    pub fn is_stream(&self) -> bool {
        !matches!(self.target, Target::File(_))
    }

    /// Whether it is this program's standard output.
    pub fn is_stdout(&self) -> bool {
        self.target == Target::Stdout
    }

    /// Whether writing one of the two would discard what was written to the other.
    pub fn clashes_with(&self, other: &Destination) -> bool {
        match (self.is_stream(), other.is_stream()) {
            (true, true) => false,
            _ => self.target == other.target || is_same_file(&self.path, &other.path),
        }
    }

    /// Writes what `fill` gives. A file is then either whole or as it was.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
        let written = match &self.target {
            Target::File(file) => replace(file, fill),
            Target::Stdout => pour(io::stdout().lock(), fill),
            Target::Stderr => pour(io::stderr().lock(), fill),
            Target::Stream => {
                let opened = OpenOptions::new().append(true).open(&self.path);
                opened.map_err(Error::from).and_then(|stream| pour(stream, fill))
            }
        };
        written.map_err(|error| error.in_file(&self.path))
    }
}

/// Follows links one by one, since the last may dangle, and one that names a descriptor is no file.
fn follow(start: &Path) -> io::Result<Target> {
    let mut path = start.to_owned();
    for _ in 0..MAX_LINKS {
        let names_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        let name = path.file_name().filter(|_| !names_folder && !path.is_dir());
        let name = name.ok_or(io::ErrorKind::IsADirectory)?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
        let file = folder.join(name);
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd")) {
            return descriptor(&file);
        }
        match fs::symlink_metadata(&file) {
            Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&file)?),
            Ok(found) if !found.is_file() => return Ok(Target::Stream),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => return Ok(Target::File(file)),
        }
    }
    // The system has its own words for a loop of links.
    fs::metadata(start).and(Err(io::ErrorKind::InvalidFilename.into()))
}

fn descriptor(link: &Path) -> io::Result<Target> {
    fs::symlink_metadata(link)?;
    let own = Path::new("/dev/fd").canonicalize().unwrap_or_default();
    Ok(match link.strip_prefix(own).ok().and_then(Path::to_str) {
        Some("1") => Target::Stdout,
        Some("2") => Target::Stderr,
        _ => Target::Stream,
    })
}

fn pour(mut stream: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
    fill(&mut stream)?;
    Ok(stream.flush()?)
}

fn replace(file: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
    let existing = writable(file)?;
    let mut draft = draft(file, existing.as_ref())?;
    fill(draft.as_file_mut())?;
    if let Some(existing) = existing {
        if give_owner(draft.as_file(), &existing).is_err() {
            // Only root can give a file away, so a shared file keeps its owner by being written over.
            draft.rewind()?;
            let mut original = File::create(file)?;
            io::copy(&mut draft, &mut original)?;
            return Ok(original.sync_all()?);
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(file).map(drop).map_err(|error| error.error.into())
}

/// The file that is there already, if any. Fails if it is not ours to change.
fn writable(file: &Path) -> io::Result<Option<Metadata>> {
    let Ok(existing) = fs::metadata(file) else { return Ok(None) };
    // Root could open it all the same.
    if existing.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    OpenOptions::new().append(true).open(file).map(|_| Some(existing))
}

/// A temporary file beside `file`. It is private until it takes an existing file's permissions.
fn draft(file: &Path, existing: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // A new file gets what the umask allows.
    let create = |path: &Path| new_file(if existing.is_some() { 0o600 } else { 0o666 }).open(path);
    tempfile::Builder::new().prefix(".life-").suffix(".tmp").make_in(file.parent().unwrap_or(file), create)
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn new_file(mode: u32) -> OpenOptions {
    let mut options = OpenOptions::new();
    options.read(true).write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    options
}

#[cfg(unix)]
fn give_owner(file: &File, like: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;
    let own = file.metadata()?;
    if (own.uid(), own.gid()) == (like.uid(), like.gid()) {
        return Ok(());
    }
    std::os::unix::fs::fchown(file, Some(like.uid()), Some(like.gid()))
}

#[cfg(not(unix))]
fn give_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.as_os_str().eq_ignore_ascii_case(b)
}
