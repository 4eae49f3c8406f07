//! Makes patterns from patterns. Each operation visits a shared square once, so none expands the tree.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::leaf::{LEAF_LEVEL, Leaf, set_bits};
use super::tree::{EMPTY, Forest, Half, Id, IdMap, Quad, descend, overlapping, surrounded};
use super::{MIN_LEVEL, Pattern};
use crate::Rect;
use crate::topology::geometry::side;

/// A mirror image or a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Transform {
    /// Swaps left and right: `x` becomes `-1 - x`.
    FlipX,
    /// Swaps top and bottom: `y` becomes `-1 - y`.
    FlipY,
    /// `x, y` becomes `-1 - y, x`.
    Clockwise,
    /// `x, y` becomes `y, -1 - x`.
    Anticlockwise,
}

impl Transform {
    /// Where a cell goes in a square whose last coordinate is `last`.
    fn apply(self, x: usize, y: usize, last: usize) -> (usize, usize) {
        match self {
            Transform::FlipX => (last - x, y),
            Transform::FlipY => (x, last - y),
            Transform::Clockwise => (last - y, x),
            Transform::Anticlockwise => (y, last - x),
        }
    }
}

impl Pattern {
    /// The cells that are alive in either pattern.
    pub fn union(&self, other: &Pattern) -> Pattern {
        if self.is_empty() { other.clone() } else { self.combined(other, |a, b| a | b) }
    }

    /// The cells that are alive here and not in `other`.
    pub fn difference(&self, other: &Pattern) -> Pattern {
        self.combined(other, |a, b| a & !b)
    }

    /// The cells that are alive in both patterns.
    pub(crate) fn intersection(&self, other: &Pattern) -> Pattern {
        if other.is_empty() { Pattern::new() } else { self.combined(other, |a, b| a & b) }
    }

    fn combined(&self, other: &Pattern, operation: fn(u32, u32) -> u32) -> Pattern {
        if other.is_empty() {
            return self.clone();
        }
        let level = self.level().max(other.level_around(&self.centre));
        let mut forest = Forest::new();
        let [a, b] = [self, other].map(|pattern| forest.place(pattern, &self.centre, level));
        let root = forest.combine([a, b], level, operation, &mut FxHashMap::default());
        Pattern::from_forest(&mut forest, root, level, self.centre.clone())
    }

    /// The cells inside `area`.
    pub fn cropped(&self, area: &Rect) -> Pattern {
        let mut forest = Forest::new();
        let mut root = forest.import(self);
        let [left, top] = self.corner();
        let size = side(self.level());
        let cuts = [
            Cut { axis: 0, at: &area.x - &left, keep: Half::Far },
            Cut { axis: 0, at: area.right() - &left, keep: Half::Near },
            Cut { axis: 1, at: &area.y - &top, keep: Half::Far },
            Cut { axis: 1, at: area.bottom() - &top, keep: Half::Near },
        ];
        for cut in cuts {
            if cut.at > BigInt::ZERO && cut.at < size {
                root = forest.cut(root, self.level(), &cut, &mut IdMap::default());
                continue;
            }
            // The line misses the root, which lies wholly on one side of it.
            let root_side = if cut.at >= size { Half::Near } else { Half::Far };
            if root_side != cut.keep {
                return Pattern::new();
            }
        }
        Pattern::from_forest(&mut forest, root, self.level(), self.centre.clone())
    }

    /// Halves the pattern, rows before columns, until each side of each part fits in `bits` bits.
    /// The parts come in that order, with their bounds.
    #[doc(hidden)]
    pub fn parts(&self, bits: u64) -> impl Iterator<Item = (Pattern, Rect)> + use<> {
        let mut uncut = vec![self.clone()];
        std::iter::from_fn(move || {
            loop {
                let part = uncut.pop()?;
                let Some(bounds) = part.bounds() else { continue };
                let half = if bounds.height.bits() > bits {
                    Rect { height: bounds.height >> 1, ..bounds }
                } else if bounds.width.bits() > bits {
                    Rect { width: bounds.width >> 1, ..bounds }
                } else {
                    return Some((part, bounds));
                };
                let first = part.cropped(&half);
                uncut.extend([part.difference(&first), first]);
            }
        })
    }

