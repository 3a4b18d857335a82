//! A figure: as a plain record for views and snapshots, and as the components of its entity.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use serde::{Deserialize, Serialize};

use crate::battle::{Reach, full_wounds};
use crate::board::Square;
use crate::content::{Catalogue, FigureId, KindId, Name, Quality, Recruit, Side, SquadId, WeaponId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    #[serde(flatten)]
    pub profile: Profile,
    pub at: Square,
    pub presence: Presence,
    pub squad: SquadId,
    pub turn: Turn,
    /// What is left of this activation's AP or, on watch, what is banked.
    pub ap: i32,
    pub spent: i32,
    /// Its next activation will be short.
    pub panicked: bool,
    /// The wounds that it has left.
    pub wounds: i32,
    /// The last round in which gas rolled against it.
    pub gassed: i32,
    pub down: bool,
    pub watching: bool,
    pub reach: Reach,
    pub weapon: Option<Arm>,
    pub gear: Vec<Arm>,
    /// The values of the counters that it carries.
    pub counters: Vec<i32>,
    pub suit: SuitState,
    /// The round in which its suit failed.
    pub suit_failed: Option<i32>,
    pub blip: bool,
    /// The id by which the other sides know its blip.
    pub alias: Option<FigureId>,
    /// Only a marked character has any, even 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate_points: Option<i32>,
    /// It has cancelled an instant death in this battle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cheated_death: bool,
}

/// What never changes about a figure.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: FigureId,
    pub side: Side,
    pub kind: KindId,
    pub name: Name,
    pub quality: Quality,
    pub armour: i32,
    pub suit_value: i32,
    pub points: i32,
    /// One of the team that comes to rescue a last stand.
    pub rescuer: bool,
}

impl std::ops::Deref for Figure {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Aboard,
    /// Rolls each round to arrive at its square.
    Reserve,
    /// Not yet placed by set-up or by the rescue.
    Waiting,
    /// An event of the level will bring it.
    Cued,
    Fallen,
    Left,
}

/// Where a figure is in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Ready,
    Acting,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SuitState {
    None,
    Carried,
    Worn,
    Damaged,
}

/// A weapon, and the uses that it has left if they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Arm {
    pub id: WeaponId,
    pub uses: Option<i32>,
}

impl Arm {
    pub fn is_loaded(self) -> bool {
        self.uses != Some(0)
    }
}

#[derive(Component)]
pub struct Position {
    pub at: Square,
    pub presence: Presence,
    pub down: bool,
}

#[derive(Component)]
pub struct ActionPoints {
    pub squad: SquadId,
    pub turn: Turn,
    pub left: i32,
    pub spent: i32,
    pub panicked: bool,
}

impl ActionPoints {
    /// A figure that panics while passing a friend still walks on to a free square, so it may be short.
    pub fn pay(&mut self, ap: i32) {
        self.left = (self.left - ap).max(0);
        self.spent += ap;
    }
}

#[derive(Component)]
pub struct Health {
    pub wounds: i32,
    pub gassed: i32,
}

#[derive(Component)]
pub struct Watch(pub Option<Reach>);

#[derive(Component)]
pub struct Kit {
    pub weapon: Option<Arm>,
    pub gear: Vec<Arm>,
    pub counters: Vec<i32>,
}

#[derive(Component)]
pub struct Suit {
    pub state: SuitState,
    pub failed: Option<i32>,
}

/// The id that hides a figure until it is revealed.
#[derive(Component)]
pub struct Blip(pub Option<FigureId>);

