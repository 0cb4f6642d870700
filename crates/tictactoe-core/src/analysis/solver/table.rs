//! The transposition table: proofs already found, by position. All threads share one.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::key::Key;
use super::proof::Proof;
use super::reach::Reach;

/// The table is in this many parts. Each has its own lock, so threads seldom wait, and grows by
/// itself, so growing takes little room.
const SHARDS: usize = 128;
/// A shard keeps its old slots while it grows, so room for this many more is set aside.
const GROWING_AT_ONCE: usize = 8;
/// How many entries a bucket holds. A key may be in any slot of its bucket.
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

/// Starts empty and grows up to its cap. In a full bucket, a new proof pushes out the cheapest.
pub struct Table<const N: usize> {
    shards: Vec<Mutex<Shard<N>>>,
}

impl<const N: usize> Table<N> {
    pub fn new(bytes: usize) -> Self {
        let bytes_per_shard = bytes / (SHARDS + GROWING_AT_ONCE);
        let most_buckets = (bytes_per_shard / size_of::<Bucket<N>>()).max(1);
        let shard = |_| Mutex::new(Shard { buckets: Vec::new(), filled: 0, most_buckets });
        Table { shards: (0..SHARDS).map(shard).collect() }
    }

    /// A proof for the position that answers for at least this reach.
    pub fn get(&self, key: Key, reach: Reach) -> Option<Proof<N>> {
        let shard = self.shard(key);
        let bucket = shard.buckets.get(shard.index(key))?;
        for entry in bucket.iter().flatten() {
            if entry.key == key && entry.reach >= reach {
                return Some(entry.proof);
            }
        }
        None
    }

    pub fn insert(&self, key: Key, proof: Proof<N>, reach: Reach, nodes: u64) {
        let mut shard = self.shard(key);
        let is_half_full = 2 * shard.filled >= WAYS * shard.buckets.len();
        if is_half_full {
            shard.grow();
        }
        shard.insert(Entry { key, proof, reach, cost: nodes.max(1).ilog2() as u8 });
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard<N>> {
        let shard = &self.shards[key.shard as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Bucket<const N: usize> = [Option<Entry<N>>; WAYS];

struct Shard<const N: usize> {
    buckets: Vec<Bucket<N>>,
    filled: usize,
    most_buckets: usize,
}

impl<const N: usize> Shard<N> {
    /// Scales 32 bits of the key down to the number of buckets, which is quicker than a remainder.
    fn index(&self, key: Key) -> usize {
        ((u64::from(key.bucket) * self.buckets.len() as u64) >> 32) as usize
    }

    fn insert(&mut self, new: Entry<N>) {
        let index = self.index(new.key);
        let Some(bucket) = self.buckets.get_mut(index) else { return };
        for old in bucket.iter_mut().flatten() {
            if old.key == new.key {
                if new.reach > old.reach {
                    *old = new;
                }
                return;
            }
        }
        // An empty slot has no cost, and `None` is less than any.
        let cost = |slot: &Option<Entry<N>>| slot.as_ref().map(|entry| entry.cost);
        let mut cheapest = 0;
        for way in 1..WAYS {
            if cost(&bucket[way]) < cost(&bucket[cheapest]) {
                cheapest = way;
            }
        }
        if bucket[cheapest].is_none() {
            self.filled += 1;
        }
        bucket[cheapest] = Some(new);
    }

    /// Doubles the buckets, unless it has reached its cap or the system has no more memory.
    fn grow(&mut self) {
        let len = (self.buckets.len() * 2).clamp(1, self.most_buckets);
        let mut buckets = Vec::new();
        if len == self.buckets.len() || buckets.try_reserve_exact(len).is_err() {
            return;
        }
        buckets.resize(len, [None; WAYS]);
        let old_buckets = std::mem::replace(&mut self.buckets, buckets);
        self.filled = 0;
        for bucket in &old_buckets {
            for &entry in bucket.iter().flatten() {
                self.insert(entry);
            }
        }
    }
}
