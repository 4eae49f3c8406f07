//! The cell that is explained: it and its neighbours outlined, and the sentence beside them.

use egui::{Align2, Area, FontId, Id, Order, Painter, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use life_core::analysis::Explanation;
use life_core::tr;
use life_workbench::{Colours, Command, Explained, Ink, Raster, states, wording};

use super::frame::Canvas;
use super::marks::at_least_visible;
use crate::desk::Desk;
use crate::theme::colour;

const CARD_WIDTH: f32 = 270.0;
const GAP: f32 = 14.0;
/// In points. A smaller cell has no room for a figure.
const NUMBERED_CELL: f32 = 11.0;

pub(super) fn show(ui: &Ui, painter: &Painter, desk: &Desk<'_>, canvas: &Canvas, cells: &Raster) {
    let Some(explained) = &desk.scene.explained else { return };
    let cell = canvas.place(explained.cell);
    let block = at_least_visible(cell.expand(cell.width() * explained.range as f32));
    outline(painter, desk, canvas, explained, block);

    let id = Id::new("explanation");
    let size = ui.memory(|memory| memory.area_rect(id)).map_or(vec2(CARD_WIDTH, 110.0), |card| card.size());
    let card = clearest_place(block, size, canvas, cells);
    let leader = [block.clamp(card.center()), card.clamp(block.center())];
    painter.line_segment(leader, Stroke::new(1.5, desk.palette.marker));
    Area::new(id).order(Order::Middle).fixed_pos(card.min).interactable(false).fade_in(false).show(
        ui,
        |ui| {
            let frame = desk.card(ui).inner_margin(12).stroke(Stroke::new(1.5, desk.palette.marker));
            frame.show(ui, |ui| words(ui, desk, &explained.explanation));
        },
    );
}

fn outline(painter: &Painter, desk: &Desk<'_>, canvas: &Canvas, explained: &Explained, block: Rect) {
    let marker = desk.palette.marker;
    let cell = canvas.place(explained.cell);
    let write = |place: Rect, text: String, ink: u32| {
        if cell.width() >= NUMBERED_CELL {
            let share = [0.7, 0.7, 0.6, 0.45][text.len().min(3)];
            let font = FontId::proportional((cell.width() * share).round());
            painter.text(place.center(), Align2::CENTER_CENTER, text, font, colour(ink));
        }
    };
    let veil = marker.gamma_multiply(0.14);
    if explained.neighbourhood.is_empty() {
        painter.rect(block, 3, veil, Stroke::new(2.0, marker), StrokeKind::Outside);
    }
    for row in &explained.neighbourhood {
        let row = canvas.place(*row);
        let border = if cell.width() >= NUMBERED_CELL { Stroke::new(1.0, marker) } else { Stroke::NONE };
        painter.rect(row, 0, marker.gamma_multiply(0.26), border, StrokeKind::Inside);
    }
    let theme = desk.preferences.theme;
    let tints =
        (desk.scene.pen.is_some() && desk.is_on(Command::Colours(Colours::Plain))).then(|| desk.tints());
    for figure in &explained.figures {
        let place = canvas.place(figure.place);
        if !block.contains(place.center()) {
            painter.rect_stroke(place, 3, Stroke::new(2.0, marker), StrokeKind::Outside);
        }
        let ink = tints.as_ref().map_or(theme.ink(Ink::Dead), |tints| tints.writing_on(figure.state));
        write(place, figure.number.to_string(), ink);
    }
    let states = explained.explanation.block.as_flattened();
    for (index, _) in (0..9u8).zip(states).filter(|(_, state)| state.is_none()) {
        let offset = vec2(f32::from(index % 3) - 1.0, f32::from(index / 3) - 1.0);
        write(cell.translate(offset * cell.width()), "~".into(), theme.ink(Ink::Alive));
    }
    painter.rect_stroke(
        cell,
        3,
        Stroke::new((cell.width() / 7.0).clamp(1.0, 4.0), marker),
        StrokeKind::Middle,
    );
}

/// Of the places around the block, one that is clear of it and covers the fewest live cells.
fn clearest_place(block: Rect, size: Vec2, canvas: &Canvas, cells: &Raster) -> Rect {
    let around = block.expand(GAP);
    let room = canvas.area.shrink(6.0);
    let sides = [
        Align2::RIGHT_CENTER,
        Align2::LEFT_CENTER,
        Align2::CENTER_TOP,
        Align2::CENTER_BOTTOM,
        Align2::RIGHT_TOP,
        Align2::LEFT_TOP,
        Align2::RIGHT_BOTTOM,
        Align2::LEFT_BOTTOM,
    ];
    let places = sides.map(|side| {
        let corner = side.flip().anchor_size(side.pos_in_rect(&around), size).min;
        Rect::from_min_size(corner.min(room.max - size).max(room.min), size)
    });
    let hidden = |card: &Rect| {
        let (left, top) = canvas.pixel_at(card.min);
        let (right, bottom) = canvas.pixel_at(card.max);
        let step = cells.cell.max(4);
        let samples =
            (top..bottom).step_by(step).flat_map(|y| (left..right).step_by(step).map(move |x| (x, y)));
        samples
            .filter(|&(x, y)| !matches!(cells.at(x as usize, y as usize), Ink::Dead | Ink::Outside))
            .count()
    };
    places.into_iter().min_by_key(|card| (card.intersects(block), hidden(card))).unwrap_or(places[0])
}

fn fate(desk: &Desk<'_>, explanation: &Explanation) -> String {
    let rule = desk.bench.life().full_rule();
    if states::has_many(rule) && !states::shows_history(rule) {
        return match explanation.next_state {
            next if next == explanation.state => {
                tr!(desk.lang, "It will stay in state {next}", "Elle va rester à l'état {next}")
            }
            next => tr!(desk.lang, "It will go to state {next}", "Elle va passer à l'état {next}"),
        };
    }
    let fate = match (explanation.alive, explanation.next) {
        (false, true) => desk.pick("It will be born", "Elle va naître"),
        (true, true) => desk.pick("It will survive", "Elle va survivre"),
        (true, false) => desk.pick("It will die", "Elle va mourir"),
        (false, false) => desk.pick("It will stay dead", "Elle va rester morte"),
    };
    fate.into()
}

fn words(ui: &mut Ui, desk: &Desk<'_>, explanation: &Explanation) {
    ui.set_width(CARD_WIDTH);
    ui.label(RichText::new(fate(desk, explanation)).size(18.0).color(desk.palette.marker));
    ui.label(explanation.sentence.get(desk.lang));
    if let Some(remark) = wording::edge_remark(explanation, desk.lang) {
        ui.label(RichText::new(remark).small().weak());
    }
}
