//! Levels and pictures to choose from.

use std::path::Path;

use super::{MOST_OFFERED, Offer, Sources};
use crate::art::Cast;
use crate::content::{LevelFile, Library, MANIFEST, Subject, id_of, kind_of_file, open_picture};
use crate::game::editor::form::change::Change;
use crate::game::ui::Art;
use crate::storage;
use crate::workshop::{Ids, Outline, Place};

/// Those in the folder, and then those that are shipped.
pub fn levels(at: &Place, sources: &Sources) -> Vec<Offer> {
    let offer = |file: &LevelFile, name: &str, about| {
        let title = Outline::of(&file.text).text(&Place::of("name")).unwrap_or(file.id.clone());
        Offer::new(title, about, choose_level(at, name, file, sources.outline))
    };
    let mut offers = Vec::new();
    for found in sources.folder.into_iter().flat_map(storage::walk).flatten().take(MOST_OFFERED) {
        let name = &found.name;
        if name.to_lowercase().ends_with(".toml")
            && name != MANIFEST
            && let Ok(file) = LevelFile::open(&found.path)
            && kind_of_file(&file.text) == Library::Levels
        {
            offers.push(offer(&file, name, say!(form_level_in_folder, name)));
        }
    }
    for file in Library::Levels.shipped().iter().filter(|file| !file.is_tutorial()) {
        offers.push(offer(file, &file.id, say!(form_level_shipped, name = file.id)));
    }
    offers
}

/// A new mission is named after its level, and follows the last if that led nowhere.
fn choose_level(at: &Place, name: &str, file: &LevelFile, outline: &Outline) -> Change {
    let mission = at.parent();
    let mut edits = Vec::new();
    if !outline.has(&mission) {
        let id = outline.fresh_id(Ids::Missions, &file.id);
        edits.push(mission.key("id").set(id.as_str()));
        if let Some(last) = outline.tables(&["mission"]).last()
            && !outline.has(&last.key("won"))
        {
            edits.push(last.key("won").set(id));
        }
    }
    edits.push(at.set(name));
    Change::of(edits)
}

pub fn pictures(folder: Option<&Path>, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let is_picture = |name: &str| [".svg", ".png"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    let files = folder.into_iter().flat_map(storage::walk).flatten().take(10 * MOST_OFFERED);
    let mut offers = Vec::new();
    for found in files.filter(|found| is_picture(&found.name)).take(MOST_OFFERED) {
        let mut offer = Offer::new(id_of(&found.path), found.name.clone(), change(&found.name));
        match open_picture(&found.path, Subject::Figure) {
            Ok(Some(picture)) => offer.art = Some(Art::from(Cast::Own(picture)).facing_up()),
            Ok(None) => offer.about = say!(form_picture_blank),
            Err(cause) => offer.about = say!(form_picture_faulty, cause),
        }
        offers.push(offer);
    }
    offers
}
