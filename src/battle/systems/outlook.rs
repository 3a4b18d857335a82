//! The one answer to "can this still be won". The judge asks it after every order, and `check` asks it of the opening.

use std::collections::HashMap;

use super::prospects::{Chance, Prospects};
use crate::battle::state::{Counter, Effect, Presence, Referee};
use crate::battle::{COUNTER_VALUE, Figure, Victory, can_burn_nest};
use crate::board::Square;
use crate::content::{FigureId, Goal, KindTrait, Name, Side, WeaponId};

/// Why something can no longer be done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// No weapon is left that could destroy the nest on this square.
    NothingToBurnWith(Square),
    /// No team has more than `most` who could get out.
    TooFewToEscape { most: usize },
    /// The figure to be killed has left, or will never come.
    NoQuarry,
    /// Every salvager is bolted to the ground.
    NobodyCanWalk,
    /// The event that would meet it can no longer happen.
    NoEvent,
    /// Too few rounds are left to hold the room for long enough.
    NoTime,
}

/// What one side has left.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    /// Figures aboard, in reserve, or due in a later round.
    pub fielded: usize,
    /// Those of them that can walk, and any that an `enter` event or the rescue may yet bring.
    walkers: usize,
    /// Points of the figures that came aboard and have not fallen.
    pub surviving: i32,
}

/// The facts that victory hangs on.
#[derive(Default)]
pub struct Outlook {
    sides: [Strength; 5],
    /// Of a last stand's first team, those who could still walk out.
    holding_out: usize,
    /// Whether a salvager has got off the wreck.
    pub has_departed: bool,
    pub nests: usize,
    /// Those that events are bound to place.
    pub nests_due: usize,
    /// Whether an event may yet end the battle for a team, or in a draw; and whether one is bound to.
    pub may_be_spared: bool,
    pub will_be_spared: bool,
    /// Whether an event may yet end a race, or offer more points.
    pub may_be_upset: bool,
    /// The objectives in force that events or the last round rule out.
    ruled_out: Vec<usize>,
    unburnable_nest: Option<Square>,
    /// The figures to be killed that are in play, or may yet be.
    quarries: Vec<FigureId>,
    pub counters_unbanked: usize,
    /// The most that the unbanked counters could be worth, for all that anyone knows.
    pub points_unbanked: i32,
}

impl Outlook {
    pub fn survey(referee: &Referee) -> Self {
        let level = &referee.level;
        let progress = &referee.progress;
        let value = |counter: &Counter| if counter.known { counter.value } else { COUNTER_VALUE.max() };
        let mut outlook = Outlook {
            counters_unbanked: referee.pieces.counters().count(),
            points_unbanked: referee.pieces.counters().map(value).sum(),
            has_departed: !progress.departed.is_empty(),
            ..Outlook::default()
        };
        let mut weapons: Vec<WeaponId> = Vec::new();
        let mut note_weapon = |id| weapons.extend((!weapons.contains(&id)).then_some(id));
        referee.pieces.weapons().for_each(|lying| note_weapon(lying.weapon.id));
        let mut prospects = Prospects::new(referee);
        let is_ruled_out = |&index: &usize| prospects.of_objective(index).chance == Chance::Never;
        outlook.ruled_out = (0..progress.objectives.len()).filter(is_ruled_out).collect();
        let mut despite_victory = despite_victory(referee);
        let mut arrivals = HashMap::new();
        for (index, pending) in referee.script.0.iter().enumerate() {
            let chance = prospects.of_event(index).chance;
            if chance == Chance::Never {
                continue;
            }
            // Victory waits for nothing that it would itself stop.
            let is_awaited =
                despite_victory.as_mut().unwrap_or(&mut prospects).of_event(index).chance == Chance::Certain;
            for id in pending.arrivals() {
                let is_bound =
                    if referee.figures.get(id).side.is_team() { chance == Chance::Certain } else { is_awaited };
                arrivals.insert(id, is_bound);
            }
            for effect in &pending.effects {
                let spares = matches!(effect, Effect::End(verdict) if verdict.winner() != Some(Side::Defender));
                outlook.may_be_spared |= spares;
                outlook.will_be_spared |= spares && chance == Chance::Certain;
                outlook.may_be_upset |=
                    matches!(effect, Effect::End(_) | Effect::Counter(..) | Effect::Reveal(_) | Effect::Nest(_));
                outlook.nests_due += usize::from(matches!(effect, Effect::Nest(_)) && is_awaited);
                outlook.counters_unbanked += usize::from(matches!(effect, Effect::Counter(..)) && is_awaited);
            }
        }
        let is_quarry =
            |id| level.objectives.iter().any(|one| matches!(one.goal, Goal::Kill { figure, .. } if figure == id));

        for figure in referee.figures.in_any_order().filter(|one| !progress.conceded.contains(&one.side)) {
            let Figure { profile, presence, counters, .. } = figure;
            let strength = &mut outlook.sides[profile.side as usize];
            if matches!(presence, Presence::Aboard | Presence::Left) {
                strength.surviving += profile.points;
            }
            let (is_certain, is_possible) = match presence {
                Presence::Aboard | Presence::Reserve => (true, true),
                Presence::Waiting => (progress.round == 0 && !profile.rescuer, progress.round == 0 || profile.rescuer),
                Presence::Scripted => arrivals.get(&profile.id).map_or((false, false), |&is_bound| (is_bound, true)),
                Presence::Fallen | Presence::Left => (false, false),
            };
            if !is_possible {
                continue;
            }
            let can_walk = profile.side.is_team() && !level.catalogue.kind(profile.kind).is(KindTrait::Fixed);
            strength.fielded += usize::from(is_certain);
            strength.walkers += usize::from(can_walk);
            outlook.holding_out += usize::from(can_walk && !profile.rescuer);
            outlook.quarries.extend(is_quarry(profile.id).then_some(profile.id));
            outlook.counters_unbanked += counters.len();
            outlook.points_unbanked += counters.iter().sum::<i32>();
            figure.arms().for_each(|arm| note_weapon(arm.id));
        }

        let nests = || referee.pieces.living_nests();
        let burns = |id, at| can_burn_nest(level, &referee.hazards, progress.round, level.catalogue.weapon(id), at);
        outlook.nests = nests().count();
        outlook.unburnable_nest = nests().filter(|&at| !weapons.iter().any(|&id| burns(id, at))).min();
        outlook
    }

