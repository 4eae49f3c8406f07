//! Lays out a sheet.

use life_core::analysis::explain;
use life_core::{BigInt, Lang, Life, Rect, Watch, text, tr};
use life_formats::Picture;
use life_workbench::{Problem, wording};

use super::page::{Anchor, Label, Page, Rectangle, Rgb, text_width};

const USUAL_FRAMES: u32 = 4;
const MAX_FRAMES: u32 = 100;
/// In cells. A sheet is for grids whose cells can be told apart on paper.
const MAX_SIDE: u32 = 200;
/// Dead cells around the live ones, on a plane: one to be born in, and its neighbours.
const MARGIN_CELLS: u32 = 1;
/// In pixels, as the rest are. A page of this width fills a sheet of A4 at about 170 to the inch.
const PAGE_WIDTH: u32 = 1280;
const MAX_PIXELS: u64 = 1 << 26;
const USUAL_CELLS: std::ops::RangeInclusive<u32> = 6..=48;
/// A smaller cell has no room for a pencil, or for a digit.
const MIN_WORKED_CELL: u32 = 24;
const GAP: u32 = 32;
const CAPTION_HEIGHT: u32 = 32;
const NOTE_HEIGHT: u32 = 26;
const INK: Rgb = [20, 24, 33];
const FAINT_INK: Rgb = [96; 3];
/// Dark enough to survive a photocopier.
const LINE: Rgb = [150; 3];

/// Whether the generations after the first are drawn, or left for the pupil.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    Blank,
}

pub(crate) struct Sheet {
    pub(crate) picture: Picture,
    pub(crate) has_coordinates: bool,
    pub(crate) has_counts: bool,
    pub(crate) lang: Lang,
}

/// The generations of a sheet, and the cells that each of its grids shows.
pub(crate) struct Series {
    pub(crate) generations: Vec<Life>,
    area: Rect,
    columns: u32,
    rows: u32,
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
    pub(crate) fn series(&self, start: &Life, watch: &Watch) -> Result<Series, Problem> {
        let frames = self.picture.frames.unwrap_or(USUAL_FRAMES);
        if frames > MAX_FRAMES {
            return Err(text!(
                "a sheet has at most {MAX_FRAMES} grids",
                "une fiche a au plus {MAX_FRAMES} grilles"
            )
            .into());
        }
        let mut series = Series::of(vec![start.clone()], &self.picture)?;
        for _ in 1..frames {
            let mut generations = series.generations;
            let mut next = generations[generations.len() - 1].clone();
            next.advance_watched(&self.picture.step, watch)?;
            generations.push(next);
            series = Series::of(generations, &self.picture)?;
        }
        Ok(series)
    }

    pub(crate) fn page(&self, series: &Series, answers: Answers) -> Result<Page, Problem> {
        let measures = self.measures(series);
        let (panel_width, panel_height) = measures.panel;
        let down = (series.generations.len() as u32).div_ceil(measures.across);
        let note = self.note(&series.generations[0]);
        let width = (u64::from(panel_width + GAP) * u64::from(measures.across))
            .max((text_width(&note, NOTE_HEIGHT) + GAP).into());
        let width = width + u64::from(GAP);
        let height = u64::from(panel_height + GAP) * u64::from(down) + u64::from(NOTE_HEIGHT + GAP + GAP / 2);
        if width * height > MAX_PIXELS {
            return Err(text!(
                "a sheet of {width}x{height} pixels is too large: choose fewer --frames, or a smaller --cell-size",
                "une fiche de {width}x{height} pixels est trop grande : réduisez --frames ou --cell-size"
            )
            .into());
        }

        let mut page =
            Page { width: width as u32, height: height as u32, rectangles: Vec::new(), labels: Vec::new() };
        for (index, life) in (0..).zip(&series.generations) {
            let left = GAP + index % measures.across * (panel_width + GAP) + measures.ruler.0;
            let top = GAP + index / measures.across * (panel_height + GAP);
            page.labels.push(label(
                self.caption(life),
                (left, top + CAPTION_HEIGHT / 2),
                Anchor::Start,
                CAPTION_HEIGHT,
            ));
            let corner = (left, top + CAPTION_HEIGHT + GAP / 4 + measures.ruler.1);
            let mut panel = Panel { page: &mut page, series, measures: &measures, corner };
            let is_drawn = index == 0 || answers == Answers::Shown;
            panel.cells(is_drawn.then_some(life), &self.picture);
            if self.has_coordinates {
                panel.coordinates();
            }
            // To count the neighbours is the pupil's work.
            if self.has_counts && answers == Answers::Shown {
                panel.counts(life, &self.picture)?;
            }
        }
        let place = (GAP, page.height - GAP / 2 - NOTE_HEIGHT / 2);
        page.labels.push(Label { colour: FAINT_INK, ..label(note, place, Anchor::Start, NOTE_HEIGHT) });
        Ok(page)
    }

    fn caption(&self, life: &Life) -> String {
        let generation = wording::short(life.generation().clone());
        tr!(self.lang, "Generation {generation}", "Génération {generation}")
    }

