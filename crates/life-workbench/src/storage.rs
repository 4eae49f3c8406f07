//! Storage: the world as it was opened, and the loads and saves under way.

use std::path::Path;
use std::sync::Arc;

use life_core::{Lang, Life, Rule, Text, Watch, printable, text};
use life_formats::{Format, Picture};

use crate::editor::Version;
use crate::host::{Files, Host, Job, Occupant, OnQuit};
use crate::library::Source;
use crate::memory::Share;
use crate::notes::Notes;
use crate::paths::{NAMELESS, with_extension};
use crate::picture;
use crate::problem::Problem;
use crate::states;
use crate::world::{Soup, World, empty_like};

/// A rule may take megabytes.
const MAX_KNOWN_RULES: usize = 16;

pub(crate) struct Storage {
    opened: World,
    /// Where it was last saved, or else what it was opened by.
    path: Option<String>,
    pub(crate) notes: Notes,
    saved_notes: Notes,
    /// Those that have come from rule files, the latest first. They stand in for a file that is not found.
    known_rules: Vec<Rule>,
    loads: Vec<Job<Loaded>>,
    saves: Vec<Job<Result<Saved, Problem>>>,
}

pub(crate) struct Loaded {
    pub(crate) world: Result<World, Problem>,
    pub(crate) opened_as: Option<String>,
    /// The drawing that the user agreed to lose for it.
    pub(crate) replaces: Version,
    pub(crate) replaces_notes: Notes,
}

pub(crate) struct Saved {
    /// `None` for a picture, or a format that drops states: neither saves the work.
    work: Option<(Option<Version>, Notes)>,
    pub(crate) message: Text,
    /// What the format could not hold, a sentence each.
    pub(crate) losses: Vec<Text>,
}

impl Saved {
    pub(crate) fn drops_states(&self) -> bool {
        self.work.is_none() && !self.losses.is_empty()
    }

    pub(crate) fn version(&self) -> Option<Version> {
        self.work.as_ref().and_then(|&(version, _)| version)
    }
}

impl Storage {
    pub(crate) fn new(opened: World, opened_as: Option<String>, lang: Lang) -> Storage {
        let notes = Notes::of(&opened.notes, lang);
        let path = opened_as.filter(|name| name != NAMELESS);
        let rule = opened.life.full_rule().clone();
        let mut storage = Storage {
            opened,
            path,
            saved_notes: notes.clone(),
            notes,
            known_rules: Vec::new(),
            loads: Vec::new(),
            saves: Vec::new(),
        };
        storage.learn(&rule);
        storage
    }

    pub(crate) fn known_rules(&self) -> &[Rule] {
        &self.known_rules
    }

    /// It takes the place of an earlier rule of the same name.
    pub(crate) fn learn(&mut self, rule: &Rule) {
        if rule.file_text().is_some() {
            self.known_rules.retain(|known| known.to_string() != rule.to_string());
            self.known_rules.insert(0, rule.clone());
            self.known_rules.truncate(MAX_KNOWN_RULES);
        }
    }

    pub(crate) fn opened(&self) -> &World {
        &self.opened
    }

    /// The open file's own path, as an RLE if its format cannot be written.
    pub(crate) fn path_to_offer(&self, lang: Lang) -> String {
        match &self.path {
            Some(path) if Format::from_path(path).is_ok() => path.clone(),
            Some(path) => with_extension(path, "rle"),
            None => lang.pick("pattern.rle", "motif.rle").into(),
        }
    }

    pub(crate) fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    pub(crate) fn picture_to_offer(&self, lang: Lang) -> String {
        with_extension(self.path_to_offer(lang).trim_end_matches(".gz"), "png")
    }

    pub(crate) fn has_unsaved_notes(&self) -> bool {
        self.notes != self.saved_notes
    }

