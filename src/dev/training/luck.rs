//! What the dice gave a side, beyond what they give on average.
//!
//! No choice can change the mean of that, which is nothing. So it is taken out of what a choice is credited with,
//! and far fewer games are needed to tell a good choice from a lucky one.

use rustc_hash::FxHashMap;
use strum::EnumCount;

use crate::battle::{Event, INSTANT_DEATH_MARGIN, Roll, View, WoundResult, chance_to_outroll};
use crate::content::{Dice, FigureId, Side};

/// The share of what was known of luck's worth that each new batch leaves standing.
const REMEMBERED: f32 = 0.9;

#[derive(Clone, Copy, EnumCount)]
enum Die {
    Shot,
    Fight,
    Wound,
    InstantDeath,
    Throw,
    Test,
    Nerve,
    Initiative,
    Hatching,
}

/// For each kind of die, first as it bore on others and then on this side.
#[derive(Clone, Copy, Default)]
pub struct Luck([[f32; 2]; Die::COUNT]);

/// One roll's distance from its mean, by what was at stake.
pub struct Surprise {
    die: Die,
    on: Side,
    size: f32,
}

impl Luck {
    pub fn add(&mut self, surprise: &Surprise, side: Side, leverage: f32) {
        self.0[surprise.die as usize][usize::from(surprise.on == side)] += leverage * surprise.size;
    }

    fn all(&self) -> &[f32] {
        self.0.as_flattened()
    }
}

struct Stake {
    side: Side,
    /// Its price, as a share of a team's.
    share: f32,
    wounds: i32,
}

/// Every figure of a battle that has been seen.
#[derive(Default)]
pub struct Stakes(FxHashMap<FigureId, Stake>);

impl Stakes {
    pub fn note(&mut self, view: &View) {
        for figure in view.figures.iter() {
            let share = figure.points as f32 / view.level.team_points.max(1) as f32;
            self.0.insert(figure.id, Stake { side: figure.side, share, wounds: figure.wounds.max(1) });
        }
    }

    pub fn surprises(&self, event: &Event) -> Vec<Surprise> {
        let beyond = |has_happened: bool, chance: f64| f32::from(has_happened) - chance as f32;
        let on = |figure: &FigureId, die: Die, size: f32| {
            let stake = self.0.get(figure)?;
            let wounds = if matches!(die, Die::Shot | Die::Fight | Die::Wound) { stake.wounds } else { 1 };
            Some(Surprise { die, on: stake.side, size: size * stake.share / wounds as f32 })
        };
        let found = match event {
            Event::Shot { target, roll, .. } => vec![on(target, Die::Shot, beyond(roll.hit, roll.chance()))],
            Event::Throw { figure, roll, .. } => vec![on(figure, Die::Throw, beyond(roll.hit, roll.chance()))],
            Event::Fight { figure, target, attack, defence, .. } => {
                let chance = chance_to_outroll(attack.bonus() - defence.bonus(), 1);
                let size = beyond(attack.total > defence.total, chance);
                vec![on(target, Die::Fight, size), on(figure, Die::Fight, -size)]
            }
            Event::WoundRoll { target, roll, toughness, result, .. } => {
                let wounds = beyond(roll.total >= *toughness, dice_of(roll).chance_of_at_least(*toughness));
                let chance = dice_of(roll).chance_of_at_least(toughness + INSTANT_DEATH_MARGIN);
                let kills = beyond(*result == WoundResult::InstantDeath, chance);
                vec![on(target, Die::Wound, wounds), on(target, Die::InstantDeath, kills)]
            }
            Event::TechTest { figure, roll, difficulty, passed } => {
                vec![on(figure, Die::Test, beyond(*passed, dice_of(roll).chance_of_at_least(*difficulty)))]
            }
            Event::Nerve { figure, roll, .. } => vec![on(figure, Die::Nerve, above_mean(&roll.dice, roll.sides))],
            Event::Hatched { dice, sides, .. } => {
                vec![Some(Surprise { die: Die::Hatching, on: Side::Defender, size: above_mean(dice, *sides) })]
            }
            Event::Initiative { rolls, .. } => {
                let first = |faces: &[i32]| above_mean(faces.get(..1).unwrap_or_default(), Dice::D6.sides);
                let surprise = |side, faces| Some(Surprise { die: Die::Initiative, on: side, size: first(faces) });
                rolls.iter().map(|roll| surprise(roll.side, &roll.rolls)).collect()
            }
            _ => return Vec::new(),
        };
        found.into_iter().flatten().collect()
    }
}

fn dice_of(roll: &Roll) -> Dice {
    Dice::new(roll.dice.len() as i32, roll.sides).plus(roll.bonus())
}

fn above_mean(faces: &[i32], sides: i32) -> f32 {
    faces.iter().sum::<i32>() as f32 - Dice::new(faces.len() as i32, sides).mean() as f32
}

/// What each kind of luck does to the judge's opinion. The dice are independent, so each is fitted alone.
#[derive(Default)]
pub struct LucksWorth([Fit; 2 * Die::COUNT]);

#[derive(Clone, Copy, Default)]
struct Fit {
    products: f32,
    squares: f32,
}

impl LucksWorth {
    pub fn of(&self, luck: &Luck) -> f32 {
        let known = self.0.iter().zip(luck.all()).filter(|(fit, _)| fit.squares > 0.0);
        known.map(|(fit, size)| size * fit.products / fit.squares).sum()
    }

    /// `change` is how far the judge's opinion moved as that luck fell.
    pub fn learn(&mut self, luck: &Luck, change: f32) {
        for (fit, size) in self.0.iter_mut().zip(luck.all()) {
            fit.products += size * change;
            fit.squares += size * size;
        }
    }

    pub fn fade(&mut self) {
        for fit in &mut self.0 {
            fit.products *= REMEMBERED;
            fit.squares *= REMEMBERED;
        }
    }
}

#[test]
fn a_hit_and_a_miss_cancel_out_by_their_chances() {
    use crate::battle::{HIT_DIE, ToHit};

    let target = FigureId::new("a1");
    let stakes = Stakes([(target, Stake { side: Side::Team1, share: 0.5, wounds: 1 })].into_iter().collect());
    let size = |face| {
        let shot = Event::Shot { figure: target, target, roll: ToHit::new(face, 4), opportunity: false, reroll: false };
        stakes.surprises(&shot)[0].size
    };
    assert!(size(HIT_DIE) > 0.0);
    assert!((1..=HIT_DIE).map(size).sum::<f32>().abs() < 1e-6);
}
