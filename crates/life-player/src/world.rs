//! Builds the world that the options describe.

use life_core::{BigInt, Engine, Life, Pattern, Rect, Text, Topology, text};
use life_formats::Document;

use crate::options::{Edges, WorldOptions};
use crate::{Problem, library};

/// What repeats a soup.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soup {
    /// The probability that a cell lives.
    pub density: f64,
    /// The seed.
    pub seed: u64,
}

impl Soup {
    /// The density when none is given.
    pub const DENSITY: f64 = 0.5;
    /// The size when none is given and no terminal sets one.
    pub const SIZE: (u32, u32) = (50, 50);

    /// Fills the whole of a finite grid, or a patch of `size` at 0,0 along each infinite side.
    pub fn fill(life: &mut Life, size: (u32, u32), density: f64, seed: Option<u64>) -> Result<Soup, Problem> {
        let randomize = |life: &mut Life| match seed {
            Some(seed) => life.init_random_seeded(density, seed).map(|()| seed),
            None => life.init_random(density),
        };
        let topology = life.topology();
        if topology.size().is_some() {
            return Ok(Soup { density, seed: randomize(life)? });
        }
        let patch = Topology::torus(topology.width().unwrap_or(size.0), topology.height().unwrap_or(size.1))?;
        let mut patch = Life::with_settings(patch, life.settings().clone())?;
        let seed = randomize(&mut patch)?;
        life.insert(&patch.pattern(), 0, 0)?;
        Ok(Soup { density, seed })
    }
}

/// A world, with where it came from.
#[derive(Clone, Debug)]
pub struct World {
    /// The cells.
    pub life: Life,
    /// The name, author, comments and warnings of its file. The cells are not kept here.
    pub notes: Document,
    /// Set if it started as a soup.
    pub soup: Option<Soup>,
}

impl From<Life> for World {
    fn from(life: Life) -> World {
        World { life, notes: Pattern::new().into(), soup: None }
    }
}

impl World {
    /// The world before `--generations`. A soup with no size given has `soup_size`.
    pub fn build(options: &WorldOptions, soup_size: (u32, u32)) -> Result<World, Problem> {
        let file = options
            .pattern
            .as_deref()
            .map(|name| library::open(name, &options.read_options()))
            .transpose()?;
        World::build_around(file.unwrap_or_else(|| Pattern::new().into()), options, soup_size)
    }

    /// Like [`World::build`], with the pattern's file already read.
    pub fn build_around(
        mut notes: Document,
        options: &WorldOptions,
        soup_size: (u32, u32),
    ) -> Result<World, Problem> {
        let is_soup = options.random.is_some()
            || (options.pattern.is_none() && options.cells.is_none() && options.inserts.is_empty());
        check_conflicts(options, is_soup)?;
        let mut added = Pattern::from_cells(options.cells.iter().flatten().copied());
        let mut pieces = Vec::new();
        for (i, (name, (x, y))) in options.inserts.iter().enumerate() {
            let piece = library::open(name, &options.read_options())?;
            if i == 0 && options.pattern.is_none() {
                notes.rule = piece.rule.clone();
            }
            notes.warnings.extend(piece.warnings.iter().cloned().chain(other_rule(&piece, &notes.rule)));
            pieces.push(piece.pattern.at_origin().translated(x.clone(), y.clone()));
            added = added.union(&pieces[i]);
        }

        let topology = match (options.grid, options.size, options.edges) {
            (Some(grid), _, _) => grid,
            (_, _, Some(Edges::Plane)) => Topology::PLANE,
            (_, Some((width, height)), edges) => edges.unwrap_or(Edges::Torus).topology(width, height)?,
            (_, _, edges) if is_soup => edges.unwrap_or(Edges::Torus).topology(soup_size.0, soup_size.1)?,
            (_, _, Some(edges)) if options.pattern.is_some() => framed(edges, drawn_frame(&notes))?,
            (_, _, Some(edges)) => framed(edges, added.bounds().map(from_origin))?,
            _ => notes.topology,
        };
        let mut life = Life::with_settings(topology, options.settings.clone())?;
        life.set_rule(options.rule.clone().unwrap_or(notes.rule.clone()));
        life.set_generation(notes.generation.clone());
        let density = options.random.unwrap_or(Soup::DENSITY);
        let soup = is_soup
            .then(|| Soup::fill(&mut life, options.size.unwrap_or(soup_size), density, options.seed))
            .transpose()?;
        life.insert(&placed(&notes, topology)?, 0, 0)?;
        for &(x, y) in options.cells.iter().flatten() {
            life.set(x, y, true)?;
        }
        pieces.iter().try_for_each(|piece| life.insert(piece, 0, 0))?;

        let asked = options.settings.chosen_engine();
        if asked != Engine::Auto && asked != life.engine() {
            let name = asked.name();
            notes.warnings.push(text!(
                "the {name} engine serves only the plane; this grid uses dense",
                "le moteur {name} ne sert que sur le plan ; cette grille utilise dense"
            ));
        }
        (notes.pattern, notes.frame) = (Pattern::new(), None);
        Ok(World { life, notes, soup })
    }

