//! A level file's keys, and their defaults by scenario.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use super::table::Table;
use super::value::Value;
use super::{Spots, catalogue, figures, map, script};
use crate::content::level::HiveTemperament;
use crate::content::{
    Atmosphere, Catalogue, Defence, Dice, Forces, Goal, KindId, Level, LevelFile, Library, Name, Placement, Problems,
    Scenario, Setting, Side, Spot,
};

const MAX_FIGURES: usize = 2000;
/// Of each other kind of table.
const MAX_SCRIPT: usize = 200;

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
    let entries = root.entries(&mut Problems::default())?;
    let mut keys: BTreeMap<_, _> = entries.iter().map(|entry| (entry.key.clone(), entry.value.spot.clone())).collect();
    let weapons = entries.iter().find(|entry| entry.key == "weapons");
    let weapons = weapons.and_then(|entry| entry.value.entries(&mut Problems::default())).unwrap_or_default();
    keys.extend(weapons.iter().map(|entry| (format!("weapons.{}", entry.key), entry.spot.clone())));
    let mut spots = Spots { keys, ..Spots::default() };
    let level = root.table(problems, |table| level(table, file, &mut spots))?;
    Some((level, spots))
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
    let given = Given {
        teams: table.whole("teams", 1..=4),
        ratio: table.get("defender_ratio", |value, problems| value.number(problems, 0.0..=20.0)),
        nests: table.whole("nests", 0..=100),
        counters: table.whole("counters", 0..=200),
        rounds: table.whole("rounds", 1..=1000),
    };
    let name = table.get("name", Value::label).unwrap_or_else(|| file.id.clone());
    let briefing = table.get("briefing", Value::text).unwrap_or_default().trim().into();
    let team_points = table.whole("team_points", 1..=50_000).unwrap_or(300);
    let atmosphere = table.one_of("atmosphere", Atmosphere::VARIANTS).unwrap_or_default();
    let hull_toughness = table.unless_none("hull_toughness", |value, problems| value.whole(problems, 1..=1000));
    let nest_dice = table.get("nest_dice", Value::dice).unwrap_or(Dice::D6);
    let nest_kind = table.get("nest_kind", |value, problems| figures::kind_id(value, problems, &catalogue));
    let rescue = table.get("rescue", Value::flag).unwrap_or(false);
    let fate = table.get("fate", Value::flag).unwrap_or(false);
    let setting = table.one_of("setting", Setting::VARIANTS).unwrap_or_default();
    let temperament = table
        .unless_none("temperament", |value, problems| value.one_of(problems, "temperament", HiveTemperament::VARIANTS));
    let defenders = table.tables("defenders", |line| figures::draw(line, &catalogue));
    let first = table.unless_none("first", |value, problems| value.one_of(problems, "side", Side::VARIANTS));
    let difficulty = table.whole("difficulty", 1..=10);
    let doors = script::doors(table, &mut spots.doors);
    let mut figures = Vec::new();
    let mut place = |table: &mut Table, event: Option<usize>, spots: &mut Vec<Spot>| {
        let placement = |table: &mut Table| figures::placement(table, &catalogue, defence == Defence::Blips);
        let listed = listed(table, ("figure", MAX_FIGURES - figures.len(), "2,000 figures"), spots, placement);
        figures.extend(listed.into_iter().map(|one| Placement { event, extra: one.extra || event.is_some(), ..one }));
    };
    place(table, None, &mut spots.figures);
    let mut count = 0;
    let mut event_spots = Vec::new();
    let events = listed(table, ("event", MAX_SCRIPT, "200 events"), &mut event_spots, |table| {
        let event = super::event::event(table, &catalogue, spots);
        place(table, Some(count), &mut spots.figures);
        count += usize::from(event.is_some());
        event
    });
    spots.events = event_spots;
    let side_names = table.section("sides", |sides| {
        let name = |&side: &Side| Some((side, Name::new(&sides.get(&side.to_string(), Value::label)?)));
        Side::VARIANTS.iter().filter_map(name).collect()
    });
    let objectives =
        listed(table, ("objective", MAX_SCRIPT, "200 objectives"), &mut spots.objectives, script::objective);
    let entries = listed(table, ("entry", MAX_SCRIPT, "200 entries"), &mut spots.entries, |entry| {
        entry.require(&["side"]);
        script::square(entry).zip(entry.one_of("side", &Side::TEAMS))
    });
    let set_counters = listed(table, ("counter", MAX_SCRIPT, "200 counters"), &mut spots.counters, script::counter);
    let vacuum = listed(table, ("vacuum", MAX_SCRIPT, "200 rooms in vacuum"), &mut spots.vacuum, script::square);
    let lessons = listed(table, ("lesson", MAX_SCRIPT, "200 lessons"), &mut spots.lessons, script::lesson);

    let scenario = scenario?;
    let (deck, map_spots) = map?;
    spots.map = map_spots;
    let mut level = Level {
        id: file.id.clone(),
        name,
        briefing,
        scenario,
        teams: given.teams.unwrap_or(if scenario == Scenario::Cold { 2 } else { 1 }) as usize,
        team_points,
        atmosphere,
        hull_toughness,
        defence,
        defender_ratio: 0.0,
        nest_dice,
        nest_kind: nest_kind.unwrap_or_else(|| KindId::new("cockroach")),
        nests: 0,
        counters: 0,
        rounds: given.rounds.unwrap_or(if scenario == Scenario::LastStand && !rescue { 15 } else { 30 }),
        rescue,
        defenders: if defenders.is_empty() { Forces::shipped().defenders[&scenario].clone() } else { defenders },
        first: first.or((scenario == Scenario::LastStand).then_some(Side::Defender)),
        figures,
        doors,
        difficulty,
        objectives,
        events,
        entries,
        set_counters,
        vacuum,
        lessons,
        fate,
        setting,
        temperament,
        town_battle: None,
        is_contract: false,
        liveries: BTreeMap::new(),
        side_names,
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

/// Reads the tables under `key`, unless there are more than `most`. The place of each that is read joins `spots`.
fn listed<T>(
    table: &mut Table,
    (key, most, limit): (&str, usize, &str),
    spots: &mut Vec<Spot>,
    mut read: impl FnMut(&mut Table) -> Option<T>,
) -> Vec<T> {
    if let Some(list) = table.value(key).filter(|list| list.len() > most) {
        table.problems.error(&list.spot, format!("the level is over the limit of {limit}"), "remove some");
        return Vec::new();
    }
    table.tables(key, |item| read(item).inspect(|_| spots.push(item.place())))
}

/// The keys whose defaults hang on the scenario.
struct Given {
    teams: Option<i32>,
    ratio: Option<f64>,
    nests: Option<i32>,
    counters: Option<i32>,
    rounds: Option<i32>,
}

impl Given {
    fn complete(&self, level: &mut Level) {
        let all_points = level.team_points as usize * level.teams;
        level.defender_ratio = self.ratio.unwrap_or(match (level.scenario, level.defence) {
            (Scenario::Cold | Scenario::LastStand, _) | (Scenario::Infested, Defence::Open) => 0.0,
            (_, Defence::Blips) => 1.25,
            (Scenario::Robot, Defence::Open) if level.is_race() => 1.5 / level.teams as f64,
            (Scenario::Robot | Scenario::Inhabited, Defence::Open) => 1.0 / level.teams as f64,
        });
        let nests = match level.scenario {
            Scenario::Infested => all_points.div_ceil(500),
            Scenario::LastStand => all_points.div_ceil(250),
            _ => 0,
        };
        let has_counters = level.plays_scenario()
            && (level.is_race() || !matches!(level.scenario, Scenario::Infested | Scenario::LastStand));
        let is_set = |at: &_| level.set_counters.iter().any(|(set, _)| set == at);
        (level.nests, level.counters) = if level.is_wholly_fixed() {
            (
                level.deck.sites('N').len(),
                level.deck.sites('$').iter().filter(|at| !is_set(at)).count() + level.set_counters.len(),
            )
        } else {
            let counters = self.counters.unwrap_or(if has_counters { 12 } else { 0 });
            (self.nests.map_or(nests, |nests| nests as usize), (counters as usize).max(level.set_counters.len()))
        };
    }
}
