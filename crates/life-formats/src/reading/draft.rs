//! A document as a reader fills it in.

use life_core::{BigUint, Pattern, Rect, Rule, StatePattern, Topology, Variant, excerpt, text};

use super::states::States;
use crate::error::{Fault, Parsed};
use crate::rules::RuleSearch;
use crate::syntax::rule_field::RuleField;
use crate::{Document, ReadOptions};

pub(crate) struct Reading<'o> {
    pub(crate) document: Document,
    pub(crate) options: &'o ReadOptions,
    rules: &'o RuleSearch<'o>,
    pub(crate) states: States,
    /// Whether the file has named its rule yet.
    pub(crate) has_rule: bool,
}

impl<'o> Reading<'o> {
    pub(crate) fn new(options: &'o ReadOptions, rules: &'o RuleSearch<'o>) -> Reading<'o> {
        let rule = options.rule.clone().unwrap_or_default();
        let mut document = Document::from(Pattern::new());
        let states = States::new(&rule);
        document.set_full_rule(rule);
        Reading { document, options, rules, states, has_rule: false }
    }

    /// Takes a rule with any grid suffix.
    pub(crate) fn rule<'a>(&mut self, field: &'a str) -> Parsed<'a, ()> {
        let RuleField { rule, grid, unread } = RuleField::new(field);
        if !rule.is_empty() {
            self.rule_alone(rule)?;
        }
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

    fn rule_alone<'a>(&mut self, spelling: &'a str) -> Parsed<'a, ()> {
        let rule = match &self.options.rule {
            None => self.rules.find(spelling).map_err(|error| Fault::elsewhere(spelling, error))?,
            Some(chosen) => self.replaced_rule(spelling, chosen),
        };
        self.states.follow(&rule).map_err(|cause| Fault::new(spelling, cause))?;
        let earlier = self.document.full_rule();
        self.document.set_full_rule(rule);
        if self.has_rule {
            self.pass_over(&earlier);
        }
        self.has_rule = true;
        Ok(())
    }

    /// The rule to read the cells in, when the caller replaces the file's. That one need not be known,
    /// but its variant still says which cells live, and it may have states that `chosen` lacks.
    fn replaced_rule(&self, spelling: &str, chosen: &Rule) -> Rule {
        let richer = || self.rules.find(spelling).ok().filter(|own| own.state_count() > chosen.state_count());
        marking_rule(spelling).or_else(richer).unwrap_or_else(|| chosen.clone())
    }

    /// Takes a rule that the file names besides the one that counts.
    pub(crate) fn pass_over(&mut self, other: &Rule) {
        let rule = self.document.full_rule();
        if other.base() != rule.base() && self.options.rule.is_none() {
            self.document.warnings.push(text!(
                "the file names two rules: {rule} is used, and {other} is ignored",
                "le fichier indique deux règles : {rule} est utilisée, et {other} est ignorée"
            ));
        }
    }

    /// Takes the cells in Golly's coordinates.
    pub(crate) fn centred_cells(&mut self, cells: StatePattern, frame: Option<Rect>) {
        let (dx, dy) = self.document.file_origin();
        self.document.set_states(cells.translated(dx, dy));
        self.document.frame = frame.map(|frame| Rect { x: frame.x + dx, y: frame.y + dy, ..frame });
    }

    pub(crate) fn finish(self) -> Document {
        let mut document = self.document;
        if let Some(rule) = &self.options.rule {
            replace_rule(&mut document, rule);
        }
        drop_cells_outside_grid(&mut document);
        document
    }
}

/// A rule with the variant that `spelling` ends in, if it has one.
fn marking_rule(spelling: &str) -> Option<Rule> {
    let spelling = spelling.to_lowercase();
    let is_named = |variant: &&Variant| spelling.ends_with(&variant.name().to_lowercase());
    Rule::LIFE.with_variant(Some(*Variant::ALL.iter().find(is_named)?)).ok()
}

fn replace_rule(document: &mut Document, rule: &Rule) {
    let before = document.states();
    document.set_full_rule(rule.clone());
    let after = document.states();
    if after != before {
        document.warnings.push(text!(
            "the rule {rule} lacks the file's extra states: only the live cells are kept",
            "la règle {rule} n'a pas les états supplémentaires du fichier : on ne garde que les cellules vivantes"
        ));
    }
    document.set_states(after);
}

fn drop_cells_outside_grid(document: &mut Document) {
    let grid = document.topology;
    if grid == Topology::PLANE {
        return;
    }
    let cells = document.states();
    let Some(bounds) = cells.bounds() else { return };
    let inside = cells.cropped(&grid.frame(bounds));
    let lost = cells.occupied().population() - inside.occupied().population();
    if lost != BigUint::ZERO {
        document.warnings.push(text!(
            "live cells outside the grid {grid} were dropped: {lost}",
            "des cellules vivantes hors de la grille {grid} ont été ignorées : {lost}"
        ));
    }
    document.set_states(inside);
}
