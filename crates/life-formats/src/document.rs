//! Everything that a pattern file holds.

use life_core::{BigUint, Life, Pattern, Rect, Rule, Settings, Text, Topology, Watch, printable, text};

use crate::error::Parsed;
use crate::formats::{apgcode, dblife, learner, life105, life106, macrocell, plaintext, rle};
use crate::output::Output;
use crate::reading::Reading;
use crate::{Error, Format, decode, detect, script};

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

/// Settles what a file leaves open, or overrides what it says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Reads the file as this format, for when its content is ambiguous.
    pub format: Option<Format>,
    /// Replaces the file's rule, even one that is not supported.
    pub rule: Option<Rule>,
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
    /// Reads the bytes of a file in any format and encoding, gzipped or not.
    pub fn parse(bytes: &[u8]) -> Result<Document, Error> {
        Document::parse_with(bytes, &ReadOptions::default())
    }

    /// Like [`Document::parse`], with options.
    pub fn parse_with(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
        let text = decode::decode(bytes)?;
        if text.trim().is_empty() && options.format != Some(Format::Coords) {
            return Err(Error::new(text!("the file is empty", "le fichier est vide")));
        }
        let mut reading = Reading::new(options);
        read(&text, &mut reading).map_err(|fault| fault.locate(&text))?;
        Ok(reading.finish())
    }

    /// The world that this document describes.
    pub fn to_life(&self) -> Result<Life, life_core::Error> {
        let mut life = Life::with_topology(self.topology)?;
        life.set_rule(self.rule.clone());
        life.set_generation(self.generation.clone());
        life.insert(&self.pattern, 0, 0).map(|()| life)
    }

    /// The document written in a format. Fails at once if the format cannot hold so large a pattern.
    pub fn to_text(&self, format: Format) -> Result<String, Error> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes, &Settings::default(), &Watch::new())?;
        Ok(String::from_utf8(bytes).map_err(std::io::Error::other)?)
    }

    /// The search for an apgcode keeps to `settings` and `watch`.
    #[doc(hidden)]
    pub fn write(
        &self,
        format: Format,
        sink: &mut dyn std::io::Write,
        settings: &Settings,
        watch: &Watch,
    ) -> Result<(), Error> {
        let output = &mut Output::new(format, sink);
        match format {
            Format::Rle => rle::write(self, output),
            Format::Cells | Format::Ascii | Format::Table | Format::Csv => plaintext::write(self, output),
            Format::Macrocell => macrocell::write(self, output),
            Format::Life105 => life105::write(self, output),
            Format::Life106 | Format::Coords => life106::write(self, output),
            Format::Apgcode => apgcode::write(self, output, settings, watch),
        }?;
        output.flush()
    }

    /// A warning for the rule and for the grid, if `format` would lose them.
    pub fn losses(&self, format: Format) -> Vec<Text> {
        let (name, rule, grid) = (format.name(), &self.rule, self.topology);
        let lost_rule = (*rule != Rule::LIFE).then(|| {
            text!(
                "the {name} format cannot hold the rule {rule}; rle can",
                "le format {name} ne conserve pas la règle {rule} ; rle le peut"
            )
        });
        let lost_grid = (grid != Topology::PLANE).then(|| {
            text!(
                "the {name} format cannot hold the grid {grid}; rle can",
                "le format {name} ne conserve pas la grille {grid} ; rle le peut"
            )
        });
        lost_rule.into_iter().chain(lost_grid).filter(|_| !format.holds_world()).collect()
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

    /// The cells in a file's coordinates.
    pub(crate) fn file_pattern(&self) -> Pattern {
        self.pattern.translated(-self.file_origin().0, -self.file_origin().1)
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

fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut format = reading.options.format;
    if format.is_none() {
        let detected = detect::format_of(text);
        script::refuse(text, *detected.as_ref().unwrap_or(&None))?;
        format = detected?;
    }
    match format {
        Some(Format::Rle) => rle::read(text, reading),
        Some(Format::Macrocell) => macrocell::read(text, reading),
        Some(Format::Life105) => life105::read(text, reading),
        Some(Format::Life106) => life106::read(text, reading),
        Some(Format::Apgcode) => apgcode::read(text, reading),
        None | Some(Format::Cells) if dblife::looks_like(text) => dblife::read(text, reading),
        _ => learner::read(text, reading),
    }
}
