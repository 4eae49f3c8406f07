//! Where `.rule` files are on this machine, and the rule that `--rule` names.

use std::env;
use std::path::{Path, PathBuf};

use life_core::{Rule, Text, Topology};
use life_formats::{Document, ReadOptions, find_rule, find_rule_and_warning};
use life_workbench::Problem;

/// The folders of `LIFE_RULES`, then those of an installed Golly: the user's, and the system's.
pub(crate) fn usual_folders() -> Vec<PathBuf> {
    [listed_folders(), golly_folders()].concat()
}

fn listed_folders() -> Vec<PathBuf> {
    let list = env::var_os("LIFE_RULES").unwrap_or_default();
    env::split_paths(&list).filter(|folder| !folder.as_os_str().is_empty()).collect()
}

fn golly_folders() -> Vec<PathBuf> {
    let under =
        |variable: &str, folder: &str| env::var_os(variable).map(|base| Path::new(&base).join(folder));
    let (user, system): (_, Vec<PathBuf>) = if cfg!(windows) {
        let programs = ["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(env::var_os);
        (under("APPDATA", "Golly"), programs.flat_map(|folder| gollies_in(Path::new(&folder))).collect())
    } else if cfg!(target_os = "macos") {
        (under("HOME", "Library/Application Support/Golly"), gollies_in(Path::new("/Applications")))
    } else {
        (under("HOME", ".golly"), vec!["/usr/local/share/golly".into(), "/usr/share/golly".into()])
    };
    user.into_iter().chain(system).map(|golly| golly.join("Rules")).collect()
}

/// Golly is unpacked as a folder such as `golly-5.0-mac`. The newest comes first.
fn gollies_in(programs: &Path) -> Vec<PathBuf> {
    let entries = programs.read_dir().into_iter().flatten().flatten();
    let gollies =
        entries.filter(|entry| entry.file_name().to_string_lossy().to_lowercase().starts_with("golly"));
    let mut folders = Vec::from_iter(gollies.map(|entry| entry.path()));
    folders.sort_by(|a, b| b.cmp(a));
    folders
}

/// The value of `--rule`, before its file is looked for.
#[derive(Clone, Debug)]
pub struct RuleChoice {
    spelling: String,
    pub(crate) grid: Option<Topology>,
}

impl RuleChoice {
    /// `RULE` or `RULE:GRID`, where `Spark.rule` stands for `Spark`.
    pub(crate) fn parse(value: &str) -> Result<RuleChoice, Problem> {
        let (spelling, suffix) =
            value.split_once(':').map_or((value, None), |(rule, grid)| (rule, Some(grid)));
        let spelling = spelling.trim();
        let spelling =
            spelling.strip_suffix(".rule").filter(|name| Rule::file_name(name).is_some()).unwrap_or(spelling);
        // What no file can stand for is checked now, so that its error names the option.
        if Rule::file_name(spelling).is_none() {
            find_rule(spelling, &[])?;
        }
        Ok(RuleChoice { spelling: spelling.into(), grid: suffix.map(str::parse).transpose()? })
    }

    /// Looks where it would for a rule that the pattern named, and in the current folder before Golly's.
    /// `given` are the folders of `--rules`.
    pub(crate) fn find(
        &self,
        pattern: Option<&Path>,
        options: &ReadOptions,
        given: &[PathBuf],
    ) -> Result<(Rule, Option<Text>), Problem> {
        let file = pattern.and_then(|path| path.ancestors().find(|file| file.is_file()));
        if let Some(path) = pattern.filter(|_| file.is_some() && Rule::file_name(&self.spelling).is_some())
            && let Ok(own) = Document::open(path, options).map(|document| document.full_rule())
            && own.to_string() == self.spelling
        {
            return Ok((own, None));
        }
        let beside = file.and_then(Path::parent).map(PathBuf::from);
        let current = PathBuf::new();
        let folders =
            [Vec::from_iter(beside), given.to_vec(), listed_folders(), vec![current], golly_folders()]
                .concat();
        Ok(find_rule_and_warning(&self.spelling, &folders)?)
    }
}
