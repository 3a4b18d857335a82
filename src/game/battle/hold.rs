//! Holding until contact: a team that is waiting to be attacked keeps watch through the empty rounds by itself.

use super::playback::Banner;
use super::screen::Controls;
use crate::battle::{Event, Order, Prompt, Reach, View, cost, needs_air};
use crate::content::Goal;
use crate::game::ui::RED;
use crate::seat::Significance;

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

/// Puts those that can afford it on watch, and ends the activation.
fn keep_watch(view: &View) -> Vec<Order> {
    let watchers = view.acting().filter(|figure| figure.ap >= cost::watch(&view.level, figure));
    watchers.map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short }).chain([Order::End]).collect()
}

impl Controls<'_> {
    pub(super) fn begin_holding(&mut self) {
        self.selection.holding = Some(self.screen.seat.events().len());
    }

    /// Gives the next orders of a hold, or ends it.
    pub(super) fn hold_on(&mut self) {
        let Some(known) = self.selection.holding else { return };
        let Some(view) = self.selection.live.clone() else { return };
        let events = self.screen.seat.events();
        let fresh = events.get(known..).unwrap_or_default();
        if fresh.iter().any(|event| Significance::of(event, &view).is_contact) {
            let is_battering = fresh.iter().any(|event| matches!(event, Event::DoorStruck { .. }));
            let is_unseen = view.enemies().next().is_none();
            let words = if is_battering && is_unseen { say!(battle_at_the_door) } else { say!(battle_contact) };
            self.playback.banner = Some(Banner::new(words, RED, 1.4));
            self.selection.holding = None;
        } else if !is_quiet(&view) {
            self.playback.banner = None;
            self.selection.holding = None;
        } else {
            self.selection.holding = Some(events.len());
            let next_squad =
                || self.screen.seat.ready_squads(&view).into_iter().take(1).map(Order::activate_squad).collect();
            self.give(if view.prompt == Some(Prompt::Activate) { next_squad() } else { keep_watch(&view) });
        }
    }
}
