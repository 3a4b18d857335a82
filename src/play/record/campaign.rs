//! A campaign's record: its rulers, how far each has read, and the battle that it stopped in.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{Setup, ensure};
use crate::campaign::{Campaign, CampaignDecision, CampaignPrompt, CampaignRefusal, FactionId, March, Matter, Speech};
use crate::content::{CampaignRules, Side};
use crate::crew::BattleReport;
use crate::play::battle::{RULES, Save};
use crate::play::format_1;
use crate::play::machine::ai_seed;
use crate::play::series::{Chapter, Kept, Leaders, Series};
use crate::play::summary::{Details, Summary};
use crate::save::{FateOffers, Player, SaveError, disk};
use crate::seat::{Decision, Refused, Replay, Ruler, SeriesView, Trophy, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignSave {
    pub rules: u32,
    #[serde(serialize_with = "crate::content::as_seed")]
    pub seed: u64,
    /// By faction.
    pub seats: [Ruler; 4],
    #[serde(rename = "prompting")]
    pub fate_offers: FateOffers,
    pub campaign: Campaign,
    /// How many decisions have been made, which seeds the AI.
    pub decisions: u64,
    /// How much of the chronicle each faction's player has been shown.
    pub read: [usize; 4],
    /// How much of it has been shown in staged scenes, which everyone watches together.
    #[serde(default, skip_serializing_if = "crate::content::is_default")]
    pub staged: usize,
    /// The march that the person who is asked has planned so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planned: Option<March>,
    /// For people who play apart: the factions of those that the AI is standing in for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent: Option<Vec<FactionId>>,
    pub replays: Vec<Replay>,
    pub battle: Option<Save>,
}

impl CampaignSave {
    pub fn start(rules: Arc<CampaignRules>, seed: u64, seats: [Ruler; 4]) -> Self {
        Self {
            rules: RULES,
            seed,
            seats,
            fate_offers: FateOffers::new(),
            campaign: Campaign::start(rules, seed),
            decisions: 0,
            read: [0; 4],
            staged: 0,
            planned: None,
            absent: None,
            replays: Vec::new(),
            battle: None,
        }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        disk::read_vetted(path, "campaign", Self::audit, Self::of_format_1)
    }

    fn of_format_1(json: &str) -> Result<Self, String> {
        let mut save: Self = format_1::reshaped(json, "/battle")?;
        save.audit()?;
        if let Some(battle) = &mut save.battle
            && let CampaignPrompt::Fight(engagement) = save.campaign.prompt()
        {
            format_1::identify_crew(battle, &engagement.setup(&save.campaign.view(None)));
            format_1::add_bookkeeping(battle);
        }
        Ok(save)
    }

    pub fn audit(&self) -> Result<(), String> {
        self.campaign.audit()?;
        self.campaign.audit_references(&(&self.replays, self.decisions, &self.planned))?;
        let told = self.campaign.chronicle().len();
        ensure(self.read.iter().all(|&read| read <= told), "more has been read than has happened")?;
        let Some(battle) = &self.battle else { return Ok(()) };
        let is_own = matches!(self.campaign.prompt(), CampaignPrompt::Fight(_))
            && battle.setup.level.catalogue == self.campaign.rules().catalogue;
        ensure(is_own, "it holds a battle that is not its own")?;
        battle.audit()
    }

    pub(super) fn is_person(&self, faction: FactionId) -> bool {
        self.seats[faction as usize] == Ruler::Human
    }

    /// Whether a person decides for it just now.
    pub fn is_at_hand(&self, faction: FactionId) -> bool {
        self.is_person(faction) && !self.absent.as_ref().is_some_and(|absent| absent.contains(&faction))
    }

    /// A question that is open, and needs no person.
    fn machines_question(&self) -> Option<(FactionId, &Matter)> {
        let needs_nobody = |&(faction, matter): &(FactionId, &Matter)| {
            !self.is_at_hand(faction) || matches!(matter, Matter::Bargain(_))
        };
        if self.absent.is_some() {
            let open = |faction| Some((faction, self.campaign.question_for(faction)?));
            return FactionId::ALL.into_iter().filter_map(open).find(needs_nobody);
        }
        let CampaignPrompt::Decide(faction, matter) = self.campaign.prompt() else { return None };
        Some((faction, matter)).filter(needs_nobody)
    }

    /// The person who must decide, and what. People make their offers with their orders, and are not asked apart.
    pub(super) fn asked(&self) -> Option<(FactionId, &Matter)> {
        let CampaignPrompt::Decide(faction, matter) = self.campaign.prompt() else { return None };
        (self.is_person(faction) && !matches!(matter, Matter::Bargain(_))).then_some((faction, matter))
    }

    fn carry_out(
        &mut self,
        faction: FactionId,
        decision: CampaignDecision,
        why: Option<Speech>,
    ) -> Result<(), CampaignRefusal> {
        let is_aside = matches!(decision, CampaignDecision::Offer(_) | CampaignDecision::Answer(_));
        if self.absent.is_some() {
            self.campaign.decide_at_once(faction, decision, why)?;
        } else {
            self.campaign.decide(faction, decision, why)?;
        }
        self.decisions += 1;
        if !is_aside {
            self.planned = None;
        }
        // A purchase that is taken back leaves the chronicle.
        let told = self.campaign.chronicle().len();
        self.read = self.read.map(|read| read.min(told));
        self.staged = self.staged.min(told);
        Ok(())
    }

    pub fn mark_read(&mut self, faction: FactionId) {
        self.read[faction as usize] = self.campaign.chronicle().len();
    }
}

impl Series for CampaignSave {
    fn kept(&mut self) -> Kept<'_> {
        Kept { battle: &mut self.battle, fate_offers: &mut self.fate_offers, partners: None }
    }

    fn turn(&self) -> Turn {
        match self.campaign.prompt() {
            CampaignPrompt::Decide(..) if self.machines_question().is_none() => Turn::Person,
            CampaignPrompt::Fight(battle) if battle.factions().any(|faction| self.is_at_hand(faction)) => Turn::Battle,
            CampaignPrompt::Decide(..) | CampaignPrompt::Fight(_) => Turn::Machine,
            CampaignPrompt::Over(_) => Turn::Over,
        }
    }

    fn view(&self) -> Option<SeriesView> {
        Some(SeriesView::Campaign(Box::new(self.seat_of(self.confidant()))))
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Refused> {
        match decision {
            Decision::Campaign(faction, decision) if self.is_person(faction) => {
                self.carry_out(faction, decision, None).map_err(Refused::Campaign)?;
            }
            Decision::ReadChronicle(faction) => self.mark_read(faction),
            Decision::WatchScenes(entries) => self.staged = self.place_after(entries, self.confidant()),
            Decision::PlanMarch(march) if matches!(self.asked(), Some((_, Matter::Muster))) => {
                self.campaign.audit_references(&march).map_err(|_| Refused::NotNow)?;
                self.planned = march;
            }
            _ => return Err(Refused::NotNow),
        }
        Ok(())
    }

    fn think(&mut self) -> Option<Result<(), Refused>> {
        let (faction, matter) = self.machines_question()?;
        let stand_in = if matches!(matter, Matter::Bargain(_)) { None } else { Ruler::Normal.policy() };
        let (decision, why) = match self.seats[faction as usize].policy().or(stand_in) {
            Some(policy) => {
                policy.decide(&self.campaign.view(Some(faction)), faction, matter, ai_seed(self.seed, self.decisions))
            }
            None => (CampaignDecision::Offer(None), None),
        };
        Some(self.carry_out(faction, decision, why).map_err(Refused::Campaign))
    }

    fn next_battle(&mut self, _: Leaders) -> Option<Setup> {
        let CampaignPrompt::Fight(engagement) = self.campaign.prompt() else { return None };
        Some(engagement.setup(&self.campaign.view(None)))
    }

    fn player(&self, side: Side, is_by_hand: bool) -> Player {
        match FactionId::of(side) {
            Some(faction) if is_by_hand && self.is_person(faction) => Player::Human,
            Some(faction) => self.seats[faction as usize].captain(),
            None => Player::Normal,
        }
    }

    fn conclude(&mut self, report: &BattleReport) -> Option<Replay> {
        let CampaignPrompt::Fight(engagement) = self.campaign.prompt() else { return None };
        let replay = Replay { day: self.campaign.day(), place: engagement.place };
        self.campaign.conclude(report).ok()?;
        self.replays.push(replay);
        Some(replay)
    }

    fn trophy(&self) -> Option<Trophy> {
        let is_won = matches!(self.campaign.prompt(), CampaignPrompt::Over(winner) if self.is_person(winner));
        is_won.then(|| Trophy::Campaign(self.campaign.rules().id.clone()))
    }

    fn chapter(&self) -> Chapter {
        let battle = if let CampaignPrompt::Fight(battle) = self.campaign.prompt() { Some(battle.place) } else { None };
        Chapter { day: self.campaign.day(), battle }
    }

    fn may_watch(&self, replay: Replay, battle: &Save) -> bool {
        self.is_known_to(self.confidant(), replay.day, battle)
    }

    fn summary(&self) -> Summary {
        let rules = self.campaign.rules();
        let name_of = |faction: FactionId| rules.factions[faction as usize].name;
        let winner = if let CampaignPrompt::Over(winner) = self.campaign.prompt() { Some(winner) } else { None };
        Summary {
            name: rules.name.clone(),
            is_over: winner.is_some(),
            details: Details::Campaign {
                people: FactionId::ALL.into_iter().filter(|&faction| self.is_person(faction)).map(name_of).collect(),
                day: self.campaign.day().max(1),
                winner: winner.map(name_of),
            },
        }
    }
}
