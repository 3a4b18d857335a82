//! The settings, and the keys.

use bevy::prelude::*;
use strum::VariantArray;

use crate::content::Side;
use crate::game::navigation::Sheet;
use crate::game::ui::*;
use crate::save::{BRIGHTEST, Graphics, LOUDEST, Palette, SPEEDS, Settings, UI_SCALES};

pub(super) fn general(settings: &Settings, window: &Window) -> El {
    let defaults =
        Settings { keys: settings.keys.clone(), layout_keys: settings.layout_keys.clone(), ..Settings::default() };
    let reset = row().with(spacer()).with(chip(say!(settings_restore), defaults));
    let left = column().with(sound_card(settings)).with(battle_card(settings));
    let right = column().with(display_card(settings, window)).with(reset);
    row().stretched().gap(14.0).with_all([left, right].map(|half| half.gap(14.0).grow()))
}

fn sound_card(settings: &Settings) -> El {
    card().with_all([
        heading(say!(settings_sound)),
        volume_stepper(say!(settings_volume), settings.volume, |volume| Settings { volume, ..settings.clone() }),
        volume_stepper(say!(settings_effects), settings.effects, |effects| Settings { effects, ..settings.clone() }),
        volume_stepper(say!(settings_music), settings.music, |music| Settings { music, ..settings.clone() }),
        volume_stepper(say!(settings_ambience), settings.ambience, |ambience| Settings {
            ambience,
            ..settings.clone()
        }),
    ])
}

/// `changed` gives the settings with another volume.
fn volume_stepper(label: String, volume: u32, changed: impl Fn(u32) -> Settings) -> El {
    let shown = if volume == 0 { say!(settings_silent) } else { say!(percentage, share = 100 * volume / LOUDEST) };
    stepper(label, shown, |by| changed(volume.saturating_add_signed(by).min(LOUDEST)))
}

fn battle_card(settings: &Settings) -> El {
    let &Settings { speed, auto_watch, .. } = settings;
    card().with_all([
        heading(say!(settings_battle)),
        stepper(say!(settings_speed), format!("{speed}×"), |by| Settings {
            speed: cycled(&SPEEDS, speed, by),
            ..settings.clone()
        }),
        on_off_stepper(say!(settings_auto_watch), auto_watch, || Settings {
            auto_watch: !auto_watch,
            ..settings.clone()
        }),
        note(say!(settings_auto_watch_note)),
    ])
}

fn display_card(settings: &Settings, window: &Window) -> El {
    let &Settings { full_screen, reduced_motion, palette, brightness, graphics, .. } = settings;
    card().with_all([
        heading(say!(settings_display)),
        on_off_stepper(say!(settings_full_screen), full_screen, || Settings {
            full_screen: !full_screen,
            ..settings.clone()
        }),
        scale_stepper(settings, window),
        note(say!(settings_scale_note)),
        stepper(say!(settings_brightness), brightness.to_string(), |by| Settings {
            brightness: brightness.saturating_add_signed(by).clamp(1, BRIGHTEST),
            ..settings.clone()
        }),
        stepper(say!(settings_graphics), graphics_name(graphics), |by| Settings {
            graphics: cycled(Graphics::VARIANTS, graphics, by),
            ..settings.clone()
        }),
        on_off_stepper(say!(settings_reduced_motion), reduced_motion, || Settings {
            reduced_motion: !reduced_motion,
            ..settings.clone()
        }),
        note(say!(settings_reduced_motion_note)),
        stepper(say!(settings_palette), palette_name(palette), |by| Settings {
            palette: cycled(Palette::VARIANTS, palette, by),
            ..settings.clone()
        }),
        swatches(),
    ])
}

/// The sizes do not wrap round, as the leap would take the arrow from under the pointer.
fn scale_stepper(settings: &Settings, window: &Window) -> El {
    let fitting = UI_SCALES.into_iter().filter(|&scale| scale as f32 <= 100.0 * largest_scale(window));
    let scales: Vec<_> = fitting.map(Some).chain([None]).collect();
    let last = scales.len() - 1;
    let place = scales.iter().position(|&scale| scale == settings.ui_scale).unwrap_or(last);
    let shown = match settings.ui_scale {
        Some(share) => say!(percentage, share),
        None => say!(settings_scale_automatic),
    };
    stepper(say!(settings_scale), shown, |by| {
        let next = place.saturating_add_signed(by as isize).min(last);
        Settings { ui_scale: scales[next], ..settings.clone() }
    })
}

fn graphics_name(graphics: Graphics) -> String {
    match graphics {
        Graphics::Automatic => say!(settings_graphics_automatic),
        Graphics::Full => say!(settings_graphics_full),
        Graphics::Plain => say!(settings_graphics_plain),
    }
}

fn palette_name(palette: Palette) -> String {
    match palette {
        Palette::Usual => say!(settings_palette_usual),
        Palette::RedGreen => say!(settings_palette_red_green),
        Palette::BlueYellow => say!(settings_palette_blue_yellow),
    }
}

/// The colours that a palette has to tell apart.
fn swatches() -> El {
    let sample = |word: String, colour: Color| text(word, 14.0).bold().colour(colour);
    row()
        .gap(12.0)
        .with_all(Side::VARIANTS.iter().map(|&side| badge(side, 22.0)))
        .with(sample(say!(settings_swatch_good), GREEN))
        .with(sample(say!(settings_swatch_careful), AMBER))
        .with(sample(say!(settings_swatch_danger), RED))
}

pub(super) fn keys(settings: &Settings, waiting: Option<Bind>) -> El {
    let columns = Bind::VARIANTS.chunks(Bind::VARIANTS.len().div_ceil(3)).map(|binds| {
        let rows = binds.iter().map(|&bind| key_row(bind, settings, waiting == Some(bind)));
        column().grow().gap(4.0).with_all(rows)
    });
    let reset = chip(say!(settings_restore_keys), Settings { keys: default(), ..settings.clone() });
    let foot = row().spread().with(note(say!(settings_keys_note))).with(reset);
    column().spread().with(row().stretched().gap(40.0).with_all(columns)).with(foot)
}

fn key_row(bind: Bind, settings: &Settings, is_waiting: bool) -> El {
    let label = if is_waiting { say!(settings_press_a_key) } else { bind.label(settings) };
    let key = chip(label, Sheet::Keys(Some(bind))).size(116.0, 26.0).when(is_waiting, |key| key.border(AMBER));
    row().spread().with(text(bind.name(), 13.5)).with(key)
}
