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
use crate::ai::{best, weights};
use crate::battle::{Figure, FireMode, MAX_COUNTERS, Occupancy, Order, SuitState, cost, door_work, gun_of, routes};
use crate::board::{FAR, Grid, Square, Tile};

/// A goal that is to be shot at is reached at this many steps.
const WITHIN_SHOT: i32 = 2;
/// How many of the best attacks are tried with a move after them.
const SORTIES: usize = 24;

pub struct Plan {
    pub score: Score,
    /// Its first order, or `None` if the figure does best to stay as it is.
    pub order: Option<Order>,
    pub thought: Thought,
}

/// One use of a figure's AP: what it gains on the way, and its first order.
type Use = (Score, Option<Order>);

/// An attack that leaves AP to move on with.
struct Sortie {
    gain: Use,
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
}

pub fn plan(situation: &Situation, figure: &Figure, route: &Route) -> Plan {
    let (view, threats) = (situation.view, Threats::to(situation, figure));
    let occupancy = view.occupancy.without(figure);
    // A figure that is keeping down stands up to move.
    let rising = i32::from(figure.down) * cost::STANCE;
    let steps = routes(&view.level, &occupancy, figure, figure.ap - rising);
    let (arsenal, watch_risk) = (Arsenal::new(situation, figure), WatchRisk::new(situation, figure));
    let planner = Planner { situation, figure, route, occupancy, steps, arsenal, watch_risk };

    let mut placed = figure.clone();
    let moves = planner.steps.reached().map(|(at, _)| at).filter(|&at| view.occupancy.is_free(at));
    let stop = |at| {
        (placed.at, placed.ap) = (at, figure.ap - if at == figure.at { 0 } else { planner.steps[at] + rising });
        let is_considered = planner.arsenal.has_targets() && figure.ap - placed.ap <= situation.weights.footwork;
        (
            at,
            placed.ap,
            if is_considered { planner.arsenal.volley(&planner.occupancy, &placed) } else { Volley::default() },
        )
    };
    let stops: Vec<_> = [figure.at].into_iter().chain(moves).map(stop).collect();
    let sorties = planner.sorties(&stops);

    let weighs_ducking = situation.weights.looks_ahead && situation.weights.ducks && !threats.is_empty();
    let ending = |(at, ap, volley): &(Square, i32, Volley)| {
        let (is_down, ground) = (figure.down && *at == figure.at, planner.ground(*at));
        let stances = [(is_down, 0), (true, cost::STANCE)];
        let stances = stances.into_iter().take(if weighs_ducking && !is_down && *ap > 0 { 2 } else { 1 });
        best(stances.map(|(down, ducking)| {
            (placed.at, placed.ap, placed.down) = (*at, ap - ducking, down);
            let (gain, order) = planner.best_use(&placed, volley, &sorties, ducking);
            let stiffness = if down { situation.weights.stiffness * situation.step_worth() } else { 0.0 };
            let score = Score {
                progress: gain.progress + ground.progress
                    - stiffness
                    - weights::STEP * f64::from(figure.ap - placed.ap),
                reply: -threats.danger(&placed),
                company: ground.company,
                footing: ground.footing,
                ..gain
            };
            (score.total(), (*at, score, order))
        }))
    };
    let endings: Vec<_> = stops.iter().filter_map(ending).collect();
    let options = endings.iter().map(|(_, (at, score, _))| (*at, *score)).collect();
    let (_, (_, score, mut order)) = best(endings).unwrap_or_default();
    if let Some(Order::Move { to, path, .. }) = &mut order {
        *path = planner.steps.path_to(*to);
    }
    Plan { score, order, thought: Thought { purpose: route.mission.manner.purpose(), options } }
}

