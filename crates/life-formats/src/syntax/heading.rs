//! The heading over a list of coordinates, such as `x,y` or `row;column`.

/// A line with more words is a sentence.
const MAX_WORDS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// The axis that comes first, if the line is a heading.
pub(crate) fn first_axis(line: &str) -> Option<Axis> {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MAX_WORDS + 1).collect();
    let [.., first, second] = words[..] else { return None };
    if words.len() > MAX_WORDS || line.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let first = axis_named(first)?;
    let second = axis_named(second)?;
    (first != second).then_some(first)
}

fn axis_named(name: &str) -> Option<Axis> {
    match name.to_lowercase().trim_end_matches('s') {
        "y" | "i" | "r" | "l" | "row" | "line" | "lig" | "ligne" => Some(Axis::Row),
        "x" | "j" | "c" | "col" | "column" | "colonne" => Some(Axis::Column),
        _ => None,
    }
}
