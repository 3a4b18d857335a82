//! Figures with guns. Each weighs every square in reach: progress, attacks, the enemy's reply and its friends.

use super::attacks::Arsenal;
use super::errands::would_suffocate;
use super::maps::{destinations, distances, door_ahead_of, is_large, open_or_break};
use super::mission::{Manner, Mission, chore};
use super::odds::fading_sum;
use super::situation::Situation;
use super::threats::{Threats, is_under_fire};
use super::{best, legal, rush, weights};
use crate::battle::{Field, Figure, FireMode, MAX_COUNTERS, Order, Reach, SuitState, Turn, cost, door_work, gun_of};
use crate::board::{FAR, Grid, Square, Tile};

/// A goal that is to be shot at is reached at this many steps.
const WITHIN_SHOT: i32 = 2;

/// The squad with most enemies upon it or, in quiet times, the one in front.
pub fn activate(situation: &Situation) -> Option<Order> {
    let view = situation.view;
    let pressure = |figure: &Figure| {
        let in_sight = situation.hostiles().filter(|foe| view.field.sees(figure.at, foe.at));
        in_sight.map(|foe| 1.0 / f64::from(2 + foe.at.distance(figure.at))).sum::<f64>()
    };
    let squads = view.ready_squads(view.side).into_iter();
    let pressed = best(squads.map(|squad| (view.own().filter(|f| f.squad == squad).map(pressure).sum(), squad)));
    pressed
        .filter(|(sum, _)| *sum > 0.0)
        .map(|(_, squad)| Order::activate_squad(squad))
        .or_else(|| rush::activate(view))
}

pub fn act(situation: &Situation) -> Option<Order> {
    let squad: Vec<_> = situation.view.acting().filter(|figure| figure.ap > 0).collect();
    let work = if is_standing_down(situation) { None } else { next_order(situation, &squad) };
    work.or_else(|| stand_down(situation, &squad))
}

/// Watch is set last, so once anyone of the squad is on it, the rest have nothing more to do.
pub fn is_standing_down(situation: &Situation) -> bool {
    let squad = situation.view.progress.activation.and_then(|activation| activation.squad);
    situation.view.acting().next().is_some_and(|_| {
        situation.view.own().any(|figure| Some(figure.squad) == squad && figure.turn == Turn::Done && figure.watching)
    })
}

/// An odd AP goes on keeping down in a doorway, and the rest on watch.
pub fn stand_down(situation: &Situation, squad: &[&Figure]) -> Option<Order> {
    let view = situation.view;
    let duck = |figure: &&Figure| {
        let ducks = situation.weights.ducks && figure.weapon.is_some() && figure.ap % 2 == 1;
        let is_needed = view.door_at(figure.at).is_some() && situation.nearness()[figure.at] <= weights::ALERT_RANGE;
        legal(view, (ducks && is_needed).then_some(Order::KeepDown { figure: figure.id })?)
    };
    let watch = |figure: &&Figure| {
        let is_ready = match gun_of(&view.level, figure) {
            Ok(_) => figure.ap >= cost::shot(FireMode::Single) && situation.hostiles().next().is_some(),
            Err(_) => !figure.side.is_team() && situation.nearness()[figure.at] <= weights::ALERT_RANGE / 2,
        };
        let reach = if is_under_fire(situation, figure.at) { Reach::Any } else { Reach::Short };
        (is_ready && situation.weights.watch > 0.0).then_some(Order::Watch { figure: figure.id, reach })
    };
    squad.iter().find_map(duck).or_else(|| squad.iter().find_map(watch))
}

