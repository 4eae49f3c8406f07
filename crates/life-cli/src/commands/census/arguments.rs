//! The options of `life census`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command};
use life_core::{Lang, text};
use life_native::arguments::{Valued, Verbatim};
use life_native::options::{
    CELLS, GENERATIONS, INSERT, PATTERN, RANDOM, RULE, SEED, SIZE, SOUP, SYMMETRY, TOPOLOGY, WorldOptions,
};
use life_workbench::{Problem, values};

use crate::commands::arguments::{LIMIT, json_flag, limit_option};

pub(super) const SOUPS: Valued<u64> = Valued { name: "soups", parse: values::positive };
pub(super) const ROOT: Valued<String> = Valued { name: "root", parse: root };
pub(super) const FIRST: Valued<u64> = Valued { name: "first", parse: values::count };
pub(super) const SAVE: Verbatim<PathBuf> = Verbatim::new("save");
pub(super) const HAUL: Verbatim<PathBuf> = Verbatim::new("haul");
pub(super) const MERGE: Verbatim<PathBuf> = Verbatim::new("merge");
/// `--limit` as the number that a report records.
pub(super) const GENERATION_LIMIT: Valued<u64> = Valued { name: LIMIT.name, parse: values::positive };

/// A haul gives its root a line, and Catagolue puts it in addresses.
pub(super) fn root(value: &str) -> Result<String, Problem> {
    if value.is_empty() || value.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
        let expected = text!("a word with no spaces, such as k_abc", "un mot sans espace, comme k_abc");
        return Err(values::invalid(value, expected));
    }
    Ok(value.into())
}

pub(super) fn define(command: Command, lang: Lang) -> Command {
    let heading = lang.pick("Soup search", "Recherche dans des soupes");
    command
        .args([json_flag(lang), limit_option(lang)])
        .args(search_options(lang).map(|option| option.help_heading(heading)))
        .args(WorldOptions::arguments(lang))
}

fn search_options(lang: Lang) -> [Arg; 6] {
    let t = |english, french| lang.pick(english, french);
    let file =
        |option: Verbatim<PathBuf>, help| option.define_file(t("FILE", "FICHIER"), help).long(option.name);
    let soups = t(
        "Counts over N soups: Catagolue's with --root, or else 16x16 from --seed upwards",
        "Compte sur N soupes : celles de Catagolue avec --root, sinon de 16x16 à partir de --seed",
    );
    let root = t(
        "Searches Catagolue's soups TEXT0, TEXT1... in the symmetry of --symmetry. Nothing is uploaded",
        "Explore les soupes TEXTE0, TEXTE1... de Catagolue, dans la symétrie de --symmetry. Rien n'est envoyé",
    );
    let first = t("Starts at soup K of the root (0)", "Commence à la soupe K de la racine (0)");
    let save = t(
        "Keeps the JSON report in this file as the search goes, and goes on from it",
        "Tient le rapport JSON à jour dans ce fichier, et reprend la recherche là où il s'arrête",
    );
    let haul = t(
        "Writes the result in apgsearch's log format",
        "Écrit le résultat au format des journaux d'apgsearch",
    );
    let merge = t(
        "Adds up the JSON reports of searches over different ranges",
        "Additionne les rapports JSON de recherches sur des plages différentes",
    );
    let of_one_world =
        [PATTERN.name, SOUP.name, CELLS.name, INSERT.name, SIZE.name, TOPOLOGY.name, GENERATIONS.name];
    let of_a_search = [SOUPS.name, ROOT.name, FIRST.name, SAVE.name, SEED.name, RANDOM.name];
    let in_the_reports = [RULE.name, SYMMETRY.name, LIMIT.name];
    [
        SOUPS.define("N", soups).conflicts_with_all(of_one_world),
        ROOT.define(t("TEXT", "TEXTE"), root).conflicts_with_all([SEED.name, RANDOM.name]),
        FIRST.define("K", first),
        file(SAVE, save),
        file(HAUL, haul),
        file(MERGE, merge)
            .num_args(1..)
            .action(ArgAction::Append)
            .conflicts_with_all([&of_one_world[..], &of_a_search, &in_the_reports].concat()),
    ]
}
