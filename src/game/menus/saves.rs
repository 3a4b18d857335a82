//! The load screen: continue a game, watch it, or delete it. A bad file is named and left alone. In a browser it lists
//! the player's other files too, each to download.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use strum::VariantArray;
use web_time::SystemTime;

use super::other_files::{self, Drawer, StoredFile};
use crate::game::Phase;
use crate::game::autosave::{SaveFile, is_autosave};
use crate::game::battle::BattleScreen;
use crate::game::listing::{Listing, file_name};
use crate::game::navigation::{Download, OpenCampaign, OpenCareer, OpenOperation, PickFiles, Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::count;
use crate::play::{CampaignSession, CareerSession, OperationSession, Seat, Session};
use crate::save::{CampaignSave, CareerSave, OperationSave, Player, Replay, Save, Saved, UserFolder};
use crate::storage;

const PAGE: usize = 7;
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Page::default())
        .add_systems(OnEnter(Screen::Saves), |mut page: ResMut<Page>| *page = Page::read(Drawer::Saves, 0));
    app.add_message::<SavesAction>().add_systems(Update, (resume, obey).in_set(Phase::Act));
    draws(app, Screen::Saves, draw);
}

#[derive(Message, Clone, Debug, PartialEq)]
enum SavesAction {
    Watch(PathBuf),
    AskToDelete(Option<PathBuf>),
    Delete(PathBuf),
    TurnTo(Drawer, usize),
}

/// Only the files on show are read.
#[derive(Resource, Default)]
struct Page {
    drawer: Drawer,
    number: usize,
    pages: usize,
    listings: Vec<Listing>,
    others: Vec<StoredFile>,
    doomed: Option<PathBuf>,
}

impl Page {
    fn read(drawer: Drawer, number: usize) -> Self {
        let (saves, others) = if drawer == Drawer::Saves {
            (UserFolder::Saves.files(), Vec::new())
        } else {
            (Vec::new(), other_files::list(drawer))
        };
        let pages = (saves.len() + others.len()).div_ceil(PAGE);
        let number = number.min(pages.saturating_sub(1));
        Self {
            drawer,
            number,
            pages,
            listings: (0..saves.len())
                .skip(number * PAGE)
                .take(PAGE)
                .map(|index| Listing::among(&saves, index))
                .collect(),
            others: others.into_iter().skip(number * PAGE).take(PAGE).collect(),
            doomed: None,
        }
    }
}

