//! What each consideration weighs, for each temperament and skill. Worth is in resources.

use crate::ai::Skill;
use crate::campaign::Wrong;
use crate::content::Temperament;

pub struct Temper {
    /// The share of a haul that it hands in, when the town is safe. Danger adds `SOLIDARITY`.
    pub generosity: f64,
    /// The share of its fighters that it puts on the wall.
    pub courage: f64,
    /// How much a wrong counts, and the share of that which is left after a day.
    pub spite: f64,
    pub memory: f64,
    /// Its enmity for the leading faction, when the town can spare the quarrel.
    pub envy: f64,
    /// How likely it is to keep a promise.
    pub faith: f64,
    pub tastes: Tastes,
    /// How much an area's defenders count against its riches, and how much is left to chance.
    pub prudence: f64,
    pub randomness: f64,
    /// How many shelters it wants for each member.
    pub shelters: f64,
    /// The last day on which gear is worth more than a shelter.
    pub arms_until: i32,
    /// With this few members left, they stay out of every battle.
    pub last_few: usize,
    /// The Fate Points that a character keeps for its own life.
    pub fate_kept: i32,
}

/// How much it cares for each thing that a building can give.
#[derive(Clone, Copy)]
pub struct Tastes {
    pub defence: f64,
    pub food: f64,
    pub income: f64,
    pub comfort: f64,
}

const LOYAL: Temper = Temper {
    generosity: 0.7,
    courage: 0.9,
    spite: 0.9,
    memory: 0.75,
    envy: 0.5,
    faith: 1.0,
    tastes: Tastes { defence: 1.0, food: 1.3, income: 0.5, comfort: 0.6 },
    // From here on, the temperaments are alike and the skills differ.
    prudence: 5.0,
    randomness: 3.0,
    shelters: 99.0,
    arms_until: 3,
    last_few: 1,
    fate_kept: 5,
};

const GRASPING: Temper = Temper {
    generosity: 0.5,
    courage: 0.6,
    spite: 0.8,
    memory: 0.8,
    envy: 1.5,
    faith: 0.8,
    tastes: Tastes { defence: 0.8, food: 0.8, income: 1.8, comfort: 0.8 },
    ..LOYAL
};

const VENGEFUL: Temper = Temper {
    generosity: 0.6,
    courage: 0.8,
    spite: 1.3,
    memory: 0.9,
    envy: 1.0,
    faith: 0.9,
    tastes: Tastes { defence: 1.3, food: 0.6, income: 0.5, comfort: 0.6 },
    ..LOYAL
};

const SCHEMING: Temper = Temper {
    generosity: 0.6,
    courage: 0.6,
    spite: 1.0,
    memory: 0.8,
    envy: 3.0,
    faith: 0.6,
    tastes: Tastes { defence: 0.8, food: 0.6, income: 0.8, comfort: 1.8 },
    ..LOYAL
};

impl Temper {
    pub fn of(temperament: Temperament, skill: Skill) -> Self {
        let normal = match temperament {
            Temperament::Loyal => LOYAL,
            Temperament::Grasping => GRASPING,
            Temperament::Vengeful => VENGEFUL,
            Temperament::Scheming => SCHEMING,
        };
        match skill {
            // A beginner gives too freely, marches anywhere, and spends on guns what it should on shelters.
            Skill::Easy => Self {
                generosity: normal.generosity + 0.2,
                courage: 1.0,
                prudence: 1.0,
                randomness: 8.0,
                shelters: 1.0,
                arms_until: 99,
                last_few: 0,
                fate_kept: 0,
                ..normal
            },
            Skill::Normal => normal,
            // It gives, and stands on the wall, just enough not to be blamed.
            Skill::Hard => Self {
                generosity: normal.generosity.min(0.4),
                courage: 0.4,
                prudence: 7.0,
                randomness: 1.5,
                last_few: 2,
                ..normal
            },
        }
    }
}

/// What a wrong counts to its victim, and to the rest of the town.
pub struct Gravity {
    pub to_victim: f64,
    pub to_town: f64,
}

pub fn gravity(wrong: Wrong) -> Gravity {
    match wrong {
        Wrong::Hoarded => Gravity { to_victim: 0.0, to_town: 1.6 },
        Wrong::Shirked => Gravity { to_victim: 0.0, to_town: 1.4 },
        Wrong::TookArea => Gravity { to_victim: 2.5, to_town: 0.0 },
        Wrong::OpenedFire => Gravity { to_victim: 6.0, to_town: 0.8 },
        Wrong::MovedExile => Gravity { to_victim: 5.0, to_town: 0.0 },
        Wrong::BrokeWord => Gravity { to_victim: 4.0, to_town: 0.6 },
        Wrong::Selfish => Gravity { to_victim: 0.0, to_town: 0.9 },
    }
}

pub const SOLIDARITY: f64 = 0.15;
/// The share of a grudge that is acted on while the town is in danger.
pub const RESTRAINT: f64 = 0.7;
/// The enmity at which a faction will vote for an exile, move one, and open fire.
pub const CONDEMNS: f64 = 1.8;
pub const ACCUSES: f64 = 3.0;
pub const SHOOTS: f64 = 3.5;
/// With this few neutrals left the town is lost, and each faction looks to itself.
pub const LAST_NEUTRALS: usize = 4;
/// What a member counts for, against a shelter, in judging who leads.
pub const MEMBER: i32 = 3;
/// The days of an area's bonus that are counted in taking it.
pub const BONUS_DAYS: f64 = 3.0;
/// What marching on a rival's land costs in goodwill, and what a sentry gun adds to its defenders' points.
pub const TRESPASS: f64 = 3.0;
pub const SENTRY: i32 = 40;
/// The most enmity that draws it to a rival's land.
pub const MOST_REVENGE: f64 = 7.0;
/// What yesterday's defeat counts against going back, and the share of that which is left after each day.
pub const DEFEAT_PENALTY: f64 = 14.0;
pub const DEFEAT_FADE: f64 = 0.5;
/// What an ally is worth on a march, and what a truce is.
pub const COMPANY: f64 = 2.0;
pub const PEACE: f64 = 1.5;

/// The enmity at which it may break its word.
pub const TEMPTS: f64 = 0.8;
/// What it asks, for each point of enmity too much or too little, to vote on an exile against its own mind.
pub const VERDICT_PRICE: f64 = 3.0;
/// In guessing how long the town has: the days that it looks ahead, the defence that each adds, and a night's kills.
pub const DAYS_AHEAD: i32 = 15;
pub const BUILT_A_DAY: f64 = 2.0;
pub const WALL_KILLS: f64 = 12.0;
/// The most days of a building's yield that are counted.
pub const YIELD_DAYS: i32 = 8;
/// The most nights that it will wait for a building, and the share of its worth that is left after each.
pub const LONGEST_WAIT: i32 = 3;
pub const WAIT_DISCOUNT: f64 = 0.8;
/// The share of a building's worth that is left if it takes the food of the day after tomorrow.
pub const FOOD_DISCOUNT: f64 = 0.6;
/// How good its own idea must be, against the best that has been moved: when one has been, and when more have.
pub const RIVALRY: [f64; 2] = [0.3, 1.0];
/// The enmity that it adds, in a vote, for whoever has the neutrals.
pub const JEALOUSY: f64 = 2.0;
/// The day from which `bunker` stays indoors.
pub const DIGS_IN: i32 = 6;
