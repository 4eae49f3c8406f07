//! Reads the line of one node.

use life_core::{Node, text};
use nom::character::complete::{self, space0};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::depth::{MAX_LEVEL, too_deep};
use crate::error::{Fault, Parsed};
use crate::reading::Reading;

const LEAF_LEVEL: u32 = 3;

/// The node's level, and the node.
pub(super) fn read_node<'a>(line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, (u32, Node)> {
    if line.starts_with(['.', '*', '$']) { Ok((LEAF_LEVEL, leaf(line)?)) } else { branch(line, reading) }
}

fn leaf(line: &str) -> Parsed<'_, Node> {
    let mut rows = [0; 8];
    let mut x = 0;
    let mut y = 0;
    for (at, symbol) in line.char_indices() {
        match symbol {
            '$' => {
                x = 0;
                y += 1;
            }
            '.' => x += 1,
            '*' if x < 8 && y < 8 => {
                rows[y] |= 1 << x;
                x += 1;
            }
            '*' => {
                let cause =
                    text!("this cell is outside its 8x8 leaf", "cette cellule sort de sa feuille de 8x8");
                return Err(Fault::new(&line[at..], cause));
            }
            _ => return Err(Fault::stray(&line[at..], text!("., * or $", "., * ou $"))),
        }
    }
    Ok(Node::Leaf(rows))
}

fn branch<'a>(line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, (u32, Node)> {
    let [level, quarters @ ..] = five_numbers(line)?;
    if level > MAX_LEVEL {
        return Err(Fault::new(line, too_deep()));
    }
    if level != 1 {
        let children = quarters.map(|child| child as usize);
        return Ok((level, Node::Branch { level, children }));
    }
    // Rules with more states have no leaves: the quarters at level 1 are the states of four cells.
    let mut states = [0; 4];
    for (state, number) in states.iter_mut().zip(quarters) {
        *state = reading.states.admit(number).ok_or_else(|| {
            let last = reading.states.last();
            let cause = text!(
                "this node has state {number}, but the rule's states go from 0 to {last}",
                "ce nœud a l'état {number}, mais les états de la règle vont de 0 à {last}"
            );
            Fault::new(line, cause)
        })?;
    }
    Ok((level, Node::States(states)))
}

fn five_numbers<'a>(line: &'a str) -> Parsed<'a, [u32; 5]> {
    let expected = |at: &'a str| {
        let what = text!("a level and four node numbers", "un niveau et quatre numéros de nœud");
        Fault::stray(at.trim_start(), what)
    };
    let mut numbers = [0; 5];
    let mut rest = line;
    for number in &mut numbers {
        (rest, *number) = field(rest).map_err(|_| expected(rest))?;
    }
    if rest.is_empty() { Ok(numbers) } else { Err(expected(rest)) }
}

fn field(input: &str) -> IResult<&str, u32> {
    preceded(space0, complete::u32).parse(input)
}
