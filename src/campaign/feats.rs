//! Handing out the Fate Points that a battle has earned.

use super::{AgendaItem, Campaign, FactionId, Force, Matter, News};
use crate::content::CitizenId;
use crate::crew::{Feat, Record, shared_feats};

impl Campaign {
    /// The rewards of one faction. `foes` are the records of each faction that it exchanged fire with.
    pub(super) fn rewards<'a>(
        &self,
        force: &Force,
        own: &[Record],
        has_won: bool,
        foes: impl Iterator<Item = &'a [Record]>,
    ) -> Vec<AgendaItem> {
        let is_character = |id: CitizenId| self.town[id].recruit.fate_points.is_some();
        let characters = || own.iter().filter(|record| record.has_fought && is_character(record.member.into()));
        let mut items = Vec::new();
        for record in characters() {
            items.push(AgendaItem::Reward { character: record.member.into(), feats: record.feats(self.rules().feats) });
        }
        // Extra troops are bought with Fate.
        if force.troops.is_empty() {
            for feat in shared_feats(own, has_won, foes) {
                let candidates = characters().map(|one| one.member.into()).collect();
                items.push(AgendaItem::Crown { faction: force.faction, feat, candidates });
            }
        }
        items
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
            for &feat in feats {
                self.tell(News::Earned { character, feat });
            }
        }
    }
}
