//! A placed recording, as Bevy plays it.

use std::time::Duration;

use bevy::audio::{ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use crate::sound::{Placed, RATE};

#[derive(Asset, TypePath, Clone)]
pub(super) struct Clip(pub Placed);

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs_f32(self.0.seconds()))
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
