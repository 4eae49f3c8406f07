//! WireWorld, Brian's Brain and Langton's ant. Their names and state numbers are Golly's, so that
//! its patterns run with no rule file.

use super::looks::{Colour, Looks};
use crate::rule::block::{Neighbourhood, StateBlock, block_of, live_neighbors};
use crate::{State, Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BuiltIn {
    WireWorld,
    BriansBrain,
    LangtonsAnt,
}

const BACKGROUND: Colour = [48, 48, 48];

impl BuiltIn {
    /// `name` is in lower case, without spaces, accents or punctuation.
    pub(super) fn named(name: &str) -> Option<BuiltIn> {
        match name {
            "wireworld" => Some(BuiltIn::WireWorld),
            "briansbrain" | "cerveaudebrian" => Some(BuiltIn::BriansBrain),
            "langtonsant" | "fourmidelangton" => Some(BuiltIn::LangtonsAnt),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            BuiltIn::WireWorld => "WireWorld",
            BuiltIn::BriansBrain => "BriansBrain",
            BuiltIn::LangtonsAnt => "Langtons-Ant",
        }
    }

    pub(super) fn state_count(self) -> usize {
        match self {
            BuiltIn::WireWorld => 4,
            BuiltIn::BriansBrain => 3,
            BuiltIn::LangtonsAnt => 10,
        }
    }

    pub(super) fn neighbourhood(self) -> Neighbourhood {
        if self == BuiltIn::LangtonsAnt { Neighbourhood::VonNeumann } else { Neighbourhood::Moore }
    }

    pub(super) fn next(self, block: &StateBlock) -> State {
        let excited = || live_neighbors(block_of(block, |state| state == 1));
        match (self, block[4]) {
            (BuiltIn::WireWorld, 0) => 0,
            (BuiltIn::WireWorld, 1) => 2,
            (BuiltIn::WireWorld, 3) if matches!(excited(), 1 | 2) => 1,
            (BuiltIn::WireWorld, _) => 3,
            (BuiltIn::BriansBrain, 0) if excited() == 2 => 1,
            (BuiltIn::BriansBrain, 1) => 2,
            (BuiltIn::BriansBrain, _) => 0,
            (BuiltIn::LangtonsAnt, _) => next_with_ants(block),
        }
    }

    pub(super) fn looks(self) -> Looks {
        let states: Vec<(Colour, Text)> = match self {
            BuiltIn::WireWorld => vec![
                (BACKGROUND, text!("empty", "vide")),
                ([40, 140, 255], text!("electron head", "tête d'électron")),
                ([240, 240, 240], text!("electron tail", "queue d'électron")),
                ([240, 130, 20], text!("wire", "fil")),
            ],
            BuiltIn::BriansBrain => vec![
                (BACKGROUND, text!("at rest", "au repos")),
                ([250, 250, 250], text!("firing", "excitée")),
                ([50, 110, 240], text!("recovering", "réfractaire")),
            ],
            BuiltIn::LangtonsAnt => ant_looks(),
        };
        let (colours, names) =
            (0..).zip(states).map(|(state, (colour, name))| ((state, colour), (state, name))).unzip();
        Looks { colours, names }
    }
}

/// States 0 and 1 are bare ground. Each is followed by four ants, which face north, east, south and west.
const ANT_ON_EMPTY: State = 2;
const ANT_ON_FILLED: State = 6;

/// An ant turns right on an empty cell and left on a filled one, flips it, and steps forward. Ants
/// that would meet on one cell vanish.
fn next_with_ants(block: &StateBlock) -> State {
    let heading = |state: State| match state {
        ANT_ON_FILLED.. => Some((state - ANT_ON_FILLED + 3) % 4),
        ANT_ON_EMPTY.. => Some((state - ANT_ON_EMPTY + 1) % 4),
        _ => None,
    };
    // An ant heading north comes from the south, and so on round.
    let origins = [block[7], block[3], block[1], block[5]];
    let mut arrivals = (0..4).filter(|&way| heading(origins[usize::from(way)]) == Some(way));
    let is_filled = (1..ANT_ON_FILLED).contains(&block[4]);
    match (arrivals.next(), arrivals.next()) {
        (Some(way), None) if is_filled => ANT_ON_FILLED + way,
        (Some(way), None) => ANT_ON_EMPTY + way,
        _ => is_filled.into(),
    }
}

fn ant_looks() -> Vec<(Colour, Text)> {
    let mut states = vec![(BACKGROUND, text!("empty", "vide")), ([70, 150, 230], text!("filled", "pleine"))];
    let ways = [
        text!("north", "le nord"),
        text!("east", "l'est"),
        text!("south", "le sud"),
        text!("west", "l'ouest"),
    ];
    for (colour, ground) in [([255, 70, 50], states[0].1.clone()), ([255, 200, 40], states[1].1.clone())] {
        states.extend(ways.iter().map(|way| {
            let name = Text::new(|lang| {
                let way = way.get(lang);
                let ground = ground.get(lang);
                crate::tr!(lang, "ant facing {way}, {ground} cell", "fourmi vers {way}, case {ground}")
            });
            (colour, name)
        }));
    }
    states
}
