//! Where a sound is heard from: to which side, how far off, and through what.

use std::sync::Arc;

use super::filters::Filter;
use super::synth::{RATE, count};

/// The share of the way to one ear that a sound may go.
const WIDTH: f32 = 0.8;
/// The gain of the farthest sound.
const FLOOR: f32 = 0.4;
/// The squares at which a sound has fallen halfway to the floor.
const REACH: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    /// From −1 on the left to 1 on the right.
    pub pan: f32,
    /// In squares from the listener.
    pub distance: f32,
    pub muffling: Muffling,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Muffling {
    #[default]
    Clear,
    Door,
    /// Only a thud comes through the deck.
    Vacuum,
}

/// A recording as the two ears get it: left, then right, for each sample.
#[derive(Clone)]
pub struct Placed {
    samples: Arc<[f32]>,
    played: usize,
    /// In samples, with the time that a filter takes to settle.
    length: usize,
    filter: Option<Filter>,
    left_gain: f32,
    right_gain: f32,
    right: Option<f32>,
}

impl Placed {
    pub fn new(samples: Arc<[f32]>, placing: Placing) -> Self {
        let (filter, through) = match placing.muffling {
            Muffling::Clear => (None, 1.0),
            Muffling::Door => (Some(Filter::new(850.0, 0.6)), 0.75),
            Muffling::Vacuum => (Some(Filter::new(190.0, 0.8)), 0.7),
        };
        let pan = if placing.pan.is_nan() { 0.0 } else { WIDTH * placing.pan.clamp(-1.0, 1.0) };
        let gain = through * (1.0 - (1.0 - FLOOR) * (1.0 - REACH / (REACH + placing.distance.max(0.0))));
        Self {
            length: samples.len() + if filter.is_some() { count(0.02) } else { 0 },
            samples,
            played: 0,
            filter,
            left_gain: gain * (1.0 - pan).sqrt(),
            right_gain: gain * (1.0 + pan).sqrt(),
            right: None,
        }
    }

    /// Its whole length, however much has been played.
    pub fn seconds(&self) -> f32 {
        self.length as f32 / RATE as f32
    }
}

impl Iterator for Placed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        if self.played == self.length {
            return None;
        }
        let mut sample = self.samples.get(self.played).copied().unwrap_or(0.0);
        self.played += 1;
        if let Some(filter) = &mut self.filter {
            sample = filter.pass(sample).low;
        }
        self.right = Some(sample * self.right_gain);
        Some(sample * self.left_gain)
    }
}
