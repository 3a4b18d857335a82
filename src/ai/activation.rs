//! Whom to activate. The defender has few activations, and spends them where they matter.

use rustc_hash::FxHashMap;

use super::perception::maps::Approach;
use super::perception::situation::Situation;
use super::perception::threats::reach;
use super::team::objectives::is_waiting_boss;
use super::team::planner::plan_by_script;
use super::team::route::Route;
use super::thought::{ReasonedOrder, Score, Thought};
use super::{best, rush, weights};
use crate::battle::{Figure, Order, Turn, View, next_ap};
use crate::board::Square;
use crate::content::SquadId;

/// One way to use an activation, and how much it has to be said for it.
pub struct Claim {
    pub order: Order,
    /// Where those whom it would wake stand. Never empty.
    pub members: Vec<Square>,
    pub score: Score,
}

/// An order to activate, and those whom it would wake.
struct Group<'a> {
    order: Order,
    members: Vec<&'a Figure>,
}

impl Group<'_> {
    fn claim(self, score_of: impl Fn(&Figure) -> Score) -> Claim {
        let mut score = Score::default();
        for figure in &self.members {
            let Score { attack, progress, .. } = score_of(figure);
            score.attack += attack;
            score.progress += progress;
        }
        Claim { order: self.order, members: self.members.iter().map(|figure| figure.at).collect(), score }
    }
}

pub fn weigh(situation: &Situation) -> Vec<Claim> {
    if situation.view.side.is_team() { team(situation) } else { defender(situation) }
}

/// The best claim or, for a team in quiet times, the squad in front.
pub fn choose(view: &View, claims: &[Claim]) -> Option<ReasonedOrder> {
    if let Some((total, chosen)) = best(claims.iter().map(|claim| (claim.score.total(), claim)))
        && (total > 0.0 || !view.side.is_team())
    {
        let options = claims.iter().map(|claim| (claim.members[0], claim.score)).collect();
        return Some(ReasonedOrder::new(chosen.order.clone(), Thought { purpose: "choosing who acts", options }));
    }
    Some(ReasonedOrder::plain("leading off", rush::activate(view)?))
}

fn ready_squads<'a>(situation: &Situation<'a>) -> Vec<Group<'a>> {
    let mut ready: Vec<_> = situation.own().filter(|figure| figure.turn == Turn::Ready).collect();
    let mut places = FxHashMap::default();
    ready.sort_by_cached_key(|figure| {
        let next = places.len();
        *places.entry(figure.squad).or_insert(next)
    });
    let squads = ready.chunk_by(|one, other| one.squad == other.squad);
    squads.map(|members| Group { order: Order::activate_squad(members[0].squad), members: members.to_vec() }).collect()
}

/// What an armed figure would destroy, were it activated now.
fn foreseen_attack(situation: &Situation, figure: &Figure) -> f64 {
    if situation.foes_near(figure.at, weights::THREAT_RANGE).is_empty() {
        return 0.0;
    }
    let woken = Figure { ap: next_ap(&situation.view.level, figure), ..figure.clone() };
    plan_by_script(situation, &woken, &Route::new(situation, &woken)).score.attack
}

/// A squad's claim is the enemies upon it. One who looks ahead adds what those nearest to the enemy could destroy.
fn team(situation: &Situation) -> Vec<Claim> {
    let looks_ahead = situation.weights.looks_ahead;
    if !situation.has_hostiles() && !looks_ahead {
        return Vec::new();
    }
    let squads = ready_squads(situation);
    let foreseen = if looks_ahead { nearest_to_foes(situation, &squads) } else { Vec::new() };
    let score_of = |figure: &Figure| {
        let in_sight = situation.hostiles_in_sight(figure.at);
        let pressure = in_sight.map(|foe| 1.0 / f64::from(2 + foe.at.distance(figure.at))).sum::<f64>();
        let attack = if foreseen.contains(&figure.squad) { foreseen_attack(situation, figure) } else { 0.0 };
        Score { attack: attack + pressure, ..Score::default() }
    };
    squads.into_iter().map(|squad| squad.claim(score_of)).collect()
}

/// As many of these squads as are worth looking ahead for.
fn nearest_to_foes(situation: &Situation, squads: &[Group]) -> Vec<SquadId> {
    let mut fronts: Vec<_> = squads.iter().map(|squad| squad.members[0]).collect();
    if fronts.len() > weights::SQUADS_FORESEEN {
        let foes = situation.foe_squares(|_| true);
        fronts.sort_by_cached_key(|front| foes.iter().map(|foe| foe.distance(front.at)).min());
        fronts.truncate(weights::SQUADS_FORESEEN);
    }
    fronts.iter().map(|front| front.squad).collect()
}

/// A roomful's claim is what it has to do. While the salvagers have yet to move, those nearest them are kept in hand.
fn defender(situation: &Situation) -> Vec<Claim> {
    let view = situation.view;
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
    let scores: FxHashMap<_, _> =
        ready.iter().map(|figure| (figure.at, defender_score(situation, figure, &approach, can_wait))).collect();
    let score_of = |figure: &Figure| scores.get(&figure.at).copied().unwrap_or_default();

    ready.sort_by_cached_key(|figure| (view.deck().section_at(figure.at), approach.from(view, figure)));
    ready.dedup_by_key(|figure| view.deck().section_at(figure.at).ok_or(figure.at));
    let by_room = view.ready_by_room();
    let rooms = ready.iter().filter_map(|front| {
        let members = view.roomful_of(&by_room, front.at).ok()?;
        Some(Group { order: Order::activate_room(front.at), members })
    });
    // A pack that has spread over several rooms can still move as one, as the squad that it last was.
    let squads = if situation.weights.keeps_packs { ready_squads(situation) } else { Vec::new() };
    rooms.chain(squads).map(|group| group.claim(score_of)).collect()
}

/// What one defender adds to a claim: its attack or, if it has none, coming nearer.
fn defender_score(situation: &Situation, figure: &Figure, approach: &Approach, can_wait: bool) -> Score {
    let view = situation.view;
    let weights = situation.weights;
    let distance = approach.from(view, figure);
    let points = f64::from(figure.points);
    let importance = if is_waiting_boss(view, figure) {
        0.0
    } else {
        points * libm::pow(points / weights::CHEAP_POINTS, weights.price_exponent)
    };
    let margin = reach(view, figure, next_ap(&view.level, figure)) - distance;
    let attack = if figure.carrying.is_some() {
        importance * weights.striker_worth / 2.0
    } else if figure.weapon.is_some() && weights.looks_ahead {
        weights.foreseen_attack_worth * foreseen_attack(situation, figure)
    } else if margin >= 0 {
        importance * weights.striker_worth * (0.5 + f64::from(margin.min(4)) / 4.0)
    } else {
        0.0
    };
    if attack > 0.0 {
        return Score { attack, ..Score::default() };
    }
    let share = if can_wait && distance <= weights::GATHER_RANGE { weights.early_approach_share } else { 1.0 };
    let progress = importance * share * weights.approach_worth / (f64::from(distance) + weights.approach_offset);
    Score { attack, progress, ..Score::default() }
}
