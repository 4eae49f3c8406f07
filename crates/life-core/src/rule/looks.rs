//! The colour and the name of each state.

use super::family::{Family, Rule};
use super::file::{Colour, gradient};
use super::variant::Variant;
use crate::{State, Text, text};

const BACKGROUND: u32 = 0x303030;
const RED: Colour = [255, 0, 0];
const YELLOW: Colour = [255, 255, 0];

/// The first seven are History's, in the hues that people know from the forums.
#[rustfmt::skip]
const SUPER: [u32; 26] = [
    BACKGROUND, 0x00e040, 0x1c2cb0, 0xe0ffe0, 0xf02020, 0xffe820, 0x787878,
    0xff70b8, 0x801c80, 0x20b8ff, 0x104c88, 0x48dcd0, 0x108048,
    0xffffff, 0xff6848, 0xf89080, 0xd06c90, 0xffa418, 0xf0dcb0, 0x20f8f8,
    0xb8b8b8, 0xc0f880, 0xffb8c8, 0x20f888, 0x584838, 0xf82080,
];

#[rustfmt::skip]
const INVESTIGATOR: [u32; 21] = [
    BACKGROUND, 0x10e860, 0x20b8f8, 0xf82020, 0xf8f8f8, 0x606060, 0xe838f8,
    0x5c20a0, 0xf8e020, 0x988418, 0x88c818, 0x147c34, 0xf89018, 0x8c4c14,
    0x3038f8, 0xc0c0c0, 0x888888, 0xf87898, 0xf8c0d0, 0x60e8d8, 0x248078,
];

impl Rule {
    /// The red, green and blue of each state, from state 0.
    pub fn colours(&self) -> Vec<[u8; 3]> {
        let count = self.state_count();
        let listed = |colours: &[u32]| -> Vec<Colour> {
            let split = |colour: &u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
            colours.iter().take(count).map(split).collect()
        };
        let fading =
            |from: Colour, to: Colour| [listed(&[BACKGROUND]), gradient(from, to, count - 1)].concat();
        match &self.family {
            Family::Marked(_, Variant::Investigator) => listed(&INVESTIGATOR),
            Family::Marked(..) => listed(&SUPER),
            Family::Named(rule) => rule.looks.over(fading(RED, YELLOW)),
            _ if count == 2 => listed(&[BACKGROUND, 0xffffff]),
            _ => fading(YELLOW, RED),
        }
    }

    /// What a state stands for, in a word or two.
    #[doc(hidden)]
    pub fn state_name(&self, state: State) -> Option<Text> {
        self.check_state(state).ok()?;
        Some(match (&self.family, state) {
            (Family::Named(rule), _) => return rule.looks.names.get(&state).cloned(),
            (_, 0) => text!("dead", "morte"),
            (_, 1) => text!("alive", "vivante"),
            (Family::Marked(_, Variant::Investigator), _) => investigator_name(state),
            (Family::Marked(..), _) => super_name(state),
            _ => text!("dying", "mourante"),
        })
    }
}

fn super_name(state: State) -> Text {
    match state {
        2 => text!("has lived", "a vécu"),
        3 | 7 => text!("marked, alive", "marquée, vivante"),
        4 | 8 => text!("marked, dead", "marquée, morte"),
        5 => text!("alive from the start", "vivante depuis le début"),
        6 => text!("wall", "mur"),
        9 | 11 => text!("alive, with a coloured trail", "vivante, à trace colorée"),
        10 | 12 => text!("coloured trail", "trace colorée"),
        _ if state % 2 == 1 => text!("alive, with no trail", "vivante, sans trace"),
        _ => text!("label", "étiquette"),
    }
}

fn investigator_name(state: State) -> Text {
    match state {
        2 => text!("kills, alive", "tue, vivante"),
        3 => text!("kills, dead", "tue, morte"),
        4 => text!("always alive", "toujours vivante"),
        5 => text!("always dead", "toujours morte"),
        6 => text!("kills, blinks on", "tue, clignote, allumée"),
        7 => text!("kills, blinks off", "tue, clignote, éteinte"),
        8 => text!("gives birth, alive", "fait naître, vivante"),
        9 => text!("gives birth, dead", "fait naître, morte"),
        10 => text!("blinks on", "clignote, allumée"),
        11 => text!("blinks off", "clignote, éteinte"),
        12 => text!("gives birth, blinks on", "fait naître, clignote, allumée"),
        13 => text!("gives birth, blinks off", "fait naître, clignote, éteinte"),
        14 => text!("inverts", "inverse"),
        15 => text!("catalyst", "catalyseur"),
        16 => text!("catalyst that kills", "catalyseur qui tue"),
        17 => text!("counts for births", "compte pour les naissances"),
        18 => text!("counts for survival", "compte pour la survie"),
        19 => text!("births, then survival", "naissances, puis survie"),
        _ => text!("survival, then births", "survie, puis naissances"),
    }
}
