//! The catalogue's entries by id: found without comparing any text, and listed in the order of their names.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Index;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct IdMap<K: Eq + Hash, V>(FxHashMap<K, V>);

impl<K: Ord + Hash, V> IdMap<K, V> {
    pub fn get(&self, id: &K) -> Option<&V> {
        self.0.get(id)
    }

    pub fn contains_key(&self, id: &K) -> bool {
        self.0.contains_key(id)
    }

    /// It replaces any entry that has its id.
    pub fn insert(&mut self, id: K, entry: V) {
        self.0.insert(id, entry);
    }

    /// An entry replaces any that has its id.
    #[cfg(test)]
    pub fn extend(&mut self, entries: impl IntoIterator<Item = (K, V)>) {
        self.0.extend(entries);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.0.iter().collect::<BTreeMap<_, _>>().into_iter()
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(id, _)| id)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, entry)| entry)
    }
}

impl<K: Eq + Hash, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Eq + Hash, V> Index<&K> for IdMap<K, V> {
    type Output = V;

    fn index(&self, id: &K) -> &V {
        &self.0[id]
    }
}

impl<K: Ord + Hash + Serialize, V: Serialize> Serialize for IdMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
