//! Sends the mouse to the widgets or to the cells.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use life_workbench::{Button, Pixel, Wheel};

use crate::screen::Screen;

/// In points, for a notch of the wheel.
const SCROLL: f32 = 60.0;

#[derive(Default)]
pub(crate) struct Mouse {
    position: Option<Pixel>,
    /// Where the workbench was last told that it is.
    on_cells: Option<Pixel>,
    grab: Option<Grab>,
}

/// Who gets the mouse while a button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grab {
    Cells,
    Widgets(PointerButton),
}

impl Mouse {
    fn point(&self, screen: &Screen) -> Option<Pos2> {
        self.position.map(|(x, y)| pos2(x as f32 + 0.5, y as f32 + 0.5) / screen.scale())
    }

    pub(crate) fn is_over_cells(&self, screen: &Screen) -> bool {
        self.point(screen).is_some_and(|point| screen.has_cells_at(point))
    }

    pub(crate) fn move_to(&mut self, screen: &mut Screen, position: Option<Pixel>) {
        if position == self.position || (position.is_none() && self.grab.is_some()) {
            return;
        }
        let was_over_cells = self.is_over_cells(screen);
        self.position = position;
        // Only the last of a run of movements matters to a widget.
        screen.events.pop_if(|event| matches!(event, Event::PointerMoved(_)));
        screen.events.push(self.point(screen).map_or(Event::PointerGone, Event::PointerMoved));
        self.tell_cells(screen);
        if !was_over_cells || !self.is_over_cells(screen) || self.grab.is_some() {
            screen.ask_for_frame();
        }
    }

    /// They are told only of a change, since the keyboard's cursor may have taken over.
    pub(crate) fn tell_cells(&mut self, screen: &mut Screen) {
        let (left, top) = screen.canvas.corner;
        let is_theirs = self.grab == Some(Grab::Cells) || self.is_over_cells(screen);
        let pixel = self.position.filter(|_| is_theirs).map(|(x, y)| (x - left, y - top));
        if std::mem::replace(&mut self.on_cells, pixel) != pixel {
            screen.bench.mouse_moved(pixel);
        }
    }

    pub(crate) fn press(&mut self, screen: &mut Screen, button: Button) {
        if self.grab == Some(Grab::Cells) || (self.grab.is_none() && self.is_over_cells(screen)) {
            self.grab_cells(screen, button);
        } else if self.grab.is_none() {
            let button =
                if button == Button::Left { PointerButton::Primary } else { PointerButton::Secondary };
            self.grab = Some(Grab::Widgets(button));
            self.send_button(screen, button, true);
        }
    }

    /// Presses on the cells, even under a widget.
    pub(crate) fn grab_cells(&mut self, screen: &mut Screen, button: Button) {
        self.grab = Some(Grab::Cells);
        self.tell_cells(screen);
        self.press_on_cells(screen, button);
    }

    fn press_on_cells(&self, screen: &mut Screen, button: Button) {
        take_keyboard_back(screen);
        screen.bench.mouse_moved(self.on_cells);
        screen.bench.mouse_pressed(button);
    }

    pub(crate) fn release(&mut self, screen: &mut Screen) {
        match self.grab.take() {
            Some(Grab::Cells) => screen.bench.mouse_released(),
            Some(Grab::Widgets(button)) => {
                self.send_button(screen, button, false);
                let is_dropped = screen.parts.side.take_drag() && screen.bench.scene().carried.is_some();
                if is_dropped && self.is_over_cells(screen) {
                    self.press_on_cells(screen, Button::Left);
                    screen.bench.mouse_released();
                }
            }
            None => {}
        }
    }

    /// Like a release, but it clicks no button.
    pub(crate) fn abandon(&mut self, screen: &mut Screen) {
        if !matches!(self.grab, Some(Grab::Widgets(_))) {
            return self.release(screen);
        }
        // egui has no event for this, but a press that has lasted too long is no click.
        let allow = |screen: &Screen, seconds: f64| {
            screen.egui.options_mut(|options| {
                std::mem::replace(&mut options.input_options.max_click_duration, seconds)
            })
        };
        let usual = allow(screen, f64::NEG_INFINITY);
        self.release(screen);
        screen.pass();
        allow(screen, usual);
    }

    fn send_button(&self, screen: &mut Screen, button: PointerButton, pressed: bool) {
        // The movement before it has a pass of its own, or a drag would begin or end in the wrong place.
        screen.pass();
        let event = |pos| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        screen.events.extend(self.point(screen).map(event));
    }

    pub(crate) fn turn(&self, screen: &mut Screen, wheel: Wheel) {
        screen.ask_for_frame();
        if self.is_over_cells(screen) {
            take_keyboard_back(screen);
            return screen.bench.wheel(wheel);
        }
        screen.events.push(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, if wheel == Wheel::Up { SCROLL } else { -SCROLL }),
            phase: TouchPhase::Move,
            modifiers: Modifiers::NONE,
        });
    }
}

/// A search that is under way would keep the mouse from the cells.
fn take_keyboard_back(screen: &mut Screen) {
    if screen.is_typing() {
        screen.stop_typing();
        screen.settle();
    }
}
