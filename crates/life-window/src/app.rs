//! The window's loop: events in, pixels out.

use std::time::{Duration, Instant};

use life_core::{Lang, printable, text};
use life_gui::{Screen, Target};
use life_workbench::{Button, Command, Effect, Problem, Setup, Workbench, World};
use minifb::{Window, WindowOptions};

use crate::keyboard::Keyboard;
use crate::mouse::{Mouse, MouseEvent};

const FRAME_TIME: Duration = Duration::from_millis(15);
/// The pause between two looks at the input. A shorter click would be missed where it is polled.
const POLL_TIME: Duration = Duration::from_millis(8);
/// How often an unchanged picture is shown again, in case something covered it.
const REFRESH_TIME: Duration = Duration::from_secs(1);

struct Surface {
    window: Window,
    keyboard: Keyboard,
    mouse: Mouse,
}

impl Surface {
    fn open((width, height): (usize, usize)) -> Result<Surface, Problem> {
        let options = WindowOptions {
            resize: true,
            scale_mode: minifb::ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new("life", width, height, options).map_err(no_window)?;
        window.set_target_fps(0);
        Ok(Surface { keyboard: Keyboard::attach(&mut window), mouse: Mouse::attach(&window), window })
    }
}

fn no_window(error: minifb::Error) -> Problem {
    let cause = printable(&format!("{error:?}"));
    text!(
        "cannot open a window: is there a display? ({cause})\nThe terminal program `life` needs none: cargo run -p life-cli",
        "impossible d'ouvrir une fenêtre : y a-t-il un écran (display) ? ({cause})\nLe programme `life`, dans le terminal, n'en a pas besoin : cargo run -p life-cli"
    )
    .into()
}

struct App {
    bench: Workbench,
    screen: Screen,
    /// On Linux, what was copied lasts only as long as this.
    clipboard: Option<arboard::Clipboard>,
    /// A drag that began on the cells goes on over the toolbar.
    dragging: bool,
    stale: bool,
}

pub(crate) fn run(world: World, setup: Setup, scale: usize) -> Result<(), Problem> {
    let lang = setup.lang;
    let screen = Screen::around(setup.size, scale, setup.lang);
    let mut surface = Surface::open(screen.size())?;
    let setup = Setup { size: screen.canvas_size(), ..setup };
    let mut app = App {
        bench: Workbench::new(world, setup, life_native::host()),
        screen,
        clipboard: arboard::Clipboard::new().ok(),
        dragging: false,
        stale: true,
    };
    let mut shown = Instant::now() - REFRESH_TIME;
    let mut title = String::new();
    loop {
        if !surface.window.is_open() {
            if !app.bench.has_unsaved_work() {
                return Ok(());
            }
            // A window that was told to close cannot be kept, so the question needs a new one.
            surface = Surface::open(app.screen.size())?;
            title = String::new();
            app.stale = true;
            app.bench.perform(Command::Quit);
        }
        app.stale |= app.screen.resize(surface.window.get_size());
        app.bench.resize(app.screen.canvas_size());
        surface.mouse.events(&surface.window).into_iter().for_each(|event| app.mouse(event));
        for key in surface.keyboard.keys(&mut surface.window) {
            app.bench.press(key);
            if !app.perform_effects() {
                return Ok(());
            }
        }
        app.stale |= app.bench.tick(life_native::now());
        if !app.perform_effects() {
            return Ok(());
        }
        if shown.elapsed() < if app.stale { FRAME_TIME } else { REFRESH_TIME } {
            let until_frame = if app.stale { FRAME_TIME.saturating_sub(shown.elapsed()) } else { POLL_TIME };
            std::thread::sleep(until_frame.min(POLL_TIME));
            surface.window.update();
            continue;
        }
        shown = Instant::now();
        if std::mem::take(&mut app.stale) {
            let heading = window_title(&app.screen.paint(&mut app.bench), lang);
            if heading != title {
                title = heading;
                surface.window.set_title(&title);
            }
        }
        let (width, height) = app.screen.size();
        surface.window.update_with_buffer(app.screen.pixels(), width, height).map_err(no_window)?;
    }
}

fn window_title(counts: &str, lang: Lang) -> String {
    format!("{} - {counts}", lang.pick("life", "life, jeu de la vie"))
}

impl App {
    fn mouse(&mut self, event: MouseEvent) {
        match event {
            MouseEvent::Moved(position) => {
                self.stale |= self.screen.hover(position);
                let on_cells = position.filter(|_| self.dragging || self.screen.is_over_canvas());
                self.bench.mouse_moved(on_cells.map(|position| self.screen.canvas_pixel(position)));
            }
            MouseEvent::Pressed(button) => match self.screen.hovered().filter(|_| button == Button::Left) {
                Some(Target::Command(command)) => self.bench.perform(command),
                Some(Target::Key(key)) => self.bench.press(key),
                Some(Target::Line(line)) => self.bench.choose(line),
                None => {
                    self.dragging = self.screen.is_over_canvas();
                    self.bench.mouse_pressed(button);
                }
            },
            MouseEvent::Released if std::mem::take(&mut self.dragging) => self.bench.mouse_released(),
            MouseEvent::Released => {}
            MouseEvent::Turned(wheel) => self.bench.wheel(wheel),
            MouseEvent::Uncovered => self.stale = true,
        }
    }

    /// Returns whether to go on.
    fn perform_effects(&mut self) -> bool {
        for effect in self.bench.effects() {
            match effect {
                Effect::Quit | Effect::Finished => return false,
                Effect::NextStyle => self.screen.switch_theme(),
                Effect::Paste => {
                    self.bench.paste(self.clipboard.as_mut().and_then(|it| it.get_text().ok()).as_deref())
                }
                Effect::Copy(rle) => {
                    if self.clipboard.as_mut().is_none_or(|clipboard| clipboard.set_text(rle).is_err()) {
                        self.clipboard = None;
                        self.bench.complain(
                            text!(
                                "Copied, but only within this program",
                                "Copié, mais seulement dans ce programme"
                            )
                            .into(),
                        );
                    }
                }
            }
            self.stale = true;
        }
        true
    }
}
