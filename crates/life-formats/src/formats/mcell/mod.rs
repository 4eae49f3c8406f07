//! Reads the files of MCell, in which every line has a keyword.
//!
//! ```text
//! #MCell 4.20
//! #GAME Generations
//! #RULE 345/2/4
//! #BOARD 60x60
//! #WRAP 1
//! #D Two ships.
//! #L .AB$2.C
//! ```
//!
//! As in Golly, `#GOLLY` may name the rule, and the cells go to the middle of the board.

mod cells;
mod game;
mod read;

pub(crate) use self::read::{looks_like, read};
