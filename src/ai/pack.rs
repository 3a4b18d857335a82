//! The defender: creep up out of sight, gather behind doors, and attack together.

use std::cell::Cell;

use super::errands::would_suffocate;
use super::maps::{Approach, door_ahead, enemy_squares, force, is_large};
use super::odds::fading_sum;
use super::situation::Situation;
use super::{best, soldier, weights};
use crate::battle::{Figure, Order, Turn, View, can_enter, cost, full_ap, gun_of};
use crate::board::{FAR, Grid, Square, Terrain, Tile};

/// The roomful with the most to do. While the salvagers have yet to move, those nearest them are kept in hand.
pub fn activate(situation: &Situation) -> Option<Order> {
    let (view, player) = (situation.view, situation.weights);
    let approach = Approach::new(view, &enemy_squares(view));
    let mut ready: Vec<_> = view.own().filter(|figure| figure.turn == Turn::Ready).collect();
    ready.sort_by_key(|figure| (view.deck().section_at(figure.at), approach.from(view, figure)));
    ready.dedup_by_key(|figure| view.deck().section_at(figure.at).ok_or(figure.at));
    let can_wait = view.enemies().any(|enemy| enemy.turn == Turn::Ready);
    let urgency = |figure: &&Figure| {
        let distance = approach.from(view, figure);
        let margin = reach(view, figure, full_ap(&view.level, figure)) - distance;
        let claim = match 10.0 / f64::from(distance + 5) {
            _ if margin >= 0 => player.can_strike * (0.5 + f64::from(margin.min(4)) / 4.0),
            claim if can_wait && distance <= weights::GATHER_RANGE => claim * player.haste,
            claim => claim,
        };
        f64::from(figure.points) * claim
    };
    let rooms =
        ready.iter().filter_map(|front| Some((view.roomful(front.at).ok()?.iter().map(urgency).sum(), front.at)));
    best(rooms).map(|(_, room)| Order::activate_room(room))
}

/// From how far off a figure with this many AP can attack.
fn reach(view: &View, figure: &Figure, ap: i32) -> i32 {
    ap + figure.weapon.map_or(0, |arm| view.level.catalogue.weapon(arm.id).short - 2)
}

pub fn act(situation: &Situation) -> Option<Order> {
    let view = situation.view;
    let mut members: Vec<_> = view.acting().filter(|figure| figure.ap > 0).collect();
    if members.is_empty() || soldier::is_standing_down(situation) {
        return soldier::stand_down(situation, &members);
    }
    let pack = Pack::new(situation);
    members.sort_by_key(|figure| pack.approach.from(view, figure));
    let mood = pack.mood();
    let is_soldier =
        |figure: &&Figure| (figure.weapon.is_some() && mood != Mood::Lurk) || would_suffocate(view, figure, figure.at);
    let (soldiers, others): (Vec<&Figure>, Vec<&Figure>) = members.iter().copied().partition(is_soldier);
    (others.iter().find_map(|figure| pack.next_order(figure, mood)))
        .or_else(|| soldier::next_order(situation, &soldiers))
        .or_else(|| soldier::stand_down(situation, &members))
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    /// Nobody shows itself.
    Lurk,
    /// Those that can reach a salvager do, and the rest follow under cover.
    Strike,
    /// Everyone comes, seen or not.
    Storm,
}

struct Pack<'a> {
    situation: &'a Situation<'a>,
    view: &'a View,
    salvagers: Vec<Square>,
    approach: Approach,
    /// Which squares a salvager sees, filled in as they are asked for.
    seen: Grid<Cell<Option<bool>>>,
}

