use std::sync::{Arc, LazyLock};

use super::*;
use crate::dev::sounds::{brightness, effects, firefight, level, likeness, minute, offset, peak, seam, variety};

static MUSIC: LazyLock<Vec<Vec<f32>>> =
    LazyLock::new(|| (0..MUSIC_LAYERS).map(|layer| Sound::Music(layer).samples(0)).collect());

/// By an independent meter.
fn loudest(samples: &[f32]) -> f32 {
    let mut meter = ebur128::EbuR128::new(1, RATE, ebur128::Mode::M).unwrap();
    meter.set_channel(0, ebur128::Channel::DualMono).unwrap();
    let mut most = f64::MIN;
    for block in samples.chunks(RATE as usize / 20) {
        meter.add_frames_f32(block).unwrap();
        most = most.max(meter.loudness_momentary().unwrap());
    }
    most as f32
}

#[test]
fn every_take_is_as_loud_as_its_class_neither_clips_nor_clicks_and_is_unlike_the_others() {
    for sound in effects() {
        let takes: Vec<_> = (0..sound.takes()).map(|take| sound.samples(take)).collect();
        for (take, samples) in takes.iter().enumerate() {
            assert!((loudest(samples) - loudness::wanted(sound)).abs() < 0.6, "{sound:?} {take}");
            assert!(peak(samples) < 0.7 && offset(samples).abs() < 0.001, "{sound:?} {take}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001, "{sound:?} {take}");
            for other in &takes[..take] {
                assert!(likeness(samples, other) < 0.6, "{sound:?} {take}");
                assert!(samples.len().abs_diff(other.len()) > samples.len() / 50, "{sound:?} {take}");
            }
        }
        let colours = takes.iter().map(|samples| brightness(samples));
        let spread = colours.clone().fold(0.0, f32::max) / colours.fold(f32::MAX, f32::min);
        assert!(takes.len() == 1 || spread > 1.1, "{sound:?}");
    }
}

#[test]
fn the_music_and_the_beds_loop_without_a_seam_and_do_not_drone() {
    let beds = [Sound::Hum, Sound::Wind].map(|sound| sound.samples(0));
    for samples in MUSIC.iter().chain(&beds) {
        let steepest = samples[samples.len() - 200..].windows(2).map(seam).fold(0.0, f32::max);
        assert!(seam(samples) <= 1.5 * steepest && samples.len() > 30 * RATE as usize);
    }
    for loops in [&MUSIC[..1], &MUSIC[..2], &MUSIC[..], &beds[..1], &beds[1..]] {
        let variety = variety(&minute(loops));
        assert!(variety.decibels > 3.0 && variety.octaves > 0.5, "{} {}", variety.decibels, variety.octaves);
    }
}

#[test]
fn the_layers_of_the_music_keep_to_one_bar_grid() {
    assert!(MUSIC.iter().all(|layer| layer.len() % synth::count(music::BAR) == 0));
    assert!(MUSIC.iter().map(Vec::len).sum::<usize>() <= 150 * RATE as usize);
}

#[test]
fn a_dense_fight_over_the_music_does_not_clip() {
    let mut loops = MUSIC.clone();
    loops.extend([Sound::Hum, Sound::Tracker(TRACKER_PACES - 1)].map(|sound| sound.samples(0)));
    assert!(peak(&firefight(&minute(&loops))) < 0.95);
}

#[test]
fn the_tracker_quickens_with_each_pace() {
    for pace in 1..TRACKER_PACES {
        assert!(Sound::Tracker(pace).samples(0).len() < Sound::Tracker(pace - 1).samples(0).len());
    }
}

fn ears(placing: Placing) -> [Vec<f32>; 2] {
    let placed = Placed::new(Arc::from(Sound::Rifle.samples(0)), placing);
    [0, 1].map(|ear| placed.clone().skip(ear).step_by(2).collect())
}

#[test]
fn a_sound_leans_to_its_side_and_fades_with_distance_but_is_never_lost() {
    let plain = Sound::Rifle.samples(0);
    assert!(ears(Placing::default()).iter().all(|ear| *ear == plain));
    let [left, right] = ears(Placing { pan: -5.0, ..Placing::default() });
    assert!((6.0..12.0).contains(&(level(&left) - level(&right))));
    assert!((peak(&left).hypot(peak(&right)) - peak(&plain) * 2.0_f32.sqrt()).abs() < 0.001);
    let loss = |distance| level(&plain) - level(&ears(Placing { distance, ..Placing::default() })[0]);
    assert!(loss(3.0) > 0.5 && loss(12.0) > loss(3.0) && loss(f32::INFINITY) < 9.0);
}

#[test]
fn a_door_dulls_a_sound_and_vacuum_leaves_a_thud() {
    let heard = |muffling| ears(Placing { muffling, ..Placing::default() })[0].clone();
    let [clear, door, vacuum] = [Muffling::Clear, Muffling::Door, Muffling::Vacuum].map(heard);
    assert!(brightness(&door) < brightness(&clear) / 2.0 && brightness(&vacuum) < 250.0);
    assert!(level(&door) < level(&clear) - 3.0 && (-45.0..level(&door)).contains(&level(&vacuum)));
}
