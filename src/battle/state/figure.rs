//! A figure: the component of its entity, and its record in views and snapshots. A blip is a figure with an alias.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Plight;
use crate::battle::{MAX_COUNTERS, PANIC_AP, Reach, full_wounds};
use crate::board::Square;
use crate::content::{
    Catalogue, CrewId, FigureId, KindId, Name, Quality, Recruit, Side, SquadId, StatChanges, WeaponId, is_default,
};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// The AP that its next activation will lack. It is cleared as that activation starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slowed: i32,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suit_torn_by: Option<FigureId>,
    pub blip: bool,
    /// The id by which the other sides know its blip.
    pub alias: Option<FigureId>,
    /// Only a marked character has any, even 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate_points: Option<i32>,
    /// It has cancelled an instant death in this battle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cheated_death: bool,
    /// What has become of it since it fell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plight: Option<Plight>,
    /// It has been patched up once, and cannot be again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub patched: bool,
    /// Which of the fallen it carries or drags.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carrying: Option<FigureId>,
}

/// What never changes about a figure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crew: Option<CrewId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub edge: StatChanges,
    /// The name that its face is drawn from, if that is not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Name>,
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
    #[serde(rename = "cued")]
    Scripted,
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

impl Figure {
    /// `None` for one that goes by its kind, as files and the protocol spell it.
    pub fn own_name(&self, catalogue: &Catalogue) -> Option<Name> {
        Some(self.name).filter(|name| name.as_str() != catalogue.kind_title(self.kind))
    }

    /// Fresh, and not yet placed.
    pub fn new(id: FigureId, side: Side, squad: SquadId, recruit: &Recruit, catalogue: &Catalogue) -> Self {
        let arm = |id| Arm { id, uses: catalogue.weapon(id).uses };
        let &Recruit { kind, quality, armour, suit: suit_value, .. } = recruit;
        let name = recruit.name.unwrap_or_else(|| Name::new(&catalogue.kind_title(kind)));
        let points = catalogue.price(recruit);
        Self {
            profile: Profile {
                id,
                side,
                kind,
                name,
                quality,
                armour,
                suit_value,
                points,
                rescuer: false,
                crew: recruit.crew,
                edge: recruit.edge,
                face: recruit.face,
            },
            at: Square::default(),
            presence: Presence::Waiting,
            squad,
            turn: Turn::Ready,
            ap: 0,
            spent: 0,
            panicked: false,
            slowed: 0,
            wounds: full_wounds(catalogue.kind(kind), recruit.fate_points),
            gassed: 0,
            down: false,
            watching: false,
            reach: Reach::default(),
            weapon: recruit.weapon.or(catalogue.kind(kind).weapon).map(arm),
            gear: recruit.gear.iter().copied().map(arm).collect(),
            counters: Vec::new(),
            suit: if suit_value > 0 { SuitState::Carried } else { SuitState::None },
            suit_failed: None,
            suit_torn_by: None,
            blip: false,
            alias: None,
            fate_points: recruit.fate_points,
            cheated_death: false,
            plight: None,
            patched: false,
            carrying: None,
        }
    }

    pub(in crate::battle) fn hide_as(&mut self, alias: FigureId) {
        self.blip = true;
        self.alias = Some(alias);
    }

    /// One that starts or arrives in vacuum has its suit on.
    pub(in crate::battle) fn dress_if(&mut self, is_airless: bool) {
        if is_airless && self.suit == SuitState::Carried {
            self.suit = SuitState::Worn;
        }
    }

    pub fn is_aboard(&self) -> bool {
        self.presence == Presence::Aboard
    }

    /// Whether it has fallen, and is still on the wreck to be saved.
    pub fn can_be_saved(&self) -> bool {
        self.is_lying() || matches!(self.plight, Some(Plight::Carried { .. }))
    }

    /// Whether it fell, and nobody of its side has it once the battle is over.
    pub fn is_lost(&self, winner: Option<Side>) -> bool {
        let is_saved = self.plight == Some(Plight::BroughtOut) || (self.can_be_saved() && winner == Some(self.side));
        self.presence == Presence::Fallen && !is_saved
    }

    /// Whether it has fallen, and is on the floor for anyone to reach.
    pub fn is_lying(&self) -> bool {
        matches!(self.plight, Some(Plight::Lying | Plight::Nested { .. }))
    }

    pub fn most_counters(&self) -> usize {
        MAX_COUNTERS.saturating_add_signed(self.edge.counters.into())
    }

    pub fn has_a_free_hand(&self) -> bool {
        self.counters.len() < self.most_counters()
    }

    /// Its weapon and gear, less what is empty.
    pub fn arms(&self) -> impl Iterator<Item = Arm> {
        self.weapon.into_iter().chain(self.gear.iter().copied()).filter(|arm| arm.is_loaded())
    }

    /// `ap` is what it would have, had it not panicked.
    pub(in crate::battle) fn start_acting(&mut self, ap: i32) {
        self.turn = Turn::Acting;
        self.ap = if self.panicked { ap.min(PANIC_AP) } else { ap };
        self.spent = 0;
        self.slowed = 0;
        self.panicked = false;
        self.end_watch();
    }

    /// It loses its watch, and has 3 AP in this activation or its next.
    pub(in crate::battle) fn panic(&mut self) {
        self.end_watch();
        self.panicked = self.turn != Turn::Acting;
        self.ap = if self.panicked { 0 } else { self.ap.min(PANIC_AP - self.spent).max(0) };
    }

    /// One that lies keeps its gun, and nothing else.
    pub(in crate::battle) fn fall(&mut self, lies: bool) {
        self.presence = Presence::Fallen;
        self.plight = Some(if lies { Plight::Lying } else { Plight::Dead });
        if lies {
            self.gear.clear();
        }
    }

    /// As it is once it has been patched up on a square. It acts again from the next round.
    pub(in crate::battle) fn patched_up(&self, at: Square) -> Self {
        let mut figure = Self { at, presence: Presence::Aboard, plight: None, patched: true, ..self.clone() };
        figure.end_watch();
        Self { wounds: 1, turn: Turn::Done, ap: 0, down: false, panicked: false, ..figure }
    }

    fn end_watch(&mut self) {
        self.watching = false;
        self.reach = Reach::default();
    }

    /// A figure that panics while passing a friend still walks on to a free square, so it may be short.
    pub(in crate::battle) fn pay(&mut self, ap: i32) {
        self.ap = (self.ap - ap).max(0);
        self.spent += ap;
    }

    pub(in crate::battle) fn spend_shot(&mut self) {
        if let Some(gun) = self.weapon {
            self.spend_use(gun.id);
        }
    }

    /// Takes one use from the first loaded `id`. Used-up gear is gone; an empty weapon is still held.
    pub(in crate::battle) fn spend_use(&mut self, id: WeaponId) {
        let used = self.weapon.iter_mut().chain(&mut self.gear).find(|arm| arm.id == id && arm.is_loaded());
        if let Some(Arm { uses: Some(uses), .. }) = used {
            *uses -= 1;
        }
        self.gear.retain(|arm| arm.is_loaded());
    }

    pub(in crate::battle) fn part_with(&mut self, given: Arm) {
        match self.gear.iter().position(|&arm| arm == given) {
            Some(index) => {
                self.gear.remove(index);
            }
            None => self.weapon = None,
        }
    }
}
