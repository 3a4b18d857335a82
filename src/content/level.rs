//! A level as the rules use it, with every default filled in.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Atmosphere, Catalogue, Console, Contest, Defence, Dice, DoorState, Draw, FigureId, Goal, HiveTemperament, KindId,
    Lesson, Livery, Name, Objective, Party, Recruit, Scenario, ScriptEvent, Setting, Side, SquadId, TownBattle,
    Trigger,
};
use crate::board::{Deck, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub id: String,
    pub name: String,
    pub briefing: String,
    pub scenario: Scenario,
    pub teams: usize,
    pub team_points: i32,
    pub atmosphere: Atmosphere,
    pub hull_toughness: Option<i32>,
    pub defence: Defence,
    /// The starting defenders' points over those of all the teams.
    pub defender_ratio: f64,
    pub nest_dice: Dice,
    pub nest_kind: KindId,
    pub nests: usize,
    pub counters: usize,
    pub rounds: i32,
    /// The round in which the alarm first brings more defenders, if it ever does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alarm: Option<i32>,
    pub rescue: bool,
    pub defenders: Vec<Draw>,
    pub first: Option<Side>,
    pub figures: Vec<Placement>,
    pub doors: Vec<(Square, DoorState)>,
    /// From 1 to 10, by its designer's own judgement.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<ScriptEvent>,
    /// The entries that are given to teams, each by one of its squares.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<(Square, Side)>,
    /// The counters that lie face up, with their values. They are among `counters`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_counters: Vec<(Square, i32)>,
    /// A square of each room that starts in vacuum.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vacuum: Vec<Square>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<Lesson>,
    /// Whether characters may burn Fate Points.
    #[serde(default)]
    pub fate: bool,
    #[serde(default)]
    pub setting: Setting,
    /// Without one, each battle draws its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperament: Option<HiveTemperament>,
    #[serde(default, rename = "stakes", skip_serializing_if = "Option::is_none")]
    pub town_battle: Option<TownBattle>,
    /// What the level, or the players of a match, call the sides.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub side_names: BTreeMap<Side, Name>,
    /// For each side that does not wear its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub liveries: BTreeMap<Side, Livery>,
    /// It is fought under contract, in a career: see `Ruleset::pulls_out`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_contract: bool,
    pub deck: Arc<Deck>,
    pub catalogue: Arc<Catalogue>,
}

impl Level {
    pub fn team_sides(&self) -> impl Iterator<Item = Side> + use<> {
        let is_in = |team: &Side| match &self.town_battle {
            Some(town_battle) => town_battle.parties.contains_key(team),
            None => (*team as usize) < self.teams,
        };
        Side::TEAMS.map(|team| Some(team).filter(is_in)).into_iter().flatten()
    }

