//! Takes a function's answer from what it returned, printed, saved or left in its grid.

use life_formats::Document;
use serde_json::Value as Json;

use super::call::Call;
use super::expected::sorted;
use super::value::Value;
use crate::grading::exercise::{Exercise, Order, Role};
use crate::grading::grid::{Cell, Grid};
use crate::grading::python::Outcome;

pub(super) fn answer(call: &Call, outcome: &Outcome, order: Order) -> Value {
    let returned = &outcome.returned;
    let as_returned = |value: Option<Value>| value.unwrap_or_else(|| Value::Other(outcome.shown.clone()));
    let as_text = |text: &str, value: Option<Value>| value.unwrap_or_else(|| Value::Other(text.into()));
    let afterwards = || grid(&outcome.grid).map_or_else(|| Value::Other(python(&outcome.grid)), Value::Grid);
    let drawn = |text: &str| Grid::from_rows(rows_in(text, call.role.exercise())).map(Value::Grid);
    match call.role {
        Role::Width | Role::Height | Role::Count => as_returned(returned.as_i64().map(Value::Number)),
        Role::IsOnGrid | Role::IsAlive | Role::Get | Role::EvolveCell => {
            as_returned(truth(returned).map(Value::Truth))
        }
        Role::Neighbours | Role::LiveNeighbours => {
            as_returned(cells(returned).map(|cells| sorted(cells.into_iter().map(|cell| order.apply(cell)))))
        }
        Role::NewGrid | Role::NextGrid => as_returned(grid(returned).map(Value::Grid)),
        Role::Init | Role::Fill | Role::InitRandom | Role::Evolve | Role::Insert => afterwards(),
        Role::Load => grid(returned).map_or_else(afterwards, Value::Grid),
        Role::LoadPattern => as_returned(pattern(returned, call).map(Value::Grid)),
        Role::Print => as_text(&outcome.printed, drawn(&outcome.printed)),
        Role::Draw => returned.as_str().map_or_else(|| as_returned(None), |text| as_text(text, drawn(text))),
        Role::Animate | Role::Show => {
            as_text(&outcome.printed, frames(&outcome.printed, call).map(Value::Frames))
        }
        Role::Dump => as_text(&outcome.saved, in_file(&outcome.saved, call).map(Value::Grid)),
    }
}

/// To Python, 1 is `True` and 0 is `False`.
fn truth(value: &Json) -> Option<bool> {
    value.as_bool().or(value.as_u64().filter(|&number| number <= 1).map(|number| number == 1))
}

fn each<T>(list: &Json, read: impl Fn(&Json) -> Option<T>) -> Option<Vec<T>> {
    list.as_array()?.iter().map(read).collect()
}

pub(super) fn grid(value: &Json) -> Option<Grid> {
    Grid::from_rows(each(value, |row| each(row, truth))?)
}

fn cells(value: &Json) -> Option<Vec<Cell>> {
    each(value, |pair| <[i64; 2]>::try_from(each(pair, Json::as_i64)?).ok().map(Cell::from))
}

/// The exercise does not say what a pattern is: rows of booleans, rows of text, or the live cells.
fn pattern(value: &Json, call: &Call) -> Option<Grid> {
    let wanted = call.pattern()?;
    let of_text = || in_file(&each(value, |row| row.as_str().map(String::from))?.join("\n"), call);
    let of_cells = || {
        let listed = Grid::with_cells(
            wanted.width().max(wanted.height()),
            wanted.width().max(wanted.height()),
            &cells(value)?,
        );
        [listed.turned(), listed].iter().any(|it| it.pattern() == wanted.pattern()).then(|| wanted.clone())
    };
    grid(value).or_else(of_text).or_else(of_cells)
}

/// Plaintext may leave out the dead cells that end a row, or the grid.
fn in_file(text: &str, call: &Call) -> Option<Grid> {
    let document = Document::parse(text.as_bytes()).ok()?;
    let frame = document.frame?;
    let (width, height) = (i64::try_from(frame.width).ok()?, i64::try_from(frame.height).ok()?);
    let (width, height) =
        call.size().filter(|size| width <= size.0 && height <= size.1).unwrap_or((width, height));
    let is_small = width.checked_mul(height)? <= text.len() as i64 + 100;
    is_small
        .then(|| document.pattern.cells().ok())
        .flatten()
        .map(|cells| Grid::with_cells(width, height, &cells))
}

/// The lines that are drawn as the exercise asks. Titles and rulings around them are free.
fn rows_in(text: &str, exercise: Exercise) -> Vec<Vec<bool>> {
    let cell = |mark: &str, [live, dead]: [&str; 2]| (mark == live || mark == dead).then_some(mark == live);
    let row = |line: &str| -> Option<Vec<bool>> {
        match exercise {
            Exercise::Functions => {
                let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
                inside.split('|').map(|mark| cell(mark, ["X", " "])).collect()
            }
            Exercise::Class => {
                line.matches(|c| c != ' ' && c != '|').map(|mark| cell(mark, ["#", "."])).collect()
            }
        }
    };
    let plain = anstream::adapter::strip_str(text).to_string();
    plain.lines().filter_map(row).filter(|row| !row.is_empty()).collect()
}

/// A line of `#` or of dots that is not as wide as the grid separates two frames.
fn frames(printed: &str, call: &Call) -> Option<Vec<Grid>> {
    let (width, height) = call.size()?;
    let mut rows = rows_in(printed, call.role.exercise());
    rows.retain(|row| row.len() == width as usize);
    let frames = rows.chunks(height as usize).map(|rows| Grid::from_rows(rows.into()));
    frames.collect::<Option<Vec<Grid>>>().filter(|frames| !frames.is_empty())
}

/// As Python would write it.
pub(super) fn python(value: &Json) -> String {
    match value {
        Json::Null => "None".into(),
        Json::Bool(truth) => if *truth { "True" } else { "False" }.into(),
        Json::Array(items) => format!("[{}]", items.iter().map(python).collect::<Vec<_>>().join(", ")),
        Json::Object(_) => "…".into(),
        Json::Number(_) | Json::String(_) => value.to_string(),
    }
}
