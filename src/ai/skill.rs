//! The scripted players, each a set of weights for each side and sort of wreck.

use super::weights::Weights;
use crate::battle::View;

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
            (Self::Hard, false, true) => Weights { has_habits: !view.rules.holds_a_room, ..HARD_HIVE },
        }
    }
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
    has_habits: false,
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
    risk_limit: 1.0,
    patience: 3,
    guard_range: None,
    exposure: 2.0,
    crowding: 0.8,
    foresight: 0.0,
    costly_caution: 0.3,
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
    room_size_weight: 0.0,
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
    room_size_weight: 1.0,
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
