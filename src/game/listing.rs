//! What a saved game is and how it stands, in words, and which games there are to continue.

use std::path::{Path, PathBuf};

use web_time::SystemTime;

use super::words::{player_name, save_error, side_name};
use crate::battle::Outcome;
use crate::career::Fortune;
use crate::content::{Level, Name};
use crate::matches::{Match, RIVALS};
use crate::operation::OperationState;
use crate::play::{AUTOSAVE, Details, Summary, is_autosave, summary_of};
use crate::save::{SaveError, UserFolder};

/// How far back Continue looks for a game that is not over.
const RECENT: usize = 12;

pub struct Listing {
    pub path: PathBuf,
    pub name: String,
    pub state: String,
    pub players: String,
    pub written: SystemTime,
    /// Whether the game is over, or `None` if the file cannot be read.
    pub is_over: Option<bool>,
    /// What it is, if it is more than one battle.
    pub series: Option<String>,
    /// The id of the operation that it plays.
    pub operation: Option<String>,
    pub race: Option<Race>,
}

/// One race of a match.
#[derive(Clone, Copy)]
pub struct Race {
    match_id: u64,
    number: usize,
    /// With this race counted, if it is over.
    pub score: [usize; 2],
    /// It is over, and its match is not.
    leads_on: bool,
}

impl Race {
    fn of(standing: &Match, outcome: Option<Outcome>) -> Self {
        let now = outcome.map_or(standing.clone(), |outcome| standing.clone().after(outcome.winner));
        Self {
            match_id: standing.id,
            number: standing.winners.len(),
            score: RIVALS.map(|side| now.wins(side)),
            leads_on: outcome.is_some() && !now.is_over(),
        }
    }
}

impl Listing {
    /// The one at `index` of some files, which are newest first.
    pub fn among(files: &[(PathBuf, SystemTime)], index: usize) -> Self {
        let later = files[..index].iter().rev().take(RECENT);
        Self::read(&files[index]).before(later.filter_map(|file| Self::read(file).race))
    }

    /// A finished race is where its match stands, until one of the `later` files holds the next.
    fn before(mut self, mut later: impl Iterator<Item = Race>) -> Self {
        let Some(race) = self.race.filter(|race| race.leads_on && is_autosave(&self.path)) else { return self };
        if !later.any(|other| other.match_id == race.match_id && other.number > race.number) {
            let [one, other] = race.score;
            self.state = say!(listing_between_races, one, other, race = race.number + 2);
            self.is_over = Some(false);
        }
        self
    }

    fn read((path, written): &(PathBuf, SystemTime)) -> Self {
        let mut listing = Self {
            name: file_name(path),
            state: String::new(),
            players: String::new(),
            path: path.clone(),
            written: *written,
            is_over: None,
            series: None,
            operation: None,
            race: None,
        };
        match summary_of(path) {
            Ok(summary) => listing.describe(summary),
            Err(SaveError::Damaged { cause, .. }) => listing.state = say!(listing_damaged, cause),
            Err(SaveError::Newer { .. }) => listing.state = say!(listing_newer),
            Err(other) => listing.state = save_error(&other),
        }
        listing
    }

    fn describe(&mut self, summary: Summary) {
        self.name = summary.name;
        self.is_over = Some(summary.is_over);
        match summary.details {
            Details::Battle { level, seats, round, outcome, standing } => {
                let seat = |(&side, &player)| format!("{}: {}", side_name(&level, side), player_name(player));
                self.players = seats.iter().map(seat).collect::<Vec<_>>().join(" · ");
                self.state = battle_state(&level, round, outcome);
                if let Some(standing) = standing {
                    self.state = format!("{} · {}", say!(listing_race, race = standing.winners.len() + 1), self.state);
                    self.race = Some(Race::of(&standing, outcome));
                }
            }
            Details::Operation { id, state, mission, level, crew } => {
                self.series = Some(say!(listing_operation));
                self.operation = Some(id);
                self.players = say!(listing_crew, crew);
                self.state = match state {
                    OperationState::Mission(_) => say!(listing_mission, mission, level),
                    OperationState::Won => say!(listing_won),
                    OperationState::Lost => say!(listing_lost_at, place = level),
                };
            }
            Details::Career { players, fortune, week, weeks, finale, is_ironman } => {
                self.series = Some(if is_ironman { say!(listing_ironman_career) } else { say!(listing_career) });
                self.players = names(&players);
                self.state = match fortune {
                    _ if !summary.is_over && week > weeks => finale,
                    _ if !summary.is_over => say!(listing_week, week, weeks),
                    Fortune::Triumphant => say!(listing_won),
                    Fortune::Bankrupt => say!(listing_bankrupt, week),
                    _ => say!(listing_lost_at, place = finale),
                };
            }
            Details::Campaign { people, day, winner } => {
                self.series = Some(say!(listing_campaign));
                self.players = names(&people);
                self.state = match winner {
                    Some(winner) => say!(listing_won_on_day, winner, day),
                    None => say!(listing_day, day),
                };
            }
        }
    }
}

fn names(names: &[Name]) -> String {
    names.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(" · ")
}

fn battle_state(level: &Level, round: i32, outcome: Option<Outcome>) -> String {
    match outcome.map(|outcome| outcome.winner) {
        Some(Some(winner)) => say!(listing_won_in_round, winner = side_name(level, winner), round),
        Some(None) => say!(listing_drawn, round),
        None if round == 0 => say!(listing_set_up),
        None => say!(listing_round, round, rounds = level.rounds),
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Of the games that were played last, newest first. Each is read only when it is asked for.
pub fn unfinished() -> impl Iterator<Item = Listing> {
    let mut files = UserFolder::Saves.files();
    files.retain(|(path, _)| is_autosave(path));
    (0..files.len().min(RECENT))
        .map(move |index| Listing::among(&files, index))
        .filter(|listing| listing.is_over == Some(false))
}

/// The latest game of an operation that is not over, however long ago it was played.
pub fn unfinished_operation(id: &str) -> Option<Listing> {
    let stem = UserFolder::stem_for(&format!("{AUTOSAVE}{id}"));
    let files = UserFolder::Saves.files();
    let mut listings = files.iter().filter(|(path, _)| file_name(path).starts_with(&stem)).map(Listing::read);
    listings.find(|listing| listing.is_over == Some(false) && listing.operation.as_deref() == Some(id))
}
