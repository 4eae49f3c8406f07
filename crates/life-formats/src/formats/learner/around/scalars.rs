//! The type that NumPy writes around a value in a list: `np.True_`, `np.int64(1)`.

use std::borrow::Cow;

const PREFIX: &str = "np.";
const TYPES: [&str; 5] = ["bool", "int", "uint", "float", "str"];
/// In bytes.
const LONGEST_SCALAR: usize = 48;

/// With spaces in place of the types, so that every value keeps its column.
pub(crate) fn unwrapped(text: &str) -> Cow<'_, str> {
    let mut plain = String::new();
    let mut copied = 0;
    for (at, _) in text.match_indices(PREFIX) {
        if let Some((value, length)) = scalar(&text[at + PREFIX.len()..]).filter(|_| at >= copied) {
            plain += &text[copied..at];
            plain += &" ".repeat(PREFIX.len() + length - value.len());
            plain += value;
            copied = at + PREFIX.len() + length;
        }
    }
    if copied == 0 { text.into() } else { (plain + &text[copied..]).into() }
}

/// The value that starts `text`, and the length of all that stands for it.
fn scalar(text: &str) -> Option<(&str, usize)> {
    if let Some(truth) = ["True_", "False_"].into_iter().find(|truth| text.starts_with(truth)) {
        return Some((truth.trim_end_matches('_'), truth.len()));
    }
    let end = text.bytes().take(LONGEST_SCALAR).position(|byte| byte == b')')?;
    let (name, value) = text[..end].split_once('(')?;
    let is_type = TYPES.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'));
    (is_type && !value.contains(['[', '(', '\n'])).then_some((value, end + 1))
}
