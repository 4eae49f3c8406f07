//! The library: a search field over shelves of patterns.
//!
//! While the field has the keyboard, the workbench's own library is open behind it, so that the
//! arrows, Enter and Tab do what they do in the terminal.

use std::collections::HashMap;

use egui::{
    Align2, CollapsingHeader, Color32, ColorImage, FontId, Id, Rect, Response, RichText, ScrollArea, Sense,
    TextEdit, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};
use egui_phosphor::regular as icons;
use life_core::{Lang, excerpt, tr};
use life_patterns::Entry;
use life_workbench::library::Shelf;
use life_workbench::{Command, Ink, Key, PanelKind, Raster, wording};

use crate::cells::{self, Lines};
use crate::desk::{Desk, flat_button};
use crate::preferences::Tab;
use crate::theme::{Theme, colour, icon};

const ROW: f32 = 58.0;
const THUMBNAIL: f32 = 50.0;
/// A longer shelf starts folded.
const LONG_SHELF: usize = 100;

#[derive(Default)]
pub(super) struct Library {
    query: String,
    search: Search,
    /// With the query and the language that they are for.
    shelves: Option<(String, Lang, Vec<Shelf>)>,
    /// By name, theme and side in pixels.
    thumbnails: HashMap<(String, Theme, u16), Thumbnail>,
    /// The pattern that the keys were last on.
    highlighted: Option<String>,
    pub(super) is_dragged_from: bool,
    pub(super) has_just_chosen: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Search {
    #[default]
    Idle,
    /// A key has asked for it, and the field does not have the keyboard yet.
    Asked,
    Typing,
}

/// The pattern that the keys are on. The first row that has it takes it, since some are on two shelves.
struct Cursor {
    name: Option<String>,
    has_moved: bool,
}

#[derive(Clone)]
struct Thumbnail {
    texture: TextureHandle,
    population: life_core::BigUint,
}

/// The search.
impl Library {
    pub(super) fn open_if_asked(&mut self, desk: &mut Desk<'_>) {
        if self.search == Search::Idle {
            self.search = Search::Asked;
            desk.preferences.show(Tab::Patterns);
        }
    }

    pub(super) fn stop_searching(&mut self, desk: &mut Desk<'_>) {
        self.search = Search::Idle;
        if desk.bench.panel().is_some_and(|panel| matches!(panel.kind, PanelKind::Library(_))) {
            desk.bench.press(Key::Escape);
        }
    }

    fn search_field(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let browser = desk.panel.as_ref().filter(|panel| matches!(panel.kind, PanelKind::Library(_)));
        let is_browsing = browser.is_some();
        if let Some(query) = browser.and_then(|panel| panel.input.clone()) {
            self.query = query;
        }
        let field = TextEdit::singleline(&mut self.query)
            .id(Id::new("search"))
            .prefix(icon(icons::MAGNIFYING_GLASS, 16.0).weak())
            .hint_text(desk.pick("Search", "Chercher"));
        let field = desk.explain(desk.field(ui, field), Command::Library, &desk.wording(Command::Library));
        match (self.search, is_browsing, field.has_focus()) {
            (Search::Asked, ..) => {
                field.request_focus();
                self.search = Search::Typing;
            }
            (Search::Idle, _, true) => {
                desk.perform(Command::Library);
                desk.bench.retype(&self.query);
                self.search = Search::Typing;
            }
            (Search::Typing, true, true) if field.changed() => desk.bench.retype(&self.query),
            (Search::Typing, true, true) | (Search::Idle, ..) => {}
            (Search::Typing, ..) => {
                // The library closes by itself once Enter or Tab has taken a pattern.
                self.has_just_chosen = !is_browsing;
                field.surrender_focus();
                self.stop_searching(desk);
            }
        }
    }
}

/// The shelves.
impl Library {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, scroll: ScrollArea) {
        self.search_field(ui, desk);
        let known = self.shelves.take().filter(|(query, lang, _)| (query, *lang) == (&self.query, desk.lang));
        let is_new = known.is_none();
        let shelves = known.map_or_else(|| desk.bench.shelves(&self.query), |(.., shelves)| shelves);
        let highlighted = match desk.panel.as_ref().map(|panel| &panel.kind) {
            Some(PanelKind::Library(name)) => name.clone(),
            _ => None,
        };
        let mut cursor = Cursor { name: highlighted.clone(), has_moved: highlighted != self.highlighted };
        self.highlighted = highlighted;

