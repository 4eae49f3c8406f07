//! `life render`: writes a PNG or an animated GIF.

use std::path::PathBuf;

use clap::{ArgMatches, Command};
use life_core::{Lang, text};
use life_formats::{ImageFormat, Picture};
use life_native::arguments::{choice_option, flag, option, value};
use life_native::options::WorldOptions;
use life_workbench::{Problem, values};

use crate::console::Console;
use crate::output::Output;
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    command
        .about(t("Draws a world as a PNG or an animated GIF", "Dessine un monde en PNG ou en GIF animé"))
        .arg(super::output_option(lang, t("A .png or .gif file", "Un fichier .png ou .gif")).required(true))
        .args([
            option("cell-size", "PIXELS", t("The side of a cell", "Le côté d'une cellule")),
            option(
                "alive",
                t("COLOUR", "COULEUR"),
                t("Live cells: a name, or RRGGBB", "Cellules vivantes : un nom, ou RRVVBB"),
            ),
            option("dead", t("COLOUR", "COULEUR"), t("Dead cells", "Cellules mortes")),
            choice_option(
                "grid",
                t("LINES", "LIGNES"),
                t("Lines between cells", "Quadrillage"),
                vec!["on", "off"],
            ),
            option(
                "frames",
                "N",
                t(
                    "By default, one period of an oscillator",
                    "Nombre d'images ; par défaut une période d'un oscillateur",
                ),
            ),
            option(
                "every",
                "K",
                t("The generations between frames", "Le nombre de générations entre deux images"),
            ),
            option(
                "delay",
                t("TIME", "DURÉE"),
                t("The time of a frame (100ms)", "La durée d'une image (100ms)"),
            ),
            flag("follow", t("Moves the camera with a ship", "La caméra suit un vaisseau")),
            super::json_flag(lang),
        ])
        .args(WorldOptions::arguments(lang))
}

fn colour(value: &str) -> Result<[u8; 3], Problem> {
    let names = [
        (["black", "noir"], 0x000000),
        (["white", "blanc"], 0xffffff),
        (["grey", "gris"], 0x808080),
        (["red", "rouge"], 0xd62828),
        (["green", "vert"], 0x2a9d4b),
        (["blue", "bleu"], 0x1f5fd6),
        (["yellow", "jaune"], 0xffd60a),
        (["orange", "orange"], 0xff8a1f),
    ];
    let digits = Some(value.trim_start_matches('#'))
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|c| c.is_ascii_hexdigit()));
    let named =
        names.iter().find(|(names, _)| names.contains(&value.to_lowercase().as_str())).map(|pair| pair.1);
    let rgb = named.or_else(|| u32::from_str_radix(digits?, 16).ok());
    let [_, red, green, blue] = rgb
        .ok_or_else(|| {
            values::invalid(
                value,
                text!("a colour such as blue or ff8800", "une couleur comme bleu ou ff8800"),
            )
        })?
        .to_be_bytes();
    Ok([red, green, blue])
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let path = matches.get_one::<PathBuf>("output").cloned().unwrap_or_default();
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => ImageFormat::Png,
        Some("gif") => ImageFormat::Gif,
        _ => {
            return Err(values::invalid(
                &path.to_string_lossy(),
                text!("a .png or .gif file", "un fichier .png ou .gif"),
            ));
        }
    };
    let output = Output::new(&path)?;
    let mut picture = Picture::default();
    picture.cell_size = value(matches, "cell-size", values::positive)?;
    picture.alive = value(matches, "alive", colour)?.unwrap_or(picture.alive);
    picture.dead = value(matches, "dead", colour)?.unwrap_or(picture.dead);
    picture.grid_lines =
        value(matches, "grid", |name| values::choice(name, &[("on", true), ("off", false)]))?;
    picture.frames = value(matches, "frames", values::positive)?;
    picture.step = value(matches, "every", values::positive)?.unwrap_or(picture.step);
    picture.delay = value(matches, "delay", values::duration)?.unwrap_or(picture.delay);
    picture.follow = matches.get_flag("follow");
    if format == ImageFormat::Png && picture.frames.is_some_and(|frames| frames > 1) {
        return Err(
            text!("a PNG has one frame: write a .gif", "un PNG n'a qu'une image : écrivez un .gif").into()
        );
    }
    let life = super::world(matches, console)?.life;
    let image = super::analyse(console, |watch| picture.render(&life, format, watch))?;
    output.copy_from(&mut &image.bytes[..], console)?;
    let (width, height, frames) = (image.width, image.height, image.frames);
    if matches.get_flag("json") {
        console.print_json(&serde_json::json!({"width": width, "height": height, "frames": frames}))?;
    } else {
        let name = life_core::printable(&path.to_string_lossy());
        console.print_lines(&[life_core::tr!(
            console.lang,
            "{name}: {width}x{height} pixels, frames: {frames}",
            "{name} : {width}x{height} pixels, images : {frames}"
        )])?;
    }
    Ok(Ending::Success)
}
