//! What a faction proposes, and how it votes.

use super::opinion::grudge;
use super::{FactionAi, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{CampaignDecision, Matter, Motion, Occasion, Payment, Promise, Proposal, Subject};
use crate::content::{BuildingId, Good};

impl FactionAi<'_> {
    /// The last night that the town is likely to see, as it stands.
    fn horizon(&self) -> i32 {
        let town = self.town;
        let mut lives = f64::from(town.living().count() as i32);
        for day in town.day..town.day + temper::DAYS_AHEAD {
            let growth = temper::BUILT_A_DAY * f64::from(day - town.day);
            let killed = town.rules.night.table(day).mean() - f64::from(town.defence()) - growth - temper::WALL_KILLS;
            lives -= killed.max(0.0);
            if lives <= 0.0 {
                return day;
            }
        }
        town.day + temper::DAYS_AHEAD
    }

    /// Each thing that it would get from a building, in points of defence, by its own tastes.
    fn merits(&self, id: BuildingId) -> [(f64, Occasion); 4] {
        let town = self.town;
        let gives = self.town.rules.building(id).gives;
        let tastes = self.temper.tastes;
        let is_short = town.store[Good::Supplies] + town.income()[Good::Supplies] < 2 * town.appetite();
        let comforts =
            gives.labour / 4 + gives.sight / 8 + gives.mending + gives.gear + gives.borrow + 2 * gives.shelter;
        let days = town.ready_on(id).map_or(0, |ready| self.horizon() - ready).clamp(0, temper::YIELD_DAYS);
        // Nothing but defence counts for much once more get in than the wall can kill.
        let daily = f64::from(days) * if f64::from(town.surplus()) <= temper::WALL_KILLS { 0.2 } else { 0.1 };
        let supplies = gives.income[Good::Supplies];
        [
            (tastes.defence * f64::from(gives.defence), Occasion::WantDefence),
            (tastes.food * daily * f64::from(supplies * (1 + i32::from(is_short))), Occasion::WantFood),
            (tastes.income * daily * f64::from(gives.income.total() - supplies), Occasion::WantIncome),
            (tastes.comfort * daily * f64::from(comforts), Occasion::WantComfort),
        ]
    }

    /// Nothing is of use that starves the town or comes too late, and each night of waiting takes some off.
    pub(super) fn usefulness(&self, id: BuildingId) -> f64 {
        let town = self.town;
        let is_in_time = |&ready: &i32| ready <= self.horizon().min(town.day + temper::LONGEST_WAIT);
        let Some(ready) = town.ready_on(id).filter(is_in_time) else { return 0.0 };
        if town.would_starve(id) {
            return 0.0;
        }
        let larder = town.store[Good::Supplies] + 2 * (town.income()[Good::Supplies] - town.appetite());
        let food_discount =
            if town.rules.building(id).cost[Good::Supplies] > larder.max(0) { temper::FOOD_DISCOUNT } else { 1.0 };
        let worth: f64 = self.merits(id).iter().map(|(worth, _)| worth).sum();
        food_discount * worth * temper::WAIT_DISCOUNT.powi(ready - town.day)
    }

    fn exile(&self) -> Option<Reasoned> {
        let (enmity, rival) = best(self.rivals().map(|rival| (self.enmity(rival), rival)))?;
        if enmity < temper::ACCUSES {
            return None;
        }
        let town = &self.town.after_moving_exile(self.faction);
        let is_with_us =
            |other| other != rival && (other == self.faction || grudge(town, other, rival).weight >= temper::CONDEMNS);
        let votes: i32 = town.in_turn().filter(|&other| is_with_us(other)).map(|other| town.votes(other)).sum();
        let is_cheap = self.town.exile_price(self.faction) <= 3 * town.shelter_price(self.faction, Payment::Influence);
        let mut motions =
            self.by_worth(town.members(rival)).into_iter().map(|id| CampaignDecision::Propose(Some(Motion::Exile(id))));
        let motion = motions.find(|motion| self.is_willing(&Matter::Propose, motion))?;
        (is_cheap && votes >= town.votes_to_exile()).then(|| (motion, Some(self.complaint(rival))))
    }

    pub(super) fn propose(&self) -> Reasoned {
        let pass = (CampaignDecision::Propose(None), None);
        if self.is_dug_in() {
            return pass;
        }
        self.exile().or_else(|| self.building()).unwrap_or(pass)
    }

    /// It moves what it likes best, unless something much better is before the council already.
    fn building(&self) -> Option<Reasoned> {
        let motion = |id| CampaignDecision::Propose(Some(Motion::Build(id)));
        let buildings = self.town.rules.building_ids().filter(|&id| self.allows(&Matter::Propose, &motion(id)));
        let liking =
            |id: BuildingId| self.usefulness(id) * (1.0 + self.temper.randomness / 12.0 * self.noise(id.building));
        let least = match self.favourite() {
            Some(tabled) => temper::RIVALRY[self.town.motions.len().min(2) - 1] * self.usefulness(tabled),
            None => 0.0,
        };
        let (_, id) = best(buildings.map(|id| (liking(id), id))).filter(|(liking, _)| *liking > least)?;
        let want = best(self.merits(id)).map_or(Occasion::WantDefence, |(_, want)| want);
        Some((motion(id), Some(self.say_about(want, Subject::Building(id)))))
    }

    pub(super) fn own_building(&self) -> Option<BuildingId> {
        self.town.motions.iter().filter(|one| one.by == self.faction).find_map(Proposal::building)
    }

    /// Its own proposal, or else the best. One is worth less for coming from an enemy, or from whoever has the neutrals.
    pub(super) fn favourite(&self) -> Option<BuildingId> {
        let weigh = |proposal: &Proposal| {
            let is_backed = self.town.backing().is_some_and(|(leader, _)| leader == proposal.by);
            let dislike = self.enmity(proposal.by) + if is_backed { self.temper.envy + temper::JEALOUSY } else { 0.0 };
            proposal.building().map(|id| (self.usefulness(id) / (1.0 + dislike / 6.0), id))
        };
        self.own_building().or_else(|| best(self.town.motions.iter().filter_map(weigh)).map(|(_, id)| id))
    }

    pub(super) fn vote(&self) -> Reasoned {
        let vote_for =
            |id, occasion| (CampaignDecision::Vote(Some(id)), Some(self.say_about(occasion, Subject::Building(id))));
        let sold =
            self.kept_promises().find_map(|promise| if let Promise::Vote(id) = promise { Some(id) } else { None });
        if let Some(id) = sold
            && self.allows(&Matter::Vote, &CampaignDecision::Vote(sold))
        {
            return vote_for(id, Occasion::SoldVote);
        }
        if self.is_dug_in() {
            return (CampaignDecision::Vote(None), None);
        }
        match self.favourite() {
            Some(id) if self.own_building().is_none() => vote_for(id, Occasion::BackMotion),
            choice => (CampaignDecision::Vote(choice), None),
        }
    }

    pub(super) fn judge(&self, matter: &Matter, proposal: &Proposal) -> Reasoned {
        let Motion::Exile(accused) = proposal.motion else { return (CampaignDecision::Answer(false), None) };
        for agrees in [true, false] {
            if self.kept_promises().any(|promise| promise == Promise::Verdict { accused, agrees }) {
                return (CampaignDecision::Answer(agrees), None);
            }
        }
        if proposal.by == self.faction {
            return (CampaignDecision::Answer(true), None);
        }
        let is_free = self.is_willing(matter, &CampaignDecision::Answer(true));
        let (agrees, why) = match self.town[accused].faction {
            Some(own) if own == self.faction => {
                (false, Some(self.say_about(Occasion::OneOfOurs, Subject::Citizen(accused))))
            }
            Some(rival) if is_free && self.enmity(rival) >= temper::CONDEMNS * temper::RESTRAINT => {
                (true, Some(self.complaint(rival)))
            }
            _ => (false, Some(self.say(Occasion::NeedEveryGun))),
        };
        (CampaignDecision::Answer(agrees), why)
    }
}
