//! Golly's macrocell format: a quadtree, one node on each line.
//!
//! ```text
//! [M2] (life)
//! #R B3/S23
//! .*$..*$***$
//! 4 0 0 0 1
//! ```
//!
//! A leaf draws 8x8 cells, with `$` after each row. A branch gives its level and its four quarters.
//! Each is the number of an earlier node, counted from 1, or 0 if it is empty. The last node is the
//! root, which is centred one cell lower than in the other formats.
//!
//! With more than two states there is no leaf: a node of level 1 gives the states of four cells.

mod depth;
mod node;
mod read;
mod timeline;
mod write;

pub(crate) use self::read::{is_mark, read};
pub(crate) use self::write::write;
