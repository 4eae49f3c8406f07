//! The arguments that several subcommands have, besides the world options.

use std::path::PathBuf;
use std::time::Duration;

use clap::Arg;
use life_core::Lang;
use life_core::analysis::Limit;
use life_formats::Format;
use life_native::arguments::{Choice, Flag, Valued, Verbatim};
use life_native::options::formats;
use life_workbench::values;

pub(super) const JSON: Flag = Flag { name: "json" };
pub(super) const OUTPUT: Verbatim<PathBuf> = Verbatim::new("output");
pub(super) const TO: Choice<Format> = Choice { name: "to", choices: formats };
pub(super) const LIMIT: Valued<Limit> =
    Valued { name: "limit", parse: |value| values::positive(value).map(Limit::generations) };

pub(super) const TIMEOUT: Valued<Duration> = Valued { name: "timeout", parse: values::duration };
pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn json_flag(lang: Lang) -> Arg {
    JSON.define(lang.pick("Prints one JSON object", "Affiche un objet JSON"))
}

pub(super) fn output_option(lang: Lang, help: &'static str) -> Arg {
    OUTPUT.define_file(lang.pick("FILE", "FICHIER"), help).short('o').long(OUTPUT.name)
}

pub(super) fn limit_option(lang: Lang) -> Arg {
    let help = lang.pick(
        "The generations to search; by default up to 100000",
        "Le nombre de générations à explorer ; par défaut jusqu'à 100000",
    );
    LIMIT.define("N", help)
}
