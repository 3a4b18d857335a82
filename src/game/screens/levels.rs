//! The list of levels, each with a picture of its map.

use bevy::prelude::*;

use super::{Screen, SetupAction, draws};
use crate::art::deck_picture;
use crate::content::{Level, LevelFile, shipped_and_user_levels, title as capitalised};
use crate::game::gallery::Gallery;
use crate::game::theme::*;
use crate::workshop;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(OnEnter(Screen::Levels), read_levels);
    draws(app, Screen::Levels, draw);
}

/// Every level by id, or why it cannot be played.
#[derive(Resource, Default)]
pub(super) struct Library(pub Vec<(String, Result<Volume, String>)>);

#[derive(Clone)]
pub(super) struct Volume {
    pub file: LevelFile,
    pub level: Level,
    picture: Handle<Image>,
}

impl Volume {
    pub fn plan(&self, within: Vec2) -> El {
        let squares = Vec2::new(self.level.deck.width() as f32, self.level.deck.height() as f32);
        row().centred().height(within.y + 16.0).round(6.0).fill(SPACE).with(plan(&self.picture, squares, within))
    }
}

/// The folder is read afresh each time, but a picture is drawn again only if its level has changed.
fn read_levels(mut library: ResMut<Library>, mut gallery: Gallery) {
    let known: Vec<_> = library.0.drain(..).filter_map(|(_, volume)| volume.ok()).collect();
    for (id, file) in shipped_and_user_levels() {
        let volume = file.and_then(|file| {
            let level = workshop::load(&file, &[])?.level;
            let drawn = known.iter().find(|volume| volume.level == level).map(|volume| volume.picture.clone());
            Ok(Volume { picture: drawn.unwrap_or_else(|| gallery.add(deck_picture(&level, 720))), file, level })
        });
        library.0.push((id, volume.map_err(|error| error.to_string())));
    }
}

fn draw(library: Res<Library>, mut layers: ResMut<Layers>) {
    let cards = library.0.iter().enumerate().map(|(index, (id, volume))| {
        let frame = card().width(294.0).pad(10.0, 10.0).gap(5.0);
        match volume {
            Ok(volume) => {
                let start_here = (index == 0).then(|| text("Start here", 12.0).bold().colour(CYAN));
                let name = row().spread().with(text(&volume.level.name, 16.0).bold()).with_all(start_here);
                let teams =
                    if volume.level.is_race() { format!("race for {}", volume.level.teams) } else { "one team".into() };
                let kind = note(format!("{} · {teams}", capitalised(&volume.level.scenario_name())));
                let frame =
                    frame.on(SetupAction::Pick(index)).when(index == 0, |frame| frame.border(CYAN).key(KeyCode::Enter));
                frame.with(volume.plan(Vec2::new(256.0, 96.0))).with(name).with(kind)
            }
            Err(error) => frame
                .border(RED)
                .clipped()
                .with(text(id, 16.0).bold())
                .with(text(error.lines().next().unwrap_or_default(), 12.5).colour(RED)),
        }
    });
    let grid = row()
        .stretched()
        .wrapping()
        .gap(12.0)
        .scrolling()
        .style(|node| node.align_content = AlignContent::Start)
        .with_all(cards);
    layers.show(
        Layer::Screen,
        page(title("Choose a wreck", 26.0), grid, [button("Back", Screen::Menu).key(KeyCode::Escape)]),
    );
}
