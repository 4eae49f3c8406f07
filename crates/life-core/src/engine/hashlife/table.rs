//! A set of fixed-size keys that several threads add to at once, each key with a 32-bit number.
//!
//! Entries are appended to one array and found through an open-addressed index. A slot holds 32
//! bits of the hash beside the number, so a miss seldom reads an entry and the index doubles
//! without reading any. The table never grows while it is shared: it reports that it is full.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

use zerocopy::FromBytes;

use super::pages::{Pages, extend, prefetch, prepare, zeroed};
use crate::pattern::leaf::hash_words;

/// Threads claim entries in batches, so they do not contend for the counter.
const BATCH: u32 = 64;
const FIRST_CAPACITY: usize = 8 * BATCH as usize;
const MAX_CAPACITY: usize = 1 << 30;
/// About how many words are copied in the time that a slot takes to move.
const WORDS_PER_SLOT: usize = 2;

/// Entries of `WORDS` words. Entry 0 is all zeros and is not in the index.
pub(super) struct Table<const WORDS: usize> {
    entries: Pages,
    slots: Pages,
    claimed: AtomicU32,
    /// The index that `slots` has replaced, until all of it has been moved there.
    former: Option<Former>,
}

struct Former {
    slots: Pages,
    moved: usize,
}

fn words(map: &[u8]) -> &[u64] {
    <[u64]>::ref_from_bytes(map).expect("pages are aligned and hold whole words")
}

fn atomics(map: &mut [u8]) -> &mut [AtomicU64] {
    <[AtomicU64]>::mut_from_bytes(map).expect("pages are aligned and hold whole words")
}

/// The slot where the search for a hash starts. It rises with the hash.
fn home(tag: u32, slots: usize) -> usize {
    ((u64::from(tag) * slots as u64) >> 32) as usize
}

impl<const WORDS: usize> Table<WORDS> {
    pub(super) fn new() -> Option<Self> {
        let mut entries = zeroed(FIRST_CAPACITY * WORDS * 8)?;
        let mut slots = zeroed(FIRST_CAPACITY * 16)?;
        prepare(&mut entries, usize::MAX);
        prepare(&mut slots, usize::MAX);
        Some(Table { entries, slots, claimed: AtomicU32::new(BATCH), former: None })
    }

    fn capacity(&self) -> usize {
        self.slots.len() / 16
    }

    pub(super) fn bytes(&self) -> usize {
        self.entries.len() + self.slots.len()
    }

    pub(super) fn entry(&self, number: usize) -> &[u64; WORDS] {
        &words(&self.entries).as_chunks().0[number]
    }

    /// Doubles the capacity, unless that would take more than `spare` further bytes. The table is of
    /// no use until [`Table::reindex`] is done.
    pub(super) fn grow(&mut self, spare: usize) -> Option<()> {
        if self.bytes() > spare || self.capacity() >= MAX_CAPACITY {
            return None;
        }
        let slots = zeroed(2 * self.slots.len())?;
        extend(&mut self.entries, self.slots.len() * WORDS)?;
        self.former = Some(Former { slots: std::mem::replace(&mut self.slots, slots), moved: 0 });
        Some(())
    }

    /// Moves up to `most` slots to the index that has grown, and says whether that was all.
    pub(super) fn reindex(&mut self, most: usize) -> bool {
        let Some(former) = &mut self.former else { return true };
        let words_to_write = most.saturating_mul(WORDS_PER_SLOT);
        if !(prepare(&mut self.entries, words_to_write) && prepare(&mut self.slots, words_to_write)) {
            return false;
        }
        let left = &words(&former.slots)[former.moved..];
        let new_slots = atomics(&mut self.slots);
        for &slot in left.iter().take(most).filter(|&&slot| slot != 0) {
            let mut at = home((slot >> 32) as u32, new_slots.len());
            while *new_slots[at].get_mut() != 0 {
                at = (at + 1) & (new_slots.len() - 1);
            }
            *new_slots[at].get_mut() = slot;
        }
        if left.len() > most {
            former.moved += most;
        } else {
            self.former = None;
        }
        self.former.is_none()
    }

    pub(super) fn share(&mut self) -> Shared<'_, WORDS> {
        Shared {
            entries: atomics(&mut self.entries).as_chunks().0,
            slots: atomics(&mut self.slots),
            claimed: &self.claimed,
        }
    }
}

/// The free entries of one thread's batch.
#[derive(Default)]
pub(super) struct Cursor(Range<u32>);

/// A [`Table`] as the threads of one jump see it.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, const WORDS: usize> {
    entries: &'a [[AtomicU64; WORDS]],
    slots: &'a [AtomicU64],
    claimed: &'a AtomicU32,
}

