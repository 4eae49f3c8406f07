//! The edges that users choose by name.

use life_core::Topology;

/// What lies past a grid's edges, as `--topology` says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// The opposite edge.
    Torus,
    /// Dead cells.
    Bounded,
    /// There are no edges.
    Plane,
}

impl Edges {
    /// The grid of this size, which the plane ignores.
    pub fn topology(self, width: u32, height: u32) -> Result<Topology, life_core::Error> {
        match self {
            Edges::Torus => Topology::torus(width, height),
            Edges::Bounded => Topology::bounded(width, height),
            Edges::Plane => Ok(Topology::PLANE),
        }
    }
}
