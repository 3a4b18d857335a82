//! One armed figure's plan. It weighs every square in reach: attacks, progress, its friends and the enemy's reply.

use super::errands::{is_retreating, would_suffocate};
use super::mission::Manner;
use super::objectives::is_leaving;
use super::soldier::Route;
use crate::ai::perception::attacks::{Arsenal, Volley, fading_sum};
use crate::ai::perception::maps::{door_ahead_of, open_or_break};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::Threats;
use crate::ai::perception::watch_risk::WatchRisk;
use crate::ai::thought::{Score, Thought};
use crate::ai::weights;
use crate::battle::{Figure, Occupancy, Order, SuitState, View, cost, door_work, gun_of, routes};
use crate::board::{FAR, Grid, Square, Tile};

/// A goal that is to be shot at is reached at this many steps.
const WITHIN_SHOT: i32 = 2;
/// How many of the best attacks are tried with a move after them.
const SORTIES: usize = 24;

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
type Use<'a> = (Score, Option<First<'a>>);

/// An attack that leaves AP to move on with.
struct Sortie<'a> {
    gain: Use<'a>,
    spare: i32,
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
    watch_risk: WatchRisk<'a>,
    step_worth: f64,
    /// From where the figure stands to its goal.
    to_go: i32,
    /// Where it would stand in the way of a friend's errand.
    errand_squares: Vec<Square>,
    can_shoot: bool,
    /// The AP of a shot from watch, and what the first is worth.
    watch: (i32, f64),
}

pub fn plan(situation: &Situation, figure: &Figure, route: &Route) -> FigurePlan {
    let view = situation.view;
    let threats = Threats::to(situation, figure);
    let occupancy = view.occupancy.without(figure);
    // A figure that is keeping down stands up to move.
    let rising = i32::from(figure.down) * cost::STANCE;
    let steps = routes(&view.level, &occupancy, figure, figure.ap - rising);
    let arsenal = Arsenal::new(situation, figure);
    let watch_risk = WatchRisk::new(situation, figure);
    let step_worth = situation.step_worth();
    let errand_squares = errand_squares(view, figure);
    let can_shoot = gun_of(&view.level, figure).is_ok();
    let chargers = if can_shoot && situation.weights.sentry > 0.0 { threats.chargers(figure) } else { 0 };
    let watch =
        (cost::watch(view, figure), situation.weights.watch + situation.weights.sentry * (chargers as f64).sqrt());
    let planner = Planner {
        situation,
        figure,
        route,
        occupancy,
        steps,
        arsenal,
        watch_risk,
        step_worth,
        to_go: route.way.at(figure.at),
        errand_squares,
        can_shoot,
        watch,
    };

    let stops = planner.stops();
    let sorties = planner.sorties(&stops);
    let mut placed = figure.clone();
    let weighs_ducking = situation.weights.looks_ahead && situation.weights.ducks && !threats.is_empty();
    let mut options = Vec::with_capacity(stops.len());
    let mut chosen = (f64::MIN, Use::default());
    for &(at, ap, ref volley) in &stops {
        let is_down = figure.down && at == figure.at;
        let ground = planner.ground(at);
        let mut ending = |down: bool, ducking: i32| {
            placed.at = at;
            placed.ap = ap - ducking;
            placed.down = down;
            let (mut score, first) = planner.best_use(&placed, volley, &sorties, ducking);
            let stiffness = if down { situation.weights.stiffness * step_worth } else { 0.0 };
            score.progress += ground.progress - stiffness - weights::STEP * f64::from(figure.ap - placed.ap);
            score.reply = -threats.danger(&placed);
            score.company = ground.company;
            score.footing = ground.footing;
            (score.total(), (score, first))
        };
        let mut here = ending(is_down, 0);
        if weighs_ducking && !is_down && ap > 0 {
            here = Some(ending(true, cost::STANCE)).filter(|ducked| ducked.0 > here.0).unwrap_or(here);
        }
        options.push((at, here.1.0));
        if here.0 > chosen.0 {
            chosen = here;
        }
    }
    let (_, (score, first)) = chosen;
    FigurePlan {
        score,
        order: first.map(|first| planner.order(first)),
        thought: Thought { purpose: route.mission.manner.purpose(), options },
    }
}

/// The way out for one with nothing to bank there, and counters for one whose hands are full.
fn errand_squares(view: &View, figure: &Figure) -> Vec<Square> {
    match figure.counters.len() {
        _ if view.has_thing(figure)
            || is_leaving(view)
            || view.rules.raiders.is_some()
            || is_retreating(view, figure) =>
        {
            Vec::new()
        }
        0 if figure.rescuer || view.progress.rescue.is_none() => view.way_out(figure.side).to_vec(),
        _ if !figure.has_a_free_hand() => view.counters.iter().map(|counter| counter.at).collect(),
        _ => Vec::new(),
    }
}

