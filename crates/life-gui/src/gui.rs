//! The interface as its host sees it. It sends each input to egui or to the workbench, and paints.
//!
//! A key or a click is followed at once by passes of egui, with no painting. The next input then
//! meets the dialog or the field that this one opened, however fast the two came.

use std::time::Duration;

use egui::{Context, Event, FullOutput, Order, PointerButton, Pos2, RawInput, Rect, ViewportId, pos2, vec2};
use life_workbench::host::Time;
use life_workbench::{
    Button, Command, Direction, Effect, Ink, Key, Outline, PanelKind, Pixel, Problem, Raster, Tool, Wheel,
    Workbench,
};

use crate::action::Action;
use crate::backend::Backend;
use crate::canvas::Canvas;
use crate::cells::{self, Lines};
use crate::desk::Desk;
use crate::input::{Input, Keystroke};
use crate::layout::Parts;
use crate::preferences::Preferences;
use crate::theme::{self, Theme};

/// One to act, one to measure what has opened, and one to show it.
const PASSES_AFTER_INPUT: usize = 3;
/// In points. Text is not enlarged beyond what leaves this much room.
const SMALLEST_SCREEN: [f32; 2] = [760.0, 500.0];
const SMALLEST_SCALE: f32 = 0.75;
const PROJECTOR_ENLARGEMENT: f32 = 1.375;
/// In points, for a notch of the wheel.
const SCROLL: f32 = 60.0;

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the system clipboard.
    Copy(String),
    /// Send [`Input::Pasted`].
    Paste,
    /// End the program.
    Quit,
}

/// What the mouse's pointer should look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PointerShape {
    Arrow,
    Text,
    Hand,
}

/// A control that is on screen, as a screen reader would be told of it.
#[derive(Clone, Debug)]
pub struct Control {
    /// Its label, or the text that it is.
    pub name: String,
    /// Where it is in the buffer.
    pub place: Outline,
    /// False while it is greyed.
    pub is_enabled: bool,
}

/// Who gets the mouse while a button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grab {
    Cells,
    Widgets(PointerButton),
}

/// A workbench, with its graphical interface.
pub struct Gui {
    bench: Workbench,
    preferences: Preferences,
    parts: Parts,
    egui: Context,
    backend: Backend,
    /// The buffer's width and height.
    size: [u16; 2],
    canvas: Canvas,
    /// As last painted.
    cells: Raster,
    /// For egui's next pass.
    events: Vec<Event>,
    mouse: Option<Pixel>,
    /// Where the workbench was last told that it is.
    mouse_on_cells: Option<Pixel>,
    grab: Option<Grab>,
    is_over_text: bool,
    requests: Vec<Request>,
    now: Time,
    /// When the picture will be out of date.
    repaint_at: Time,
}

/// What a host calls.
impl Gui {
    /// `scale` enlarges text and buttons.
    pub fn new(bench: Workbench, size: [u16; 2], scale: f32) -> Gui {
        let egui = Context::default();
        egui.set_fonts(theme::fonts());
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        let mut gui = Gui {
            bench,
            preferences: Preferences::new(scale),
            parts: Parts::default(),
            egui,
            backend: Backend::new(),
            size: [0; 2],
            canvas: Canvas::within(Rect::ZERO, 1.0),
            cells: Raster::default(),
            events: Vec::new(),
            mouse: None,
            mouse_on_cells: None,
            grab: None,
            is_over_text: false,
            requests: Vec::new(),
            now: Time::ZERO,
            repaint_at: Time::ZERO,
        };
        gui.set_theme(gui.preferences.theme);
        gui.resize(size);
        gui
    }

    /// The workbench, to read.
    pub fn bench(&self) -> &Workbench {
        &self.bench
    }

    /// The buffer's width and height.
    pub fn size(&self) -> [u16; 2] {
        self.size
    }

    /// The part of the buffer that the cells have.
    pub fn canvas(&self) -> Outline {
        let (left, top) = self.canvas.corner;
        let [width, height] = self.canvas.size.map(i32::from);
        Outline { start: (left, top), end: (left + width, top + height) }
    }

    /// Whether the window should fill the screen.
    pub fn wants_whole_screen(&self) -> bool {
        self.preferences.is_projecting
    }

    /// What the pointer should look like where it is.
    pub fn pointer_shape(&self) -> PointerShape {
        match self.is_over_text {
            true => PointerShape::Text,
            false if self.is_over_cells() && self.bench.is_on(Command::Choose(Tool::Pan)) => {
                PointerShape::Hand
            }
            false => PointerShape::Arrow,
        }
    }

    /// What the host must now do.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Shows an error of the host's own.
    pub fn complain(&mut self, problem: Problem) {
        self.bench.complain(problem);
    }

