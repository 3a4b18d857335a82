//! The packs that are installed, and installing one: from a list of those that are lying about, or by a drop on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::notice::Notice;
use super::saves::confirm_deletion;
use crate::content::{Manifest, PackFolder, count};
use crate::game::Phase;
use crate::game::navigation::{PickFiles, Screen, draws};
use crate::game::pacing::Activity;
use crate::game::reload::is_time_to_look;
use crate::game::ui::*;
use crate::game::words::sentence;
use crate::storage;
use crate::workshop::{self, Installed, PACK_ENDING};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PackAction>().init_resource::<Packs>().add_systems(OnEnter(Screen::Packs), look);
    app.add_systems(Update, (obey.in_set(Phase::Act), finish.in_set(Phase::Advance)));
    app.add_systems(Update, look.in_set(Phase::Advance).run_if(in_state(Screen::Packs).and_then(is_time_to_look())));
    draws(app, Screen::Packs, draw);
}

#[derive(Message, Clone, PartialEq)]
pub(super) enum PackAction {
    Install(PathBuf),
    AskToRemove(Option<PathBuf>),
    Remove(PathBuf),
}

#[derive(Resource, Default)]
struct Packs {
    /// Each with how many files it has to play.
    installed: Vec<(PackFolder, Option<Manifest>, usize)>,
    /// In the downloads, and where the editor puts those that it makes.
    found: Vec<PathBuf>,
    /// The files that are still to be installed, one at a time.
    waiting: Vec<PathBuf>,
    installing: Option<Task<Result<Installed, String>>>,

    doomed: Option<PathBuf>,
}

fn look(mut packs: ResMut<Packs>) {
    let read = |pack: PackFolder| (pack.clone(), workshop::manifest_of(&pack.path), pack.files().len());
    packs.installed = PackFolder::installed().into_iter().map(read).collect();
    let folders = [storage::downloads(), storage::home(), PackFolder::projects_folder()].into_iter().flatten();
    packs.found = folders.flat_map(|folder| storage::list(&folder, PACK_ENDING)).map(|(path, _)| path).collect();
}

fn obey(mut actions: MessageReader<PackAction>, mut packs: ResMut<Packs>, mut toast: ResMut<Toast>) {
    for action in actions.read().cloned() {
        match action {
            PackAction::Install(path) => packs.waiting.push(path),
            PackAction::AskToRemove(path) => packs.doomed = path,
            PackAction::Remove(path) => {
                storage::remove_folder(&path)
                    .unwrap_or_else(|error| toast.say(format!("Cannot remove {}: {error}", path.display())));
                packs.doomed = None;
            }
        }
    }
}

fn finish(
    mut packs: ResMut<Packs>,
    mut toast: ResMut<Toast>,
    mut activity: ResMut<Activity>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(installed) = packs.installing.as_mut().and_then(check_ready) {
        packs.installing = None;
        match installed {
            Ok(installed) => {
                toast.say(format!("Installed {}", installed.summary()));
                let remarks = installed.contents.warnings.clone() + &sentence(&installed.contents.omissions());
                notices.write_batch((!remarks.is_empty()).then_some(Notice("Installed, with remarks", remarks)));
            }
            Err(report) => {
                notices.write(Notice("Nothing was installed", report));
            }
        }
    }
    if packs.installing.is_none() {
        let install = |path: PathBuf| async move {
            let name = path.file_name().unwrap_or_default().display();
            workshop::install(&path).map_err(|error| format!("{name}: {error}"))
        };
        packs.installing = packs.waiting.pop().map(|path| IoTaskPool::get().spawn(install(path)));
    }
    activity.is_working |= packs.installing.is_some();
}

fn draw(packs: Res<Packs>, mut layers: ResMut<Layers>) {
    let line = |words: El, action: El| {
        row()
            .gap(14.0)
            .pad(16.0, 11.0)
            .round(8.0)
            .rigid()
            .fill(CARD)
            .border(LINE)
            .with(words.grow().gap(3.0))
            .with(action.height(38.0))
    };
    let installed = packs.installed.iter().map(|(pack, manifest, files)| {
        let (name, version) = manifest.as_ref().map_or((&pack.id, ""), |manifest| (&manifest.name, &manifest.version));
        let head = row().gap(12.0).with(text(name, 16.0).bold()).with(note(format!(
            "{version}  ·  {}/  ·  {}",
            pack.id,
            count(*files, "file")
        )));
        let about = manifest.as_ref().map(|manifest| text(&manifest.description, 14.0));
        line(column().with(head).with_all(about), button("Remove", PackAction::AskToRemove(Some(pack.path.clone()))))
    });
    let found = packs.found.iter().map(|path| {
        let name = text(path.file_name().unwrap_or_default().to_string_lossy(), 16.0).bold();
        let install = button("Install", PackAction::Install(path.clone()))
            .off(packs.installing.as_ref().map(|_| "One is being installed"));
        line(column().with(name).with(note(storage::folder_of(path).display().to_string())), install)
    });
    let elsewhere = match cfg!(target_family = "wasm") {
        true => "open it",
        false => "open it, or put it in your downloads and it is listed here",
    };
    let how = format!(
        "A pack is a .derelict file of levels, operations and campaigns. Drop one on this window, or {elsewhere}. \
         Its levels appear under New battle, and saves go on working if you remove it."
    );
    let body = column()
        .gap(8.0)
        .scrolling()
        .with(text(how, 15.0).colour(MUTED).rigid())
        .with_all((!packs.installed.is_empty()).then(|| heading("Installed")))
        .with_all(installed)
        .with_all((!packs.found.is_empty()).then(|| heading("On this computer")))
        .with_all(found);
    let buttons = [
        button("Back", Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button("Open a pack", PickFiles),
        button("Operations", Screen::Operations),
        button("New battle", Screen::Levels),
    ];
    layers.show(Layer::Screen, page(title("Packs", 26.0), body, buttons));
    if let Some(path) = &packs.doomed {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, PackAction::AskToRemove(None), PackAction::Remove(path.clone())),
        );
    }
}
