//! Finds what a path leads to: a file, or a stream.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// A regular file, or a name for a new one, with every link followed. It is replaced whole.
    File(PathBuf),
    /// Whoever opened these has chosen where writing starts, as with `>>`.
    Stdout,
    Stderr,
    /// A pipe, a device or another open descriptor. It is added to.
    Stream,
}

/// Follows links one by one, since the last may dangle, and one that names a descriptor is no file.
pub(super) fn follow(start: &Path) -> io::Result<Target> {
    let mut path = start.to_owned();
    for _ in 0..MAX_LINKS {
        let is_folder =
            path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) || path.is_dir();
        let name = path.file_name().filter(|_| !is_folder).ok_or(io::ErrorKind::IsADirectory)?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
        let file = folder.join(name);
        if lists_descriptors(&folder) {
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
    fs::metadata(start)?;
    Err(io::ErrorKind::InvalidFilename.into())
}

fn lists_descriptors(folder: &Path) -> bool {
    folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

fn descriptor(link: &Path) -> io::Result<Target> {
    // A descriptor that is not open is an error now, not when it is written.
    fs::symlink_metadata(link)?;
    let own = Path::new("/dev/fd").canonicalize().unwrap_or_default();
    Ok(match link.strip_prefix(own).ok().and_then(Path::to_str) {
        Some("1") => Target::Stdout,
        Some("2") => Target::Stderr,
        _ => Target::Stream,
    })
}

#[cfg(unix)]
pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.as_os_str().eq_ignore_ascii_case(b)
}