/// The next order for any of `squad`, or `None` when all are content.
pub fn next_order(situation: &Situation, squad: &[&Figure]) -> Option<Order> {
    let view = situation.view;
    if let Some(order) = squad.iter().find_map(|figure| chore(situation, figure)) {
        return Some(order);
    }
    // Most of a squad shares its mission, and so one route.
    let (mut routes, mut members): (Vec<Route>, _) = (Vec::new(), Vec::new());
    for &figure in squad {
        let (mission, is_large) = (Mission::of(situation, figure), is_large(view, figure));
        let known = routes.iter().position(|route| route.mission == mission && route.is_large == is_large);
        members.push((figure, known.unwrap_or(routes.len())));
        routes.extend(known.is_none().then(|| Route::new(situation, mission, is_large)));
    }
    members.sort_by_key(|&(figure, route)| routes[route].way[figure.at]);
    let mut plans = members.into_iter().filter_map(|(figure, route)| plan(situation, figure, &routes[route]));
    if situation.weights.coordinates { best(plans) } else { plans.next() }.map(|(_, order)| order)
}

struct Route {
    mission: Mission,
    is_large: bool,
    way: Grid<i32>,
    /// Steps from the middle of the team, where it needs to keep together.
    from_team: Option<Grid<i32>>,
}

impl Route {
    fn new(situation: &Situation, mission: Mission, is_large: bool) -> Self {
        let view = situation.view;
        let way = mission.way(view, is_large);
        let is_rescuer = view.acting().any(|figure| figure.rescuer);
        let mut team: Vec<_> = view.own().filter(|friend| friend.rescuer == is_rescuer).map(|f| f.at).collect();
        team.sort_by_key(|&at| way[at]);
        let keeps_together = view.side.is_team() && mission.is_together() && situation.hostiles().next().is_some();
        let from_team = keeps_together.then(|| distances(view, &[team[(team.len() - 1) / 2]], false));
        Self { mission, is_large, way, from_team }
    }
}

/// The first order of the figure's best plan, with the worth of that plan's attacks.
fn plan(situation: &Situation, figure: &Figure, route: &Route) -> Option<(f64, Order)> {
    let view = situation.view;
    let mut field = view.field.clone();
    field.remove(figure);
    let planner = Planner { situation, figure, route, field, arsenal: Arsenal::new(situation, figure) };
    let threats = Threats::new(situation, figure);
    let danger = threats.to(figure);
    let mut imagined = figure.clone();
    let from_here: Vec<_> = (0..=figure.ap)
        .map(|ap| {
            imagined.ap = ap;
            planner.arsenal.best(&planner.field, &imagined)
        })
        .collect();

    // A figure that is keeping down stands up to move.
    let (upright, rising) = (Figure { down: false, ..figure.clone() }, i32::from(figure.down) * cost::STANCE);
    let moves = destinations(view, &upright, figure.ap - rising).into_iter().map(|(at, steps)| (at, steps + rising));
    let options = [(figure.at, 0)].into_iter().chain(moves).map(|(at, spent)| {
        (imagined.at, imagined.ap, imagined.down) = (at, figure.ap - spent, figure.down && spent == 0);
        let go = match figure.down {
            true => Order::Stand { figure: figure.id },
            false => Order::move_to(figure.id, at),
        };
        let (mut worth, mut attack, on_arrival) = planner.best_use(&imagined, spent);
        let mut order = if spent == 0 { on_arrival } else { Some(go) };
        if let Some((before, first)) = from_here[imagined.ap as usize].as_ref().filter(|(before, _)| *before >= worth) {
            (worth, attack, order) = (*before, *before, Some(first.clone()));
        }
        (worth + planner.ground(at) - danger(&imagined) - weights::STEP * f64::from(spent), (attack, order))
    });
    let (_, (attack, order)) = best(options)?;
    Some((attack, legal(view, order?)?))
}

struct Planner<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    route: &'a Route,
    /// Without the figure itself.
    field: Field,
    arsenal: Arsenal<'a>,
}

