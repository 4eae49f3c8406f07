//! A generation as the text that goes through a pipe.

use life_core::{BigUint, Life, Rect, State, View, text};
use life_formats::{Document, Format};
use life_workbench::Problem;

use crate::terminal::Style;

/// A larger frame is left to the plain writer, which says that it is too large.
const MAX_STYLED_CELLS: u32 = 1 << 28;

/// The heading and the rows.
pub(crate) fn frame(life: &Life, style: Style) -> Result<String, Problem> {
    // Scripts read this heading, so it is the same in every language.
    let heading = format!("generation {}, population {}", life.generation(), life.population());
    Ok(format!("{heading}\n{}\n", rows(life, style)?))
}

fn rows(life: &Life, style: Style) -> Result<String, Problem> {
    // Scripts read the frames of a variant as Life's, so its marks are left out.
    let shows_states = life.rule().state_count() > 2;
    Ok(match (style, view(life.frame())) {
        (Style::Blocks | Style::Braille, Some((view, width))) => style.draw(&life.sample(&view), width),
        (_, Some((view, width))) if shows_states => {
            life.sample_states(&view).chunks(width).map(|row| row_of_states(row, style)).collect()
        }
        (_, None) if shows_states && life.bounds().is_some() => {
            return Err(text!(
                "the pattern is too large to print with its states: use `life run --to rle`",
                "le motif est trop grand pour être affiché avec ses états : utilisez `life run --to rle`"
            )
            .into());
        }
        (Style::Table, _) => Document::from(life).to_text(Format::Table)?,
        _ => Document::from(life).to_text(Format::Ascii)?,
    })
}

/// The view of all of `area`, and its width, unless it is empty or too large.
fn view(area: Rect) -> Option<(View, usize)> {
    let side = |length: &BigUint| u16::try_from(length).ok().filter(|&length| length > 0);
    let (width, height) = side(&area.width).zip(side(&area.height))?;
    let is_small = u32::from(width) * u32::from(height) <= MAX_STYLED_CELLS;
    is_small.then(|| (View::new(area.x, area.y, width, height, 0), width.into()))
}

fn row_of_states(row: &[State], style: Style) -> String {
    match style {
        Style::Table => {
            row.iter().flat_map(|&state| ['|', symbol(state, [' ', 'X'])]).chain(['|', '\n']).collect()
        }
        _ => row.iter().map(|&state| symbol(state, ['.', '#'])).chain(['\n']).collect(),
    }
}

/// States 0 and 1 look as they do in Life. Then come `2` to `9`, `a` to `z`, and `+` for the rest.
fn symbol(state: State, first_two: [char; 2]) -> char {
    let digit = || char::from_digit(state.into(), 36).unwrap_or('+');
    first_two.get(usize::from(state)).copied().unwrap_or_else(digit)
}
