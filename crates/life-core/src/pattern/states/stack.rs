//! The planes of a pattern as one tree, whose leaves hold a square of every plane.
//!
//! Work that needs all of a cell's bits together is done on this tree, once for each distinct square.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::planes::StatePattern;
use crate::Pattern;
use crate::pattern::leaf::{LEAF_LEVEL, Leaf};
use crate::pattern::quadtree::MIN_LEVEL;
use crate::pattern::tree::{EMPTY, Forest, Id, IdMap, Quad, Tree, descend, is_leaf};
use crate::state::{MAX_PLANES, State};

/// A square of each plane, lowest bit first.
pub(crate) type Layers = [Id; MAX_PLANES];

pub(crate) struct Stack {
    /// The squares that the layers name.
    planes: Tree,
    plane_count: usize,
    pub(crate) tree: Tree<Layers>,
    pub(crate) root: Id,
    pub(crate) level: u32,
    pub(crate) centre: [BigInt; 2],
}

impl StatePattern {
    /// A centre on which its trees are already aligned, if they all are.
    pub(crate) fn centre(&self) -> [BigInt; 2] {
        self.planes().find(|plane| !plane.is_empty()).map(|plane| plane.centre.clone()).unwrap_or_default()
    }
}

impl Stack {
    pub(crate) fn new(pattern: &StatePattern, centre: [BigInt; 2]) -> Stack {
        let level = pattern.planes().map(|plane| plane.level_around(&centre)).fold(MIN_LEVEL, u32::max);
        let mut forest = Forest::new();
        let mut roots = [EMPTY; MAX_PLANES];
        for (root, plane) in roots.iter_mut().zip(pattern.planes()).filter(|(_, plane)| !plane.is_empty()) {
            *root = forest.place(plane, &centre, level);
        }
        let mut tree = Tree { leaves: vec![[EMPTY; MAX_PLANES]], branches: vec![[EMPTY; 4]] };
        let root = zip(&forest.tree, roots, level, &mut tree, &mut FxHashMap::default());
        Stack { planes: forest.tree, plane_count: pattern.plane_count(), tree, root, level, centre }
    }

    /// The leaf of each plane that the pattern uses.
    pub(crate) fn leaves(&self, layers: &Layers) -> impl Iterator<Item = &Leaf> + Clone {
        (*layers).into_iter().take(self.plane_count).map(|id| self.planes.leaf(id))
    }

    /// The state of one cell of a leaf.
    pub(super) fn state(&self, layers: &Layers, x: usize, y: usize) -> State {
        self.leaves(layers).enumerate().map(|(bit, leaf)| ((leaf.row(y) >> x & 1) as State) << bit).sum()
    }

    /// The states in a leaf, but 0, each with its cells.
    pub(super) fn split(&self, layers: &Layers) -> Vec<(State, Leaf)> {
        let mut groups = vec![(0, Leaf::from_rows(|_| u32::MAX))];
        for (bit, plane) in self.leaves(layers).enumerate() {
            let halves = |&(state, cells): &(State, Leaf)| {
                let with_bit = Leaf::from_rows(|y| cells.row(y) & plane.row(y));
                let without = Leaf::from_rows(|y| cells.row(y) & !plane.row(y));
                [(state, without), (state | 1 << bit, with_bit)]
            };
            groups = groups.iter().flat_map(halves).filter(|(_, cells)| !cells.is_empty()).collect();
        }
        groups.retain(|&(state, _)| state != 0);
        groups
    }
}

fn zip(
    planes: &Tree,
    layers: Layers,
    level: u32,
    tree: &mut Tree<Layers>,
    seen: &mut FxHashMap<Layers, Id>,
) -> Id {
    if layers == [EMPTY; MAX_PLANES] {
        return EMPTY;
    }
    if let Some(&id) = seen.get(&layers) {
        return id;
    }
    let id = if level == LEAF_LEVEL {
        tree.push_leaf(layers)
    } else {
        let quarter = |i: usize| zip(planes, layers.map(|id| planes.children(id)[i]), level - 1, tree, seen);
        let children = descend(level, || [0, 1, 2, 3].map(quarter));
        tree.push_branch(children)
    };
    seen.insert(layers, id);
    id
}

/// Parts a tree like a [`Stack`]'s into its planes again.
pub(crate) fn unstack(
    root: Id,
    level: u32,
    centre: &[BigInt; 2],
    children: impl Fn(Id) -> Quad,
    leaves: impl Fn(Id) -> [Leaf; MAX_PLANES],
) -> StatePattern {
    let mut parting = Parting { children, leaves, forest: Forest::new(), seen: IdMap::default() };
    let roots = parting.part(root, level);
    let plane = |root: Id| Pattern::from_forest(&mut parting.forest, root, level, centre.clone());
    let used = roots.iter().rposition(|&root| root != EMPTY).map_or(0, |last| last + 1);
    StatePattern::from_planes(roots.into_iter().take(used).map(plane))
}

struct Parting<C, L> {
    children: C,
    leaves: L,
    forest: Forest,
    seen: IdMap<Layers>,
}

impl<C: Fn(Id) -> Quad, L: Fn(Id) -> [Leaf; MAX_PLANES]> Parting<C, L> {
    fn part(&mut self, id: Id, level: u32) -> Layers {
        if id == EMPTY {
            return [EMPTY; MAX_PLANES];
        }
        if let Some(&layers) = self.seen.get(&id) {
            return layers;
        }
        let layers = if is_leaf(id) {
            self.part_leaf(id)
        } else {
            let quarters = descend(level, || (self.children)(id).map(|child| self.part(child, level - 1)));
            std::array::from_fn(|plane| self.forest.branch(quarters.map(|quarter| quarter[plane])))
        };
        self.seen.insert(id, layers);
        layers
    }

    /// Out of line, so that the leaves take no room in each frame of a deep recursion.
    #[inline(never)]
    fn part_leaf(&mut self, id: Id) -> Layers {
        (self.leaves)(id).each_ref().map(|leaf| self.forest.leaf(leaf))
    }
}
