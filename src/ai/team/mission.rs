//! How a skilled team shares out the scenario's errands, and what it does about the air.

use super::destination::{Destination, Manner};
use super::errands::{self, is_retreating, would_suffocate};
use super::objectives::{self, is_waiting_boss, unsearched_rooms};
use super::rescue;
use crate::ai::perception::maps::distances;
use crate::ai::perception::situation::{Situation, keep_nearest};
use crate::ai::perception::walking::{DistanceMap, is_large};
use crate::ai::{legal, weights};
use crate::battle::{Figure, Order, SuitState, View};
use crate::board::{FAR, Square};
use crate::content::{Atmosphere, KindTrait};

pub fn destination(situation: &Situation, figure: &Figure) -> Destination {
    let view = situation.view;
    let is_choking = would_suffocate(view, figure, figure.at) && figure.suit != SuitState::Carried;
    let wanted = if is_choking && view.level.atmosphere != Atmosphere::Vacuum {
        Destination::run(errands::goals(view, figure))
    } else if is_waiting_boss(view, figure) {
        Destination::hold(vec![figure.at])
    } else if !figure.side.is_team() {
        Destination::assault(situation.hostile_squares())
    } else if view.rules.raiders.is_some() {
        wall(situation)
    } else if let Some(fallen) = rescue::to_fetch(situation, figure) {
        Destination::run(fallen.at.neighbours().into_iter().filter(|&at| view.occupancy.is_open(at)).collect())
    } else if is_retreating(view, figure) {
        Destination::run(view.entry(figure.side).to_vec())
    } else if let Some(objective) = objectives::destination(view, figure) {
        objective
    } else if view.rules.holds_a_room {
        last_stand(view, figure)
    } else {
        salvage(situation, figure)
    };
    unblocked(view, figure, wanted)
}

/// A salvager with nowhere to go searches the ship, and one whose way is barred by nests goes to burn them.
fn unblocked(view: &View, figure: &Figure, wanted: Destination) -> Destination {
    if !figure.side.is_team() || wanted.manner == Manner::Hold || view.rules.crews_last {
        return wanted;
    }
    if wanted.goals.is_empty() {
        return Destination::sweep(unsearched_rooms(view));
    }
    let is_large = is_large(view, figure);
    if view.nests.is_empty() || wanted.way(view, is_large).is_within(figure.at, FAR - 1) {
        return wanted;
    }
    let walk = distances(view, &[figure.at], is_large);
    let is_cut_off = |at: &Square| view.deck().tile(*at).is_walkable() && walk.at(*at) == FAR;
    let barring = view.nests.iter().map(|nest| nest.at).filter(|nest| nest.neighbours().iter().any(is_cut_off));
    Destination::assault(barring.collect())
}

/// The raiders must come to the ways into town, so the wall is held from there.
fn wall(situation: &Situation) -> Destination {
    let view = situation.view;
    let ways = situation.view.deck().entries().concat();
    let from_town = distances(view, &ways, false);
    let mut raiders: Vec<_> = situation.hostile_squares();
    raiders.retain(|&at| from_town.at(at) <= weights::GATHER_RANGE);
    if raiders.is_empty() {
        let is_post = |&at: &Square| weights::WALL_POSTS.contains(&from_town.at(at));
        Destination::hold(view.deck().squares().filter(is_post).collect())
    } else {
        Destination::assault(raiders)
    }
}

fn last_stand(view: &View, figure: &Figure) -> Destination {
    let holders = || view.own().filter(|held| !held.rescuer);
    if figure.rescuer {
        return Destination::assault(holders().map(|held| held.at).collect());
    }
    if view.progress.rescue.is_some() {
        return Destination::sweep(view.entry(figure.side).to_vec());
    }
    let mut rooms: Vec<_> = holders().filter_map(|held| view.deck().section_at(held.at)).collect();
    rooms.sort();
    let fullest = rooms.chunk_by(|one, other| one == other).max_by_key(|alike| alike.len()).map(|alike| &alike[0]);
    Destination::hold(fullest.map_or(Vec::new(), |&room| view.deck().section_squares(room).to_vec()))
}

fn salvage(situation: &Situation, figure: &Figure) -> Destination {
    let view = situation.view;
    let counters: Vec<_> = view.counters.iter().map(|counter| counter.at).collect();
    let is_guarded = 3 * situation.foe_squares(|foe| !foe.side.is_team()).len() > situation.own().count();
    // A lone team is hunted, so even those with full hands keep with it until it has enough.
    let keeps_company = is_guarded && !view.rules.is_race;
    let has_room = |friend: &Figure| friend.has_a_free_hand();
    let is_full = if keeps_company { !view.own().any(has_room) } else { !has_room(figure) };
    let home = view.entry(figure.side).to_vec();
    let is_late = || {
        distances(view, &home, false).at(figure.at) / weights::STEPS_A_ROUND + 1
            >= view.level.rounds - view.progress.round
    };
    let is_loaded = !figure.counters.is_empty();

    // An expedition has come for the counters first.
    let is_hunting = !view.nests.is_empty() && (!view.rules.crews_last || (counters.is_empty() && !is_loaded));
    if is_hunting && !(is_loaded && is_late()) {
        if view.own().any(|friend| view.is_burner(friend)) {
            return Destination::assault(view.nests.iter().map(|nest| nest.at).collect());
        }
        let lying = view.loose_weapons().filter(|lying| view.burns_a_nest(lying.weapon.id));
        let lying: Vec<_> = lying.map(|lying| lying.at).collect();
        if !lying.is_empty() {
            return Destination::run(lying);
        }
    }
    // In a race only what is banked counts, and a team that falls with none has lost to the defender.
    let is_worth_banking = || {
        let steps_to = |squares: &[Square]| distances(view, squares, false).at(figure.at);
        let has_none = view.progress.banked.get(&view.side).is_none_or(|&banked| banked == 0);
        view.rules.is_race && is_guarded && (has_none || steps_to(&home) <= steps_to(&counters))
    };
    if is_loaded && (is_full || is_worth_banking() || counters.is_empty() || has_enough(view) || is_late()) {
        Destination::run(home)
    } else if counters.is_empty() || has_enough(view) {
        let carriers: Vec<_> = loaded_rivals(situation).collect();
        Destination::assault(if carriers.is_empty() { situation.hostile_squares() } else { carriers })
    } else if let Some(at) = rival_to_rob(situation, figure, &counters) {
        Destination::assault(vec![at])
    } else if is_guarded {
        if has_room(figure) { Destination::sweep(counters) } else { Destination::assault(counters) }
    } else {
        Destination::run(own_share(situation, figure, counters))
    }
}

