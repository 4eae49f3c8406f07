//! One pupil's work.

use std::path::{Path, PathBuf};

use life_core::{Text, printable, text};
use life_formats::Error;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::source::Source;
use crate::grading::exercise::Exercise;

/// A pupil's folder may hold anything. This much of it is looked at.
const MAX_FILES: usize = 2000;
const MAX_DEPTH: usize = 6;
/// Larger files are not copied.
const MAX_FILE_BYTES: u64 = 1 << 20;

pub(crate) struct Submission {
    pub(crate) name: String,
    /// The file or the folder that it is named after.
    pub(super) path: PathBuf,
    pub(crate) exercise: Option<Exercise>,
    /// The file to mark.
    pub(super) main: Option<Source>,
    /// What the file may import or open: some of those in and below its folder.
    pub(super) beside: Vec<PathBuf>,
    /// Other answers in its folder, or all its files if none is Python.
    pub(crate) passed_over: Vec<String>,
}

/// It is deleted when dropped.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }
}

impl Submission {
    pub(crate) fn file(&self) -> Option<String> {
        Some(self.main.as_ref()?.path.file_name()?.to_string_lossy().into())
    }

    /// A folder with several answers may be a pupil's drafts, or a group of pupils.
    pub(super) fn doubt(&self) -> Option<Text> {
        let main = self.main.as_ref().filter(|_| !self.passed_over.is_empty())?;
        let [folder, main] = [&self.path, &main.path].map(|path| printable(&path.to_string_lossy()));
        let others = listed(&self.passed_over);
        Some(text!(
            "only {main} is marked, and not {others}: if {folder} is a group, name the folders or files in it",
            "seul {main} est corrigé, et non {others} : si {folder} est un groupe, indiquez les dossiers ou les fichiers qu'il contient"
        ))
    }

    pub(crate) fn scratch_copy(&self) -> Result<Scratch, Error> {
        let scratch = Scratch(tempfile::tempdir()?);
        let Some((main, file)) = self.main.as_ref().zip(self.file()) else { return Ok(scratch) };
        for path in &self.beside {
            let Ok(relative) = path.strip_prefix(main.path.parent().unwrap_or(Path::new(""))) else {
                continue;
            };
            // A file that cannot be read is as good as absent, and the function that needs it says so.
            let contents = if Source::is_python(path) {
                Source::read(path).ok().map(|source| source.text.into_bytes())
            } else {
                std::fs::read(path).ok()
            };
            let copy = scratch.folder().join(relative);
            if let Some((contents, folder)) = contents.zip(copy.parent()) {
                std::fs::create_dir_all(folder)?;
                std::fs::write(&copy, contents)?;
            }
        }
        std::fs::write(scratch.folder().join(file), &main.text)?;
        Ok(scratch)
    }
}

/// The first few.
pub(crate) fn listed(files: &[String]) -> String {
    const MOST: usize = 3;
    let more = (files.len() > MOST).then(|| "…".into());
    files.iter().take(MOST).map(|file| printable(file)).chain(more).collect::<Vec<_>>().join(", ")
}

/// What an editor, an archiver or Python leaves behind.
pub(super) fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '~'])
        || ["__pycache__", "__MACOSX"].contains(&&*name)
        || path.join("pyvenv.cfg").exists()
}

/// The regular files in and below a folder.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder)
        .max_depth(MAX_DEPTH)
        .sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let entries = walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()));
    let is_small_file =
        |path: &PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES);
    entries.flatten().map(DirEntry::into_path).filter(is_small_file).take(MAX_FILES).collect()
}
