//! The list of levels, each with a picture of its map.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use strum::VariantArray;

use super::battle_setup::SetupAction;
use super::level_list::{LevelList, ListedLevel, LoadedLevel, read_levels, stands_alone};
use crate::content::{Level, Scenario};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::reload::is_time_to_look;
use crate::game::ui::*;
use crate::game::words::{level_scenario_name, scenario_name, skill_name};
use crate::save::{Player, Star, Trophies};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Filter>().init_resource::<Filter>();
    app.add_systems(Update, choose_filter.in_set(Phase::Act));
    app.init_resource::<LevelList>().add_systems(OnEnter(Screen::Levels), read_levels);
    app.add_systems(
        Update,
        read_levels.in_set(Phase::Advance).run_if(in_state(Screen::Levels).and_then(is_time_to_look())),
    );
    draws(app, Screen::Levels, draw);
}

/// Which levels the list shows. As a message, it shows those.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    OneTeam,
    Races,
    Only(Scenario),
}

impl Filter {
    fn lets_in(self, level: &Level) -> bool {
        match self {
            Self::All => true,
            Self::OneTeam => !level.is_race(),
            Self::Races => level.is_race(),
            Self::Only(scenario) => level.scenario == scenario,
        }
    }

    fn name(self) -> String {
        match self {
            Self::All => say!(level_list_all),
            Self::OneTeam => say!(level_list_only_one_team),
            Self::Races => say!(level_list_only_races),
            Self::Only(scenario) => scenario_name(scenario),
        }
    }

    fn chips(self) -> impl Iterator<Item = El> {
        let scenarios = Scenario::VARIANTS.iter().copied().map(Self::Only);
        let filters = [Self::All, Self::OneTeam, Self::Races].into_iter().chain(scenarios);
        filters.map(move |filter| chip(filter.name(), filter).when(filter == self, chosen))
    }
}

fn choose_filter(mut choices: MessageReader<Filter>, mut filter: ResMut<Filter>) {
    if let Some(&choice) = choices.read().last() {
        *filter = choice;
    }
}

/// The levels under one heading. The player's own sort first, where a new one is seen to arrive.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group<'a> {
    is_shipped: bool,
    pack: Option<&'a str>,
}

impl<'a> Group<'a> {
    fn of(listed: &'a ListedLevel) -> Self {
        Self {
            is_shipped: listed.loaded.as_ref().is_ok_and(LoadedLevel::is_shipped),
            pack: listed.id.split_once('/').map(|(pack, _)| pack),
        }
    }

    fn name(self, library: &LevelList) -> String {
        match self.pack {
            Some(pack) => library.pack_name(pack).into(),
            None if self.is_shipped => say!(level_list_shipped),
            None => say!(level_list_own),
        }
    }
}

/// A level's difficulty, as pips.
fn pips(difficulty: i32) -> El {
    let colour = if difficulty <= 3 {
        GREEN
    } else if difficulty <= 7 {
        AMBER
    } else {
        RED
    };
    row().gap(2.0).with_all(
        (1..=10).map(|pip| row().size(4.0, 10.0).round(1.0).fill(if pip <= difficulty { colour } else { LINE })),
    )
}

fn draw(library: Res<LevelList>, progress: Res<Trophies>, filter: Res<Filter>, mut layers: ResMut<Layers>) {
    let next = library.levels.iter().position(|listed| is_still_to_win(listed, &progress));
    let mut groups = BTreeMap::<Group, Vec<El>>::new();
    for (index, listed) in library.levels.iter().enumerate() {
        let card = match &listed.loaded {
            Ok(loaded) if stands_alone(&loaded.file) && filter.lets_in(&loaded.level) => {
                level_card(index, &listed.id, loaded, Some(index) == next, &progress)
            }
            Ok(_) => continue,
            Err(report) => faulty_card(&listed.id, report),
        };
        groups.entry(Group::of(listed)).or_default().push(card);
    }

    let has_headings = groups.len() > 1;
    let mut grid = Vec::new();
    for (group, cards) in groups {
        if has_headings {
            grid.push(row().style(|node| node.width = percent(100)).with(heading(group.name(&library))));
        }
        grid.extend(cards);
    }
    let name = row().gap(6.0).with(title(say!(level_list_title), 26.0)).with(spacer()).with_all(filter.chips());
    let buttons = [
        button(say!(button_back), Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button(say!(menu_random_wreck), SetupAction::Reroll),
    ];
    layers.show(Layer::Screen, page(name, card_grid(grid), buttons));
}

fn is_still_to_win(listed: &ListedLevel, progress: &Trophies) -> bool {
    let Ok(loaded) = &listed.loaded else { return false };
    loaded.is_shipped() && stands_alone(&loaded.file) && !progress.levels.contains(&listed.id)
}

fn card_frame() -> El {
    card().width(294.0).pad(10.0, 10.0).gap(5.0)
}

fn level_card(index: usize, id: &str, loaded: &LoadedLevel, is_next: bool, progress: &Trophies) -> El {
    let level = &loaded.level;
    let mut frame = card_frame().on(SetupAction::Pick(index));
    let mut name = row().spread().with(text(&level.name, 16.0).bold());
    if is_next {
        let label = if index == 0 { say!(level_list_start_here) } else { say!(level_list_next) };
        name = name.with(text(label, 12.0).bold().colour(CYAN));
        frame = frame.border(CYAN).key(KeyCode::Enter);
    }
    if progress.levels.contains(id) {
        name = name.with(picture("icons/trophy", 18.0).colour(GREEN));
    }
    let teams = if level.is_race() { say!(level_list_race, teams = level.teams) } else { say!(level_list_one_team) };
    let kind = note(format!("{} · {teams}", level_scenario_name(level)));
    frame
        .with(loaded.chart.within(Vec2::new(256.0, 96.0)))
        .with(name)
        .with(row().spread().with(kind).with_all(level.difficulty.map(pips)))
        .with_all(progress.stars.get(id).map(stars_won))
}

/// Against each AI.
fn stars_won(won: &BTreeMap<Player, BTreeSet<Star>>) -> El {
    let columns = won
        .iter()
        .map(|(&player, won)| column().with(text(skill_name(player), 11.0).colour(MUTED)).with(stars(won.len(), 15.0)));
    row().gap(14.0).with_all(columns)
}

fn faulty_card(id: &str, report: &str) -> El {
    let first_line = report.lines().next().unwrap_or_default();
    card_frame().border(RED).clipped().with(text(id, 16.0).bold()).with(text(first_line, 12.5).colour(RED))
}
