//! Takes away what stands around the cells. Each step keeps every line in its place.

pub(super) mod colours;
pub(super) mod comments;
pub(super) mod frames;
pub(super) mod labels;
pub(super) mod lists;
pub(super) mod numbers;
pub(super) mod ruler;
pub(super) mod scalars;
pub(super) mod sides;
