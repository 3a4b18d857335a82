//! The campaign in the window: who is at the screen, what they are deciding, and the AI's work between their turns.

mod actions;
mod council;
mod dialogs;
mod draft;
mod fighting;
mod founding;
mod frame;
mod march;
mod muster;
mod parts;
mod people;
mod sentences;
mod tidings;
mod town;
mod wastes;
mod words;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};

pub use actions::HallAction;
use draft::Draft;
pub use founding::FoundingAction;

use super::Phase;
use super::autosave::{Autosaves, HandIn, SaveFile};
use super::screens::{Screen, draws};
use super::table::Table;
use super::theme::Toast;
use crate::battle::Battle;
use crate::campaign::{Entry, FactionId, Matter, News, Prompt, Standing};
use crate::play::Saga;
use crate::save::{Progress, Save, SaveError, Saved};
use crate::storage::UserFile;

pub(super) fn plugin(app: &mut App) {
    let systems = (actions::obey.in_set(Phase::Act), drive.in_set(Phase::Advance));
    app.add_systems(Update, systems.run_if(in_state(Screen::Campaign))).add_plugins(founding::plugin);
    app.add_systems(OnEnter(Screen::Campaign), return_from_battle).add_systems(OnExit(Screen::Campaign), save_now);
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Campaign)));
    app.init_resource::<town::Scenery>();
    draws(app, Screen::Campaign, frame::draw);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Town,
    Wastes,
    People,
    Chronicle,
}

#[derive(Resource)]
pub struct Hall {
    saga: Saga,
    /// The AI's work, on a copy, with any failure to keep a replay.
    working: Option<Task<(Saga, Option<SaveError>)>>,
    save_file: SaveFile,
    is_save_due: bool,
    /// Who last took the seat at a hand-over.
    seated: Option<FactionId>,
    /// The town as the person at the screen may know it.
    town: Standing,
    draft: Draft,
    tab: Tab,
    /// The day that the chronicle is open at.
    page: i32,
    /// The battle that is called for has been handed to the AI.
    is_delegated: bool,
    /// Nobody is left to ask, and the rest is played without stopping.
    is_skipping: bool,
    is_paused: bool,
}

