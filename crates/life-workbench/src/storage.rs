//! Storage: the world as it was opened, and the loads and saves under way.

use life_core::{Lang, Life, Text, printable, text};
use life_formats::Format;

use crate::editor::Version;
use crate::host::{Host, Job, Occupant, OnQuit};
use crate::library::Source;
use crate::problem::{Problem, followed_by};
use crate::world::{Soup, World, empty_like};

pub(crate) struct Storage {
    /// As it was opened, with any edits made at its first generation.
    start: World,
    saved_path: Option<String>,
    loads: Vec<Job<Loaded>>,
    saves: Vec<Job<Result<Saved, Problem>>>,
}

pub(crate) struct Loaded {
    pub(crate) world: Result<World, Problem>,
    /// The drawing that the user agreed to lose for it.
    pub(crate) replaces: Version,
}

pub(crate) struct Saved {
    pub(crate) version: Version,
    /// It tells of what the format could not hold.
    pub(crate) message: Text,
}

impl Storage {
    pub(crate) fn new(start: World) -> Storage {
        Storage { start, saved_path: None, loads: Vec::new(), saves: Vec::new() }
    }

    pub(crate) fn start(&self) -> &World {
        &self.start
    }

    pub(crate) fn saved_path(&self) -> Option<&str> {
        self.saved_path.as_deref()
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.loads.is_empty() || !self.saves.is_empty()
    }

    pub(crate) fn begin(&mut self, world: World) {
        self.start = world;
        self.saved_path = None;
    }

    /// What is drawn before the run has moved on is part of its start.
    pub(crate) fn note_edit(&mut self, life: &Life) {
        if life.generation() <= self.start.life.generation() {
            self.start.life = life.clone();
        }
    }

    /// The first thing to say of the world: a warning, how to repeat its soup, or its name.
    pub(crate) fn announcement(&self, lang: Lang) -> Option<Text> {
        if let Some(warning) = self.start.notes.warnings.first() {
            return Some(warning.clone());
        }
        if let Some(Soup { density, seed }) = self.start.soup {
            return Some(text!(
                "Soup: --random {density} --seed {seed}",
                "Soupe : --random {density} --seed {seed}"
            ));
        }
        let name = self.start.notes.name.as_deref()?;
        let name = life_patterns::find(name).map_or(name, |entry| entry.name(lang));
        Some(text!("{name}", "{name}"))
    }

    /// Starts to read a world, which will have the settings of `like`.
    pub(crate) fn open(&mut self, source: Source, like: &Life, replaces: Version, host: &mut Host) {
        let settings = like.settings().clone();
        let files = host.files.clone();
        self.load(move || World::from_file(source.read(&*files)?, settings), replaces, host);
    }

    /// Starts to make a soup with the grid and rule of `like`.
    pub(crate) fn new_soup(&mut self, like: &Life, replaces: Version, host: &mut Host) {
        let like = like.clone();
        let density = self.start.density();
        let make = move || {
            let mut life = empty_like(&like, like.topology())?;
            let soup = Soup::fill(&mut life, Soup::SIZE, density, None)?;
            Ok(World { soup: Some(soup), ..life.into() })
        };
        self.load(make, replaces, host);
    }

    fn load(
        &mut self,
        make: impl FnOnce() -> Result<World, Problem> + Send + 'static,
        replaces: Version,
        host: &mut Host,
    ) {
        self.loads.push(Job::start(&mut *host.executor, OnQuit::Abandon, move |_| Loaded {
            world: make(),
            replaces,
        }));
    }

    /// A save cannot be stopped.
    pub(crate) fn cancel_loads(&mut self) {
        self.loads.clear();
    }

    pub(crate) fn next_loaded(&mut self) -> Option<Loaded> {
        Job::take_first_finished(&mut self.loads)
    }

    /// Starts to write `life`, with the notes of its file. Returns what to say meanwhile.
    pub(crate) fn save(
        &mut self,
        path: String,
        life: &Life,
        version: Version,
        host: &mut Host,
    ) -> Result<Text, Problem> {
        let format = Format::from_path(&path)?;
        let on_quit = match host.files.occupant(&path)? {
            Occupant::Nothing | Occupant::File => OnQuit::Finish,
            Occupant::Stream => OnQuit::Abandon,
        };
        let shown = printable(&path);
        let meanwhile = text!("Saving {shown}", "Enregistrement de {shown}");
        let done = text!("Saved {shown}", "{shown} enregistré");
        self.saved_path = Some(path.clone());

        let world = self.start.clone();
        let life = life.clone();
        let files = host.files.clone();
        self.saves.push(Job::start(&mut *host.executor, on_quit, move |_| {
            let document = world.document(&life);
            files.save(&path, &document, format, life.settings())?;
            let message = document.losses(format).into_iter().fold(done, followed_by);
            Ok(Saved { version, message })
        }));
        Ok(meanwhile)
    }

    pub(crate) fn next_saved(&mut self) -> Option<Result<Saved, Problem>> {
        Job::take_first_finished(&mut self.saves)
    }
}
