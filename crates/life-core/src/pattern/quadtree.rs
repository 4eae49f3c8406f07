//! The pattern itself: a tree, a place, and the questions that need nothing else.

use std::sync::{Arc, OnceLock};

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::leaf::{LEAF_LEVEL, Leaf};
use super::tree::{EMPTY, Folded, Forest, Half, Id, Tree, lone_centre};
use crate::Rect;
use crate::topology::geometry::side;

/// A root is always a branch.
pub(crate) const MIN_LEVEL: u32 = LEAF_LEVEL + 1;

/// An immutable set of live cells, at any coordinates.
///
/// It is a quadtree that stores equal squares once, so a regular pattern may hold far more cells
/// than memory does. Clones and translations share the tree and cost next to nothing.
///
/// ```
/// use life_core::Pattern;
///
/// let glider = Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
/// assert_eq!(glider.population(), 5u32.into());
/// assert!(glider.translated(10, 0).get(11, 0));
/// ```
#[derive(Clone)]
pub struct Pattern {
    shape: Arc<Shape>,
    /// The top-left cell of the root's south-east quarter.
    pub(crate) centre: [BigInt; 2],
}

/// The tree holds only squares that the root uses.
struct Shape {
    tree: Tree,
    root: Id,
    level: u32,
    population: OnceLock<BigUint>,
    /// Relative to the centre.
    bounds: OnceLock<Option<Rect>>,
    thumbnails: OnceLock<Folded<Leaf>>,
}

impl Pattern {
    /// A pattern with no live cell.
    pub fn new() -> Pattern {
        Pattern::from_tree(Tree::new(), EMPTY, MIN_LEVEL, Default::default())
    }

    pub(crate) fn from_tree(tree: Tree, root: Id, level: u32, centre: [BigInt; 2]) -> Pattern {
        let shape = Shape {
            tree,
            root,
            level,
            population: OnceLock::new(),
            bounds: OnceLock::new(),
            thumbnails: OnceLock::new(),
        };
        Pattern { shape: Arc::new(shape), centre }
    }

    /// Takes one square of a forest, without its empty margins.
    pub(super) fn from_forest(
        forest: &mut Forest,
        mut root: Id,
        mut level: u32,
        centre: [BigInt; 2],
    ) -> Pattern {
        while level > MIN_LEVEL
            && let Some(inner) =
                lone_centre(forest.tree.children(root).map(|child| forest.tree.children(child)))
        {
            root = forest.branch(inner);
            level -= 1;
        }
        let (tree, root) = Tree::copy_of(&forest.tree, root, level);
        Pattern::from_tree(tree, root, level, centre)
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.shape.tree
    }

    pub(crate) fn root(&self) -> Id {
        self.shape.root
    }

    /// The root's side is two to this power.
    pub(crate) fn level(&self) -> u32 {
        self.shape.level
    }

    /// The root's top-left cell.
    pub(super) fn corner(&self) -> [BigInt; 2] {
        self.centre.each_ref().map(|at| at - side(self.level() - 1))
    }

    /// A square shrunk to 32x32 cells.
    pub(super) fn thumbnail(&self, id: Id) -> &Leaf {
        self.shape.thumbnails.get_or_init(|| self.tree().fold(|leaf| *leaf, Leaf::halved)).get(id)
    }

