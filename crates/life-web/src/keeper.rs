//! Decides when the world is stored again.

use std::time::Duration;

use life_core::{Lang, Text, text};
use life_gui::Gui;
use life_workbench::Edition;
use life_workbench::host::Time;

use crate::kept::{self, Choices};
use crate::messages::Order;

/// For each character stored. It is several times what the storing takes, so that edits stay quick.
const REST: Duration = Duration::from_micros(3);
const REST_IF_TOO_LARGE: Duration = Duration::from_secs(5);

pub(crate) struct Keeper {
    /// The link's language, or else the browser's.
    pub(crate) usual_lang: Lang,
    /// What was last stored.
    stored: Option<(Edition, Choices)>,
    rests_until: Time,
    /// The user knows that the world is not kept.
    has_warned: bool,
}

impl Keeper {
    pub(crate) fn new(usual_lang: Lang) -> Keeper {
        Keeper { usual_lang, stored: None, rests_until: Time::ZERO, has_warned: false }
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
            self.warn(
                gui,
                text!(
                    "Too large to outlast a reload: save it to keep it",
                    "Trop grand pour survivre à un rechargement : enregistrez-le"
                ),
            );
            return Some(Order::Keep { text: choices, has_world: false, is_unsaved });
        };
        self.rests_until = now + REST * run.len() as u32;
        Some(Order::Keep { text: format!("{choices}&{run}"), has_world: true, is_unsaved })
    }

    pub(crate) fn note_refusal(&mut self, gui: &mut Gui) {
        // Someone who only watches has nothing to lose.
        if gui.bench().has_unsaved_work() {
            self.warn(
                gui,
                text!(
                    "The browser will not keep this world: save it before you leave",
                    "Le navigateur ne conservera pas ce monde : enregistrez-le avant de partir"
                ),
            );
        }
    }

    fn warn(&mut self, gui: &mut Gui, warning: Text) {
        if !std::mem::replace(&mut self.has_warned, true) {
            gui.act(|bench| bench.say(warning));
        }
    }
}
