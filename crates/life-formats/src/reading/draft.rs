//! A document as a reader fills it in.

use life_core::{BigInt, BigUint, Pattern, Rect, Rule, Topology, excerpt, printable, text};

use crate::error::{Fault, Parsed};
use crate::syntax::rule_field::RuleField;
use crate::syntax::{self, after};
use crate::{Document, ReadOptions};

pub(crate) struct Reading<'o> {
    pub(crate) document: Document,
    pub(crate) options: &'o ReadOptions,
    /// The rule is LifeHistory or the like, whose odd states are alive.
    pub(crate) markers: bool,
    /// Whether the file has named its rule yet.
    pub(crate) has_rule: bool,
    /// A bit for each state that a cell has had.
    states: u32,
}

impl<'o> Reading<'o> {
    pub(crate) fn new(options: &'o ReadOptions) -> Reading<'o> {
        Reading { document: Pattern::new().into(), options, markers: false, has_rule: false, states: 0 }
    }

    /// Takes a rule with any grid suffix.
    pub(crate) fn rule<'a>(&mut self, field: &'a str) -> Parsed<'a, ()> {
        let RuleField { rule, grid, unread } = RuleField::new(field);
        let lower = rule.to_lowercase();
        self.markers = lower.ends_with("history") || lower.ends_with("super");
        if self.options.rule.is_none() && !rule.is_empty() {
            let parsed = rule.parse().map_err(|error| Fault::core(rule, error))?;
            let earlier = std::mem::replace(&mut self.document.rule, parsed);
            if self.has_rule {
                self.pass_over(&earlier);
            }
        }
        self.has_rule |= !rule.is_empty();
        self.document.topology = grid.parse().map_err(|error| Fault::core(grid, error))?;
        if !unread.is_empty() {
            let unread = excerpt(unread);
            self.document.warnings.push(text!(
                "a rule ends at a space, so \"{unread}\" is ignored",
                "une règle s'arrête au premier espace : « {unread} » est ignoré"
            ));
        }
        Ok(())
    }

    /// Takes a rule that the file names besides the one that counts.
    pub(crate) fn pass_over(&mut self, other: &Rule) {
        let rule = &self.document.rule;
        if other != rule && self.options.rule.is_none() {
            self.document.warnings.push(text!(
                "the file names two rules: {rule} is used, and {other} is ignored",
                "le fichier indique deux règles : {rule} est utilisée, et {other} est ignorée"
            ));
        }
    }

    /// Whether a cell in this state is alive; `None` if the rule has no such state.
    pub(crate) fn is_alive(&mut self, state: u32) -> Option<bool> {
        let exists = state < 2 || (self.markers && state < 26);
        exists.then(|| {
            self.states |= 1 << state;
            state % 2 == 1
        })
    }

    pub(crate) fn comment(&mut self, line: &str) {
        self.document.comments.push(printable(line.strip_prefix(' ').unwrap_or(line).trim_end()));
    }

    /// Keeps the lines of some text around a pattern.
    pub(crate) fn prose(&mut self, text: &str) {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).for_each(|line| self.comment(line));
    }

    /// Takes what follows the `#` of a line such as `#N name`, `#O author` or `#C comment`.
    pub(crate) fn tagged_comment(&mut self, line: &str) {
        let (tag, rest) = line.split_at_checked(1).unwrap_or((line, ""));
        let slot = match tag {
            _ if rest.starts_with(char::is_alphanumeric) && !matches!(tag, "C" | "D") => {
                return self.comment(line);
            }
            "N" | "n" => &mut self.document.name,
            "O" | "o" => &mut self.document.author,
            "C" | "c" | "D" | "d" => return self.comment(rest),
            _ => return self.comment(line),
        };
        match slot {
            None => *slot = Some(printable(rest.trim())).filter(|text| !text.is_empty()),
            Some(_) => self.comment(rest),
        }
    }

    /// Takes a comment that may be a field such as `Name: Glider`, in formats with no other place for one.
    pub(crate) fn field_comment(&mut self, line: &str) {
        let field = |label| after(label, line.trim_start()).map(str::trim);
        let document = &mut self.document;
        if let (Some(name), None) = (field("Name:"), &document.name) {
            document.name = Some(printable(name));
        } else if let (Some(author), None) = (field("Author:"), &document.author) {
            document.author = Some(printable(author));
        } else if let Some(Ok(generation)) = after("Generation:", line).map(syntax::generation) {
            document.generation = generation;
        } else {
            self.comment(line);
        }
    }

    /// Takes what follows the `!` of a plaintext comment. Returns the position, if it gives one.
    pub(crate) fn plaintext_comment<'a>(&mut self, comment: &'a str) -> Parsed<'a, Option<(BigInt, BigInt)>> {
        // A sentence about the rule is only a comment.
        let is_rule = |rule: &&str| {
            rule.contains(['/', '&']) || rule.split_whitespace().count() < 3 || rule.parse::<Rule>().is_ok()
        };
        match (after("Rule:", comment).filter(is_rule), after("Position:", comment).map(syntax::position)) {
            (Some(rule), _) => self.rule(rule)?,
            (_, Some(Ok(corner))) => return Ok(Some(corner)),
            _ => self.field_comment(comment),
        }
        Ok(None)
    }

    /// Takes the cells in Golly's coordinates.
    pub(crate) fn centred_cells(&mut self, pattern: Pattern, frame: Option<Rect>) {
        let (dx, dy) = self.document.file_origin();
        self.document.pattern = pattern.translated(dx, dy);
        self.document.frame =
            frame.map(|frame| Rect { x: frame.x + dx, y: frame.y + BigInt::from(dy), ..frame });
    }

    pub(crate) fn finish(self) -> Document {
        let mut document = self.document;
        document.rule = self.options.rule.clone().unwrap_or(document.rule);
        if self.states >> 2 != 0 {
            document.warnings.push(text!(
                "the extra states of a History or Super rule are not kept: odd states are read as alive, even ones as dead",
                "les états supplémentaires d'une règle History ou Super ne sont pas conservés : les états impairs sont lus comme vivants, les pairs comme morts"
            ));
        }
        if self.states >> 6 & 1 == 1 {
            document.warnings.push(text!(
                "cells in state 6 kill their neighbours, which Life cannot show; they are read as dead",
                "les cellules à l'état 6 tuent leurs voisines, ce que Life ne peut pas montrer ; elles sont lues comme mortes"
            ));
        }
        if let Some(bounds) = document.pattern.bounds().filter(|_| document.topology != Topology::PLANE) {
            let inside = document.pattern.cropped(&document.topology.frame(bounds));
            let lost = document.pattern.population() - inside.population();
            if lost != BigUint::ZERO {
                let grid = document.topology;
                document.warnings.push(text!(
                    "live cells outside the grid {grid} were dropped: {lost}",
                    "des cellules vivantes hors de la grille {grid} ont été ignorées : {lost}"
                ));
            }
            document.pattern = inside;
        }
        document
    }
}
