//! The frames that Golly records in a macrocell file, of which one world is kept.
//!
//! `#FRAMES count start step` announces them, and `#FRAME index node` follows the nodes of each.
//! The current world's nodes come last, but only those that no frame has already written.

use life_core::{BigUint, text};

use crate::error::{Fault, Parsed};
use crate::syntax;

/// A larger exponent gives a step too long to compute with.
const MAX_EXPONENT: u32 = 20_000;

pub(super) struct Timeline<'a> {
    announcement: &'a str,
    count: usize,
    start: BigUint,
    step: BigUint,
    frames: Vec<Frame<'a>>,
}

pub(super) struct Frame<'a> {
    pub(super) node: usize,
    /// Where the file names the node.
    pub(super) place: &'a str,
}

impl<'a> Timeline<'a> {
    /// Takes what follows `#FRAMES`.
    pub(super) fn new(fields: &'a str) -> Parsed<'a, Timeline<'a>> {
        Timeline::parse(fields).ok_or_else(|| {
            let expected = text!(
                "a count of frames, a generation and a step",
                "un nombre d'images, une génération et un pas"
            );
            Fault::stray(fields, expected)
        })
    }

    fn parse(fields: &'a str) -> Option<Timeline<'a>> {
        let [count, start, step] = fields.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        Some(Timeline {
            announcement: fields,
            count: count.parse().ok()?,
            start: syntax::generation(start).ok()?,
            step: parse_step(step).filter(|step| *step != BigUint::ZERO)?,
            frames: Vec::new(),
        })
    }

    /// Takes what follows `#FRAME`.
    pub(super) fn push(&mut self, fields: &'a str) -> Parsed<'a, ()> {
        let next = self.frames.len();
        let numbers: Option<Vec<usize>> = fields.split_whitespace().map(|field| field.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[index, node]) if index == next => self.frames.push(Frame { node, place: fields }),
            _ => return Err(Fault::stray(fields, text!("{next} and a node", "{next} et un nœud"))),
        }
        Ok(())
    }

    pub(super) fn check_complete(&self) -> Parsed<'a, ()> {
        let count = self.count;
        let found = self.frames.len();
        if found >= count {
            return Ok(());
        }
        Err(Fault::new(
            self.announcement,
            text!(
                "the timeline has {found} of its {count} frames: the file is cut short",
                "la chronologie (timeline) compte {found} de ses {count} images : le fichier est tronqué"
            ),
        ))
    }

    /// The frame at `generation` or else the last, with its generation.
    pub(super) fn frame_for(&self, generation: &BigUint) -> Option<(&Frame<'a>, BigUint)> {
        let generation_of = |index: usize| &self.start + &self.step * index;
        let last = self.frames.len().checked_sub(1)?;
        let index = (0..last).find(|&index| generation_of(index) == *generation).unwrap_or(last);
        Some((&self.frames[index], generation_of(index)))
    }
}

/// A number, or a power such as `2^10`.
fn parse_step(step: &str) -> Option<BigUint> {
    let Some((base, exponent)) = step.split_once('^') else { return syntax::generation(step).ok() };
    let base: u32 = base.parse().ok()?;
    let exponent: u32 = exponent.parse().ok()?;
    (exponent <= MAX_EXPONENT).then(|| BigUint::from(base).pow(exponent))
}
