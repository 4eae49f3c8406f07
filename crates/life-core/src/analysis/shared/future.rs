//! Looks at a world's population far ahead, for as long as an allowance of work lasts.

use super::cells::population;
use super::steady::Steady;
use crate::error::Result;
use crate::pace::Work;
use crate::{Engine, ErrorKind, Life, Watch};

/// A law is held to at least this generation, and to so many times the age at which it was found.
/// By then a ship that chases a puffer has caught up with it, unless it is hardly any faster.
const LAW_HORIZON: u64 = 1 << 17;
const LAW_AGES: u64 = 16;

pub(crate) struct Future<'a> {
    life: Life,
    allowance: Work,
    watch: &'a Watch,
}

impl<'a> Future<'a> {
    pub(crate) fn new(life: &Life, allowance: Work, watch: &'a Watch) -> Future<'a> {
        let mut life = life.clone();
        // Only what is regular can be followed further than a search goes.
        life.set_settings(life.settings().clone().engine(Engine::HashLife));
        Future { life, allowance, watch }
    }

    /// The population so many generations later, unless that takes too much work or memory, or HashLife
    /// does not serve the rule.
    pub(crate) async fn after(&mut self, generations: u64) -> Result<Option<u64>> {
        match self.life.advance_paying(generations, &mut self.allowance, self.watch).await {
            Ok(has_arrived) => Ok(has_arrived.then(|| population(&self.life))),
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
            Err(_) => Ok(None),
        }
    }
}

/// Whether a world of this age keeps to its law for as far as can be seen, which is at least as long again.
pub(crate) async fn keeps_to(law: Steady, life: &Life, age: u64, work: Work, watch: &Watch) -> Result<bool> {
    let mut future = Future::new(life, work, watch);
    let start = population(life);
    let mut periods = 0;
    while periods * law.period < LAW_HORIZON.max(LAW_AGES * age) {
        let more = periods.max(1);
        let Some(found) = future.after(more * law.period).await? else {
            return Ok(periods * law.period >= age);
        };
        periods += more;
        if found != start.saturating_add(periods.saturating_mul(law.gain)) {
            return Ok(false);
        }
    }
    Ok(true)
}
