//! What the recovery table means in town, and what follows a death.

use super::{AgendaItem, Campaign, End, Holding, Matter, News, TownState};
use crate::content::CitizenId;
use crate::crew;
use crate::crew::{REPRIEVE_FATE, Recovery, days_out};

impl TownState {
    /// The days that come off a citizen's recovery.
    fn mending(&self, id: CitizenId) -> i32 {
        self.benefit(|gives| gives.mending) + self[id].faction.map_or(0, |faction| self.house(faction).power.mending)
    }
}

impl Campaign {
    pub(super) fn roll_recovery(&mut self, fallen: CitizenId) {
        let (roll, result) = crew::roll_recovery(&self.town[fallen].recruit, self.town.mending(fallen), &mut self.dice);
        if let Recovery::Unavailable { days } = result {
            self.lay_up(fallen, days);
        }
        self.tell(News::Recovery { fallen, roll, result });
        if result != Recovery::Dead {
            return;
        }
        match self.town[fallen].faction {
            Some(faction) if self.town[fallen].fate() >= REPRIEVE_FATE => {
                self.next([AgendaItem::Ask(faction, Matter::Reprieve(fallen))])
            }
            _ => self.answer_death(fallen, false),
        }
    }

    /// It misses the rest of today, and this many days more.
    fn lay_up(&mut self, fallen: CitizenId, days: i32) {
        self.town[fallen].fit_on = self.town.day + days + 1;
    }

    pub(super) fn answer_death(&mut self, fallen: CitizenId, burns: bool) {
        if burns {
            self.burn(fallen, REPRIEVE_FATE);
            let days = days_out(self.town.mending(fallen), &mut self.dice);
            self.lay_up(fallen, days);
            self.tell(News::Reprieved { character: fallen, days });
            return;
        }
        if let Some(faction) = self.town[fallen].faction
            && self.town[fallen].recruit.fate_points.is_some()
        {
            self.town[faction].shaken = true;
        }
        self.lose(fallen, End::OfWounds);
    }

    /// A character's Fate Points die with it. A faction is out with its last member, and its land and hoard are forfeit.
    pub(super) fn lose(&mut self, who: CitizenId, end: End) {
        let fate_points = self.town[who].fate();
        self.burn(who, fate_points);
        self.town[who].end = Some(end);
        self.tell(News::Lost { who, end, fate_points });
        let Some(faction) = self.town[who].faction.filter(|&faction| self.town.is_out(faction)) else { return };
        let town = &mut self.town;
        let hoard = std::mem::take(&mut town[faction].secrets).hoard;
        town.store += hoard;
        town.deals.retain(|deal| deal.partner(faction).is_none());
        for holding in &mut town.holdings {
            if holding.holder == Some(faction) {
                *holding = Holding::default();
            }
        }
        self.tell(News::Out { faction, hoard });
    }
}
