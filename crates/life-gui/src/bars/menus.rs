//! The top bar: the menus, the world's name, and the switches of the interface.

use egui::containers::menu::{MenuBar, MenuConfig, SubMenuButton};
use egui::{Align, Atom, Button, Label, Layout, RichText, ScrollArea, Style, Ui, vec2};
use egui_phosphor::regular as icons;
use life_core::{Lang, Transform, excerpt};
use life_workbench::picture::Subject;
use life_workbench::{AtTheEnd, Colours, Command, PasteMode, Tool, paths};

use crate::action::Action;
use crate::desk::Desk;
use crate::output::PageRequest;
use crate::platform::Platform;
use crate::preferences::Menu;
use crate::theme::icon;

/// In points. The least width for a title.
const SHEET_TAB: f32 = 90.0;

pub(crate) const TURNS: [Command; 4] = [
    Command::Transform(Transform::FlipX),
    Command::Transform(Transform::FlipY),
    Command::Transform(Transform::Anticlockwise),
    Command::Transform(Transform::Clockwise),
];

type Items = fn(&mut Ui, &mut Desk<'_>);

fn menus(desk: &Desk<'_>) -> [(Menu, &'static str, Items); 6] {
    [
        (Menu::File, desk.pick("File", "Fichier"), file),
        (Menu::Edit, desk.pick("Edit", "Édition"), edit),
        (Menu::Pattern, desk.pick("Pattern", "Motif"), pattern),
        (Menu::World, desk.pick("World", "Monde"), world),
        (Menu::View, desk.pick("View", "Affichage"), view),
        (Menu::Help, desk.pick("Help", "Aide"), help),
    ]
}

/// The titles as tabs, over the items of the open menu.
pub(crate) fn show_as_sheet(ui: &mut Ui, desk: &mut Desk<'_>, open: Menu) {
    let menus = menus(desk);
    for row in menus.chunks(if ui.available_width() > 6.0 * SHEET_TAB { 6 } else { 3 }) {
        ui.columns(row.len(), |columns| {
            for (ui, &(menu, title, _)) in columns.iter_mut().zip(row) {
                let tab = Button::new((Atom::grow(), title, Atom::grow())).gap(0.0).selected(menu == open);
                if ui.add(tab.truncate()).clicked() {
                    desk.preferences.open_menu = Some(menu);
                }
            }
        });
    }
    ScrollArea::vertical().id_salt(("menu", open as u8)).auto_shrink(false).show(ui, |ui| {
        roomy(ui.style_mut());
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            menus.into_iter().filter(|&(menu, ..)| menu == open).for_each(|(.., items)| items(ui, desk));
        });
    });
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    MenuBar::new().style(roomy).config(MenuConfig::new().style(roomy)).ui(ui, |ui| {
        for (_, title, items) in menus(desk) {
            let button = ui.menu_button(title, |ui| items(ui, desk)).response;
            follow_the_pointer(&button);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            desk.icon_button(ui, Action::SidePanel, 28.0);
            desk.icon_button(ui, Action::Projector, 28.0);
            desk.icon_button(ui, Command::Style, 28.0);
            desk.icon_button(ui, Command::Help, 28.0);
            desk.icon_button(ui, Command::History, 28.0);
            ui.add_space(12.0);
            name(ui, desk);
        });
    });
}

fn roomy(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(9.0, 3.0);
    style.spacing.item_spacing = vec2(2.0, 1.0);
}

/// Once a menu is open, the next opens under the pointer with no click.
fn follow_the_pointer(button: &egui::Response) {
    let own = egui::Popup::default_response_id(button);
    let last_open = egui::Id::new("open menu");
    let ctx = &button.ctx;
    let other = ctx.data(|data| data.get_temp::<egui::Id>(last_open));
    if egui::Popup::is_id_open(ctx, own) {
        ctx.data_mut(|data| data.insert_temp(last_open, own));
    } else if button.hovered() && other.is_some_and(|other| egui::Popup::is_id_open(ctx, other)) {
        egui::Popup::open_id(ctx, own);
        ctx.request_repaint();
    }
}

