//! The campaign in the window: who is at the screen, what they are deciding, and the AI's work between their turns.

mod actions;
mod choices;
mod council;
mod deals;
mod dialogs;
mod dilemma;
mod ending;
mod estimate;
mod fighting;
mod frame;
mod hand_in;
mod levy;
mod march;
mod muster;
mod new_campaign;
mod news_feed;
mod panel;
mod parts;
mod people;
mod question;
mod refusals;
mod report;
mod sentences;
mod stage;
mod top_bar;
mod town;
mod turning_points;
mod viewers;
mod voices;
mod wastes;
mod words;

use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use super::audio::Sounds;
use super::autosave::{Autosaves, HandIn, SaveFile};
use super::battle::BattleScreen;
use super::navigation::{OpenCampaign, Screen, draws};
use super::pacing::Activity;
use super::ui::Toast;
use super::words::save_error;
use crate::campaign::{CampaignDecision, CampaignPrompt, ChronicleEntry, FactionId, March, Matter, TownState};
use crate::content::{CampaignRules, Name};
use crate::game::background::Background;
use crate::play::{CampaignSession, Host};
use crate::save::{OfferFate, Replay, Ruler, Save, SaveError, Saved, Settings, Trophies};
use crate::sound::Sound;
use crate::storage::UserFile;
use choices::Choices;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<actions::CampaignAction>().add_systems(Update, open.in_set(Phase::Advance));
    let is_in_town = in_state(Screen::Campaign).or_else(in_state(Screen::NewCampaign));
    app.add_systems(Update, play_wind.in_set(Phase::Draw).run_if(is_in_town));
    let systems = (actions::obey.in_set(Phase::Act), (drive, play_scenes).chain().in_set(Phase::Advance));
    app.add_systems(Update, systems.run_if(in_state(Screen::Campaign))).add_plugins(new_campaign::plugin);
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
pub struct CampaignScreen {
    session: CampaignSession,
    /// The AI's work, on a copy.
    working: Background<CampaignSession>,
    save_file: SaveFile,
    is_save_due: bool,
    /// Who last took the seat at a hand-over.
    seated: Option<FactionId>,
    /// The town as the person at the screen may know it.
    town: TownState,
    choices: Choices,
    tab: Tab,
    /// The day that the chronicle is open at.
    page: i32,
    /// The battle that is called for has been handed to the AI.
    is_delegated: bool,
    /// Nobody is left to ask, and the rest is played without stopping.
    is_skipping: bool,
    is_paused: bool,
    /// The scene that is playing, and how much of the chronicle has been looked through for one.
    stage: Option<stage::Cutscene>,
    staged: usize,
    /// What a person had chosen when it made an offer, kept while that is answered.
    held: Option<(FactionId, Choices)>,
    estimate: estimate::Estimate,
    /// The report shows all of its news.
    is_unfolded: bool,
    /// The ending has been put aside for the chronicle.
    is_reviewing: bool,
}

impl CampaignScreen {
    /// `file` is the one to go on saving to, if the campaign came from one.
    pub fn new(session: CampaignSession, file: Option<UserFile>) -> Self {
        let town = session.campaign().view(None);
        let is_over = matches!(session.campaign().prompt(), CampaignPrompt::Over(_));
        let seen = session.record.read.into_iter().fold(session.record.staged, usize::max);
        let staged = if is_over { session.campaign().chronicle().len() } else { seen };
        let mut screen = Self {
            session,
            stage: None,
            staged,
            held: None,
            estimate: default(),
            is_unfolded: false,
            is_reviewing: false,
            working: default(),
            save_file: SaveFile::new("campaign", file),
            is_save_due: false,
            seated: None,
            town,
            choices: Choices::default(),
            tab: Tab::Town,
            page: 0,
            is_delegated: false,
            is_skipping: false,
            is_paused: false,
        };
        screen.begin_step();
        // To look at one that is over is not to change it.
        screen.is_save_due = !is_over;
        if let Some(march) = screen.session.record.planned.clone()
            && let Some((_, Matter::Muster)) = screen.asked()
        {
            screen.choices = screen.choices.planning(march);
            screen.tab = Tab::Wastes;
        }
        screen
    }

