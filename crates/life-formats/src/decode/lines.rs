//! Gives text `\n` line endings, and takes out the characters that an editor does not show.

use std::borrow::Cow;

const REPLACEMENTS: [(char, &str); 5] = [
    ('\u{feff}', ""),   // a byte order mark, left inside by joining files
    ('\u{200b}', ""),   // zero-width space
    ('\u{85}', "\n"),   // next line
    ('\u{2028}', "\n"), // line separator
    ('\u{2029}', "\n"), // paragraph separator
];
const DOS_END_OF_FILE: char = '\u{1a}';

pub(super) fn unix_lines(mut text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') {
        text = without_returns(&text).into();
    }
    if !text.is_ascii() {
        for (odd, plain) in REPLACEMENTS {
            if text.contains(odd) {
                text = text.replace(odd, plain).into();
            }
        }
    }
    if text.trim_end().ends_with(DOS_END_OF_FILE) {
        text = text.trim_end().trim_end_matches(DOS_END_OF_FILE).to_owned().into();
    }
    text
}

fn without_returns(text: &str) -> String {
    // Any returns before a line feed belong to it. Each of the others ends a line.
    let lines = text.split('\n').flat_map(|piece| piece.trim_end_matches('\r').split('\r'));
    let mut unix = String::with_capacity(text.len());
    for (i, line) in lines.enumerate() {
        if i > 0 {
            unix.push('\n');
        }
        unix.push_str(line);
    }
    unix
}
