//! The entries of a table that a collection keeps.

/// The entries in each word of the set.
pub(super) const BATCH: usize = 64;

#[derive(Default)]
pub(super) struct Kept {
    bits: Vec<u64>,
    count: usize,
}

impl Kept {
    /// Entry 0 alone, which stands for the empty square.
    pub(super) fn new(capacity: usize) -> Kept {
        let mut kept = Kept { bits: vec![0; capacity / BATCH], count: 0 };
        kept.insert(0);
        kept
    }

    /// Says whether it is new.
    pub(super) fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.bits[number / BATCH] |= 1 << (number % BATCH);
        self.count += usize::from(is_new);
        is_new
    }

    pub(super) fn contains(&self, number: usize) -> bool {
        self.bits[number / BATCH] >> (number % BATCH) & 1 == 1
    }

    /// Of the whole table.
    pub(super) fn share(&self) -> f64 {
        self.count as f64 / (BATCH * self.bits.len()) as f64
    }

    /// A bit for each entry of a batch that is not kept. The default set keeps none.
    pub(super) fn free_in(&self, batch: u32) -> u64 {
        !self.bits.get(batch as usize).unwrap_or(&0)
    }
}
