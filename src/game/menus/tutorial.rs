//! The tutorial's lessons, and the offer of them at the first start.

use bevy::prelude::*;

use super::levels::{LevelList, read_levels};
use crate::battle::Setup;
use crate::content::Library;
use crate::game::Phase;
use crate::game::battle::BattleScreen;
use crate::game::navigation::{Screen, StartLesson, draws};
use crate::game::ui::*;
use crate::play::{Seat, Session, default_seats, random_seed};
use crate::save::{Player, Trophies};
use crate::workshop;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DeclineTutorial>()
        .add_systems(OnEnter(Screen::Tutorial), read_levels)
        .add_systems(Update, obey.in_set(Phase::Act));
    draws(app, Screen::Tutorial, draw);
}

#[derive(Message, Clone, PartialEq)]
struct DeclineTutorial;

pub(super) fn offer(progress: &Trophies) -> Option<El> {
    let first = StartLesson::all().next().filter(|_| !progress.has_been_offered_the_tutorial)?;
    let words = format!(
        "The tutorial teaches the game by playing it, in {} lessons of a minute or two each.",
        StartLesson::all().count()
    );
    let buttons = [
        button("Not now", DeclineTutorial).key(KeyCode::Escape),
        primary("Start the tutorial", first).key(KeyCode::Enter),
    ];
    Some(dialog(
        "First time aboard?",
        480.0,
        [
            text(words, 15.0),
            note("It stays in the menu, for whenever you want it."),
            row().gap(10.0).with_all(buttons.map(El::grow)),
        ],
    ))
}

fn obey(
    mut starts: MessageReader<StartLesson>,
    mut refusals: MessageReader<DeclineTutorial>,
    mut progress: ResMut<Trophies>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    if (refusals.read().count() > 0 || !starts.is_empty()) && !progress.has_been_offered_the_tutorial {
        progress.has_been_offered_the_tutorial = true;
    }
    for StartLesson(id) in starts.read() {
        let file = Library::Levels.files().into_iter().find_map(|(other, file)| (other == *id).then_some(file));
        match file.map(|file| workshop::load(&file?, &[])) {
            Some(Ok(loaded)) => {
                let seats = default_seats(&loaded.level, Player::Human).into_iter();
                // The plain yardstick comes straight on, as the lessons say it will.
                let seats =
                    seats.map(|(side, player)| (side, if side.is_team() { player } else { Player::Rush })).collect();
                BattleScreen::play(Seat::at(Session::start(Setup::new(loaded.level, random_seed()), seats)), None)
                    .open(&mut commands);
            }
            Some(Err(error)) => toast.say(error),
            None => {}
        }
    }
}

fn draw(levels: Res<LevelList>, progress: Res<Trophies>, mut layers: ResMut<Layers>) {
    let tutorials = || {
        levels.levels.iter().filter_map(|(_, loaded)| loaded.as_ref().ok()).filter(|loaded| loaded.file.is_tutorial())
    };
    let next = tutorials().map(|loaded| &loaded.file.id).find(|id| !progress.levels.contains(*id));
    let cards = (1..).zip(tutorials()).map(|(number, loaded)| {
        let id = &loaded.file.id;
        let level = &loaded.level;
        let done = progress.levels.contains(id).then(|| picture("icons/done", 20.0).colour(GREEN));
        let name = row().spread().with(text(format!("{number}. {}", level.name), 17.0).bold()).with_all(done);
        let frame = card()
            .width(396.0)
            .on(StartLesson(id.clone()))
            .when(Some(id) == next, |first| first.border(CYAN).key(KeyCode::Enter));
        frame.with(loaded.chart.within(Vec2::new(350.0, 130.0))).with(name).with(note(&level.briefing))
    });
    let grid = card_grid(cards);
    layers
        .show(Layer::Screen, page(title("Tutorial", 26.0), grid, [button("Back", Screen::Menu).key(KeyCode::Escape)]));
}
