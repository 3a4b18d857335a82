//! The system's file chooser. Under Wayland, where nothing can be dropped on the window, it is the only way in.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::PrimaryWindow;
use rfd::{AsyncFileDialog, FileHandle};

use crate::game::Phase;
use crate::game::navigation::PickFiles;
use crate::game::pacing::Activity;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pick.in_set(Phase::Input));
}

fn pick(
    mut requests: MessageReader<PickFiles>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut picking: Local<Option<Task<Option<Vec<FileHandle>>>>>,
    mut activity: ResMut<Activity>,
    mut drops: MessageWriter<FileDragAndDrop>,
) {
    if requests.read().count() > 0 && picking.is_none() {
        let name = say!(desktop_file_chooser);
        let chooser = async move { AsyncFileDialog::new().set_title(name).pick_files().await };
        *picking = Some(IoTaskPool::get().spawn(chooser));
    }
    if let Some(picked) = picking.as_mut().and_then(check_ready) {
        *picking = None;
        for file in picked.into_iter().flatten() {
            drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: file.path().into() });
        }
    }
    activity.is_working |= picking.is_some();
}
