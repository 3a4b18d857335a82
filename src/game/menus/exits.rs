//! Opening a game from the menus, and the ways out of a battle that stands alone: a lesson, a race, or any other.

use bevy::prelude::*;

use crate::content::Level;
use crate::game::battle::{Exits, Finish, Onward, Opener, main_menu, watch_replay};
use crate::game::connection::connect;
use crate::game::navigation::{OpenMatch, Screen, StartLesson};
use crate::game::ui::*;
use crate::matches::{Match, RIVALS};
use crate::play::{Host, Origin};

/// Of any kind. A battle starts again whenever the file of its `origin` is saved.
pub fn open_game(commands: &mut Commands, host: Host, origin: Option<Origin>) {
    commands.insert_resource(Opener::new(ToTheMenus { follows_a_file: origin.is_some() }).following(origin));
    connect(commands, host);
}

struct ToTheMenus {
    follows_a_file: bool,
}

impl Exits for ToTheMenus {
    fn home(&self) -> Screen {
        Screen::Menu
    }

    fn pause_choices(&self, level: &Level, _: &dyn Fn(String) -> El) -> Option<[El; 2]> {
        let lesson = StartLesson::of(&level.id)?;
        (!self.follows_a_file).then(|| [button(say!(pause_restart_lesson), lesson), all_lessons()])
    }

    fn onward(&self, finish: &Finish) -> Vec<El> {
        if let Some(standing) = finish.standing {
            return after_a_race(finish.level, standing);
        }
        if StartLesson::of(&finish.level.id).is_some() {
            return after_a_lesson(finish);
        }
        let choose = say!(result_choose_wreck);
        let [other, next] = if !finish.is_won && finish.people == 1 {
            [button(choose, Screen::Levels), try_again()]
        } else {
            [button(say!(result_play_again), Onward::PlayAgain), primary(choose, Screen::Levels)]
        };
        vec![main_menu().key(KeyCode::Escape), watch_replay(), spacer(), other, next.key(KeyCode::Enter)]
    }
}

fn all_lessons() -> El {
    button(say!(result_all_lessons), Screen::Tutorial)
}

fn try_again() -> El {
    primary(say!(result_try_again), Onward::PlayAgain)
}

fn after_a_race(level: &Level, standing: &Match) -> Vec<El> {
    let has_own_teams = RIVALS.iter().all(|&side| level.is_fixed(side));
    let next = if standing.is_over() { say!(result_rematch) } else { say!(result_next_race) };
    vec![
        main_menu().key(KeyCode::Escape),
        watch_replay(),
        spacer(),
        button(say!(result_new_teams), OpenMatch::WithNewTeams).off(has_own_teams.then(|| say!(result_fixed_teams))),
        button(say!(result_new_ship), OpenMatch::OnANewShip),
        primary(next, Onward::PlayAgain).key(KeyCode::Enter),
    ]
}

fn after_a_lesson(finish: &Finish) -> Vec<El> {
    let next = match StartLesson::after(&finish.level.id) {
        _ if !finish.is_won => try_again(),
        Some(next) => primary(say!(result_next_lesson), next),
        None => primary(say!(result_real_wreck), Screen::Levels),
    };
    vec![all_lessons().key(KeyCode::Escape), spacer(), next.key(KeyCode::Enter)]
}
