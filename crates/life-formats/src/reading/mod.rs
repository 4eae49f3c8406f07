//! What the readers share.

mod comments;
mod draft;
mod life10x;
mod scatter;
mod states;

pub(crate) use self::draft::Reading;
pub(crate) use self::life10x::data_lines;
pub(crate) use self::scatter::Scatter;
pub(crate) use self::states::States;
