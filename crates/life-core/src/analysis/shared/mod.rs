//! What identifying a world and counting its objects both need.

pub(super) mod bisect;
pub(super) mod blocks;
pub(super) mod budget;
pub(super) mod cells;
pub(super) mod clusters;
pub(super) mod cost;
pub(super) mod course;
pub(super) mod far;
pub(super) mod footprint;
pub(super) mod future;
pub(super) mod limit;
pub(super) mod lookout;
pub(super) mod object;
pub(super) mod on_grid;
pub(super) mod plain;
pub(super) mod recurrence;
pub(super) mod separate;
pub(super) mod settle;
pub(super) mod start;
pub(super) mod steady;