impl Planner<'_> {
    /// Each square that it could stop on, its own first, with the AP left there and the attacks that it could make.
    fn stops(&self) -> Vec<(Square, i32, Volley)> {
        let figure = self.figure;
        let mut placed = self.figure.clone();
        let mut stops = Vec::with_capacity(weights::USUAL_REACH);
        let mut stop = |at, spent| {
            placed.at = at;
            placed.ap = figure.ap - spent;
            let is_considered = self.arsenal.has_targets() && spent <= self.situation.weights.footwork;
            stops.push((
                at,
                placed.ap,
                if is_considered { self.arsenal.volley(&self.occupancy, &placed) } else { Volley::default() },
            ));
        };
        stop(figure.at, 0);
        let moves = self.steps.reached().filter(|&(at, _)| self.situation.view.occupancy.is_free(at));
        moves.for_each(|(at, steps)| stop(at, steps + i32::from(figure.down) * cost::STANCE));
        stops
    }

    fn order(&self, first: First) -> Order {
        let figure = self.figure.id;
        match first {
            First::Walk(_) if self.figure.down => Order::Stand { figure },
            First::Walk(to) => Order::Move { figure, to, path: self.steps.path_to(to) },
            First::KeepDown => Order::KeepDown { figure },
            First::Door(door) => open_or_break(self.situation.view, self.figure, door)
                .map_or(Order::Open { figure, door }, |(_, order)| order),
            First::Attack(order) => order.clone(),
        }
    }

    /// What a square is worth to end on, the enemy apart.
    fn ground(&self, at: Square) -> Score {
        let view = self.situation.view;
        let figure = self.figure;
        let player = self.situation.weights;
        let Route { mission, way, from_team } = self.route;
        let near_enough = if mission.manner == Manner::Assault { WITHIN_SHOT } else { 0 };
        let gained = if self.to_go < FAR { self.to_go.max(near_enough) - way.at(at).max(near_enough) } else { 0 };
        let from_team = from_team.as_ref().filter(|_| player.straying > 0.0).map(|walk| walk.at(at));
        let astray = from_team.filter(|&steps| steps < FAR).map_or(0, |steps| (steps - player.leash).max(0));

        let can_dress = figure.suit == SuitState::Carried;
        let penalties = [
            (view.deck().tile(at) != Tile::Floor, weights::IN_THE_WAY),
            (self.errand_squares.contains(&at), weights::ON_ERRAND_SQUARE),
            (view.hazards.has_gas(at), weights::IN_GAS),
            (would_suffocate(view, figure, at), if can_dress { weights::IN_GAS } else { weights::IN_VACUUM }),
        ];
        let is_bunching = player.spacing > 0.0 && self.situation.is_hostile_within(at, weights::GATHER_RANGE);
        let friends = if is_bunching { self.occupancy.count_near(at, 1, figure.side) } else { 0 };
        Score {
            progress: self.step_worth * f64::from(gained),
            company: -player.straying * f64::from(astray) - player.spacing * f64::from(friends),
            footing: -penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum::<f64>(),
            ..Score::default()
        }
    }

    /// Walking to a square and attacking from it, less what the watchers would take meanwhile.
    fn attack_from<'v>(&self, at: Square, worth: f64, first: First<'v>) -> Use<'v> {
        let lost = self.situation.weights.wariness * self.watch_risk.share(&self.steps, at, 1);
        let score =
            Score { attack: worth, watch_risk: -lost * (f64::from(self.figure.points) + worth), ..Score::default() };
        (score, self.go_to(at).or(Some(first)))
    }

    fn go_to(&self, at: Square) -> Option<First<'static>> {
        (at != self.figure.at).then_some(First::Walk(at))
    }

    /// Anyone may fire and then move. It takes skill to step out, fire, and step back.
    fn sorties<'v>(&self, stops: &'v [(Square, i32, Volley)]) -> Vec<Sortie<'v>> {
        let view = self.situation.view;
        let figure = self.figure;
        let mut attacks = Vec::new();
        for (at, ap, volley) in stops.iter().take(if self.situation.weights.withdraws { usize::MAX } else { 1 }) {
            let rising = i32::from(figure.down && *at == figure.at) * cost::STANCE;
            let mut cheaper = 0.0;
            for spent in 1..ap - rising {
                if let Some(attack) = volley.best(spent).filter(|(worth, _)| *worth > cheaper) {
                    cheaper = attack.0;
                    attacks.push((*at, ap - rising - spent, self.attack_from(*at, attack.0, First::Attack(attack.1))));
                }
            }
        }
        // Those that leave most AP are never dropped, as they are the way out of trouble.
        let promise = |(_, spare, (score, _)): &(Square, i32, Use)| score.total() * f64::from(1 + spare);
        attacks.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        let sortie = |(at, spare, gain)| {
            let steps = routes(&view.level, &self.occupancy, &Figure { at, ..figure.clone() }, spare);
            Sortie { gain, spare, steps }
        };
        attacks.into_iter().take(SORTIES).map(sortie).collect()
    }

    /// The best way to come to be `placed`, keeping `ducking` AP for the end.
    fn best_use<'v>(&self, placed: &Figure, volley: &'v Volley, sorties: &[Sortie<'v>], ducking: i32) -> Use<'v> {
        let at = placed.at;
        let mut chosen = self.idle(placed, ducking);
        // Of equal uses, the one that attacks soonest.
        for sortie in sorties.iter().rev().filter(|sortie| sortie.steps[at] + ducking <= sortie.spare) {
            if sortie.gain.0.total() >= chosen.0.total() {
                chosen = sortie.gain;
            }
        }
        let attack = volley.best(placed.ap).map(|(worth, order)| self.attack_from(at, worth, First::Attack(order)));
        for other in attack.into_iter().chain((ducking == 0).then(|| self.through_door(placed)).flatten()) {
            if other.0.total() > chosen.0.total() {
                chosen = other;
            }
        }
        chosen
    }

    /// Walking there, and then running an errand or keeping watch.
    fn idle(&self, placed: &Figure, ducking: i32) -> Use<'static> {
        let situation = self.situation;
        let at = placed.at;
        let is_errand = matches!(self.route.mission.manner, Manner::Sweep | Manner::Run) && self.route.way.at(at) == 0;
        let lost = situation.weights.wariness * self.watch_risk.share(&self.steps, at, 0);
        let mut score = Score { watch_risk: -lost * f64::from(placed.points), ..Score::default() };
        if is_errand && at != self.figure.at {
            score.progress = self.step_worth * (weights::ERRAND + f64::from(placed.ap));
        } else {
            score.watch = self.watch(placed);
        }
        (score, self.go_to(at).or((ducking > 0).then_some(First::KeepDown)))
    }

    fn watch(&self, placed: &Figure) -> f64 {
        let situation = self.situation;
        let (ap, first) = self.watch;
        if !self.can_shoot || placed.ap < ap || !situation.is_hostile_within(placed.at, weights::ALERT_RANGE) {
            return 0.0;
        }
        first * fading_sum(situation.weights.watch_fade, placed.ap / ap)
    }

    /// Opening the door ahead, and then attacking what is behind it or walking on.
    fn through_door(&self, placed: &Figure) -> Option<Use<'static>> {
        let view = self.situation.view;
        let way = &self.route.way;
        let step = self.step_worth;
        let at = door_ahead_of(view, placed.at, way).filter(|_| self.route.mission.manner != Manner::Hold)?;
        let door = view.door_at(at)?;
        let (ap, _) = open_or_break(view, placed, at)?;
        let is_deadly = |square| would_suffocate(view, placed, square);
        if at.neighbours().into_iter().any(|next| way.at(next) < way.at(at) && is_deadly(next)) && !is_deadly(placed.at)
        {
            return None;
        }
        let mut occupancy = self.occupancy.clone();
        let after = Figure { ap: placed.ap - ap, ..placed.clone() };
        occupancy.terrain.set_shut(door.id, false);
        let attack = self.arsenal.volley(&occupancy, &after).best(after.ap).map_or(0.0, |(worth, _)| worth);
        let is_sure = door_work(&view.level, view.rules, placed, door.state).is_ok_and(|work| work.test.is_none());
        let (mut score, first) =
            self.attack_from(placed.at, if is_sure { attack } else { attack / 2.0 }, First::Door(at));
        let onward = (step * f64::from(after.ap)).max(self.watch(&after));
        score.progress = step * f64::from(ap) + (onward - score.attack).max(0.0);
        // An open door lets in whatever is behind it.
        let is_last_act = after.ap < cost::BLAST && self.situation.is_hostile_within(at, weights::ALERT_RANGE);
        score.progress -= if is_last_act { self.situation.weights.door_shyness } else { 0.0 };
        Some((score, first))
    }
}
