//! The counts at which a cell is born or survives.

use std::ops::RangeInclusive;

/// A set of counts, as spans in rising order that do not touch.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Spans(Vec<RangeInclusive<i64>>);

impl Spans {
    pub(crate) fn new(spans: impl IntoIterator<Item = RangeInclusive<i64>>) -> Spans {
        let mut spans: Vec<_> = spans.into_iter().filter(|span| !span.is_empty()).collect();
        spans.sort_by_key(|span| *span.start());
        let mut merged: Vec<RangeInclusive<i64>> = Vec::new();
        for span in spans {
            match merged.last_mut() {
                Some(last) if *span.start() <= last.end() + 1 => {
                    *last = *last.start()..=*last.end().max(span.end())
                }
                _ => merged.push(span),
            }
        }
        Spans(merged)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = RangeInclusive<i64>> {
        self.0.iter().cloned()
    }

    pub(super) fn contains(&self, count: i64) -> bool {
        self.0.iter().any(|span| span.contains(&count))
    }

    pub(crate) fn shifted(&self, by: i64) -> Spans {
        Spans::new(self.iter().map(|span| span.start() + by..=span.end() + by))
    }

    pub(crate) fn within(&self, limits: &RangeInclusive<i64>) -> Spans {
        Spans::new(self.iter().map(|span| *span.start().max(limits.start())..=*span.end().min(limits.end())))
    }

    /// Each count taken from `total`.
    fn mirrored(&self, total: i64) -> Spans {
        Spans::new(self.iter().map(|span| total - span.end()..=total - span.start()))
    }

    /// The other counts within `limits`.
    fn others(&self, limits: &RangeInclusive<i64>) -> Spans {
        let starts = [*limits.start()].into_iter().chain(self.iter().map(|span| span.end() + 1));
        let ends = self.iter().map(|span| span.start() - 1).chain([*limits.end()]);
        Spans::new(starts.zip(ends).map(|(start, end)| start..=end))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Thresholds {
    pub(crate) birth: Spans,
    pub(crate) survival: Spans,
}

impl Thresholds {
    pub(crate) fn lives(&self, is_alive: bool, count: i64) -> bool {
        if is_alive { self.survival.contains(count) } else { self.birth.contains(count) }
    }

    /// The same rule for inverted cells, given the count of a full neighbourhood.
    pub(super) fn on_inverted_cells(&self, full: i64) -> Thresholds {
        Thresholds { birth: self.survival.mirrored(full), survival: self.birth.mirrored(full) }
    }

    /// The opposite verdict at every possible count.
    pub(super) fn opposite(&self, possible: &RangeInclusive<i64>) -> Thresholds {
        Thresholds { birth: self.birth.others(possible), survival: self.survival.others(possible) }
    }
}
