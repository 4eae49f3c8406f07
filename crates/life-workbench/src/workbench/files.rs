//! Opens, replaces and saves the whole world.

use life_core::{printable, text};
use life_formats::{Document, Format};

use super::Workbench;
use super::pointer::{Gesture, Tool};
use crate::host::{Files, Occupant, OnQuit};
use crate::playback::{Frame, Request};
use crate::world::empty_like;
use crate::{Problem, Soup, World};

impl Workbench {
    fn replace_world(&mut self, world: World) {
        self.frame = Frame::of(&world.life);
        self.simulation.interrupt(Request::Open(world.life.clone()));
        if self.setup.running {
            self.simulation.queue(self.run_request());
        }
        (self.start, self.selection, self.gesture) = (world, None, Gesture::None);
    }

    fn begin_world(&mut self, world: World) {
        self.replace_world(world);
        self.edits.clear();
        (self.saved_path, self.message) = (None, None);
        self.fit();
        self.announce_world();
    }

    pub(super) fn announce_world(&mut self) {
        let (World { notes, soup, .. }, lang) = (&self.start, self.setup.lang);
        let name = notes
            .name
            .as_deref()
            .map(|name| life_patterns::find(name).map_or(name, |entry| entry.name(lang)));
        let about = match (soup, name) {
            (Some(Soup { density, seed }), _) => Some(text!(
                "Soup: --random {density} --seed {seed}",
                "Soupe : --random {density} --seed {seed}"
            )),
            (_, name) => name.map(|name| text!("{name}", "{name}")),
        };
        if let Some(message) = notes.warnings.first().cloned().or(about) {
            self.say(message);
        }
    }

    pub(super) fn reset(&mut self) {
        self.pause();
        self.edits.reset_to(&self.start.life);
        self.replace_world(self.start.clone());
    }

    pub(super) fn new_world(&mut self) -> Result<(), Problem> {
        self.pause();
        self.begin_world(empty_like(self.life(), self.life().topology())?.into());
        self.choose_tool(Tool::Draw);
        Ok(())
    }

    pub(super) fn new_soup(&mut self) {
        let (like, density) =
            (self.life().clone(), self.start.soup.map_or(Soup::DENSITY, |soup| soup.density));
        self.load(move || {
            let mut life = empty_like(&like, like.topology())?;
            let soup = Some(Soup::fill(&mut life, Soup::SIZE, density, None)?);
            Ok(World { soup, ..life.into() })
        });
    }

    pub(super) fn open(
        &mut self,
        read: impl FnOnce(&dyn Files) -> Result<Document, Problem> + Send + 'static,
    ) {
        let settings = self.life().settings().clone();
        self.pause();
        let files = self.host.files.clone();
        self.load(move || World::from_file(read(&*files)?, settings));
    }

    fn load(&mut self, make: impl FnOnce() -> Result<World, Problem> + Send + 'static) {
        let version = self.edits.version;
        self.jobs.start(
            &mut *self.host.executor,
            move |watch| Some(make()).filter(|_| !watch.is_stopped()),
            move |bench, world| {
                // What was drawn while the file loaded was not part of the user's yes.
                if let Some(world) =
                    world.filter(|_| bench.edits.version == version || !bench.edits.is_unsaved())
                {
                    bench.begin_world(world?);
                }
                Ok(())
            },
        );
    }

    pub(super) fn save(&mut self, path: String, occupant: Occupant) -> Result<(), Problem> {
        let (format, version) = (Format::from_path(&path)?, self.edits.version);
        let files = self.host.files.clone();
        // A pipe may never be read.
        let on_quit = if occupant == Occupant::Stream { OnQuit::Abandon } else { OnQuit::Finish };
        let (world, life, shown) = (self.start.clone(), self.life().clone(), printable(&path));
        self.saved_path = Some(path.clone());
        self.say(text!("Saving {shown}", "Enregistrement de {shown}"));
        let write = move |_: &_| {
            let document = world.document(&life);
            files.save(&path, &document, format, life.settings()).map(|()| document.losses(format))
        };
        self.jobs.start_save(&mut *self.host.executor, on_quit, write, move |bench, losses| {
            bench.message = None;
            let saved = text!("Saved {shown}", "{shown} enregistré");
            let message = losses?.into_iter().fold(Problem::from(saved), Problem::advising).message;
            bench.edits.saved_version = version;
            bench.say(message);
            Ok(())
        });
        Ok(())
    }
}
