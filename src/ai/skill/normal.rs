//! The weights of `normal` and `easy`. A change to the first moves the balance of every level.

use crate::ai::weights::Weights;

/// Past the last round of any battle.
const NEVER: [f64; 2] = [1e6, 2e6];

pub(super) const NORMAL: Weights = Weights {
    looks_ahead: false,
    withdraws: false,
    ducks: true,
    throws_between: false,
    keeps_packs: true,
    steps_for_attack: 4,
    least_chance: 0.45,
    rescue: 0.8,
    rival_share: 0.3,
    most_moved: usize::MAX,
    progress: 1.0,
    progress_growth: 0.08,
    hurried_progress: 1.8,
    down_cost: 0.0,
    caution: 0.4,
    watch_caution: 0.3,
    caution_fades: NEVER,
    shared_threat: 0.9,
    unmoved_friend_share: 1.0,
    acted_threat: 1.0,
    carrier_stake: 0.0,
    late_door_cost: 0.0,
    straying_cost: 1.5,
    straying_range: 4,
    bunching_cost: 0.0,
    blast_spacing: 0.0,
    watch_range: 9,
    watch: 1.5,
    watch_fade: 0.5,
    far_watch: 0.0,
    charger_watch: 0.0,
    ammunition: 7.0,
    fate_kept: 7,
    nearness_bonus: 1.0,
    ready_bonus: 0.0,
    carrier_bonus: 12.0,
    tech_bonus: 6.0,
    straggler_bonus: 3.0,
    burner_bonus: 8.0,
    strike_force: 0.08,
    storm_force: 0.6,
    watch_force: 0.0,
    early_force: 1.0,
    holds_back: false,
    least_blows: 1,
    risk_limit: 1.0,
    attack_interval: 3,
    guard_range: None,
    exposure_cost: 2.0,
    crowding_cost: 0.8,
    danger_cost: 0.0,
    price_caution: 0.3,
    lurking_range: 2,
    flanking_steps: 6,
    target_preference: 0.3,
    self_preservation: 0.0,
    striker_worth: 2.0,
    foreseen_attack_worth: 0.0,
    approach_worth: 10.0,
    approach_offset: 5.0,
    early_approach_share: 0.3,
    price_exponent: 0.0,
    room_size_weight: 0.0,
    deploy_near_enemies: 0.0,
    deploy_near_friends: 0.0,
};

pub(super) const EASY: Weights = Weights {
    ducks: false,
    keeps_packs: false,
    steps_for_attack: 0,
    least_chance: 0.0,
    most_moved: 4,
    progress: 1.5,
    caution: 0.0,
    watch_caution: 0.0,
    straying_cost: 0.0,
    watch: 0.0,
    ammunition: 2.0,
    carrier_bonus: 0.0,
    tech_bonus: 0.0,
    straggler_bonus: 0.0,
    burner_bonus: 0.0,
    strike_force: 0.0,
    storm_force: 0.0,
    exposure_cost: 0.0,
    crowding_cost: 0.0,
    flanking_steps: 0,
    target_preference: 0.0,
    early_approach_share: 1.0,
    room_size_weight: 1.0,
    ..NORMAL
};

/// One cockroach is too few to attack, unless the hive is swarming.
pub(super) const NORMAL_HIVE: Weights = Weights { strike_force: 0.12, ..NORMAL };

/// It keeps one shot for watch, and moves on with the rest of its AP: every round lets the nests hatch.
pub(super) const NORMAL_AGAINST_HIVE: Weights = Weights {
    hurried_progress: 2.8,
    progress_growth: 0.05,
    shared_threat: 0.97,
    straying_cost: 1.05,
    straying_range: 6,
    watch: 1.6,
    watch_fade: 0.25,
    charger_watch: 6.3,
    ammunition: 14.0,
    rescue: 1.1,
    nearness_bonus: 0.7,
    ..NORMAL
};

pub(super) const NORMAL_HOLDING_OUT: Weights =
    Weights { hurried_progress: 2.6, watch: 1.0, watch_fade: 0.7, charger_watch: 7.0, ..NORMAL };
