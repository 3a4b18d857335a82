//! The main menu.

use bevy::prelude::*;

use super::battle_setup::SetupAction;
use super::levels::stands_alone;

use super::tutorial;
use crate::content::{LevelFile, Library};
use crate::game::listing::{Listing, unfinished};
use crate::game::navigation::{OpenEditor, OpenMatch, Resume, Screen, Sheet, draws, quit_button};
use crate::game::ui::*;
use crate::save::Trophies;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        commands.insert_resource(Unfinished(unfinished().next()))
    });
    draws(app, Screen::Menu, draw);
}

#[derive(Resource)]
struct Unfinished(Option<Listing>);

/// A button, with how much of what lies behind it has been won.
fn tallied(button: El, won: usize, all: usize) -> El {
    let tally = tally("icons/trophy", format!("{won} / {all}"), if won == all { GREEN } else { MUTED });
    button.with_all(
        (won > 0).then(|| row().at(0.0, 11.0).style(|node| (node.left, node.right) = (Val::Auto, px(12))).with(tally)),
    )
}

fn crowned(button: El, is_won: bool) -> El {
    button.gap(6.0).with_all(is_won.then(|| picture("icons/trophy", 16.0).colour(GREEN)))
}

fn draw(unfinished: Res<Unfinished>, progress: Res<Trophies>, mut layers: ResMut<Layers>) {
    let resume = unfinished.0.as_ref().map(|listing| {
        let resume = primary("Continue", Resume(listing.path.clone())).key(KeyCode::Enter);
        [resume, note(format!("{} · {}", listing.name, listing.state)).centred()]
    });
    let levels = |is_wanted: fn(&LevelFile) -> bool| {
        let ids = || Library::Levels.shipped().iter().filter(|file| is_wanted(file)).map(|file| &file.id);
        (ids().filter(|id| progress.levels.contains(*id)).count(), ids().count())
    };
    let (battles, all_battles) = levels(stands_alone);
    let (lessons, all_lessons) = levels(LevelFile::is_tutorial);
    let half = |one: El, other: El| row().gap(8.0).with_all([one, other].map(|button| button.pad(0.0, 0.0).grow()));
    let career =
        button("New career", Screen::NewCareer).when(resume.is_none(), |first| first.border(CYAN).key(KeyCode::Enter));
    let buttons = column()
        .width(330.0)
        .gap(8.0)
        .with_all(resume.into_iter().flatten())
        .with_all([
            crowned(career, !progress.careers.is_empty()),
            tallied(button("New battle", Screen::Levels), battles, all_battles),
            half(
                crowned(button("Operations", Screen::Operations), !progress.operations.is_empty()),
                crowned(button("New campaign", Screen::NewCampaign), !progress.campaigns.is_empty()),
            ),
            half(
                button("Two players", OpenMatch::New),
                crowned(button("Tutorial", Screen::Tutorial), lessons == all_lessons),
            ),
            half(button("Random wreck", SetupAction::Reroll), button("Level editor", OpenEditor(None))),
            half(button("Saves and replays", Screen::Saves), button("Packs", Screen::Packs)),
            half(button("How to play", Sheet::Guide), button("Settings", Sheet::Settings)),
        ])
        .with_all(quit_button());
    let name = [
        title("Derelict", 72.0),
        text("Board the wreck. Burn the nest. Get out alive.", 19.0).colour(MUTED),
        row().height(14.0),
    ];
    let content = column().at(96.0, 0.0).gap(6.0).style(|node| node.top = percent(10)).with_all(name).with(buttons);
    let version = note(concat!("Version ", env!("CARGO_PKG_VERSION")))
        .colour(FAINT)
        .at(96.0, 0.0)
        .style(|node| (node.top, node.bottom) = (Val::Auto, px(12)));
    layers.show(Layer::Screen, row().covering().with(backdrop(THE_WRECK, Color::WHITE)).with(content).with(version));
    tutorial::offer(&progress)
        .filter(|_| unfinished.0.is_none())
        .into_iter()
        .for_each(|offer| layers.show(Layer::Dialog, offer));
}