fn name(ui: &mut Ui, desk: &Desk<'_>) {
    let unsaved = desk.bench.has_unsaved_work().then(|| desk.pick("not saved", "non enregistré").to_owned());
    let title = Some(desk.bench.notes().name.trim()).filter(|name| !name.is_empty());
    let name = title.or(desk.bench.path().map(|path| paths::split(path).1)).map(excerpt);
    let words: Vec<String> = name.into_iter().chain(unsaved).collect();
    ui.add(Label::new(RichText::new(words.join("  ·  ")).weak()).truncate());
}

/// Items, with a line between two groups.
fn groups(ui: &mut Ui, desk: &mut Desk<'_>, groups: &[&[Command]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            desk.item(ui, command);
        }
    }
}

fn choices(ui: &mut Ui, desk: &mut Desk<'_>, title: Command, choices: [Command; 3]) {
    let wording = desk.wording(title);
    if desk.is_compact() {
        desk.heading(ui, wording.label);
        return groups(ui, desk, &[&choices]);
    }
    let glyph = icon(wording.icon, 17.0).color(desk.palette.faint);
    let button = Button::new((glyph, wording.label)).gap(9.0).right_text(icon(icons::CARET_RIGHT, 13.0));
    let (response, _) = SubMenuButton::from_button(button).ui(ui, |ui| groups(ui, desk, &[&choices]));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, wording.label));
}

fn file(ui: &mut Ui, desk: &mut Desk<'_>) {
    let pictures = [Subject::View, Subject::Selection].map(Command::SavePicture);
    groups(ui, desk, &[&[Command::NewWorld, Command::NewSoup], &[Command::Open]]);
    desk.item(ui, Action::Ask(PageRequest::OpenClipboard));
    groups(ui, desk, &[&[Command::Library, Command::Save, Command::EditNotes]]);
    ui.separator();
    if desk.preferences.platform == Platform::Page {
        desk.item(ui, Action::Ask(PageRequest::CopyLink));
        desk.item(ui, Action::Ask(PageRequest::CopyWorld));
        ui.separator();
        groups(ui, desk, &[&pictures]);
    } else {
        groups(ui, desk, &[&pictures, &[Command::Quit]]);
    }
}

fn edit(ui: &mut Ui, desk: &mut Desk<'_>) {
    let clipboard = [Command::Cut, Command::Copy, Command::Paste];
    groups(ui, desk, &[&[Command::Undo, Command::Redo], &clipboard]);
    choices(ui, desk, Command::NextPasteMode, PasteMode::ALL.map(Command::PasteMode));
    ui.separator();
    groups(ui, desk, &[&[Command::SelectAll, Command::Clear], &[Command::ChooseState]]);
}

fn pattern(ui: &mut Ui, desk: &mut Desk<'_>) {
    let phases = [Command::Advance, Command::Rewind];
    let cells = [Command::Shrink, Command::Fill, Command::FillAtRandom];
    groups(ui, desk, &[&TURNS, &phases, &cells, &[Command::LookAhead]]);
}

fn world(ui: &mut Ui, desk: &mut Desk<'_>) {
    let travel = [Command::Step, Command::StepBack, Command::GoTo, Command::Reset, Command::MakeStart];
    groups(ui, desk, &[&travel, &[Command::Faster, Command::Slower]]);
    choices(ui, desk, Command::NextAtTheEnd, AtTheEnd::ALL.map(Command::AtTheEnd));
    ui.separator();
    let questions = [Command::Identify, Command::Choose(Tool::Explain)];
    desk.item(ui, Action::RuleTab);
    groups(ui, desk, &[&[Command::ChangeRule, Command::ChangeGrid], &questions]);
}

fn view(ui: &mut Ui, desk: &mut Desk<'_>) {
    let zoom = [Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::KeepFitting];
    groups(ui, desk, &[&zoom, &[Command::History, Command::GridLines, Command::Labels, Command::Graph]]);
    choices(ui, desk, Command::NextColours, Colours::ALL.map(Command::Colours));
    ui.separator();
    desk.item(ui, Command::Style);
    for action in [Action::LargerText, Action::SmallerText, Action::SidePanel, Action::Projector] {
        desk.item(ui, action);
    }
}

fn help(ui: &mut Ui, desk: &mut Desk<'_>) {
    desk.item(ui, Command::Help);
    ui.separator();
    desk.item(ui, Action::Language(Lang::En));
    desk.item(ui, Action::Language(Lang::Fr));
}
