//! Exchanges a pattern of states as a list of quadtree nodes.

use super::planes::StatePattern;
use super::stack::{Layers, Stack};
use crate::error::Result;
use crate::pattern::nodes::{Node, NodeReader, list_nodes};

/// Builds a [`StatePattern`] from [`Node`]s without expanding them.
pub struct StateNodeReader {
    /// One for each bit that has been used so far. All have every node.
    planes: Vec<NodeReader>,
}

impl Default for StateNodeReader {
    fn default() -> StateNodeReader {
        StateNodeReader::new()
    }
}

impl StateNodeReader {
    /// A reader with no node.
    pub fn new() -> StateNodeReader {
        StateNodeReader { planes: vec![NodeReader::new()] }
    }

    /// Adds the next node. Fails if a child is not yet defined or has the wrong level.
    pub fn push(&mut self, node: Node) -> Result<()> {
        if let Node::States(states) = node {
            while states.iter().any(|&state| usize::from(state) >> self.planes.len() != 0) {
                self.planes.push(self.planes[0].emptied());
            }
        }
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.push(match node {
                Node::States(states) => Node::Cells(states.map(|state| state >> bit & 1 == 1)),
                Node::Cells(_) if bit > 0 => Node::Cells([false; 4]),
                Node::Leaf(_) if bit > 0 => Node::Leaf([0; 8]),
                _ => node,
            })?;
        }
        Ok(())
    }

    /// The pattern whose root is the last node.
    pub fn finish(self) -> StatePattern {
        StatePattern::from_planes(self.planes.into_iter().map(NodeReader::finish))
    }

    /// The pattern whose root has this number. Fails if there is no such node.
    pub fn finish_at(self, root: usize) -> Result<StatePattern> {
        let planes: Result<Vec<_>> = self.planes.into_iter().map(|plane| plane.finish_at(root)).collect();
        planes.map(StatePattern::from_planes)
    }
}

impl StatePattern {
    /// Like [`Pattern::try_for_each_node`](crate::Pattern::try_for_each_node), with [`Node::States`]
    /// as the smallest nodes.
    #[doc(hidden)]
    pub fn try_for_each_node<E>(
        &self,
        visit: impl FnMut(Node) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let stack = Stack::new(self, Default::default());
        let smallest = |layers: &Layers, x: usize, y: usize| {
            Node::States([0, 1, 2, 3].map(|i| stack.state(layers, x + i % 2, y + i / 2)))
        };
        list_nodes(&stack.tree, 1, smallest, visit)
    }
}
