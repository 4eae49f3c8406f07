//! Someone who visits the page, with what a browser would do for them.

use life_core::{Life, Pattern};
use life_gui::Control;
use life_web::{Event, Order, Page, Surface, Visit};
use life_workbench::host::Time;
use life_workbench::{Command, Pixel, Workbench};

pub(crate) const DESKTOP: Surface = Surface { size: [1280, 720], density: 1.0, is_for_fingers: false };
pub(crate) const PHONE: Surface = Surface { size: [360, 640], density: 1.0, is_for_fingers: true };

pub(crate) const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

pub(crate) struct Visitor {
    pub(crate) page: Page,
    visit: Visit,
    now: Time,
    pub(crate) clipboard: String,
    pub(crate) downloads: Vec<(String, Vec<u8>)>,
    /// Those that this browser does not carry out.
    pub(crate) other_orders: Vec<Order>,
}

pub(crate) fn visit(surface: Surface) -> Visit {
    Visit { address: "https://example.org/life.html".into(), surface, ..Visit::default() }
}

impl Visitor {
    pub(crate) fn arrive(visit: Visit) -> Visitor {
        let mut visitor = Visitor {
            page: Page::new(&visit).unwrap(),
            visit,
            now: Time::ZERO,
            clipboard: String::new(),
            downloads: Vec::new(),
            other_orders: Vec::new(),
        };
        visitor.wait();
        visitor
    }

    pub(crate) fn with_file(surface: Surface, file: &str) -> Visitor {
        let mut visitor = Visitor::arrive(visit(surface));
        visitor.send(Event::File { name: "given.rle".into(), bytes: file.into() });
        visitor
    }

    /// What the browser has stored.
    pub(crate) fn kept(&self) -> String {
        format!("{}&generation={}", self.visit.kept.as_ref().unwrap(), self.page.status().generation.unwrap())
    }

    pub(crate) fn reload(self) -> Visitor {
        Visitor::arrive(Visit { kept: Some(self.kept()), ..self.visit })
    }

    pub(crate) fn bench(&mut self) -> &Workbench {
        self.page.gui().bench()
    }

    pub(crate) fn life(&mut self) -> Life {
        self.bench().life().clone()
    }

    pub(crate) fn cells(&mut self) -> Pattern {
        self.life().pattern()
    }

    pub(crate) fn pass(&mut self, milliseconds: u64) {
        self.now += Time::from_millis(milliseconds);
        self.page.tick(self.now);
    }

    /// Until all that was asked for is done. It is long enough that two taps are no double one.
    pub(crate) fn wait(&mut self) {
        let is_running = self.bench().is_on(Command::RunOrPause);
        self.pass(if is_running { 0 } else { 700 });
        while self.bench().is_busy() {
            self.pass(0);
        }
        for order in self.page.orders() {
            match order {
                Order::Keep { text, .. } => self.visit.kept = Some(text),
                Order::Copy { text } => self.clipboard = text,
                Order::Download { name, bytes } => self.downloads.push((name, bytes)),
                Order::Type { .. } => {}
                other => self.other_orders.push(other),
            }
        }
        drop(self.page.paint());
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.page.handle(event, self.now);
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.handle(event);
        self.wait();
    }

    /// `^s` is Ctrl+S.
    pub(crate) fn keys(&mut self, text: &str) {
        let mut characters = text.chars();
        while let Some(c) = characters.next() {
            self.send(match c {
                '^' => Event::Key { key: characters.next().unwrap().into(), shift: false, ctrl: true },
                '\x1b' => Event::Key { key: "Escape".into(), shift: false, ctrl: false },
                _ => Event::Typed { text: c.into() },
            });
        }
    }

    pub(crate) fn touched(&self, places: &[Pixel]) -> Event {
        Event::Touched { places: places.into(), time: self.now.as_millis() as u32 }
    }

    /// Each step gives the places of all the fingers, 30 ms after the last. Then they lift.
    pub(crate) fn touch(&mut self, steps: &[&[Pixel]]) {
        for places in steps {
            self.handle(self.touched(places));
            self.pass(30);
        }
        self.send(self.touched(&[]));
    }

    pub(crate) fn press_at(&mut self, place: Pixel) {
        if self.visit.surface.is_for_fingers {
            return self.touch(&[&[place]]);
        }
        self.send(Event::Moved { place: Some(place) });
        self.handle(Event::Pressed { is_main_button: true });
        self.send(Event::Released);
    }

    #[track_caller]
    pub(crate) fn press(&mut self, names: &[&str]) {
        for name in names {
            let place = self.place_of(name);
            self.press_at(place);
        }
    }

    /// The middle of a control.
    #[track_caller]
    pub(crate) fn place_of(&mut self, name: &str) -> Pixel {
        let found = self.controls().into_iter().rfind(|control| control.name == name);
        let place = found.unwrap_or_else(|| panic!("no {name} in {}", self.text())).place;
        ((place.start.0 + place.end.0) / 2, (place.start.1 + place.end.1) / 2)
    }

    pub(crate) fn controls(&mut self) -> Vec<Control> {
        self.page.gui().controls()
    }

    /// All that is written on screen.
    pub(crate) fn text(&mut self) -> String {
        self.controls().into_iter().map(|control| control.name + "\n").collect()
    }

    #[track_caller]
    pub(crate) fn reads(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no {words} in {text}");
    }
}
