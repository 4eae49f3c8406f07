//! `life render`: writes a PNG or an animated GIF.

use std::path::PathBuf;
use std::time::Duration;

use clap::Command;
use life_core::{BigUint, Lang, printable, text, tr};
use life_formats::{ImageFormat, Picture};
use life_native::arguments::{Choice, Flag, Given, Valued};
use life_native::options::WorldOptions;
use life_workbench::{Problem, values};
use serde::Serialize;

use super::arguments::{OUTPUT, json_flag, output_option};
use super::subcommand::{Outcome, Report, Subcommand};
use super::work;
use crate::console::Console;
use crate::output::Output;

type Rgb = [u8; 3];

const CELL_SIZE: Valued<u32> = Valued { name: "cell-size", parse: values::positive };
const ALIVE: Valued<Rgb> = Valued { name: "alive", parse: colour };
const DEAD: Valued<Rgb> = Valued { name: "dead", parse: colour };
const GRID: Choice<bool> = Choice { name: "grid", choices: || vec![("on", true), ("off", false)] };
const FRAMES: Valued<u32> = Valued { name: "frames", parse: values::positive };
const EVERY: Valued<BigUint> = Valued { name: "every", parse: values::positive };
const DELAY: Valued<Duration> = Valued { name: "delay", parse: values::duration };
const FOLLOW: Flag = Flag { name: "follow" };

/// In English and in French.
const NAMED_COLOURS: [([&str; 2], u32); 8] = [
    (["black", "noir"], 0x000000),
    (["white", "blanc"], 0xffffff),
    (["grey", "gris"], 0x808080),
    (["red", "rouge"], 0xd62828),
    (["green", "vert"], 0x2a9d4b),
    (["blue", "bleu"], 0x1f5fd6),
    (["yellow", "jaune"], 0xffd60a),
    (["orange", "orange"], 0xff8a1f),
];

pub(super) struct Render {
    path: PathBuf,
    output: Output,
    format: ImageFormat,
    picture: Picture,
    world: WorldOptions,
}

#[derive(Serialize)]
pub(super) struct Drawn {
    width: u32,
    height: u32,
    frames: u32,
    #[serde(skip)]
    path: PathBuf,
}

impl Subcommand for Render {
    type Report = Drawn;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let colour = t("COLOUR", "COULEUR");
        let frames = t(
            "By default, one period of an oscillator",
            "Nombre d'images ; par défaut une période d'un oscillateur",
        );
        command
            .about(t("Draws a world as a PNG or an animated GIF", "Dessine un monde en PNG ou en GIF animé"))
            .args([
                output_option(lang, t("A .png or .gif file", "Un fichier .png ou .gif")).required(true),
                CELL_SIZE.define("PIXELS", t("The side of a cell", "Le côté d'une cellule")),
                ALIVE.define(
                    colour,
                    t("Live cells: a name, or RRGGBB", "Cellules vivantes : un nom, ou RRVVBB"),
                ),
                DEAD.define(colour, t("Dead cells", "Cellules mortes")),
                GRID.define(lang, t("LINES", "LIGNES"), t("Lines between cells", "Quadrillage")),
                FRAMES.define("N", frames),
                EVERY.define(
                    "K",
                    t("The generations between frames", "Le nombre de générations entre deux images"),
                ),
                DELAY.define(
                    t("TIME", "DURÉE"),
                    t("The time of a frame (100ms)", "La durée d'une image (100ms)"),
                ),
                FOLLOW.define(t("Moves the camera with a ship", "La caméra suit un vaisseau")),
                json_flag(lang),
            ])
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Render, Problem> {
        let path = OUTPUT.read(given).unwrap_or_default();
        let format = life_workbench::picture::format(&path)?;
        let output = Output::new(&path)?;
        let picture = picture(given)?;
        if format == ImageFormat::Png && picture.frames.is_some_and(|frames| frames > 1) {
            return Err(text!(
                "a PNG has one frame: write a .gif",
                "un PNG n'a qu'une image : écrivez un .gif"
            )
            .into());
        }
        Ok(Render { path, output, format, picture, world: WorldOptions::read(given)? })
    }

    fn run(self, console: Console) -> Result<Outcome<Drawn>, Problem> {
        let life = work::world(&self.world, console)?.life;
        let image = work::analyse(console, |watch| self.picture.render(&life, self.format, watch))?;
        self.output.copy_from(&mut &image.bytes[..], console)?;
        Ok(Outcome::success(Drawn {
            width: image.width,
            height: image.height,
            frames: image.frames,
            path: self.path,
        }))
    }
}

impl Report for Drawn {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let Drawn { width, height, frames, path } = self;
        let name = printable(&path.to_string_lossy());
        console.print_lines(&[tr!(
            console.lang,
            "{name}: {width}x{height} pixels, frames: {frames}",
            "{name} : {width}x{height} pixels, images : {frames}"
        )])
    }
}

fn picture(given: &Given) -> Result<Picture, Problem> {
    let mut picture = Picture::default();
    picture.cell_size = CELL_SIZE.read(given)?;
    picture.alive = ALIVE.read(given)?.unwrap_or(picture.alive);
    picture.dead = DEAD.read(given)?.unwrap_or(picture.dead);
    picture.grid_lines = GRID.read(given)?;
    picture.frames = FRAMES.read(given)?;
    picture.step = EVERY.read(given)?.unwrap_or(picture.step);
    picture.delay = DELAY.read(given)?.unwrap_or(picture.delay);
    picture.follow = FOLLOW.read(given);
    Ok(picture)
}

fn colour(value: &str) -> Result<Rgb, Problem> {
    let lower = value.to_lowercase();
    let named = NAMED_COLOURS.iter().find(|(names, _)| names.contains(&lower.as_str())).map(|&(_, rgb)| rgb);
    let Some(rgb) = named.or_else(|| hexadecimal(value.trim_start_matches('#'))) else {
        return Err(values::invalid(
            value,
            text!("a colour such as blue or ff8800", "une couleur comme bleu ou ff8800"),
        ));
    };
    let [_, red, green, blue] = rgb.to_be_bytes();
    Ok([red, green, blue])
}

fn hexadecimal(digits: &str) -> Option<u32> {
    let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_colour)
}
