//! For the benchmark: with `DERELICT_TIMING=N` the game draws N frames, prints how long they took, and quits.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use web_time::Instant;

use super::{Phase, pacing};
use crate::play::percentile;

/// By this frame the first screen has been laid out and shown.
const FIRST_SHOWN: usize = 3;

#[derive(Resource)]
struct Stopwatch {
    frames: usize,
    launched: Instant,
    first_screen: Duration,
    began: Instant,
    laps: Vec<Duration>,
}

pub(super) fn watch(app: &mut App, launched: Instant) {
    let Some(frames) = std::env::var("DERELICT_TIMING").ok().and_then(|frames| frames.parse().ok()) else { return };
    app.insert_resource(Stopwatch {
        frames,
        launched,
        first_screen: Duration::ZERO,
        began: launched,
        laps: Vec::new(),
    });
    app.add_systems(Update, (begin_lap.before(Phase::Input), end_lap.after(Phase::Show)));
    app.add_systems(Last, never_rest.after(pacing::pace));
}

fn never_rest(mut winit: ResMut<WinitSettings>) {
    *winit = WinitSettings::continuous();
}

fn begin_lap(mut watch: ResMut<Stopwatch>) {
    watch.began = Instant::now();
}

fn end_lap(mut watch: ResMut<Stopwatch>, mut exit: MessageWriter<AppExit>) {
    let lap = watch.began.elapsed();
    watch.laps.push(lap);
    if watch.laps.len() == FIRST_SHOWN {
        watch.first_screen = watch.launched.elapsed();
    }
    if watch.laps.len() == watch.frames.max(FIRST_SHOWN) {
        let ms = |share| percentile(watch.laps.clone(), share).as_secs_f64() * 1000.0;
        let times = serde_json::json!({
            "first_screen_seconds": watch.first_screen.as_secs_f64(),
            "ms_median": ms(0.5),
            "ms_p95": ms(0.95),
        });
        println!("{times}");
        exit.write(AppExit::Success);
    }
}
