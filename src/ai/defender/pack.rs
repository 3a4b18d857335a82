//! The defender's creatures and blips: creep up out of sight, gather behind doors, and attack together.

use std::cell::OnceCell;

use super::mood::{Mood, is_restless};
use crate::ai::perception::abilities::burst_share;
use crate::ai::perception::attacks::fading_sum;
use crate::ai::perception::lookout::Lookout;
use crate::ai::perception::maps::{
    Approach, DistanceMap, distances, door_ahead, door_ahead_of, force, is_large, is_welded,
};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::Threats;
use crate::ai::perception::watch_risk::WatchRisk;
use crate::ai::team::errands::would_suffocate;
use crate::ai::team::objectives::is_waiting_boss;
use crate::ai::team::soldier;
use crate::ai::thought::{ReasonedOrder, Score, Thought};
use crate::ai::{best, weights};
use crate::battle::{Figure, Order, Turn, View, cost, counter_share, is_fixed, melee_share};
use crate::board::{Grid, Square, Tile};

/// The last of a pack's three waves.
const GUNS: usize = 2;

pub fn act(situation: &Situation) -> Option<ReasonedOrder> {
    let view = situation.view;
    let player = situation.weights;
    let mut members = situation.with_ap();
    members.retain(|figure| figure.weapon.is_some() || !is_waiting_boss(view, figure));
    if members.is_empty() || soldier::is_standing_down(situation) {
        return soldier::stand_down(situation, &members);
    }
    let pack = Pack::new(situation);
    situation.line_up(&mut members, |figure, at| pack.approach.of(view, figure).at(at));
    if situation.so_far.actors() >= player.band {
        members.retain(|figure| figure.spent > 0);
    }
    let is_soldier = |figure: &&Figure| {
        (figure.weapon.is_some() && (pack.mood != Mood::Lurk || player.looks_ahead))
            || would_suffocate(view, figure, figure.at)
    };
    // Cheap bodies go first, and drain the watchers of their shots. Those with guns go last.
    let leads_with_fodder = pack.mood != Mood::Lurk && !situation.watchers().is_empty();
    let wave_of = |figure: &Figure| match is_soldier(&figure) {
        true => GUNS,
        false => usize::from(!leads_with_fodder || f64::from(figure.points) > weights::FODDER),
    };
    let first = situation.so_far.last().and_then(|id| view.figure(id)).map_or(0, wave_of);
    let next_of = |wave: usize| {
        let mut chosen = members.clone();
        chosen.retain(|figure| wave_of(figure) == wave);
        if wave == GUNS { soldier::next_order(situation, chosen) } else { pack.next_order(&chosen) }
    };
    (first..=GUNS).chain(0..first).find_map(next_of).or_else(|| soldier::stand_down(situation, &members))
}

struct Pack<'a> {
    situation: &'a Situation<'a>,
    view: &'a View,

    approach: Approach,
    /// The way for those too far off to strike, which goes round the doors where others already wait.
    flanking: OnceCell<Option<Approach>>,
    /// Steps from the nests, for a pack that is guarding them.
    from_nests: Option<DistanceMap>,
    mood: Mood,
    /// Every salvager has acted, so with the next round's initiative the pack would move again before any could fire.
    may_move_twice: bool,
}

impl<'a> Pack<'a> {
    fn new(situation: &'a Situation<'a>) -> Self {
        let view = situation.view;
        let approach = Approach::new(situation.view, situation.foe_squares(|_| true));
        let may_move_twice = situation.enemies().all(|enemy| enemy.turn == Turn::Done);
        let mood = Mood::of(situation, &approach);
        let is_guarding = situation.weights.guard_range.is_some()
            && mood != Mood::Storm
            && !view.nests.is_empty()
            && !view.rules.holds_a_room;
        let from_nests =
            is_guarding.then(|| distances(view, &view.nests.iter().map(|nest| nest.at).collect::<Vec<_>>(), false));
        Self { situation, view, mood, from_nests, approach, flanking: OnceCell::new(), may_move_twice }
    }

