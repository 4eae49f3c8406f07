//! `life render --sheet`.

use std::path::{Path, PathBuf};

use clap::Arg;
use life_core::{Lang, Life, text};
use life_formats::Picture;
use life_native::arguments::{Flag, Given, Verbatim};
use life_workbench::{Problem, values};

use super::drawn::Drawn;
use crate::commands::work;
use crate::console::Console;
use crate::output::Output;
use crate::sheet::{self, Answers, Page, Series, Sheet, SheetFormat};

const SHEET: Flag = Flag { name: "sheet" };
const COORDINATES: Flag = Flag { name: "coordinates" };
const COUNTS: Flag = Flag { name: "counts" };
const BLANK: Flag = Flag { name: "blank" };
const KEY: Verbatim<PathBuf> = Verbatim::new("key");

pub(super) struct Worksheet {
    has_coordinates: bool,
    has_counts: bool,
    file: SheetFile,
    /// With it, the sheet's own grids are blank after the first.
    key: Option<SheetFile>,
}

struct SheetFile {
    path: PathBuf,
    format: SheetFormat,
    output: Output,
}

impl Worksheet {
    pub(super) fn arguments(lang: Lang) -> [Arg; 5] {
        let t = |english, french| lang.pick(english, french);
        let sheet = t(
            "Lays --frames generations (4) side by side, in a .png or a printable .svg",
            "Place --frames générations (4) côte à côte, dans un .png ou un .svg à imprimer",
        );
        let blank = t(
            "Leaves all grids but the first blank, and writes an answer key",
            "Laisse vides les grilles après la première, et écrit un corrigé",
        );
        let key =
            t("The answer key; by default beside the sheet", "Le corrigé ; par défaut à côté de la fiche");
        [
            SHEET.define(sheet),
            COORDINATES.define(t("Numbers the rows and columns", "Numérote les lignes et les colonnes")),
            COUNTS.define(t(
                "Writes each cell's live neighbours",
                "Écrit le nombre de voisines vivantes de chaque cellule",
            )),
            BLANK.define(blank),
            KEY.define_file(t("FILE", "FICHIER"), key).long(KEY.name),
        ]
        .map(|arg| arg.help_heading(t("Worksheet", "Fiche")))
    }

    /// `None` unless one of its options is given. Each of them implies `--sheet`.
    pub(super) fn read(given: &Given, path: &Path) -> Result<Option<Worksheet>, Problem> {
        let key = KEY.read(given).or_else(|| BLANK.read(given).then(|| key_beside(path)));
        let (has_coordinates, has_counts) = (COORDINATES.read(given), COUNTS.read(given));
        if !(SHEET.read(given) || has_coordinates || has_counts || key.is_some()) {
            if format(path) == Some(SheetFormat::Svg) {
                return Err(text!(
                    "an SVG is a sheet: add --sheet, with --frames 1 for one grid",
                    "un SVG est une fiche : ajoutez --sheet, avec --frames 1 pour une seule grille"
                )
                .into());
            }
            return Ok(None);
        }
        let file = SheetFile::new(path)?;
        let key = key.as_deref().map(SheetFile::new).transpose()?;
        if key.as_ref().is_some_and(|key| key.output.clashes_with(&file.output)) {
            return Err(text!(
                "the sheet and its key must be two files",
                "la fiche et son corrigé doivent être deux fichiers"
            )
            .into());
        }
        Ok(Some(Worksheet { has_coordinates, has_counts, file, key }))
    }

    pub(super) fn draw(self, life: &Life, picture: Picture, console: Console) -> Result<Drawn, Problem> {
        let Worksheet { has_coordinates, has_counts, file, key } = self;
        let sheet = Sheet { picture, has_coordinates, has_counts, lang: console.lang };
        let series = work::analyse(console, |watch| Series::new(life, &sheet.picture, watch))?;
        let page = sheet.page(&series, if key.is_some() { Answers::Blank } else { Answers::Shown })?;
        if let Some(key) = &key {
            key.write(&sheet.page(&series, Answers::Key)?, console)?;
        }
        file.write(&page, console)?;
        let frames = series.generations.len() as u32;
        Ok(Drawn {
            width: page.width,
            height: page.height,
            frames,
            path: file.path,
            key: key.map(|key| key.path),
        })
    }
}

impl SheetFile {
    fn new(path: &Path) -> Result<SheetFile, Problem> {
        let expected = || {
            values::invalid(&path.to_string_lossy(), text!("a .png or .svg file", "un fichier .png ou .svg"))
        };
        Ok(SheetFile {
            path: path.into(),
            format: format(path).ok_or_else(expected)?,
            output: Output::new(path)?,
        })
    }

    fn write(&self, page: &Page, console: Console) -> Result<(), Problem> {
        let bytes = match self.format {
            SheetFormat::Png => sheet::png(page)?,
            SheetFormat::Svg => sheet::svg(page).into_bytes(),
        };
        self.output.copy_from(&mut &bytes[..], console)
    }
}

fn format(path: &Path) -> Option<SheetFormat> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "png" => Some(SheetFormat::Png),
        "svg" => Some(SheetFormat::Svg),
        _ => None,
    }
}

/// `glider-key.svg` for `glider.svg`.
fn key_beside(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push("-key.");
    name.push(sheet.extension().unwrap_or_default());
    sheet.with_file_name(name)
}
