//! The tutorial's lessons, and the offer of them at the first start.

use bevy::prelude::*;

use super::exits::open_game;
use super::level_list::{LevelList, read_levels};
use crate::battle::Setup;
use crate::content::{Level, Library};
use crate::game::Phase;
use crate::game::navigation::{Screen, StartLesson, draws};
use crate::game::ui::*;
use crate::play::{Host, default_seats, random_seed};
use crate::save::{Player, Seats, Trophies};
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
    if progress.has_been_offered_the_tutorial {
        return None;
    }
    let first = StartLesson::all().next()?;
    let buttons = [
        button(say!(tutorial_decline), DeclineTutorial).key(KeyCode::Escape),
        primary(say!(tutorial_accept), first).key(KeyCode::Enter),
    ];
    let body = [
        text(say!(tutorial_offer, lessons = StartLesson::all().count()), 15.0),
        note(say!(tutorial_stays_in_menu)),
        row().gap(10.0).with_all(buttons.map(El::grow)),
    ];
    Some(dialog(say!(tutorial_offer_title), 480.0, body))
}

/// The defender is the plain yardstick, which comes straight on, as the lessons say it will.
fn lesson_seats(level: &Level) -> Seats {
    let mut seats = default_seats(level, Player::Human);
    for (side, player) in &mut seats {
        if !side.is_team() {
            *player = Player::Rush;
        }
    }
    seats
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
        let Some((_, file)) = Library::Levels.files().into_iter().find(|(other, _)| other == id) else { continue };
        match file.and_then(|file| workshop::load(&file, &[])) {
            Ok(loaded) => {
                let seats = lesson_seats(&loaded.level);
                open_game(&mut commands, Host::battle(Setup::new(loaded.level, random_seed()), seats), None);
            }
            Err(error) => toast.say(error),
        }
    }
}

fn draw(levels: Res<LevelList>, progress: Res<Trophies>, mut layers: ResMut<Layers>) {
    let tutorials = || levels.playable().filter(|loaded| loaded.file.is_tutorial());
    let next = tutorials().map(|loaded| &loaded.file.id).find(|id| !progress.levels.contains(*id));
    let cards = (1_usize..).zip(tutorials()).map(|(number, loaded)| {
        let id = &loaded.file.id;
        let level = &loaded.level;
        let done = progress.levels.contains(id).then(|| picture("icons/done", 20.0).colour(GREEN));
        let name =
            row().spread().with(text(say!(tutorial_lesson, number, name = level.name), 17.0).bold()).with_all(done);
        let frame = card()
            .width(396.0)
            .on(StartLesson(id.clone()))
            .when(Some(id) == next, |first| first.border(CYAN).key(KeyCode::Enter));
        frame.with(loaded.chart.within(Vec2::new(350.0, 130.0))).with(name).with(note(&level.briefing))
    });
    let back = button(say!(button_back), Screen::Menu).key(KeyCode::Escape);
    layers.show(Layer::Screen, page(title(say!(tutorial_title), 26.0), card_grid(cards), [back]));
}
