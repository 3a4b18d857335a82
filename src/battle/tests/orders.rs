//! Orders in short, for figures named by their letters on a `Table`.

use crate::battle::{FireMode, Order, Reach};
use crate::board::Square;
use crate::content::{FigureId, WeaponId};

pub fn id(letter: char) -> FigureId {
    FigureId::new(&letter.to_string())
}

pub fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

pub fn go(figure: char, x: i32, y: i32) -> Order {
    Order::move_to(id(figure), at(x, y))
}

pub fn open(figure: char, x: i32, y: i32) -> Order {
    Order::Open { figure: id(figure), door: at(x, y) }
}

pub fn close(figure: char, x: i32, y: i32) -> Order {
    Order::Close { figure: id(figure), door: at(x, y) }
}

pub fn batter(figure: char, x: i32, y: i32) -> Order {
    Order::Break { figure: id(figure), door: at(x, y) }
}

pub fn shoot(figure: char, target: char) -> Order {
    fire(figure, target, FireMode::Single)
}

pub fn fire(figure: char, target: char, mode: FireMode) -> Order {
    Order::Shoot { figure: id(figure), target: id(target), mode }
}

pub fn blast(figure: char, weapon: &str, x: i32, y: i32) -> Order {
    Order::Blast { figure: id(figure), weapon: WeaponId::new(weapon), at: at(x, y) }
}

pub fn fight(figure: char, target: char) -> Order {
    Order::Fight { figure: id(figure), target: id(target) }
}

pub fn watch(figure: char, reach: Reach) -> Order {
    Order::Watch { figure: id(figure), reach }
}

pub fn keep_down(figure: char) -> Order {
    Order::KeepDown { figure: id(figure) }
}

pub fn stand(figure: char) -> Order {
    Order::Stand { figure: id(figure) }
}

pub fn wear_suit(figure: char) -> Order {
    Order::WearSuit { figure: id(figure) }
}

pub fn repair(figure: char, wearer: char) -> Order {
    Order::RepairSuit { figure: id(figure), target: Some(id(wearer)) }
}

pub fn pick_up(figure: char) -> Order {
    Order::PickUp { figure: id(figure), weapon: None }
}

/// A weapon or, without one, a counter.
pub fn give(figure: char, target: char, weapon: Option<&str>) -> Order {
    Order::Give { figure: id(figure), target: id(target), weapon: weapon.map(WeaponId::new) }
}

pub fn bank(figure: char) -> Order {
    Order::Bank { figure: id(figure) }
}

pub fn leave(figure: char) -> Order {
    Order::Leave { figure: id(figure) }
}

pub fn patch_up(figure: char, target: char) -> Order {
    Order::PatchUp { figure: id(figure), target: id(target) }
}

pub fn carry(figure: char, target: char) -> Order {
    Order::Carry { figure: id(figure), target: id(target) }
}

pub fn put_down(figure: char) -> Order {
    Order::PutDown { figure: id(figure) }
}

pub fn swap(figure: char, target: char) -> Order {
    Order::Swap { figure: id(figure), target: id(target) }
}
