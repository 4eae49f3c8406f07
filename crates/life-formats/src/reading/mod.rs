//! What the readers share.

mod draft;
mod life10x;
mod scatter;

pub(crate) use self::draft::Reading;
pub(crate) use self::life10x::data_lines;
pub(crate) use self::scatter::Scatter;
