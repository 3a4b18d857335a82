//! What each consideration weighs, for each player. Worth is in points, as figures are priced; lengths are in steps.



use crate::battle::{View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Makes a beginner's mistakes: comes piecemeal, fires from wherever it stands, and sets no watch.
    Easy,
    Normal,
    /// Also looks ahead over every move that the enemy could reply with, and steps out to fire and back again.
    Hard,
}

impl Skill {
    pub fn weights(self, view: &View) -> Weights {
        match (self, view.side.is_team(), view.level.has_hive()) {
            (Self::Easy, ..) => EASY,
            (Self::Normal, true, true) => NORMAL_AGAINST_HIVE,
            (Self::Normal, false, true) => NORMAL_HIVE,
            (Self::Normal, ..) => NORMAL,
            (Self::Hard, true, false) => HARD_TEAM,
            (Self::Hard, true, true) if view.rules.holds_a_room => HARD_HOLDING_OUT,
            (Self::Hard, true, true) => HARD_AGAINST_HIVE,
            (Self::Hard, false, false) => HARD_DEFENDER,
            (Self::Hard, false, true) => HARD_HIVE,
        }
    }
}

/// The considerations on which players differ.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "training", derive(serde::Serialize, serde::Deserialize))]
pub struct Weights {
    /// Whether it works out the enemy's reply move by move, rather than guessing from distance.
    pub looks_ahead: bool,
    /// Whether it will step out, fire, and step back.
    pub withdraws: bool,
    /// Whether it keeps down, in a doorway or under fire.
    pub ducks: bool,
    /// Whether the squad's best attack goes first, rather than its foremost figure.
    pub coordinates: bool,
    /// Whether it throws at the squares between enemies, as well as at enemies.
    pub throws_between: bool,
    /// Whether a pack that has spread over several rooms is activated as one.
    pub keeps_packs: bool,
    /// How many steps a figure will take for the sake of a better attack.
    pub footwork: i32,
    /// How many of a roomful it remembers to move.
    pub band: usize,

    /// A step towards the objective, and the share by which that grows each round.
    pub progress: f64,
    pub impatience: f64,
    /// A step for a team that is racing rivals or breeding nests.
    pub hurry: f64,
    /// What ending down costs, in steps: it will have to stand up again.
    pub stiffness: f64,
    /// How much of the loss that the enemy's next move would cause is counted.
    pub caution: f64,
    /// How much of the loss to opportunity fire is counted.
    pub wariness: f64,
    /// Between these rounds, both of those fade to nothing.
    pub emboldened: [f64; 2],
    /// How much of a threat is discounted because a friend already faces it, and of that, if the friend has yet to move.
    pub shared_threat: f64,
    pub trust: f64,
    /// How much of its threat is left to an enemy that has acted this round.
    pub spent_threat: f64,
    /// Added to its own points, in what it stands to lose, by a figure with the flamer or with counters.
    pub escort: f64,
    /// Opening a door near the enemy with too few AP left to use it.
    pub door_shyness: f64,
    /// Each step beyond `leash` from the middle of the team.
    pub straying: f64,
    pub leash: i32,
    /// Each friend alongside a gunman, with the enemy near.
    pub spacing: f64,
    /// The first shot kept back for watch, with an enemy near, and each further one as a share of the last.
    pub watch: f64,
    pub watch_fade: f64,
    /// Added to that first shot, times the root of the number of creatures that are about to charge.
    pub sentry: f64,
    /// What one use of a counted weapon is worth; twice this while nests breed more targets.
    pub ammunition: f64,
    /// In a campaign, the Fate Points that a character keeps for its own life.
    pub fate_kept: i32,

    /// Added to the worth of any enemy, for each step that it is nearer than `MENACE_RANGE`.
    pub menace: f64,
    /// Added for an enemy that: has yet to act; carries counters or a flamer; is a tech; has no friend near; could burn a nest.
    pub unspent: f64,
    pub carrier: f64,
    pub tech: f64,
    pub straggler: f64,
    pub nest_guard: f64,

    /// A pack attacks once this share of the salvagers' points can strike at once...
    pub strike_force: f64,
    /// ...and crosses open ground once this share has gathered within `GATHER_RANGE`.
    pub storm_force: f64,
    /// Whether it waits for a better moment, however many have gathered.
    pub holds_back: bool,
    /// A creature closes with a salvager only if it would have AP left for this many blows.
    pub least_blows: i32,
    /// Unless it is storming, it does not strike where the watchers are likelier than this to kill it on the way.
    pub daring: f64,
    /// A pack attacks every this many rounds, whatever its size.
    pub patience: i32,
    /// How far from a nest a creature will wait, if it cares.
    pub guard_range: Option<i32>,
    /// For a creature, in steps of progress: ending in sight, each friend alongside, and each point of foreseen loss.
    pub exposure: f64,
    pub crowding: f64,
    pub foresight: f64,
    /// How much more a dear creature minds being seen.
    pub thrift: f64,
    /// How near a lurking creature cares to come. Any nearer, and the salvagers would strike first.
    pub lurking_range: i32,
    /// How many steps it will go round a door where others already wait, to come from another side.
    pub flanking: u8,
    /// How much a creature cares whom it attacks, against the steps that it takes to get there.
    pub choosiness: f64,
    /// How much of its own points a creature counts against a fight that may kill it.
    pub self_regard: f64,

