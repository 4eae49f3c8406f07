//! Measures one period of a still life, an oscillator or a spaceship.

use crate::analysis::shared::blocks::{Labelled, for_each_block, live_block};
use crate::analysis::shared::cells::population;
use crate::analysis::shared::cost::SETTING_UP;
use crate::analysis::shared::recurrence::deciding_states;
use crate::error::Result;
use crate::rule::{BlockSet, Grain};
use crate::{Life, Pattern, Rule, StatePattern, Topology, Watch};

/// What goes on in one period.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The generations until it first has its shape again, turned or mirrored if need be. It is known
    /// only for an object of the plane, in a two-state rule with the symmetries of the square.
    pub modulus: Option<u64>,
    /// The least population and the greatest.
    pub populations: [u64; 2],
    /// The least rule and the greatest in which it does just the same, in the simplest notation that
    /// its own rule has. They are known only for two states and range 1, without B0.
    pub rules: Option<[Rule; 2]>,
    /// The same among the isotropic rules, if its own is totalistic.
    pub isotropic_rules: Option<[Rule; 2]>,
    period: u64,
    changes: u64,
    /// The cells that change at some time, and those that never die.
    rotor: u64,
    stator: u64,
}

impl Cycle {
    pub(super) async fn of(start: &Life, period: u64, moves: bool, watch: &Watch) -> Result<Cycle> {
        let rule = start.full_rule();
        let has_rules = rule.is_plain() && !rule.is_shown_inverted();
        let has_images = rule.has_square_symmetry() && start.topology() == Topology::PLANE;
        let step = rule.turns() as u64;
        let mut life = start.clone();
        let mut states = deciding_states(start);
        let mut modulus = period;
        let mut populations = [u64::MAX, 0];
        let mut blocks = BlockSet::default();
        let mut changes = 0;
        let mut rotor = Pattern::new();
        for time in 1..=period {
            watch.check()?;
            populations = [populations[0].min(population(&life)), populations[1].max(population(&life))];
            if has_rules {
                add_blocks(&life, &mut blocks, watch).await?;
            }
            life.advance_aside(1, watch.pace()).await?;
            let before = std::mem::replace(&mut states, deciding_states(&life));
            let changed = differences(&before, &states);
            changes += count(&changed);
            rotor = if moves { changed } else { rotor.union(&changed) };
            // No turn or mirror takes more than four goes to undo itself.
            let may_be_image =
                has_images && modulus == period && time % step == 0 && [2 * time, 4 * time].contains(&period);
            if may_be_image && is_image(&life.pattern(), &start.pattern()) {
                modulus = time;
            }
            watch.pace().spend(SETTING_UP + life.copy_work()).await;
        }

        let grain = Grain::of(rule);
        let extremes = |grain: Grain| has_rules.then(|| blocks.extreme_rules(rule, grain));
        Ok(Cycle {
            modulus: has_images.then_some(modulus),
            populations,
            rules: extremes(grain),
            isotropic_rules: grain.finer(rule).and_then(extremes),
            period,
            changes,
            rotor: count(&rotor),
            stator: if moves { 0 } else { count(&states.occupied().difference(&rotor)) },
        })
    }

    /// The cells that change in a generation, on average.
    pub fn heat(&self) -> f64 {
        self.changes as f64 / self.period as f64
    }

    /// Of the cells that are ever alive, the share that change.
    pub fn volatility(&self) -> f64 {
        self.rotor as f64 / (self.rotor + self.stator).max(1) as f64
    }
}

fn count(pattern: &Pattern) -> u64 {
    pattern.population().try_into().unwrap_or(u64::MAX)
}

async fn add_blocks(life: &Life, blocks: &mut BlockSet, watch: &Watch) -> Result<()> {
    let cells: Vec<Labelled> =
        life.pattern().cells()?.into_iter().map(|cell| Labelled::new(cell, 0)).collect();
    for_each_block(&cells, life.topology(), watch.pace(), |_, labels| blocks.add(live_block(&labels))).await;
    Ok(())
}

/// The cells whose state differs.
fn differences(a: &StatePattern, b: &StatePattern) -> Pattern {
    let empty = Pattern::new();
    (0..a.plane_count().max(b.plane_count())).fold(Pattern::new(), |all, plane| {
        let [a, b] = [a, b].map(|states| states.planes().nth(plane).unwrap_or(&empty));
        all.union(&a.difference(b)).union(&b.difference(a))
    })
}

fn is_image(pattern: &Pattern, of: &Pattern) -> bool {
    pattern.population() == of.population() && of.orientations().contains(&pattern.at_origin())
}
