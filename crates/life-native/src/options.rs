//! The options that choose a world.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ValueHint};
use life_core::analysis::Symmetry;
use life_core::{BigUint, Engine, Lang, Rule, Settings, Text, Topology, printable, text};
use life_formats::{Format, ReadOptions};
use life_workbench::{Edges, Problem, values};

use crate::arguments::{Choice, Given, Valued, Verbatim};
pub use crate::insert::Insert;
use crate::insert::known_steps;
use crate::memory;
use crate::rules::{self, RuleChoice};

/// The file or name of the pattern.
pub const PATTERN: Verbatim<PathBuf> = Verbatim::new("pattern");
/// `--random`
pub const RANDOM: Valued<f64> = Valued { name: "random", parse: values::density };
/// `--seed`
pub const SEED: Valued<u64> = Valued { name: "seed", parse: values::count };
/// `--soup`
pub const SOUP: Valued<String> = Valued { name: "soup", parse: soup_id };
/// `--symmetry`
pub const SYMMETRY: Choice<Symmetry> =
    Choice { name: "symmetry", choices: || Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry)).into() };
/// `--cells`
pub const CELLS: Valued<Vec<(i64, i64)>> = Valued { name: "cells", parse: values::cells };
/// `--insert`
pub const INSERT: Valued<Insert> = Valued { name: "insert", parse: Insert::parse };
/// `--size`
pub const SIZE: Valued<(u32, u32)> = Valued { name: "size", parse: values::size };
/// `--topology`
pub const TOPOLOGY: Choice<Edges> = Choice {
    name: "topology",
    choices: || vec![("torus", Edges::Torus), ("bounded", Edges::Bounded), ("plane", Edges::Plane)],
};
/// `--rule`, with the grid of its suffix.
pub const RULE: Valued<RuleChoice> = Valued { name: "rule", parse: RuleChoice::parse };
/// `--rules`
pub const RULES: Verbatim<PathBuf> = Verbatim::new("rules");
/// `--generations`
pub const GENERATIONS: Valued<BigUint> = Valued { name: "generations", parse: values::generations };
/// `--from`
pub const FROM: Choice<Format> = Choice { name: "from", choices: formats };
/// `--live`
pub const LIVE: Valued<String> = Valued { name: "live", parse: mark };
const ENGINE: Choice<Engine> = Choice { name: "engine", choices: engines };
const THREADS: Valued<usize> = Valued { name: "threads", parse: values::positive };
const MEMORY: Valued<usize> = Valued { name: "memory", parse: values::bytes };

/// Every format, by its name.
pub fn formats() -> Vec<(&'static str, Format)> {
    Format::ALL.iter().map(|&format| (format.name(), format)).collect()
}

fn mark(value: &str) -> Result<String, Problem> {
    if value.is_empty() {
        return Err(values::invalid(value, text!("a mark such as # or V", "un signe comme # ou V")));
    }
    Ok(value.into())
}

/// An id that was pasted may come with spaces, which would give another soup.
fn soup_id(value: &str) -> Result<String, Problem> {
    match value.trim() {
        "" => Err(values::invalid(value, text!("an id such as k_abc12", "un identifiant comme k_abc12"))),
        id => Ok(id.into()),
    }
}

fn engines() -> Vec<(&'static str, Engine)> {
    [Engine::Auto, Engine::Dense, Engine::Tiles, Engine::HashLife]
        .map(|engine| (engine.name(), engine))
        .into()
}

/// The heading under which the help lists the world options.
pub fn world_heading(lang: Lang) -> &'static str {
    lang.pick("World", "Monde")
}

/// The world options, checked. Each field is the option of its name.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct WorldOptions {
    pub pattern: Option<PathBuf>,
    pub random: Option<f64>,
    pub seed: Option<u64>,
    pub soup: Option<String>,
    pub symmetry: Option<Symmetry>,
    pub cells: Option<Vec<(i64, i64)>>,
    pub inserts: Vec<Insert>,
    pub size: Option<(u32, u32)>,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    /// About the file that `--rule` was found in.
    pub rule_warning: Option<Text>,
    /// The suffix of `--rule`.
    pub grid: Option<Topology>,
    pub rules: Vec<PathBuf>,
    pub generations: Option<BigUint>,
    pub from: Option<Format>,
    pub live: Option<String>,
    pub settings: Settings,
}

