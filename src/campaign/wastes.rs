//! Who holds what, and where a faction can march.

use super::{FactionId, TownState};
use crate::content::AreaId;

impl TownState {
    pub fn land(&self, faction: FactionId) -> impl Iterator<Item = AreaId> {
        self.rules.area_ids().filter(move |&area| self[area].holder == Some(faction))
    }

    /// The areas next to the gate, and those next to land of the faction's that links to the gate.
    pub fn reach(&self, faction: FactionId) -> Vec<AreaId> {
        self.rules.areas_reached(|area| self[area].holder == Some(faction))
    }

    /// The areas through which a march of two could come to one that is out of reach.
    pub fn ways_to(&self, faction: FactionId, area: AreaId) -> Vec<AreaId> {
        let mut ways = self.reach(faction);
        if ways.contains(&area) {
            return Vec::new();
        }
        ways.retain(|&via| self[via].holder.is_none() && self.rules.area(via).links.contains(&area));
        ways
    }
}
