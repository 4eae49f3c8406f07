//! A world, with where it came from.

use life_core::{BigInt, BigUint, Life, Pattern, Rect, Rule, Settings, StatePattern, Text, Topology, text};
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
    pub fn from_file(mut file: Document, settings: Settings) -> Result<World, Problem> {
        let life = file.to_life_with(settings)?;
        file.set_states(StatePattern::new());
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
    empty.set_rule(life.full_rule().clone());
    Ok(empty)
}

/// Whether every cell is in state 0.
pub(crate) fn is_empty(life: &Life) -> bool {
    match life.full_rule().variant() {
        Some(_) => life.occupied_bounds().is_none(),
        None => life.population() == BigUint::ZERO,
    }
}

/// These cells alone, with the rule and settings of `like`, and its generation, which some rules go by.
pub(crate) fn alone_on_the_plane(cells: &StatePattern, like: &Life) -> Result<Life, life_core::Error> {
    let mut life = empty_like(like, Topology::PLANE)?;
    life.set_generation(like.generation().clone());
    // Triangles point up or down by their place from a grid's middle, and must go on pointing that way.
    let middle = like.topology().width().unwrap_or(0) / 2 + like.topology().height().unwrap_or(0) / 2;
    let shift = if like.full_rule().is_triangular() { middle % 2 } else { 0 };
    life.insert_states(cells, shift, 0)?;
    Ok(life)
}

/// The part of `area` that is on the grid.
pub(crate) fn on_grid(area: Rect, topology: Topology) -> Option<Rect> {
    let grid = topology.frame(area.clone());
    let right: BigInt = area.right().min(grid.right()) - 1;
    let bottom: BigInt = area.bottom().min(grid.bottom()) - 1;
    let left = area.x.max(grid.x);
    let top = area.y.max(grid.y);
    (left <= right && top <= bottom).then(|| Rect::spanning((left, top), (right, bottom)))
}

pub(crate) fn with_margin(area: &Rect, margin: u32) -> Rect {
    Rect {
        x: &area.x - margin,
        y: &area.y - margin,
        width: &area.width + 2 * margin,
        height: &area.height + 2 * margin,
    }
}

/// Whether a file holds a rule's definition, and no cell.
pub(crate) fn is_rule_alone(file: &Document) -> bool {
    file.rule.file_text().is_some() && file.states().is_empty()
}

/// A warning if a pattern is put into a world with another rule.
pub fn other_rule(piece: &Document, rule: &Rule) -> Option<Text> {
    let own = piece.full_rule();
    (own.base() != rule.base()).then(|| {
        text!(
            "the pattern is made for {own}, but the world uses {rule}",
            "le motif est fait pour {own}, mais le monde suit {rule}"
        )
    })
}
