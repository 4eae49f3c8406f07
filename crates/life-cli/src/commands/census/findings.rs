//! What a search has found so far, or several parts of one together.

use std::collections::BTreeMap;
use std::ops::Range;

use life_core::analysis::{Find, Harvest, Lifetime};

use super::terms::Terms;

/// How many of the longest-lived soups are reported.
pub(super) const LONG_LIVED: usize = 5;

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

    /// Adds all but the lifetimes, of which a harvest has only bounds.
    pub(super) fn gather(&mut self, harvest: Harvest) {
        self.add_range(harvest.soups);
        add_finds(&mut self.objects, harvest.objects);
        add_finds(&mut self.feats, harvest.feats);
        self.unsettled.extend(harvest.unsettled);
    }

    /// Adds the findings of other soups.
    pub(super) fn add(&mut self, other: Findings) {
        other.ranges.into_iter().for_each(|range| self.add_range(range));
        add_finds(&mut self.objects, other.objects);
        add_finds(&mut self.feats, other.feats);
        self.unsettled.extend(other.unsettled);
        self.unsettled.sort_unstable();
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
