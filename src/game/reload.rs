//! Hot reload: a level that is open in the game follows its file. A bad save keeps the last good level, and is shown.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::Phase;
use super::navigation::Screen;
use super::ui::*;
use crate::content::{Level, LevelFile, Watch};
use crate::workshop;

const LINES_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dismiss>().init_resource::<BadSave>();
    app.add_systems(Update, show_bad_save.in_set(Phase::Draw));
    app.add_systems(Update, forget_bad_save.in_set(Phase::Input).run_if(state_changed::<Screen>));
}

pub fn is_time_to_look() -> impl FnMut(Res<Time<Real>>) -> bool + Clone {
    on_real_timer(Duration::from_millis(400))
}

/// What is wrong with the file as it was last saved.
#[derive(Resource, Default)]
pub struct BadSave(pub Option<String>);

impl BadSave {
    /// The level, if its file has been saved since the last look and can be played.
    pub fn reload(&mut self, watch: &mut Watch, overrides: &[(String, String)]) -> Option<(LevelFile, Level)> {
        let loaded = watch.poll()?.and_then(|file| match workshop::load(&file, overrides) {
            Ok(loaded) => Ok((file, loaded.level)),
            Err(error) => Err(error.to_string()),
        });
        self.0 = loaded.as_ref().err().cloned();
        loaded.ok()
    }
}

fn forget_bad_save(mut bad: ResMut<BadSave>) {
    bad.0 = None;
}

#[derive(Message, Clone, PartialEq)]
struct Dismiss;

fn show_bad_save(mut dismissals: MessageReader<Dismiss>, mut bad: ResMut<BadSave>, mut layers: ResMut<Layers>) {
    if dismissals.read().count() > 0 {
        bad.0 = None;
    }
    let Some(report) = &bad.0 else { return };

    let name = text(say!(reload_bad_save), 15.0).bold().colour(RED);
    let notice = card().width(700.0).gap(4.0).fill(PANEL).border(RED).solid();
    let notice = notice
        .with(row().spread().with(name).with(chip(say!(button_close), Dismiss)))
        .with_all(report_lines(report, LINES_SHOWN));
    layers.show(
        Layer::Notice,
        column().covering().pad(0.0, 96.0).style(|node| node.align_items = AlignItems::Center).with(notice),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_save_is_shown_until_the_next_good_one_loads() {
        let folder = tempfile::tempdir().unwrap();
        let good = include_str!("../../levels/first-contact.toml");
        let path = folder.path().join("draft.toml");
        std::fs::write(&path, good).unwrap();
        let mut watch = Watch::new(&path);
        let mut bad = BadSave::default();
        // The file is unchanged, empty, cut short, and then whole again.
        for (text, is_reloaded, is_reported) in
            [(good, false, false), ("", false, true), (&good[..good.len() / 2], false, true), (good, true, false)]
        {
            std::fs::write(&path, text).unwrap();
            assert_eq!(bad.reload(&mut watch, &[]).is_some(), is_reloaded);
            assert_eq!(bad.0.as_ref().is_some_and(|error| error.contains("draft.toml")), is_reported);
        }
    }
}
