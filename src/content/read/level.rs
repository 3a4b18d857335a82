//! A level file's keys, and their defaults by scenario.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use super::map::{self, MapSpots};
use super::{Table, Value, catalogue, figures};
use crate::content::{
    Atmosphere, Catalogue, Defence, Dice, DoorState, Forces, KindId, Level, LevelFile, Problems, Scenario, Side, Spot,
};

const MAX_FIGURES: usize = 2000;
const DOOR_STATES: [DoorState; 4] = [DoorState::Closed, DoorState::Open, DoorState::Welded, DoorState::Sealed];

/// Where the parts of a level stand in its file, for checks that come after reading.
#[derive(Debug, Default)]
pub struct Spots {
    pub map: MapSpots,
    pub figures: Vec<Spot>,
    pub doors: Vec<Spot>,
    keys: BTreeMap<String, Spot>,
}

impl Spots {
    /// A top-level key's place or, if it was left out, the scenario's.
    pub fn key(&self, key: &str) -> Spot {
        self.keys.get(key).or(self.keys.get("scenario")).cloned().unwrap_or_default()
    }
}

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
    let keys = entries.iter().map(|entry| (entry.key.clone(), entry.value.spot.clone())).collect();
    let mut spots = Spots { keys, ..Spots::default() };
    let level = root.table(problems, |table| level(table, file, &mut spots))?;
    Some((level, spots))
}

fn level(table: &mut Table, file: &LevelFile, spots: &mut Spots) -> Option<Level> {
    table.require(&["scenario", "map"]);
    if let Some(format @ 2..) = table.whole("format", 1..=i32::MAX) {
        let cause = format!("this level is format {format}, and this version reads format 1");
        table.problems.error(&spots.key("format"), cause, "use a newer version of the game");
    }
    if table.get("fate", Value::flag) == Some(true) {
        table.problems.warn(&spots.key("fate"), "this version does not play Fate Points", "the key is ignored");
    }
    let mut catalogue = Catalogue::shipped().clone();
    catalogue::extend(&mut catalogue, table);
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
    let defenders = table.tables("defenders", |line| figures::draw(line, &catalogue));
    let first = table.unless_none("first", |value, problems| value.one_of(problems, "side", Side::VARIANTS));
    let doors = table.tables("door", |door| {
        door.require(&["at", "state"]);
        let (at, state) = (door.get("at", Value::square), door.one_of("state", &DOOR_STATES));
        let read = (at?, state?);
        spots.doors.push(door.spot_of("at"));
        Some(read)
    });
    let figures = if table.value("figure").is_some_and(|list| list.len() > MAX_FIGURES) {
        table.problems.error(&spots.key("figure"), "the level is over the limit of 2,000 figures", "remove some");
        Vec::new()
    } else {
        table.tables("figure", |figure| {
            let placement = figures::placement(figure, &catalogue, defence == Defence::Blips)?;
            spots.figures.push(figure.spot_of("at"));
            Some(placement)
        })
    };

    let (scenario, (deck, map_spots)) = (scenario?, map?);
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
        deck: Arc::new(deck),
        catalogue: Arc::new(catalogue),
    };
    given.complete(&mut level);
    Some(level)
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
        let has_counters = level.is_race() || !matches!(level.scenario, Scenario::Infested | Scenario::LastStand);
        (level.nests, level.counters) = if level.is_wholly_fixed() {
            (level.deck.sites('N').len(), level.deck.sites('$').len())
        } else {
            let counters = self.counters.unwrap_or(if has_counters { 12 } else { 0 });
            (self.nests.map_or(nests, |nests| nests as usize), counters as usize)
        };
    }
}
