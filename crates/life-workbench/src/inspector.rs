//! The inspector: identifies the world, and labels objects.

use std::collections::BTreeMap;
use std::sync::Arc;

use life_core::analysis::{self, Limit, Sighting};
use life_core::{BigUint, ErrorKind, Lang, Life, Rect, Rule, StatePattern, Text, Watch, text};

use crate::board::Board;
use crate::editor::Version;
use crate::host::{Executor, Job, OnQuit};
use crate::input::Pointing;
use crate::memory::{Allowance, Share};
use crate::problem::Problem;
use crate::view::{Outline, Viewport};
use crate::world::{alone_on_the_plane, with_margin};
use crate::{library, nature};

/// More cells than this in view would be too many labels to read.
const MAX_LABELLED_CELLS: u32 = 5000;
/// What lies this far outside the view may belong to an object in it.
const LABEL_MARGIN: u32 = 32;

#[derive(Default)]
pub(crate) struct Inspector {
    identifying: Option<Job<Result<Report, Problem>>>,
    shows_labels: bool,
    /// Someone reads the survey, so objects are sought even with no labels.
    pub(crate) is_surveyed: bool,
    objects: Objects,
}

pub(crate) struct Report {
    pub(crate) title: Text,
    pub(crate) lines: Vec<String>,
}

/// What a world is, and what it holds.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// Sentences, the first of which says what it is. `None` until a search has ended.
    pub nature: Option<Vec<String>>,
    /// The name of each kind of object and how many there are, the commonest first.
    pub objects: Vec<(String, usize)>,
    /// How much of the world those are from.
    pub coverage: Coverage,
    /// Why no object can be told apart in this rule or this memory, if none can.
    pub obstacle: Option<String>,
}

/// Where objects were sought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coverage {
    /// Everywhere.
    #[default]
    World,
    /// Only in the view, since the world is large.
    View,
    /// Nowhere, since even the view has too many cells.
    Nothing,
}

/// What a search has come back with.
pub(crate) enum Finding {
    Identity(Result<Report, Problem>),
    Objects,
    TooManyCellsToLabel,
    /// Labels cannot be had in this rule or this memory, and have been switched off.
    NoLabels(Text),
}

#[derive(Default)]
struct Objects {
    found: Found,
    /// What was last searched, or is being.
    subject: Option<Subject>,
    search: Option<Job<Found>>,
}

#[derive(Default)]
struct Found {
    sightings: Vec<Sighting>,
    coverage: Coverage,
    obstacle: Option<Text>,
}

/// Objects hold until one of these changes.
#[derive(PartialEq, Eq)]
struct Subject {
    generation: BigUint,
    version: Version,
    /// `None` if the whole world is searched.
    in_view: Option<Rect>,
}

impl Inspector {
    pub(crate) fn is_busy(&self) -> bool {
        self.is_identifying() || self.objects.search.is_some()
    }

    pub(crate) fn is_identifying(&self) -> bool {
        self.identifying.is_some()
    }

    pub(crate) fn cancel(&mut self) {
        self.identifying = None;
        if self.objects.search.take().is_some() {
            self.objects.found = Found::default();
        }
    }

    /// What a search has found since the last call.
    pub(crate) fn next_finding(&mut self) -> Option<Finding> {
        if let Some(report) = Job::take_if_finished(&mut self.identifying) {
            return Some(Finding::Identity(report));
        }
        self.objects.found = Job::take_if_finished(&mut self.objects.search)?;
        let Found { coverage, obstacle, .. } = &self.objects.found;
        Some(match obstacle {
            _ if !self.shows_labels => Finding::Objects,
            // Unlike a crowded view, it would be the same at every generation.
            Some(reason) => {
                self.shows_labels = false;
                Finding::NoLabels(reason.clone())
            }
            None if *coverage == Coverage::Nothing => Finding::TooManyCellsToLabel,
            None => Finding::Objects,
        })
    }

    /// Starts to find out what the selection is, or else the whole world.
    pub(crate) fn identify(&mut self, board: &Board, lang: Lang, executor: &mut dyn Executor) {
        let allowance = Share::Request.beside(board.life());
        let life = allowance.copy_to_run(board.life());
        let selection = board.editor.selector.area().cloned();
        let identify = move |watch: Arc<Watch>| async move {
            let (title, life) = match selection {
                Some(area) => (
                    text!("The selection", "La sélection"),
                    alone_on_the_plane(&life.region_states(&area), &life)?,
                ),
                None => (text!("This world", "Ce monde"), life),
            };
            let identity = analysis::identify_paced(&life, Limit::default(), &watch).await;
            let identity = identity.map_err(|error| allowance.explain(error))?;
            Ok(Report { title, lines: nature::report(&life, &identity, lang) })
        };
        self.cancel();
        self.identifying = Some(Job::start(executor, OnQuit::Abandon, identify));
    }

