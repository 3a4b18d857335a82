//! The list of levels, each with a picture of its map.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use bevy::prelude::*;
use strum::VariantArray;

use super::battle_setup::SetupAction;
use crate::content::{Level, LevelFile, Library, PackFolder, Scenario, title as capitalised};
use crate::game::Phase;
use crate::game::briefing::DeckChart;
use crate::game::navigation::{Screen, draws};
use crate::game::reload::is_time_to_look;
use crate::game::ui::Gallery;
use crate::game::ui::*;
use crate::save::{Player, Star, Trophies};
use crate::workshop::{self, Outline, Place};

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

/// A level's id, and the level or why it cannot be played.
type Listed = (String, Result<LoadedLevel, String>);

#[derive(Resource, Default)]
pub(super) struct LevelList {
    pub levels: Vec<Listed>,
    /// As they were when last read.
    files: Vec<Result<LevelFile, String>>,
    /// By the packs' ids.
    pack_names: BTreeMap<String, String>,
}

/// A lesson is played from the tutorial, and a shipped mission from its operation or career, whose story it would give away.
pub(super) fn stands_alone(file: &LevelFile) -> bool {
    static MISSIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let outlines = Library::Operations.shipped().iter().map(|file| Outline::of(&file.text));
        let levels = |outline: Outline| -> Vec<_> {
            outline.tables(&["mission"]).iter().filter_map(|mission| outline.text(&mission.key("level"))).collect()
        };
        let firsts =
            Library::Careers.shipped().iter().filter_map(|file| Outline::of(&file.text).text(&Place::of("first")));
        outlines.flat_map(levels).chain(firsts).collect()
    });
    !file.is_tutorial() && !MISSIONS.contains(&file.id)
}

#[derive(Clone)]
pub(super) struct LoadedLevel {
    pub file: LevelFile,
    pub level: Level,
    pub chart: DeckChart,
}

impl LoadedLevel {
    pub fn new(file: LevelFile, level: Level, gallery: &mut Gallery) -> Self {
        Self { chart: DeckChart::new(&level, gallery), file, level }
    }

    /// The list reads a level without them.
    pub fn with_pictures(self) -> Result<Self, String> {
        Ok(Self { level: workshop::load(&self.file, &[]).map_err(|error| error.to_string())?.level, ..self })
    }
}

impl LevelList {
    /// The folder is read afresh each time, but only a level that has changed is checked and drawn again.
    pub fn refresh(&mut self, gallery: &mut Gallery) {
        let (ids, files): (Vec<_>, Vec<_>) =
            Library::Levels.files().into_iter().map(|(id, file)| (id, file.map_err(|error| error.to_string()))).unzip();
        let loaded = |file: &Result<LevelFile, String>| match self.files.iter().position(|known| known == file) {
            Some(known) => self.levels[known].1.clone(),
            None => {
                let level = workshop::load(&file.clone()?.for_a_list(), &[]).map_err(|error| error.to_string())?.level;
                Ok(LoadedLevel::new(file.clone()?, level, gallery))
            }
        };
        let pack_names =
            PackFolder::all().into_iter().filter_map(|pack| Some((pack.id, workshop::manifest_of(&pack.path)?.name)));
        *self = Self {
            levels: ids.into_iter().zip(files.iter().map(loaded)).collect(),
            files,
            pack_names: pack_names.collect(),
        };
    }
}

pub(super) fn read_levels(mut library: ResMut<LevelList>, mut gallery: Gallery) {
    library.refresh(&mut gallery);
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

    fn chips(self) -> impl Iterator<Item = El> {
        let broad = [("All".into(), Self::All), ("One team".into(), Self::OneTeam), ("Races".into(), Self::Races)];
        let scenarios =
            Scenario::VARIANTS.iter().map(|&scenario| (capitalised(&scenario.to_string()), Self::Only(scenario)));
        broad
            .into_iter()
            .chain(scenarios)
            .map(move |(name, filter): (String, _)| chip(name, filter).when(filter == self, chosen))
    }
}

