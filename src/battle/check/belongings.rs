//! Suits, counters, loose weapons and the way out.

use super::Action;
use crate::battle::steps::Step;
use crate::battle::{
    Arm, Event, Figure, ObjectiveChange, ObjectiveState, Refusal, SUIT_REPAIR, SuitState, View, cost, is_fixed,
};
use crate::content::{FigureId, KindTrait, WeaponId, WeaponTrait};

impl View {
    pub(super) fn wear_suit(figure: &Figure) -> Action {
        if figure.suit != SuitState::Carried {
            return Err(Refusal::NoSuit);
        }
        Ok((cost::WEAR_SUIT, Step::WearSuit(figure.id)))
    }

    fn is_natural(&self, arm: Arm) -> bool {
        self.level.catalogue.weapon(arm.id).is(WeaponTrait::Natural)
    }

    fn friend_beside(&self, figure: &Figure, id: FigureId) -> Result<&Figure, Refusal> {
        match self.figure(id).ok_or(Refusal::UnknownFigure)? {
            friend if friend.side != figure.side => Err(Refusal::NotAFriend),
            friend if !friend.at.is_beside(figure.at) => Err(Refusal::NotAdjacent),
            friend if friend.blip => Err(Refusal::BlipCannot),
            friend => Ok(friend),
        }
    }

    pub(super) fn repair_suit(&self, figure: &Figure, target: Option<FigureId>) -> Action {
        let wearer = target.filter(|&id| id != figure.id).map_or(Ok(figure), |id| self.friend_beside(figure, id))?;
        if wearer.suit != SuitState::Damaged {
            return Err(Refusal::SuitNotDamaged);
        }
        if self.kind(figure).is(KindTrait::Creature) {
            return Err(Refusal::NoTechTests);
        }
        let then = Box::new(Step::WearSuit(wearer.id));
        Ok((cost::TECH_TEST, Step::TechTest { figure: figure.id, difficulty: SUIT_REPAIR, then }))
    }

    /// Only salvagers carry things off.
    pub(super) fn pick_up(&self, figure: &Figure, wanted: Option<WeaponId>) -> Action {
        let has_counter = wanted.is_none() && self.counters.iter().any(|counter| counter.at == figure.at);
        let mut lying = self.weapons.iter().filter(|dropped| dropped.at == figure.at).map(|dropped| dropped.weapon);
        if let Some(objective) = self.thing_at(figure.at).filter(|_| wanted.is_none() && figure.side.is_team()) {
            let state = ObjectiveState { carrier: Some(figure.id), ..ObjectiveState::default() };
            let taken = Event::Objective { objective, side: Some(figure.side), change: ObjectiveChange::Taken, state };
            return Ok((cost::HANDLE, Step::Tell(vec![taken])));
        }
        match lying.find(|arm| wanted.is_none_or(|id| id == arm.id)) {
            _ if !figure.side.is_team() => Err(Refusal::NothingHere),
            _ if has_counter && figure.has_a_free_hand() => Ok((cost::HANDLE, Step::TakeCounter(figure.id))),
            Some(weapon)
                if !self.level.catalogue.weapon(weapon.id).is(WeaponTrait::Thrown)
                    && figure.weapon.is_some_and(|held| self.is_natural(held)) =>
            {
                Err(Refusal::HandsFull)
            }
            Some(weapon) => {
                let at = figure.at;
                let is_gear = self.level.catalogue.weapon(weapon.id).is(WeaponTrait::Thrown);
                let replaced = figure
                    .weapon
                    .filter(|held| !is_gear && held.is_loaded())
                    .map(|weapon| Event::WeaponDropped { at, weapon });
                Ok((
                    cost::HANDLE,
                    Step::Tell(
                        [Event::WeaponTaken { figure: figure.id, at, weapon }].into_iter().chain(replaced).collect(),
                    ),
                ))
            }
            None if has_counter => Err(Refusal::HandsFull),
            None => Err(Refusal::NothingHere),
        }
    }

    pub(super) fn give(&self, figure: &Figure, target: FigureId, wanted: Option<WeaponId>) -> Action {
        let friend = self.friend_beside(figure, target)?;
        let weapon = wanted
            .map(|id| figure.arms().find(|&arm| arm.id == id && !self.is_natural(arm)).ok_or(Refusal::NoSuchWeapon))
            .transpose()?;
        let has_room = match weapon {
            None if figure.counters.is_empty() => return Err(Refusal::NoCounters),
            None => friend.has_a_free_hand(),
            Some(_) if self.kind(friend).is(KindTrait::Creature) => false,
            Some(arm) => {
                self.level.catalogue.weapon(arm.id).is(WeaponTrait::Thrown)
                    || !friend.weapon.is_some_and(|held| held.is_loaded())
            }
        };
        if has_room {
            Ok((cost::HANDLE, Step::Tell(vec![Event::Gave { figure: figure.id, target, weapon }])))
        } else {
            Err(Refusal::HandsFull)
        }
    }

    pub(super) fn bank(&self, figure: &Figure) -> Action {
        if figure.counters.is_empty() && !self.has_thing(figure) {
            return Err(Refusal::NoCounters);
        }
        let is_home = [self.entry(figure.side), self.way_out(figure.side)].concat().contains(&figure.at);
        if is_home { Ok((cost::HANDLE, Step::Bank(figure.id))) } else { Err(Refusal::NotAtEntry) }
    }

    pub(super) fn leave(&self, figure: &Figure) -> Action {
        let has_escape = self.level.objectives.iter().any(|objective| objective.goal.is_escape());
        match self.progress.rescue {
            _ if self.rules.raiders.is_some() => Err(Refusal::HoldTheWall),
            _ if is_fixed(&self.level, figure) => Err(Refusal::Immobile),
            _ if self.rules.pulls_out && self.entry(figure.side).contains(&figure.at) => {
                Ok((cost::HANDLE, Step::Leave(figure.id)))
            }
            _ if has_escape && !self.is_time_to_escape() => Err(Refusal::WorkLeft),
            None if !has_escape && self.rules.holds_a_room => Err(Refusal::NoWayOut),
            _ if self.way_out(figure.side).contains(&figure.at) => Ok((cost::HANDLE, Step::Leave(figure.id))),
            _ if self.level.exit().is_some() => Err(Refusal::NotAtExit),
            _ => Err(Refusal::NotAtEntry),
        }
    }
}
