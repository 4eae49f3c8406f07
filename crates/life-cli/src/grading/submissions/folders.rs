//! Tells one pupil's folder from a class's, and finds the file to mark in each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use life_core::{Text, printable, text};
use life_formats::Error;
use life_workbench::Problem;

use super::source::Source;
use super::submission::{Submission, files_in, is_litter};
use crate::grading::exercise::{Exercise, Syllabus};

/// A file of one of these names is not named after its author.
const USUAL_MODULES: [&str; 2] = ["jeudelavie", "life"];

struct Finder<'a> {
    syllabus: &'a Syllabus,
    /// Files and folders that the teacher has us write, perhaps among the submissions.
    outputs: Vec<PathBuf>,
    warnings: Vec<Text>,
}

/// The submissions, each with a name of its own, and a warning for what is passed over.
pub(crate) fn find(
    paths: &[PathBuf],
    syllabus: &Syllabus,
    outputs: &[&Path],
) -> Result<(Vec<Submission>, Vec<Text>), Problem> {
    let outputs = outputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut finder = Finder { syllabus, outputs, warnings: Vec::new() };
    let mut submissions: Vec<Submission> = Vec::new();
    for path in paths {
        for submission in finder.at(path)? {
            if submissions.iter().all(|other| other.path != submission.path) {
                submissions.push(submission);
            }
        }
    }
    if submissions.iter().all(|submission| submission.main.is_none()) {
        let place = printable(&paths[0].to_string_lossy());
        return Err(text!(
            "{place} holds no Python file (.py)",
            "{place} ne contient aucun fichier Python (.py)"
        )
        .into());
    }
    name_apart(&mut submissions);
    finder.warnings.extend(submissions.iter().filter_map(Submission::doubt));
    // A blank copy is marked against the exercise of the rest of the class.
    let count = |exercise: &Exercise| submissions.iter().filter(|it| it.exercise == Some(*exercise)).count();
    let commonest = Exercise::ALL.into_iter().rev().max_by_key(count).filter(|exercise| count(exercise) > 0);
    submissions.iter_mut().for_each(|submission| submission.exercise = submission.exercise.or(commonest));
    Ok((submissions, finder.warnings))
}

/// Those that share a name take their paths. Names that still differ only in ways that cannot be shown get a number.
fn name_apart(submissions: &mut [Submission]) {
    let names: Vec<String> = submissions.iter().map(|submission| submission.name.clone()).collect();
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for submission in submissions {
        if names.iter().filter(|name| **name == submission.name).count() > 1 {
            submission.name = submission.path.to_string_lossy().into();
        }
        let count = seen.entry(submission.name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            submission.name += &format!(" ({count})");
        }
    }
}

