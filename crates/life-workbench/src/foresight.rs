//! Looks ahead to what a pattern will lead to, while it is being placed.

use std::sync::Arc;

use life_core::{BigUint, Error, Lang, Pattern, Rect, Text, Topology, Watch, text, tr};

use crate::board::Board;
use crate::editor::{Placement, Placing};
use crate::host::{Executor, Job, OnQuit};
use crate::memory::Share;
use crate::wording;
use crate::world::{alone_on_the_plane, with_margin};

/// The distances on offer, in generations.
pub const REACHES: [u32; 12] = [4, 8, 15, 30, 60, 90, 120, 180, 240, 360, 600, 1200];
/// Two guns on one screen have met by then.
const USUAL_REACH: u32 = 180;
/// With more, it would lag too far behind the pointer.
const MAX_CELLS: u32 = 10_000;
/// Adding a generation to the trail is about as much work as copying the world this many times.
const TRAIL_COPIES: f64 = 4.0;

pub(crate) struct Foresight {
    pub(crate) is_on: bool,
    reach: u32,
    /// What was last looked at, or is being.
    subject: Option<(Placement, u32)>,
    search: Option<Job<Option<Prospect>>>,
    prospect: Option<Prospect>,
}

/// What lies ahead.
pub(crate) struct Prospect {
    /// Fewer than asked if the world grows too large.
    generations: u32,
    /// After those, unless only a part of the world was followed.
    population: Option<BigUint>,
    /// The world after those.
    pub(crate) future: Pattern,
    /// Every cell that lives on the way.
    pub(crate) trail: Pattern,
}

impl Prospect {
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        let generations = self.generations;
        match self.population.as_ref().map(|count| wording::cells(count, lang)) {
            Some(cells) => {
                tr!(lang, "In {generations} generations: {cells}", "Dans {generations} générations : {cells}")
            }
            None => tr!(lang, "In {generations} generations", "Dans {generations} générations"),
        }
    }
}

impl Default for Foresight {
    fn default() -> Foresight {
        Foresight { is_on: true, reach: USUAL_REACH, subject: None, search: None, prospect: None }
    }
}

impl Foresight {
    pub(crate) fn reach(&self) -> u32 {
        self.reach
    }

    pub(crate) fn set_reach(&mut self, generations: u32) {
        self.is_on = true;
        self.reach = generations;
    }

    pub(crate) fn look_further(&mut self) {
        self.set_reach(REACHES.into_iter().find(|&reach| reach > self.reach).unwrap_or(self.reach));
    }

    pub(crate) fn look_nearer(&mut self) {
        self.set_reach(REACHES.into_iter().rfind(|&reach| reach < self.reach).unwrap_or(self.reach));
    }

    pub(crate) fn description(&self) -> Text {
        match (self.is_on, self.reach) {
            (true, reach) => text!(
                "While you place a pattern, the next {reach} generations show",
                "Pendant le placement d'un motif, les {reach} générations suivantes s'affichent"
            ),
            (false, _) => text!("No look ahead", "Aucun aperçu de l'évolution"),
        }
    }

    pub(crate) fn prospect(&self) -> Option<&Prospect> {
        self.prospect.as_ref()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Keeps up with the board, and says whether there is something new to show.
    pub(crate) fn follow(&mut self, board: &Board, executor: &mut dyn Executor) -> bool {
        let pointer = board.view.pointer();
        let Some(placement) = board.editor.placement(board.life(), pointer).filter(|_| self.is_on) else {
            self.subject = None;
            self.search = None;
            return self.prospect.take().is_some();
        };
        let found = Job::take_if_finished(&mut self.search);
        let has_news = found.is_some();
        if let Some(prospect) = found {
            self.prospect = prospect;
        }
        // A search is seen through, or a pointer that keeps moving would never get an answer.
        let subject = Some((placement, self.reach));
        if self.search.is_none() && self.subject != subject {
            self.subject = subject;
            // Only the plane can be cropped to what matters.
            let is_crowded = board.playback.frame().population > MAX_CELLS.into();
            let is_hopeless = is_crowded && board.life().topology() != Topology::PLANE;
            let placing =
                (!is_hopeless).then(|| board.editor.placing(board.life(), pointer, MAX_CELLS)).flatten();
            let reach = self.reach;
            let search =
                move |watch: Arc<Watch>| async move { look_ahead(placing?, reach, &watch).await.ok()? };
            self.search = Some(Job::start(executor, OnQuit::Abandon, search));
        }
        has_news
    }
}

/// `None` if there are too many cells from the start.
async fn look_ahead(placing: Placing, reach: u32, watch: &Watch) -> Result<Option<Prospect>, Error> {
    let Placing { ground, patch, mode } = placing;
    let mut life = Share::LookAhead.beside(&ground).copy_to_run(&ground);
    mode.lay(&patch, &mut life)?;
    let mut trusted: Option<Rect> = None;
    if life.topology() == Topology::PLANE && life.population() > MAX_CELLS.into() {
        // Nothing goes faster than the rule's range a generation, so what is further away cannot matter.
        let distance = reach * life.full_rule().range();
        life = alone_on_the_plane(&life.region_states(&with_margin(&patch.frame, 2 * distance)), &life)?;
        trusted = Some(with_margin(&patch.frame, distance));
    }

    let mut generations = 0;
    let mut trail = Pattern::new();
    while generations < reach && life.population() <= MAX_CELLS.into() {
        life.advance_paced(&1u32.into(), watch).await?;
        trail = trail.union(&life.pattern());
        generations += 1;
        watch.pace().spend(TRAIL_COPIES * life.copy_work()).await;
    }
    let shown = |cells: Pattern| trusted.as_ref().map_or(cells.clone(), |area| cells.cropped(area));
    let population = trusted.is_none().then(|| life.population());
    Ok((generations > 0).then(|| Prospect {
        generations,
        population,
        future: shown(life.pattern()),
        trail: shown(trail),
    }))
}
