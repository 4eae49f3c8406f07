//! Names the mistakes that give exactly a function's answers.

use std::cmp::Ordering;

use life_core::analysis::{Answer, Diagnosis, Mistake, diagnoses};
use life_core::{Error, Life, Watch, text};

use super::trial::{Response, Trial};
use super::value::{Value, follows};
use crate::grading::exercise::Role;
use crate::grading::grid::Grid;
use crate::grading::python::Raised;

/// `trials` are all of one function's.
pub(crate) fn diagnose(trials: &[Trial], watch: &Watch) -> Result<Vec<Diagnosis>, Error> {
    let changes = |trial: &Trial| matches!(trial.response, Response::Answered { changed: Some(_), .. });
    let is_changed = trials.iter().any(changes);
    let is_next_grid = trials.iter().any(|trial| trial.call.role == Role::NextGrid);
    let read = |trial: &Trial| {
        if is_changed && is_next_grid { with_argument_as_answer(trial) } else { trial.clone() }
    };
    let trials: Vec<Trial> = trials.iter().filter(|trial| trial.call.repeats == 0).map(read).collect();
    let single: Vec<&Trial> = trials.iter().collect();
    let squares: Vec<&Trial> = single.iter().copied().filter(|trial| trial.is_square()).collect();
    let mut found = Vec::new();
    if let Some(explained) = explain(&single, watch)? {
        found = explained;
    } else if breaks_unless_square(&single)
        && let Some(explained) = explain(&squares, watch)?
    {
        found = explained;
        found.push(Mistake::SwappedAxes.diagnosis());
    }

    let has = |found: &[Diagnosis], mistake| found.iter().any(|diagnosis| diagnosis.mistake == mistake);
    if trials.iter().any(|trial| matches!(trial.response, Response::Answered { shares_rows: true, .. })) {
        found.push(Mistake::SharedRows.diagnosis());
    }
    // To update in place is to change the argument, and one change mends both.
    if is_changed && !has(&found, Mistake::InPlaceUpdate) {
        found.push(Mistake::ModifiesArgument.diagnosis());
    }
    let mut distinct = Vec::new();
    for diagnosis in found {
        if !has(&distinct, diagnosis.mistake) {
            distinct.push(diagnosis);
        }
    }
    Ok(distinct)
}

/// A swapped width and height break wide grids and tall ones. To assume a square breaks only one kind.
fn breaks_unless_square(trials: &[&Trial]) -> bool {
    let is_broken =
        |trial: &&Trial| trial.raised().is_some_and(Raised::is_index_error) || has_turned_size(trial);
    let breaks = |shape: Ordering| {
        let has_shape =
            |trial: &&Trial| trial.call.size().is_some_and(|(width, height)| width.cmp(&height) == shape);
        trials.iter().copied().filter(has_shape).any(|trial| is_broken(&trial))
    };
    breaks(Ordering::Less) && breaks(Ordering::Greater)
}

fn has_turned_size(trial: &Trial) -> bool {
    let Some((width, height)) = trial.call.size().filter(|_| !trial.is_square()) else { return false };
    match (trial.call.role, trial.value()) {
        (Role::Width, Some(&Value::Number(given))) => given == height,
        (Role::Height, Some(&Value::Number(given))) => given == width,
        (_, Some(Value::Grid(given))) => given.size() == (height, width),
        _ => false,
    }
}

/// The mistakes that give every value: none if the values are right, and `None` if nothing does.
fn explain(trials: &[&Trial], watch: &Watch) -> Result<Option<Vec<Diagnosis>>, Error> {
    let Some(first) = trials.first() else { return Ok(None) };
    if trials.iter().all(|trial| trial.has_right_value()) {
        return Ok(Some(Vec::new()));
    }
    let all = |fits: fn(&Trial) -> bool| trials.iter().all(|trial| fits(trial));
    let found = match first.call.role {
        Role::Animate | Role::Show if all(stands_still) => vec![Mistake::WrongGeneration.advising(text!(
            "The same generation is printed each time. Keep the new grid, and go on from it.",
            "La même génération est affichée à chaque fois. Gardez la nouvelle grille, et repartez d'elle."
        ))],
        Role::Animate | Role::Show if all(is_successive) => vec![Mistake::WrongGeneration.diagnosis()],
        Role::Print | Role::Draw | Role::Dump | Role::Load | Role::LoadPattern if all(is_turned) => {
            vec![Mistake::SwappedAxes.diagnosis()]
        }
        _ => reproduce(trials, watch)?,
    };
    let is_swapped = found.iter().any(|diagnosis| diagnosis.mistake == Mistake::SwappedAxes);
    let has_right_size = |trial: &&Trial| match trial.value() {
        Some(Value::Grid(grid)) => {
            Some(grid.size()) == trial.call.size() || (is_swapped && has_turned_size(trial))
        }
        _ => true,
    };
    Ok((!found.is_empty() && trials.iter().all(has_right_size)).then_some(found))
}

