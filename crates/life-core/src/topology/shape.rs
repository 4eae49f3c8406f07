//! The shape of a world: its size and how its edges are joined.

use crate::error::Result;
use crate::{ErrorKind, text};

pub(super) const MAX_SIDE: u32 = 2_000_000_000;

/// The size of a world and what lies past its edges.
///
/// It parses from, and displays as, Golly's rule suffix without the colon. A side of 0 is infinite,
/// and the plane is the empty string. Along a finite side, cells are numbered from 0.
///
/// ```
/// use life_core::Topology;
///
/// assert_eq!("T30,20".parse::<Topology>()?, Topology::torus(30, 20)?);
/// assert_eq!("K30*,20".parse::<Topology>()?.name(), "klein-bottle");
/// assert_eq!(Topology::torus(30, 20)?.resolve(-1, 20), Some((29, 0)));
/// # Ok::<(), life_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topology {
    /// The width and the height. Zero is infinite.
    pub(super) sides: [u32; 2],
    pub(super) join: Join,
}

/// A [`Topology`] without its size.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TopologyKind {
    /// Infinite both ways.
    Plane,
    /// Infinite one way, between two dead edges.
    Strip,
    /// Four dead edges.
    Bounded,
    /// Infinite one way, with its two edges joined.
    Tube,
    /// Opposite edges joined.
    Torus,
    /// Opposite edges joined, one pair with a shift.
    ShiftedTorus,
    /// Opposite edges joined, one pair with a twist.
    KleinBottle,
    /// Opposite edges joined, both pairs with a twist.
    CrossSurface,
    /// Adjacent edges joined.
    Sphere,
}

/// `axis` is the coordinate, 0 for x, that changes on crossing the edges that run along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Join {
    Dead,
    Torus,
    Shifted { axis: usize, shift: i64 },
    Klein { axis: usize, shifted: bool },
    Cross,
    Sphere,
}

impl Topology {
    /// The infinite plane.
    pub const PLANE: Topology = Topology { sides: [0, 0], join: Join::Dead };

    /// A grid whose opposite edges are joined. Each side is from 1 to 2,000,000,000.
    pub fn torus(width: u32, height: u32) -> Result<Topology> {
        Topology::finite([width, height], Join::Torus)
    }

    /// A grid surrounded by cells that stay dead. Each side is from 1 to 2,000,000,000.
    pub fn bounded(width: u32, height: u32) -> Result<Topology> {
        Topology::finite([width, height], Join::Dead)
    }

