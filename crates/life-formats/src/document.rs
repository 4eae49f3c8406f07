//! Everything that a pattern file holds.

use life_core::{BigUint, Life, Pattern, Rect, Rule, Settings, Text, Topology};

/// A header may claim any size, so a larger frame is not written back.
const MAX_FRAME_CELLS: u32 = 1 << 24;

/// The contents of a pattern file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The live cells, in the world's coordinates: 0,0 is the top-left cell of a finite grid.
    pub pattern: Pattern,
    /// The rectangle that the file draws, dead borders included.
    pub frame: Option<Rect>,
    /// Conway's, unless the file names another.
    pub rule: Rule,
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
}

impl From<Pattern> for Document {
    fn from(pattern: Pattern) -> Document {
        Document {
            pattern,
            frame: None,
            rule: Rule::LIFE,
            topology: Topology::PLANE,
            generation: BigUint::ZERO,
            name: None,
            author: None,
            comments: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl From<&Life> for Document {
    fn from(life: &Life) -> Document {
        Document {
            rule: life.rule().clone(),
            topology: life.topology(),
            generation: life.generation().clone(),
            ..life.pattern().into()
        }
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
        life.set_rule(self.rule.clone());
        life.set_generation(self.generation.clone());
        life.insert(&self.pattern, 0, 0)?;
        Ok(life)
    }

    /// Whether the rule and the grid are those that a file need not name.
    pub(crate) fn is_life_on_plane(&self) -> bool {
        self.rule == Rule::LIFE && self.topology == Topology::PLANE
    }

    /// The rule with its grid suffix.
    pub(crate) fn full_rule(&self) -> String {
        if self.topology == Topology::PLANE {
            self.rule.to_string()
        } else {
            format!("{}:{}", self.rule, self.topology)
        }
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

    /// The live cells' bounds, widened to the frame if that holds them and is of a sensible size.
    pub(crate) fn drawn_area(&self) -> Rect {
        if let Some(frame) = &self.frame
            && &frame.width * &frame.height <= MAX_FRAME_CELLS.into()
            && self.pattern.cropped(frame) == self.pattern
        {
            return frame.clone();
        }
        self.pattern.bounds().unwrap_or(Rect::new(0, 0, 0, 0))
    }
}
