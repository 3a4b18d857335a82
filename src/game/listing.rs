//! What a saved game is and how it stands, in words, and which games there are to continue.

use std::path::{Path, PathBuf};

use web_time::SystemTime;

use super::autosave::is_autosave;
use super::words::{player_name, side_name};
use crate::battle::Outcome;
use crate::campaign::CampaignPrompt;
use crate::career::Fortune;
use crate::operation::{Operation, OperationState};
use crate::save::{CampaignSave, CareerSave, Match, RIVALS, Ruler, Save, SaveError, Saved, UserFolder};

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
    pub series: Option<&'static str>,
    /// The id of the operation that it plays.
    pub operation: Option<String>,
    pub race: Option<Race>,
}

/// One race of a match.
#[derive(Clone, Copy)]
pub struct Race {
    series: u64,
    number: usize,
    /// With this race counted, if it is over.
    pub score: [usize; 2],
    /// It is over, and its match is not.
    leads_on: bool,
}

impl Race {
    fn of(series: &Match, outcome: Option<Outcome>) -> Self {
        let now = outcome.map_or(series.clone(), |outcome| series.clone().after(outcome.winner));
        Self {
            series: series.id,
            number: series.winners.len(),
            score: RIVALS.map(|side| now.wins(side)),
            leads_on: outcome.is_some() && !now.is_over(),
        }
    }
}

impl Listing {
    /// The one at `index` of some files, which are newest first.
    pub fn among(files: &[(PathBuf, SystemTime)], index: usize) -> Self {
        let later = files[..index].iter().rev().take(RECENT);
        Self::read(files[index].clone()).before(later.map(|file| Self::read(file.clone()).race))
    }

    /// A finished race is where its match stands, until one of the `later` files holds the next.
    fn before(mut self, mut later: impl Iterator<Item = Option<Race>>) -> Self {
        let Some(race) = self.race.filter(|race| race.leads_on && is_autosave(&self.path)) else { return self };
        if !later.any(|other| other.is_some_and(|other| other.series == race.series && other.number > race.number)) {
            let [one, other] = race.score;
            self.state = format!("A match at {one}–{other}, before race {}", race.number + 2);
            self.is_over = Some(false);
        }
        self
    }

    fn read((path, written): (PathBuf, SystemTime)) -> Self {
        let unreadable = |state| Self {
            name: file_name(&path),
            state,
            players: String::new(),
            path: path.clone(),
            written,
            is_over: None,
            series: None,
            operation: None,
            race: None,
        };
        match Saved::read(&path) {
            Ok(Saved::Battle(save)) => Self::of_battle(&save, path, written),
            Ok(Saved::Campaign(save)) => Self::of_campaign(&save, path, written),
            Ok(Saved::Career(save)) => Self::of_career(&save, path, written),
            Ok(Saved::Operation(save)) => Self::of_operation(&save.operation, path, written),
            Err(SaveError::Damaged { cause, .. }) => {
                unreadable(format!("This file is damaged, and has been left as it is ({cause})"))
            }
            Err(SaveError::Newer { .. }) => unreadable("This was saved by a newer version of the game".into()),
            Err(other) => unreadable(other.to_string()),
        }
    }

    fn of_campaign(save: &CampaignSave, path: PathBuf, written: SystemTime) -> Self {
        let rules = save.campaign.rules();
        let day = save.campaign.day().max(1);
        let (state, is_over) = match save.campaign.prompt() {
            CampaignPrompt::Over(winner) => {
                (format!("{} won on day {day}", rules.factions[winner as usize].name), true)
            }
            _ => (format!("Day {day}"), false),
        };
        let people = rules.factions.iter().zip(save.seats).filter(|(_, ruler)| *ruler == Ruler::Human);
        let players = people.map(|(house, _)| house.name.as_str()).collect::<Vec<_>>().join(" · ");
        Self {
            path,
            name: rules.name.clone(),
            state,
            players,
            written,
            is_over: Some(is_over),
            series: Some("Campaign"),
            operation: None,
            race: None,
        }
    }

    fn of_career(save: &CareerSave, path: PathBuf, written: SystemTime) -> Self {
        let career = &save.career;
        let players = &save.career.corporations()[..save.career.options().players];
        let is_over = matches!(career.prompt(), crate::career::CareerPrompt::Over);
        let state = match players.iter().map(|own| own.fortune).max().filter(|_| is_over) {
            Some(Fortune::Triumphant) => "Won".into(),
            Some(Fortune::Bankrupt) => format!("Bankrupt in week {}", career.week()),
            Some(_) => format!("Lost at {}", career.rules().finale.name),
            None if career.is_finale() => career.rules().finale.name.clone(),
            None => format!("Week {} of {}", career.week(), career.rules().weeks),
        };
        let name = career.rules().name.clone();
        let series = Some(if save.is_ironman { "Ironman career" } else { "Career" });
        let players = players.iter().map(|own| own.name.as_str()).collect::<Vec<_>>().join(" · ");
        Self { path, name, state, players, written, is_over: Some(is_over), series, operation: None, race: None }
    }

    fn of_operation(operation: &Operation, path: PathBuf, written: SystemTime) -> Self {
        let state = match operation.stage() {
            OperationState::Mission(_) => {
                format!("Mission {}: {}", operation.history().len() + 1, operation.level().name)
            }
            OperationState::Won => "Won".into(),
            OperationState::Lost => format!("Lost at {}", operation.level().name),
        };
        let name = operation.plan().name.clone();
        let players = format!("A crew of {}", operation.party().len() + operation.wounded().len());
        Self {
            path,
            name,
            state,
            players,
            written,
            is_over: Some(operation.mission().is_none()),
            series: Some("Operation"),
            operation: Some(operation.plan().id.clone()),
            race: None,
        }
    }

    fn of_battle(save: &Save, path: PathBuf, written: SystemTime) -> Self {
        let level = &save.setup.level;
        let battle = &save.current;
        let state = match battle.outcome() {
            Some(outcome) => format!(
                "{} in round {}",
                outcome.winner.map_or("Drawn".into(), |side| format!("{} won", side_name(level, side))),
                battle.round()
            ),
            None if battle.round() == 0 => "Set-up".into(),
            None => format!("Round {} of {}", battle.round(), level.rounds),
        };
        let seats: Vec<_> = save
            .seats
            .iter()
            .map(|(&side, &player)| format!("{}: {}", side_name(level, side), player_name(player)))
            .collect();
        let players = seats.join(" · ");
        let race = |series: &Match| format!("Race {} of a match · ", series.winners.len() + 1);
        let state = save.series.as_ref().map(race).unwrap_or_default() + &state;
        Self {
            path,
            name: level.name.clone(),
            players,
            state,
            written,
            is_over: Some(battle.outcome().is_some()),
            series: None,
            operation: None,
            race: save.series.as_ref().map(|series| Race::of(series, battle.outcome())),
        }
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
    let stem = UserFolder::stem_for(&format!("{}{id}", super::autosave::PREFIX));
    let files = UserFolder::Saves.files().into_iter().filter(|(path, _)| file_name(path).starts_with(&stem));
    files.map(Listing::read).find(|listing| listing.is_over == Some(false) && listing.operation.as_deref() == Some(id))
}
