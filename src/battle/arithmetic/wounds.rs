//! The wound roll, and the exact odds of an attack.

use serde::{Deserialize, Serialize};

use crate::battle::{Cause, Figure, SuitState};
use crate::content::{Atmosphere, Dice, KindTrait, Level};

/// A wound roll this far above toughness kills outright.
pub const INSTANT_DEATH_MARGIN: i32 = 6;
/// What a test of nerve must reach.
pub const NERVE: i32 = 4;
/// A creature that attacks and loses by no more than this is unhurt.
const FENDED_OFF_BY: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WoundResult {
    Unharmed,
    /// Only the armour stopped it.
    ArmourSave,
    Wound,
    InstantDeath,
}

impl WoundResult {
    pub(in crate::battle) fn of(level: &Level, target: &Figure, cause: Cause, total: i32) -> Self {
        match total - toughness(level, target, cause) {
            INSTANT_DEATH_MARGIN.. => Self::InstantDeath,
            0.. => Self::Wound,
            _ if total >= bare_toughness(level, target) => Self::ArmourSave,
            _ => Self::Unharmed,
        }
    }
}

fn bare_toughness(level: &Level, figure: &Figure) -> i32 {
    level.catalogue.kind(figure.kind).toughness + i32::from(figure.edge.toughness)
}

/// Toughness plus the better of armour and a worn, working suit. Gas ignores both.
pub fn toughness(level: &Level, target: &Figure, cause: Cause) -> i32 {
    let suit = if target.suit == SuitState::Worn { target.suit_value } else { 0 };
    let protection = if cause == Cause::Gas { 0 } else { target.armour.max(suit) };
    bare_toughness(level, target) + protection
}

fn wears_breathing_gear(level: &Level, figure: &Figure) -> bool {
    level.atmosphere == Atmosphere::Alien && figure.side.is_team() && !is_machine(level, figure)
}

fn is_machine(level: &Level, figure: &Figure) -> bool {
    level.catalogue.kind(figure.kind).is(KindTrait::Machine)
}

pub fn is_gasproof(level: &Level, figure: &Figure) -> bool {
    figure.suit == SuitState::Worn || wears_breathing_gear(level, figure) || is_machine(level, figure)
}

/// Whether vacuum would kill it as it is now dressed.
pub fn needs_air(level: &Level, figure: &Figure) -> bool {
    figure.suit != SuitState::Worn && level.catalogue.kind(figure.kind).breathes()
}

/// What a wound roll exactly one below modified toughness strikes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Graze {
    Suit,
    /// It fails, and kills, on 1 to 3 on a D6.
    BreathingGear,
}

pub(in crate::battle) fn graze(level: &Level, target: &Figure, cause: Cause, total: i32) -> Option<Graze> {
    if total != toughness(level, target, cause) - 1 {
        None
    } else if target.suit == SuitState::Worn {
        Some(Graze::Suit)
    } else if wears_breathing_gear(level, target) {
        Some(Graze::BreathingGear)
    } else {
        None
    }
}

/// The chances of what an attack does to its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    /// At least one wound, or worse.
    pub wound: f64,
    pub kill: f64,
}

impl Harm {
    fn add(&mut self, chance: f64, outcome: Self) {
        self.wound += chance * outcome.wound;
        self.kill += chance * outcome.kill;
    }
}

/// One way in which a target may still be standing.
#[derive(Clone, Copy)]
struct Survival {
    wounds: i32,
    suit: SuitState,
    chance: f64,
}

impl Survival {
    /// Adds its chance to that of any like it. With no wounds left, it is no survival.
    fn add_to(self, ways: &mut Vec<Self>) {
        if let Some(alike) = ways.iter_mut().find(|way| way.wounds == self.wounds && way.suit == self.suit) {
            alike.chance += self.chance;
        } else if self.wounds > 0 {
            ways.push(self);
        }
    }
}