    fn next_order(&self, wave: &[&Figure]) -> Option<ReasonedOrder> {
        let mut strikers = if self.mood == Mood::Lurk { Vec::new() } else { wave.to_vec() };
        if self.situation.weights.coordinates {
            // The strongest get the pick of the squares.
            strikers.sort_by_key(|figure| -figure.points);
        }
        (strikers.iter().find_map(|figure| self.strike(figure)))
            .or_else(|| wave.iter().find_map(|figure| self.work_door(figure).or_else(|| self.advance(figure))))
    }

    fn way(&self, figure: &Figure) -> &DistanceMap {
        let direct = self.approach.of(self.view, figure);
        let round_throngs = || {
            let thronged = Some(thronged_doors(self.situation, &self.approach)).filter(|doors| !doors.is_empty())?;
            Some(Approach::avoiding(self.view, self.situation.foe_squares(|_| true), thronged))
        };
        let is_far = !direct.is_within(figure.at, figure.ap);
        is_far
            .then(|| self.flanking.get_or_init(round_throngs).as_ref())
            .flatten()
            .map_or(direct, |flanking| flanking.of(self.view, figure))
    }

    /// The steps to each square that the figure can reach. One that lurks stays out of sight on the way.
    fn steps(&self, figure: &Figure, lookout: &Lookout) -> Grid<i32> {
        let view = self.view;
        let is_large = is_large(self.view, figure);
        let is_passable = |at| {
            view.occupancy.can_pass(figure.side, is_large, at)
                && (self.mood != Mood::Lurk || (!view.hazards.has_gas(at) && !lookout.sees(at)))
        };
        let limit = if is_fixed(&view.level, figure) { 0 } else { figure.ap / cost::step(figure) };
        view.deck().flood_from(figure.at, limit, |at| is_passable(at).then_some(1))
    }

    /// Goes to the square in reach that scores highest, of those that score at all, unless it is there already.
    fn go(
        &self,
        figure: &Figure,
        purpose: &'static str,
        score: impl Fn(Square, i32, &Lookout) -> Option<Score>,
    ) -> Option<ReasonedOrder> {
        let lookout = Lookout::round(self.situation, figure.at, figure.ap);
        let dearness = self.dearness(figure);
        let steps = self.steps(figure, &lookout);
        let watch_risk = WatchRisk::new(self.situation, figure);
        let mut options = Vec::with_capacity(weights::USUAL_REACH);
        let mut weigh = |(at, walked)| {
            let Some(mut score): Option<Score> = score(at, walked, &lookout) else { return };
            let lost = watch_risk.share(&steps, at, 0);
            if score.attack > 0.0 && lost > self.situation.weights.risk_limit && self.mood != Mood::Storm {
                return;
            }
            score.watch_risk = -self.situation.weights.wariness * lost * (dearness * weights::LIFE + score.attack);
            options.push((at, score));
        };
        weigh((figure.at, 0));
        steps.reached().filter(|&(at, _)| self.view.occupancy.is_free(at)).for_each(weigh);
        let (_, to) =
            best(options.iter().map(|(at, score)| (score.total(), *at))).filter(|&(_, to)| to != figure.at)?;
        let order = Order::Move { figure: figure.id, to, path: steps.path_to(to) };
        Some(ReasonedOrder::new(order, Thought { purpose, options }))
    }

    /// Fights whoever is adjacent, or closes with a salvager that it can reach with AP to spare.
    fn strike(&self, figure: &Figure) -> Option<ReasonedOrder> {
        if !self.approach.of(self.view, figure).is_within(figure.at, figure.ap) {
            return None;
        }
        let regard = self.self_regard(figure);
        if let Some((_, target)) = self.prey(figure, figure.at, figure.ap, regard).filter(|_| !figure.blip) {
            return Some(ReasonedOrder::plain("fighting", Order::Fight { figure: figure.id, target: target.id }));
        }
        self.go(figure, "striking", |at, steps, _| {
            let ap = figure.ap - steps * cost::step(figure);
            let (worth, _) =
                self.prey(figure, at, ap, regard).filter(|_| steps > 0 && ap >= self.situation.weights.least_blows)?;
            let attack = self.situation.weights.choosiness * worth;
            Some(Score { attack, progress: f64::from(ap), ..Score::default() })
        })
    }

