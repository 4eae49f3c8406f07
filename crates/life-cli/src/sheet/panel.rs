//! Draws one generation on a page.

use life_core::analysis::explain;
use life_core::{BigInt, Life, Rule, text};
use life_formats::Picture;
use life_workbench::Problem;

use super::page::{Anchor, FAINT_INK, INK, Label, Page, Rectangle, Rgb, label, text_width};
use super::series::Series;

/// Dark enough to survive a photocopier.
const LINE: Rgb = [150; 3];
/// In pixels.
const MIN_NUMBERED_CELL: u32 = 16;

/// One grid of a page.
pub(super) struct Panel<'a> {
    pub(super) page: &'a mut Page,
    pub(super) series: &'a Series,
    pub(super) cell: u32,
    /// The height of a coordinate's digits.
    pub(super) digits: u32,
    pub(super) corner: (u32, u32),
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
        let cell = self.cell;
        (self.corner.0 + column * cell + cell.div_ceil(2), self.corner.1 + row * cell + cell.div_ceil(2))
    }

    pub(super) fn cells(&mut self, life: Option<&Life>, picture: &Picture) {
        let cell = self.cell;
        let Series { columns, rows, .. } = *self.series;
        let (width, height) = (columns * cell, rows * cell);
        if let Some(life) = life {
            let colours = picture.colours(life.full_rule());
            self.fill((0, 0), (width, height), colours[0]);
            for ((x, y), state) in self.series.cells(life) {
                self.fill((x * cell, y * cell), (cell, cell), colours[usize::from(state)]);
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

    /// Writes each cell's state, where there is room, since a photocopy has no colours.
    pub(super) fn states(&mut self, life: &Life, picture: &Picture) {
        let colours = picture.colours(life.full_rule());
        if colours.len() == 2 || self.cell < MIN_NUMBERED_CELL {
            return;
        }
        let height = self.cell * if colours.len() > 100 { 3 } else { 4 } / 5;
        for (place, state) in self.series.cells(life) {
            let number = label(state.to_string(), self.middle_of(place), Anchor::Middle, height);
            self.page.labels.push(Label { colour: readable_on(colours[usize::from(state)]), ..number });
        }
    }

    /// Where the numbers would touch, only every second, fifth or tenth is written.
    pub(super) fn coordinates(&mut self) {
        let Panel { cell, digits, .. } = *self;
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
    pub(super) fn counts(&mut self, life: &Life, picture: &Picture) -> Result<(), Problem> {
        let Series { ref area, columns, rows, .. } = *self.series;
        let far = || {
            text!("--counts: the cells are too far from 0,0", "--counts : les cellules sont trop loin de 0,0")
        };
        let near =
            |at: &BigInt| i64::try_from(at).ok().filter(|at| at.unsigned_abs() < 1 << 62).ok_or_else(far);
        let (left, top) = (near(&area.x)?, near(&area.y)?);
        let colours = picture.colours(life.full_rule());
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let (x, y) = (left + i64::from(column), top + i64::from(row));
            if !life.contains(x, y) {
                continue;
            }
            let cell = explain(life, x, y)?;
            if cell.alive || cell.live_neighbors > 0 {
                let colour = readable_on(colours[usize::from(cell.state)]);
                let height = self.cell * 4 / 5;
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

/// A table looks at which state is where, so a count would not tell a cell's fate.
pub(super) fn check_countable(rule: &Rule) -> Result<(), Problem> {
    let name = rule.to_string();
    let is_named = Rule::file_name(&name).is_some();
    let counts_one_state = matches!(name.as_str(), "WireWorld" | "BriansBrain");
    if !is_named || counts_one_state {
        return Ok(());
    }
    Err(text!(
        "--counts: the rule {name} follows a table of states, not a number of live neighbours; leave out --counts",
        "--counts : la règle {name} suit une table d'états, et non un nombre de voisines vivantes ; retirez --counts"
    )
    .into())
}

fn readable_on([red, green, blue]: Rgb) -> Rgb {
    let lightness = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    if lightness > 140 { INK } else { [255; 3] }
}
