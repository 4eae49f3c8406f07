//! Writes a macrocell file.

use life_core::{BigUint, Node};

use super::depth::{MAX_LEVEL, too_deep};
use crate::output::{Output, Prefixes, attach_rule, notes, stars};
use crate::rules::QUOTED_RULE;
use crate::{Document, Error, Format};

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let mut header = format!("[M2] (life)\n#R {}\n", document.rule_field(Format::Macrocell));
    if document.generation != BigUint::ZERO {
        header += &format!("#G {}\n", document.generation);
    }
    header += &notes(document, &Prefixes::TAGS);
    output.begin(header, BigUint::ZERO)?;
    let states = document.file_states().translated(0, -1);
    let rule = document.full_rule();
    // Golly runs a rule file with its engine for many states, even if the rule has two.
    if rule.state_count() > 2 || rule.file_text().is_some() || states.highest_state() > 1 {
        states.try_for_each_node(|node| write_node(node, output))?;
    } else {
        states.occupied().try_for_each_node(|node| write_node(node, output))?;
    }
    attach_rule(&rule, QUOTED_RULE, output)
}

fn write_node(node: Node, output: &mut Output<'_>) -> Result<(), Error> {
    match node {
        Node::Leaf(rows) => write_leaf(rows, output),
        Node::States([nw, ne, sw, se]) => output.write(format_args!("1 {nw} {ne} {sw} {se}\n")),
        Node::Branch { level: level @ ..=MAX_LEVEL, children: [nw, ne, sw, se] } => {
            output.write(format_args!("{level} {nw} {ne} {sw} {se}\n"))
        }
        _ => Err(Error::new(too_deep())),
    }
}

fn write_leaf(rows: [u8; 8], output: &mut Output<'_>) -> Result<(), Error> {
    let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
    for &row in &rows[..height] {
        output.text.extend(stars(row.into()));
        output.text.push('$');
    }
    output.write(format_args!("\n"))
}