    /// What the pupil needs to know besides the cells.
    fn note(&self, life: &Life) -> String {
        let rule = life_core::excerpt(&life.rule().to_string());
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

impl Series {
    /// The frame is the crop, or the whole of a finite grid, or else holds every generation.
    fn of(generations: Vec<Life>, picture: &Picture) -> Result<Series, Problem> {
        let live = generations.iter().filter_map(Life::bounds).reduce(|all, bounds| all.union(&bounds));
        let Rect { x, y, width, height } = live.unwrap_or(Rect::new(0, 0, 1, 1));
        let margins = 2 * MARGIN_CELLS;
        let around = Rect {
            x: x - MARGIN_CELLS,
            y: y - MARGIN_CELLS,
            width: width + margins,
            height: height + margins,
        };
        let area = picture.area.clone().unwrap_or_else(|| generations[0].topology().frame(around));
        let side = |side| u32::try_from(side).ok().filter(|&side| side <= MAX_SIDE);
        let Some((columns, rows)) = side(&area.width).zip(side(&area.height)) else {
            let size = format!("{}x{}", wording::short(area.width), wording::short(area.height));
            return Err(text!(
                "a sheet's grids have at most {MAX_SIDE} cells a side, and these have {size}: choose a part with --crop",
                "les grilles d'une fiche ont au plus {MAX_SIDE} cellules de côté, et celles-ci mesurent {size} : choisissez une partie avec --crop"
            )
            .into());
        };
        Ok(Series { generations, area, columns, rows })
    }

    /// With the frame's corner at 0,0.
    fn live_cells(&self, life: &Life) -> Vec<(i64, i64)> {
        life.region(&self.area).translated(-&self.area.x, -&self.area.y).cells().unwrap_or_default()
    }
}

fn label(text: String, (x, y): (u32, u32), anchor: Anchor, height: u32) -> Label {
    Label { text, x, y, anchor, height, colour: INK }
}

/// One grid of a page.
struct Panel<'a> {
    page: &'a mut Page,
    series: &'a Series,
    measures: &'a Measures,
    corner: (u32, u32),
}

impl Panel<'_> {
    fn fill(&mut self, (x, y): (u32, u32), (width, height): (u32, u32), colour: Rgb) {
        self.page.rectangles.push(Rectangle {
            x: self.corner.0 + x,
            y: self.corner.1 + y,
            width,
            height,
            colour,
        });
    }

    fn middle_of(&self, (column, row): (u32, u32)) -> (u32, u32) {
        let cell = self.measures.cell;
        (self.corner.0 + column * cell + cell.div_ceil(2), self.corner.1 + row * cell + cell.div_ceil(2))
    }

    fn cells(&mut self, life: Option<&Life>, picture: &Picture) {
        let cell = self.measures.cell;
        let Series { columns, rows, .. } = *self.series;
        let (width, height) = (columns * cell, rows * cell);
        if let Some(life) = life {
            self.fill((0, 0), (width, height), picture.dead);
            for (x, y) in self.series.live_cells(life) {
                self.fill((x as u32 * cell, y as u32 * cell), (cell, cell), picture.alive);
            }
        }
        let has_lines = picture.grid_lines.unwrap_or(cell > 3) || life.is_none();
        for column in (0..=columns).filter(|&column| has_lines || column % columns == 0) {
            self.fill((column * cell, 0), (1, height + 1), LINE);
        }
        for row in (0..=rows).filter(|&row| has_lines || row % rows == 0) {
            self.fill((0, row * cell), (width + 1, 1), LINE);
        }
    }

    /// Where the numbers would touch, only every second, fifth or tenth is written.
    fn coordinates(&mut self) {
        let Measures { cell, digits, .. } = *self.measures;
        let Series { ref area, columns, rows, .. } = *self.series;
        let every =
            |room: u32| [1, 2, 5, 10, 20, 50].into_iter().find(|step| step * cell >= room).unwrap_or(100);
        let numbered = |first: &BigInt, count: u32, step: u32| -> Vec<(u32, String)> {
            let numbers = (0..count).map(|index| (index, first + index));
            numbers
                .filter(|(_, number)| number % step == BigInt::ZERO)
                .map(|(index, number)| (index, number.to_string()))
                .collect()
        };
        let widest =
            [&area.x, &(area.right() - 1)].map(|x| text_width(&format!("{x} "), digits)).into_iter().max();
        let faint = |label: Label| Label { colour: FAINT_INK, ..label };
        for (column, text) in numbered(&area.x, columns, every(widest.unwrap_or(0) - digits / 4)) {
            let place = (self.middle_of((column, 0)).0, self.corner.1 - digits / 2 - 1);
            self.page.labels.push(faint(label(text, place, Anchor::Middle, digits)));
        }
        for (row, text) in numbered(&area.y, rows, every(digits)) {
            let place = (self.corner.0 - digits / 3, self.middle_of((0, row)).1);
            self.page.labels.push(faint(label(text, place, Anchor::End, digits)));
        }
    }

    /// A dead cell with no live neighbour is left empty, so that the others stand out.
    fn counts(&mut self, life: &Life, picture: &Picture) -> Result<(), Problem> {
        let Series { ref area, columns, rows, .. } = *self.series;
        let far = || {
            text!("--counts: the cells are too far from 0,0", "--counts : les cellules sont trop loin de 0,0")
        };
        let near =
            |at: &BigInt| i64::try_from(at).ok().filter(|at| at.unsigned_abs() < 1 << 62).ok_or_else(far);
        let (left, top) = (near(&area.x)?, near(&area.y)?);
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let (x, y) = (left + i64::from(column), top + i64::from(row));
            if !life.contains(x, y) {
                continue;
            }
            let cell = explain(life, x, y)?;
            if cell.alive || cell.live_neighbors > 0 {
                let colour = readable_on(if cell.alive { picture.alive } else { picture.dead });
                let height = self.measures.cell * 4 / 5;
                let count = label(
                    cell.live_neighbors.to_string(),
                    self.middle_of((column, row)),
                    Anchor::Middle,
                    height,
                );
                self.page.labels.push(Label { colour, ..count });
            }
        }
        Ok(())
    }
}

fn readable_on([red, green, blue]: Rgb) -> Rgb {
    let lightness = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    if lightness > 140 { INK } else { [255; 3] }
}
