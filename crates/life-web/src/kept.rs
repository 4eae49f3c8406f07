//! What the browser stores from one visit to the next, written as the parts of a query.
//!
//! The present is not stored: it follows from the start, the edits and the generation. So a run
//! costs nothing to keep, and a drawing that has died out is not lost.

use life_core::{BigUint, Lang, Settings};
use life_formats::Document;
use life_workbench::{Edited, Notes, Work, Workbench, World};

use crate::{link, packing};

/// In characters. Browsers store about twice this for a site, and several tabs may share that.
const LONGEST: usize = 2_500_000;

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

impl Kept {
    pub(crate) fn read(text: &str, settings: &Settings) -> Kept {
        let lang = part(text, "lang").and_then(|code| link::language(&code));
        let is_light = part(text, "theme").is_some_and(|theme| theme == "light");
        Kept { choices: Choices { lang, is_light }, run: read_run(text, settings) }
    }
}

fn part(text: &str, wanted: &str) -> Option<String> {
    form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == wanted).map(|(_, value)| value.into())
}

fn read_run(text: &str, settings: &Settings) -> Option<KeptRun> {
    let unpacked = |word: &str| {
        let file = Document::parse(&packing::unpack(word)?).ok()?;
        World::from_file(file, settings.clone()).ok()
    };
    let world = unpacked(&part(text, "world")?)?;
    let mut edits = Vec::new();
    for (key, word) in form_urlencoded::parse(text.as_bytes()) {
        match &*key {
            "drawing" => edits.push(Edited::Drawn(unpacked(&word)?.life)),
            "change" => edits.push(Edited::Reshaped(unpacked(&word)?.life)),
            _ => {}
        }
    }
    let last_known = edits.last().map_or(&world.life, Edited::life).generation().clone();
    Some(KeptRun {
        path: part(text, "file"),
        generation: part(text, "generation").and_then(|number| number.parse().ok()).unwrap_or(last_known),
        work: Work { start: world.life.clone(), edits, is_unsaved: part(text, "unsaved").is_some() },
        world,
    })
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
    let no_notes = Notes::default();
    let edits = work.edits.iter().map(|edited| match edited {
        Edited::Drawn(life) => ("drawing", life, &no_notes),
        Edited::Reshaped(life) => ("change", life, &no_notes),
    });
    let mut room = LONGEST;
    for (key, life, notes) in [("world", &work.start, bench.notes())].into_iter().chain(edits) {
        let word = packing::pack(life, notes)?;
        room = room.checked_sub(word.len())?;
        query.append_pair(key, &word);
    }
    Some(query.finish())
}
