//! Rules as a beginner meets them: by name, as counts, and in words.

use life_core::{Lang, Neighbourhood, Rule, Variant, tr};

/// A rule that is offered by name.
pub struct Named {
    notation: &'static str,
    names: [&'static str; 2],
    descriptions: [&'static str; 2],
}

/// The best known first.
pub const NAMED: [Named; 17] = [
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
    Named {
        notation: "WireWorld",
        names: ["WireWorld", "WireWorld"],
        descriptions: [
            "Electrons run along wires, and make circuits that compute.",
            "Des électrons parcourent des fils, et forment des circuits qui calculent.",
        ],
    },
    Named {
        notation: "BriansBrain",
        names: ["Brian's Brain", "Cerveau de Brian"],
        descriptions: [
            "Cells fire, then rest. Nearly everything flies.",
            "Les cellules s'activent, puis se reposent. Presque tout se déplace.",
        ],
    },
    Named {
        notation: "Langtons-Ant",
        names: ["Langton's ant", "Fourmi de Langton"],
        descriptions: [
            "An ant turns on each cell and changes its colour. Draw one with the state picker.",
            "Une fourmi tourne sur chaque case et en change la couleur. Choisissez son état pour en dessiner une.",
        ],
    },
    Named {
        notation: "345/2/4",
        names: ["Star Wars", "Guerre des étoiles"],
        descriptions: [
            "Cells fade before they go. Fleets fly between fixed bases.",
            "Les cellules s'estompent avant de disparaître. Des flottes volent entre des bases fixes.",
        ],
    },
    Named {
        notation: "R5,C0,M1,S34..58,B34..45,NM",
        names: ["Bosco's rule", "Règle de Bosco"],
        descriptions: [
            "Cells see five cells away, and gather into round creatures.",
            "Les cellules voient à cinq cases, et forment des créatures rondes.",
        ],
    },
    Named {
        notation: "B2/S34H",
        names: ["Hexagonal Life", "Vie hexagonale"],
        descriptions: ["Six neighbours, as in a honeycomb.", "Six voisines, comme dans une ruche."],
    },
    Named {
        notation: "B13/S13V",
        names: ["Four neighbours", "Quatre voisines"],
        descriptions: [
            "Only the sides count, and every pattern makes copies of itself.",
            "Seuls les côtés comptent, et tout motif produit des copies de lui-même.",
        ],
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

/// Sentences on what sets a rule apart from those of Life's family, if anything does.
pub fn peculiarities(rule: &Rule, lang: Lang) -> Vec<String> {
    let count = rule.state_count();
    let states = match rule.variant() {
        Some(Variant::Investigator) => Some(tr!(
            lang,
            "Beside live and dead cells, there are fixed and blinking ones that act on their neighbours.",
            "Outre les cellules vivantes et mortes, des cellules fixes ou clignotantes agissent sur leurs voisines."
        )),
        Some(_) => None,
        None => (count > 2).then(|| {
            tr!(lang, "A cell has one of {count} states.", "Une cellule a {count} états possibles.")
        }),
    };
    let background = match (rule.alternates(), rule.is_shown_inverted()) {
        (true, _) => Some(tr!(
            lang,
            "Empty space comes alive at every other generation, which is shown in negative so that it does not flash.",
            "Le vide prend vie une génération sur deux ; celle-ci est montrée en négatif, pour que l'écran ne clignote pas."
        )),
        (false, true) => Some(tr!(
            lang,
            "Empty space comes alive and stays so. The world is shown in negative: what you see are its dead cells.",
            "Le vide prend vie et le reste. Le monde est montré en négatif : ce sont ses cellules mortes que vous voyez."
        )),
        (false, false) => None,
    };
    [states, neighbourhood(rule, lang), background].into_iter().flatten().collect()
}

fn neighbourhood(rule: &Rule, lang: Lang) -> Option<String> {
    Some(match (rule.neighbourhood(), rule.range()) {
        _ if rule.is_triangular() => tr!(
            lang,
            "The cells are triangles that point up and down in turn, drawn here as squares.",
            "Les cellules sont des triangles, pointe en haut et en bas tour à tour, dessinés ici comme des carrés."
        ),
        (Neighbourhood::Moore, 1) => return None,
        (Neighbourhood::Hexagonal, 1) => tr!(
            lang,
            "The cells are hexagons, drawn here as squares: those to the north-east and south-west are not neighbours.",
            "Les cellules sont des hexagones, dessinés ici comme des carrés : celles du nord-est et du sud-ouest ne sont pas des voisines."
        ),
        (Neighbourhood::VonNeumann, 1) => tr!(
            lang,
            "A cell has four neighbours: those that share a side with it.",
            "Une cellule a quatre voisines : celles qui partagent un côté avec elle."
        ),
        (_, 1) => tr!(
            lang,
            "The rule has a neighbourhood of its own. Have a cell explained to see it.",
            "La règle a son propre voisinage. Faites expliquer une cellule pour le voir."
        ),
        (_, range) => tr!(
            lang,
            "A cell's neighbours are up to {range} cells away. Have one explained to see them.",
            "Les voisines d'une cellule sont à {range} cases au plus. Faites expliquer une cellule pour les voir."
        ),
    })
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
    /// `None` unless the rule has two states, and goes only by how many of eight neighbours live.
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

    /// The rule with these counts.
    pub fn rule(&self) -> Rule {
        let notation = format!("B{}/S{}", chosen(self.birth).concat(), chosen(self.survival).concat());
        notation.parse().expect("any counts make a rule")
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
            let through_counts = Counts::of(&named.rule()).map(|counts| counts.rule());
            assert_eq!(through_counts, Some(named.rule()).filter(Rule::is_life_like));
        }
        assert_eq!(Counts::of(&"B2-a/S12".parse().unwrap()), None);
    }

    #[test]
    fn any_counts_make_a_rule_that_gives_them_back() {
        for bits in (0..1 << 18).step_by(251).chain([1, (1 << 18) - 1]) {
            let row = |first: usize| std::array::from_fn(|count| bits >> (first + count) & 1 == 1);
            let counts = Counts { birth: row(0), survival: row(9) };
            assert_eq!(Counts::of(&counts.rule()), Some(counts));
        }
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
