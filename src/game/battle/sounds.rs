//! What is heard in a battle: its events, the motion tracker, and the ship or the wind.

use bevy::prelude::*;

use super::playback::{Noise, Playback};
use super::screen::BattleScreen;
use crate::battle::View;
use crate::board::Square;
use crate::content::Setting;
use crate::game::audio::{Cue, Sounds};
use crate::game::board::{BoardCamera, centre_of};
use crate::sound::{Muffling, Placing, Sound, TRACKER_PACES};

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

/// Left and right are those of the screen, of which `shown` is the part of the world. It is heard by the nearest of
/// the viewer's figures, and through a door if none of them sees it.
fn placing(view: &View, at: Square, shown: Rect) -> Placing {
    let muffling = if view.is_vacuum(at) {
        Muffling::Vacuum
    } else if view.own().next().is_none() || view.own().any(|own| is_in_earshot(view, own.at, at)) {
        Muffling::Clear
    } else {
        Muffling::Door
    };
    Placing {
        pan: ((centre_of(at).x - shown.center().x) / shown.half_size().x.max(1.0)).clamp(-1.0, 1.0),
        distance: view.own().map(|own| own.at.distance(at)).min().unwrap_or(0) as f32,
        muffling,
    }
}

/// A shut door is itself heard from either side.
fn is_in_earshot(view: &View, listener: Square, at: Square) -> bool {
    if view.occupancy.is_solid(at) {
        return view.occupancy.sees_any(listener, at.neighbours());
    }
    let room = view.deck().section_at(at);
    view.occupancy.sees(listener, at) || (room.is_some() && room == view.deck().section_at(listener))
}

pub(super) fn gather(
    screen: Res<BattleScreen>,
    camera: Res<BoardCamera>,
    mut playback: ResMut<Playback>,
    mut sounds: ResMut<Sounds>,
) {
    for Noise { sound, at } in std::mem::take(&mut playback.sounds) {
        let placing = at.map(|at| placing(&playback.view, at, camera.soon_seen())).unwrap_or_default();
        sounds.effects.push(Cue { sound, placing });
    }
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
    fn a_sound_comes_from_its_side_of_the_screen_and_is_muffled_behind_a_door_and_in_vacuum() {
        let view = Table::new("a..+..+.z").rules("vacuum = [{ at = [8, 0] }]").view(Side::Team1);
        let shown = Rect::from_corners(centre_of(Square::new(0, -3)), centre_of(Square::new(8, 3)));
        let heard = [0, 3, 4, 8].map(|x| placing(&view, Square::new(x, 0), shown));
        assert_eq!(heard.map(|heard| heard.pan), [-1.0, -0.25, 0.0, 1.0]);
        assert_eq!(
            heard.map(|heard| heard.muffling),
            [Muffling::Clear, Muffling::Clear, Muffling::Door, Muffling::Vacuum]
        );
    }

    #[test]
    fn the_music_rises_from_an_empty_ship_to_a_blip_to_a_fight() {
        let heard = |map, foe| danger(&Table::new(map).with("z", foe).view(Side::Team1));
        assert_eq!(heard("a.#.z", "blip = false"), 0);
        assert_eq!(heard("a.#.z", "blip = true"), 1);
        assert_eq!(heard("a...z", "blip = false"), 2);
    }
}