impl Planner<'_> {
    /// What a square is worth to end on, the enemy apart.
    fn ground(&self, at: Square) -> f64 {
        let (view, figure, player) = (self.situation.view, self.figure, self.situation.weights);
        let Route { mission, way, from_team, .. } = self.route;
        let near_enough = if mission.manner == Manner::Assault { WITHIN_SHOT } else { 0 };
        let to_go = if way[figure.at] < FAR { way[at].max(near_enough) } else { 0 };
        let astray =
            from_team.as_ref().filter(|walk| walk[at] < FAR).map_or(0, |walk| (walk[at] - player.leash).max(0));
        let blocks_errand = match figure.counters.len() {
            0 => view.entry(figure.side).contains(&at) && (figure.rescuer || view.progress.rescue.is_none()),
            held => held == MAX_COUNTERS && view.counters.iter().any(|counter| counter.at == at),
        };
        let can_dress = figure.suit == SuitState::Carried;
        let penalties = [
            (view.deck().tile(at) != Tile::Floor, weights::IN_THE_WAY),
            (blocks_errand, weights::ON_ERRAND_SQUARE),
            (view.hazards.gas_at(at).is_some(), weights::IN_GAS),
            (would_suffocate(view, figure, at), if can_dress { weights::IN_GAS } else { weights::IN_VACUUM }),
        ];
        let penalty: f64 = penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum();
        -self.situation.step_worth() * f64::from(to_go) - player.straying * f64::from(astray) - penalty
    }

    /// The best use of the AP left on a square: its worth, how much of that is attacks, and its first order.
    fn best_use(&self, placed: &Figure, spent: i32) -> (f64, f64, Option<Order>) {
        let (situation, at) = (self.situation, placed.at);
        let is_errand = matches!(self.route.mission.manner, Manner::Sweep | Manner::Run) && self.route.way[at] == 0;
        let idle = match is_errand && spent > 0 {
            true => situation.step_worth() * (weights::ERRAND + f64::from(placed.ap)),
            false => self.watch(placed),
        };
        let is_considered = spent <= situation.weights.footwork;
        let attack = is_considered.then(|| self.arsenal.best(&self.field, placed)).flatten();
        let uses = [(idle, (0.0, None))]
            .into_iter()
            .chain(attack.map(|(worth, order)| (worth, (worth, Some(order)))))
            .chain(self.through_door(placed));
        best(uses).map_or((0.0, 0.0, None), |(worth, (attack, order))| (worth, attack, order))
    }

    fn watch(&self, placed: &Figure) -> f64 {
        let situation = self.situation;
        if gun_of(&situation.view.level, placed).is_err() || situation.nearness()[placed.at] > weights::ALERT_RANGE {
            return 0.0;
        }
        situation.weights.watch * fading_sum(0.5, placed.ap / cost::shot(FireMode::Single))
    }

    /// Opening the door ahead, and then attacking what is behind it or walking on.
    fn through_door(&self, placed: &Figure) -> Option<(f64, (f64, Option<Order>))> {
        let (view, step) = (self.situation.view, self.situation.step_worth());
        let at =
            door_ahead_of(view, placed.at, &self.route.way).filter(|_| self.route.mission.manner != Manner::Hold)?;
        let (door, (ap, order)) = (view.door_at(at)?, open_or_break(view, placed, at)?);
        let is_deadly = |square| would_suffocate(view, placed, square);
        if at.neighbours().into_iter().any(|next| self.route.way[next] < self.route.way[at] && is_deadly(next))
            && !is_deadly(placed.at)
        {
            return None;
        }
        let (mut field, after) = (self.field.clone(), Figure { ap: placed.ap - ap, ..placed.clone() });
        field.terrain.set_shut(door.id, false);
        let attack = self.arsenal.best(&field, &after).map_or(0.0, |(worth, _)| worth);
        let is_sure = door_work(&view.level, placed, door.state).is_ok_and(|work| work.test.is_none());
        let attack = if is_sure { attack } else { attack / 2.0 };
        let onward = attack.max(step * f64::from(after.ap)).max(self.watch(&after));
        Some((step * f64::from(ap) + onward, (attack, Some(order))))
    }
}