impl<'a> Pack<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let (view, salvagers) = (situation.view, enemy_squares(situation.view));
        let seen = view.deck().grid(Cell::new(None));
        Self { situation, view, approach: Approach::new(view, &salvagers), salvagers, seen }
    }

    fn is_seen_through(&self, terrain: &Terrain, at: Square) -> bool {
        self.salvagers.iter().any(|&salvager| terrain.sees(salvager, at))
    }

    fn is_seen(&self, at: Square) -> bool {
        let is_seen = self.seen[at].get().unwrap_or_else(|| self.is_seen_through(&self.view.field, at));
        self.seen[at].set(Some(is_seen));
        is_seen
    }

    /// Judged from where the figures began this activation, so that the answer holds while they move.
    fn mood(&self) -> Mood {
        let (view, player) = (self.view, self.situation.weights);
        let began = |figure: &Figure| {
            self.approach.from(view, figure) + if figure.turn == Turn::Acting { figure.spent } else { 0 }
        };
        let is_near = |figure: &&Figure| began(figure) <= weights::GATHER_RANGE;
        let opposition = view.enemies().map(|enemy| enemy.points).sum::<i32>().min(view.level.team_points).max(1);
        let share = |points: i32| f64::from(points) / f64::from(opposition);
        let strikers = view.acting().filter(|figure| began(figure) <= reach(view, figure, figure.ap + figure.spent));
        let gathered = view.own().filter(is_near).map(|figure| figure.points).sum();
        // With nobody else to wait for, waiting only wastes the player's time.
        let is_everyone = view.nests.is_empty() && view.own().all(|figure| is_near(&figure));
        let is_restless = view.progress.round % weights::PATIENCE == 0;
        let is_alarmed =
            |at: Square| at.neighbours().iter().any(|&beside| self.approach.small()[beside] <= weights::NEST_ALARM);
        if share(gathered) >= player.storm_force || (is_restless && (is_everyone || self.is_stalled())) {
            Mood::Storm
        } else if view.acting().any(|figure| self.is_seen(figure.at))
            || share(strikers.map(|figure| figure.points).sum()) >= player.strike_force
            || view.nests.iter().any(|nest| is_alarmed(nest.at))
            || is_restless
            || is_everyone
        {
            Mood::Strike
        } else {
            Mood::Lurk
        }
    }

    /// Whether the salvagers are mostly sitting on watch, and so will not be coming.
    fn is_stalled(&self) -> bool {
        self.view.progress.round > weights::PATIENCE
            && 2 * self.view.enemies().filter(|enemy| enemy.watching).count() >= self.salvagers.len()
    }

    fn next_order(&self, figure: &Figure, mood: Mood) -> Option<Order> {
        let view = self.view;
        if let Some((_, target)) = self.prey(figure, figure.at, figure.ap).filter(|_| !figure.blip) {
            return Some(Order::Fight { figure: figure.id, target: target.id });
        }
        let (is_large, limit) = (is_large(view, figure), figure.ap / cost::step(figure));
        let is_passable = |at| {
            can_enter(&view.field, figure, is_large, at)
                && (mood != Mood::Lurk || (view.hazards.gas_at(at).is_none() && !self.is_seen(at)))
        };
        let steps = view.deck().flood([figure.at], limit, |at| is_passable(at).then_some(1));
        let squares = || figure.at.around(limit).filter(|&at| steps[at] < FAR && view.field.is_free(at));
        let go = |to| Order::Move { figure: figure.id, to, path: steps.path_to(to) };
        let strikes = squares().filter(|&at| view.field.has_enemy_beside(at, figure.side)).filter_map(|at| {
            let ap = figure.ap - steps[at] * cost::step(figure);
            let (worth, _) = self.prey(figure, at, ap)?;
            Some((f64::from(ap) + self.situation.weights.choosiness * worth, at))
        });
        if let Some((_, to)) = best(strikes) {
            return Some(go(to));
        }
        self.work_door(figure, mood).or_else(|| {
            let options =
                squares().map(|at| (self.ground(figure, at, mood) - weights::STEP * f64::from(steps[at]), at));
            best(options).filter(|&(worth, _)| worth > self.ground(figure, figure.at, mood)).map(|(_, to)| go(to))
        })
    }

    /// The salvager beside a square that is best attacked with this many AP. Creatures never weigh their own lives.
    fn prey(&self, figure: &Figure, at: Square, ap: i32) -> Option<(f64, &'a Figure)> {
        let (Situation { odds, .. }, level) = (self.situation, &self.view.level);
        let rounds = ap / cost::fight(self.view.kind(figure));
        best(self.view.enemies().filter(|enemy| rounds > 0 && enemy.at.is_beside(at)).map(|enemy| {
            let (dealt, taken) = (odds.melee_toll(level, figure, enemy), odds.melee_toll(level, enemy, figure));
            (self.situation.worth(figure, enemy) * dealt * fading_sum((1.0 - dealt) * (1.0 - taken), rounds), enemy)
        }))
    }

    /// Opens the door ahead if nobody could see through it, or if the time has come. A barred one is always worked on.
    fn work_door(&self, figure: &Figure, mood: Mood) -> Option<Order> {
        let (view, way) = (self.view, self.approach.of(self.view, figure));
        let at = door_ahead(view, figure, way)?;
        let (door, order) = (view.door_at(at)?, force(view, figure, at)?);
        let mut opened = view.field.terrain.clone();
        opened.set_shut(door.id, false);
        let is_exposed = view.deck().door_squares(door.id).iter().any(|&square| self.is_seen_through(&opened, square));
        let is_time = mood == Mood::Storm || (mood == Mood::Strike && way[figure.at] <= figure.ap);
        (is_time || !is_exposed || matches!(order, Order::Break { .. })).then_some(order)
    }

    /// What a square is worth to wait on, in steps of progress.
    fn ground(&self, figure: &Figure, at: Square, mood: Mood) -> f64 {
        let (view, player) = (self.view, self.situation.weights);
        let is_friend = |near: &Square| *near != figure.at && view.field.side_at(*near) == Some(figure.side);
        let to_go = self.approach.of(view, figure)[at];
        let is_watched = |enemy: &&Figure| {
            let covers = gun_of(&view.level, enemy).is_ok_and(|(_, gun)| enemy.at.distance(at) <= gun.short);
            enemy.watching && covers && view.field.sees(enemy.at, at)
        };
        let mut penalty = f64::from(to_go.max(if mood == Mood::Storm { 0 } else { player.lurking_range }));
        if to_go <= weights::GATHER_RANGE {
            penalty += player.crowding * at.around(1).filter(is_friend).count() as f64;
        }
        if mood != Mood::Storm && self.is_seen(at) {
            penalty += player.exposure + player.watched * view.enemies().filter(is_watched).count() as f64;
        }
        penalty += if view.deck().tile(at) == Tile::Tunnel { weights::IN_THE_WAY } else { 0.0 };
        -penalty - if view.hazards.gas_at(at).is_some() { weights::IN_GAS } else { 0.0 }
    }
}
