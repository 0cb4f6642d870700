//! The transposition table: proofs already found, by position.

use super::proof::Proof;

type Slot<const N: usize> = Option<([u64; 2], Proof<N>)>;

/// How many slots in a row a key may occupy.
const WAYS: usize = 4;

/// Starts small and doubles up to its cap. After that, new proofs push out old ones.
pub struct Table<const N: usize> {
    slots: Vec<Slot<N>>,
    filled: usize,
    most_slots: usize,
}

impl<const N: usize> Table<N> {
    pub fn new(bytes: usize) -> Self {
        // While the table doubles, the old one is still there.
        let most_slots = bytes / 3 * 2 / size_of::<Slot<N>>();
        Table { slots: vec![None; 8 * WAYS], filled: 0, most_slots }
    }

    fn bucket(&self, key: [u64; 2]) -> std::ops::Range<usize> {
        let start = (key[0] as usize & (self.slots.len() / WAYS - 1)) * WAYS;
        start..start + WAYS
    }

    pub fn get(&self, key: [u64; 2]) -> Option<Proof<N>> {
        let mut entries = self.slots[self.bucket(key)].iter().flatten();
        entries.find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn insert(&mut self, key: [u64; 2], proof: Proof<N>) {
        if self.filled * 2 > self.slots.len() {
            self.grow();
        }
        let bucket = self.bucket(key);
        let bucket = &mut self.slots[bucket];
        bucket.rotate_right(1);
        self.filled += usize::from(bucket[0].replace((key, proof)).is_none());
    }

    fn grow(&mut self) {
        let len = self.slots.len() * 2;
        let mut slots = Vec::new();
        if len > self.most_slots || slots.try_reserve_exact(len).is_err() {
            self.most_slots = 0;
            return;
        }
        slots.resize(len, None);
        self.filled = 0;
        for (key, proof) in std::mem::replace(&mut self.slots, slots).into_iter().flatten() {
            self.insert(key, proof);
        }
    }
}
