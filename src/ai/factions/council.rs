//! What a faction proposes, and how it votes.

use super::opinion::Prospects;
use super::{FactionAi, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{Decision, Matter, Motion, Payment, Proposal};
use crate::content::{BuildingId, Good};

impl FactionAi<'_> {
    /// In points of defence. Nothing but defence counts for much with the scavvies at the wall.
    fn usefulness(&self, id: BuildingId) -> f64 {
        let (town, gives) = (self.town, self.town.rules.building(id).gives);
        let hunger = if town.store[Good::Supplies] < town.appetite() { gives.income[Good::Supplies] } else { 0 };
        let comforts =
            gives.labour / 4 + gives.sight / 8 + gives.mending + gives.gear + gives.borrow + 2 * gives.shelter;
        let daily = f64::from(gives.income.total() + hunger + comforts);
        let patience = if self.outlook() == Prospects::Safe { 0.2 } else { 0.05 };
        let days = f64::from((temper::HORIZON - town.day).max(1));
        (f64::from(gives.defence) + patience * daily * days) * (1.0 + self.temper.whimsy / 8.0 * self.whim(id.building))
    }

    pub(super) fn propose(&self) -> Reasoned {
        let (town, allows) =
            (self.town, |motion: &Motion| self.allows(&Matter::Propose, &Decision::Propose(Some(*motion))));
        if let Some((_, rival)) = best(self.rivals().map(|rival| (self.enmity(rival), rival)))
            .filter(|(enmity, _)| *enmity >= temper::ACCUSES)
        {
            let is_resented = |other| {
                other != rival && (other == self.faction || super::grudge(town, other, rival).0 >= temper::CONDEMNS)
            };
            let votes: i32 = town.in_turn().filter(|&other| is_resented(other)).map(|other| town.votes(other)).sum();
            let is_cheap = town.exile_price(self.faction) <= 3 * town.shelter_price(Payment::Influence);
            let exile = self.by_worth(town.members(rival)).into_iter().map(Motion::Exile).find(allows);
            if let Some(exile) = exile.filter(|_| is_cheap && votes >= town.votes_to_exile()) {
                return (Decision::Propose(Some(exile)), Some(self.complaint(rival)));
            }
        }
        let buildings = town.rules.building_ids().filter(|&id| allows(&Motion::Build(id)));
        (
            Decision::Propose(
                best(buildings.map(|id| (self.usefulness(id), Motion::Build(id)))).map(|(_, motion)| motion),
            ),
            None,
        )
    }

    /// A proposal is worth less for coming from an enemy.
    pub(super) fn vote(&self) -> Reasoned {
        let weigh = |proposal: &Proposal| match proposal.motion {
            Motion::Build(id) => Some((self.usefulness(id) / (1.0 + self.enmity(proposal.by) / 20.0), id)),
            Motion::Exile(_) => None,
        };
        (Decision::Vote(best(self.town.motions.iter().filter_map(weigh)).map(|(_, id)| id)), None)
    }

    pub(super) fn judge(&self, proposal: &Proposal) -> Reasoned {
        let Motion::Exile(accused) = proposal.motion else { return (Decision::Answer(false), None) };
        let (agrees, why) = match self.town[accused].faction {
            _ if proposal.by == self.faction => (true, None),
            Some(own) if own == self.faction => (false, Some(format!("{} is one of ours.", self.town[accused].name()))),
            Some(rival) if self.enmity(rival) >= temper::CONDEMNS * temper::TRUCE => {
                (true, Some(self.complaint(rival)))
            }
            _ => (false, Some("The wall needs every gun that it has.".into())),
        };
        (Decision::Answer(agrees), why)
    }
}
