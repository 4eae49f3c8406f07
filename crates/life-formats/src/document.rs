//! Everything that a pattern file holds.

use life_core::{BigUint, Life, Pattern, Rect, Rule, Text, Topology, printable};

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
        let (rule, topology, generation) = (life.rule().clone(), life.topology(), life.generation().clone());
        Document { rule, topology, generation, ..life.pattern().into() }
    }
}

impl Document {
    /// The world that this document describes.
    pub fn to_life(&self) -> Result<Life, life_core::Error> {
        let mut life = Life::with_topology(self.topology)?;
        life.set_rule(self.rule.clone());
        life.set_generation(self.generation.clone());
        life.insert(&self.pattern, 0, 0).map(|()| life)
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
        let fits = |frame: &Rect| {
            &frame.width * &frame.height <= (1u32 << 24).into() && self.pattern.cropped(frame) == self.pattern
        };
        self.frame.clone().filter(fits).or_else(|| self.pattern.bounds()).unwrap_or(Rect::new(0, 0, 0, 0))
    }

    /// The name, author and comments as lines, each after its prefix.
    pub(crate) fn notes(&self, [name, author, comment]: [&str; 3]) -> String {
        let parts =
            self.name.iter().map(|text| (name, text)).chain(self.author.iter().map(|text| (author, text)));
        let parts = parts.chain(self.comments.iter().map(|text| (comment, text)));
        let lines = parts.flat_map(|(prefix, text)| {
            text.split('\n').map(move |line| prefix.to_owned() + &printable(line))
        });
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}
