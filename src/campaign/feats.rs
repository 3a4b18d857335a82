//! The five ways to earn a Fate Point. None counts if it came about by burning one.

use serde::{Deserialize, Serialize};

use super::{AgendaItem, Campaign, FactionId, Force, Matter, News};
use crate::battle::{Event, Figure, Peril, Presence, WoundResult};
use crate::content::CitizenId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Unwounded,
    MeleeWounds,
    ArmourSaves,
    Victory,
    DrainedOpponent,
}

/// What one citizen did in a battle.
pub(super) struct Record {
    pub citizen: CitizenId,
    pub has_fallen: bool,
    pub burnt: i32,
    fate_left: i32,
    /// It attacked, or was attacked.
    has_fought: bool,
    /// It was wounded, or burnt Fate not to be.
    is_marred: bool,
    melee_wounds: i32,
    armour_saves: i32,
}

impl Record {
    pub fn of(citizen: CitizenId, fate_before: i32, fighter: &Figure, events: &[Event]) -> Self {
        let (id, has_fallen, fate_left) =
            (fighter.id, fighter.presence == Presence::Fallen, fighter.fate_points.unwrap_or(0));
        let burnt = fate_before - fate_left;
        let mut record = Self {
            citizen,
            has_fallen,
            burnt,
            fate_left,
            has_fought: false,
            is_marred: has_fallen,
            melee_wounds: 0,
            armour_saves: 0,
        };
        // Whether its next wound roll is one of melee, and whether Fate has had a hand in that.
        let (mut is_melee, mut is_bought) = (false, false);
        let mut is_refought = false;
        for event in events {
            match *event {
                Event::Fight { figure, target, .. } | Event::Shot { figure, target, .. }
                    if id == figure || id == target =>
                {
                    (record.has_fought, is_melee) = (true, matches!(event, Event::Fight { .. }));
                    is_bought = std::mem::take(&mut is_refought);
                }
                Event::Throw { figure, .. } | Event::Flame { figure, .. } if figure == id => {
                    (record.has_fought, is_melee) = (true, false)
                }
                Event::FateBurnt { figure, peril, .. } if figure == id => {
                    (is_refought, is_bought) = (peril == Peril::LostFight, peril == Peril::FailedToWound);
                    record.is_marred |= matches!(peril, Peril::LostFight | Peril::Hit | Peril::FailedBreathingGear);
                }
                Event::WoundRoll { target, by, result, gas, .. } if target == id || by == Some(id) => {
                    let wounds = matches!(result, WoundResult::Wound | WoundResult::InstantDeath);
                    record.has_fought = true;
                    record.is_marred |= target == id && wounds;
                    record.armour_saves += i32::from(target == id && result == WoundResult::ArmourSave);
                    record.melee_wounds += i32::from(target != id && wounds && is_melee && !gas && !is_bought);
                    is_bought = false;
                }
                Event::WoundPassed { target, .. } if target == id => {
                    (record.has_fought, record.is_marred) = (true, true)
                }
                _ => {}
            }
        }
        record
    }
}

impl Campaign {
    /// The rewards of one faction. `foes` are the records of each faction that it exchanged fire with.
    pub(super) fn honours<'a>(
        &self,
        force: &Force,
        own: &[Record],
        has_won: bool,
        mut foes: impl Iterator<Item = &'a [Record]>,
    ) -> Vec<AgendaItem> {
        let needed = self.rules().feats;
        let characters =
            || own.iter().filter(|record| record.has_fought && self.town[record.citizen].recruit.fate_points.is_some());
        let earned = |record: &Record| {
            let feats = [
                (Feat::Unwounded, !record.is_marred),
                (Feat::MeleeWounds, record.melee_wounds >= needed.melee_wounds),
                (Feat::ArmourSaves, record.armour_saves >= needed.armour_saves),
            ];
            AgendaItem::Reward {
                character: record.citizen,
                feats: feats.into_iter().filter(|feat| feat.1).map(|feat| feat.0).collect(),
            }
        };
        let is_unaided = force.troops.is_empty() && own.iter().all(|record| record.burnt == 0);
        let has_drained =
            foes.any(|theirs| theirs.iter().any(|one| one.burnt > 0) && theirs.iter().all(|one| one.fate_left == 0));
        let shared = [(Feat::Victory, has_won), (Feat::DrainedOpponent, has_drained)]
            .into_iter()
            .filter(|feat| feat.1 && is_unaided);
        let crown = |(feat, _)| AgendaItem::Crown {
            faction: force.faction,
            feat,
            candidates: characters().map(|one| one.citizen).collect(),
        };
        characters().map(earned).chain(shared.map(crown)).collect()
    }

    /// The player chooses, if there is a choice.
    pub(super) fn offer_crown(&mut self, faction: FactionId, feat: Feat, mut candidates: Vec<CitizenId>) {
        candidates.retain(|&id| self.town[id].end.is_none());
        match candidates.as_slice() {
            [] => {}
            &[only] => self.reward(only, &[feat]),
            _ => self.next([AgendaItem::Ask(faction, Matter::Crown { feat, candidates })]),
        }
    }

    pub(super) fn reward(&mut self, character: CitizenId, feats: &[Feat]) {
        if self.town[character].end.is_none() {
            self.burn(character, -(feats.len() as i32));
            feats.iter().for_each(|&feat| self.tell(News::Earned { character, feat }));
        }
    }
}
