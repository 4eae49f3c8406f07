//! The census of the soups of some seeds, all at once.

use std::collections::BTreeMap;

use super::search::{SoupSearch, Soups};
use crate::analysis::shared::limit::Limit;
use crate::error::Result;
use crate::{Life, Watch};

/// How often an object came out of the soups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many there were.
    pub count: u64,
    /// The lowest seed whose soup has one.
    pub seed: u64,
}

/// What [`soup_census`] counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoupCensus {
    /// The soups searched: all of them, unless the watch was stopped.
    pub soups: u64,
    /// Each object, by apgcode. As on Catagolue, one that grows for ever has a `yl` or `zz_` code, and one
    /// that is oversized an `ov_` code.
    pub objects: BTreeMap<String, Tally>,
    /// The seeds of the soups that neither settled within the limit nor were seen to grow. They are not counted.
    pub unsettled: Vec<u64>,
}

/// The census of one 16x16 soup on the plane for each seed, with the rule and threads of `like`.
/// A soup is what [`Life::init_random_seeded`] makes of `density` and the seed.
pub fn soup_census(
    like: &Life,
    density: f64,
    seeds: std::ops::Range<u64>,
    limit: Limit,
    watch: &Watch,
) -> Result<SoupCensus> {
    let mut census = SoupCensus::default();
    SoupSearch::new(like, Soups::Seeded { density }, limit)?.run(seeds, watch, |harvest| {
        census.soups += harvest.soups.end - harvest.soups.start;
        census.unsettled.extend(harvest.unsettled);
        for (code, find) in harvest.objects {
            census.objects.entry(code).or_insert(Tally { count: 0, seed: find.samples[0] }).count +=
                find.count;
        }
    });
    Ok(census)
}
