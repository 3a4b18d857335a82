//! The one answer to "can this still be won". The judge asks it after every order, and `check` asks it of the opening.

use rustc_hash::FxHashMap;

use super::prospects::{Chance, Prospects};
use crate::battle::state::{Effect, Presence, Referee};
use crate::battle::{COUNTER_VALUE, Figure, Victory, can_burn_nest, can_destroy_nests};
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

/// Something that is left to do.
pub struct Task {
    /// Its index among the objectives. A level with none to wait for has one task, with no index: its scenario.
    pub objective: Option<usize>,
    pub obstacle: Option<Obstacle>,
}

/// How sure it is that each figure of the script will come. One that never will is not in it.
type Arrivals = FxHashMap<FigureId, Chance>;

/// What one side has left.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    /// Figures aboard, in reserve, or due in a later round.
    pub fielded: usize,
    /// Those of them that can walk, and any that an `enter` event or the rescue may yet bring.
    walkers: usize,
    /// Those of the walkers who must first be patched up or carried.
    fallen: usize,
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
    /// One of each that could destroy a nest, and lies about or is carried by someone who is in play or may yet be.
    weapons: Vec<WeaponId>,
    unburnable_nest: Option<Square>,
    /// The figures to be killed that are in play, or may yet be.
    quarries: Vec<FigureId>,
    pub counters_unbanked: usize,
    /// The most that the unbanked counters could be worth, for all that anyone knows.
    pub points_unbanked: i32,
}

impl Outlook {
    pub fn survey(referee: &Referee) -> Self {
        let mut outlook = Outlook { has_departed: !referee.progress.departed.is_empty(), ..Outlook::default() };
        let arrivals = outlook.survey_script(referee);
        for figure in referee.figures.in_any_order().filter(|one| !referee.progress.conceded.contains(&one.side)) {
            outlook.count_figure(figure, &arrivals, referee);
        }
        outlook.survey_pieces(referee);
        outlook
    }

    fn survey_script(&mut self, referee: &Referee) -> Arrivals {
        let mut prospects = Prospects::new(referee);
        let is_ruled_out = |&index: &usize| prospects.of_objective(index).chance == Chance::Never;
        self.ruled_out = (0..referee.progress.objectives.len()).filter(is_ruled_out).collect();
        let mut despite_victory = despite_victory(referee);
        let mut arrivals = Arrivals::default();
        for (index, pending) in referee.script.events.iter().enumerate() {
            let chance = prospects.of_event(index).chance;
            if chance == Chance::Never {
                continue;
            }
            // Victory waits for nothing that it would itself stop.
            let is_awaited =
                despite_victory.as_mut().unwrap_or(&mut prospects).of_event(index).chance == Chance::Certain;
            let for_defenders = if is_awaited { Chance::Certain } else { Chance::Possible };
            for id in pending.arrivals() {
                arrivals.insert(id, if referee.figures.get(id).side.is_team() { chance } else { for_defenders });
            }
            for effect in &pending.effects {
                self.count_effect(effect, chance, is_awaited);
            }
        }
        arrivals
    }

    fn count_effect(&mut self, effect: &Effect, chance: Chance, is_awaited: bool) {
        match effect {
            Effect::End(verdict) if verdict.winner() != Some(Side::Defender) => {
                self.may_be_spared = true;
                self.will_be_spared |= chance == Chance::Certain;
            }
            Effect::Nest(_) if is_awaited => self.nests_due += 1,
            Effect::Counter(..) if is_awaited => self.counters_unbanked += 1,
            _ => {}
        }
        self.may_be_upset |=
            matches!(effect, Effect::End(_) | Effect::Counter(..) | Effect::Reveal(_) | Effect::Nest(_));
    }

    #[inline]
    fn count_figure(&mut self, figure: &Figure, arrivals: &Arrivals, referee: &Referee) {
        let level = &referee.level;
        let strength = &mut self.sides[figure.side as usize];
        if matches!(figure.presence, Presence::Aboard | Presence::Left) {
            strength.surviving += figure.points;
        }
        let chance = match figure.presence {
            Presence::Aboard | Presence::Reserve => Chance::Certain,
            Presence::Waiting if figure.rescuer => Chance::Possible,
            Presence::Waiting if referee.progress.round == 0 => Chance::Certain,
            Presence::Scripted => arrivals.get(&figure.id).copied().unwrap_or(Chance::Never),
            Presence::Fallen if figure.can_be_saved() => Chance::Possible,
            Presence::Waiting | Presence::Fallen | Presence::Left => Chance::Never,
        };
        if chance == Chance::Never {
            return;
        }
        let can_walk = figure.side.is_team() && !level.catalogue.kind(figure.kind).is(KindTrait::Fixed);
        strength.fielded += usize::from(chance == Chance::Certain);
        strength.walkers += usize::from(can_walk);
        strength.fallen += usize::from(figure.can_be_saved());
        self.holding_out += usize::from(can_walk && !figure.rescuer);
        if level.objectives.iter().any(|one| matches!(one.goal, Goal::Kill { figure: id, .. } if id == figure.id)) {
            self.quarries.push(figure.id);
        }
        self.counters_unbanked += figure.counters.len();
        self.points_unbanked += figure.counters.iter().sum::<i32>();
        for arm in figure.arms() {
            self.note_weapon(arm.id);
        }
    }