impl WorldOptions {
    /// `PATTERN` and the options.
    pub fn arguments(lang: Lang) -> Vec<Arg> {
        let t = |english, french| lang.pick(english, french);
        let pattern = PATTERN.define_file(
            t("PATTERN", "MOTIF"),
            t(
                "A file, - for standard input, a library name (gun, glider) or an apgcode",
                "Un fichier, - pour l'entrée standard, un nom de la bibliothèque (canon, planeur) ou un apgcode",
            ),
        );
        let options = cell_options(lang).into_iter().chain(grid_options(lang)).chain(computing_options(lang));
        [pattern].into_iter().chain(options.map(|option| option.help_heading(world_heading(lang)))).collect()
    }

    /// Reads whichever of [`WorldOptions::arguments`] the command has.
    pub fn read(given: &Given) -> Result<WorldOptions, Problem> {
        let settings = settings(given)?;
        let choice = RULE.read(given)?;
        let mut options = WorldOptions {
            pattern: PATTERN.read(given),
            random: RANDOM.read(given)?,
            seed: SEED.read(given)?,
            soup: SOUP.read(given)?,
            symmetry: SYMMETRY.read(given)?,
            cells: CELLS.read(given)?,
            inserts: INSERT.read_all(given)?,
            size: SIZE.read(given)?,
            edges: TOPOLOGY.read(given)?,
            rule: None,
            rule_warning: None,
            grid: choice.as_ref().and_then(|choice| choice.grid),
            rules: rule_folders(given)?,
            generations: GENERATIONS.read(given)?,
            from: FROM.read(given)?,
            live: LIVE.read(given)?,
            settings,
        };
        if let Some(choice) = choice {
            let (rule, warning) =
                choice.find(options.pattern.as_deref(), &options.read_options(), &options.rules)?;
            options.rule = Some(rule);
            options.rule_warning = warning;
        }
        Ok(options)
    }

    /// Where `.rule` files are looked for, besides a pattern's own file and folder.
    pub fn rule_folders(&self) -> Vec<PathBuf> {
        [self.rules.clone(), rules::usual_folders()].concat()
    }

    /// `PATTERN`, if it can be typed again.
    pub fn pattern_name(&self) -> Option<String> {
        self.pattern.as_ref()?.to_str().map(String::from)
    }

    /// How these options read a file.
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.from;
        options.rule = self.rule.clone();
        options.live = self.live.clone();
        options.rule_folders = self.rule_folders();
        options
    }
}

/// A slip in a folder's name could otherwise bring in another rule of the same name.
fn rule_folders(given: &Given) -> Result<Vec<PathBuf>, Problem> {
    let folders = RULES.read_all(given);
    let Some(wrong) = folders.iter().find(|folder| !folder.is_dir()) else { return Ok(folders) };
    let name = printable(&wrong.to_string_lossy());
    Err(text!("--rules: \"{name}\" is not a folder", "--rules : « {name} » n'est pas un dossier").into())
}

