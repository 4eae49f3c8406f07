//! What some consecutive soups have left.

use std::collections::BTreeMap;
use std::ops::Range;

/// How often something came out of the soups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Find {
    /// How many there were.
    pub count: u64,
    /// The first soups that have one, in order.
    pub samples: Vec<u64>,
}

impl Find {
    /// The most samples that are kept.
    pub const SAMPLES: usize = 10;

    /// Soups must come in order.
    pub(super) fn count_one(&mut self, soup: u64) {
        self.count += 1;
        if self.samples.len() < Find::SAMPLES && self.samples.last() != Some(&soup) {
            self.samples.push(soup);
        }
    }

    /// Adds what other soups gave.
    pub fn add(&mut self, other: &Find) {
        self.count = self.count.saturating_add(other.count);
        self.samples.extend(&other.samples);
        self.samples.sort_unstable();
        self.samples.truncate(Find::SAMPLES);
    }
}

/// How long a soup takes to settle or die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lifetime {
    /// Its number.
    pub soup: u64,
    /// In generations.
    pub lifespan: u64,
}

impl Lifetime {
    /// Keeps the `count` longest, longest first.
    pub fn keep_longest(lifetimes: &mut Vec<Lifetime>, count: usize) {
        lifetimes.sort_unstable_by_key(|lifetime| (std::cmp::Reverse(lifetime.lifespan), lifetime.soup));
        lifetimes.truncate(count);
    }
}

/// The census of some consecutive soups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Harvest {
    /// Their numbers.
    pub soups: Range<u64>,
    /// Each object, by its code.
    pub objects: BTreeMap<String, Find>,
    /// In Conway's rule, the soups that Catagolue singles out: `methuselah_25k` and up for a lifespan,
    /// `messless_5h` and up for one that ends in death, and `megasized_30h` and up for a final population.
    pub feats: BTreeMap<String, Find>,
    /// The soups that neither settled nor were seen to grow, and are not counted.
    pub unsettled: Vec<u64>,
    /// For each soup that settled, a lifespan that it does not exceed.
    pub bounds: Vec<Lifetime>,
}
