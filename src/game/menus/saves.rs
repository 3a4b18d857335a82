//! The load screen: continue a battle, watch it, or delete it. A bad file is named and left alone.

use std::path::{Path, PathBuf};
use web_time::SystemTime;

use bevy::prelude::*;

use crate::campaign::Prompt;
use crate::career::Fortune;
use crate::game::Phase;
use crate::game::autosave::{SaveFile, is_autosave};
use crate::game::battle::BattleScreen;
use crate::game::navigation::{OpenCampaign, OpenCareer, OpenOperation, Screen, draws};
use crate::game::ui::Action;
use crate::game::ui::*;
use crate::game::words::{count, player_name, side_name};
use crate::operation::{Operation, Stage};
use crate::play::{CampaignSession, CareerSession, OperationSession, Seat, Session};
use crate::save::{
    CampaignSave, CareerSave, OperationSave, Player, Replay, Ruler, Save, SaveError, Saved, Series, Shelf,
};
use crate::storage;

const PAGE: usize = 7;
/// How far back Continue looks for a battle that is not over.
const RECENT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Page::default())
        .add_systems(OnEnter(Screen::Saves), |mut page: ResMut<Page>| *page = Page::read(0));
    app.add_message::<SavesAction>().add_systems(Update, obey.in_set(Phase::Act));
    draws(app, Screen::Saves, draw);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SavesAction {
    Continue(PathBuf),
    Watch(PathBuf),
    AskToDelete(Option<PathBuf>),
    Delete(PathBuf),
    TurnTo(usize),
}

pub(super) struct Listing {
    pub path: PathBuf,
    pub name: String,
    pub state: String,
    players: String,
    written: SystemTime,
    /// Whether the battle is over, or `None` if the file cannot be read.
    is_over: Option<bool>,
    /// What it is, if it is more than one battle.
    series: Option<&'static str>,
}