    /// What to say while it identifies.
    pub(crate) fn meanwhile(pointing: Pointing) -> Text {
        match pointing {
            Pointing::Mouse => {
                text!("Identifying; Esc cancels", "Identification en cours ; Échap pour abandonner")
            }
            Pointing::Finger => text!("Identifying…", "Identification en cours…"),
        }
    }

    pub(crate) fn shows_labels(&self) -> bool {
        self.shows_labels
    }

    pub(crate) fn toggle_labels(&mut self) {
        self.shows_labels ^= true;
        self.objects = Objects::default();
    }

    /// The objects in view and their names, if labels are on.
    pub(crate) fn labels(&self, viewport: &Viewport, rule: &Rule, lang: Lang) -> Vec<(Outline, String)> {
        let sightings = self.objects.found.sightings.iter().filter(|_| self.shows_labels);
        let outlined = sightings.map(|object| (viewport.outline(&object.bounds), &object.apgcode));
        let in_view = outlined.filter(|(outline, _)| viewport.touches(outline));
        in_view.map(|(outline, code)| (outline, library::short_label(code, rule, lang))).collect()
    }

    pub(crate) fn survey(&self, nature: Option<Vec<String>>, rule: &Rule, lang: Lang) -> Survey {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for object in &self.objects.found.sightings {
            *counts.entry(&object.apgcode).or_default() += 1;
        }
        let named = counts.into_iter().map(|(code, count)| (library::short_label(code, rule, lang), count));
        let mut objects: Vec<(String, usize)> = named.collect();
        objects.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let obstacle = self.objects.found.obstacle.as_ref().map(|reason| reason.get(lang).into());
        Survey { nature, objects, coverage: self.objects.found.coverage, obstacle }
    }

    /// Starts a search for objects if they are wanted and out of date.
    pub(crate) fn refresh_objects(&mut self, board: &Board, executor: &mut dyn Executor) {
        if !self.shows_labels && !self.is_surveyed {
            self.objects = Objects::default();
            return;
        }
        let is_large = board.playback.frame().population > MAX_LABELLED_CELLS.into();
        let in_view = is_large.then(|| board.view.viewport().area());
        let generation = board.life().generation().clone();
        let subject =
            Some(Subject { generation, version: board.editor.edits.version(), in_view: in_view.clone() });
        if self.objects.subject != subject {
            let life = board.life().clone();
            self.objects.subject = subject;
            let search = |watch: Arc<Watch>| async move { objects(&life, in_view, &watch).await };
            self.objects.search = Some(Job::start(executor, OnQuit::Abandon, search));
        }
    }
}

/// The objects in view if that is given, and otherwise those of the whole world.
async fn objects(life: &Life, in_view: Option<Rect>, watch: &Watch) -> Found {
    let allowance = Share::Request.beside(life);
    let Some(area) = in_view else { return found_in(life, Coverage::World, allowance, watch).await };
    let cells = life.region_states(&with_margin(&area, LABEL_MARGIN));
    let is_small = life.full_rule().live_cells(&cells).population() <= MAX_LABELLED_CELLS.into();
    // A search of no cells still tells whether zooming in would help.
    let (cells, coverage) =
        if is_small { (cells, Coverage::View) } else { (StatePattern::new(), Coverage::Nothing) };
    match alone_on_the_plane(&cells, life) {
        Ok(part) => found_in(&part, coverage, allowance, watch).await,
        Err(_) => Found { coverage: Coverage::Nothing, ..Found::default() },
    }
}

async fn found_in(life: &Life, coverage: Coverage, allowance: Allowance, watch: &Watch) -> Found {
    match analysis::objects_now_paced(&allowance.copy_to_run(life), watch).await {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::OutOfMemory) => {
            Found { obstacle: Some(allowance.explain(error).message), ..Found::default() }
        }
        sightings => Found { sightings: sightings.unwrap_or_default(), coverage, obstacle: None },
    }
}
