//! Reads a macrocell file line by line.

use life_core::{StateNodeReader, StatePattern, text};

use super::node::read_node;
use super::timeline::Timeline;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{self, after, before_part, from_part};

pub(crate) fn is_mark(line: &str) -> bool {
    after("[M2]", line.trim_start()).is_some()
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut body = text;
    if let Some(mark) = text.lines().find(|line| is_mark(line)) {
        reading.prose(before_part(text, mark));
        body = &from_part(text, mark)[mark.len()..];
    }
    let mut tree = Tree::new(body);
    for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix('#') {
            Some(tagged) => tree.hash_line(tagged, reading)?,
            None => tree.plain_line(line, reading)?,
        }
    }
    let pattern = tree.finish(reading)?;
    reading.centred_cells(pattern.translated(0, 1), None);
    Ok(())
}

/// How far the file has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BeforeNodes,
    Nodes,
    /// The rest of a forum post.
    AfterNodes,
}

struct Tree<'a> {
    nodes: StateNodeReader,
    timeline: Option<Timeline<'a>>,
    stage: Stage,
    /// Of the nodes since the last frame, or 0 if there are none.
    highest_level: u32,
    last_level: u32,
    last_line: &'a str,
}

impl<'a> Tree<'a> {
    fn new(body: &'a str) -> Tree<'a> {
        Tree {
            nodes: StateNodeReader::new(),
            timeline: None,
            stage: Stage::BeforeNodes,
            highest_level: 0,
            last_level: 0,
            last_line: body,
        }
    }

    /// Takes what follows a `#`.
    fn hash_line(&mut self, line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
        // A comment may start with an r or a g.
        if let Some(rule) =
            line.strip_prefix('R').or_else(|| line.strip_prefix('r').filter(|rule| rule.starts_with(' ')))
        {
            reading.rule(rule)?;
        } else if let Some(generation) = after("G", line)
            && !generation.starts_with(char::is_alphabetic)
        {
            reading.document.generation = syntax::generation(generation)?;
        } else if let Some(fields) = line.strip_prefix("FRAMES ") {
            self.timeline = Some(Timeline::new(fields)?);
        } else if let Some(fields) = line.strip_prefix("FRAME ")
            && let Some(timeline) = &mut self.timeline
        {
            timeline.push(fields)?;
            self.highest_level = 0;
        } else {
            reading.tagged_comment(line);
        }
        Ok(())
    }

    fn plain_line(&mut self, line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
        let is_prose = line.starts_with(|c: char| c.is_alphabetic() || "[`-".contains(c));
        if is_prose && self.stage != Stage::BeforeNodes {
            self.stage = Stage::AfterNodes;
            reading.prose(line);
            return Ok(());
        }
        if self.stage == Stage::AfterNodes {
            return Err(Fault::new(
                line,
                text!("a node comes after other text", "un nœud suit un autre texte"),
            ));
        }
        let (level, node) = read_node(line, reading)?;
        self.stage = Stage::Nodes;
        self.last_line = line;
        self.last_level = level;
        self.highest_level = self.highest_level.max(level);
        self.nodes.push(node).map_err(|error| Fault::core(line, error))
    }

    fn finish(self, reading: &mut Reading<'_>) -> Parsed<'a, StatePattern> {
        if self.last_level < self.highest_level {
            let cause = text!(
                "the last node is not the largest: the file is cut short",
                "le dernier nœud n'est pas le plus grand : le fichier est tronqué"
            );
            return Err(Fault::new(self.last_line, cause));
        }
        let Some(timeline) = self.timeline else { return Ok(self.nodes.finish()) };
        timeline.check_complete()?;

        // Nodes after the last frame are the current world's. With none, it is one of the frames.
        let document = &mut reading.document;
        let pattern = if self.highest_level == 0
            && let Some((frame, generation)) = timeline.frame_for(&document.generation)
        {
            document.generation = generation;
            self.nodes.finish_at(frame.node).map_err(|error| Fault::core(frame.place, error))?
        } else {
            self.nodes.finish()
        };
        let generation = &document.generation;
        document.warnings.push(text!(
        "the file holds a timeline, whose frames are dropped: only generation {generation} is read",
        "le fichier contient une chronologie (timeline), dont les images sont ignorées : seule la génération {generation} est lue"
    ));
        Ok(pattern)
    }
}
