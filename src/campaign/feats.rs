//! Handing out the Fate Points that a battle has earned.

use super::decision::Matter;
use super::engagement::Force;
use super::news::News;
use super::town_state::FactionId;
use super::{AgendaItem, Campaign};
use crate::content::CitizenId;
use crate::crew::{Feat, Record, shared_feats};

impl Campaign {
    /// The rewards of one faction. `foes` are the records of each faction that it exchanged fire with.
    pub(super) fn honours<'a>(
        &self,
        force: &Force,
        own: &[Record],
        has_won: bool,
        foes: impl Iterator<Item = &'a [Record]>,
    ) -> Vec<AgendaItem> {
        let is_character = |id: CitizenId| self.town[id].recruit.fate_points.is_some();
        let characters = || own.iter().filter(|record| record.has_fought && is_character(record.member.into()));
        let earned = |record: &Record| AgendaItem::Reward {
            character: record.member.into(),
            feats: record.feats(self.rules().feats),
        };
        let crown = |feat| AgendaItem::Crown {
            faction: force.faction,
            feat,
            candidates: characters().map(|one| one.member.into()).collect(),
        };
        // Extra troops are bought with Fate.
        let shared = shared_feats(own, has_won, foes).into_iter().filter(|_| force.troops.is_empty());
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
