//! Says what a format would lose of a document.

use life_core::{Rule, Text, Topology, text};

use crate::{Document, Format};

impl Document {
    /// A warning for the rule, for the grid and for the states, if `format` would lose them.
    pub fn losses(&self, format: Format) -> Vec<Text> {
        let losses = [self.lost_rule(format), self.lost_grid(format), self.lost_states(format)];
        losses.into_iter().flatten().collect()
    }

    /// The same, but for the marks of a variant, without which the live cells are still whole.
    pub(crate) fn grave_losses(&self, format: Format) -> Vec<Text> {
        let states = self.lost_states(format).filter(|_| self.variant.is_none());
        [self.lost_rule(format), self.lost_grid(format), states].into_iter().flatten().collect()
    }

    fn lost_rule(&self, format: Format) -> Option<Text> {
        let name = format.name();
        let rule = self.rule.base();
        if !format.holds_world() && rule != Rule::LIFE {
            return Some(text!(
                "the {name} format cannot hold the rule {rule}; rle can",
                "le format {name} ne conserve pas la règle {rule} ; rle le peut"
            ));
        }
        (!format.holds_states() && rule.file_text().is_some()).then(|| {
            text!(
                "the {name} format holds only the name of the rule, and needs {rule}.rule beside it; rle holds it all",
                "le format {name} ne conserve que le nom de la règle, et demande {rule}.rule à côté de lui ; rle la conserve entière"
            )
        })
    }

    fn lost_grid(&self, format: Format) -> Option<Text> {
        let name = format.name();
        let grid = self.topology;
        (!format.holds_world() && grid != Topology::PLANE).then(|| {
            text!(
                "the {name} format cannot hold the grid {grid}; rle can",
                "le format {name} ne conserve pas la grille {grid} ; rle le peut"
            )
        })
    }

    fn lost_states(&self, format: Format) -> Option<Text> {
        let name = format.name();
        let has_states = || self.variant.is_some() || self.states().highest_state() > 1;
        (!format.holds_states() && has_states()).then(|| {
            text!(
                "the {name} format cannot hold the extra states, only which cells are alive; rle and mc can",
                "le format {name} ne garde que les cellules vivantes, sans les états supplémentaires ; rle et mc les conservent"
            )
        })
    }
}
