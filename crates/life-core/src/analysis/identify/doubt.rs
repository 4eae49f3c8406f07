//! What can be said of a world that has not been recognised.

use super::identity::{Identity, Kind, Seen};
use super::trend::Trend;
use crate::analysis::shared::cells::population;
use crate::analysis::shared::limit::Limit;
use crate::error::Result;
use crate::{Life, Watch};

/// A world may be growing once it has this many cells more than twice those of its start.
const LEAST_GAIN: u64 = 64;

pub(super) struct Doubt<'a> {
    start: &'a Life,
    limit: Limit,
    watch: &'a Watch,
    /// From the generations of the search.
    near: Trend,
    far: Option<Trend>,
}

impl<'a> Doubt<'a> {
    pub(super) fn new(start: &'a Life, limit: Limit, watch: &'a Watch) -> Doubt<'a> {
        Doubt { start, limit, watch, near: Trend::new(start), far: None }
    }

    pub(super) fn note(&mut self, generation: u64, population: u64) {
        self.near.note(Seen { generation, population });
    }

    /// Whether it has grown, and is seen to go on growing for longer than the search could last.
    pub(super) async fn outgrows_search(&mut self) -> Result<bool> {
        let has_grown =
            self.near.seen.population > population(self.start).saturating_mul(2).saturating_add(LEAST_GAIN);
        if self.far.is_some() || !has_grown {
            return Ok(false);
        }
        self.look_ahead().await?;
        Ok(self
            .far
            .as_ref()
            .is_some_and(|far| far.growth().is_some() && far.seen.generation > self.limit.generations))
    }

    async fn look_ahead(&mut self) -> Result<()> {
        if self.far.is_none() && self.limit.is_flexible() && self.can_grow() {
            self.far = Some(Trend::far_ahead(self.start, self.limit.foresight(), self.watch).await?);
        }
        Ok(())
    }

    fn can_grow(&self) -> bool {
        self.start.topology().size().is_none()
    }

    /// The estimate is that of the longer look.
    pub(super) async fn verdict(mut self) -> Result<Identity> {
        self.look_ahead().await?;
        let searched = self.near.seen.generation;
        let trend = self.far.as_ref().filter(|far| far.seen.generation > searched).unwrap_or(&self.near);
        let growth = trend.growth().filter(|_| self.can_grow());
        Ok(Identity { growth, seen: Some(trend.seen), ..Identity::new(Kind::Unknown, searched) })
    }
}
