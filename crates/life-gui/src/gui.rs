//! The interface as its host sees it.
//!
//! A key or a click is followed at once by passes of egui, with no painting. The next input then
//! meets the dialog or the field that this one opened, however fast the two came.

use egui::Event;
use life_workbench::host::Time;
use life_workbench::{Command, Outline, Pointing, Problem, Tool, Workbench};

use crate::display::Display;
use crate::input::Input;
use crate::keyboard;
use crate::mouse::Mouse;
use crate::output::{Control, PointerShape, Request};
use crate::platform::Platform;
use crate::preferences::Preferences;
use crate::screen::Screen;
use crate::theme::Theme;
use crate::touch::Fingers;

/// A workbench, with its graphical interface.
pub struct Gui {
    screen: Screen,
    mouse: Mouse,
    fingers: Fingers,
}

impl Gui {
    /// `scale` enlarges text and buttons.
    pub fn new(bench: Workbench, platform: Platform, display: Display, scale: f32) -> Gui {
        let screen = Screen::new(bench, Preferences::new(platform, scale), display);
        Gui { screen, mouse: Mouse::default(), fingers: Fingers::default() }
    }

    /// Handles an input.
    pub fn handle(&mut self, input: Input) {
        let Gui { screen, mouse, fingers } = self;
        match input {
            Input::Moved(position) => return mouse.move_to(screen, position),
            Input::Turned(wheel) => return mouse.turn(screen, wheel),
            Input::Key(stroke) => keyboard::press(screen, stroke),
            Input::Pressed(button) => {
                screen.set_pointing(Pointing::Mouse);
                mouse.press(screen, button);
            }
            Input::Released => mouse.release(screen),
            Input::Touched(places, time) => {
                screen.set_pointing(Pointing::Finger);
                if !fingers.follow(&places, time, mouse, screen) {
                    return;
                }
            }
            Input::TouchCancelled => fingers.cancel(mouse, screen),
            Input::Pasted(text) if screen.is_typing() => screen.events.extend(text.map(Event::Paste)),
            Input::Pasted(text) => screen.bench.paste(text.as_deref()),
            Input::LeftWholeScreen => screen.preferences.is_projecting = false,
            Input::Close => screen.bench.perform(Command::Quit),
        }
        screen.settle();
        // What is under the mouse may have opened or gone.
        mouse.tell_cells(screen);
    }

    /// The host's surface is like this now.
    pub fn resize(&mut self, display: Display) {
        self.screen.resize(display);
    }

    /// Does something of the host's own to the workbench.
    pub fn act(&mut self, action: impl FnOnce(&mut Workbench)) {
        action(&mut self.screen.bench);
        self.screen.settle();
    }

    /// Shows an error of the host's own.
    pub fn complain(&mut self, problem: Problem) {
        self.screen.bench.complain(problem);
    }

    /// Lets time pass, and says whether the picture is out of date.
    pub fn tick(&mut self, now: Time) -> bool {
        self.screen.tick(now)
    }

    /// The same, with no turn for the workbench's tasks. A turn can be long where there are no threads.
    pub fn glance(&mut self, now: Time) -> bool {
        self.screen.glance(now)
    }

    /// Paints a frame as `0xRRGGBB`, in reading order. The top byte of a pixel means nothing.
    pub fn paint(&mut self, pixels: &mut Vec<u32>) {
        self.screen.paint(pixels);
    }

    /// What the host must now do.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.screen.requests)
    }

    /// The workbench, to read.
    pub fn bench(&self) -> &Workbench {
        &self.screen.bench
    }

    /// The buffer's width and height.
    pub fn size(&self) -> [u16; 2] {
        self.screen.display.size
    }

    /// The part of the buffer that the cells have.
    pub fn canvas(&self) -> Outline {
        let (left, top) = self.screen.canvas.corner;
        let [width, height] = self.screen.canvas.size.map(i32::from);
        Outline { start: (left, top), end: (left + width, top + height) }
    }

    /// The text field that has the keyboard, if one has.
    pub fn text_field(&self) -> Option<Outline> {
        self.screen.text_field
    }

    /// Whether the theme is the light one. [`Command::Style`] changes it.
    pub fn is_light(&self) -> bool {
        self.screen.preferences.theme == Theme::Light
    }

    /// The controls and the texts on screen.
    pub fn controls(&mut self) -> Vec<Control> {
        self.screen.controls()
    }

    /// Whether the window should fill the screen.
    pub fn wants_whole_screen(&self) -> bool {
        self.screen.preferences.is_projecting
    }

    /// What the pointer should look like where it is.
    pub fn pointer_shape(&self) -> PointerShape {
        if self.screen.is_over_text {
            PointerShape::Text
        } else if self.mouse.is_over_cells(&self.screen) && self.bench().is_on(Command::Choose(Tool::Pan)) {
            PointerShape::Hand
        } else {
            PointerShape::Arrow
        }
    }
}
