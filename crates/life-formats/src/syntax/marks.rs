//! The symbols and words that people write for a cell.

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Alive,
    Dead,
    /// Nothing, as in an empty spreadsheet cell.
    Blank,
}

pub(crate) fn symbol(c: char) -> Option<Mark> {
    match c {
        'O' | 'o' | '*' | '#' | 'X' | 'x' | '@' | '1' | '█' | '■' | '●' | '◼' | '⬛' => {
            Some(Mark::Alive)
        }
        '.' | '0' | '-' | '_' | '·' | '□' | '○' | '◻' | '⬜' | '░' => Some(Mark::Dead),
        _ => None,
    }
}

/// A symbol, a truth value in English or French, or a number, with any quotation marks.
pub(crate) fn word(word: &str) -> Option<Mark> {
    let word = word.trim().trim_matches(['"', '\'', '‘', '’', '“', '”']).trim();
    let mut letters = word.chars();
    let is = |spellings: &[&str]| spellings.iter().any(|spelling| word.eq_ignore_ascii_case(spelling));
    match (letters.next(), letters.next()) {
        (None, _) => Some(Mark::Blank),
        (Some('T' | 'V'), None) => Some(Mark::Alive),
        (Some('F'), None) => Some(Mark::Dead),
        (Some(only), None) => symbol(only),
        _ if is(&["true", "vrai"]) => Some(Mark::Alive),
        _ if is(&["false", "faux"]) => Some(Mark::Dead),
        (Some(digit @ ('0' | '1')), Some('.' | ',')) if is_zero_fraction(&word[2..]) => symbol(digit),
        _ => None,
    }
}

/// What follows the point in `1.0`, `0.`, `1,00` or NumPy's `1.000e+00`.
fn is_zero_fraction(digits: &str) -> bool {
    digits.trim_end_matches("e+00").bytes().all(|digit| digit == b'0')
}
