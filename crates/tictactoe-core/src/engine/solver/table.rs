//! The transposition table: proofs already found, by position. All threads share one.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::position::Key;
use super::proof::{Proof, Reach};

/// The table is in this many parts. Each has its own lock, so threads seldom wait, and grows by
/// itself, so growing takes little room.
const SHARDS: usize = 128;
/// How many slots in a row a key may occupy.
const WAYS: usize = 4;

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    key: Key,
    proof: Proof<N>,
    /// The furthest reach that the proof answers for.
    reach: Reach,
    /// The logarithm of the nodes that it took.
    cost: u8,
}

/// Starts empty and grows up to its cap. After that, a new proof pushes out a cheap one.
pub struct Table<const N: usize> {
    shards: Vec<Mutex<Shard<N>>>,
}

impl<const N: usize> Table<N> {
    pub fn new(bytes: usize) -> Self {
        // While a shard grows, its old slots are still there.
        let most_buckets = (bytes / (SHARDS + 8) / size_of::<Bucket<N>>()).max(1);
        let shard = |_| Mutex::new(Shard { buckets: Vec::new(), filled: 0, most_buckets });
        Table { shards: (0..SHARDS).map(shard).collect() }
    }

    pub fn get(&self, key: Key, reach: Reach) -> Option<Proof<N>> {
        let shard = self.shard(key);
        let mut entries = shard.buckets.get(shard.index(key))?.iter().flatten();
        entries.find(|entry| entry.key == key && entry.reach >= reach).map(|entry| entry.proof)
    }

    pub fn insert(&self, key: Key, proof: Proof<N>, reach: Reach, nodes: u64) {
        let mut shard = self.shard(key);
        if shard.filled * 2 >= shard.buckets.len() * WAYS {
            shard.grow();
        }
        shard.insert(Entry { key, proof, reach, cost: nodes.max(1).ilog2() as u8 });
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard<N>> {
        self.shards[key[1] as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Bucket<const N: usize> = [Option<Entry<N>>; WAYS];

struct Shard<const N: usize> {
    buckets: Vec<Bucket<N>>,
    filled: usize,
    most_buckets: usize,
}

impl<const N: usize> Shard<N> {
    fn index(&self, key: Key) -> usize {
        ((u64::from(key[0]) * self.buckets.len() as u64) >> 32) as usize
    }

    fn insert(&mut self, new: Entry<N>) {
        let index = self.index(new.key);
        let Some(bucket) = self.buckets.get_mut(index) else { return };
        if let Some(old) = bucket.iter_mut().flatten().find(|old| old.key == new.key) {
            if new.reach > old.reach {
                *old = new;
            }
        } else if let Some(slot) =
            bucket.iter_mut().min_by_key(|slot| slot.as_ref().map(|old| old.cost))
        {
            self.filled += usize::from(slot.replace(new).is_none());
        }
    }

    fn grow(&mut self) {
        let len = (self.buckets.len() * 2).clamp(1, self.most_buckets);
        let mut buckets = Vec::new();
        if len == self.buckets.len() || buckets.try_reserve_exact(len).is_err() {
            return;
        }
        buckets.resize(len, [None; WAYS]);
        self.filled = 0;
        for entry in std::mem::replace(&mut self.buckets, buckets).into_iter().flatten().flatten() {
            self.insert(entry);
        }
    }
}
