//! Carrying out what the campaign's buttons ask for.

use bevy::prelude::*;

use super::actions::{CampaignAction, Tab};
use super::choices::Choices;
use super::screen::CampaignScreen;
use crate::campaign::{CampaignDecision, FactionId};
use crate::seat::{Decision, Request};

pub(super) fn obey(mut actions: MessageReader<CampaignAction>, mut screen: ResMut<CampaignScreen>) {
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
            CampaignAction::Watch(replay) => screen.seat.line.send(Request::Watch(replay)),
            _ if screen.is_changing() => {}
            CampaignAction::StageOn => screen.stage_on(),
            CampaignAction::Decide(decision) => screen.decide(decision),
            CampaignAction::Change(choices) => screen.change(choices),
            CampaignAction::TakeSeat(faction) => screen.seated = Some(faction),
            CampaignAction::ReadOn | CampaignAction::SkipToEnd => {
                screen.seat.decide(Decision::ReadChronicle(screen.reader()));
                screen.is_unfolded = false;
                screen.is_skipping = *action == CampaignAction::SkipToEnd;
            }
            CampaignAction::Fight(by_hand) if by_hand.is_empty() => screen.seat.line.send(Request::Delegate),
            CampaignAction::Fight(by_hand) => {
                screen.seat.line.send(Request::Fight(by_hand.into_iter().map(FactionId::side).collect()));
            }
            CampaignAction::SetFateOffer(character, offer) => {
                screen.seat.line.send(Request::OfferFate(character, offer))
            }
        }
    }
}

impl CampaignScreen {
    pub(super) fn decide(&self, decision: CampaignDecision) {
        if let Some((faction, _)) = self.asked() {
            self.seat.decide(Decision::Campaign(faction, decision));
        }
    }

    fn stage_on(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        if !stage.is_over() {
            stage.shown = stage.steps.len();
            return;
        }
        let end = stage.end;
        self.seat.decide(Decision::WatchScenes(end));
        // The next scene follows at once, with no glimpse of the town while the host answers.
        self.seat.view.staged = end;
        self.stage = None;
        self.set_stage();
    }

    fn change(&mut self, choices: Choices) {
        if choices.is_marching != self.choices.is_marching {
            self.tab = if choices.is_marching { Tab::Wastes } else { Tab::Town };
        }
        if choices.is_marching || self.choices.is_marching {
            self.seat.decide(Decision::PlanMarch(if choices.is_marching { choices.march() } else { None }));
        }
        self.choices = choices;
    }
}
