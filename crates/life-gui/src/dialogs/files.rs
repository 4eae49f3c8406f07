//! The file dialog: where it is, what is there, and the name.

use std::path::{Path, is_separator};

use egui::{Button, Frame, RichText, ScrollArea, TextWrapMode, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;
use life_core::{excerpt, printable, tr};
use life_workbench::{Chooser, Key, Panel, Purpose, Tone, paths, wording};

use super::answer::{self, Answer};
use crate::desk::{Desk, flat_button};
use crate::platform::Platform;
use crate::theme::icon;

const ROW: f32 = 26.0;
/// The folders above these are reached by going up.
const CRUMBS: usize = 4;

pub(super) fn show(
    ui: &mut Ui,
    desk: &mut Desk<'_>,
    panel: &Panel,
    chooser: &Chooser,
    answer: &mut Answer,
    height: f32,
) {
    let text = answer.text(panel).to_owned();
    // Where a download goes is for the browser to say.
    if desk.preferences.platform == Platform::Window {
        ui.horizontal(|ui| whereabouts(ui, desk, &chooser.folder.path));
        let list = Frame::new()
            .fill(desk.palette.sunken)
            .stroke(ui.visuals().window_stroke)
            .corner_radius(7)
            .inner_margin(4);
        list.show(ui, |ui| entries(ui, desk, chooser, &text, (height - 150.0).clamp(ROW, 10.0 * ROW)));
    }
    ui.horizontal(|ui| {
        let name = desk.pick("File name", "Nom du fichier");
        ui.label(name);
        answer.field(ui, desk, panel, name);
    });
    if chooser.purpose != Purpose::Open {
        ui.horizontal_wrapped(|ui| formats(ui, desk, chooser, &text));
    }
    if panel.tone == Tone::Error {
        answer::notes(ui, desk, panel);
    } else if chooser.purpose == Purpose::Save {
        other_generations(ui, desk);
    }
}

/// A save holds one generation, and the user may have meant another.
fn other_generations(ui: &mut Ui, desk: &mut Desk<'_>) {
    let lang = desk.lang;
    let generation = desk.bench.life().generation().clone();
    let mut others = vec![desk.scene.status.course.start.clone(), desk.bench.worked_at().clone()];
    others.dedup();
    others.retain(|other| *other != generation);
    if others.is_empty() {
        return;
    }
    let number = wording::grouped(&generation, lang);
    let cells = wording::cells(&desk.scene.status.population, lang);
    let remark = tr!(
        lang,
        "The file will hold generation {number} ({cells}).",
        "Le fichier contiendra la génération {number} ({cells})."
    );
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(remark).small().color(desk.palette.marker));
        for other in others {
            let number = wording::grouped(&other, lang);
            let label = tr!(lang, "Take generation {number}", "Prendre la génération {number}");
            let button = Button::new(RichText::new(&label).small()).wrap_mode(TextWrapMode::Extend);
            let response = ui.add(button);
            if desk.tip(response, &label, None, "").clicked() {
                desk.bench.seek(other);
            }
        }
    });
}

fn whereabouts(ui: &mut Ui, desk: &mut Desk<'_>, path: &str) {
    let above = Path::new(path).parent().map(|parent| parent.to_string_lossy().into_owned());
    let places = [
        (icons::ARROW_UP, desk.pick("Up one folder", "Dossier parent"), above),
        (icons::HOUSE, desk.pick("Home folder", "Dossier personnel"), Some("~/".into())),
    ];
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding = Vec2::ZERO;
    for (glyph, name, folder) in places {
        let button = ui.add_enabled(folder.is_some(), flat_button(glyph, 30.0).frame_when_inactive(true));
        if let (true, Some(folder)) = (desk.tip(button, name, None, "").clicked(), folder) {
            desk.bench.go_to_folder(&folder);
        }
    }

    ui.add_space(6.0);
    ui.spacing_mut().button_padding = vec2(3.0, 3.0);
    let ends: Vec<usize> = path.match_indices(is_separator).map(|(at, _)| at + 1).collect();
    let first = ends.len().saturating_sub(CRUMBS);
    if first > 0 {
        ui.weak("…");
    }
    for (index, &end) in ends.iter().enumerate().skip(first) {
        let start = index.checked_sub(1).map_or(0, |before| ends[before]);
        let crumb = ui.add(Button::new(printable(&path[start..end])).frame_when_inactive(false).truncate());
        if desk.tip(crumb, &printable(&path[..end]), None, "").clicked() {
            desk.bench.go_to_folder(&path[..end]);
        }
    }
}

