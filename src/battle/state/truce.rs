//! Which teams are at peace. Only a campaign's are, and only until one opens fire on another.

use crate::battle::Ruleset;
use crate::content::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Truce([[bool; 4]; 4]);

impl Truce {
    pub(in crate::battle) fn new(rules: Ruleset, feuds: &[[Side; 2]]) -> Self {
        let holds =
            |one, other| rules.starts_at_peace && !feuds.contains(&[one, other]) && !feuds.contains(&[other, one]);
        Self(Side::TEAMS.map(|one| Side::TEAMS.map(|other| one != other && holds(one, other))))
    }

    pub fn holds(self, one: Side, other: Side) -> bool {
        one.is_team() && other.is_team() && self.0[one as usize][other as usize]
    }

    pub fn are_enemies(self, one: Side, other: Side) -> bool {
        one != other && !self.holds(one, other)
    }
}
