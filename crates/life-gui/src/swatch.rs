//! A state as a button: a square of its colour, with its number.

use egui::{Align2, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2};
use life_core::State;
use life_workbench::{Command, Tints, states};

use crate::desk::Desk;
use crate::theme::colour;

/// In points. What the ring of the chosen one takes on each side.
const RING: f32 = 3.0;

/// The colours of the world's states.
pub(crate) struct Swatches(Tints);

impl Swatches {
    pub(crate) fn of(desk: &Desk<'_>) -> Swatches {
        Swatches(desk.tints())
    }

    /// A click on it chooses its state.
    pub(crate) fn offer(&self, ui: &mut Ui, desk: &mut Desk<'_>, state: State, side: f32) {
        let (place, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        self.paint(ui, desk, state, place);
        self.choose_on_click(ui, desk, state, response);
    }

    /// Makes a widget the button of a state, with a ring if that is the chosen one.
    pub(crate) fn choose_on_click(&self, ui: &Ui, desk: &mut Desk<'_>, state: State, response: Response) {
        let is_chosen = desk.is_on(Command::State(state));
        if is_chosen || response.hovered() {
            let ring = if is_chosen { desk.palette.marker } else { desk.palette.faint };
            ui.painter().rect_stroke(response.rect, 7, Stroke::new(2.0, ring), StrokeKind::Inside);
        }
        let title = states::title(desk.bench.life().full_rule(), state, desk.lang);
        if desk.tip(response, &title, None, "").clicked() {
            desk.perform(Command::State(state));
        }
    }

    pub(crate) fn paint(&self, ui: &Ui, desk: &Desk<'_>, state: State, place: Rect) {
        let square = place.shrink(RING);
        let border = Stroke::new(1.0, desk.palette.border);
        ui.painter().rect(square, 4, colour(self.0.of(state)), border, StrokeKind::Inside);
        let font = FontId::proportional(if state < 100 { 13.5 } else { 11.5 });
        ui.painter().text(
            square.center(),
            Align2::CENTER_CENTER,
            state,
            font,
            colour(self.0.writing_on(state)),
        );
    }
}
