//! Replaces a file by a draft that is completed beside it, so that it is never half written.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;

/// Fails if [`replace`] is sure to. It changes nothing.
pub(super) fn check(file: &Path) -> io::Result<()> {
    let existing = writable(file)?;
    draft(file, existing.as_ref())?;
    Ok(())
}

pub(super) fn replace(
    file: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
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
    draft.persist(file).map_err(|failure| failure.error)?;
    Ok(())
}

/// The file that is there already, if any. Fails if it is not ours to change.
fn writable(file: &Path) -> io::Result<Option<Metadata>> {
    let Ok(existing) = fs::metadata(file) else { return Ok(None) };
    // Root could open it all the same.
    if existing.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    OpenOptions::new().append(true).open(file)?;
    Ok(Some(existing))
}

/// A temporary file beside `file`. It is private until it takes an existing file's permissions.
fn draft(file: &Path, existing: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // A new file gets what the umask allows.
    let mode = if existing.is_some() { 0o600 } else { 0o666 };
    let folder = file.parent().unwrap_or(file);
    tempfile::Builder::new().prefix(".life-").suffix(".tmp").make_in(folder, |path| new_file(mode).open(path))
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
