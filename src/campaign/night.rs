//! The night: the attackers against the defence, the manning of the wall, and the reckoning.

use super::{AgendaItem, Campaign, End, FactionId, Force, Matter, News, Place, Posting, Topic, TownState, Wrong};

impl TownState {
    /// In influence.
    pub fn kill_reward(&self, faction: FactionId) -> i32 {
        self.rules.prices.kill + self.house(faction).power.kill
    }

    /// Whether posting only so many would be held against a faction.
    pub fn is_shirking(&self, faction: FactionId, posting: &Posting) -> bool {
        posting.levy.is_none() && 3 * (posting.wall.len() + posting.reserve.len()) < self.fighters(faction).len()
    }
}

impl Campaign {
    /// The town holds unless the attackers exceed its defence.
    pub(super) fn nightfall(&mut self) {
        self.town.forecast = [self.attackers; 2];
        self.tell(News::Night { attackers: self.attackers, defence: self.town.defence() });
        if self.town.surplus() > 0 {
            let mut items = self.ask_all(&Matter::Bargain(Topic::Wall));
            let able = self.town.in_turn().filter(|&faction| !self.town.fighters(faction).is_empty());
            items.extend(able.map(|faction| AgendaItem::Ask(faction, Matter::Post)));
            items.push(AgendaItem::ManTheWall);
            self.next(items);
        }
    }

    pub(super) fn man_the_wall(&mut self) {
        let mut forces = Vec::new();
        for faction in self.town.in_turn() {
            let posting = self.town[faction].secrets.posting.take().unwrap_or_default();
            let wall = posting.wall.len();
            let reserve = posting.reserve.len();
            let home = self.town.fighters(faction).len().saturating_sub(wall + reserve);
            self.tell(News::Posted { faction, wall, reserve, home });
            self.reveal(faction);
            if self.town.is_shirking(faction, &posting) {
                self.record(faction, None, Wrong::Shirked);
            }
            if wall + reserve > 0 {
                let troops = self.raise(posting.levy.as_ref());
                forces.push(Force {
                    faction,
                    fighters: posting.wall,
                    reserves: posting.reserve,
                    troops,
                    plots: Vec::new(),
                });
            }
        }
        let item =
            if forces.is_empty() { AgendaItem::Reckon(self.town.surplus()) } else { self.engage(Place::Wall, forces) };
        self.next([item]);
    }

    /// Each scavvy kills one of all the living, at random. A shelter is wrecked instead of a member, and the scavvy draws again.
    pub(super) fn reckon(&mut self, mut scavvies: i32) {
        self.tell(News::BrokeIn { scavvies });
        while scavvies > 0 && self.town.in_turn().count() > 1 {
            let living: Vec<_> = self.town.living().collect();
            let drawn = living[self.dice.lot(living.len())];
            if let Some(faction) = self.town[drawn].faction
                && self.town[faction].shelters > 0
            {
                self.town[faction].shelters -= 1;
                self.tell(News::ShelterWrecked { saved: drawn });
            } else {
                scavvies -= 1;
                self.lose(drawn, End::InTheNight);
            }
        }
    }
}
