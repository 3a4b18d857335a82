//! The main menu.

use bevy::prelude::*;

use super::saves::{Listing, SavesAction, latest_unfinished};
use super::{Screen, SetupAction, draws};
use crate::game::action::Action;
use crate::game::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        commands.insert_resource(Unfinished(latest_unfinished()))
    });
    draws(app, Screen::Menu, draw);
}

#[derive(Resource)]
struct Unfinished(Option<Listing>);

fn draw(unfinished: Res<Unfinished>, mut layers: ResMut<Layers>) {
    let first = match &unfinished.0 {
        Some(listing) => vec![
            primary("Continue", SavesAction::Continue(listing.path.clone())).key(KeyCode::Enter),
            note(format!("{}, {}", listing.name, listing.state.to_lowercase())).centred(),
            button("New battle", Screen::Levels),
        ],
        None => vec![primary("New battle", Screen::Levels).key(KeyCode::Enter)],
    };
    let rest = [
        button("New campaign", Screen::Founding),
        button("Random wreck", SetupAction::Reroll),
        button("Level editor", Action::Edit(None)),
        button("Saves and replays", Screen::Saves),
        button("How to play", Action::ShowHelp(true)),
        button("Quit", Action::Quit),
    ];
    let buttons = column().width(290.0).gap(10.0).with_all(first).with_all(rest);
    let content = column()
        .covering()
        .pad(96.0, 0.0)
        .gap(6.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .with_all([
            title("Derelict", 72.0),
            text("Board the wreck. Burn the nest. Get out alive.", 19.0).colour(MUTED),
            row().height(30.0),
            buttons,
        ]);
    layers.show(Layer::Screen, row().covering().with(backdrop(Color::WHITE)).with(content));
}
