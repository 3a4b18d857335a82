//! How a faction answers the morning's dilemma.

use super::FactionAi;
use super::opinion::Prospects;
use crate::ai::best;
use crate::campaign::{CampaignDecision, Matter, Payment};
use crate::content::{Consequence, TownEvent};

impl FactionAi<'_> {
    pub(super) fn answer_dilemma(&self, matter: &Matter, event: &TownEvent) -> CampaignDecision {
        let mut options = Vec::new();
        for (index, (_, effect)) in event.choices.iter().enumerate() {
            if self.allows(matter, &CampaignDecision::Choose(index)) {
                options.push((self.worth_of(effect) + self.temper.randomness * self.noise(index), index));
            }
        }
        CampaignDecision::Choose(best(options).map_or(0, |(_, index)| index))
    }

    fn worth_of(&self, effect: &Consequence) -> f64 {
        let shelter = f64::from(self.town.shelter_price(self.faction, Payment::Hoard));
        let peril = if self.outlook() == Prospects::Safe { 0.1 } else { 0.8 };
        let own = f64::from(effect.hoard.total() - effect.price - effect.wounds) + 0.7 * f64::from(effect.influence);
        let common = f64::from(effect.store.total()) - peril * f64::from(effect.attackers);
        let blame = if effect.is_selfish { 2.5 * self.temper.faith } else { 0.0 };
        own + shelter * f64::from(effect.shelters) + self.temper.generosity * common - blame
    }
}
