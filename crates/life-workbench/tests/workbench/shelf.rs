//! Files that live in memory.

use std::collections::BTreeMap;
use std::sync::Mutex;

use life_core::{Rule, Settings, text};
use life_formats::{Document, Format, ReadOptions};
use life_workbench::Problem;
use life_workbench::host::{Files, Occupant};

#[derive(Default)]
pub(crate) struct Shelf(Mutex<BTreeMap<String, Vec<u8>>>);

impl Shelf {
    pub(crate) fn holding(name: &str, text: &str) -> Shelf {
        Shelf(Mutex::new([(name.into(), text.into())].into()))
    }

    pub(crate) fn text(&self, name: &str) -> Option<String> {
        self.bytes(name).map(|bytes| String::from_utf8_lossy(&bytes).into())
    }

    pub(crate) fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned()
    }
}

impl Files for Shelf {
    fn open(&self, name: &str, known: &[Rule]) -> Result<Document, Problem> {
        let text = self.text(name).ok_or_else(|| text!("no {name} here", "pas de {name} ici"))?;
        self.parse(&text, known)
    }

    fn parse(&self, text: &str, known: &[Rule]) -> Result<Document, Problem> {
        let mut options = ReadOptions::default();
        options.known_rules = known.into();
        Ok(Document::parse_with(text.as_bytes(), &options)?)
    }

    fn rule(&self, spelling: &str, _: Option<&str>) -> Result<Rule, Problem> {
        Ok(life_formats::find_rule(spelling, &[])?)
    }

    fn save(&self, path: &str, document: &Document, format: Format, _: &Settings) -> Result<(), Problem> {
        self.write(path, document.to_text(format)?.as_bytes())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.0.lock().unwrap().insert(path.into(), bytes.to_vec());
        Ok(())
    }

    fn absolute(&self, folder: &str) -> String {
        folder.into()
    }

    fn occupant(&self, path: &str) -> Result<Occupant, Problem> {
        Ok(if self.text(path).is_some() { Occupant::File } else { Occupant::Nothing })
    }

    fn completions(&self, start: &str) -> Vec<String> {
        self.0.lock().unwrap().keys().filter(|name| name.starts_with(start)).cloned().collect()
    }

    fn downloads(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn expand(&self, typed: &str) -> String {
        typed.into()
    }
}
