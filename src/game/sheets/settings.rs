//! The settings, and the keys.

use bevy::prelude::*;
use strum::VariantArray;

use crate::content::Side;
use crate::game::navigation::Sheet;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::save::{LOUDEST, Palette, SPEEDS, Settings, UI_SCALES};

pub(super) fn general(settings: &Settings, window: &Window) -> El {
    let changed = |change: &dyn Fn(&mut Settings)| {
        let mut settings = settings.clone();
        change(&mut settings);
        settings
    };
    let volume = |label, of: fn(&mut Settings) -> &mut u32| {
        let now = *of(&mut settings.clone());
        let shown = if now == 0 { "Off".into() } else { format!("{}%", 100 * now / LOUDEST) };
        stepper(label, shown, |by| changed(&|settings| *of(settings) = now.saturating_add_signed(by).min(LOUDEST)))
    };
    let switch = |label, of: fn(&mut Settings) -> &mut bool| {
        stepper(label, if *of(&mut settings.clone()) { "On" } else { "Off" }, |_| {
            changed(&|settings| *of(settings) ^= true)
        })
    };
    let fitting = UI_SCALES.into_iter().filter(|&scale| scale as f32 <= 100.0 * largest_scale(window));
    let scales: Vec<_> = fitting.map(Some).chain([None]).collect();
    // The sizes do not wrap round, as the leap would take the arrow from under the pointer.
    let place = scales.iter().position(|&scale| scale == settings.ui_scale).unwrap_or(scales.len() - 1);
    let scale = |by: i32| scales[place.saturating_add_signed(by as isize).min(scales.len() - 1)];
    let palette = match settings.palette {
        Palette::Usual => "Usual",
        Palette::RedGreen => "Red–green safe",
        Palette::BlueYellow => "Blue–yellow safe",
    };
    let swatches = Side::VARIANTS.iter().map(|&side| badge(side, 22.0)).chain(
        [("Good", GREEN), ("Careful", AMBER), ("Danger", RED)]
            .map(|(word, colour)| text(word, 14.0).bold().colour(colour)),
    );
    let sound = card().with_all([
        heading("Sound"),
        volume("Volume", |settings| &mut settings.volume),
        volume("Effects and the motion tracker", |settings| &mut settings.effects),
        volume("Music", |settings| &mut settings.music),
        volume("Ambience", |settings| &mut settings.ambience),
    ]);
    let play = card().with_all([
        heading("Battle"),
        stepper("Animation speed", format!("{}×", settings.speed), |by| {
            changed(&|new| new.speed = cycled(&SPEEDS, settings.speed, by))
        }),
        switch("Watch on ending an activation", |settings| &mut settings.auto_watch),
        note("Figures with AP for an attack go on watch, unless that would draw fire."),
    ]);
    let display = card().with_all([
        heading("Display"),
        switch("Full screen (F11)", |settings| &mut settings.full_screen),
        stepper(
            "Size of text and panels",
            settings.ui_scale.map_or("Automatic".into(), |scale| format!("{scale}%")),
            |by| changed(&|new| new.ui_scale = scale(by)),
        ),
        note("A larger window allows larger sizes."),
        switch("Reduced motion", |settings| &mut settings.reduced_motion),
        note("Nothing shakes, pulses or sways, and the camera cuts rather than glides."),
        stepper("Colours", palette, |by| changed(&|new| new.palette = cycled(Palette::VARIANTS, settings.palette, by))),
        row().gap(12.0).with_all(swatches),
    ]);
    let reset = chip(
        "Restore these defaults",
        Settings { keys: settings.keys.clone(), layout_keys: settings.layout_keys.clone(), ..Settings::default() },
    );
    let halves = [column().with_all([sound, play]), column().with_all([display, row().with(spacer()).with(reset)])];
    row().stretched().gap(14.0).with_all(halves.map(|half| half.gap(14.0).grow()))
}

pub(super) fn keys(settings: &Settings, waiting: Option<Bind>) -> El {
    let entry = |&bind: &Bind| {
        let label = if waiting == Some(bind) { "Press a key".into() } else { bind.label(settings) };
        let key =
            chip(label, Sheet::Keys(Some(bind))).size(116.0, 26.0).when(waiting == Some(bind), |key| key.border(AMBER));
        row().spread().with(text(bind.usual().1, 13.5)).with(key)
    };
    let columns = Bind::VARIANTS
        .chunks(Bind::VARIANTS.len().div_ceil(3))
        .map(|binds| column().grow().gap(4.0).with_all(binds.iter().map(entry)));
    let reset = chip("Restore the usual keys", Settings { keys: default(), ..settings.clone() });
    let foot = row()
        .spread()
        .with(note("Choose an action, and press its new key. If another has that key, the two swap."))
        .with(reset);
    column().spread().with(row().stretched().gap(40.0).with_all(columns)).with(foot)
}
