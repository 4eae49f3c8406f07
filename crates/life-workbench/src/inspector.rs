//! The inspector: identifies the world, explains a cell, and labels objects.

use life_core::analysis::{self, Limit, Sighting};
use life_core::{BigUint, Lang, Life, Rect, Text, Topology, Watch, text};

use crate::editor::Version;
use crate::host::{Executor, Job, OnQuit};
use crate::problem::Problem;
use crate::view::Cell;
use crate::wording;
use crate::world::empty_like;

/// More cells than this in view would be too many labels to read.
const MAX_LABELLED_CELLS: u32 = 5000;
/// What lies this far outside the view may belong to an object in it.
const LABEL_MARGIN: u32 = 32;

#[derive(Default)]
pub(crate) struct Inspector {
    identifying: Option<Job<Result<Report, Problem>>>,
    /// `None` while labels are off.
    labels: Option<Labels>,
}

pub(crate) struct Report {
    pub(crate) title: Text,
    pub(crate) lines: Vec<String>,
}

/// What a search has come back with.
pub(crate) enum Finding {
    Identity(Result<Report, Problem>),
    Labels,
    TooManyCellsToLabel,
}

#[derive(Default)]
struct Labels {
    sightings: Vec<Sighting>,
    /// What was last searched, or is being.
    subject: Option<Subject>,
    /// It gives `None` if there are too many cells.
    search: Option<Job<Option<Vec<Sighting>>>>,
}

/// Labels hold until one of these changes.
#[derive(PartialEq, Eq)]
struct Subject {
    generation: BigUint,
    version: Version,
    in_view: Rect,
}

impl Inspector {
    pub(crate) fn is_busy(&self) -> bool {
        self.identifying.is_some() || self.labels.as_ref().is_some_and(|labels| labels.search.is_some())
    }

    pub(crate) fn cancel(&mut self) {
        self.identifying = None;
        if let Some(labels) = &mut self.labels
            && labels.search.take().is_some()
        {
            labels.sightings.clear();
        }
    }

    /// What a search has found since the last call.
    pub(crate) fn next_finding(&mut self) -> Option<Finding> {
        if let Some(report) = Job::take_if_finished(&mut self.identifying) {
            return Some(Finding::Identity(report));
        }
        let labels = self.labels.as_mut()?;
        let sightings = Job::take_if_finished(&mut labels.search)?;
        let finding = if sightings.is_some() { Finding::Labels } else { Finding::TooManyCellsToLabel };
        labels.sightings = sightings.unwrap_or_default();
        Some(finding)
    }

    /// Starts to find out what the selection is, or else the whole world.
    pub(crate) fn identify(
        &mut self,
        life: &Life,
        selection: Option<&Rect>,
        lang: Lang,
        executor: &mut dyn Executor,
    ) {
        let life = life.clone();
        let selection = selection.cloned();
        let identify = move |watch: &Watch| {
            let (title, life) = match selection {
                Some(area) => (text!("The selection", "La sélection"), part_of(&life, &area)?),
                None => (text!("This world", "Ce monde"), life),
            };
            let identity = analysis::identify(&life, Limit::default(), watch)?;
            Ok(Report { title, lines: wording::identity(&life, &identity, lang) })
        };
        self.cancel();
        self.identifying = Some(Job::start(executor, OnQuit::Abandon, identify));
    }

    pub(crate) fn shows_labels(&self) -> bool {
        self.labels.is_some()
    }

    pub(crate) fn toggle_labels(&mut self) {
        self.labels = self.labels.is_none().then(Labels::default);
    }

    pub(crate) fn sightings(&self) -> &[Sighting] {
        self.labels.as_ref().map_or(&[], |labels| &labels.sightings)
    }

    /// Starts a search for objects if the labels are out of date.
    pub(crate) fn refresh_labels(
        &mut self,
        life: &Life,
        version: Version,
        in_view: Rect,
        executor: &mut dyn Executor,
    ) {
        let Some(labels) = &mut self.labels else { return };
        let subject = Subject { generation: life.generation().clone(), version, in_view: in_view.clone() };
        if labels.subject.as_ref() == Some(&subject) {
            return;
        }
        let life = life.clone();
        labels.subject = Some(subject);
        labels.search =
            Some(Job::start(executor, OnQuit::Abandon, move |watch| objects(life, in_view, watch)));
    }
}

/// Why a cell lives or dies.
pub(crate) fn explain(life: &Life, (x, y): &Cell, lang: Lang) -> Result<Report, Problem> {
    let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else {
        return Err(text!(
            "This cell is too far away to explain",
            "Cette cellule est trop loin pour être expliquée"
        )
        .into());
    };
    if !life.contains(x, y) {
        return Err(text!("Point at a cell of the grid", "Pointez une cellule de la grille").into());
    }
    let lines = wording::explanation(&analysis::explain(life, x, y)?, lang);
    Ok(Report { title: text!("Why?", "Pourquoi ?"), lines })
}

/// The objects of a small world, or else those in view. `None` if those too are too many.
fn objects(life: Life, in_view: Rect, watch: &Watch) -> Option<Vec<Sighting>> {
    let is_small = |life: &Life| life.population() <= MAX_LABELLED_CELLS.into();
    let found_in = |part: &Life| analysis::objects(part, watch).unwrap_or_default();
    if is_small(&life) {
        return Some(found_in(&life));
    }
    let with_margin = Rect {
        x: in_view.x - LABEL_MARGIN,
        y: in_view.y - LABEL_MARGIN,
        width: in_view.width + 2 * LABEL_MARGIN,
        height: in_view.height + 2 * LABEL_MARGIN,
    };
    let part = part_of(&life, &with_margin).ok()?;
    is_small(&part).then(|| found_in(&part))
}

/// The cells of `area`, alone on the plane.
fn part_of(life: &Life, area: &Rect) -> Result<Life, life_core::Error> {
    let mut part = empty_like(life, Topology::PLANE)?;
    part.insert(&life.region(area), 0, 0)?;
    Ok(part)
}
