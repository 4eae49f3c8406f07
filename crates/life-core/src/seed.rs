//! Seeds for soups that nobody has given one.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static SALT: AtomicU32 = AtomicU32::new(0);

/// For WebAssembly, where the standard library has no source of chance: without this, every visit
/// to a page would get the same soups.
#[doc(hidden)]
pub fn salt_seeds(salt: u32) {
    SALT.store(salt, Relaxed);
}

/// It is short enough to type again.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SALT.load(Relaxed)) % 1_000_000_000
}
