//! How a skilled team shares out the scenario's errands, and what it does about the air.

use super::errands;
use super::errands::{is_retreating, would_suffocate};
use super::objectives::{is_waiting_boss, quest, unsearched_rooms};
use crate::ai::perception::maps::{DistanceMap, Gait, RouteQuery, distances, is_large};
use crate::ai::perception::situation::{Situation, keep_nearest};
use crate::ai::{legal, weights};
use crate::battle::{Figure, Order, SuitState, View};
use crate::board::{FAR, Square};
use crate::content::{Atmosphere, KindTrait};

/// Where a figure is going, and in what spirit.
#[derive(PartialEq)]
pub struct Mission {
    pub goals: Vec<Square>,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Gets within shot of the goal, with the rest of the team.
    Assault,
    /// Steps onto the goal, with the rest of the team.
    Sweep,
    /// Steps onto the goal, whatever the others do.
    Run,
    /// Stays among the goal's squares, and opens no door.
    Hold,
}

impl Manner {
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Assault => "attacking",
            Self::Sweep => "advancing with the team",
            Self::Run => "running an errand",
            Self::Hold => "holding the room",
        }
    }
}

impl Mission {
    pub fn of(situation: &Situation, figure: &Figure) -> Self {
        let view = situation.view;
        let is_choking = would_suffocate(view, figure, figure.at) && figure.suit != SuitState::Carried;
        let (goals, manner) = if is_choking && view.level.atmosphere != Atmosphere::Vacuum {
            (errands::goals(view, figure), Manner::Run)
        } else if is_waiting_boss(view, figure) {
            (vec![figure.at], Manner::Hold)
        } else if !figure.side.is_team() {
            (situation.hostile_squares(), Manner::Assault)
        } else if view.rules.raiders.is_some() {
            wall(situation)
        } else if is_retreating(view, figure) {
            (view.entry(figure.side).to_vec(), Manner::Run)
        } else if let Some(quest) = quest(view, figure) {
            quest
        } else if view.rules.holds_a_room {
            last_stand(view, figure)
        } else {
            salvage(situation, figure)
        };
        Self { goals, manner }.unblocked(view, figure)
    }

    /// A salvager with nowhere to go searches the ship, and one whose way is barred by nests goes to burn them.
    fn unblocked(self, view: &View, figure: &Figure) -> Self {
        if !figure.side.is_team() || self.manner == Manner::Hold || view.rules.crews_last {
            return self;
        }
        if self.goals.is_empty() {
            return Self { goals: unsearched_rooms(view), manner: Manner::Sweep };
        }
        let is_large = is_large(view, figure);
        if view.nests.is_empty() || self.way(view, is_large).is_within(figure.at, FAR - 1) {
            return self;
        }
        let walk = distances(view, &[figure.at], is_large);
        let is_cut_off = |at: &Square| view.deck().tile(*at).is_walkable() && walk.at(*at) == FAR;
        let barring = view.nests.iter().map(|nest| nest.at).filter(|nest| nest.neighbours().iter().any(is_cut_off));
        Self { goals: barring.collect(), manner: Manner::Assault }
    }

    pub fn is_together(&self) -> bool {
        matches!(self.manner, Manner::Assault | Manner::Sweep)
    }

    pub fn way(&self, view: &View, is_large: bool) -> DistanceMap {
        let keeps_abreast = view.side.is_team() && self.is_together();
        RouteQuery::to(&self.goals, if keeps_abreast && !is_large { Gait::Abreast } else { Gait::of(is_large) })
            .way(view)
    }
}

/// The raiders must come to the ways into town, so the wall is held from there.
fn wall(situation: &Situation) -> (Vec<Square>, Manner) {
    let view = situation.view;
    let ways = situation.view.deck().entries().concat();
    let from_town = distances(view, &ways, false);
    let mut raiders: Vec<_> = situation.hostile_squares();
    raiders.retain(|&at| from_town.at(at) <= weights::GATHER_RANGE);
    if raiders.is_empty() {
        let is_post = |&at: &Square| weights::WALL_POSTS.contains(&from_town.at(at));
        (view.deck().squares().filter(is_post).collect(), Manner::Hold)
    } else {
        (raiders, Manner::Assault)
    }
}

fn last_stand(view: &View, figure: &Figure) -> (Vec<Square>, Manner) {
    let holders = || view.own().filter(|held| !held.rescuer);
    if figure.rescuer {
        return (holders().map(|held| held.at).collect(), Manner::Assault);
    }
    if view.progress.rescue.is_some() {
        return (view.entry(figure.side).to_vec(), Manner::Sweep);
    }
    let mut rooms: Vec<_> = holders().filter_map(|held| view.deck().section_at(held.at)).collect();
    rooms.sort();
    let fullest = rooms.chunk_by(|one, other| one == other).max_by_key(|alike| alike.len()).map(|alike| &alike[0]);
    (fullest.map_or(Vec::new(), |&room| view.deck().section_squares(room).to_vec()), Manner::Hold)
}

