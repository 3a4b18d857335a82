//! Holding until contact: a team that is waiting to be attacked keeps watch through the empty rounds by itself.

use super::playback::Banner;
use super::screen::Controls;
use crate::battle::{Event, Order, Prompt, Reach, View, cost, needs_air};
use crate::content::Goal;
use crate::game::ui::RED;

/// Whether the team is waiting to be attacked, with no enemy in sight and nowhere that it must go.
pub fn is_quiet(view: &View) -> bool {
    let is_waiting = (view.rules.holds_a_room
        && view.progress.rescue.is_none()
        && view.open_objectives().all(|(_, goal, _)| matches!(goal, Goal::Scenario | Goal::Protect { .. })))
        || view.rules.raiders.is_some();
    let is_safe = view.own().all(|own| {
        let is_choking = view.hazards.airless_from(&view.level, own.at).is_some() && needs_air(&view.level, own);
        !is_choking
            && !view.hazards.has_gas(own.at)
            && !view.enemies().any(|enemy| view.occupancy.sees(own.at, enemy.at))
    });
    is_waiting && is_safe && view.side.is_team() && matches!(view.prompt, Some(Prompt::Activate | Prompt::Act))
}

fn is_contact(event: &Event) -> bool {
    matches!(
        event,
        Event::Revealed { .. }
            | Event::Shot { .. }
            | Event::Fight { .. }
            | Event::WoundRoll { .. }
            | Event::Message { .. }
            | Event::ObjectiveRevealed { .. }
            | Event::Countdown(_)
            | Event::Breach(_)
            | Event::DoorStruck { success: true, .. }
    )
}

impl Controls<'_> {
    pub(super) fn begin_holding(&mut self) {
        self.selection.holding = Some(self.screen.seat.events_since(0).1);
    }

    /// Gives the next orders of a hold, or ends it.
    pub(super) fn hold_on(&mut self) {
        let Some((known, view)) = self.selection.holding.zip(self.selection.live.clone()) else { return };
        let (events, count) = self.screen.seat.events_since(known);
        let has_contact = events.iter().any(|(_, event)| is_contact(event));
        self.selection.holding = (is_quiet(&view) && !has_contact).then_some(count);
        match (self.selection.holding, &view.prompt) {
            (None, _) => {
                let is_in_sight = view.enemies().next().is_some();
                let is_at_door =
                    events.iter().any(|(_, event)| matches!(event, Event::DoorStruck { .. })) && !is_in_sight;
                self.playback.banner = has_contact
                    .then(|| Banner::new(if is_at_door { "They are at the door" } else { "Contact" }, RED, 1.4))
            }
            (_, Some(Prompt::Activate)) => {
                self.give(view.ready_squads(view.side).into_iter().take(1).map(Order::activate_squad).collect())
            }
            _ => {
                let watchers = view.acting().filter(|figure| figure.ap >= cost::watch(&view, figure));
                self.give(
                    watchers
                        .map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short })
                        .chain([Order::End])
                        .collect(),
                );
            }
        }
    }
}
