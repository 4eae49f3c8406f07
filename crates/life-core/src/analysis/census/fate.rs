//! Runs a world on the plane until it settles, or is seen to grow steadily.

use crate::analysis::shared::cells::population;
use crate::analysis::shared::future::keeps_to;
use crate::analysis::shared::lookout::{Lookout, SAMPLE_GAP};
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::settle::Ash;
use crate::analysis::shared::start::Start;
use crate::analysis::shared::steady::{GrowthLookout, Steady};
use crate::error::Result;
use crate::{Life, Watch, at_once};

/// What becomes of a world that grows for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growing {
    Refused,
    Counted,
}

pub(super) enum Fate {
    Settled(Ash),
    Steady(Steady),
    /// The limit came first.
    Open,
}

/// A world at the generation at which its fate was known.
pub(super) struct Followed {
    pub(super) life: Life,
    pub(super) age: u64,
    pub(super) fate: Fate,
}

/// Its generations are reported to `progress`.
pub(super) fn follow(
    start: Start,
    growing: Growing,
    catalogue: &mut Catalogue<'_>,
    progress: &Watch,
) -> Result<Followed> {
    let Start { mut life, gaps, mut limit } = start;
    let foresight = limit.foresight();
    catalogue.patience = limit.patience();
    let mut lookout = Lookout::default();
    let mut growth = GrowthLookout::default();
    let mut age = 0;
    loop {
        let alive = population(&life);
        if let Some(ash) = at_once(lookout.observe(&life, alive, &gaps, catalogue)) {
            return Ok(Followed { life, age, fate: Fate::Settled(ash) });
        }
        if growing == Growing::Counted
            && let Some(law) = growth.observe(alive)
            && at_once(keeps_to(law, &life, age, foresight, catalogue.watch))?
        {
            return Ok(Followed { life, age, fate: Fate::Steady(law) });
        }
        if !limit.spend(SAMPLE_GAP, &life, alive / 4) {
            return catalogue.check().map(|()| Followed { life, age, fate: Fate::Open });
        }
        catalogue.watch.check()?;
        life.advance_watched(&SAMPLE_GAP.into(), progress)?;
        age += SAMPLE_GAP;
    }
}
