//! The weights of the script that `hard` corrects, for each seat. `scripts/train tune` finds them.

use super::normal::NORMAL;
use crate::ai::weights::Weights;

const HARD: Weights =
    Weights { looks_ahead: true, withdraws: true, throws_between: true, steps_for_attack: 7, ..NORMAL };

pub(super) const HARD_TEAM: Weights = Weights {
    progress: 1.2,
    progress_growth: 0.1,
    hurried_progress: 1.5,
    down_cost: 0.85,
    caution: 0.6,
    watch_caution: 0.37,
    caution_fades: [8.0, 16.0],
    shared_threat: 0.6,
    unmoved_friend_share: 0.93,
    acted_threat: 0.86,
    carrier_stake: 5.0,
    late_door_cost: 7.0,
    straying_cost: 1.0,
    straying_range: 5,
    bunching_cost: 0.4,
    watch: 1.5,
    watch_fade: 0.67,
    ammunition: 7.0,
    nearness_bonus: 1.4,
    ready_bonus: 3.0,
    ..HARD
};

/// The alarm is against it, so it presses on in a line.
pub(super) const HARD_AGAINST_GUNS: Weights = Weights {
    least_chance: 0.17,
    rescue: 0.6,
    progress: 0.72,
    progress_growth: 0.17,
    down_cost: 0.6,
    caution: 0.25,
    watch_caution: 0.46,
    shared_threat: 1.0,
    acted_threat: 0.54,
    straying_cost: 0.5,
    blast_spacing: 0.4,
    watch_range: 7,
    watch: 0.9,
    watch_fade: 0.95,
    far_watch: 1.8,
    nearness_bonus: 3.0,
    ..HARD_TEAM
};

pub(super) const HARD_RACER: Weights = Weights {
    least_chance: 0.18,
    rival_share: 1.0,
    hurried_progress: 1.2,
    progress_growth: 0.2,
    caution: 0.5,
    watch_caution: 0.25,
    shared_threat: 0.25,
    acted_threat: 0.4,
    straying_cost: 0.6,
    blast_spacing: 0.6,
    watch_range: 5,
    watch: 4.0,
    watch_fade: 0.55,
    far_watch: 0.4,
    ammunition: 4.0,
    nearness_bonus: 2.6,
    ..HARD_TEAM
};

/// It keeps one shot for watch whatever else it does, and takes any shot at a creature that is near.
pub(super) const HARD_AGAINST_HIVE: Weights = Weights {
    ducks: false,
    least_chance: 0.15,
    progress_growth: 0.06,
    hurried_progress: 2.5,
    caution: 0.4,
    shared_threat: 0.67,
    acted_threat: 0.75,
    carrier_stake: 3.0,
    late_door_cost: 15.0,
    straying_cost: 1.05,
    straying_range: 4,
    bunching_cost: 0.0,
    watch_range: 10,
    watch: 6.2,
    watch_fade: 0.13,
    charger_watch: 11.0,
    ammunition: 12.4,
    rescue: 1.8,
    nearness_bonus: 3.6,
    ready_bonus: 5.0,
    ..HARD_TEAM
};

pub(super) const HARD_HOLDING_OUT: Weights = Weights {
    ducks: false,
    progress: 0.17,
    progress_growth: 0.31,
    hurried_progress: 1.15,
    straying_cost: 0.25,
    straying_range: 9,
    caution: 2.0,
    bunching_cost: 0.0,
    watch: 3.0,
    watch_fade: 0.85,
    charger_watch: 14.0,
    ammunition: 14.0,
    nearness_bonus: 3.0,
    ..HARD_TEAM
};

const HARD_DEFENDER: Weights = Weights {
    progress: 0.7,
    caution: 0.55,
    watch_caution: 0.5,
    caution_fades: [9.0, 16.0],
    down_cost: 1.0,
    unmoved_friend_share: 0.7,
    acted_threat: 0.7,
    ready_bonus: 4.0,
    late_door_cost: 2.0,
    bunching_cost: 0.3,
    carrier_bonus: 25.0,
    strike_force: 0.06,
    storm_force: 0.45,
    exposure_cost: 1.3,
    danger_cost: 0.3,
    crowding_cost: 0.6,
    lurking_range: 3,
    flanking_steps: 10,
    target_preference: 0.85,
    self_preservation: 0.4,
    foreseen_attack_worth: 4.0,
    price_exponent: 0.3,
    deploy_near_enemies: 0.1,
    deploy_near_friends: 0.3,
    ..HARD
};

pub(super) const HARD_ROBOTS: Weights = Weights {
    least_chance: 0.11,
    progress_growth: 0.13,
    caution: 0.7,
    shared_threat: 0.92,
    acted_threat: 0.63,
    blast_spacing: 0.17,
    watch_range: 4,
    watch_fade: 0.3,
    far_watch: 3.5,
    ammunition: 3.3,
    storm_force: 0.32,
    exposure_cost: 1.6,
    ..HARD_DEFENDER
};

/// Their doors keep them safe, so they gather unseen, and spread out against grenades.
pub(super) const HARD_INHABITANTS: Weights = Weights {
    least_chance: 0.2,
    progress: 0.75,
    progress_growth: 0.09,
    caution: 0.7,
    watch_caution: 0.88,
    shared_threat: 0.97,
    acted_threat: 0.64,
    blast_spacing: 0.4,
    watch_range: 12,
    watch: 2.0,
    watch_fade: 0.28,
    far_watch: 0.65,
    ammunition: 6.5,
    nearness_bonus: 1.1,
    storm_force: 0.72,
    exposure_cost: 3.4,
    foreseen_attack_worth: 5.0,
    ..HARD_DEFENDER
};

/// Looking ahead only makes creatures timid, so they do it just where a stance calls for it.
pub(super) const HARD_HIVE: Weights = Weights {
    looks_ahead: false,
    watch_caution: 0.3,
    acted_threat: 1.0,
    ready_bonus: 0.0,
    strike_force: 0.12,
    storm_force: 0.45,
    exposure_cost: 1.6,
    lurking_range: 2,
    target_preference: 0.3,
    self_preservation: 0.0,
    price_exponent: 0.0,
    striker_worth: 3.0,
    early_approach_share: 0.22,
    approach_offset: 3.5,
    ..HARD_DEFENDER
};

/// A team that holds a room cannot come after it. So it masses unseen, until it outnumbers the shots on watch.
pub(super) const HARD_BESIEGERS: Weights = Weights {
    strike_force: 0.7,
    storm_force: 0.6,
    watch_force: 40.0,
    early_force: 2.0,
    attack_interval: 9,
    risk_limit: 0.6,
    watch_caution: 0.45,
    exposure_cost: 6.0,
    crowding_cost: 0.5,
    price_caution: 0.2,
    lurking_range: 1,
    flanking_steps: 8,
    striker_worth: 1.5,
    early_approach_share: 0.25,
    ..HARD_HIVE
};
