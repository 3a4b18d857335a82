//! What a figure does with its AP, to whom, and what the script makes of that.

use super::actor::ordnance;
use super::overview::holdings;
use super::{bounded, flag, rooted, scaled};
use crate::ai::perception::situation::Situation;
use crate::ai::thought::Score;
use crate::battle::{Figure, FireMode, Order, Reach, Turn, cost};
use crate::board::Square;

/// One way to use a figure's AP.
#[derive(Clone, Copy)]
pub struct Deed<'a> {
    /// Where it ends.
    pub at: Square,
    pub score: Score,
    pub action: Action<'a>,
    /// What is left after the walk and the action.
    pub ap_left: i32,
    /// It acts first, and then moves on.
    pub moves_on: bool,
    /// It ends keeping down.
    pub ducks: bool,
}

#[derive(Clone, Copy)]
pub enum Action<'a> {
    None,
    Order(&'a Order),
    /// Opening or breaking the door ahead.
    Door,
    /// A creature's blows.
    Maul(&'a Figure),
}

impl Deed<'_> {
    /// Only going there.
    pub fn walk(at: Square, score: Score, ap_left: i32) -> Self {
        Self { at, score, action: Action::None, ap_left, moves_on: false, ducks: false }
    }

    /// It is the same for the same plan, from wherever on the way it is made.
    pub(super) fn id(&self, situation: &Situation) -> u64 {
        let aim = self.target(situation).map_or(0, |target| 1 + target.at.x + 256 * target.at.y);
        let sort = match self.action {
            Action::None => 0,
            Action::Door => 1,
            Action::Maul(_) | Action::Order(Order::Fight { .. }) => 2,
            Action::Order(Order::Blast { .. }) => 3,
            Action::Order(Order::Shoot { mode, .. }) => 4 + *mode as i32,
            Action::Order(Order::Watch { reach, .. }) => 8 + *reach as i32,
            Action::Order(_) => 10,
        };
        let parts = [self.at.x, self.at.y, sort, i32::from(self.moves_on), i32::from(self.ducks)];
        parts.into_iter().fold(aim as u64, |id, part| id << 8 | part as u64)
    }

    fn target<'s>(&'s self, situation: &Situation<'s>) -> Option<&'s Figure> {
        match self.action {
            Action::Maul(target) => Some(target),
            Action::Order(Order::Shoot { target, .. } | Order::Fight { target, .. }) => situation.view.figure(*target),
            _ => None,
        }
    }
}

inputs! {
    DeedInputs {
        /// The parts of the script's score.
        attack,
        attack_root,
        progress,
        watch,
        company,
        reply,
        watch_risk,
        footing,
        shoots,
        aims,
        bursts,
        blasts,
        fights,
        patches_up,
        opens,
        shuts,
        watches,
        watches_far,
        moves_on,
        ducks,
        ap_left,
        has_ap_left,
        /// It has AP left for a shot from watch, and for two.
        can_watch,
        can_watch_twice,
    }
}

impl DeedInputs {
    pub fn of(situation: &Situation, figure: &Figure, deed: &Deed) -> Self {
        let score = deed.score;
        let order = if let Action::Order(order) = deed.action { Some(order) } else { None };
        let shots = if figure.weapon.is_some() { deed.ap_left / cost::watch(&situation.view.level, figure) } else { 0 };
        Self {
            attack: bounded(score.attack / 20.0),
            attack_root: rooted(score.attack as f32 / 15.0),
            progress: bounded(score.progress / 8.0),
            watch: bounded(score.watch / 6.0),
            company: bounded(score.company / 3.0),
            reply: bounded(score.reply / 6.0),
            watch_risk: bounded(score.watch_risk / 5.0),
            footing: bounded(score.footing / 5.0),
            shoots: flag(matches!(order, Some(Order::Shoot { .. }))),
            aims: flag(matches!(order, Some(Order::Shoot { mode: FireMode::Aimed, .. }))),
            bursts: flag(matches!(order, Some(Order::Shoot { mode: FireMode::Burst, .. }))),
            blasts: flag(matches!(order, Some(Order::Blast { .. }))),
            fights: flag(matches!(deed.action, Action::Maul(_) | Action::Order(Order::Fight { .. }))),
            patches_up: flag(matches!(order, Some(Order::PatchUp { .. }))),
            opens: flag(matches!(deed.action, Action::Door)),
            shuts: flag(matches!(order, Some(Order::Close { .. }))),
            watches: flag(matches!(order, Some(Order::Watch { .. }))),
            watches_far: flag(matches!(order, Some(Order::Watch { reach: Reach::Any, .. }))),
            moves_on: flag(deed.moves_on),
            ducks: flag(deed.ducks),
            ap_left: scaled(deed.ap_left, 4),
            has_ap_left: flag(deed.ap_left > 0),
            can_watch: flag(shots > 0),
            can_watch_twice: flag(shots > 1),
        }
    }
}

inputs! {
    /// Whoever is shot at or fought.
    Target {
        points,
        nearness,
        is_ready,
        is_watching,
        is_on_last_wound,
        has_ordnance,
        counters,
        is_rival,
        /// It is of a rival that is ahead.
        is_leading,
    }
}

impl Target {
    pub fn of(situation: &Situation, deed: &Deed) -> Self {
        let view = situation.view;
        let Some(target) = deed.target(situation) else { return Self::default() };
        let is_rival = view.side.is_team() && target.side.is_team();
        Self {
            points: scaled(target.points, 50),
            nearness: super::nearness(target.at.distance(deed.at)),
            is_ready: flag(target.turn == Turn::Ready),
            is_watching: flag(target.watching),
            is_on_last_wound: flag(target.wounds == 1),
            has_ordnance: flag(ordnance(situation, target) > 0),
            counters: scaled(target.counters.len() as i32, 2),
            is_rival: flag(is_rival),
            is_leading: flag(
                is_rival && view.level.teams > 2 && holdings(view, target.side) > holdings(view, view.side),
            ),
        }
    }
}