impl Finder<'_> {
    fn at(&mut self, path: &Path) -> Result<Vec<Submission>, Problem> {
        let in_path = |error: std::io::Error| Error::from(error).in_file(path);
        if !path.metadata().map_err(in_path)?.is_dir() {
            if !Source::is_python(path) || !path.is_file() {
                let path = printable(&path.to_string_lossy());
                return Err(text!(
                    "{path} is not a Python file (.py) or a folder; unpack an archive, or export a notebook, first",
                    "{path} n'est ni un fichier Python (.py) ni un dossier ; décompressez d'abord une archive, ou exportez un notebook"
                )
                .into());
            }
            let folder = path.parent().filter(|folder| *folder != Path::new(""));
            let folder = folder.unwrap_or(Path::new("."));
            let main = Source::read(&folder.join(path.file_name().unwrap_or_default()))?;
            let siblings = self.sources(&self.entries(folder).unwrap_or_default());
            return Ok(vec![self.of_file(main, &siblings)]);
        }

        let (folders, files): (Vec<PathBuf>, Vec<PathBuf>) =
            self.entries(path).map_err(in_path)?.into_iter().partition(|entry| entry.is_dir());
        let sources = self.sources(&files);
        let pupils: Vec<Submission> = folders.iter().map(|folder| self.of_folder(folder)).collect();
        let has_pupils = pupils
            .iter()
            .any(|pupil| pupil.exercise.is_some() || (sources.is_empty() && pupil.main.is_some()));
        if !has_pupils && are_one_work(&sources, self.syllabus) {
            return Ok(vec![self.of_folder(path)]);
        }
        for file in files.iter().filter(|file| !Source::is_python(file)) {
            let file = printable(&file.to_string_lossy());
            self.warnings.push(text!(
                "{file} is not marked: it is not a .py file or a folder",
                "{file} n'est pas corrigé : ce n'est ni un fichier .py ni un dossier"
            ));
        }
        let is_helper = |source: &&Source| {
            source.exercise(self.syllabus).is_none() && sources.iter().any(|other| other.imports(source))
        };
        let loose = sources.iter().filter(|source| !is_helper(source));
        let mut class: Vec<Submission> =
            loose.map(|source| self.of_file(source.clone(), &sources)).chain(pupils).collect();
        class.sort_by_cached_key(|submission| submission.name.to_lowercase());
        Ok(class)
    }

    fn entries(&self, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
        let mut entries =
            folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        let is_output = |path: &Path| path.canonicalize().is_ok_and(|path| self.outputs.contains(&path));
        entries.retain(|path| !is_litter(path) && !is_output(path));
        entries.sort();
        Ok(entries)
    }

    fn sources(&mut self, files: &[PathBuf]) -> Vec<Source> {
        let mut sources = Vec::new();
        for file in files.iter().filter(|file| Source::is_python(file) && (file.is_file() || !file.exists()))
        {
            match Source::read(file) {
                Ok(source) => sources.push(source),
                Err(error) => self.warnings.push(error.message()),
            }
        }
        sources
    }

    /// Of the files beside it, which may be other pupils', it gets only those that it imports.
    fn of_file(&self, main: Source, siblings: &[Source]) -> Submission {
        let beside = imported_by(&main, siblings).iter().map(|source| source.path.clone()).collect();
        let exercise = imported_by(&main, siblings).iter().find_map(|source| source.exercise(self.syllabus));
        Submission {
            name: main.module(),
            path: main.path.clone(),
            exercise,
            beside,
            main: Some(main),
            passed_over: Vec::new(),
        }
    }

    fn of_folder(&mut self, folder: &Path) -> Submission {
        let beside = files_in(folder);
        let sources = self.sources(&beside);
        let names = |source: &Source| {
            Exercise::ALL.map(|exercise| source.names_of(exercise, self.syllabus)).into_iter().max()
        };
        let merit = |source: &&Source| {
            let is_answer = source.exercise(self.syllabus).is_some();
            let with_imports: usize = imported_by(source, &sources).into_iter().filter_map(names).sum();
            (is_answer, has_usual_name(source), with_imports, Reverse(source.path.components().count()))
        };
        let main = sources.iter().rev().max_by_key(merit).cloned();
        let passed_over: Vec<&PathBuf> = match &main {
            Some(main) => other_answers(main, &sources, self.syllabus).map(|source| &source.path).collect(),
            None => beside.iter().collect(),
        };
        let within = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into();
        let passed_over = passed_over.into_iter().map(within).collect();
        let named = folder
            .file_name()
            .map(PathBuf::from)
            .or_else(|| Some(folder.canonicalize().ok()?.file_name()?.into()));
        Submission {
            name: named.unwrap_or_else(|| folder.into()).to_string_lossy().into(),
            path: folder.into(),
            exercise: main.as_ref().and_then(|main| main.exercise(self.syllabus)),
            main,
            beside,
            passed_over,
        }
    }
}

fn other_answers<'s>(
    main: &'s Source,
    sources: &'s [Source],
    syllabus: &Syllabus,
) -> impl Iterator<Item = &'s Source> {
    let used = imported_by(main, sources);
    sources.iter().filter(move |source| {
        source.exercise(syllabus).is_some() && used.iter().all(|it| it.path != source.path)
    })
}

fn has_usual_name(source: &Source) -> bool {
    USUAL_MODULES.contains(&source.module().to_lowercase().as_str())
}

/// A file, and those of `others` that it imports, directly or not.
fn imported_by<'s>(main: &'s Source, others: &'s [Source]) -> Vec<&'s Source> {
    let mut found = vec![main];
    let mut next = 0;
    while let Some(&importer) = found.get(next) {
        for other in others.iter().filter(|other| importer.imports(other)) {
            if found.iter().all(|source| source.path != other.path) {
                found.push(other);
            }
        }
        next += 1;
    }
    found
}

/// One pupil's files import each other, or are the exercise's own file with a few more. A class's are many and apart.
fn are_one_work(sources: &[Source], syllabus: &Syllabus) -> bool {
    let answers: Vec<&Source> = sources.iter().filter(|source| source.exercise(syllabus).is_some()).collect();
    let reaches_all_answers = |source: &Source| {
        let reached = imported_by(source, sources);
        answers.iter().all(|answer| reached.iter().any(|it| it.path == answer.path))
    };
    let is_linked =
        |source: &Source| sources.iter().any(|other| other.imports(source) || source.imports(other));
    let is_own_file = |source: &&Source| has_usual_name(source) && answers.len() <= 2;
    sources.len() == 1
        || answers.iter().any(is_own_file)
        || (sources.iter().any(reaches_all_answers) && sources.iter().all(is_linked))
}
