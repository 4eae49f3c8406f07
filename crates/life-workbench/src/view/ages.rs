//! For how many steps each sample has been alive.
//!
//! Only what is on screen is followed, so the cost does not depend on the world. What comes into
//! view starts as newborn.

use life_core::BigUint;

use super::ink::Ink;
use super::viewport::{Viewport, near};

#[derive(Default)]
pub(super) struct Ages {
    /// For each sample, in reading order; 0 if it is dead.
    steps: Vec<u8>,
    last: Option<Sight>,
}

struct Sight {
    viewport: Viewport,
    generation: BigUint,
}

impl Ages {
    pub(super) fn inks(&mut self, alive: &[bool], generation: &BigUint, viewport: &Viewport) -> Vec<Ink> {
        let last = self.last.replace(Sight { viewport: viewport.clone(), generation: generation.clone() });
        // At another scale, or after a step back, the ages say nothing of these samples.
        let last =
            last.filter(|last| last.viewport.shrink == viewport.shrink && last.generation <= *generation);
        match &last {
            Some(last) => self.follow(&last.viewport, viewport),
            None => self.steps = vec![0; alive.len()],
        }
        let elapsed = u8::from(last.is_some_and(|last| last.generation < *generation));
        for (steps, &alive) in self.steps.iter_mut().zip(alive) {
            *steps = if alive { steps.saturating_add(elapsed).max(1) } else { 0 };
        }
        let inks: [Ink; 256] = std::array::from_fn(ink);
        self.steps.iter().map(|&steps| inks[usize::from(steps)]).collect()
    }

    /// Carries the ages over to another view of the same samples.
    fn follow(&mut self, old: &Viewport, new: &Viewport) {
        if old == new {
            return;
        }
        let [dx, dy] = [0, 1].map(|axis| near(&(&new.first_sample()[axis] - &old.first_sample()[axis])));
        let [old_columns, old_rows] = old.samples().map(i32::from);
        let [columns, rows] = new.samples().map(i32::from);
        // What both show, in the samples of the new one.
        let shared_columns = (-dx).max(0)..columns.min(old_columns - dx);
        let shared_rows = (-dy).max(0)..rows.min(old_rows - dy);

        let mut steps = vec![0; columns as usize * rows as usize];
        let length = shared_columns.len();
        for y in shared_rows.filter(|_| length > 0) {
            let from = (y + dy) as usize * old_columns as usize + (shared_columns.start + dx) as usize;
            let to = y as usize * columns as usize + shared_columns.start as usize;
            steps[to..][..length].copy_from_slice(&self.steps[from..][..length]);
        }
        self.steps = steps;
    }
}

fn ink(steps: usize) -> Ink {
    match steps {
        0 => Ink::Dead,
        1 => Ink::Newborn,
        2..=3 => Ink::Young,
        4..=15 => Ink::Mature,
        _ => Ink::Old,
    }
}