    /// The pattern mirrored or turned about the top-left corner of cell 0,0.
    pub fn transformed(&self, transform: Transform) -> Pattern {
        let mut tree = super::tree::Tree::new();
        for leaf in &self.tree().leaves[1..] {
            let mut image = Leaf::EMPTY;
            for y in 0..32 {
                for (x, y) in set_bits(leaf.row(y).into()).map(|x| transform.apply(x as usize, y, 31)) {
                    *image.row_mut(y) |= 1 << x;
                }
            }
            tree.push_leaf(image);
        }
        for children in &self.tree().branches[1..] {
            let mut image = [EMPTY; 4];
            for (i, &child) in children.iter().enumerate() {
                let (x, y) = transform.apply(i % 2, i / 2, 1);
                image[x + 2 * y] = child;
            }
            tree.push_branch(image);
        }
        let [x, y] = self.centre.clone();
        let centre = match transform {
            Transform::FlipX => [-x, y],
            Transform::FlipY => [x, -y],
            Transform::Clockwise => [-y, x],
            Transform::Anticlockwise => [y, -x],
        };
        Pattern::from_tree(tree, self.root(), self.level(), centre)
    }

    /// The four turns and their mirror images, each at 0,0.
    #[doc(hidden)]
    pub fn orientations(&self) -> Vec<Pattern> {
        let turns =
            std::iter::successors(Some(self.clone()), |turn| Some(turn.transformed(Transform::Clockwise)));
        turns
            .take(4)
            .flat_map(|turn| [turn.at_origin(), turn.transformed(Transform::FlipX).at_origin()])
            .collect()
    }

    /// The same cells in a tree whose centre is `centre`.
    pub(crate) fn centred_on(&self, centre: [BigInt; 2]) -> Pattern {
        if centre == self.centre { self.clone() } else { self.rebuilt_on(centre) }
    }

    /// The same in a new tree, whose height and order depend on the cells alone.
    pub(super) fn rebuilt_on(&self, centre: [BigInt; 2]) -> Pattern {
        let level = self.level_around(&centre);
        let mut forest = Forest::new();
        let root = forest.place(self, &centre, level);
        Pattern::from_forest(&mut forest, root, level, centre)
    }

    /// The level of a square around `centre` that holds every cell.
    pub(super) fn level_around(&self, centre: &[BigInt; 2]) -> u32 {
        let Some(bounds) = self.bounds() else { return MIN_LEVEL };
        let edges = [(bounds.right(), 0), (bounds.bottom(), 1), (bounds.x, 0), (bounds.y, 1)];
        edges
            .into_iter()
            .map(|(edge, axis)| (edge - &centre[axis]).bits() as u32 + 1)
            .fold(MIN_LEVEL, u32::max)
    }
}

/// Patterns are equal when the same cells are alive.
impl PartialEq for Pattern {
    fn eq(&self, other: &Pattern) -> bool {
        self.is_copy_of(other)
            || (self.bounds() == other.bounds()
                && self.population() == other.population()
                && self.difference(other).is_empty())
    }
}

impl Eq for Pattern {}

/// A line across the root, `at` cells from its top or left, and the side of it to keep.
struct Cut {
    axis: usize,
    at: BigInt,
    keep: Half,
}

impl Forest {
    fn import(&mut self, pattern: &Pattern) -> Id {
        // Leaves are aligned, so growing their list would copy it. This leaves room for a result.
        self.tree.leaves.reserve(pattern.tree().leaves.len() / 4 * 9);
        let forest = std::cell::RefCell::new(self);
        let of_leaf = |leaf: &Leaf| forest.borrow_mut().leaf(leaf);
        *pattern
            .tree()
            .fold(of_leaf, |children| forest.borrow_mut().branch(children.map(|&id| id)))
            .get(pattern.root())
    }

    /// The square of `pattern` that has this centre and level.
    pub(super) fn place(&mut self, pattern: &Pattern, centre: &[BigInt; 2], level: u32) -> Id {
        let mut root = self.import(pattern);
        let mut root_level = pattern.level();
        let from_centre = [0, 1].map(|axis| &centre[axis] - side(level - 1) - &pattern.centre[axis]);
        // Grow the root until the square lies within it.
        let reach = from_centre.iter().map(|offset| offset.bits() as u32).fold(level, u32::max) + 2;
        while root_level < reach {
            let children = surrounded(self.tree.children(root)).map(|quad| self.branch(quad));
            root = self.branch(children);
            root_level += 1;
        }
        let offset = from_centre.map(|offset| offset + side(root_level - 1));
        let mut quad = [root, EMPTY, EMPTY, EMPTY];
        for level in (level..root_level).rev() {
            quad = self.toward(quad, &offset, level, 0);
        }
        self.window(quad, level, &offset, &mut FxHashMap::default())
    }

