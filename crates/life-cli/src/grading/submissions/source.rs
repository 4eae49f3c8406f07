//! What a Python file defines and imports. It is read line by line, so a syntax error hides nothing.

use std::io::Read;
use std::path::{Path, PathBuf};

use life_formats::Error;

use crate::grading::exercise::{Exercise, Role, Syllabus};

/// No one writes more by hand.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(crate) struct Source {
    pub(super) path: PathBuf,
    /// In UTF-8 and with `\n`, however it was saved.
    pub(super) text: String,
}

impl Source {
    pub(crate) fn is_python(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py") || extension == "pyw")
    }

    pub(crate) fn read(path: &Path) -> Result<Source, Error> {
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| Error::from(error).in_file(path))?;
        let text = life_formats::characters(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        Ok(Source { path: path.into(), text })
    }

    pub(super) fn module(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// The first word after `keyword`, in each line that starts with it.
    fn named_after(&self, keyword: &str) -> impl Iterator<Item = &str> {
        self.statements(keyword).map(first_name)
    }

    fn statements(&self, keyword: &str) -> impl Iterator<Item = &str> {
        self.text
            .lines()
            .filter_map(move |line| line.trim_start().strip_prefix(keyword)?.strip_prefix([' ', '\t']))
    }

    pub(super) fn imports(&self, other: &Source) -> bool {
        let listed = self.statements("import").flat_map(|list| list.split(',').map(first_name));
        let module = other.module();
        self.path != other.path && listed.chain(self.named_after("from")).any(|name| name == module)
    }

    /// How many of the names that an exercise asks for it defines.
    pub(super) fn names_of(&self, exercise: Exercise, syllabus: &Syllabus) -> usize {
        let defines = |role: &Role| self.named_after("def").any(|name| name == syllabus.name(*role));
        // Any class has these.
        let is_telling =
            |role: &Role| !matches!(role, Role::Init | Role::Draw | Role::Get | Role::Load | Role::Insert);
        let has_class =
            exercise == Exercise::Class && self.named_after("class").any(|name| name == syllabus.class());
        syllabus.roles(exercise).filter(is_telling).filter(defines).count() + usize::from(has_class)
    }

    /// The exercise of which it defines the most names, if it defines any.
    pub(crate) fn exercise(&self, syllabus: &Syllabus) -> Option<Exercise> {
        let counted = Exercise::ALL.map(|exercise| (exercise, self.names_of(exercise, syllabus)));
        counted
            .into_iter()
            .rev()
            .max_by_key(|&(_, count)| count)
            .filter(|&(_, count)| count > 0)
            .map(|(exercise, _)| exercise)
    }
}

fn first_name(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}
