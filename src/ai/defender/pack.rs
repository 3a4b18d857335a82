//! The defender's creatures and blips: creep up out of sight, gather behind doors, and attack together.

use std::cell::OnceCell;

use super::melee::Fighter;
use super::mood::Mood;
use super::{dragging, flanking};
use crate::ai::inputs::deed::{Action, Deed};
use crate::ai::inputs::moves::{Intent, Moves};
use crate::ai::network::{Chooser, Head};
use crate::ai::perception::lookout::Lookout;
use crate::ai::perception::maps::{Approach, distances, door_ahead, door_ahead_of, force, is_welded};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::Threats;
use crate::ai::perception::walking::{DistanceMap, is_large};
use crate::ai::perception::watch_risk::WatchRisk;
use crate::ai::team::errands::would_suffocate;
use crate::ai::team::objectives::is_waiting_boss;
use crate::ai::team::{rest, soldier};
use crate::ai::thought::{ReasonedOrder, Score, Thought};
use crate::ai::{best, weights};
use crate::battle::{Figure, Order, Turn, View, cost, is_fixed};
use crate::board::{Grid, Square, Tile};

/// A pack's three waves, in order.
const CHEAP: usize = 0;
const MAIN: usize = 1;
const GUNS: usize = 2;

/// How much worse than its best strike the learned player starts by thinking it to forgo them all.
const FORGOING: f64 = 2.5;

