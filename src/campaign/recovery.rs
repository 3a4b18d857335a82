//! The recovery table, and what follows a death.

use super::{Campaign, End, Holding, Matter, News, REPRIEVE_FATE, Recovery, Task};
use crate::content::CitizenId;

impl Campaign {
    /// A character is dead on 1 or 2, and anyone else on 1. A 6 is unhurt, and the rest are out for D3 days.
    pub(super) fn roll_recovery(&mut self, fallen: CitizenId) {
        let (roll, is_character) = (self.dice.die(6), self.standing[fallen].recruit.fate_points.is_some());
        let result = match roll {
            1 => Recovery::Dead,
            2 if is_character => Recovery::Dead,
            6 => Recovery::Unhurt,
            _ => Recovery::Unavailable { days: self.lay_up(fallen) },
        };
        self.tell(News::Recovery { fallen, roll, result });
        match self.standing[fallen].faction {
            _ if result != Recovery::Dead => {}
            Some(faction) if self.standing[fallen].fate() >= REPRIEVE_FATE => {
                self.next([Task::Ask(faction, Matter::Reprieve(fallen))])
            }
            _ => self.answer_death(fallen, false),
        }
    }

    /// It misses the rest of today, and this many days more.
    fn lay_up(&mut self, fallen: CitizenId) -> i32 {
        let days = (self.dice.die(3) - self.standing.benefit(|gives| gives.mending)).max(0);
        self.standing[fallen].fit_on = self.standing.day + days + 1;
        days
    }

    pub(super) fn answer_death(&mut self, fallen: CitizenId, burns: bool) {
        if burns {
            self.burn(fallen, REPRIEVE_FATE);
            let days = self.lay_up(fallen);
            return self.tell(News::Reprieved { character: fallen, days });
        }
        if let Some(faction) =
            self.standing[fallen].faction.filter(|_| self.standing[fallen].recruit.fate_points.is_some())
        {
            self.standing[faction].shaken = true;
        }
        self.lose(fallen, End::OfWounds);
    }

    /// A character's Fate Points die with it. A faction is out with its last member, and its land and hoard are forfeit.
    pub(super) fn lose(&mut self, who: CitizenId, end: End) {
        let fate_points = self.standing[who].fate();
        self.burn(who, fate_points);
        self.standing[who].end = Some(end);
        self.tell(News::Lost { who, end, fate_points });
        let Some(faction) = self.standing[who].faction.filter(|&faction| self.standing.is_out(faction)) else { return };
        let town = &mut self.standing;
        let hoard = std::mem::take(&mut town[faction].secrets).hoard;
        town.store += hoard;
        town.holdings
            .iter_mut()
            .filter(|held| held.holder == Some(faction))
            .for_each(|held| *held = Holding::default());
        self.tell(News::Out { faction, hoard });
    }
}
