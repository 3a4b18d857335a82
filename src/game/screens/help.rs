//! How to play, on one page, over whatever screen asked for it.

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::action::Action;
use crate::game::theme::*;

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
        "Spare AP are banked, and fire at enemies that come near. Keep 2 AP for each shot.",
    ),
    (
        "icons/fight",
        "Melee and nerve",
        "The higher roll may wound, whoever attacked. A figure that is hit may panic, and then has only 3 AP.",
    ),
    (
        "icons/warning",
        "Blips",
        "Red blips are defenders that nobody has seen. They gather behind doors, so open one with AP in hand.",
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

const CONTROLS: [(&str, &str); 17] = [
    ("Click", "Move, open a door, attack"),
    ("Right-click", "Close a door, cancel"),
    ("Tab", "Next figure"),
    ("1  2  3", "Shoot, aim, burst"),
    ("4, G  H", "Flamer, grenades"),
    ("E  C  B", "Open, close, break a door"),
    ("U  P  V  N  L", "Suit, take, give, bank, leave"),
    ("O  I", "Watch, near or far"),
    ("K  F", "Keep down, fight"),
    ("M", "Move the whole squad"),
    ("Z", "Undo"),
    ("Space", "End the activation"),
    ("X, Shift", "Skip, hurry"),
    ("W A S D, right-drag", "Pan"),
    ("Wheel, +  −", "Zoom"),
    ("Home", "The whole ship, and back"),
    ("Esc, F1", "Menu, this page"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

fn draw(
    mut is_open: Local<bool>,
    mut actions: MessageReader<Action>,
    keys: Res<ButtonInput<KeyCode>>,
    mut layers: ResMut<Layers>,
) {
    *is_open ^= keys.just_pressed(KeyCode::F1);
    for action in actions.read() {
        if let Action::ShowHelp(open) = action {
            *is_open = *open;
        }
    }
    if !*is_open {
        return;
    }
    let rules = RULES.map(|(icon, name, words)| {
        row()
            .gap(14.0)
            .with(picture(icon, 30.0).colour(CYAN))
            .with(column().grow().with(text(name, 15.0).bold()).with(text(words, 13.5).colour(MUTED)))
    });
    let controls = CONTROLS.map(|(keys, what)| fact(what, keys, AMBER));
    let body = row()
        .stretched()
        .gap(26.0)
        .with(column().grow().gap(8.0).with_all(rules))
        .with(card().width(330.0).gap(4.0).spread().with_all(controls));
    layers.show(
        Layer::Help,
        dialog(
            "How to play",
            1140.0,
            [body, row().centred().with(primary("Close", Action::ShowHelp(false)).key(KeyCode::Escape))],
        ),
    );
}
