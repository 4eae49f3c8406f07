//! A beginner's Life program, which can be run with any flaws.

use super::answer::Answer;
use super::edges::Edges;
use super::flaws::{Flaw, Miscount, SharedRow, Skipped, Swap, Update};
use super::neighbours::{Neighbours, Reach};
use crate::analysis::shared::cells::Cell;
use crate::rule::{Block, CENTRE, Counts, Table, live_neighbors};
use crate::{Life, Pattern, Topology};

/// A grid as a beginner's program holds it.
#[derive(Clone)]
pub(super) struct Board {
    cells: Vec<bool>,
    corner: Cell,
    width: i64,
    height: i64,
    topology: Topology,
    rule: Table,
    /// What the rule asks of a count that is not that of the eight neighbours.
    counts: Counts,
}

/// What is `None` is right.
#[derive(Default)]
pub(super) struct Program<'f> {
    update: Option<Update>,
    read_into: Option<SharedRow>,
    counts_itself: bool,
    reach: Reach,
    rule: Option<&'f Table>,
    miscount: Option<Miscount>,
    swap: Option<Swap>,
    skipped: Option<Skipped>,
    edges: Option<Edges>,
}

impl Board {
    /// Beyond this many cell updates, trying every flaw would be slow.
    const MAX_UPDATES: u64 = 1 << 19;

    /// With room for one generation too many.
    pub(super) fn of(life: &Life, generations: u64) -> Option<Board> {
        let frame = life.frame();
        let topology = life.topology();
        let margin = if topology.size().is_some() { 0 } else { generations.min(Board::MAX_UPDATES) + 2 };
        let width = frame.width + 2 * margin;
        let height = frame.height + 2 * margin;
        if &width * &height * generations.max(1) > Board::MAX_UPDATES.into() {
            return None;
        }
        let corner =
            (i32::try_from(frame.x - margin).ok()?.into(), i32::try_from(frame.y - margin).ok()?.into());
        let mut board = Board {
            cells: Vec::new(),
            corner,
            width: width.try_into().ok()?,
            height: height.try_into().ok()?,
            topology,
            rule: life.rule().table(),
            counts: life.rule().table().nearest_totalistic(),
        };
        let alive = |(x, y)| life.contains(x, y) && life.get(x, y);
        board.cells = (0..board.width * board.height).map(|i| alive(board.place(i))).collect();
        Some(board)
    }

    pub(super) fn area(&self) -> u64 {
        self.cells.len() as u64
    }

    fn place(&self, index: i64) -> Cell {
        (self.corner.0 + index % self.width, self.corner.1 + index / self.width)
    }

    fn has(&self, (x, y): Cell) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// As in Python, index -1 is the last. Past the last, the program has caught the error.
    fn read(&self, (x, y): Cell) -> bool {
        let x = if x < 0 { x + self.width } else { x };
        let y = if y < 0 { y + self.height } else { y };
        self.has((x, y)) && self.cells[(y * self.width + x) as usize]
    }

    fn share_rows(&mut self, left: SharedRow) {
        let mut shared = vec![false; self.width as usize];
        for row in self.cells.chunks(shared.len()) {
            for (kept, &cell) in shared.iter_mut().zip(row) {
                *kept = cell || (*kept && left == SharedRow::Merged);
            }
        }
        self.cells = shared.repeat(self.height as usize);
    }
}

