//! What the browser stores from one visit to the next, written as the parts of a query.
//!
//! The present is not stored: it follows from the start, the edits and the generation. So a run
//! costs nothing to keep, and a drawing that has died out is not lost.

use life_core::{BigUint, Lang, Life, Settings};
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

/// The parts, in order.
struct Query(Vec<(String, String)>);

impl Query {
    fn all(&self, wanted: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }
}

impl Kept {
    pub(crate) fn read(text: &str, settings: &Settings) -> Kept {
        let query = Query(form_urlencoded::parse(text.as_bytes()).into_owned().collect());
        let lang = query.get("lang").and_then(link::language);
        let choices = Choices { lang, is_light: query.get("theme") == Some("light") };
        Kept { choices, run: read_run(&query, settings) }
    }
}

fn read_run(query: &Query, settings: &Settings) -> Option<KeptRun> {
    let world = |word: &str| {
        let file = Document::parse(&packing::unpack(word)?).ok()?;
        World::from_file(file, settings.clone()).ok()
    };
    let edits: Vec<Life> = query.all("edit").map(|word| Some(world(word)?.life)).collect::<Option<_>>()?;
    let world = world(query.get("world")?)?;
    let last_known = edits.last().unwrap_or(&world.life).generation().clone();
    Some(KeptRun {
        path: query.get("file").map(String::from),
        generation: query.get("generation").and_then(|number| number.parse().ok()).unwrap_or(last_known),
        work: Work { start: world.life.clone(), edits, is_unsaved: query.get("unsaved").is_some() },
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
    query.append_pair("world", &packing::pack(&work.start, bench.notes())?);
    for edit in &work.edits {
        query.append_pair("edit", &packing::pack(edit, &Notes::default())?);
    }
    Some(query.finish())
}
