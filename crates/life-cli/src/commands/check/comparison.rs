//! An answer beside the right one, and their differences in words.

use life_core::analysis::{Check, Diagnosis, Mistake, explain};
use life_core::{BigInt, BigUint, Lang, Life, Pattern, Rect, TopologyKind, Watch, tr};
use life_workbench::{Diagram, Edges, Problem, wording};

use super::drawing::drawing;
use crate::columns::key_to_marks;

pub(super) struct Comparison {
    pub(super) before: Life,
    pub(super) answer: Pattern,
    pub(super) result: Check,
    /// The rectangles that the two files draw.
    pub(super) question_frame: Option<Rect>,
    pub(super) answer_frame: Option<Rect>,
    pub(super) edges_could_explain: bool,
}

impl Comparison {
    /// In reading order.
    pub(super) fn first_wrong(&self) -> Option<(BigInt, BigInt)> {
        let wrong = &self.result.wrong;
        let top_row = Rect { height: 1u32.into(), ..wrong.bounds()? };
        wrong.cropped(&top_row).bounds().map(|cells| (cells.x, cells.y))
    }

    /// A remark if the answer is drawn at another size than the question.
    pub(super) fn size_note(&self, lang: Lang) -> Option<String> {
        let size = |frame: &Rect| format!("{}x{}", frame.width, frame.height);
        let wanted = size(self.question_frame.as_ref()?);
        let found = size(self.answer_frame.as_ref()?);
        (wanted != found).then(|| {
            tr!(lang, "Your grid is {found}, not {wanted}.", "Votre grille mesure {found}, et non {wanted}.")
        })
    }

    /// The report on a wrong answer.
    pub(super) fn differences(&self, lang: Lang) -> Result<Vec<String>, Problem> {
        let Some(first) = self.first_wrong() else { return Ok(Vec::new()) };
        let count = self.result.wrong.population();
        let rule = self.before.rule();
        let grid = wording::topology(self.before.topology(), lang);
        let mut lines = vec![tr!(
            lang,
            "Wrong cells: {count} ({rule}, {grid}).",
            "Cellules fausses : {count} ({rule}, {grid})."
        )];
        lines.extend(self.size_note(lang));
        lines.push(String::new());
        lines.extend(drawing(&self.before, &self.answer, &self.result.expected, &first, lang));
        lines.push(format!("\n{}\n", key_to_marks(lang)));
        lines.extend(self.explain_cell(&first, lang)?);
        lines.extend(self.likely_mistakes(lang)?);
        Ok(lines)
    }

    fn explain_cell(&self, (x, y): &(BigInt, BigInt), lang: Lang) -> Result<Vec<String>, Problem> {
        let cell = x.try_into().ok().zip(y.try_into().ok());
        let Some((x, y)) = cell.filter(|&(x, y)| self.before.contains(x, y)) else {
            return Ok(vec![tr!(
                lang,
                "The first is {x},{y}, outside the grid.",
                "La première est {x},{y}, hors de la grille."
            )]);
        };
        let steps = self.result.expected.generation() - self.before.generation();
        if steps == BigUint::ZERO {
            return Ok(vec![tr!(lang, "The first is {x},{y}.", "La première est {x},{y}.")]);
        }
        let mut last = self.before.clone();
        last.advance_watched(&(steps - 1u32), &Watch::new())?;
        let generation = last.generation();
        let mut lines = vec![tr!(
            lang,
            "The first is {x},{y}. At generation {generation}:",
            "La première est {x},{y}. À la génération {generation} :"
        )];
        let explanation = explain(&last, x, y)?;
        lines.extend(Diagram::of(&last, (x, y), &explanation).with_reason(&explanation, lang));
        Ok(lines)
    }

    fn likely_mistakes(&self, lang: Lang) -> Result<Vec<String>, Problem> {
        let diagnoses = &self.result.diagnoses;
        let named = |found: &Diagnosis| {
            let name = found.mistake.name();
            let advice = found.advice.get(lang);
            tr!(lang, "\nLikely mistake ({name}): {advice}", "\nErreur probable : {name}. {advice}")
        };
        let mut lines: Vec<String> = diagnoses.iter().map(named).collect();
        if diagnoses.is_empty() {
            lines.push(tr!(
                lang,
                "\nNo classic mistake gives exactly this answer.",
                "\nAucune erreur classique ne donne exactement cette réponse."
            ));
        }
        let mistakes: Vec<Mistake> = diagnoses.iter().map(|found| found.mistake).collect();
        let may_have_other_edges = match mistakes[..] {
            [] => self.edges_could_explain,
            [Mistake::WrongEdges] => self.is_right_with_other_edges()?,
            _ => mistakes.contains(&Mistake::WrongEdges),
        };
        if may_have_other_edges {
            lines.extend(self.other_edges(lang));
        }
        Ok(lines)
    }

    /// Edges that wrap on one side only, or are never computed, are wrong on either grid.
    fn is_right_with_other_edges(&self) -> Result<bool, Problem> {
        let topology = self.before.topology();
        let Some((width, height)) = topology.size() else { return Ok(false) };
        let edges = if topology.kind() == TopologyKind::Torus { Edges::Bounded } else { Edges::Torus };
        let mut other = Life::with_topology(edges.topology(width, height)?)?;
        other.set_rule(self.before.rule().clone());
        other.insert(&self.before.pattern(), 0, 0)?;
        let steps = self.result.expected.generation() - self.before.generation();
        other.advance_watched(&steps, &Watch::new())?;
        Ok(other.pattern() == self.answer)
    }

    fn other_edges(&self, lang: Lang) -> Option<String> {
        match self.before.topology().kind() {
            TopologyKind::Torus => Some(tr!(
                lang,
                "If your edges are dead, add --topology bounded.",
                "Si vos bords sont morts, ajoutez --topology bounded."
            )),
            TopologyKind::Bounded => Some(tr!(
                lang,
                "If your edges wrap round, add --topology torus.",
                "Si vos bords se rejoignent, ajoutez --topology torus."
            )),
            _ => None,
        }
    }
}