    pub fn of(&self, side: Side) -> Strength {
        self.sides[side as usize]
    }

    /// Whether a team has anyone, or anyone whom a rival's steps may yet bring.
    pub fn may_yet_act(&self, team: Side) -> bool {
        self.of(team).fielded + self.of(team).walkers > 0
    }

    pub fn has_no_salvagers(&self) -> bool {
        Side::TEAMS.iter().all(|&team| self.of(team).fielded == 0)
    }

    /// What stands in the way of each thing that is left to do, with its index among the objectives.
    /// A level without objectives to wait for has one thing to do, and no index: its scenario.
    pub fn obstacles<'a>(&'a self, referee: &'a Referee) -> impl Iterator<Item = (Option<usize>, Option<Obstacle>)> {
        let level = &referee.level;
        let states = &referee.progress.objectives;
        let scenario = (!level.has_tasks()).then(|| (None, self.scenario_obstacle(referee)));
        let open = (0..states.len()).filter(|&index| states[index].is_open());
        scenario.into_iter().chain(open.map(|index| (Some(index), self.obstacle(referee, index))))
    }

    fn obstacle(&self, referee: &Referee, objective: usize) -> Option<Obstacle> {
        let state = &referee.progress.objectives[objective];
        match referee.level.objectives[objective].goal {
            Goal::Scenario => self.scenario_obstacle(referee),
            Goal::Kill { figure, .. } => (!self.quarries.contains(&figure)).then_some(Obstacle::NoQuarry),
            Goal::Protect { .. } => None,
            Goal::Hold { .. } => self.ruled_out.contains(&objective).then_some(Obstacle::NoTime),
            Goal::Trigger { .. } => self.ruled_out.contains(&objective).then_some(Obstacle::NoEvent),
            Goal::Reach { .. } | Goal::Retrieve { .. } => {
                Side::TEAMS.iter().all(|&team| self.of(team).walkers == 0).then_some(Obstacle::NobodyCanWalk)
            }
            Goal::Escape { figures, .. } => {
                let at_best = |team| state.escaped.get(&team).unwrap_or(&0) + self.of(team).walkers;
                let most = Side::TEAMS.map(at_best).into_iter().max().unwrap_or(0);
                (most < figures).then_some(Obstacle::TooFewToEscape { most })
            }
        }
    }

    fn scenario_obstacle(&self, referee: &Referee) -> Option<Obstacle> {
        match (referee.rules.victory, referee.progress.rescue) {
            (Victory::Nests, _) => self.unburnable_nest.map(Obstacle::NothingToBurnWith),
            (Victory::Rescue, Some(rescue)) => {
                let most = rescue.escaped + self.holding_out;
                (most < rescue.needed.max(1)).then_some(Obstacle::TooFewToEscape { most })
            }
            _ => None,
        }
    }
}

/// The prospects, less each event that a victory now would stop. `None` if it would stop none.
fn despite_victory<'a, 'w, 's>(referee: &'a Referee<'w, 's>) -> Option<Prospects<'a, 'w, 's>> {
    referee.script.0.iter().find(|pending| pending.timing.unless.is_some())?;
    let mut after_victory = Prospects::after_victory(referee);
    let mut prospects = Prospects::new(referee);
    for event in (0..referee.script.0.len()).filter(|&event| after_victory.is_stopped(event)) {
        prospects.rule_out(event);
    }
    Some(prospects)
}

/// What the rules can tell of a level from its opening.
pub struct Forecast {
    /// Everything that cannot be done, each with its index among the objectives that are not hidden.
    pub obstacles: Vec<(Option<usize>, Obstacle)>,
    /// For each event, whether it can happen.
    pub can_happen: Vec<bool>,
    /// The hidden objectives that can be revealed and cannot then be met.
    pub hopeless: Vec<Name>,
}

pub fn forecast(referee: Referee) -> Forecast {
    let outlook = Outlook::survey(&referee);
    let mut prospects = Prospects::new(&referee);
    let mut hopeless = Vec::new();
    for effect in referee.script.0.iter().flat_map(|pending| &pending.effects) {
        if let Effect::Reveal(objective) = effect
            && let Some(id) = objective.id
            && prospects.of_revealing(id).chance > Chance::Never
            && prospects.of_id(id).chance == Chance::Never
        {
            hopeless.push(id);
        }
    }
    let obstacles = outlook.obstacles(&referee).filter_map(|(objective, obstacle)| Some((objective, obstacle?)));
    Forecast {
        obstacles: obstacles.collect(),
        can_happen: (0..referee.script.0.len()).map(|event| prospects.of_event(event).chance > Chance::Never).collect(),
        hopeless,
    }
}
