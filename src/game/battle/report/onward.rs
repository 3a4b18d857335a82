//! Where the report leads: a replay, another try, or the next race of a match.

use bevy::prelude::*;

use super::Report;
use crate::game::battle::screen::BattleScreen;
use crate::game::navigation::{OpenMatch, Screen, StartLesson};
use crate::game::ui::*;
use crate::play::{Seat, Session};
use crate::save::RIVALS;

#[derive(Message, Clone, PartialEq)]
pub(super) enum Onward {
    WatchReplay,
    PlayAgain,
    NewShip,
    NewTeams,
}

pub(super) fn obey(
    mut actions: MessageReader<Onward>,
    battle: Res<BattleScreen>,
    report: Res<Report>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let series = report.series.clone().map(|series| if series.is_over() { series.again() } else { series });
        let setup = Box::new(report.setup.clone());
        match (action, series) {
            (Onward::WatchReplay, _) => {
                BattleScreen::replay(battle.seat.replay()).returning_to(battle.home).open(&mut commands)
            }
            (_, None) => battle.again(battle.seat.rematch()).open(&mut commands),
            (Onward::PlayAgain, Some(series)) => {
                battle.again(Seat::at(Session::in_series(series, setup.level, setup.rosters))).open(&mut commands)
            }
            (Onward::NewShip, Some(series)) => {
                commands.write_message(OpenMatch::OnANewShip(series, setup));
            }
            (Onward::NewTeams, Some(series)) => {
                commands.write_message(OpenMatch::WithNewTeams(series, setup));
            }
        }
    }
}

pub(super) fn buttons(report: &Report, battle: &BattleScreen) -> Vec<El> {
    let view = &report.view;
    let level = &report.view.level;
    let is_won = view.progress.outcome.is_some_and(|outcome| outcome.winner == Some(view.side));
    let replay = button("Watch the replay", Onward::WatchReplay);
    let again = button("Play again", Onward::PlayAgain);
    let menu = button("Main menu", Screen::Menu).key(KeyCode::Escape);
    let retry = primary("Try again", Onward::PlayAgain).key(KeyCode::Enter);
    match (battle.home, &report.series) {
        (Screen::Campaign, _) => vec![
            hotkey(KeyCode::Escape, Screen::Campaign),
            spacer(),
            primary("Back to town", Screen::Campaign).key(KeyCode::Enter),
        ],
        (Screen::Operation | Screen::Career, _) => {
            vec![replay, spacer(), primary("Carry on", battle.home).key(KeyCode::Enter)]
        }
        (Screen::Editor, _) => {
            vec![replay, spacer(), again, primary("Back to the editor (F5)", Screen::Editor).key(KeyCode::F5)]
        }
        (_, Some(series)) => {
            let fixed = RIVALS
                .iter()
                .all(|&side| report.setup.level.is_fixed(side))
                .then_some("This ship brings its own teams");
            let next =
                primary(if series.is_over() { "Rematch" } else { "Next race" }, Onward::PlayAgain).key(KeyCode::Enter);
            vec![
                menu,
                replay,
                spacer(),
                button("New teams", Onward::NewTeams).off(fixed),
                button("New ship", Onward::NewShip),
                next,
            ]
        }
        _ if StartLesson::of(&level.id).is_some() => {
            let onward = match StartLesson::after(&level.id) {
                _ if !is_won => retry,
                Some(next) => primary("Next lesson", next),
                None => primary("On to a real wreck", Screen::Levels),
            };
            vec![button("All lessons", Screen::Tutorial).key(KeyCode::Escape), spacer(), onward.key(KeyCode::Enter)]
        }
        _ if !is_won && battle.seat.people().len() == 1 => {
            vec![menu, replay, spacer(), button("Choose a wreck", Screen::Levels), retry]
        }
        _ => vec![menu, replay, spacer(), again, primary("Choose a wreck", Screen::Levels).key(KeyCode::Enter)],
    }
}
