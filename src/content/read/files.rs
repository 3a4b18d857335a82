//! What kind of file a TOML text is, and which other files it names.

use super::value::{Value, normalise};
use crate::content::{Library, Problems, Subject};

/// Each key that only one kind of file has at its top. The first of each kind is one that it must have.
pub(super) const MARKS: [(&str, Library); 4] = [
    ("scenario", Library::Levels),
    ("faction", Library::Campaigns),
    ("mission", Library::Operations),
    ("corporation", Library::Careers),
];

/// What a file is, by its keys. One that shows nothing is taken for a level.
pub fn kind_of_file(text: &str) -> Library {
    let Some(root) = Value::parse(text, &mut Problems::default()) else { return Library::Levels };
    let mark = MARKS.into_iter().find(|(key, _)| root.get(key).is_some());
    mark.map_or(Library::Levels, |(_, kind)| kind)
}

/// Whether it is meant for the game, even if it has errors.
pub fn is_game_file(text: &str) -> bool {
    let is_mark = |key: &str| MARKS.iter().any(|(mark, _)| *mark == key) || ["map", "finale"].contains(&key);
    if let Some(root) = Value::parse(text, &mut Problems::default()) {
        return root.entries(&mut Problems::default()).unwrap_or_default().iter().any(|entry| is_mark(&entry.key));
    }
    let mut keys = text.lines().filter_map(|line| line.trim_start_matches(['[', ' ', '\t']).split(['=', ']']).next());
    keys.any(|key| is_mark(&normalise(key)))
}

/// A path, or for a level or an operation perhaps an id, as a file gives it.
pub enum NamedFile {
    Picture(String, Subject),
    Playable(String, Library),
}

pub fn files_named(text: &str) -> Vec<NamedFile> {
    let Some(root) = Value::parse(text, &mut Problems::default()) else { return Vec::new() };
    let given = |value: &Value, key| Some(value.get(key)?.text(&mut Problems::default())?.trim().to_owned());
    let mut named = Vec::new();
    for (key, subject) in [("kinds", Subject::Figure), ("weapons", Subject::Weapon)] {
        let entries = root.get(key).and_then(|table| table.entries(&mut Problems::default())).unwrap_or_default();
        let pictures = entries.iter().filter_map(|entry| given(&entry.value, "picture"));
        named.extend(pictures.map(|path| NamedFile::Picture(path, subject)));
    }
    let listed = ["mission", "wreck"].into_iter().filter_map(|key| root.get(key)).flat_map(Value::items);
    let mut levels: Vec<_> = listed.filter_map(|item| given(item, "level")).collect();
    // A level has a `first` too, which is a side.
    if root.get("finale").is_some() {
        levels.extend(given(&root, "first"));
    }
    named.extend(levels.into_iter().map(|name| NamedFile::Playable(name, Library::Levels)));
    named.extend(given(&root, "finale").map(|name| NamedFile::Playable(name, Library::Operations)));
    named
}
