//! Says why one cell lives or dies.

use super::sentence::Case;
use crate::error::Result;
use crate::{Life, State, Text};

/// A cell's neighbourhood and its fate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether it is alive now.
    pub alive: bool,
    /// How many of its neighbours are. Dying cells and wire, which their rules do not count, are left out.
    pub live_neighbors: u32,
    /// Whether it will be alive.
    pub next: bool,
    /// The rows of the 3x3 block around it: alive, dead, or `None` past a dead edge.
    pub block: [[Option<bool>; 3]; 3],
    /// Whether some neighbours lie across a joined edge.
    pub wraps: bool,
    /// The reason, in a sentence.
    pub sentence: Text,
    /// Its state now.
    pub state: State,
    /// Its state in the next generation.
    pub next_state: State,
    /// Like `block`, with states.
    pub states: [[Option<State>; 3]; 3],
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
    let cells = [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| life.around(x, y, (dx, dy))));
    let states = cells.map(|row| row.map(|cell| cell.map(|(x, y)| life.state(x, y))));
    let rule = life.full_rule();
    let reach = i64::from(rule.range());
    let on_edge =
        [-reach, reach].iter().any(|&step| !life.contains(x.saturating_add(step), y.saturating_add(step)));
    let case = Case::of(life, x, y);
    Ok(Explanation {
        alive: rule.is_alive(case.state),
        live_neighbors: case.live_neighbours(),
        next: rule.is_alive(case.next_state),
        block: states.map(|row| row.map(|state| state.map(|state| rule.is_alive(state)))),
        wraps: on_edge && !life.topology().has_dead_edges(),
        sentence: Text::new(|lang| case.sentence(lang)),
        state: case.state,
        next_state: case.next_state,
        states,
    })
}
