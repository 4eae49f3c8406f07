//! Finds a pattern by name: a file, the built-in library, downloads, or an apgcode.

use std::path::{Path, PathBuf};

use life_core::{Pattern, Text, excerpt, tr};
use life_formats::{Document, ReadOptions};
use life_patterns::Entry;
use life_workbench::Problem;
use life_workbench::library::builtin;

use crate::rules;

/// How alike two names are, from 0 to 1, before one is offered for the other.
const CLOSE_ENOUGH: f64 = 0.84;
const MAX_SUGGESTIONS: usize = 3;

/// The folders searched for downloaded patterns: `LIFE_PATTERNS`, then `downloads` here and in
/// the source tree that the program was built in.
fn download_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(chosen) = std::env::var_os("LIFE_PATTERNS") {
        folders.extend(std::env::split_paths(&chosen));
    }
    folders.push("downloads".into());
    let source_tree = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    folders.extend(source_tree.map(|root| root.join("downloads")));
    folders
}

/// The names of the downloaded patterns that hold `query`, in order.
pub fn downloads(query: &str) -> Vec<String> {
    let query: String = query.to_lowercase().split_whitespace().collect();
    let files =
        download_folders().into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let names = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rle")?.to_owned()));
    let mut names: Vec<String> = names
        .filter(|name| name.to_lowercase().contains(&query) && !name.contains(char::is_control))
        .collect();
    names.sort();
    names.dedup();
    names
}

/// The pattern that `name` stands for on the command line.
pub fn open(name: &Path, options: &ReadOptions) -> Result<Document, Problem> {
    let mut options = options.clone();
    options.rule_folders.extend(rules::usual_folders());
    open_with(name, options)
}

fn open_with(name: &Path, mut options: ReadOptions) -> Result<Document, Problem> {
    if name == Path::new("-") {
        return Ok(Document::read(std::io::stdin().lock(), &options).map_err(|error| error.in_file("stdin"))?);
    }
    let Some(bare) = library_name(name) else { return Ok(Document::open(name, &options)?) };
    let stem = bare.strip_suffix(".rle").or(bare.strip_suffix(".cells")).unwrap_or(bare);
    if let Some(entry) = life_patterns::find(stem) {
        // It is made for the built-in rule, whatever a file of that name says.
        options.rule_folders.clear();
        return builtin(entry, &options);
    }
    if let Some(path) = downloaded(bare, stem) {
        return Ok(Document::open(path, &options)?);
    }
    if name.is_dir() {
        // This fails, and says why.
        return Ok(Document::open(name, &options)?);
    }
    if looks_like_apgcode(bare) || Pattern::is_code_without_cells(bare) {
        let mut document = Document::from(Pattern::from_apgcode(bare)?);
        document.set_full_rule(options.rule.unwrap_or_default());
        return Ok(document);
    }
    Err(unknown(bare, stem))
}

/// The name, unless it has a folder in it or a file here has it.
fn library_name(name: &Path) -> Option<&str> {
    let is_file_here = name.exists() && !name.is_dir();
    name.to_str().filter(|name| !is_file_here && !name.contains(std::path::is_separator))
}

fn downloaded(name: &str, stem: &str) -> Option<PathBuf> {
    let as_lifewiki_has_it = stem.to_lowercase().replace([' ', '-'], "");
    let files = [name.to_owned(), format!("{stem}.rle"), format!("{as_lifewiki_has_it}.rle")];
    let mut paths =
        download_folders().into_iter().flat_map(|folder| files.clone().map(|file| folder.join(file)));
    paths.find(|path| path.is_file())
}

fn looks_like_apgcode(name: &str) -> bool {
    ["xs", "xp", "xq"].iter().any(|prefix| name.starts_with(prefix))
        && name.contains('_')
        && !name.contains('.')
}

/// The known names that are most like `name`, the closest first.
fn close_names(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    let builtin = life_patterns::all().iter().flat_map(Entry::names).map(str::to_lowercase);
    let scored = builtin.chain(downloads("")).map(|known| (strsim::jaro_winkler(&known, &name), known));
    let mut close: Vec<(f64, String)> = scored.filter(|(likeness, _)| *likeness > CLOSE_ENOUGH).collect();
    close.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    close.dedup();
    close.into_iter().take(MAX_SUGGESTIONS).map(|(_, known)| known).collect()
}

fn unknown(name: &str, stem: &str) -> Problem {
    let name = excerpt(name);
    let close = close_names(stem).join(", ");
    Text::new(|lang| {
        let advice = match close.is_empty() {
            true => tr!(lang, "`life patterns` lists the library", "`life patterns` affiche la bibliothèque"),
            false => tr!(lang, "Did you mean: {close}?", "Vouliez-vous dire : {close} ?"),
        };
        tr!(
            lang,
            "there is no file or library pattern named \"{name}\". {advice}",
            "aucun fichier ni motif de la bibliothèque ne s'appelle « {name} ». {advice}"
        )
    })
    .into()
}
