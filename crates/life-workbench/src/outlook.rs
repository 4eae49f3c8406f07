//! The outlook: what the run will come to, so that its end can be told when it is reached.
//!
//! A short search is made from the last edit. While that finds nothing, another follows each time
//! the run has used up half of what the last one covered.

use std::sync::Arc;
use std::time::Duration;

use life_core::analysis::{Identity, Kind, Limit, identify_paced};
use life_core::{BigUint, Lang, Life, Text, Watch, text, tr};

use crate::board::Board;
use crate::editor::Version;
use crate::host::{Executor, Job, OnQuit, Time};
use crate::memory::Share;
use crate::world::is_empty;
use crate::{nature, wording};

/// A larger world is watched only for its death.
const MAX_CELLS: u32 = 500_000;
const MAX_BYTES: usize = 8 << 20;
/// After a search, the run has the processor to itself for this many times as long.
const REST: u32 = 10;
/// How long the end stays on screen before a new soup.
const LAST_LOOK: Duration = Duration::from_secs(2);

/// What a run does once its world has died or settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum AtTheEnd {
    #[default]
    CarryOn,
    Pause,
    NewSoup,
}

impl AtTheEnd {
    /// In the order in which the key goes through them.
    pub const ALL: [AtTheEnd; 3] = [AtTheEnd::CarryOn, AtTheEnd::Pause, AtTheEnd::NewSoup];

    /// What it does, in a sentence.
    pub fn description(self) -> Text {
        match self {
            AtTheEnd::CarryOn => text!(
                "When the world dies or settles, the run goes on",
                "Quand le monde s'éteint ou se stabilise, la simulation continue"
            ),
            AtTheEnd::Pause => text!(
                "When the world dies or settles, the run pauses",
                "Quand le monde s'éteint ou se stabilise, la simulation se met en pause"
            ),
            AtTheEnd::NewSoup => text!(
                "When the world dies or settles, a new soup starts",
                "Quand le monde s'éteint ou se stabilise, une nouvelle soupe commence"
            ),
        }
    }
}

#[derive(Default)]
pub(crate) struct Outlook {
    pub(crate) at_the_end: AtTheEnd,
    /// Someone reads the report, so it is wanted even before the world runs.
    pub(crate) is_read: bool,
    knowledge: Knowledge,
}

/// All of it goes at the next edit.
#[derive(Default)]
struct Knowledge {
    /// The drawing, and the generation of its last edit.
    subject: (Version, BigUint),
    search: Option<Job<Forecast>>,
    began: Time,
    rests_until: Time,
    forecast: Option<Forecast>,
    /// When the end came on screen, if it is there now.
    ended: Option<Time>,
}

struct Forecast {
    /// The generation that the search began at.
    from: BigUint,
    /// `None` if the world is too large.
    identity: Option<Identity>,
    /// A sentence a line.
    report: Text,
}

pub(crate) enum News {
    Forecast,
    /// The run has just reached its end.
    Ended(Text),
    TimeForSoup,
}

impl Outlook {
    pub(crate) fn is_busy(&self) -> bool {
        self.knowledge.search.is_some()
    }

    /// Keeps up with the board.
    pub(crate) fn follow(&mut self, board: &Board, now: Time, executor: &mut dyn Executor) -> Option<News> {
        let subject = (board.editor.edits.version(), board.playback.last_edit().generation().clone());
        if self.knowledge.subject != subject {
            self.knowledge = Knowledge { subject, ..Knowledge::default() };
        }
        if let Some(forecast) = Job::take_if_finished(&mut self.knowledge.search) {
            self.knowledge.rests_until = now + now.saturating_sub(self.knowledge.began) * REST;
            self.knowledge.forecast = Some(forecast);
            return Some(News::Forecast);
        }
        if let Some(life) = self.next_to_search(board, now).cloned() {
            self.knowledge.began = now;
            self.knowledge.search =
                Some(Job::start(executor, OnQuit::Abandon, |watch| forecast(life, watch)));
        }

        let Some(ending) = self.ending(board) else {
            self.knowledge.ended = None;
            return None;
        };
        let Some(since) = self.knowledge.ended else {
            self.knowledge.ended = Some(now);
            return Some(News::Ended(ending));
        };
        let wants_soup = self.at_the_end == AtTheEnd::NewSoup && board.playback.is_running();
        (wants_soup && now >= since + LAST_LOOK).then_some(News::TimeForSoup)
    }

