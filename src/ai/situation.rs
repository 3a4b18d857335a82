//! What one decision is made from: the view, the player's weights, and a guess at every blip.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::maps::distances;
use super::odds::Odds;
use super::weights::{self, Skill, Weights};
use crate::battle::{Arm, Figure, SuitState, Turn, View};
use crate::board::{Grid, Square};
use crate::content::{Quality, Recruit, Side, WeaponTrait};

pub struct Situation<'a> {
    pub view: &'a View,
    pub weights: &'static Weights,
    pub odds: Odds,
    /// Every enemy, with a stand-in for each blip.
    pub foes: Vec<Cow<'a, Figure>>,
    nearness: OnceCell<Grid<i32>>,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, skill: Skill) -> Self {
        let mut foes: Vec<_> = view.enemies().map(Cow::Borrowed).collect();
        if let Some(likely) = likely_defender(view) {
            foes.extend(view.blips.iter().map(|blip| {
                let mut stand_in = Figure { at: blip.at, ..likely.clone() };
                stand_in.profile.id = blip.id;
                Cow::Owned(stand_in)
            }));
        }
        Self { view, weights: skill.weights(), odds: Odds::default(), foes, nearness: OnceCell::new() }
    }

    pub fn is_rival(&self, other: &Figure) -> bool {
        self.view.side.is_team() && other.side.is_team() && other.side != self.view.side
    }

    /// The enemies that are more than rivals.
    pub fn hostiles(&self) -> impl Iterator<Item = &Figure> {
        self.foes.iter().map(|foe| &**foe).filter(|foe| !self.is_rival(foe))
    }

    /// Roughly the AP from each square to the nearest hostile.
    pub fn nearness(&self) -> &Grid<i32> {
        self.nearness
            .get_or_init(|| distances(self.view, &self.hostiles().map(|foe| foe.at).collect::<Vec<_>>(), false))
    }

    /// The few enemies worth thinking about: those in sight first, then the nearest within `range`.
    pub fn foes_near(&self, at: Square, range: i32) -> Vec<&Figure> {
        let mut foes: Vec<_> = self.foes.iter().map(|foe| &**foe).filter(|foe| foe.at.distance(at) <= range).collect();
        if foes.len() > weights::ATTENTION {
            foes.sort_by_cached_key(|foe| (!self.view.field.sees(at, foe.at), foe.at.distance(at)));
            foes.truncate(weights::ATTENTION);
        }
        foes
    }

    /// What it is worth to `figure` to remove an enemy.
    pub fn worth(&self, figure: &Figure, foe: &Figure) -> f64 {
        let points = f64::from(foe.points);
        if self.is_rival(foe) {
            let loot: i32 = foe.counters.iter().sum();
            return if loot > 0 { weights::RIVALRY * points + f64::from(loot) / 2.0 } else { 0.0 };
        }
        let menace = self.weights.menace * f64::from((weights::MENACE_RANGE - foe.at.distance(figure.at)).max(0));
        points + menace + if self.is_carrier(foe) { self.weights.carrier } else { 0.0 }
    }

    /// Whether a figure has counters or a flamer with fuel in it.
    pub fn is_carrier(&self, figure: &Figure) -> bool {
        !figure.counters.is_empty()
            || figure.arms().any(|arm| self.view.level.catalogue.weapon(arm.id).is(WeaponTrait::Flame))
    }

    /// What a step towards the objective is worth. It grows, so that no stand-off lasts.
    pub fn step_worth(&self) -> f64 {
        let (view, player) = (self.view, self.weights);
        let is_hurried = view.side.is_team() && (view.level.is_race() || !view.nests.is_empty());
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
        ..figure
    })
}