    /// In choosing whom to activate: each point of a figure that can strike now, and each that a foreseen attack destroys.
    pub can_strike: f64,
    pub prospect: f64,
    /// Each point of one that cannot claims `march` over its distance plus `nearsight`...
    pub march: f64,
    pub nearsight: f64,
    /// ...and only this share of that if it is near, while the salvagers have yet to move.
    pub haste: f64,
    /// How much more than its points a dear figure counts.
    pub favouritism: f64,

    /// In set-up, against one place in the order offered: each square of a room to hold...
    pub roominess: f64,
    /// ...and each step from the salvagers, and from friends, of a room to lurk in.
    pub forwardness: f64,
    pub massing: f64,
}

/// Past the last round of any battle.
const NEVER: [f64; 2] = [1e6, 2e6];

const NORMAL: Weights = Weights {
    looks_ahead: false,
    withdraws: false,
    ducks: true,
    coordinates: false,
    throws_between: false,
    keeps_packs: true,
    footwork: 3,
    band: usize::MAX,
    progress: 0.6,
    impatience: 0.08,
    hurry: 1.8,
    stiffness: 0.0,
    caution: 0.4,
    wariness: 0.3,
    emboldened: NEVER,
    shared_threat: 0.9,
    trust: 1.0,
    spent_threat: 1.0,
    escort: 0.0,
    door_shyness: 0.0,
    straying: 1.5,
    leash: 4,
    spacing: 0.0,
    watch: 1.5,
    watch_fade: 0.5,
    sentry: 0.0,
    ammunition: 7.0,
    fate_kept: 7,
    menace: 1.0,
    unspent: 0.0,
    carrier: 12.0,
    tech: 6.0,
    straggler: 3.0,
    nest_guard: 8.0,
    strike_force: 0.08,
    storm_force: 0.6,
    holds_back: false,
    least_blows: 1,
    daring: 1.0,
    patience: 3,
    guard_range: None,
    exposure: 2.0,
    crowding: 0.8,
    foresight: 0.0,
    thrift: 0.3,
    lurking_range: 2,
    flanking: 6,
    choosiness: 0.3,
    self_regard: 0.0,
    can_strike: 2.0,
    prospect: 0.0,
    march: 10.0,
    nearsight: 5.0,
    haste: 0.3,
    favouritism: 0.0,
    roominess: 0.0,
    forwardness: 0.0,
    massing: 0.0,
};

const EASY: Weights = Weights {
    ducks: false,
    keeps_packs: false,
    footwork: 0,
    band: 4,
    progress: 1.5,
    caution: 0.0,
    wariness: 0.0,
    straying: 0.0,
    watch: 0.0,
    ammunition: 2.0,
    carrier: 0.0,
    tech: 0.0,
    straggler: 0.0,
    nest_guard: 0.0,
    strike_force: 0.0,
    storm_force: 0.0,
    exposure: 0.0,
    crowding: 0.0,
    flanking: 0,
    choosiness: 0.0,
    haste: 1.0,
    roominess: 1.0,
    ..NORMAL
};

const HARD: Weights =
    Weights { looks_ahead: true, withdraws: true, coordinates: true, throws_between: true, footwork: 7, ..NORMAL };

const HARD_TEAM: Weights = Weights {
    progress: 0.17,
    impatience: 0.31,
    hurry: 1.15,
    stiffness: 0.85,
    caution: 0.9,
    wariness: 0.37,
    emboldened: [11.0, 22.0],
    shared_threat: 0.6,
    trust: 0.93,
    spent_threat: 0.86,
    escort: 5.0,
    door_shyness: 9.0,
    straying: 0.25,
    leash: 9,
    spacing: 0.4,
    watch: 0.8,
    watch_fade: 0.67,
    ammunition: 9.0,
    menace: 1.4,
    unspent: 3.0,
    ..HARD
};

