//! A level file's keys, and their defaults by scenario.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use super::level_lists::Lists;
use super::table::Table;
use super::value::Value;
use super::{Spots, catalogue, figures, map};
use crate::content::{
    Atmosphere, Catalogue, Defence, Dice, Draw, Forces, Goal, HiveTemperament, KindId, Level, LevelFile, Library, Name,
    Problems, Scenario, Setting, Side, Spot,
};

/// Reads as much as it can. The level is sound only if `problems` then holds no error.
pub fn read_level(file: &LevelFile, overrides: &[(String, String)], problems: &mut Problems) -> Option<(Level, Spots)> {
    if file.text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\0').is_empty() {
        let hint = "a level needs `scenario` and `map`; if this was a save, nothing is left of it";
        problems.error(&Spot::default(), "the file is empty", hint);
        return None;
    }
    let mut root = Value::parse(&file.text, problems)?;
    for (key, value) in overrides {
        root.set(key, value);
    }
    let mut spots = Spots { keys: key_spots(&root)?, ..Spots::default() };
    let level = root.table(problems, |table| level(table, file, &mut spots))?;
    Some((level, spots))
}

/// The place of each top-level value, and of each weapon.
fn key_spots(root: &Value) -> Option<BTreeMap<String, Spot>> {
    let quiet = &mut Problems::default();
    let mut keys = BTreeMap::new();
    for entry in root.entries(quiet)? {
        keys.insert(entry.key.clone(), entry.value.spot.clone());
    }
    for weapon in root.get("weapons").and_then(|weapons| weapons.entries(quiet)).unwrap_or_default() {
        keys.insert(format!("weapons.{}", weapon.key), weapon.spot.clone());
    }
    Some(keys)
}

fn level(table: &mut Table, file: &LevelFile, spots: &mut Spots) -> Option<Level> {
    table.expect(Library::Levels)?;
    table.require(&["scenario", "map"]);
    table.format("level");
    let mut catalogue = Catalogue::shipped().clone();
    catalogue::extend(&mut catalogue, table, Some(file));
    let map = table.get("map", |value, problems| map::read(value, problems, &file.text));
    let scenario = table.one_of("scenario", Scenario::VARIANTS);
    let defence = table.one_of("defence", Defence::VARIANTS).unwrap_or_default();
    let given = Given::read(table);
    let keys = Keys::read(table, file, &catalogue);
    let lists = Lists::read(table, &catalogue, defence, spots);

    let scenario = scenario?;
    let (deck, map_spots) = map?;
    spots.map = map_spots;
    let is_last_stand = scenario == Scenario::LastStand;
    let defenders =
        if keys.defenders.is_empty() { Forces::shipped().defenders[&scenario].clone() } else { keys.defenders };
    let mut level = Level {
        id: file.id.clone(),
        name: keys.name,
        briefing: keys.briefing,
        scenario,
        teams: given.teams.unwrap_or(if scenario == Scenario::Cold { 2 } else { 1 }) as usize,
        team_points: keys.team_points,
        atmosphere: keys.atmosphere,
        hull_toughness: keys.hull_toughness,
        defence,
        defender_ratio: 0.0,
        nest_dice: keys.nest_dice,
        nest_kind: keys.nest_kind.unwrap_or_else(|| KindId::new("cockroach")),
        nests: 0,
        counters: 0,
        rounds: given.rounds.unwrap_or(if is_last_stand && !keys.rescue { 15 } else { 30 }),
        alarm: None,
        rescue: keys.rescue,
        defenders,
        first: keys.first.or(is_last_stand.then_some(Side::Defender)),
        figures: lists.figures,
        doors: lists.doors,
        difficulty: keys.difficulty,
        objectives: lists.objectives,
        events: lists.events,
        entries: lists.entries,
        set_counters: lists.set_counters,
        vacuum: lists.vacuum,
        lessons: lists.lessons,
        fate: keys.fate,
        setting: keys.setting,
        temperament: keys.temperament,
        town_battle: None,
        is_contract: false,
        liveries: BTreeMap::new(),
        side_names: lists.side_names,
        deck: Arc::new(deck),
        catalogue: Arc::new(catalogue),
    };
    given.complete(&mut level);
    name_objectives(&mut level);
    Some(level)
}

/// An objective about a figure goes by that figure's name or, if its id is only a label such as `boss1`, by its kind.
fn name_objectives(level: &mut Level) {
    for objective in level.objectives.iter_mut().filter(|objective| objective.name.is_none()) {
        let (Goal::Kill { figure: id, .. } | Goal::Protect { figure: id }) = objective.goal else { continue };
        let Some(figure) = level.figures.iter().find(|figure| figure.id == Some(id)) else { continue };
        let is_label = id.to_string().contains(|letter: char| letter.is_ascii_digit());
        let by_kind = || Name::new(&format!("the {}", level.catalogue.kind_name(figure.recruit.kind)));
        objective.name = figure.recruit.name.or_else(|| is_label.then(by_kind));
    }
}

