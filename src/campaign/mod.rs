//! The campaign's rules. It asks factions for decisions, hands out battles as `Setup`s, and takes back what came of them.
//!
//! All that is still to happen today waits on an agenda, which is plain data, so a campaign can be saved at any step.

mod aftermath;
mod at_once;
mod audit;
mod bargaining;
mod check;
mod council;
mod dawn;
mod deals;
mod decision;
mod economy;
mod engagement;
mod events;
mod faction_id;
mod feats;
mod march;
mod muster;
mod news;
mod night;
mod recovery;
mod refusal;
mod sitting;
mod speech;
mod town_state;
mod wastes;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::Roller;
use crate::content::{CampaignRules, CitizenId};
use crate::crew::Feat;

pub use deals::{Deal, Promise, TRUCE_DAYS, Topic};
pub use decision::*;
pub use engagement::{Engagement, Force};
pub use faction_id::FactionId;
pub use news::*;
pub use refusal::CampaignRefusal;
pub use sitting::Sitting;
pub use speech::{Occasion, Speech, Subject, VoiceLine, When};
pub use town_state::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    #[serde(rename = "standing")]
    town: TownState,
    dice: Roller,
    /// Tonight's, rolled at dawn.
    attackers: i32,
    agenda: VecDeque<AgendaItem>,
    chronicle: Vec<ChronicleEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum AgendaItem {
    Ask(FactionId, Matter),
    Fight(Engagement),
    Dawn,
    SetOut,
    Recover(CitizenId),
    Lose(CitizenId, End),
    Reward {
        character: CitizenId,
        feats: Vec<Feat>,
    },
    Crown {
        faction: FactionId,
        feat: Feat,
        candidates: Vec<CitizenId>,
    },
    Testify {
        by: FactionId,
        victim: FactionId,
        witnesses: Vec<CitizenId>,
    },
    OpenCouncil,
    CallVotes,
    Tally,
    Nightfall,
    ManTheWall,
    /// So many scavvies were not killed.
    Reckon(i32),
}