    /// Whether the two are copies of one pattern, which shows them equal at no cost.
    pub(super) fn is_copy_of(&self, other: &Pattern) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) && self.centre == other.centre
    }

    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.root() == EMPTY
    }

    /// The number of live cells.
    pub fn population(&self) -> BigUint {
        let count = || {
            let small = |leaf: &Leaf| u128::from(leaf.population());
            if self.level() < 64 {
                return (*self.tree().fold(small, |parts| parts.into_iter().sum()).get(self.root())).into();
            }
            let big = |leaf: &Leaf| BigUint::from(leaf.population());
            self.tree().fold(big, |parts| parts.into_iter().sum()).get(self.root()).clone()
        };
        self.shape.population.get_or_init(count).clone()
    }

    /// How many non-empty leaves the pattern would have if none were shared. It stays far
    /// enough from infinity to compute with.
    pub(crate) fn spread_leaves(&self) -> f64 {
        let occupied = |leaf: &Leaf| f64::from(!leaf.is_empty());
        self.tree().fold(occupied, |parts| parts.into_iter().sum()).get(self.root()).min(1e100)
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        let measure = || {
            let corner = |end| (self.extreme(0, end), self.extreme(1, end));
            (!self.is_empty()).then(|| Rect::spanning(corner(Half::Near), corner(Half::Far)))
        };
        let bounds = self.shape.bounds.get_or_init(measure).clone()?;
        Some(Rect { x: bounds.x + &self.centre[0], y: bounds.y + &self.centre[1], ..bounds })
    }

    /// The live coordinate nearest to one end of an axis, relative to the centre.
    ///
    /// It is found a bit at a time, highest first. The frontier is the distinct squares that may hold it.
    fn extreme(&self, axis: usize, end: Half) -> BigInt {
        let mut at = BigUint::default();
        let mut frontier = vec![self.root()];
        for level in (LEAF_LEVEL..self.level()).rev() {
            let mut half = end;
            let mut children = self.children_in(&frontier, axis, half);
            if children.is_empty() {
                half = end.other();
                children = self.children_in(&frontier, axis, half);
            }
            at.set_bit(level.into(), half == Half::Far);
            frontier = children;
        }
        let lines_of = if axis == 0 { Leaf::columns } else { Leaf::rows };
        let lines = frontier.iter().fold(0, |all, &id| all | lines_of(self.tree().leaf(id)));
        let in_leaf = match end {
            Half::Near => lines.trailing_zeros(),
            Half::Far => lines.ilog2(),
        };
        BigInt::from(at + in_leaf) - side(self.level() - 1)
    }

    /// The distinct, non-empty children in one half of some squares.
    fn children_in(&self, squares: &[Id], axis: usize, half: Half) -> Vec<Id> {
        let quarters = squares.iter().flat_map(|&id| self.tree().children(id).into_iter().enumerate());
        let in_half =
            quarters.filter(|&(quarter, id)| id != EMPTY && Half::of_quarter(quarter, axis) == half);
        let mut children: Vec<Id> = in_half.map(|(_, id)| id).collect();
        children.sort_unstable();
        children.dedup();
        children
    }

    /// Whether the cell in column `x` and row `y` is alive.
    pub fn get(&self, x: i64, y: i64) -> bool {
        let level = self.level();
        // Most patterns are near and small enough for machine integers.
        if level <= 100
            && let Some(centre_x) = self.centre[0].to_i64()
            && let Some(centre_y) = self.centre[1].to_i64()
        {
            let offset = |at: i64, centre: i64| i128::from(at) - i128::from(centre) + (1 << (level - 1));
            let at = [offset(x, centre_x), offset(y, centre_y)];
            return at.iter().all(|at| at >> level == 0) && self.cell(|axis, bit| at[axis] >> bit & 1 == 1);
        }
        let [left, top] = self.corner();
        let at = [x - left, y - top];
        at.iter().all(|at| at >> level == BigInt::ZERO) && self.cell(|axis, bit| at[axis].bit(bit.into()))
    }

    /// The cell whose offset in the root has these bits.
    fn cell(&self, bit: impl Fn(usize, u32) -> bool) -> bool {
        let quarter = |level| usize::from(bit(0, level)) + 2 * usize::from(bit(1, level));
        let leaf = (LEAF_LEVEL..self.level())
            .rfold(self.root(), |id, level| self.tree().children(id)[quarter(level)]);
        let low_bits =
            |axis| (0..LEAF_LEVEL).map(|level| usize::from(bit(axis, level)) << level).sum::<usize>();
        self.tree().leaf(leaf).row(low_bits(1)) >> low_bits(0) & 1 == 1
    }

    /// The same cells, moved right by `dx` and down by `dy`.
    pub fn translated(&self, dx: impl Into<BigInt>, dy: impl Into<BigInt>) -> Pattern {
        Pattern {
            shape: self.shape.clone(),
            centre: [&self.centre[0] + dx.into(), &self.centre[1] + dy.into()],
        }
    }

    /// The same cells, moved so that the top-left corner of their bounds is 0,0.
    pub fn at_origin(&self) -> Pattern {
        self.bounds().map_or_else(Pattern::new, |bounds| self.translated(-bounds.x, -bounds.y))
    }
}

impl Default for Pattern {
    fn default() -> Pattern {
        Pattern::new()
    }
}
