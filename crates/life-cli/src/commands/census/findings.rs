//! What a search has found so far, or several parts of one together.

use std::collections::BTreeMap;
use std::ops::Range;

use life_core::Watch;
use life_core::analysis::{Find, Harvest, Lifetime, SoupSearch};

use super::terms::Terms;

/// How many of the longest-lived soups are reported.
const LONG_LIVED: usize = 5;
/// A bound is near its lifespan, so the longest-lived soups are among this many of the highest bounds.
const CANDIDATES: usize = 64;

#[derive(Clone)]
pub(in crate::commands) struct Findings {
    pub(super) terms: Terms,
    /// The numbers of the soups, in order. No two ranges touch, and only a lone one may be empty.
    pub(super) ranges: Vec<Range<u64>>,
    pub(super) objects: BTreeMap<String, Find>,
    pub(super) feats: BTreeMap<String, Find>,
    pub(super) unsettled: Vec<u64>,
    /// Longest first.
    pub(super) long_lived: Vec<Lifetime>,
    /// The highest bounds on the lifespans that have yet to be worked out.
    pub(super) unmeasured: Vec<Lifetime>,
}

impl Findings {
    pub(super) fn new(terms: Terms, first: u64) -> Findings {
        Findings {
            terms,
            ranges: Vec::from_iter(std::iter::once(first..first)),
            objects: BTreeMap::new(),
            feats: BTreeMap::new(),
            unsettled: Vec::new(),
            long_lived: Vec::new(),
            unmeasured: Vec::new(),
        }
    }

    /// From the first soup to the last, with any gaps.
    pub(super) fn span(&self) -> Range<u64> {
        self.ranges[0].start..self.ranges[self.ranges.len() - 1].end
    }

    pub(super) fn soups(&self) -> u64 {
        self.ranges.iter().map(|range| range.end - range.start).sum()
    }

    /// The first soups that both have counted.
    pub(super) fn overlap(&self, other: &Findings) -> Option<Range<u64>> {
        let pairs = self.ranges.iter().flat_map(|a| other.ranges.iter().map(move |b| (a, b)));
        pairs.map(|(a, b)| a.start.max(b.start)..a.end.min(b.end)).find(|both| !both.is_empty())
    }

    pub(super) fn gather(&mut self, harvest: Harvest) {
        self.add_range(harvest.soups);
        add_finds(&mut self.objects, harvest.objects);
        add_finds(&mut self.feats, harvest.feats);
        self.unsettled.extend(harvest.unsettled);
        self.add_bounds(harvest.bounds);
    }

    fn add_bounds(&mut self, bounds: Vec<Lifetime>) {
        self.unmeasured.extend(bounds);
        Lifetime::keep_longest(&mut self.unmeasured, CANDIDATES);
    }

    /// Works out the lifespan of each soup that may be among the longest-lived, until the watch is stopped.
    pub(super) fn measure(&mut self, search: &SoupSearch, watch: &Watch) {
        while let Some(&bound) = self.unmeasured.first() {
            if self.long_lived.get(LONG_LIVED - 1).is_none_or(|last| last.lifespan <= bound.lifespan) {
                let lifetime = search.lifetime(bound, watch);
                if watch.is_stopped() {
                    return;
                }
                self.long_lived.extend(lifetime);
                Lifetime::keep_longest(&mut self.long_lived, LONG_LIVED);
            }
            self.unmeasured.remove(0);
        }
    }

    /// Adds the findings of other soups.
    pub(super) fn add(&mut self, other: Findings) {
        other.ranges.into_iter().for_each(|range| self.add_range(range));
        add_finds(&mut self.objects, other.objects);
        add_finds(&mut self.feats, other.feats);
        self.unsettled.extend(other.unsettled);
        self.unsettled.sort_unstable();
        self.add_bounds(other.unmeasured);
        self.long_lived.extend(other.long_lived);
        Lifetime::keep_longest(&mut self.long_lived, LONG_LIVED);
    }

    fn add_range(&mut self, new: Range<u64>) {
        if new.is_empty() {
            return;
        }
        self.ranges.push(new);
        self.ranges.retain(|range| !range.is_empty());
        self.ranges.sort_by_key(|range| range.start);
        self.ranges.dedup_by(|later, earlier| {
            let touch = earlier.end == later.start;
            if touch {
                earlier.end = later.end;
            }
            touch
        });
    }
}

fn add_finds(all: &mut BTreeMap<String, Find>, more: BTreeMap<String, Find>) {
    more.into_iter().for_each(|(code, find)| all.entry(code).or_default().add(&find));
}