/// What the campaign is waiting for.
pub enum CampaignPrompt<'a> {
    Decide(FactionId, &'a Matter),
    Fight(&'a Engagement),
    Over(FactionId),
}

impl Campaign {
    pub fn start(rules: Arc<CampaignRules>, seed: u64) -> Self {
        let agenda =
            FactionId::ALL.map(|faction| AgendaItem::Ask(faction, Matter::Mark)).into_iter().chain([AgendaItem::Dawn]);
        let town = TownState::found(rules);
        let dice = Roller::new(seed);
        Self { town, dice, attackers: 0, agenda: agenda.collect(), chronicle: Vec::new() }
    }

    pub fn rules(&self) -> &Arc<CampaignRules> {
        &self.town.rules
    }

    pub fn day(&self) -> i32 {
        self.town.day
    }

    pub fn chronicle(&self) -> &[ChronicleEntry] {
        &self.chronicle
    }

    /// All that a faction may know or, without one, all that everyone knows.
    pub fn view(&self, viewer: Option<FactionId>) -> TownState {
        let mut view = self.town.clone();
        for id in FactionId::ALL {
            if Some(id) != viewer {
                let secrets = std::mem::take(&mut view[id].secrets);
                // New gear is first seen as the marches set out.
                for (news, before) in secrets.receipts.into_iter().rev() {
                    if let (News::Bought { buyer, .. }, Some(before)) = (news, before) {
                        view[buyer].recruit = before;
                    }
                }
            }
        }
        view
    }

    pub fn prompt(&self) -> CampaignPrompt<'_> {
        match self.agenda.front() {
            Some(AgendaItem::Ask(faction, matter)) => CampaignPrompt::Decide(*faction, matter),
            Some(AgendaItem::Fight(engagement)) => CampaignPrompt::Fight(engagement),
            _ => CampaignPrompt::Over(self.town.in_turn().next().unwrap_or(FactionId::Faction1)),
        }
    }

    /// Carries out a decision, up to the next prompt. A refusal changes nothing. `why` is told with the deed.
    pub fn decide(
        &mut self,
        faction: FactionId,
        decision: CampaignDecision,
        why: Option<Speech>,
    ) -> Result<(), CampaignRefusal> {
        let matter = match self.prompt() {
            CampaignPrompt::Decide(asked, matter) if asked == faction => matter.clone(),
            _ => return Err(CampaignRefusal::NotAsked),
        };
        self.town.check(faction, &matter, &decision)?;
        if !decision.leaves_open(&matter) {
            self.agenda.pop_front();
        }
        let is_order = matches!(decision, CampaignDecision::March(_) | CampaignDecision::Post(_));
        let is_ballot = matches!(decision, CampaignDecision::Vote(_)) || matches!(matter, Matter::Judge { .. });
        let broken = self.town.broken_by(faction, &matter, &decision);
        self.carry_out(faction, decision, matter);
        let mut told = Vec::new();
        if is_order {
            self.town[faction].secrets.why = why;
        } else if let Some(line) = why {
            told.push(News::Said { faction, line });
        }
        told.extend(broken.into_iter().map(|deal| News::Broke { by: faction, deal }));
        if is_order || is_ballot {
            self.town[faction].secrets.sealed.extend(told);
        } else {
            for news in told {
                self.publish(news);
            }
        }
        self.proceed();
        Ok(())
    }

    /// The decision has been checked against the matter.
    fn carry_out(&mut self, faction: FactionId, decision: CampaignDecision, matter: Matter) {
        match (decision, matter) {
            (CampaignDecision::TakeBack, _) => self.take_back(faction),
            (CampaignDecision::Offer(Some(deal)), _) => self.offer(deal),
            (CampaignDecision::Offer(None), _) => {}
            (CampaignDecision::Answer(accepts), Matter::Consider(deal)) => self.answer_offer(deal, accepts),
            (CampaignDecision::Choose(choice), Matter::Dilemma(event)) => self.choose(faction, &event.choices[choice]),
            (CampaignDecision::Mark(characters), _) => self.mark(faction, characters),
            (CampaignDecision::Borrow(neutral), _) => self.borrow(faction, neutral),
            (CampaignDecision::Buy { citizen, ware }, _) => self.buy(faction, citizen, ware),
            (CampaignDecision::Shelter(payment), _) => self.buy_shelter(faction, payment),
            (CampaignDecision::March(march), _) => self.town[faction].secrets.march = Some(march),
            (CampaignDecision::Answer(burns), Matter::Reprieve(character)) => self.answer_death(character, burns),
            (CampaignDecision::Answer(agrees), Matter::Judge { motion }) => self.judge(faction, motion, agrees),
            (CampaignDecision::Crown(character), Matter::Crown { feat, .. }) => self.reward(character, &[feat]),
            (CampaignDecision::HandIn(goods), _) => self.hand_in(faction, goods),
            (CampaignDecision::Propose(motion), _) => self.propose(faction, motion),
            (CampaignDecision::Vote(building), _) => self.vote(faction, building),
            (CampaignDecision::Post(posting), _) => self.town[faction].secrets.posting = Some(posting),
            (CampaignDecision::Answer(_) | CampaignDecision::Crown(_) | CampaignDecision::Choose(_), _) => {}
        }
    }

    /// Runs the agenda until it needs a decision or a battle, or one faction remains.
    fn proceed(&mut self) {
        while self.town.in_turn().count() > 1 {
            let Some(item) = self.agenda.pop_front() else { return };
            match item {
                AgendaItem::Ask(faction, ref matter) if self.is_passed_over(faction, matter) => {}
                AgendaItem::Ask(..) | AgendaItem::Fight(_) => {
                    self.agenda.push_front(item);
                    return;
                }
                AgendaItem::Dawn => self.dawn(),
                AgendaItem::SetOut => self.set_out(),
                AgendaItem::Recover(citizen) => self.roll_recovery(citizen),
                AgendaItem::Lose(citizen, end) => self.lose(citizen, end),
                AgendaItem::Reward { character, feats } => self.reward(character, &feats),
                AgendaItem::Crown { faction, feat, candidates } => self.offer_crown(faction, feat, candidates),
                AgendaItem::Testify { by, victim, witnesses } => self.testify(by, victim, &witnesses),
                AgendaItem::OpenCouncil => self.open_council(),
                AgendaItem::CallVotes => self.call_votes(),
                AgendaItem::Tally => self.tally(),
                AgendaItem::Nightfall => self.nightfall(),
                AgendaItem::ManTheWall => self.man_the_wall(),
                AgendaItem::Reckon(scavvies) => self.reckon(scavvies),
            }
        }
        self.agenda.clear();
        if let Some(winner) = self.town.in_turn().next() {
            self.tell(News::Won(winner));
        }
    }

    fn is_passed_over(&self, faction: FactionId, matter: &Matter) -> bool {
        self.town.is_out(faction) || (*matter == Matter::HandIn && self.town[faction].secrets.hoard.total() == 0)
    }

    /// Puts tasks before all others, in the order given.
    fn next(&mut self, items: impl IntoIterator<Item = AgendaItem>) {
        let later = std::mem::take(&mut self.agenda);
        self.agenda = items.into_iter().chain(later).collect();
    }

    fn ask_all(&self, matter: &Matter) -> Vec<AgendaItem> {
        self.town.in_turn().map(|faction| AgendaItem::Ask(faction, matter.clone())).collect()
    }

    fn tell(&mut self, news: News) {
        self.chronicle.push(ChronicleEntry { day: self.town.day, secret: None, news });
    }

    fn confide(&mut self, faction: FactionId, news: News) {
        self.chronicle.push(ChronicleEntry { day: self.town.day, secret: Some(faction), news });
    }

    /// Tells what a faction has kept secret until now.
    fn reveal(&mut self, faction: FactionId) {
        let secrets = &mut self.town[faction].secrets;
        let why = secrets.why.take();
        let sealed = std::mem::take(&mut secrets.sealed);
        if let Some(line) = why {
            self.tell(News::Said { faction, line });
        }
        for news in sealed {
            self.publish(news);
        }
    }

    /// A ballot and a broken promise count once they are known.
    fn publish(&mut self, news: News) {
        match news {
            News::Voted { faction, choice: Some(id), .. } => self.support(faction, Motion::Build(id)),
            News::Judged { faction, accused, agrees: true, .. } => self.support(faction, Motion::Exile(accused)),
            News::Broke { by, deal } => self.break_deal(by, deal),
            _ => {}
        }
        self.tell(news);
    }

    fn record(&mut self, by: FactionId, against: Option<FactionId>, kind: Wrong) {
        self.town.offences.push(Offence { day: self.town.day, by, against, kind });
    }
}

#[cfg(test)]
pub mod tests;
