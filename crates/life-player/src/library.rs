//! Finds a pattern by name: a file, the built-in library, downloads, or an apgcode.

use std::path::{Path, PathBuf};

use life_core::{Lang, Pattern, Rule, Text, Transform, excerpt, tr};
use life_formats::{Document, ReadOptions};
use life_patterns::Entry;

use crate::Problem;

/// The folders searched for downloaded patterns: `LIFE_PATTERNS`, then `downloads` here and in
/// the source tree that the program was built in.
fn download_folders() -> Vec<PathBuf> {
    let chosen =
        std::env::var_os("LIFE_PATTERNS").map(|folders| std::env::split_paths(&folders).collect::<Vec<_>>());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(|root| root.join("downloads"));
    chosen.into_iter().flatten().chain([PathBuf::from("downloads")]).chain(source).collect()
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

/// A built-in pattern, with only the notes that are worth saving with a copy of it.
pub fn builtin(entry: &Entry, options: &ReadOptions) -> Result<Document, Problem> {
    let mut options = options.clone();
    options.format = None;
    let mut document = Document::parse_with(entry.rle().as_bytes(), &options)?;
    document.comments.truncate(1);
    Ok(document)
}

/// The pattern that `name` stands for on the command line.
pub fn open(name: &Path, options: &ReadOptions) -> Result<Document, Problem> {
    if name == Path::new("-") {
        return Ok(Document::read(std::io::stdin().lock(), options).map_err(|error| error.in_file("stdin"))?);
    }
    let bare = name.to_str().filter(|name| !name.contains(std::path::is_separator));
    let Some(bare) = bare.filter(|_| !name.exists() || name.is_dir()) else {
        return Ok(Document::open(name, options)?);
    };
    let stem = bare.strip_suffix(".rle").or(bare.strip_suffix(".cells")).unwrap_or(bare);
    if let Some(entry) = life_patterns::find(stem) {
        return builtin(entry, options);
    }
    let files = [
        bare.to_owned(),
        format!("{stem}.rle"),
        format!("{}.rle", stem.to_lowercase().replace([' ', '-'], "")),
    ];
    let mut downloaded =
        download_folders().into_iter().flat_map(|folder| files.clone().map(|file| folder.join(file)));
    if let Some(path) = downloaded.find(|path| path.is_file()).or(name.is_dir().then(|| name.into())) {
        return Ok(Document::open(path, options)?);
    }
    if ["xs", "xp", "xq"].iter().any(|prefix| bare.starts_with(prefix))
        && bare.contains('_')
        && !bare.contains('.')
    {
        let mut document = Document::from(Pattern::from_apgcode(bare)?);
        document.rule = options.rule.clone().unwrap_or_default();
        return Ok(document);
    }
    Err(unknown(bare, stem))
}

fn unknown(name: &str, stem: &str) -> Problem {
    let builtin = life_patterns::all().iter().flat_map(Entry::names).map(str::to_lowercase);
    let likeness = |known: String| (strsim::jaro_winkler(&known, &stem.to_lowercase()), known);
    let mut close: Vec<(f64, String)> =
        builtin.chain(downloads("")).map(likeness).filter(|pair| pair.0 > 0.84).collect();
    close.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    close.dedup();
    let (name, close) =
        (excerpt(name), close.into_iter().take(3).map(|pair| pair.1).collect::<Vec<_>>().join(", "));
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

/// The library's entry for an apgcode. Names belong to Conway's rule.
pub fn by_apgcode(code: &str, rule: &Rule) -> Option<&'static Entry> {
    life_patterns::all().iter().find(|entry| *rule == Rule::LIFE && entry.fact("apgcode") == Some(code))
}

/// The library's entry with exactly these cells, in any orientation.
pub fn by_cells(pattern: &Pattern, rule: &Rule) -> Option<&'static Entry> {
    if *rule != Rule::LIFE || pattern.population() > 1000u32.into() {
        return None;
    }
    let turns = std::iter::successors(Some(pattern.clone()), |pattern| {
        Some(pattern.transformed(Transform::Clockwise))
    });
    let images: Vec<Pattern> = turns
        .take(4)
        .flat_map(|turn| [turn.at_origin(), turn.transformed(Transform::FlipX).at_origin()])
        .collect();
    let is_it = |entry: &&Entry| {
        builtin(entry, &ReadOptions::default()).is_ok_and(|it| images.contains(&it.pattern.at_origin()))
    };
    life_patterns::all().iter().find(is_it)
}

/// The name of an object, or else its apgcode.
pub fn label(code: &str, rule: &Rule, lang: Lang) -> String {
    by_apgcode(code, rule).map_or_else(|| excerpt(code), |entry| entry.name(lang).into())
}
