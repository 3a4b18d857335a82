//! The town's defence, labour, income and prices, as its buildings and its people make them.

use super::{FactionId, Payment, TownState};
use crate::content::{Benefit, Goods, WareId};

impl TownState {
    /// The sum of one benefit of all that is built.
    pub fn benefit(&self, of: fn(&Benefit) -> i32) -> i32 {
        self.built.iter().map(|&id| of(&self.rules.building(id).gives)).sum()
    }

    pub fn defence(&self) -> i32 {
        self.rules.town.defence + self.benefit(|gives| gives.defence)
    }

    /// The scavvies that break in, once night has fallen.
    pub fn surplus(&self) -> i32 {
        (self.forecast[1] - self.defence()).max(0)
    }

    /// Each living neutral gives one a day, and hunger halves it. Tools are no use without hands.
    pub fn labour(&self) -> i32 {
        let hands = self.neutrals().count() as i32;
        (hands + self.benefit(|gives| gives.labour).min(hands)) / if self.is_hungry { 2 } else { 1 }
    }

    /// What the buildings add to the store each dawn.
    pub fn income(&self) -> Goods {
        self.built.iter().map(|&id| self.rules.building(id).gives.income).sum()
    }

    /// The supplies that the town eats each dawn.
    pub fn appetite(&self) -> i32 {
        (self.living().count() as i32 + self.rules.town.mouths - 1) / self.rules.town.mouths
    }

    pub fn borrow_price(&self) -> i32 {
        (self.rules.prices.borrow - self.benefit(|gives| gives.borrow)).max(1)
    }

    pub fn ware_price(&self, id: WareId) -> i32 {
        (self.rules.wares[id.ware].price - self.benefit(|gives| gives.gear)).max(1)
    }

    pub fn shelter_price(&self, faction: FactionId, payment: Payment) -> i32 {
        let prices = &self.rules.prices;
        let price = if payment == Payment::Hoard { prices.shelter } else { prices.shelter_influence };
        let scarcity = self[faction].shelters.checked_div(prices.shelter_step).unwrap_or(0);
        (price + scarcity - self.benefit(|gives| gives.shelter)).max(1)
    }
}
