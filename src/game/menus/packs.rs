//! The packs that are installed, and installing one: from a list of those that are lying about, or by a drop on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::deletion::confirm_deletion;
use super::notice::Notice;
use crate::content::{Manifest, PackFolder};
use crate::game::Phase;
use crate::game::listing::file_name;
use crate::game::navigation::{PickFiles, Screen, draws};
use crate::game::pacing::Activity;
use crate::game::reload::is_time_to_look;
use crate::game::ui::*;
use crate::game::words::{pack_error, pack_omissions, pack_summary};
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
    installed: Vec<InstalledPack>,
    /// In the downloads, and where the editor puts those that it makes.
    found: Vec<PathBuf>,
    /// The files that are still to be installed, one at a time.
    waiting: Vec<PathBuf>,
    installing: Option<Task<Result<Installed, String>>>,
    /// The pack that the player is being asked about removing.
    to_remove: Option<PathBuf>,
}

struct InstalledPack {
    folder: PackFolder,
    manifest: Option<Manifest>,
    /// How many it has to play.
    files: usize,
}

impl InstalledPack {
    fn read(folder: PackFolder) -> Self {
        Self { manifest: workshop::manifest_of(&folder.path), files: folder.files().len(), folder }
    }
}

fn look(mut packs: ResMut<Packs>) {
    packs.installed = PackFolder::installed().into_iter().map(InstalledPack::read).collect();
    let folders = [storage::downloads(), storage::home(), PackFolder::projects_folder()].into_iter().flatten();
    packs.found = folders.flat_map(|folder| storage::list(&folder, PACK_ENDING)).map(|(path, _)| path).collect();
}

fn obey(mut actions: MessageReader<PackAction>, mut packs: ResMut<Packs>, mut toast: ResMut<Toast>) {
    for action in actions.read().cloned() {
        match action {
            PackAction::Install(path) => packs.waiting.push(path),
            PackAction::AskToRemove(path) => packs.to_remove = path,
            PackAction::Remove(path) => {
                if let Err(error) = storage::remove_folder(&path) {
                    toast.say(say!(packs_not_removed, path = path.to_string_lossy(), cause = error.to_string()));
                }
                packs.to_remove = None;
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
                toast.say(announcement(&installed));
                let omissions = pack_omissions(&installed.contents).unwrap_or_default();
                let report = installed.contents.warnings + &omissions;
                if !report.is_empty() {
                    notices.write(Notice { title: say!(packs_installed_with_remarks), report });
                }
            }
            Err(report) => {
                notices.write(Notice { title: say!(packs_not_installed), report });
            }
        }
    }
    if packs.installing.is_none()
        && let Some(path) = packs.waiting.pop()
    {
        packs.installing = Some(IoTaskPool::get().spawn(async move { install(&path) }));
    }
    activity.is_working |= packs.installing.is_some();
}

fn install(path: &Path) -> Result<Installed, String> {
    workshop::install(path)
        .map_err(|error| say!(intake_about_file, file = file_name(path), report = pack_error(&error)))
}

fn announcement(installed: &Installed) -> String {
    let pack = pack_summary(&installed.contents);
    match installed.replaced_version() {
        None => say!(packs_installed, pack),
        Some(earlier) if installed.is_older_than(earlier) => say!(packs_installed_over_newer, pack, earlier),
        Some(earlier) => say!(packs_installed_over_older, pack, earlier),
    }
}

fn line(words: El, action: El) -> El {
    let frame = row().gap(14.0).pad(16.0, 11.0).round(8.0).rigid().fill(CARD).border(LINE);
    frame.with(words.grow().gap(3.0)).with(action.height(38.0))
}

fn installed_line(pack: &InstalledPack) -> El {
    let manifest = pack.manifest.as_ref();
    let name = manifest.map_or(&pack.folder.id, |manifest| &manifest.name);
    let version = manifest.map_or("", |manifest| &manifest.version);
    let details = format!("{version}  ·  {}/  ·  {}", pack.folder.id, say!(packs_files, count = pack.files));
    let head = row().gap(12.0).with(text(name, 16.0).bold()).with(note(details));
    let about = manifest.map(|manifest| text(&manifest.description, 14.0));
    let remove = button(say!(packs_remove), PackAction::AskToRemove(Some(pack.folder.path.clone())));
    line(column().with(head).with_all(about), remove)
}

fn found_line(path: &Path, is_busy: bool) -> El {
    let name = text(file_name(path), 16.0).bold();
    let folder = note(storage::folder_of(path).to_string_lossy());
    let install = button(say!(packs_install), PackAction::Install(path.into())).off(is_busy.then(|| say!(packs_busy)));
    line(column().with(name).with(folder), install)
}

fn draw(packs: Res<Packs>, mut layers: ResMut<Layers>) {
    let how = if cfg!(target_family = "wasm") { say!(packs_how_in_a_browser) } else { say!(packs_how) };
    let mut body = column().gap(8.0).scrolling().with(text(how, 15.0).colour(MUTED).rigid());
    if !packs.installed.is_empty() {
        body = body.with(heading(say!(packs_installed_heading))).with_all(packs.installed.iter().map(installed_line));
    }
    if !packs.found.is_empty() {
        let lines = packs.found.iter().map(|path| found_line(path, packs.installing.is_some()));
        body = body.with(heading(say!(packs_found_heading))).with_all(lines);
    }
    let buttons = [
        button(say!(button_back), Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button(say!(packs_open), PickFiles),
        button(say!(menu_operations), Screen::Operations),
        button(say!(menu_new_battle), Screen::Levels),
    ];
    layers.show(Layer::Screen, page(title(say!(packs_title), 26.0), body, buttons));
    if let Some(path) = &packs.to_remove {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, PackAction::AskToRemove(None), PackAction::Remove(path.clone())),
        );
    }
}
