//! Draws a pattern at any scale, from a 32x32 thumbnail of each square.

use num_bigint::BigInt;

use super::Pattern;
use super::leaf::{LEAF_LEVEL, set_bits};
use super::tree::{EMPTY, Id};
use crate::View;
use crate::topology::geometry::{clamped, side};

/// A square that spans more than two to this power in samples needs big coordinates.
const NEAR_LEVELS: u32 = 40;

impl Pattern {
    /// For each sample of `view`, in reading order, whether it holds a live cell. In a shrunk
    /// view, a cell may show in the sample next to its own.
    pub fn sample(&self, view: &View) -> Vec<bool> {
        let mut canvas = Canvas { pattern: self, view, samples: vec![false; view.width * view.height] };
        // The centre moves to the nearest corner of a sample, so that squares cover whole samples.
        let centre = self.centre.each_ref().map(|at| (at + (side(view.shrink) >> 1)) >> view.shrink);
        let x = &centre[0] - &view.x;
        let y = &centre[1] - &view.y;
        let level = self.level() - 1;
        if level < view.shrink + LEAF_LEVEL {
            self.sample_whole(view, &mut canvas);
            return canvas.samples;
        }
        let size = side(level - view.shrink);
        canvas.draw_far(self.root(), self.level(), x - &size, y - &size);
        canvas.samples
    }

    /// Draws a pattern that is smaller than one thumbnail of the view.
    fn sample_whole(&self, view: &View, canvas: &mut Canvas<'_>) {
        let level = self.level() - LEAF_LEVEL;
        let corner = self.corner();
        let thumbnail = self.thumbnail(self.root());
        for y in 0..32 {
            for x in set_bits(thumbnail.row(y).into()) {
                let at = |axis: usize, offset: BigInt| (&corner[axis] + (offset << level)) >> view.shrink;
                let x = at(0, x.into()) - &view.x;
                let y = at(1, y.into()) - &view.y;
                canvas.mark(clamped(&x, 1 << 20), clamped(&y, 1 << 20), 1);
            }
        }
    }
}

struct Canvas<'a> {
    pattern: &'a Pattern,
    view: &'a View,
    samples: Vec<bool>,
}

impl Canvas<'_> {
    /// Draws a square whose top-left sample is `x, y`.
    fn draw_far(&mut self, root: Id, level: u32, x: BigInt, y: BigInt) {
        let mut pending = vec![(root, level, x, y)];
        while let Some((id, level, x, y)) = pending.pop() {
            let span = level - self.view.shrink;
            if span <= NEAR_LEVELS {
                self.draw(id, span, clamped(&x, 1 << 60), clamped(&y, 1 << 60));
            } else if id != EMPTY && [&x, &y].iter().all(|&at| *at < side(16) && *at > -side(span)) {
                for (i, child) in self.pattern.tree().children(id).into_iter().enumerate() {
                    pending.push((
                        child,
                        level - 1,
                        &x + side(span - 1) * (i % 2),
                        &y + side(span - 1) * (i / 2),
                    ));
                }
            }
        }
    }

    /// Draws a square whose side is two to the power `span` in samples.
    fn draw(&mut self, id: Id, span: u32, x: i64, y: i64) {
        let size = 1 << span;
        if id == EMPTY || x >= self.view.width as i64 || y >= self.view.height as i64 || x.min(y) <= -size {
            return;
        }
        if span > LEAF_LEVEL {
            for (i, child) in (0..).zip(self.pattern.tree().children(id)) {
                self.draw(child, span - 1, x + i % 2 * size / 2, y + i / 2 * size / 2);
            }
            return;
        }
        let pattern = self.pattern;
        let leaf = if self.view.shrink == 0 { pattern.tree().leaf(id) } else { pattern.thumbnail(id) };
        for row in 0..32 {
            self.mark(x, y + row as i64, leaf.row(row));
        }
    }

    fn mark(&mut self, left: i64, y: i64, cells: u32) {
        if (0..self.view.height as i64).contains(&y) {
            let row = &mut self.samples[y as usize * self.view.width..][..self.view.width];
            for x in set_bits(cells.into()) {
                if let Some(sample) = usize::try_from(left + i64::from(x)).ok().and_then(|x| row.get_mut(x)) {
                    *sample = true;
                }
            }
        }
    }
}