impl<const WORDS: usize> Shared<'_, WORDS> {
    #[inline(always)]
    pub(super) fn entry(&self, number: usize) -> &[AtomicU64; WORDS] {
        &self.entries[number]
    }

    /// The first `KEY` words of an entry.
    #[inline(always)]
    pub(super) fn key<const KEY: usize>(&self, number: usize) -> [u64; KEY] {
        let entry = self.entry(number);
        std::array::from_fn(|i| entry[i].load(Relaxed))
    }

    /// The hash of a key. It starts to load the key's slot, so that several cache misses overlap.
    #[inline(always)]
    pub(super) fn tag<const KEY: usize>(&self, key: &[u64; KEY]) -> u32 {
        let tag = hash_words(key) as u32;
        prefetch(&self.slots[home(tag, self.slots.len())]);
        tag
    }

    /// Starts to load the entry that most likely has this tag.
    #[inline(always)]
    pub(super) fn prefetch(&self, tag: u32) {
        let slot = self.slots[home(tag, self.slots.len())].load(Relaxed);
        self.prefetch_entry(if (slot >> 32) as u32 == tag { slot as u32 as usize } else { 0 });
    }

    #[inline(always)]
    pub(super) fn prefetch_entry(&self, number: usize) {
        self.entry(number).iter().step_by(8).for_each(prefetch);
    }

    /// The number of the entry that starts with `key`, added if need be. `None` if the table is full.
    #[inline(always)]
    pub(super) fn intern<const KEY: usize>(
        &self,
        key: &[u64; KEY],
        tag: u32,
        cursor: &mut Cursor,
    ) -> Option<u32> {
        let mut at = home(tag, self.slots.len());
        loop {
            let slot = self.slots[at].load(Acquire);
            if slot == 0 {
                let number = self.free_entry(cursor)?;
                self.entry(number as usize)
                    .iter()
                    .zip(key)
                    .for_each(|(word, &value)| word.store(value, Relaxed));
                let slot = u64::from(tag) << 32 | u64::from(number);
                if self.slots[at].compare_exchange(0, slot, Release, Relaxed).is_ok() {
                    cursor.0.start += 1;
                    return Some(number);
                }
            } else if (slot >> 32) as u32 == tag && self.holds(slot as u32, key) {
                return Some(slot as u32);
            } else {
                at = (at + 1) & (self.slots.len() - 1);
            }
        }
    }

    #[inline(always)]
    fn holds<const KEY: usize>(&self, number: u32, key: &[u64; KEY]) -> bool {
        let entry = self.entry(number as usize);
        key.iter().zip(entry).fold(0, |differences, (value, word)| differences | (value ^ word.load(Relaxed)))
            == 0
    }

    #[inline(always)]
    fn free_entry(&self, cursor: &mut Cursor) -> Option<u32> {
        if cursor.0.is_empty() {
            let claim = |claimed: u32| (claimed < self.entries.len() as u32).then_some(claimed + BATCH);
            let start = self.claimed.fetch_update(Relaxed, Relaxed, claim).ok()?;
            cursor.0 = start..start + BATCH;
        }
        Some(cursor.0.start)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Barrier;

    use super::*;

    const THREADS: u64 = 4;
    const KEYS: u64 = 20_011;

    fn key(index: u64) -> [u64; 2] {
        [index + 1, index.wrapping_mul(0x9e37_79b9_7f4a_7c15)]
    }

    /// Has every thread add every key, doubling the table whenever it fills. Returns the numbers
    /// that each thread was given, and how often the table grew.
    fn race(table: &mut Table<3>, tag_mask: u32) -> (Vec<Vec<u32>>, u32) {
        let mut threads: Vec<(Vec<u32>, Cursor)> = (0..THREADS).map(|_| Default::default()).collect();
        let mut doublings = 0;
        loop {
            let shared = table.share();
            let barrier = Barrier::new(threads.len());
            std::thread::scope(|scope| {
                for (numbers, cursor) in &mut threads {
                    scope.spawn(|| {
                        barrier.wait();
                        // All take the keys in one order, so they fight over the same slots.
                        let add = |key| shared.intern(&key, shared.tag(&key) & tag_mask, cursor);
                        numbers.extend((numbers.len() as u64..KEYS).map(key).map_while(add));
                    });
                }
            });
            if threads.iter().all(|(numbers, _)| numbers.len() as u64 == KEYS) {
                return (threads.into_iter().map(|(numbers, _)| numbers).collect(), doublings);
            }
            table.grow(usize::MAX).unwrap();
            while !table.reindex(100) {}
            doublings += 1;
        }
    }

    #[test]
    fn threads_agree_on_one_number_for_each_key() {
        // The second mask leaves 1,024 tags, so different keys often have the same.
        for tag_mask in [u32::MAX, 0xffc0_0000].repeat(10) {
            let mut table = Table::new().unwrap();
            let (numbers, doublings) = race(&mut table, tag_mask);
            assert!(doublings >= 5);
            assert!(numbers.iter().all(|its| *its == numbers[0]));
            assert_eq!(numbers[0].iter().collect::<HashSet<_>>().len() as u64, KEYS);
            for (index, &number) in (0..).zip(&numbers[0]) {
                assert_eq!(table.entry(number as usize)[..2], key(index));
            }
        }
    }

    #[test]
    fn a_table_does_not_grow_past_what_is_spare() {
        let mut table = Table::<3>::new().unwrap();
        let bytes = table.bytes();
        assert_eq!((table.grow(bytes - 1), table.bytes()), (None, bytes));
        assert_eq!((table.grow(bytes), table.bytes()), (Some(()), 2 * bytes));
    }
}
