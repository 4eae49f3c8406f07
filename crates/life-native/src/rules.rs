//! Where `.rule` files are on this machine, and the rule that `--rule` names.

use std::env;
use std::path::{Path, PathBuf};

use life_core::{Rule, Topology};
use life_formats::{Document, ReadOptions, find_rule};
use life_workbench::Problem;

/// The folders of `LIFE_RULES`, then those of an installed Golly: the user's, and the system's.
pub fn usual_folders() -> Vec<PathBuf> {
    let chosen = env::var_os("LIFE_RULES").unwrap_or_default();
    let chosen = env::split_paths(&chosen).filter(|folder| !folder.as_os_str().is_empty());
    chosen.chain(golly_folders().into_iter().map(|golly| golly.join("Rules"))).collect()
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
    user.into_iter().chain(system).collect()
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
    /// `RULE` or `RULE:GRID`
    pub(crate) fn parse(value: &str) -> Result<RuleChoice, Problem> {
        let (spelling, suffix) =
            value.split_once(':').map_or((value, None), |(rule, grid)| (rule, Some(grid)));
        let spelling = spelling.trim();
        // What no file can stand for is checked now, so that its error names the option.
        if Rule::file_name(spelling).is_none() {
            find_rule(spelling, &[])?;
        }
        Ok(RuleChoice { spelling: spelling.into(), grid: suffix.map(str::parse).transpose()? })
    }

    /// Looks where it would for a rule that `pattern` named.
    pub(crate) fn find(&self, pattern: Option<&Path>, options: &ReadOptions) -> Result<Rule, Problem> {
        let file = pattern.and_then(|path| path.ancestors().find(|file| file.is_file()));
        if let Some(path) = pattern.filter(|_| file.is_some() && Rule::file_name(&self.spelling).is_some())
            && let Ok(own) = Document::open(path, options).map(|document| document.full_rule())
            && own.to_string() == self.spelling
        {
            return Ok(own);
        }
        let beside = file.and_then(Path::parent).map(PathBuf::from);
        let folders = Vec::from_iter(beside.into_iter().chain(options.rule_folders.iter().cloned()));
        Ok(find_rule(&self.spelling, &folders)?)
    }
}
