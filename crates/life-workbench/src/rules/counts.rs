//! A rule as the numbers of neighbours that give birth and survival.

use life_core::{Lang, Rule, tr};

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
