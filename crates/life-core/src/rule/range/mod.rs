//! Larger than Life and HROT: rules that count over a wide neighbourhood.

mod definition;
mod notation;
mod shape;
mod thresholds;

pub(crate) use self::definition::RangeRule;
pub(crate) use self::thresholds::{Spans, Thresholds};
