//! The edges that users choose by name.

use life_core::{BigUint, Lang, Life, Rect, Topology, TopologyKind};

/// What lies past a grid's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// The opposite edge.
    Torus,
    /// Dead cells.
    Bounded,
    /// There are no edges.
    Plane,
    /// The opposite edge, with the top and the bottom reversed.
    KleinBottle,
    /// The opposite edge, always reversed.
    CrossSurface,
    /// The next edge.
    Sphere,
}

impl Edges {
    /// The simplest first.
    pub const ALL: [Edges; 6] =
        [Edges::Plane, Edges::Torus, Edges::Bounded, Edges::KleinBottle, Edges::CrossSurface, Edges::Sphere];
    /// For edges that are chosen on the plane, which has no size.
    const USUAL_SIDE: u32 = 100;

    /// The size of a world's grid, or else one with room for its cells.
    pub fn size_for(life: &Life) -> (u32, u32) {
        let least = Edges::USUAL_SIDE.max(life.full_rule().least_side());
        let side = |cells: BigUint| u32::try_from(cells + 2u32).unwrap_or(u32::MAX).max(least);
        life.topology().size().unwrap_or_else(|| {
            let frame = life.topology().frame(life.occupied_bounds().unwrap_or(Rect::new(0, 0, 0, 0)));
            (side(frame.width), side(frame.height))
        })
    }

    /// `None` for the grids that only a file or a rule's suffix can name.
    pub fn of(topology: Topology) -> Option<Edges> {
        match topology.kind() {
            TopologyKind::Plane => Some(Edges::Plane),
            TopologyKind::Torus => Some(Edges::Torus),
            TopologyKind::Bounded => Some(Edges::Bounded),
            TopologyKind::KleinBottle => Some(Edges::KleinBottle),
            TopologyKind::CrossSurface => Some(Edges::CrossSurface),
            TopologyKind::Sphere => Some(Edges::Sphere),
            TopologyKind::Strip | TopologyKind::Tube | TopologyKind::ShiftedTorus => None,
        }
    }

    /// The grid of this size, which the plane ignores. A sphere is square, and takes the longer side.
    pub fn topology(self, width: u32, height: u32) -> Result<Topology, life_core::Error> {
        match self {
            Edges::Torus => Topology::torus(width, height),
            Edges::Bounded => Topology::bounded(width, height),
            Edges::Plane => Ok(Topology::PLANE),
            Edges::KleinBottle => format!("K{width}*,{height}").parse(),
            Edges::CrossSurface => format!("C{width},{height}").parse(),
            Edges::Sphere => format!("S{}", width.max(height)).parse(),
        }
    }

    /// Its name.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Edges::Plane => lang.pick("Infinite plane", "Plan infini"),
            Edges::Torus => lang.pick("Joined edges (torus)", "Bords reliés (tore)"),
            Edges::Bounded => lang.pick("Dead edges", "Bords morts"),
            Edges::KleinBottle => lang.pick("Klein bottle", "Bouteille de Klein"),
            Edges::CrossSurface => lang.pick("Cross-surface", "Plan projectif"),
            Edges::Sphere => lang.pick("Sphere", "Sphère"),
        }
    }

    /// What happens at an edge.
    pub fn description(self, lang: Lang) -> &'static str {
        match self {
            Edges::Plane => lang.pick(
                "The grid has no edge: patterns go as far as they like.",
                "La grille n'a pas de bord : les motifs vont aussi loin qu'ils veulent.",
            ),
            Edges::Torus => lang.pick(
                "What leaves by one edge comes back by the opposite one.",
                "Ce qui sort par un bord revient par le bord opposé.",
            ),
            Edges::Bounded => lang
                .pick("No cell can live past the edges.", "Aucune cellule ne peut vivre au-delà des bords."),
            Edges::KleinBottle => lang.pick(
                "Opposite edges are joined, and one pair as in a mirror.",
                "Les bords opposés sont reliés ; dans une direction, ce qui sort revient retourné.",
            ),
            Edges::CrossSurface => lang.pick(
                "Opposite edges are joined, both pairs as in a mirror.",
                "Les bords opposés sont reliés, et tout ce qui sort revient retourné.",
            ),
            Edges::Sphere => lang.pick(
                "The top is joined to the left, and the bottom to the right.",
                "Le haut est relié à la gauche, et le bas à la droite.",
            ),
        }
    }
}
