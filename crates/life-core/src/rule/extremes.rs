//! The least and the greatest rule that agree with a given one on the blocks that a pattern has.

use super::block::{Block, CENTRE, Neighbourhood, images};
use super::family::{Family, Rule};
use super::table::Table;

const BLOCKS: usize = 512;

/// What a kind of rule can tell apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grain {
    /// Only the number of live neighbours.
    Totalistic,
    /// Their arrangement, but not its orientation.
    Isotropic,
    EveryBlock,
}

impl Grain {
    /// The coarsest that a two-state rule has.
    pub(crate) fn of(rule: &Rule) -> Grain {
        match rule.table() {
            table if table.is_totalistic() => Grain::Totalistic,
            table if table.is_isotropic() && table.neighbourhood == Neighbourhood::Moore => Grain::Isotropic,
            _ => Grain::EveryBlock,
        }
    }

    /// The isotropic grain, if that is finer than this one and can be written for the rule's neighbours.
    pub(crate) fn finer(self, rule: &Rule) -> Option<Grain> {
        (self == Grain::Totalistic && rule.neighbourhood() == Neighbourhood::Moore)
            .then_some(Grain::Isotropic)
    }

    /// One block that stands for all that it cannot tell from this one.
    fn class(self, block: Block, neighbourhood: Neighbourhood) -> usize {
        let block = block & (neighbourhood.mask() | CENTRE);
        usize::from(match self {
            Grain::Totalistic => (block & CENTRE) | (block & !CENTRE).count_ones() as Block,
            Grain::Isotropic => images(block).into_iter().fold(block, Block::min),
            Grain::EveryBlock => block,
        })
    }
}

/// The blocks that occur. The empty one always does.
pub(crate) struct BlockSet([bool; BLOCKS]);

impl Default for BlockSet {
    fn default() -> BlockSet {
        BlockSet(std::array::from_fn(|block| block == 0))
    }
}

impl BlockSet {
    pub(crate) fn add(&mut self, block: Block) {
        self.0[usize::from(block)] = true;
    }

    /// The rule must have this grain, or a coarser one.
    pub(crate) fn extreme_rules(&self, rule: &Rule, grain: Grain) -> [Rule; 2] {
        let table = rule.table();
        let mut matters = [false; BLOCKS];
        for block in (0..BLOCKS).filter(|&block| self.0[block]) {
            matters[grain.class(block as Block, table.neighbourhood)] = true;
        }
        [false, true].map(|otherwise| {
            let lives = |block| match matters[grain.class(block, table.neighbourhood)] {
                true => table.next(block),
                false => otherwise,
            };
            Rule { family: Family::TwoState(Table::from_fn(table.neighbourhood, lives)) }
        })
    }
}
