//! Marking characters, borrowing neutrals, and buying gear and shelters.

use super::{Campaign, ChronicleEntry, FactionId, News, Payment};
use crate::battle::FATE_POINTS;
use crate::content::{CitizenId, Goods, Item, Recruit, WareId};

impl Campaign {
    pub(super) fn mark(&mut self, faction: FactionId, characters: Vec<CitizenId>) {
        for &id in &characters {
            self.town[id].recruit.fate_points = Some(FATE_POINTS);
        }
        self.tell(News::Marked { faction, characters });
    }

    pub(super) fn borrow(&mut self, faction: FactionId, neutral: CitizenId) {
        let influence = self.town.borrow_price();
        self.town[faction].influence -= influence;
        self.town[neutral].borrowed_by = Some(faction);
        self.bill(faction, News::Borrowed { faction, neutral, influence }, None);
    }

    /// Any resource pays, whichever the hoard has most of.
    pub(super) fn pay_from_hoard(&mut self, faction: FactionId, price: i32) -> Goods {
        let hoard = &mut self.town[faction].secrets.hoard;
        let paid = hoard.skim(price);
        *hoard -= paid;
        paid
    }

    pub(super) fn buy(&mut self, faction: FactionId, buyer: CitizenId, ware: WareId) {
        let paid = self.pay_from_hoard(faction, self.town.ware_price(ware));
        let item = self.rules().wares[ware.ware].item;
        let before = self.town[buyer].recruit.clone();
        let recruit = &mut self.town[buyer].recruit;
        match item {
            Item::Weapon(id) => recruit.weapon = Some(id),
            Item::Gear(id) => recruit.gear.push(id),
            Item::Armour(value) => recruit.armour = value,
            Item::Training(quality) => recruit.quality = quality,
        }
        self.bill(faction, News::Bought { faction, buyer, item: ware, paid }, Some(before));
    }

    pub(super) fn buy_shelter(&mut self, faction: FactionId, payment: Payment) {
        let price = self.town.shelter_price(faction, payment);
        let (paid, influence) = match payment {
            Payment::Hoard => (self.pay_from_hoard(faction, price), 0),
            Payment::Influence => (Goods::default(), price),
        };
        self.town[faction].influence -= influence;
        self.town[faction].shelters += 1;
        self.bill(faction, News::Sheltered { faction, paid, influence }, None);
    }

    /// Gear is bought in secret.
    fn bill(&mut self, faction: FactionId, news: News, before: Option<Recruit>) {
        self.chronicle.push(ChronicleEntry {
            day: self.town.day,
            secret: before.is_some().then_some(faction),
            news: news.clone(),
        });
        self.town[faction].secrets.receipts.push((news, before));
    }

    /// As if it had never been bought: it leaves the chronicle too.
    pub(super) fn take_back(&mut self, faction: FactionId) {
        let Some((news, before)) = self.town[faction].secrets.receipts.pop() else { return };
        let (paid, influence) = match news {
            News::Borrowed { neutral, influence, .. } => {
                self.town[neutral].borrowed_by = None;
                (Goods::default(), influence)
            }
            News::Bought { buyer, paid, .. } => {
                if let Some(before) = before {
                    self.town[buyer].recruit = before;
                }
                (paid, 0)
            }
            News::Sheltered { paid, influence, .. } => {
                self.town[faction].shelters = (self.town[faction].shelters - 1).max(0);
                (paid, influence)
            }
            _ => return,
        };
        self.town[faction].secrets.hoard += paid;
        self.town[faction].influence += influence;
        if let Some(place) = self.chronicle.iter().rposition(|entry| entry.news == news) {
            self.chronicle.remove(place);
        }
    }
}
