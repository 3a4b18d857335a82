//! How a meeting comes to be: from a stranger's plan, or from a snapshot.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::member::Member;
use super::{Meeting, State};
use crate::battle::{Setup, ensure};
use crate::content::{Level, Side, inspect};
use crate::matches::{MATCH_LENGTHS, Match, RIVALS};
use crate::online::{CLOCKS, Plan, SeatId, Subject, random_token};
use crate::play::host::Host;
use crate::play::record::{CampaignSave, OperationSave, Record};
use crate::play::session::random_seed;
use crate::save::{Player, SaveError, Seats, disk};
use crate::seat::MOST_PARTNERS;

const KIND: &str = "meeting";

/// What one game may ask of a server.
const MOST_POINTS: i32 = 3000;
const MOST_DEFENDER_POINTS: f64 = 15_000.0;
const MOST_ROUNDS: i32 = 200;
const MOST_OF_ANYTHING: usize = 500;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    state: State,
    record: Option<Record>,
    /// The battle of its series is at the table.
    is_fighting: bool,
}

fn check_size(level: &Level) -> Result<(), String> {
    let defender_points = level.defender_ratio * f64::from(level.team_points) * level.teams as f64;
    let counts = [level.figures.len(), level.events.len(), level.nests, level.counters];
    ensure(level.team_points <= MOST_POINTS, &format!("a team has at most {MOST_POINTS} points"))?;
    let fault = format!("the defenders have at most {MOST_DEFENDER_POINTS} points");
    ensure((0.0..=MOST_DEFENDER_POINTS).contains(&defender_points), &fault)?;
    ensure(level.rounds <= MOST_ROUNDS, &format!("a battle has at most {MOST_ROUNDS} rounds"))?;
    let fault = format!("a level has at most {MOST_OF_ANYTHING} each of figures, events, nests and counters");
    ensure(counts.iter().all(|&count| count <= MOST_OF_ANYTHING), &fault)
}

fn check_level(level: &Level) -> Result<(), String> {
    Setup::new(level.clone(), 0).audit()?;
    check_size(level)
}

fn check_seats(seats: &Seats) -> Result<(), String> {
    ensure(!seats.values().any(|&player| player == Player::Stdio), "a program takes a `human` seat, by its link")
}

fn check(plan: &Plan) -> Result<(), String> {
    ensure((1..=MOST_PARTNERS).contains(&plan.partners), &format!("at most {MOST_PARTNERS} people share a team"))?;
    ensure(plan.clock.is_none_or(|clock| CLOCKS.contains(&clock)), "a turn's clock is from a second to 30 days")?;
    let people = plan.seats();
    ensure(!people.is_empty(), "it has no seat for a person")?;
    ensure(plan.partners == 1 || people[0].side == Side::Team1, "people can share only team1")?;
    match &plan.subject {
        Subject::Battle { level, seats, best_of } => {
            check_level(level)?;
            check_seats(seats)?;
            ensure(level.town_battle.is_none(), "a campaign's battle cannot stand alone")?;
            ensure(level.sides().eq(seats.keys().copied()), "its seats are not its sides")?;
            let is_a_match = MATCH_LENGTHS.contains(best_of) && level.teams == RIVALS.len();
            ensure(*best_of == 1 || is_a_match, "a match is of 3 or 5 races, between two teams")
        }
        Subject::Operation { plan, seats } => {
            check_seats(seats)?;
            ensure(people.iter().all(|seat| seat.side == Side::Team1), "in an operation, people play only team1")?;
            ensure(
                !plan.missions.is_empty() && (1..=MOST_POINTS).contains(&plan.team_points),
                "its crew is too large",
            )?;
            plan.missions.iter().try_for_each(|mission| check_level(&mission.level))?;
            OperationSave::start(plan.clone(), 0, seats.clone()).audit()
        }
        Subject::Campaign { rules, rulers } => {
            ensure(plan.partners == 1, "a faction cannot be shared")?;
            inspect(rules, &|_| true)?;
            CampaignSave::start(rules.clone(), 0, *rulers).audit()
        }
    }
}

impl Meeting {
    /// With the invitation to each seat, which it does not keep.
    pub fn create(plan: Plan) -> Result<(Self, Vec<(SeatId, String)>), String> {
        Self::with_seed(plan, random_seed())
    }

    pub(super) fn with_seed(plan: Plan, seed: u64) -> Result<(Self, Vec<(SeatId, String)>), String> {
        check(&plan)?;
        let invitations: Vec<_> = plan.seats().into_iter().map(|seat| (seat, random_token())).collect();
        let members = invitations.iter().map(|(seat, invitation)| Member::new(*seat, invitation)).collect();
        let standing = match plan.subject {
            Subject::Battle { best_of, .. } if best_of > 1 => Some(Match::new(best_of)),
            _ => None,
        };
        let state = State { plan, seed, members, standing, battles: 0, talk: VecDeque::new(), remarks: 0 };
        Ok((Self { state, host: None, revision: 0, guests: BTreeMap::new() }, invitations))
    }

    /// It holds its record as a save does, and so outlasts a change to the rules. Take it just after a checkpoint.
    pub fn snapshot(&mut self) -> Vec<u8> {
        let is_fighting = self.table().is_some();
        let record = self.host.as_mut().map(Host::whole_record);
        disk::encode(KIND, &Snapshot { state: self.state.clone(), record, is_fighting })
    }

    pub fn restore(snapshot: &[u8]) -> Result<Self, SaveError> {
        let Snapshot { state, record, is_fighting } = disk::decode(Path::new("its snapshot"), snapshot, KIND)?;
        let host = record.map(|record| Host::of(record, None));
        let mut meeting = Self { state, host, revision: 0, guests: BTreeMap::new() };
        if is_fighting && meeting.table().is_none() {
            meeting.open_table();
        }
        meeting.seat_stand_ins();
        Ok(meeting)
    }
}
