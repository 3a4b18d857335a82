//! Painting, in the background and one at a time, the large pictures that screens have asked the `Gallery` for.

use bevy::prelude::*;

use super::Phase;
use super::background::Background;
use super::pacing::Activity;
use super::ui::{Unpainted, image};
use crate::art::{Painting, Pixels};
use crate::play::Job;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.after(Phase::Show));
}

impl Job for Painting {
    const NAME: &'static str = "painting";
    type Output = Pixels;

    fn run(self) -> Pixels {
        self.pixels()
    }
}

struct UnderWay {
    handle: Handle<Image>,
    job: Background<Painting>,
}

fn paint(
    mut unpainted: ResMut<Unpainted>,
    mut images: ResMut<Assets<Image>>,
    mut activity: ResMut<Activity>,
    mut under_way: Local<Option<UnderWay>>,
) {
    activity.is_working |= under_way.is_some();
    if let Some(UnderWay { handle, job }) = &mut *under_way {
        let Some(pixels) = job.take() else { return };
        if let Err(error) = images.insert(&*handle, image(pixels)) {
            warn!("a painted picture has no image to go in: {error}");
        }
    }
    *under_way = unpainted.most_wanted().map(|(handle, painting)| UnderWay { handle, job: Background::of(painting) });
    activity.is_working |= under_way.is_some();
}
