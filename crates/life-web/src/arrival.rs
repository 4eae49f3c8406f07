//! How a world is first shown to someone who did not open it themselves.

use life_core::{Text, excerpt, text};
use life_workbench::Workbench;

/// Of a link's comments. More would slow every frame.
const MAX_LINES_SHOWN: usize = 100;
const LONGEST_LINE_SHOWN: usize = 2000;

/// Where the world comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Kept,
    Linked,
}

impl Arrival {
    /// Brings its cells into view. A link's comments are likely to be instructions, so they show too.
    pub(crate) fn present(self, bench: &mut Workbench) {
        bench.close_in();
        let notes = bench.notes().clone();
        if self == Arrival::Kept || notes.comments.is_empty() || bench.panel().is_some() {
            return;
        }
        let title = match notes.name.trim() {
            "" => text!("This world", "Ce monde"),
            name => Text::new(|_| excerpt(name)),
        };
        let lines = notes.comments.iter().take(MAX_LINES_SHOWN);
        let lines: Vec<Text> =
            lines.map(|line| Text::new(|_| line.chars().take(LONGEST_LINE_SHOWN).collect())).collect();
        bench.report(title, &lines);
    }
}
