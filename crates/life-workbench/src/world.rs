//! A world, with where it came from.

use life_core::{Life, Pattern, Rule, Settings, Text, Topology, text};
use life_formats::Document;

use crate::problem::Problem;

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
        let topology = life.topology();
        if topology.size().is_some() {
            return Soup::fill_grid(life, density, seed);
        }
        let width = topology.width().unwrap_or(size.0);
        let height = topology.height().unwrap_or(size.1);
        let mut patch = Life::with_settings(Topology::torus(width, height)?, life.settings().clone())?;
        let soup = Soup::fill_grid(&mut patch, density, seed)?;
        life.insert(&patch.pattern(), 0, 0)?;
        Ok(soup)
    }

    fn fill_grid(grid: &mut Life, density: f64, seed: Option<u64>) -> Result<Soup, Problem> {
        let Some(seed) = seed else { return Ok(Soup { density, seed: grid.init_random(density)? }) };
        grid.init_random_seeded(density, seed)?;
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
    /// The world in a file, on the file's own grid.
    pub(crate) fn from_file(mut file: Document, settings: Settings) -> Result<World, Problem> {
        let life = file.to_life_with(settings)?;
        file.pattern = Pattern::new();
        Ok(World { life, notes: file, soup: None })
    }

    /// The density of its soup, for more random cells like those.
    pub(crate) fn density(&self) -> f64 {
        self.soup.map_or(Soup::DENSITY, |soup| soup.density)
    }

    /// The document to save for `life`, which is this world now or later.
    pub fn document(&self, life: &Life) -> Document {
        let mut document = Document::from(life);
        document.name = self.notes.name.clone();
        document.author = self.notes.author.clone();
        document.comments = self.notes.comments.clone();
        document
    }
}

/// A world with no cell, and with the rule and settings of `life`.
pub(crate) fn empty_like(life: &Life, topology: Topology) -> Result<Life, life_core::Error> {
    let mut empty = Life::with_settings(topology, life.settings().clone())?;
    empty.set_rule(life.rule().clone());
    Ok(empty)
}

/// A warning if a pattern is put into a world with another rule.
pub fn other_rule(piece: &Document, rule: &Rule) -> Option<Text> {
    let own = &piece.rule;
    (own != rule).then(|| {
        text!(
            "the pattern is made for {own}, but the world uses {rule}",
            "le motif est fait pour {own}, mais le monde suit {rule}"
        )
    })
}