    /// The buffer has this size now.
    pub fn resize(&mut self, size: [u16; 2]) {
        let size = size.map(|side| side.max(1));
        if std::mem::replace(&mut self.size, size) != size {
            self.settle();
        }
    }

    /// Lets time pass, and says whether the picture is out of date.
    pub fn tick(&mut self, now: Time) -> bool {
        self.now = now;
        if self.bench.tick(now) {
            self.repaint_at = now;
        }
        self.perform_effects();
        now >= self.repaint_at
    }

    /// Handles an input.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Moved(position) => return self.move_mouse(position),
            Input::Turned(wheel) => return self.turn(wheel),
            Input::Key(stroke) => self.key(stroke),
            Input::Pressed(button) => self.press(button),
            Input::Released => self.release(),
            Input::Pasted(text) if self.egui.text_edit_focused() => {
                self.events.extend(text.map(Event::Paste))
            }
            Input::Pasted(text) => self.bench.paste(text.as_deref()),
            Input::Close => self.bench.perform(Command::Quit),
        }
        self.settle();
    }

    /// Paints a frame as `0xRRGGBB`, in reading order. The top byte of a pixel means nothing.
    pub fn paint(&mut self, pixels: &mut Vec<u32>) {
        let [width, height] = self.size.map(usize::from);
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

    /// The controls and the texts on screen.
    pub fn controls(&mut self) -> Vec<Control> {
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
}

/// Passes of egui.
impl Gui {
    fn scale(&self) -> f32 {
        let enlargement = if self.preferences.is_projecting { PROJECTOR_ENLARGEMENT } else { 1.0 };
        let [across, down] = [0, 1].map(|axis| f32::from(self.size[axis]) / SMALLEST_SCREEN[axis]);
        // In eighths, so that dragging the window's edge does not redraw every letter at each size.
        let room = (across.min(down) * 8.0).floor() / 8.0;
        (self.preferences.scale * enlargement).min(room).max(SMALLEST_SCALE)
    }

    fn lines(&self) -> Lines {
        match (self.bench.is_on(Command::GridLines), self.preferences.is_projecting) {
            (false, _) => Lines::None,
            (true, false) => Lines::Thin,
            (true, true) => Lines::Bold,
        }
    }

    fn settle(&mut self) {
        for _ in 0..PASSES_AFTER_INPUT {
            self.pass();
        }
        // What is under the mouse may have opened or gone.
        self.tell_cells_of_mouse();
        self.repaint_at = self.now;
    }

    fn pass(&mut self) -> FullOutput {
        let scale = self.scale();
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                vec2(self.size[0].into(), self.size[1].into()) / scale,
            )),
            time: Some(self.now.as_secs_f64()),
            predicted_dt: 0.0,
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let before = self.preferences;
        let mut output = self.egui.run_ui(input, |ui| {
            let mut desk = Desk::new(&mut self.bench, &mut self.preferences);
            self.canvas = self.parts.show(ui, &mut desk, &self.cells);
            self.bench.resize(self.canvas.size);
        });

        self.backend.update_textures(std::mem::take(&mut output.textures_delta));
        self.is_over_text = output.platform_output.cursor_icon == egui::CursorIcon::Text;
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
        self.egui.set_global_style(theme.style());
        let [alive, dead] = [Ink::Alive, Ink::Dead].map(|ink| theme::colour(theme.ink(ink)));
        self.bench.set_picture_colours([alive.r(), alive.g(), alive.b()], [dead.r(), dead.g(), dead.b()]);
    }
}

/// The keyboard.
impl Gui {
    fn key(&mut self, stroke: Keystroke) {
        let key = stroke.for_workbench();
        let dialog = self.bench.panel().map(|panel| panel.kind);
        let is_typing = self.egui.text_edit_focused();
        if let Some(action) = Action::on_own_key(stroke) {
            return action.perform(&mut self.bench, &mut self.preferences);
        }
        match (key, dialog) {
            (Some(key), Some(_)) if is_typing && steers_dialog(key) => self.bench.press(key),
            (Some(Key::Ctrl('v')), _) if is_typing => self.requests.push(Request::Paste),
            (Some(key @ Key::Ctrl('s' | 'o' | 'n')), None) => self.leave_widgets_and_press(key),
            _ if is_typing => self.events.extend(stroke.for_egui()),
            (Some(Key::Escape), _) if self.egui.any_popup_open() => egui::Popup::close_all(&self.egui),
            (Some(Key::Escape), None) if self.preferences.is_projecting && self.has_nothing_to_cancel() => {
                self.preferences.is_projecting = false;
            }
            // An explanation hides nothing here, so the keys go on working around it.
            (Some(key), Some(PanelKind::Explanation)) if key != Key::Escape => {
                life_workbench::command_on(key).into_iter().for_each(|command| self.bench.perform(command));
            }
            (Some(key), _) => self.leave_widgets_and_press(key),
            (None, _) => {}
        }
    }

