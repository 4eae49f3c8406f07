//! A document as a reader fills it in.

use life_core::{BigUint, Pattern, Rect, Rule, Topology, excerpt, text};

use super::states::{StateSet, States};
use crate::error::{Fault, Parsed};
use crate::syntax::rule_field::RuleField;
use crate::{Document, ReadOptions};

pub(crate) struct Reading<'o> {
    pub(crate) document: Document,
    pub(crate) options: &'o ReadOptions,
    pub(crate) states: States,
    /// Whether the file has named its rule yet.
    pub(crate) has_rule: bool,
}

impl<'o> Reading<'o> {
    pub(crate) fn new(options: &'o ReadOptions) -> Reading<'o> {
        Reading { document: Pattern::new().into(), options, states: States::default(), has_rule: false }
    }

    /// Takes a rule with any grid suffix.
    pub(crate) fn rule<'a>(&mut self, field: &'a str) -> Parsed<'a, ()> {
        let RuleField { rule, grid, unread } = RuleField::new(field);
        self.states.set = StateSet::of_rule(rule);
        // A rule that the caller replaces is not parsed, since it need not be supported.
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

    /// Takes the cells in Golly's coordinates.
    pub(crate) fn centred_cells(&mut self, pattern: Pattern, frame: Option<Rect>) {
        let (dx, dy) = self.document.file_origin();
        self.document.pattern = pattern.translated(dx, dy);
        self.document.frame = frame.map(|frame| Rect { x: frame.x + dx, y: frame.y + dy, ..frame });
    }

    pub(crate) fn finish(self) -> Document {
        let mut document = self.document;
        if let Some(rule) = &self.options.rule {
            document.rule = rule.clone();
        }
        self.states.warn(&mut document.warnings);
        drop_cells_outside_grid(&mut document);
        document
    }
}

fn drop_cells_outside_grid(document: &mut Document) {
    let grid = document.topology;
    if grid == Topology::PLANE {
        return;
    }
    let Some(bounds) = document.pattern.bounds() else { return };
    let inside = document.pattern.cropped(&grid.frame(bounds));
    let lost = document.pattern.population() - inside.population();
    if lost != BigUint::ZERO {
        document.warnings.push(text!(
            "live cells outside the grid {grid} were dropped: {lost}",
            "des cellules vivantes hors de la grille {grid} ont été ignorées : {lost}"
        ));
    }
    document.pattern = inside;
}
