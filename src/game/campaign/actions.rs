//! What the campaign's buttons ask for.

use bevy::prelude::*;

use super::{Draft, Hall, Tab};
use crate::campaign::{Decision, FactionId};
use crate::content::Name;
use crate::game::action::Action;
use crate::game::screens::Screen;
use crate::game::table::Table;
use crate::game::theme::Toast;
use crate::save::{Asking, Replay, Save, SaveError};

#[derive(Clone, Debug, PartialEq)]
pub enum HallAction {
    Decide(Decision),
    Redraft(Draft),
    Show(Tab),
    TurnTo(i32),
    TakeSeat(FactionId),
    /// Closes the report.
    ReadOn,
    SkipToEnd,
    /// Goes to the battle, with these factions led by hand. With none, the AI fights it.
    Fight(Vec<FactionId>),
    Watch(Replay),
    Ask(Name, Asking),
    Pause(bool),
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        HallAction::Decide(decision).into()
    }
}

impl From<Draft> for Action {
    fn from(draft: Draft) -> Self {
        HallAction::Redraft(draft).into()
    }
}

pub(super) fn obey(
    mut actions: MessageReader<Action>,
    mut hall: ResMut<Hall>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let Action::Campaign(action) = action else { continue };
        match action.clone() {
            HallAction::Show(tab) => hall.tab = tab,
            HallAction::TurnTo(day) => hall.page = day.clamp(1, hall.town.day.max(1)),
            HallAction::Pause(is_paused) => hall.is_paused = is_paused,
            HallAction::Watch(replay) => hall.watch(replay, &mut commands).unwrap_or_else(|error| toast.say(error)),
            // The AI's copy is about to replace the campaign.
            _ if hall.is_working() => {}
            HallAction::Decide(decision) => hall.decide(decision, &mut toast),
            HallAction::Redraft(draft) => {
                if draft.is_marching != hall.draft.is_marching {
                    hall.tab = if draft.is_marching { Tab::Wastes } else { Tab::Town };
                }
                hall.draft = draft;
            }
            HallAction::TakeSeat(faction) => hall.seated = Some(faction),
            HallAction::ReadOn | HallAction::SkipToEnd => {
                let reader = hall.reader();
                hall.saga.mark_read(reader);
                (hall.is_save_due, hall.is_skipping) = (true, *action == HallAction::SkipToEnd);
            }
            HallAction::Fight(by_hand) if by_hand.is_empty() => hall.is_delegated = true,
            HallAction::Fight(by_hand) => hall.fight(&by_hand, &mut commands),
            HallAction::Ask(character, asking) => {
                hall.saga.record.prompting.insert(character, asking);
                hall.is_save_due = true;
            }
        }
    }
}

impl Hall {
    fn decide(&mut self, decision: Decision, toast: &mut Toast) {
        let Some((faction, _)) = self.asked() else { return };
        let is_purchase = decision.is_purchase();
        match self.saga.decide(faction, decision, None) {
            Err(refusal) => toast.say(refusal),
            Ok(()) if is_purchase => self.refresh(),
            Ok(()) => {
                self.seated = None;
                self.begin_step();
            }
        }
    }

    fn fight(&mut self, by_hand: &[FactionId], commands: &mut Commands) {
        let Some(session) = self.saga.battle(by_hand) else { return };
        let mut table = Table::play(session, Some(self.save_file.clone()));
        (table.home, table.saga, self.draft.is_in_battle) = (Screen::Campaign, Some(self.saga.clone()), true);
        table.open(commands);
    }

    fn watch(&mut self, replay: Replay, commands: &mut Commands) -> Result<(), SaveError> {
        let mut table = Table::replay(Save::read(&replay.path(&self.save_file.path()?))?);
        table.home = Screen::Campaign;
        table.open(commands);
        Ok(())
    }
}