/// A function that returns no grid may have left the next one in its argument.
fn with_argument_as_answer(trial: &Trial) -> Trial {
    let mut trial = trial.clone();
    if let Response::Answered { value: value @ Value::Other(_), changed, .. } = &mut trial.response
        && let Some(after) = changed.clone().or(trial.call.grid.clone().map(Value::Grid))
    {
        *value = after;
    }
    trial
}

fn is_turned(trial: &Trial) -> bool {
    matches!((&trial.expected, trial.value()), (Value::Grid(right), Some(Value::Grid(given))) if *given == right.turned())
}

/// The frames that were printed, and the generations from the start.
fn film(trial: &Trial) -> Option<(&[Grid], &[Grid])> {
    match (trial.value()?, &trial.expected) {
        (Value::Frames(frames), Value::Film { grids, .. }) => Some((frames, grids)),
        _ => None,
    }
}

fn stands_still(trial: &Trial) -> bool {
    film(trial).is_some_and(|(frames, grids)| {
        // The last frame of a run that was stopped may be cut short.
        let mut whole = frames.iter().filter(|frame| frame.size() == grids[0].size());
        whole.all(|frame| *frame == frames[0]) && follows(&frames[..1], grids)
    })
}

fn is_successive(trial: &Trial) -> bool {
    let is_silent = matches!(trial.value(), Some(Value::Other(_)))
        && matches!(trial.expected, Value::Film { count: Some(1) | None, .. });
    is_silent
        || film(trial)
            .is_some_and(|(frames, grids)| follows(&frames[..frames.len().min(grids.len() - 1)], grids))
}

/// Runs a beginner's program with each set of flaws.
fn reproduce(trials: &[&Trial], watch: &Watch) -> Result<Vec<Diagnosis>, Error> {
    let mut worlds: Vec<(Life, Vec<Answer>)> = Vec::new();
    for same_grid in trials.chunk_by(|a, b| a.call.grid == b.call.grid) {
        let answers: Option<Vec<Answer>> = same_grid.iter().map(|trial| answer(trial)).collect();
        let call = &same_grid[0].call;
        let Some((grid, answers)) = call.grid.as_ref().zip(answers) else { return Ok(Vec::new()) };
        worlds.push((grid.life(call.role.exercise())?, answers));
    }
    let answers =
        worlds.iter().flat_map(|(life, answers)| answers.iter().map(move |answer| (life, answer.clone())));
    Ok(diagnoses(&Vec::from_iter(answers), 1, watch))
}

fn answer(trial: &Trial) -> Option<Answer> {
    let cell = trial.call.cell().unwrap_or_default();
    Some(match (trial.call.role, trial.value()?) {
        (Role::NextGrid | Role::Evolve, Value::Grid(grid)) => Answer::World(grid.pattern()),
        (Role::IsOnGrid, &Value::Truth(said)) => Answer::IsOnGrid(cell, said),
        (Role::IsAlive | Role::Get, &Value::Truth(said)) => Answer::IsAlive(cell, said),
        (Role::Neighbours, Value::Cells(cells)) => Answer::Neighbours(cell, cells.clone()),
        (Role::LiveNeighbours, Value::Cells(cells)) => Answer::LiveNeighbours(cell, cells.clone()),
        (Role::Count, &Value::Number(count)) => Answer::Count(cell, count),
        (Role::EvolveCell, &Value::Truth(said)) => Answer::WillLive(cell, said),
        _ => return None,
    })
}
