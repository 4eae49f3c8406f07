//! The bars around the cells.

pub(crate) mod menus;
pub(crate) mod status;
mod timeline;
pub(crate) mod tools;
pub(crate) mod transport;
