//! How to play, on one page.

use bevy::prelude::*;

use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::save::Settings;

const RULES: [(&str, &str, &str); 9] = [
    (
        "icons/squad",
        "Take turns by squad",
        "Each figure of the active squad has about 6 action points (AP). Spend them in any order.",
    ),
    (
        "icons/shoot",
        "Shoot",
        "Roll to hit, then to wound. Hover over an enemy for the exact odds. With an enemy adjacent, only pistols and shotguns fire.",
    ),
    (
        "icons/watch",
        "End on watch",
        "Spare AP are banked, and fire at enemies that come near. A shot takes 1 AP at a creature, and 2 at anything else.",
    ),
    (
        "icons/fight",
        "Melee and nerve",
        "The higher roll may wound, but a creature is seldom struck back. A figure that is hit may panic, and then has only 3 AP.",
    ),
    (
        "icons/warning",
        "Blips",
        "Red blips are defenders that nobody has seen. Hover over one to see where it can strike. They gather behind doors, so open one with AP in hand.",
    ),
    (
        "icons/keep-down",
        "Doorways",
        "Figures that fill a doorway block the fire of those behind, unless they keep down. Steps then cost 2 AP.",
    ),
    (
        "icons/nest",
        "Nests",
        "They hatch every round. Only a flamer, a grenade or a Molotov destroys one, so keep some.",
    ),
    (
        "icons/breach",
        "Breaches",
        "A miss can hole a thin hull. The room seals at the end of the round, and at the end of the next kills anyone with no suit on.",
    ),
    ("icons/counter", "Counters", "Carry up to two back to your own entry, and bank them there."),
];

const MOUSE: [(&str, &str); 4] = [
    ("Move, open a door, attack", "Click"),
    ("Keep firing: alone, as a squad", "Shift, Ctrl + click"),
    ("Close a door, cancel", "Right-click"),
    ("Pan, zoom", "Right-drag, wheel"),
];
const KEYS: [(&str, &[Bind]); 14] = [
    (
        "Move the cursor, and act there",
        &[Bind::CursorLeft, Bind::CursorUp, Bind::CursorDown, Bind::CursorRight, Bind::Click],
    ),
    ("Next figure, next target", &[Bind::NextFigure, Bind::NextTarget]),
    ("Shoot, aim, burst", &[Bind::Shoot, Bind::Aim, Bind::Burst]),
    ("Flamer, grenades", &[Bind::Held, Bind::Gear1, Bind::Gear2]),
    ("Open, close, break a door", &[Bind::Open, Bind::Close, Bind::Break]),
    ("Suit, take, give, bank, leave", &[Bind::Suit, Bind::PickUp, Bind::Give, Bind::Bank, Bind::Leave]),
    ("Watch, near or far", &[Bind::Watch, Bind::FarWatch]),
    ("Keep down, fight", &[Bind::Stance, Bind::Fight]),
    ("March the squad, show danger", &[Bind::Squad, Bind::Danger]),
    ("Undo, skip the animations", &[Bind::Undo, Bind::Skip]),
    ("End the activation", &[Bind::End]),
    ("Pan", &[Bind::PanUp, Bind::PanLeft, Bind::PanDown, Bind::PanRight]),
    ("Zoom", &[Bind::ZoomIn, Bind::ZoomOut]),
    ("The whole ship, and back", &[Bind::Overview]),
];
const FIXED: [(&str, &str); 3] =
    [("Hurry the animations", "Shift"), ("Menu, this page", "Esc  F1"), ("Watch the AI think, full screen", "F3  F11")];

pub(super) fn layout(settings: &Settings) -> El {
    let rule = |(icon, name, words): (&'static str, _, _)| {
        let words = column().grow().with(text(name, 15.0).bold()).with(text(words, 13.5).colour(MUTED));
        row().gap(14.0).with(picture(icon, 30.0).colour(CYAN)).with(words)
    };
    let keys =
        KEYS.map(|(what, binds)| (what, binds.iter().map(|bind| bind.label(settings)).collect::<Vec<_>>().join("  ")));
    let plain = |(what, how): (&'static str, &str)| (what, how.to_owned());
    let controls =
        MOUSE.map(plain).into_iter().chain(keys).chain(FIXED.map(plain)).map(|(what, how)| fact(what, how, AMBER));
    row()
        .stretched()
        .gap(26.0)
        .with(column().grow().spread().with_all(RULES.map(rule)))
        .with(card().width(370.0).gap(4.0).spread().with_all(controls))
}
