//! Writes every sound to a folder as WAV files, and prints their measures. See `docs/sound.md`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use derelict::dev::sounds::{self, MUSIC_LAYERS, Placed, Placing, RATE, Sound, TRACKER_PACES};
use ebur128::{EbuR128, Mode};

type Outcome = Result<(), Box<dyn Error>>;

/// Writes interleaved stereo, and prints the start of its row.
fn record(folder: &Path, name: &str, stereo: &[f32]) -> Outcome {
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), format)?;
    for &sample in stereo {
        file.write_sample(sample)?;
    }
    file.finalize()?;

    let mut meter = EbuR128::new(2, RATE, Mode::I | Mode::TRUE_PEAK | Mode::HISTOGRAM)?;
    let seconds = stereo.len() as f32 / (2 * RATE) as f32;
    let mut loudest = f64::MIN;
    for block in stereo.chunks(RATE as usize / 10) {
        meter.add_frames_f32(block)?;
        loudest = loudest.max(meter.loudness_momentary()?);
    }
    let peak = 20.0 * meter.true_peak(0)?.max(meter.true_peak(1)?).log10();
    let whole = if seconds > 10.0 { format!("{:.1}", meter.loudness_global()?) } else { "-".into() };
    print!("{name:16}{seconds:7.2}{peak:7.1}{loudest:8.1}{whole:>7}{:9.5}", sounds::offset(stereo));
    Ok(())
}

fn record_mono(folder: &Path, name: &str, samples: &[f32]) -> Outcome {
    record(folder, name, &Placed::new(samples.into(), Placing::default()).collect::<Vec<_>>())
}

fn heading(rest: &str) {
    println!("\n{:16}{:>7}{:>7}{:>8}{:>7}{:>9}{rest}", "", "s", "dBTP", "LUFS M", "LUFS I", "DC");
}

fn effects(folder: &Path) -> Outcome {
    heading("   start     end     Hz  alike     ms");
    for sound in sounds::effects() {
        let began = Instant::now();
        let takes: Vec<_> = (0..sound.takes()).map(|take| sound.samples(take)).collect();
        let cost = began.elapsed().as_secs_f32() * 1000.0 / takes.len() as f32;
        for (take, samples) in takes.iter().enumerate() {
            record_mono(folder, &format!("{sound:?}-{take}"), samples)?;
            let others = takes.iter().filter(|other| *other != samples);
            let alike = others.map(|other| sounds::likeness(samples, other)).fold(0.0, f32::max);
            let end = samples[samples.len() - 1].abs();
            println!("{:8.4}{end:8.4}{:7.0}{alike:7.2}{cost:7.1}", samples[0].abs(), sounds::brightness(samples));
        }
    }
    Ok(())
}

/// Adds a loop to those already playing, and records a minute of them all.
fn add_loop(folder: &Path, sound: Sound, playing: &mut Vec<Vec<f32>>) -> Outcome {
    let began = Instant::now();
    let samples = sound.samples(0);
    let cost = began.elapsed().as_millis();
    let seam = sounds::seam(&samples);
    let length = samples.len() as f32 / RATE as f32;
    playing.push(samples);
    let minute = sounds::minute(playing);
    record_mono(folder, &format!("{sound:?}").replace('(', "-").replace(')', ""), &minute)?;
    print!("{seam:8.4}{length:8.1}{cost:7}");
    if !matches!(sound, Sound::Tracker(_)) {
        let variety = sounds::variety(&minute);
        print!("{:7.1}{:8.2}", variety.decibels, variety.octaves);
    }
    println!();
    Ok(())
}

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: sounds FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    effects(&folder)?;
    heading("    seam  loop s     ms     dB octaves");
    let mut playing = Vec::new();
    for layer in 0..MUSIC_LAYERS {
        add_loop(&folder, Sound::Music(layer), &mut playing)?;
    }
    for sound in [Sound::Hum, Sound::Wind].into_iter().chain((0..TRACKER_PACES).map(Sound::Tracker)) {
        add_loop(&folder, sound, &mut Vec::new())?;
    }
    playing.extend([Sound::Hum, Sound::Tracker(TRACKER_PACES - 1)].map(|sound| sound.samples(0)));
    record(&folder, "Firefight", &sounds::firefight(&sounds::minute(&playing)))?;
    println!();
    Ok(())
}
