//! Passes of egui over the workbench, and the painting of their result.

use std::time::Duration;

use egui::{Context, Event, FullOutput, Order, Pos2, RawInput, Rect, Vec2, ViewportId};
use life_workbench::host::Time;
use life_workbench::{Command, Effect, Ink, Outline, Pointing, Raster, Workbench};

use crate::backend::Backend;
use crate::canvas::Canvas;
use crate::cells::{self, Lines};
use crate::desk::Desk;
use crate::display::Display;
use crate::layout::Parts;
use crate::output::{Control, Request};
use crate::preferences::Preferences;
use crate::theme::{self, Theme};

/// One to act, one to measure what has opened, and one to show it.
const PASSES_AFTER_INPUT: usize = 3;
/// In points. A press that has moved no further is still a click.
const MOUSE_TREMBLE: f32 = 6.0;
pub(crate) const FINGER_TREMBLE: f32 = 10.0;
const SMALLEST_SCALE: f32 = 0.75;
const PROJECTOR_ENLARGEMENT: f32 = 1.375;

pub(crate) struct Screen {
    pub(crate) bench: Workbench,
    pub(crate) preferences: Preferences,
    pub(crate) parts: Parts,
    pub(crate) egui: Context,
    /// For egui's next pass.
    pub(crate) events: Vec<Event>,
    pub(crate) requests: Vec<Request>,
    pub(crate) display: Display,
    pub(crate) canvas: Canvas,
    pub(crate) is_over_text: bool,
    /// The one that has the keyboard.
    pub(crate) text_field: Option<Outline>,
    backend: Backend,
    /// As last painted.
    cells: Raster,
    now: Time,
    /// When the picture will be out of date.
    repaint_at: Time,
}

impl Screen {
    pub(crate) fn new(bench: Workbench, preferences: Preferences, display: Display) -> Screen {
        let egui = Context::default();
        egui.set_fonts(theme::fonts());
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        let mut screen = Screen {
            bench,
            preferences,
            parts: Parts::default(),
            egui,
            events: Vec::new(),
            requests: Vec::new(),
            display: Display::plain([0; 2]),
            canvas: Canvas::within(Rect::ZERO, 1.0),
            is_over_text: false,
            text_field: None,
            backend: Backend::new(),
            cells: Raster::default(),
            now: Time::ZERO,
            repaint_at: Time::ZERO,
        };
        screen.set_pointing(if display.is_for_fingers { Pointing::Finger } else { Pointing::Mouse });
        screen.resize(display);
        screen
    }

    pub(crate) fn resize(&mut self, display: Display) {
        let display = Display { size: display.size.map(|side| side.max(1)), ..display };
        if std::mem::replace(&mut self.display, display) != display {
            self.preferences.largest_scale = display.largest_scale();
            self.preferences.set_form(display.form());
            self.set_theme(self.preferences.theme);
            self.settle();
        }
    }

    pub(crate) fn set_pointing(&mut self, pointing: Pointing) {
        let tremble = if pointing == Pointing::Finger { FINGER_TREMBLE } else { MOUSE_TREMBLE };
        self.egui.options_mut(|options| options.input_options.max_click_dist = tremble);
        self.bench.set_pointing(pointing);
    }

    /// Whether the picture is out of date.
    pub(crate) fn tick(&mut self, now: Time) -> bool {
        self.now = now;
        if self.bench.tick(now) {
            self.ask_for_frame();
        }
        self.perform_effects();
        now >= self.repaint_at
    }

    pub(crate) fn glance(&mut self, now: Time) -> bool {
        self.now = now;
        now >= self.repaint_at
    }

    pub(crate) fn ask_for_frame(&mut self) {
        self.repaint_at = self.now;
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.egui.text_edit_focused()
    }

    pub(crate) fn stop_typing(&mut self) {
        self.egui.memory_mut(|memory| memory.stop_text_input());
    }

    /// Whether a click there is for the cells, and not for a widget or to close a menu.
    pub(crate) fn has_cells_at(&self, point: Pos2) -> bool {
        let is_covered = self.egui.layer_id_at(point).is_some_and(|layer| layer.order != Order::Background);
        let is_blocked = self.parts.hides_cells() || self.egui.any_popup_open();
        self.canvas.area.contains(point) && !is_covered && !is_blocked
    }