    fn advance(&self, figure: &Figure) -> Option<ReasonedOrder> {
        if self.situation.so_far.has_just_come(figure) {
            return None;
        }
        let view = self.view;
        let way = self.way(figure);
        let here = way.at(figure.at);
        let player = self.situation.weights;
        let kept_back = if self.may_move_twice { self.situation.weights.spent_threat } else { 1.0 };
        let exposure = player.exposure * self.dearness(figure) * kept_back;
        let is_foreseen = self.situation.weights.looks_ahead && way.at(figure.at) <= weights::HORIZON + figure.ap;
        let threats = is_foreseen.then(|| Threats::to(self.situation, figure));
        self.go(figure, self.mood.purpose(), |at, steps, lookout| {
            let there = way.at(at);
            let walk = weights::STEP * f64::from(steps);
            let is_in_reach =
                self.mood != Mood::Lurk && steps > 0 && steps + there + player.least_blows - 1 <= figure.ap;
            // A welded door takes numbers, so every square beside it is worth having.
            if door_ahead_of(view, at, way).is_some_and(|door| is_in_reach || is_welded(view, door)) {
                return Some(Score { progress: f64::from(here) - walk, ..Score::default() });
            }
            let mut score = self.ground(figure, at, [here, there]);
            score.reply = if exposure > 0.0 && lookout.sees(at) { -exposure } else { 0.0 };
            let danger = threats.as_ref().map_or(0.0, |threats| threats.danger(&Figure { at, ..figure.clone() }));
            score.reply -= self.situation.weights.foresight * danger;
            score.progress -= walk;
            Some(score)
        })
    }

    /// What a round of melee is worth, and the chance that both are left to fight another.
    fn bout(&self, figure: &Figure, enemy: &Figure, self_regard: f64) -> (f64, f64) {
        let level = &self.view.level;
        let dealt = melee_share(level, figure, enemy);
        let taken = counter_share(level, enemy, figure);
        // One that bursts takes its killer with it.
        let dealt = dealt + taken * burst_share(level, figure, enemy);
        (
            self.situation.worth(figure, enemy) * dealt - self_regard * f64::from(figure.points) * taken,
            (1.0 - dealt) * (1.0 - taken),
        )
    }

    /// A creature passes up a bad fight only while there are better to be had, and never when the pack is restless.
    fn self_regard(&self, figure: &Figure) -> f64 {
        let regard = self.situation.weights.self_regard;
        let has_better = || self.situation.enemies().any(|enemy| self.bout(figure, enemy, regard).0 >= 0.0);
        if regard > 0.0 && !is_restless(self.situation) && has_better() { regard } else { 0.0 }
    }

    /// The salvager beside a square that is best attacked with this many AP.
    fn prey(&self, figure: &Figure, at: Square, ap: i32, self_regard: f64) -> Option<(f64, &'a Figure)> {
        let is_engaged = self.view.occupancy.has_enemy_beside(at, figure.side);
        let rounds = is_engaged.then(|| ap / cost::fight(self.view.kind(figure))).filter(|&rounds| rounds > 0)?;
        let fights = self.situation.enemies().filter(|enemy| enemy.at.is_beside(at)).map(|enemy| {
            let (worth, goes_on) = self.bout(figure, enemy, self_regard);
            (worth * fading_sum(goes_on, rounds), enemy)
        });
        best(fights).filter(|(worth, _)| *worth >= 0.0)
    }

