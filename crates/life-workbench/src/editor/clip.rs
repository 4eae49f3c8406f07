//! Cells on their way from one world into another, whose rule may differ.

use life_core::{Error, Life, Pattern, Rule, StatePattern};
use life_formats::{Document, Format};

use super::piece::Piece;
use crate::states::converted;
use crate::world::is_empty;

/// Cells to paste.
#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) cells: StatePattern,
    /// The rule that their states belong to.
    pub(crate) rule: Rule,
    /// Whether they are known to be made for it. A bare grid reads as Conway's, but asks for no rule.
    pub(crate) names_rule: bool,
}

impl Clip {
    pub(crate) fn of(document: &Document, names_rule: bool) -> Clip {
        Clip { cells: document.states(), rule: document.full_rule(), names_rule }
    }

    /// For other programs.
    pub(super) fn rle(&self) -> String {
        let mut document = Document::from(Pattern::new());
        document.set_full_rule(self.rule.clone());
        document.set_states(self.cells.clone());
        document.to_text(Format::Rle).unwrap_or_default()
    }

    /// The rule that placing it would give the world. Only an empty one changes, and keeps its variant.
    pub(crate) fn new_rule_for(&self, life: &Life) -> Option<&Rule> {
        let is_other = self.names_rule && self.rule != *life.rule() && self.rule != *life.full_rule();
        (is_other && self.rule.check_grid(life.topology()).is_ok() && is_empty(life)).then_some(&self.rule)
    }
}

/// A clip that follows the pointer.
pub(super) struct Carried {
    /// The pointer is its 0,0.
    pub(super) piece: Piece,
    /// The rule that the piece's states now belong to.
    pub(super) rule: Rule,
    clip: Clip,
}

impl Carried {
    pub(super) fn new(clip: &Clip) -> Carried {
        Carried { piece: Piece::centred(&clip.cells), rule: clip.rule.clone(), clip: clip.clone() }
    }

    /// The world that it would go into.
    pub(super) fn ground(&self, life: &Life) -> Life {
        let mut ground = life.clone();
        if let Some(rule) = self.clip.new_rule_for(life) {
            ground.set_rule(rule.clone());
        }
        ground
    }

    /// Gives it the states that it would have in that world.
    pub(super) fn suit(&mut self, life: &Life) -> Result<(), Error> {
        let rule = self.clip.new_rule_for(life).unwrap_or(life.full_rule());
        if *rule != self.rule {
            self.piece = self.piece.recast(converted(&self.piece.patch().cells, &self.rule, rule)?);
            self.rule = rule.clone();
        }
        Ok(())
    }
}
