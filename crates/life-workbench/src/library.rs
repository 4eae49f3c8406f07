//! The built-in patterns, as documents and as names for what an analysis finds.

use life_core::{BigUint, Lang, Life, Rule, excerpt, tr};
use life_formats::{Document, ReadOptions};
use life_patterns::Entry;

use crate::host::Files;
use crate::problem::Problem;

/// No built-in pattern has more cells.
const LARGEST_BUILTIN: u32 = 1000;

/// In characters. Nobody knows a longer one by sight.
const LONGEST_CODE_SHOWN: usize = 16;

/// What a beginner looks for first.
const FIRST_PATTERNS: [&str; 4] = ["glider", "gun", "pulsar", "r-pentomino"];

/// Each kind as the library names it, then its heading in English and in French.
const KINDS: [(&str, &str, &str); 6] = [
    ("spaceship", "Spaceships", "Vaisseaux"),
    ("oscillator", "Oscillators", "Oscillateurs"),
    ("still life", "Still lifes", "Structures stables"),
    ("gun", "Guns", "Canons"),
    ("methuselah", "Methuselahs", "Mathusalems"),
    ("puffer", "Puffers and rakes", "Locomotives et râteaux"),
];

/// Some patterns under a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    /// The heading.
    pub title: &'static str,
    /// The ids of built-in patterns, or the names of downloads.
    pub names: Vec<String>,
}

/// The patterns that match `query`, in the order in which both viewers offer them.
pub(crate) fn shelves(query: &str, lang: Lang, files: &dyn Files) -> Vec<Shelf> {
    let id = |entry: &Entry| entry.id().to_owned();
    let mut shelves = Vec::new();
    if query.trim().is_empty() {
        let title = lang.pick("To begin with", "Pour commencer");
        shelves.push(Shelf { title, names: FIRST_PATTERNS.map(String::from).into() });
        shelves.extend(KINDS.map(|(kind, english, french)| {
            let entries = life_patterns::all().iter().filter(|entry| entry.kind(Lang::En) == kind);
            Shelf { title: lang.pick(english, french), names: entries.map(id).collect() }
        }));
        let is_of_a_kind = |entry: &&Entry| KINDS.iter().any(|&(kind, ..)| entry.kind(Lang::En) == kind);
        let names = life_patterns::all().iter().filter(|entry| !is_of_a_kind(entry)).map(id).collect();
        shelves.push(Shelf { title: lang.pick("Other rules", "Autres règles"), names });
    } else {
        let names = life_patterns::search(query, lang).into_iter().map(id).collect();
        shelves.push(Shelf { title: lang.pick("Results", "Résultats"), names });
    }
    let downloads = files.downloads(query).into_iter().filter(|name| life_patterns::find(name).is_none());
    shelves.push(Shelf { title: lang.pick("Downloads", "Téléchargements"), names: downloads.collect() });
    shelves.retain(|shelf| !shelf.names.is_empty());
    shelves
}

/// Where a pattern is read from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// What was typed: a file if there is one, or else a name.
    Path(String),
    /// A line of the library. A file of the same name does not hide a built-in pattern here.
    Library(String),
}

impl Source {
    pub(crate) fn name(&self) -> &str {
        let (Source::Path(name) | Source::Library(name)) = self;
        name
    }

    pub(crate) fn read(&self, files: &dyn Files) -> Result<Document, Problem> {
        self.read_knowing(&[], files)
    }

    pub(crate) fn read_knowing(&self, rules: &[Rule], files: &dyn Files) -> Result<Document, Problem> {
        match self {
            Source::Path(path) => files.open(path, rules),
            Source::Library(name) => match life_patterns::find(name) {
                Some(entry) => builtin(entry, &ReadOptions::default()),
                None => files.open(name, rules),
            },
        }
    }
}

/// A built-in pattern, with only the notes that are worth saving with a copy of it.
pub fn builtin(entry: &Entry, options: &ReadOptions) -> Result<Document, Problem> {
    let mut options = options.clone();
    options.format = None;
    let mut document = Document::parse_with(entry.rle().as_bytes(), &options)?;
    document.comments.truncate(1);
    Ok(document)
}

/// The library's entry for an apgcode. Names belong to Conway's rule.
pub fn by_apgcode(code: &str, rule: &Rule) -> Option<&'static Entry> {
    if *rule != Rule::LIFE {
        return None;
    }
    life_patterns::all().iter().find(|entry| entry.fact("apgcode") == Some(code))
}

/// The library's entry with exactly the cells of this world, in any orientation.
pub(crate) fn by_cells(life: &Life) -> Option<&'static Entry> {
    if *life.rule() != Rule::LIFE || life.population() > BigUint::from(LARGEST_BUILTIN) {
        return None;
    }
    let images = life.pattern().orientations();
    life_patterns::all().iter().find(|entry| {
        builtin(entry, &ReadOptions::default()).is_ok_and(|known| images.contains(&known.pattern.at_origin()))
    })
}

/// The usual name of the object that has this code.
pub fn name(code: &str, rule: &Rule, lang: Lang) -> Option<&'static str> {
    let other_name = || life_patterns::name_of_object(code, lang).filter(|_| *rule == Rule::LIFE);
    by_apgcode(code, rule).map(|entry| entry.name(lang)).or_else(other_name)
}

/// The name of an object, or else its apgcode.
pub(crate) fn label(code: &str, rule: &Rule, lang: Lang) -> String {
    name(code, rule, lang).map_or_else(|| excerpt(code), String::from)
}

/// Like [`label`], but a long apgcode gives way to what its prefix says.
pub(crate) fn short_label(code: &str, rule: &Rule, lang: Lang) -> String {
    let is_obscure = code.len() > LONGEST_CODE_SHOWN || !code.starts_with('x');
    let kind = kind_of(code, lang).filter(|_| is_obscure && name(code, rule, lang).is_none());
    kind.unwrap_or_else(|| label(code, rule, lang))
}

/// What the prefix of one of Catagolue's codes says.
pub fn kind_of(code: &str, lang: Lang) -> Option<String> {
    let periodic = code.strip_prefix("ov_").or(code.strip_prefix('x')).unwrap_or("");
    let number = periodic.get(1..).and_then(|rest| rest.split('_').next()).unwrap_or("");
    Some(match periodic.chars().next() {
        Some('s') => tr!(lang, "Still life, {} cells", "Structure stable, {} cellules", number),
        Some('p') => tr!(lang, "Oscillator, period {}", "Oscillateur de période {}", number),
        Some('q') => tr!(lang, "Spaceship, period {}", "Vaisseau de période {}", number),
        _ if code.starts_with("yl") => tr!(lang, "Linear growth", "Croissance linéaire"),
        _ if code == "zz_QUADRATIC" => tr!(lang, "Quadratic growth", "Croissance quadratique"),
        _ if code.starts_with("zz_") => tr!(lang, "Irregular growth", "Croissance irrégulière"),
        _ => return None,
    })
}

/// Whether this is the code of something that grows for ever.
pub fn grows(code: &str) -> bool {
    code.starts_with("yl") || code.starts_with("zz_")
}

/// The entry whose notes these are: the file is that entry, or a saved copy of it.
pub fn by_notes(file: &Document) -> Option<&'static Entry> {
    let is_in = |entry: &Entry, lang: Lang| {
        file.name.as_deref() == Some(entry.name(lang)) && file.comments == [entry.description(lang)]
    };
    life_patterns::all().iter().find(|entry| is_in(entry, Lang::En) || is_in(entry, Lang::Fr))
}
