//! What the browser has stored: each file to download, and a way to open one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::content::PackFolder;
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::reload::is_time_to_look;
use crate::game::ui::*;
use crate::storage::{self, Found, Staged};
use crate::workshop::{self, PACK_ENDING};

const PAGE: usize = 9;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn download(path: &str);
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FilesAction>().init_resource::<Files>().add_systems(OnEnter(Screen::Files), look);
    let systems = (obey.in_set(Phase::Act), look.in_set(Phase::Advance).run_if(is_time_to_look()));
    app.add_systems(Update, systems.run_if(in_state(Screen::Files)));
    draws(app, Screen::Files, draw);
}

#[derive(Message, Clone, PartialEq)]
enum FilesAction {
    Download(PathBuf),
    Pick,
    Turn(Shelf, usize),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shelf {
    #[default]
    Saves,
    Levels,
    Packs,
    Other,
}

#[derive(Resource, Default)]
struct Files {
    shelf: Shelf,
    page: usize,
    /// The newest first. An installed pack is listed as one.
    found: Vec<Found>,
}

fn shelf_of(name: &str) -> Shelf {
    match name.split_once('/').map(|(folder, _)| folder) {
        Some("saves") => Shelf::Saves,
        Some("levels" | "operations" | "campaigns" | "careers" | "projects") if !name.ends_with(PACK_ENDING) => {
            Shelf::Levels
        }
        Some("packs" | "projects") => Shelf::Packs,
        _ => Shelf::Other,
    }
}

fn look(mut files: ResMut<Files>) {
    let Some(home) = storage::home() else { return };
    let whole = |pack: PackFolder| {
        let bytes = storage::walk(&pack.path).flatten().map(|found| found.bytes).sum();
        Found { name: format!("packs/{}.{PACK_ENDING}", pack.id), path: pack.path, bytes, is_link: false }
    };
    let loose = storage::walk(&home).flatten().filter(|found| !found.name.starts_with("packs/"));
    files.found = loose.chain(PackFolder::installed().into_iter().map(whole)).collect();
    files.found.sort_by_cached_key(|found| {
        (found.name.contains(".replays/"), std::cmp::Reverse(storage::stamp(&found.path).map(|(_, written)| written)))
    });
}

/// An installed pack is made into its file again.
fn hand_over(path: &Path) -> Result<(), workshop::PackError> {
    if !storage::is_folder(path) {
        download(&path.to_string_lossy());
        return Ok(());
    }
    let staged = Staged::new(None)?;
    let file = staged.path().join(path.file_name().unwrap_or_default()).with_added_extension(PACK_ENDING);
    workshop::make_pack(path, &file).map(|_| download(&file.to_string_lossy()))
}

fn obey(mut actions: MessageReader<FilesAction>, mut files: ResMut<Files>, mut toast: ResMut<Toast>) {
    for action in actions.read() {
        match action {
            FilesAction::Download(path) => hand_over(path).unwrap_or_else(|error| toast.say(error)),
            FilesAction::Pick => pick_files(),
            &FilesAction::Turn(shelf, page) => (files.shelf, files.page) = (shelf, page),
        }
    }
}

fn draw(files: Res<Files>, mut layers: ResMut<Layers>) {
    let on = |shelf| files.found.iter().filter(move |found| shelf_of(&found.name) == shelf);
    let tab = |(shelf, name)| {
        chip(format!("{name} ({})", on(shelf).count()), FilesAction::Turn(shelf, 0)).when(shelf == files.shelf, chosen)
    };
    let tabs = [
        (Shelf::Saves, "Saves"),
        (Shelf::Levels, "Levels"),
        (Shelf::Packs, "Packs"),
        (Shelf::Other, "Settings, progress and teams"),
    ];
    let line = |found: &Found| {
        let name = column().grow().clipped().with(text(&found.name, 14.5).bold().one_line());
        let size = note(format!("{} kB", found.bytes.div_ceil(1000))).one_line();
        let frame = row().gap(12.0).pad(14.0, 6.0).round(8.0).rigid().fill(CARD).border(LINE);
        frame.with_all([name, size, chip("Download", FilesAction::Download(found.path.clone()))])
    };
    let how = "These are kept in this browser alone, and go if you clear its data for this site. They are the same files \
               as the installed game's. To bring one in, open it here or drop it on the page.";
    let body = (column().gap(6.0).scrolling())
        .with(text(how, 15.0).rigid())
        .with(row().gap(6.0).rigid().with_all(tabs.map(tab)))
        .with_all(on(files.shelf).skip(files.page * PAGE).take(PAGE).map(line));
    let pages = on(files.shelf).count().div_ceil(PAGE);
    let turn = |label, page: Option<usize>| {
        button(label, FilesAction::Turn(files.shelf, page.unwrap_or(0)))
            .off(page.is_none().then_some("There are no more"))
    };
    let pager =
        [turn("Newer", files.page.checked_sub(1)), turn("Older", Some(files.page + 1).filter(|&next| next < pages))];
    let back = [button("Back", Screen::Menu).key(KeyCode::Escape), spacer()];
    let buttons = back
        .into_iter()
        .chain(pager.into_iter().filter(|_| pages > 1))
        .chain([primary("Open a file", FilesAction::Pick)]);
    layers.show(Layer::Screen, page(title("Your files", 26.0), body, buttons));
}
