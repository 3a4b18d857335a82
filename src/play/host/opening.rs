//! The ways in which a host comes to be: with a new game of each kind, or with a saved one.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::Host;
use crate::battle::Setup;
use crate::career::CareerOptions;
use crate::content::{CampaignRules, CareerRules, Level, Name, OperationPlan, Recruit, Side};
use crate::matches::Match;
use crate::play::battle::Save;
use crate::play::file::{SaveFile, is_autosave};
use crate::play::record::{CampaignSave, CareerSave, OperationSave, Races, Record};
#[cfg(not(target_family = "wasm"))]
use crate::play::recorder::Recorder;
use crate::play::series::Leaders;
use crate::play::session::{Session, random_seed};
use crate::save::{Player, SaveError, Seats};
use crate::seat::{Owner, Ruler, Turn};

/// Where a saved game goes on being saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    /// An autosave goes on in its file, and a copy is left as it is.
    AsListed,
    /// A series goes on in the file that was named, and a battle leaves it as it is.
    AsNamed,
}

impl Host {
    pub fn battle(setup: Setup, seats: Seats) -> Self {
        Self::start(Record::Races(Box::new(Races::start(setup, seats))))
    }

    /// The next race of a match, with a person at each team.
    pub fn race(standing: Match, level: Level, rosters: BTreeMap<Side, Vec<Recruit>>) -> Self {
        Self::start(Record::Races(Box::new(Races::of_match(standing, level, rosters))))
    }

    pub fn operation(plan: Arc<OperationPlan>, seed: u64, seats: Seats) -> Self {
        Self::start(OperationSave::start(plan, seed, seats).into())
    }

    pub fn career(rules: Arc<CareerRules>, options: CareerOptions, is_ironman: bool) -> Self {
        let person = Owner { management: None, captain: Player::Normal };
        Self::start(CareerSave { is_ironman, ..CareerSave::start(rules, options, person, random_seed()) }.into())
    }

    pub fn campaign(rules: Arc<CampaignRules>, seed: u64, rulers: [Ruler; 4]) -> Self {
        Self::start(CampaignSave::start(rules, seed, rulers).into())
    }

    /// With an autosave of its own.
    pub(crate) fn start(mut record: Record) -> Self {
        let file = SaveFile::new(record.series().summary().file_name(), None);
        Self { is_save_due: true, ..Self::of(record, Some(file)) }
    }

    /// A battle that stands alone is open from the start.
    pub(in crate::play) fn of(record: Record, file: Option<SaveFile>) -> Self {
        let mut host = Self {
            record,
            table: None,
            clients: Vec::new(),
            file,
            is_trial: false,
            is_save_due: false,
            is_just_restarted: false,
            other_saves: Vec::new(),
            task: None,
            awaited: None,
            tickets: 0,
        };
        if let Record::Races(_) = host.record
            && let Some(session) = host.record.series().open_battle(Leaders::ByHand(&[]))
        {
            host.open_table(session, false);
        }
        host
    }

    /// These people share team 1 by squads.
    pub fn shared_between(mut self, partners: Vec<Name>) -> Self {
        if let Some(table) = &mut self.table {
            table.session.share_between(partners.clone());
        }
        if let Some(kept) = self.record.series().kept().partners {
            *kept = partners;
        }
        self
    }

    /// For a designer: it is not saved, hides nothing, and wins nothing.
    pub fn on_trial(mut self) -> Self {
        if let Some(table) = &mut self.table {
            table.is_trial = true;
        }
        Self { is_trial: true, file: None, ..self }
    }

    /// A saved game of any kind. People take the seats that programs had.
    pub fn resume(path: &Path, keeping: Keeping) -> Result<Self, SaveError> {
        let mut record = Record::read(path)?;
        if let Record::Races(_) = record
            && let Some(mut battle) = record.series().kept().battle.take()
        {
            battle.reseat_outsiders(Player::Human);
            record = battle.into();
        }
        let summary = record.series().summary();
        let stays = match keeping {
            Keeping::AsListed => is_autosave(path) || summary.keeps_its_file(),
            Keeping::AsNamed => !matches!(record, Record::Races(_)),
        };
        let name = summary.file_name();
        let file = if stays { SaveFile::going_on(name, path, record.kind()) } else { SaveFile::new(name, None) };
        // A copy of a series has its own autosave at once. To look at a game that is over is not to change it.
        let is_save_due = !stays && !matches!(record, Record::Races(_)) && record.series().turn() != Turn::Over;
        Ok(Self { is_save_due, ..Self::of(record, Some(file)) })
    }

    /// A saved battle, whose seats `reseat` may change once `outsider` has taken each that is not an AI's.
    pub fn resume_battle<E: From<SaveError>>(
        path: &Path,
        outsider: Player,
        reseat: impl FnOnce(&str, Seats) -> Result<Seats, E>,
    ) -> Result<Self, E> {
        let mut battle = Save::read(path)?;
        battle.reseat_outsiders(outsider);
        battle.seats = reseat(&battle.setup.level.id, battle.seats)?;
        let file = SaveFile::new(&battle.setup.level.id, None);
        Ok(Self::of(battle.into(), Some(file)))
    }

    /// A saved battle, only to be watched.
    pub fn replay(path: &Path) -> Result<Self, SaveError> {
        Ok(Self::replay_of(Save::read(path)?))
    }

    pub(in crate::play) fn replay_of(battle: Save) -> Self {
        let mut host = Self::of(battle.into(), None);
        if let Some(table) = &mut host.table {
            table.is_replay = true;
        }
        host
    }

    /// Who plays each side of the open battle.
    pub fn players(&self) -> Seats {
        self.table.as_ref().map(|table| table.session.seats().clone()).unwrap_or_default()
    }

    /// Saves the open battle to the recorder's file.
    #[cfg(not(target_family = "wasm"))]
    pub fn record_to(&mut self, recorder: &mut Recorder) -> Result<(), SaveError> {
        match self.table.as_mut().map(|table| &mut table.session) {
            Some(session) => recorder.write(Session::save(session)),
            None => Ok(()),
        }
    }
}
