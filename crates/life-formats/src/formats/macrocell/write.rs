//! Writes a macrocell file.

use life_core::{BigUint, Node};

use super::depth::{MAX_LEVEL, too_deep};
use crate::output::{Output, Prefixes, notes, stars};
use crate::{Document, Error};

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let mut header = format!("[M2] (life)\n#R {}\n", document.full_rule());
    if document.generation != BigUint::ZERO {
        header += &format!("#G {}\n", document.generation);
    }
    header += &notes(document, &Prefixes::TAGS);
    output.begin(header, BigUint::ZERO)?;
    document.file_pattern().translated(0, -1).try_for_each_node(|node| match node {
        Node::Leaf(rows) => write_leaf(rows, output),
        Node::Branch { level: level @ ..=MAX_LEVEL, children: [nw, ne, sw, se] } => {
            output.write(format_args!("{level} {nw} {ne} {sw} {se}\n"))
        }
        _ => Err(Error::new(too_deep())),
    })
}

fn write_leaf(rows: [u8; 8], output: &mut Output<'_>) -> Result<(), Error> {
    let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
    for &row in &rows[..height] {
        output.text.extend(stars(row.into()));
        output.text.push('$');
    }
    output.write(format_args!("\n"))
}
