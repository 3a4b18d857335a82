//! The battle being set up: a level, the player's changes to it, the seats and the teams.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::levels::{LevelList, LoadedLevel};

use super::random;
use crate::battle::roster_faults;
use crate::battle::{Setup, audit_recruit, hire};
use crate::content::{Level, Recruit, Side, Watch};
use crate::game::Phase;
use crate::game::battle::BattleScreen;
use crate::game::navigation::Screen;
use crate::game::reload::{BadSave, is_time_to_look};
use crate::game::ui::{Gallery, TextField, Toast, Typed};

use crate::play::{Origin, Seat, Session, default_seats, random_seed};
use crate::save::{Match, Player, Seating, Seats};
use crate::workshop;
use crate::workshop::Blueprint;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SetupAction>()
        .add_systems(Update, (pick, change.run_if(resource_exists::<BattleSetup>)).in_set(Phase::Act));
    app.add_systems(
        Update,
        follow_file.in_set(Phase::Act).run_if(in_state(Screen::Briefing).and_then(is_time_to_look())),
    );
}

pub const SEED_FIELD: TextField = TextField::number("seed");

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SetupAction {
    Pick(usize),
    /// A random wreck: to this blueprint, or to the last with a new seed.
    Build(Blueprint),
    Reroll,
    Seat(Side, Player),
    /// Overrides a key of the level, as `--set` does.
    Set(&'static str, String),
    Reset,
    Start,
}

#[derive(Resource)]
pub(super) struct BattleSetup {
    pub loaded: LoadedLevel,
    /// What a random wreck was built to.
    pub blueprint: Option<Blueprint>,
    watch: Option<Watch>,
    pub overrides: BTreeMap<String, String>,
    /// The file's level, with the overrides.
    pub level: Level,
    pub seats: Seats,
    pub rosters: BTreeMap<Side, Vec<Recruit>>,
    /// Empty for a random one.
    pub seed: String,
    /// The match that this is the next race of.
    pub series: Option<Match>,
    /// The teams whose builders are still to open, the next one last.
    pub to_build: Vec<Side>,
    /// Its seats are a link's, and not the player's choice to remember.
    pub is_linked: bool,
}

impl BattleSetup {
    pub fn new(loaded: LoadedLevel) -> Self {
        let level = loaded.level.clone();
        Self {
            seats: default_seats(&level, Player::Human),
            level,
            blueprint: None,
            watch: loaded.file.path.as_deref().map(Watch::new),
            loaded,
            overrides: BTreeMap::new(),
            rosters: BTreeMap::new(),
            seed: String::new(),
            series: None,
            to_build: Vec::new(),
            is_linked: false,
        }
    }

    /// The screen that shows it.
    pub fn screen(&self) -> Screen {
        if self.series.is_some() { Screen::Match } else { Screen::Briefing }
    }

    /// As the level lists it, as the player bought it, or as it would be hired.
    pub fn team(&self, side: Side) -> Vec<Recruit> {
        let listed: Vec<_> = self
            .level
            .figures
            .iter()
            .filter(|figure| figure.side == side && !figure.extra)
            .map(|figure| figure.recruit.clone())
            .collect();
        let mut team = if listed.is_empty() {
            self.rosters.get(&side).cloned().unwrap_or_else(|| hire(&self.level))
        } else {
            listed
        };
        self.series.clone().into_iter().for_each(|mut series| series.name_crew(side, &mut team));
        team
    }

    /// Why a bought team may not fight this battle.
    pub fn fault(&self) -> Option<(Side, String)> {
        self.rosters
            .iter()
            .find_map(|(&side, team)| Some((side, roster_faults(&self.level, side, team).into_iter().next()?)))
    }

    /// With the seats, seed and teams of an earlier plan, as far as they fit.
    fn with_choices_of(mut self, earlier: &Self) -> Self {
        self.seats.iter_mut().for_each(|(side, player)| *player = earlier.seats.get(side).copied().unwrap_or(*player));
        self.rosters = earlier.rosters.clone();
        self.seed = earlier.seed.clone();
        self.is_linked = earlier.is_linked;
        let fits = |recruit| audit_recruit(&self.level, recruit).is_ok();
        let unfit: Vec<_> = self
            .rosters
            .iter()
            .filter(|(side, team)| !self.seats.contains_key(side) || !team.iter().all(fits))
            .map(|(&side, _)| side)
            .collect();
        self.rosters.retain(|side, _| !unfit.contains(side));
        self
    }

    /// A change that would make the level unplayable is refused.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let mut overrides = self.overrides.clone();
        overrides.insert(key.into(), value.into());
        let pairs: Vec<_> = overrides.clone().into_iter().collect();
        let loaded = workshop::load(&self.loaded.file, &pairs).map_err(|error| error.to_string());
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

fn pick(
    mut actions: MessageReader<SetupAction>,
    library: Res<LevelList>,
    plan: Option<Res<BattleSetup>>,
    seating: Res<Seating>,
    mut gallery: Gallery,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let seated = |plan: BattleSetup| BattleSetup { seats: seating.seats_for(&plan.level, plan.seats), ..plan };
        let mut build = |blueprint| {
            let file = workshop::generate(blueprint)?;
            let level = workshop::load(&file, &[]).map_err(|error| error.to_string())?.level;
            let mut next = BattleSetup {
                blueprint: Some(blueprint),
                ..BattleSetup::new(LoadedLevel::new(file, level, &mut gallery))
            };
            let Some(last) = plan.as_ref().filter(|plan| plan.blueprint.is_some()) else { return Ok(seated(next)) };
            // A setting that this ship refuses is dropped.
            last.overrides.iter().for_each(|(key, value)| _ = next.set(key, value));
            Ok(next.with_choices_of(last))
        };
        let picked: Result<BattleSetup, String> = match *action {
            SetupAction::Pick(index) if index < library.levels.len() => {
                library.levels[index].1.clone().and_then(LoadedLevel::with_pictures).map(BattleSetup::new).map(seated)
            }
            SetupAction::Build(blueprint) => build(blueprint),
            SetupAction::Reroll => build(random::another(plan.as_ref().and_then(|plan| plan.blueprint))),
            _ => continue,
        };
        match picked {
            Ok(plan) => {
                commands.insert_resource(plan);
                commands.set_state(Screen::Briefing);
            }
            Err(why) => toast.say(why),
        }
    }
}

/// The player's changes to the keys give way to the designer's.
fn follow_file(
    mut plan: ResMut<BattleSetup>,
    mut bad: ResMut<BadSave>,
    mut gallery: Gallery,
    mut toast: ResMut<Toast>,
) {
    if let Some((file, level)) = plan.watch.as_mut().and_then(|watch| bad.reload(watch, &[])) {
        *plan = BattleSetup::new(LoadedLevel::new(file, level, &mut gallery)).with_choices_of(&plan);
        toast.say("Reloaded from the file");
    }
}

fn change(
    mut actions: MessageReader<SetupAction>,
    mut typed: MessageReader<Typed>,
    mut plan: ResMut<BattleSetup>,
    mut seating: ResMut<Seating>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    typed.read().filter(|typed| typed.0 == SEED_FIELD).for_each(|Typed(_, seed)| plan.seed.clone_from(seed));
    for action in actions.read() {
        match action {
            &SetupAction::Seat(side, player) => {
                plan.seats.insert(side, player);
                // Only a person buys the defender's force.
                plan.rosters.retain(|&buyer, _| buyer.is_team() || side.is_team());
            }
            SetupAction::Set(key, value) => {
                plan.set(key, value).unwrap_or_else(|cause| toast.say(format!("Not on this wreck: {cause}")))
            }
            SetupAction::Reset => {
                *plan = BattleSetup { blueprint: plan.blueprint, ..BattleSetup::new(plan.loaded.clone()) }
                    .with_choices_of(&plan)
            }
            SetupAction::Start => {
                if !plan.is_linked {
                    seating.remember(&plan.level, &plan.seats);
                }
                let seed = plan.seed.parse().unwrap_or_else(|_| random_seed());
                let setup = Setup { level: plan.level.clone(), seed, rosters: plan.rosters.clone(), plots: Vec::new() };
                let origin = plan
                    .watch
                    .clone()
                    .map(|watch| Origin { watch, overrides: plan.overrides.clone().into_iter().collect() });
                BattleScreen::play(Seat::at(Session::start(setup, plan.seats.clone())), None)
                    .following(origin)
                    .open(&mut commands);
            }
            _ => {}
        }
    }
}