#[derive(Component)]
pub struct Fate {
    pub points: Option<i32>,
    pub cheated_death: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Parts {
    pub profile: &'static Profile,
    pub position: &'static mut Position,
    pub ap: &'static mut ActionPoints,
    pub health: &'static mut Health,
    pub watch: &'static mut Watch,
    pub kit: &'static mut Kit,
    pub suit: &'static mut Suit,
    pub blip: &'static mut Blip,
    pub fate: &'static mut Fate,
}

impl PartsReadOnlyItem<'_, '_> {
    pub fn figure(&self) -> Figure {
        Figure {
            profile: *self.profile,
            at: self.position.at,
            presence: self.position.presence,
            squad: self.ap.squad,
            turn: self.ap.turn,
            ap: self.ap.left,
            spent: self.ap.spent,
            panicked: self.ap.panicked,
            wounds: self.health.wounds,
            gassed: self.health.gassed,
            down: self.position.down,
            watching: self.watch.0.is_some(),
            reach: self.watch.0.unwrap_or_default(),
            weapon: self.kit.weapon,
            gear: self.kit.gear.clone(),
            counters: self.kit.counters.clone(),
            suit: self.suit.state,
            suit_failed: self.suit.failed,
            blip: self.blip.0.is_some(),
            alias: self.blip.0,
            fate_points: self.fate.points,
            cheated_death: self.fate.cheated_death,
        }
    }
}

impl Figure {
    /// Fresh, and not yet placed.
    pub(in crate::battle) fn new(
        id: FigureId,
        side: Side,
        squad: SquadId,
        recruit: &Recruit,
        catalogue: &Catalogue,
    ) -> Self {
        let arm = |id| Arm { id, uses: catalogue.weapon(id).uses };
        let &Recruit { kind, quality, armour, suit: suit_value, .. } = recruit;
        let name = recruit.name.unwrap_or_else(|| Name::new(&crate::content::title(kind.as_str())));
        let points = catalogue.price(recruit);
        Self {
            profile: Profile { id, side, kind, name, quality, armour, suit_value, points, rescuer: false },
            at: Square::default(),
            presence: Presence::Waiting,
            squad,
            turn: Turn::Ready,
            ap: 0,
            spent: 0,
            panicked: false,
            wounds: full_wounds(catalogue.kind(kind), recruit.fate_points),
            gassed: 0,
            down: false,
            watching: false,
            reach: Reach::default(),
            weapon: recruit.weapon.map(arm),
            gear: recruit.gear.iter().copied().map(arm).collect(),
            counters: Vec::new(),
            suit: if suit_value > 0 { SuitState::Carried } else { SuitState::None },
            suit_failed: None,
            blip: false,
            alias: None,
            fate_points: recruit.fate_points,
            cheated_death: false,
        }
    }

    pub(in crate::battle) fn hide_as(&mut self, alias: FigureId) {
        (self.blip, self.alias) = (true, Some(alias));
    }

    pub(in crate::battle) fn into_bundle(self) -> impl Bundle {
        (
            self.profile,
            Position { at: self.at, presence: self.presence, down: self.down },
            ActionPoints {
                squad: self.squad,
                turn: self.turn,
                left: self.ap,
                spent: self.spent,
                panicked: self.panicked,
            },
            Health { wounds: self.wounds, gassed: self.gassed },
            Watch(self.watching.then_some(self.reach)),
            Kit { weapon: self.weapon, gear: self.gear, counters: self.counters },
            Suit { state: self.suit, failed: self.suit_failed },
            Blip(self.alias),
            Fate { points: self.fate_points, cheated_death: self.cheated_death },
        )
    }

    pub fn is_aboard(&self) -> bool {
        self.presence == Presence::Aboard
    }

    /// Its weapon and gear, less what is empty.
    pub fn arms(&self) -> impl Iterator<Item = Arm> {
        self.weapon.into_iter().chain(self.gear.iter().copied()).filter(|arm| arm.is_loaded())
    }
}

/// Takes one use from the first loaded `id`. Used-up gear is gone; an empty weapon is still held.
pub fn spend_use(weapon: &mut Option<Arm>, gear: &mut Vec<Arm>, id: WeaponId) {
    let used = weapon.iter_mut().chain(gear.iter_mut()).find(|arm| arm.id == id && arm.is_loaded());
    if let Some(Arm { uses: Some(uses), .. }) = used {
        *uses -= 1;
    }
    gear.retain(|arm| arm.is_loaded());
}

pub fn part_with(weapon: &mut Option<Arm>, gear: &mut Vec<Arm>, given: Arm) {
    match gear.iter().position(|&arm| arm == given) {
        Some(index) => _ = gear.remove(index),
        None => *weapon = None,
    }
}
