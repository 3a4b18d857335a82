//! The dice.

use bevy_ecs::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::battle::Roll;
use crate::content::Dice;

/// The most that a JSON number holds exactly.
pub const SEED_BITS: u32 = 53;

/// A battle's or a campaign's one source of chance.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roller {
    generator: Xoshiro256PlusPlus,
    /// Faces that a test wants to come up next.
    #[cfg(test)]
    #[serde(skip)]
    pub loaded: std::collections::VecDeque<i32>,
}

impl Roller {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            #[cfg(test)]
            loaded: std::collections::VecDeque::new(),
        }
    }

    /// Only an edited file can hold a generator of all zeros, which never leaves that state.
    pub fn is_stuck(&self) -> bool {
        let mut generator = self.generator.clone();
        generator.random::<u64>();
        generator == self.generator
    }

    pub fn die(&mut self, sides: i32) -> i32 {
        #[cfg(test)]
        if let Some(face) = self.loaded.pop_front() {
            assert!((1..=sides).contains(&face), "a D{sides} was rolled, and cannot show {face}");
            return face;
        }
        self.generator.random_range(1..=sides)
    }

    pub fn roll(&mut self, dice: Dice) -> Roll {
        let faces: Vec<_> = (0..dice.count).map(|_| self.die(dice.sides)).collect();
        Roll { total: faces.iter().sum::<i32>() + dice.bonus, dice: faces, sides: dice.sides }
    }

    /// An index below `count`, which is at least 1. Drawn as a `u32`, so it is the same on every machine.
    pub fn lot(&mut self, count: usize) -> usize {
        self.generator.random_range(0..count as u32) as usize
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        self.generator.random_range(0..1 << SEED_BITS)
    }

    pub fn by_weight<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> i32) -> Option<&'a T> {
        let weight = |item: &T| weight(item).max(0) as usize;
        let total: usize = items.iter().map(weight).sum();
        if total == 0 {
            return None;
        }
        let mut lot = self.lot(total);
        for item in items {
            let share = weight(item);
            if lot < share {
                return Some(item);
            }
            lot -= share;
        }
        None
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.lot(last + 1));
        }
    }
}