fn choose_filter(mut choices: MessageReader<Filter>, mut filter: ResMut<Filter>) {
    choices.read().for_each(|&chosen| *filter = chosen);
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
    // The player's own levels come first, where a new one is seen to arrive.
    let mut levels: Vec<_> = library.levels.iter().enumerate().collect();
    levels.retain(|(_, (_, loaded))| loaded.as_ref().map_or(true, |loaded| stands_alone(&loaded.file)));
    let is_to_win = |id: &String, loaded: &LoadedLevel| loaded.file.path.is_none() && !progress.levels.contains(id);
    let next = levels
        .iter()
        .find(|(_, (id, loaded))| loaded.as_ref().is_ok_and(|loaded| is_to_win(id, loaded)))
        .map(|(index, _)| *index);
    levels.retain(|(_, (_, loaded))| loaded.as_ref().map_or(true, |loaded| filter.lets_in(&loaded.level)));
    let shelf = |(_, (id, loaded)): &(usize, &Listed)| {
        let is_shipped = loaded.as_ref().is_ok_and(|loaded| loaded.file.path.is_none());
        (is_shipped, id.split_once('/').map(|(pack, _)| pack.to_owned()))
    };
    levels.sort_by_key(shelf);
    let level_card = |&(index, (id, loaded)): &(usize, &Listed)| {
        let frame = card().width(294.0).pad(10.0, 10.0).gap(5.0);
        match loaded {
            Ok(loaded) => {
                let start_here = (Some(index) == next)
                    .then(|| text(if index == 0 { "Start here" } else { "Next" }, 12.0).bold().colour(CYAN));
                let won = progress.levels.contains(id).then(|| picture("icons/trophy", 18.0).colour(GREEN));
                let name =
                    row().spread().with(text(&loaded.level.name, 16.0).bold()).with_all(start_here).with_all(won);
                let teams =
                    if loaded.level.is_race() { format!("race for {}", loaded.level.teams) } else { "one team".into() };
                let kind = note(format!("{} · {teams}", capitalised(&loaded.level.scenario_name())));
                let frame = frame
                    .on(SetupAction::Pick(index))
                    .when(Some(index) == next, |frame| frame.border(CYAN).key(KeyCode::Enter));
                frame
                    .with(loaded.chart.within(Vec2::new(256.0, 96.0)))
                    .with(name)
                    .with(row().spread().with(kind).with_all(loaded.level.difficulty.map(pips)))
                    .with_all(progress.stars.get(id).map(|won| {
                        let against = |(player, won): (&Player, &BTreeSet<Star>)| {
                            column().with(text(player.to_string(), 11.0).colour(MUTED)).with(stars(won.len(), 15.0))
                        };
                        row().gap(14.0).with_all(won.iter().map(against))
                    }))
            }
            Err(error) => frame
                .border(RED)
                .clipped()
                .with(text(id, 16.0).bold())
                .with(text(error.lines().next().unwrap_or_default(), 12.5).colour(RED)),
        }
    };
    let shelves: Vec<_> = levels.chunk_by(|one, other| shelf(one) == shelf(other)).collect();
    let grid = card_grid(shelves.iter().flat_map(|levels| {
        let name = match shelf(&levels[0]) {
            (_, Some(pack)) => library.pack_names.get(&pack).cloned().unwrap_or(pack),
            (true, _) => "Derelict's own".into(),
            (false, _) => "Your levels".into(),
        };
        let name = row().style(|node| node.width = percent(100)).with(heading(&name));
        (shelves.len() > 1).then_some(name).into_iter().chain(levels.iter().map(level_card))
    }));
    layers.show(
        Layer::Screen,
        page(
            row().gap(6.0).with(title("Choose a wreck", 26.0)).with(spacer()).with_all(filter.chips()),
            grid,
            [button("Back", Screen::Menu).key(KeyCode::Escape), spacer(), button("Random wreck", SetupAction::Reroll)],
        ),
    );
}