    fn next_to_search<'a>(&self, board: &'a Board, now: Time) -> Option<&'a Life> {
        let edited = board.playback.last_edit();
        let generation = board.life().generation();
        let is_wanted = self.is_read || generation > edited.generation();
        if !is_wanted || self.is_busy() || now < self.knowledge.rests_until || board.editor.hand.has_gesture()
        {
            return None;
        }
        let Some(Forecast { from, identity, .. }) = &self.knowledge.forecast else { return Some(edited) };
        let covered = match identity {
            Some(identity) if identity.kind != Kind::Unknown => return None,
            Some(identity) => identity.searched,
            None => 0,
        };
        (*generation > from + covered / 2).then(|| board.life())
    }

    /// How the world has ended, if it has. One that keeps moving as it was last edited never does.
    pub(crate) fn ending(&self, board: &Board) -> Option<Text> {
        let edited_at = board.playback.last_edit().generation();
        let Forecast { from, identity, .. } = self.knowledge.forecast.as_ref()?;
        let identity = identity.as_ref().filter(|identity| identity.kind != Kind::Unknown)?;
        let lifespan = identity.lifespan.unwrap_or(0);
        let end = from + lifespan;
        let is_still = identity.kind == Kind::StillLife;
        let has_ended = match identity.kind {
            Kind::Gun | Kind::Puffer | Kind::Rake => false,
            _ if end == *edited_at => {
                (is_still || identity.kind == Kind::Dies) && *board.life().generation() > end
            }
            _ => *board.life().generation() >= end,
        };
        // With no lifespan, the search began at the end or after it.
        let at = wording::short(end);
        has_ended.then(|| match (identity.kind, lifespan) {
            (Kind::Dies, 0) => text!("No cell is alive", "Plus aucune cellule n'est vivante"),
            (Kind::Dies, _) => text!("Died out at generation {at}", "Éteint à la génération {at}"),
            (_, 0) if is_still => text!("Settled: nothing changes", "Stabilisé : plus rien ne change"),
            (_, 0) => text!("Settled", "Stabilisé"),
            _ => text!("Settled at generation {at}", "Stabilisé à la génération {at}"),
        })
    }

    /// What the world is, once a search has said.
    pub(crate) fn report(&self, board: &Board, lang: Lang) -> Option<Vec<String>> {
        let report = self.knowledge.forecast.as_ref()?.report.get(lang);
        let mut lines: Vec<String> = report.lines().map(String::from).collect();
        let edited_at = board.playback.last_edit().generation();
        if board.life().generation() < edited_at {
            let at = wording::grouped(edited_at, lang);
            let condition = tr!(
                lang,
                "After the edit at generation {at}:",
                "Après la modification à la génération {at} :"
            );
            lines.insert(0, condition);
        }
        Some(lines)
    }
}

async fn forecast(life: Life, watch: Arc<Watch>) -> Forecast {
    let population = life.population();
    let is_small = population <= MAX_CELLS.into() && life.footprint() <= MAX_BYTES;
    let is_searched = is_small || population == BigUint::ZERO;
    // An empty world is not run, so its death is told however large its grid is.
    let life = if is_empty(&life) { life } else { Share::Outlook.beside(&life).copy_to_run(&life) };
    let identity = if is_searched { identify_paced(&life, Limit::quick(), &watch).await.ok() } else { None };
    let report = Text::new(|lang| nature::outlook(&life, identity.as_ref(), lang).join("\n"));
    Forecast { from: life.generation().clone(), identity, report }
}
