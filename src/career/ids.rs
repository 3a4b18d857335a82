//! A career's corporations and a week's contracts go by their places in their lists. These keep the two apart.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The players' come first. It indexes any list that has an item for each corporation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CorporationId(pub usize);

/// Good for one week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContractId(pub usize);

impl<T> Index<CorporationId> for [T] {
    type Output = T;

    fn index(&self, id: CorporationId) -> &T {
        &self[id.0]
    }
}

impl<T> Index<CorporationId> for Vec<T> {
    type Output = T;

    fn index(&self, id: CorporationId) -> &T {
        &self[id.0]
    }
}

impl<T> IndexMut<CorporationId> for Vec<T> {
    fn index_mut(&mut self, id: CorporationId) -> &mut T {
        &mut self[id.0]
    }
}