fn resume(mut requests: MessageReader<Resume>, mut toast: ResMut<Toast>, mut commands: Commands) {
    for Resume(path) in requests.read() {
        match Saved::read(path) {
            Ok(Saved::Campaign(record)) => {
                commands.write_message(OpenCampaign(CampaignSession::resume(*record), CampaignSave::claim(path).ok()));
            }
            Ok(Saved::Career(record)) => {
                let file = CareerSave::claim(path).ok().filter(|_| is_autosave(path) || record.is_ironman);
                commands.write_message(OpenCareer(CareerSession::resume(*record), file));
            }
            Ok(Saved::Operation(record)) => {
                let file = OperationSave::claim(path).ok().filter(|_| is_autosave(path));
                commands.write_message(OpenOperation(OperationSession::resume(*record), file));
            }
            Ok(Saved::Battle(mut save)) => {
                save.reseat_outsiders(Player::Human);
                let file = SaveFile::new(&save.setup.level.id, Save::claim(path).ok().filter(|_| is_autosave(path)));
                BattleScreen::play(Seat::at(Session::resume(*save)), Some(file)).open(&mut commands);
            }
            Err(error) => toast.say(error),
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
            SavesAction::Watch(path) => match Save::read(path) {
                Ok(save) => BattleScreen::replay(Seat::watching(Session::resume(save))).open(&mut commands),
                Err(error) => toast.say(error),
            },
            SavesAction::AskToDelete(path) => page.doomed.clone_from(path),
            SavesAction::Delete(path) => {
                if delete(path, &mut toast) && page.drawer == Drawer::Saves {
                    Replay::forget_all(path);
                }
                *page = Page::read(page.drawer, page.number);
            }
            &SavesAction::TurnTo(drawer, number) => *page = Page::read(drawer, number),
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

fn line(words: El, when: String, buttons: impl IntoIterator<Item = Option<El>>) -> El {
    let frame = row().gap(10.0).pad(16.0, 11.0).round(8.0).rigid().fill(CARD).border(LINE);
    let buttons = buttons.into_iter().flatten().map(|button| button.height(38.0));
    frame.with(words.grow().gap(3.0)).with(note(when).one_line().rigid()).with_all(buttons)
}

fn download(path: &Path) -> Option<El> {
    IS_IN_BROWSER.then(|| button("Download", Download(Some(path.into()))))
}

fn saved_game(listing: &Listing) -> El {
    let path = || listing.path.clone();
    let kind = listing.series.unwrap_or(if is_autosave(&listing.path) { "Autosave" } else { "Saved copy" });
    let name = text(&listing.name, 16.0).bold().one_line().rigid();
    let name = row().gap(12.0).clipped().with(name).with(note(&listing.players).one_line());
    let state = text(&listing.state, 13.5).colour(if listing.is_over.is_some() { MUTED } else { RED });
    let look = match (listing.is_over, listing.series) {
        (Some(true), Some(_)) => Some(button("Open", Resume(path()))),
        (Some(_), None) => Some(button("Watch", SavesAction::Watch(path()))),
        _ => None,
    };
    let buttons = [
        (listing.is_over == Some(false)).then(|| primary("Continue", Resume(path()))),
        look,
        download(&listing.path),
        Some(button("Delete", SavesAction::AskToDelete(Some(path())))),
    ];
    line(column().with(name).with(state), format!("{kind}, {}", age(listing.written)), buttons)
}

fn other_file(file: &StoredFile) -> El {
    let words = column().clipped().with(text(&file.name, 16.0).bold().one_line()).with(note(&file.about));
    let delete = file.can_be_deleted.then(|| button("Delete", SavesAction::AskToDelete(Some(file.path.clone()))));
    line(words, age(file.written), [download(&file.path), delete])
}

fn draw(shown: Res<Page>, mut layers: ResMut<Layers>) {
    let rows = shown.listings.iter().map(saved_game).chain(shown.others.iter().map(other_file));
    let nothing = if shown.drawer == Drawer::Saves {
        "Nothing yet. Every game saves itself here as you play."
    } else {
        "Nothing yet."
    };
    let empty = (shown.pages == 0).then(|| text(nothing, 17.0).colour(MUTED));
    let kept = "These are kept in this browser alone, and go if you clear its data for this site. They are the same files as \
                the installed game's.";
    let body = column().gap(8.0).scrolling().with_all(IS_IN_BROWSER.then(|| note(kept).rigid())).with_all(rows);
    let tab = |&drawer: &Drawer| {
        chip(drawer.to_string(), SavesAction::TurnTo(drawer, 0)).when(drawer == shown.drawer, chosen)
    };
    let tabs = Drawer::VARIANTS.iter().filter(|_| IS_IN_BROWSER).map(tab);
    let name = row().gap(6.0).with(title("Saves and replays", 26.0)).with(spacer()).with_all(tabs);
    let turn = |label, number: Option<usize>| {
        let turn = button(label, SavesAction::TurnTo(shown.drawer, number.unwrap_or(0))).repeatable();
        (shown.pages > 1).then(|| turn.off(number.is_none().then_some("There are no more")))
    };
    let buttons = [
        Some(button("Back", Screen::Menu).key(KeyCode::Escape)),
        Some(spacer()),
        turn("Newer", shown.number.checked_sub(1)),
        turn("Older", Some(shown.number + 1).filter(|next| *next < shown.pages)),
        IS_IN_BROWSER.then(|| button("Download all", Download(None)).hint("One archive, which Open a file takes back")),
        Some(button("Open a file", PickFiles).hint("A save, a level, a pack, or an archive of all your files")),
    ];
    layers.show(Layer::Screen, page(name, body.with_all(empty), buttons.into_iter().flatten()));
    if let Some(path) = &shown.doomed {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, SavesAction::AskToDelete(None), SavesAction::Delete(path.clone())),
        );
    }
}

pub(super) fn confirm_deletion<A: Into<Action>>(path: &Path, keep: A, delete: A) -> El {
    question("Delete for good?", &file_name(path), ("Keep it", keep), ("Delete", delete))
}

/// Says whether it went.
pub(super) fn delete(path: &Path, toast: &mut Toast) -> bool {
    storage::remove(path).inspect_err(|error| toast.say(format!("Cannot delete {}: {error}", path.display()))).is_ok()
}
