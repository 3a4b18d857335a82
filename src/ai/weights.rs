//! Every number that the AI weighs. Worth is in points, as figures are priced; lengths are in steps.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Makes a beginner's mistakes: comes piecemeal, fires from wherever it stands, and sets no watch.
    Easy,
    Normal,
    /// Also goes further for a better attack, plans the squad's order of fire, foresees sallies, and hunts carriers.
    Hard,
}

impl Skill {
    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Self::Easy => &EASY,
            Self::Normal => &NORMAL,
            Self::Hard => &HARD,
        }
    }
}

/// The considerations on which players differ.
pub struct Weights {
    /// A step towards the objective, and the share by which that grows each round.
    pub progress: f64,
    pub impatience: f64,
    /// A step for a team that is racing rivals or breeding nests.
    pub hurry: f64,
    /// How much of the loss that the enemy's next move would cause is counted.
    pub caution: f64,
    /// How much of a threat is discounted because a friend already faces it.
    pub shared_threat: f64,
    /// How much of its threat is left to an enemy that has acted this round.
    pub spent_threat: f64,
    /// Added to its own points, in what it stands to lose, by a figure with the flamer or with counters.
    pub escort: f64,
    /// Each step beyond `leash` from the middle of the team.
    pub straying: f64,
    pub leash: i32,
    /// The first shot kept back for watch, with an enemy near.
    pub watch: f64,
    /// How many steps a figure will take for the sake of a better attack.
    pub footwork: i32,
    /// Whether it keeps down in a doorway, for those behind to fire over.
    pub ducks: bool,
    /// Whether the squad's best attack goes first, rather than its foremost figure.
    pub coordinates: bool,
    /// Whether it throws at the squares between enemies, as well as at enemies.
    pub throws_between: bool,
    /// What one use of a counted weapon is worth; twice this while nests breed more targets.
    pub ammunition: f64,
    /// Added to the worth of any enemy, for each step that it is nearer than `MENACE_RANGE`.
    pub menace: f64,
    /// Added for an enemy that carries counters or a flamer.
    pub carrier: f64,

    /// A pack attacks once this share of the salvagers' points can strike at once...
    pub strike_force: f64,
    /// ...and crosses open ground once this share has gathered within `GATHER_RANGE`.
    pub storm_force: f64,
    /// For a creature, in steps of progress: ending in sight, and each friend alongside.
    pub exposure: f64,
    pub crowding: f64,
    /// Ending where a salvager could step up and throw at it.
    pub foresight: f64,
    /// How much more a dear creature minds being seen.
    pub thrift: f64,
    /// Whether a pack that has spread over several rooms is activated as one.
    pub keeps_packs: bool,
    /// How near a lurking creature cares to come. Any nearer, and the salvagers would strike first.
    pub lurking_range: i32,
    /// How many of a roomful it remembers to move.
    pub band: usize,
    /// How much a creature cares whom it attacks, against the steps that it takes to get there.
    pub choosiness: f64,
    /// What is left of a near room's claim to an activation while the salvagers have yet to move.
    pub haste: f64,
    /// How many times a figure that can strike now counts, in choosing whom to activate.
    pub can_strike: f64,
}

const NORMAL: Weights = Weights {
    progress: 0.6,
    impatience: 0.08,
    hurry: 1.8,
    caution: 0.4,
    shared_threat: 0.9,
    spent_threat: 1.0,
    escort: 0.0,
    straying: 1.5,
    leash: 4,
    watch: 1.5,
    footwork: 3,
    ducks: true,
    coordinates: false,
    throws_between: false,
    ammunition: 7.0,
    menace: 1.0,
    carrier: 0.0,
    strike_force: 0.08,
    storm_force: 0.6,
    exposure: 2.0,
    crowding: 0.8,
    foresight: 0.0,
    thrift: 0.3,
    keeps_packs: true,
    lurking_range: 2,
    band: 99,
    choosiness: 0.3,
    haste: 0.3,
    can_strike: 2.0,
};

const EASY: Weights = Weights {
    progress: 1.5,
    caution: 0.0,
    straying: 0.0,
    watch: 0.0,
    footwork: 0,
    ducks: false,
    ammunition: 2.0,
    strike_force: 0.0,
    storm_force: 0.0,
    exposure: 0.0,
    crowding: 0.0,
    keeps_packs: false,
    band: 4,
    choosiness: 0.0,
    haste: 1.0,
    ..NORMAL
};

const HARD: Weights = Weights {
    progress: 0.4,
    caution: 0.55,
    coordinates: true,
    throws_between: true,
    carrier: 25.0,
    footwork: 7,
    escort: 40.0,
    spent_threat: 0.7,
    exposure: 4.0,
    foresight: 1.5,
    crowding: 1.8,
    thrift: 0.5,
    choosiness: 0.7,
    ..NORMAL
};

/// What destroying a nest is worth.
pub const NEST: f64 = 200.0;
/// Hurting a friend counts this many times over.
pub const FRIENDLY_FIRE: f64 = 3.0;
pub const MENACE_RANGE: i32 = 8;
/// What one of the last few things that can burn a nest is worth, and how many for each nest are few.
pub const LAST_BURNERS: f64 = 45.0;
pub const BURNERS_KEPT: i32 = 3;
/// What a breach costs a figure that breathes.
pub const BREACH: f64 = 15.0;
/// Each further attack is worth this share of the one before, as the best targets go first.
pub const FOLLOW_UP: f64 = 0.85;
/// How much of a rival salvager's points, and of its threat, counts. Rivals are fought for their counters.
pub const RIVALRY: f64 = 0.2;
/// Only this many of the nearest enemies are weighed as targets, or as threats.
pub const ATTENTION: usize = 12;

/// With an enemy this near, watch is worth keeping AP for.
pub const ALERT_RANGE: i32 = 9;
/// Reaching a counter or the way out, in steps of progress.
pub const ERRAND: f64 = 3.0;
/// Steps a round that a figure can count on, in judging when to head home.
pub const PACE: i32 = 4;
/// What a tunnel square costs a team that would rather stay abreast, in steps.
pub const SINGLE_FILE: i32 = 3;
/// A hull no tougher than this will be holed, so suits go on at once.
pub const THIN_HULL: i32 = 14;
/// Penalties on a square.
pub const STEP: f64 = 0.05;
pub const IN_THE_WAY: f64 = 0.6;
pub const ON_ERRAND_SQUARE: f64 = 4.0;
pub const IN_GAS: f64 = 12.0;
pub const IN_VACUUM: f64 = 60.0;

/// A creature worth no more than this is cheap.
pub const FODDER: f64 = 20.0;
/// The steps that a salvager can take and still throw, and how far the throw then carries.
pub const SALLY: i32 = 3;
pub const THROW: i32 = 7;
pub const GATHER_RANGE: i32 = 12;
/// A pack also attacks when salvagers come this near a nest, and every so many rounds whatever its size.
pub const NEST_ALARM: i32 = 10;
pub const PATIENCE: i32 = 3;
