//! The players' scripts, each a set of weights for each side and sort of wreck.

mod hard;
mod normal;

use self::hard::*;
use self::normal::*;
use super::role::Role;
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
            (Self::Hard, true, false) if Role::of(&view.level, view.rules, view.side) == Role::Racer => HARD_RACER,
            (Self::Hard, true, false) if view.rules.raiders.is_some() => HARD_TEAM,
            (Self::Hard, true, false) => HARD_AGAINST_GUNS,
            (Self::Hard, true, true) if view.rules.holds_a_room => HARD_HOLDING_OUT,
            (Self::Hard, true, true) => HARD_AGAINST_HIVE,
            (Self::Hard, false, false) if view.rules.has_alien_doors => HARD_INHABITANTS,
            (Self::Hard, false, false) => HARD_ROBOTS,
            (Self::Hard, false, true) if view.rules.holds_a_room => HARD_BESIEGERS,
            (Self::Hard, false, true) => HARD_HIVE,
        }
    }
}
