//! From a level and a seed to the opening position.

mod counters;
mod defenders;
mod force;
pub(super) mod ground;
mod hiring;
mod stand_ins;
mod teams;
pub mod wares;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::state::{
    Door, Hazards, Nest, ObjectiveState, Occupancy, Pending, Presence, Progress, Raid, Roller, Script, Serials,
    UNNUMBERED,
};
use super::steps::{Step, Steps};
use super::{BattleState, Figure, Ruleset, Snapshot, Victory};
use crate::content::{Atmosphere, FigureId, HiveTemperament, Level, Name, NameBook, Placement, Recruit, Side, SquadId};

pub use defenders::RATIO_TOLERANCE;
pub(super) use force::suited;
pub use force::{force_list, force_points};
pub use hiring::{BuyingFault, POINTS_PER_FIGURE, buying_faults, hire, squad_count};
pub use teams::SQUAD_NAMES;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    #[serde(serialize_with = "crate::content::as_seed")]
    pub seed: u64,
    /// Forces as their players bought them. Any other that the level does not list is hired or drawn.
    pub rosters: BTreeMap<Side, Vec<Recruit>>,
    /// Each team that has secret orders to open fire, with its victim.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plots: Vec<[Side; 2]>,
}

/// Each way in which what a side has bought breaks the limits.
pub fn roster_faults(level: &Level, side: Side, roster: &[Recruit]) -> Vec<BuyingFault> {
    if side.is_team() { buying_faults(level, roster) } else { force::force_faults(level, roster) }
}

/// The position as it is being laid out.
struct Layout<'a> {
    setup: &'a Setup,
    level: &'a Level,
    rules: Ruleset,
    state: BattleState,
    occupancy: Occupancy,
    names: NameBook,
    /// Those not yet given out, once they have been shuffled.
    surnames: Option<Vec<Name>>,
}

impl Setup {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, rosters: BTreeMap::new(), plots: Vec::new() }
    }

    pub(super) fn opening(&self) -> Snapshot {
        let mut layout = Layout::new(self);
        layout.assign_entries();
        for placement in self.level.figures.iter().filter(|placement| placement.event.is_none()) {
            layout.add_listed(placement);
        }
        layout.place_nests();
        let listed = layout.state.figures.len();
        layout.field_teams();
        layout.against_standard_teams(listed, |layout| {
            layout.field_defenders();
            layout.place_counters();
            layout.draw_temperament();
        });
        layout.hide_blips();
        layout.add_scripted();
        layout.state.steps.push(Step::StartRound);
        Snapshot::new(&self.level, layout.state)
    }
}

fn unnumbered_blip() -> FigureId {
    FigureId::new("blip#0")
}

impl<'a> Layout<'a> {
    fn new(setup: &'a Setup) -> Self {
        let level = &setup.level;
        let door = |id| Door { id, state: level.door_state(level.deck.door_squares(id)[0]), hits: 0 };
        let rules = Ruleset::of(level);
        let state = BattleState {
            progress: Progress {
                score: level.sides().map(|side| (side, 0)).collect(),
                objectives: level.objectives.iter().filter(|aim| !aim.hidden).map(ObjectiveState::new).collect(),
                consoles: level.consoles(),
                plots: setup.plots.clone(),
                raid: rules.raiders.map(|raiders| Raid { due: raiders.total, through: 0 }),
                ..Progress::default()
            },
            hazards: Hazards::at_start(level),
            dice: Roller::new(setup.seed),
            serials: Serials::default(),
            steps: Steps::default(),
            figures: Vec::new(),
            doors: level.deck.doors().map(door).collect(),
            nests: Vec::new(),
            counters: Vec::new(),
            weapons: Vec::new(),
            script: Script { events: level.events.iter().map(|event| Pending::of(event, &level.objectives)).collect() },
        };
        let mut names = NameBook::default();
        let listed = level.figures.iter().map(|placement| &placement.recruit);
        names.reserve(listed.chain(setup.rosters.values().flatten()).flat_map(Recruit::names));
        Self { setup, level, rules, occupancy: state.occupancy_on(level), state, names, surnames: None }
    }