fn salvage(situation: &Situation, figure: &Figure) -> (Vec<Square>, Manner) {
    let view = situation.view;
    let counters: Vec<_> = view.counters.iter().map(|counter| counter.at).collect();
    let is_guarded = 3 * situation.hostile_squares().len() > situation.own().count();
    // A lone team is hunted, so even those with full hands keep with it until it has enough.
    let keeps_company = is_guarded && !view.rules.is_race;
    let has_room = |friend: &Figure| friend.has_a_free_hand();
    let is_full = if keeps_company { !view.own().any(has_room) } else { !has_room(figure) };
    let home = view.entry(figure.side).to_vec();
    let is_late =
        || distances(view, &home, false).at(figure.at) / weights::PACE + 1 >= view.level.rounds - view.progress.round;
    let is_loaded = !figure.counters.is_empty();

    // An expedition has come for the counters first.
    let is_hunting = !view.nests.is_empty() && (!view.rules.crews_last || (counters.is_empty() && !is_loaded));
    if is_hunting && !(is_loaded && is_late()) {
        if view.own().any(|friend| view.is_burner(friend)) {
            return (view.nests.iter().map(|nest| nest.at).collect(), Manner::Assault);
        }
        let lying = view.weapons.iter().filter(|lying| view.burns_a_nest(lying.weapon.id));
        let lying: Vec<_> = lying.map(|lying| lying.at).collect();
        if !lying.is_empty() {
            return (lying, Manner::Run);
        }
    }
    if is_loaded && (is_full || counters.is_empty() || has_enough(view) || is_late()) {
        (home, Manner::Run)
    } else if counters.is_empty() || has_enough(view) {
        (situation.foe_squares(|foe| !situation.is_rival(foe) || !foe.counters.is_empty()), Manner::Assault)
    } else if is_guarded {
        (counters, if has_room(figure) { Manner::Sweep } else { Manner::Assault })
    } else {
        (own_share(situation, figure, counters), Manner::Run)
    }
}

/// Whether a lone team would win by banking what it carries.
fn has_enough(view: &View) -> bool {
    let held = view.own().map(|friend| friend.counters.len()).chain(view.progress.banked.values().copied());
    !view.rules.is_race && !view.rules.crews_last && held.sum::<usize>() > view.counters.len()
}

/// The counters that are left once each friend with a free hand has claimed those nearest to it.
fn own_share(situation: &Situation, figure: &Figure, counters: Vec<Square>) -> Vec<Square> {
    let view = situation.view;
    let mut near = counters.clone();
    let mut friends: Vec<_> =
        situation.own().filter(|friend| friend.id != figure.id && friend.has_a_free_hand()).collect();
    keep_nearest(&mut near, figure.at, |&at| at);
    keep_nearest(&mut friends, figure.at, |friend| friend.at);
    let mut free: Vec<_> = near
        .into_iter()
        .map(|at| (at, distances(view, &[at], false)))
        .map(|(at, way)| (at, way.at(figure.at), way))
        .collect();
    for friend in friends {
        for _ in friend.counters.len()..friend.most_counters() {
            let is_nearer = |(_, (at, own, way)): &(usize, &(Square, i32, DistanceMap))| {
                at.steps_to(friend.at) < *own && way.is_within(friend.at, own - 1)
            };
            let Some((claimed, _)) =
                free.iter().enumerate().filter(is_nearer).min_by_key(|(_, (.., way))| way.at(friend.at))
            else {
                break;
            };
            free.remove(claimed);
        }
    }
    let mut free: Vec<_> = free.into_iter().map(|(at, ..)| at).collect();
    free.sort();
    if free.is_empty() && figure.counters.is_empty() {
        counters
    } else if free.is_empty() {
        view.entry(figure.side).to_vec()
    } else {
        free
    }
}

/// Something to do where the figure stands, before it thinks of moving or fighting.
pub fn chore(situation: &Situation, actor: &Figure) -> Option<Order> {
    let view = situation.view;
    let figure = actor.id;
    let is_tech = view.kind(actor).is(KindTrait::Tech);
    let needs_suit = actor.suit_value > actor.armour
        || !view.hazards.breaches.is_empty()
        || view.level.hull_toughness.is_some_and(|hull| hull <= weights::THIN_HULL);
    let is_quiet = || situation.hostiles_in_sight(actor.at).next().is_none();
    let dresses = actor.suit == SuitState::Carried && needs_suit && situation.weights.caution > 0.0 && is_quiet();
    let torn = situation.own().take_while(|_| is_tech).filter(|friend| friend.suit == SuitState::Damaged);
    let mut patients = torn.filter(|friend| would_suffocate(view, friend, friend.at) || is_quiet());
    // Anyone but a tech does better to run for air than to try a repair.
    let is_hopeless = |order: &Order| {
        matches!(order, Order::RepairSuit { .. }) && !is_tech && view.level.atmosphere != Atmosphere::Vacuum
    };
    (errands::chore(view, actor).filter(|order| !is_hopeless(order)))
        .or_else(|| legal(view, dresses.then_some(Order::WearSuit { figure })?))
        .or_else(|| patients.find_map(|friend| legal(view, Order::RepairSuit { figure, target: Some(friend.id) })))
}