impl Planner<'_> {
    /// What a square is worth to end on, the enemy apart.
    fn ground(&self, at: Square) -> Score {
        let (view, figure, player) = (self.situation.view, self.figure, self.situation.weights);
        let Route { mission, way, from_team } = self.route;
        let near_enough = if mission.manner == Manner::Assault { WITHIN_SHOT } else { 0 };
        let gained =
            if way.at(figure.at) < FAR { way.at(figure.at).max(near_enough) - way.at(at).max(near_enough) } else { 0 };
        let astray = from_team
            .as_ref()
            .map(|walk| walk.at(at))
            .filter(|&steps| steps < FAR)
            .map_or(0, |steps| (steps - player.leash).max(0));
        let blocks_errand = match figure.counters.len() {
            _ if view.has_thing(figure)
                || is_leaving(view)
                || view.rules.raiders.is_some()
                || is_retreating(view, figure) =>
            {
                false
            }
            0 => view.way_out(figure.side).contains(&at) && (figure.rescuer || view.progress.rescue.is_none()),
            held => held == MAX_COUNTERS && view.counters.iter().any(|counter| counter.at == at),
        };
        let can_dress = figure.suit == SuitState::Carried;
        let penalties = [
            (view.deck().tile(at) != Tile::Floor, weights::IN_THE_WAY),
            (blocks_errand, weights::ON_ERRAND_SQUARE),
            (view.hazards.has_gas(at), weights::IN_GAS),
            (would_suffocate(view, figure, at), if can_dress { weights::IN_GAS } else { weights::IN_VACUUM }),
        ];
        let is_bunching = player.spacing > 0.0 && self.situation.is_hostile_within(at, weights::GATHER_RANGE);
        let is_friend = |near: &Square| is_bunching && self.occupancy.side_at(*near) == Some(figure.side);
        Score {
            progress: self.situation.step_worth() * f64::from(gained),
            company: -player.straying * f64::from(astray)
                - player.spacing * at.around(1).filter(is_friend).count() as f64,
            footing: -penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum::<f64>(),
            ..Score::default()
        }
    }

    /// Walking to a square and attacking from it, less what the watchers would take meanwhile.
    fn attack_from(&self, at: Square, (worth, first): (f64, &Order)) -> Use {
        let lost = self.situation.weights.wariness * self.watch_risk.share(&self.steps, at, 1);
        let score =
            Score { attack: worth, watch_risk: -lost * (f64::from(self.figure.points) + worth), ..Score::default() };
        (score, Some(self.go_to(at).unwrap_or_else(|| first.clone())))
    }

    fn go_to(&self, at: Square) -> Option<Order> {
        let figure = self.figure.id;
        (at != self.figure.at)
            .then(|| if self.figure.down { Order::Stand { figure } } else { Order::move_to(figure, at) })
    }

    /// Anyone may fire and then move. It takes skill to step out, fire, and step back.
    fn sorties(&self, stops: &[(Square, i32, Volley)]) -> Vec<Sortie> {
        let (view, figure) = (self.situation.view, self.figure);
        let mut attacks = Vec::new();
        for (at, ap, volley) in stops.iter().take(if self.situation.weights.withdraws { usize::MAX } else { 1 }) {
            let (rising, mut cheaper) = (i32::from(figure.down && *at == figure.at) * cost::STANCE, 0.0);
            for spent in 1..ap - rising {
                if let Some(attack) = volley.best(spent).filter(|(worth, _)| *worth > cheaper) {
                    cheaper = attack.0;
                    attacks.push((*at, ap - rising - spent, self.attack_from(*at, attack)));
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
    fn best_use(&self, placed: &Figure, volley: &Volley, sorties: &[Sortie], ducking: i32) -> Use {
        let at = placed.at;
        let on_the_way = sorties.iter().filter(|sortie| sortie.steps[at] + ducking <= sortie.spare);
        let on_the_way =
            best(on_the_way.map(|sortie| (sortie.gain.0.total(), sortie))).map(|(_, sortie)| sortie.gain.clone());
        let uses = (on_the_way.into_iter())
            .chain([self.idle(placed, ducking)])
            .chain(volley.best(placed.ap).map(|attack| self.attack_from(at, attack)))
            .chain(self.through_door(placed).filter(|_| ducking == 0));
        best(uses.map(|gain| (gain.0.total(), gain))).unwrap_or_default().1
    }

    /// Walking there, and then running an errand or keeping watch.
    fn idle(&self, placed: &Figure, ducking: i32) -> Use {
        let (situation, at) = (self.situation, placed.at);
        let is_errand = matches!(self.route.mission.manner, Manner::Sweep | Manner::Run) && self.route.way.at(at) == 0;
        let lost = situation.weights.wariness * self.watch_risk.share(&self.steps, at, 0);
        let mut score = Score { watch_risk: -lost * f64::from(placed.points), ..Score::default() };
        if is_errand && at != self.figure.at {
            score.progress = situation.step_worth() * (weights::ERRAND + f64::from(placed.ap));
        } else {
            score.watch = self.watch(placed);
        }
        (score, self.go_to(at).or((ducking > 0).then_some(Order::KeepDown { figure: placed.id })))
    }

    fn watch(&self, placed: &Figure) -> f64 {
        let situation = self.situation;
        if !situation.is_hostile_within(placed.at, weights::ALERT_RANGE)
            || gun_of(&situation.view.level, placed).is_err()
        {
            return 0.0;
        }
        situation.weights.watch * fading_sum(situation.weights.watch_fade, placed.ap / cost::shot(FireMode::Single))
    }

    /// Opening the door ahead, and then attacking what is behind it or walking on.
    fn through_door(&self, placed: &Figure) -> Option<Use> {
        let (view, way, step) = (self.situation.view, &self.route.way, self.situation.step_worth());
        let at = door_ahead_of(view, placed.at, way).filter(|_| self.route.mission.manner != Manner::Hold)?;
        let (door, (ap, order)) = (view.door_at(at)?, open_or_break(view, placed, at)?);
        let is_deadly = |square| would_suffocate(view, placed, square);
        if at.neighbours().into_iter().any(|next| way.at(next) < way.at(at) && is_deadly(next)) && !is_deadly(placed.at)
        {
            return None;
        }
        let (mut occupancy, after) = (self.occupancy.clone(), Figure { ap: placed.ap - ap, ..placed.clone() });
        occupancy.terrain.set_shut(door.id, false);
        let attack = self.arsenal.volley(&occupancy, &after).best(after.ap).map_or(0.0, |(worth, _)| worth);
        let is_sure = door_work(&view.level, view.rules, placed, door.state).is_ok_and(|work| work.test.is_none());
        let (mut score, _) = self.attack_from(placed.at, (if is_sure { attack } else { attack / 2.0 }, &order));
        let onward = (step * f64::from(after.ap)).max(self.watch(&after));
        score.progress = step * f64::from(ap) + (onward - score.attack).max(0.0);
        // An open door lets in whatever is behind it.
        let is_last_act = after.ap < cost::BLAST && self.situation.is_hostile_within(at, weights::ALERT_RANGE);
        score.progress -= if is_last_act { self.situation.weights.door_shyness } else { 0.0 };
        Some((score, Some(self.go_to(placed.at).unwrap_or(order))))
    }
}