    pub fn contest(&self) -> Option<Contest> {
        self.town_battle.as_ref().map(|town_battle| town_battle.contest)
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.contest(), Some(Contest::Wall { .. }))
    }

    pub fn party(&self, side: Side) -> Option<&Party> {
        self.town_battle.as_ref()?.parties.get(&side)
    }

    pub fn livery(&self, side: Side) -> Livery {
        self.liveries.get(&side).copied().unwrap_or(side.into())
    }

    /// The teams, then the defender if there is one.
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        self.team_sides().chain((self.scenario != Scenario::Cold).then_some(Side::Defender))
    }

    /// Whether the defender is a hive of creatures.
    pub fn has_hive(&self) -> bool {
        self.scenario.has_hive()
    }

    pub fn is_race(&self) -> bool {
        self.teams > 1
    }

    /// Whether the level lists this side's figures, so that none are generated.
    pub fn is_fixed(&self, side: Side) -> bool {
        self.figures.iter().any(|figure| figure.side == side && !figure.extra)
    }

    /// Whether the scenario's own victory is to be won, alone or among the objectives.
    pub fn plays_scenario(&self) -> bool {
        !self.has_tasks() || self.objectives.iter().any(|objective| objective.goal == Goal::Scenario)
    }

    /// Whether objectives take the place of the scenario's victory.
    pub fn has_tasks(&self) -> bool {
        self.objectives.iter().any(Objective::is_task)
    }

    /// Events that name the same square share a console, which is as the first describes it.
    pub fn consoles(&self) -> Vec<Console> {
        let mut consoles = Vec::new();
        for event in &self.events {
            if let Trigger::Use(console) = event.trigger {
                consoles.push(console);
            }
        }
        consoles.sort_by_key(|console| console.at);
        consoles.dedup_by_key(|console| console.at);
        consoles
    }

    /// The entry that an escape names, as an index into the deck's entries.
    pub fn exit(&self) -> Option<usize> {
        let escape = self.objectives.iter().find(|objective| objective.goal.is_escape())?;
        self.deck.entry_at(escape.goal.square()?)
    }

    /// How the door on a square starts. Those of a room in vacuum are sealed, unless the level says otherwise.
    pub fn door_state(&self, at: Square) -> DoorState {
        let deck = &self.deck;
        if let Some(&(_, given)) = self.doors.iter().rfind(|(door, _)| deck.door_at(*door) == deck.door_at(at)) {
            return given;
        }
        let mut airless_rooms = self.vacuum.iter().filter_map(|&mark| deck.section_at(mark));
        if airless_rooms.any(|room| deck.touches(at, room)) { DoorState::Sealed } else { DoorState::Closed }
    }

    pub fn starts_in_vacuum(&self, at: Square) -> bool {
        let room = self.deck.section_at(at);
        self.atmosphere == Atmosphere::Vacuum || self.vacuum.iter().any(|&mark| self.deck.section_at(mark) == room)
    }

    pub fn has_vacuum(&self) -> bool {
        self.atmosphere == Atmosphere::Vacuum || !self.vacuum.is_empty()
    }

    /// Whether a team may come aboard where there is no air.
    pub fn boards_in_vacuum(&self) -> bool {
        let entries = self.deck.entries().iter().enumerate();
        let mut ways_in =
            entries.filter(|&(entry, _)| Some(entry) != self.exit() || self.deck.entries().len() <= self.teams);
        self.atmosphere == Atmosphere::Vacuum || ways_in.any(|(_, squares)| self.starts_in_vacuum(squares[0]))
    }

    pub fn scenario_name(&self) -> String {
        if self.is_wall() {
            return "wall battle".into();
        }
        if self.town_battle.is_some() {
            return "expedition".into();
        }
        match self.scenario {
            Scenario::LastStand if self.rescue => "last stand with rescue".into(),
            Scenario::LastStand => "last stand".into(),
            wreck => format!("{wreck} wreck"),
        }
    }

    /// Its scenario, forces and size, in a line.
    pub fn summary(&self) -> String {
        let scenario = self.scenario_name();
        let teams = if self.is_race() { format!("{} teams", self.teams) } else { "1 team".into() };
        format!("{scenario}, {teams} of {} points, {}×{}", self.team_points, self.deck.width(), self.deck.height())
    }

    /// The level as every side may know it: its figures would tell what each blip is, and its events, hidden objectives and temperament what is to come.
    /// Each field is named, so that a new one is shown only on purpose.
    pub fn public(&self) -> Self {
        Self {
            figures: Vec::new(),
            events: Vec::new(),
            temperament: None,
            id: self.id.clone(),
            name: self.name.clone(),
            briefing: self.briefing.clone(),
            scenario: self.scenario,
            teams: self.teams,
            team_points: self.team_points,
            atmosphere: self.atmosphere,
            hull_toughness: self.hull_toughness,
            defence: self.defence,
            defender_ratio: self.defender_ratio,
            nest_dice: self.nest_dice,
            nest_kind: self.nest_kind,
            nests: self.nests,
            counters: self.counters,
            rounds: self.rounds,
            alarm: self.alarm,
            rescue: self.rescue,
            defenders: self.defenders.clone(),
            first: self.first,
            doors: self.doors.clone(),
            difficulty: self.difficulty,
            objectives: self.objectives.iter().filter(|objective| !objective.hidden).cloned().collect(),
            entries: self.entries.clone(),
            set_counters: self.set_counters.clone(),
            vacuum: self.vacuum.clone(),
            lessons: self.lessons.clone(),
            fate: self.fate,
            setting: self.setting,
            town_battle: self.town_battle.clone(),
            side_names: self.side_names.clone(),
            liveries: self.liveries.clone(),
            is_contract: self.is_contract,
            deck: self.deck.clone(),
            catalogue: self.catalogue.clone(),
        }
    }

    pub fn is_wholly_fixed(&self) -> bool {
        self.sides().all(|side| self.is_fixed(side))
    }
}

/// A `[[figure]]` of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub side: Side,
    pub recruit: Recruit,
    /// Where it stands or, from reserve, arrives. A salvager in reserve may leave it to its team's entry.
    pub at: Option<Square>,
    pub id: Option<FigureId>,
    pub squad: Option<SquadId>,
    pub suit_worn: bool,
    pub blip: bool,
    pub reserve: bool,
    /// It joins its side's force, and does not stop one being bought or generated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub extra: bool,
    /// The event that brings it aboard, by index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<usize>,
}

impl Placement {
    /// A figure in plain view that joins its side's force.
    pub fn extra(side: Side, recruit: Recruit, at: Option<Square>) -> Self {
        Self {
            side,
            recruit,
            at,
            id: None,
            squad: None,
            suit_worn: false,
            blip: false,
            reserve: false,
            extra: true,
            event: None,
        }
    }
}