    fn finite(sides: [u32; 2], join: Join) -> Result<Topology> {
        if sides.iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Ok(Topology { sides, join });
        }
        let [width, height] = sides;
        Err(ErrorKind::Invalid.because(text!(
            "the size {width}x{height} is not possible: each side is from 1 to {MAX_SIDE}",
            "la taille {width}x{height} est impossible : chaque côté va de 1 à {MAX_SIDE}"
        )))
    }

    /// The number of columns, if finite.
    pub fn width(&self) -> Option<u32> {
        Some(self.sides[0]).filter(|&side| side > 0)
    }

    /// The number of rows, if finite.
    pub fn height(&self) -> Option<u32> {
        Some(self.sides[1]).filter(|&side| side > 0)
    }

    /// Width and height, if both are finite.
    pub fn size(&self) -> Option<(u32, u32)> {
        self.width().zip(self.height())
    }

    /// `plane`, `bounded`, `strip`, `torus`, `tube`, `shifted-torus`, `klein-bottle`,
    /// `cross-surface` or `sphere`.
    pub fn name(&self) -> &'static str {
        match self.kind() {
            TopologyKind::Plane => "plane",
            TopologyKind::Strip => "strip",
            TopologyKind::Bounded => "bounded",
            TopologyKind::Tube => "tube",
            TopologyKind::Torus => "torus",
            TopologyKind::ShiftedTorus => "shifted-torus",
            TopologyKind::KleinBottle => "klein-bottle",
            TopologyKind::CrossSurface => "cross-surface",
            TopologyKind::Sphere => "sphere",
        }
    }

    /// What [`Topology::name`] names.
    #[doc(hidden)]
    pub fn kind(&self) -> TopologyKind {
        match self.join {
            Join::Dead if self.sides == [0, 0] => TopologyKind::Plane,
            Join::Dead if self.size().is_none() => TopologyKind::Strip,
            Join::Dead => TopologyKind::Bounded,
            Join::Torus if self.size().is_none() => TopologyKind::Tube,
            Join::Torus => TopologyKind::Torus,
            Join::Shifted { .. } => TopologyKind::ShiftedTorus,
            Join::Klein { .. } => TopologyKind::KleinBottle,
            Join::Cross => TopologyKind::CrossSurface,
            Join::Sphere => TopologyKind::Sphere,
        }
    }

    /// Whether the cell is in the world as it stands, without crossing an edge.
    pub fn contains(&self, x: i64, y: i64) -> bool {
        [x, y].into_iter().zip(self.sides).all(|(at, side)| side == 0 || (0..side.into()).contains(&at))
    }

    /// The cell that `x, y` stands for once joined edges are crossed; `None` past a dead edge.
    /// A sphere is defined only one cell past its edges.
    pub fn resolve(&self, x: i64, y: i64) -> Option<(i64, i64)> {
        if self.contains(x, y) {
            return Some((x, y));
        }
        let sides = self.sides.map(i128::from);
        let mut at = [i128::from(x), i128::from(y)];
        // For each axis, how many edges lie between the grid and the cell.
        let crossings = [0, 1].map(|axis| at[axis].checked_div_euclid(sides[axis]).unwrap_or(0));
        let just_outside = [0, 1].map(|axis| at[axis] == -1 || at[axis] == sides[axis]);
        let nearest = [0, 1].map(|axis| at[axis].min(sides[axis] - 1).max(0));
        match self.join {
            Join::Dead => return None,
            Join::Torus => {}
            Join::Shifted { axis, shift } => at[axis] += crossings[1 - axis] * i128::from(shift),
            Join::Klein { axis, shifted } if crossings[1 - axis] % 2 != 0 => {
                // Golly shifts this way, though its manual draws the other.
                at[axis] = -1 - at[axis] - i128::from(shifted);
            }
            Join::Klein { .. } => {}
            // Just past a corner is the corner cell itself.
            Join::Cross | Join::Sphere if just_outside == [true, true] => at = nearest,
            Join::Cross => at = [0, 1].map(|i| if crossings[1 - i] % 2 != 0 { -1 - at[i] } else { at[i] }),
            // The top edge is joined to the left one, and the bottom to the right.
            Join::Sphere if (0..2).all(|i| just_outside[i] || crossings[i] == 0) => {
                at = [nearest[1], nearest[0]]
            }
            Join::Sphere => return None,
        }
        let wrapped = |axis: usize| at[axis].checked_rem_euclid(sides[axis]).unwrap_or(at[axis]) as i64;
        Some((wrapped(0), wrapped(1)))
    }

    /// Like [`Topology::resolve`], but it goes on straight past the edges of a sphere.
    pub(crate) fn fold(&self, x: i64, y: i64) -> Option<(i64, i64)> {
        let last = i64::from(self.sides[0]) - 1;
        let mirrored = |at: i64| if at < 0 { -1 - at } else { at.min(2 * last + 1 - at) };
        let crosses_one_edge = (0..=last).contains(&x) != (0..=last).contains(&y);
        if self.join == Join::Sphere && crosses_one_edge {
            return Some((mirrored(y), mirrored(x))).filter(|&(x, y)| self.contains(x, y));
        }
        self.resolve(x, y)
    }

    /// Whether opposite finite edges are joined with no shift or twist.
    pub(crate) fn wraps_straight(&self) -> bool {
        self.join == Join::Torus
    }

    /// Whether the edges are joined so that every cell has the same surroundings.
    pub(crate) fn is_uniform(&self) -> bool {
        matches!(self.join, Join::Torus | Join::Shifted { .. })
    }

    pub(crate) fn has_dead_edges(&self) -> bool {
        self.join == Join::Dead
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The grid lettered in reading order, with the ring of cells around it.
    fn surroundings(suffix: &str) -> String {
        let topology: Topology = suffix.parse().unwrap();
        assert_eq!(topology.to_string(), suffix);
        let (width, height) = topology.size().map(|(w, h)| (i64::from(w), i64::from(h))).unwrap();
        let letter =
            |x, y| topology.resolve(x, y).map_or('.', |(x, y)| char::from(b'A' + (y * width + x) as u8));
        let rows: Vec<String> = (-1..=height).map(|y| (-1..=width).map(|x| letter(x, y)).collect()).collect();
        rows.join(" ")
    }

    #[test]
    fn edges_join_as_in_golly() {
        assert_eq!(surroundings("P2,1"), ".... .AB. ....");
        assert_eq!(surroundings("T4,3"), "LIJKLI DABCDA HEFGHE LIJKLI DABCDA");
        assert_eq!(surroundings("T4+1,3"), "KLIJKL DABCDA HEFGHE LIJKLI ABCDAB");
        assert_eq!(surroundings("T4,3+1"), "HIJKLA LABCDE DEFGHI HIJKLA LABCDE");
        assert_eq!(surroundings("K4*,3"), "ILKJIL DABCDA HEFGHE LIJKLI ADCBAD");
        assert_eq!(surroundings("K4*+1,3"), "LKJILK DABCDA HEFGHE LIJKLI DCBADC");
        assert_eq!(surroundings("K3,4*+1"), "LJKLJ IABCG FDEFD CGHIA LJKLJ IABCG");
        assert_eq!(surroundings("C4,3"), "ALKJID LABCDI HEFGHE DIJKLA IDCBAL");
        assert_eq!(surroundings("S3"), "AADGC AABCG BDEFH CGHII GCFII");
    }
}