fn loaded_rivals(situation: &Situation) -> impl Iterator<Item = Square> {
    situation.enemies().filter(|foe| !foe.counters.is_empty()).map(|foe| foe.at)
}

/// For one with empty hands, a rival with loot that is nearer than any loose counter.
fn rival_to_rob(situation: &Situation, figure: &Figure, counters: &[Square]) -> Option<Square> {
    let rival = loaded_rivals(situation).min_by_key(|at| at.steps_to(figure.at))?;
    let steps = rival.steps_to(figure.at);
    let is_nearest = steps <= weights::DETOUR_RANGE && counters.iter().all(|at| steps < at.steps_to(figure.at));
    (figure.counters.is_empty() && is_nearest).then_some(rival)
}

/// Whether a lone team would win by banking what it carries.
fn has_enough(view: &View) -> bool {
    let held = view.own().map(|friend| friend.counters.len()).chain(view.progress.banked.values().copied());
    !view.rules.is_race && !view.rules.crews_last && held.sum::<usize>() > view.counters.len()
}

/// A counter that no friend has claimed.
struct FreeCounter {
    at: Square,
    /// From the figure whose share is being worked out.
    own_steps: i32,
    way: DistanceMap,
}

impl FreeCounter {
    fn new(view: &View, figure: &Figure, at: Square) -> Self {
        let way = distances(view, &[at], false);
        Self { at, own_steps: way.at(figure.at), way }
    }

    fn is_nearer_to(&self, friend: &Figure) -> bool {
        self.at.steps_to(friend.at) < self.own_steps && self.way.is_within(friend.at, self.own_steps - 1)
    }
}

/// The counters that are left once each friend with a free hand has claimed those nearest to it.
fn own_share(situation: &Situation, figure: &Figure, counters: Vec<Square>) -> Vec<Square> {
    let view = situation.view;
    let mut near = counters.clone();
    let mut friends: Vec<_> =
        situation.own().filter(|friend| friend.id != figure.id && friend.has_a_free_hand()).collect();
    keep_nearest(&mut near, figure.at, |&at| at);
    keep_nearest(&mut friends, figure.at, |friend| friend.at);
    let mut free: Vec<_> = near.into_iter().map(|at| FreeCounter::new(view, figure, at)).collect();
    for friend in friends {
        for _ in friend.counters.len()..friend.most_counters() {
            let nearer = (0..free.len()).filter(|&index| free[index].is_nearer_to(friend));
            let Some(claimed) = nearer.min_by_key(|&index| free[index].way.at(friend.at)) else { break };
            free.remove(claimed);
        }
    }
    let mut free: Vec<_> = free.into_iter().map(|counter| counter.at).collect();
    free.sort();
    if free.is_empty() && figure.counters.is_empty() {
        counters
    } else if free.is_empty() {
        view.entry(figure.side).to_vec()
    } else {
        free
    }
}

/// Something to do where the figure stands, before it thinks of moving or fighting: a chore, or what the mission adds.
pub fn task_at_hand(situation: &Situation, actor: &Figure) -> Option<Order> {
    let view = situation.view;
    let figure = actor.id;
    let is_tech = view.kind(actor).is(KindTrait::Tech);
    if let Some(order) = errands::chore(view, actor) {
        // Anyone but a tech does better to run for air than to try a repair.
        let is_hopeless =
            matches!(order, Order::RepairSuit { .. }) && !is_tech && view.level.atmosphere != Atmosphere::Vacuum;
        if !is_hopeless {
            return Some(order);
        }
    }
    if let Some(order) = rescue::lift(situation, actor) {
        return Some(order);
    }
    let needs_suit = actor.suit_value > actor.armour
        || !view.hazards.breaches.is_empty()
        || view.level.hull_toughness.is_some_and(|hull| hull <= weights::THIN_HULL);
    let is_quiet = || situation.hostiles_in_sight(actor.at).next().is_none();
    let dresses = actor.suit == SuitState::Carried && needs_suit && situation.weights.caution > 0.0 && is_quiet();
    if dresses && let Some(order) = legal(view, Order::WearSuit { figure }) {
        return Some(order);
    }
    if !is_tech {
        return None;
    }
    let torn = situation.own().filter(|friend| friend.suit == SuitState::Damaged);
    let mut patients = torn.filter(|friend| would_suffocate(view, friend, friend.at) || is_quiet());
    patients.find_map(|friend| legal(view, Order::RepairSuit { figure, target: Some(friend.id) }))
}
