//! Sorts the lines of an MCell file, and places its cells.

use life_core::{BigInt, BigUint, StatePattern, Topology, text};

use super::cells::read_cells;
use super::game::Game;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{after, end_of};

pub(crate) fn looks_like(text: &str) -> bool {
    text.lines().any(|line| after("#MCell", line.trim_start()).is_some())
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut game = Game::default();
    let mut board = None;
    let mut wraps = false;
    let mut rows = Vec::new();
    // Text between two lines of cells may be the end of a folded one.
    let mut stray = None;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, end_of(line)));
        let value = rest.trim_start();
        match keyword.to_ascii_uppercase().as_str() {
            "#L" => match stray {
                Some(at) => {
                    return Err(Fault::stray(at, text!("#L before the cells", "#L avant les cellules")));
                }
                None => rows.push(value),
            },
            "#D" => reading.field_comment(rest),
            "#GAME" => game.name = Some(value),
            "#GOLLY" => game.golly_rule = game.golly_rule.or(Some(value)),
            "#RULE" => game.rule_lines.push(value),
            "#BOARD" => board = Some(value),
            "#WRAP" => wraps = is_on(value)?,
            // The others set the speed, the palette and the like.
            _ if line.starts_with('#') => {}
            _ if !rows.is_empty() && is_cells(line) => {
                return Err(Fault::stray(line, text!("#L before the cells", "#L avant les cellules")));
            }
            _ => {
                stray = stray.or((!rows.is_empty()).then_some(line));
                reading.prose(line);
            }
        }
    }
    let numbering = game.set_rule(reading)?;
    if let Some(size) = board {
        reading.document.topology = grid(size, wraps)?;
    }
    let cells = read_cells(&rows, numbering, reading)?;
    let placed = in_the_middle(&cells, reading.document.topology);
    reading.document.set_states(placed);
    Ok(())
}

fn is_cells(line: &str) -> bool {
    line.contains(['$', '.']) && line.chars().all(|c| matches!(c, '0'..='9' | 'A'..='X' | '$' | '.'))
}

fn is_on(value: &str) -> Parsed<'_, bool> {
    match value {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(Fault::stray(value, text!("0 or 1", "0 ou 1"))),
    }
}

fn grid(size: &str, wraps: bool) -> Parsed<'_, Topology> {
    let side = |digits: &str| digits.trim().parse::<u32>().ok();
    let sides = size.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    let Some((width, height)) = sides else {
        let cause = text!("this is not a size such as 60x40", "ce n'est pas une taille comme 60x40");
        return Err(Fault::new(size, cause));
    };
    let suffix = format!("{}{width},{height}", if wraps { 'T' } else { 'P' });
    suffix.parse().map_err(|error| Fault::core(size, error))
}

/// An odd cell of room goes before the pattern, as in MCell.
fn in_the_middle(cells: &StatePattern, grid: Topology) -> StatePattern {
    let Some(bounds) = cells.bounds() else { return cells.clone() };
    let shift = |side: Option<u32>, length: BigUint| {
        let room = side.map_or(BigInt::ZERO, |side| BigInt::from(side) + 1 - BigInt::from(length));
        room.max(BigInt::ZERO) / 2
    };
    cells.translated(shift(grid.width(), bounds.width), shift(grid.height(), bounds.height))
}
