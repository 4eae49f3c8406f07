//! The page: it hands events to the interface, and its requests to the document.

use std::sync::Arc;

use life_core::{Lang, Text, excerpt, text};
use life_gui::{Gui, Input, PageRequest, PointerShape, Request};
use life_workbench::host::{Alarm, Host, TakingTurns, Time};
use life_workbench::{Button, Edition, Outline, Problem, Wheel, Workbench, paths};

use crate::arrival::Arrival;
use crate::files::BrowserFiles;
use crate::keeper::Keeper;
use crate::link::{self, Cargo, Link};
use crate::messages::{Event, Order, Status, Visit};
use crate::start::{Start, start};
use crate::{keys, sharing};

/// In tiles computed. A turn then lasts a millisecond or two.
const TURN_BUDGET: u64 = 6000;

/// The interface, with all that it needs to live in a browser.
pub struct Page {
    gui: Gui,
    alarm: Arc<Alarm>,
    files: Arc<BrowserFiles>,
    keeper: Keeper,
    address: String,
    /// The soup that greets a visitor. Nobody means to paste into it.
    greeting: Option<Edition>,
    /// A world on its way, and the one that it is to replace.
    arriving: Option<(Arrival, Option<Edition>)>,
    clipboard_use: ClipboardUse,
    /// The text field that the document was last told of.
    field: Option<Outline>,
    orders: Vec<Order>,
    now: Time,
    pixels: Vec<u32>,
}

/// What the clipboard is being read for.
#[derive(Clone, Copy)]
enum ClipboardUse {
    Paste,
    Open,
}

/// What the worker calls.
impl Page {
    /// Fails only if there is no memory for the smallest world.
    pub fn new(visit: &Visit) -> Result<Page, Problem> {
        let turns = TakingTurns::new(TURN_BUDGET);
        let alarm = turns.alarm();
        let files = Arc::new(BrowserFiles::default());
        let Start { gui, usual_lang, arrival } =
            start(visit, Host { executor: Box::new(turns), files: files.clone() })?;
        Ok(Page {
            greeting: gui.bench().world().soup.map(|_| gui.bench().edition()),
            gui,
            alarm,
            files,
            keeper: Keeper::new(usual_lang),
            address: visit.address.clone(),
            arriving: arrival.map(|arrival| (arrival, None)),
            clipboard_use: ClipboardUse::Paste,
            field: None,
            orders: Vec::new(),
            now: Time::ZERO,
            pixels: Vec::new(),
        })
    }

    /// The interface, whose controls can be looked up.
    pub fn gui(&mut self) -> &mut Gui {
        &mut self.gui
    }

    /// Gives each task a turn, and says when the next is due.
    pub fn tick(&mut self, now: Time) -> Time {
        self.now = now;
        self.gui.tick(now);
        self.present_arrival();
        self.alarm.time()
    }

    /// What the document must now do.
    pub fn orders(&mut self) -> Vec<Order> {
        self.serve_requests();
        let field = self.gui.text_field();
        if std::mem::replace(&mut self.field, field) != field {
            self.orders.push(Order::Type { field: field.map(|field| [field.start, field.end]) });
        }
        self.orders.extend(self.files.take_downloads());
        self.orders.extend(self.keeper.follow(&mut self.gui, self.now));
        std::mem::take(&mut self.orders)
    }

    /// A frame, if the last is out of date. Each pixel's bytes are red, green, blue and alpha.
    pub fn paint(&mut self) -> Option<impl Iterator<Item = u32>> {
        self.gui.glance(self.now).then(|| {
            self.gui.paint(&mut self.pixels);
            self.pixels.iter().map(|&rgb| (rgb << 8 | 0xff).to_be())
        })
    }

    /// What goes with the frame.
    pub fn status(&self) -> Status {
        let bench = self.gui.bench();
        let name = bench.lang().pick("Game of Life", "Jeu de la vie");
        Status {
            size: self.gui.size(),
            title: format!("{name} - {}", bench.counts()),
            is_french: bench.lang() == Lang::Fr,
            generation: self.keeper.is_up_to_date(&self.gui).then(|| bench.life().generation().to_string()),
            cursor: match self.gui.pointer_shape() {
                PointerShape::Arrow => "default",
                PointerShape::Text => "text",
                PointerShape::Hand => "grab",
            },
            has_unsaved_work: bench.has_unsaved_work(),
            wants_whole_screen: self.gui.wants_whole_screen(),
        }
    }

