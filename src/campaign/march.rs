//! The secret marches are revealed together. Factions that chose the same area share one battle.

use super::{
    AgendaItem, Campaign, Engagement, Errand, FactionId, Force, LEVY_FATE, Levy, March, News, Place, STRIDE_FATE,
};
use crate::content::{AreaId, CitizenId, TroopId};

impl Campaign {
    pub(super) fn set_out(&mut self) {
        let mut marches = Vec::new();
        for faction in self.town.in_turn() {
            self.town[faction].secrets.receipts.clear();
            if let Some(march) = self.town[faction].secrets.march.take() {
                marches.push((faction, march));
            }
        }
        // Those who march two areas arrive too late to bar anyone's way.
        let early = marches.iter().filter(|(_, march)| march.stride.is_none());
        let bound_for: Vec<_> = early.filter_map(|(faction, march)| Some((*faction, march.errand.area()?))).collect();
        for (faction, march) in &mut marches {
            self.tell(News::Marched { faction: *faction, errand: march.errand, party: march.party.len() });
            self.reveal(*faction);
            self.set_off(*faction, march, &bound_for);
        }
        let mut battles = Vec::new();
        for area in self.rules().area_ids() {
            let here = || marches.iter().filter(|(_, march)| march.errand.area() == Some(area));
            if here().any(|(_, march)| march.errand == Errand::Expedition(area)) {
                let forces = here().map(|(faction, march)| self.marching_force(*faction, march)).collect();
                battles.push(self.engage(Place::Area(area), forces));
            }
        }
        self.next(battles);
    }

    fn marching_force(&mut self, faction: FactionId, march: &March) -> Force {
        let troops = self.raise(march.levy.as_ref());
        Force { faction, fighters: march.party.clone(), reserves: Vec::new(), troops, plots: march.plots.clone() }
    }

    fn set_off(&mut self, faction: FactionId, march: &mut March, bound_for: &[(FactionId, AreaId)]) {
        match (march.errand, march.stride) {
            // A day's rest is worth two.
            (Errand::Rest, _) => {
                let tomorrow = self.town.day + 1;
                for citizen in &mut self.town.citizens {
                    if citizen.faction == Some(faction) && citizen.fit_on > tomorrow {
                        citizen.fit_on -= 1;
                    }
                }
            }
            (Errand::Fortify(at), _) => {
                self.town[at].sentries += 1;
                self.tell(News::Fortified { faction, at, sentries: self.town[at].sentries });
            }
            (_, Some(stride)) if bound_for.iter().any(|&(rival, area)| rival != faction && area == stride.via) => {
                march.errand = Errand::Expedition(stride.via);
                self.tell(News::Halted { faction, at: stride.via });
            }
            (_, Some(stride)) => {
                self.burn(stride.payer, STRIDE_FATE);
                self.tell(News::Strode { payer: stride.payer, via: stride.via });
            }
            (Errand::Expedition(_), None) => {}
        }
    }

    pub(super) fn burn(&mut self, character: CitizenId, points: i32) {
        if let Some(left) = &mut self.town[character].recruit.fate_points {
            *left -= points;
        }
    }

    /// Extra troops are paid for only when there is a battle to field them in.
    pub(super) fn raise(&mut self, levy: Option<&Levy>) -> Vec<TroopId> {
        let Some(Levy { payer, troops }) = levy.cloned() else { return Vec::new() };
        self.burn(payer, LEVY_FATE);
        self.tell(News::Levied { payer, troops: troops.len() });
        troops
    }

    pub(super) fn engage(&mut self, place: Place, forces: Vec<Force>) -> AgendaItem {
        AgendaItem::Fight(Engagement { place, forces, seed: self.dice.seed() })
    }
}
