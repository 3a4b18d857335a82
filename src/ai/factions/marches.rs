//! Where a faction marches, and whom it means to shoot there.

use super::{FactionAi, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{
    CampaignDecision, Errand, LEVY_FATE, Levy, March, Matter, Occasion, Promise, STRIDE_FATE, Speech, Stride, Subject,
};
use crate::content::{AreaId, CitizenId, TroopId};

impl FactionAi<'_> {
    pub(super) fn march(&self) -> Reasoned {
        let mut kept = self.town.promises(self.faction).filter(|deal| self.keeps(deal));
        let promised = kept
            .find_map(|deal| if let Promise::March(area) = deal.promise { Some(self.expedition(area)) } else { None });
        let promised = promised.filter(|march| self.allows(&Matter::Muster, &CampaignDecision::March(march.clone())));
        let is_bloodied =
            self.town.everyone().any(|id| self.town[id].faction == Some(self.faction) && !self.town.is_fit(id));
        let is_fresh = |&&(day, faction, _): &&_| faction == self.faction && day == self.town.day - 1 && is_bloodied;
        let beaten = self
            .town
            .defeats
            .iter()
            .find(is_fresh)
            .map(|&(.., area)| self.say_about(Occasion::Beaten, Subject::Area(area)));
        match (promised, self.best_march()) {
            (Some(march), _) => (CampaignDecision::March(march), None),
            (_, Some((_, march))) => {
                let why = self.reason_for(march.errand).or(beaten);
                (CampaignDecision::March(march), why)
            }
            _ => (
                CampaignDecision::March(March::default()),
                beaten.or_else(|| Some(self.say(Occasion::TooFewToMarch))).filter(|_| !self.is_aloof()),
            ),
        }
    }

    pub(super) fn expedition(&self, area: AreaId) -> March {
        let is_spared = |rival| {
            self.town
                .promises(self.faction)
                .any(|deal| deal.forbids_fire() && deal.partner(self.faction) == Some(rival) && self.keeps(&deal))
        };
        let plots = self.rivals().filter(|&rival| self.enmity(rival) >= temper::SHOOTS && !is_spared(rival)).collect();
        March { errand: Errand::Expedition(area), party: self.expendable(), plots, ..March::default() }
    }

    /// With its appeal. `None` if rest is better.
    pub(super) fn best_march(&self) -> Option<(f64, March)> {
        let town = self.town;
        let faction = self.faction;
        let usual = self.expedition(AreaId { area: 0 });
        let party = &usual.party;
        let plain = |errand| March { errand, ..usual.clone() };
        let strider = party.iter().copied().find(|&id| town[id].fate() >= self.temper.fate_kept + STRIDE_FATE);
        let stride = |area| {
            let stride = Stride { via: *town.ways_to(faction, area).first()?, payer: strider? };
            Some(March { stride: Some(stride), ..plain(Errand::Expedition(area)) })
        };
        let marches = (town.reach(faction).into_iter().map(|area| plain(Errand::Expedition(area))))
            .chain(town.rules.area_ids().filter_map(stride))
            .chain(town.land(faction).map(|area| plain(Errand::Fortify(area))));
        let allowed = marches.filter(|march| self.is_willing(&Matter::Muster, &CampaignDecision::March(march.clone())));
        best(allowed.map(|march| (self.appeal(&march), march))).filter(|(appeal, _)| *appeal > 0.0)
    }

    /// Who may be sent into a battle. The last few members are the faction, and stay at home.
    pub(super) fn expendable(&self) -> Vec<CitizenId> {
        let is_precious = self.town.members(self.faction).count() <= self.temper.last_few;
        let mut fighters = self.town.fighters(self.faction);
        fighters.retain(|&id| !(self.is_aloof() || is_precious && self.town[id].faction.is_some()));
        fighters
    }

    /// Extra troops, if a character can spare the Fate: as many of the cheapest as the points allow.
    pub(super) fn levy(&self, party: &[CitizenId]) -> Option<Levy> {
        let town = self.town;
        let payer = party.iter().copied().find(|&id| town[id].fate() >= LEVY_FATE + self.temper.fate_kept / 2)?;
        let lines = (0..town.rules.troops.len()).map(|troop| TroopId { troop });
        let line =
            lines.filter(|&line| town.check_troops(&[line]).is_ok()).min_by_key(|&line| town.troop_points(&[line]))?;
        let troops =
            (1..).map(|count| vec![line; count]).take_while(|troops| town.check_troops(troops).is_ok()).last()?;
        Some(Levy { payer, troops })
    }

    pub(super) fn appeal(&self, march: &March) -> f64 {
        let Some(id) = march.errand.area() else { return 0.0 };
        let town = self.town;
        let area = self.town.rules.area(id);
        let holder = self.town[id].holder;
        let whim = self.temper.whimsy * self.whim(id.area);
        let bonus = f64::from(area.bonus.total() + area.bonus_influence);
        if march.errand == Errand::Fortify(id) {
            return bonus * (0.5 + self.menace(id)) / (1 + town[id].sentries) as f64;
        }
        let rival = holder.filter(|&holder| holder != self.faction);
        let defenders = area.strength + rival.map_or(0, |_| temper::SENTRY * town[id].sentries as i32);
        let odds = f64::from(defenders) / f64::from(march.party.iter().map(|&id| self.points(id)).sum::<i32>().max(1));
        let hands = (2 * march.party.len()) as f64 / area.counters as f64;
        let conquest = if holder == Some(self.faction) { 0.0 } else { bonus * temper::TENURE };
        let politics = rival.map_or(0.0, |rival| {
            self.enmity(rival).min(temper::VENDETTA) - temper::TRESPASS - bonus * temper::TENURE / 2.0
        });
        (area.riches() * hands.min(1.0) + conquest) / odds.max(1.0) - self.temper.prudence * odds + politics + whim
            - self.dread(id)
    }

    /// What the defeats there have taught it. Its own count for most, and all fade.
    fn dread(&self, area: AreaId) -> f64 {
        let lesson = |&(day, faction, _): &(i32, _, _)| {
            temper::DREAD
                * if faction == self.faction { 1.0 } else { 0.1 }
                * temper::NERVE.powi(self.town.day - day - 1)
        };
        self.town.defeats.iter().filter(|defeat| defeat.2 == area).map(lesson).sum()
    }

    /// How much those who could march on an area have against its holder.
    fn menace(&self, area: AreaId) -> f64 {
        let neighbours = self.rivals().filter(|&rival| self.town.reach(rival).contains(&area));
        neighbours.map(|rival| super::grudge(self.town, rival, self.faction).0).fold(0.0, f64::max)
    }

    fn reason_for(&self, errand: Errand) -> Option<Speech> {
        match (errand, self.town[errand.area()?].holder) {
            (Errand::Fortify(_), _) => Some(self.say(Occasion::Fortify)),
            (_, Some(holder)) if holder != self.faction => Some(self.complaint(holder)),
            _ => None,
        }
    }
}
