//! A worksheet: successive generations side by side, in one frame.
//!
//! `plan` turns the generations into a `Page` of rectangles and labels, which `svg` and `png` each draw.

mod page;
mod panel;
mod plan;
mod png;
mod series;
mod svg;

pub(crate) use self::page::{Page, SheetFormat};
pub(crate) use self::plan::{Answers, Sheet};
pub(crate) use self::png::png;
pub(crate) use self::series::Series;
pub(crate) use self::svg::svg;
