//! Runs a world, trying each way in which it might be recognised.

use super::doubt::Doubt;
use super::identity::Identity;
use super::returns::Returns;
use super::sources::{Source, SourceTests};
use super::verdicts::Verdicts;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::population;
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::lookout::{Lookout, SAMPLE_GAP};
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::plain::{is_plane_of_objects, plain};
use crate::analysis::shared::recurrence::{CycleSearch, Landmark};
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Life, Variant, Watch, at_once};

/// From this age a world of objects is seen only at each sample, which lets its ash sleep.
const FIRST_STRIDE: u64 = 8 * SAMPLE_GAP;

/// Runs a copy of `life` until it can say what it is. Every match is confirmed cell for cell, and only
/// the [`growth`](Identity::growth) of a world that stays unknown is an estimate.
///
/// Guns and puffers are known only in two-state rules of range 1 with a steady background. With more
/// states, it finds only a world that dies or repeats as a whole, and gives no apgcode.
pub fn identify(life: &Life, limit: Limit, watch: &Watch) -> Result<Identity> {
    at_once(identify_paced(life, limit, watch))
}

/// Like [`identify`], but gives way at the watch's pace.
pub async fn identify_paced(life: &Life, limit: Limit, watch: &Watch) -> Result<Identity> {
    let plain = plain(life);
    let life = plain.as_deref().unwrap_or(life);
    let budget = Budget::of(life)?;
    let Start { life: start, gaps, limit } = Start::new(life, limit, budget, watch).await?;
    let mut verdicts = Verdicts { start: &start, limit, catalogue: &mut Catalogue::new(life, budget, watch) };
    search(&gaps, &mut verdicts).await.map_err(|error| budget.explain(error))
}

async fn search(gaps: &Gaps, verdicts: &mut Verdicts<'_, '_>) -> Result<Identity> {
    let (start, mut limit, watch) = (verdicts.start, verdicts.limit, verdicts.catalogue.watch);
    verdicts.catalogue.patience = limit.patience();
    let has_objects = is_plane_of_objects(start);
    let may_be_source = has_objects && start.full_rule().is_plain() && gaps.is_empty();
    // Investigator's fixed cells may give birth.
    let is_lasting = start.full_rule().variant() == Some(Variant::Investigator);
    let landmark = Landmark::new(start);
    let mut returns = Returns::new(start);
    let mut cycles = CycleSearch::new(start);
    let mut lookout = Lookout::default();
    let mut sources = SourceTests::new(limit, may_be_source);
    let mut doubt = Doubt::new(start, limit, watch);
    let mut life = start.clone();
    let mut age = 0u64;
    let mut stride = 0;
    let mut alive = population(start);
    while alive > 0 || is_lasting {
        let may_stride = has_objects && age >= FIRST_STRIDE && limit.generations >= SAMPLE_GAP;
        stride = if may_stride { SAMPLE_GAP } else { 1 };
        if let Some((gun, age)) = sources.gun(&life, age..age + stride, verdicts.catalogue).await {
            return verdicts.gun(gun, age).await;
        }
        if sources.have_given_up() || !limit.spend(stride, &life, alive) {
            verdicts.catalogue.check()?;
            return doubt.verdict().await;
        }
        life.advance_paced(&stride.into(), watch).await?;
        age += stride;
        alive = population(&life);

        doubt.note(age, alive);
        returns.note(alive, age);
        let returned = match stride {
            1 => {
                landmark.displacement(&life, alive, age, watch.pace()).map(|displacement| (age, displacement))
            }
            _ => returns.since_last_sample(&life, age, watch.pace()).await?,
        };
        if let Some((period, displacement)) = returned {
            return verdicts.periodic(period, displacement, period).await;
        }
        if !has_objects
            && let Some(period) = cycles.period(&life, alive, age, watch.pace())
            && (alive > 0 || is_lasting)
        {
            return verdicts.cycled(&life, period, age).await;
        }
        if !age.is_multiple_of(SAMPLE_GAP) {
            continue;
        }
        if !may_be_source && doubt.outgrows_search().await? {
            return doubt.verdict().await;
        }
        if has_objects
            && let Some(ash) = lookout.observe(&life, alive, gaps, verdicts.catalogue).await
            && !ash.objects.is_empty()
        {
            drop(life);
            return verdicts.settled(&ash, age).await;
        }
        match sources.sample(&life, age, verdicts.catalogue).await? {
            Some(Source::Gun(gun)) => return verdicts.gun(gun, age).await,
            Some(Source::Puffer(puffer)) => return verdicts.puffer(puffer, age).await,
            None => {}
        }
    }
    verdicts.dead([age - stride, age]).await
}
