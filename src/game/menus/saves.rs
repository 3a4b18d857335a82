//! The load screen: continue a game, watch it, or delete it. A bad file is named and left alone. In a browser it lists
//! the player's other files too, each to download.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use strum::VariantArray;
use web_time::SystemTime;

use super::deletion::{confirm_deletion, delete};
use super::exits::open_game;
use super::other_files::{self, StoredFile, Tab};
use crate::game::Phase;
use crate::game::listing::Listing;
use crate::game::navigation::{Download, PickFiles, Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::save_error;
use crate::play::{Host, Keeping, delete_replays, is_autosave};
use crate::save::UserFolder;

const PAGE: usize = 7;
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Page::default())
        .add_systems(OnEnter(Screen::Saves), |mut page: ResMut<Page>| *page = Page::read(Tab::Saves, 0));
    app.add_message::<SavesAction>().add_systems(Update, (resume, obey).in_set(Phase::Act));
    draws(app, Screen::Saves, draw);
}

#[derive(Message, Clone, Debug, PartialEq)]
enum SavesAction {
    Watch(PathBuf),
    AskToDelete(Option<PathBuf>),
    Delete(PathBuf),
    TurnTo(Tab, usize),
}

/// Only the files on show are read.
#[derive(Resource, Default)]
struct Page {
    tab: Tab,
    number: usize,
    pages: usize,
    listings: Vec<Listing>,
    others: Vec<StoredFile>,
    /// The file that the player is being asked about deleting.
    to_delete: Option<PathBuf>,
}

impl Page {
    fn read(tab: Tab, number: usize) -> Self {
        let saves = if tab == Tab::Saves { UserFolder::Saves.files() } else { Vec::new() };
        let others = if tab == Tab::Saves { Vec::new() } else { other_files::list(tab) };
        let pages = (saves.len() + others.len()).div_ceil(PAGE);
        let number = number.min(pages.saturating_sub(1));
        Self {
            tab,
            number,
            pages,
            listings: (0..saves.len())
                .skip(number * PAGE)
                .take(PAGE)
                .map(|index| Listing::among(&saves, index))
                .collect(),
            others: others.into_iter().skip(number * PAGE).take(PAGE).collect(),
            to_delete: None,
        }
    }
}

fn resume(mut requests: MessageReader<Resume>, mut toast: ResMut<Toast>, mut commands: Commands) {
    for Resume(path) in requests.read() {
        match Host::resume(path, Keeping::AsListed) {
            Ok(host) => open_game(&mut commands, host, None),
            Err(error) => toast.say(save_error(&error)),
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
            SavesAction::Watch(path) => match Host::replay(path) {
                Ok(host) => open_game(&mut commands, host, None),
                Err(error) => toast.say(save_error(&error)),
            },
            SavesAction::AskToDelete(path) => page.to_delete.clone_from(path),
            SavesAction::Delete(path) => {
                if delete(path, &mut toast)
                    && page.tab == Tab::Saves
                    && let Err(error) = delete_replays(path)
                {
                    toast.say(say!(replays_not_deleted, cause = error.to_string()));
                }
                *page = Page::read(page.tab, page.number);
            }
            &SavesAction::TurnTo(tab, number) => *page = Page::read(tab, number),
        }
    }
}

fn age(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => say!(saves_just_now),
        minutes @ ..60 => say!(saves_minutes_ago, minutes),
        minutes @ ..1440 => say!(saves_hours_ago, hours = minutes / 60),
        minutes => say!(saves_days_ago, days = minutes / 1440),
    }
}

fn line(words: El, when: String, buttons: impl IntoIterator<Item = Option<El>>) -> El {
    let frame = row().gap(10.0).pad(16.0, 11.0).round(8.0).rigid().fill(CARD).border(LINE);
    let buttons = buttons.into_iter().flatten().map(|button| button.height(38.0));
    frame.with(words.grow().gap(3.0)).with(note(when).one_line().rigid()).with_all(buttons)
}

