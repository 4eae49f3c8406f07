//! The window's loop: events in, pixels out.

use std::time::{Duration, Instant};

use life_core::text;
use life_gui::{Display, Gui, Input, Platform, Request};
use life_workbench::host::Host;
use life_workbench::{Problem, Setup, Workbench, World};

use crate::desktop;
use crate::keyboard::System;
use crate::placement::Placement;
use crate::surface::Surface;

const FRAME_TIME: Duration = Duration::from_millis(15);
/// The pause between two looks at the input. A shorter click would be missed where it is polled.
const POLL_TIME: Duration = Duration::from_millis(if matches!(System::THIS, System::X11) { 8 } else { 16 });
/// The same for a window that has had nothing to draw for a while.
const IDLE_POLL_TIME: Duration = Duration::from_millis(30);
const A_WHILE: Duration = Duration::from_secs(1);
/// In points. Fitting a small grid does not make its cells larger than this.
const LARGEST_CELL: f32 = 48.0;

struct App {
    gui: Gui,
    /// On Linux, what was copied lasts only as long as this.
    clipboard: Option<arboard::Clipboard>,
    is_over: bool,
}

pub(crate) fn run(world: World, setup: Setup, host: Host, scale: Option<f32>) -> Result<(), Problem> {
    let placement = Placement::within(desktop::work_area().unwrap_or_default(), scale);
    let mut surface = Surface::open(placement.size, placement.corner)?;
    let setup = Setup { largest_cell: (LARGEST_CELL * placement.scale) as u32, ..setup };
    let bench = Workbench::new(world, setup, host);
    let gui = Gui::new(bench, Platform::Window, Display::plain(placement.size), placement.scale);
    let mut app = App { gui, clipboard: arboard::Clipboard::new().ok(), is_over: false };
    let mut next_frame = Instant::now();
    loop {
        let is_stale = app.take_in(&mut surface)?;
        if app.is_over {
            return Ok(());
        }
        let now = Instant::now();
        if is_stale && now >= next_frame {
            next_frame = now + FRAME_TIME;
            surface.show(&mut app.gui)?;
            surface.set_title(title(app.gui.bench()));
            continue;
        }
        let could_miss_a_click = System::THIS != System::X11 && surface.is_focused();
        std::thread::sleep(match is_stale {
            true => POLL_TIME.min(next_frame - now),
            false if now < next_frame + A_WHILE || could_miss_a_click => POLL_TIME,
            false => IDLE_POLL_TIME,
        });
        surface.poll()?;
    }
}

fn title(bench: &Workbench) -> String {
    format!("{} - {}", bench.lang().pick("life", "life, jeu de la vie"), bench.counts())
}

impl App {
    /// Handles all that has happened, and says whether the picture is out of date.
    fn take_in(&mut self, surface: &mut Surface) -> Result<bool, Problem> {
        if !surface.is_open() {
            self.handle(Input::Close);
            if self.is_over {
                return Ok(false);
            }
            // A window that was told to close cannot be kept, so the question needs a new one.
            *surface = Surface::open(self.gui.size(), None)?;
            surface.show(&mut self.gui)?;
            surface.set_title(title(self.gui.bench()));
        }
        self.gui.resize(Display::plain(surface.size()));
        for input in surface.inputs() {
            self.handle(input);
        }
        let is_stale = self.gui.tick(life_native::now());
        self.serve_requests();
        Ok(is_stale)
    }

    fn handle(&mut self, input: Input) {
        if !self.is_over {
            self.gui.handle(input);
            self.serve_requests();
        }
    }

    fn serve_requests(&mut self) {
        for request in self.gui.requests() {
            match request {
                Request::Quit => self.is_over = true,
                Request::Paste => {
                    let text = self.clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok());
                    self.handle(Input::Pasted(text));
                }
                Request::Copy(text) => self.copy(text),
                Request::OfPage(_) => {}
            }
        }
    }

    fn copy(&mut self, text: String) {
        if self.clipboard.as_mut().is_none_or(|clipboard| clipboard.set_text(text).is_err()) {
            self.clipboard = None;
            let remark =
                text!("Copied, but only within this program", "Copié, mais seulement dans ce programme");
            self.gui.complain(remark.into());
        }
    }
}
