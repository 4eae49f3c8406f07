//! The index of a table: open-addressed slots, each with 32 bits of a key's hash above its number.
//!
//! So a search that fails seldom reads an entry, and a slot can move without reading any.

use std::sync::atomic::AtomicU64;

/// The slot where the search for a hash starts. It rises with the hash.
#[inline(always)]
pub(super) fn home(tag: u32, slots: usize) -> usize {
    ((u64::from(tag) * slots as u64) >> 32) as usize
}

#[inline(always)]
pub(super) fn after(at: usize, slots: usize) -> usize {
    if at + 1 == slots { 0 } else { at + 1 }
}

/// Adds a slot that is not empty, and not there yet.
#[inline]
pub(super) fn insert(slots: &mut [AtomicU64], slot: u64) {
    let mut at = home((slot >> 32) as u32, slots.len());
    while *slots[at].get_mut() != 0 {
        at = after(at, slots.len());
    }
    *slots[at].get_mut() = slot;
}

/// Empties the slots whose numbers are not wanted, and closes the gaps, at which a search would stop.
pub(super) fn retain(slots: &mut [AtomicU64], is_wanted: impl Fn(usize) -> bool) {
    // No search passes an empty slot, so from there on each slot comes after its home.
    let start =
        slots.iter_mut().position(|slot| *slot.get_mut() == 0).expect("an index is at most half full");
    for at in (start..slots.len()).chain(0..start) {
        let slot = std::mem::take(slots[at].get_mut());
        if slot != 0 && is_wanted(slot as u32 as usize) {
            insert(slots, slot);
        }
    }
}
