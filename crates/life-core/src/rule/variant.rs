//! Marker states laid over a two-state rule: History, Super and Investigator.

use super::block::{Block, StateBlock, block_of};
use super::table::Table;
use crate::State;
use crate::state::Living;

/// Extra states on a two-state rule, named as the suffix of its spelling: `LifeHistory`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 7 states: a trail where cells have lived, marks, and walls. Odd states are alive.
    History,
    /// 26 states: those of History, then colours that are inherited, and labels. Odd states are alive.
    Super,
    /// 21 states: beside dead and alive, fixed cells that act on their neighbours.
    Investigator,
}

/// Under History and Super, a cell that kills its neighbours and never changes.
pub(crate) const WALL: State = 6;

/// Some states, as one bit each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct States(u32);

impl States {
    const NONE: States = States(0);

    const fn of(states: &[State]) -> States {
        match states {
            [] => States::NONE,
            [first, rest @ ..] => States(1 << *first | States::of(rest).0),
        }
    }

    fn has(self, state: State) -> bool {
        self.0 >> state & 1 == 1
    }

    fn within(self, other: States) -> States {
        States(self.0 & other.0)
    }

    fn without(self, other: States) -> States {
        States(self.0 & !other.0)
    }

    fn meets(self, other: States) -> bool {
        self.within(other) != States::NONE
    }

    /// Its state, if it has just one.
    fn lone(self) -> Option<State> {
        self.0.is_power_of_two().then(|| self.0.ilog2() as State)
    }
}

impl Variant {
    #[doc(hidden)]
    pub const ALL: [Variant; 3] = [Variant::History, Variant::Super, Variant::Investigator];

    /// `History`, `Super` or `Investigator`.
    pub fn name(self) -> &'static str {
        match self {
            Variant::History => "History",
            Variant::Super => "Super",
            Variant::Investigator => "Investigator",
        }
    }

    pub(super) fn state_count(self) -> usize {
        match self {
            Variant::History => 7,
            Variant::Super => 26,
            Variant::Investigator => 21,
        }
    }

    pub(super) fn living(self) -> Living {
        match self {
            Variant::History | Variant::Super => Living::Odd,
            Variant::Investigator => Living::OnlyOne,
        }
    }

    /// Whether a cell in this state makes live cells behave otherwise than under the base rule.
    pub(crate) fn interferes(self, state: State) -> bool {
        match self {
            Variant::History | Variant::Super => state == WALL,
            Variant::Investigator => state > 1,
        }
    }

    /// What the centre of a block becomes.
    pub(crate) fn next(self, base: &Table, block: &StateBlock) -> State {
        let mask = base.neighbourhood.mask();
        let around = States((0..9).fold(0, |all, i| all | u32::from(mask >> i & 1) << block[i]));
        let lives = |block: Block| base.next_shown(block, false);
        match self {
            // History is Super's first seven states.
            Variant::History | Variant::Super => {
                next_in_super(block[4], around, lives(block_of(block, |state| state % 2 == 1)))
            }
            Variant::Investigator => next_in_investigator(block, around, lives),
        }
    }
}

const ODD: States = States(0xaaaa_aaaa);
/// Live states that leave a trail of their own colour, and pass it to their young.
const TRAILING: States = States::of(&[9, 11]);
/// Live states that leave no trail. The first stands for a mixture of them.
const TRACELESS: States = States::of(&[13, 15, 17, 19, 21, 23, 25]);

fn next_in_super(state: State, around: States, lives: bool) -> State {
    let is_walled = around.has(WALL);
    match state {
        WALL => WALL,
        7 | 8 | 13.. if is_walled => 0,
        _ if state % 2 == 1 && lives && !is_walled => state,
        5 => 4,
        1 | 3 | 7 | 9 | 11 => state + 1,
        _ if state % 2 == 1 => 0,
        4 | 8 if lives => state - 1,
        _ if lives => inherited(around.within(ODD)),
        // The rest are labels, and sparks that run along them.
        14 => 0,
        16 if around.meets(ODD) || around.has(14) => 14,
        18 if around.has(22) => 22,
        20 if around.has(18) => 18,
        22 if around.has(20) => 20,
        24 if around.meets(ODD) || around.has(14) || around.has(18) => 18,
        _ => state,
    }
}

/// The state of a newborn cell. Parents in state 3 yield to a traceless colour, and in 7 to a trailing one.
fn inherited(parents: States) -> State {
    let lone_but = |yielding: &[State], among: States| {
        parents.without(States::of(yielding)).lone().filter(|&state| among.has(state))
    };
    let is_mixture =
        parents != States::NONE && parents.without(TRACELESS).without(States::of(&[7])) == States::NONE;
    lone_but(&[7], TRAILING).or(lone_but(&[3], TRACELESS)).unwrap_or(if is_mixture { 13 } else { 1 })
}

fn next_in_investigator(block: &StateBlock, around: States, lives: impl Fn(Block) -> bool) -> State {
    const KILLING: States = States::of(&[2, 3, 6, 7, 14, 16]);
    const BEARING: States = States::of(&[8, 9, 12, 13, 14]);
    /// They help a birth only beside a real live cell.
    const CATALYSTS: States = States::of(&[15, 16]);
    const ALIVE_TO_THE_DEAD: States = States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19]);
    const ALIVE_TO_THE_LIVING: States = States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20]);
    let counting = |alive: States| State::from(lives(block_of(block, |state| alive.has(state))));
    match block[4] {
        0 if around.meets(BEARING) => 1,
        0 if around.meets(CATALYSTS) && !around.has(1) => 0,
        0 => counting(ALIVE_TO_THE_DEAD),
        1 if around.meets(KILLING) => 0,
        1 => counting(ALIVE_TO_THE_LIVING),
        blinking @ (6 | 10 | 12 | 19) => blinking + 1,
        blinking @ (7 | 11 | 13 | 20) => blinking - 1,
        fixed => fixed,
    }
}
