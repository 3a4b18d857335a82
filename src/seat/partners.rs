//! People who share one team by squads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::battle::{Prompt, Question, View};
use crate::content::{Name, Side, SquadId};

pub const MOST_PARTNERS: usize = 4;

/// A partner is known by its place among `names`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partners {
    pub names: Vec<Name>,
    /// In this round.
    commanders: BTreeMap<SquadId, usize>,
    /// `None` if all are at this screen, or none is.
    pub own: Option<usize>,
}

impl Partners {
    /// The squads are dealt out in turn. If there are too few to go round, they are dealt on in each round.
    pub fn deal(names: &[Name], squads: &[SquadId], round: i32) -> Self {
        let dealt_before = if squads.len() < names.len() { squads.len() * (round.max(1) - 1) as usize } else { 0 };
        let commanders = (dealt_before..).zip(squads).map(|(dealt, &squad)| (squad, dealt % names.len())).collect();
        Self { names: names.to_vec(), commanders, own: None }
    }

    /// The first partner has any squad that comes later.
    pub fn commander(&self, squad: SquadId) -> usize {
        self.commanders.get(&squad).copied().unwrap_or(0)
    }

    pub fn name_of_commander(&self, squad: SquadId) -> Name {
        self.names[self.commander(squad)]
    }

    /// Whether the team's prompt is for this partner. Whoever has a squad that is ready may activate it, and the first
    /// partner makes the choices that are the whole team's.
    pub fn is_asked(&self, partner: usize, view: &View) -> bool {
        let squads = match &view.prompt {
            None => return false,
            Some(Prompt::Activate) => view.ready_squads(Side::Team1),
            Some(Prompt::Act) => view.progress.activation.iter().filter_map(|activation| activation.squad).collect(),
            Some(Prompt::Question(Question { fate_offer, .. })) => {
                fate_offer.iter().filter_map(|offer| Some(view.character(offer.figure)?.squad)).collect()
            }
        };
        if squads.is_empty() { partner == 0 } else { squads.into_iter().any(|squad| self.commander(squad) == partner) }
    }
}

#[test]
fn squads_stay_with_their_partners_unless_there_are_too_few_to_go_round() {
    let names = ["Ada", "Bo", "Cy"].map(Name::new);
    let squads = ["a", "b", "c", "d"].map(SquadId::new);
    let dealt = |count: usize, round| {
        let partners = Partners::deal(&names, &squads[..count], round);
        squads[..count].iter().map(|&squad| partners.commander(squad)).collect::<Vec<_>>()
    };
    assert_eq!([dealt(4, 1), dealt(4, 2)], [[0, 1, 2, 0]; 2]);
    assert_eq!([dealt(2, 0), dealt(2, 1), dealt(2, 2), dealt(2, 3)], [[0, 1], [0, 1], [2, 0], [1, 2]]);
}
