//! Chooses how a file's rows are to be read.

use super::legend::Legend;
use super::style::Style;
use crate::error::Parsed;
use crate::syntax::lines::is_ruling;
use crate::syntax::marks::Mark;

/// The lines that a file is judged on.
const SAMPLE_LINES: usize = 400;

#[derive(Clone, Copy)]
pub(crate) struct Notation<'m> {
    pub(crate) style: Style,
    pub(crate) legend: Legend<'m>,
}

pub(crate) fn sample<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().copied().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES)
}

/// What a line adds to the score of a reading that explains it.
pub(crate) fn weight(line: &str) -> usize {
    line.trim().len()
}

impl<'m> Notation<'m> {
    /// With the first style that has the highest score, and that score.
    pub(crate) fn best(
        lines: &[&str],
        styles: impl DoubleEndedIterator<Item = Style>,
        legend: Legend<'m>,
    ) -> (Notation<'m>, usize) {
        let notations = styles.map(|style| Notation { style, legend });
        let scored = notations.map(|notation| (notation, notation.score(sample(lines))));
        // Of equals, `max_by_key` takes the last.
        scored
            .rev()
            .max_by_key(|&(_, score)| score)
            .unwrap_or((Notation { style: Style::Characters, legend }, 0))
    }

    pub(crate) fn cells(self, line: &str) -> Parsed<'_, Vec<Mark>> {
        self.style.cells(line, self.legend)
    }

    /// It is one, or has so many of the file's own marks that it must be one with a fault.
    pub(crate) fn resembles_row(self, line: &str) -> bool {
        self.cells(line).is_ok() || self.legend.fills(line)
    }

    /// How much of these lines it explains, or 0 if they give no sign of it.
    fn score<'a>(self, lines: impl Iterator<Item = &'a str>) -> usize {
        let mut score = 0;
        let mut least_score = 0;
        let mut has_dead = false;
        let mut has_spacing = false;
        let mut has_several_cells = false;
        for line in lines {
            let Ok(cells) = self.cells(line) else { continue };
            if is_ruling(line) {
                // It may be a row of dead cells, but never outweighs a real row.
                if matches!(self.style, Style::Characters | Style::Bars) {
                    least_score = 1;
                }
                continue;
            }
            score += weight(line);
            has_dead |= cells.contains(&Mark::Dead);
            has_spacing |= line.contains(' ') || line.ends_with(char::is_whitespace);
            has_spacing |= line.trim_start_matches('\t').contains('\t');
            has_several_cells |= cells.len() > 1;
        }
        let is_plausible = match self.style {
            // Without a mark for dead cells, the spaces or tabs must be what holds the places.
            Style::Characters | Style::Words => has_dead || !has_spacing,
            Style::Gaps => !has_dead,
            Style::Separated(_) | Style::Boxes => has_several_cells,
            Style::Bars | Style::Items | Style::Wide(_) => true,
        };
        if is_plausible { score.max(least_score) } else { 0 }
    }
}