const HARD_DEFENDER: Weights = Weights {
    progress: 0.5,
    caution: 0.55,
    wariness: 0.5,
    emboldened: [13.0, 22.0],
    stiffness: 1.0,
    trust: 0.7,
    spent_threat: 0.7,
    unspent: 4.0,
    door_shyness: 2.0,
    spacing: 0.3,
    carrier: 25.0,
    strike_force: 0.06,
    storm_force: 0.45,
    exposure: 1.3,
    foresight: 0.3,
    crowding: 0.6,
    lurking_range: 3,
    flanking: 10,
    choosiness: 0.85,
    self_regard: 0.4,
    prospect: 4.0,
    favouritism: 0.3,
    forwardness: 0.1,
    massing: 0.3,
    ..HARD
};

/// One cockroach is too few to attack, unless the hive is swarming.
const NORMAL_HIVE: Weights = Weights { strike_force: 0.12, ..NORMAL };

const NORMAL_AGAINST_HIVE: Weights = Weights { hurry: 2.6, watch: 1.0, watch_fade: 0.7, sentry: 7.0, ..NORMAL };

/// Against creatures a team lives by its watch, so it keeps close enough to cover each other.
const HARD_AGAINST_HIVE: Weights = Weights {
    ducks: false,
    impatience: 0.08,
    hurry: 3.5,
    caution: 0.8,
    shared_threat: 0.9,
    spent_threat: 0.75,
    escort: 3.0,
    door_shyness: 10.0,
    straying: 3.0,
    leash: 3,
    spacing: 0.0,
    watch: 0.7,
    watch_fade: 0.7,
    sentry: 12.0,
    ammunition: 14.0,
    menace: 2.5,
    ..HARD_TEAM
};

const HARD_HOLDING_OUT: Weights = Weights {
    ducks: false,
    caution: 2.0,
    spacing: 0.0,
    watch: 3.0,
    watch_fade: 0.85,
    sentry: 14.0,
    ammunition: 14.0,
    menace: 3.0,
    ..HARD_TEAM
};

/// Looking ahead only makes creatures timid, so they do it just where a stance calls for it.
const HARD_HIVE: Weights = Weights {
    looks_ahead: false,
    wariness: 0.3,
    spent_threat: 1.0,
    unspent: 0.0,
    strike_force: 0.12,
    storm_force: 0.45,
    exposure: 1.6,
    lurking_range: 2,
    choosiness: 0.5,
    self_regard: 0.0,
    favouritism: 0.0,
    ..HARD_DEFENDER
};

/// What destroying a nest is worth.
pub const NEST: f64 = 200.0;
/// What an objective is worth, in the figure that is to be killed or that carries it.
pub const PRIZE: i32 = 60;
/// Hurting a friend counts this many times over.
pub const FRIENDLY_FIRE: f64 = 3.0;
pub const MENACE_RANGE: i32 = 8;
/// What one of the last few things that can burn a nest is worth, and how many for each nest are few.
pub const LAST_BURNERS: f64 = 45.0;
pub const BURNERS_KEPT: i32 = 3;
/// The share of a figure's worth that each AP taken from it is worth, and each square that it is pushed.
pub const SLOWING: f64 = 0.05;
pub const PUSHING: f64 = 0.03;
/// What a breach costs a figure that breathes.
pub const BREACH: f64 = 15.0;
/// Each further attack is worth this share of the one before, as the best targets go first.
pub const FOLLOW_UP: f64 = 0.85;
/// How much of a rival salvager's points, and of its threat, counts. Rivals are fought for their counters.
pub const RIVALRY: f64 = 0.2;
/// Only this many of the nearest are weighed: as targets, threats, watchers, friends or counters.
pub const ATTENTION: usize = 12;

/// About as many squares as a figure can reach, to make room for at once.
pub const USUAL_REACH: usize = 64;
/// A player who puts its best attack first compares this many of the squad's.
pub const COORDINATED: usize = 6;
/// No enemy further off than this is feared.
pub const HORIZON: i32 = 16;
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
/// What a cheap creature's life is worth to it, in steps of progress.
pub const LIFE: f64 = 10.0;
/// This many waiting at a door are enough, and the rest look for another way.
pub const THRONG: usize = 3;
pub const GATHER_RANGE: i32 = 12;
/// The defender looks at least this far for whom to activate.
pub const MARCHING_RANGE: i32 = 48;
/// A pack also attacks when salvagers come this near a nest.
pub const NEST_ALARM: i32 = 10;

/// How far from its nests a guarding hive waits, and what each step beyond that costs it, in steps of progress.
pub const GUARD_RANGE: i32 = 14;
pub const OFF_GUARD: f64 = 1.5;
/// How many steps from the ways into town the wall's defenders wait.
pub const WALL_POSTS: std::ops::RangeInclusive<i32> = 2..=5;
/// An expedition goes home once the enemy has this many times its points.
pub const HOPELESS: i32 = 3;