    fn start(rules: Arc<CampaignRules>, seed: u64, seats: [Ruler; 4]) -> Self {
        Self::new(CampaignSession::start(rules, seed, seats), None)
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Campaign);
    }

    fn is_working(&self) -> bool {
        self.working.is_working()
    }

    fn chronicle(&self) -> &[ChronicleEntry] {
        self.session.campaign().chronicle()
    }

    /// What has happened since a faction's player last looked, less what it may not know.
    fn unread(&self, faction: FactionId) -> impl Iterator<Item = &ChronicleEntry> {
        self.session.unread(faction)
    }

    fn prompt(&self) -> CampaignPrompt<'_> {
        self.session.campaign().prompt()
    }

    fn ruler(&self, faction: FactionId) -> Ruler {
        self.session.record.seats[faction as usize]
    }

    fn is_person(&self, faction: FactionId) -> bool {
        self.session.is_person(faction)
    }

    /// The factions that people head, whether or not they are out.
    fn people(&self) -> impl Iterator<Item = FactionId> {
        self.session.people()
    }

    fn seed(&self) -> u64 {
        self.session.record.seed
    }

    fn fate_offer(&self, character: Name) -> OfferFate {
        self.session.record.prompting.get(&character).copied().unwrap_or_default()
    }

    fn has_replay(&self, replay: Replay) -> bool {
        self.session.record.replays.contains(&replay)
    }

    /// The round that the battle was left at, if it has been begun.
    fn saved_round(&self) -> Option<i32> {
        self.session.record.battle.as_ref().map(|save| save.current.round())
    }

    /// The person who must decide, and what.
    fn asked(&self) -> Option<(FactionId, &Matter)> {
        self.session.asked()
    }

    /// The march that is being planned, if it would be allowed.
    fn allowed_march(&self) -> Option<(FactionId, March)> {
        let (faction, matter) = self.asked()?;
        let march = self.choices.march()?;
        let is_allowed = self.town.check(faction, matter, &CampaignDecision::March(march.clone())).is_ok();
        is_allowed.then_some((faction, march))
    }

    fn is_ai_turn(&self) -> bool {
        let is_fought = || self.session.record.battle.as_ref().is_some_and(|save| save.current.outcome().is_some());
        match self.session.campaign().prompt() {
            CampaignPrompt::Decide(..) => self.asked().is_none(),
            CampaignPrompt::Fight(battle) => {
                self.is_delegated || !battle.factions().any(|faction| self.session.is_person(faction)) || is_fought()
            }
            CampaignPrompt::Over(_) => false,
        }
    }

    /// After any change to the campaign.
    fn refresh(&mut self) {
        // Who the confidant is depends on who is out, so the public view comes first.
        self.town = self.session.campaign().view(None);
        self.town = self.session.campaign().view(self.confidant());
        self.page = self.town.day;
        self.is_save_due = true;
        self.staged = self.staged.min(self.session.campaign().chronicle().len());
        self.set_stage();
    }

    /// Begins the next scene that has not been shown.
    fn set_stage(&mut self) {
        if self.stage.is_some() {
            return;
        }
        if !self.is_skipping {
            self.stage = stage::Cutscene::next(self.chronicle(), self.staged);
        }
        self.staged = self.stage.as_ref().map_or(self.chronicle().len(), |stage| stage.end);
        if self.is_skipping {
            self.session.record.staged = self.staged;
        }
    }

    /// After a change that brings a new question.
    fn begin_step(&mut self) {
        self.refresh();
        self.choices = match self.asked() {
            Some((faction, matter)) => Choices::first(&self.town, faction, matter),
            None => Choices::default(),
        };
        let answered = self.asked().filter(|(_, matter)| matter.topic().is_some()).map(|(faction, _)| faction);
        if let Some((_, choices)) = self.held.take_if(|(faction, _)| Some(*faction) == answered) {
            self.choices = choices;
        }
        let is_abroad = self.choices.area.is_some() || self.choices.is_marching;
        if self.held.is_none() || is_abroad {
            self.tab = if is_abroad { Tab::Wastes } else { Tab::Town };
        }
        self.is_delegated = false;
    }

    fn keep_replay(&mut self, replay: Replay, battle: Save, saves: &mut Autosaves) -> Result<(), SaveError> {
        let file = SaveFile::new("replay", Some(Save::claim(&replay.path(&self.save_file.path()?))?));
        saves.keep(&file, Saved::Battle(battle.into()).into());
        self.session.record.replays.push(replay);
        Ok(())
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        if std::mem::take(&mut self.is_save_due) {
            self.session.record.planned = if self.choices.is_marching { self.choices.march() } else { None };
            saves.keep(&self.save_file, Saved::Campaign(Box::new(self.session.record.clone())).into());
        }
    }
}

