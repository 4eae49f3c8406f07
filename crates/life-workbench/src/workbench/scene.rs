//! Everything there is to draw.

use life_core::{BigInt, Rect, printable, tr};

use super::pointer::{Gesture, Tool};
use super::raster::{Colours, Raster};
use super::{Pixel, Workbench};
use crate::{library, wording};

/// A rectangle of the canvas. It may reach past the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The top-left pixel.
    pub start: Pixel,
    /// Just past the bottom-right pixel.
    pub end: Pixel,
}

/// One frame. [`Workbench::panel`] goes on top of it.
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
    /// Generation and population, then run state, rule, speed, grid and scale.
    pub status: Vec<String>,
    /// The coordinates under the pointer, the tool, and how to get help.
    pub hint: String,
    /// The last thing said.
    pub message: String,
    /// Whether that is an error.
    pub is_error: bool,
}

impl Workbench {
    /// What to draw now.
    pub fn scene(&mut self) -> Scene {
        let next = self.frame.next.as_ref().filter(|_| self.colours == Colours::Changes);
        let ages = (self.colours == Colours::Age).then_some(&mut self.ages);
        let mut raster = Raster::of(&self.frame.life, next, ages, &self.viewport);
        if let Some(preview) = self.preview() {
            raster.overlay(&preview, &self.viewport);
        }
        let (lang, rule) = (self.setup.lang, self.life().rule());
        let sightings = self.labels.iter().flat_map(|labels| &labels.sightings);
        let message = self.message.as_ref();
        Scene {
            raster,
            grid_lines: self.grid_lines,
            selection: self.selection.as_ref().map(|area| self.outline(area)),
            pointer: self.pointer.clone().map(|(x, y)| self.outline(&Rect::new(x, y, 1, 1))),
            labels: sightings
                .map(|it| (self.outline(&it.bounds), library::label(&it.apgcode, rule, lang)))
                .collect(),
            graph: self.graph.then(|| self.frame.graph.clone()),
            status: self.status(),
            hint: self.hint(),
            message: message.map_or(String::new(), |message| {
                printable(message.text.get(lang).lines().next().unwrap_or_default())
            }),
            is_error: message.is_some_and(|message| message.is_error),
        }
    }

    fn outline(&self, area: &Rect) -> Outline {
        let (last, cell) =
            (self.viewport.pixel_of(&(area.right() - 1, area.bottom() - 1)), self.viewport.cell as i32);
        Outline {
            start: self.viewport.pixel_of(&(area.x.clone(), area.y.clone())),
            end: (last.0 + cell, last.1 + cell),
        }
    }

    fn status(&self) -> Vec<String> {
        let (life, lang) = (self.life(), self.setup.lang);
        let (generation, population) =
            (wording::short(life.generation().clone()), wording::short(self.frame.population.clone()));
        let state = match (self.simulation.is_busy(), self.setup.running) {
            (_, true) => None,
            (true, _) => Some(tr!(lang, "working", "calcul")),
            _ => Some(tr!(lang, "paused", "pause")),
        };
        let scale = (self.viewport.shrink > 0)
            .then(|| format!("1:{}", wording::short(BigInt::from(1) << self.viewport.shrink)));
        let counts = tr!(
            lang,
            "generation {generation}, population {population}",
            "génération {generation}, population {population}"
        );
        let facts = [
            life.rule().to_string(),
            self.setup.speed.describe(lang),
            wording::topology(life.topology(), lang),
        ];
        [counts].into_iter().chain(state).chain(facts).chain(scale).collect()
    }

    fn hint(&self) -> String {
        let lang = self.setup.lang;
        let tool = match (&self.gesture, self.tool) {
            (Gesture::Placing(_), _) => lang.pick("paste", "coller"),
            (_, Tool::Draw) => lang.pick("draw", "dessin"),
            (_, Tool::Select) => lang.pick("select", "sélection"),
            (_, Tool::Explain) => lang.pick("explain", "expliquer"),
        };
        let cell = self
            .pointer
            .clone()
            .map_or(String::new(), |(x, y)| format!("{},{}  ", wording::short(x), wording::short(y)));
        tr!(lang, "{cell}{tool}  h: help", "{cell}{tool}  h : aide")
    }
}
