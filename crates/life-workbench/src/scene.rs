//! Everything there is to draw.

use life_core::{BigInt, BigUint, Lang, Rect, State, View, tr};

use crate::board::Board;
use crate::dialogs::Tone;
use crate::editor::Tool;
use crate::foresight::{Foresight, Prospect};
use crate::playback::{Course, Playback, Speed};
use crate::reasons::Explained;
use crate::states;
use crate::view::{Cell, Ink, Look, Outline, Raster};
use crate::wording::{self, short};
use crate::world::on_grid;

/// All that goes with the cells of a frame. [`Workbench::panel`](crate::Workbench::panel) goes on top.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The selection.
    pub selection: Option<Outline>,
    /// What a click or a release would put down.
    pub carried: Option<Outline>,
    /// The size and the position of that, or else of the selection.
    pub measures: Option<String>,
    /// Whether the mouse is in the middle of drawing, selecting or moving.
    pub is_dragging: bool,
    /// The cell under the pointer.
    pub pointer: Option<Outline>,
    /// Its coordinates, if it is on the grid.
    pub coordinates: Option<String>,
    /// Its state, if the rule has many and the view tells cells apart.
    pub pointed_state: Option<State>,
    /// The state that drawing gives, if the rule has many.
    pub pen: Option<State>,
    /// The cell that is being explained.
    pub explained: Option<Explained>,
    /// Objects in view, and their names.
    pub labels: Vec<(Outline, String)>,
    /// How many generations the look ahead is asked to go.
    pub reach: u32,
    /// What it has found, in words.
    pub prospect: Option<String>,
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

/// The state of the run.
#[derive(Clone, Debug)]
pub struct Status {
    /// The generation and the population, in words.
    pub counts: String,
    /// Whether it is paused, then the rule, speed, grid and scale.
    pub facts: Vec<String>,
    /// The live cells.
    pub population: BigUint,
    /// Whether every cell is in state 0.
    pub is_empty: bool,
    /// Whether it is paused, and still on its way to a generation or an identity that was asked for.
    pub is_working: bool,
    /// How fast it runs, or would.
    pub speed: Speed,
    /// Such as "1:64", once a pixel holds several cells.
    pub scale: Option<String>,
    /// The generations so far.
    pub course: Course,
    /// That the world has died or settled.
    pub ending: Option<String>,
}

impl Status {
    fn of(Board { playback, view, .. }: &Board, lang: Lang) -> Status {
        let life = playback.life();
        let population = playback.frame().population.clone();
        let counts = counts(playback, lang);
        let shrink = view.viewport().shrink;
        let scale = (shrink > 0).then(|| format!("1:{}", short(BigInt::from(1) << shrink)));

        let mut facts = Vec::new();
        if !playback.is_running() {
            let state = if playback.is_busy() {
                lang.pick("working", "calcul")
            } else {
                lang.pick("paused", "pause")
            };
            facts.push(state.into());
        }
        facts.push(life.full_rule().to_string());
        facts.push(playback.speed().describe(lang));
        facts.push(wording::topology(life.topology(), lang));
        facts.extend(scale.clone());
        let speed = playback.speed().clone();
        Status {
            counts,
            facts,
            population,
            is_empty: playback.frame().is_empty,
            is_working: playback.is_busy() && !playback.is_running(),
            speed,
            scale,
            course: playback.course(),
            ending: None,
        }
    }
}

impl Scene {
    /// What the board alone tells. The other parts then add theirs.
    pub(crate) fn of(board: &Board, lang: Lang) -> Scene {
        let viewport = board.view.viewport();
        let carried = pointer_for_placing(board).and_then(|cell| board.editor.hand.preview_frame(cell));
        let selection = board.editor.selector.area();
        let is_on_grid = |cell: &Cell| {
            on_grid(Rect::spanning(cell.clone(), cell.clone()), board.life().topology()).is_some()
        };
        let pointer = board.view.pointer().cloned();
        let coordinates = pointer.clone().filter(is_on_grid).map(|(x, y)| wording::place(x, y, lang));
        let frame = carried.as_ref().or(board.editor.selector.frame(board.life()));
        let measures = frame.map(|area| wording::piece(area, board.editor.phase(board.life()), lang));
        let has_states = states::has_many(board.life().full_rule());
        let pointed =
            pointer.clone().filter(|cell| has_states && viewport.tells_cells_apart() && is_on_grid(cell));
        let pen = has_states.then(|| board.editor.hand.state(board.life()));
        Scene {
            pointed_state: pointed.map(|(x, y)| board.life().sample_states(&View::new(x, y, 1, 1, 0))[0]),
            pen,
            selection: selection.map(|area| viewport.outline(area)),
            carried: carried.map(|area| viewport.outline(&area)),
            hint: hint(board, coordinates.as_ref(), pen, lang),
            measures,
            is_dragging: board.editor.hand.has_gesture() && !board.editor.hand.is_carrying(),
            pointer: pointer.map(|(x, y)| viewport.outline(&Rect::new(x, y, 1, 1))),
            coordinates,
            explained: None,
            labels: Vec::new(),
            reach: 0,
            prospect: None,
            graph: None,
            status: Status::of(board, lang),
            message: String::new(),
            tone: Tone::Plain,
        }
    }
}

pub(crate) fn counts(playback: &Playback, lang: Lang) -> String {
    let generation = short(playback.life().generation().clone());
    let population = short(playback.frame().population.clone());
    tr!(
        lang,
        "generation {generation}, population {population}",
        "génération {generation}, population {population}"
    )
}

/// The world's cells, with what is carried over them and what lies ahead under them.
pub(crate) fn raster(board: &Board, look: &mut Look, foresight: &Foresight) -> Raster {
    let viewport = board.view.viewport();
    let mut raster = look.raster(board.playback.frame(), viewport);
    if let Some(patch) = pointer_for_placing(board).and_then(|cell| board.editor.hand.preview(cell)) {
        raster.overlay(&patch.cells, board.editor.hand.preview_rule(board.life()), viewport);
    }
    if let Some(Prospect { future, trail, .. }) = foresight.prospect() {
        raster.underlay(future, Ink::Future, viewport);
        raster.underlay(trail, Ink::Trail, viewport);
    }
    raster
}

fn pointer_for_placing(board: &Board) -> Option<&Cell> {
    board.view.pointer().filter(|_| !board.view.is_dragged())
}

fn hint(board: &Board, place: Option<&String>, pen: Option<State>, lang: Lang) -> String {
    let tool = match board.editor.hand.tool() {
        _ if board.editor.hand.is_carrying() && !board.view.is_dragged() => lang.pick("paste", "coller"),
        Tool::Draw => lang.pick("draw", "dessin"),
        Tool::Erase => lang.pick("erase", "gomme"),
        Tool::Select => lang.pick("select", "sélection"),
        Tool::Pan => lang.pick("pan", "main"),
        Tool::Explain => lang.pick("explain", "expliquer"),
    };
    let place = place.map_or(String::new(), |place| format!("{place}  "));
    let pen = pen.map_or(String::new(), |pen| tr!(lang, "  6: state {pen}", "  6 : état {pen}"));
    tr!(lang, "{place}{tool}{pen}  h: help", "{place}{tool}{pen}  h : aide")
}
