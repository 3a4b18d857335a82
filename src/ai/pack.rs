//! The defender: creep up out of sight, gather behind doors, and attack together.

use super::errands::would_suffocate;
use super::lookout::Lookout;
use super::maps::{Approach, door_ahead, door_ahead_of, enemy_squares, force, is_large};
use super::odds::fading_sum;
use super::situation::Situation;
use super::{best, soldier, weights};
use crate::battle::{Figure, Order, Turn, View, can_enter, cost, full_ap};
use crate::board::{FAR, Grid, Square, Tile};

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
    let claim = |members: Vec<&Figure>| members.iter().map(urgency).sum::<f64>();
    let rooms =
        ready.iter().filter_map(|front| Some((claim(view.roomful(front.at).ok()?), Order::activate_room(front.at))));
    // A pack that has spread over several rooms can still move as one, as the squad that it last was.
    let squads = view.ready_squads(view.side).into_iter().filter(|_| player.keeps_packs).map(|squad| {
        let members = view.own().filter(|figure| figure.squad == squad && figure.turn == Turn::Ready);
        (claim(members.collect()), Order::activate_squad(squad))
    });
    best(rooms.chain(squads)).map(|(_, order)| order)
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
    if view.acting().filter(|figure| figure.spent > 0).count() >= situation.weights.band {
        members.retain(|figure| figure.spent > 0);
    }
    let mood = pack.mood();
    let is_soldier =
        |figure: &&Figure| (figure.weapon.is_some() && mood != Mood::Lurk) || would_suffocate(view, figure, figure.at);
    let (soldiers, others): (Vec<&Figure>, Vec<&Figure>) = members.iter().copied().partition(is_soldier);
    let mut strikers = others.clone();
    if situation.weights.coordinates {
        // The strongest get the pick of the squares.
        strikers.sort_by_key(|figure| -figure.points);
    }
    (strikers.iter().find_map(|figure| pack.strike(figure, mood)))
        .or_else(|| {
            others.iter().find_map(|figure| pack.work_door(figure, mood).or_else(|| pack.advance(figure, mood)))
        })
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
    lookout: Lookout<'a>,
    approach: Approach,
    /// Every salvager has acted, so with the next round's initiative the pack would move again before any could fire.
    may_move_twice: bool,
}

impl<'a> Pack<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let view = situation.view;
        let may_move_twice = view.enemies().all(|enemy| enemy.turn == Turn::Done);
        let approach = Approach::new(view, &enemy_squares(view));
        Self { situation, view, lookout: Lookout::new(view), approach, may_move_twice }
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
        } else if view.acting().any(|figure| self.lookout.sees(figure.at))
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
            && 2 * self.view.enemies().filter(|enemy| enemy.watching).count() >= self.view.enemies().count()
    }

    /// The steps to each square that the figure can reach. One that lurks stays out of sight on the way.
    fn steps(&self, figure: &Figure, mood: Mood) -> Grid<i32> {
        let (view, is_large) = (self.view, is_large(self.view, figure));
        let is_passable = |at| {
            can_enter(&view.field, figure, is_large, at)
                && (mood != Mood::Lurk || (view.hazards.gas_at(at).is_none() && !self.lookout.sees(at)))
        };
        view.deck().flood([figure.at], figure.ap / cost::step(figure), |at| is_passable(at).then_some(1))
    }

    /// Goes to the free square in reach that scores highest, of those that score at all.
    fn go(&self, figure: &Figure, mood: Mood, score: impl Fn(Square, i32) -> Option<f64>) -> Option<Order> {
        let steps = self.steps(figure, mood);
        let squares = figure.at.around(figure.ap).filter(|&at| steps[at] < FAR && self.view.field.is_free(at));
        let (_, to) = best(squares.filter_map(|at| Some((score(at, steps[at])?, at))))?;
        Some(Order::Move { figure: figure.id, to, path: steps.path_to(to) })
    }

    /// Fights whoever is adjacent, or closes with a salvager that it can reach with AP to spare.
    fn strike(&self, figure: &Figure, mood: Mood) -> Option<Order> {
        if mood == Mood::Lurk || self.approach.from(self.view, figure) > figure.ap {
            return None;
        }
        if let Some((_, target)) = self.prey(figure, figure.at, figure.ap).filter(|_| !figure.blip) {
            return Some(Order::Fight { figure: figure.id, target: target.id });
        }
        self.go(figure, mood, |at, steps| {
            let ap = figure.ap - steps * cost::step(figure);
            let (worth, _) = self.prey(figure, at, ap)?;
            Some(f64::from(ap) + self.situation.weights.choosiness * worth)
        })
    }

    fn advance(&self, figure: &Figure, mood: Mood) -> Option<Order> {
        let (view, way) = (self.view, self.approach.of(self.view, figure));
        let here = self.ground(figure, figure.at, mood);
        self.go(figure, mood, |at, steps| {
            let opens_attack =
                mood != Mood::Lurk && steps + way[at] <= figure.ap && door_ahead_of(view, at, way).is_some();
            let worth =
                if opens_attack { 0.0 } else { self.ground(figure, at, mood) } - weights::STEP * f64::from(steps);
            (worth > here).then_some(worth)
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
        let is_exposed = self.lookout.faces(door.id);
        let is_time = mood == Mood::Storm || (mood == Mood::Strike && way[figure.at] <= figure.ap);
        (is_time || !is_exposed || matches!(order, Order::Break { .. })).then_some(order)
    }

    /// What a square is worth to wait on, in steps of progress.
    fn ground(&self, figure: &Figure, at: Square, mood: Mood) -> f64 {
        let (view, player) = (self.view, self.situation.weights);
        let is_friend = |near: &Square| *near != figure.at && view.field.side_at(*near) == Some(figure.side);
        let to_go = self.approach.of(view, figure)[at];
        let mut penalty = f64::from(to_go.max(if mood == Mood::Storm { 0 } else { player.lurking_range }));
        if to_go <= weights::GATHER_RANGE && figure.weapon.is_none() {
            penalty += player.crowding * at.around(1).filter(is_friend).count() as f64;
        }
        // The dearer the figure, the more it has to lose; and only cheap ones are thrown away in a storm.
        let dearness = 1.0 + player.thrift * (f64::from(figure.points) / weights::FODDER - 1.0).max(0.0);
        let exposure = player.exposure * if mood == Mood::Storm { dearness - 1.0 } else { dearness };
        if exposure > 0.0 && self.lookout.sees(at) {
            penalty += exposure * if self.may_move_twice { player.spent_threat } else { 1.0 };
        }
        if player.foresight > 0.0 && to_go <= weights::GATHER_RANGE && self.lookout.could_reach(at) {
            penalty += player.foresight * if mood == Mood::Storm { dearness - 1.0 } else { dearness };
        }
        penalty += if would_suffocate(view, figure, at) { weights::IN_VACUUM } else { 0.0 };
        penalty += if view.deck().tile(at) == Tile::Tunnel { weights::IN_THE_WAY } else { 0.0 };
        -penalty - if view.hazards.gas_at(at).is_some() { weights::IN_GAS } else { 0.0 }
    }
}
