//! Draws a cell, its neighbours and its fate in characters, above the reason for that fate.

use std::collections::BTreeMap;

use life_core::analysis::Explanation;
use life_core::{Lang, Life, Neighbourhood, Pattern, Rule, State};

use crate::{states, wording};

/// The widest neighbourhood that fits in 80 columns.
const MAX_RANGE: u32 = 7;

/// Columns and rows from the cell that is explained.
type Offset = (i64, i64);

const CENTRE: Offset = (0, 0);

/// A cell, its neighbours if they fit, and what it becomes.
#[derive(Clone, Debug)]
pub struct Diagram {
    rows: Vec<String>,
    meets_a_dead_edge: bool,
}

impl Diagram {
    /// Draws the cell that `explanation` is about.
    pub fn of(life: &Life, (x, y): (i64, i64), explanation: &Explanation) -> Diagram {
        let (rule, grid) = (life.full_rule(), life.topology());
        let (x, y) = grid.resolve(x, y).unwrap_or((x, y));
        let state_at = |(dx, dy): Offset| {
            // The explanation also knows the cells on both sides of the end of `i64`.
            if dx.abs().max(dy.abs()) <= 1 {
                return explanation.states[(dy + 1) as usize][(dx + 1) as usize];
            }
            let (x, y) = grid.resolve(x.checked_add(dx)?, y.checked_add(dy)?)?;
            Some(life.state(x, y))
        };
        let offsets = neighbours(rule, (x ^ y) & 1).into_iter().chain([CENTRE]);
        let cells = BTreeMap::from_iter(offsets.map(|offset| (offset, state_at(offset))));

        // A trail changes nothing, so it shows only beside marks and walls.
        let mut shown = cells.values().flatten().chain([&explanation.next_state]);
        let hides_trail = states::shows_history(rule) && shown.all(|&state| state <= states::TRAIL);
        let symbol = |state: Option<State>| match state {
            None => "~".into(),
            Some(1) => "#".into(),
            Some(state @ 2..) if !hides_trail => state.to_string(),
            Some(_) => ".".into(),
        };
        let symbols = cells.iter().map(|(&offset, &state)| (offset, symbol(state))).collect();
        Diagram {
            rows: rows(&symbols, &symbol(Some(explanation.next_state))),
            meets_a_dead_edge: cells.values().any(Option::is_none),
        }
    }

    /// The drawing, then the sentence.
    pub fn with_reason(&self, explanation: &Explanation, lang: Lang) -> Vec<String> {
        let dead_edge = self.meets_a_dead_edge.then(|| wording::dead_edge_remark(lang));
        let remark = wording::edge_remark(explanation, lang).or(dead_edge);
        let reason = ["", explanation.sentence.get(lang)].into_iter().chain(remark);
        self.rows.iter().cloned().chain(reason.map(String::from)).collect()
    }
}

/// The neighbours of a cell in `column` of row 0, where the column tells which way a triangle points.
fn neighbours(rule: &Rule, column: i64) -> Vec<Offset> {
    let square = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)));
    match rule.neighbourhood() {
        _ if rule.range() > MAX_RANGE => Vec::new(),
        Neighbourhood::Moore => square.collect(),
        Neighbourhood::Hexagonal => square.filter(|(dx, dy)| dx * dy >= 0).collect(),
        Neighbourhood::VonNeumann => square.filter(|(dx, dy)| dx * dy == 0).collect(),
        _ => {
            // On the plane, none is cut off or wrapped.
            let mut plane = Life::plane(&Pattern::new());
            plane.set_rule(rule.clone());
            plane.neighbors(column, 0).map(|(x, y)| (x - column, y)).collect()
        }
    }
}

fn rows(symbols: &BTreeMap<Offset, String>, fate: &str) -> Vec<String> {
    let width = symbols.values().map(String::len).max().unwrap_or(1);
    let across = symbols.keys().map(|(dx, _)| dx.abs()).max().unwrap_or(0);
    let down = symbols.keys().map(|(_, dy)| dy.abs()).max().unwrap_or(0);
    let cell = |offset: Offset| {
        let symbol = symbols.get(&offset).map_or("", String::as_str);
        if offset == CENTRE { format!("[{symbol:>width$}]") } else { format!(" {symbol:>width$} ") }
    };
    let row = |dy: i64| {
        let cells = String::from_iter((-across..=across).map(|dx| cell((dx, dy))));
        match dy {
            0 => format!(" {cells}  ->   [{fate}]"),
            _ => format!(" {cells}").trim_end().to_owned(),
        }
    };
    (-down..=down).map(row).collect()
}