pub fn act(situation: &Situation) -> Option<ReasonedOrder> {
    let view = situation.view;
    let weights = situation.weights;
    let mut members = situation.with_ap();
    members.retain(|figure| figure.weapon.is_some() || !is_waiting_boss(view, figure));
    if let Some(order) = members.iter().find_map(|figure| dragging::drag(view, figure)) {
        return Some(order);
    }
    members.retain(|figure| figure.carrying.is_none());
    if members.is_empty() || rest::is_standing_down(situation) {
        return rest::stand_down(situation, &members);
    }
    let pack = Pack::new(situation);
    situation.line_up(&mut members, |figure, at| pack.approach.of(view, figure).at(at));
    if situation.so_far.actors() >= weights.most_moved {
        members.retain(|figure| figure.spent > 0);
    }
    let is_soldier = |figure: &Figure| {
        (figure.weapon.is_some() && (pack.mood != Mood::Lurk || weights.looks_ahead))
            || would_suffocate(view, figure, figure.at)
    };
    // Cheap bodies go first, and drain the watchers of their shots. Those with guns go last.
    let leads_with_cheap = pack.mood != Mood::Lurk && situation.enemies().any(|foe| situation.is_watcher(foe));
    let wave_of = |figure: &Figure| {
        if is_soldier(figure) {
            GUNS
        } else if leads_with_cheap && f64::from(figure.points) <= weights::CHEAP_POINTS {
            CHEAP
        } else {
            MAIN
        }
    };
    let first = situation.so_far.last().and_then(|id| view.figure(id)).map_or(CHEAP, wave_of);
    let next_of = |wave: usize| {
        let mut chosen = members.clone();
        chosen.retain(|figure| wave_of(figure) == wave);
        if wave == GUNS { soldier::next_order(situation, chosen) } else { pack.next_order(&chosen) }
    };
    (first..=GUNS).chain(CHEAP..first).find_map(next_of).or_else(|| rest::stand_down(situation, &members))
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
        let strikers = if self.mood == Mood::Lurk { &[] } else { wave };
        let strike = strikers.iter().find_map(|figure| self.strike(figure));
        let strike = strike.or_else(|| wave.iter().find_map(|figure| dragging::seize(self.view, figure)));
        strike.or_else(|| wave.iter().find_map(|figure| self.work_door(figure).or_else(|| self.advance(figure))))
    }

    fn way(&self, figure: &Figure) -> &DistanceMap {
        let direct = self.approach.of(self.view, figure);
        if direct.is_within(figure.at, figure.ap) {
            return direct;
        }
        match self.flanking.get_or_init(|| flanking::approach(self.situation, &self.approach)) {
            Some(flanking) => flanking.of(self.view, figure),
            None => direct,
        }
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
    /// With a `fighter`, it goes there to strike.
    fn go(
        &self,
        figure: &Figure,
        fighter: Option<&Fighter>,
        score: impl Fn(Square, i32, &Lookout) -> Option<Score>,
    ) -> Option<ReasonedOrder> {
        let lookout = Lookout::round(self.situation, figure.at, figure.ap);
        let caution = self.caution(figure);
        let steps = self.steps(figure, &lookout);
        let watch_risk = WatchRisk::new(self.situation, figure);
        let mut options = Vec::with_capacity(weights::USUAL_REACH);
        let mut weigh = |at, walked| {
            let Some(mut score) = score(at, walked, &lookout) else { return };
            let lost = watch_risk.share(&steps, at, 0);
            if score.attack > 0.0 && lost > self.situation.weights.risk_limit && self.mood != Mood::Storm {
                return;
            }
            score.watch_risk =
                -self.situation.weights.watch_caution * lost * (caution * weights::CHEAP_LIFE + score.attack);
            options.push((at, score));
        };
        weigh(figure.at, 0);
        for (at, walked) in steps.reached() {
            if self.view.occupancy.is_free(at) {
                weigh(at, walked);
            }
        }
        let is_near = || self.approach.of(self.view, figure).is_within(figure.at, weights::THREAT_RANGE + figure.ap);
        let to = match self.situation.chooser {
            Some(chooser) if is_near() => self.choose(chooser, figure, fighter, &steps, &mut options)?,
            _ => best(options.iter().map(|(at, score)| (score.total(), *at))).map(|(_, to)| to)?,
        };
        if to == figure.at {
            return None;
        }
        let order = Order::Move { figure: figure.id, to, path: steps.path_to(to) };
        let purpose = if fighter.is_some() { "striking" } else { self.mood.purpose() };
        Some(ReasonedOrder::new(order, Thought { purpose, options }))
    }

    /// The learned player's square, of these. It may also stay where it is rather than strike.
    fn choose(
        &self,
        chooser: Chooser,
        figure: &Figure,
        fighter: Option<&Fighter>,
        steps: &Grid<i32>,
        options: &mut Vec<(Square, Score)>,
    ) -> Option<Square> {
        let top = options.iter().map(|(_, score)| score.total()).reduce(f64::max)?;
        let mut deeds = Vec::with_capacity(options.len() + 1);
        for &(at, score) in options.iter() {
            let walk = Deed::walk(at, score, figure.ap - steps[at] * cost::step(figure));
            let fight = fighter.and_then(|fighter| fighter.best_fight(at, walk.ap_left));
            deeds.push(Deed { action: fight.map_or(Action::None, |(_, target)| Action::Maul(target)), ..walk });
        }
        if fighter.is_some() {
            deeds.push(Deed::walk(figure.at, Score { learned: top - FORGOING, ..Score::default() }, figure.ap));
        }
        let intent = match self.mood {
            _ if fighter.is_some() => Intent::Attack,
            Mood::Lurk => Intent::Lurk,
            Mood::Strike => Intent::Advance,
            Mood::Storm => Intent::Errand,
        };
        let moves = Moves::new(self.situation, figure, Head::Creature, intent, self.approach.from(self.view, figure));
        let weighed = moves.weigh(chooser, &deeds)?;
        *options = weighed.squares;
        Some(deeds[weighed.chosen].at)
    }

    /// Fights whoever is adjacent, or closes with a salvager that it can reach with AP to spare.
    fn strike(&self, figure: &Figure) -> Option<ReasonedOrder> {
        if !self.approach.of(self.view, figure).is_within(figure.at, figure.ap) {
            return None;
        }
        let fighter = Fighter::new(self.situation, figure);
        if !figure.blip
            && let Some((_, target)) = fighter.best_fight(figure.at, figure.ap)
        {
            return Some(ReasonedOrder::plain("fighting", Order::Fight { figure: figure.id, target: target.id }));
        }
        self.go(figure, Some(&fighter), |at, steps, _| {
            let ap = figure.ap - steps * cost::step(figure);
            if steps <= 0 || ap < self.situation.weights.least_blows {
                return None;
            }
            let (worth, _) = fighter.best_fight(at, ap)?;
            let attack = self.situation.weights.target_preference * worth;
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
        let weights = self.situation.weights;
        let threat_left = if self.may_move_twice { weights.acted_threat } else { 1.0 };
        let exposure = weights.exposure_cost * self.caution(figure) * threat_left;
        let is_foreseen = weights.looks_ahead && way.at(figure.at) <= weights::THREAT_RANGE + figure.ap;
        let threats = is_foreseen.then(|| Threats::to(self.situation, figure));
        self.go(figure, None, |at, steps, lookout| {
            let there = way.at(at);
            let walk = weights::STEP * f64::from(steps);
            let is_in_reach =
                self.mood != Mood::Lurk && steps > 0 && steps + there + weights.least_blows - 1 <= figure.ap;
            // A welded door takes numbers, so every square beside it is worth having.
            if door_ahead_of(view, at, way).is_some_and(|door| is_in_reach || is_welded(view, door)) {
                return Some(Score { progress: f64::from(here) - walk, ..Score::default() });
            }
            let mut score = self.ground(figure, at, here, there);
            score.reply = if exposure > 0.0 && lookout.sees(at) { -exposure } else { 0.0 };
            let danger = threats.as_ref().map_or(0.0, |threats| threats.danger(&Figure { at, ..figure.clone() }));
            score.reply -= weights.danger_cost * danger;
            score.progress -= walk;
            Some(score)
        })
    }

    /// Opens the door ahead if nobody could see through it, or if the time has come. A barred one is always worked on.
    fn work_door(&self, figure: &Figure) -> Option<ReasonedOrder> {
        let view = self.view;
        if !view.deck().is_beside_door(figure.at) {
            return None;
        }
        let way = self.way(figure);
        let at = door_ahead(view, figure, way)?;
        let door = view.door_at(at)?;
        let order = force(view, figure, at)?;
        let is_time = self.mood == Mood::Storm
            || (self.mood == Mood::Strike && way.at(figure.at) + self.situation.weights.least_blows - 1 <= figure.ap);
        let is_seen =
            || Lookout::round(self.situation, at, view.deck().door_squares(door.id).len() as i32).faces(door.id);
        if is_time || matches!(order, Order::Break { .. }) || !is_seen() {
            Some(ReasonedOrder::plain("working a door", order))
        } else {
            None
        }
    }

    /// The dearer the figure, the more it has to lose; and only cheap ones are thrown away in a storm.
    fn caution(&self, figure: &Figure) -> f64 {
        let for_its_price =
            self.situation.weights.price_caution * (f64::from(figure.points) / weights::CHEAP_POINTS - 1.0).max(0.0);
        for_its_price + if self.mood == Mood::Storm { 0.0 } else { 1.0 }
    }

    /// What a square is worth to wait on, in steps of progress. The figure is `here` steps from its goal, and the square `there`.
    fn ground(&self, figure: &Figure, at: Square, here: i32, there: i32) -> Score {
        let view = self.view;
        let weights = self.situation.weights;
        let friends = || view.occupancy.count_near(at, 1, figure.side) - i32::from(figure.at.radius_to(at) <= 1);
        let near_enough = if self.mood == Mood::Storm { 0 } else { weights.lurking_range };
        let minds_crowds = there <= weights::GATHER_RANGE && weights.crowding_cost > 0.0 && figure.weapon.is_none();
        let cost_of_each = weights.crowding_cost * if view.kind(figure).on_death.blast.is_some() { 2.0 } else { 1.0 };
        let crowding = if minds_crowds { -cost_of_each * f64::from(friends()) } else { 0.0 };
        let penalty = weights::sum_of([
            (would_suffocate(view, figure, at), weights::IN_VACUUM),
            (view.deck().tile(at) == Tile::Tunnel, weights::IN_THE_WAY),
            (view.hazards.has_gas(at), weights::IN_GAS),
        ]);
        Score {
            progress: f64::from(here - there.max(near_enough)),
            company: crowding - weights::OFF_GUARD * f64::from(self.steps_off_guard(at)),
            footing: -penalty,
            ..Score::default()
        }
    }

    /// How much too far from its nests a square is, for a pack that is guarding them.
    fn steps_off_guard(&self, at: Square) -> i32 {
        let Some(from_nests) = &self.from_nests else { return 0 };
        let Some(range) = self.situation.weights.guard_range else { return 0 };
        (from_nests.at(at).min(10 * range) - range).max(0)
    }
}
