//! Lays out a sheet.

use life_core::{Lang, Life, text, tr};
use life_formats::Picture;
use life_workbench::{Problem, wording};

use super::page::{Anchor, FAINT_INK, Label, Page, label, text_width};
use super::panel::{Panel, check_countable};
use super::series::Series;

/// In pixels, as all these are. A page of this width fills a sheet of A4 at about 170 to the inch.
const PAGE_WIDTH: u32 = 1280;
const MAX_PIXELS: u64 = 1 << 26;
const USUAL_CELLS: std::ops::RangeInclusive<u32> = 6..=48;
/// A smaller cell has no room for a pencil, or for a digit.
const MIN_WORKED_CELL: u32 = 24;
const GAP: u32 = 32;
const CAPTION_HEIGHT: u32 = 32;
const NOTE_HEIGHT: u32 = 26;
const NAME_LETTERS: usize = 24;

/// Whether the generations after the first are drawn, or left for the pupil.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    Blank,
    /// Shown, in the same places as on the blank sheet.
    Key,
}

pub(crate) struct Sheet {
    pub(crate) picture: Picture,
    pub(crate) has_coordinates: bool,
    pub(crate) has_counts: bool,
    pub(crate) lang: Lang,
}

/// The sizes of a sheet's parts.
struct Measures {
    cell: u32,
    /// The height of a coordinate's digits, and the room for them to the left of a grid and above it.
    digits: u32,
    ruler: (u32, u32),
    /// Of a grid with its caption and its coordinates.
    panel: (u32, u32),
    across: u32,
}

impl Sheet {
    pub(crate) fn page(&self, series: &Series, answers: Answers) -> Result<Page, Problem> {
        let measures = self.measures(series);
        let (panel_width, panel_height) = measures.panel;
        let down = (series.generations.len() as u32).div_ceil(measures.across);
        let note = self.note(&series.generations[0]);
        let heading = self.heading(answers);
        let words = text_width(&note, NOTE_HEIGHT)
            .max(heading.as_ref().map_or(0, |it| text_width(it, CAPTION_HEIGHT)));
        let width = (u64::from(panel_width + GAP) * u64::from(measures.across)).max((words + GAP).into());
        let width = width + u64::from(GAP);

        let first_top = GAP + if heading.is_some() { CAPTION_HEIGHT + GAP } else { 0 };
        let height =
            u64::from(panel_height + GAP) * u64::from(down) + u64::from(first_top + NOTE_HEIGHT + GAP / 2);
        if width * height > MAX_PIXELS {
            return Err(text!(
                "a sheet of {width}x{height} pixels is too large: choose fewer --frames, or a smaller --cell-size",
                "une fiche de {width}x{height} pixels est trop grande : réduisez --frames ou --cell-size"
            )
            .into());
        }

        let mut page =
            Page { width: width as u32, height: height as u32, rectangles: Vec::new(), labels: Vec::new() };
        let place = (GAP, GAP + CAPTION_HEIGHT / 2);
        page.labels.extend(heading.map(|heading| label(heading, place, Anchor::Start, CAPTION_HEIGHT)));
        for (index, life) in (0..).zip(&series.generations) {
            let left = GAP + index % measures.across * (panel_width + GAP) + measures.ruler.0;
            let top = first_top + index / measures.across * (panel_height + GAP);
            page.labels.push(label(
                self.caption(life),
                (left, top + CAPTION_HEIGHT / 2),
                Anchor::Start,
                CAPTION_HEIGHT,
            ));
            let corner = (left, top + CAPTION_HEIGHT + GAP / 4 + measures.ruler.1);
            let mut panel =
                Panel { page: &mut page, series, cell: measures.cell, digits: measures.digits, corner };
            let is_drawn = index == 0 || answers != Answers::Blank;
            panel.cells(is_drawn.then_some(life), &self.picture);
            if self.has_coordinates {
                panel.coordinates();
            }
            if self.has_counts {
                check_countable(life.full_rule())?;
            }
            // To count the neighbours is the pupil's work.
            if self.has_counts && answers != Answers::Blank {
                panel.counts(life, &self.picture)?;
            } else if is_drawn {
                panel.states(life, &self.picture);
            }
        }
        let place = (GAP, page.height - GAP / 2 - NOTE_HEIGHT / 2);
        page.labels.push(Label { colour: FAINT_INK, ..label(note, place, Anchor::Start, NOTE_HEIGHT) });
        Ok(page)
    }

    fn heading(&self, answers: Answers) -> Option<String> {
        let line = "_".repeat(NAME_LETTERS);
        match answers {
            Answers::Shown => None,
            Answers::Blank => Some(tr!(self.lang, "Name: {line}", "Nom : {line}")),
            Answers::Key => Some(tr!(self.lang, "Answer key", "Corrigé")),
        }
    }

    fn caption(&self, life: &Life) -> String {
        let generation = wording::short(life.generation().clone());
        tr!(self.lang, "Generation {generation}", "Génération {generation}")
    }

    /// What the pupil needs to know besides the cells.
    fn note(&self, life: &Life) -> String {
        let rule = life_core::excerpt(&life.full_rule().to_string());
        let grid = wording::topology(life.topology(), self.lang);
        tr!(self.lang, "Rule {rule}, {grid}", "Règle {rule}, {grid}")
    }

    fn measures(&self, series: &Series) -> Measures {
        let frames = series.generations.len() as u32;
        let caption =
            series.generations.iter().map(|life| text_width(&self.caption(life), CAPTION_HEIGHT)).max();
        let longest_row_number =
            [&series.area.y, &(series.area.bottom() - 1)].map(|y| y.to_string().len()).into_iter().max();
        let with_cell = |cell: u32| {
            let digits = (cell * 2 / 3).clamp(14, 24);
            let room = text_width(&"0".repeat(longest_row_number.unwrap_or(1) + 1), digits);
            let ruler = if self.has_coordinates { (room, digits) } else { (0, 0) };
            let width = ruler.0 + (series.columns * cell).max(caption.unwrap_or(0));
            let height = CAPTION_HEIGHT + GAP / 4 + ruler.1 + series.rows * cell;
            let most = ((PAGE_WIDTH - GAP) / (width + GAP)).clamp(1, frames);
            // Five grids go as three and two, not as four and one.
            let across = frames.div_ceil(frames.div_ceil(most));
            Measures { cell, digits, ruler, panel: (width, height), across }
        };
        if let Some(cell) = self.picture.cell_size {
            return with_cell(cell.min(PAGE_WIDTH * 8));
        }
        // The largest cells with which the grids fit one page, which is higher than wide.
        let fits = |measures: &Measures| {
            let height = frames.div_ceil(measures.across) * (measures.panel.1 + GAP);
            let is_side_by_side = measures.across > 1 || frames == 1 || measures.cell <= MIN_WORKED_CELL;
            is_side_by_side && measures.panel.0 + 2 * GAP <= PAGE_WIDTH && height <= PAGE_WIDTH * 4 / 3
        };
        let least = if self.has_counts { MIN_WORKED_CELL * 2 / 3 } else { *USUAL_CELLS.start() };
        (least..=*USUAL_CELLS.end()).rev().map(with_cell).find(fits).unwrap_or_else(|| with_cell(least))
    }
}
