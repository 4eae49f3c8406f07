//! The side panel and its three tabs.

mod library;
mod rule;
mod world;

use egui::{Atom, Button, ScrollArea, Ui, vec2};
use life_workbench::{Command, Key, PanelKind};

use self::library::Library;
use self::rule::RuleTab;
use self::world::WorldTab;
use crate::desk::Desk;
use crate::preferences::Tab;

#[derive(Default)]
pub(crate) struct Side {
    library: Library,
    world: WorldTab,
    rule: RuleTab,
    /// Under the tabs, at the last pass.
    height: f32,
}

impl Side {
    /// Two of the workbench's dialogs are tabs here. Their keys open those.
    pub(crate) fn take_over_dialogs(&mut self, desk: &mut Desk<'_>) {
        match desk.panel.as_ref().map(|panel| &panel.kind) {
            Some(PanelKind::Library(_)) => self.library.open_if_asked(desk),
            Some(PanelKind::Notes) => {
                desk.bench.press(Key::Escape);
                desk.preferences.show(Tab::World);
                self.world.wants_focus = true;
            }
            _ => {}
        }
    }

    /// Whether a pattern is being dragged from the library. Asking ends the drag.
    pub(crate) fn take_drag(&mut self) -> bool {
        std::mem::take(&mut self.library.is_dragged_from)
    }

    /// Whether a pattern was picked up or opened in this pass.
    pub(crate) fn has_just_chosen(&self) -> bool {
        self.library.has_just_chosen
    }

    pub(crate) fn after_pass(&mut self, desk: &mut Desk<'_>, is_shown: bool) {
        self.library.has_just_chosen = false;
        let shown = is_shown.then_some(desk.preferences.tab);
        desk.bench.keep_surveying(shown == Some(Tab::World));
        if shown != Some(Tab::Rule) {
            // A size that was half typed is not for whatever world comes next.
            self.rule = RuleTab::default();
        }
        if shown != Some(Tab::Patterns) {
            self.library.stop_searching(desk);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        tabs(ui, desk);
        ui.add_space(2.0);
        let scroll = ScrollArea::vertical().id_salt(desk.preferences.tab as u8).auto_shrink(false);
        if desk.preferences.tab == Tab::Patterns {
            return self.library.show(ui, desk, scroll);
        }
        let has_shrunk = ui.available_height() < std::mem::replace(&mut self.height, ui.available_height());
        scroll.show(ui, |ui| {
            match desk.preferences.tab {
                Tab::World => self.world.show(ui, desk),
                _ => self.rule.show(ui, desk),
            }
            // A phone's keyboard has come up over the field that asked for it.
            let field = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
            if let Some(field) = field.filter(|_| has_shrunk) {
                ui.scroll_to_rect(field.rect, None);
            }
        });
    }
}

fn tabs(ui: &mut Ui, desk: &mut Desk<'_>) {
    let patterns =
        desk.pick("Famous patterns, to place or to open.", "Des motifs célèbres, à placer ou à ouvrir.");
    let world =
        desk.pick("Its name, what it is and what it holds.", "Son nom, sa nature et ce qu'il contient.");
    let rule = desk.pick("The rule, the size and the edges.", "La règle, la taille et les bords.");
    let tabs = [
        (Tab::Patterns, desk.pick("Patterns", "Motifs"), patterns, Some(Command::Library)),
        (Tab::World, desk.pick("This world", "Ce monde"), world, Some(Command::EditNotes)),
        (Tab::Rule, desk.pick("Rule", "Règle"), rule, None),
    ];
    let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
    ui.horizontal(|ui| {
        for (tab, title, detail, command) in tabs {
            let button = Button::selectable(desk.preferences.tab == tab, (Atom::grow(), title, Atom::grow()));
            let response = ui.add(button.gap(0.0).min_size(vec2(width.floor(), 30.0)));
            let key = command.and_then(|command| desk.key_name(command));
            if desk.tip(response, title, key, detail).clicked() {
                desk.preferences.tab = tab;
            }
        }
    });
}
