//! Splits a world into groups of cells that do not affect one another.
//!
//! Two things bind cells. Those that touch, or give birth together, are one *piece*, and a new cell
//! belongs to the piece that it came from. Pieces then form a *group* where one of them would give
//! birth alone and the others prevent it, as a block does on a table.
//!
//! Groups are formed after a run, from all that it saw at once. So the groups of a periodic world
//! do not depend on the phase at which the run began.

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::{DEAD, Label, Labelled, Labels, block_of, for_each_block, live_block};
use super::budget::Budget;
use super::cells::{Cell, population};
use super::cost::{FILING, GLANCE, each};
use crate::error::Result;
use crate::{ErrorKind, Life, Rule, Watch, text};

/// The most cells that are worth separating one by one.
pub(crate) const MAX_CELLS: u64 = 4_000_000;
/// The difference of two coordinates up to this fits in an `i64`.
const MAX_COORDINATE: u64 = 1 << 61;
/// What a cell or a border costs, over all the lists that hold it and their room to grow.
const ITEM_BYTES: usize = 128;
/// The cells that are filed between two chances to give way.
const BATCH_CELLS: usize = 1024;

/// Cells that affect one another.
pub(crate) struct Group {
    /// The same at the start of a run and at its end.
    pub(crate) label: Label,
    pub(crate) cells: Vec<Cell>,
}

pub(crate) struct Separation<'a> {
    /// Gives the rule and the edges.
    life: &'a Life,
    budget: Budget,
    watch: &'a Watch,
    /// In reading order. Each one's label is its index.
    first_cells: Vec<Cell>,
    /// The world now, in reading order.
    cells: Vec<Labelled>,
    pieces: Sets,
    /// The blocks of the last run in which a cell stayed dead between different pieces.
    borders: FxHashSet<Labels>,
    pub(crate) elapsed: u64,
}

