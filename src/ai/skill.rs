//! The players' scripts, each a set of weights for each side and sort of wreck.

use super::weights::Weights;
use crate::battle::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Makes a beginner's mistakes: comes piecemeal, fires from wherever it stands, and sets no watch.
    Easy,
    Normal,
    /// The learned player. The script that it corrects looks ahead over every move that the enemy could reply with.
    Hard,
}

impl Skill {
    pub fn weights(self, view: &View) -> Weights {
        match (self, view.side.is_team(), view.level.has_hive()) {
            (Self::Easy, ..) => EASY,
            (Self::Normal, true, true) if view.rules.holds_a_room => NORMAL_HOLDING_OUT,
            (Self::Normal, true, true) => NORMAL_AGAINST_HIVE,
            (Self::Normal, false, true) => NORMAL_HIVE,
            (Self::Normal, ..) => NORMAL,
            (Self::Hard, true, false) => HARD_TEAM,
            (Self::Hard, true, true) if view.rules.holds_a_room => HARD_HOLDING_OUT,
            (Self::Hard, true, true) => HARD_AGAINST_HIVE,
            (Self::Hard, false, false) => HARD_DEFENDER,
            (Self::Hard, false, true) if view.rules.holds_a_room => HARD_BESIEGERS,
            (Self::Hard, false, true) => HARD_HIVE,
        }
    }
}

/// Past the last round of any battle.
const NEVER: [f64; 2] = [1e6, 2e6];

const NORMAL: Weights = Weights {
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
    watch: 1.5,
    watch_fade: 0.5,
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

const EASY: Weights = Weights {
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

const HARD: Weights =
    Weights { looks_ahead: true, withdraws: true, throws_between: true, steps_for_attack: 7, ..NORMAL };

const HARD_TEAM: Weights = Weights {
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

/// One cockroach is too few to attack, unless the hive is swarming.
const NORMAL_HIVE: Weights = Weights { strike_force: 0.12, ..NORMAL };

/// It keeps one shot for watch, and moves on with the rest of its AP: every round lets the nests hatch.
const NORMAL_AGAINST_HIVE: Weights = Weights {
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

const NORMAL_HOLDING_OUT: Weights =
    Weights { hurried_progress: 2.6, watch: 1.0, watch_fade: 0.7, charger_watch: 7.0, ..NORMAL };

const HARD_AGAINST_HIVE: Weights = Weights {
    ducks: false,
    progress_growth: 0.08,
    hurried_progress: 3.0,
    caution: 0.5,
    shared_threat: 0.9,
    acted_threat: 0.75,
    carrier_stake: 3.0,
    late_door_cost: 10.0,
    straying_cost: 1.2,
    bunching_cost: 0.0,
    watch: 1.6,
    watch_fade: 0.3,
    charger_watch: 7.0,
    ammunition: 14.0,
    rescue: 1.1,
    nearness_bonus: 0.8,
    ..HARD_TEAM
};

const HARD_HOLDING_OUT: Weights = Weights {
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

/// Looking ahead only makes creatures timid, so they do it just where a stance calls for it.
const HARD_HIVE: Weights = Weights {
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
const HARD_BESIEGERS: Weights = Weights {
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
