//! Whom to activate. The defender has few activations, and spends them where they matter.

use rustc_hash::FxHashMap;

use super::perception::maps::Approach;
use super::perception::situation::Situation;
use super::team::objectives::is_waiting_boss;
use super::team::planner::plan;
use super::team::soldier::Route;
use super::thought::{ReasonedOrder, Score, Thought};
use super::{best, rush, weights};
use crate::battle::{Figure, Order, Turn, View, next_ap};
use crate::board::Square;

/// One way to use an activation, and how much it has to be said for it.
pub struct Claim {
    pub order: Order,
    /// Where those whom it would wake stand. Never empty.
    pub members: Vec<Square>,
    pub score: Score,
}

fn claims<'a>(
    candidates: impl Iterator<Item = (Order, Vec<&'a Figure>)>,
    claim: impl Fn(&Figure) -> Score,
) -> Vec<Claim> {
    let weigh = |(order, members): (Order, Vec<&Figure>)| {
        let mut score = Score::default();
        for Score { attack, progress, .. } in members.iter().map(|figure| claim(figure)) {
            score.attack += attack;
            score.progress += progress;
        }
        Claim { order, members: members.iter().map(|figure| figure.at).collect(), score }
    };
    candidates.map(weigh).collect()
}

pub fn weigh(situation: &Situation) -> Vec<Claim> {
    if situation.view.side.is_team() { team(situation) } else { defender(situation) }
}

/// The best claim or, for a team in quiet times, the squad in front.
pub fn choose(view: &View, claims: &[Claim]) -> Option<ReasonedOrder> {
    match best(claims.iter().map(|claim| (claim.score.total(), claim)))
        .filter(|(total, _)| *total > 0.0 || !view.side.is_team())
    {
        Some((_, chosen)) => {
            let options = claims.iter().map(|claim| (claim.members[0], claim.score)).collect();
            Some(ReasonedOrder::new(chosen.order.clone(), Thought { purpose: "choosing who acts", options }))
        }
        None => Some(ReasonedOrder::plain("leading off", rush::activate(view)?)),
    }
}

fn ready_squads<'a>(situation: &Situation<'a>) -> Vec<(Order, Vec<&'a Figure>)> {
    let mut ready: Vec<_> = situation.own().filter(|figure| figure.turn == Turn::Ready).collect();
    let mut places = FxHashMap::default();
    ready.sort_by_cached_key(|figure| {
        let next = places.len();
        *places.entry(figure.squad).or_insert(next)
    });
    let squads = ready.chunk_by(|one, other| one.squad == other.squad);
    squads.map(|members| (Order::activate_squad(members[0].squad), members.to_vec())).collect()
}

/// What an armed figure would destroy, were it activated now.
fn prospect(situation: &Situation, figure: &Figure) -> f64 {
    if situation.foes_near(figure.at, weights::HORIZON).is_empty() {
        return 0.0;
    }
    let woken = Figure { ap: next_ap(&situation.view.level, figure), ..figure.clone() };
    plan(situation, &woken, &Route::new(situation, &woken)).score.attack
}

/// A squad's claim is the enemies upon it.
fn team(situation: &Situation) -> Vec<Claim> {
    let claim = |figure: &Figure| {
        let in_sight = situation.hostiles_in_sight(figure.at);
        let pressure = in_sight.map(|foe| 1.0 / f64::from(2 + foe.at.distance(figure.at))).sum::<f64>();
        let attack = if situation.weights.looks_ahead { prospect(situation, figure) } else { 0.0 };
        Score { attack: attack + pressure, ..Score::default() }
    };
    let is_quiet = !situation.has_hostiles() && !situation.weights.looks_ahead;
    if is_quiet { Vec::new() } else { claims(ready_squads(situation).into_iter(), claim) }
}

/// From how far off a figure with this many AP can attack.
pub fn reach(view: &View, figure: &Figure, ap: i32) -> i32 {
    ap + figure.weapon.map_or(0, |arm| view.level.catalogue.weapon(arm.id).short - 2)
}

/// A roomful's claim is what it has to do. While the salvagers have yet to move, those nearest them are kept in hand.
fn defender(situation: &Situation) -> Vec<Claim> {
    let view = situation.view;
    let player = situation.weights;
    let approach = Approach::new(view, situation.foe_squares(|_| true));
    let mut ready: Vec<_> = situation.own().filter(|figure| figure.turn == Turn::Ready).collect();
    // On a large ship, those that are much further off than the nearest wait their turn.
    let mut horizons = (2..40).map(|step| step * weights::MARCHING_RANGE / 2);
    let has_anyone = |horizon: &i32| {
        ready.iter().any(|figure| approach.small().is_within(figure.at, horizon - weights::MARCHING_RANGE / 2))
    };
    if let Some(horizon) = horizons.find(has_anyone) {
        ready.retain(|figure| approach.small().is_within(figure.at, horizon));
    }
    let can_wait = view.enemies().any(|enemy| enemy.turn == Turn::Ready);
    let claim = |figure: &&Figure| {
        let distance = approach.from(view, figure);
        let points = f64::from(figure.points);
        let weight = if is_waiting_boss(view, figure) {
            0.0
        } else {
            points * libm::pow(points / weights::FODDER, player.favouritism)
        };
        let margin = reach(view, figure, next_ap(&view.level, figure)) - distance;
        let attack = match figure.weapon {
            Some(_) if player.looks_ahead => player.prospect * prospect(situation, figure),
            _ if margin >= 0 => weight * player.can_strike * (0.5 + f64::from(margin.min(4)) / 4.0),
            _ => 0.0,
        };
        let haste = if can_wait && distance <= weights::GATHER_RANGE { player.haste } else { 1.0 };
        let progress =
            if attack > 0.0 { 0.0 } else { weight * haste * player.march / (f64::from(distance) + player.nearsight) };
        (figure.at, Score { attack, progress, ..Score::default() })
    };
    let scores: FxHashMap<_, _> = ready.iter().map(claim).collect();

    ready.sort_by_cached_key(|figure| (view.deck().section_at(figure.at), approach.from(view, figure)));
    ready.dedup_by_key(|figure| view.deck().section_at(figure.at).ok_or(figure.at));
    let rooms = ready.iter().filter_map(|front| Some((Order::activate_room(front.at), view.roomful(front.at).ok()?)));
    // A pack that has spread over several rooms can still move as one, as the squad that it last was.
    let squads = if player.keeps_packs { ready_squads(situation) } else { Vec::new() };
    claims(rooms.chain(squads), |figure| scores.get(&figure.at).copied().unwrap_or_default())
}
