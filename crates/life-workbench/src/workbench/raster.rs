//! What each cell on the canvas looks like. Both front ends draw from this.

use life_core::{BigInt, Life, Pattern, Rect};

use super::viewport::{Viewport, near};

/// What a sample shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Ink {
    /// No live cell.
    Dead,
    /// Past the grid's edge.
    Outside,
    /// Dead, and born in the next generation.
    Birth,
    /// A live cell.
    Alive,
    /// Alive, and dead in the next generation.
    Death,
    /// Part of what is being pasted.
    Preview,
    /// Alive for one step.
    Newborn,
    /// Alive for a few steps.
    Young,
    /// Alive for some steps.
    Mature,
    /// Alive for many steps.
    Old,
}

impl Ink {
    /// Every ink, in order.
    pub const ALL: [Ink; 10] = [
        Ink::Dead,
        Ink::Outside,
        Ink::Birth,
        Ink::Alive,
        Ink::Death,
        Ink::Preview,
        Ink::Newborn,
        Ink::Young,
        Ink::Mature,
        Ink::Old,
    ];

    /// Its colour on a dark ground, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        match self {
            Ink::Dead => 0x000000,
            Ink::Outside => 0x2a2e38,
            Ink::Birth => 0x1f7fd6,
            Ink::Alive => 0xffffff,
            Ink::Death => 0xff8a3d,
            Ink::Preview => 0x5fe08a,
            Ink::Newborn => 0xfff27a,
            Ink::Young => 0xffa94d,
            Ink::Mature => 0xe86aa8,
            Ink::Old => 0x7d8cff,
        }
    }
}

/// How live cells are coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colours {
    Plain,
    Age,
    Changes,
}

/// The canvas as samples, each a square of pixels.
#[derive(Clone, Debug, Default)]
pub struct Raster {
    /// In reading order.
    pub inks: Vec<Ink>,
    /// Samples in a row.
    pub columns: usize,
    /// A sample's side in pixels.
    pub cell: usize,
    /// The pixels of the first column and row that are off the canvas.
    pub hidden: [usize; 2],
}

impl Raster {
    /// The ink at a pixel.
    pub fn at(&self, x: usize, y: usize) -> Ink {
        let (column, row) =
            ((x + self.hidden[0]) / self.cell.max(1), (y + self.hidden[1]) / self.cell.max(1));
        self.inks
            .get(row * self.columns + column)
            .filter(|_| column < self.columns)
            .copied()
            .unwrap_or(Ink::Outside)
    }

    fn from_inks(viewport: &Viewport, inks: Vec<Ink>) -> Raster {
        let hidden = viewport.first_sample().1.map(|pixels| pixels as usize);
        Raster { inks, columns: viewport.samples()[0].into(), cell: viewport.cell as usize, hidden }
    }

    /// A pattern alone, fitted to a small canvas.
    pub fn thumbnail(pattern: &Pattern, size: [u16; 2], largest_cell: u32) -> Raster {
        let mut viewport = Viewport::new(size);
        viewport.fit(&pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1)), 100, largest_cell);
        Raster::from_inks(&viewport, pattern.sample(&viewport.view()).into_iter().map(plain).collect())
    }

    pub(super) fn of(
        life: &Life,
        next: Option<&Life>,
        ages: Option<&mut Ages>,
        viewport: &Viewport,
    ) -> Raster {
        let now = life.sample(&viewport.view());
        let inks = match (next, ages) {
            (Some(next), _) => {
                let change = |(now, next)| {
                    [Ink::Dead, Ink::Birth, Ink::Death, Ink::Alive][2 * usize::from(now) + usize::from(next)]
                };
                now.into_iter().zip(next.sample(&viewport.view())).map(change).collect()
            }
            (_, Some(ages)) => ages.inks(&now, life, viewport),
            _ => now.into_iter().map(plain).collect(),
        };
        let mut raster = Raster::from_inks(viewport, inks);
        raster.mark_outside(life, viewport);
        raster
    }

    fn mark_outside(&mut self, life: &Life, viewport: &Viewport) {
        let (first, _) = viewport.first_sample();
        let inside = |axis: usize, side: Option<u32>| match side {
            None => 0..usize::MAX,
            Some(side) => {
                let end = (BigInt::from(side - 1) >> viewport.shrink) + 1 - &first[axis];
                near(&-&first[axis]).max(0) as usize..near(&end).max(0) as usize
            }
        };
        let (columns, rows) = (inside(0, life.topology().width()), inside(1, life.topology().height()));
        for (y, row) in self.inks.chunks_mut(self.columns.max(1)).enumerate() {
            let kept = if rows.contains(&y) {
                columns.start.min(row.len())..columns.end.min(row.len())
            } else {
                0..0
            };
            row[..kept.start].fill(Ink::Outside);
            row[kept.end..].fill(Ink::Outside);
        }
    }

    pub(super) fn overlay(&mut self, pattern: &Pattern, viewport: &Viewport) {
        let shown = self.inks.iter_mut().zip(pattern.sample(&viewport.view()));
        shown.filter(|pair| pair.1).for_each(|(ink, _)| *ink = Ink::Preview);
    }
}

fn plain(alive: bool) -> Ink {
    if alive { Ink::Alive } else { Ink::Dead }
}

/// For how many steps each sample has been alive. Only what is on screen is followed, so the cost
/// does not depend on the world; what comes into view starts as newborn.
#[derive(Default)]
pub(super) struct Ages {
    steps: Vec<u8>,
    seen: Option<(Viewport, life_core::BigUint)>,
}

impl Ages {
    fn inks(&mut self, alive: &[bool], life: &Life, viewport: &Viewport) -> Vec<Ink> {
        let seen = self.seen.replace((viewport.clone(), life.generation().clone()));
        let elapsed = match seen
            .filter(|(old, generation)| old.shrink == viewport.shrink && generation <= life.generation())
        {
            Some((old, generation)) => {
                self.follow(&old, viewport);
                u8::from(generation < *life.generation())
            }
            None => {
                self.steps = vec![0; alive.len()];
                0
            }
        };
        for (steps, &alive) in self.steps.iter_mut().zip(alive) {
            *steps = if alive { steps.saturating_add(elapsed).max(1) } else { 0 };
        }
        let inks: [Ink; 256] = std::array::from_fn(|steps| match steps {
            0 => Ink::Dead,
            1 => Ink::Newborn,
            2..=3 => Ink::Young,
            4..=15 => Ink::Mature,
            _ => Ink::Old,
        });
        self.steps.iter().map(|&steps| inks[usize::from(steps)]).collect()
    }

    /// Carries the ages over to another view of the same samples.
    fn follow(&mut self, old: &Viewport, new: &Viewport) {
        if old == new {
            return;
        }
        let [dx, dy] = [0, 1].map(|axis| near(&(&new.first_sample().0[axis] - &old.first_sample().0[axis])));
        let ([old_columns, old_rows], [columns, rows]) =
            (old.samples().map(i32::from), new.samples().map(i32::from));
        let mut steps = vec![0; columns as usize * rows as usize];
        let (left, right) = ((-dx).max(0), columns.min(old_columns - dx));
        for y in ((-dy).max(0)..rows.min(old_rows - dy)).filter(|_| left < right) {
            let from = (y + dy) as usize * old_columns as usize + (left + dx) as usize;
            steps[y as usize * columns as usize..][left as usize..right as usize]
                .copy_from_slice(&self.steps[from..][..(right - left) as usize]);
        }
        self.steps = steps;
    }
}
