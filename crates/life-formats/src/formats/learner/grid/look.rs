//! What only the whole picture shows: that a cell is two characters wide, or that it is white on black.
//!
//! Neither is ever sure, so each comes with a warning that names the option which settles it.

use life_core::{Text, excerpt, text};

use super::page::{Grid, names_drawing};
use super::width::settle_width;
use crate::reading::Reading;
use crate::syntax::marks::{COLOURED, Mark};

/// Shapes that are alive beside their hollow twin, though a dark screen shows them the other way round.
const FILLED: &str = "█▓■●";
/// Shapes of which either may be the background.
const BLACK: &str = "⬛⚫◼";
/// A smaller grid has no background to speak of.
const MIN_CELLS: usize = 16;

pub(crate) fn settle_look(grid: &mut Grid<'_, '_>, reading: &mut Reading<'_>) {
    let warnings = &mut reading.document.warnings;
    let Some(live) = first_mark(grid, Mark::Alive) else {
        let is_empty = grid.rows.iter().all(|row| row.live_columns().next().is_none());
        if let Some(live) = reading.options.live.as_deref().map(excerpt).filter(|_| is_empty) {
            warnings.push(text!("no cell is written \"{live}\"", "aucune cellule ne s'écrit « {live} »"));
        }
        return;
    };
    if names_drawing(reading.options.format) {
        return;
    }
    warnings.extend(settle_width(grid, live));
    if !grid.notation.legend.is_given() {
        warnings.extend(settle_background(grid, live).or_else(|| doubt_border(grid, live)));
    }
}

fn first_mark(grid: &Grid<'_, '_>, state: Mark) -> Option<char> {
    let row = grid.rows.iter().find(|row| row.cells.contains(&state))?;
    row.line.chars().find(|&c| grid.notation.legend.symbol(c) == Some(state))
}

fn settle_background(grid: &mut Grid<'_, '_>, live: char) -> Option<Text> {
    let dead = first_mark(grid, Mark::Dead).unwrap_or(' ');
    let is_even = BLACK.contains(live) || (COLOURED.contains(live) && COLOURED.contains(dead));
    if !is_even && !FILLED.contains(live) && !COLOURED.contains(live) {
        return None;
    }
    let Share { whole, border } = Share::of_live_cells(grid)?;
    let is_large = grid.width() * grid.rows.len() >= MIN_CELLS;
    let is_background = whole > 0.5 && border >= if is_even { 0.6 } else { 0.9 };
    let (live, dead) = if is_large && is_background {
        let width = grid.width();
        for row in &mut grid.rows {
            row.cells.resize(width, Mark::Blank);
            row.cells
                .iter_mut()
                .for_each(|mark| *mark = if *mark == Mark::Alive { Mark::Dead } else { Mark::Alive });
        }
        (dead, live)
    } else if (is_large && whole > 0.5) || (is_even && border > 0.25) {
        (live, dead)
    } else {
        return None;
    };
    Some(text!(
        "'{live}' is read as a live cell, and '{dead}' as a dead one; for the reverse, add --live '{dead}'",
        "« {live} » est lu comme une cellule vivante, et « {dead} » comme une morte ; pour l'inverse, ajoutez --live '{dead}'"
    ))
}

/// A box may be drawn with the same mark as the live cells.
fn doubt_border(grid: &Grid<'_, '_>, live: char) -> Option<Text> {
    const MIN_SIDE: usize = 5;
    let is_boxed = grid.width().min(grid.rows.len()) >= MIN_SIDE && Share::of_live_cells(grid)?.border == 1.0;
    is_boxed.then(|| {
        text!(
            "the border of '{live}' is read as live cells: if it is only a box, delete it",
            "la bordure de « {live} » est lue comme des cellules vivantes : si ce n'est qu'un cadre, supprimez-la"
        )
    })
}

/// From 0 to 1.
struct Share {
    whole: f64,
    border: f64,
}

impl Share {
    /// `None` if every cell is alive.
    fn of_live_cells(grid: &Grid<'_, '_>) -> Option<Share> {
        let (width, height) = (grid.width(), grid.rows.len());
        let mut live = 0;
        let mut live_on_border = 0;
        for (y, row) in grid.rows.iter().enumerate() {
            for x in row.live_columns() {
                live += 1;
                live_on_border += usize::from(x == 0 || y == 0 || x == width - 1 || y == height - 1);
            }
        }
        let cells = width as f64 * height as f64;
        let inner = width.saturating_sub(2) as f64 * height.saturating_sub(2) as f64;
        let whole = live as f64 / cells;
        (whole < 1.0).then(|| Share { whole, border: live_on_border as f64 / (cells - inner) })
    }
}