/// A click enters a folder or takes a file's name, and a double click answers with it.
fn entries(ui: &mut Ui, desk: &mut Desk<'_>, chooser: &Chooser, text: &str, height: f32) {
    let folder = &chooser.folder;
    let (typed_folder, _) = paths::split(text.trim_end_matches('/'));
    let chosen = folder.entries.iter().position(|name| text.strip_prefix(typed_folder) == Some(name));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW;
    if folder.entries.is_empty() {
        let nothing =
            RichText::new(desk.pick("No file of this kind here", "Aucun fichier de ce type ici")).weak();
        ui.add_sized(vec2(ui.available_width(), height), egui::Label::new(nothing));
        return;
    }

    let memory = ui.id().with("chosen");
    let is_newly_chosen =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), chosen)) != chosen;
    let scroll = ScrollArea::vertical()
        .id_salt(&folder.path)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    scroll.show_rows(ui, ROW, folder.entries.len(), |ui, rows| {
        if let Some(row) = chosen.filter(|_| is_newly_chosen) {
            let top = ui.cursor().min + vec2(0.0, (row as f32 - rows.start as f32) * ROW);
            ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, ROW)), None);
        }
        for row in rows {
            entry(ui, desk, &folder.path, &folder.entries[row], chosen == Some(row));
        }
    });
}

fn entry(ui: &mut Ui, desk: &mut Desk<'_>, folder: &str, name: &str, is_chosen: bool) {
    let is_folder = name.ends_with('/');
    let glyph = match is_folder {
        true => icon(icons::FOLDER, 17.0).color(desk.palette.marker),
        false => icon(icons::FILE, 17.0).weak(),
    };
    let label = excerpt(name.trim_end_matches('/'));
    let button = Button::selectable(is_chosen, (glyph, &label, egui::Atom::grow())).gap(8.0).truncate();
    let response = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &label));
    match (response.clicked(), response.double_clicked()) {
        (_, true) if is_chosen => desk.bench.press(Key::Enter),
        // The second click of a double one on a folder lands on what is in it.
        (false, _) | (_, true) => {}
        _ if is_folder => desk.bench.go_to_folder(&format!("{folder}{name}")),
        _ => {
            desk.bench.go_to_folder(folder);
            desk.bench.retype(name);
        }
    }
}

/// Each changes the name's extension, which is what chooses the format.
fn formats(ui: &mut Ui, desk: &mut Desk<'_>, chooser: &Chooser, text: &str) {
    let patterns = [
        (
            "rle",
            desk.pick(
                "The standard format, which Golly reads too.",
                "Format standard (recommandé), que Golly lit aussi.",
            ),
        ),
        ("cells", desk.pick("A grid that you can read as text.", "Une grille lisible comme du texte.")),
        ("mc", desk.pick("For huge patterns.", "Pour les motifs immenses.")),
    ];
    let pictures = [
        ("png", desk.pick("This generation.", "Cette génération.")),
        (
            "gif",
            desk.pick(
                "An animation from here, at the current speed.",
                "Une animation à partir d'ici, à la vitesse actuelle.",
            ),
        ),
    ];
    let formats: &[(&str, &str)] = if chooser.purpose == Purpose::Picture { &pictures } else { &patterns };
    let name = Some(text).filter(|text| !text.is_empty()).or(chooser.offered.as_deref()).unwrap_or_default();
    let current = paths::extension(name).unwrap_or(formats[0].0);
    ui.label("Format");
    for &(extension, detail) in formats {
        let label = extension.to_uppercase();
        let button = ui.add(Button::new(&label).selected(current.eq_ignore_ascii_case(extension)));
        if desk.tip(button, &label, None, detail).clicked() {
            desk.bench.retype(&paths::with_extension(name, extension));
        }
    }
    if let Some((_, detail)) = formats.iter().find(|(extension, _)| current.eq_ignore_ascii_case(extension)) {
        if desk.is_compact() {
            ui.end_row();
            ui.set_row_height(0.0);
        }
        ui.add(egui::Label::new(RichText::new(*detail).small().weak()).truncate());
    }
}
