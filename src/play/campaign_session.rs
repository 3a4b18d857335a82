//! A campaign being played: its seats, its AI factions, and the battles that it calls for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::machine::ai_seed;
use super::session::Session;
use crate::campaign::{
    Campaign, CampaignDecision, CampaignPrompt, CampaignRefusal, ChronicleEntry, End, FactionId, Matter, News, Speech,
};
use crate::content::{CampaignRules, CitizenId, Side};
use crate::save::{CampaignSave, FateOffers, Player, RULES, Replay, Ruler, Save};

#[derive(Clone, Serialize, Deserialize)]
pub struct CampaignSession {
    pub record: CampaignSave,
    /// How many of the AIs' decisions and orders were refused. Any is a fault in the AI.
    pub refused_orders: usize,
}

impl CampaignSession {
    pub fn start(rules: Arc<CampaignRules>, seed: u64, seats: [Ruler; 4]) -> Self {
        let campaign = Campaign::start(rules, seed);
        let prompting = FateOffers::new();
        let read = [0; 4];
        let replays = Vec::new();
        Self::resume(CampaignSave {
            rules: RULES,
            seed,
            seats,
            prompting,
            campaign,
            decisions: 0,
            staged: 0,
            planned: None,
            read,
            replays,
            battle: None,
        })
    }

    pub fn resume(record: CampaignSave) -> Self {
        Self { record, refused_orders: 0 }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.record.campaign
    }

    pub fn is_person(&self, faction: FactionId) -> bool {
        self.record.seats[faction as usize] == Ruler::Human
    }

    pub fn people(&self) -> impl Iterator<Item = FactionId> {
        FactionId::ALL.into_iter().filter(|&faction| self.is_person(faction))
    }

    pub fn decide(
        &mut self,
        faction: FactionId,
        decision: CampaignDecision,
        why: Option<Speech>,
    ) -> Result<(), CampaignRefusal> {
        self.record.campaign.decide(faction, decision, why)?;
        self.record.decisions += 1;
        self.record.planned = None;
        // A purchase that is taken back leaves the chronicle.
        let told = self.campaign().chronicle().len();
        self.record.read = self.record.read.map(|read| read.min(told));
        Ok(())
    }

    /// The person who must decide, and what. People make their offers with their orders, and are not asked apart.
    pub fn asked(&self) -> Option<(FactionId, &Matter)> {
        let CampaignPrompt::Decide(faction, matter) = self.campaign().prompt() else { return None };
        (self.is_person(faction) && !matches!(matter, Matter::Bargain(_))).then_some((faction, matter))
    }

    /// Makes one decision, if it needs no person.
    pub fn think(&mut self) -> bool {
        let CampaignPrompt::Decide(faction, matter) = self.campaign().prompt() else { return false };
        let Some(policy) = self.record.seats[faction as usize].policy() else {
            return self.asked().is_none() && self.decide(faction, CampaignDecision::Offer(None), None).is_ok();
        };
        let seed = ai_seed(self.record.seed, self.record.decisions);
        let (decision, why) = policy.decide(&self.campaign().view(Some(faction)), faction, matter, seed);
        let is_refused = self.decide(faction, decision, why).is_err();
        self.refused_orders += usize::from(is_refused);
        !is_refused
    }

    /// The battle that is called for, from where it was saved or from its start. The AI leads all but those `by_hand`.
    pub fn battle(&self, by_hand: &[FactionId]) -> Option<Session> {
        let CampaignPrompt::Fight(engagement) = self.campaign().prompt() else { return None };
        let seat = |id: FactionId| {
            (id.side(), if by_hand.contains(&id) { Player::Human } else { self.record.seats[id as usize].captain() })
        };
        let seats = engagement.factions().map(seat).chain([(Side::Defender, Player::Normal)]).collect();
        let mut session = match self.record.battle.clone() {
            Some(saved) if saved.current.outcome().is_some() => Session::resume(saved),
            Some(saved) => Session::resume(Save { seats, ..saved }),
            None => Session::start(engagement.setup(&self.campaign().view(None)), seats),
        };
        session.prompting().clone_from(&self.record.prompting);
        Some(session)
    }

    /// Records a battle in progress, so that it is saved with the campaign.
    pub fn adjourn(&mut self, session: &mut Session) {
        self.record.prompting.clone_from(session.prompting());
        self.record.battle = Some(session.save().clone());
    }

    /// Takes a finished battle into the campaign, and says what to call its replay.
    pub fn conclude(&mut self, session: &mut Session) -> Option<Replay> {
        let CampaignPrompt::Fight(engagement) = self.campaign().prompt() else { return None };
        let replay = Replay { day: self.campaign().day(), place: engagement.place };
        self.record.campaign.conclude(&session.report()?).ok()?;
        self.refused_orders += session.refused_orders();
        self.record.prompting.clone_from(session.prompting());
        self.record.battle = None;
        Some(replay)
    }

    /// One AI decision, or one whole battle between AIs. False once it is over, or a person must decide.
    pub fn step(&mut self) -> bool {
        self.think()
            || self.battle(&[]).is_some_and(|mut session| {
                session.play_on();
                self.conclude(&mut session).is_some()
            })
    }

    /// What has happened since a faction's player last looked, less what it may not know.
    pub fn unread(&self, faction: FactionId) -> impl Iterator<Item = &ChronicleEntry> {
        let fresh = self.campaign().chronicle().iter().skip(self.record.read[faction as usize]);
        fresh.filter(move |entry| entry.secret.is_none_or(|keeper| keeper == faction))
    }

    /// Whether a battle of that day may be watched by one faction's player or, with `None`, by everyone at once.
    /// Where factions met and at most one got anybody home, only that one knows what happened until the campaign ends.
    /// This hangs on nothing secret, or a replay that is withheld would itself tell of a betrayal.
    pub fn may_watch(&self, day: i32, battle: &Save, viewer: Option<FactionId>) -> bool {
        let chronicle = self.campaign().chronicle();
        let died = |id: CitizenId| {
            let is_its_end = |news: &News| matches!(*news, News::Lost { who, end: End::OfWounds, .. } if who == id);
            chronicle.iter().any(|entry| entry.day == day && is_its_end(&entry.news))
        };
        let town = self.campaign().view(None);
        let end = Session::resume(battle.clone()).battle().snapshot();
        let has_witness = |faction: &FactionId| {
            let party =
                end.figures().iter().filter(|figure| figure.side == faction.side()).filter_map(|figure| figure.crew);
            party.map(CitizenId::from).any(|id| id.citizen < town.citizens.len() && !died(id))
        };
        let factions: Vec<_> = battle.setup.level.sides().filter_map(FactionId::of).collect();
        let witnesses: Vec<_> = factions.iter().copied().filter(has_witness).collect();
        let is_open = matches!(self.campaign().prompt(), CampaignPrompt::Over(_)) || self.people().next().is_none();
        is_open || factions.len() < 2 || witnesses.len() > 1 || viewer.is_some_and(|own| witnesses == [own])
    }

    pub fn mark_read(&mut self, faction: FactionId) {
        self.record.read[faction as usize] = self.campaign().chronicle().len();
    }
}