    /// Opens the door ahead if nobody could see through it, or if the time has come. A barred one is always worked on.
    fn work_door(&self, figure: &Figure) -> Option<ReasonedOrder> {
        let view = self.view;
        let way = view.deck().is_beside_door(figure.at).then(|| self.way(figure))?;
        let at = door_ahead(view, figure, way)?;
        let door = view.door_at(at)?;
        let order = force(view, figure, at)?;
        let is_time = self.mood == Mood::Storm
            || (self.mood == Mood::Strike && way.at(figure.at) + self.situation.weights.least_blows - 1 <= figure.ap);
        (is_time
            || matches!(order, Order::Break { .. })
            || !Lookout::round(self.situation, at, view.deck().door_squares(door.id).len() as i32).faces(door.id))
        .then(|| ReasonedOrder::plain("working a door", order))
    }

    /// The dearer the figure, the more it has to lose; and only cheap ones are thrown away in a storm.
    fn dearness(&self, figure: &Figure) -> f64 {
        let above_fodder =
            self.situation.weights.costly_caution * (f64::from(figure.points) / weights::FODDER - 1.0).max(0.0);
        above_fodder + if self.mood == Mood::Storm { 0.0 } else { 1.0 }
    }

    /// What a square is worth to wait on, in steps of progress. The figure is `here` steps from its goal, and the square `there`.
    fn ground(&self, figure: &Figure, at: Square, [here, there]: [i32; 2]) -> Score {
        let view = self.view;
        let player = self.situation.weights;
        let friends = || view.occupancy.count_near(at, 1, figure.side) - i32::from(figure.at.radius_to(at) <= 1);
        let near_enough = if self.mood == Mood::Storm { 0 } else { player.lurking_range };
        let minds_crowds = there <= weights::GATHER_RANGE && player.crowding > 0.0 && figure.weapon.is_none();

        let crowding = player.crowding * if view.kind(figure).on_death.blast.is_some() { 2.0 } else { 1.0 };
        let off_guard = self
            .from_nests
            .as_ref()
            .zip(player.guard_range)
            .map_or(0, |(walk, range)| (walk.at(at).min(10 * range) - range).max(0));
        let penalties = [
            (would_suffocate(view, figure, at), weights::IN_VACUUM),
            (view.deck().tile(at) == Tile::Tunnel, weights::IN_THE_WAY),
            (view.hazards.has_gas(at), weights::IN_GAS),
        ];
        Score {
            progress: f64::from(here - there.max(near_enough)),
            company: if minds_crowds { -crowding * f64::from(friends()) } else { 0.0 }
                - weights::OFF_GUARD * f64::from(off_guard),

            footing: -penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum::<f64>(),
            ..Score::default()
        }
    }
}

/// The doorways near the salvagers where enough of another pack already waits, each with the steps worth taking round it.
fn thronged_doors(situation: &Situation, approach: &Approach) -> Vec<(Square, u8)> {
    let view = situation.view;
    let detour = situation.weights.flanking;
    let is_near = |at: Square| detour > 0 && approach.small().is_within(at, weights::ALERT_RANGE);
    let others = situation.own().filter(|figure| figure.turn != Turn::Acting && is_near(figure.at));
    let waiting: Vec<_> = others.map(|figure| figure.at).collect();
    // A welded door is the exception: it takes numbers.
    let mut rooms: Vec<_> = waiting
        .iter()
        .take_while(|_| waiting.len() >= weights::THRONG)
        .filter_map(|&at| view.deck().section_at(at))
        .collect();
    rooms.sort();
    rooms.dedup();
    let doors =
        rooms.into_iter().flat_map(|room| view.deck().doors_of(room)).filter(|&door| !view.door(door).state.is_fast());
    let is_thronged =
        |at: &Square| waiting.iter().filter(|waiter| waiter.radius_to(*at) <= 2).count() >= weights::THRONG;
    let may_be = |&at: &Square| view.occupancy.count_near(at, 2, view.side) as usize >= weights::THRONG && is_near(at);
    let mut squares: Vec<_> = doors
        .flat_map(|door| view.deck().door_squares(door))
        .copied()
        .filter(may_be)
        .filter(is_thronged)
        .map(|at| (at, detour))
        .collect();
    squares.sort();
    squares.dedup();
    squares
}