    fn has_nothing_to_cancel(&self) -> bool {
        self.bench.scene().measures.is_none() && !self.bench.is_busy()
    }

    fn leave_widgets_and_press(&mut self, key: Key) {
        egui::Popup::close_all(&self.egui);
        self.egui.memory_mut(|memory| memory.stop_text_input());
        self.bench.press(key);
    }
}

/// Whether a key is for the dialog as a whole, and not for its text field.
fn steers_dialog(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::PageUp | Key::PageDown | Key::Ctrl('u'))
        || matches!(key, Key::Arrow(Direction::Up | Direction::Down))
}

/// The mouse.
impl Gui {
    fn point(&self) -> Option<Pos2> {
        self.mouse.map(|(x, y)| pos2(x as f32 + 0.5, y as f32 + 0.5) / self.scale())
    }

    fn is_over_cells(&self) -> bool {
        let Some(point) = self.point().filter(|&point| self.canvas.area.contains(point)) else {
            return false;
        };
        let is_covered = self.egui.layer_id_at(point).is_some_and(|layer| layer.order != Order::Background);
        !is_covered && !self.parts.dialogs.is_open() && !self.egui.any_popup_open()
    }

    fn move_mouse(&mut self, position: Option<Pixel>) {
        if position == self.mouse || (position.is_none() && self.grab.is_some()) {
            return;
        }
        let was_over_cells = self.is_over_cells();
        self.mouse = position;
        // Only the last of a run of movements matters to a widget.
        self.events.pop_if(|event| matches!(event, Event::PointerMoved(_)));
        self.events.push(self.point().map_or(Event::PointerGone, Event::PointerMoved));
        self.tell_cells_of_mouse();
        if !was_over_cells || !self.is_over_cells() || self.grab.is_some() {
            self.repaint_at = self.now;
        }
    }

    /// They are told only of a change, since the keyboard's cursor may have taken over.
    fn tell_cells_of_mouse(&mut self) {
        let (left, top) = self.canvas.corner;
        let is_theirs = self.grab == Some(Grab::Cells) || self.is_over_cells();
        let pixel = self.mouse.filter(|_| is_theirs).map(|(x, y)| (x - left, y - top));
        if std::mem::replace(&mut self.mouse_on_cells, pixel) != pixel {
            self.bench.mouse_moved(pixel);
        }
    }

    fn press(&mut self, button: Button) {
        if self.grab == Some(Grab::Cells) || (self.grab.is_none() && self.is_over_cells()) {
            if self.egui.text_edit_focused() {
                self.egui.memory_mut(|memory| memory.stop_text_input());
                self.settle();
            }
            self.grab = Some(Grab::Cells);
            self.press_on_cells(button);
        } else if self.grab.is_none() {
            let button =
                if button == Button::Left { PointerButton::Primary } else { PointerButton::Secondary };
            self.grab = Some(Grab::Widgets(button));
            // The movement that came with it is no part of a drag.
            self.pass();
            self.send_button(button, true);
        }
    }

    fn press_on_cells(&mut self, button: Button) {
        self.bench.mouse_moved(self.mouse_on_cells);
        self.bench.mouse_pressed(button);
    }

    fn release(&mut self) {
        match self.grab.take() {
            Some(Grab::Cells) => self.bench.mouse_released(),
            Some(Grab::Widgets(button)) => {
                // A widget must see the drag to its end before it sees it stop.
                self.pass();
                self.send_button(button, false);
                if self.parts.side.take_drag() && self.is_over_cells() {
                    self.press_on_cells(Button::Left);
                    self.bench.mouse_released();
                }
            }
            None => {}
        }
    }

    fn send_button(&mut self, button: PointerButton, pressed: bool) {
        let modifiers = egui::Modifiers::NONE;
        self.events.extend(self.point().map(|pos| Event::PointerButton { pos, button, pressed, modifiers }));
    }

    fn turn(&mut self, wheel: Wheel) {
        self.repaint_at = self.now;
        if self.is_over_cells() && !self.egui.text_edit_focused() {
            return self.bench.wheel(wheel);
        }
        let delta = vec2(0.0, if wheel == Wheel::Up { SCROLL } else { -SCROLL });
        let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
        self.events.push(Event::MouseWheel { unit, delta, phase, modifiers: egui::Modifiers::NONE });
    }
}
