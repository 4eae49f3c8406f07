//! Golly's macrocell format: a quadtree, one node on each line.

mod timeline;

use life_core::{Node, NodeReader, Pattern, text};
use nom::character::complete::{self, space0};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use self::timeline::Timeline;
use crate::error::{Fault, Parsed};
use crate::output::{Output, Prefixes, notes};
use crate::reading::Reading;
use crate::syntax::{self, after, from_part};
use crate::{Document, Error};

const MAX_LEVEL: u32 = 20_000;

fn too_deep() -> life_core::Text {
    text!(
        "the tree is deeper than the limit of {MAX_LEVEL} levels",
        "l'arbre dépasse la limite de {MAX_LEVEL} niveaux"
    )
}

pub(crate) fn is_mark(line: &str) -> bool {
    after("[M2]", line.trim_start()).is_some()
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mark = text.lines().find(|line| is_mark(line));
    let body = mark.map_or(text, |mark| from_part(text, mark));
    reading.prose(&text[..text.len() - body.len()]);
    let mut nodes = NodeReader::new();
    let mut timeline = None::<Timeline<'a>>;
    // Of the nodes since the last frame: the highest level, and the last one's level and line.
    let mut deepest = 0;
    let mut last = (0, body);
    let (mut started, mut ended) = (false, false);
    for line in body.lines().skip(usize::from(mark.is_some())).map(str::trim).filter(|line| !line.is_empty())
    {
        if let Some(rule) = after("#R", line).filter(|rule| !line.starts_with("#r") || rule.starts_with(' '))
        {
            reading.rule(rule)?;
        } else if let Some(generation) =
            after("#G", line).filter(|rest| !rest.starts_with(char::is_alphabetic))
        {
            reading.document.generation = syntax::generation(generation)?;
        } else if let Some(fields) = line.strip_prefix("#FRAMES ") {
            timeline = Some(Timeline::new(fields)?);
        } else if let Some((fields, timeline)) = line.strip_prefix("#FRAME ").zip(timeline.as_mut()) {
            timeline.push(fields)?;
            deepest = 0;
        } else if let Some(tagged) = line.strip_prefix('#') {
            reading.tagged_comment(tagged);
        } else if started && line.starts_with(|c: char| c.is_alphabetic() || "[`-".contains(c)) {
            // The rest of a forum post.
            ended = true;
            reading.prose(line);
        } else if ended {
            return Err(Fault::new(
                line,
                text!("a node comes after other text", "un nœud suit un autre texte"),
            ));
        } else {
            let (level, node) =
                if line.starts_with(['.', '*', '$']) { (3, leaf(line)?) } else { branch(line, reading)? };
            nodes.push(node).map_err(|error| Fault::core(line, error))?;
            started = true;
            deepest = deepest.max(level);
            last = (level, line);
        }
    }
    if last.0 < deepest {
        return Err(Fault::new(
            last.1,
            text!(
                "the last node is not the largest: the file is cut short",
                "le dernier nœud n'est pas le plus grand : le fichier est tronqué"
            ),
        ));
    }
    let pattern = match timeline {
        Some(timeline) => current_world(nodes, &timeline, deepest > 0, reading)?,
        None => nodes.finish(),
    };
    reading.centred_cells(pattern.translated(0, 1), None);
    Ok(())
}

/// The one world that is kept of a timeline.
fn current_world<'a>(
    nodes: NodeReader,
    timeline: &Timeline<'a>,
    has_own_nodes: bool,
    reading: &mut Reading<'_>,
) -> Parsed<'a, Pattern> {
    timeline.check_complete()?;
    let document = &mut reading.document;
    let pattern = match timeline.frame_for(&document.generation).filter(|_| !has_own_nodes) {
        Some((frame, generation)) => {
            document.generation = generation;
            nodes.finish_at(frame.node).map_err(|error| Fault::core(frame.place, error))?
        }
        None => nodes.finish(),
    };
    let generation = &document.generation;
    document.warnings.push(text!(
        "the file holds a timeline, whose frames are dropped: only generation {generation} is read",
        "le fichier contient une chronologie (timeline), dont les images sont ignorées : seule la génération {generation} est lue"
    ));
    Ok(pattern)
}

fn leaf(line: &str) -> Parsed<'_, Node> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for (at, symbol) in line.char_indices() {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (rows[y], x) = (rows[y] | 1 << x, x + 1),
            '*' => {
                return Err(Fault::new(
                    &line[at..],
                    text!("this cell is outside its 8x8 leaf", "cette cellule sort de sa feuille de 8x8"),
                ));
            }
            _ => return Err(Fault::stray(&line[at..], text!("., * or $", "., * ou $"))),
        }
    }
    Ok(Node::Leaf(rows))
}

fn field(input: &str) -> IResult<&str, u32> {
    preceded(space0, complete::u32).parse(input)
}

fn branch<'a>(line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, (u32, Node)> {
    let expected = |at: &'a str| {
        Fault::stray(
            at.trim_start(),
            text!("a level and four node numbers", "un niveau et quatre numéros de nœud"),
        )
    };
    let (mut numbers, mut rest) = ([0; 5], line);
    for number in &mut numbers {
        (rest, *number) = field(rest).map_err(|_| expected(rest))?;
    }
    let [level, children @ ..] = numbers;
    match level {
        _ if !rest.is_empty() => Err(expected(rest)),
        1 => match children.map(|state| reading.states.is_alive(state)) {
            [Some(nw), Some(ne), Some(sw), Some(se)] => Ok((1, Node::Cells([nw, ne, sw, se]))),
            _ => Err(Fault::new(
                line,
                text!(
                    "this node has a state that the rule does not have",
                    "ce nœud a un état que la règle n'a pas"
                ),
            )),
        },
        ..=MAX_LEVEL => Ok((level, Node::Branch { level, children: children.map(|child| child as usize) })),
        _ => Err(Fault::new(line, too_deep())),
    }
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let mut start = format!("[M2] (life)\n#R {}\n", document.full_rule());
    if document.generation != 0u32.into() {
        start += &format!("#G {}\n", document.generation);
    }
    output.begin(start + &notes(document, &Prefixes::TAGS), 0u32.into())?;
    document.file_pattern().translated(0, -1).try_for_each_node(|node| match node {
        Node::Leaf(rows) => {
            for row in &rows[..rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1)] {
                output
                    .text
                    .extend((0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
                output.text.push('$');
            }
            output.write(format_args!("\n"))
        }
        Node::Branch { level: level @ ..=MAX_LEVEL, children: [nw, ne, sw, se] } => {
            output.write(format_args!("{level} {nw} {ne} {sw} {se}\n"))
        }
        _ => Err(Error::new(too_deep())),
    })
}
