//! minifb's window: what comes in from it, and the picture that goes out.

use std::sync::mpsc::{Receiver, Sender, channel};

use life_core::{printable, text};
use life_gui::{Gui, Input, PointerShape};
use life_workbench::{Pixel, Problem};
use minifb::{CursorStyle, InputCallback, Window, WindowOptions};

use crate::desktop::Link;
use crate::keyboard::{KeyEvent, Keyboard, System};

/// In pixels. A larger side is a mistake that would cost gigabytes.
const MAX_SIDE: usize = 1 << 14;

pub(crate) struct Surface {
    /// First, so that it is dropped before the pixels that it may point to.
    window: Window,
    link: Link,
    key_events: Receiver<KeyEvent>,
    keyboard: Keyboard,
    was_focused: bool,
    title: String,
    /// Windows paints from the last buffer that it was given, until it is given another. So that
    /// one is left alone, and the next frame goes into the other.
    shown: Picture,
    spare: Picture,
}

#[derive(Default)]
struct Picture {
    pixels: Vec<u32>,
    size: [u16; 2],
}

impl Surface {
    pub(crate) fn open(size: [u16; 2], corner: Option<Pixel>) -> Result<Surface, Problem> {
        let options = WindowOptions {
            resize: true,
            scale_mode: minifb::ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new("life", size[0].into(), size[1].into(), options).map_err(no_window)?;
        window.set_target_fps(0);
        if let Some((x, y)) = corner {
            window.set_position(x as isize, y as isize);
        }
        let (sender, key_events) = channel();
        window.set_input_callback(Box::new(Forward(sender)));
        Ok(Surface {
            link: Link::attach(&window),
            window,
            key_events,
            keyboard: Keyboard::new(System::THIS),
            was_focused: false,
            title: String::new(),
            shown: Picture::default(),
            spare: Picture::default(),
        })
    }

    pub(crate) fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub(crate) fn is_focused(&self) -> bool {
        self.was_focused
    }

    pub(crate) fn size(&self) -> [u16; 2] {
        <[usize; 2]>::from(self.window.get_size()).map(|side| side.min(MAX_SIDE) as u16)
    }

    pub(crate) fn inputs(&mut self) -> Vec<Input> {
        #[cfg(target_os = "macos")]
        let is_focused = crate::desktop::is_focused();
        #[cfg(not(target_os = "macos"))]
        let is_focused = self.window.is_active();
        let has_lost_focus = std::mem::replace(&mut self.was_focused, is_focused) && !is_focused;
        let events = self.key_events.try_iter().chain(has_lost_focus.then_some(KeyEvent::FocusLost));
        let mut inputs = self.link.mouse_inputs(&self.window);
        inputs.extend(events.filter_map(|event| self.keyboard.translate(event)));
        inputs
    }

    pub(crate) fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Paints a frame and shows it, and takes in new events.
    pub(crate) fn show(&mut self, gui: &mut Gui) -> Result<(), Problem> {
        gui.paint(&mut self.spare.pixels);
        self.spare.size = gui.size();
        std::mem::swap(&mut self.shown, &mut self.spare);
        self.window.set_cursor_style(match gui.pointer_shape() {
            PointerShape::Arrow => CursorStyle::Arrow,
            PointerShape::Text => CursorStyle::Ibeam,
            PointerShape::Hand => CursorStyle::OpenHand,
        });
        #[cfg(all(unix, not(target_os = "macos")))]
        self.link.fill_screen(gui.wants_whole_screen());
        self.send_picture()
    }

    /// Takes in new events. Only on X11 can that be done without sending the picture again.
    pub(crate) fn poll(&mut self) -> Result<(), Problem> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if !self.link.needs_picture() {
            self.window.update();
            return Ok(());
        }
        self.send_picture()
    }

    fn send_picture(&mut self) -> Result<(), Problem> {
        let [width, height] = self.shown.size.map(usize::from);
        self.window.update_with_buffer(&self.shown.pixels, width, height).map_err(no_window)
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

struct Forward(Sender<KeyEvent>);

impl Forward {
    fn send(&self, event: KeyEvent) {
        // The receiver lives as long as the window.
        let _ = self.0.send(event);
    }

    fn send_state(&self, key: minifb::Key, is_down: bool) {
        self.send(if is_down { KeyEvent::Down(key) } else { KeyEvent::Up(key) });
    }
}

impl InputCallback for Forward {
    fn add_char(&mut self, code: u32) {
        if let Some(c) = char::from_u32(code) {
            self.send(KeyEvent::Character(c));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        #[cfg(windows)]
        self.send_state(minifb::Key::LeftAlt, crate::desktop::is_alt_down());
        self.send_state(key, is_down);
    }
}
