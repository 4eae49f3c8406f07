//! Packs files as a .tar.gz or a .zip, with the same result on every system.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

/// The date of every file in a tar, fixed as it is in a zip. Some tools take 0 for a mistake.
const JANUARY_1980: u64 = 315_532_800;

/// A file in an archive.
pub(crate) struct Entry {
    /// With `/` between its parts, even on Windows.
    path: String,
    content: Vec<u8>,
    /// Never taken from the disk, where Windows has none.
    mode: u32,
}

impl Entry {
    pub(crate) fn new(path: &str, content: impl Into<Vec<u8>>) -> Entry {
        Entry { path: path.into(), content: content.into(), mode: 0o644 }
    }

    pub(crate) fn of_file(path: &str, file: &Path) -> Result<Entry> {
        let content = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        Ok(Entry::new(path, content))
    }

    /// Every file under a folder, in the order of their names.
    pub(crate) fn of_folder(path: &str, folder: &Path) -> Result<Vec<Entry>> {
        let listing = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
        let mut entries = Vec::new();
        for child in listing {
            let child = child?;
            let path = format!("{path}/{}", child.file_name().display());
            if child.path().is_dir() {
                entries.extend(Entry::of_folder(&path, &child.path())?);
            } else {
                entries.push(Entry::of_file(&path, &child.path())?);
            }
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(entries)
    }

    pub(crate) fn executable(self) -> Entry {
        Entry { mode: 0o755, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    TarGz,
    Zip,
}

impl Kind {
    /// What the users of this system expect.
    pub(crate) const NATIVE: Kind = if cfg!(windows) { Kind::Zip } else { Kind::TarGz };

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Kind::TarGz => "tar.gz",
            Kind::Zip => "zip",
        }
    }

    /// An archive that unpacks to one folder.
    pub(crate) fn pack(self, folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
        match self {
            Kind::TarGz => pack_tar_gz(folder, entries),
            Kind::Zip => pack_zip(folder, entries),
        }
    }
}

fn pack_tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::best()));
    for Entry { path, content, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(content.len() as u64);
        header.set_mode(*mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(JANUARY_1980);
        archive.append_data(&mut header, format!("{folder}/{path}"), content.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn pack_zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { path, content, mode } in entries {
        archive
            .start_file(format!("{folder}/{path}"), SimpleFileOptions::default().unix_permissions(*mode))?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::{Read, read_to_string};

    use super::*;

    fn packed(kind: Kind) -> Cursor<Vec<u8>> {
        let docs = tempfile::tempdir().unwrap();
        fs::create_dir(docs.path().join("images")).unwrap();
        fs::write(docs.path().join("viewers.md"), "keys").unwrap();
        fs::write(docs.path().join("images").join("window.png"), "pixels").unwrap();
        let mut entries = vec![Entry::new("life", "code").executable()];
        entries.extend(Entry::of_folder("docs", docs.path()).unwrap());
        Cursor::new(kind.pack("life-1", &entries).unwrap())
    }

    const LISTING: [&str; 3] = [
        "755 life-1/life: code",
        "644 life-1/docs/images/window.png: pixels",
        "644 life-1/docs/viewers.md: keys",
    ];

    fn line(mode: u32, path: &str, content: impl Read) -> String {
        format!("{:o} {path}: {}", mode & 0o777, read_to_string(content).unwrap())
    }

    #[test]
    fn a_tar_keeps_paths_modes_and_contents() {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(packed(Kind::TarGz)));
        let lines = archive.entries().unwrap().map(|entry| {
            let entry = entry.unwrap();
            let path = String::from_utf8(entry.path_bytes().into()).unwrap();
            line(entry.header().mode().unwrap(), &path, entry)
        });
        assert_eq!(lines.collect::<Vec<_>>(), LISTING);
    }

    #[test]
    fn a_zip_keeps_paths_modes_and_contents() {
        let mut archive = zip::ZipArchive::new(packed(Kind::Zip)).unwrap();
        let lines = (0..archive.len()).map(|index| {
            let entry = archive.by_index(index).unwrap();
            let path = entry.name().to_owned();
            line(entry.unix_mode().unwrap(), &path, entry)
        });
        assert_eq!(lines.collect::<Vec<_>>(), LISTING);
    }
}
