//! Every level that there is to play, read and checked, for the screens that offer them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::prelude::*;

use crate::content::{Level, LevelFile, Library, PackFolder};
use crate::game::briefing::DeckChart;
use crate::game::ui::Gallery;
use crate::workshop::{self, Outline, Place};

#[derive(Resource, Default)]
pub(super) struct LevelList {
    pub levels: Vec<ListedLevel>,
    /// By the packs' ids.
    pack_names: BTreeMap<String, String>,
}

pub(super) struct ListedLevel {
    pub id: String,
    /// The level, or why it cannot be played.
    pub loaded: Result<LoadedLevel, String>,
    /// As it was when last read.
    file: Result<LevelFile, String>,
}

#[derive(Clone)]
pub(super) struct LoadedLevel {
    pub file: LevelFile,
    pub level: Level,
    pub chart: DeckChart,
}

impl LoadedLevel {
    pub fn new(file: LevelFile, level: Level, gallery: &mut Gallery) -> Self {
        Self { chart: DeckChart::new(&level, gallery), file, level }
    }

    fn without_pictures(file: LevelFile, gallery: &mut Gallery) -> Result<Self, String> {
        let loaded = workshop::load(&file.clone().for_a_list(), &[]).map_err(|error| error.to_string())?;
        Ok(Self::new(file, loaded.level, gallery))
    }

    /// The list reads a level without them.
    pub fn with_pictures(self) -> Result<Self, String> {
        let loaded = workshop::load(&self.file, &[]).map_err(|error| error.to_string())?;
        Ok(Self { level: loaded.level, ..self })
    }

    pub fn is_shipped(&self) -> bool {
        self.file.path.is_none()
    }
}

impl LevelList {
    /// The folder is read afresh each time, but only a level that has changed is checked and drawn again.
    pub fn refresh(&mut self, gallery: &mut Gallery) {
        let mut levels = Vec::new();
        for (id, file) in Library::Levels.files() {
            let file = file.map_err(|error| error.to_string());
            let loaded = match self.levels.iter().find(|known| known.file == file) {
                Some(known) => known.loaded.clone(),
                None => file.clone().and_then(|file| LoadedLevel::without_pictures(file, gallery)),
            };
            levels.push(ListedLevel { id, loaded, file });
        }
        self.levels = levels;

        self.pack_names.clear();
        for pack in PackFolder::all() {
            if let Some(manifest) = workshop::manifest_of(&pack.path) {
                self.pack_names.insert(pack.id, manifest.name);
            }
        }
    }

    pub fn playable(&self) -> impl Iterator<Item = &LoadedLevel> {
        self.levels.iter().filter_map(|listed| listed.loaded.as_ref().ok())
    }

    pub fn pack_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.pack_names.get(id).map_or(id, String::as_str)
    }
}

pub(super) fn read_levels(mut library: ResMut<LevelList>, mut gallery: Gallery) {
    library.refresh(&mut gallery);
}

/// A lesson is played from the tutorial, and a shipped mission from its operation or career, whose story it would give away.
pub(super) fn stands_alone(file: &LevelFile) -> bool {
    static MISSIONS: LazyLock<Vec<String>> = LazyLock::new(shipped_missions);
    !file.is_tutorial() && !MISSIONS.contains(&file.id)
}

/// The ids of the levels that the shipped operations and careers play.
fn shipped_missions() -> Vec<String> {
    let mut ids = Vec::new();
    for operation in Library::Operations.shipped() {
        let outline = Outline::of(&operation.text);
        ids.extend(outline.tables(&["mission"]).iter().filter_map(|mission| outline.text(&mission.key("level"))));
    }
    for career in Library::Careers.shipped() {
        ids.extend(Outline::of(&career.text).text(&Place::of("first")));
    }
    ids
}
