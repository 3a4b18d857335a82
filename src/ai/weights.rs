//! What each consideration weighs. Worth is in points, as figures are priced; lengths are in steps.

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
    /// Whether it throws at the squares between enemies, as well as at enemies.
    pub throws_between: bool,
    /// Whether a pack that has spread over several rooms is activated as one.
    pub keeps_packs: bool,
    /// How many steps a figure will take for the sake of a better attack.
    pub steps_for_attack: i32,
    /// It keeps its AP rather than take a shot that is less likely than this to hit.
    pub least_chance: f64,
    /// The share of a fallen friend's points that patching it up is worth.
    pub rescue: f64,
    /// The share of a rival's points that counts, while there are defenders to fight.
    pub rival_share: f64,
    /// How many of a roomful it remembers to move.
    pub most_moved: usize,

    /// A step towards the objective, and the share by which that grows each round.
    pub progress: f64,
    pub progress_growth: f64,
    /// A step for a team that is racing rivals or breeding nests.
    pub hurried_progress: f64,
    /// What ending down costs, in steps: it will have to stand up again.
    pub down_cost: f64,
    /// How much of the loss that the enemy's next move would cause is counted.
    pub caution: f64,
    /// How much of the loss to opportunity fire is counted.
    pub watch_caution: f64,
    /// Between these rounds, both of those fade to nothing.
    pub caution_fades: [f64; 2],
    /// How much of a threat is discounted because a friend already faces it, and of that, if the friend has yet to move.
    pub shared_threat: f64,
    pub unmoved_friend_share: f64,
    /// How much of its threat is left to an enemy that has acted this round.
    pub acted_threat: f64,
    /// Added to its own points, in what it stands to lose, by a figure with the flamer or with counters.
    pub carrier_stake: f64,
    /// Opening a door near the enemy with too few AP left to use it.
    pub late_door_cost: f64,
    /// Each step beyond `straying_range` from the middle of the team.
    pub straying_cost: f64,
    pub straying_range: i32,
    /// Each friend alongside a gunman, with the enemy near.
    pub bunching_cost: f64,
    /// The share of its stake that each friend costs who could be caught in one blast with it, where one could be thrown.
    pub blast_spacing: f64,
    /// With an enemy this few steps off, watch is worth keeping AP for.
    pub watch_range: i32,
    /// The first shot kept back for watch, with an enemy near, and each further one as a share of the last.
    pub watch: f64,
    pub watch_fade: f64,
    /// Added, by the learned player, to watching at any range.
    pub far_watch: f64,
    /// Added to that first shot, times the root of the number of creatures that are about to charge.
    pub charger_watch: f64,
    /// What one use of a counted weapon is worth; twice this while nests breed more targets.
    pub ammunition: f64,
    /// In a campaign, the Fate Points that a character keeps for its own life.
    pub fate_kept: i32,

    /// Added to the worth of any enemy, for each step that it is nearer than `NEARNESS_RANGE`.
    pub nearness_bonus: f64,
    /// Added for an enemy that: has yet to act; carries counters or a flamer; is a tech; has no friend near; could burn a nest.
    pub ready_bonus: f64,
    pub carrier_bonus: f64,
    pub tech_bonus: f64,
    pub straggler_bonus: f64,
    pub burner_bonus: f64,

    /// A pack attacks once this share of the salvagers' points can strike at once...
    pub strike_force: f64,
    /// ...and crosses open ground once this share has gathered within `GATHER_RANGE`.
    pub storm_force: f64,
    /// For both, each shot that is banked on watch adds this many points to the salvagers'...
    pub watch_force: f64,
    /// ...and the whole is multiplied by this while any of them has yet to act.
    pub early_force: f64,
    /// Whether it waits for a better moment, however many have gathered.
    pub holds_back: bool,
    /// A creature closes with a salvager only if it would have AP left for this many blows.
    pub least_blows: i32,
    /// Unless it is storming, it does not strike where the watchers are likelier than this to kill it on the way.
    pub risk_limit: f64,
    /// A pack attacks every this many rounds, whatever its size.
    pub attack_interval: i32,
    /// How far from a nest a creature will wait, if it cares.
    pub guard_range: Option<i32>,
    /// For a creature, in steps of progress: ending in sight, each friend alongside, and each point of foreseen loss.
    pub exposure_cost: f64,
    pub crowding_cost: f64,
    pub danger_cost: f64,
    /// How much more a dear creature minds being seen.
    pub price_caution: f64,
    /// How near a lurking creature cares to come. Any nearer, and the salvagers would strike first.
    pub lurking_range: i32,
    /// How many steps it will go round a door where others already wait, to come from another side.
    pub flanking_steps: u8,
    /// How much a creature cares whom it attacks, against the steps that it takes to get there.
    pub target_preference: f64,
    /// How much of its own points a creature counts against a fight that may kill it.
    pub self_preservation: f64,

    /// In choosing whom to activate: each point of a figure that can strike now, and each that a foreseen attack destroys.
    pub striker_worth: f64,
    pub foreseen_attack_worth: f64,
    /// Each point of one that cannot claims `approach_worth` over its distance plus `approach_offset`...
    pub approach_worth: f64,
    pub approach_offset: f64,
    /// ...and only this share of that if it is near, while the salvagers have yet to move.
    pub early_approach_share: f64,
    /// How much more than its points a dear figure counts.
    pub price_exponent: f64,

    /// In set-up, against one place in the order offered: each square of a room to hold...
    pub room_size_weight: f64,
    /// ...and each step from the salvagers, and from friends, of a room to lurk in.
    pub deploy_near_enemies: f64,
    pub deploy_near_friends: f64,
}

