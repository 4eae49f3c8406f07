//! The rules that are offered by name.

use life_core::{Lang, Rule};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::counts::Counts;

    #[test]
    fn named_rules_are_read_as_written_and_pass_through_their_counts() {
        for named in &NAMED {
            assert_eq!(named.rule().to_string(), named.notation);
            let through_counts = Counts::of(&named.rule()).map(|counts| counts.rule());
            assert_eq!(through_counts, Some(named.rule()).filter(Rule::is_life_like));
        }
        assert_eq!(Counts::of(&"B2-a/S12".parse().unwrap()), None);
    }
}
