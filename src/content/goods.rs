//! The campaign's three resources.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, SubAssign};

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Good {
    Scrap,
    Parts,
    Supplies,
}

/// So much scrap, parts and supplies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goods([i32; 3]);

impl Goods {
    pub fn from_fn(mut amount: impl FnMut(Good) -> i32) -> Self {
        Self([Good::Scrap, Good::Parts, Good::Supplies].map(&mut amount))
    }

    pub fn total(self) -> i32 {
        self.0.iter().sum()
    }

    pub fn covers(self, cost: Self) -> bool {
        Good::VARIANTS.iter().all(|&good| self[good] >= cost[good])
    }

    /// `count` of these, each taken from whatever is then most plentiful.
    pub fn skim(mut self, count: i32) -> Self {
        let mut taken = Self::default();
        for _ in 0..count.min(self.total()) {
            let most = Good::VARIANTS.iter().copied().max_by_key(|&good| self[good]).unwrap_or(Good::Scrap);
            self[most] -= 1;
            taken[most] += 1;
        }
        taken
    }
}

impl Index<Good> for Goods {
    type Output = i32;

    fn index(&self, good: Good) -> &i32 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Goods {
    fn index_mut(&mut self, good: Good) -> &mut i32 {
        &mut self.0[good as usize]
    }
}

impl Add for Goods {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|good| self[good] + other[good])
    }
}

impl AddAssign for Goods {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Goods {
    fn sub_assign(&mut self, other: Self) {
        *self = Self::from_fn(|good| self[good] - other[good]);
    }
}

impl std::iter::Sum for Goods {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |good: Good| match (good, self[good]) {
            (Good::Parts, 1) => "1 part".into(),
            (Good::Supplies, 1) => "1 supply".into(),
            (good, amount) => format!("{amount} {good}"),
        };
        let listed: Vec<String> = Good::VARIANTS.iter().copied().filter(|&good| self[good] != 0).map(name).collect();
        if listed.is_empty() { f.write_str("nothing") } else { f.write_str(&listed.join(", ")) }
    }
}
