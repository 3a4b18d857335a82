//! One armed figure's plan. It weighs every square in reach: attacks, progress, its friends and the enemy's reply.

mod doors;
mod learned;

use super::destination::Manner;
use super::ground::Ground;
use super::route::Route;
use crate::ai::perception::attacks::{Arsenal, Volley, fading_sum};
use crate::ai::perception::maps::open_or_break;
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::Threats;
use crate::ai::perception::watch_risk::WatchRisk;
use crate::ai::thought::{Score, Thought};
use crate::ai::weights;
use crate::battle::{Figure, Occupancy, Order, cost, gun_of, routes};
use crate::board::{Grid, Square};

/// How many of the best attacks are tried with a move after them.
const HIT_AND_RUNS: usize = 24;

pub struct FigurePlan {
    pub score: Score,
    /// Its first order, or `None` if the figure does best to stay as it is.
    pub order: Option<Order>,
    pub thought: Thought,
}

/// How a use of AP begins. Hundreds are weighed for each that becomes an order.
#[derive(Clone, Copy)]
enum First<'a> {
    Walk(Square),
    KeepDown,
    Door(Square),
    Attack(&'a Order),
}

/// One use of a figure's AP: what it gains on the way, and how it begins.
#[derive(Clone, Copy, Default)]
struct ApUse<'a> {
    score: Score,
    first: Option<First<'a>>,
}

/// A square that the figure could stop on, with the AP left there and the attacks that it could make.
struct Stop {
    at: Square,
    ap: i32,
    volley: Volley,
}

/// An attack that leaves AP to move on with.
struct EarlyAttack<'a> {
    from: Square,
    order: &'a Order,
    spare_ap: i32,
    ap_use: ApUse<'a>,
}

struct HitAndRun<'a> {
    attack: EarlyAttack<'a>,
    /// Steps from where the attack is made.
    steps: Grid<i32>,
}

struct Planner<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    route: &'a Route,
    /// Without the figure itself.
    occupancy: Occupancy,
    steps: Grid<i32>,
    arsenal: Arsenal<'a>,
    threats: Threats<'a>,
    watch_risk: WatchRisk<'a>,
    step_worth: f64,
    can_shoot: bool,
    /// What a shot from watch costs.
    watch_ap: i32,
    first_watch_worth: f64,
}

pub fn plan(situation: &Situation, figure: &Figure, route: &Route) -> FigurePlan {
    let learned = situation.chooser.and_then(|chooser| learned::plan(situation, chooser, figure, route));
    learned.unwrap_or_else(|| plan_by_script(situation, figure, route))
}

pub fn plan_by_script(situation: &Situation, figure: &Figure, route: &Route) -> FigurePlan {
    let planner = Planner::new(situation, figure, route);
    let ground = Ground::new(situation, figure, route);
    let stops = planner.stops();
    let hit_and_runs = planner.hit_and_runs(&stops);
    let weighs_ducking = planner.weighs_ducking();

    let mut placed = figure.clone();
    let mut options = Vec::with_capacity(stops.len());
    let mut chosen = ApUse::default();
    let mut chosen_total = f64::MIN;
    for stop in &stops {
        let ground_score = ground.score(&planner.occupancy, stop.at);
        placed.at = stop.at;
        placed.ap = stop.ap;
        placed.down = figure.down && stop.at == figure.at;
        let mut here = planner.ending(&placed, stop, &ground_score, &hit_and_runs);
        if weighs_ducking && !placed.down && stop.ap > 0 {
            placed.ap -= cost::STANCE;
            placed.down = true;
            let ducked = planner.ending(&placed, stop, &ground_score, &hit_and_runs);
            if ducked.score.total() > here.score.total() {
                here = ducked;
            }
        }
        options.push((stop.at, here.score));
        let total = here.score.total();
        if total > chosen_total {
            chosen = here;
            chosen_total = total;
        }
    }
    FigurePlan {
        score: chosen.score,
        order: chosen.first.map(|first| planner.order(first)),
        thought: Thought { purpose: route.destination.manner.purpose(), options },
    }
}

