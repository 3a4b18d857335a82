//! A match between two people: races on one ship after another, until one has won most of them.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::battle::{Setup, hire};
use crate::content::{Forces, Level, Name, Recruit, Side};

pub const MATCH_LENGTHS: [usize; 3] = [1, 3, 5];
pub const RIVALS: [Side; 2] = [Side::Team1, Side::Team2];

/// It is saved with each of its races, as it stood before that race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// Tells the races of one match from another's.
    #[serde(default, skip_serializing_if = "crate::content::is_default")]
    pub id: u64,
    pub best_of: usize,
    /// Who won each race so far. A draw, or a win by the defender, counts for neither.
    pub winners: Vec<Option<Side>>,
    /// The names of each crew, from its leader down.
    crews: BTreeMap<Side, Vec<Name>>,
}

impl Match {
    pub fn new(best_of: usize) -> Self {
        let mut names = Forces::shipped().surnames.clone();
        names.shuffle(&mut rand::rng());
        let crews = RIVALS.into_iter().zip(names.chunks(names.len().div_ceil(2)).map(<[Name]>::to_vec)).collect();
        Self { id: rand::random::<u32>().into(), best_of, winners: Vec::new(), crews }
    }

    pub fn wins(&self, side: Side) -> usize {
        self.winners.iter().filter(|&&winner| winner == Some(side)).count()
    }

    pub fn champion(&self) -> Option<Side> {
        RIVALS.into_iter().find(|&side| 2 * self.wins(side) > self.best_of)
    }

    /// A single race is over however it ends.
    pub fn is_over(&self) -> bool {
        self.champion().is_some() || (self.best_of == 1 && !self.winners.is_empty())
    }

    pub fn after(mut self, winner: Option<Side>) -> Self {
        self.winners.push(winner);
        self
    }

    /// Once it is over, a rematch: the same crews, at no score.
    pub fn going_on(self) -> Self {
        if self.is_over() { Self { id: rand::random::<u32>().into(), winners: Vec::new(), ..self } } else { self }
    }

    /// Gives each of a crew that has no name the one that goes with its place. A name that it has is kept for next time.
    pub fn name_crew<'a>(&mut self, side: Side, crew: impl IntoIterator<Item = &'a mut Recruit>) {
        let names = self.crews.entry(side).or_default();
        let mut crew: Vec<_> = crew.into_iter().collect();
        let given: Vec<_> = crew.iter().filter_map(|recruit| recruit.name).collect();
        let mut spare = names.clone().into_iter().filter(|name| !given.contains(name));
        for recruit in crew.iter_mut().filter(|recruit| recruit.name.is_none()) {
            recruit.name = spare.next();
        }
        *names = crew.iter().filter_map(|recruit| recruit.name).chain(spare).collect();
    }

    /// The next race, with every salvager named.
    pub fn stage(&mut self, mut level: Level, mut rosters: BTreeMap<Side, Vec<Recruit>>, seed: u64) -> Setup {
        for side in RIVALS {
            if level.is_fixed(side) {
                let listed = level.figures.iter_mut().filter(|figure| figure.side == side);
                self.name_crew(side, listed.map(|figure| &mut figure.recruit));
            } else {
                self.name_crew(side, rosters.entry(side).or_insert_with(|| hire(&level)));
            }
        }
        Setup { level, seed, rosters, plots: Vec::new() }
    }
}

#[test]
fn a_match_is_won_by_most_of_its_races_and_its_crews_keep_their_names_on_any_ship() {
    let [one, two] = RIVALS.map(Some);
    let champion = |winners: &[_]| winners.iter().copied().fold(Match::new(3), Match::after).champion();
    assert_eq!([champion(&[one, None, two]), champion(&[one, Some(Side::Defender), two, two])], [None, two]);

    let mut series = Match::new(3);
    let mut names = |points: i32, renamed: Option<&str>| {
        let keys = format!("scenario = 'cold', team_points = {points}");
        let level = crate::battle::tests::table::level(&keys, "E.......#.E\n...........");
        let mut first = hire(&level);
        first[0].name = renamed.map(Name::new);
        let rosters = series.stage(level, [(Side::Team1, first)].into(), 0).rosters;
        RIVALS.map(|side| rosters[&side].iter().map(|recruit| recruit.name.unwrap()).collect::<Vec<_>>())
    };
    let small = names(200, Some("Ripper"));
    let large = names(400, None);
    assert!(large[0].starts_with(&small[0]) && large[1].starts_with(&small[1]) && large[0].len() > small[0].len());
    assert_eq!(large[0][0], Name::new("Ripper"));
    assert!(large[0].iter().all(|name| !large[1].contains(name)));
}