    pub(crate) fn paint(&mut self, pixels: &mut Vec<u32>) {
        let [width, height] = self.display.size.map(usize::from);
        pixels.resize(width * height, 0);
        self.repaint_at = Time::MAX;
        let output = self.pass();
        self.cells = self.bench.raster();

        let [left, top] = <[i32; 2]>::from(self.canvas.corner).map(|at| at.max(0) as usize);
        let [columns, rows] = self.canvas.size.map(usize::from);
        let span = left.min(width)..(left + columns).min(width);
        let rows = pixels.chunks_mut(width).skip(top).take(rows).map(|row| &mut row[span.clone()]);
        cells::paint(&self.cells, rows, self.preferences.theme, self.lines());
        let shapes = self.egui.tessellate(output.shapes, output.pixels_per_point);
        self.backend.draw(&shapes, output.pixels_per_point, pixels, width);
    }

    pub(crate) fn controls(&mut self) -> Vec<Control> {
        self.egui.enable_accesskit();
        let output = self.pass();
        self.egui.disable_accesskit();
        let pixel = |at: f64| (at * f64::from(output.pixels_per_point)) as i32;
        let nodes = output.platform_output.accesskit_update.into_iter().flat_map(|update| update.nodes);
        let control = |(_, node): (_, egui::accesskit::Node)| {
            let area = node.bounds()?;
            let place =
                Outline { start: (pixel(area.x0), pixel(area.y0)), end: (pixel(area.x1), pixel(area.y1)) };
            Some(Control {
                name: node.label().or(node.value())?.into(),
                place,
                is_enabled: !node.is_disabled(),
            })
        };
        nodes.filter_map(control).collect()
    }

    /// In pixels to a point.
    pub(crate) fn scale(&self) -> f32 {
        let enlargement = if self.preferences.is_projecting { PROJECTOR_ENLARGEMENT } else { 1.0 };
        let scale = (self.preferences.scale * enlargement).min(self.preferences.largest_scale);
        scale.max(SMALLEST_SCALE) * self.display.density
    }

    fn lines(&self) -> Lines {
        match (self.bench.is_on(Command::GridLines), self.preferences.is_projecting) {
            (false, _) => Lines::None,
            (true, false) => Lines::Thin,
            (true, true) => Lines::Bold,
        }
    }

    pub(crate) fn settle(&mut self) {
        for _ in 0..PASSES_AFTER_INPUT {
            self.pass();
        }
        self.ask_for_frame();
    }

    pub(crate) fn pass(&mut self) -> FullOutput {
        let scale = self.scale();
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                Vec2::from(self.display.size.map(f32::from)) / scale,
            )),
            time: Some(self.now.as_secs_f64()),
            predicted_dt: 0.0,
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let before = self.preferences;
        let mut output = self.egui.run_ui(input, |ui| {
            let mut desk = Desk::new(&mut self.bench, &mut self.preferences, &mut self.requests);
            self.canvas = self.parts.show(ui, &mut desk, &self.cells).unwrap_or(self.canvas);
            self.bench.resize(self.canvas.size);
        });

        self.backend.update_textures(std::mem::take(&mut output.textures_delta));
        self.is_over_text = output.platform_output.cursor_icon == egui::CursorIcon::Text;
        let pixel = |point: Pos2| ((point.x * scale) as i32, (point.y * scale) as i32);
        let field = output.platform_output.ime.map(|ime| ime.rect);
        self.text_field = field.map(|field| Outline { start: pixel(field.min), end: pixel(field.max) });
        for command in output.platform_output.commands.drain(..) {
            if let egui::OutputCommand::CopyText(text) = command {
                self.requests.push(Request::Copy(text));
            }
        }
        self.perform_effects();
        let delay = output.viewport_output.get(&ViewportId::ROOT).map(|viewport| viewport.repaint_delay);
        let delay = delay.filter(|_| self.preferences == before).unwrap_or(Duration::ZERO);
        self.repaint_at = self.repaint_at.min(self.now.saturating_add(delay));
        output
    }

    fn perform_effects(&mut self) {
        for effect in self.bench.effects() {
            match effect {
                Effect::Copy(rle) => self.requests.push(Request::Copy(rle)),
                Effect::Paste => self.requests.push(Request::Paste),
                Effect::Quit | Effect::Finished => self.requests.push(Request::Quit),
                Effect::NextStyle => self.set_theme(self.preferences.theme.other()),
            }
        }
    }

    fn set_theme(&mut self, theme: Theme) {
        self.preferences.theme = theme;
        self.egui.set_global_style(theme.style(self.preferences.form));
        let [alive, dead] = [Ink::Alive, Ink::Dead].map(|ink| theme::colour(theme.ink(ink)));
        self.bench.set_picture_colours([alive.r(), alive.g(), alive.b()], [dead.r(), dead.g(), dead.b()]);
    }
}
