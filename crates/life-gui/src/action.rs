//! What a button, a menu item or a key can ask for.

use life_core::Lang;
use life_workbench::{Command, Key, Workbench};

use crate::input::{Keystroke, Named};
use crate::output::{PageRequest, Request};
use crate::platform::Platform;
use crate::preferences::{Menu, Preferences, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Command(Command),
    Projector,
    SidePanel,
    RuleTab,
    LargerText,
    SmallerText,
    Language(Lang),
    /// Opens or closes the compact form's menus.
    Menus,
    Ask(PageRequest),
}

/// What kind of thing an action does, which its menu item shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Once,
    /// It turns a mode on or off.
    Switch,
    /// It picks one of several, which share a key.
    Choice,
}

/// The keys that the terminal does not have. They work even in a text field.
const KEYS: [(Keystroke, Action); 7] = [
    (function(1), Action::Command(Command::Help)),
    (function(9), Action::SidePanel),
    (function(5), Action::Projector),
    (function(11), Action::Projector),
    (Keystroke::Shortcut('+'), Action::LargerText),
    (Keystroke::Shortcut('='), Action::LargerText),
    (Keystroke::Shortcut('-'), Action::SmallerText),
];

const fn function(number: u8) -> Keystroke {
    Keystroke::Named { key: Named::Function(number), shift: false, ctrl: false }
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

impl Action {
    pub(crate) fn on_own_key(stroke: Keystroke) -> Option<Action> {
        KEYS.into_iter().find(|&(bound, _)| bound == stroke).map(|(_, action)| action)
    }

    /// A page cannot be quit.
    pub(crate) fn exists_on(self, platform: Platform) -> bool {
        match self {
            Action::Command(Command::Quit) => platform == Platform::Window,
            Action::Ask(_) => platform == Platform::Page,
            _ => true,
        }
    }

    /// What is written on its key, if it has one here.
    pub(crate) fn key_name(self, lang: Lang, platform: Platform) -> Option<String> {
        if let Action::Command(command) = self {
            return match command.key()? {
                Key::Ctrl(c) if !platform.passes(Keystroke::Shortcut(c)) => None,
                key => Some(key.name(lang)),
            };
        }
        match KEYS.into_iter().find(|&(stroke, action)| action == self && platform.passes(stroke))?.0 {
            Keystroke::Named { key: Named::Function(number), .. } => Some(format!("F{number}")),
            other => Some(other.for_workbench()?.name(lang)),
        }
    }

    pub(crate) fn effect(self) -> Effect {
        use Command::*;
        match self {
            Action::Command(GridLines | Labels | Graph | KeepFitting | LookAhead | History) => Effect::Switch,
            Action::SidePanel | Action::Projector => Effect::Switch,
            Action::Command(AtTheEnd(_) | PasteMode(_) | Colours(_)) | Action::Language(_) => Effect::Choice,
            _ => Effect::Once,
        }
    }

    pub(crate) fn can_act(self, bench: &Workbench, preferences: &Preferences) -> bool {
        match self {
            Action::Command(command) => bench.can(command),
            Action::LargerText => preferences.larger_scale().is_some(),
            Action::SmallerText => preferences.smaller_scale().is_some(),
            Action::Projector | Action::SidePanel | Action::RuleTab | Action::Language(_) => true,
            Action::Menus | Action::Ask(_) => true,
        }
    }

    pub(crate) fn is_on(self, bench: &Workbench, preferences: &Preferences) -> bool {
        match self {
            Action::Command(command) => bench.is_on(command),
            Action::Projector => preferences.is_projecting,
            Action::SidePanel => preferences.shows_side,
            Action::Menus => preferences.open_menu.is_some(),
            Action::Language(lang) => bench.lang() == lang,
            Action::RuleTab | Action::LargerText | Action::SmallerText | Action::Ask(_) => false,
        }
    }

    pub(crate) fn perform(
        self,
        bench: &mut Workbench,
        preferences: &mut Preferences,
        requests: &mut Vec<Request>,
    ) {
        // Like any menu, the sheet closes once something is chosen.
        let open_menu = preferences.open_menu.take();
        match self {
            Action::Menus if open_menu.is_some() => {}
            Action::Menus => {
                preferences.open_menu = Some(Menu::File);
                preferences.shows_side = false;
            }
            Action::Ask(request) => requests.push(Request::OfPage(request)),
            Action::Command(command) => bench.perform(command),
            Action::Projector => preferences.is_projecting ^= true,
            Action::SidePanel => preferences.shows_side ^= true,
            Action::RuleTab => preferences.show(Tab::Rule),
            Action::LargerText => preferences.scale = preferences.larger_scale().unwrap_or(preferences.scale),
            Action::SmallerText => {
                preferences.scale = preferences.smaller_scale().unwrap_or(preferences.scale)
            }
            Action::Language(lang) => bench.set_lang(lang),
        }
    }
}
