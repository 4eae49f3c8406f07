//! A set of fixed-size keys that several threads add to at once, each key with a 32-bit number.
//!
//! Entries lie in one array, in the order that they came, and are found through an index. The table
//! never grows while it is shared: it reports that it is full.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

use zerocopy::FromBytes;

use super::index::{self, after, home};
use super::kept::{BATCH, Kept};
use super::pages::{Pages, extend, prefetch, prepare, zeroed};
use crate::pattern::leaf::hash_words;

const FIRST_CAPACITY: usize = 8 * BATCH;
const MAX_CAPACITY: usize = 1 << 30;
/// An index has two slots for each entry.
const INDEX_BYTES_PER_ENTRY: usize = 16;
/// Below this size, a table grows by [`SMALL_GROWTH`] times, since a step costs more than its memory.
const SMALL_BYTES: usize = 1 << 20;
const SMALL_GROWTH: usize = 8;
/// A table does not grow by less than one part in this many.
const LEAST_GROWTH_PARTS: usize = 8;
/// About how many words are copied in the time that a slot takes to move.
const WORDS_PER_SLOT: usize = 2;

/// Entries of `WORDS` words. Entry 0 is all zeros and is not in the index.
pub(super) struct Table<const WORDS: usize> {
    entries: Pages,
    slots: Pages,
    /// The batches of entries that have been given out. Threads take a batch at a time, so that they do
    /// not contend for this.
    claimed: AtomicU32,
    /// What the last collection kept. The batches are given out without these.
    kept: Kept,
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

impl<const WORDS: usize> Table<WORDS> {
    const BYTES_PER_ENTRY: usize = 8 * WORDS + INDEX_BYTES_PER_ENTRY;

    pub(super) fn new() -> Option<Self> {
        let mut entries = zeroed(FIRST_CAPACITY * WORDS * 8)?;
        let mut slots = zeroed(FIRST_CAPACITY * INDEX_BYTES_PER_ENTRY)?;
        prepare(&mut entries, usize::MAX);
        prepare(&mut slots, usize::MAX);
        Some(Table { entries, slots, claimed: AtomicU32::new(1), kept: Kept::default(), former: None })
    }

    pub(super) fn capacity(&self) -> usize {
        self.slots.len() / INDEX_BYTES_PER_ENTRY
    }

    pub(super) fn bytes(&self) -> usize {
        self.entries.len() + self.slots.len()
    }

    pub(super) fn entry(&self, number: usize) -> &[u64; WORDS] {
        &words(&self.entries).as_chunks().0[number]
    }

    pub(super) fn entry_mut(&mut self, number: usize) -> &mut [u64; WORDS] {
        let words =
            <[u64]>::mut_from_bytes(&mut self.entries).expect("pages are aligned and hold whole words");
        &mut words.as_chunks_mut().0[number]
    }

    /// Doubles the capacity, or comes as near as it can with a fair share of `spare` bytes. The table
    /// is of no use until [`Table::reindex`] is done.
    pub(super) fn grow(&mut self, spare: usize) -> Option<()> {
        let capacity = self.capacity();
        let is_small = self.bytes() < SMALL_BYTES && spare > 8 * SMALL_GROWTH * SMALL_BYTES;
        let wanted = if is_small { (SMALL_GROWTH - 1) * capacity } else { capacity };
        // Some is left for the other table.
        let affordable = spare / 3 * 2 / Self::BYTES_PER_ENTRY / BATCH * BATCH;
        let added = wanted.min(affordable).min(MAX_CAPACITY - capacity);
        if added < capacity / LEAST_GROWTH_PARTS {
            return None;
        }
        let slots = zeroed((capacity + added) * INDEX_BYTES_PER_ENTRY)?;
        extend(&mut self.entries, (capacity + added) * WORDS * 8)?;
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
            index::insert(new_slots, slot);
        }
        if left.len() > most {
            former.moved += most;
        } else {
            self.former = None;
        }
        self.former.is_none()
    }

    /// Frees every other entry. Every [`Cursor`] must be dropped.
    pub(super) fn retain(&mut self, kept: Kept) {
        index::retain(atomics(&mut self.slots), |number| kept.contains(number));
        self.kept = kept;
        self.claimed = AtomicU32::new(1);
    }

    pub(super) fn share(&mut self) -> Shared<'_, WORDS> {
        Shared {
            entries: atomics(&mut self.entries).as_chunks().0,
            slots: atomics(&mut self.slots),
            claimed: &self.claimed,
            kept: &self.kept,
        }
    }
}

