//! Whom a faction puts on the wall.

use super::opinion::Prospects;
use super::{FactionAi, Reasoned};
use crate::campaign::{CampaignDecision, Occasion, Posting, Promise};

/// With this many scavvies, extra troops have enough to shoot at.
const HORDE: i32 = 12;

impl FactionAi<'_> {
    /// Borrowed neutrals go first, and then the characters, whom Fate protects.
    pub(super) fn post(&self) -> Reasoned {
        let town = self.town;
        let mut wall = self.expendable();
        wall.sort_by_key(|&id| (town[id].faction.is_some(), -town[id].fate(), -self.points(id)));
        let is_sheltered = self.rivals().all(|rival| town[rival].shelters < town[self.faction].shelters);
        let is_bound = self.kept_promises().any(|promise| promise == Promise::Wall);
        let is_faithless = !is_bound && town.promises(self.faction).any(|deal| deal.promise == Promise::Wall);
        let hides = self.outlook() == Prospects::Lost && is_sheltered && self.temper.courage < 1.0;
        if (hides || is_faithless) && !is_bound && !self.is_aloof() {
            return (CampaignDecision::Post(Posting::default()), Some(self.say(Occasion::ThickDoors)));
        }
        let needed = (self.temper.courage * town.fighters(self.faction).len() as f64).ceil() as usize;
        let needed = needed.max(if is_bound { town.wall_share(self.faction) } else { 0 });
        let mut reserve = wall.split_off(needed.min(wall.len()));
        reserve.truncate(if town.surplus() >= HORDE { 1 } else { 0 });
        let why = (wall.is_empty() && !self.is_aloof()).then(|| self.say(Occasion::TooFewToPost));
        let levy = if town.surplus() >= HORDE { self.levy(&wall) } else { None };
        (CampaignDecision::Post(Posting { wall, reserve, levy }), why)
    }
}
