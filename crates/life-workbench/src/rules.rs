//! Rules as a beginner meets them: by name, as counts, and in words.

use life_core::{Lang, Rule, tr};

/// A rule that is offered by name.
pub struct Named {
    notation: &'static str,
    names: [&'static str; 2],
    descriptions: [&'static str; 2],
}

/// The best known first.
pub const NAMED: [Named; 10] = [
    Named {
        notation: "B3/S23",
        names: ["Conway's Life", "Jeu de la vie"],
        descriptions: ["The original game.", "Le jeu d'origine, celui de Conway."],
    },
    Named {
        notation: "B36/S23",
        names: ["HighLife", "HighLife"],
        descriptions: [
            "Close to Life, with a small pattern that copies itself.",
            "Proche du jeu de la vie, avec un petit motif qui se recopie.",
        ],
    },
    Named {
        notation: "B3678/S34678",
        names: ["Day & Night", "Jour et nuit"],
        descriptions: [
            "Live and dead cells behave alike.",
            "Cellules vivantes et mortes s'y comportent de la même façon.",
        ],
    },
    Named {
        notation: "B2/S",
        names: ["Seeds", "Graines"],
        descriptions: [
            "Every cell dies at once, yet most patterns explode.",
            "Chaque cellule meurt aussitôt, mais presque tout explose.",
        ],
    },
    Named {
        notation: "B3/S12345",
        names: ["Maze", "Labyrinthe"],
        descriptions: ["Grows corridors.", "Fait pousser des couloirs."],
    },
    Named {
        notation: "B3/S45678",
        names: ["Coral", "Corail"],
        descriptions: ["Dense patches grow slowly.", "Les amas denses grandissent lentement."],
    },
    Named {
        notation: "B3/S012345678",
        names: ["Life without death", "Vie sans mort"],
        descriptions: ["No cell ever dies.", "Aucune cellule ne meurt jamais."],
    },
    Named {
        notation: "B1357/S1357",
        names: ["Replicator", "Réplicateur"],
        descriptions: ["Every pattern makes copies of itself.", "Tout motif produit des copies de lui-même."],
    },
    Named {
        notation: "B4678/S35678",
        names: ["Anneal", "Recuit"],
        descriptions: ["A soup gathers into smooth blots.", "Une soupe se rassemble en taches lisses."],
    },
    Named {
        notation: "B35678/S5678",
        names: ["Diamoeba", "Amibes"],
        descriptions: ["Diamonds with restless edges.", "Des losanges aux bords agités."],
    },
];

impl Named {
    /// The entry for a rule, if it has one.
    pub fn of(rule: &Rule) -> Option<&'static Named> {
        let notation = rule.to_string();
        NAMED.iter().find(|named| named.notation == notation)
    }

    /// The entry with this name in either language.
    pub(crate) fn called(name: &str) -> Option<&'static Named> {
        NAMED.iter().find(|named| named.names.iter().any(|known| known.to_lowercase() == name.to_lowercase()))
    }

    /// Its name.
    pub fn name(&self, lang: Lang) -> &'static str {
        lang.pick(self.names[0], self.names[1])
    }

    /// What it is known for.
    pub fn description(&self, lang: Lang) -> &'static str {
        lang.pick(self.descriptions[0], self.descriptions[1])
    }

    /// The rule itself.
    pub fn rule(&self) -> Rule {
        self.notation.parse().unwrap_or_default()
    }
}

/// For each number of live neighbours, whether a cell is alive in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// If it is dead now.
    pub birth: [bool; 9],
    /// If it is alive now.
    pub survival: [bool; 9],
}

impl Counts {
    /// `None` if the rule also looks at how the neighbours are arranged.
    pub fn of(rule: &Rule) -> Option<Counts> {
        let notation = rule.to_string();
        let (birth, survival) = notation.strip_prefix('B')?.split_once("/S")?;
        let read = |digits: &str| {
            let mut counts = [false; 9];
            for digit in digits.chars() {
                *counts.get_mut(digit.to_digit(10)? as usize)? = true;
            }
            Some(counts)
        };
        Some(Counts { birth: read(birth)?, survival: read(survival)? })
    }

    /// The rule with these counts, if the engines take it.
    pub fn rule(&self) -> Option<Rule> {
        format!("B{}/S{}", chosen(self.birth).concat(), chosen(self.survival).concat()).parse().ok()
    }

    /// The sentence on births.
    pub fn birth_in_words(&self, lang: Lang) -> String {
        match neighbours(self.birth, lang) {
            Some(count) => {
                tr!(lang, "A dead cell is born with {count}.", "Une cellule morte naît avec {count}.")
            }
            None => tr!(lang, "No cell is ever born.", "Aucune cellule ne naît."),
        }
    }

    /// The sentence on survival.
    pub fn survival_in_words(&self, lang: Lang) -> String {
        match neighbours(self.survival, lang) {
            _ if self.survival == [true; 9] => {
                tr!(lang, "A live cell never dies.", "Une cellule vivante ne meurt jamais.")
            }
            Some(count) => tr!(
                lang,
                "A live cell survives with {count}. Otherwise it dies.",
                "Une cellule vivante survit avec {count}. Sinon, elle meurt."
            ),
            None => tr!(lang, "No cell survives.", "Aucune cellule ne survit."),
        }
    }
}

fn chosen(counts: [bool; 9]) -> Vec<String> {
    (0..9).filter(|&count| counts[count]).map(|count| count.to_string()).collect()
}

/// Such as "2 or 3 live neighbours".
fn neighbours(counts: [bool; 9], lang: Lang) -> Option<String> {
    let numbers = chosen(counts);
    let (last, others) = numbers.split_last()?;
    let noun = match last.as_str() {
        "0" => lang.pick("live neighbours", "voisine vivante"),
        "1" => lang.pick("live neighbour", "voisine vivante"),
        _ => lang.pick("live neighbours", "voisines vivantes"),
    };
    Some(match others {
        [] => tr!(lang, "exactly {last} {noun}", "exactement {last} {noun}"),
        _ => tr!(lang, "{} or {last} {noun}", "{} ou {last} {noun}", others.join(", ")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_rules_are_read_as_written_and_pass_through_their_counts() {
        for named in &NAMED {
            assert_eq!(named.rule().to_string(), named.notation);
            assert_eq!(Counts::of(&named.rule()).and_then(|counts| counts.rule()), Some(named.rule()));
        }
        assert_eq!(Counts::of(&"B2-a/S12".parse().unwrap()), None);
    }

    #[test]
    fn life_is_put_into_words() {
        let life = Counts::of(&Rule::LIFE).unwrap();
        assert_eq!(life.birth_in_words(Lang::En), "A dead cell is born with exactly 3 live neighbours.");
        assert_eq!(
            life.survival_in_words(Lang::Fr),
            "Une cellule vivante survit avec 2 ou 3 voisines vivantes. Sinon, elle meurt."
        );
    }
}
