//! What every part of the screen is drawn from, and the widgets that they share.

use egui::{
    Button, Color32, Frame, Margin, Response, RichText, Slider, TextEdit, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};
use egui_phosphor::regular as icons;
use life_core::Lang;
use life_workbench::{Ink, Panel, Pointing, Scene, Tints, Workbench};

use crate::action::{Action, Effect};
use crate::display::Form;
use crate::output::Request;
use crate::preferences::Preferences;
use crate::theme::{FINGER, Palette, icon};
use crate::wording::Wording;

/// It lasts for one pass. What a widget does to the workbench shows in the next.
pub(crate) struct Desk<'a> {
    pub(crate) bench: &'a mut Workbench,
    pub(crate) preferences: &'a mut Preferences,
    requests: &'a mut Vec<Request>,
    pub(crate) scene: Scene,
    pub(crate) panel: Option<Panel>,
    pub(crate) lang: Lang,
    pub(crate) palette: &'static Palette,
}

impl<'a> Desk<'a> {
    pub(crate) fn new(
        bench: &'a mut Workbench,
        preferences: &'a mut Preferences,
        requests: &'a mut Vec<Request>,
    ) -> Desk<'a> {
        let palette = preferences.theme.palette();
        Desk {
            scene: bench.scene(),
            panel: bench.panel(),
            lang: bench.lang(),
            palette,
            bench,
            preferences,
            requests,
        }
    }

    pub(crate) fn pick(&self, english: &'static str, french: &'static str) -> &'static str {
        self.lang.pick(english, french)
    }

    /// The colours of the world's states, in this theme.
    pub(crate) fn tints(&self) -> Tints {
        Tints::new(&self.bench.life().full_rule().colours(), self.preferences.theme.ink(Ink::Dead))
    }

    pub(crate) fn is_compact(&self) -> bool {
        self.preferences.form == Form::Compact
    }

    /// With fingers, there is no key to speak of.
    pub(crate) fn has_fingers(&self) -> bool {
        self.bench.pointing() == Pointing::Finger
    }

    /// The side of a control, which the compact form makes large enough for a finger.
    pub(crate) fn target(&self, side: f32) -> f32 {
        if self.is_compact() { side.max(FINGER) } else { side }
    }

    pub(crate) fn key_name(&self, action: impl Into<Action>) -> Option<String> {
        action.into().key_name(self.lang, self.preferences.platform).filter(|_| !self.has_fingers())
    }

    pub(crate) fn perform(&mut self, action: impl Into<Action>) {
        action.into().perform(self.bench, self.preferences, self.requests);
    }

    pub(crate) fn is_on(&self, action: impl Into<Action>) -> bool {
        action.into().is_on(self.bench, self.preferences)
    }

    pub(crate) fn wording(&self, action: impl Into<Action>) -> Wording {
        let action = action.into();
        let wording = Wording::of(action, self.lang);
        match action {
            Action::Menus | Action::SidePanel if self.is_compact() => {
                wording.for_sheet(action, self.is_on(action), self.lang)
            }
            _ => wording,
        }
    }

    /// A square button with only an icon.
    pub(crate) fn icon_button(&mut self, ui: &mut Ui, action: impl Into<Action>, side: f32) {
        let action = action.into();
        let wording = self.wording(action);
        let button = flat_button(wording.icon, side)
            .selected(self.is_on(action))
            .frame_when_inactive(self.is_on(action));
        let response = ui.scope(|ui| {
            ui.spacing_mut().button_padding = Vec2::ZERO;
            ui.spacing_mut().interact_size = Vec2::ZERO;
            self.add(ui, action, button)
        });
        self.offer(response.inner, action, &wording);
    }

    /// A button with an icon and a label.
    pub(crate) fn button(&mut self, ui: &mut Ui, action: impl Into<Action>) {
        let action = action.into();
        let wording = self.wording(action);
        let response = self.add(
            ui,
            action,
            Button::new((icon(wording.icon, 17.0), wording.label)).selected(self.is_on(action)),
        );
        self.offer(response, action, &wording);
    }

    /// A line of a menu.
    pub(crate) fn item(&mut self, ui: &mut Ui, action: impl Into<Action>) {
        let action = action.into();
        if !action.exists_on(self.preferences.platform) {
            return;
        }
        let wording = self.wording(action);
        let is_on = self.is_on(action);
        let glyph = match action.effect() {
            Effect::Once => wording.icon,
            Effect::Switch if is_on => icons::CHECK_SQUARE,
            Effect::Switch => icons::SQUARE,
            Effect::Choice if is_on => icons::RADIO_BUTTON,
            Effect::Choice => icons::CIRCLE,
        };
        let glyph = icon(glyph, 17.0).color(if is_on { self.palette.on_chosen } else { self.palette.faint });
        let key = self.key_name(action).filter(|_| action.effect() != Effect::Choice);
        let key = RichText::new(key.unwrap_or_default()).small();
        let response = self.add(ui, action, Button::new((glyph, wording.label)).gap(9.0).shortcut_text(key));
        self.offer(response, action, &wording);
    }

    fn add(&self, ui: &mut Ui, action: Action, button: Button<'_>) -> Response {
        ui.add_enabled(action.can_act(self.bench, self.preferences), button)
    }

    /// Makes a widget the button of an action.
    pub(crate) fn offer(&mut self, response: Response, action: impl Into<Action>, wording: &Wording) {
        let action = action.into();
        if self.explain(response, action, wording).clicked() {
            self.perform(action);
        }
    }

    /// Gives a widget the name and the tooltip of an action.
    pub(crate) fn explain(
        &self,
        response: Response,
        action: impl Into<Action>,
        wording: &Wording,
    ) -> Response {
        self.tip(response, wording.label, self.key_name(action), &wording.detail)
    }

    /// Gives a widget its name, and a tooltip that shows even while it is greyed.
    pub(crate) fn tip(&self, response: Response, name: &str, key: Option<String>, detail: &str) -> Response {
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
        let tooltip = |ui: &mut Ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal(|ui| {
                ui.label(name);
                if let Some(key) = &key {
                    self.key_cap(ui, key);
                }
            });
            if !detail.is_empty() {
                ui.label(RichText::new(detail).small().weak());
            }
        };
        response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
    }

    pub(crate) fn key_cap(&self, ui: &mut Ui, key: &str) {
        let cap =
            Frame::new().fill(self.palette.button).corner_radius(4).inner_margin(Margin::symmetric(6, 1));
        cap.show(ui, |ui| ui.add(egui::Label::new(RichText::new(key).small()).extend()));
    }

    /// The button that stands out, in the transport or in a dialog.
    pub(crate) fn main_button<'b>(&self, glyph: &str, label: &str, size: f32) -> Button<'b> {
        let glyph = icon(glyph, size + 2.0).color(Color32::WHITE);
        let label = RichText::new(label).size(size).color(Color32::WHITE);
        Button::new((egui::Atom::grow(), glyph, label, egui::Atom::grow())).fill(self.palette.accent)
    }

    /// The heading of a section.
    pub(crate) fn heading(&self, ui: &mut Ui, text: &str) {
        ui.add_space(8.0);
        ui.label(RichText::new(text.to_uppercase()).size(11.5).extra_letter_spacing(0.8).weak());
    }

    /// What floats over the cells.
    pub(crate) fn card(&self, ui: &Ui) -> Frame {
        Frame::popup(ui.style()).corner_radius(10).inner_margin(8)
    }

    pub(crate) fn slider_height(&self) -> f32 {
        if self.is_compact() { 27.0 } else { 17.0 }
    }

    pub(crate) fn slider(&self, ui: &mut Ui, slider: Slider<'_>, width: f32) -> Response {
        let response = ui.scope(|ui| {
            ui.spacing_mut().slider_width = width;
            ui.spacing_mut().interact_size.y = self.slider_height();
            ui.visuals_mut().selection.bg_fill = self.palette.accent;
            ui.add(slider.show_value(false))
        });
        response.inner
    }

    /// Adds a text field as wide as there is room for.
    pub(crate) fn field(&self, ui: &mut Ui, field: TextEdit<'_>) -> Response {
        let margin = Margin::symmetric(8, if self.is_compact() { 13 } else { 6 });
        let field = field.desired_width(f32::INFINITY).margin(margin);
        let response = ui.scope(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            widgets.inactive.bg_stroke = widgets.noninteractive.bg_stroke;
            widgets.hovered.bg_stroke = widgets.noninteractive.bg_stroke;
            ui.add(field)
        });
        response.inner
    }
}

/// An icon that gets a ground only under the mouse.
pub(crate) fn flat_button<'a>(glyph: &str, side: f32) -> Button<'a> {
    let centred = (egui::Atom::grow(), icon(glyph, (side * 0.56).round()), egui::Atom::grow());
    Button::new(centred).gap(0.0).min_size(vec2(side, side)).frame_when_inactive(false)
}
