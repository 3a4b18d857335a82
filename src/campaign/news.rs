//! The chronicle: all that happens in a campaign, with every resource, life and Fate Point that it moves.

use serde::{Deserialize, Serialize};

use super::{Deal, Errand, FactionId, Motion, Speech};
use crate::content::{AreaId, BuildingId, CitizenId, Goods, TownEvent, WareId};
use crate::crew::{Feat, Recovery};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChronicleEntry {
    pub day: i32,
    /// The one faction that knows of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<FactionId>,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Marked {
        faction: FactionId,
        characters: Vec<CitizenId>,
    },
    /// An AI faction's reason for what it has just done.
    Said {
        faction: FactionId,
        line: Speech,
    },

    Dawn,
    Mended(CitizenId),
    Produced(Goods),
    Ate {
        supplies: i32,
        is_short: bool,
    },
    Bonus {
        faction: FactionId,
        goods: Goods,
        influence: i32,
    },
    Forecast {
        least: i32,
        most: i32,
        defence: i32,
    },

    Borrowed {
        faction: FactionId,
        neutral: CitizenId,
        influence: i32,
    },
    Bought {
        faction: FactionId,
        buyer: CitizenId,
        item: WareId,
        paid: Goods,
    },
    Sheltered {
        faction: FactionId,
        paid: Goods,
        influence: i32,
    },

    Marched {
        faction: FactionId,
        errand: Errand,
        party: usize,
    },
    Strode {
        payer: CitizenId,
        via: AreaId,
    },
    /// A march of two areas met a rival in the first.
    Halted {
        faction: FactionId,
        at: AreaId,
    },
    Levied {
        payer: CitizenId,
        troops: usize,
    },
    Fortified {
        faction: FactionId,
        at: AreaId,
        sentries: usize,
    },

    Battle {
        place: Place,
        factions: Vec<FactionId>,
    },
    Burnt {
        character: CitizenId,
        points: i32,
    },
    Banked {
        faction: FactionId,
        goods: Goods,
    },
    Took {
        faction: FactionId,
        at: AreaId,
        from: Option<FactionId>,
    },
    Recovery {
        fallen: CitizenId,
        roll: i32,
        result: Recovery,
    },
    Reprieved {
        character: CitizenId,
        days: i32,
    },
    Earned {
        character: CitizenId,
        feat: Feat,
    },
    /// Without a `fine`, no witness got home.
    OpenedFire {
        by: FactionId,
        victim: FactionId,
        fine: Option<i32>,
    },
    Lost {
        who: CitizenId,
        end: End,
        fate_points: i32,
    },
    /// Its hoard goes to the store.
    Out {
        faction: FactionId,
        hoard: Goods,
    },

    HandedIn {
        faction: FactionId,
        goods: Goods,
        haul: Goods,
    },
    Council,
    Proposed {
        faction: FactionId,
        motion: Motion,
        influence: i32,
    },
    Voted {
        faction: FactionId,
        votes: i32,
        choice: Option<BuildingId>,
    },
    Judged {
        faction: FactionId,
        votes: i32,
        accused: CitizenId,
        agrees: bool,
    },
    Backed {
        faction: FactionId,
        votes: i32,
    },
    Carried {
        choice: BuildingId,
        votes: i32,
        tie: Option<TieBreak>,
    },
    Verdict {
        accused: CitizenId,
        votes: i32,
        needed: i32,
    },
    Built(BuildingId),

    Night {
        attackers: i32,
        defence: i32,
    },
    Posted {
        faction: FactionId,
        wall: usize,
        reserve: usize,
        home: usize,
    },
    Killed {
        faction: FactionId,
        scavvies: i32,
        influence: i32,
    },
    BrokeIn {
        scavvies: i32,
    },
    ShelterWrecked {
        saved: CitizenId,
    },
    Won(FactionId),

    Event(Box<TownEvent>),
    Chose {
        faction: FactionId,
        label: String,
    },
    /// What an event adds to the store, or takes from it.
    Stocked(Goods),
    Affected {
        faction: FactionId,
        gained: Goods,
        paid: Goods,
        influence: i32,
        shelters: i32,
    },
    Hurt {
        who: CitizenId,
        days: i32,
    },
    /// Nobody has moved anything.
    Adjourned {
        labour: i32,
    },
    Offered(Deal),
    Refused(Deal),
    Struck {
        deal: Deal,
        paid: Goods,
    },
    Broke {
        by: FactionId,
        deal: Deal,
    },
    /// For moving what the council chose.
    Credited {
        faction: FactionId,
        influence: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    Influence,
    Lot,
}

/// How a citizen was lost to the town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    OfWounds,
    /// Outright, in a battle.
    Killed,
    /// Fallen, on a field that was not won.
    LeftBehind,
    InTheNight,
    Exiled,
}

impl End {
    pub fn is_by_battle(self) -> bool {
        matches!(self, Self::OfWounds | Self::Killed | Self::LeftBehind)
    }
}

/// Where a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Area(AreaId),
    Wall,
}

impl News {
    /// An open act against a rival. Hoarding and staying off the wall are not counted.
    pub fn is_betrayal(&self) -> bool {
        matches!(
            self,
            Self::OpenedFire { .. }
                | Self::Took { from: Some(_), .. }
                | Self::Proposed { motion: Motion::Exile(_), .. }
        )
    }
}