impl Listing {
    fn read((path, written): (PathBuf, SystemTime)) -> Self {
        let unreadable = |state| Self {
            name: file_name(&path),
            state,
            players: String::new(),
            path: path.clone(),
            written,
            is_over: None,
            series: None,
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
        let (rules, day) = (save.campaign.rules(), save.campaign.day().max(1));
        let (state, is_over) = match save.campaign.prompt() {
            Prompt::Over(winner) => (format!("{} won on day {day}", rules.factions[winner as usize].name), true),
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
        }
    }

    fn of_career(save: &CareerSave, path: PathBuf, written: SystemTime) -> Self {
        let (career, players) = (&save.career, &save.career.corporations()[..save.career.terms().players]);
        let is_over = matches!(career.prompt(), crate::career::Prompt::Over);
        let state = match players.iter().map(|own| own.fortune).max().filter(|_| is_over) {
            Some(Fortune::Triumphant) => "Won".into(),
            Some(Fortune::Bankrupt) => format!("Bankrupt in week {}", career.week()),
            Some(_) => format!("Lost at {}", career.rules().finale.name),
            None if career.is_finale() => career.rules().finale.name.clone(),
            None => format!("Week {} of {}", career.week(), career.rules().weeks),
        };
        let (name, series) =
            (career.rules().name.clone(), Some(if save.is_ironman { "Ironman career" } else { "Career" }));
        let players = players.iter().map(|own| own.name.as_str()).collect::<Vec<_>>().join(" · ");
        Self { path, name, state, players, written, is_over: Some(is_over), series }
    }

    fn of_operation(operation: &Operation, path: PathBuf, written: SystemTime) -> Self {
        let state = match operation.stage() {
            Stage::Mission(_) => format!("Mission {}: {}", operation.history().len() + 1, operation.level().name),
            Stage::Won => "Won".into(),
            Stage::Lost => format!("Lost at {}", operation.level().name),
        };
        let (name, players) = (
            operation.plan().name.clone(),
            format!("A crew of {}", operation.party().len() + operation.wounded().len()),
        );
        Self {
            path,
            name,
            state,
            players,
            written,
            is_over: Some(operation.mission().is_none()),
            series: Some("Operation"),
        }
    }

    fn of_battle(save: &Save, path: PathBuf, written: SystemTime) -> Self {
        let (level, battle) = (&save.setup.level, &save.current);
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
        let race = |series: &Series| format!("Race {} of a match · ", series.winners.len() + 1);
        let state = save.series.as_ref().map(race).unwrap_or_default() + &state;
        Self {
            path,
            name: level.name.clone(),
            players,
            state,
            written,
            is_over: Some(battle.outcome().is_some()),
            series: None,
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn latest_unfinished() -> Option<Listing> {
    Shelf::Saves
        .files()
        .into_iter()
        .filter(|(path, _)| is_autosave(path))
        .take(RECENT)
        .map(Listing::read)
        .find(|listing| listing.is_over == Some(false))
}

/// Only the files on show are read.
#[derive(Resource, Default)]
struct Page {
    number: usize,
    pages: usize,
    listings: Vec<Listing>,
    doomed: Option<PathBuf>,
}

impl Page {
    fn read(number: usize) -> Self {
        let files = Shelf::Saves.files();
        let pages = files.len().div_ceil(PAGE);
        let number = number.min(pages.saturating_sub(1));
        Self {
            number,
            pages,
            listings: files.into_iter().skip(number * PAGE).take(PAGE).map(Listing::read).collect(),
            doomed: None,
        }
    }
}

fn obey(
    mut actions: MessageReader<SavesAction>,
    mut page: ResMut<Page>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            SavesAction::Continue(path) | SavesAction::Watch(path) => match Saved::read(path) {
                Ok(Saved::Campaign(record)) => {
                    commands
                        .write_message(OpenCampaign(CampaignSession::resume(*record), CampaignSave::claim(path).ok()));
                }
                Ok(Saved::Career(record)) => {
                    let file = CareerSave::claim(path).ok().filter(|_| is_autosave(path) || record.is_ironman);
                    commands.write_message(OpenCareer(CareerSession::resume(*record), file));
                }
                Ok(Saved::Operation(record)) => {
                    let file = OperationSave::claim(path).ok().filter(|_| is_autosave(path));
                    commands.write_message(OpenOperation(OperationSession::resume(*record), file));
                }
                Ok(Saved::Battle(save)) if matches!(action, SavesAction::Watch(_)) => {
                    BattleScreen::replay(Seat::watching(Session::resume(*save))).open(&mut commands)
                }
                Ok(Saved::Battle(mut save)) => {
                    save.reseat_outsiders(Player::Human);
                    let file =
                        SaveFile::new(&save.setup.level.id, Save::claim(path).ok().filter(|_| is_autosave(path)));
                    BattleScreen::play(Seat::at(Session::resume(*save)), Some(file)).open(&mut commands);
                }
                Err(error) => toast.say(error),
            },
            SavesAction::AskToDelete(path) => page.doomed.clone_from(path),
            SavesAction::Delete(path) => {
                delete(path, &mut toast);
                Replay::forget_all(path);
                *page = Page::read(page.number);
            }
            SavesAction::TurnTo(number) => *page = Page::read(*number),
        }
    }
}

fn age(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ ..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}

fn draw(shown: Res<Page>, mut layers: ResMut<Layers>) {
    let rows = shown.listings.iter().map(|listing| {
        let path = || listing.path.clone();
        let kind = listing.series.unwrap_or(if is_autosave(&listing.path) { "Autosave" } else { "Saved copy" });
        let state = text(&listing.state, 13.5).colour(if listing.is_over.is_some() { MUTED } else { RED });
        let buttons = [
            (listing.is_over == Some(false)).then(|| primary("Continue", SavesAction::Continue(path()))),
            listing
                .is_over
                .filter(|is_over| *is_over || listing.series.is_none())
                .map(|_| button(if listing.series.is_some() { "Open" } else { "Watch" }, SavesAction::Watch(path()))),
            Some(button("Delete", SavesAction::AskToDelete(Some(path())))),
        ];
        let frame = row().gap(10.0).pad(16.0, 11.0).round(8.0).rigid().fill(CARD).border(LINE).with(
            column()
                .grow()
                .gap(3.0)
                .with(
                    row()
                        .gap(12.0)
                        .clipped()
                        .with(text(&listing.name, 16.0).bold().one_line().rigid())
                        .with(note(&listing.players).one_line()),
                )
                .with(state),
        );
        frame
            .with(note(format!("{kind}, {}", age(listing.written))).one_line().rigid())
            .with_all(buttons.into_iter().flatten().map(|button| button.height(38.0)))
    });
    let empty = shown
        .listings
        .is_empty()
        .then(|| text("Nothing yet. Every game saves itself here as you play.", 17.0).colour(MUTED));
    let turn = |label, number: Option<usize>| {
        button(label, SavesAction::TurnTo(number.unwrap_or(0))).off(number.is_none().then_some("There are no more"))
    };
    let pager = [
        turn("Newer", shown.number.checked_sub(1)),
        turn("Older", Some(shown.number + 1).filter(|next| *next < shown.pages)),
    ];
    let buttons = [button("Back", Screen::Menu).key(KeyCode::Escape), spacer()]
        .into_iter()
        .chain(pager.into_iter().filter(|_| shown.pages > 1));
    layers.show(
        Layer::Screen,
        page(title("Saves and replays", 26.0), column().gap(8.0).scrolling().with_all(rows).with_all(empty), buttons),
    );
    if let Some(path) = &shown.doomed {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, SavesAction::AskToDelete(None), SavesAction::Delete(path.clone())),
        );
    }
}

pub(super) fn confirm_deletion<A: Into<Action>>(path: &Path, keep: A, delete: A) -> El {
    let buttons = row()
        .gap(10.0)
        .with(primary("Keep it", keep).key(KeyCode::Escape).grow())
        .with(button("Delete", delete).grow());
    dialog("Delete for good?", 440.0, [text(file_name(path), 15.0), buttons])
}

pub(super) fn delete(path: &Path, toast: &mut Toast) {
    storage::remove(path).unwrap_or_else(|error| toast.say(format!("Cannot delete {}: {error}", path.display())));
}