    fn note_weapon(&mut self, id: WeaponId) {
        if !self.weapons.contains(&id) {
            self.weapons.push(id);
        }
    }

    /// It comes after the figures, whose weapons may burn the nests.
    fn survey_pieces(&mut self, referee: &Referee) {
        let Referee { level, hazards, progress, pieces, .. } = referee;
        for counter in pieces.counters() {
            self.counters_unbanked += 1;
            self.points_unbanked += if counter.known { counter.value } else { COUNTER_VALUE.max() };
        }
        for lying in pieces.weapons() {
            self.note_weapon(lying.weapon.id);
        }
        self.weapons.retain(|&id| can_destroy_nests(level, level.catalogue.weapon(id)));
        let burns = |id, at| can_burn_nest(level, hazards, progress.round, level.catalogue.weapon(id), at);
        self.nests = pieces.living_nests().count();
        self.unburnable_nest = pieces.living_nests().filter(|&at| !self.weapons.iter().any(|&id| burns(id, at))).min();
    }

    pub fn of(&self, side: Side) -> Strength {
        self.sides[side as usize]
    }

    /// Whether a team has anyone, or anyone whom a rival's steps may yet bring.
    pub fn may_yet_act(&self, team: Side) -> bool {
        self.of(team).fielded + self.of(team).walkers > self.of(team).fallen
    }

    pub fn has_no_salvagers(&self) -> bool {
        Side::TEAMS.iter().all(|&team| self.of(team).fielded == 0)
    }

    pub fn tasks<'a>(&'a self, referee: &'a Referee) -> impl Iterator<Item = Task> {
        let states = &referee.progress.objectives;
        let scenario =
            (!referee.level.has_tasks()).then(|| Task { objective: None, obstacle: self.scenario_obstacle(referee) });
        let open = (0..states.len()).filter(|&index| states[index].is_open());
        let objectives = open.map(|index| Task { objective: Some(index), obstacle: self.obstacle(referee, index) });
        scenario.into_iter().chain(objectives)
    }

    fn obstacle(&self, referee: &Referee, objective: usize) -> Option<Obstacle> {
        let state = &referee.progress.objectives[objective];
        match referee.level.objectives[objective].goal {
            Goal::Scenario => self.scenario_obstacle(referee),
            Goal::Kill { figure, .. } => (!self.quarries.contains(&figure)).then_some(Obstacle::NoQuarry),
            Goal::Protect { .. } => None,
            Goal::Hold { .. } => self.ruled_out.contains(&objective).then_some(Obstacle::NoTime),
            Goal::Trigger { .. } => self.ruled_out.contains(&objective).then_some(Obstacle::NoEvent),
            Goal::Reach { .. } | Goal::Retrieve { .. } => Side::TEAMS
                .iter()
                .all(|&team| self.of(team).walkers == self.of(team).fallen)
                .then_some(Obstacle::NobodyCanWalk),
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
    if referee.script.events.iter().all(|pending| pending.timing.unless.is_none()) {
        return None;
    }
    let mut after_victory = Prospects::after_victory(referee);
    let mut prospects = Prospects::new(referee);
    for event in (0..referee.script.events.len()).filter(|&event| after_victory.is_stopped(event)) {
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
    for effect in referee.script.events.iter().flat_map(|pending| &pending.effects) {
        if let Effect::Reveal(objective) = effect
            && let Some(id) = objective.id
            && prospects.of_revealing(id).chance > Chance::Never
            && prospects.of_id(id).chance == Chance::Never
        {
            hopeless.push(id);
        }
    }
    let obstacles = outlook.tasks(&referee).filter_map(|task| Some((task.objective, task.obstacle?)));
    Forecast {
        obstacles: obstacles.collect(),
        can_happen: (0..referee.script.events.len())
            .map(|event| prospects.of_event(event).chance > Chance::Never)
            .collect(),
        hopeless,
    }
}
