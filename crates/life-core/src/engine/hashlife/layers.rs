//! Leaves under a rule that has a [`Stepper`].
//!
//! Such a leaf is an entry of the table that lists its planes, each of which is an ordinary leaf.

use crate::engine::machine::{Sheet, Stepper};
use crate::pattern::leaf::Leaf;
use crate::pattern::states::Layers;
use crate::pattern::tree::{EMPTY, Id};
use crate::state::MAX_PLANES;

/// The entry that lists some planes.
pub(super) fn listing(layers: Layers) -> Leaf {
    let mut entry = Leaf::EMPTY;
    entry.words[..MAX_PLANES].copy_from_slice(&layers);
    entry
}

pub(super) fn listed(entry: &Leaf) -> Layers {
    std::array::from_fn(|plane| entry.words[plane])
}

/// Advances four leaves (NW, NE, SW, SE), and hands each plane of their centre to `keep`.
pub(super) fn advance_quad<E>(
    stepper: &dyn Stepper,
    quad: [Layers; 4],
    generations: u32,
    load: impl Fn(Id) -> Leaf,
    mut keep: impl FnMut(&Leaf) -> Result<Id, E>,
) -> Result<Layers, E> {
    let planes = stepper.traits().planes;
    Sheet::with(planes, 64, 64, |sheet| {
        for plane in (0..planes).filter(|&plane| quad.iter().any(|layers| layers[plane] != EMPTY)) {
            let leaf = |corner: usize| load(quad[corner][plane]);
            sheet.set_quad(plane, &[leaf(0), leaf(1), leaf(2), leaf(3)]);
        }
        if generations > 0 {
            stepper.advance(sheet, generations as usize);
        }
        let mut centre = [EMPTY; MAX_PLANES];
        for (plane, id) in centre.iter_mut().enumerate().take(planes) {
            *id = keep(&sheet.centre_of_quad(plane))?;
        }
        Ok(centre)
    })
}
