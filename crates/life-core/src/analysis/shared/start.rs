//! Prepares a world for a search.

use super::budget::Budget;
use super::far::{self, Gaps};
use super::limit::Limit;
use crate::error::Result;
use crate::{Life, Topology, Watch};

/// The world that a search runs, and how it may go about it.
pub(crate) struct Start {
    pub(crate) life: Life,
    pub(crate) gaps: Gaps,
    pub(crate) limit: Limit,
}

impl Start {
    pub(crate) async fn new(life: &Life, mut limit: Limit, budget: Budget, watch: &Watch) -> Result<Start> {
        if life.topology() != Topology::PLANE || !life.full_rule().is_plain() {
            return Ok(Start { life: budget.copy(life), gaps: Gaps::default(), limit });
        }
        let (pattern, gaps) = far::squeezed(&life.pattern(), watch).await?;
        if !gaps.is_empty() {
            limit = limit.at_most(far::SAFE_GENERATIONS);
        }
        Ok(Start { life: budget.world(life, &pattern), gaps, limit })
    }
}
