//! Decides when a world is worth examining for [`Ash`], which is dear.

use super::far::Gaps;
use super::object::Catalogue;
use super::settle::Ash;
use crate::Life;

/// Generations between two looks at the population.
pub(crate) const SAMPLE_GAP: u64 = 16;

/// Watches the population, and looks for [`Ash`] only when that seems periodic.
#[derive(Default)]
pub(crate) struct Lookout {
    populations: Vec<u64>,
    next_look: usize,
}

impl Lookout {
    /// Takes the world every [`SAMPLE_GAP`] generations.
    pub(crate) async fn observe(
        &mut self,
        life: &Life,
        population: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        self.populations.push(population);
        let seen = &self.populations;
        let count = self.populations.len();
        if count < self.next_look {
            return None;
        }
        self.next_look = count + count / 128;
        let repeats = |lag: usize, span: usize| {
            count >= lag + span && (1..=span).all(|i| seen[count - i] == seen[count - i - lag])
        };
        let lag = (1..count / 2).find(|&lag| repeats(lag, lag + 2))?;
        self.next_look = count + count / 8 + 2;
        let max_period = SAMPLE_GAP * (lag as u64).max(count as u64 / 16).max(2);

        // A look of any length is worth it where the population has long repeated, and the cells do too.
        let may_be_long = population.saturating_mul(4 * max_period) > catalogue.patience;
        if may_be_long
            && let Some(lag) = (lag..count / 2).find(|&lag| repeats(lag, (lag + 2).max(count / 8)))
            && repeats_in_place(life, SAMPLE_GAP * lag as u64, max_period, catalogue).await
        {
            let patience = std::mem::replace(&mut catalogue.patience, u64::MAX);
            let ash = Ash::of(life, max_period, gaps, catalogue).await;
            catalogue.patience = patience;
            return ash;
        }
        Ash::of(life, max_period, gaps, catalogue).await
    }
}

/// Whether all but what has flown off is back after this period, or after twice that, and so on.
async fn repeats_in_place(
    life: &Life,
    mut period: u64,
    max_period: u64,
    catalogue: &mut Catalogue<'_>,
) -> bool {
    let now = life.pattern();
    while let Some(later) = catalogue.later(life, period).await {
        let later = later.pattern();
        let home = now.intersection(&later).bounds();
        if home.is_some_and(|home| now.cropped(&home) == later.cropped(&home)) {
            return true;
        }
        if period > max_period {
            break;
        }
        period *= 2;
    }
    false
}