    /// The four squares of `level` under one quarter of the window at `offset` into `quad`.
    fn toward(&self, quad: Quad, offset: &[BigInt; 2], level: u32, quarter: usize) -> Quad {
        let [x, y] = offset.each_ref().map(|offset| usize::from(offset.bit(level.into())));
        overlapping(quad.map(|id| self.tree.children(id)))[x + quarter % 2 + 3 * (y + quarter / 2)]
    }

    /// The square of `level` at `offset`, modulo its side, into four such squares.
    fn window(&mut self, quad: Quad, level: u32, offset: &[BigInt; 2], seen: &mut FxHashMap<Quad, Id>) -> Id {
        let aligned = offset.iter().all(|at| at.trailing_zeros().is_none_or(|zeros| zeros >= level.into()));
        if aligned || quad == [EMPTY; 4] {
            return quad[0];
        }
        if let Some(&id) = seen.get(&quad) {
            return id;
        }
        let id = if level == LEAF_LEVEL {
            let [x, y] = offset.each_ref().map(low_bits);
            self.leaf(&Leaf::window(quad.map(|id| self.tree.leaf(id)), x, y as usize))
        } else {
            let quarter = |i| self.window(self.toward(quad, offset, level - 1, i), level - 1, offset, seen);
            let children = descend(level, || [0, 1, 2, 3].map(quarter));
            self.branch(children)
        };
        seen.insert(quad, id);
        id
    }

    fn combine(
        &mut self,
        pair @ [a, b]: [Id; 2],
        level: u32,
        operation: fn(u32, u32) -> u32,
        seen: &mut FxHashMap<[Id; 2], Id>,
    ) -> Id {
        if a == EMPTY || b == EMPTY || a == b {
            return if operation((a != EMPTY).into(), (b != EMPTY).into()) == 0 { EMPTY } else { a.max(b) };
        }
        if let Some(&id) = seen.get(&pair) {
            return id;
        }
        let id = if level == LEAF_LEVEL {
            self.leaf(&Leaf::from_rows(|y| operation(self.tree.leaf(a).row(y), self.tree.leaf(b).row(y))))
        } else {
            let [a, b] = pair.map(|id| self.tree.children(id));
            let quarter = |i: usize| self.combine([a[i], b[i]], level - 1, operation, seen);
            let children = descend(level, || [0, 1, 2, 3].map(quarter));
            self.branch(children)
        };
        seen.insert(pair, id);
        id
    }

    fn cut(&mut self, id: Id, level: u32, cut: &Cut, seen: &mut IdMap<Id>) -> Id {
        if let Some(&kept) = seen.get(&id).or((id == EMPTY).then_some(&EMPTY)) {
            return kept;
        }
        let kept = if level == LEAF_LEVEL {
            let far = u32::MAX << low_bits(&cut.at);
            let lines = if cut.keep == Half::Far { far } else { !far };
            let mask = |y: usize| if cut.axis == 0 { lines } else { 0u32.wrapping_sub(lines >> y & 1) };
            self.leaf(&Leaf::from_rows(|y| self.tree.leaf(id).row(y) & mask(y)))
        } else {
            let mut children = self.tree.children(id);
            for (i, child) in children.iter_mut().enumerate() {
                let half = Half::of_quarter(i, cut.axis);
                if half == Half::of_bit(cut.at.bit((level - 1).into())) {
                    *child = descend(level, || self.cut(*child, level - 1, cut, seen));
                } else if half != cut.keep {
                    *child = EMPTY;
                }
            }
            self.branch(children)
        };
        seen.insert(id, kept);
        kept
    }
}

/// A non-negative offset modulo a leaf's side.
fn low_bits(offset: &BigInt) -> u32 {
    offset.iter_u32_digits().next().unwrap_or(0) % 32
}
