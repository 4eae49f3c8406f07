//! Puts a pattern on a grid. Under a variant the live cells decide where, and the marks follow.

use life_core::{BigInt, Life, Rect, StatePattern, Text, Topology, text};
use life_formats::Document;
use life_workbench::Problem;

/// The file's grid, or the rectangle that it draws, widened to hold its live cells.
pub(crate) fn drawn_frame(document: &Document) -> Option<Rect> {
    let drawn = document.frame.clone().into_iter().chain(document.pattern.bounds());
    let area = drawn.reduce(|frame, live| frame.union(&live));
    // Even an empty file may name a grid.
    let area = area.or(document.topology.size().map(|_| Rect::new(0, 0, 1, 1)))?;
    Some(document.topology.frame(area))
}

/// A file's cells on a grid that may not be the file's.
pub(crate) fn placed(document: &Document, topology: Topology) -> Result<StatePattern, Problem> {
    let cells = document.states();
    let Some(frame) = drawn_frame(document).filter(|_| topology != document.topology) else {
        return Ok(cells);
    };
    if topology == Topology::PLANE {
        return Ok(document.file_states());
    }
    // Dead borders count if there is room for them.
    let bounds = document.pattern.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
    let (mut dx, dy) = topology.centring(&frame).or_else(|_| topology.centring(&bounds))?;
    // A triangle points up or down according to its place, and must go on pointing the same way.
    let middle = |grid: Topology| grid.width().unwrap_or(0) / 2 + grid.height().unwrap_or(0) / 2;
    if document.rule.is_triangular() && (&dx + &dy + middle(topology) + middle(document.topology)).bit(0) {
        dx += if &bounds.x + &dx > BigInt::ZERO { -1 } else { 1 };
    }
    Ok(cells.translated(dx, dy))
}

/// Adds cells to a world. A mark never covers a live cell, and marks that do not fit get a warning.
pub(crate) fn add(life: &mut Life, cells: &StatePattern) -> Result<Option<Text>, Problem> {
    let live = life.full_rule().variant().map(|_| life.full_rule().live_cells(cells));
    let Some(live) = live else { return Ok(life.insert_states(cells, 0, 0).map(|()| None)?) };
    let already_alive = life.states().within(&life.pattern());
    let warning = add_marks(life, &cells.without(&live))?;
    life.insert_states(&already_alive, 0, 0)?;
    life.insert_states(&cells.within(&live), 0, 0)?;
    Ok(warning)
}

fn add_marks(life: &mut Life, marks: &StatePattern) -> Result<Option<Text>, Problem> {
    let Some(bounds) = marks.bounds() else { return Ok(None) };
    if life.insert_states(marks, 0, 0).is_ok() {
        return Ok(None);
    }
    let inside = marks.cropped(&life.topology().frame(bounds));
    life.insert_states(&inside, 0, 0)?;
    let lost = marks.occupied().population() - inside.occupied().population();
    Ok(Some(text!(
        "marked dead cells outside the grid were dropped: {lost}",
        "des cellules mortes marquées, hors de la grille, ont été ignorées : {lost}"
    )))
}
