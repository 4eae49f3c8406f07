//! Exchanges a pattern as a list of quadtree nodes, which is what a macrocell file is.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::leaf::{LEAF_LEVEL, Leaf};
use super::tree::{EMPTY, Forest, Tree};
use super::{MIN_LEVEL, Pattern};
use crate::error::Result;
use crate::{ErrorKind, State, text};

/// A square in a list where children come first. Nodes are numbered from 1, and 0 is an empty
/// square. The last node is the whole pattern, with cell 0,0 at the top left of its south-east quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Node {
    /// 2x2 cells in reading order (level 1).
    Cells([bool; 4]),
    /// 8x8 cells (level 3): a byte for each row, the lowest bit leftmost.
    Leaf([u8; 8]),
    /// Four nodes of the level below.
    Branch {
        /// The side is two to this power.
        level: u32,
        /// The numbers of the north-west, north-east, south-west and south-east quarters.
        children: [usize; 4],
    },
    /// 2x2 cells in reading order (level 1), in a rule with more states.
    #[doc(hidden)]
    States([State; 4]),
}

/// A node up to level 4, in the top-left corner of 16x16 cells.
type Small = [u16; 16];

/// Builds a [`Pattern`] from [`Node`]s without expanding them.
pub struct NodeReader {
    forest: Forest,
    smalls: Vec<Small>,
    nodes: Vec<Stored>,
}

/// Where a node that has been read is.
#[derive(Clone, Copy)]
struct Stored {
    level: u32,
    /// Its index in `smalls`, or from the level of a leaf its id in `forest`.
    id: u32,
}

impl NodeReader {
    /// A reader with no node.
    pub fn new() -> NodeReader {
        NodeReader {
            forest: Forest::new(),
            smalls: vec![[0; 16]],
            nodes: vec![Stored { level: 0, id: EMPTY }],
        }
    }

    /// Adds the next node. Fails if a child is not yet defined or has the wrong level.
    pub fn push(&mut self, node: Node) -> Result<()> {
        let node = match node {
            Node::Cells(cells) => {
                let row = |y: usize| u16::from(cells[2 * y]) | u16::from(cells[2 * y + 1]) << 1;
                Stored { level: 1, id: self.small(|y| if y < 2 { row(y) } else { 0 }) }
            }
            Node::States(states) => return self.push(Node::Cells(states.map(|state| state != 0))),
            Node::Leaf(rows) => {
                Stored { level: 3, id: self.small(|y| rows.get(y).map_or(0, |&row| row.into())) }
            }
            Node::Branch { level, children } => Stored { level, id: self.branch(level, children)? },
        };
        self.nodes.push(node);
        Ok(())
    }

    /// A reader with the same nodes, all of them empty.
    pub(super) fn emptied(&self) -> NodeReader {
        let nodes = self.nodes.iter().map(|node| Stored { id: EMPTY, ..*node }).collect();
        NodeReader { nodes, ..NodeReader::new() }
    }

    fn small(&mut self, row: impl Fn(usize) -> u16) -> u32 {
        self.smalls.push(std::array::from_fn(row));
        self.smalls.len() as u32 - 1
    }

    fn branch(&mut self, level: u32, children: [usize; 4]) -> Result<u32> {
        if !(2..=1 << 20).contains(&level) {
            let message =
                text!("a node cannot have level {level}", "un nœud ne peut pas être de niveau {level}");
            return Err(ErrorKind::Invalid.because(message));
        }
        let mut ids = [EMPTY; 4];
        for (id, child) in ids.iter_mut().zip(children).filter(|&(_, child)| child != 0) {
            let wanted = level - 1;
            *id = match self.nodes.get(child) {
                Some(stored) if stored.level == wanted => stored.id,
                Some(Stored { level: found, .. }) => {
                    return Err(ErrorKind::Invalid.because(text!(
                        "node {child} has level {found}, but a child of this node must have level {wanted}",
                        "le nœud {child} est de niveau {found}, mais un enfant de ce nœud doit être de niveau {wanted}"
                    )));
                }
                None => return Err(undefined(child)),
            };
        }
        if level > LEAF_LEVEL {
            return Ok(self.forest.branch(ids));
        }
        let half = 1 << (level - 1);
        let quad = ids.map(|id| self.smalls[id as usize]);
        let row = |y: usize| match y / half {
            south @ 0..2 => {
                u32::from(quad[2 * south][y % half]) | u32::from(quad[2 * south + 1][y % half]) << half
            }
            _ => 0,
        };
        Ok(if level == LEAF_LEVEL {
            self.forest.leaf(&Leaf::from_rows(row))
        } else {
            self.small(|y| row(y) as u16)
        })
    }

