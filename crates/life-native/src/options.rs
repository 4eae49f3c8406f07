//! The options that choose a world, and those that set how it plays.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use life_core::{BigInt, BigUint, Engine, Lang, Rule, Settings, Topology, text};
use life_formats::{Format, ReadOptions};

use crate::arguments::{about, choice_option, option, value};
use crate::memory;
use life_workbench::{Edges, Problem, Setup, Speed, values};

const EDGES: [(&str, Edges); 3] =
    [("torus", Edges::Torus), ("bounded", Edges::Bounded), ("plane", Edges::Plane)];
const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Dense, Engine::Tiles, Engine::HashLife];

/// The world options, checked. Each field is the option of its name.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct WorldOptions {
    pub pattern: Option<PathBuf>,
    pub random: Option<f64>,
    pub seed: Option<u64>,
    pub cells: Option<Vec<(i64, i64)>>,
    pub inserts: Vec<(PathBuf, (BigInt, BigInt))>,
    pub size: Option<(u32, u32)>,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    /// The suffix of `--rule`.
    pub grid: Option<Topology>,
    pub generations: Option<BigUint>,
    pub from: Option<Format>,
    pub settings: Settings,
}

/// A positional argument that names a file.
pub fn path_argument(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .value_name(value)
        .help(help)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

/// An option whose value is a format's name.
pub fn format_option(name: &'static str, help: &'static str) -> Arg {
    choice_option(name, "FORMAT", help, Format::ALL.iter().map(|format| format.name()).collect())
}

/// Reads a [`format_option`].
pub fn format(matches: &ArgMatches, name: &str) -> Result<Option<Format>, Problem> {
    let formats: Vec<(&str, Format)> = Format::ALL.iter().map(|&format| (format.name(), format)).collect();
    value(matches, name, |value| values::choice(value, &formats))
}

impl WorldOptions {
    /// `PATTERN` and the options.
    pub fn arguments(lang: Lang) -> Vec<Arg> {
        let t = |english, french| lang.pick(english, french);
        let pattern = path_argument(
            "pattern",
            t("PATTERN", "MOTIF"),
            t(
                "A file, - for standard input, a library name (gun, glider) or an apgcode",
                "Un fichier, - pour l'entrée standard, un nom de la bibliothèque (canon, planeur) ou un apgcode",
            ),
        );
        let options = [
            option(
                "random",
                "P",
                t(
                    "A soup: each cell lives with probability P (0.5)",
                    "Une soupe : chaque cellule vit avec la probabilité P (0.5)",
                ),
            )
            .num_args(0..=1)
            .default_missing_value("0.5"),
            option("seed", "N", t("Repeats a soup", "Reproduit une soupe")),
            option("cells", "\"X,Y ...\"", t("Live cells", "Cellules vivantes")).allow_hyphen_values(true),
            option(
                "insert",
                t("PATTERN@X,Y", "MOTIF@X,Y"),
                t(
                    "Adds a pattern with its top-left corner there; repeatable",
                    "Ajoute un motif, coin haut gauche à cet endroit ; répétable",
                ),
            )
            .action(ArgAction::Append)
            .allow_hyphen_values(true),
            option(
                "size",
                t("WxH", "LxH"),
                t("A finite grid, a torus by default", "Une grille finie, un tore par défaut"),
            ),
            choice_option(
                "topology",
                t("EDGES", "BORDS"),
                t("Wrapped edges, dead edges or none", "Bords reliés, bords morts ou aucun bord"),
                EDGES.map(|pair| pair.0).into(),
            ),
            option(
                "rule",
                t("RULE", "RÈGLE"),
                t("Such as B36/S23, HighLife or B3/S23:K40*,20", "Comme B36/S23, HighLife ou B3/S23:K40*,20"),
            ),
            option(
                "generations",
                "N",
                t("Advances by N first: 1000, 1e12, 2^40", "Avance d'abord de N : 1000, 1e12, 2^40"),
            )
            .short('g'),
            format_option("from", t("The format of an ambiguous file", "Le format d'un fichier ambigu")),
            choice_option(
                "engine",
                t("ENGINE", "MOTEUR"),
                t("Never changes a result", "Ne change jamais le résultat"),
                ENGINES.map(Engine::name).into(),
            ),
            option(
                "threads",
                "N",
                t("By default, one for each core", "Fils d'exécution ; par défaut un par cœur"),
            ),
            option(
                "memory",
                t("SIZE", "TAILLE"),
                t(
                    "Such as 512M; by default, half of what there is",
                    "Comme 512M ; par défaut la moitié de la mémoire",
                ),
            ),
        ];
        [pattern].into_iter().chain(options.map(|option| option.help_heading(t("World", "Monde")))).collect()
    }

    /// Reads whichever of [`WorldOptions::arguments`] the command has.
    pub fn read(matches: &ArgMatches) -> Result<WorldOptions, Problem> {
        let mut settings = Settings::default();
        if let Some(engine) =
            value(matches, "engine", |name| values::choice(name, &ENGINES.map(|it| (it.name(), it))))?
        {
            settings = settings.engine(engine);
        }
        if let Some(bytes) = value(matches, "memory", values::bytes)?.or_else(memory::default_limit) {
            settings = settings.memory(bytes);
        }
        if let Some(threads) = value(matches, "threads", values::positive)? {
            settings = settings.threads(threads)?;
        }
        let inserts = matches.try_get_many::<String>("insert").ok().flatten().into_iter().flatten();
        let (rule, grid) = value(matches, "rule", values::rule)?.unzip();
        Ok(WorldOptions {
            pattern: matches.try_get_one::<PathBuf>("pattern").ok().flatten().cloned(),
            random: value(matches, "random", values::density)?,
            seed: value(matches, "seed", values::count)?,
            cells: value(matches, "cells", values::cells)?,
            inserts: inserts
                .map(|value| insertion(value).map_err(|problem| about("insert", problem)))
                .collect::<Result<_, _>>()?,
            size: value(matches, "size", values::size)?,
            edges: value(matches, "topology", |name| values::choice(name, &EDGES))?,
            rule,
            grid: grid.flatten(),
            generations: value(matches, "generations", values::generations)?,
            from: format(matches, "from")?,
            settings,
        })
    }

    /// How these options read a file.
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.format, options.rule) = (self.from, self.rule.clone());
        options
    }
}

