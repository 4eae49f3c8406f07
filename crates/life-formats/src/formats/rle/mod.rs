//! Run-length encoding, with Golly's extensions.
//!
//! ```text
//! #CXRLE Pos=-1,-1 Gen=4
//! #N Glider
//! x = 3, y = 3, rule = B3/S23
//! bo$2bo$3o!
//! ```
//!
//! In the body `b` is a dead cell, `o` a live one, `$` ends a row and `!` the pattern. A count
//! repeats what follows it. With more than two states, `.` is state 0 and capitals are the others.

mod body;
mod header;
mod letters;
mod read;
mod recognise;
mod write;

pub(crate) use self::read::read;
pub(crate) use self::recognise::{has_body_with_states, header_in, is_body};
pub(crate) use self::write::write;
