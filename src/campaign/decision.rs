//! What a faction is asked, and everything that it can answer.

use serde::{Deserialize, Serialize};

use super::{Deal, FactionId, Topic};
use crate::content::{AreaId, BuildingId, CitizenId, Goods, TownEvent, TroopId, WareId};
use crate::crew::Feat;

pub const STRIDE_FATE: i32 = 2;
pub const LEVY_FATE: i32 = 5;
pub const LEVY_POINTS: i32 = 250;
pub const LEVY_KINDS: usize = 2;
pub const MOST_GEAR: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    Mark,
    Dilemma(Box<TownEvent>),
    /// An offer or none, before anyone's orders are given. One can also be made while one's own are.
    Bargain(Topic),
    Consider(Deal),
    /// Any number of purchases, and then the march.
    Muster,
    /// Whether this character burns Fate to turn "dead" into "unavailable".
    Reprieve(CitizenId),
    /// Which character gains the Fate Point for a feat of the whole faction.
    Crown {
        feat: Feat,
        candidates: Vec<CitizenId>,
    },
    HandIn,
    Propose,
    Vote,
    /// For or against the exile that is today's motion of this index.
    Judge {
        motion: usize,
    },
    Post,
}

impl Matter {
    /// What may be bargained for at this question.
    pub fn topic(&self) -> Option<Topic> {
        match *self {
            Self::Muster => Some(Topic::March),
            Self::Vote | Self::Judge { .. } => Some(Topic::Vote),
            Self::Post => Some(Topic::Wall),
            Self::Bargain(topic) => Some(topic),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampaignDecision {
    /// Of a dilemma's choices, by index.
    Choose(usize),
    Offer(Option<Deal>),
    /// The last purchase of this muster.
    TakeBack,
    Mark(Vec<CitizenId>),
    Borrow(CitizenId),
    Buy {
        citizen: CitizenId,
        ware: WareId,
    },
    Shelter(Payment),
    March(March),
    /// Yes or no, to a reprieve, an exile or a deal.
    Answer(bool),
    Crown(CitizenId),
    HandIn(Goods),
    Propose(Option<Motion>),
    Vote(Option<BuildingId>),
    Post(Posting),
}

impl CampaignDecision {
    /// Whether the same question is asked again.
    pub fn leaves_open(&self, matter: &Matter) -> bool {
        let is_aside = matches!(self, Self::Offer(_)) && !matches!(matter, Matter::Bargain(_));
        is_aside || matches!(self, Self::Borrow(_) | Self::Buy { .. } | Self::Shelter(_) | Self::TakeBack)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payment {
    Hoard,
    Influence,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub errand: Errand,
    pub party: Vec<CitizenId>,
    pub stride: Option<Stride>,
    pub levy: Option<Levy>,
    /// The rivals that the party is to open fire on, if it meets them and the AI leads it.
    pub plots: Vec<FactionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    #[default]
    Rest,
    Fortify(AreaId),
    Expedition(AreaId),
}

impl Errand {
    pub fn area(self) -> Option<AreaId> {
        match self {
            Self::Rest => None,
            Self::Fortify(area) | Self::Expedition(area) => Some(area),
        }
    }
}

/// A march of two areas in a day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stride {
    pub via: AreaId,
    pub payer: CitizenId,
}

/// Extra troops, for one battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levy {
    pub payer: CitizenId,
    pub troops: Vec<TroopId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Build(BuildingId),
    Exile(CitizenId),
}

/// Whoever is in neither list stays at home.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    pub wall: Vec<CitizenId>,
    pub reserve: Vec<CitizenId>,
    pub levy: Option<Levy>,
}