    /// Handles an event. A click or a gesture is told from another by its time.
    pub fn handle(&mut self, event: Event, now: Time) {
        self.now = now;
        self.gui.glance(now);
        let gui = &mut self.gui;
        match event {
            Event::Resized { surface } => gui.resize(surface.into()),
            Event::Key { key, shift, ctrl } => {
                keys::keystroke(&key, shift, ctrl).into_iter().for_each(|key| gui.handle(Input::Key(key)));
            }
            Event::Typed { text } => text.chars().for_each(|c| gui.handle(Input::Key(keys::typed(c)))),
            Event::Moved { place } => gui.handle(Input::Moved(place)),
            Event::Pressed { is_main_button } => {
                gui.handle(Input::Pressed(if is_main_button { Button::Left } else { Button::Other }));
            }
            Event::Released => gui.handle(Input::Released),
            Event::Turned { is_up } => gui.handle(Input::Turned(if is_up { Wheel::Up } else { Wheel::Down })),
            Event::Touched { places, time } => gui.handle(Input::Touched(places, Time::from_millis(time.into()))),
            Event::TouchCancelled => gui.handle(Input::TouchCancelled),
            Event::LeftWholeScreen => gui.handle(Input::LeftWholeScreen),
            Event::Pasted { text } => self.paste(text),
            Event::ClipboardRead { text } => self.use_clipboard(text),
            Event::CopyRefused => self.complain(text!(
                "The browser did not let this page write to the clipboard, so other programs cannot paste what you copied.",
                "Le navigateur n'a pas laissé cette page écrire dans le presse-papiers : les autres logiciels ne pourront pas coller ce que vous avez copié."
            )),
            Event::KeepRefused => self.keeper.note_refusal(gui),
            Event::File { name, bytes } => self.open(&name, bytes),
            Event::UnreadableFile { name } => {
                let name = excerpt(&name);
                self.complain(text!(
                    "{name}: the browser cannot read it. It may be a folder, or be too large.",
                    "{name} : le navigateur ne peut pas le lire. C'est peut-être un dossier, ou un fichier trop gros."
                ));
            }
            Event::Link { fragment } => self.follow_link(Link::read(&fragment)),
        }
    }
}

/// Files, links and the clipboard.
impl Page {
    fn present_arrival(&mut self) {
        let bench = self.gui.bench();
        // The user may be asked about their work first, and may refuse.
        let is_waiting =
            |replaced: &Option<Edition>| bench.is_busy() || replaced.is_some() && bench.panel().is_some();
        if let Some((arrival, replaced)) = self.arriving.take_if(|(_, replaced)| !is_waiting(replaced))
            && replaced != Some(bench.edition())
        {
            self.gui.act(|bench| arrival.present(bench));
        }
    }

    fn serve_requests(&mut self) {
        for request in self.gui.requests() {
            match request {
                Request::Copy(text) => self.orders.push(Order::Copy { text }),
                Request::Paste => self.read_clipboard(ClipboardUse::Paste),
                Request::OfPage(PageRequest::OpenClipboard) => self.read_clipboard(ClipboardUse::Open),
                Request::OfPage(PageRequest::PickFile) => self.orders.push(Order::PickFile),
                Request::OfPage(PageRequest::CopyWorld) => self.copy(|bench, _| sharing::rle(bench)),
                Request::OfPage(PageRequest::CopyLink) => self.copy(sharing::link),
                Request::Quit => {}
            }
        }
    }

    fn copy(&mut self, write: fn(&mut Workbench, &str) -> Result<String, Problem>) {
        self.gui.act(|bench| match write(bench, &self.address) {
            Ok(text) => self.orders.push(Order::Copy { text }),
            Err(problem) => bench.complain(problem),
        });
    }

    fn read_clipboard(&mut self, purpose: ClipboardUse) {
        self.clipboard_use = purpose;
        self.orders.push(Order::ReadClipboard);
    }

    fn use_clipboard(&mut self, text: Option<String>) {
        let Some(text) = text else { return self.paste_without_clipboard() };
        match self.clipboard_use {
            ClipboardUse::Open if !text.trim().is_empty() => self.open_text(text),
            ClipboardUse::Open => {
                self.complain(text!("The clipboard is empty", "Le presse-papiers est vide"))
            }
            ClipboardUse::Paste => self.paste(text),
        }
    }

    /// What was last copied here needs no leave from the browser.
    fn paste_without_clipboard(&mut self) {
        if matches!(self.clipboard_use, ClipboardUse::Paste) {
            self.gui.handle(Input::Pasted(None));
        }
        if self.gui.bench().scene().carried.is_none() {
            self.complain(text!(
                "The browser did not let this page read the clipboard. Allow it in the settings of this site, or paste with the keyboard.",
                "Le navigateur n'a pas laissé cette page lire le presse-papiers. Autorisez l'accès dans les réglages du site, ou collez au clavier."
            ));
        }
    }

    fn paste(&mut self, text: String) {
        let bench = self.gui.bench();
        let is_greeting =
            self.greeting.as_ref() == Some(&bench.edition()) && bench.scene().selection.is_none();
        let opens = is_greeting || link::fragment_of(&text).is_some();
        if opens && self.gui.text_field().is_none() && !text.trim().is_empty() {
            self.open_text(text);
        } else {
            self.gui.handle(Input::Pasted(Some(text)));
        }
    }

    fn open_text(&mut self, text: String) {
        match link::fragment_of(&text) {
            Some(fragment) => self.follow_link(Link::read(fragment)),
            None => self.open(paths::NAMELESS, text.into_bytes()),
        }
    }

    fn open(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.give(bytes);
        self.gui.act(|bench| bench.open(name));
    }

    fn follow_link(&mut self, Link { lang, cargo }: Link) {
        if let Some(lang) = lang {
            self.keeper.usual_lang = lang;
            self.gui.act(|bench| bench.set_lang(lang));
        }
        match cargo {
            Cargo::Nothing => {}
            Cargo::File(bytes) => {
                self.arriving = Some((Arrival::Linked, Some(self.gui.bench().edition())));
                self.open(paths::NAMELESS, bytes);
            }
            Cargo::Damaged => self.complain(link::damaged()),
        }
    }

    /// It takes the place of whatever was being said.
    fn complain(&mut self, message: Text) {
        self.gui.act(|bench| bench.report(text!("Error", "Erreur"), &[message]));
    }
}
