//! Lists of coordinates: `1,0` on each line, `1,0 2,1` on one, or `(1, 0)` in a list.

mod doubts;
mod list;
mod pairs;

pub(super) use self::doubts::are_likelier;
pub(super) use self::list::read;
