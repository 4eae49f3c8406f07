//! Cells on their way from one world into another, whose rule may differ.

use life_core::{Error, Life, Pattern, Rule, StatePattern, Text, text};
use life_formats::{Document, Format};

use super::piece::Piece;
use crate::input::Pointing;
use crate::states::converted;
use crate::wording;
use crate::world::{is_empty, other_rule};

/// A larger selection is copied within the program only.
const MAX_SHARED_CELLS: u32 = 2_000_000;

/// Cells to paste.
#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) cells: StatePattern,
    /// The rule that their states belong to.
    pub(crate) rule: Rule,
    /// Whether they are known to be made for it. A bare grid reads as Conway's, but asks for no rule.
    pub(crate) names_rule: bool,
}

/// What comes of copying.
pub(crate) struct Copied {
    pub(crate) message: Text,
    /// For other programs. It is empty if there are too many cells.
    pub(crate) rle: String,
}

impl Clip {
    pub(crate) fn of(document: &Document, names_rule: bool) -> Clip {
        Clip { cells: document.states(), rule: document.full_rule(), names_rule }
    }

    pub(super) fn copied(&self) -> Copied {
        let population = self.cells.occupied().population();
        let rle = if population > MAX_SHARED_CELLS.into() { String::new() } else { self.rle() };
        let count = wording::short(population);
        Copied { message: text!("Cells copied: {count}", "Cellules copiées : {count}"), rle }
    }

    fn rle(&self) -> String {
        let mut document = Document::from(Pattern::new());
        document.set_full_rule(self.rule.clone());
        document.set_states(self.cells.clone());
        document.to_text(Format::Rle).unwrap_or_default()
    }

    /// What the user should know before it goes from its `document` into this world.
    pub(crate) fn warning(&self, document: &Document, life: &Life) -> Option<Text> {
        let of_file = document.warnings.first().cloned();
        match self.new_rule_for(life) {
            Some(rule) => of_file.or(Some(text!(
                "Placing it will change the rule to {rule}",
                "Une fois le motif posé, la règle sera {rule}"
            ))),
            None => other_rule(document, life.full_rule()).filter(|_| self.names_rule).or(of_file),
        }
    }

    pub(crate) fn instructions(pointing: Pointing) -> Text {
        match pointing {
            Pointing::Mouse => text!(
                "Click or m places it; x y flip, < > turn; Esc cancels",
                "Clic ou m : poser ; x y : retourner ; < > : pivoter ; Échap : abandonner"
            ),
            Pointing::Finger => {
                text!("Touch the grid to place the pattern", "Touchez la grille pour poser le motif")
            }
        }
    }

    /// The rule that placing it would give the world. Only an empty one changes, and keeps its variant.
    fn new_rule_for(&self, life: &Life) -> Option<&Rule> {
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
