//! What is heard in a battle: its events, the motion tracker, and the ship or the wind.

use bevy::prelude::*;

use super::playback::Playback;
use super::screen::BattleScreen;
use crate::battle::View;
use crate::content::Setting;
use crate::game::audio::Sounds;
use crate::sound::{Sound, TRACKER_PACES};

/// The tracker gains a pace for each time that the nearest blip comes this many squares nearer.
const SQUARES_A_PACE: i32 = 3;

/// Only a team has a tracker.
fn tracker_pace(view: &View) -> Option<usize> {
    let own = || view.own().filter(|figure| figure.side.is_team());
    let nearest = view.blips.iter().flat_map(|blip| own().map(|figure| figure.at.distance(blip.at))).min()?;
    (TRACKER_PACES - 1).checked_sub(((nearest - 1).max(0) / SQUARES_A_PACE) as usize)
}

/// For the music: 1 with a blip on the tracker or a rival in sight, and 2 with a defender and a salvager face to face.
fn danger(view: &View) -> usize {
    let in_sight = view.enemies().filter(|enemy| view.own().any(|own| view.occupancy.sees(own.at, enemy.at)));
    let met = in_sight.map(|enemy| 1 + usize::from(enemy.side.is_team() != view.side.is_team())).max();
    met.unwrap_or(usize::from(tracker_pace(view).is_some()))
}

pub(super) fn gather(screen: Res<BattleScreen>, mut playback: ResMut<Playback>, mut sounds: ResMut<Sounds>) {
    sounds.effects.append(&mut playback.sounds);
    let view = &playback.view;
    let is_over = view.progress.outcome.is_some();
    sounds.danger = if is_over { 0 } else { danger(view) };
    sounds.loops = vec![if view.level.setting == Setting::Ship { Sound::Hum } else { Sound::Wind }];
    let is_tracking = screen.dialog.is_none() && screen.replay != Some(true) && !is_over;
    if is_tracking && let Some(pace) = tracker_pace(view) {
        sounds.loops.push(Sound::Tracker(pace));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    #[test]
    fn the_tracker_quickens_as_a_blip_closes_in_and_is_silent_with_none_near() {
        let pace = |gap| {
            let map = format!("a#{}z", ".".repeat(gap));
            tracker_pace(&Table::new(&map).with("z", "blip = true").view(Side::Team1))
        };
        assert_eq!([20, 12, 6, 1].map(pace), [None, Some(0), Some(2), Some(4)]);
    }

    #[test]
    fn the_music_rises_from_an_empty_ship_to_a_blip_to_a_fight() {
        let heard = |map, foe| danger(&Table::new(map).with("z", foe).view(Side::Team1));
        assert_eq!(heard("a.#.z", "blip = false"), 0);
        assert_eq!(heard("a.#.z", "blip = true"), 1);
        assert_eq!(heard("a...z", "blip = false"), 2);
    }
}
