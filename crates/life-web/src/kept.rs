//! What the browser stores from one visit to the next, written as the parts of a query.
//!
//! The present is not stored: it follows from the start, the edits and the generation. So a run
//! costs nothing to keep, and a drawing that has died out is not lost.

use std::borrow::Cow;
use std::collections::HashMap;

use life_core::{BigUint, Lang, Settings};
use life_formats::Document;
use life_workbench::{Notes, Work, Workbench, World};

use crate::{link, packing};

/// The user's choices that are kept with the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// Set if it is not the one that the visit would have had.
    pub(crate) lang: Option<Lang>,
    pub(crate) is_light: bool,
}

#[derive(Default)]
pub(crate) struct Kept {
    pub(crate) choices: Choices,
    /// `None` if it was too large, or cannot be read.
    pub(crate) run: Option<KeptRun>,
}

pub(crate) struct KeptRun {
    pub(crate) world: World,
    pub(crate) path: Option<String>,
    pub(crate) work: Work,
    pub(crate) generation: BigUint,
}

type Query<'a> = HashMap<Cow<'a, str>, Cow<'a, str>>;

impl Kept {
    pub(crate) fn read(text: &str, settings: &Settings) -> Kept {
        let query: Query<'_> = form_urlencoded::parse(text.as_bytes()).collect();
        let lang = query.get("lang").and_then(|code| link::language(code));
        let choices = Choices { lang, is_light: query.get("theme").is_some_and(|theme| theme == "light") };
        Kept { choices, run: read_run(&query, settings) }
    }
}

fn read_run(query: &Query<'_>, settings: &Settings) -> Option<KeptRun> {
    let unpacked = |word: &str| {
        let file = Document::parse(&packing::unpack(word)?).ok()?;
        World::from_file(file, settings.clone()).ok()
    };
    let world = unpacked(query.get("world")?)?;
    let mut work = Work {
        start: world.life.clone(),
        drawing: None,
        change: None,
        is_unsaved: query.contains_key("unsaved"),
    };
    let mut last_known = work.start.generation().clone();
    for (key, edit) in [("drawing", &mut work.drawing), ("change", &mut work.change)] {
        if let Some(word) = query.get(key) {
            last_known = edit.insert(unpacked(word)?.life).generation().clone();
        }
    }
    let generation = query.get("generation").and_then(|number| number.parse().ok()).unwrap_or(last_known);
    Some(KeptRun { world, path: query.get("file").map(Cow::to_string), work, generation })
}

pub(crate) fn write_choices(Choices { lang, is_light }: Choices) -> String {
    let theme = if is_light { "light" } else { "dark" };
    let parts = [Some(("theme", theme)), lang.map(|lang| ("lang", link::code(lang)))];
    form_urlencoded::Serializer::new(String::new()).extend_pairs(parts.into_iter().flatten()).finish()
}

/// `None` if it is too large.
pub(crate) fn write_run(bench: &Workbench) -> Option<String> {
    let work = bench.work();
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(bench.path().map(|path| ("file", path)));
    query.extend_pairs(work.is_unsaved.then_some(("unsaved", "1")));
    query.append_pair("world", &packing::pack(&work.start, bench.notes())?);
    for (key, edit) in [("drawing", &work.drawing), ("change", &work.change)] {
        if let Some(edit) = edit {
            query.append_pair(key, &packing::pack(edit, &Notes::default())?);
        }
    }
    Some(query.finish())
}
