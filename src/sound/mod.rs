//! Every sound, made from noise and sine waves. Nothing here knows Bevy.

mod beds;
mod creatures;
mod filters;
mod loudness;
mod music;
mod placing;
mod recipes;
mod signals;
mod synth;
mod take;
#[cfg(test)]
mod tests;

pub use music::MUSIC_LAYERS;
pub use placing::{Muffling, Placed, Placing};
pub use synth::RATE;

/// How many paces the motion tracker has.
pub const TRACKER_PACES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum Sound {
    Pistol,
    Rifle,
    Shotgun,
    Cannon,
    Throw,
    Explosion,
    Flame,
    Gas,
    Blow,
    Ricochet,
    Step,
    Skitter,
    Clank,
    Door,
    Seal,
    Batter,
    Screech,
    Spit,
    Rattle,
    Gurgle,
    Burst,
    Hiss,
    Groan,
    Hatch,
    Squelch,
    Wreck,
    Fall,
    Alarm,
    Chime,
    Fate,
    Victory,
    Defeat,
    Knell,
    Roar,
    Pyre,
    Radio,
    Click,
    /// The first sight of an enemy.
    Sting,
    /// A friend is saved.
    Relief,
    /// Air tears out through a breach.
    Decompression,
    /// A missed shot strikes metal.
    Whine,
    /// The rest loop.
    Music(usize),
    Hum,
    Wind,
    /// One ping and the wait for the next, from the slowest pace up.
    Tracker(usize),
}

impl Sound {
    /// How many different recordings it has.
    pub fn takes(self) -> usize {
        match self {
            _ if self.is_loop() => 1,
            Self::Alarm | Self::Chime | Self::Fate | Self::Victory | Self::Defeat => 1,
            Self::Knell | Self::Pyre | Self::Relief => 1,
            Self::Step | Self::Skitter | Self::Clank | Self::Blow | Self::Ricochet | Self::Whine => 4,
            Self::Pistol | Self::Rifle | Self::Shotgun | Self::Cannon | Self::Screech => 4,
            _ => 3,
        }
    }

    /// One channel, from −1 to 1. Past the last take, they begin again.
    pub fn samples(self, take: usize) -> Vec<f32> {
        let wave = recipes::of(self, &take::Take::new(take % self.takes()));
        loudness::mastered(self, wave).samples
    }

    pub(crate) fn is_loop(self) -> bool {
        matches!(self, Self::Music(_) | Self::Hum | Self::Wind | Self::Tracker(_))
    }
}
