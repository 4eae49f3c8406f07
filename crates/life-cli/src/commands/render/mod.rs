//! `life render`: writes a PNG, an animated GIF or a worksheet.

mod crop;
mod drawn;
mod worksheet;

use std::path::PathBuf;
use std::time::Duration;

use clap::Command;
use life_core::{BigUint, Lang, text};
use life_formats::{ImageFormat, Picture};
use life_native::arguments::{Choice, Flag, Given, Valued};
use life_native::options::WorldOptions;
use life_workbench::{Problem, values};

use self::crop::Crop;
use self::drawn::Drawn;
use self::worksheet::Worksheet;

use super::arguments::{OUTPUT, json_flag, output_option};
use super::subcommand::{Outcome, Subcommand};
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
const CROP: Valued<Crop> = Valued { name: "crop", parse: Crop::parse };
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
    medium: Medium,
    picture: Picture,
    /// `--dead`, which may be the usual white and still replace a rule's own background.
    background: Option<Rgb>,
    crop: Option<Crop>,
    world: WorldOptions,
}

enum Medium {
    Image(ImageFormat, Output),
    Sheet(Worksheet),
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
        let crop = t(
            "Shows only these cells, or with auto those around the start. A gun's GIF then loops.",
            "Ne montre que ces cellules, ou avec auto celles autour du départ. Le GIF d'un canon tourne alors en boucle.",
        );
        command
            .about(t(
                "Draws a world as a PNG, an animated GIF or a worksheet",
                "Dessine un monde en PNG, en GIF animé ou en fiche d'exercice",
            ))
            .args([
                output_option(lang, t("A .png, .gif or .svg file", "Un fichier .png, .gif ou .svg"))
                    .required(true),
                CELL_SIZE.define("PIXELS", t("The side of a cell", "Le côté d'une cellule")),
                ALIVE.define(
                    colour,
                    t(
                        "Live cells, or state 1: a name, or RRGGBB",
                        "Cellules vivantes, ou état 1 : un nom, ou RRVVBB",
                    ),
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
                CROP.define(t("WxH@X,Y", "LxH@X,Y"), crop),
                json_flag(lang),
            ])
            .args(Worksheet::arguments(lang))
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Render, Problem> {
        let path = OUTPUT.read(given).unwrap_or_default();
        let picture = picture(given)?;
        let crop = CROP.read(given)?;
        let medium = match Worksheet::read(given, &path)? {
            Some(sheet) => Medium::Sheet(sheet),
            None => Medium::Image(life_workbench::picture::format(&path)?, Output::new(&path)?),
        };
        if matches!(medium, Medium::Image(ImageFormat::Png, _))
            && picture.frames.is_some_and(|frames| frames > 1)
        {
            return Err(text!(
                "a PNG has one frame: write a .gif, or add --sheet",
                "un PNG n'a qu'une image : écrivez un .gif, ou ajoutez --sheet"
            )
            .into());
        }
        if picture.follow && (crop.is_some() || matches!(medium, Medium::Sheet(_))) {
            return Err(text!(
                "--follow moves the frame, which --crop and --sheet keep fixed",
                "--follow déplace le cadre, que --crop et --sheet gardent fixe"
            )
            .into());
        }
        Ok(Render {
            path,
            medium,
            picture,
            background: DEAD.read(given)?,
            crop,
            world: WorldOptions::read(given)?,
        })
    }

    fn run(self, console: Console) -> Result<Outcome<Drawn>, Problem> {
        let Render { path, medium, mut picture, background, crop, world } = self;
        let mut life = work::world(&world, console)?.life;
        picture.area = crop.map(|crop| crop.area(&life)).transpose()?;
        // A sheet is printed, so its background is the paper.
        let background = background.or(matches!(medium, Medium::Sheet(_)).then_some(picture.dead));
        picture.state_colours = background.map(|background| picture.colours_on(background, life.full_rule()));
        let (format, output) = match medium {
            Medium::Sheet(sheet) => return sheet.draw(&life, picture, console).map(Outcome::success),
            Medium::Image(format, output) => (format, output),
        };
        let image = work::analyse(console, |watch| {
            if let (Some(area), None, ImageFormat::Gif) = (&picture.area, picture.frames, format) {
                picture.frames = crop::loop_of_a_gun(&mut life, area, &picture.step, watch)?;
            }
            Ok::<_, Problem>(picture.render(&life, format, watch)?)
        })?;
        output.copy_from(&mut &image.bytes[..], console)?;
        Ok(Outcome::success(Drawn {
            width: image.width,
            height: image.height,
            frames: image.frames,
            path,
            key: None,
        }))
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
