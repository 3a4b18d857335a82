//! How rich a picture to draw. Unless the player chooses, a machine that cannot keep up gets the plain one.

use std::time::Duration;

use bevy::prelude::*;

use super::pacing::{self, Activity};
use crate::play::percentile;
use crate::save::{Graphics, Settings};

/// Of so many moving frames, the middle one must take no longer than this.
const FRAMES_JUDGED: usize = 45;
const SLOWEST: Duration = Duration::from_millis(55);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Detail>().add_systems(Last, watch.before(pacing::pace));
}

#[derive(Resource)]
pub struct Detail {
    /// Whether lights, shadows and the lesser sparks are drawn.
    pub is_full: bool,
    /// Once found slow it stays so until the game is closed, so that the picture does not come and go.
    is_slow: bool,
    /// Only a frame that follows one with no rest after it tells how fast the machine is.
    was_moving: bool,
    frames: Vec<Duration>,
}

impl Default for Detail {
    fn default() -> Self {
        Self { is_full: true, is_slow: false, was_moving: false, frames: Vec::new() }
    }
}

impl Detail {
    fn note(&mut self, frame: Duration, is_moving: bool, graphics: Graphics) {
        if std::mem::replace(&mut self.was_moving, is_moving) && !self.is_slow {
            self.frames.push(frame);
        }
        if self.frames.len() == FRAMES_JUDGED {
            self.is_slow = percentile(std::mem::take(&mut self.frames), 0.5) > SLOWEST;
        }
        self.is_full = match graphics {
            Graphics::Automatic => !self.is_slow,
            Graphics::Full => true,
            Graphics::Plain => false,
        };
    }
}

/// A window in the background may be given few frames on any machine.
fn watch(
    time: Res<Time<Real>>,
    activity: Res<Activity>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut detail: ResMut<Detail>,
) {
    detail.note(time.delta(), activity.has_board && activity.is_moving && window.focused, settings.graphics);
}

#[test]
fn only_steadily_slow_moving_frames_make_the_picture_plain_and_the_player_has_the_last_word() {
    let after = |milliseconds: &[u64], is_moving, graphics| {
        let mut detail = Detail::default();
        for &frame in milliseconds.iter().cycle().take(200) {
            detail.note(Duration::from_millis(frame), is_moving, graphics);
        }
        detail.is_full
    };
    assert!(!after(&[80], true, Graphics::Automatic));
    assert!(after(&[16, 16, 900], true, Graphics::Automatic), "a hitch now and then");
    assert!(after(&[1000], false, Graphics::Automatic), "resting");
    assert!(after(&[80], true, Graphics::Full));
    assert!(!after(&[16], true, Graphics::Plain));
}
