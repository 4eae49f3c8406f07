//! Which world a visit opens on: the one that was kept, or else the link's, or else a soup.

use life_core::{Lang, Life, Settings, Text, Topology, text};
use life_formats::Document;
use life_gui::{Gui, Platform};
use life_workbench::host::Host;
use life_workbench::{Command, Problem, Setup, Soup, Workbench, World};

use crate::arrival::Arrival;
use crate::kept::Kept;
use crate::link::{self, Cargo, Link};
use crate::messages::{Mishap, Visit};

/// In points. Fitting a small grid does not make its cells larger than this.
const LARGEST_CELL: f32 = 48.0;
/// In GiB, where the browser does not tell.
const USUAL_MEMORY: f64 = 4.0;

pub(crate) struct Start {
    pub(crate) gui: Gui,
    /// The link's language, or else the browser's.
    pub(crate) usual_lang: Lang,
    pub(crate) arrival: Option<Arrival>,
}

pub(crate) fn start(visit: &Visit, host: Host) -> Result<Start, Problem> {
    life_core::salt_seeds(visit.salt);
    let settings = Settings::default().memory(memory_limit(visit.memory));
    let link = Link::read(&visit.fragment);
    let usual_lang = link.lang.unwrap_or(if visit.is_french { Lang::Fr } else { Lang::En });
    let Kept { choices, run } =
        visit.kept.as_ref().map(|text| Kept::read(text, &settings)).unwrap_or_default();
    let setup = Setup {
        lang: choices.lang.unwrap_or(usual_lang),
        largest_cell: (LARGEST_CELL * visit.surface.density) as u32,
        running: false,
        ..Setup::default()
    };

    let is_lost = visit.kept.is_some() && run.is_none();
    let linked = linked_world(link.cargo, &settings);
    // An empty world that was never touched must not hide why the link did not open.
    let run = run.filter(|run| linked.is_ok() || run.work.is_unsaved || run.path.is_some());
    let (mut bench, arrival) = match (run, linked) {
        (Some(run), _) => {
            let mut bench = Workbench::new(run.world, Setup { opened_as: run.path, ..setup }, host);
            bench.take_up(run.work, run.generation);
            (bench, Some(Arrival::Kept))
        }
        (None, Ok(Some(world))) => (Workbench::new(world, setup, host), Some(Arrival::Linked)),
        (None, Ok(None)) => (Workbench::new(soup(settings)?, Setup { running: true, ..setup }, host), None),
        (None, Err(problem)) => {
            let mut bench =
                Workbench::new(Life::with_settings(Topology::PLANE, settings)?.into(), setup, host);
            bench.complain(problem);
            (bench, None)
        }
    };
    if choices.is_light {
        bench.perform(Command::Style);
    }
    match visit.mishap {
        _ if bench.panel().is_some() => {}
        Some(mishap) => bench.report(text!("Interrupted", "Interruption"), &[account(mishap, is_lost)]),
        None if is_lost => bench.complain(
            text!("The last world could not be kept", "Le monde précédent n'a pas pu être conservé").into(),
        ),
        None => {}
    }
    Ok(Start { gui: Gui::new(bench, Platform::Page, visit.surface.into(), 1.0), usual_lang, arrival })
}

/// An eighth of the device's. A browser ends a tab that takes much more, with no word of why.
fn memory_limit(gibibytes: Option<f64>) -> usize {
    (gibibytes.unwrap_or(USUAL_MEMORY).clamp(1.0, 8.0) * f64::from(128 << 20)) as usize
}

fn linked_world(cargo: Cargo, settings: &Settings) -> Result<Option<World>, Problem> {
    match cargo {
        Cargo::Nothing => Ok(None),
        Cargo::File(bytes) => World::from_file(Document::parse(&bytes)?, settings.clone()).map(Some),
        Cargo::Damaged => Err(link::damaged().into()),
    }
}

fn soup(settings: Settings) -> Result<World, Problem> {
    let (width, height) = Soup::SIZE;
    let mut life = Life::with_settings(Topology::torus(width, height)?, settings)?;
    let soup = Soup::fill(&mut life, Soup::SIZE, Soup::DENSITY, None)?;
    Ok(World { soup: Some(soup), ..life.into() })
}

fn account(mishap: Mishap, is_lost: bool) -> Text {
    let cause = match mishap {
        Mishap::Memory => text!(
            "The browser ran out of memory for this.",
            "Le navigateur n'a pas eu assez de mémoire pour cela."
        ),
        Mishap::Stopped => text!("The work was stopped.", "Le calcul a été arrêté."),
        Mishap::Fault => text!(
            "The program met a fault of its own, and has started again.",
            "Le programme a rencontré une erreur interne, et a redémarré."
        ),
    };
    let outcome = match is_lost {
        true => text!("The world could not be brought back.", "Le monde n'a pas pu être rétabli."),
        false => text!(
            "The world is back as it was last changed.",
            "Le monde est rétabli tel qu'il était après sa dernière modification."
        ),
    };
    Text::new(|lang| format!("{} {}", cause.get(lang), outcome.get(lang)))
}
