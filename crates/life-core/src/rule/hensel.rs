//! Alan Hensel's letters for the arrangements of a number of neighbours.

use super::block::{Block, CENTRE};

/// One arrangement for each letter, for one to four neighbours. Each octal digit is a row.
#[rustfmt::skip]
const ARRANGEMENTS: [&[(char, Block)]; 4] = [
    &[('c', 0o001), ('e', 0o002)],
    &[('a', 0o003), ('c', 0o005), ('e', 0o012), ('i', 0o050), ('k', 0o041), ('n', 0o104)],
    &[('a', 0o013), ('c', 0o105), ('e', 0o052), ('i', 0o007), ('j', 0o016), ('k', 0o142), ('n', 0o015),
      ('q', 0o106), ('r', 0o051), ('y', 0o141)],
    &[('a', 0o017), ('c', 0o505), ('e', 0o252), ('i', 0o055), ('j', 0o152), ('k', 0o143), ('n', 0o107),
      ('q', 0o146), ('r', 0o053), ('t', 0o151), ('w', 0o116), ('y', 0o145), ('z', 0o154)],
];

/// The letters of `count` neighbours in alphabetical order, each with one of its arrangements.
/// Zero and eight neighbours have a single arrangement, whose letter is a space.
pub(super) fn letters(count: usize) -> Vec<(char, Block)> {
    match count {
        0 => vec![(' ', 0)],
        1..=4 => ARRANGEMENTS[count - 1].to_vec(),
        _ => letters(8 - count).into_iter().map(|(letter, block)| (letter, block ^ 0o777 ^ CENTRE)).collect(),
    }
}
