//! Dawn: the wounded mend, land and buildings yield, the town eats, and the lookout counts fires.

use super::{AgendaItem, Campaign, FactionId, Matter, News, Topic};
use crate::content::{Good, Goods};

impl Campaign {
    pub(super) fn dawn(&mut self) {
        self.town.day += 1;
        self.tell(News::Dawn);
        self.let_deals_lapse();
        for citizen in &mut self.town.citizens {
            citizen.borrowed_by = None;
        }
        let mended: Vec<_> = self.town.living().filter(|&id| self.town[id].fit_on == self.town.day).collect();
        for id in mended {
            self.tell(News::Mended(id));
        }
        for faction in self.town.in_turn() {
            self.pay_bonus(faction);
        }
        self.feed_the_town();
        self.count_fires();
        let morning = [self.draw_event(), self.ask_all(&Matter::Bargain(Topic::March))].concat();
        let [least, most] = self.town.forecast;
        self.tell(News::Forecast { least, most, defence: self.town.defence() });
        let musters = self.ask_all(&Matter::Muster);
        let returns = self.ask_all(&Matter::HandIn);
        let evening = [
            AgendaItem::OpenCouncil,
            AgendaItem::CallVotes,
            AgendaItem::Tally,
            AgendaItem::Nightfall,
            AgendaItem::Dawn,
        ];
        self.next(morning.into_iter().chain(musters).chain([AgendaItem::SetOut]).chain(returns).chain(evening));
    }

    fn pay_bonus(&mut self, faction: FactionId) {
        let land = || self.town.land(faction).map(|area| self.town.rules.area(area));
        let goods: Goods = land().map(|area| area.bonus).sum();
        let influence: i32 = land().map(|area| area.bonus_influence).sum();
        let goods = goods + self.town.house(faction).power.income;
        let holder = &mut self.town[faction];
        holder.haul = Goods::default();
        holder.secrets.hoard += goods;
        holder.influence += influence;
        if goods.total() + influence > 0 {
            self.tell(News::Bonus { faction, goods, influence });
        }
    }

    fn feed_the_town(&mut self) {
        let town = &mut self.town;
        let income = town.income();
        town.store += income;
        let supplies = town.appetite().min(town.store[Good::Supplies]);
        town.store[Good::Supplies] -= supplies;
        town.is_hungry = supplies < town.appetite();
        if income.total() > 0 {
            self.tell(News::Produced(income));
        }
        self.tell(News::Ate { supplies, is_short: self.town.is_hungry });
    }

    /// The range always holds the true number, anywhere in it.
    fn count_fires(&mut self) {
        let town = &mut self.town;
        let table = town.rules.night.table(town.day);
        self.attackers = self.dice.roll(table).total;
        let width = (town.rules.town.lookout - town.benefit(|gives| gives.sight)).max(0);
        let least = self.attackers - (self.dice.die(width + 1) - 1);
        town.forecast = [least.max(table.min()), (least + width).min(table.max())];
    }
}
