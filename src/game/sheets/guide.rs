//! How to play, on one page.

use bevy::prelude::*;

use crate::game::ui::*;
use crate::save::Settings;

pub(super) fn layout(settings: &Settings) -> El {
    let controls =
        card().width(370.0).gap(4.0).spread().with_all(mouse()).with_all(bound_keys(settings)).with_all(fixed_keys());
    row().stretched().gap(26.0).with(column().grow().spread().with_all(rules())).with(controls)
}

fn rule(icon: &'static str, name: String, words: String) -> El {
    let words = column().grow().with(text(name, 15.0).bold()).with(text(words, 13.5).colour(MUTED));
    row().gap(14.0).with(picture(icon, 30.0).colour(CYAN)).with(words)
}

fn rules() -> impl IntoIterator<Item = El> {
    [
        rule("icons/squad", say!(guide_turns), say!(guide_turns_rule)),
        rule("icons/shoot", say!(guide_shooting), say!(guide_shooting_rule)),
        rule("icons/watch", say!(guide_watch), say!(guide_watch_rule)),
        rule("icons/fight", say!(guide_melee), say!(guide_melee_rule)),
        rule("icons/warning", say!(guide_blips), say!(guide_blips_rule)),
        rule("icons/keep-down", say!(guide_doorways), say!(guide_doorways_rule)),
        rule("icons/nest", say!(guide_nests), say!(guide_nests_rule)),
        rule("icons/breach", say!(guide_breaches), say!(guide_breaches_rule)),
        rule("icons/counter", say!(guide_counters), say!(guide_counters_rule)),
    ]
}

fn mouse() -> impl IntoIterator<Item = El> {
    [
        fact(say!(guide_act), say!(guide_act_input), AMBER),
        fact(say!(guide_keep_firing), say!(guide_keep_firing_input), AMBER),
        fact(say!(guide_cancel), say!(guide_cancel_input), AMBER),
        fact(say!(guide_look), say!(guide_look_input), AMBER),
    ]
}

fn bound_keys(settings: &Settings) -> impl IntoIterator<Item = El> {
    let keys = |what: String, binds: &[Bind]| {
        let labels: Vec<_> = binds.iter().map(|bind| bind.label(settings)).collect();
        fact(what, labels.join("  "), AMBER)
    };
    [
        keys(
            say!(guide_keys_cursor),
            &[Bind::CursorLeft, Bind::CursorUp, Bind::CursorDown, Bind::CursorRight, Bind::Click],
        ),
        keys(say!(guide_keys_next), &[Bind::NextFigure, Bind::NextTarget]),
        keys(say!(guide_keys_shoot), &[Bind::Shoot, Bind::Aim, Bind::Burst]),
        keys(say!(guide_keys_gear), &[Bind::Held, Bind::Gear1, Bind::Gear2]),
        keys(say!(guide_keys_doors), &[Bind::Open, Bind::Close, Bind::Break]),
        keys(say!(guide_keys_carry), &[Bind::Suit, Bind::PickUp, Bind::Give, Bind::Bank, Bind::Leave]),
        keys(say!(guide_keys_watch), &[Bind::Watch, Bind::FarWatch]),
        keys(say!(guide_keys_stance), &[Bind::Stance, Bind::Fight]),
        keys(say!(guide_keys_squad), &[Bind::Squad, Bind::Danger]),
        keys(say!(guide_keys_undo), &[Bind::Undo, Bind::Skip]),
        keys(say!(guide_keys_end), &[Bind::End]),
        keys(say!(guide_keys_pan), &[Bind::PanUp, Bind::PanLeft, Bind::PanDown, Bind::PanRight]),
        keys(say!(guide_keys_zoom), &[Bind::ZoomIn, Bind::ZoomOut]),
        keys(say!(guide_keys_overview), &[Bind::Overview]),
    ]
}

fn fixed_keys() -> impl IntoIterator<Item = El> {
    [
        fact(say!(guide_hurry), say!(guide_hurry_input), AMBER),
        fact(say!(guide_menu), say!(guide_menu_input), AMBER),
        fact(say!(guide_display), say!(guide_display_input), AMBER),
    ]
}
