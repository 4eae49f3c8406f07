//! A rectangle of cells with states: one grid for each bit.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use super::grid::{Extent, Grid};
use crate::error::Result;
use crate::state::Living;
use crate::{ErrorKind, State, StatePattern, text};

/// The lowest bit comes first. There is at least one, and planes that are left out are empty.
#[derive(Clone)]
pub(super) struct Grids(pub(super) Vec<Grid>);

impl PartialEq for Grids {
    fn eq(&self, other: &Grids) -> bool {
        let common = self.0.len().min(other.0.len());
        let mut others = self.0[common..].iter().chain(&other.0[common..]);
        self.0[..common] == other.0[..common] && others.all(|grid| grid.extent().is_none())
    }
}

impl Grids {
    /// The same for the same planes, and seldom otherwise.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.0.iter().for_each(|grid| grid.words.hash(&mut hasher));
        hasher.finish()
    }

    /// Empty ones. Fails unless a second set would fit too.
    pub(super) fn new(width: u64, height: u64, planes: usize, memory: usize) -> Result<Grids> {
        let mut grids = Grids(Vec::new());
        grids.extend(width, height, planes, memory)?;
        Ok(grids)
    }

    /// Makes sure of this many planes.
    pub(super) fn deepen(&mut self, planes: usize, memory: usize) -> Result<()> {
        self.extend(self.first().width as u64, self.first().height as u64, planes, memory)
    }

    fn extend(&mut self, width: u64, height: u64, planes: usize, memory: usize) -> Result<()> {
        let bytes = 2 * planes as u128 * Grid::bytes_for(width, height);
        let plane = |_| if bytes <= memory as u128 { Grid::new(width, height) } else { None };
        if let Some(added) = (self.0.len()..planes).map(plane).collect::<Option<Vec<Grid>>>() {
            self.0.extend(added);
            return Ok(());
        }
        let needed = bytes.div_ceil(1 << 20);
        let limit = memory >> 20;
        Err(ErrorKind::OutOfMemory.because(text!(
            "a {width}x{height} grid needs {needed} MiB of memory, more than is available (the limit is {limit} MiB)",
            "une grille de {width}x{height} demande {needed} Mio de mémoire, plus qu'il n'y en a (la limite est de {limit} Mio)"
        )))
    }

    pub(super) fn first(&self) -> &Grid {
        &self.0[0]
    }

    pub(super) fn words(&self) -> usize {
        self.0.len() * self.first().words.len()
    }

    pub(super) fn get(&self, x: i64, y: i64) -> State {
        self.0.iter().enumerate().map(|(bit, grid)| State::from(grid.get(x, y)) << bit).sum()
    }

    /// It must have the planes that the state needs, here and in `paint`.
    pub(super) fn set(&mut self, x: usize, y: usize, state: State) {
        self.0.iter_mut().enumerate().for_each(|(bit, grid)| grid.set(x, y, state >> bit & 1 == 1));
    }

    /// Lays the cells of a pattern over its own. All must lie in the grid.
    pub(super) fn paint(&mut self, states: &StatePattern) {
        if self.0.len() > 1 {
            self.0.iter_mut().for_each(|grid| grid.paint(states.occupied_cells(), false));
        }
        self.0.iter_mut().zip(states.planes()).for_each(|(grid, plane)| grid.paint(plane, true));
    }

    /// Replaces each state by what `change` makes of it. No new state may need another plane.
    pub(super) fn map(&mut self, change: impl Fn(State) -> State) {
        let mut words = vec![0; self.0.len()];
        for at in 0..self.first().words.len() {
            words
                .iter_mut()
                .zip(&mut self.0)
                .for_each(|(word, grid)| *word = std::mem::take(&mut grid.words[at]));
            let mut left = words.iter().fold(0, |all, word| all | word);
            while left != 0 {
                let x = left.trailing_zeros();
                let state: State =
                    (0..).zip(&words).map(|(bit, word)| ((word >> x & 1) as State) << bit).sum();
                let alike = words
                    .iter()
                    .fold(left, |alike, &word| alike & if word >> x & 1 == 1 { word } else { !word });
                let new = change(state);
                (0..)
                    .zip(&mut self.0)
                    .for_each(|(bit, grid)| grid.words[at] |= alike * u64::from(new >> bit & 1));
                left &= !alike;
            }
        }
    }

    /// The cells in at least these columns and rows.
    pub(super) fn pattern(&self, columns: Range<usize>, rows: Range<usize>) -> StatePattern {
        StatePattern::from_planes(self.0.iter().map(|grid| grid.pattern(columns.clone(), rows.clone())))
    }

    pub(super) fn live_cells(&self, living: Living) -> Cow<'_, Grid> {
        let mut live = Cow::Borrowed(self.first());
        for higher in self.0[1..].iter().filter(|_| living != Living::Odd) {
            for (live, &higher) in live.to_mut().words.iter_mut().zip(&higher.words) {
                *live = if living == Living::OnlyOne { *live & !higher } else { *live | higher };
            }
        }
        live
    }

    /// `None` if every cell is in state 0.
    pub(super) fn extent(&self) -> Option<Extent> {
        let spanning = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        self.0
            .iter()
            .filter_map(Grid::extent)
            .reduce(|a, b| Extent { columns: spanning(a.columns, b.columns), rows: spanning(a.rows, b.rows) })
    }
}
