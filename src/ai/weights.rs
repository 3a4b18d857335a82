//! Every number that the AI weighs. Worth is in points, as figures are priced; lengths are in steps.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Makes a beginner's mistakes: comes piecemeal, spends every AP on walking, and sets no watch.
    Easy,
    Normal,
    /// Also steps up for a better shot, and hunts whoever carries the mission.
    Hard,
}

/// What destroying a nest is worth.
pub const NEST: f64 = 160.0;
/// What an unseen blip is taken to be worth.
pub const BLIP: f64 = 15.0;
/// Hurting a friend counts this many times over.
pub const FRIENDLY_FIRE: f64 = 2.5;
/// Added to the worth of any enemy, for each step that it is nearer than `MENACE_RANGE`.
pub const MENACE: f64 = 1.5;
pub const MENACE_RANGE: i32 = 8;
/// Added, by a hard player, for an enemy that carries counters or the means to burn a nest.
pub const CARRIER: f64 = 15.0;
/// What one use of a counted weapon is worth, and what one of the last few that can burn a nest is.
pub const AMMUNITION: f64 = 6.0;
pub const LAST_BURNERS: f64 = 45.0;
pub const BURNERS_KEPT: i32 = 3;
/// What a breach costs a side that breathes.
pub const BREACH: f64 = 40.0;
/// An attack worth less than this for each AP is skipped, in order to advance.
pub const WORTH_AN_AP: f64 = 1.6;

/// With an enemy this near, a soldier keeps AP back for watch.
pub const ALERT_RANGE: i32 = 9;
/// A soldier is loath to get further than this ahead of the middle of its team.
pub const LEASH: i32 = 4;
/// Penalties on a square, in steps of progress.
pub const BESIDE_ENEMY: f64 = 4.0;
pub const NEAR_ENEMY: f64 = 1.5;
pub const IN_DOORWAY: f64 = 0.6;
pub const IN_GAS: f64 = 6.0;
pub const IN_VACUUM: f64 = 50.0;

/// A pack attacks once this share of one team's points can strike at once...
pub const STRIKE_FORCE: f64 = 0.14;
/// ...or this share has gathered within `GATHER_RANGE`...
pub const GATHERED_FORCE: f64 = 0.4;
pub const GATHER_RANGE: i32 = 12;
/// ...or salvagers come this near a nest, or every so many rounds whatever its size.
pub const NEST_ALARM: i32 = 10;
pub const PATIENCE: i32 = 3;
/// How many times a figure that can strike now counts, in choosing whom to activate.
pub const CAN_STRIKE: f64 = 3.0;
