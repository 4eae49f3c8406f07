//! What the interface knows of the running world.

use std::collections::VecDeque;

use life_core::{BigUint, Life, Rect};
use num_traits::ToPrimitive;

use crate::problem::{Cause, Problem};
use crate::world::is_empty;

/// As many as the terminal's graph has columns.
const GRAPH_POINTS: usize = 40;
/// Along a longer side than this, a screen could not show both the whole grid and its cells.
const LONGEST_SHOWN_SIDE: u32 = 2048;
/// A grid is sparse if it has this many cells for each live one.
const SPARSE_CELLS: u32 = 1024;

/// A world with what is slow to work out about it.
#[derive(Clone)]
pub(crate) struct Frame {
    pub(crate) life: Life,
    pub(crate) population: BigUint,
    /// Whether every cell is in state 0.
    pub(crate) is_empty: bool,
    /// The bounds of those that are not, unless they fill a fair part of a finite grid.
    pub(super) bounds: Option<Rect>,
    /// The generation after, if it was asked for.
    pub(crate) next: Option<Result<Life, Problem>>,
    /// The population at the last frames.
    pub(crate) graph: Vec<f64>,
}

impl Frame {
    pub(crate) fn of(life: &Life) -> Frame {
        Frame::counted(life.clone(), life.population())
    }

    pub(super) fn counted(life: Life, population: BigUint) -> Frame {
        let is_sparse = life.topology().size().is_none_or(|(width, height)| {
            width.max(height) > LONGEST_SHOWN_SIDE
                && &population * SPARSE_CELLS <= (u64::from(width) * u64::from(height)).into()
        });
        let bounds = if is_sparse { life.occupied_bounds() } else { None };
        let is_empty = population == BigUint::ZERO && is_empty(&life);
        Frame { life, population, is_empty, bounds, next: None, graph: Vec::new() }
    }

    /// That the generation after was asked for, and did not fit in memory.
    pub(super) fn lack_of_memory(&self) -> Option<Problem> {
        let problem = self.next.as_ref()?.as_ref().err()?;
        (problem.cause == Cause::LackOfMemory).then(|| problem.clone())
    }

    pub(super) fn plotted_population(&self) -> f64 {
        self.population.to_f64().unwrap_or(f64::MAX).min(f64::MAX)
    }

    /// The grid along a finite side, and the cells along an infinite one. It is never empty.
    pub(crate) fn extent(&self) -> Rect {
        self.life.topology().frame(self.bounds.clone().unwrap_or(Rect::new(0, 0, 1, 1)))
    }

    /// What a view fits: the extent, but only the cells along a vast side of which they span little.
    pub(crate) fn focus(&self) -> Rect {
        let mut focus = self.extent();
        let Some(cells) = self.bounds.clone() else { return focus };
        let is_lost_in =
            |side: &BigUint, span: &BigUint| *side > LONGEST_SHOWN_SIDE.into() && span * 4u32 <= *side;
        if is_lost_in(&focus.width, &cells.width) {
            focus = Rect { x: cells.x, width: cells.width, ..focus };
        }
        if is_lost_in(&focus.height, &cells.height) {
            focus = Rect { y: cells.y, height: cells.height, ..focus };
        }
        focus
    }
}

/// The population by generation, at the last frames.
#[derive(Default)]
pub(super) struct Graph {
    points: VecDeque<(BigUint, f64)>,
}

impl Graph {
    /// After a step back, the later points go.
    pub(super) fn record(&mut self, frame: &Frame) {
        let now = frame.life.generation();
        self.points.retain(|(generation, _)| generation < now);
        self.points.push_back((now.clone(), frame.plotted_population()));
        self.points.drain(..self.points.len().saturating_sub(GRAPH_POINTS));
    }

    pub(super) fn populations(&self) -> Vec<f64> {
        self.points.iter().map(|&(_, population)| population).collect()
    }
}
