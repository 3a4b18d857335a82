//! Whom a faction puts on the wall.

use super::opinion::Prospects;
use super::{FactionAi, Policy, Reasoned};
use crate::campaign::{Decision, Posting};

/// With this many scavvies, extra troops have enough to shoot at.
const HORDE: i32 = 12;

impl FactionAi<'_> {
    /// Borrowed neutrals go first, and then the characters, whom Fate protects.
    pub(super) fn post(&self) -> Reasoned {
        let (town, mut wall) = (self.town, self.expendable());
        wall.sort_by_key(|&id| (town[id].faction.is_some(), -town[id].fate(), -self.points(id)));
        let is_sheltered = self.rivals().all(|rival| town[rival].shelters < town[self.faction].shelters);
        if self.outlook() == Prospects::Lost && is_sheltered && self.temper.courage < 1.0 && self.policy != Policy::Idle
        {
            return (
                Decision::Post(Posting::default()),
                Some("Our doors are the thickest in town. Let them come.".into()),
            );
        }
        let needed = (self.temper.courage * town.fighters(self.faction).len() as f64).ceil() as usize;
        let mut reserve = wall.split_off(needed.min(wall.len()));
        reserve.truncate(usize::from(town.surplus() >= HORDE));
        let why = (wall.is_empty() && self.policy != Policy::Idle)
            .then(|| "There are too few of us left to lose one.".into());
        let levy = self.levy(&wall).filter(|_| town.surplus() >= HORDE);
        (Decision::Post(Posting { wall, reserve, levy }), why)
    }
}
