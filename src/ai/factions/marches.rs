//! Where a faction marches, and whom it means to shoot there.

use super::opinion::grudge;
use super::{FactionAi, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{
    CampaignDecision, Defeat, Errand, LEVY_FATE, Levy, March, Matter, Occasion, Promise, STRIDE_FATE, Speech, Stride,
    Subject,
};
use crate::content::{AreaId, CitizenId, TroopId};

impl FactionAi<'_> {
    pub(super) fn march(&self) -> Reasoned {
        let promised =
            self.kept_promises().find_map(|promise| if let Promise::March(area) = promise { Some(area) } else { None });
        if let Some(area) = promised {
            let decision = CampaignDecision::March(self.expedition(area));
            if self.allows(&Matter::Muster, &decision) {
                return (decision, None);
            }
        }
        let beaten = self.yesterdays_defeat().map(|area| self.say_about(Occasion::Beaten, Subject::Area(area)));
        if let Some((_, march)) = self.best_march() {
            let why = self.reason_for(march.errand).or(beaten);
            return (CampaignDecision::March(march), why);
        }
        let excuse = beaten.unwrap_or_else(|| self.say(Occasion::TooFewToMarch));
        (CampaignDecision::March(March::default()), if self.is_aloof() { None } else { Some(excuse) })
    }

    /// Where it was beaten, if it has anyone dead or unfit to show for it.
    fn yesterdays_defeat(&self) -> Option<AreaId> {
        let town = self.town;
        let defeat = town.defeats.iter().find(|defeat| defeat.faction == self.faction && defeat.day == town.day - 1)?;
        let has_losses = town.everyone().any(|id| town[id].faction == Some(self.faction) && !town.is_fit(id));
        has_losses.then_some(defeat.area)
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
        let near = town.reach(faction).into_iter().map(|area| plain(Errand::Expedition(area)));
        let far = town.rules.area_ids().filter_map(stride);
        let fortifying = town.land(faction).map(|area| plain(Errand::Fortify(area)));
        let marches = near.chain(far).chain(fortifying);
        let allowed = marches.filter(|march| self.is_willing(&Matter::Muster, &CampaignDecision::March(march.clone())));
        best(allowed.map(|march| (self.appeal(&march), march))).filter(|(appeal, _)| *appeal > 0.0)
    }

    /// Who may be sent into a battle. The last few members are the faction, and stay at home.
    pub(super) fn expendable(&self) -> Vec<CitizenId> {
        if self.is_aloof() {
            return Vec::new();
        }
        let mut fighters = self.town.fighters(self.faction);
        if self.town.members(self.faction).count() <= self.temper.last_few {
            fighters.retain(|&id| self.town[id].faction.is_none());
        }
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
        let noise = self.temper.randomness * self.noise(id.area);
        let bonus = f64::from(area.bonus.total() + area.bonus_influence);
        if march.errand == Errand::Fortify(id) {
            return bonus * (0.5 + self.menace(id)) / (1 + town[id].sentries) as f64;
        }
        let rival = holder.filter(|&holder| holder != self.faction);
        let sentries = if rival.is_some() { temper::SENTRY * town[id].sentries as i32 } else { 0 };
        let party: i32 = march.party.iter().map(|&id| self.points(id)).sum();
        let odds = f64::from(area.strength + sentries) / f64::from(party.max(1));
        let hands = (2 * march.party.len()) as f64 / area.counters as f64;
        let conquest = if holder == Some(self.faction) { 0.0 } else { bonus * temper::BONUS_DAYS };
        let politics = match rival {
            Some(rival) => {
                self.enmity(rival).min(temper::MOST_REVENGE) - temper::TRESPASS - bonus * temper::BONUS_DAYS / 2.0
            }
            None => 0.0,
        };
        let gain = (area.riches() * hands.min(1.0) + conquest) / odds.max(1.0);
        gain - self.temper.prudence * odds + politics + noise - self.dread(id)
    }

    /// What the defeats there have taught it. Its own count for most, and all fade.
    fn dread(&self, area: AreaId) -> f64 {
        let lesson = |defeat: &Defeat| {
            let share = if defeat.faction == self.faction { 1.0 } else { 0.1 };
            temper::DEFEAT_PENALTY * share * temper::DEFEAT_FADE.powi(self.town.day - defeat.day - 1)
        };
        self.town.defeats.iter().filter(|defeat| defeat.area == area).map(lesson).sum()
    }

    /// How much those who could march on an area have against its holder.
    fn menace(&self, area: AreaId) -> f64 {
        let neighbours = self.rivals().filter(|&rival| self.town.reach(rival).contains(&area));
        neighbours.map(|rival| grudge(self.town, rival, self.faction).weight).fold(0.0, f64::max)
    }

    fn reason_for(&self, errand: Errand) -> Option<Speech> {
        match (errand, self.town[errand.area()?].holder) {
            (Errand::Fortify(_), _) => Some(self.say(Occasion::Fortify)),
            (_, Some(holder)) if holder != self.faction => Some(self.complaint(holder)),
            _ => None,
        }
    }
}
