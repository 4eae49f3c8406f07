//! Identifies the world, explains a cell, and labels objects.

use life_core::analysis::{self, Limit, Sighting};
use life_core::{BigUint, Life, Rect, Topology, text};

use super::Workbench;
use super::pointer::Tool;
use crate::world::empty_like;
use crate::{Problem, wording};

/// More cells than this in view would be too many labels to read.
const MAX_LABELLED_CELLS: u32 = 5000;
/// What lies this far outside the view may belong to an object in it.
const LABEL_MARGIN: u32 = 32;

#[derive(Default)]
pub(super) struct Labels {
    pub(super) sightings: Vec<Sighting>,
    /// The generation, version and area that were last asked about.
    asked: Option<(BigUint, u64, Rect)>,
}

impl Workbench {
    pub(super) fn identify(&mut self) -> Result<(), Problem> {
        let (life, selection, lang) = (self.life().clone(), self.selection.clone(), self.setup.lang);
        let title = if selection.is_some() {
            text!("The selection", "La sélection")
        } else {
            text!("This world", "Ce monde")
        };
        self.say(text!("Identifying; Esc cancels", "Identification en cours ; Échap pour abandonner"));
        self.jobs.cancel();
        self.jobs.start(
            &mut *self.host.executor,
            move |watch| {
                let life = selection.map_or(Ok(life.clone()), |area| part_of(&life, &area))?;
                Ok::<_, Problem>(wording::identity(
                    &life,
                    &analysis::identify(&life, Limit::default(), watch)?,
                    lang,
                ))
            },
            move |bench, lines| {
                bench.message = None;
                let lines = lines?;
                if bench.dialog.is_none() {
                    bench.show(title, lines);
                }
                Ok(())
            },
        );
        Ok(())
    }

    pub(super) fn explain(&mut self) -> Result<(), Problem> {
        let Some((x, y)) = self.pointer.clone() else {
            self.choose_tool(Tool::Explain);
            return Ok(());
        };
        let too_far = |_| {
            text!("This cell is too far away to explain", "Cette cellule est trop loin pour être expliquée")
        };
        let (x, y) = (x.try_into().map_err(too_far)?, y.try_into().map_err(too_far)?);
        if !self.life().contains(x, y) {
            return Err(text!("Point at a cell of the grid", "Pointez une cellule de la grille").into());
        }
        if self.setup.running {
            self.pause();
        }
        let lines = wording::explanation(&analysis::explain(self.life(), x, y)?, self.setup.lang);
        self.show(text!("Why?", "Pourquoi ?"), lines);
        Ok(())
    }

    /// Starts a search for objects if the labels are out of date and none is under way.
    pub(super) fn refresh_labels(&mut self) {
        let Some(labels) = self.labels.as_mut().filter(|_| !self.jobs.is_busy()) else { return };
        let (life, view) = (self.frame.life.clone(), self.viewport.area());
        let question = (life.generation().clone(), self.edits.version, view.clone());
        if labels.asked.replace(question.clone()) == Some(question) {
            return;
        }
        let area = Rect {
            x: view.x - LABEL_MARGIN,
            y: view.y - LABEL_MARGIN,
            width: view.width + 2 * LABEL_MARGIN,
            height: view.height + 2 * LABEL_MARGIN,
        };
        self.jobs.start(
            &mut *self.host.executor,
            move |watch| {
                let is_small = |life: &Life| life.population() <= MAX_LABELLED_CELLS.into();
                let part =
                    if is_small(&life) { Some(life) } else { part_of(&life, &area).ok().filter(is_small) };
                part.map(|part| analysis::objects(&part, watch).unwrap_or_default())
            },
            |bench, sightings| {
                if sightings.is_none() && bench.labels.is_some() {
                    bench.say(text!("Zoom in to see labels", "Zoomez pour voir les étiquettes"));
                }
                if let Some(labels) = &mut bench.labels {
                    labels.sightings = sightings.unwrap_or_default();
                }
                Ok(())
            },
        );
    }
}

/// The cells of `area`, alone on the plane.
fn part_of(life: &Life, area: &Rect) -> Result<Life, life_core::Error> {
    let mut part = empty_like(life, Topology::PLANE)?;
    part.insert(&life.region(area), 0, 0).map(|()| part)
}