    /// A figure of this battle, named and dressed but not yet placed. In vacuum, suits start worn.
    fn enlist(&mut self, id: FigureId, side: Side, squad: SquadId, recruit: &Recruit) -> Figure {
        let mut recruit = recruit.clone();
        if !self.level.fate {
            recruit.fate_points = None;
        }
        if side.is_team() {
            self.name(&mut recruit);
        }
        let mut figure = Figure::new(id, side, squad, &recruit, &self.level.catalogue);
        figure.dress_if(self.level.atmosphere == Atmosphere::Vacuum);
        figure
    }

    fn add(&mut self, mut figure: Figure) {
        figure.dress_if(figure.is_aboard() && self.level.starts_in_vacuum(figure.at));
        self.occupancy.add(&figure);
        self.state.figures.push(figure);
    }

    fn add_listed(&mut self, placement: &Placement) {
        let side = placement.side;
        let unnumbered = placement.event.is_some().then(|| format!("{UNNUMBERED}{}", self.state.figures.len()));
        let squad = if let Some(squad) = placement.squad {
            squad
        } else if side.is_team() {
            SquadId::new(SQUAD_NAMES[0])
        } else if let Some(squad) = self.squad_with_room_for(placement) {
            squad
        } else if let Some(unnumbered) = &unnumbered {
            SquadId::new(unnumbered)
        } else {
            self.state.serials.squad()
        };
        let id = match &unnumbered {
            Some(unnumbered) => FigureId::new(unnumbered),
            None => self.state.serials.figure(side),
        };
        let mut figure = self.enlist(placement.id.unwrap_or(id), side, squad, &placement.recruit);
        figure.at = placement.at.or_else(|| self.entry(side).first().copied()).unwrap_or_default();
        figure.presence = if placement.reserve { Presence::Reserve } else { Presence::Aboard };
        if let Some(pending) = placement.event.and_then(|event| self.state.script.events.get_mut(event)) {
            figure.presence = Presence::Scripted;
            pending.add_figure(figure.id);
        }
        if placement.blip {
            figure.hide_as(unnumbered_blip());
        }
        figure.dress_if(placement.suit_worn);
        self.add(figure);
    }

    /// The figures that events bring come last, and leave the dice as they were, so that nothing else shows them.
    fn add_scripted(&mut self) {
        let dice = self.state.dice.clone();
        for placement in self.level.figures.iter().filter(|placement| placement.event.is_some()) {
            self.add_listed(placement);
        }
        self.state.dice = dice;
    }

    /// A hive is drawn to guard its nests only where the teams have come to burn them.
    fn draw_temperament(&mut self) {
        use HiveTemperament::{Guarding, Stalking, Swarming};
        let is_besieged = self.rules.victory == Victory::Nests && self.level.plays_scenario();
        let options: &[_] = if is_besieged { &[Swarming, Stalking, Guarding] } else { &[Swarming, Stalking] };
        let drawn = if self.level.has_hive() { Some(options[self.state.dice.lot(options.len())]) } else { None };
        self.state.progress.temperament = self.level.temperament.or(drawn);
    }

    /// Blips are numbered by where they stand, so that an id tells nothing. Those not aboard are numbered as they come.
    fn hide_blips(&mut self) {
        let mut hidden: Vec<_> = self.state.figures.iter_mut().filter(|one| one.blip && one.is_aboard()).collect();
        hidden.sort_by_key(|figure| figure.at);
        for figure in hidden {
            figure.hide_as(self.state.serials.blip());
        }
    }

    /// On the sites first, then far from the entries and from each other. In a last stand the defender chooses, later.
    fn place_nests(&mut self) {
        if self.rules.holds_a_room && !self.level.is_wholly_fixed() {
            return;
        }
        let deck = &self.level.deck;
        let mut sites = deck.sites('N');
        self.state.dice.shuffle(&mut sites);
        for _ in 0..self.level.nests {
            let site = sites.iter().copied().find(|&at| self.occupancy.is_free(at));
            let Some(at) = site.or_else(|| self.remotest_nest_ground()) else { break };
            self.occupancy.set_nest(at, true);
            self.state.nests.push(Nest { at, burnt: None });
        }
        self.state.nests.sort_by_key(|nest| nest.at);
    }
}