    /// The document to save for `life`, which is this world now or later.
    pub fn document(&self, life: &Life) -> Document {
        let (mut document, notes) = (Document::from(life), self.notes.clone());
        (document.name, document.author, document.comments) = (notes.name, notes.author, notes.comments);
        document
    }
}

/// A warning if a pattern is put into a world with another rule.
pub(crate) fn other_rule(piece: &Document, rule: &life_core::Rule) -> Option<Text> {
    let own = &piece.rule;
    (own != rule).then(|| {
        text!(
            "the pattern is made for {own}, but the world uses {rule}",
            "le motif est fait pour {own}, mais le monde suit {rule}"
        )
    })
}

fn check_conflicts(options: &WorldOptions, is_soup: bool) -> Result<(), Text> {
    if options.pattern.is_some() && is_soup {
        Err(text!(
            "give either a pattern or --random; --insert adds a pattern to a soup",
            "donnez soit un motif, soit --random ; --insert ajoute un motif à une soupe"
        ))
    } else if options.seed.is_some() && !is_soup {
        Err(text!("--seed is for a soup: add --random", "--seed sert à une soupe : ajoutez --random"))
    } else if options
        .grid
        .is_some_and(|grid| options.edges.is_some() || (options.size.is_some() && grid.size().is_some()))
    {
        Err(text!(
            "the suffix of --rule already names a grid: drop it, or drop --size and --topology",
            "le suffixe de --rule désigne déjà une grille : retirez-le, ou retirez --size et --topology"
        ))
    } else if options.size.is_some()
        && !is_soup
        && (options.edges == Some(Edges::Plane) || options.grid.is_some())
    {
        Err(text!(
            "an infinite world has no --size, except for a soup",
            "un monde infini n'a pas de --size, sauf pour une soupe"
        ))
    } else {
        Ok(())
    }
}

/// The file's grid, or the rectangle that it draws, widened to hold all its cells.
fn drawn_frame(document: &Document) -> Option<Rect> {
    let (frame, live) = (document.frame.clone(), document.pattern.bounds());
    let area = match frame.clone().zip(live.clone()) {
        Some((frame, live)) => Some(frame.union(&live)),
        None => frame.or(live),
    };
    area.or(document.topology.size().map(|_| Rect::new(0, 0, 1, 1))).map(|area| document.topology.frame(area))
}

fn from_origin(area: Rect) -> Rect {
    let length = |end: BigInt| end.try_into().unwrap_or_default();
    Rect { x: BigInt::ZERO, y: BigInt::ZERO, width: length(area.right()), height: length(area.bottom()) }
}

fn framed(edges: Edges, frame: Option<Rect>) -> Result<Topology, Problem> {
    match frame.map(|frame| (u32::try_from(frame.width), u32::try_from(frame.height))) {
        Some((Ok(width @ 1..), Ok(height @ 1..))) => Ok(edges.topology(width, height)?),
        Some((Err(_), _) | (_, Err(_))) => Err(text!(
            "this pattern has a side over a grid's limit of 2000000000: leave it on the plane",
            "ce motif a un côté qui dépasse la limite d'une grille, 2000000000 : laissez-le sur le plan"
        )
        .into()),
        _ => Err(text!(
            "this pattern gives no usable size for a grid: add --size",
            "ce motif ne donne pas de taille de grille utilisable : ajoutez --size"
        )
        .into()),
    }
}

/// A file's cells on a grid that may not be the file's.
fn placed(document: &Document, topology: Topology) -> Result<Pattern, Problem> {
    let Some(frame) = drawn_frame(document).filter(|_| topology != document.topology) else {
        return Ok(document.pattern.clone());
    };
    if topology == Topology::PLANE {
        let half = |side: Option<u32>| -i64::from(side.unwrap_or(0) / 2);
        return Ok(document
            .pattern
            .translated(half(document.topology.width()), half(document.topology.height())));
    }
    // Dead borders count if there is room for them.
    let (dx, dy) = topology
        .centring(&frame)
        .or_else(|_| topology.centring(&document.pattern.bounds().unwrap_or(Rect::new(0, 0, 0, 0))))?;
    Ok(document.pattern.translated(dx, dy))
}
