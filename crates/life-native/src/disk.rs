//! The real file system, as a workbench sees it.

use std::fs::DirEntry;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf, is_separator};

use life_core::{Rule, Settings, Watch};
use life_formats::{Destination, Document, Format, ReadOptions, find_rule};
use life_workbench::host::{Files, Occupant};
use life_workbench::{Problem, paths};

use crate::library;

/// Nobody scrolls through more, and a huge folder would hold up each key.
const MAX_COMPLETIONS: usize = 10_000;

/// The files of this machine.
#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) rule_folders: Vec<PathBuf>,
}

impl Disk {
    fn options(&self, known: &[Rule]) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.rule_folders.clone_from(&self.rule_folders);
        options.known_rules = known.into();
        options
    }
}

impl Files for Disk {
    fn open(&self, name: &str, known: &[Rule]) -> Result<Document, Problem> {
        library::open(Path::new(name), &self.options(known))
    }

    fn parse(&self, text: &str, known: &[Rule]) -> Result<Document, Problem> {
        Ok(Document::parse_with(text.as_bytes(), &self.options(known))?)
    }

    fn rule(&self, spelling: &str, pattern: Option<&str>) -> Result<Rule, Problem> {
        let file = pattern.and_then(|path| Path::new(path).ancestors().find(|file| file.is_file()));
        let beside = file.and_then(Path::parent).map(PathBuf::from);
        let folders = Vec::from_iter(beside.into_iter().chain(self.rule_folders.iter().cloned()));
        Ok(find_rule(spelling, &folders)?)
    }

    fn save(
        &self,
        path: &str,
        document: &Document,
        format: Format,
        settings: &Settings,
    ) -> Result<(), Problem> {
        Ok(document.save_to(&Destination::new(path)?, format, settings, &Watch::new())?)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        Ok(Destination::new(path)?.write(|file| Ok(file.write_all(bytes)?))?)
    }

    fn occupant(&self, path: &str) -> Result<Occupant, Problem> {
        let destination = Destination::new(path)?;
        Ok(if !destination.path().exists() {
            Occupant::Nothing
        } else if destination.is_stream() {
            Occupant::Stream
        } else {
            Occupant::File
        })
    }

    fn completions(&self, start: &str) -> Vec<String> {
        let (folder, name_start) = paths::split(start);
        let listed = self.expand(if folder.is_empty() { "." } else { folder });
        let Ok(entries) = Path::new(&listed).read_dir() else { return Vec::new() };
        let names = entries.flatten().filter_map(|entry| completed_name(&entry, name_start));
        let mut paths: Vec<String> =
            names.take(MAX_COMPLETIONS).map(|name| format!("{folder}{name}")).collect();
        paths.sort();
        paths
    }

    fn downloads(&self, query: &str) -> Vec<String> {
        library::downloads(query)
    }

    fn absolute(&self, folder: &str) -> String {
        let typed = Path::new(".").join(self.expand(folder));
        let mut path = PathBuf::new();
        for part in std::path::absolute(&typed).unwrap_or(typed).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                part => path.push(part),
            }
        }
        format!("{}{MAIN_SEPARATOR}", path.to_string_lossy().trim_end_matches(is_separator))
    }

    fn expand(&self, typed: &str) -> String {
        let under_home = typed.strip_prefix('~').filter(|rest| rest.starts_with(is_separator));
        match under_home.zip(std::env::home_dir()) {
            Some((rest, home)) => format!("{}{rest}", home.display()),
            None => typed.into(),
        }
    }
}

/// The entry's name, if it begins with `start`. A hidden one shows only once its dot is typed.
fn completed_name(entry: &DirEntry, start: &str) -> Option<String> {
    let name = entry.file_name().into_string().ok()?;
    let is_hidden = name.starts_with('.') && !start.starts_with('.');
    if is_hidden || !name.starts_with(start) {
        return None;
    }
    Some(if entry.path().is_dir() { name + "/" } else { name })
}

#[cfg(test)]
mod tests {
    use life_core::Pattern;

    use super::*;

    #[test]
    fn a_saved_file_is_found_completed_and_opened() {
        let disk = Disk::default();
        let folder = tempfile::tempdir().unwrap();
        let inside = |name: &str| format!("{}/{name}", folder.path().display());
        std::fs::create_dir(inside("more")).unwrap();
        std::fs::write(inside(".hidden"), "").unwrap();
        let blinker = Document::from(Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));

        assert_eq!(disk.occupant(&inside("mine.rle")), Ok(Occupant::Nothing));
        disk.save(&inside("mine.rle"), &blinker, Format::Rle, &Settings::default()).unwrap();
        assert_eq!(disk.occupant(&inside("mine.rle")), Ok(Occupant::File));
        assert_eq!(disk.completions(&inside("")), [inside("mine.rle"), inside("more/")]);
        assert_eq!(
            disk.absolute(&inside("more/../more")),
            disk.absolute(&inside("")) + "more" + std::path::MAIN_SEPARATOR_STR
        );
        assert_eq!(disk.completions(&inside(".")), [inside(".hidden")]);
        assert_eq!(disk.open(&inside("mine.rle"), &[]).unwrap().pattern, blinker.pattern);
    }

    #[test]
    fn a_rule_is_sought_beside_the_open_pattern_and_then_in_the_rule_folders() {
        let [beside, shared] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        for (folder, states) in [(&beside, 3), (&shared, 4)] {
            let table =
                format!("@RULE Mine\n@TABLE\nn_states:{states}\nneighborhood:Moore\nsymmetries:none\n");
            std::fs::write(folder.path().join("Mine.rule"), table).unwrap();
        }
        let pattern = beside.path().join("a.rle");
        std::fs::write(&pattern, "o!").unwrap();
        let disk = Disk { rule_folders: vec![shared.path().into()] };

        assert_eq!(disk.rule("Mine", pattern.to_str()).unwrap().state_count(), 3);
        assert_eq!(disk.rule("Mine", Some("glider")).unwrap().state_count(), 4);
        assert_eq!(disk.parse("x = 1, y = 1, rule = Mine\nC!", &[]).unwrap().states().get(0, 0), 3);
    }
}
