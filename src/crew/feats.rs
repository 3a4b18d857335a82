//! The five ways to earn a Fate Point. None counts if it came about by burning one.

use serde::{Deserialize, Serialize};

use super::report::BattleReport;
use crate::battle::{Event, Figure, Peril, Presence, WoundResult};
use crate::content::{CrewId, Feats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Unwounded,
    MeleeWounds,
    ArmourSaves,
    Victory,
    DrainedOpponent,
}

/// What one member did in a battle.
pub struct Record {
    pub member: CrewId,
    pub has_fallen: bool,
    pub burnt: i32,
    fate_left: i32,
    /// It attacked, or was attacked.
    pub has_fought: bool,
    /// It was wounded, or burnt Fate not to be.
    is_marred: bool,
    melee_wounds: i32,
    armour_saves: i32,
}

impl BattleReport {
    /// `None` for one who was not there.
    pub fn record(&self, member: CrewId, fate_before: i32) -> Option<Record> {
        Some(Record::of(member, fate_before, self.member(member)?, &self.events))
    }
}

/// The feats that a whole party earns, each for one of its characters. `foes` are the parties that it exchanged fire with.
pub fn shared_feats<'a>(own: &[Record], has_won: bool, mut foes: impl Iterator<Item = &'a [Record]>) -> Vec<Feat> {
    let mut feats = Vec::new();
    if own.iter().any(|record| record.burnt != 0) {
        return feats;
    }
    if has_won {
        feats.push(Feat::Victory);
    }
    if foes.any(is_drained) {
        feats.push(Feat::DrainedOpponent);
    }
    feats
}

/// Whether a party has burnt the last of its Fate.
fn is_drained(party: &[Record]) -> bool {
    party.iter().any(|one| one.burnt > 0) && party.iter().all(|one| one.fate_left == 0)
}

impl Record {
    /// The feats that are its alone.
    pub fn feats(&self, needed: Feats) -> Vec<Feat> {
        let mut feats = Vec::new();
        if !self.is_marred {
            feats.push(Feat::Unwounded);
        }
        if self.melee_wounds >= needed.melee_wounds {
            feats.push(Feat::MeleeWounds);
        }
        if self.armour_saves >= needed.armour_saves {
            feats.push(Feat::ArmourSaves);
        }
        feats
    }

    fn of(member: CrewId, fate_before: i32, fighter: &Figure, events: &[Event]) -> Self {
        let id = fighter.id;
        let has_fallen = fighter.presence == Presence::Fallen;
        let fate_left = fighter.fate_points.unwrap_or(0);
        let burnt = fate_before - fate_left;
        let mut record = Self {
            member,
            has_fallen,
            burnt,
            fate_left,
            has_fought: false,
            is_marred: has_fallen,
            melee_wounds: 0,
            armour_saves: 0,
        };
        // Whether its next wound roll is one of melee, and whether Fate has had a hand in that.
        let mut is_melee = false;
        let mut is_bought = false;
        let mut is_refought = false;
        for event in events {
            match *event {
                Event::Fight { figure, target, .. } | Event::Shot { figure, target, .. }
                    if id == figure || id == target =>
                {
                    record.has_fought = true;
                    is_melee = matches!(event, Event::Fight { .. });
                    is_bought = std::mem::take(&mut is_refought);
                }
                Event::Throw { figure, .. } | Event::Flame { figure, .. } if figure == id => {
                    record.has_fought = true;
                    is_melee = false;
                }
                Event::FateBurnt { figure, peril, .. } if figure == id => {
                    is_refought = peril == Peril::LostFight;
                    is_bought = peril == Peril::FailedToWound;
                    record.is_marred |= matches!(peril, Peril::LostFight | Peril::Hit | Peril::FailedBreathingGear);
                }
                Event::WoundRoll { target, by, result, gas, .. } if target == id || by == Some(id) => {
                    let wounds = matches!(result, WoundResult::Wound | WoundResult::InstantDeath);
                    record.has_fought = true;
                    if target == id {
                        record.is_marred |= wounds;
                        record.armour_saves += i32::from(result == WoundResult::ArmourSave);
                    } else if wounds && is_melee && !gas && !is_bought {
                        record.melee_wounds += 1;
                    }
                    is_bought = false;
                }
                Event::WoundPassed { target, .. } if target == id => {
                    record.has_fought = true;
                    record.is_marred = true;
                }
                _ => {}
            }
        }
        record
    }
}
