//! One day's vote on building, as the chronicle has it.

use super::{ChronicleEntry, FactionId, Motion, News};
use crate::content::BuildingId;

#[derive(Default)]
pub struct Sitting {
    /// Each with its mover.
    pub proposals: Vec<(FactionId, BuildingId)>,
    ballots: Vec<Ballot>,
    carried: Option<BuildingId>,
}

struct Ballot {
    faction: FactionId,
    votes: i32,
    choice: Option<BuildingId>,
}

impl Sitting {
    pub fn of<'a>(day: impl IntoIterator<Item = &'a ChronicleEntry>) -> Self {
        let mut sitting = Self::default();
        for entry in day {
            match entry.news {
                News::Proposed { faction, motion: Motion::Build(id), .. } => sitting.proposals.push((faction, id)),
                News::Voted { faction, votes, choice } => sitting.ballots.push(Ballot { faction, votes, choice }),
                News::Carried { choice, .. } => sitting.carried = Some(choice),
                _ => {}
            }
        }
        sitting
    }

    /// One for each council that was held.
    pub fn all(chronicle: &[ChronicleEntry]) -> impl Iterator<Item = Self> {
        let days = chronicle.chunk_by(|one, next| one.day == next.day);
        days.filter(|day| day.iter().any(|entry| entry.news == News::Council)).map(Self::of)
    }

    pub fn votes_for(&self, id: BuildingId, without: Option<FactionId>) -> i32 {
        self.ballots
            .iter()
            .filter(|ballot| ballot.choice == Some(id) && Some(ballot.faction) != without)
            .map(|ballot| ballot.votes)
            .sum()
    }

    pub fn has_voted_for(&self, faction: FactionId, id: BuildingId) -> bool {
        self.ballots.iter().any(|ballot| ballot.faction == faction && ballot.choice == Some(id))
    }

    /// Votes were cast for more than one proposal.
    pub fn is_contested(&self) -> bool {
        self.proposals.iter().filter(|&&(_, id)| self.votes_for(id, None) > 0).count() > 1
    }

    /// With the others' votes as they were, this faction's could have given another proposal more than any.
    pub fn was_decided_by(&self, faction: FactionId) -> bool {
        let own = self.ballots.iter().find(|ballot| ballot.faction == faction).map_or(0, |ballot| ballot.votes);
        let ids = || self.proposals.iter().map(|&(_, id)| id);
        let others = |id| self.votes_for(id, Some(faction));
        let would_win = |id| ids().all(|rival| rival == id || others(rival) < others(id) + own);
        own > 0 && ids().any(|id| Some(id) != self.carried && would_win(id))
    }
}