/// What is gained on the way to a square, with what it is worth to end there.
fn in_full(on_the_way: Score, ending: &Score) -> Score {
    let Score { company, reply, footing, .. } = *ending;
    Score { progress: on_the_way.progress + ending.progress, company, reply, footing, ..on_the_way }
}

/// A figure that is keeping down stands up to move.
fn ap_to_rise(figure: &Figure) -> i32 {
    if figure.down { cost::STANCE } else { 0 }
}

impl<'a> Planner<'a> {
    fn new(situation: &'a Situation<'a>, figure: &'a Figure, route: &'a Route) -> Self {
        let view = situation.view;
        let weights = situation.weights;
        let threats = Threats::to(situation, figure);
        let occupancy = view.occupancy.without(figure);
        let can_shoot = gun_of(&view.level, figure).is_ok();
        let chargers = if can_shoot && weights.charger_watch > 0.0 { threats.chargers(figure) } else { 0 };
        Self {
            situation,
            figure,
            route,
            steps: routes(&view.level, &occupancy, figure, figure.ap - ap_to_rise(figure)),
            occupancy,
            arsenal: Arsenal::new(situation, figure),
            threats,
            watch_risk: WatchRisk::new(situation, figure),
            step_worth: situation.step_worth(),
            can_shoot,
            watch_ap: cost::watch(&view.level, figure),
            first_watch_worth: weights.watch + weights.charger_watch * (chargers as f64).sqrt(),
        }
    }

    fn weighs_ducking(&self) -> bool {
        self.situation.weights.looks_ahead && self.situation.weights.ducks && !self.threats.is_empty()
    }

    /// Its own square is first.
    fn stops(&self) -> Vec<Stop> {
        let figure = self.figure;
        let mut placed = figure.clone();
        let mut stop = |at, spent| {
            placed.at = at;
            placed.ap = figure.ap - spent;
            let may_attack = self.arsenal.has_targets() && spent <= self.situation.weights.steps_for_attack;
            let volley = if may_attack { self.arsenal.volley(&self.occupancy, &placed) } else { Volley::default() };
            Stop { at, ap: placed.ap, volley }
        };
        let mut stops = Vec::with_capacity(weights::USUAL_REACH);
        stops.push(stop(figure.at, 0));
        for (at, steps) in self.steps.reached() {
            if self.situation.view.occupancy.is_free(at) {
                stops.push(stop(at, steps + ap_to_rise(figure)));
            }
        }
        stops
    }

    fn order(&self, first: First) -> Order {
        let figure = self.figure.id;
        match first {
            First::Walk(_) if self.figure.down => Order::Stand { figure },
            First::Walk(to) => Order::Move { figure, to, path: self.steps.path_to(to) },
            First::KeepDown => Order::KeepDown { figure },
            First::Door(door) => open_or_break(self.situation.view, self.figure, door)
                .map_or(Order::Open { figure, door }, |way| way.order),
            First::Attack(order) => order.clone(),
        }
    }

