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

fn paint(
    mut unpainted: ResMut<Unpainted>,
    mut images: ResMut<Assets<Image>>,
    mut activity: ResMut<Activity>,
    mut under_way: Local<Option<(Handle<Image>, Background<Painting>)>>,
) {
    activity.is_working |= under_way.is_some();
    if let Some((handle, job)) = &mut *under_way {
        let Some(pixels) = job.take() else { return };
        let _ = images.insert(&*handle, image(pixels));
    }
    *under_way = unpainted.most_wanted().map(|(handle, painting)| (handle, Background::of(painting)));
    activity.is_working |= under_way.is_some();
}
