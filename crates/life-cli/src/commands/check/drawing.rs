//! Draws the question, the right answer and the marked answer.

use life_core::{BigInt, BigUint, Lang, Life, Pattern, View, tr};

use crate::columns::{marked, side_by_side};

/// The most of a grid that is drawn.
const MAX_COLUMNS: u16 = 60;
const MAX_ROWS: u16 = 30;

/// Of a large grid, the part around `focus` is drawn.
pub(super) fn drawing(
    before: &Life,
    answer: &Pattern,
    expected: &Life,
    focus: &(BigInt, BigInt),
    lang: Lang,
) -> Vec<String> {
    let live = answer.bounds().into_iter().chain(expected.bounds());
    let whole = live.fold(before.frame(), |all, part| all.union(&part));
    let (left, width) = shown(&whole.x, &whole.width, &focus.0, MAX_COLUMNS);
    let (top, height) = shown(&whole.y, &whole.height, &focus.1, MAX_ROWS);
    let view = View::new(left.clone(), top.clone(), width, height, 0);

    let start = before.sample(&view);
    let right = expected.sample(&view);
    let grids = [
        grid(lang.pick("before", "avant"), &start, &start, width),
        grid(lang.pick("expected", "attendu"), &right, &right, width),
        grid(lang.pick("yours", "obtenu"), &right, &answer.sample(&view), width),
    ];
    let mut lines = side_by_side(&grids);

    let starts_at_origin = left == BigInt::ZERO && top == BigInt::ZERO;
    let is_cut = whole.width > width.into() || whole.height > height.into();
    if is_cut || !starts_at_origin {
        lines.push(tr!(
            lang,
            "({width}x{height} cells from {left},{top})",
            "({width}x{height} cellules à partir de {left},{top})"
        ));
    }
    lines
}

/// Along one axis, the first cell to draw and how many.
fn shown(start: &BigInt, length: &BigUint, focus: &BigInt, most: u16) -> (BigInt, u16) {
    match u16::try_from(length) {
        Ok(length) if length <= most => (start.clone(), length),
        _ => ((focus - most / 2).max(start.clone()), most),
    }
}

fn grid(title: &str, right: &[bool], given: &[bool], width: u16) -> Vec<String> {
    let cells: Vec<char> = right.iter().zip(given).map(|(&right, &given)| marked(right, given)).collect();
    let rows = cells.chunks(usize::from(width).max(1)).map(String::from_iter);
    [title.to_owned()].into_iter().chain(rows).collect()
}
