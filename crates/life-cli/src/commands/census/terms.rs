//! What a search is asked to do.

use life_core::analysis::{Soups, Symmetry};
use life_core::{Lang, Rule, Text, printable, text, tr};

/// All that decides what it finds in the soup of a given number.
#[derive(Clone, PartialEq)]
pub(in crate::commands) struct Terms {
    pub(super) rule: Rule,
    pub(super) soups: Soups,
    /// `--limit`
    pub(super) generations: Option<u64>,
}

/// The soups that a search is asked for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// `None` if any will do, as without `--seed`.
    pub(super) first: Option<u64>,
    pub(super) count: u64,
}

impl Terms {
    /// The options that tell a soup from the others of its kind.
    pub(super) fn soup_option(&self, number: impl std::fmt::Display) -> String {
        match &self.soups {
            Soups::Seeded { .. } => format!("--seed {number}"),
            Soups::Catagolue { root, symmetry } => {
                let id = shell_word(&format!("{root}{number}"));
                match *symmetry {
                    Symmetry::C1 => format!("--soup {id}"),
                    _ => format!("--soup {id} --symmetry {}", symmetry.name()),
                }
            }
        }
    }

    /// The command that shows a soup.
    pub(super) fn command(&self, number: impl std::fmt::Display) -> String {
        let mut words = vec!["life".to_owned()];
        if let Soups::Seeded { density } = self.soups {
            words.push(format!("--random {density} --size 16x16 --topology plane"));
        }
        if self.rule != Rule::LIFE {
            words.push(format!("--rule {}", self.rule));
        }
        words.push(self.soup_option(number));
        words.join(" ")
    }

    /// The first way in which two searches are not parts of one.
    pub(super) fn difference(&self, other: &Terms) -> Option<Text> {
        if self.rule != other.rule {
            let [ours, theirs] = [&self.rule, &other.rule];
            return Some(text!(
                "the rules differ ({ours} and {theirs})",
                "les règles diffèrent ({ours} et {theirs})"
            ));
        }
        if self.soups != other.soups {
            let [ours, theirs] = [&self.soups, &other.soups].map(soup_options);
            return Some(text!(
                "the soups differ ({ours} against {theirs})",
                "les soupes diffèrent ({ours} contre {theirs})"
            ));
        }
        (self.generations != other.generations).then(|| {
            Text::new(|lang| {
                let [ours, theirs] = [self, other].map(|terms| terms.limit_in_words(lang));
                tr!(lang, "--limit differs ({ours} and {theirs})", "--limit diffère ({ours} et {theirs})")
            })
        })
    }

    fn limit_in_words(&self, lang: Lang) -> String {
        self.generations.map_or(lang.pick("none", "aucune").into(), |count| count.to_string())
    }
}

pub(super) fn soup_options(soups: &Soups) -> String {
    match soups {
        Soups::Seeded { density } => format!("--random {density}"),
        Soups::Catagolue { root, symmetry } => {
            format!("--root {} --symmetry {}", shell_word(root), symmetry.name())
        }
    }
}

fn shell_word(word: &str) -> String {
    printable(&shlex::try_quote(word).unwrap_or(word.into()))
}
