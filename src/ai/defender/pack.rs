//! The defender's creatures and blips: creep up out of sight, gather behind doors, and attack together.

use super::mood::{Mood, is_restless};
use crate::ai::perception::attacks::fading_sum;
use crate::ai::perception::lookout::Lookout;
use crate::ai::perception::maps::{
    Approach, DistanceMap, door_ahead, door_ahead_of, enemy_squares, force, is_large, is_welded,
};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::Threats;
use crate::ai::perception::watch_risk::WatchRisk;
use crate::ai::team::errands::would_suffocate;
use crate::ai::team::objectives::is_waiting_boss;
use crate::ai::team::soldier;
use crate::ai::thought::{Decision, Score, Thought};
use crate::ai::{best, weights};
use crate::battle::{Figure, Order, Turn, View, cost, is_fixed, melee_share};
use crate::board::{Grid, Square, Tile};
use crate::content::DoorState;

pub fn act(situation: &Situation) -> Option<Decision> {
    let (view, player) = (situation.view, situation.weights);
    let mut members: Vec<_> = view.acting().filter(|figure| figure.ap > 0).collect();
    members.retain(|figure| figure.weapon.is_some() || !is_waiting_boss(view, figure));
    if members.is_empty() || soldier::is_standing_down(situation) {
        return soldier::stand_down(situation, &members);
    }
    let pack = Pack::new(situation);
    members.sort_by_key(|figure| pack.approach.from(view, figure));
    if view.acting().filter(|figure| figure.spent > 0).count() >= player.band {
        members.retain(|figure| figure.spent > 0);
    }
    let is_soldier = |figure: &&Figure| {
        (figure.weapon.is_some() && (pack.mood != Mood::Lurk || player.looks_ahead))
            || would_suffocate(view, figure, figure.at)
    };
    let (soldiers, mut others): (Vec<&Figure>, Vec<&Figure>) = members.iter().copied().partition(is_soldier);
    let mut waves = Vec::new();
    if pack.mood != Mood::Lurk && !situation.watchers().is_empty() {
        // Cheap bodies go first, and drain the watchers of their shots.
        waves.push(others.extract_if(.., |figure| f64::from(figure.points) <= weights::FODDER).collect());
    }
    waves.push(others);
    (waves.iter().find_map(|wave| pack.next_order(wave)))
        .or_else(|| soldier::next_order(situation, &soldiers))
        .or_else(|| soldier::stand_down(situation, &members))
}

struct Pack<'a> {
    situation: &'a Situation<'a>,
    view: &'a View,
    lookout: Lookout<'a>,
    approach: Approach,
    /// The way for those too far off to strike, which goes round the doors where others already wait.
    flanking: Option<Approach>,
    mood: Mood,
    /// Every salvager has acted, so with the next round's initiative the pack would move again before any could fire.
    may_move_twice: bool,
}