fn open(mut requests: ResMut<Messages<OpenCampaign>>, mut commands: Commands) {
    for OpenCampaign(session, file) in requests.drain() {
        CampaignScreen::new(session, file).open(&mut commands);
    }
}

fn play_wind(mut sounds: ResMut<Sounds>) {
    sounds.loops = vec![Sound::Wind];
}

fn drive(
    mut screen: ResMut<CampaignScreen>,
    mut activity: ResMut<Activity>,
    mut progress: ResMut<Trophies>,
    mut saves: ResMut<Autosaves>,
    mut toast: ResMut<Toast>,
) {
    if let Some((session, fought)) = screen.working.take() {
        screen.session = session;
        if let Some((replay, battle)) = fought
            && let Err(error) = screen.keep_replay(replay, battle, &mut saves)
        {
            toast.say(say!(town_replay_not_kept, why = save_error(&error)));
        }
        screen.begin_step();
    }

    if screen.is_save_due {
        screen.session.award(&mut progress);
    }
    let is_held_up = screen.is_paused || screen.stage.is_some() || screen.has_report();
    if !screen.is_working() && !is_held_up && screen.is_ai_turn() {
        screen.working = Background::of(screen.session.clone());
    }
    let screen = &mut *screen;
    let planned = screen.allowed_march();
    activity.is_working = screen.estimate.follow(&screen.town, planned) || screen.is_working();
}

/// With reduced motion, a scene is shown whole at once.
fn play_scenes(
    mut screen: ResMut<CampaignScreen>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut sounds: ResMut<Sounds>,
    mut activity: ResMut<Activity>,
) {
    let Some(stage) = screen.stage.as_mut().filter(|stage| !stage.is_over()) else { return };
    if settings.reduced_motion {
        stage.shown = stage.steps.len();
    }
    sounds.effects.extend(stage.advance(time.delta_secs()));
    activity.is_working = true;
}

fn save_when_due(mut screen: ResMut<CampaignScreen>, mut saves: ResMut<Autosaves>) {
    if saves.is_idle() || saves.is_closing() {
        screen.hand_in(&mut saves);
    }
}

fn save_now(mut screen: ResMut<CampaignScreen>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    screen.hand_in(&mut saves);
    saves.flush(&mut toast);
}

fn return_from_battle(mut screen: ResMut<CampaignScreen>, battle: Option<Res<BattleScreen>>, mut commands: Commands) {
    if screen.choices.is_in_battle
        && let Some(Host::Campaign(session)) = battle.and_then(|battle| battle.seat.adjourn())
    {
        screen.session = *session;
        screen.begin_step();
    }
    commands.remove_resource::<BattleScreen>();
}

#[cfg(test)]
mod tests;
