//! Reads what has no header: plaintext, the grids that learners print, and lists of coordinates.
//!
//! ```text
//! !Name: Glider     | |X| |     FAUX;VRAI;FAUX     [[0, 1, 0],        0 1 2      x,y
//! .O                | | |X|     FAUX;FAUX;VRAI      [0, 0, 1],     0  M V M      1,0
//! ..O               |X|X|X|     VRAI;VRAI;VRAI      [1, 1, 1]]     1  M M V      2,1
//! OOO                                                              2  V V V      ...
//! ```
//!
//! A printed grid is rows of marks with something around them. `read` answers one question at a time,
//! and no answer depends on a later one, so any surroundings go with any marks and any spacing.
//!
//! | Question | Folder |
//! |---|---|
//! | What stands around the cells? Colour codes, earlier frames, numbered rows, a size, brackets. | `around` |
//! | Which mark is alive, and how is a line cut into marks? | `marks` |
//! | Which lines are the grid, and could it mean something else? | `grid` |
//!
//! The style that explains the most text wins. Its lines must then form one block. Prose may stand
//! around the block, but a line that only nearly fits is an error, never a title.

mod around;
mod block;
mod coordinates;
mod faults;
mod grid;
mod marks;
mod packed;
mod read;

pub(crate) use self::read::read;
