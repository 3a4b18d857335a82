//! The battle being set up: a level, the player's changes to it, the seats and the teams.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Screen;
use super::levels::{Library, Volume};
use crate::battle::{Setup, buying_faults, hire};
use crate::content::{Level, Recruit, Side};
use crate::game::Phase;
use crate::game::action::{Action, Field};
use crate::game::table::Table;
use crate::game::theme::Toast;
use crate::play::{Session, default_seats, random_seed};
use crate::save::{Player, Seats};
use crate::workshop;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pick, change.run_if(resource_exists::<Plan>)).in_set(Phase::Act));
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetupAction {
    Pick(usize),
    Seat(Side, Player),
    /// Overrides a key of the level, as `--set` does.
    Set(&'static str, String),
    Reset,
    Start,
}

#[derive(Resource)]
pub(super) struct Plan {
    pub volume: Volume,
    pub overrides: BTreeMap<String, String>,
    /// The volume's level, with the overrides.
    pub level: Level,
    pub seats: Seats,
    pub rosters: BTreeMap<Side, Vec<Recruit>>,
    /// Empty for a random one.
    pub seed: String,
}

impl Plan {
    fn new(volume: Volume) -> Self {
        let level = volume.level.clone();
        Self {
            seats: default_seats(&level, Player::Human),
            level,
            volume,
            overrides: BTreeMap::new(),
            rosters: BTreeMap::new(),
            seed: String::new(),
        }
    }

    /// As the level lists it, as the player bought it, or as it would be hired.
    pub fn team(&self, side: Side) -> Vec<Recruit> {
        let listed: Vec<_> = self
            .level
            .figures
            .iter()
            .filter(|figure| figure.side == side)
            .map(|figure| figure.recruit.clone())
            .collect();
        if listed.is_empty() { self.rosters.get(&side).cloned().unwrap_or_else(|| hire(&self.level)) } else { listed }
    }

    /// Why a bought team may not fight this battle.
    pub fn fault(&self) -> Option<(Side, String)> {
        self.rosters.iter().find_map(|(&side, team)| Some((side, buying_faults(&self.level, team).into_iter().next()?)))
    }

    /// A change that would make the level unplayable is refused.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let mut overrides = self.overrides.clone();
        overrides.insert(key.into(), value.into());
        let pairs: Vec<_> = overrides.clone().into_iter().collect();
        let loaded = workshop::load(&self.volume.file, &pairs).map_err(|error| error.to_string());
        self.level = loaded
            .map_err(|report| {
                report.split("error: ").nth(1).and_then(|cause| cause.lines().next()).unwrap_or(&report).to_owned()
            })?
            .level;
        self.overrides = overrides;
        self.seats =
            self.level.sides().map(|side| (side, self.seats.get(&side).copied().unwrap_or(Player::Normal))).collect();
        self.rosters.retain(|side, _| self.seats.contains_key(side));
        Ok(())
    }
}

fn pick(mut actions: MessageReader<Action>, library: Res<Library>, mut commands: Commands) {
    for action in actions.read() {
        if let &Action::Setup(SetupAction::Pick(index)) = action
            && let Some((_, Ok(volume))) = library.0.get(index)
        {
            commands.insert_resource(Plan::new(volume.clone()));
            commands.set_state(Screen::Briefing);
        }
    }
}

fn change(
    mut actions: MessageReader<Action>,
    mut plan: ResMut<Plan>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Typed(Field::Seed, seed) => plan.seed.clone_from(seed),
            &Action::Setup(SetupAction::Seat(side, player)) => _ = plan.seats.insert(side, player),
            Action::Setup(SetupAction::Set(key, value)) => {
                plan.set(key, value).unwrap_or_else(|cause| toast.say(format!("Not on this wreck: {cause}")))
            }
            Action::Setup(SetupAction::Reset) => {
                *plan = Plan { rosters: std::mem::take(&mut plan.rosters), ..Plan::new(plan.volume.clone()) }
            }
            Action::Setup(SetupAction::Start) => {
                let seed = plan.seed.parse().unwrap_or_else(|_| random_seed());
                let setup = Setup { level: plan.level.clone(), seed, rosters: plan.rosters.clone() };
                Table::play(Session::start(setup, plan.seats.clone()), None).open(&mut commands);
            }
            _ => {}
        }
    }
}