impl<'a> Separation<'a> {
    /// Fails if the world is too large.
    pub(crate) async fn new(life: &'a Life, budget: Budget, watch: &'a Watch) -> Result<Separation<'a>> {
        let too_large = || {
            ErrorKind::TooLarge.because(text!(
                "the pattern is too large to separate into objects",
                "le motif est trop grand pour être séparé en objets"
            ))
        };
        let count = Some(population(life)).filter(|&count| count <= MAX_CELLS).ok_or_else(too_large)?;
        afford(count as usize, budget)?;
        let first_cells = life.pattern().cells().map_err(|_| too_large())?;
        if first_cells.iter().any(|&(x, y)| x.unsigned_abs().max(y.unsigned_abs()) > MAX_COORDINATE) {
            return Err(too_large());
        }
        watch.pace().spend(each(first_cells.len(), FILING)).await;
        let cells = labelled(&first_cells);
        let mut pieces = Sets::new(cells.len());
        let join_touching = |_, labels: Labels| {
            if labels[4] != DEAD {
                pieces.join(&labels);
            }
        };
        for_each_block(&cells, life.topology(), watch.pace(), join_touching).await;
        let borders = FxHashSet::default();
        Ok(Separation { life, budget, watch, first_cells, cells, pieces, borders, elapsed: 0 })
    }

    /// Advances, and says whether the run was quiet: no piece died or joined another. A quiet run
    /// as long as the period has seen all that binds a periodic world.
    pub(crate) async fn run(&mut self, generations: u64) -> Result<bool> {
        let pieces_before = self.live_pieces().await;
        self.borders.clear();
        for _ in 0..generations {
            self.watch.check()?;
            self.step().await;
            afford(self.cells.len() + self.borders.len(), self.budget)?;
        }
        Ok(self.live_pieces().await == pieces_before)
    }

    async fn live_pieces(&mut self) -> usize {
        let roots: FxHashSet<Label> = self.cells.iter().map(|cell| self.pieces.root(cell.label)).collect();
        self.watch.pace().spend(each(self.cells.len(), GLANCE)).await;
        roots.len()
    }

    async fn step(&mut self) {
        let mut next = Vec::with_capacity(self.cells.len());
        let visit = |place, labels| {
            let lives = self.life.rule().next(live_block(&labels));
            if lives {
                next.push(Labelled::new(place, self.pieces.join(&labels)));
            } else if labels[4] != DEAD {
                self.pieces.join(&labels);
            } else if distinct(&labels) > 1 {
                let roots = self.pieces.roots(labels);
                if distinct(&roots) > 1 {
                    self.borders.insert(roots);
                }
            }
        };
        for_each_block(&self.cells, self.life.topology(), self.watch.pace(), visit).await;
        self.cells = next;
        self.elapsed += 1;
    }

    /// The groups as they are now, smallest first.
    pub(crate) async fn groups(&self) -> Vec<Group> {
        self.grouped(&self.cells).await
    }

    /// The same groups as they were at the start.
    pub(crate) async fn first_groups(&self) -> Vec<Group> {
        self.grouped(&labelled(&self.first_cells)).await
    }

    async fn grouped(&self, cells: &[Labelled]) -> Vec<Group> {
        let mut sets = self.bound_pieces().await;
        let mut groups: FxHashMap<Label, Vec<Cell>> = FxHashMap::default();
        for batch in cells.chunks(BATCH_CELLS) {
            for cell in batch {
                groups.entry(sets.root(cell.label)).or_default().push(cell.cell());
            }
            self.watch.pace().spend(each(batch.len(), FILING)).await;
        }
        let mut groups: Vec<Group> =
            groups.into_iter().map(|(label, cells)| Group { label, cells }).collect();
        groups.sort_unstable_by_key(|group| (group.cells.len(), group.label));
        groups
    }

    /// Joins pieces until none would give birth alone on a border.
    ///
    /// Where only two meet, they need each other. Where more do, any one of the others might be
    /// enough, so those borders wait; if they still matter, they take in all who meet there.
    async fn bound_pieces(&self) -> Sets {
        let mut sets = self.pieces.clone();
        loop {
            self.watch.pace().spend(each(self.borders.len(), FILING)).await;
            let borders = self.borders.iter().map(|&labels| sets.roots(labels));
            let disputed = borders.filter(|roots| gives_birth_alone(roots, self.life.rule()));
            let (pairs, crowds): (Vec<Labels>, Vec<Labels>) =
                disputed.partition(|roots| distinct(roots) == 2);
            if pairs.is_empty() && crowds.is_empty() {
                return sets;
            }
            for roots in if pairs.is_empty() { crowds } else { pairs } {
                sets.join(&roots);
            }
        }
    }
}

/// Gives each cell its index as its label.
fn labelled(cells: &[Cell]) -> Vec<Labelled> {
    (0..).zip(cells).map(|(i, &cell)| Labelled::new(cell, i)).collect()
}

fn afford(items: usize, budget: Budget) -> Result<()> {
    if items > budget.lists() / ITEM_BYTES { Err(budget.exceeded()) } else { Ok(()) }
}

/// How many different labels the live cells have.
fn distinct(labels: &Labels) -> usize {
    (0..9).filter(|&i| labels[i] != DEAD && !labels[..i].contains(&labels[i])).count()
}

fn gives_birth_alone(labels: &Labels, rule: &Rule) -> bool {
    labels.iter().any(|&label| label != DEAD && rule.next(block_of(label, labels)))
}

/// A union-find over labels. A set's root is its least label.
#[derive(Clone)]
struct Sets {
    parents: Vec<Label>,
}

impl Sets {
    fn new(count: usize) -> Sets {
        Sets { parents: (0..count as Label).collect() }
    }

    fn root(&mut self, mut label: Label) -> Label {
        while self.parents[label as usize] != label {
            let grandparent = self.parents[self.parents[label as usize] as usize];
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
        label
    }

    fn roots(&mut self, labels: Labels) -> Labels {
        labels.map(|label| if label == DEAD { DEAD } else { self.root(label) })
    }

    /// Makes one set of the live cells of a block, and returns its root.
    fn join(&mut self, labels: &Labels) -> Label {
        let roots = self.roots(*labels);
        let least = roots.into_iter().fold(DEAD, Label::min);
        for root in roots.into_iter().filter(|&root| root != DEAD) {
            self.parents[root as usize] = least;
        }
        least
    }
}
