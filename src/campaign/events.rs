//! The morning's event, and what each answer to a dilemma brings.

use super::{AgendaItem, Campaign, FactionId, Matter, News, Wrong};
use crate::content::{Consequence, Goods};

/// A D6 of this much or more brings an event, while any is left for the day.
const EVENT_ROLL: i32 = 3;

impl Campaign {
    /// Returns the questions that it asks. No event comes twice.
    pub(super) fn draw_event(&mut self) -> Vec<AgendaItem> {
        let rules = self.rules().clone();
        let day = self.town.day;
        let has_come =
            |name| self.chronicle.iter().any(|entry| matches!(&entry.news, News::Event(old) if old.name == name));
        let open: Vec<_> = rules
            .events
            .iter()
            .filter(|event| (event.days[0]..=event.days[1]).contains(&day) && !has_come(event.name))
            .collect();
        if open.is_empty() || self.dice.die(6) < EVENT_ROLL {
            return Vec::new();
        }
        let event = open[self.dice.lot(open.len())];
        self.tell(News::Event(event.clone().into()));
        self.change_town(event.effect);
        for faction in self.town.in_turn() {
            self.change_faction(faction, event.effect);
        }
        if event.choices.is_empty() { Vec::new() } else { self.ask_all(&Matter::Dilemma(event.clone().into())) }
    }

    pub(super) fn choose(&mut self, faction: FactionId, choice: &(String, Consequence)) {
        let (label, effect) = choice;
        self.tell(News::Chose { faction, label: label.clone() });
        self.change_town(*effect);
        self.change_faction(faction, *effect);
        if effect.is_selfish {
            self.record(faction, None, Wrong::Selfish);
        }
    }

    /// Here and below, nothing falls under 0.
    fn change_town(&mut self, effect: Consequence) {
        let town = &mut self.town;
        let store = Goods::from_fn(|good| effect.store[good].max(-town.store[good]));
        town.store += store;
        self.attackers = (self.attackers + effect.attackers).max(0);
        town.forecast = town.forecast.map(|bound| (bound + effect.attackers).max(0));
        if store != Goods::default() {
            self.tell(News::Stocked(store));
        }
    }

    fn change_faction(&mut self, faction: FactionId, effect: Consequence) {
        let paid = self.pay_from_hoard(faction, effect.price);
        let own = &mut self.town[faction];
        let gained = Goods::from_fn(|good| effect.hoard[good].max(0));
        let influence = effect.influence.max(-own.influence);
        let shelters = effect.shelters.max(-own.shelters);
        own.secrets.hoard += gained;
        own.influence += influence;
        own.shelters += shelters;
        if gained.total() != 0 || paid.total() != 0 || influence != 0 || shelters != 0 {
            self.confide(faction, News::Affected { faction, gained, paid, influence, shelters });
        }
        let fit: Vec<_> = self.town.members(faction).filter(|&id| self.town.is_fit(id)).collect();
        if effect.wounds > 0 && !fit.is_empty() {
            let who = fit[self.dice.lot(fit.len())];
            self.town[who].fit_on = self.town.day + effect.wounds;
            self.tell(News::Hurt { who, days: effect.wounds });
        }
    }
}
