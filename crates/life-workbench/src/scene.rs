//! Everything there is to draw.

use life_core::{BigInt, Lang, tr};

use crate::dialogs::Tone;
use crate::editor::{Editor, Tool};
use crate::playback::Playback;
use crate::view::{Outline, Raster, View};
use crate::wording::{self, short};

/// One frame. [`Workbench::panel`](crate::Workbench::panel) goes on top of it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The cells.
    pub raster: Raster,
    /// Whether to draw lines between cells that are large enough.
    pub grid_lines: bool,
    /// The selection.
    pub selection: Option<Outline>,
    /// The cell under the pointer.
    pub pointer: Option<Outline>,
    /// Objects and their names.
    pub labels: Vec<(Outline, String)>,
    /// The population at the last steps, if the graph is on.
    pub graph: Option<Vec<f64>>,
    /// The state of the run.
    pub status: Status,
    /// The coordinates under the pointer, the tool, and how to get help.
    pub hint: String,
    /// The last thing said.
    pub message: String,
    /// Its tone.
    pub tone: Tone,
}

/// The state of the run, in words.
#[derive(Clone, Debug)]
pub struct Status {
    /// The generation and the population.
    pub counts: String,
    /// Whether it is paused, then the rule, speed, grid and scale.
    pub facts: Vec<String>,
}

impl Status {
    pub(crate) fn of(playback: &Playback, view: &View, lang: Lang) -> Status {
        let life = playback.life();
        let generation = short(life.generation().clone());
        let population = short(playback.frame().population.clone());
        let counts = tr!(
            lang,
            "generation {generation}, population {population}",
            "génération {generation}, population {population}"
        );

        let mut facts = Vec::new();
        if !playback.is_running() {
            let state = if playback.is_busy() {
                lang.pick("working", "calcul")
            } else {
                lang.pick("paused", "pause")
            };
            facts.push(state.into());
        }
        facts.push(life.rule().to_string());
        facts.push(playback.speed().describe(lang));
        facts.push(wording::topology(life.topology(), lang));
        if !view.viewport().tells_cells_apart() {
            facts.push(format!("1:{}", short(BigInt::from(1) << view.viewport().shrink)));
        }
        Status { counts, facts }
    }
}

pub(crate) fn hint(editor: &Editor, view: &View, lang: Lang) -> String {
    let tool = match editor.tool() {
        _ if editor.carried().is_some() && !view.is_dragged() => lang.pick("paste", "coller"),
        Tool::Draw => lang.pick("draw", "dessin"),
        Tool::Select => lang.pick("select", "sélection"),
        Tool::Explain => lang.pick("explain", "expliquer"),
    };
    let cell = view.pointer().cloned().map_or(String::new(), |(x, y)| format!("{},{}  ", short(x), short(y)));
    tr!(lang, "{cell}{tool}  h: help", "{cell}{tool}  h : aide")
}
