//! Someone who uses the interface, and finds its controls by their names.
//!
//! The interface runs here with no window, thread or clock. A real window may follow along: it gets
//! the same keys and clicks through xdotool, and must then show the same title and the same cells.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use life_core::{Lang, Life};
use life_gui::{Control, Display, Gui, Input, Keystroke, Named, Platform, Request};
use life_native::options::WorldOptions;
use life_workbench::host::{Host, TakingTurns, Time};
use life_workbench::{Button, Outline, Pixel, Setup, Soup, Workbench};

use crate::desktop::{Desktop, Killed, until};

/// What the window takes of a screen of 1366x768.
const LAPTOP: [u16; 2] = [1350, 720];

/// There is one current folder for all the tests.
static CURRENT_FOLDER: Mutex<()> = Mutex::new(());

pub(crate) struct User {
    pub(crate) gui: Gui,
    lang: Lang,
    now: Time,
    pixels: Vec<u32>,
    clipboard: Option<String>,
    pub(crate) has_quit: bool,
    window: Option<(Killed, Desktop)>,
    folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// Starting.
impl User {
    /// In an empty folder, with the soup of seed 1, paused.
    pub(crate) fn new(lang: Lang) -> User {
        let turn = CURRENT_FOLDER.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        std::env::set_current_dir(&folder).unwrap();
        let world = WorldOptions { seed: Some(1), ..WorldOptions::default() }.build(Soup::SIZE).unwrap();
        let setup = Setup { lang, largest_cell: 48, running: false, ..Setup::default() };
        let host = Host {
            executor: Box::new(TakingTurns::new(u64::MAX)),
            files: life_native::host(Vec::new()).files,
        };
        let mut user = User {
            gui: Gui::new(Workbench::new(world, setup, host), Platform::Window, Display::plain(LAPTOP), 1.0),
            lang,
            now: Time::ZERO,
            pixels: Vec::new(),
            clipboard: None,
            has_quit: false,
            window: None,
            folder,
            _turn: turn,
        };
        user.wait();
        user
    }

    pub(crate) fn with_real_window(lang: Lang) -> User {
        let mut user = User::new(lang);
        let desktop = Desktop::start("us", "1366x768");
        let program = desktop.open(&format!("--seed 1 --lang {}", lang.pick("en", "fr")));
        desktop.xdotool("key r", "ration 0,");
        user.window = Some((program, desktop));
        user
    }
}

/// Acting.
impl User {
    pub(crate) fn send(&mut self, input: Input) {
        self.gui.handle(input);
        self.serve_requests();
    }

    fn serve_requests(&mut self) {
        for request in self.gui.requests() {
            match request {
                Request::Copy(text) => self.clipboard = Some(text),
                Request::Paste => self.send(Input::Pasted(self.clipboard.clone())),
                Request::Quit => self.has_quit = true,
                Request::OfPage(request) => panic!("a window was asked for {request:?}"),
            }
        }
    }

    fn act(&mut self, input: Input, xdotool: &str) {
        self.send(input);
        if let Some((_, desktop)) = &self.window {
            desktop.run("xdotool", xdotool);
        }
    }

    pub(crate) fn tick(&mut self, milliseconds: u64) -> bool {
        self.now += Time::from_millis(milliseconds);
        let is_stale = self.gui.tick(self.now);
        self.serve_requests();
        is_stale
    }

    /// Until all that was asked for is done and painted. It is long enough that two clicks are no double one.
    pub(crate) fn wait(&mut self) {
        self.tick(if self.gui.bench().is_on(life_workbench::Command::RunOrPause) { 0 } else { 700 });
        for _ in 0..4 {
            self.tick(0);
            while self.gui.bench().is_busy() {
                self.tick(0);
            }
        }
        self.paint();
    }

    pub(crate) fn paint(&mut self) {
        self.gui.paint(&mut self.pixels);
    }

    pub(crate) fn point(&mut self, (x, y): Pixel) {
        self.act(Input::Moved(Some((x, y))), &format!("mousemove {x} {y} sleep 0.05"));
        self.paint();
    }

    pub(crate) fn drag(&mut self, from: Pixel, to: Pixel) {
        self.point(from);
        self.act(Input::Pressed(Button::Left), "mousedown 1");
        self.point(to);
        self.act(Input::Released, "mouseup 1 sleep 0.3");
        self.wait();
    }

    pub(crate) fn click_at(&mut self, pixel: Pixel) {
        self.drag(pixel, pixel);
    }

    #[track_caller]
    pub(crate) fn click(&mut self, english: &str, french: &str) {
        let control = self.control(english, french);
        assert!(control.is_enabled, "{} is greyed", control.name);
        self.click_at(middle(control.place));
    }

    pub(crate) fn click_cell(&mut self, cell: (i32, i32)) {
        let pixel = self.pixel_of(cell);
        self.click_at(pixel);
    }