        let scroll = if is_new { scroll.vertical_scroll_offset(0.0) } else { scroll };
        scroll.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if shelves.is_empty() {
                ui.weak(desk.pick("No pattern matches.", "Aucun motif ne correspond."));
            }
            for shelf in &shelves {
                self.shelf(ui, desk, shelf, &mut cursor);
            }
        });
        self.shelves = Some((self.query.clone(), desk.lang, shelves));
    }

    fn shelf(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, shelf: &Shelf, cursor: &mut Cursor) {
        let must_open =
            cursor.has_moved && cursor.name.as_ref().is_some_and(|name| shelf.names.contains(name));
        let title = RichText::new(shelf.title.to_uppercase()).size(11.5).extra_letter_spacing(0.8).weak();
        let header = CollapsingHeader::new(title).default_open(shelf.names.len() < LONG_SHELF);
        header.open(must_open.then_some(true)).show_unindented(ui, |ui| {
            for name in &shelf.names {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
                let is_highlighted = cursor.name.take_if(|wanted| wanted == name).is_some();
                if is_highlighted && cursor.has_moved {
                    ui.scroll_to_rect(row, None);
                }
                if ui.is_rect_visible(row) {
                    self.row(ui, desk, name, row, is_highlighted);
                }
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, name: &str, row: Rect, is_highlighted: bool) {
        let lang = desk.lang;
        let entry = life_patterns::find(name);
        let title = entry.map_or_else(|| excerpt(name), |entry| entry.name(lang).into());
        let thumbnail = self.thumbnail(ui, desk, name);
        let side = Vec2::splat(desk.target(30.0));
        let button = Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(4.0, 0.0), side);
        // A finger that drags means to scroll.
        let sense =
            if desk.has_fingers() || desk.is_compact() { Sense::click() } else { Sense::click_and_drag() };
        let response = ui.interact(row.with_max_x(button.left() - 2.0), ui.id().with(name), sense);
        if is_highlighted {
            ui.painter().rect_filled(row, 8, desk.palette.chosen);
        } else if ui.rect_contains_pointer(row) {
            ui.painter().rect_filled(row, 8, desk.palette.button);
        }

        let picture =
            Align2::LEFT_CENTER.anchor_size(row.left_center() + vec2(4.0, 0.0), Vec2::splat(THUMBNAIL));
        ui.painter().rect_filled(picture, 7, colour(desk.preferences.theme.ink(Ink::Dead)));
        let cells =
            Rect::from_center_size(picture.center(), thumbnail.texture.size_vec2() / ui.pixels_per_point());
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(
            thumbnail.texture.id(),
            egui::emath::GuiRounding::round_to_pixels(cells, ui.pixels_per_point()),
            whole,
            Color32::WHITE,
        );

        let words = ui.painter_at(row.with_max_x(button.left()));
        let fact = entry
            .and_then(|entry| fact(entry, lang))
            .unwrap_or_else(|| wording::cells(&thumbnail.population, lang));
        let start = picture.right_center() + vec2(10.0, 0.0);
        words.text(start, Align2::LEFT_BOTTOM, &title, FontId::proportional(14.5), desk.palette.text);
        words.text(
            start + vec2(0.0, 2.0),
            Align2::LEFT_TOP,
            fact,
            FontId::proportional(12.5),
            desk.palette.faint,
        );

        let response = desk.tip(response, &title, None, &about(entry, lang));
        if response.clicked() || response.drag_started() {
            self.is_dragged_from = response.drag_started();
            self.has_just_chosen = true;
            // A finger has had no tooltip, and nobody means to place a pattern in a soup left as it was.
            let is_mere_soup = desk.bench.world().soup.is_some() && !desk.bench.can(Command::Undo);
            if desk.has_fingers() && is_mere_soup {
                desk.bench.open_from_shelf(name);
            } else {
                desk.bench.pick_up(name);
            }
        }
        if open_button(ui, desk, &title, button).clicked() {
            self.has_just_chosen = true;
            desk.bench.open_from_shelf(name);
        }
    }

    fn thumbnail(&mut self, ui: &Ui, desk: &Desk<'_>, name: &str) -> Thumbnail {
        let theme = desk.preferences.theme;
        let side = ((THUMBNAIL - 6.0) * ui.pixels_per_point()) as u16;
        let draw = || {
            let file = desk.bench.preview(name);
            let (states, rule) = file.map(|file| (file.states(), file.full_rule())).unwrap_or_default();
            let raster = Raster::thumbnail(&states, &rule, [side; 2], u32::from(side / 6).max(1));
            let mut pixels = vec![0; usize::from(side).pow(2)];
            cells::paint(&raster, pixels.chunks_mut(side.into()), theme, Lines::None);
            let image = ColorImage::new([side.into(); 2], pixels.into_iter().map(colour).collect());
            Thumbnail {
                texture: ui.load_texture(name, image, TextureOptions::NEAREST),
                population: rule.live_cells(&states).population(),
            }
        };
        self.thumbnails.entry((name.into(), theme, side)).or_insert_with(draw).clone()
    }
}

fn open_button(ui: &mut Ui, desk: &Desk<'_>, title: &str, place: Rect) -> Response {
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
    ui.spacing_mut().button_padding = Vec2::ZERO;
    ui.visuals_mut().widgets.inactive.fg_stroke.color = desk.palette.faint;
    let response = ui.add(flat_button(icons::ARROW_SQUARE_OUT, place.width()));
    let label = tr!(desk.lang, "Open: {title}", "Ouvrir : {title}");
    let detail = desk.pick(
        "Alone on the infinite plane, in place of this world.",
        "Seul sur le plan infini, à la place de ce monde.",
    );
    desk.tip(response, &label, None, detail)
}

/// What sets it apart from the others of its kind.
fn fact(entry: &Entry, lang: Lang) -> Option<String> {
    let kind = entry.kind(lang);
    let speed =
        entry.fact("speed").map(|speed| tr!(lang, "{kind}, speed {speed}", "{kind}, vitesse {speed}"));
    let period = entry.fact("period").filter(|&period| period != "1");
    let period = period.map(|period| tr!(lang, "{kind}, period {period}", "{kind}, période {period}"));
    let lifespan =
        entry.fact("lifespan").map(|span| tr!(lang, "lasts {span} generations", "dure {span} générations"));
    speed.or(period).or(lifespan)
}

fn about(entry: Option<&Entry>, lang: Lang) -> String {
    let credit = |who: &str| tr!(lang, "Found by {who}.", "Découvert par {who}.");
    let description = entry.map(|entry| entry.description(lang).to_owned());
    let advice = tr!(
        lang,
        "Click, then click on the grid to place it.",
        "Cliquez, puis cliquez sur la grille pour le placer."
    );
    let lines = [description, entry.and_then(Entry::discoverer).map(credit), Some(advice)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
