//! What stands for a disk: the file that the user has just given, and downloads.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use life_core::{Rule, Settings, Watch};
use life_formats::{Document, Format, ReadOptions};
use life_workbench::host::{Files, Occupant};
use life_workbench::{Problem, paths};

use crate::messages::Order;

#[derive(Default)]
pub(crate) struct BrowserFiles(Mutex<Tray>);

#[derive(Default)]
struct Tray {
    /// It waits here while the user is asked about their unsaved work.
    given: Vec<u8>,
    downloads: Vec<Order>,
}

impl BrowserFiles {
    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// These are the bytes of the next file to be opened.
    pub(crate) fn give(&self, bytes: Vec<u8>) {
        self.tray().given = bytes;
    }

    pub(crate) fn take_downloads(&self) -> Vec<Order> {
        std::mem::take(&mut self.tray().downloads)
    }

    fn download(&self, path: &str, bytes: Vec<u8>) {
        self.tray().downloads.push(Order::Download { name: paths::split(path).1.into(), bytes });
    }
}

fn knowing(rules: &[Rule]) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.known_rules = rules.into();
    options
}

impl Files for BrowserFiles {
    fn open(&self, name: &str, known: &[Rule]) -> Result<Document, Problem> {
        let bytes = std::mem::take(&mut self.tray().given);
        Ok(match name {
            paths::NAMELESS => Document::parse_with(&bytes, &knowing(known))?,
            _ => Document::from_file_bytes_with(Path::new(name), &bytes, &knowing(known))?,
        })
    }

    fn parse(&self, text: &str, known: &[Rule]) -> Result<Document, Problem> {
        Ok(Document::parse_with(text.as_bytes(), &knowing(known))?)
    }

    fn rule(&self, spelling: &str, _: Option<&str>) -> Result<Rule, Problem> {
        Ok(life_formats::find_rule(spelling, &[])?)
    }

    fn save(
        &self,
        path: &str,
        document: &Document,
        format: Format,
        settings: &Settings,
    ) -> Result<(), Problem> {
        let mut bytes = Vec::new();
        document.write_named(Path::new(path), format, &mut bytes, settings, &Watch::new())?;
        self.download(path, bytes);
        Ok(())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.download(path, bytes.into());
        Ok(())
    }

    /// A browser never downloads over a file unasked.
    fn occupant(&self, _: &str) -> Result<Occupant, Problem> {
        Ok(Occupant::Nothing)
    }

    fn completions(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn downloads(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn absolute(&self, folder: &str) -> String {
        folder.into()
    }

    fn expand(&self, typed: &str) -> String {
        typed.into()
    }
}
