//! Turns MCell's game and rule into one of ours.

use life_core::{excerpt, text};

use crate::error::{Fault, Parsed};
use crate::reading::Reading;

/// The games whose rules are spelt as Golly spells them.
const SHARED_GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];
/// Two rules of the game "Rules table", as MCell lists their entries.
const LIFE_TABLE: &str = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";
const HISTORY_TABLE: &str = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

#[derive(Default)]
pub(super) struct Game<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) golly_rule: Option<&'a str>,
    /// A long rule takes several.
    pub(super) rule_lines: Vec<&'a str>,
}

/// How the file's states stand for the rule's.
#[derive(Clone, Copy)]
pub(super) enum Numbering {
    Same,
    /// The longer table for Life with history has its marks in another order than LifeHistory.
    MarkedHistory,
}

impl Numbering {
    pub(super) fn ours(self, number: u32) -> u32 {
        match (self, number) {
            (Numbering::MarkedHistory, 3) => 5,
            (Numbering::MarkedHistory, 5) => 3,
            (Numbering::MarkedHistory, 8) => 4,
            _ => number,
        }
    }
}

impl<'a> Game<'a> {
    pub(super) fn set_rule(&self, reading: &mut Reading<'_>) -> Parsed<'a, Numbering> {
        let entries = self.rule_lines.concat();
        let is_shared = |name: &&str| SHARED_GAMES.iter().any(|game| game.eq_ignore_ascii_case(name));
        if let Some(rule) = self.golly_rule {
            reading.rule(rule)?;
        } else if let Some(more) = entries.strip_prefix(HISTORY_TABLE) {
            reading.rule("LifeHistory")?;
            return Ok(if more.is_empty() { Numbering::Same } else { Numbering::MarkedHistory });
        } else if entries == LIFE_TABLE {
            reading.rule("Life")?;
        } else if let Some(game) = self.name.filter(|name| !is_shared(name)) {
            if reading.options.rule.is_none() {
                return Err(unsupported(game));
            }
        } else if let Some(rule) = self.rule_lines.first() {
            reading.rule(rule)?;
        }
        Ok(Numbering::Same)
    }
}

fn unsupported(game: &str) -> Fault<'_> {
    let name = excerpt(game);
    let cause = text!(
        "MCell's game \"{name}\" is not supported: name an equivalent rule with --rule, or in a #GOLLY line",
        "le jeu « {name} » de MCell n'est pas pris en charge : indiquez une règle équivalente avec --rule, ou dans une ligne #GOLLY"
    );
    Fault::new(game, cause)
}
