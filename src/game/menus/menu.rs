//! The main menu.

use bevy::prelude::*;

use super::battle_setup::SetupAction;
use super::level_list::stands_alone;
use super::tutorial;
use crate::content::{LevelFile, Library};
use crate::game::listing::{Listing, unfinished};
use crate::game::navigation::{OpenEditor, OpenMatch, Resume, Screen, Sheet, draws, quit_button};
use crate::game::ui::*;
use crate::save::Trophies;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), find_unfinished);
    draws(app, Screen::Menu, draw);
}

#[derive(Resource)]
struct Unfinished(Option<Listing>);

fn find_unfinished(mut commands: Commands) {
    commands.insert_resource(Unfinished(unfinished().next()));
}

/// How many shipped levels of some sort have been won.
struct Wins {
    won: usize,
    all: usize,
}

impl Wins {
    fn among(is_wanted: fn(&LevelFile) -> bool, progress: &Trophies) -> Self {
        let files = || Library::Levels.shipped().iter().filter(|file| is_wanted(file));
        Self { won: files().filter(|file| progress.levels.contains(&file.id)).count(), all: files().count() }
    }

    fn is_complete(&self) -> bool {
        self.won == self.all
    }
}

fn with_tally(button: El, wins: Wins) -> El {
    if wins.won == 0 {
        return button;
    }
    let colour = if wins.is_complete() { GREEN } else { MUTED };
    let corner = row().at(0.0, 11.0).style(|node| {
        node.left = Val::Auto;
        node.right = px(12);
    });
    button.with(corner.with(tally("icons/trophy", format!("{} / {}", wins.won, wins.all), colour)))
}

fn with_trophy(button: El, is_won: bool) -> El {
    button.gap(6.0).with_all(is_won.then(|| picture("icons/trophy", 16.0).colour(GREEN)))
}

fn side_by_side(left: El, right: El) -> El {
    row().gap(8.0).with_all([left, right].map(|button| button.pad(0.0, 0.0).grow()))
}

fn buttons(unfinished: Option<&Listing>, progress: &Trophies) -> El {
    let mut buttons = column().width(330.0).gap(8.0);
    let mut career = button(say!(menu_new_career), Screen::NewCareer);
    match unfinished {
        Some(listing) => {
            buttons = buttons
                .with(primary(say!(menu_continue), Resume(listing.path.clone())).key(KeyCode::Enter))
                .with(note(format!("{} · {}", listing.name, listing.state)).centred());
        }
        None => career = career.border(CYAN).key(KeyCode::Enter),
    }
    let settings = button(say!(button_settings), Sheet::Settings);
    let has_won_every_lesson = Wins::among(LevelFile::is_tutorial, progress).is_complete();
    buttons
        .with_all([
            with_trophy(career, !progress.careers.is_empty()),
            with_tally(button(say!(menu_new_battle), Screen::Levels), Wins::among(stands_alone, progress)),
            side_by_side(
                with_trophy(button(say!(menu_operations), Screen::Operations), !progress.operations.is_empty()),
                with_trophy(button(say!(menu_new_campaign), Screen::NewCampaign), !progress.campaigns.is_empty()),
            ),
            side_by_side(
                button(say!(menu_two_players), OpenMatch::New),
                button(say!(menu_play_online), Screen::Online),
            ),
            side_by_side(
                button(say!(menu_random_wreck), SetupAction::Reroll),
                button(say!(menu_editor), OpenEditor(None)),
            ),
            side_by_side(button(say!(menu_saves), Screen::Saves), button(say!(menu_packs), Screen::Packs)),
            side_by_side(
                with_trophy(button(say!(menu_tutorial), Screen::Tutorial), has_won_every_lesson),
                button(say!(button_how_to_play), Sheet::Guide),
            ),
        ])
        .with(match quit_button() {
            Some(quit) => side_by_side(settings, quit),
            None => settings,
        })
}

fn draw(unfinished: Res<Unfinished>, progress: Res<Trophies>, mut layers: ResMut<Layers>) {
    let unfinished = unfinished.0.as_ref();
    let content = column().at(96.0, 0.0).gap(6.0).style(|node| node.top = percent(10)).with_all([
        title(GAME_NAME, 72.0),
        text(say!(menu_motto), 19.0).colour(MUTED),
        row().height(14.0),
        buttons(unfinished, &progress),
    ]);
    let version = say!(menu_version, version = env!("CARGO_PKG_VERSION"));
    let version = note(version).colour(FAINT).at(96.0, 0.0).style(|node| {
        node.top = Val::Auto;
        node.bottom = px(12);
    });
    layers.show(Layer::Screen, row().covering().with(backdrop(THE_WRECK, Color::WHITE)).with(content).with(version));
    if unfinished.is_none()
        && let Some(offer) = tutorial::offer(&progress)
    {
        layers.show(Layer::Dialog, offer);
    }
}
