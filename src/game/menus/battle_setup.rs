//! The battle being set up: a level, the player's changes to it, the seats and the teams.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::exits::open_game;
use super::level_list::{LevelList, LoadedLevel};
use crate::battle::{Setup, audit_recruit, hire, roster_faults};
use crate::content::{Level, Recruit, Scenario, Side, Watch};
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::reload::{BadSave, is_time_to_look};
use crate::game::ui::{Gallery, TextField, Toast, Typed};
use crate::game::words::{buying_fault, partner_names, side_name};
use crate::matches::Match;
use crate::play::{Host, Origin, default_seats, random_seed, short_seed};
use crate::save::{Player, Seating, Seats};
use crate::workshop::{self, Blueprint};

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
    Share(usize),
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
    /// It is a lobby's, and only its teams are used.
    pub is_online: bool,
    /// How many people would share team 1.
    sharing: usize,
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
            is_online: false,
            sharing: 1,
        }
    }

    /// The screen that shows it.
    pub fn screen(&self) -> Screen {
        match self.series {
            _ if self.is_online => Screen::Lobby,
            Some(_) => Screen::Match,
            None => Screen::Briefing,
        }
    }

    /// How many people share team 1.
    pub fn partners(&self) -> usize {
        if self.seats.get(&Side::Team1) == Some(&Player::Human) { self.sharing } else { 1 }
    }

    /// As the level lists it, as the player bought it, or as it would be hired.
    pub fn team(&self, side: Side) -> Vec<Recruit> {
        let listed = self.level.figures.iter().filter(|figure| figure.side == side && !figure.extra);
        let mut team: Vec<_> = listed.map(|figure| figure.recruit.clone()).collect();
        if team.is_empty() {
            team = self.rosters.get(&side).cloned().unwrap_or_else(|| hire(&self.level));
        }
        if let Some(mut series) = self.series.clone() {
            series.name_crew(side, &mut team);
        }
        team
    }

    /// Why a bought team may not fight this battle.
    pub fn fault(&self) -> Option<String> {
        for (&side, team) in &self.rosters {
            if let Some(&fault) = roster_faults(&self.level, side, team).first() {
                return Some(say!(
                    briefing_side_fault,
                    side = side_name(&self.level, side),
                    fault = buying_fault(fault)
                ));
            }
        }
        None
    }

    /// With the seats that the player last chose for such a level.
    fn seated_as_last_time(self, seating: &Seating) -> Self {
        Self { seats: seating.seats_for(&self.level, self.seats), ..self }
    }

    /// With the seats, seed and teams of an earlier plan, as far as they fit.
    fn with_choices_of(mut self, earlier: &Self) -> Self {
        for (side, player) in &mut self.seats {
            if let Some(&seated) = earlier.seats.get(side) {
                *player = seated;
            }
        }
        self.seed = earlier.seed.clone();
        self.is_linked = earlier.is_linked;
        self.sharing = earlier.sharing;
        self.rosters = earlier.rosters.clone();
        self.rosters.retain(|side, team| {
            self.seats.contains_key(side) && team.iter().all(|recruit| audit_recruit(&self.level, recruit).is_ok())
        });
        self
    }

    /// The level with one more override, or why that would make it unplayable.
    fn level_with(&self, key: &str, value: &str) -> Result<Level, String> {
        let mut overrides = self.overrides.clone();
        overrides.insert(key.into(), value.into());
        let pairs: Vec<_> = overrides.into_iter().collect();
        match workshop::load(&self.loaded.file, &pairs) {
            Ok(loaded) => Ok(loaded.level),
            Err(error) => Err(first_cause(&error.to_string()).into()),
        }
    }

    /// Takes the level that `level_with` gave for this override.
    fn set(&mut self, key: &str, value: &str, level: Level) {
        self.overrides.insert(key.into(), value.into());
        self.seats =
            level.sides().map(|side| (side, self.seats.get(&side).copied().unwrap_or(Player::Normal))).collect();
        self.rosters.retain(|side, _| self.seats.contains_key(side));
        self.level = level;
    }
}

/// Not translated: it reads the diagnostics of a level's file.
fn first_cause(report: &str) -> &str {
    report.split("error: ").nth(1).and_then(|cause| cause.lines().next()).unwrap_or(report)
}

/// It keeps the choices that were made for the `last` one, but for any setting that this ship refuses.
fn random_wreck(
    blueprint: Blueprint,
    last: Option<&BattleSetup>,
    seating: &Seating,
    gallery: &mut Gallery,
) -> Result<BattleSetup, String> {
    let file = workshop::generate(blueprint)?;
    let level = workshop::load(&file, &[]).map_err(|error| error.to_string())?.level;
    let mut plan = BattleSetup::new(LoadedLevel::new(file, level, gallery));
    plan.blueprint = Some(blueprint);
    let Some(last) = last else { return Ok(plan.seated_as_last_time(seating)) };
    for (key, value) in &last.overrides {
        if let Ok(level) = plan.level_with(key, value) {
            plan.set(key, value, level);
        }
    }
    Ok(plan.with_choices_of(last))
}

/// As the last one was, if there was one, but for its seed.
fn another_blueprint(last: Option<&BattleSetup>) -> Blueprint {
    let last = last.and_then(|plan| plan.blueprint).unwrap_or(Blueprint::new(Scenario::Infested, 0));
    Blueprint { seed: short_seed(), ..last }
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
    let last_random = plan.as_deref().filter(|plan| plan.blueprint.is_some());
    for action in actions.read() {
        let picked = match *action {
            SetupAction::Pick(index) => {
                let Some(listed) = library.levels.get(index) else { continue };
                let loaded = listed.loaded.clone().and_then(LoadedLevel::with_pictures);
                loaded.map(|loaded| BattleSetup::new(loaded).seated_as_last_time(&seating))
            }
            SetupAction::Build(blueprint) => random_wreck(blueprint, last_random, &seating, &mut gallery),
            SetupAction::Reroll => random_wreck(another_blueprint(last_random), last_random, &seating, &mut gallery),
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
        toast.say(say!(briefing_reloaded));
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
    for Typed(field, seed) in typed.read() {
        if *field == SEED_FIELD {
            plan.seed.clone_from(seed);
        }
    }
    for action in actions.read() {
        match action {
            &SetupAction::Seat(side, player) => {
                plan.seats.insert(side, player);
                // Only a person buys the defender's force.
                plan.rosters.retain(|&buyer, _| buyer.is_team() || side.is_team());
            }
            &SetupAction::Share(people) => plan.sharing = people,
            SetupAction::Set(key, value) => match plan.level_with(key, value) {
                Ok(level) => plan.set(key, value, level),
                Err(cause) => toast.say(say!(briefing_setting_refused, cause)),
            },
            SetupAction::Reset => {
                let unchanged = BattleSetup { blueprint: plan.blueprint, ..BattleSetup::new(plan.loaded.clone()) };
                *plan = unchanged.with_choices_of(&plan);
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
                let host = Host::battle(setup, plan.seats.clone()).shared_between(partner_names(plan.partners()));
                open_game(&mut commands, host, origin);
            }
            _ => {}
        }
    }
}