impl<'f> Program<'f> {
    pub(super) fn with(flaws: &[&'f Flaw]) -> Program<'f> {
        let mut program = Program::default();
        for &flaw in flaws {
            match *flaw {
                Flaw::Update(update) => program.update = Some(update),
                Flaw::ReadInto(left) => program.read_into = Some(left),
                Flaw::CountsItself => program.counts_itself = true,
                Flaw::Neighbours(reach) => program.reach = reach,
                Flaw::Rule(ref rule) => program.rule = Some(rule),
                Flaw::Generations(miscount) => program.miscount = Some(miscount),
                Flaw::Swapped(swap) => program.swap = Some(swap),
                Flaw::Skips(skipped) => program.skipped = Some(skipped),
                Flaw::Edges(edges) => program.edges = Some(edges),
            }
        }
        program
    }

    /// This program's answer to the question that `other` answers. `None` if its flaws cannot apply.
    pub(super) fn answer(&self, board: &Board, other: &Answer, generations: u64) -> Option<Answer> {
        let turned = |(x, y): Cell| if self.swap == Some(Swap::Throughout) { (y, x) } else { (x, y) };
        let reached = |cell: Cell| self.reach(board, turned(cell));
        let around = |cell: Cell| self.neighbours(board, turned(cell));
        let live_around = |cell: Cell| around(cell).filter(|&neighbour| board.read(neighbour));
        Some(match *other {
            Answer::World(_) => Answer::World(self.world(board, generations)?),
            Answer::IsOnGrid(cell, _) => Answer::IsOnGrid(cell, reached(cell).is_some()),
            Answer::IsAlive(cell, _) => Answer::IsAlive(cell, reached(cell).is_some_and(|at| board.read(at))),
            Answer::Neighbours(cell, _) => Answer::Neighbours(cell, self.listed(around(cell))),
            Answer::LiveNeighbours(cell, _) => Answer::LiveNeighbours(cell, self.listed(live_around(cell))),
            Answer::Count(cell, _) => Answer::Count(cell, live_around(cell).count() as i64),
            Answer::WillLive(cell, _) => Answer::WillLive(cell, self.will_live(board, turned(cell))),
        })
    }

    fn listed(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            cells.map(|(x, y)| if self.swap.is_some() { (y, x) } else { (x, y) }).collect();
        cells.sort_unstable();
        cells
    }

    /// The coordinates that the program goes on with for a cell that may be off the board.
    fn reach(&self, board: &Board, (x, y): Cell) -> Option<Cell> {
        if let Some(edges) = self.edges {
            return edges.reach((x, y), (board.width, board.height));
        }
        let (left, top) = board.corner;
        let (x, y) = board.topology.resolve(x + left, y + top)?;
        Some((x - left, y - top)).filter(|&cell| board.has(cell))
    }

    fn offsets(&self) -> impl Iterator<Item = Cell> + use<> {
        Neighbours { reach: self.reach, counts_itself: self.counts_itself }.offsets()
    }

    fn neighbours(&self, board: &Board, (x, y): Cell) -> impl Iterator<Item = Cell> {
        self.offsets().filter_map(move |(dx, dy)| self.reach(board, (x + dx, y + dy)))
    }

    fn will_live(&self, board: &Board, (x, y): Cell) -> bool {
        let mut block: Block = 0;
        for (dx, dy) in self.offsets() {
            let is_alive = self.reach(board, (x + dx, y + dy)).is_some_and(|at| board.read(at));
            block |= Block::from(is_alive) << (3 * (dy + 1) + dx + 1);
        }
        let has_counted_itself = block & CENTRE != 0;
        if board.read((x, y)) {
            block |= CENTRE;
        }
        if !has_counted_itself {
            return self.rule.unwrap_or(&board.rule).next(block);
        }
        let count = live_neighbors(block) + 1;
        match self.rule {
            // A wrong rule is totalistic, so the first dead neighbour may stand for the cell itself.
            Some(rule) => count <= 8 && rule.next(block | (block + 1)),
            None => board.counts.survival >> count & 1 == 1,
        }
    }

    fn world(&self, board: &Board, generations: u64) -> Option<Pattern> {
        let needs_edges = self.edges.is_some()
            || self.skipped.is_some()
            || self.read_into.is_some()
            || matches!(self.update, Some(Update::Into(_)));
        if needs_edges && board.topology.size().is_none() {
            return None;
        }
        let generations = match self.miscount {
            None => generations,
            Some(Miscount::TooFew) => generations.checked_sub(1)?,
            Some(Miscount::TooMany) => generations.checked_add(1)?,
        };
        let mut board = board.clone();
        self.read_into.inspect(|&left| board.share_rows(left));
        (0..generations).for_each(|_| self.step(&mut board));
        let live = (0..board.cells.len() as i64).filter(|&i| board.cells[i as usize]);
        let printed = |(x, y)| if self.swap == Some(Swap::InAnswer) { (y, x) } else { (x, y) };
        Some(Pattern::from_cells(live.map(|i| printed(board.place(i)))))
    }

    fn step(&self, board: &mut Board) {
        let is_in_place = matches!(self.update, Some(Update::InPlaceByRows | Update::InPlaceByColumns));
        let old = board.clone();
        for i in 0..old.width * old.height {
            let (x, y) = match self.update {
                Some(Update::InPlaceByColumns) => (i / old.height, i % old.height),
                _ => (i % old.width, i / old.width),
            };
            let is_first = x == 0 || y == 0;
            let is_last = x == old.width - 1 || y == old.height - 1;
            let next = match self.skipped {
                Some(Skipped { first, last, are_kept }) if (first && is_first) || (last && is_last) => {
                    are_kept && old.read((x, y))
                }
                _ => self.will_live(if is_in_place { board } else { &old }, (x, y)),
            };
            let is_on_grid = old.topology.contains(x + old.corner.0, y + old.corner.1);
            board.cells[(y * old.width + x) as usize] = next && is_on_grid;
        }
        if let Some(Update::Into(left)) = self.update {
            board.share_rows(left);
        }
    }
}
