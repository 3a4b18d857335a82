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
    /// How much it cares for defence, food, income and comforts.
    pub tastes: [f64; 4],
    /// How much an area's defenders count against its riches, and how much is left to whim.
    pub prudence: f64,
    pub whimsy: f64,
    /// How many shelters it wants for each member.
    pub shelters: f64,
    /// The last day on which gear is worth more than a shelter.
    pub arms_until: i32,
    /// With this few members left, they stay out of every battle.
    pub last_few: usize,
    /// The Fate Points that a character keeps for its own life.
    pub fate_kept: i32,
}

impl Temper {
    pub fn of(temperament: Temperament, skill: Skill) -> Self {
        let (generosity, courage, spite, memory, envy) = match temperament {
            Temperament::Loyal => (0.7, 0.9, 0.9, 0.75, 0.5),
            Temperament::Grasping => (0.5, 0.6, 0.8, 0.8, 1.5),
            Temperament::Vengeful => (0.6, 0.8, 1.3, 0.9, 1.0),
            Temperament::Scheming => (0.6, 0.6, 1.0, 0.8, 3.0),
        };
        let (faith, tastes) = match temperament {
            Temperament::Loyal => (1.0, [1.0, 1.3, 0.5, 0.6]),
            Temperament::Grasping => (0.8, [0.8, 0.8, 1.8, 0.8]),
            Temperament::Vengeful => (0.9, [1.3, 0.6, 0.5, 0.6]),
            Temperament::Scheming => (0.6, [0.8, 0.6, 0.8, 1.8]),
        };
        let normal = Self {
            faith,
            tastes,
            generosity,
            courage,
            spite,
            memory,
            envy,
            prudence: 5.0,
            whimsy: 3.0,
            shelters: 99.0,
            arms_until: 3,
            last_few: 1,
            fate_kept: 5,
        };
        match skill {
            // A beginner gives too freely, marches anywhere, and spends on guns what it should on shelters.
            Skill::Easy => Self {
                generosity: generosity + 0.2,
                courage: 1.0,
                prudence: 1.0,
                whimsy: 8.0,
                shelters: 1.0,
                arms_until: 99,
                last_few: 0,
                fate_kept: 0,
                ..normal
            },
            Skill::Normal => normal,
            // It gives, and stands on the wall, just enough not to be blamed.
            Skill::Hard => Self {
                generosity: generosity.min(0.4),
                courage: 0.4,
                prudence: 7.0,
                whimsy: 1.5,
                last_few: 2,
                ..normal
            },
        }
    }
}

/// What a wrong counts to its victim, and to the rest of the town.
pub fn gravity(wrong: Wrong) -> (f64, f64) {
    match wrong {
        Wrong::Hoarded => (0.0, 1.6),
        Wrong::Shirked => (0.0, 1.4),
        Wrong::TookArea => (2.5, 0.0),
        Wrong::OpenedFire => (6.0, 0.8),
        Wrong::MovedExile => (5.0, 0.0),
        Wrong::BrokeWord => (4.0, 0.6),
        Wrong::Selfish => (0.0, 0.9),
    }
}

pub const SOLIDARITY: f64 = 0.15;
/// The share of a grudge that is acted on while the town is in danger.
pub const TRUCE: f64 = 0.7;
/// The enmity at which a faction will vote for an exile, move one, and open fire.
pub const CONDEMNS: f64 = 1.8;
pub const ACCUSES: f64 = 3.0;
pub const SHOOTS: f64 = 3.5;
/// With this few neutrals left the town is lost, and each faction looks to itself.
pub const LAST_NEUTRALS: usize = 4;
/// What a member counts for, against a shelter, in judging who leads.
pub const MEMBER: i32 = 3;
/// The days of an area's bonus that are counted in taking it.
pub const TENURE: f64 = 3.0;
/// What marching on a rival's land costs in goodwill, and what a sentry gun adds to its defenders' points.
pub const TRESPASS: f64 = 3.0;
pub const SENTRY: i32 = 40;
/// The most enmity that draws it to a rival's land.
pub const VENDETTA: f64 = 7.0;
/// What yesterday's defeat counts against going back, and the share of that which is left after each day.
pub const DREAD: f64 = 14.0;
pub const NERVE: f64 = 0.5;
/// What an ally is worth on a march, and what a truce is.
pub const COMPANY: f64 = 2.0;
pub const PEACE: f64 = 1.5;

/// The enmity at which it may break its word.
pub const TEMPTS: f64 = 0.8;
/// What it asks, for each point of enmity too much or too little, to vote on an exile against its own mind.
pub const BLOOD_MONEY: f64 = 3.0;
/// In guessing how long the town has: the days that it looks ahead, the defence that each adds, and a night's kills.
pub const FORESIGHT: i32 = 15;
pub const BUILT_A_DAY: f64 = 2.0;
pub const WALL_KILLS: f64 = 12.0;
/// The most days of a building's yield that are counted.
pub const PAYBACK: i32 = 8;
/// The most nights that it will wait for a building, and the share of its worth that is left after each.
pub const LONGEST_WAIT: i32 = 3;
pub const PATIENCE: f64 = 0.8;
/// The share of a building's worth that is left if it takes the food of the day after tomorrow.
pub const THRIFT: f64 = 0.6;
/// How good its own idea must be, against the best that has been moved: when one has been, and when more have.
pub const RIVALRY: [f64; 2] = [0.3, 1.0];
/// The enmity that it adds, in a vote, for whoever has the neutrals.
pub const JEALOUSY: f64 = 2.0;
/// The day from which `bunker` stays indoors.
pub const DIGS_IN: i32 = 6;