    /// Walking to a square and attacking from it, less what the watchers would take meanwhile.
    fn attack_from<'v>(&self, at: Square, worth: f64, first: First<'v>) -> ApUse<'v> {
        let lost = self.situation.weights.watch_caution * self.watch_risk.share(&self.steps, at, 1);
        let watch_risk = -lost * (f64::from(self.figure.points) + worth);
        ApUse { score: Score { attack: worth, watch_risk, ..Score::default() }, first: self.go_to(at).or(Some(first)) }
    }

    fn go_to(&self, at: Square) -> Option<First<'static>> {
        (at != self.figure.at).then_some(First::Walk(at))
    }

    /// Anyone may fire and then move. It takes skill to step out, fire, and step back.
    fn hit_and_runs<'v>(&self, stops: &'v [Stop]) -> Vec<HitAndRun<'v>> {
        let figure = self.figure;
        let stops = if self.situation.weights.withdraws { stops } else { &stops[..1] };
        let mut attacks = Vec::new();
        for stop in stops {
            let ap = if stop.at == figure.at { stop.ap - ap_to_rise(figure) } else { stop.ap };
            let mut worth_of_cheaper = 0.0;
            for spent in 1..ap {
                if let Some((worth, order)) = stop.volley.best(spent)
                    && worth > worth_of_cheaper
                {
                    worth_of_cheaper = worth;
                    let ap_use = self.attack_from(stop.at, worth, First::Attack(order));
                    attacks.push(EarlyAttack { from: stop.at, order, spare_ap: ap - spent, ap_use });
                }
            }
        }
        // Those that leave most AP are never dropped, as they are the way out of trouble.
        let rank = |attack: &EarlyAttack| attack.ap_use.score.total() * f64::from(1 + attack.spare_ap);
        attacks.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        let with_run = |attack: EarlyAttack<'v>| {
            let placed = Figure { at: attack.from, ..figure.clone() };
            let steps = routes(&self.situation.view.level, &self.occupancy, &placed, attack.spare_ap);
            HitAndRun { attack, steps }
        };
        attacks.into_iter().take(HIT_AND_RUNS).map(with_run).collect()
    }

    /// The best way to come to be `placed` on a stop, scored in full.
    fn ending<'v>(&self, placed: &Figure, stop: &'v Stop, ground: &Score, hit_and_runs: &[HitAndRun<'v>]) -> ApUse<'v> {
        let ApUse { score, first } = self.best_use(placed, stop, hit_and_runs);
        ApUse { score: in_full(score, &self.ending_score(placed, ground)), first }
    }

    /// What it is worth to end `placed`, however the figure came there.
    fn ending_score(&self, placed: &Figure, ground: &Score) -> Score {
        let down_cost = if placed.down { self.situation.weights.down_cost * self.step_worth } else { 0.0 };
        let progress = ground.progress - down_cost - weights::STEP * f64::from(self.figure.ap - placed.ap);
        Score { progress, reply: -self.threats.danger(placed), ..*ground }
    }

    /// Whatever AP the stop has beyond those of `placed` are kept for ducking at the end.
    fn best_use<'v>(&self, placed: &Figure, stop: &'v Stop, hit_and_runs: &[HitAndRun<'v>]) -> ApUse<'v> {
        let ducking_ap = stop.ap - placed.ap;
        let mut chosen = self.without_attack(placed, ducking_ap);
        // Of equal uses, the one that attacks soonest.
        for HitAndRun { attack, steps } in hit_and_runs.iter().rev() {
            if steps[stop.at] + ducking_ap <= attack.spare_ap && attack.ap_use.score.total() >= chosen.score.total() {
                chosen = attack.ap_use;
            }
        }
        if let Some((worth, order)) = stop.volley.best(placed.ap) {
            let attack = self.attack_from(stop.at, worth, First::Attack(order));
            if attack.score.total() > chosen.score.total() {
                chosen = attack;
            }
        }
        if ducking_ap == 0
            && let Some(opening) = self.through_door(placed)
            && opening.score.total() > chosen.score.total()
        {
            chosen = opening;
        }
        chosen
    }

    /// Walking there, and then running an errand or keeping watch.
    fn without_attack(&self, placed: &Figure, ducking_ap: i32) -> ApUse<'static> {
        let at = placed.at;
        let is_errand =
            matches!(self.route.destination.manner, Manner::Sweep | Manner::Run) && self.route.way.at(at) == 0;
        let lost = self.situation.weights.watch_caution * self.watch_risk.share(&self.steps, at, 0);
        let mut score = Score { watch_risk: -lost * f64::from(placed.points), ..Score::default() };
        if is_errand && at != self.figure.at {
            score.progress = self.step_worth * (weights::ERRAND + f64::from(placed.ap));
        } else {
            score.watch = self.watch_worth(placed);
        }
        ApUse { score, first: self.go_to(at).or((ducking_ap > 0).then_some(First::KeepDown)) }
    }

    fn watch_worth(&self, placed: &Figure) -> f64 {
        let situation = self.situation;
        let range = situation.weights.watch_range;
        if !self.can_shoot || placed.ap < self.watch_ap || !situation.is_hostile_within(placed.at, range) {
            return 0.0;
        }
        self.first_watch_worth * fading_sum(situation.weights.watch_fade, placed.ap / self.watch_ap)
    }
}