    /// Only a built-in pattern's notes change, and only until the user has changed them.
    pub(crate) fn translate_notes(&mut self, lang: Lang) {
        let is_original =
            [Lang::En, Lang::Fr].iter().any(|&old| self.notes == Notes::of(&self.opened.notes, old));
        if is_original && !self.has_unsaved_notes() {
            self.notes = Notes::of(&self.opened.notes, lang);
            self.saved_notes = self.notes.clone();
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.loads.is_empty() || !self.saves.is_empty()
    }

    /// Loads and saves that are under way go on.
    pub(crate) fn begin(&mut self, world: World, opened_as: Option<String>, lang: Lang) {
        let loads = std::mem::take(&mut self.loads);
        let saves = std::mem::take(&mut self.saves);
        self.learn(world.life.full_rule());
        let known_rules = std::mem::take(&mut self.known_rules);
        *self = Storage { known_rules, loads, saves, ..Storage::new(world, opened_as, lang) };
    }

    /// The first thing to say of the world: a warning, how to repeat its soup, or its name.
    pub(crate) fn announcement(&self) -> Option<Text> {
        if let Some(warning) = self.opened.notes.warnings.first() {
            return Some(warning.clone());
        }
        if let Some(Soup { density, seed }) = self.opened.soup {
            let percent = (density * 1000.0).round() / 10.0;
            return Some(text!(
                "Soup of seed {seed}, {percent}% alive",
                "Soupe aléatoire (graine {seed}, densité {percent} %)"
            ));
        }
        let name = self.opened.notes.name.as_deref()?;
        Some(Text::new(|lang| life_patterns::find(name).map_or(name, |entry| entry.name(lang)).into()))
    }

    /// Starts to read a world, which will have the settings of `like`.
    pub(crate) fn open(&mut self, source: Source, like: &Life, replaces: Version, host: &mut Host) {
        let settings = like.settings().clone();
        let files = host.files.clone();
        let opened_as = Some(source.name().to_owned());
        let known = self.known_rules.clone();
        let read = move || World::from_file(source.read_knowing(&known, &*files)?, settings);
        self.load(read, opened_as, replaces, host);
    }

    /// Starts to make a soup with the grid and rule of `like`.
    pub(crate) fn new_soup(&mut self, like: &Life, replaces: Version, host: &mut Host) {
        let like = like.clone();
        let density = self.opened.density();
        let make = move || {
            let mut life = empty_like(&like, like.topology())?;
            let soup = Soup::fill(&mut life, Soup::SIZE, density, None)?;
            Ok(World { soup: Some(soup), ..life.into() })
        };
        self.load(make, None, replaces, host);
    }

    fn load(
        &mut self,
        make: impl FnOnce() -> Result<World, Problem> + Send + 'static,
        opened_as: Option<String>,
        replaces: Version,
        host: &mut Host,
    ) {
        let replaces_notes = self.notes.clone();
        self.loads.push(Job::start(&mut *host.executor, OnQuit::Abandon, |_| async move {
            Loaded { world: make(), opened_as, replaces, replaces_notes }
        }));
    }

    /// A save cannot be stopped.
    pub(crate) fn cancel_loads(&mut self) {
        self.loads.clear();
    }

    pub(crate) fn next_loaded(&mut self) -> Option<Loaded> {
        Job::take_first_finished(&mut self.loads)
    }

    /// Starts to write `life`, with its notes. Returns what to say meanwhile.
    pub(crate) fn save(
        &mut self,
        path: String,
        life: &Life,
        version: Option<Version>,
        host: &mut Host,
    ) -> Result<Text, Problem> {
        let format = Format::from_path(&path)?;
        let notes = self.notes.clone();
        let life = life.clone();
        let meanwhile = self.write(path.clone(), host, move |files, path, _| async move {
            let document = notes.document(&life);
            let allowance = Share::Request.beside(&life);
            let written = files.save(&path, &document, format, &allowance.settings(&life));
            written.map_err(|problem| allowance.explain(problem))?;
            let losses = Vec::from_iter(document.losses(format).iter().map(capitalised));
            let holds_work = losses.is_empty() || !states::has_many(life.full_rule());
            Ok(Saved { work: holds_work.then_some((version, notes)), message: done(&path), losses })
        })?;
        self.path = Some(path);
        Ok(meanwhile)
    }

    /// Like [`Storage::save`], for a picture of `life`.
    pub(crate) fn save_picture(
        &mut self,
        path: String,
        picture: Picture,
        life: &Life,
        host: &mut Host,
    ) -> Result<Text, Problem> {
        let format = picture::format(Path::new(&path))?;
        let allowance = Share::Request.beside(life);
        let life = allowance.copy_to_run(life);
        self.write(path, host, move |files, path, watch| async move {
            let image = picture.render_paced(&life, format, &watch).await;
            let image = image.map_err(|error| allowance.explain(error))?;
            files.write(&path, &image.bytes)?;
            Ok(Saved { work: None, message: done(&path), losses: Vec::new() })
        })
    }

    fn write<F: Future<Output = Result<Saved, Problem>> + Send + 'static>(
        &mut self,
        path: String,
        host: &mut Host,
        work: impl FnOnce(Arc<dyn Files>, String, Arc<Watch>) -> F,
    ) -> Result<Text, Problem> {
        let on_quit = match host.files.occupant(&path)? {
            Occupant::Nothing | Occupant::File => OnQuit::Finish,
            Occupant::Stream => OnQuit::Abandon,
        };
        let shown = printable(&path);
        let files = host.files.clone();
        self.saves.push(Job::start(&mut *host.executor, on_quit, |watch| work(files, path, watch)));
        Ok(text!("Saving {shown}", "Enregistrement de {shown}"))
    }

    pub(crate) fn next_saved(&mut self) -> Option<Result<Saved, Problem>> {
        let saved = Job::take_first_finished(&mut self.saves)?;
        // Another world may have been opened meanwhile, whose notes were not saved.
        if let Ok(Saved { work: Some((_, notes)), .. }) = &saved
            && self.has_unsaved_notes()
        {
            self.saved_notes = notes.clone();
        }
        Some(saved)
    }
}

fn capitalised(sentence: &Text) -> Text {
    Text::new(|lang| {
        let mut letters = sentence.get(lang).chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    })
}

fn done(path: &str) -> Text {
    let shown = printable(path);
    text!("Saved {shown}", "{shown} enregistré")
}
