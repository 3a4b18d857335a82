//! What one decision is made from: the view, the player's weights, and a guess at every blip.

use std::cell::OnceCell;

use super::abilities::worth_of_abilities;
use super::maps::distances;
use super::walking::{DistanceMap, Vicinity};
use crate::ai::network::Chooser;
use crate::ai::orders_so_far::OrdersSoFar;
use crate::ai::weights::{self, Weights};
use crate::battle::{Figure, Presence, Profile, Turn, View, cost, gun_of};
use crate::board::{MAX_SIDE, Square};
use crate::content::{KindTrait, Recruit, Side, SquadId, WeaponTrait};

pub struct Situation<'a> {
    pub view: &'a View,
    pub weights: &'a Weights,
    pub so_far: &'a OrdersSoFar,
    /// What the learned player has beyond the script.
    pub chooser: Option<Chooser<'a>>,
    own: Vec<&'a Figure>,
    acting: Vec<&'a Figure>,
    enemies: Vec<&'a Figure>,
    /// The commonest thing that blips hide, and that thing on the square of each blip that has been looked at.
    likely: OnceCell<Option<Figure>>,
    stand_ins: Vec<OnceCell<Box<Figure>>>,
    from_hostiles: OnceCell<DistanceMap>,
    pub has_defenders: bool,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, so_far: &'a OrdersSoFar, weights: &'a Weights) -> Self {
        let mut own = Vec::with_capacity(view.figures.len());
        let mut enemies = Vec::with_capacity(view.figures.len());
        let mut acting = Vec::with_capacity(weights::MOST_WEIGHED);
        let is_enemy = view.enemy_sides();
        for figure in &view.figures {
            if figure.side == view.side {
                own.push(figure);
                if figure.turn == Turn::Acting {
                    acting.push(figure);
                }
            } else if is_enemy[figure.side as usize] {
                enemies.push(figure);
            }
        }
        let stand_ins = vec![OnceCell::new(); view.blips.len()];
        Self {
            has_defenders: !view.blips.is_empty() || enemies.iter().any(|foe| !foe.side.is_team()),
            view,
            weights,
            so_far,
            chooser: None,
            own,
            acting,
            enemies,
            likely: OnceCell::new(),
            stand_ins,
            from_hostiles: OnceCell::new(),
        }
    }

    /// Sorts a squad's members into the order in which they are asked for their next move.
    pub fn line_up(&self, members: &mut [&Figure], distance: impl Fn(&Figure, Square) -> i32) {
        self.so_far.line_up(members, self.so_far.last().and_then(|id| self.view.figure(id)), distance);
    }

    /// The members of the active squad that have AP left.
    pub fn with_ap(&self) -> Vec<&'a Figure> {
        self.acting().filter(|figure| figure.ap > 0).collect()
    }

    pub fn acting(&self) -> impl Iterator<Item = &'a Figure> {
        self.acting.iter().copied()
    }

    pub fn enemies(&self) -> impl ExactSizeIterator<Item = &'a Figure> {
        self.enemies.iter().copied()
    }

    pub fn own(&self) -> impl Iterator<Item = &'a Figure> {
        self.own.iter().copied()
    }

    /// The enemies on the chosen squares, with a stand-in for each blip.
    pub fn foes_on(&self, is_chosen: impl Fn(Square) -> bool) -> Vec<&Figure> {
        let mut foes = Vec::with_capacity(2 * weights::MOST_WEIGHED);
        for &foe in &self.enemies {
            if is_chosen(foe.at) {
                foes.push(foe);
            }
        }
        for (index, blip) in self.view.blips.iter().enumerate() {
            if is_chosen(blip.at) {
                foes.extend(self.stand_in(index));
            }
        }
        foes
    }

    fn likely(&self) -> Option<&Figure> {
        self.likely.get_or_init(|| likely_defender(self.view)).as_ref()
    }

    pub fn points_of_blips(&self) -> i32 {
        self.likely().map_or(0, |likely| likely.points * self.view.blips.len() as i32)
    }

    fn stand_in(&self, index: usize) -> Option<&Figure> {
        let blip = &self.view.blips[index];
        let likely = self.likely()?;
        let on_its_square = || {
            let profile = Profile { id: blip.id, ..likely.profile };
            Box::new(Figure { profile, at: blip.at, ..likely.clone() })
        };
        Some(self.stand_ins[index].get_or_init(on_its_square))
    }

    /// Where the chosen enemies stand, and every blip.
    pub fn foe_squares(&self, is_chosen: impl Fn(&Figure) -> bool) -> Vec<Square> {
        let mut squares = Vec::with_capacity(self.enemies.len() + self.view.blips.len());
        squares.extend(self.enemies().filter(|foe| is_chosen(foe)).map(|foe| foe.at));
        squares.extend(self.view.blips.iter().map(|blip| blip.at));
        squares
    }

    /// Whether an enemy is known to be on watch with a shot to fire. A careless player notices none.
    #[inline]
    pub fn is_watcher(&self, foe: &Figure) -> bool {
        foe.watching && foe.ap > 0 && self.weights.watch_caution > 0.0 && self.can_fire_from_watch(foe)
    }

    fn can_fire_from_watch(&self, foe: &Figure) -> bool {
        let level = &self.view.level;
        foe.ap >= cost::watch(level, foe) && gun_of(level, foe).is_ok()
    }

    /// This side's fallen who lie where they could be patched up.
    pub fn patients(&self) -> impl Iterator<Item = &'a Figure> {
        let side = self.view.side;
        self.view.lying().filter(move |fallen| fallen.side == side && !fallen.patched)
    }

    /// A team that is plotted against, and is still at peace until the first shot.
    pub fn is_unsuspecting(&self, other: &Figure) -> bool {
        self.view.occupancy.truce.holds(self.view.side, other.side)
    }

    /// Hostiles are the enemies that may attack.
    pub fn hostile_squares(&self) -> Vec<Square> {
        self.foe_squares(|foe| !self.is_unsuspecting(foe))
    }

    pub fn has_hostiles(&self) -> bool {
        !self.view.blips.is_empty() || self.enemies().any(|foe| !self.is_unsuspecting(foe))
    }

    pub fn hostiles_in_sight(&self, from: Square) -> impl Iterator<Item = &Figure> {
        let are_many = self.enemies.len() > 2 * weights::MOST_WEIGHED;
        let candidates = if are_many && !self.view.occupancy.sees_another_side(from, self.view.side) {
            &[]
        } else {
            &self.enemies[..]
        };
        self.view
            .occupancy
            .in_sight(from, candidates.iter().copied().filter(|foe| !self.is_unsuspecting(foe)), |foe| foe.at)
    }

    /// Whether a hostile could walk to a square for roughly this many AP.
    pub fn is_hostile_within(&self, at: Square, ap: i32) -> bool {
        self.from_hostiles.get_or_init(|| self.distances_from_hostiles()).is_within(at, ap)
    }

    /// Only those round the active squad matter.
    fn distances_from_hostiles(&self) -> DistanceMap {
        let is_choosing = self.view.progress.activation.is_none();
        let active = if is_choosing { &self.own } else { &self.acting };
        let near = Vicinity::of(active.iter().map(|figure| figure.at));
        let mut hostiles = self.hostile_squares();
        hostiles.retain(|&at| near.contains(at));
        distances(self.view, &hostiles, false)
    }

    pub fn friends_near(&self, figure: &Figure, range: i32) -> impl Iterator<Item = &'a Figure> {
        let id = figure.id;
        let at = figure.at;
        self.own().filter(move |friend| friend.at.distance(at) <= range && friend.id != id)
    }

    /// The few enemies worth thinking about: those in sight first, then the nearest within `range`.
    pub fn foes_near(&self, at: Square, range: i32) -> Vec<&Figure> {
        let mut foes = self.foes_on(|square| square.distance(at) <= range);
        if foes.len() > weights::MOST_WEIGHED {
            foes.sort_by_cached_key(|foe| (!self.view.occupancy.sees(at, foe.at), foe.at.distance(at)));
            foes.truncate(weights::MOST_WEIGHED);
        }
        foes
    }

    /// What it is worth to `figure` to remove an enemy.
    pub fn worth(&self, figure: &Figure, foe: &Figure) -> f64 {
        let view = self.view;
        let weights = self.weights;
        let is_alone = || view.occupancy.count_near(foe.at, 2, foe.side) <= 1;
        let is_at_nest = || view.nests.iter().any(|nest| nest.at.distance(foe.at) <= weights::NEST_ALARM);
        let bonuses = weights::sum_of([
            (foe.turn == Turn::Ready, weights.ready_bonus),
            (view.is_quarry(foe.id) || view.is_ward(foe.id), f64::from(weights::OBJECTIVE)),
            (self.is_carrier(foe), weights.carrier_bonus),
            (foe.carrying.is_some(), weights::DRAGGER),
            (view.side.is_team() && view.has_thing(foe), f64::from(weights::OBJECTIVE)),
            (view.side.is_team(), f64::from(foe.counters.iter().sum::<i32>())),
            (view.kind(foe).is(KindTrait::Tech), weights.tech_bonus),
            (weights.straggler_bonus > 0.0 && is_alone(), weights.straggler_bonus),
            (foe.side.is_team() && is_at_nest() && view.is_burner(foe), weights.burner_bonus),
        ]);
        let nearness =
            weights.nearness_bonus * f64::from((weights::NEARNESS_RANGE - foe.at.distance(figure.at)).max(0));
        let is_rival = view.side.is_team() && foe.side.is_team();
        let share = if is_rival && self.has_defenders { weights.rival_share } else { 1.0 };
        share * (f64::from(foe.points) + nearness) + worth_of_abilities(view, figure, foe) + bonuses
    }

    /// Whether a figure has counters, a thing to retrieve, or a flamer with fuel in it.
    pub fn is_carrier(&self, figure: &Figure) -> bool {
        !figure.counters.is_empty()
            || self.view.has_thing(figure)
            || figure.arms().any(|arm| self.view.level.catalogue.weapon(arm.id).is(WeaponTrait::Flame))
    }

    /// The share of a risk that still counts. Two players who look ahead would otherwise each wait for the other.
    pub fn risk_weight(&self) -> f64 {
        let view = self.view;
        let [first, last] = self.weights.caution_fades;
        let is_holding_out = view.side.is_team() && view.rules.holds_a_room;
        if is_holding_out { 1.0 } else { ((last - f64::from(view.progress.round)) / (last - first)).clamp(0.0, 1.0) }
    }

    /// What a step towards the objective is worth. It grows with each round.
    pub fn step_worth(&self) -> f64 {
        let view = self.view;
        let weights = self.weights;
        let is_hurried = view.side.is_team() && (view.rules.is_race || !view.nests.is_empty());
        let step = if is_hurried { weights.hurried_progress } else { weights.progress };
        step * (1.0 + weights.progress_growth * f64::from(view.progress.round))
    }
}