fn cell_options(lang: Lang) -> [Arg; 6] {
    let t = |english, french| lang.pick(english, french);
    let random = t(
        "A soup: each cell lives with probability P (0.5)",
        "Une soupe : chaque cellule vit avec la probabilité P (0.5)",
    );
    let soup =
        t("The soup that has this id on Catagolue", "La soupe qui porte cet identifiant sur Catagolue");
    let insert = t(
        "Adds a pattern with its top-left corner there; repeatable. Steps apply first, in order, as in glider@10,5:cw:+2",
        "Ajoute un motif, coin haut gauche à cet endroit ; répétable. Les étapes s'appliquent d'abord, dans l'ordre, comme dans planeur@10,5:horaire:+2",
    );
    [
        RANDOM.define("P", random).num_args(0..=1).default_missing_value("0.5"),
        SEED.define("N", t("Repeats a soup", "Reproduit une soupe")),
        SOUP.define("ID", soup).allow_hyphen_values(true).conflicts_with_all([
            PATTERN.name,
            RANDOM.name,
            SEED.name,
        ]),
        SYMMETRY.define(
            lang,
            t("NAME", "NOM"),
            t("The symmetry of Catagolue's soups (C1)", "La symétrie des soupes de Catagolue (C1)"),
        ),
        CELLS.define("\"X,Y ...\"", t("Live cells", "Cellules vivantes")).allow_hyphen_values(true),
        INSERT
            .define(t("PATTERN@X,Y", "MOTIF@X,Y"), insert)
            .help(format!("{insert} [{}]", known_steps().get(lang)))
            .action(ArgAction::Append)
            .allow_hyphen_values(true),
    ]
}

fn grid_options(lang: Lang) -> [Arg; 7] {
    let t = |english, french| lang.pick(english, french);
    let size = t("A finite grid, a torus by default", "Une grille finie, un tore par défaut");
    let topology = t("Wrapped edges, dead edges or none", "Bords reliés, bords morts ou aucun bord");
    let rule = t(
        "Such as B36/S23, HighLife, LifeHistory, 345/2/4, WireWorld, a .rule file's name, or B3/S23:K40*,20",
        "Comme B36/S23, HighLife, LifeHistory, 345/2/4, WireWorld, le nom d'un fichier .rule, ou B3/S23:K40*,20",
    );
    let rules = t(
        "A folder of .rule files; repeatable. Also searched: the pattern's file and folder, LIFE_RULES, and Golly's",
        "Un dossier de fichiers .rule ; répétable. La recherche couvre aussi le fichier et le dossier du motif, LIFE_RULES et ceux de Golly",
    );
    let generations = t("Advances by N first: 1000, 1e12, 2^40", "Avance d'abord de N : 1000, 1e12, 2^40");
    let live = t(
        "How a printed grid writes a live cell, such as V or ##",
        "Le signe d'une cellule vivante dans une grille affichée, comme V ou ##",
    );
    [
        SIZE.define(t("WxH", "LxH"), size),
        TOPOLOGY.define(lang, t("EDGES", "BORDS"), topology),
        RULE.define(t("RULE", "RÈGLE"), rule),
        RULES
            .define_file(t("DIR", "DOSSIER"), rules)
            .long(RULES.name)
            .value_hint(ValueHint::DirPath)
            .action(ArgAction::Append),
        GENERATIONS.define("N", generations).short('g'),
        FROM.define(lang, "FORMAT", t("The format of an ambiguous file", "Le format d'un fichier ambigu")),
        LIVE.define(t("MARK", "SIGNE"), live).allow_hyphen_values(true),
    ]
}

fn computing_options(lang: Lang) -> [Arg; 3] {
    let t = |english, french| lang.pick(english, french);
    let memory = t(
        "The limit for the world and its copies, such as 512M; by default, half of what there is",
        "La limite pour le monde et ses copies, comme 512M ; par défaut la moitié de la mémoire",
    );
    [
        ENGINE.define(
            lang,
            t("ENGINE", "MOTEUR"),
            t("Never changes a result", "Ne change jamais le résultat"),
        ),
        THREADS.define("N", t("By default, one for each core", "Fils d'exécution ; par défaut un par cœur")),
        MEMORY.define(t("SIZE", "TAILLE"), memory),
    ]
}

fn settings(given: &Given) -> Result<Settings, Problem> {
    let mut settings = Settings::default();
    if let Some(engine) = ENGINE.read(given)? {
        settings = settings.engine(engine);
    }
    if let Some(bytes) = MEMORY.read(given)?.or_else(memory::default_limit) {
        settings = settings.memory(bytes);
    }
    if let Some(threads) = THREADS.read(given)? {
        settings = settings.threads(threads)?;
    }
    Ok(settings)
}
