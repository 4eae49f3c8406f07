//! The symbols and words that people write for a cell.

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Alive,
    Dead,
    /// Nothing, as in an empty spreadsheet cell.
    Blank,
}

/// Squares and discs, from the colour that most often means life.
pub(crate) const COLOURED: &str = "🟩🟢🟦🔵🟨🟡🟧🟠🟪🟣🟥🔴🟫🟤";
/// They fill a character's whole place, which is twice as high as wide, so a square cell takes two.
pub(crate) const SOLID: [char; 3] = ['█', '▓', '░'];

/// It takes two columns of a screen.
pub(crate) fn is_live_emoji(c: char) -> bool {
    COLOURED.contains(c) || "⬛⚫".contains(c)
}

pub(crate) fn symbol(c: char) -> Option<Mark> {
    match c {
        'O' | 'o' | '*' | '#' | 'X' | 'x' | '@' | '1' | '█' | '■' | '●' | '◼' | '⬛' => {
            Some(Mark::Alive)
        }
        '.' | '0' | '-' | '_' | '·' | '□' | '○' | '◻' | '⬜' | '░' => Some(Mark::Dead),
        '▓' | '⚫' => Some(Mark::Alive),
        '⚪' => Some(Mark::Dead),
        _ => COLOURED.contains(c).then_some(Mark::Alive),
    }
}

/// A symbol, a truth value in English or French, or a number, with any quotation marks.
pub(crate) fn word(word: &str) -> Option<Mark> {
    let word = unquoted(word);
    let mut letters = word.chars();
    let is = |spellings: &[&str]| spellings.iter().any(|spelling| word.eq_ignore_ascii_case(spelling));
    match (letters.next(), letters.next()) {
        (None, _) => Some(Mark::Blank),
        (Some('T' | 'V'), None) => Some(Mark::Alive),
        (Some('F' | 'M'), None) => Some(Mark::Dead),
        (Some(only), None) => symbol(only),
        (Some(first), Some(second))
            if first == second && SOLID.contains(&first) && letters.next().is_none() =>
        {
            symbol(first)
        }
        _ if is(&["true", "vrai"]) => Some(Mark::Alive),
        _ if is(&["false", "faux"]) => Some(Mark::Dead),
        (Some(digit @ ('0' | '1')), Some('.' | ',')) if is_zero_fraction(&word[2..]) => symbol(digit),
        _ => None,
    }
}

pub(crate) fn unquoted(word: &str) -> &str {
    word.trim().trim_matches(['"', '\'', '‘', '’', '“', '”']).trim()
}

/// What follows the point in `1.0`, `0.`, `1,00` or NumPy's `1.000e+00`.
fn is_zero_fraction(digits: &str) -> bool {
    digits.trim_end_matches("e+00").trim_end_matches("E+00").bytes().all(|digit| digit == b'0')
}
