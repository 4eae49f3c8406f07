//! Estimates how many of the tiles that are computed have never been seen. Where few are new, HashLife gains.

use std::num::NonZeroU32;

use super::tile::Tile;
use crate::pattern::leaf::hash_words;

/// One kind of tile in this many is followed.
const SAMPLING: u32 = 8;
/// The kinds that are remembered at most. A new one takes the place of an old one.
const PLACES: usize = 1 << 15;

/// Stands for the cells of a tile that is followed.
#[derive(Clone, Copy)]
pub(super) struct Fingerprint(NonZeroU32);

impl Fingerprint {
    /// It goes by the cells alone, so that a tile is followed every time or never.
    #[inline(always)]
    pub(super) fn of(tile: &Tile) -> Option<Fingerprint> {
        let hash = hash_words(&tile.0) as u32;
        NonZeroU32::new(hash / SAMPLING).filter(|_| hash.is_multiple_of(SAMPLING)).map(Fingerprint)
    }
}

#[derive(Default)]
pub(super) struct Novelty {
    seen: Vec<u16>,
    new_tiles: u64,
}

impl Novelty {
    pub(super) fn note(&mut self, fingerprint: Fingerprint) {
        self.seen.resize(PLACES, 0);
        let hash = fingerprint.0.get() as usize;
        let rest = (hash / PLACES) as u16;
        if std::mem::replace(&mut self.seen[hash % PLACES], rest) != rest {
            self.new_tiles += u64::from(SAMPLING);
        }
    }

    /// About how many there have been so far.
    pub(super) fn new_tiles(&self) -> u64 {
        self.new_tiles
    }
}
