//! Reads what has no header: plaintext, the grids that learners print, and lists of coordinates.
//!
//! ```text
//! !Name: Glider     | |X| |     FAUX;VRAI;FAUX     [[0, 1, 0],     x,y
//! .O                | | |X|     FAUX;FAUX;VRAI      [0, 0, 1],     1,0
//! ..O               |X|X|X|     VRAI;VRAI;VRAI      [1, 1, 1]]     2,1
//! OOO                                                              ...
//! ```
//!
//! The style that explains the most text wins. Its lines must then form one block. Prose may stand
//! around the block, but a line that only nearly fits is an error, never a title.

mod block;
mod coordinates;
mod doubts;
mod faults;
mod frames;
mod grid;
mod lists;
mod read;
mod row;
mod shape;
mod style;

pub(crate) use self::read::read;
