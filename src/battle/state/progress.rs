//! The round, whose turn it is, the score, and how the battle ended.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Countdown, Figure, ObjectiveState};
use crate::board::{SectionId, Square};
use crate::content::{Console, FigureId, HiveTemperament, Objective, Side, SquadId};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// 0 during set-up.
    pub round: i32,
    pub initiative: Vec<Side>,
    /// The side that is choosing a squad, or acting with one.
    pub turn: Option<Side>,
    pub activation: Option<Activation>,
    /// How many the defender has used this round.
    pub defender_activations: usize,
    pub score: BTreeMap<Side, i32>,
    /// How many counters each team has banked.
    pub banked: BTreeMap<Side, usize>,
    /// Each team's own entry, as an index into the deck's entries.
    pub entries: BTreeMap<Side, usize>,
    pub rescue: Option<Rescue>,
    /// In the order of the level's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<ObjectiveState>,
    /// The hidden objectives that have come into force. They follow the others in a view's level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revealed: Vec<Objective>,
    #[serde(default)]
    pub consoles: Vec<Console>,
    #[serde(default)]
    pub countdowns: Vec<Countdown>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alarm: Option<Alarm>,
    /// Each team that has opened fire, with the team that it was at peace with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub feuds: Vec<[Side; 2]>,
    /// Each team whose faction has told it to, with its victim. A view holds only its own side's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plots: Vec<[Side; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raid: Option<Raid>,
    /// The rooms that a salvager has been in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entered: Vec<SectionId>,
    /// The squads that someone has left the wreck from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departed: Vec<(Side, SquadId)>,
    /// The sides that have given up a battle that goes on without them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conceded: Vec<Side>,
    /// The teams that have banked an objective's thing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retrievers: Vec<Side>,
    /// Only the defender's view holds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperament: Option<HiveTemperament>,
    pub outcome: Option<Outcome>,
}

impl Progress {
    /// Each field is named, so that a new one is shown only on purpose.
    pub(in crate::battle) fn seen_by(&self, side: Side) -> Self {
        Self {
            plots: self.plots.iter().copied().filter(|[plotter, _]| *plotter == side).collect(),
            temperament: if side.is_team() { None } else { self.temperament },
            round: self.round,
            initiative: self.initiative.clone(),
            turn: self.turn,
            activation: self.activation,
            defender_activations: self.defender_activations,
            score: self.score.clone(),
            banked: self.banked.clone(),
            entries: self.entries.clone(),
            rescue: self.rescue,
            objectives: self.objectives.clone(),
            revealed: self.revealed.clone(),
            consoles: self.consoles.clone(),
            countdowns: self.countdowns.clone(),
            alarm: self.alarm.clone(),
            feuds: self.feuds.clone(),
            raid: self.raid,
            entered: self.entered.clone(),
            departed: self.departed.clone(),
            conceded: self.conceded.clone(),
            retrievers: self.retrievers.clone(),
            outcome: self.outcome,
        }
    }

    /// Counts a figure that leaves by its own choice.
    pub(in crate::battle) fn count_departure(&mut self, leaver: &Figure) {
        if self.conceded.contains(&leaver.side) {
            return;
        }
        if leaver.side.is_team() && !self.departed.contains(&(leaver.side, leaver.squad)) {
            self.departed.push((leaver.side, leaver.squad));
        }
        if let Some(raid) = &mut self.raid {
            raid.through += usize::from(!leaver.side.is_team());
        }
        if let Some(rescue) = &mut self.rescue {
            rescue.escaped += usize::from(!leaver.rescuer);
        }
    }

    /// Takes in how an objective now stands, and which team brought that about.
    pub(in crate::battle) fn set_objective(&mut self, objective: usize, side: Option<Side>, state: &ObjectiveState) {
        let Some(known) = self.objectives.get_mut(objective) else { return };
        let is_banked = state.done && known.carrier.is_some();
        if is_banked
            && let Some(team) = side
            && !self.retrievers.contains(&team)
        {
            self.retrievers.push(team);
        }
        known.clone_from(state);
    }

    pub(in crate::battle) fn use_console(&mut self, at: Square) {
        for console in self.consoles.iter_mut().filter(|console| console.at == at) {
            console.used = true;
        }
    }

    /// Of several that are alike, only one ends.
    pub(in crate::battle) fn end_countdown(&mut self, countdown: Countdown) {
        if let Some(index) = self.countdowns.iter().position(|&other| other == countdown) {
            self.countdowns.remove(index);
        }
    }
}

/// The next time that more defenders come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alarm {
    /// They come at its start.
    pub round: i32,
    /// About what they are worth, at each place.
    pub points: i32,
    /// A place near each team. They are known from the round before.
    pub at: Vec<Square>,
}

/// The raiders of a wall battle that are not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raid {
    /// Yet to come.
    pub due: usize,
    /// In the town.
    pub through: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activation {
    pub side: Side,
    /// Hidden from the other sides unless they can see one of it acting.
    pub squad: Option<SquadId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    /// How many of the first team must escape.
    pub needed: usize,
    pub escaped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    NestsDestroyed,
    ShipCleared,
    CountersBanked,
    Survived,
    Escaped,
    ObjectivesMet,
    /// Every raider was killed.
    Repelled,
    /// No raider is left on the wall, and some are in the town.
    BrokeIn,
    /// No salvager is left aboard or in reserve.
    NoSalvagers,
    /// No weapon that can destroy a nest is left.
    NothingToBurnWith,
    /// Nothing can change who wins.
    Decided,
    RoundLimit,
    Conceded,
    /// A figure that was to be protected has fallen.
    ObjectiveFailed,
    /// One of the level's events has ended it.
    Scripted,
}

/// Counts out the engine's own ids. They run in sequence, so they say nothing about what they name.
/// Whatever is yet to come takes its number when it does, so they say nothing of that either.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Serials {
    figures: BTreeMap<Side, u32>,
    blips: u32,
    squads: u32,
}

impl Serials {
    /// For an imagined battle: it counts on from a number that no real one reaches.
    pub(in crate::battle) fn imagined() -> Self {
        const FIRST: u32 = 1_000_000_000;
        Self {
            figures: Side::TEAMS.into_iter().chain([Side::Defender]).map(|side| (side, FIRST)).collect(),
            blips: FIRST,
            squads: FIRST,
        }
    }

    pub fn figure(&mut self, side: Side) -> FigureId {
        FigureId::new(&numbered(side, self.figures.entry(side).or_default()))
    }

    pub fn blip(&mut self) -> FigureId {
        FigureId::new(&numbered("blip", &mut self.blips))
    }

    pub fn squad(&mut self) -> SquadId {
        SquadId::new(&numbered("pack", &mut self.squads))
    }
}

fn numbered(prefix: impl std::fmt::Display, count: &mut u32) -> String {
    *count = count.wrapping_add(1);
    format!("{prefix}#{count}")
}
