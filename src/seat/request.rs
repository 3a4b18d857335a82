//! What a seat can ask of its host.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::battle::Order;
use crate::campaign::{CampaignDecision, FactionId, March};
use crate::career::{CareerDecision, CorporationId};
use crate::content::{Level, Name, Recruit, Side};
use crate::save::OfferFate;

/// Each is answered, and in the order of asking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Given one after another, as one step of undo. The rest are dropped after a surprise, or once one is refused.
    Orders(Vec<Order>),
    Undo,
    /// Changes to another side of the battle, having been `shown` so many of this one's events.
    Sit {
        side: Side,
        shown: usize,
        /// It goes back to where that side last looked, rather than staying at the same moment.
        catches_up: bool,
    },
    /// All so far has been shown, so the AI may take its turn.
    GoOn,
    /// As `GoOn`, for one order and its reason.
    ThinkAloud,
    /// For a lone person, whose turn it is. The battle then earns no stars.
    Hint,
    /// Of a battle that is over, for the side that the seat has.
    Review,
    /// After a lone person's battle that stands alone: a new one, as it was after so many orders. It earns no stars.
    PlayOn(usize),
    OfferFate(Name, OfferFate),
    SaveCopy,
    /// After a battle that stands alone, or a race: the same with new dice, or the next of the match.
    PlayAgain,
    /// The same dice, seats and teams, on a level that has been edited.
    Restart(Box<Level>),

    Decide(Decision),
    /// Opens the battle that the series calls for, with people leading these sides.
    Fight(Vec<Side>),
    /// Has the AI fight it.
    Delegate,
    Watch(Replay),
    /// Goes back from a battle to its series. One that is not over waits.
    Leave,
}

/// What a person decides between battles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    /// An operation's party.
    Refit(Vec<Recruit>),
    SpendPoints,

    /// By this corporation.
    Career(CorporationId, CareerDecision),
    /// This corporation's owner has read its oldest unread report.
    ReadWeek(CorporationId),

    Campaign(FactionId, CampaignDecision),
    /// This faction's player has read all the news.
    ReadChronicle(FactionId),
    /// The scenes in so many entries of the seat's chronicle have been watched.
    WatchScenes(usize),
    /// The march that is half planned, so that it outlasts a reload.
    PlanMarch(Option<March>),
}
