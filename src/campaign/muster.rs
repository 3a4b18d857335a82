//! Marking characters, borrowing neutrals, and buying gear and shelters.

use super::{Campaign, FactionId, News, Payment};
use crate::battle::FATE_POINTS;
use crate::content::{CitizenId, Goods, Item, WareId};

impl Campaign {
    pub(super) fn mark(&mut self, faction: FactionId, characters: Vec<CitizenId>) {
        characters.iter().for_each(|&id| self.town[id].recruit.fate_points = Some(FATE_POINTS));
        self.tell(News::Marked { faction, characters });
    }

    pub(super) fn borrow(&mut self, faction: FactionId, neutral: CitizenId) {
        let influence = self.town.borrow_price();
        self.town[faction].influence -= influence;
        self.town[neutral].borrowed_by = Some(faction);
        self.tell(News::Borrowed { faction, neutral, influence });
    }

    /// Any resource pays, whichever the hoard has most of.
    fn pay_from_hoard(&mut self, faction: FactionId, price: i32) -> Goods {
        let hoard = &mut self.town[faction].secrets.hoard;
        let paid = hoard.skim(price);
        *hoard -= paid;
        paid
    }

    pub(super) fn buy(&mut self, faction: FactionId, buyer: CitizenId, ware: WareId) {
        let (paid, item) =
            (self.pay_from_hoard(faction, self.town.ware_price(ware)), self.rules().wares[ware.ware].item);
        let recruit = &mut self.town[buyer].recruit;
        match item {
            Item::Weapon(id) => recruit.weapon = Some(id),
            Item::Gear(id) => recruit.gear.push(id),
            Item::Armour(value) => recruit.armour = value,
            Item::Training(quality) => recruit.quality = quality,
        }
        self.confide(faction, News::Bought { faction, buyer, item: ware, paid });
    }

    pub(super) fn buy_shelter(&mut self, faction: FactionId, payment: Payment) {
        let price = self.town.shelter_price(payment);
        let (paid, influence) = match payment {
            Payment::Hoard => (self.pay_from_hoard(faction, price), 0),
            Payment::Influence => (Goods::default(), price),
        };
        self.town[faction].influence -= influence;
        self.town[faction].shelters += 1;
        self.tell(News::Sheltered { faction, paid, influence });
    }
}
