//! A career's record: who runs each corporation, and the battle that it stopped in.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ai::manage;
use crate::battle::{SEED_BITS, Setup, ensure};
use crate::career::{Career, CareerOptions, CareerPrompt, CorporationId, Fortune};
use crate::content::{CareerRules, Difficulty, Side};
use crate::crew::BattleReport;
use crate::play::battle::Save;
use crate::play::machine::ai_seed;
use crate::play::series::{Kept, Leaders, Series};
use crate::play::summary::{Details, Summary};
use crate::save::{FateOffers, Player, SaveError, disk};
use crate::seat::{CareerSeat, Decision, Owner, Refused, Replay, SeriesView, Trophy, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerSave {
    /// Of the battles' dice.
    pub seed: u64,
    /// By corporation.
    pub owners: Vec<Owner>,
    /// No copy of it can be saved.
    pub is_ironman: bool,
    #[serde(rename = "prompting")]
    pub fate_offers: FateOffers,
    pub career: Career,
    pub battles_fought: u64,
    /// How many of its weekly reports each corporation's owner has been shown.
    pub read: Vec<usize>,
    pub battle: Option<Save>,
}

impl CareerSave {
    /// `player` runs the career's own corporations, and the AI the rest. `seed` is of the dice.
    pub fn start(rules: Arc<CareerRules>, options: CareerOptions, player: Owner, seed: u64) -> Self {
        let mut owners = vec![player; options.players];
        for rival in rules.corporations.iter().skip(options.players) {
            owners.push(Owner { management: Some(rival.temperament), captain: Player::Normal });
        }
        Self {
            seed,
            is_ironman: false,
            fate_offers: FateOffers::new(),
            career: Career::start(rules, options, ai_seed(seed, u64::MAX)),
            battles_fought: 0,
            read: vec![0; owners.len()],
            owners,
            battle: None,
        }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let save: Self = disk::read(path, "career")?;
        save.audit().map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        Ok(save)
    }

    fn audit(&self) -> Result<(), String> {
        self.career.audit()?;
        let is_seated = [self.owners.len(), self.read.len()] == [self.career.corporations().len(); 2];
        let has_captains = self.owners.iter().all(|owner| owner.captain.mind().is_some());
        ensure(is_seated && has_captains, "a corporation has nobody to run it")?;
        let Some(battle) = &self.battle else { return Ok(()) };
        let is_own = matches!(self.career.prompt(), CareerPrompt::Fight(engagement)
            if battle.setup.level.deck == self.career.contract(engagement.contract).level.deck);
        ensure(is_own, "it holds a battle that is not its own")?;
        battle.audit()
    }

    fn is_person(&self, corporation: CorporationId) -> bool {
        self.owners.get(corporation.0).is_some_and(|owner| owner.management.is_none())
    }

    fn people(&self) -> impl Iterator<Item = CorporationId> {
        self.career.corporation_ids().filter(|&corporation| self.is_person(corporation))
    }

    fn planner(&self) -> Option<CorporationId> {
        match self.career.prompt() {
            CareerPrompt::Plan(corporation) if self.is_person(corporation) => Some(corporation),
            _ => None,
        }
    }

    /// The first person who is about to board a wreck.
    fn boarder(&self) -> Option<CorporationId> {
        let CareerPrompt::Fight(engagement) = self.career.prompt() else { return None };
        engagement.corporations.iter().copied().find(|&corporation| self.is_person(corporation))
    }

    fn reader(&self) -> Option<CorporationId> {
        self.people().find(|&person| self.read[person] < self.career.corporations()[person].returns.len())
    }
}

impl Series for CareerSave {
    fn kept(&mut self) -> Kept<'_> {
        Kept { battle: &mut self.battle, fate_offers: &mut self.fate_offers, partners: None }
    }

    fn turn(&self) -> Turn {
        match self.career.prompt() {
            CareerPrompt::Plan(corporation) if self.is_person(corporation) => Turn::Person,
            CareerPrompt::Fight(_) if self.boarder().is_some() => Turn::Battle,
            CareerPrompt::Plan(_) | CareerPrompt::Fight(_) => Turn::Machine,
            CareerPrompt::Over => Turn::Over,
        }
    }

    fn view(&self) -> Option<SeriesView> {
        let reader = self.reader();
        let planner = self.planner();
        Some(SeriesView::Career(Box::new(CareerSeat {
            career: self.career.view(reader.or(planner).or(self.boarder())),
            people: self.people().collect(),
            reader,
            read: reader.map_or(0, |reader| self.read[reader]),
            planner,
            is_ironman: self.is_ironman,
        })))
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Refused> {
        match decision {
            Decision::Career(corporation, decision) if self.planner() == Some(corporation) => {
                self.career.decide(corporation, &decision).map_err(Refused::Career)
            }
            Decision::ReadWeek(corporation) if self.reader() == Some(corporation) => {
                self.read[corporation] += 1;
                Ok(())
            }
            _ => Err(Refused::NotNow),
        }
    }

    /// One corporation's whole week of planning.
    fn think(&mut self) -> Option<Result<(), Refused>> {
        let CareerPrompt::Plan(corporation) = self.career.prompt() else { return None };
        let style = self.owners[corporation].management?;
        manage(&mut self.career, corporation, style, ai_seed(!self.seed, self.battles_fought));
        Some(Ok(()))
    }

    fn next_battle(&mut self, _: Leaders) -> Option<Setup> {
        let CareerPrompt::Fight(engagement) = self.career.prompt() else { return None };
        // A report shows its battle's seed, from which the next must not follow.
        Some(self.career.setup(engagement, ai_seed(self.seed, self.battles_fought) % (1 << SEED_BITS)))
    }

    fn player(&self, side: Side, is_by_hand: bool) -> Player {
        if let CareerPrompt::Fight(engagement) = self.career.prompt()
            && let Some((_, &boarder)) = Side::TEAMS.iter().zip(&engagement.corporations).find(|(own, _)| **own == side)
        {
            return if is_by_hand && self.is_person(boarder) { Player::Human } else { self.owners[boarder].captain };
        }
        match self.career.options().difficulty {
            Difficulty::Easy => Player::Easy,
            Difficulty::Normal => Player::Normal,
            Difficulty::Hard => Player::Hard,
        }
    }

    fn conclude(&mut self, report: &BattleReport) -> Option<Replay> {
        self.career.conclude(report);
        self.battles_fought = self.battles_fought.wrapping_add(1);
        None
    }

    fn trophy(&self) -> Option<Trophy> {
        let is_won = self.career.corporations().iter().any(|own| own.fortune == Fortune::Triumphant);
        is_won.then(|| Trophy::Career(self.career.rules().id.clone()))
    }

    fn is_decisive(&self) -> bool {
        self.career.is_finale()
    }

    fn summary(&self) -> Summary {
        let rules = self.career.rules();
        let players = &self.career.corporations()[..self.career.options().players];
        Summary {
            name: rules.name.clone(),
            is_over: self.turn() == Turn::Over,
            details: Details::Career {
                players: players.iter().map(|own| own.name).collect(),
                fortune: players.iter().map(|own| own.fortune).max().unwrap_or(Fortune::Trading),
                week: self.career.week(),
                weeks: rules.weeks,
                finale: rules.finale.name.clone(),
                is_ironman: self.is_ironman,
            },
        }
    }
}
