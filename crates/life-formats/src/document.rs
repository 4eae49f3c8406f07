//! Everything that a pattern file holds.

use life_core::{BigUint, Life, Pattern, Rect, Rule, Settings, StatePattern, Text, Topology, Variant};

use crate::Format;
use crate::states::KeptStates;

/// A header may claim any size, so a larger frame is not written back.
const MAX_FRAME_CELLS: u32 = 1 << 24;

/// The contents of a pattern file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The live cells, in the world's coordinates: 0,0 is the top-left cell of a finite grid.
    pub pattern: Pattern,
    /// The rectangle that the file draws, dead borders included.
    pub frame: Option<Rect>,
    /// Conway's, unless the file names another.
    pub rule: Rule,
    /// The marking states that the file adds to the rule, as LifeHistory does to Life.
    pub variant: Option<Variant>,
    /// The plane, unless the file names a grid.
    pub topology: Topology,
    /// The generation that the cells are at.
    pub generation: BigUint,
    /// The pattern's name.
    pub name: Option<String>,
    /// Who found it.
    pub author: Option<String>,
    /// Other text, line by line.
    pub comments: Vec<String>,
    /// What the reader could not carry over.
    pub warnings: Vec<Text>,
    kept_states: Option<KeptStates>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        let world = |it: &Document| (it.rule.clone(), it.variant, it.topology, it.generation.clone());
        world(self) == world(other)
            && (&self.name, &self.author, &self.comments) == (&other.name, &other.author, &other.comments)
            && (&self.frame, &self.warnings) == (&other.frame, &other.warnings)
            && self.states() == other.states()
    }
}

impl Eq for Document {}

impl From<Pattern> for Document {
    fn from(pattern: Pattern) -> Document {
        Document {
            pattern,
            frame: None,
            rule: Rule::LIFE,
            variant: None,
            topology: Topology::PLANE,
            generation: BigUint::ZERO,
            name: None,
            author: None,
            comments: Vec::new(),
            warnings: Vec::new(),
            kept_states: None,
        }
    }
}

impl From<&Life> for Document {
    fn from(life: &Life) -> Document {
        let mut document = Document::from(Pattern::new());
        document.topology = life.topology();
        document.generation = life.generation().clone();
        document.set_full_rule(life.full_rule().clone());
        document.set_states(life.states());
        document
    }
}

impl Document {
    /// The world that this document describes.
    pub fn to_life(&self) -> Result<Life, life_core::Error> {
        self.to_life_with(Settings::default())
    }

    /// Like [`Document::to_life`], within the memory limit of `settings`.
    #[doc(hidden)]
    pub fn to_life_with(&self, settings: Settings) -> Result<Life, life_core::Error> {
        let mut life = Life::with_settings(self.topology, settings)?;
        life.set_rule(self.full_rule());
        life.set_generation(self.generation.clone());
        life.insert_states(&self.states(), 0, 0)?;
        Ok(life)
    }

    /// The state of every cell. If [`Document::pattern`] has been changed since the states were set,
    /// they are its cells, in state 1.
    pub fn states(&self) -> StatePattern {
        let kept = self.kept_states.as_ref().and_then(|kept| kept.under(&self.full_rule(), &self.pattern));
        kept.unwrap_or_else(|| self.pattern.clone().into())
    }

    /// Replaces the cells. Set the rule and the variant first, since they say which states are alive.
    pub fn set_states(&mut self, states: StatePattern) {
        let rule = self.full_rule();
        self.pattern = rule.live_cells(&states);
        self.kept_states = KeptStates::new(states, rule, &self.pattern);
    }

    /// The rule with its variant, if it can have one.
    #[doc(hidden)]
    pub fn full_rule(&self) -> Rule {
        let marked = self.variant.and_then(|variant| self.rule.with_variant(Some(variant)).ok());
        marked.unwrap_or_else(|| self.rule.clone())
    }

    /// Sets the rule and the variant. The live cells stay alive.
    #[doc(hidden)]
    pub fn set_full_rule(&mut self, rule: Rule) {
        self.variant = rule.variant();
        self.rule = rule.base();
    }

    /// Whether the rule and the grid are those that a file need not name.
    pub(crate) fn is_life_on_plane(&self) -> bool {
        self.rule.base() == Rule::LIFE && self.topology == Topology::PLANE
    }

    /// The rule with its grid suffix. Only a format that has a variant's states names the variant.
    pub(crate) fn rule_field(&self, format: Format) -> String {
        let rule = if format.holds_states() { self.full_rule() } else { self.rule.base() };
        if self.topology == Topology::PLANE { rule.to_string() } else { format!("{rule}:{}", self.topology) }
    }

    /// Where a file's cell 0,0 is in the world: Golly centres its grids.
    pub(crate) fn file_origin(&self) -> (i64, i64) {
        let half = |side: Option<u32>| i64::from(side.unwrap_or(0) / 2);
        (half(self.topology.width()), half(self.topology.height()))
    }

    /// The cells in Golly's coordinates, in which a finite grid is centred on 0,0.
    #[doc(hidden)]
    pub fn file_pattern(&self) -> Pattern {
        let (x, y) = self.file_origin();
        self.pattern.translated(-x, -y)
    }

    /// Like [`Document::file_pattern`], with the states.
    #[doc(hidden)]
    pub fn file_states(&self) -> StatePattern {
        let (x, y) = self.file_origin();
        self.states().translated(-x, -y)
    }

    /// The bounds of `cells`, widened to the frame if that holds them and is of a sensible size.
    pub(crate) fn drawn_area(&self, cells: &Pattern) -> Rect {
        if let Some(frame) = &self.frame
            && &frame.width * &frame.height <= MAX_FRAME_CELLS.into()
            && cells.cropped(frame) == *cells
        {
            return frame.clone();
        }
        cells.bounds().unwrap_or(Rect::new(0, 0, 0, 0))
    }
}
