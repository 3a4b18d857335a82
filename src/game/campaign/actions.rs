//! What the campaign's buttons ask for.

use bevy::prelude::*;

use super::choices::Choices;
use super::{CampaignScreen, Tab};
use crate::campaign::{CampaignDecision, FactionId};
use crate::content::Name;
use crate::game::battle::BattleScreen;
use crate::game::navigation::Screen;
use crate::game::ui::{Action, Toast};
use crate::play::Session;
use crate::play::{Host, Seat};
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
    Ask(Name, OfferFate),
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
            CampaignAction::Unfold => screen.is_unfolded ^= true,
            CampaignAction::Review(is_reviewing) => {
                screen.is_reviewing = is_reviewing;
                screen.tab = Tab::Chronicle;
            }
            CampaignAction::StageOn => match screen.stage.as_mut().filter(|stage| !stage.is_over()) {
                Some(stage) => stage.shown = stage.steps.len(),
                None => {
                    screen.stage = None;
                    screen.session.record.staged = screen.staged;
                    screen.is_save_due = true;
                    screen.set_stage();
                }
            },
            CampaignAction::Watch(replay) => {
                screen.watch(replay, &mut commands).unwrap_or_else(|error| toast.say(error))
            }
            // The AI's copy is about to replace the campaign.
            _ if screen.is_working() => {}
            CampaignAction::Decide(decision) => screen.decide(decision, &mut toast),
            CampaignAction::Change(choices) => {
                if choices.is_marching != screen.choices.is_marching {
                    screen.tab = if choices.is_marching { Tab::Wastes } else { Tab::Town };
                }
                screen.is_save_due |= choices.is_marching || screen.choices.is_marching;
                screen.choices = choices;
            }
            CampaignAction::TakeSeat(faction) => screen.seated = Some(faction),
            CampaignAction::ReadOn | CampaignAction::SkipToEnd => {
                let reader = screen.reader();
                let was_last = screen.knocked_out().is_some();
                screen.session.mark_read(reader);
                if was_last {
                    screen.begin_step();
                }
                screen.is_unfolded = false;
                screen.is_save_due = true;
                screen.is_skipping = *action == CampaignAction::SkipToEnd;
            }
            CampaignAction::Fight(by_hand) if by_hand.is_empty() => screen.is_delegated = true,
            CampaignAction::Fight(by_hand) => screen.fight(&by_hand, &mut commands),
            CampaignAction::Ask(character, asking) => {
                screen.session.record.prompting.insert(character, asking);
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
            Err(refusal) => toast.say(refusal),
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

    fn fight(&mut self, by_hand: &[FactionId], commands: &mut Commands) {
        let Some(session) = self.session.battle(by_hand) else { return };
        self.choices.is_in_battle = true;
        let seat = Seat::within(session, Host::Campaign(self.session.clone().into()));
        BattleScreen::play(seat, Some(self.save_file.clone())).returning_to(Screen::Campaign).open(commands);
    }

    fn watch(&mut self, replay: Replay, commands: &mut Commands) -> Result<(), String> {
        let battle = self
            .save_file
            .path()
            .and_then(|path| Save::read(&replay.path(&path)))
            .map_err(|error| error.to_string())?;
        if !self.session.may_watch(replay.day, &battle, self.confidant()) {
            return Err(
                "Only those who came back from it know what happened. It can be watched once the campaign is over"
                    .into(),
            );
        }
        BattleScreen::replay(Seat::watching(Session::resume(battle))).returning_to(Screen::Campaign).open(commands);
        Ok(())
    }
}
