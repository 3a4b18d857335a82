//! What is heard in a battle: its events, the motion tracker, and the ship or the wind.

use crate::game::audio::Sounds;
use bevy::prelude::*;

use super::playback::Playback;
use super::screen::BattleScreen;
use crate::battle::View;
use crate::content::Setting;
use crate::sound::{Sound, TRACKER_PACES};

/// The tracker gains a pace for each time that the nearest blip comes this many squares nearer.
const SQUARES_A_PACE: i32 = 3;

/// Only a team has a tracker.
fn tracker_pace(view: &View) -> Option<usize> {
    let own = || view.own().filter(|figure| figure.side.is_team());
    let nearest = view.blips.iter().flat_map(|blip| own().map(|figure| figure.at.distance(blip.at))).min()?;
    (TRACKER_PACES - 1).checked_sub(((nearest - 1).max(0) / SQUARES_A_PACE) as usize)
}

pub(super) fn gather(screen: Res<BattleScreen>, mut playback: ResMut<Playback>, mut sounds: ResMut<Sounds>) {
    sounds.effects.append(&mut playback.sounds);
    let view = &playback.view;
    let is_tracking = screen.dialog.is_none() && screen.replay != Some(true) && view.progress.outcome.is_none();
    sounds.loops = vec![if view.level.setting == Setting::Ship { Sound::Hum } else { Sound::Wind }];
    sounds.loops.extend(tracker_pace(view).filter(|_| is_tracking).map(Sound::Tracker));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    #[test]
    fn the_tracker_quickens_as_a_blip_closes_in_and_is_silent_with_none_near() {
        let pace = |gap| {
            tracker_pace(&Table::new(&format!("a#{}z", ".".repeat(gap))).with("z", "blip = true").view(Side::Team1))
        };
        assert_eq!([20, 12, 6, 1].map(pace), [None, Some(0), Some(2), Some(4)]);
    }
}
