//! The campaign's rules. It asks factions for decisions, hands out battles as `Setup`s, and takes back what came of them.
//!
//! All that is still to happen today waits on an agenda, which is plain data, so a campaign can be saved at any step.

mod aftermath;
mod audit;
mod check;
mod council;
mod dawn;
mod decision;
mod engagement;
mod feats;
mod march;
mod muster;
mod news;
mod night;
mod recovery;
mod standing;
mod wastes;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use aftermath::Fought;
pub use check::{LEVY_FATE, LEVY_POINTS, MOST_GEAR, REPRIEVE_FATE, Refusal, STRIDE_FATE};
pub use decision::*;
pub use engagement::{Engagement, Force, Place};
pub use feats::Feat;
pub use news::*;
pub use standing::*;

use crate::battle::Roller;
use crate::content::{Charter, CitizenId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    standing: Standing,
    dice: Roller,
    /// Tonight's, rolled at dawn.
    attackers: i32,
    agenda: VecDeque<Task>,
    chronicle: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Ask(FactionId, Matter),
    Fight(Engagement),
    Dawn,
    SetOut,
    Recover(CitizenId),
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
pub enum Prompt<'a> {
    Decide(FactionId, &'a Matter),
    Fight(&'a Engagement),
    Over(FactionId),
}

impl Campaign {
    pub fn start(charter: Arc<Charter>, seed: u64) -> Self {
        let agenda = FactionId::ALL.map(|faction| Task::Ask(faction, Matter::Mark)).into_iter().chain([Task::Dawn]);
        let (standing, dice) = (Standing::found(charter), Roller::new(seed));
        Self { standing, dice, attackers: 0, agenda: agenda.collect(), chronicle: Vec::new() }
    }

    pub fn charter(&self) -> &Arc<Charter> {
        &self.standing.charter
    }

    pub fn day(&self) -> i32 {
        self.standing.day
    }

    pub fn chronicle(&self) -> &[Entry] {
        &self.chronicle
    }

    /// All that a faction may know or, without one, all that everyone knows.
    pub fn view(&self, viewer: Option<FactionId>) -> Standing {
        let mut view = self.standing.clone();
        FactionId::ALL
            .into_iter()
            .filter(|&id| Some(id) != viewer)
            .for_each(|id| view[id].secrets = Secrets::default());
        view
    }

    pub fn prompt(&self) -> Prompt<'_> {
        match self.agenda.front() {
            Some(Task::Ask(faction, matter)) => Prompt::Decide(*faction, matter),
            Some(Task::Fight(engagement)) => Prompt::Fight(engagement),
            _ => Prompt::Over(self.standing.in_turn().next().unwrap_or(FactionId::Faction1)),
        }
    }

    /// Carries out a decision, up to the next prompt. A refusal changes nothing. `why` is told with the deed.
    pub fn decide(&mut self, faction: FactionId, decision: Decision, why: Option<String>) -> Result<(), Refusal> {
        let matter = match self.prompt() {
            Prompt::Decide(asked, matter) if asked == faction => matter.clone(),
            _ => return Err(Refusal::NotAsked),
        };
        self.standing.check(faction, &matter, &decision)?;
        if !decision.is_purchase() {
            self.agenda.pop_front();
        }
        let is_secret = matches!(decision, Decision::March(_) | Decision::Post(_));
        match (decision, matter) {
            (Decision::Mark(characters), _) => self.mark(faction, characters),
            (Decision::Borrow(neutral), _) => self.borrow(faction, neutral),
            (Decision::Buy { citizen, ware }, _) => self.buy(faction, citizen, ware),
            (Decision::Shelter(payment), _) => self.buy_shelter(faction, payment),
            (Decision::March(march), _) => self.standing[faction].secrets.march = Some(march),
            (Decision::Answer(burns), Matter::Reprieve(character)) => self.answer_death(character, burns),
            (Decision::Answer(agrees), Matter::Judge { motion }) => self.judge(faction, motion, agrees),
            (Decision::Crown(character), Matter::Crown { feat, .. }) => self.reward(character, &[feat]),
            (Decision::HandIn(goods), _) => self.hand_in(faction, goods),
            (Decision::Propose(motion), _) => self.propose(faction, motion),
            (Decision::Vote(building), _) => self.vote(faction, building),
            (Decision::Post(posting), _) => self.standing[faction].secrets.posting = Some(posting),
            (Decision::Answer(_) | Decision::Crown(_), _) => {}
        }
        self.standing[faction].secrets.why = why;
        if !is_secret {
            self.explain(faction);
        }
        self.proceed();
        Ok(())
    }

    /// Runs the agenda until it needs a decision or a battle, or one faction remains.
    fn proceed(&mut self) {
        while self.standing.in_turn().count() > 1 {
            let Some(task) = self.agenda.pop_front() else { return };
            match task {
                Task::Ask(faction, _) if self.standing.is_out(faction) => {}
                Task::Ask(faction, Matter::HandIn) if self.standing[faction].secrets.hoard.total() == 0 => {}
                Task::Ask(..) | Task::Fight(_) => return self.agenda.push_front(task),
                Task::Dawn => self.dawn(),
                Task::SetOut => self.set_out(),
                Task::Recover(citizen) => self.roll_recovery(citizen),
                Task::Reward { character, feats } => self.reward(character, &feats),
                Task::Crown { faction, feat, candidates } => self.offer_crown(faction, feat, candidates),
                Task::Testify { by, victim, witnesses } => self.testify(by, victim, &witnesses),
                Task::OpenCouncil => self.open_council(),
                Task::CallVotes => self.call_votes(),
                Task::Tally => self.tally(),
                Task::Nightfall => self.nightfall(),
                Task::ManTheWall => self.man_the_wall(),
                Task::Reckon(scavvies) => self.reckon(scavvies),
            }
        }
        self.agenda.clear();
        if let Some(winner) = self.standing.in_turn().next() {
            self.tell(News::Won(winner));
        }
    }

    /// Puts tasks before all others, in the order given.
    fn next(&mut self, tasks: impl IntoIterator<Item = Task>) {
        let later = std::mem::take(&mut self.agenda);
        self.agenda = tasks.into_iter().chain(later).collect();
    }

    fn ask_all(&self, matter: &Matter) -> Vec<Task> {
        self.standing.in_turn().map(|faction| Task::Ask(faction, matter.clone())).collect()
    }

    fn tell(&mut self, news: News) {
        self.chronicle.push(Entry { day: self.standing.day, secret: None, news });
    }

    fn confide(&mut self, faction: FactionId, news: News) {
        self.chronicle.push(Entry { day: self.standing.day, secret: Some(faction), news });
    }

    fn explain(&mut self, faction: FactionId) {
        if let Some(line) = self.standing[faction].secrets.why.take() {
            self.tell(News::Said { faction, line });
        }
    }

    fn record(&mut self, by: FactionId, against: Option<FactionId>, kind: Wrong) {
        self.standing.offences.push(Offence { day: self.standing.day, by, against, kind });
    }
}

#[cfg(test)]
pub mod tests;
