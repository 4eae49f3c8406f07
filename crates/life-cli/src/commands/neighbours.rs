//! Draws the neighbourhoods for which a 3x3 block of live and dead cells is not enough.

use std::collections::BTreeSet;

use life_core::analysis::Explanation;
use life_core::{Life, Neighbourhood, Pattern, State};

/// The widest neighbourhood that fits in 80 columns.
const MAX_RANGE: u32 = 7;

type Cell = (i64, i64);

/// The cell, its neighbours and its fate, if they have marks or a shape of their own that fits.
pub(super) fn detailed_drawing(life: &Life, (x, y): Cell, explanation: &Explanation) -> Option<Vec<String>> {
    let rule = life.full_rule();
    if rule.range() > MAX_RANGE {
        return None;
    }
    let (x, y) = life.topology().resolve(x, y)?;
    let offsets = offsets(life, (x, y));
    let state_at = |(dx, dy): Cell| {
        let (x, y) = life.topology().resolve(x.checked_add(dx)?, y.checked_add(dy)?)?;
        Some(life.state(x, y))
    };
    let states = offsets.iter().filter_map(|&offset| state_at(offset));
    let has_variant = rule.base() != *rule;
    let has_marks = has_variant && states.chain([explanation.next_state]).any(|state| state > 2);
    let is_usual = matches!(
        rule.neighbourhood(),
        Neighbourhood::Moore | Neighbourhood::Hexagonal | Neighbourhood::VonNeumann
    );
    if is_usual && !has_marks {
        return None;
    }

    let width = offsets.iter().map(|&offset| symbol(state_at(offset)).len()).max()?;
    let across = offsets.iter().map(|(dx, _)| dx.abs()).max()?;
    let down = offsets.iter().map(|(_, dy)| dy.abs()).max()?;
    let cell = |offset: Cell| {
        let symbol = if offsets.contains(&offset) { symbol(state_at(offset)) } else { String::new() };
        if offset == (0, 0) { format!("[{symbol:>width$}]") } else { format!(" {symbol:>width$} ") }
    };
    let row = |dy: i64| {
        let cells = String::from_iter((-across..=across).map(|dx| cell((dx, dy))));
        match dy {
            0 => format!(" {cells}  ->   [{}]", symbol(Some(explanation.next_state))),
            _ => format!(" {cells}").trim_end().to_owned(),
        }
    };
    Some((-down..=down).map(row).collect())
}

/// The cell's own and its neighbours'. They are taken from the plane, where none is cut off or wrapped.
fn offsets(life: &Life, (x, y): Cell) -> BTreeSet<Cell> {
    let mut plane = Life::plane(&Pattern::new());
    plane.set_rule(life.full_rule().clone());
    // Only the parity matters, for triangles.
    let column = (x ^ y) & 1;
    plane.neighbors(column, 0).map(|(x, y)| (x - column, y)).chain([(0, 0)]).collect()
}

fn symbol(state: Option<State>) -> String {
    match state {
        None => "~".into(),
        Some(0) => ".".into(),
        Some(1) => "#".into(),
        Some(state) => state.to_string(),
    }
}
