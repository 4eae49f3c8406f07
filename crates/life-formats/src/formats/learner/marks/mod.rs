//! Turns a line into cells: a `Style` cuts it into marks, and a `Legend` says what each one means.

mod legend;
mod notation;
mod style;

pub(super) use self::legend::Legend;
pub(super) use self::notation::{Notation, sample, weight};
pub(super) use self::style::Style;
