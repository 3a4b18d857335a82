//! All that one side may know. Orders are checked against it, and the AI, the screen and the protocol see nothing else.

mod fate_odds;
mod making;
mod protocol;
mod risk;
mod threat;
mod whole;

pub use fate_odds::Prospect;
pub use risk::Risk;
pub use whole::WholeView;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::state::{Door, DroppedWeapon, Hazards, Nest, Occupancy, Progress};
use super::{Arm, Figure, ObjectiveState, Question, Ruleset, Turn, Victory, can_burn_nest, can_destroy_nests};
use crate::board::{Deck, DoorId, Square};
use crate::content::{Console, FigureId, Goal, Kind, Level, Side, SquadId, WeaponId, WeaponTrait};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub side: Side,
    pub level: Arc<Level>,
    pub rules: Ruleset,
    pub occupancy: Occupancy,
    pub progress: Progress,
    pub hazards: Hazards,
    /// Everyone aboard but the other sides' blips.
    pub figures: Vec<Figure>,
    /// Where each is among `figures`.
    places: FxHashMap<FigureId, usize>,
    /// In the order of their numbers.
    pub blips: Vec<Blip>,
    /// This side's figures that have yet to come aboard.
    pub reserves: Vec<Figure>,
    /// Every side's fallen who can yet be saved, in the order of their ids.
    pub fallen: Vec<Figure>,
    /// In the order of their ids.
    pub doors: Vec<Door>,
    pub nests: Vec<Nest>,
    pub burnt_nests: Vec<Nest>,
    pub counters: Vec<CounterView>,
    pub weapons: Vec<DroppedWeapon>,
    /// What this side is being asked for, if anything.
    pub prompt: Option<Prompt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blip {
    pub id: FigureId,
    pub at: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CounterView {
    pub at: Square,
    /// Secret until someone has picked it up.
    pub value: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prompt {
    Activate,
    Act,
    Question(Question),
}

impl View {
    /// A team's view, less all that only that team knows. It follows the events that are public.
    pub fn for_a_watcher(mut self) -> Self {
        self.reserves.clear();
        self.progress.plots.clear();
        self.prompt = None;
        self
    }

    pub fn deck(&self) -> &Deck {
        &self.level.deck
    }

    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(*self.places.get(&id)?)
    }

    /// A figure that may be offered Fate: one aboard, or in this side's reserve.
    pub fn character(&self, id: FigureId) -> Option<&Figure> {
        self.figures.iter().chain(&self.reserves).find(|figure| figure.id == id)
    }

    pub fn fallen_figure(&self, id: FigureId) -> Option<&Figure> {
        self.fallen.iter().find(|figure| figure.id == id)
    }

    /// Those of the fallen whom nobody carries.
    pub fn lying(&self) -> impl Iterator<Item = &Figure> {
        self.fallen.iter().filter(|figure| figure.is_lying())
    }

    /// The gun that can be taken from one who lies.
    fn gun_to_take(&self, fallen: &Figure) -> Option<Arm> {
        fallen.weapon.filter(|arm| arm.is_loaded() && !self.level.catalogue.weapon(arm.id).is(WeaponTrait::Natural))
    }

    /// All that can be picked up: what was dropped, and the guns of those who lie.
    pub fn loose_weapons(&self) -> impl Iterator<Item = DroppedWeapon> {
        let held = self.lying().filter_map(|one| Some(DroppedWeapon { at: one.at, weapon: self.gun_to_take(one)? }));
        self.weapons.iter().copied().chain(held)
    }

    pub fn figure_at(&self, at: Square) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.at == at)
    }

    pub fn kind(&self, figure: &Figure) -> &Kind {
        self.level.catalogue.kind(figure.kind)
    }

    pub fn own(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.side == self.side)
    }

    /// The known figures of every other side. Blips are apart.
    pub fn others(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.side != self.side)
    }

    /// Whether this side is at peace with another, and has no orders to break it.
    pub fn is_ally(&self, other: Side) -> bool {
        self.occupancy.truce.holds(self.side, other) && !self.progress.plots.contains(&[self.side, other])
    }

    /// Whether each side is an enemy, by `side as usize`, for a pass through many figures.
    pub fn enemy_sides(&self) -> [bool; 5] {
        let sides = [Side::Team1, Side::Team2, Side::Team3, Side::Team4, Side::Defender];
        sides.map(|side| side != self.side && !self.is_ally(side))
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Figure> {
        let is_enemy = self.enemy_sides();
        self.figures.iter().filter(move |figure| is_enemy[figure.side as usize])
    }

    /// This side's figures that can still take an order in this activation.
    pub fn acting(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.turn == Turn::Acting && figure.side == self.side)
    }

    /// A side's squads that have someone yet to act, as far as this side knows them.
    pub fn ready_squads(&self, side: Side) -> Vec<SquadId> {
        let ready = self.figures.iter().filter(|figure| figure.side == side && figure.turn == Turn::Ready);
        let mut met = FxHashSet::default();
        ready.map(|figure| figure.squad).filter(|&squad| met.insert(squad)).collect()
    }

    pub fn door(&self, id: DoorId) -> &Door {
        &self.doors[id.0]
    }

    pub fn door_at(&self, at: Square) -> Option<&Door> {
        self.deck().door_at(at).map(|id| self.door(id))
    }

    pub fn is_vacuum(&self, at: Square) -> bool {
        self.hazards.is_vacuum(&self.level, at, self.progress.round)
    }

    /// The squares of a team's own entry.
    pub fn entry(&self, side: Side) -> &[Square] {
        self.progress.entries.get(&side).and_then(|&index| self.deck().entries().get(index)).map_or(&[], Vec::as_slice)
    }

    /// Where a team may leave: by the entry that an escape names, or else by its own.
    pub fn way_out(&self, side: Side) -> &[Square] {
        match self.level.exit() {
            Some(exit) if side.is_team() => &self.deck().entries()[exit],
            _ => self.entry(side),
        }
    }

    /// The objectives that are not yet met, by index.
    pub fn open_objectives(&self) -> impl Iterator<Item = (usize, Goal, &ObjectiveState)> {
        let states = self.level.objectives.iter().zip(&self.progress.objectives).enumerate();
        states
            .filter(|(_, (_, state))| state.is_open())
            .map(|(index, (objective, state))| (index, objective.goal, state))
    }

    /// Whether no objective is left that must be met before anyone leaves.
    /// A last stand's own victory is won by leaving: once rescue has come or, without one, in the last round.
    pub fn is_time_to_escape(&self) -> bool {
        let is_stand_over = match self.rules.victory {
            Victory::Rescue => self.progress.rescue.is_some(),
            Victory::HoldOut => self.progress.round >= self.level.rounds,
            _ => false,
        };
        let mut tasks = self.open_objectives().filter(|&(index, ..)| self.level.objectives[index].is_task());
        tasks.all(|(_, goal, _)| goal.is_escape() || (goal == Goal::Scenario && is_stand_over))
    }

    /// Whether a weapon could still burn one of the nests.
    pub fn burns_a_nest(&self, weapon: WeaponId) -> bool {
        let weapon = self.level.catalogue.weapon(weapon);
        let burns = |at| can_burn_nest(&self.level, &self.hazards, self.progress.round, weapon, at);
        can_destroy_nests(&self.level, weapon) && self.nests.iter().any(|nest| burns(nest.at))
    }

    pub fn is_burner(&self, figure: &Figure) -> bool {
        figure.arms().any(|arm| self.burns_a_nest(arm.id))
    }

    /// The objective whose thing lies on a square.
    pub fn thing_at(&self, at: Square) -> Option<usize> {
        let mut things = self.open_objectives().filter(|(_, goal, _)| matches!(goal, Goal::Retrieve { .. }));
        things.find(|(.., state)| state.at == Some(at)).map(|(index, ..)| index)
    }

    pub fn has_thing(&self, figure: &Figure) -> bool {
        self.progress.objectives.iter().any(|state| state.carrier == Some(figure.id))
    }

    pub fn console_at(&self, at: Square) -> Option<&Console> {
        self.progress.consoles.iter().find(|console| console.at == at)
    }

    /// Whether an objective is to keep this figure alive.
    pub fn is_ward(&self, id: FigureId) -> bool {
        self.open_objectives().any(|(_, goal, _)| goal == Goal::Protect { figure: id })
    }

    /// Whether an objective is to kill this figure.
    pub fn is_quarry(&self, id: FigureId) -> bool {
        self.open_objectives().any(|(_, goal, _)| matches!(goal, Goal::Kill { figure, .. } if figure == id))
    }
}
