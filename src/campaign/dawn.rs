//! Dawn: the wounded mend, land and buildings yield, the town eats, and the lookout counts fires.

use super::{Campaign, FactionId, Matter, News, Task};
use crate::content::{Good, Goods};

impl Campaign {
    pub(super) fn dawn(&mut self) {
        self.standing.day += 1;
        self.tell(News::Dawn);
        self.standing.citizens.iter_mut().for_each(|citizen| citizen.borrowed_by = None);
        let mended: Vec<_> =
            self.standing.living().filter(|&id| self.standing[id].fit_on == self.standing.day).collect();
        mended.into_iter().for_each(|id| self.tell(News::Mended(id)));
        self.standing.in_turn().for_each(|faction| self.pay_bonus(faction));
        self.feed_the_town();
        self.count_fires();
        let (musters, returns) = (self.ask_all(&Matter::Muster), self.ask_all(&Matter::HandIn));
        let evening = [Task::OpenCouncil, Task::CallVotes, Task::Tally, Task::Nightfall, Task::Dawn];
        self.next(musters.into_iter().chain([Task::SetOut]).chain(returns).chain(evening));
    }

    fn pay_bonus(&mut self, faction: FactionId) {
        let land = || self.standing.land(faction).map(|area| self.standing.charter.area(area));
        let (goods, influence): (Goods, i32) =
            (land().map(|area| area.bonus).sum(), land().map(|area| area.bonus_influence).sum());
        let holder = &mut self.standing[faction];
        holder.haul = Goods::default();
        holder.secrets.hoard += goods;
        holder.influence += influence;
        if goods.total() + influence > 0 {
            self.tell(News::Bonus { faction, goods, influence });
        }
    }

    fn feed_the_town(&mut self) {
        let town = &mut self.standing;
        let income = town.income();
        town.store += income;
        let supplies = town.appetite().min(town.store[Good::Supplies]);
        town.store[Good::Supplies] -= supplies;
        town.is_hungry = supplies < town.appetite();
        if income.total() > 0 {
            self.tell(News::Produced(income));
        }
        self.tell(News::Ate { supplies, is_short: self.standing.is_hungry });
    }

    /// The range always holds the true number, anywhere in it.
    fn count_fires(&mut self) {
        let town = &mut self.standing;
        let table = town.charter.night.table(town.day);
        self.attackers = self.dice.roll(table).total;
        let width = (town.charter.town.lookout - town.benefit(|gives| gives.sight)).max(0);
        let least = self.attackers - (self.dice.die(width + 1) - 1);
        let [least, most] = [least.max(table.min()), (least + width).min(table.max())];
        town.forecast = [least, most];
        self.tell(News::Forecast { least, most, defence: self.standing.defence() });
    }
}
