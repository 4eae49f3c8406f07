//! Says why one cell lives or dies.

use crate::error::Result;
use crate::rule::{Counts, live_neighbors};
use crate::{Lang, Life, Text, tr};

/// A cell's neighbourhood and its fate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether it is alive now.
    pub alive: bool,
    /// How many of its neighbours are.
    pub live_neighbors: u32,
    /// Whether it will be alive.
    pub next: bool,
    /// The rows of the 3x3 block around it: alive, dead, or `None` past a dead edge.
    pub block: [[Option<bool>; 3]; 3],
    /// Whether some neighbours lie across a joined edge.
    pub wraps: bool,
    /// The reason, in a sentence.
    pub sentence: Text,
}

/// Explains the cell at `x, y`. Fails if that is past a dead edge.
///
/// ```
/// use life_core::{Life, Pattern, analysis::explain};
///
/// let blinker = Life::plane(&Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));
/// assert_eq!(
///     explain(&blinker, 1, 1)?.sentence.to_string(),
///     "Cell 1,1 is dead and has 3 live neighbours, so it is born: a birth needs 3."
/// );
/// # Ok::<(), life_core::Error>(())
/// ```
pub fn explain(life: &Life, x: i64, y: i64) -> Result<Explanation> {
    let (x, y) = life.topology().resolve(x, y).ok_or_else(|| life.topology().outside(x, y))?;
    let alive = life.get(x, y);
    let next = life.evolve_cell(x, y);
    let count = live_neighbors(life.block(x, y));
    let block =
        [0, 3, 6].map(|row| [0, 1, 2].map(|i| life.around(x, y, row + i).map(|(x, y)| life.get(x, y))));
    let on_edge = [-1, 1].iter().any(|&step| !life.contains(x.saturating_add(step), y.saturating_add(step)));
    let wraps = on_edge && !life.topology().has_dead_edges();
    let Counts { birth, survival } = life.rule().nearest_totalistic();
    let needed: Vec<u32> =
        (0..=8).filter(|count| if alive { survival } else { birth } >> count & 1 == 1).collect();
    let totalistic = life.rule().is_totalistic();
    let sentence = Text::new(|lang| {
        let state = if alive { lang.pick("alive", "vivante") } else { lang.pick("dead", "morte") };
        let neighbours = match count {
            0 => tr!(lang, "has no live neighbour", "n'a aucune voisine vivante"),
            1 => tr!(lang, "has 1 live neighbour", "a 1 voisine vivante"),
            _ => tr!(lang, "has {count} live neighbours", "a {count} voisines vivantes"),
        };
        let fate = match (alive, next) {
            (false, true) => lang.pick("is born", "naît"),
            (false, false) => lang.pick("stays dead", "reste morte"),
            (true, true) => lang.pick("survives", "survit"),
            _ if !totalistic || needed.is_empty() => lang.pick("dies", "meurt"),
            _ if needed.iter().all(|&needed| count < needed) => {
                lang.pick("dies of isolation", "meurt d'isolement")
            }
            _ if needed.iter().all(|&needed| count > needed) => {
                lang.pick("dies of overcrowding", "meurt de surpopulation")
            }
            _ => lang.pick("dies", "meurt"),
        };
        let rule = life.rule();
        let counts = alternatives(&needed, lang);
        let reason = match (alive, needed.is_empty()) {
            _ if !totalistic => {
                tr!(lang, "{rule} says so for this arrangement", "{rule} le veut pour cette disposition")
            }
            (true, true) => {
                tr!(lang, "under {rule} no cell survives", "avec {rule}, aucune cellule ne survit")
            }
            (false, true) => tr!(lang, "under {rule} no cell is born", "avec {rule}, aucune cellule ne naît"),
            (true, false) => tr!(lang, "survival needs {counts}", "il en faut {counts} pour survivre"),
            (false, false) => tr!(lang, "a birth needs {counts}", "il en faut {counts} pour naître"),
        };
        tr!(
            lang,
            "Cell {x},{y} is {state} and {neighbours}, so it {fate}: {reason}.",
            "La cellule ({x} ; {y}) est {state} et {neighbours}, donc elle {fate} : {reason}."
        )
    });
    Ok(Explanation { alive, live_neighbors: count, next, block, wraps, sentence })
}

/// "3", "2 or 3", "3, 6 or 8".
fn alternatives(counts: &[u32], lang: Lang) -> String {
    let counts: Vec<String> = counts.iter().map(u32::to_string).collect();
    match counts.split_last() {
        Some((last, others)) if !others.is_empty() => {
            tr!(lang, "{} or {last}", "{} ou {last}", others.join(", "))
        }
        _ => counts.concat(),
    }
}