/// The harm of an attack that hits with chance `hit`, and then makes so many wound rolls.
pub fn harm(level: &Level, target: &Figure, damage: Dice, cause: Cause, hit: f64, rolls: i32) -> Harm {
    let totals: Vec<_> = damage.totals().collect();
    let mut standing = vec![Survival { wounds: target.wounds, suit: target.suit, chance: 1.0 }];
    let mut victim = target.clone();
    for _ in 0..rolls {
        let mut next = Vec::new();
        for before in standing {
            victim.suit = before.suit;
            for &(total, chance) in &totals {
                let mut after = Survival { chance: before.chance * chance, ..before };
                match WoundResult::of(level, &victim, cause, total) {
                    WoundResult::InstantDeath => continue,
                    WoundResult::Wound => after.wounds -= 1,
                    WoundResult::Unharmed | WoundResult::ArmourSave => match graze(level, &victim, cause, total) {
                        Some(Graze::Suit) => after.suit = SuitState::Damaged,
                        Some(Graze::BreathingGear) => after.chance /= 2.0,
                        None => {}
                    },
                }
                after.add_to(&mut next);
            }
        }
        standing = next;
    }
    let chance_of_fewer_than = |wounds: i32| {
        let with_as_many = standing.iter().filter(|way| way.wounds >= wounds);
        with_as_many.fold(1.0_f64, |rest, way| rest - way.chance).max(0.0)
    };
    Harm { wound: hit * chance_of_fewer_than(target.wounds), kill: hit * chance_of_fewer_than(1) }
}

pub fn melee_dice(level: &Level, figure: &Figure) -> Dice {
    Dice::TWO_D6.plus(figure.quality.bonus() + level.catalogue.kind(figure.kind).melee + i32::from(figure.edge.melee))
}

/// The odds of one round of melee, from the attacker's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duel {
    pub win: f64,
    /// By enough to be struck back.
    pub lose: f64,
    pub dealt: Harm,
    pub taken: Harm,
}

/// By how much the figure that is attacked must win the roll to strike back. A creature that is merely beaten is only fended off.
pub fn counter_margin(level: &Level, attacker: &Figure) -> i32 {
    if level.catalogue.kind(attacker.kind).is(KindTrait::Creature) { FENDED_OFF_BY + 1 } else { 1 }
}

/// The chance that one figure out-rolls another by at least `margin`.
fn chance_to_outfight(level: &Level, figure: &Figure, other: &Figure, margin: i32) -> f64 {
    chance_to_outroll(melee_dice(level, figure).bonus - melee_dice(level, other).bonus, margin)
}

/// The same, for one that adds `edge` more to its dice.
pub fn chance_to_outroll(edge: i32, margin: i32) -> f64 {
    // One 2D6 less another is 4D6 less 14.
    Dice::new(4, 6).plus(edge - 14).chance_of_at_least(margin)
}

/// The share of a figure's remaining wounds that one wound roll is expected to take.
pub fn wound_share(level: &Level, damage: Dice, target: &Figure, cause: Cause) -> f64 {
    let toughness = toughness(level, target, cause);
    let wound = damage.chance_of_at_least(toughness);
    let kill = damage.chance_of_at_least(toughness + INSTANT_DEATH_MARGIN);
    kill + (wound - kill) / f64::from(target.wounds.max(1))
}

/// The share of `target` that `by` is expected to take by attacking it once in melee.
pub fn melee_share(level: &Level, by: &Figure, target: &Figure) -> f64 {
    chance_to_outfight(level, by, target, 1) * blow_share(level, by, target)
}

/// The share of `attacker` that `by` is expected to take in striking back.
pub fn counter_share(level: &Level, by: &Figure, attacker: &Figure) -> f64 {
    chance_to_outfight(level, by, attacker, counter_margin(level, attacker)) * blow_share(level, by, attacker)
}

fn blow_share(level: &Level, by: &Figure, target: &Figure) -> f64 {
    wound_share(level, level.catalogue.kind(by.kind).melee_damage, target, Cause::Melee)
}

pub fn duel(level: &Level, attacker: &Figure, defender: &Figure) -> Duel {
    let win = chance_to_outfight(level, attacker, defender, 1);
    let lose = chance_to_outfight(level, defender, attacker, counter_margin(level, attacker));
    let mut duel = Duel { win, lose, ..Duel::default() };
    let blow = |by: &Figure, on| harm(level, on, level.catalogue.kind(by.kind).melee_damage, Cause::Melee, 1.0, 1);
    duel.dealt.add(duel.win, blow(attacker, defender));
    duel.taken.add(duel.lose, blow(defender, attacker));
    duel
}
