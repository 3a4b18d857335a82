//! What the campaign's buttons ask for.

use bevy::prelude::*;

use super::choices::Choices;
use super::refusals::refusal_text;
use super::{CampaignScreen, Tab};
use crate::campaign::{CampaignDecision, FactionId};
use crate::content::Name;
use crate::game::battle::BattleScreen;
use crate::game::navigation::Screen;
use crate::game::ui::{Action, Toast};
use crate::game::words::save_error;
use crate::play::{Host, Seat, Session};
use crate::save::{OfferFate, Replay, Save};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum CampaignAction {
    Decide(CampaignDecision),
    Change(Choices),
    Show(Tab),
    TurnTo(i32),
    TakeSeat(FactionId),
    /// Closes the report.
    ReadOn,
    Unfold,
    /// Shows the rest of the scene, or closes it.
    StageOn,
    /// Puts the ending aside for the chronicle, or brings it back.
    Review(bool),
    SkipToEnd,
    /// Goes to the battle, with these factions led by hand. With none, the AI fights it.
    Fight(Vec<FactionId>),
    Watch(Replay),
    SetFateOffer(Name, OfferFate),
    Pause(bool),
}

impl From<CampaignDecision> for Action {
    fn from(decision: CampaignDecision) -> Self {
        CampaignAction::Decide(decision).into()
    }
}

impl From<Choices> for Action {
    fn from(choices: Choices) -> Self {
        CampaignAction::Change(choices).into()
    }
}

pub(super) fn obey(
    mut actions: MessageReader<CampaignAction>,
    mut screen: ResMut<CampaignScreen>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action.clone() {
            CampaignAction::Show(tab) => screen.tab = tab,
            CampaignAction::TurnTo(day) => screen.page = day.clamp(1, screen.town.day.max(1)),
            CampaignAction::Pause(is_paused) => screen.is_paused = is_paused,
            CampaignAction::Unfold => screen.is_unfolded = !screen.is_unfolded,
            CampaignAction::Review(is_reviewing) => {
                screen.is_reviewing = is_reviewing;
                screen.tab = Tab::Chronicle;
            }
            CampaignAction::StageOn => screen.stage_on(),
            CampaignAction::Watch(replay) => {
                if let Err(why) = screen.watch(replay, &mut commands) {
                    toast.say(why);
                }
            }
            // The AI's copy is about to replace the campaign.
            _ if screen.is_working() => {}
            CampaignAction::Decide(decision) => screen.decide(decision, &mut toast),
            CampaignAction::Change(choices) => screen.change(choices),
            CampaignAction::TakeSeat(faction) => screen.seated = Some(faction),
            CampaignAction::ReadOn | CampaignAction::SkipToEnd => {
                screen.close_report();
                screen.is_skipping = *action == CampaignAction::SkipToEnd;
            }
            CampaignAction::Fight(by_hand) if by_hand.is_empty() => screen.is_delegated = true,
            CampaignAction::Fight(by_hand) => screen.fight(&by_hand, &mut commands),
            CampaignAction::SetFateOffer(character, offer) => {
                screen.session.record.prompting.insert(character, offer);
                screen.is_save_due = true;
            }
        }
    }
}

impl CampaignScreen {
    pub(super) fn decide(&mut self, decision: CampaignDecision, toast: &mut Toast) {
        let Some((faction, matter)) = self.asked() else { return };
        let is_offer = matches!(decision, CampaignDecision::Offer(_));
        let leaves_open = decision.leaves_open(matter);
        match self.session.decide(faction, decision, None) {
            Err(refusal) => toast.say(refusal_text(refusal)),
            Ok(()) if is_offer => {
                self.held = Some((faction, self.choices.clone()));
                self.begin_step();
            }
            Ok(()) if leaves_open => self.refresh(),
            Ok(()) => {
                self.seated = None;
                self.begin_step();
            }
        }
    }

    fn stage_on(&mut self) {
        if let Some(stage) = &mut self.stage
            && !stage.is_over()
        {
            stage.shown = stage.steps.len();
            return;
        }
        self.stage = None;
        self.session.record.staged = self.staged;
        self.is_save_due = true;
        self.set_stage();
    }

    fn change(&mut self, choices: Choices) {
        if choices.is_marching != self.choices.is_marching {
            self.tab = if choices.is_marching { Tab::Wastes } else { Tab::Town };
        }
        self.is_save_due |= choices.is_marching || self.choices.is_marching;
        self.choices = choices;
    }

    fn close_report(&mut self) {
        let reader = self.reader();
        let was_last = self.knocked_out().is_some();
        self.session.mark_read(reader);
        if was_last {
            self.begin_step();
        }
        self.is_unfolded = false;
        self.is_save_due = true;
    }

    fn fight(&mut self, by_hand: &[FactionId], commands: &mut Commands) {
        let Some(session) = self.session.battle(by_hand) else { return };
        self.choices.is_in_battle = true;
        let seat = Seat::within(session, Host::Campaign(self.session.clone().into()));
        BattleScreen::play(seat, Some(self.save_file.clone())).returning_to(Screen::Campaign).open(commands);
    }

    fn watch(&mut self, replay: Replay, commands: &mut Commands) -> Result<(), String> {
        let saved = self.save_file.path().and_then(|path| Save::read(&replay.path(&path)));
        let battle = saved.map_err(|error| save_error(&error))?;
        if !self.session.may_watch(replay.day, &battle, self.confidant()) {
            return Err(say!(town_replay_withheld));
        }
        BattleScreen::replay(Seat::watching(Session::resume(battle))).returning_to(Screen::Campaign).open(commands);
        Ok(())
    }
}
