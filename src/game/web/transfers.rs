//! Files that come from the player's device, and go to it.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Phase;
use crate::game::navigation::{Download, PickFiles};
use crate::game::ui::Toast;
use crate::game::words::pack_error;
use crate::storage::{self, Staged};
use crate::workshop::{self, PACK_ENDING, PackError};

const BACKUP: &str = "derelict-files.zip";

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn download(path: &str);
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    /// Where the files that have been dropped or picked are stored, once.
    #[wasm_bindgen(js_name = takeArrivals)]
    fn take_arrivals() -> Vec<String>;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (receive.in_set(Phase::Input), obey.in_set(Phase::Act)));
}

fn receive(window: Single<Entity, With<PrimaryWindow>>, mut drops: MessageWriter<FileDragAndDrop>) {
    for path in take_arrivals() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
}

fn obey(mut picks: MessageReader<PickFiles>, mut downloads: MessageReader<Download>, mut toast: ResMut<Toast>) {
    for _ in picks.read() {
        pick_files();
    }
    for Download(path) in downloads.read() {
        if let Err(error) = hand_over(path.as_deref()) {
            toast.say(pack_error(&error));
        }
    }
}

/// An installed pack is made into its file again.
fn hand_over(path: Option<&Path>) -> Result<(), PackError> {
    let staged = Staged::new(None)?;
    let file = match path {
        Some(pack) if storage::is_folder(pack) => {
            let file = staged.path().join(pack.file_name().unwrap_or_default()).with_added_extension(PACK_ENDING);
            workshop::make_pack(pack, &file)?;
            file
        }
        Some(file) => file.into(),
        None => {
            let home = storage::home().ok_or(PackError::NoHome)?;
            staged.add(BACKUP, &workshop::back_up(&home)?)?;
            staged.path().join(BACKUP)
        }
    };
    download(&file.to_string_lossy());
    Ok(())
}
