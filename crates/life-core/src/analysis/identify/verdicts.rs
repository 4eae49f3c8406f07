//! Works out the particulars of each kind of world, once a search has said which it is.

use std::collections::BTreeMap;

use super::cycle::Cycle;
use super::gun::Gun;
use super::identity::{Growth, Identity, Kind};
use super::puffer::Puffer;
use crate::analysis::shared::bisect::Bisection;
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::on_grid::{object_in, objects_of_cycle};
use crate::analysis::shared::plain::is_plane_of_objects;
use crate::analysis::shared::recurrence::Landmark;
use crate::analysis::shared::settle::Ash;
use crate::error::Result;
use crate::{Life, Pattern, Watch};

/// An apgcode spells out the gaps in a pattern, so two blocks far apart have one of any length.
const LONGEST_APGCODE: usize = 1 << 24;

/// A search that has come to an end.
pub(super) struct Verdicts<'a, 'w> {
    pub(super) start: &'a Life,
    /// As it was at the start.
    pub(super) limit: Limit,
    pub(super) catalogue: &'a mut Catalogue<'w>,
}

impl Verdicts<'_, '_> {
    pub(super) async fn periodic(
        &mut self,
        period: u64,
        displacement: Cell,
        searched: u64,
    ) -> Result<Identity> {
        let kind = match (displacement, period) {
            ((0, 0), 1) => Kind::StillLife,
            ((0, 0), _) => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        let watch = self.catalogue.watch;
        let object = self.as_object(period).await;
        let apgcode = match &object {
            Some(object) => {
                object.orbit.code_within(LONGEST_APGCODE.min(self.catalogue.budget.lists() / 4), watch).await
            }
            None => None,
        };
        let mut cycle = None;
        if self.can_go_through(self.start, period) {
            // Away from a grid's edges, it can be compared with its images.
            let alone = object.map(|object| self.catalogue.bench(&Pattern::from_cells(object.cells_at(0))));
            let measured =
                Cycle::of(alone.as_ref().unwrap_or(self.start), period, kind == Kind::Spaceship, watch).await;
            cycle = measured.ok();
        }
        watch.check()?;
        let displacement = (kind == Kind::Spaceship).then_some(displacement);
        Ok(Identity { period: Some(period), displacement, apgcode, cycle, ..Identity::new(kind, searched) })
    }

    /// Whether it is worth listing the cells of each generation of a period.
    fn can_go_through(&self, life: &Life, period: u64) -> bool {
        let cells = population(life);
        cells <= self.catalogue.room() / 4 && self.limit.allows_listing(cells, period)
    }

    async fn as_object(&mut self, period: u64) -> Option<Object> {
        let life = self.start;
        // Naming takes a few more copies of one phase.
        let cells = population(life).saturating_mul(period.saturating_add(3));
        if !(life.full_rule().is_plain() || is_plane_of_objects(life)) || cells > self.catalogue.room() {
            return None;
        }
        let bounds = life.bounds()?;
        if bounds.width.max(bounds.height) > (20 * LONGEST_APGCODE).into() {
            return None;
        }
        let object = object_in(life, &life.pattern().cells().ok()?, period, self.catalogue).await?;
        (object.orbit.period() == period).then_some(object)
    }

    pub(super) async fn settled(&mut self, ash: &Ash, age: u64) -> Result<Identity> {
        let lifespan = Some(ash.lifespan(self.start, age, self.catalogue.watch).await?);
        let first = &ash.objects[0];
        let together = ash.objects.iter().all(|object| object.course().velocity == first.course().velocity);
        match ash.period() {
            // Separate objects whose joint period is longer than the search has been.
            Some(period) if lifespan == Some(0) && together && period < 1 << 62 => {
                let laps = (period / first.orbit.period()) as i64;
                let (dx, dy) = first.orbit.displacement;
                self.periodic(period, (dx * laps, dy * laps), age).await
            }
            period => {
                let objects = self.counted(&ash.objects).await?;
                Ok(Identity { period, lifespan, objects, ..Identity::new(Kind::Settles, age) })
            }
        }
    }

    /// For a world that has come back, at `age`, to where it was a period before.
    pub(super) async fn cycled(&mut self, life: &Life, period: u64, age: u64) -> Result<Identity> {
        let lifespan = Some(cycle_start(self.start, age - period, period, self.catalogue.watch).await?);
        let mut objects = Vec::new();
        if life.full_rule().is_plain() && self.can_go_through(life, period) {
            // A list that left out what needs the edges would mislead.
            let groups = objects_of_cycle(life, period, self.catalogue).await.unwrap_or_default();
            objects = groups.into_iter().collect::<Option<_>>().unwrap_or_default();
        }
        let objects = self.counted(&objects).await?;
        self.catalogue.watch.check()?;
        Ok(Identity { period: Some(period), lifespan, objects, ..Identity::new(Kind::Settles, age) })
    }

    /// For a world that was alive at the first of these generations, if there are two, and is dead at the last.
    pub(super) async fn dead(&self, [alive_at, dead_at]: [u64; 2]) -> Result<Identity> {
        let mut lifespan = dead_at;
        if dead_at > alive_at + 1 {
            let mut bisection = Bisection::new(self.start, dead_at);
            while let Some((life, _)) = bisection.next_try(self.catalogue.watch).await? {
                bisection.judge(&life, population(&life) == 0);
            }
            lifespan = bisection.found();
        }
        Ok(Identity { lifespan: Some(lifespan), ..Identity::new(Kind::Dies, lifespan) })
    }

    pub(super) async fn gun(&self, gun: Gun, age: u64) -> Result<Identity> {
        let emits = self.codes(&gun.ships).await?;
        Ok(Identity {
            period: Some(gun.period),
            emits,
            growth: Some(Growth::Linear),
            ..Identity::new(Kind::Gun, age)
        })
    }

    pub(super) async fn puffer(&self, puffer: Puffer, age: u64) -> Result<Identity> {
        let (ships, debris): (Vec<Object>, Vec<Object>) =
            puffer.output.into_iter().partition(|object| object.orbit.moves());
        Ok(Identity {
            period: Some(puffer.period),
            displacement: Some(puffer.displacement),
            emits: self.codes(&ships).await?,
            leaves: self.codes(&debris).await?,
            growth: Some(Growth::Linear),
            ..Identity::new(if debris.is_empty() { Kind::Rake } else { Kind::Puffer }, age)
        })
    }

    /// In order.
    async fn codes(&self, objects: &[Object]) -> Result<Vec<String>> {
        let mut codes = Vec::new();
        for object in objects {
            codes.push(object.orbit.code_paced(self.catalogue.watch).await?.to_owned());
        }
        codes.sort();
        Ok(codes)
    }

    async fn counted(&self, objects: &[Object]) -> Result<BTreeMap<String, u64>> {
        let codes = self.codes(objects).await?;
        Ok(codes.chunk_by(|a, b| a == b).map(|same| (same[0].clone(), same.len() as u64)).collect())
    }
}

/// The first generation that lies on a cycle, given one that does.
async fn cycle_start(start: &Life, on_cycle: u64, period: u64, watch: &Watch) -> Result<u64> {
    let mut bisection = Bisection::new(start, on_cycle);
    while let Some((life, _)) = bisection.next_try(watch).await? {
        let mut later = life.clone();
        later.advance_paced(&period.into(), watch).await?;
        let displacement =
            Landmark::new(&life).displacement(&later, population(&later), period, watch.pace());
        bisection.judge(&life, displacement.is_some());
    }
    Ok(bisection.found())
}