fn insertion(value: &str) -> Result<(PathBuf, (BigInt, BigInt)), Problem> {
    let expected = || {
        values::invalid(
            value,
            text!("a pattern and a place, such as glider@10,5", "un motif et un endroit, comme planeur@10,5"),
        )
    };
    let (pattern, place) = value.rsplit_once('@').ok_or_else(expected)?;
    Ok((pattern.into(), values::cell(place)?))
}

/// `--steps`, `--delay` and `--every`.
pub fn playback_arguments(lang: Lang) -> [Arg; 3] {
    let t = |english, french| lang.pick(english, french);
    [
        option("steps", "N", t("Ends after N steps; 0 is never", "S'arrête après N pas ; 0 pour jamais")),
        option(
            "delay",
            t("TIME", "DURÉE"),
            t("The pause between steps, such as 100ms", "La pause entre deux pas, comme 100ms"),
        ),
        option("every", "K", t("The generations in a step", "Le nombre de générations par pas")),
    ]
}

/// `defaults`, changed by the playback options.
pub fn playback(matches: &ArgMatches, defaults: Setup) -> Result<Setup, Problem> {
    let delay = value(matches, "delay", values::duration)?.unwrap_or(defaults.speed.delay);
    let step = value(matches, "every", values::positive)?.unwrap_or(defaults.speed.step);
    let steps = value(matches, "steps", values::count)?.or(defaults.steps).filter(|&steps| steps > 0);
    Ok(Setup { speed: Speed { delay, step }, steps, ..defaults })
}
