//! Suits, counters, loose weapons and the way out.

use super::Action;
use crate::battle::steps::Step;
use crate::battle::{
    Arm, Event, Figure, ObjectiveChange, ObjectiveState, Refusal, SUIT_REPAIR, SuitState, View, cost, is_fixed,
};
use crate::content::{FigureId, KindTrait, WeaponId, WeaponTrait};

impl View {
    pub(super) fn wear_suit(figure: &Figure) -> Result<Action, Refusal> {
        if figure.suit != SuitState::Carried {
            return Err(Refusal::NoSuit);
        }
        Ok(Action { ap: cost::WEAR_SUIT, step: Step::WearSuit(figure.id) })
    }

    fn is_natural(&self, arm: Arm) -> bool {
        self.level.catalogue.weapon(arm.id).is(WeaponTrait::Natural)
    }

    /// Thrown weapons are carried as gear, and need no free hand.
    fn is_gear(&self, arm: Arm) -> bool {
        self.level.catalogue.weapon(arm.id).is(WeaponTrait::Thrown)
    }

    fn friend_beside(&self, figure: &Figure, id: FigureId) -> Result<&Figure, Refusal> {
        let friend = self.figure(id).ok_or(Refusal::UnknownFigure)?;
        if friend.side != figure.side {
            Err(Refusal::NotAFriend)
        } else if !friend.at.is_beside(figure.at) {
            Err(Refusal::NotAdjacent)
        } else if friend.blip {
            Err(Refusal::BlipCannot)
        } else {
            Ok(friend)
        }
    }

    pub(super) fn repair_suit(&self, figure: &Figure, target: Option<FigureId>) -> Result<Action, Refusal> {
        let wearer = match target {
            Some(id) if id != figure.id => self.friend_beside(figure, id)?,
            _ => figure,
        };
        if wearer.suit != SuitState::Damaged {
            return Err(Refusal::SuitNotDamaged);
        }
        if self.kind(figure).is(KindTrait::Creature) {
            return Err(Refusal::NoTechTests);
        }
        Ok(Action { ap: cost::TECH_TEST, step: Step::WearSuit(wearer.id).after_tech_test(figure.id, SUIT_REPAIR) })
    }

    /// Only salvagers carry things off. With no weapon named, an objective's thing comes first, and then a counter.
    pub(super) fn pick_up(&self, figure: &Figure, wanted: Option<WeaponId>) -> Result<Action, Refusal> {
        if !figure.side.is_team() {
            return Err(Refusal::NothingHere);
        }
        if wanted.is_none()
            && let Some(objective) = self.thing_at(figure.at)
        {
            let state = ObjectiveState { carrier: Some(figure.id), ..ObjectiveState::default() };
            let taken = Event::Objective { objective, side: Some(figure.side), change: ObjectiveChange::Taken, state };
            return Ok(Action::telling(cost::HANDLE, vec![taken]));
        }
        let has_counter = wanted.is_none() && self.counters.iter().any(|counter| counter.at == figure.at);
        if has_counter && figure.has_a_free_hand() {
            return Ok(Action { ap: cost::HANDLE, step: Step::TakeCounter(figure.id) });
        }
        let mut lying = self.loose_weapons().filter(|dropped| dropped.at == figure.at).map(|dropped| dropped.weapon);
        match lying.find(|arm| wanted.is_none_or(|id| id == arm.id)) {
            Some(weapon) => self.pick_up_weapon(figure, weapon),
            None if has_counter => Err(Refusal::HandsFull),
            None => Err(Refusal::NothingHere),
        }
    }

    /// The one that it replaces is dropped, unless that is empty.
    fn pick_up_weapon(&self, figure: &Figure, weapon: Arm) -> Result<Action, Refusal> {
        let at = figure.at;
        let holder = self.lying().find(|fallen| fallen.at == at && fallen.weapon == Some(weapon));
        let is_dropped = self.weapons.iter().any(|dropped| dropped.at == at && dropped.weapon == weapon);
        let from = if is_dropped { None } else { holder.map(|fallen| fallen.id) };
        let mut events = vec![Event::WeaponTaken { figure: figure.id, at, weapon, from }];
        if !self.is_gear(weapon)
            && let Some(held) = figure.weapon
        {
            if self.is_natural(held) {
                return Err(Refusal::HandsFull);
            }
            if held.is_loaded() {
                events.push(Event::WeaponDropped { at, weapon: held });
            }
        }
        Ok(Action::telling(cost::HANDLE, events))
    }

    pub(super) fn give(&self, figure: &Figure, target: FigureId, wanted: Option<WeaponId>) -> Result<Action, Refusal> {
        let friend = self.friend_beside(figure, target)?;
        let weapon = match wanted {
            Some(id) => {
                Some(figure.arms().find(|&arm| arm.id == id && !self.is_natural(arm)).ok_or(Refusal::NoSuchWeapon)?)
            }
            None if figure.counters.is_empty() => return Err(Refusal::NoCounters),
            None => None,
        };
        let has_room = match weapon {
            None => friend.has_a_free_hand(),
            Some(_) if self.kind(friend).is(KindTrait::Creature) => false,
            Some(arm) => self.is_gear(arm) || !friend.weapon.is_some_and(Arm::is_loaded),
        };
        if !has_room {
            return Err(Refusal::HandsFull);
        }
        Ok(Action::telling(cost::HANDLE, vec![Event::Gave { figure: figure.id, target, weapon }]))
    }

    pub(super) fn bank(&self, figure: &Figure) -> Result<Action, Refusal> {
        if figure.counters.is_empty() && !self.has_thing(figure) && figure.carrying.is_none() {
            return Err(Refusal::NoCounters);
        }
        if !self.entry(figure.side).contains(&figure.at) && !self.way_out(figure.side).contains(&figure.at) {
            return Err(Refusal::NotAtEntry);
        }
        Ok(Action { ap: cost::HANDLE, step: Step::Bank(figure.id) })
    }

    pub(super) fn leave(&self, figure: &Figure) -> Result<Action, Refusal> {
        if self.rules.raiders.is_some() {
            return Err(Refusal::HoldTheWall);
        }
        if is_fixed(&self.level, figure) {
            return Err(Refusal::Immobile);
        }
        let is_pulling_out = self.rules.pulls_out && self.entry(figure.side).contains(&figure.at);
        if !is_pulling_out {
            self.check_way_out(figure)?;
        }
        Ok(Action { ap: cost::HANDLE, step: Step::Leave(figure.id) })
    }

    /// Whether the way out is open yet, and the figure is on it.
    fn check_way_out(&self, figure: &Figure) -> Result<(), Refusal> {
        let has_escape = self.level.objectives.iter().any(|objective| objective.goal.is_escape());
        if has_escape && !self.is_time_to_escape() {
            Err(Refusal::WorkLeft)
        } else if !has_escape && self.rules.holds_a_room && self.progress.rescue.is_none() {
            Err(Refusal::NoWayOut)
        } else if self.way_out(figure.side).contains(&figure.at) {
            Ok(())
        } else if self.level.exit().is_some() {
            Err(Refusal::NotAtExit)
        } else {
            Err(Refusal::NotAtEntry)
        }
    }
}
