//! The list of a rule's states, to choose one from.

use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Rect, Sense, Ui, Vec2, vec2};
use life_core::State;
use life_workbench::{Panel, states};

use crate::desk::Desk;
use crate::swatch::Swatches;

/// In points, like the next.
const SWATCH: f32 = 34.0;
const NARROWEST_COLUMN: f32 = 250.0;
/// Past this many states, a name that nearly all of them share is not worth the scrolling.
const MAX_LISTED: usize = 16;

/// In columns with their names, or as a block of squares if those would tell nothing.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>, panel: &Panel, follows_keys: bool) {
    let rule = desk.bench.life().full_rule();
    let named: Vec<(State, Option<String>)> =
        states::all(rule).map(|state| (state, states::name(rule, state, desk.lang))).collect();
    let side = desk.target(SWATCH);
    let room = ui.available_width() - 1.0;
    let is_monotonous = named.len() > MAX_LISTED && named[2..].iter().all(|(_, name)| *name == named[2].1);
    let has_names = !is_monotonous && named.iter().skip(1).any(|(_, name)| name.is_some());
    let width = if has_names { room / (room / NARROWEST_COLUMN).floor().max(1.0) } else { side };

    let swatches = Swatches::of(desk);
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.horizontal_wrapped(|ui| {
        for (state, name) in named {
            let (place, response) = ui.allocate_exact_size(vec2(width, side), Sense::click());
            if panel.selected == Some(state.into()) {
                ui.painter().rect_filled(place, 7, desk.palette.chosen);
                if follows_keys {
                    ui.scroll_to_rect(place, None);
                }
            }
            let square = Rect::from_min_size(place.min, Vec2::splat(side));
            swatches.paint(ui, desk, state, square);
            if let Some(name) = name.filter(|_| has_names) {
                write(ui, desk, name, place.with_min_x(square.right() + 4.0));
            }
            swatches.choose_on_click(ui, desk, state, response);
        }
    });
}

fn write(ui: &Ui, desk: &Desk<'_>, name: String, place: Rect) {
    let mut job = LayoutJob::simple_singleline(name, FontId::proportional(13.5), desk.palette.text);
    job.wrap = TextWrapping::truncate_at_width(place.width());
    let text = ui.painter().layout_job(job);
    ui.painter().galley(place.left_center() - vec2(0.0, text.size().y / 2.0), text, desk.palette.text);
}
