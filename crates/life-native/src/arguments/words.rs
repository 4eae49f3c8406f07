//! The words that options take, in both languages.
//!
//! A word is known by its English spelling, which scripts rely on. Its French ones are listed here.

use life_core::Lang;

/// The help and errors show the first French spelling. A word that is not here is the same in French.
const FRENCH: &[(&str, &[&str])] = &[
    // Edges
    ("torus", &["tore"]),
    ("bounded", &["bords-morts", "borné"]),
    ("plane", &["plan"]),
    // Formats and styles. The format `cells` is named after its extension, so that is what is shown.
    ("table", &["tableau"]),
    ("coords", &["coordonnées"]),
    ("cells", &["cells", "cellules"]),
    ("blocks", &["blocs"]),
    ("digits", &["chiffres"]),
    ("booleans", &["booléens"]),
    ("lists", &["listes"]),
    // Engines
    ("auto", &["auto", "automatique"]),
    ("tiles", &["tuiles"]),
    // Switches
    ("on", &["oui"]),
    ("off", &["non"]),
    // Languages
    ("en", &["anglais"]),
    ("fr", &["français"]),
    // The steps of --insert
    ("flip-x", &["miroir-x"]),
    ("flip-y", &["miroir-y"]),
    ("cw", &["horaire"]),
    ("ccw", &["antihoraire", "anti-horaire"]),
    ("half", &["demi-tour"]),
];

/// What `typed` stands for among `choices`, in either language.
pub(crate) fn meaning<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Option<T> {
    let typed = plain(typed);
    let is_typed = |english: &str| french(english).iter().chain([&english]).any(|word| plain(word) == typed);
    choices.iter().find(|(english, _)| is_typed(english)).map(|&(_, meaning)| meaning)
}

/// The words for `choices` in one language, with commas.
pub(crate) fn list<T>(choices: &[(&str, T)], lang: Lang) -> String {
    let words =
        choices.iter().map(|(english, _)| lang.pick(english, french(english).first().unwrap_or(english)));
    words.copied().collect::<Vec<_>>().join(", ")
}

fn french(english: &str) -> &'static [&'static str] {
    FRENCH.iter().find(|(word, _)| *word == english).map_or(&[], |(_, spellings)| spellings)
}

/// In lower case, with no accents, and with hyphens for spaces.
fn plain(word: &str) -> String {
    let bare = |letter: char| match letter {
        'é' | 'è' | 'ê' => Some('e'),
        'ç' => Some('c'),
        ' ' => Some('-'),
        // An accent may be a character of its own, after its letter.
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    word.trim().to_lowercase().chars().filter_map(bare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_french_word_has_one_meaning_and_can_be_typed_without_accents() {
        let choices: Vec<(&str, &str)> = FRENCH.iter().map(|&(english, _)| (english, english)).collect();
        for &(english, spellings) in FRENCH {
            for word in spellings {
                assert!(plain(word).is_ascii(), "{word}");
                assert_eq!(meaning(word, &choices), Some(english));
            }
        }
    }

    #[test]
    fn case_accents_and_spaces_do_not_matter() {
        for typed in ["Bounded", "bords morts", " BORNÉ ", "borne", "borne\u{301}"] {
            assert_eq!(meaning(typed, &[("torus", 1), ("bounded", 2)]), Some(2), "{typed}");
        }
        assert_eq!(meaning("plan", &[("torus", 1), ("bounded", 2)]), None);
    }
}