fn download(path: &Path) -> Option<El> {
    IS_IN_BROWSER.then(|| button(say!(saves_download), Download(Some(path.into()))))
}

fn saved_game(listing: &Listing) -> El {
    let path = || listing.path.clone();
    let kind = match &listing.series {
        Some(series) => series.clone(),
        None if is_autosave(&listing.path) => say!(saves_autosave),
        None => say!(saves_copy),
    };
    let name = text(&listing.name, 16.0).bold().one_line().rigid();
    let name = row().gap(12.0).clipped().with(name).with(note(&listing.players).one_line());
    let state = text(&listing.state, 13.5).colour(if listing.is_over.is_some() { MUTED } else { RED });
    let look = match (listing.is_over, &listing.series) {
        (Some(true), Some(_)) => Some(button(say!(saves_open), Resume(path()))),
        (Some(_), None) => Some(button(say!(saves_watch), SavesAction::Watch(path()))),
        _ => None,
    };
    let buttons = [
        (listing.is_over == Some(false)).then(|| primary(say!(saves_continue), Resume(path()))),
        look,
        download(&listing.path),
        Some(button(say!(saves_delete), SavesAction::AskToDelete(Some(path())))),
    ];
    line(column().with(name).with(state), format!("{kind}, {}", age(listing.written)), buttons)
}

fn other_file(file: &StoredFile) -> El {
    let words = column().clipped().with(text(&file.name, 16.0).bold().one_line()).with(note(&file.about));
    let delete =
        file.can_be_deleted.then(|| button(say!(saves_delete), SavesAction::AskToDelete(Some(file.path.clone()))));
    line(words, age(file.written), [download(&file.path), delete])
}

fn list(shown: &Page) -> El {
    let mut list = column().gap(8.0).scrolling();
    if IS_IN_BROWSER {
        list = list.with(note(say!(saves_kept_in_browser)).rigid());
    }
    if shown.pages == 0 {
        let nothing = if shown.tab == Tab::Saves { say!(saves_no_games) } else { say!(saves_no_files) };
        return list.with(text(nothing, 17.0).colour(MUTED));
    }
    list.with_all(shown.listings.iter().map(saved_game)).with_all(shown.others.iter().map(other_file))
}

/// Goes to the page of this number, if there is one.
fn page_button(label: String, tab: Tab, number: Option<usize>) -> El {
    let turn = button(label, SavesAction::TurnTo(tab, number.unwrap_or(0))).repeatable();
    turn.off(number.is_none().then(|| say!(saves_no_more)))
}

fn buttons(shown: &Page) -> Vec<El> {
    let mut buttons = vec![button(say!(button_back), Screen::Menu).key(KeyCode::Escape), spacer()];
    if shown.pages > 1 {
        let next = shown.number + 1;
        buttons.push(page_button(say!(saves_newer), shown.tab, shown.number.checked_sub(1)));
        buttons.push(page_button(say!(saves_older), shown.tab, (next < shown.pages).then_some(next)));
    }
    if IS_IN_BROWSER {
        buttons.push(button(say!(saves_download_all), Download(None)).hint(say!(saves_download_all_hint)));
    }
    buttons.push(button(say!(saves_open_a_file), PickFiles).hint(say!(saves_open_a_file_hint)));
    buttons
}

fn draw(shown: Res<Page>, mut layers: ResMut<Layers>) {
    let mut name = row().gap(6.0).with(title(say!(saves_title), 26.0)).with(spacer());
    if IS_IN_BROWSER {
        for &tab in Tab::VARIANTS {
            name = name.with(chip(tab.name(), SavesAction::TurnTo(tab, 0)).when(tab == shown.tab, chosen));
        }
    }
    layers.show(Layer::Screen, page(name, list(&shown), buttons(&shown)));
    if let Some(path) = &shown.to_delete {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, SavesAction::AskToDelete(None), SavesAction::Delete(path.clone())),
        );
    }
}