/// The keys that can be read without knowing the scenario.
struct Keys {
    name: String,
    briefing: String,
    team_points: i32,
    atmosphere: Atmosphere,
    hull_toughness: Option<i32>,
    nest_dice: Dice,
    nest_kind: Option<KindId>,
    rescue: bool,
    fate: bool,
    setting: Setting,
    temperament: Option<HiveTemperament>,
    defenders: Vec<Draw>,
    first: Option<Side>,
    difficulty: Option<i32>,
}

impl Keys {
    fn read(table: &mut Table, file: &LevelFile, catalogue: &Catalogue) -> Self {
        Self {
            name: table.get("name", Value::label).unwrap_or_else(|| file.id.clone()),
            briefing: table.get("briefing", Value::text).unwrap_or_default().trim().into(),
            team_points: table.whole("team_points", 1..=50_000).unwrap_or(300),
            atmosphere: table.one_of("atmosphere", Atmosphere::VARIANTS).unwrap_or_default(),
            hull_toughness: table.unless_none("hull_toughness", |value, problems| value.whole(problems, 1..=1000)),
            nest_dice: table.get("nest_dice", Value::dice).unwrap_or(Dice::D6),
            nest_kind: table.get("nest_kind", |value, problems| figures::kind_id(value, problems, catalogue)),
            rescue: table.get("rescue", Value::flag).unwrap_or(false),
            fate: table.get("fate", Value::flag).unwrap_or(false),
            setting: table.one_of("setting", Setting::VARIANTS).unwrap_or_default(),
            temperament: table.unless_none("temperament", |value, problems| {
                value.one_of(problems, "temperament", HiveTemperament::VARIANTS)
            }),
            defenders: table.tables("defenders", |line| figures::draw(line, catalogue)),
            first: table.unless_none("first", |value, problems| value.one_of(problems, "side", Side::VARIANTS)),
            difficulty: table.whole("difficulty", 1..=10),
        }
    }
}

/// The keys whose defaults hang on the scenario.
struct Given {
    teams: Option<i32>,
    ratio: Option<f64>,
    nests: Option<i32>,
    counters: Option<i32>,
    rounds: Option<i32>,
    /// The inner `None` is `"none"`.
    alarm: Option<Option<i32>>,
}

impl Given {
    fn read(table: &mut Table) -> Self {
        Self {
            teams: table.whole("teams", 1..=4),
            ratio: table.get("defender_ratio", |value, problems| value.number(problems, 0.0..=20.0)),
            nests: table.whole("nests", 0..=100),
            counters: table.whole("counters", 0..=200),
            rounds: table.whole("rounds", 1..=1000),
            alarm: table
                .has("alarm")
                .then_some(table.unless_none("alarm", |value, problems| value.whole(problems, 2..=1000))),
        }
    }

    fn complete(&self, level: &mut Level) {
        level.defender_ratio = self.ratio.unwrap_or(usual_ratio(level));
        if level.is_wholly_fixed() {
            let is_set = |at: &_| level.set_counters.iter().any(|(set, _)| set == at);
            let face_down = level.deck.sites('$').iter().filter(|at| !is_set(at)).count();
            level.nests = level.deck.sites('N').len();
            level.counters = face_down + level.set_counters.len();
        } else {
            let counters = self.counters.unwrap_or(usual_counters(level)) as usize;
            level.nests = self.nests.map_or(usual_nests(level), |nests| nests as usize);
            level.counters = counters.max(level.set_counters.len());
        }
        let can_be_reinforced = level.scenario != Scenario::Cold && level.defender_ratio > 0.0;
        level.alarm = if can_be_reinforced { self.alarm.unwrap_or(usual_alarm(level)) } else { None };
    }
}

fn usual_ratio(level: &Level) -> f64 {
    match (level.scenario, level.defence) {
        (Scenario::Cold | Scenario::LastStand, _) | (Scenario::Infested, Defence::Open) => 0.0,
        (_, Defence::Blips) => 1.25,
        (Scenario::Robot, Defence::Open) if level.is_race() => 1.5 / level.teams as f64,
        (Scenario::Robot | Scenario::Inhabited, Defence::Open) => 1.0 / level.teams as f64,
    }
}

/// A larger ship takes longer to cross, and to wake. Nests and rivals leave no time to wait, and a listed force is its designer's.
fn usual_alarm(level: &Level) -> Option<i32> {
    let round = ((level.deck.width() + level.deck.height()) / 16).max(4);
    (level.nests == 0 && !level.is_race() && !level.is_fixed(Side::Defender)).then_some(round)
}

fn usual_nests(level: &Level) -> usize {
    let all_points = level.team_points as usize * level.teams;
    match level.scenario {
        Scenario::Infested => all_points.div_ceil(500),
        Scenario::LastStand => all_points.div_ceil(250),
        _ => 0,
    }
}

fn usual_counters(level: &Level) -> i32 {
    let has_counters = level.plays_scenario() && (level.is_race() || !level.has_hive());
    if has_counters { 12 } else { 0 }
}
