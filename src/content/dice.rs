//! Dice expressions: `2d6`, `3d8+1`, `d6` or a constant.

use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MAX_DICE: i32 = 100;
const MAX_SIDES: i32 = 100;
const MAX_BONUS: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    pub count: i32,
    pub sides: i32,
    pub bonus: i32,
}

impl Dice {
    pub const D6: Self = Self::new(1, 6);
    pub const TWO_D6: Self = Self::new(2, 6);

    pub const fn new(count: i32, sides: i32) -> Self {
        Self { count, sides, bonus: 0 }
    }

    pub const fn plus(self, bonus: i32) -> Self {
        Self { bonus: self.bonus + bonus, ..self }
    }

    pub fn max(self) -> i32 {
        self.count * self.sides + self.bonus
    }

    pub fn min(self) -> i32 {
        self.count + self.bonus
    }

    pub fn mean(self) -> f64 {
        f64::from(self.min() + self.max()) / 2.0
    }

    /// Every total that can come up, with its chance.
    pub fn totals(self) -> impl Iterator<Item = (i32, f64)> {
        let sides = self.sides as usize;
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            let mut next = vec![0.0; chances.len() + sides - 1];
            for (sum, chance) in chances.iter().enumerate() {
                for cell in &mut next[sum..sum + sides] {
                    *cell += chance / sides as f64;
                }
            }
            chances = next;
        }
        (self.count + self.bonus..).zip(chances)
    }

    pub fn chance_of_at_least(self, target: i32) -> f64 {
        thread_local! {
            /// The AI asks for hundreds at a time.
            static TAILS: RefCell<Vec<Tail>> = RefCell::default();
        }
        let plain = Self::new(self.count, self.sides);
        let above_least = (target - self.min()).max(0) as usize;
        TAILS.with_borrow_mut(|tails| {
            let tail = match tails.iter().find(|tail| tail.dice == plain) {
                Some(known) => known,
                None => tails.push_mut(Tail::of(plain)),
            };
            tail.chances.get(above_least).copied().unwrap_or(0.0)
        })
    }
}

/// For a handful of dice, the chance of each total or more, from the least.
struct Tail {
    dice: Dice,
    chances: Vec<f64>,
}

impl Tail {
    fn of(dice: Dice) -> Self {
        let mut chances = Vec::new();
        let mut rest = 1.0_f64;
        for (_, chance) in dice.totals() {
            chances.push(rest.max(0.0));
            rest -= chance;
        }
        Self { dice, chances }
    }
}

impl FromStr for Dice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(format!("`{text}` is not a dice roll"));
            }
            Ok(digits.parse().unwrap_or(i32::MAX))
        };
        let lower = text.trim().to_lowercase();
        let dice = match lower.split_once('d') {
            None => Self { count: 0, sides: 1, bonus: number(&lower)? },
            Some((count, rest)) => {
                let (sides, bonus) = if let Some((sides, bonus)) = rest.split_once('+') {
                    (sides, number(bonus)?)
                } else if let Some((sides, penalty)) = rest.split_once('-') {
                    (sides, -number(penalty)?)
                } else {
                    (rest, 0)
                };
                Self { count: if count.is_empty() { 1 } else { number(count)? }, sides: number(sides)?, bonus }
            }
        };
        if dice.count > MAX_DICE {
            Err(format!("`{text}` is over the limit of {MAX_DICE} dice in one roll"))
        } else if !(1..=MAX_SIDES).contains(&dice.sides) {
            Err(format!("`{text}`: a die has 1 to {MAX_SIDES} sides"))
        } else if dice.bonus.abs() > MAX_BONUS {
            Err(format!("`{text}`: a roll's constant is at most {MAX_BONUS}"))
        } else {
            Ok(dice)
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.bonus) {
            (0, bonus) if bonus >= 0 && self.sides == 1 => write!(f, "{bonus}"),
            (count, 0) => write!(f, "{count}d{}", self.sides),
            (count, bonus) => write!(f, "{count}d{}{bonus:+}", self.sides),
        }
    }
}

impl TryFrom<String> for Dice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}
