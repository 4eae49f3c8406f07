//! The bars around the cells.

pub(crate) mod menus;
pub(crate) mod status;
pub(crate) mod timeline;
pub(crate) mod tools;
pub(crate) mod transport;