impl<'a> Pack<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let (view, salvagers) = (situation.view, enemy_squares(situation.view));
        let may_move_twice = view.enemies().all(|enemy| enemy.turn == Turn::Done);
        let (approach, lookout) = (Approach::new(view, &salvagers), Lookout::new(view));
        let thronged = thronged_doors(situation, &approach);
        let flanking = (!thronged.is_empty()).then(|| Approach::avoiding(view, &salvagers, &thronged));
        let mood = Mood::of(situation, &approach, &lookout);
        Self { situation, view, lookout, approach, flanking, mood, may_move_twice }
    }

    fn next_order(&self, wave: &[&Figure]) -> Option<Decision> {
        let mut strikers = wave.to_vec();
        if self.situation.weights.coordinates {
            // The strongest get the pick of the squares.
            strikers.sort_by_key(|figure| -figure.points);
        }
        (strikers.iter().find_map(|figure| self.strike(figure)))
            .or_else(|| wave.iter().find_map(|figure| self.work_door(figure).or_else(|| self.advance(figure))))
    }

    fn way(&self, figure: &Figure) -> &DistanceMap {
        let direct = self.approach.of(self.view, figure);
        let is_far = direct.at(figure.at) > figure.ap;
        self.flanking.as_ref().filter(|_| is_far).map_or(direct, |flanking| flanking.of(self.view, figure))
    }

    /// The steps to each square that the figure can reach. One that lurks stays out of sight on the way.
    fn steps(&self, figure: &Figure) -> Grid<i32> {
        let (view, is_large) = (self.view, is_large(self.view, figure));
        let is_passable = |at| {
            view.occupancy.can_pass(figure.side, is_large, at)
                && (self.mood != Mood::Lurk || (!view.hazards.has_gas(at) && !self.lookout.sees(at)))
        };
        let limit = if is_fixed(&view.level, figure) { 0 } else { figure.ap / cost::step(figure) };
        view.deck().flood_from(figure.at, limit, |at| is_passable(at).then_some(1))
    }

    /// Goes to the square in reach that scores highest, of those that score at all, unless it is there already.
    fn go(
        &self,
        figure: &Figure,
        purpose: &'static str,
        score: impl Fn(Square, i32) -> Option<Score>,
    ) -> Option<Decision> {
        let (steps, watch_risk) = (self.steps(figure), WatchRisk::new(self.situation, figure));
        let moves = steps.reached().map(|(at, _)| at).filter(|&at| self.view.occupancy.is_free(at));
        let scored = |at| {
            let score = score(at, steps[at])?;
            let at_stake = self.dearness(figure) * weights::LIFE + score.attack;
            let watch_risk = -self.situation.weights.wariness * watch_risk.share(&steps, at, 0) * at_stake;
            Some((at, Score { watch_risk, ..score }))
        };
        let options: Vec<_> = [figure.at].into_iter().chain(moves).filter_map(scored).collect();
        let (_, to) =
            best(options.iter().map(|(at, score)| (score.total(), *at))).filter(|&(_, to)| to != figure.at)?;
        let order = Order::Move { figure: figure.id, to, path: steps.path_to(to) };
        Some(Decision { order, thought: Thought { purpose, options } })
    }

    /// Fights whoever is adjacent, or closes with a salvager that it can reach with AP to spare.
    fn strike(&self, figure: &Figure) -> Option<Decision> {
        if self.mood == Mood::Lurk || self.approach.from(self.view, figure) > figure.ap {
            return None;
        }
        let regard = self.self_regard(figure);
        if let Some((_, target)) = self.prey(figure, figure.at, figure.ap, regard).filter(|_| !figure.blip) {
            return Some(Decision::plain("fighting", Order::Fight { figure: figure.id, target: target.id }));
        }
        self.go(figure, "striking", |at, steps| {
            let ap = figure.ap - steps * cost::step(figure);
            let (worth, _) = self.prey(figure, at, ap, regard).filter(|_| steps > 0)?;
            let attack = self.situation.weights.choosiness * worth;
            Some(Score { attack, progress: f64::from(ap), ..Score::default() })
        })
    }

    fn advance(&self, figure: &Figure) -> Option<Decision> {
        let (view, way) = (self.view, self.way(figure));
        let is_foreseen = self.situation.weights.looks_ahead && way.at(figure.at) <= weights::HORIZON + figure.ap;
        let threats = is_foreseen.then(|| Threats::to(self.situation, figure));
        self.go(figure, self.mood.purpose(), |at, steps| {
            let walk = weights::STEP * f64::from(steps);
            let is_in_reach = self.mood != Mood::Lurk && steps > 0 && steps + way.at(at) <= figure.ap;
            // A welded door takes numbers, so every square beside it is worth having.
            if door_ahead_of(view, at, way).is_some_and(|door| is_in_reach || is_welded(view, door)) {
                return Some(Score { progress: f64::from(way.at(figure.at)) - walk, ..Score::default() });
            }
            let mut score = self.ground(figure, at);
            let danger = threats.as_ref().map_or(0.0, |threats| threats.danger(&Figure { at, ..figure.clone() }));
            score.reply -= self.situation.weights.foresight * danger;
            score.progress -= walk;
            Some(score)
        })
    }

    /// What a round of melee is worth, and the chance that both are left to fight another.
    fn bout(&self, figure: &Figure, enemy: &Figure, self_regard: f64) -> (f64, f64) {
        let level = &self.view.level;
        let (dealt, taken) = (melee_share(level, figure, enemy), melee_share(level, enemy, figure));
        (
            self.situation.worth(figure, enemy) * dealt - self_regard * f64::from(figure.points) * taken,
            (1.0 - dealt) * (1.0 - taken),
        )
    }

    /// A creature passes up a bad fight only while there are better to be had, and never when the pack is restless.
    fn self_regard(&self, figure: &Figure) -> f64 {
        let regard = self.situation.weights.self_regard;
        let has_better = || self.view.enemies().any(|enemy| self.bout(figure, enemy, regard).0 >= 0.0);
        if regard > 0.0 && !is_restless(self.view) && has_better() { regard } else { 0.0 }
    }

    /// The salvager beside a square that is best attacked with this many AP.
    fn prey(&self, figure: &Figure, at: Square, ap: i32, self_regard: f64) -> Option<(f64, &'a Figure)> {
        let rounds = ap / cost::fight(self.view.kind(figure));
        if rounds == 0 || !self.view.occupancy.has_enemy_beside(at, figure.side) {
            return None;
        }
        let fights = self.view.enemies().filter(|enemy| enemy.at.is_beside(at)).map(|enemy| {
            let (worth, goes_on) = self.bout(figure, enemy, self_regard);
            (worth * fading_sum(goes_on, rounds), enemy)
        });
        best(fights).filter(|(worth, _)| *worth >= 0.0)
    }

    /// Opens the door ahead if nobody could see through it, or if the time has come. A barred one is always worked on.
    fn work_door(&self, figure: &Figure) -> Option<Decision> {
        let (view, way) = (self.view, self.way(figure));
        let at = door_ahead(view, figure, way)?;
        let (door, order) = (view.door_at(at)?, force(view, figure, at)?);
        let is_time = self.mood == Mood::Storm || (self.mood == Mood::Strike && way.at(figure.at) <= figure.ap);
        (is_time || matches!(order, Order::Break { .. }) || !self.lookout.faces(door.id))
            .then(|| Decision::plain("working a door", order))
    }

    /// The dearer the figure, the more it has to lose; and only cheap ones are thrown away in a storm.
    fn dearness(&self, figure: &Figure) -> f64 {
        let above_fodder = self.situation.weights.thrift * (f64::from(figure.points) / weights::FODDER - 1.0).max(0.0);
        above_fodder + if self.mood == Mood::Storm { 0.0 } else { 1.0 }
    }

    /// What a square is worth to wait on, in steps of progress.
    fn ground(&self, figure: &Figure, at: Square) -> Score {
        let (view, player, way) = (self.view, self.situation.weights, self.way(figure));
        let is_friend = |near: &Square| *near != figure.at && view.occupancy.side_at(*near) == Some(figure.side);
        let near_enough = if self.mood == Mood::Storm { 0 } else { player.lurking_range };
        let minds_crowds = way.at(at) <= weights::GATHER_RANGE && figure.weapon.is_none();
        let exposure =
            player.exposure * self.dearness(figure) * if self.may_move_twice { player.spent_threat } else { 1.0 };
        let penalties = [
            (would_suffocate(view, figure, at), weights::IN_VACUUM),
            (view.deck().tile(at) == Tile::Tunnel, weights::IN_THE_WAY),
            (view.hazards.has_gas(at), weights::IN_GAS),
        ];
        Score {
            progress: f64::from(way.at(figure.at) - way.at(at).max(near_enough)),
            company: if minds_crowds { -player.crowding * at.around(1).filter(is_friend).count() as f64 } else { 0.0 },
            reply: if exposure > 0.0 && self.lookout.sees(at) { -exposure } else { 0.0 },
            footing: -penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum::<f64>(),
            ..Score::default()
        }
    }
}

/// The doorways near the salvagers where enough of another pack already waits, each with the steps worth taking round it.
fn thronged_doors(situation: &Situation, approach: &Approach) -> Vec<(Square, u8)> {
    let (view, detour) = (situation.view, situation.weights.flanking);
    let is_near = |at: Square| detour > 0 && approach.small().is_within(at, weights::ALERT_RANGE);
    let others = situation.own().filter(|figure| figure.turn != Turn::Acting && is_near(figure.at));
    let waiting: Vec<_> = others.map(|figure| figure.at).collect();
    // A welded door is the exception: it takes numbers.
    let doors = view.doors.iter().filter(|door| !waiting.is_empty() && door.state != DoorState::Welded);
    let squares = doors.flat_map(|door| view.deck().door_squares(door.id)).copied().filter(|&at| is_near(at));
    let is_thronged =
        |at: &Square| waiting.iter().filter(|waiter| waiter.radius_to(*at) <= 2).count() >= weights::THRONG;
    squares.filter(is_thronged).map(|at| (at, detour)).collect()
}
