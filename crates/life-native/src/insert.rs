//! The value of `--insert`: a pattern, what is done to it, and where it goes.

use std::path::PathBuf;

use life_core::{
    BigInt, BigUint, Engine, Life, Rule, Settings, StatePattern, Text, Topology, Transform, Watch, text, tr,
};
use life_formats::Document;
use life_workbench::{Problem, values};

use crate::arguments::words;

const MOVES: [(&str, &[Transform]); 5] = [
    ("flip-x", &[Transform::FlipX]),
    ("flip-y", &[Transform::FlipY]),
    ("cw", &[Transform::Clockwise]),
    ("ccw", &[Transform::Anticlockwise]),
    ("half", &[Transform::FlipX, Transform::FlipY]),
];

/// A pattern to add, the steps that prepare it, and where its top-left corner then goes.
#[derive(Clone, Debug)]
pub struct Insert {
    pub(crate) pattern: PathBuf,
    steps: Vec<Step>,
    x: BigInt,
    y: BigInt,
}

#[derive(Clone, Debug)]
enum Step {
    Move(&'static [Transform]),
    Advance(BigUint),
}

impl Insert {
    /// `PATTERN@X,Y:STEP:STEP...`
    pub(crate) fn parse(value: &str) -> Result<Insert, Problem> {
        // A path may hold both @ and :, so it is all that comes before the last @.
        let Some((pattern, placing)) = value.rsplit_once('@') else {
            let expected = text!(
                "a pattern and a place, such as glider@10,5",
                "un motif et un endroit, comme planeur@10,5"
            );
            return Err(values::invalid(value, expected));
        };
        let mut fields = placing.split(':');
        let (x, y) = values::cell(fields.next().unwrap_or_default())?;
        let steps = fields.map(Step::parse).collect::<Result<_, _>>()?;
        Ok(Insert { pattern: pattern.into(), steps, x, y })
    }

    /// The cells of `piece` after the steps, and in their place.
    pub(crate) fn place(
        &self,
        piece: &Document,
        rule: &Rule,
        settings: &Settings,
    ) -> Result<StatePattern, Problem> {
        let mut cells = piece.states();
        // In a rule with B0, what comes next depends on whether this is odd.
        let mut generation = piece.generation.clone();
        for step in &self.steps {
            cells = match step {
                Step::Move(transforms) => transforms.iter().fold(cells, |cells, &by| cells.transformed(by)),
                Step::Advance(count) => {
                    let mut alone = alone(&cells, rule, settings)?;
                    alone.set_generation(generation.clone());
                    // Nobody needs to stop the watch: until the world is built, Ctrl-C ends the program at once.
                    alone.advance_watched(count, &Watch::new())?;
                    generation += count;
                    alone.states()
                }
            };
        }
        // Under a variant, the corner is that of the live cells.
        let corner = rule.live_cells(&cells).bounds().or_else(|| cells.bounds());
        Ok(corner.map_or_else(StatePattern::new, |corner| {
            cells.translated(&self.x - corner.x, &self.y - corner.y)
        }))
    }
}

impl Step {
    fn parse(word: &str) -> Result<Step, Problem> {
        if let Some(count) = word.trim().strip_prefix('+') {
            return values::generations(count)
                .map(Step::Advance)
                .map_err(|problem| not_a_step(word).advising(problem.message));
        }
        words::meaning(word, &MOVES).map(Step::Move).ok_or_else(|| not_a_step(word))
    }
}

/// The steps that there are, for the help and for errors.
pub(crate) fn known_steps() -> Text {
    Text::new(|lang| {
        let moves = words::list(&MOVES, lang);
        tr!(lang, "{moves}, or +N to advance N generations", "{moves}, ou +N pour avancer de N générations")
    })
}

fn not_a_step(word: &str) -> Problem {
    let steps = known_steps();
    let expected = Text::new(|lang| tr!(lang, "a step: write {}", "une étape : écrivez {}", steps.get(lang)));
    values::invalid(word, expected)
}

/// `cells` on the plane.
fn alone(cells: &StatePattern, rule: &Rule, settings: &Settings) -> Result<Life, Problem> {
    // The engine that was asked for is the world's, and may not suit the plane.
    let mut alone = Life::with_settings(Topology::PLANE, settings.clone().engine(Engine::Auto))?;
    alone.set_rule(rule.clone());
    alone.insert_states(cells, 0, 0)?;
    Ok(alone)
}
