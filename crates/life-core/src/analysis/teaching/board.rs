//! A beginner's Life program, which can be run with any one of the classic flaws.

use super::mistakes::{Edges, Flaw, Order};
use crate::rule::{Block, CENTRE, live_neighbors};
use crate::{Life, Pattern, Rule, Topology};

impl Flaw {
    /// What a program with this flaw makes of `before`; `None` if the flaw cannot apply.
    pub(super) fn answer(&self, before: &Life, generations: u64) -> Option<Pattern> {
        let generations = match *self {
            Flaw::GenerationTooFew => generations.checked_sub(1)?,
            Flaw::GenerationTooMany => generations.checked_add(1)?,
            Flaw::Edges(_) if before.topology().size().is_none() => return None,
            _ => generations,
        };
        let mut board = Board::of(before, generations)?;
        (0..generations).for_each(|_| board.step(self, before.rule()));
        let live = (0..board.cells.len() as i64).filter(|&i| board.cells[i as usize]);
        let printed = |(x, y)| if matches!(self, Flaw::SwappedAxes) { (y, x) } else { (x, y) };
        Some(Pattern::from_cells(live.map(|i| printed(board.place(i)))))
    }
}

/// A grid as a beginner's program holds it.
struct Board {
    cells: Vec<bool>,
    corner: (i64, i64),
    width: i64,
    height: i64,
    topology: Topology,
}

impl Board {
    /// Beyond this many cell updates, trying every flaw would be slow.
    const MAX_UPDATES: u64 = 1 << 19;

    fn of(life: &Life, generations: u64) -> Option<Board> {
        let frame = life.frame();
        let topology = life.topology();
        let margin = if topology.size().is_some() { 0 } else { generations.min(Board::MAX_UPDATES) + 1 };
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
        };
        let alive = |(x, y)| life.contains(x, y) && life.get(x, y);
        board.cells = (0..board.width * board.height).map(|i| alive(board.place(i))).collect();
        Some(board)
    }

    fn place(&self, index: i64) -> (i64, i64) {
        (self.corner.0 + index % self.width, self.corner.1 + index / self.width)
    }

    /// The cell that the program reads for `x, y`. With no wrong `edges`, it is the right one.
    fn index(&self, x: i64, y: i64, edges: Option<Edges>) -> Option<usize> {
        let width = self.width;
        let height = self.height;
        let (x, y) = match edges {
            None | Some(Edges::BorderKept | Edges::BorderCleared) => {
                let (x, y) = self.topology.resolve(x + self.corner.0, y + self.corner.1)?;
                (x - self.corner.0, y - self.corner.1)
            }
            Some(Edges::FirstIgnored) if x == 0 || y == 0 => return None,
            Some(Edges::Dead | Edges::FirstIgnored) => (x, y),
            Some(Edges::Wrapped) => (x.rem_euclid(width), y.rem_euclid(height)),
            Some(Edges::WrappedAcross) => (x.rem_euclid(width), y),
            Some(Edges::WrappedDown) => (x, y.rem_euclid(height)),
            Some(Edges::NegativeIndex) => {
                (if x < 0 { x + width } else { x }, if y < 0 { y + height } else { y })
            }
            Some(Edges::Clamped) => (x.clamp(0, width - 1), y.clamp(0, height - 1)),
            Some(Edges::Flat) => (x.rem_euclid(width), y + x.div_euclid(width)),
            Some(Edges::FlatWrapped) => (x.rem_euclid(width), (y + x.div_euclid(width)).rem_euclid(height)),
        };
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    fn step(&mut self, flaw: &Flaw, rule: &Rule) {
        let old = self.cells.clone();
        let survival = rule.nearest_totalistic().survival;
        let edges = if let Flaw::Edges(edges) = flaw { Some(*edges) } else { None };
        for i in 0..self.width * self.height {
            let (x, y) = match flaw {
                Flaw::InPlace(Order::ByColumns) => (i / self.height, i % self.height),
                _ => (i % self.width, i / self.width),
            };
            let source = if matches!(flaw, Flaw::InPlace(_)) { &self.cells } else { &old };
            let cell = |k: i64| {
                self.index(x + k % 3 - 1, y + k / 3 - 1, edges.filter(|_| k != 4))
                    .is_some_and(|at| source[at])
            };
            let block: Block = (0..9).map(|k| Block::from(cell(k)) << k).sum();
            let on_border = x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1;
            let next = match flaw {
                Flaw::CountsItself if block & CENTRE != 0 => survival >> (live_neighbors(block) + 1) & 1 == 1,
                Flaw::Edges(Edges::BorderKept) if on_border => block & CENTRE != 0,
                Flaw::Edges(Edges::BorderCleared) if on_border => false,
                Flaw::Rule(rule) => rule.next(block),
                _ => rule.next(block),
            };
            let on_grid = self.topology.contains(x + self.corner.0, y + self.corner.1);
            self.cells[(y * self.width + x) as usize] = next && on_grid;
        }
    }
}