    /// Text in which `^z` is Ctrl+Z. It goes in all at once, as from a fast typist.
    pub(crate) fn keys(&mut self, text: &str) {
        let mut characters = text.chars();
        while let Some(c) = characters.next() {
            let (stroke, name) = match c {
                '^' => characters.next().map(|c| (Keystroke::Shortcut(c), format!("ctrl+{c}"))).unwrap(),
                '\n' => (Named::Enter.into(), "Return".into()),
                '\t' => (Named::Tab.into(), "Tab".into()),
                '\x1b' => (Named::Escape.into(), "Escape".into()),
                _ => (Keystroke::Typed(c), format!("U{:04X}", u32::from(c))),
            };
            self.act(Input::Key(stroke), &format!("key {name}"));
        }
        self.wait();
    }

    /// Clicks Run, and Pause once the world has got at least this far.
    pub(crate) fn run_to(&mut self, generation: u64) {
        let real = |desktop: &Desktop| -> u64 {
            desktop
                .title()
                .split("ration ")
                .nth(1)
                .and_then(|rest| rest.split(',').next()?.parse().ok())
                .unwrap()
        };
        self.click("Run", "Lancer");
        let mut paused_at = generation;
        if let Some((_, desktop)) = &self.window {
            until("the run", || (real(desktop) >= generation).then_some(()));
            desktop.run("xdotool", "click 1 sleep 1");
            paused_at = real(desktop);
        }
        while *self.life().generation() < paused_at.into() {
            self.tick(1);
        }
        let window = self.window.take();
        self.click("Pause", "Pause");
        self.window = window;
    }
}

/// Looking.
impl User {
    pub(crate) fn life(&self) -> &Life {
        self.gui.bench().life()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where the real window saves, if there is one.
    pub(crate) fn saved(&self, name: &str) -> String {
        let folder = self.window.as_ref().map_or(self.folder(), |(_, desktop)| desktop.folder.path());
        until(name, || std::fs::read_to_string(folder.join(name)).ok())
    }

    /// Of several with this name, the lowest that can be seen, which in a dialog is its button.
    #[track_caller]
    pub(crate) fn control(&mut self, english: &str, french: &str) -> Control {
        let name = self.lang.pick(english, french);
        let controls = self.gui.controls();
        let named = controls.iter().filter(|control| control.name == name);
        let names = || controls.iter().map(|control| &control.name).collect::<Vec<_>>();
        let lowest = named.max_by_key(|control| control.place.start.1);
        lowest.unwrap_or_else(|| panic!("no {name:?} among {:?}", names())).clone()
    }

    pub(crate) fn reads(&mut self, english: &str, french: &str) -> bool {
        let words = self.lang.pick(english, french);
        self.gui.controls().iter().any(|control| control.name.contains(words))
    }

    pub(crate) fn pixel_of(&mut self, (x, y): (i32, i32)) -> Pixel {
        let canvas = self.gui.canvas();
        self.send(Input::Moved(Some(middle(canvas))));
        let scene = self.gui.bench().scene();
        let coordinates = scene.coordinates.unwrap().replace(';', ",").replace(['(', ')'], "");
        let (pointed_x, pointed_y): (i32, i32) = life_workbench::values::cell(&coordinates).unwrap();
        let pointed = scene.pointer.unwrap();
        let side = pointed.end.0 - pointed.start.0;
        let (left, top) = middle(pointed);
        (canvas.start.0 + left + (x - pointed_x) * side, canvas.start.1 + top + (y - pointed_y) * side)
    }

    pub(crate) fn pixels(&self, Outline { start, end }: Outline) -> Vec<u32> {
        let rows = self.pixels.chunks(self.gui.size()[0].into()).take(end.1 as usize).skip(start.1 as usize);
        rows.flat_map(|row| &row[start.0 as usize..end.0 as usize]).map(|pixel| pixel & 0xffffff).collect()
    }

    /// Holds the real window to what is painted here, with the pointer on a cell that has no tooltip.
    #[track_caller]
    pub(crate) fn look(&mut self) {
        let canvas = self.gui.canvas();
        if self.gui.bench().scene().carried.is_none() {
            self.point((canvas.start.0 + 5, canvas.end.1 - 100));
        }
        self.wait();
        self.wait();
        if let Some((_, desktop)) = &self.window {
            desktop.expect(&format!("{}\n", self.gui.bench().counts()));
            let painted = self.pixels(canvas);
            // The two can differ by a few levels, which is far less than any cell or mark would.
            let is_alike = |(a, b): (&u32, &u32)| {
                [0, 8, 16].iter().all(|at| ((a >> at) as u8).abs_diff((b >> at) as u8) < 8)
            };
            until("the same picture", || {
                desktop.pixels(canvas).iter().zip(&painted).all(is_alike).then_some(())
            });
        }
    }
}

pub(crate) fn middle(Outline { start, end }: Outline) -> Pixel {
    ((start.0 + end.0) / 2, (start.1 + end.1) / 2)
}