/// The total of the weights that apply.
#[inline]
pub fn sum_of<const N: usize>(weights: [(bool, f64); N]) -> f64 {
    weights.iter().filter(|(applies, _)| *applies).map(|(_, weight)| weight).sum()
}

/// What destroying a nest is worth.
pub const NEST: f64 = 200.0;
/// What an objective is worth, in the figure that is to be killed or that carries it.
pub const OBJECTIVE: i32 = 60;
/// Hurting a friend counts this many times over.
pub const FRIENDLY_FIRE: f64 = 3.0;
pub const NEARNESS_RANGE: i32 = 8;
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
/// Added to the worth of an enemy that carries or drags one of the fallen.
pub const DRAGGER: f64 = 25.0;
/// How many steps a salvager will go back for one of the fallen, or out of its way for a rival's loot.
pub const DETOUR_RANGE: i32 = 8;
/// Only this many of the nearest are weighed: as targets, threats, watchers, friends or counters.
pub const MOST_WEIGHED: usize = 12;

/// About as many squares as a figure can reach, to make room for at once.
pub const USUAL_REACH: usize = 64;
/// A team that looks ahead does so for this many squads, in choosing which to activate.
pub const SQUADS_FORESEEN: usize = 4;
/// No enemy further off than this is feared.
pub const THREAT_RANGE: i32 = 16;
/// With an enemy this near, a figure is on its guard.
pub const ALERT_RANGE: i32 = 9;
/// Reaching a counter or the way out, in steps of progress.
pub const ERRAND: f64 = 3.0;
/// Steps a round that a figure can count on, in judging when to head home.
pub const STEPS_A_ROUND: i32 = 4;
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
pub const CHEAP_POINTS: f64 = 20.0;
/// What a cheap creature's life is worth to it, in steps of progress.
pub const CHEAP_LIFE: f64 = 10.0;
/// This many waiting at a door are enough, and the rest look for another way.
pub const ENOUGH_AT_A_DOOR: usize = 3;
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
pub const RETREAT_RATIO: i32 = 3;
/// A crew under contract pulls out when it has less than this share of its points left, and is outnumbered two to one.
pub const BEATEN_PER_CENT: i32 = 40;