    /// The pattern whose root has this number. Fails if there is no such node.
    #[doc(hidden)]
    pub fn finish_at(mut self, root: usize) -> Result<Pattern> {
        self.nodes.push(*self.nodes.get(root).ok_or_else(|| undefined(root))?);
        Ok(self.finish())
    }

    /// The pattern whose root is the last node.
    pub fn finish(mut self) -> Pattern {
        let Stored { level, id } = self.nodes[self.nodes.len() - 1];
        let leaf = match level {
            0 => return Pattern::new(),
            MIN_LEVEL.. => return Pattern::from_forest(&mut self.forest, id, level, Default::default()),
            LEAF_LEVEL => id,
            _ => self
                .forest
                .leaf(&Leaf::from_rows(|y| self.smalls[id as usize].get(y).map_or(0, |&row| row.into()))),
        };
        let root = self.forest.branch([EMPTY, EMPTY, EMPTY, leaf]);
        let corner = -(1 << (level - 1));
        Pattern::from_forest(&mut self.forest, root, MIN_LEVEL, [corner.into(), corner.into()])
    }
}

fn undefined(node: usize) -> crate::Error {
    ErrorKind::Invalid
        .because(text!("node {node} is not yet defined", "le nœud {node} n'est pas encore défini"))
}

impl Default for NodeReader {
    fn default() -> NodeReader {
        NodeReader::new()
    }
}

impl Pattern {
    /// Calls `visit` on the pattern's [`Node::Leaf`]s and [`Node::Branch`]es, in order, until it
    /// fails. In a very large pattern, a small square may be listed more than once.
    pub fn try_for_each_node<E>(
        &self,
        visit: impl FnMut(Node) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let smallest = |leaf: &Leaf, x: usize, y: usize| {
            Node::Leaf(std::array::from_fn(|row| (leaf.row(y + row) >> x) as u8))
        };
        list_nodes(self.rebuilt_on(Default::default()).tree(), 3, smallest, visit)
    }
}

/// Visits a tree's nodes until that fails. `smallest` makes the node of `least_level` at a place in a leaf.
pub(super) fn list_nodes<L, E>(
    tree: &Tree<L>,
    least_level: u32,
    smallest: impl Fn(&L, usize, usize) -> Node,
    mut visit: impl FnMut(Node) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    let mut outcome = Ok(());
    let mut visit = |node: Node| {
        if outcome.is_ok() {
            outcome = visit(node);
        }
    };
    let list =
        RefCell::new(NodeList { visit: &mut visit, least_level, count: 0, recent: FxHashMap::default() });
    tree.fold(
        |leaf| {
            let number = list.borrow_mut().square(&|x, y| smallest(leaf, x, y), 0, 0, LEAF_LEVEL);
            Listed { level: LEAF_LEVEL, number }
        },
        |children| {
            // An empty square has no level of its own.
            let occupied = children.iter().filter(|child| child.number != 0);
            let level = occupied.map(|child| child.level + 1).max().unwrap_or(0);
            let node = Node::Branch { level, children: children.map(|child| child.number) };
            Listed { level, number: list.borrow_mut().number(node) }
        },
    );
    outcome
}

/// A square that has been given its place in the list.
struct Listed {
    level: u32,
    number: usize,
}

struct NodeList<'a> {
    visit: &'a mut dyn FnMut(Node),
    least_level: u32,
    count: usize,
    /// Remembering every node would take ten times the memory of the pattern.
    recent: FxHashMap<Node, usize>,
}

impl NodeList<'_> {
    const MAX_RECENT: usize = 200_000;

    fn number(&mut self, node: Node) -> usize {
        if matches!(
            node,
            Node::Leaf([0, 0, 0, 0, 0, 0, 0, 0])
                | Node::States([0, 0, 0, 0])
                | Node::Branch { children: [0, 0, 0, 0], .. }
        ) {
            return 0;
        }
        if self.recent.len() == NodeList::MAX_RECENT {
            self.recent.clear();
        }
        *self.recent.entry(node).or_insert_with(|| {
            (self.visit)(node);
            self.count += 1;
            self.count
        })
    }

    fn square(&mut self, smallest: &impl Fn(usize, usize) -> Node, x: usize, y: usize, level: u32) -> usize {
        let half = 1 << (level - 1);
        let node = if level == self.least_level {
            smallest(x, y)
        } else {
            let children =
                [0, 1, 2, 3].map(|i| self.square(smallest, x + i % 2 * half, y + i / 2 * half, level - 1));
            Node::Branch { level, children }
        };
        self.number(node)
    }
}