/// The free entries of one thread's batch.
#[derive(Default)]
pub(super) struct Cursor {
    first: u32,
    free: u64,
}

/// A [`Table`] as the threads of one jump see it.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, const WORDS: usize> {
    entries: &'a [[AtomicU64; WORDS]],
    slots: &'a [AtomicU64],
    claimed: &'a AtomicU32,
    kept: &'a Kept,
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

    /// The first entry that has this tag, or else entry 0. It starts to load it.
    #[inline(always)]
    pub(super) fn guess(&self, tag: u32) -> u32 {
        let mut at = home(tag, self.slots.len());
        loop {
            let slot = self.slots[at].load(Acquire);
            if (slot == 0) | ((slot >> 32) as u32 == tag) {
                self.prefetch_entry(slot as u32 as usize);
                return slot as u32;
            }
            at = after(at, self.slots.len());
        }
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
        let slots = self.slots;
        let mut at = home(tag, slots.len());
        loop {
            let slot = slots[at].load(Acquire);
            if slot == 0 {
                let number = self.free_entry(cursor)?;
                self.entry(number as usize)
                    .iter()
                    .zip(key)
                    .for_each(|(word, &value)| word.store(value, Relaxed));
                let slot = u64::from(tag) << 32 | u64::from(number);
                if slots[at].compare_exchange(0, slot, Release, Relaxed).is_ok() {
                    cursor.free &= cursor.free - 1;
                    return Some(number);
                }
            } else if (slot >> 32) as u32 == tag && self.holds(slot as u32, key) {
                return Some(slot as u32);
            } else {
                at = after(at, slots.len());
            }
        }
    }

    #[inline(always)]
    pub(super) fn holds<const KEY: usize>(&self, number: u32, key: &[u64; KEY]) -> bool {
        let entry = self.entry(number as usize);
        key.iter().zip(entry).fold(0, |differences, (value, word)| differences | (value ^ word.load(Relaxed)))
            == 0
    }

    #[inline(always)]
    fn free_entry(&self, cursor: &mut Cursor) -> Option<u32> {
        while cursor.free == 0 {
            let claim =
                |claimed: u32| ((claimed as usize) < self.entries.len() / BATCH).then_some(claimed + 1);
            let batch = self.claimed.fetch_update(Relaxed, Relaxed, claim).ok()?;
            cursor.first = batch * BATCH as u32;
            cursor.free = self.kept.free_in(batch);
        }
        Some(cursor.first + cursor.free.trailing_zeros())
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
            assert!(doublings >= 2);
            assert!(numbers.iter().all(|its| *its == numbers[0]));
            assert_eq!(numbers[0].iter().collect::<HashSet<_>>().len() as u64, KEYS);
            for (index, &number) in (0..).zip(&numbers[0]) {
                assert_eq!(table.entry(number as usize)[..2], key(index));
            }
        }
    }

    #[test]
    fn a_collection_keeps_its_keys_and_gives_out_the_other_numbers() {
        let mut table = Table::<3>::new().unwrap();
        // Few tags, at the end of the index, make one long run of slots that wraps round.
        let fill = |table: &mut Table<3>, keys: &mut dyn Iterator<Item = u64>| -> Vec<u32> {
            let shared = table.share();
            let mut cursor = Cursor::default();
            keys.map(key)
                .map_while(|key| shared.intern(&key, shared.tag(&key) | 0xf000_0000, &mut cursor))
                .collect()
        };
        let numbers = fill(&mut table, &mut (0..));
        let wanted: Vec<u32> = numbers.iter().copied().step_by(3).collect();
        let mut kept = Kept::new(table.capacity());
        wanted.iter().for_each(|&number| _ = kept.insert(number as usize));
        table.retain(kept);

        let added = fill(&mut table, &mut (KEYS..));
        assert_eq!(added.len(), numbers.len() - wanted.len());
        assert!(added.iter().all(|number| !wanted.contains(number)));
        assert_eq!(fill(&mut table, &mut (0..).step_by(3)), wanted);
    }

    #[test]
    fn a_table_does_not_grow_past_what_is_spare() {
        let mut table = Table::<3>::new().unwrap();
        let bytes = table.bytes();
        assert_eq!((table.grow(bytes / 8), table.bytes()), (None, bytes));
        assert_eq!((table.grow(2 * bytes), table.bytes()), (Some(()), 2 * bytes));
        assert!(table.reindex(usize::MAX));
        table.grow(bytes).unwrap();
        assert!((2 * bytes + 1..=3 * bytes).contains(&table.bytes()));
    }
}
