//! Reads and writes a topology as Golly's rule suffix, such as `T30,20`.

use std::fmt;
use std::str::FromStr;

use super::shape::{Join, MAX_SIDE, Topology};
use crate::error::Result;
use crate::{Error, ErrorKind, excerpt, text};

/// One side of a suffix: `30`, `30*`, `30+5` or `30*+1`.
#[derive(Clone, Copy)]
struct Side {
    cells: u32,
    twisted: bool,
    shift: i64,
}

impl Side {
    fn parse(text: &str) -> Option<Side> {
        let (cells, rest) = text.split_at(text.find(['*', '+', '-']).unwrap_or(text.len()));
        let cells = cells.parse().ok().filter(|&cells| cells <= MAX_SIDE)?;
        let shift = rest.strip_prefix('*').unwrap_or(rest);
        let shift: i64 = if shift.is_empty() { 0 } else { shift.parse().ok()? };
        Some(Side {
            cells,
            twisted: rest.starts_with('*'),
            shift: shift.checked_rem(cells.into()).unwrap_or(shift),
        })
    }
}

fn parse_suffix(suffix: &str) -> Option<Topology> {
    let (letter, sides) = suffix.split_at_checked(1)?;
    let (width, height) = match sides.split_once(',') {
        Some((width, height)) => (Side::parse(width)?, Side::parse(height)?),
        None => Side::parse(sides).map(|side| (side, Side { twisted: false, shift: 0, ..side }))?,
    };
    let sides = [width.cells, height.cells];
    let finite = !sides.contains(&0);
    let twists = usize::from(width.twisted) + usize::from(height.twisted);
    let shifts = [width.shift, height.shift];
    let plain = twists == 0 && shifts == [0, 0];
    let join = match letter {
        "P" | "T" if plain && sides == [0, 0] => Join::Dead,
        "P" if plain => Join::Dead,
        "T" if plain => Join::Torus,
        "T" if finite && twists == 0 && shifts.contains(&0) => {
            let axis = usize::from(width.shift == 0);
            Join::Shifted { axis, shift: shifts[axis] }
        }
        "K" if finite && twists < 2 && shifts[usize::from(width.twisted)] == 0 => {
            let axis = usize::from(!width.twisted);
            // As in Golly, only an even twisted side can shift, and only by one.
            Join::Klein { axis, shifted: shifts[axis] != 0 && sides[axis] % 2 == 0 }
        }
        "C" if finite && plain => Join::Cross,
        "S" if finite && plain && width.cells == height.cells => Join::Sphere,
        _ => return None,
    };
    Some(Topology { sides, join })
}

fn has_oversized_side(suffix: &str) -> bool {
    let sides = suffix.trim_start_matches(char::is_alphabetic).split(',');
    let mut lengths = sides.filter_map(|side| side.split(['*', '+', '-']).next()?.parse::<f64>().ok());
    lengths.any(|length| length > MAX_SIDE.into())
}

impl FromStr for Topology {
    type Err = Error;

    fn from_str(suffix: &str) -> Result<Topology> {
        let compact: String = suffix.to_uppercase().split_whitespace().collect();
        if compact.is_empty() {
            return Ok(Topology::PLANE);
        }
        parse_suffix(&compact).ok_or_else(|| {
            let suffix = excerpt(suffix);
            if has_oversized_side(&compact) {
                return ErrorKind::Invalid.because(text!(
                    "the grid \"{suffix}\" has a side over the limit of {MAX_SIDE}",
                    "la grille « {suffix} » a un côté qui dépasse la limite de {MAX_SIDE}"
                ));
            }
            ErrorKind::Invalid.because(text!(
                "\"{suffix}\" is not a grid: write P30,20 (dead edges), T30,20 (torus), T30+5,20, K30*,20, C30,20 or S30",
                "« {suffix} » n'est pas une grille : écrivez P30,20 (bords morts), T30,20 (tore), T30+5,20, K30*,20, C30,20 ou S30"
            ))
        })
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = self.sides.map(|side| side.to_string());
        let letter = match self.join {
            Join::Dead if self.sides == [0, 0] => return Ok(()),
            Join::Sphere => return write!(f, "S{}", sides[0]),
            Join::Dead => 'P',
            Join::Torus => 'T',
            Join::Cross => 'C',
            Join::Shifted { axis, shift } => {
                sides[axis] += &format!("{shift:+}");
                'T'
            }
            Join::Klein { axis, shifted } => {
                sides[axis] += if shifted { "*+1" } else { "*" };
                'K'
            }
        };
        write!(f, "{letter}{},{}", sides[0], sides[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_over_the_limit_names_it() {
        for suffix in ["T2000000001,1", "P5,99999999999999999999999", "K3000000000*,4", "S4000000000"] {
            assert!(suffix.parse::<Topology>().unwrap_err().to_string().contains("2000000000"), "{suffix}");
        }
    }

    #[test]
    fn impossible_grids_are_refused() {
        for suffix in
            ["S3,4", "K0,5", "K8*,6+1", "T4+1,3+1", "T0+1,5", "P4*,3", "X4", "T", "é", "T3000000000,1"]
        {
            assert!(suffix.parse::<Topology>().is_err(), "{suffix}");
        }
    }
}
