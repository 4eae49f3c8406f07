//! The two exercises, the functions that each asks for, and a teacher's changes to them.

use std::collections::BTreeMap;

use life_core::{Error, Topology};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exercise {
    /// Functions on a list of rows, with dead edges.
    Functions,
    /// A class, on a torus.
    Class,
}

/// What a function or a method is for, whatever its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    NewGrid,
    Width,
    Height,
    Print,
    Fill,
    IsOnGrid,
    IsAlive,
    Neighbours,
    LiveNeighbours,
    NextGrid,
    Animate,
    Init,
    InitRandom,
    Draw,
    Get,
    Count,
    EvolveCell,
    Evolve,
    Show,
    Dump,
    Load,
    Insert,
    LoadPattern,
}

/// How a submission reads a cell's two numbers. Either is right, if it keeps to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Order {
    ColumnFirst,
    RowFirst,
}

const FUNCTIONS: [(Role, &str); 11] = [
    (Role::NewGrid, "generer_grille"),
    (Role::Width, "largeur"),
    (Role::Height, "hauteur"),
    (Role::Print, "afficher"),
    (Role::Fill, "remplir"),
    (Role::IsOnGrid, "est_valide"),
    (Role::IsAlive, "est_vivante"),
    (Role::Neighbours, "cases_voisines"),
    (Role::LiveNeighbours, "cases_voisines_vivantes"),
    (Role::NextGrid, "generation_suivante"),
    (Role::Animate, "animation"),
];

const METHODS: [(Role, &str); 12] = [
    (Role::Init, "__init__"),
    (Role::InitRandom, "init_random"),
    (Role::Draw, "__str__"),
    (Role::Get, "get"),
    (Role::Count, "count_neighbors"),
    (Role::EvolveCell, "evolve_cell"),
    (Role::Evolve, "evolve"),
    (Role::Show, "show"),
    (Role::Dump, "dump"),
    (Role::Load, "load"),
    (Role::Insert, "insert"),
    (Role::LoadPattern, "load_pattern"),
];

const CLASS: &str = "Life";
const WORLD: &str = "world";

impl Exercise {
    pub(crate) const ALL: [Exercise; 2] = [Exercise::Functions, Exercise::Class];

    fn roles(self) -> &'static [(Role, &'static str)] {
        match self {
            Exercise::Functions => &FUNCTIONS,
            Exercise::Class => &METHODS,
        }
    }

    pub(super) fn topology(self, width: u32, height: u32) -> Result<Topology, Error> {
        match self {
            Exercise::Functions => Topology::bounded(width, height),
            Exercise::Class => Topology::torus(width, height),
        }
    }

    /// The likelier first, for `x, y` or for `i, j`.
    pub(super) fn orders(self) -> [Order; 2] {
        match self {
            Exercise::Functions => [Order::ColumnFirst, Order::RowFirst],
            Exercise::Class => [Order::RowFirst, Order::ColumnFirst],
        }
    }
}

impl Role {
    /// Its name in the exercise as we know it.
    pub(crate) fn usual_name(self) -> &'static str {
        FUNCTIONS.iter().chain(&METHODS).find(|(role, _)| *role == self).map_or("", |(_, name)| name)
    }

    pub(crate) fn exercise(self) -> Exercise {
        if FUNCTIONS.iter().any(|(role, _)| *role == self) { Exercise::Functions } else { Exercise::Class }
    }

    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Role::Dump | Role::Load | Role::Insert | Role::LoadPattern)
    }

    pub(super) fn is_about_size(self) -> bool {
        matches!(self, Role::NewGrid | Role::Width | Role::Height | Role::Init)
    }

    pub(super) fn takes_a_cell(self) -> bool {
        let of_functions = [Role::IsOnGrid, Role::IsAlive, Role::Neighbours, Role::LiveNeighbours];
        of_functions.contains(&self)
            || matches!(self, Role::Get | Role::Count | Role::EvolveCell | Role::Insert)
    }
}

impl Order {
    /// From a column and a row to the submission's two numbers, or back.
    pub(crate) fn apply(self, (x, y): (i64, i64)) -> (i64, i64) {
        if self == Order::RowFirst { (y, x) } else { (x, y) }
    }
}

/// The exercises as one teacher set them.
#[derive(Clone, Default)]
pub(crate) struct Syllabus {
    /// By their usual names.
    pub(crate) renamed: BTreeMap<&'static str, String>,
    pub(crate) left_out: Vec<&'static str>,
}

impl Syllabus {
    pub(crate) fn usual_role_names() -> impl Iterator<Item = &'static str> + Clone {
        FUNCTIONS.iter().chain(&METHODS).map(|(_, name)| *name)
    }

    /// Those of the roles, the class and its grid.
    pub(crate) fn usual_names() -> impl Iterator<Item = &'static str> + Clone {
        Syllabus::usual_role_names().chain([CLASS, WORLD])
    }

    fn name_for(&self, usual: &'static str) -> &str {
        self.renamed.get(usual).map_or(usual, String::as_str)
    }

    pub(crate) fn name(&self, role: Role) -> &str {
        self.name_for(role.usual_name())
    }

    pub(crate) fn class(&self) -> &str {
        self.name_for(CLASS)
    }

    pub(crate) fn world(&self) -> &str {
        self.name_for(WORLD)
    }

    pub(crate) fn roles(&self, exercise: Exercise) -> impl Iterator<Item = Role> {
        exercise.roles().iter().filter(|(_, name)| !self.left_out.contains(name)).map(|(role, _)| *role)
    }

    /// From each usual name to the one that a submission should use.
    pub(super) fn names(&self, exercise: Exercise) -> BTreeMap<&'static str, &str> {
        let others = if exercise == Exercise::Class { &[CLASS, WORLD][..] } else { &[] };
        let usual = self.roles(exercise).map(Role::usual_name).chain(others.iter().copied());
        usual.map(|usual| (usual, self.name_for(usual))).collect()
    }
}
