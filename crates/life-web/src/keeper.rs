//! Decides when the world is stored again.

use std::time::Duration;

use life_core::{Lang, text};
use life_gui::Gui;
use life_workbench::Edition;
use life_workbench::host::Time;

use crate::kept::{self, Choices};
use crate::messages::Order;

/// For each character stored. It is several times what the storing takes, so that edits stay quick.
const REST: Duration = Duration::from_micros(2);
const REST_IF_TOO_LARGE: Duration = Duration::from_secs(1);

pub(crate) struct Keeper {
    /// The link's language, or else the browser's.
    pub(crate) usual_lang: Lang,
    /// What was last stored.
    stored: Option<(Edition, Choices)>,
    rests_until: Time,
    /// Whether there was unsaved work when the user was told that this world is too large.
    warned_of_size: Option<bool>,
    has_warned_of_refusal: bool,
}

impl Keeper {
    pub(crate) fn new(usual_lang: Lang) -> Keeper {
        Keeper {
            usual_lang,
            stored: None,
            rests_until: Time::ZERO,
            warned_of_size: None,
            has_warned_of_refusal: false,
        }
    }

    fn present(&self, gui: &Gui) -> (Edition, Choices) {
        let lang = Some(gui.bench().lang()).filter(|&lang| lang != self.usual_lang);
        (gui.bench().edition(), Choices { lang, is_light: gui.is_light() })
    }

    pub(crate) fn is_up_to_date(&self, gui: &Gui) -> bool {
        self.stored.as_ref() == Some(&self.present(gui))
    }

    /// Stores the world if it has changed, and it is a good time to.
    pub(crate) fn follow(&mut self, gui: &mut Gui, now: Time) -> Option<Order> {
        if now < self.rests_until || self.is_up_to_date(gui) || gui.bench().scene().is_dragging {
            return None;
        }
        let (edition, choices) = self.present(gui);
        self.stored = Some((edition, choices));
        let choices = kept::write_choices(choices);
        let is_unsaved = gui.bench().has_unsaved_work();
        let Some(run) = kept::write_run(gui.bench()) else {
            self.rests_until = now + REST_IF_TOO_LARGE;
            self.warn_of_size(gui);
            return Some(Order::Keep { text: choices, has_world: false, is_unsaved });
        };
        self.warned_of_size = None;
        self.rests_until = now + REST * run.len() as u32;
        Some(Order::Keep { text: format!("{choices}&{run}"), has_world: true, is_unsaved })
    }

    /// Once for the world, and again when it comes to hold the user's work.
    fn warn_of_size(&mut self, gui: &mut Gui) {
        let is_unsaved = gui.bench().has_unsaved_work();
        if self.warned_of_size.replace(is_unsaved) != Some(is_unsaved) {
            let warning = text!(
                "This world is too large to outlast a reload: save it to keep it",
                "Ce monde est trop grand pour être conservé ici : enregistrez-le"
            );
            gui.act(|bench| bench.say(warning));
        }
    }

    pub(crate) fn note_refusal(&mut self, gui: &mut Gui) {
        // Someone who only watches has nothing to lose.
        if gui.bench().has_unsaved_work() && !std::mem::replace(&mut self.has_warned_of_refusal, true) {
            let warning = text!(
                "The browser will not keep this world: save it before you leave",
                "Le navigateur ne conservera pas ce monde : enregistrez-le avant de partir"
            );
            gui.act(|bench| bench.say(warning));
        }
    }
}
