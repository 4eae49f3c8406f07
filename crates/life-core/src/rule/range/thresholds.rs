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

    /// Each count up to `full`, taken from it.
    fn mirrored(&self, full: i64) -> Spans {
        Spans::new(self.within(&(0..=full)).iter().map(|span| full - span.end()..=full - span.start()))
    }

    /// The other counts from 0 to `full`.
    fn others(&self, full: i64) -> Spans {
        let starts = [0].into_iter().chain(self.iter().map(|span| span.end() + 1));
        let ends = self.iter().map(|span| span.start() - 1).chain([full]);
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

    /// The opposite verdict at every count up to `full`. Past it, survival is that of `beyond`.
    pub(super) fn opposite(&self, full: i64, beyond: &Thresholds) -> Thresholds {
        let survival = [self.survival.others(full), beyond.survival.within(&(full + 1..=full + 1))];
        Thresholds {
            birth: self.birth.others(full),
            survival: Spans::new(survival.iter().flat_map(Spans::iter)),
        }
    }
}
