//! What one decision is made from: the view, the player's weights, and a guess at every blip.

use std::cell::OnceCell;

use super::maps::{DistanceMap, distances};
use crate::ai::team::errands::is_burner;
use crate::ai::weights;
use crate::ai::weights::{Skill, Weights};
use crate::battle::{Arm, Figure, FireMode, Profile, SuitState, Turn, View, cost, gun_of};
use crate::board::Square;
use crate::content::{KindTrait, Quality, Recruit, Side, WeaponTrait};

pub struct Situation<'a> {
    pub view: &'a View,
    pub weights: &'static Weights,

    own: Vec<&'a Figure>,
    enemies: Vec<&'a Figure>,
    /// What each blip is taken to be.
    stand_ins: OnceCell<Vec<Figure>>,
    watchers: Vec<&'a Figure>,
    nearness: OnceCell<DistanceMap>,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, skill: Skill) -> Self {
        let weights = skill.weights(view.side);
        let (own, enemies): (Vec<_>, Vec<_>) = (view.own().collect(), view.enemies().collect());

        let can_fire =
            |foe: &&Figure| foe.watching && foe.ap >= cost::shot(FireMode::Single) && gun_of(&view.level, foe).is_ok();
        let watchers = enemies.iter().copied().filter(|_| weights.wariness > 0.0).filter(can_fire).collect();
        Self { view, weights, own, enemies, stand_ins: OnceCell::new(), watchers, nearness: OnceCell::new() }
    }

    pub fn own(&self) -> impl Iterator<Item = &'a Figure> {
        self.own.iter().copied()
    }

    /// Every enemy, with a stand-in for each blip.
    pub fn foes(&self) -> impl Iterator<Item = &Figure> {
        let stand_ins = || {
            likely_defender(self.view).map_or(Vec::new(), |likely| {
                let stand_in = |(id, at)| Figure { profile: Profile { id, ..likely.profile }, at, ..likely.clone() };
                self.view.blips.iter().map(|blip| stand_in((blip.id, blip.at))).collect()
            })
        };
        self.enemies.iter().copied().chain(self.stand_ins.get_or_init(stand_ins))
    }

    /// The enemies that are known to be on watch with a shot to fire. A careless player notices none.
    pub fn watchers(&self) -> &[&'a Figure] {
        &self.watchers
    }

    /// Another team that is fought only for what it carries. One that is plotted against is a rival until the first shot.
    pub fn is_rival(&self, other: &Figure) -> bool {
        let (view, side) = (self.view, self.view.side);
        let is_feuding = view.rules.crews_last && !view.occupancy.truce.holds(side, other.side);
        side.is_team() && other.side.is_team() && other.side != side && !is_feuding
    }

    /// The enemies that are more than rivals.
    pub fn hostiles(&self) -> impl Iterator<Item = &Figure> {
        self.foes().filter(|foe| !self.is_rival(foe))
    }

    pub fn hostiles_in_sight(&self, from: Square) -> impl Iterator<Item = &Figure> {
        self.view.occupancy.in_sight(from, self.foes(), |foe| foe.at).filter(|foe| !self.is_rival(foe))
    }

    /// Whether a hostile could walk to a square for roughly this many AP.
    pub fn is_hostile_within(&self, at: Square, ap: i32) -> bool {
        let survey = || distances(self.view, &self.hostiles().map(|foe| foe.at).collect::<Vec<_>>(), false);
        self.nearness.get_or_init(survey).is_within(at, ap)
    }

    pub fn friends_near(&self, figure: &Figure, range: i32) -> impl Iterator<Item = &'a Figure> {
        let (id, at) = (figure.id, figure.at);
        self.own().filter(move |friend| friend.at.distance(at) <= range && friend.id != id)
    }

    /// The few enemies worth thinking about: those in sight first, then the nearest within `range`.
    pub fn foes_near(&self, at: Square, range: i32) -> Vec<&Figure> {
        let mut foes: Vec<_> = self.foes().filter(|foe| foe.at.distance(at) <= range).collect();
        if foes.len() > weights::ATTENTION {
            foes.sort_by_cached_key(|foe| (!self.view.occupancy.sees(at, foe.at), foe.at.distance(at)));
            foes.truncate(weights::ATTENTION);
        }
        foes
    }

    /// What it is worth to `figure` to remove an enemy.
    pub fn worth(&self, figure: &Figure, foe: &Figure) -> f64 {
        let (view, player, points) = (self.view, self.weights, f64::from(foe.points));
        if self.is_rival(foe) {
            let loot = foe.counters.iter().sum::<i32>()
                + i32::from(view.has_thing(foe) || view.is_quarry(foe.id)) * weights::PRIZE;
            return if view.rules.crews_last {
                points
            } else if loot > 0 {
                weights::RIVALRY * points + f64::from(loot) / 2.0
            } else {
                0.0
            };
        }
        let is_alone = || foe.at.around(2).all(|at| at == foe.at || view.occupancy.side_at(at) != Some(foe.side));
        let is_at_nest = || view.nests.iter().any(|nest| nest.at.distance(foe.at) <= weights::NEST_ALARM);
        let bonuses = [
            (player.unspent, foe.turn == Turn::Ready),
            (f64::from(weights::PRIZE), view.is_quarry(foe.id)),
            (player.carrier, self.is_carrier(foe)),
            (player.tech, view.kind(foe).is(KindTrait::Tech)),
            (player.straggler, player.straggler > 0.0 && is_alone()),
            (player.nest_guard, foe.side.is_team() && is_at_nest() && is_burner(view, foe)),
        ];
        let menace = player.menace * f64::from((weights::MENACE_RANGE - foe.at.distance(figure.at)).max(0));
        points + menace + bonuses.iter().filter(|(_, applies)| *applies).map(|(bonus, _)| bonus).sum::<f64>()
    }

    /// Whether a figure has counters, a thing to retrieve, or a flamer with fuel in it.
    pub fn is_carrier(&self, figure: &Figure) -> bool {
        !figure.counters.is_empty()
            || self.view.has_thing(figure)
            || figure.arms().any(|arm| self.view.level.catalogue.weapon(arm.id).is(WeaponTrait::Flame))
    }

    /// The share of a risk that still counts. Two players who look ahead would otherwise each wait for the other.
    pub fn risk_weight(&self) -> f64 {
        let (view, [first, last]) = (self.view, self.weights.emboldened);
        let is_holding_out = view.side.is_team() && view.rules.holds_a_room;
        if is_holding_out { 1.0 } else { ((last - f64::from(view.progress.round)) / (last - first)).clamp(0.0, 1.0) }
    }

    /// What a step towards the objective is worth. It grows with each round.
    pub fn step_worth(&self) -> f64 {
        let (view, player) = (self.view, self.weights);
        let is_hurried = view.side.is_team() && (view.rules.is_race || !view.nests.is_empty());
        let step = if is_hurried { player.hurry } else { player.progress };
        step * (1.0 + player.impatience * f64::from(view.progress.round))
    }
}

/// The commonest thing that the level's blips hide.
fn likely_defender(view: &View) -> Option<Figure> {
    let (level, mut figure) = (&view.level, view.own().next().filter(|_| !view.blips.is_empty())?.clone());
    let commonest = level.defenders.iter().max_by_key(|draw| draw.weight);
    let recruit = commonest.map_or(Recruit::plain(level.nest_kind), |draw| draw.recruit());
    let profile = &mut figure.profile;
    (profile.side, profile.kind, profile.quality) = (Side::Defender, recruit.kind, Quality::Average);
    (profile.armour, profile.points) = (0, level.catalogue.price(&recruit));
    Some(Figure {
        weapon: recruit.weapon.map(|id| Arm { id, uses: None }),
        gear: Vec::new(),
        counters: Vec::new(),
        wounds: level.catalogue.kind(recruit.kind).wounds,
        suit: SuitState::None,
        turn: Turn::Ready,
        down: false,
        watching: false,
        blip: true,
        fate_points: None,
        ..figure
    })
}