impl Hall {
    /// `file` is the one to go on saving to, if the campaign came from one.
    pub fn new(saga: Saga, file: Option<UserFile>) -> Self {
        let town = saga.campaign().view(None);
        let mut hall = Self {
            saga,
            working: None,
            save_file: SaveFile::new("campaign", file),
            is_save_due: false,
            seated: None,
            town,
            draft: Draft::default(),
            tab: Tab::Town,
            page: 0,
            is_delegated: false,
            is_skipping: false,
            is_paused: false,
        };
        hall.begin_step();
        hall
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Campaign);
    }

    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    fn players(&self) -> Vec<FactionId> {
        self.saga.people().filter(|&faction| !self.town.is_out(faction)).collect()
    }

    /// The person who must decide, and what.
    fn asked(&self) -> Option<(FactionId, &Matter)> {
        match self.saga.campaign().prompt() {
            Prompt::Decide(faction, matter) if self.saga.is_person(faction) => Some((faction, matter)),
            _ => None,
        }
    }

    /// Whose secrets may be shown: a lone player's always, and otherwise only those of one making a secret choice.
    fn confidant(&self) -> Option<FactionId> {
        match (self.players().as_slice(), self.asked()) {
            (&[only], _) => Some(only),
            (_, Some((faction, Matter::Muster | Matter::HandIn | Matter::Post))) => Some(faction),
            _ => None,
        }
    }

    fn awaited(&self) -> Option<FactionId> {
        self.confidant().filter(|&faction| self.players().len() > 1 && self.seated != Some(faction))
    }

    /// Whose reports are shown. With nobody left to play, the first person reads on.
    fn reader(&self) -> FactionId {
        let asked = self.asked().map(|(faction, _)| faction);
        asked.or(self.players().first().copied()).or(self.saga.people().next()).unwrap_or(FactionId::Faction1)
    }

    fn may_know(&self, entry: &Entry) -> bool {
        entry.secret.is_none_or(|keeper| Some(keeper) == self.confidant())
    }

    /// Whether there is news that must be read before play goes on: a morning, the return from the wastes, or the end.
    fn has_report(&self) -> bool {
        let is_fresh = |wanted: fn(&Entry) -> bool| self.saga.unread(self.reader()).any(wanted);
        let is_morning = is_fresh(|entry| entry.news == News::Dawn && entry.day > 1);
        match (self.saga.campaign().prompt(), self.asked()) {
            (Prompt::Over(_), _) => is_fresh(|_| true),
            (_, Some((_, Matter::HandIn | Matter::Propose))) => {
                is_fresh(|entry| matches!(entry.news, News::Battle { .. }))
            }
            (_, Some((_, Matter::Muster))) => is_morning,
            _ => is_morning && self.players().is_empty() && !self.is_skipping,
        }
    }

    fn is_ai_turn(&self) -> bool {
        let is_fought = || {
            self.saga
                .record
                .battle
                .as_ref()
                .is_some_and(|save| Battle::restore(save.current.clone()).outcome().is_some())
        };
        match self.saga.campaign().prompt() {
            Prompt::Decide(faction, _) => !self.saga.is_person(faction),
            Prompt::Fight(battle) => {
                self.is_delegated || !battle.factions().any(|faction| self.saga.is_person(faction)) || is_fought()
            }
            Prompt::Over(_) => false,
        }
    }

    /// After any change to the campaign.
    fn refresh(&mut self) {
        self.town = self.saga.campaign().view(None);
        self.town = self.saga.campaign().view(self.confidant());
        (self.page, self.is_save_due) = (self.town.day, true);
    }

    /// After a change that brings a new question.
    fn begin_step(&mut self) {
        self.refresh();
        self.draft =
            self.asked().map_or_else(Draft::default, |(faction, matter)| Draft::first(&self.town, faction, matter));
        (self.tab, self.is_delegated) = (Tab::Town, false);
    }

    /// Makes the AI's decisions up to the next battle or dawn, or fights one battle and keeps its replay.
    fn set_to_work(&mut self) {
        let (mut saga, path) = (self.saga.clone(), self.save_file.path());
        self.working = Some(AsyncComputeTaskPool::get().spawn(async move {
            let Some(mut session) = saga.battle(&[]) else {
                let day = saga.campaign().day();
                while saga.campaign().day() == day && saga.think() {}
                return (saga, None);
            };
            session.play_on();
            let Some(replay) = saga.conclude(&mut session) else { return (saga, None) };
            let kept = path.and_then(|path| session.save().write(&mut Save::claim(&replay.path(&path))?));
            saga.record.replays.extend(kept.is_ok().then_some(replay));
            (saga, kept.err())
        }));
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if std::mem::take(&mut self.is_save_due) {
            saves.keep(&self.save_file, Saved::Campaign(Box::new(self.saga.record.clone())));
        }
    }
}

fn drive(mut hall: ResMut<Hall>, mut progress: ResMut<Progress>, mut toast: ResMut<Toast>) {
    let is_won = matches!(hall.saga.campaign().prompt(), Prompt::Over(winner) if hall.saga.is_person(winner));
    if is_won && !progress.campaigns.contains(&hall.town.charter.id) {
        progress.campaigns.insert(hall.town.charter.id.clone());
    }
    if let Some(task) = hall.working.take_if(|task| task.is_finished()) {
        let (saga, failure) = block_on(task);
        failure.into_iter().for_each(|error| toast.say(format!("The battle's replay was not kept: {error}")));
        hall.saga = saga;
        hall.begin_step();
    }

    if !hall.is_working() && !hall.is_paused && !hall.has_report() && hall.is_ai_turn() {
        hall.set_to_work();
    }
}

fn save_when_due(mut hall: ResMut<Hall>, mut saves: ResMut<Autosaves>) {
    if saves.is_idle() || saves.is_closing() {
        hall.hand_in(&mut saves);
    }
}

fn save_now(mut hall: ResMut<Hall>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    hall.hand_in(&mut saves);
    saves.flush(&mut toast);
}

fn return_from_battle(mut hall: ResMut<Hall>, table: Option<Res<Table>>, mut commands: Commands) {
    if let Some(table) = table.filter(|table| table.saga.is_some() && hall.draft.is_in_battle) {
        hall.saga.adjourn(&mut table.session());
        hall.begin_step();
    }
    commands.remove_resource::<Table>();
}

#[cfg(test)]
mod tests;
