//! Quadtree storage. Equal squares are stored once, and a child comes before its parents.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::leaf::Leaf;

/// A square of cells. Zero is the empty square of any size, and the top bit marks a leaf.
pub(crate) type Id = u32;

/// North-west, north-east, south-west, south-east.
pub(crate) type Quad = [Id; 4];

pub(crate) const EMPTY: Id = 0;
pub(crate) const LEAF_BIT: Id = 1 << 31;

pub(crate) fn is_leaf(id: Id) -> bool {
    id & LEAF_BIT != 0
}

pub(crate) fn index(id: Id) -> usize {
    (id & !LEAF_BIT) as usize
}

/// One of the two halves of a square along an axis, where axis 0 is x.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Half {
    /// West or north.
    Near,
    /// East or south.
    Far,
}

impl Half {
    /// The half that holds a coordinate with this bit.
    pub(super) fn of_bit(bit: bool) -> Half {
        if bit { Half::Far } else { Half::Near }
    }

    /// The half that holds this quarter of a [`Quad`].
    pub(super) fn of_quarter(quarter: usize, axis: usize) -> Half {
        Half::of_bit(quarter >> axis & 1 == 1)
    }

    pub(super) fn other(self) -> Half {
        Half::of_bit(self == Half::Near)
    }
}

/// Runs one level of a recursion down a tree, on more stack when the tree is very deep.
#[inline]
pub(crate) fn descend<T>(level: u32, visit: impl FnOnce() -> T) -> T {
    if level % 32 == 31 { stacker::maybe_grow(256 << 10, 4 << 20, visit) } else { visit() }
}

/// The nine overlapping squares, in reading order, that sixteen grandchildren form.
#[inline(always)]
pub(crate) fn overlapping([nw, ne, sw, se]: [Quad; 4]) -> [Quad; 9] {
    let between = |west: Quad, east: Quad| [west[1], east[0], west[3], east[2]];
    let under = |north: Quad, south: Quad| [north[2], north[3], south[0], south[1]];
    let centre = [nw[3], ne[2], sw[1], se[0]];
    [nw, between(nw, ne), ne, under(nw, sw), centre, under(ne, se), sw, between(sw, se), se]
}

/// The children of a square twice as large with the same centre.
pub(crate) fn surrounded([nw, ne, sw, se]: Quad) -> [Quad; 4] {
    [
        [EMPTY, EMPTY, EMPTY, nw],
        [EMPTY, EMPTY, ne, EMPTY],
        [EMPTY, sw, EMPTY, EMPTY],
        [se, EMPTY, EMPTY, EMPTY],
    ]
}

/// The central square of sixteen grandchildren, if all the others are empty.
pub(crate) fn lone_centre(children: [Quad; 4]) -> Option<Quad> {
    let centre = overlapping(children)[4];
    (surrounded(centre) == children).then_some(centre)
}

/// Index 0 of both lists is the empty square.
pub(crate) struct Tree<L = Leaf> {
    pub(crate) leaves: Vec<L>,
    pub(crate) branches: Vec<Quad>,
}

impl<L> Tree<L> {
    pub(crate) fn leaf(&self, id: Id) -> &L {
        &self.leaves[index(id)]
    }

    pub(crate) fn children(&self, id: Id) -> Quad {
        self.branches[index(id)]
    }

    pub(crate) fn push_leaf(&mut self, leaf: L) -> Id {
        self.leaves.push(leaf);
        (self.leaves.len() - 1) as Id | LEAF_BIT
    }

    pub(crate) fn push_branch(&mut self, children: Quad) -> Id {
        self.branches.push(children);
        (self.branches.len() - 1) as Id
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.leaves[..]) + size_of_val(&self.branches[..])
    }

    /// Computes a value for every square, bottom up, and returns those of leaves and of branches.
    pub(crate) fn fold<T>(
        &self,
        of_leaf: impl FnMut(&L) -> T,
        mut of_branch: impl FnMut([&T; 4]) -> T,
    ) -> Folded<T> {
        let leaves = self.leaves.iter().map(of_leaf).collect();
        let mut folded = Folded { leaves, branches: Vec::with_capacity(self.branches.len()) };
        for children in &self.branches {
            folded.branches.push(of_branch(children.map(|child| folded.get(child))));
        }
        folded
    }
}

impl Tree {
    pub(crate) fn new() -> Tree {
        Tree { leaves: vec![Leaf::EMPTY], branches: vec![[EMPTY; 4]] }
    }

    /// Copies the squares below `root` of another store, which holds each square once.
    pub(crate) fn copy_of(source: &impl Squares, root: Id, level: u32) -> (Tree, Id) {
        fn copy(source: &impl Squares, id: Id, level: u32, tree: &mut Tree, seen: &mut IdMap<Id>) -> Id {
            if id == EMPTY {
                return EMPTY;
            }
            if let Some(&copied) = seen.get(&id) {
                return copied;
            }
            let copied = if is_leaf(id) {
                tree.push_leaf(source.leaf(id))
            } else {
                let children = descend(level, || {
                    source.children(id).map(|child| copy(source, child, level - 1, tree, seen))
                });
                tree.push_branch(children)
            };
            seen.insert(id, copied);
            copied
        }
        let mut tree = Tree::new();
        let root = copy(source, root, level, &mut tree, &mut IdMap::default());
        (tree, root)
    }
}

pub(crate) type IdMap<T> = rustc_hash::FxHashMap<Id, T>;

/// A value for each square of a [`Tree`].
pub(crate) struct Folded<T> {
    leaves: Vec<T>,
    branches: Vec<T>,
}

impl<T> Folded<T> {
    pub(crate) fn get(&self, id: Id) -> &T {
        if is_leaf(id) || id == EMPTY { &self.leaves[index(id)] } else { &self.branches[index(id)] }
    }
}

/// A store of squares that a [`Tree`] can be copied from.
pub(crate) trait Squares {
    fn leaf(&self, id: Id) -> Leaf;
    fn children(&self, id: Id) -> Quad;
}

impl Squares for Tree {
    fn leaf(&self, id: Id) -> Leaf {
        *self.leaf(id)
    }

    fn children(&self, id: Id) -> Quad {
        self.children(id)
    }
}

/// A [`Tree`] under construction, which finds a square that it already has.
pub(crate) struct Forest {
    pub(crate) tree: Tree,
    leaves: HashTable<u32>,
    branches: HashTable<u32>,
}

impl Forest {
    pub(crate) fn new() -> Forest {
        Forest { tree: Tree::new(), leaves: HashTable::new(), branches: HashTable::new() }
    }

    pub(crate) fn leaf(&mut self, leaf: &Leaf) -> Id {
        if leaf.is_empty() { EMPTY } else { intern(&mut self.leaves, &mut self.tree.leaves, leaf) | LEAF_BIT }
    }

    pub(crate) fn branch(&mut self, children: Quad) -> Id {
        if children == [EMPTY; 4] {
            EMPTY
        } else {
            intern(&mut self.branches, &mut self.tree.branches, &children)
        }
    }
}

fn intern<T: Hash + Eq + Copy>(table: &mut HashTable<u32>, items: &mut Vec<T>, item: &T) -> u32 {
    let is_item = |&at: &u32| items[at as usize] == *item;
    let entry =
        table.entry(FxBuildHasher.hash_one(item), is_item, |&at| FxBuildHasher.hash_one(items[at as usize]));
    *entry
        .or_insert_with(|| {
            items.push(*item);
            items.len() as u32 - 1
        })
        .get()
}