/// Keeps only as many as are worth thinking about, and those the nearest.
pub fn keep_nearest<T>(things: &mut Vec<T>, to: Square, square_of: impl Fn(&T) -> Square) {
    if things.len() > weights::MOST_WEIGHED {
        let rank = |thing: &T| {
            let at = square_of(thing);
            (at.distance(to) * MAX_SIDE as i32 + at.x) * MAX_SIDE as i32 + at.y
        };
        let mut ranks: Vec<_> = things.iter().map(rank).collect();
        let last_kept = *ranks.select_nth_unstable(weights::MOST_WEIGHED - 1).1;
        things.retain(|thing| rank(thing) <= last_kept);
        things.truncate(weights::MOST_WEIGHED);
    }
}

/// The commonest thing that the level's blips hide.
fn likely_defender(view: &View) -> Option<Figure> {
    let level = &view.level;
    let blip = view.blips.first()?;
    let commonest = level.defenders.iter().max_by_key(|draw| draw.weight);
    let recruit = commonest.map_or(Recruit::plain(level.nest_kind), |draw| draw.recruit());
    let figure = Figure::new(blip.id, Side::Defender, SquadId::new("unknown"), &recruit, &level.catalogue);
    Some(Figure { presence: Presence::Aboard, blip: true, ..figure })
}
