//! What an AI faction says of a deed, as data. The window has the words, in assets/words.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::FactionId;
use crate::content::{AreaId, BuildingId, CitizenId, Temperament};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Speech {
    Line(VoiceLine),
    /// Saves of 0.3.0 and earlier hold the sentence itself.
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VoiceLine {
    pub temperament: Temperament,
    pub occasion: Occasion,
    /// Which of the occasion's lines it is, from 1.
    pub number: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<Subject>,
    /// Of the wrong that it complains of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<When>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Faction(FactionId),
    Citizen(CitizenId),
    Building(BuildingId),
    Area(AreaId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    /// The day on which the line was said.
    Today,
    OnDay(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Occasion {
    Hoarded,
    Shirked,
    TookArea,
    ShotUs,
    ShotOthers,
    MovedExile,
    BrokeWord,
    Selfish,
    Outlive,
    TooStrong,
    LongEnough,
    TooFewToMarch,
    Beaten,
    Fortify,
    OneOfOurs,
    NeedEveryGun,
    KeepAll,
    TownLost,
    ThickDoors,
    TooFewToPost,
    WantDefence,
    WantFood,
    WantIncome,
    WantComfort,
    BackMotion,
    SoldVote,
    OfferVote,
    OfferMarch,
    OfferTruce,
    OfferWall,
    Accept,
    RefusePrice,
    RefuseTrust,
    RefuseGrudge,
    BreakWord,
}

impl Occasion {
    /// How many lines each temperament has for it. What comes up most days has more.
    pub fn line_count(self) -> u32 {
        match self {
            Self::WantDefence | Self::BackMotion | Self::SoldVote | Self::OfferVote | Self::Accept => 6,
            _ => 3,
        }
    }
}

impl VoiceLine {
    /// An occasion's lines come in turn, one a day.
    pub fn of_the_day(temperament: Temperament, occasion: Occasion, day: i32) -> Self {
        let number = day.unsigned_abs() % occasion.line_count() + 1;
        Self { temperament, occasion, number, about: None, when: None }
    }
}
