//! The level's file and its folder.

use std::fs;

use super::*;
use crate::game::editor::FILE_NAME_FIELD;
use crate::game::editor::document::Document;
use crate::game::editor::requests::{FolderAction, Purpose};
use crate::workshop::{check_pack, load_operation};

fn blank() -> Document {
    Editor::blank().document
}

fn stack_crate(document: &mut Document, x: i32, y: i32) -> Result<(), String> {
    document.edit_map(|draft| draft.paint(&[(Square::new(x, y), 'x')]))
}

#[test]
fn the_editor_follows_its_file_and_keeps_the_last_good_level() {
    let folder = tempfile::tempdir().unwrap();
    let mut document = blank();
    let path = folder.path().join("ship.toml");
    document.save_to(&path).unwrap();
    assert_eq!(document.follow_file(), None);
    stack_crate(&mut document, 8, 2).unwrap();
    let mine = document.file.text.clone();
    let theirs = blank().file.text.replace("New Wreck", "Theirs");

    fs::write(&path, "name = ").unwrap();
    assert!(document.follow_file().unwrap().unwrap_err().contains("ship.toml:1:"));
    assert!(document.is_file_broken && document.file.text == mine);

    fs::write(&path, theirs).unwrap();
    assert_eq!(document.follow_file(), Some(Ok(())));
    assert!(document.is_contested() && document.file.text == mine);
    document.resolve(true);
    assert!(document.level.name == "Theirs" && !document.is_unsaved && !document.is_file_broken);
    document.undo();
    assert!(document.file.text == mine && document.is_unsaved);
}

#[test]
fn a_save_that_fails_leaves_the_work_unsaved() {
    let mut document = blank();
    let blocker = tempfile::NamedTempFile::new().unwrap();
    stack_crate(&mut document, 8, 2).unwrap();
    assert!(document.save_to(&blocker.path().join("ship.toml")).is_err());
    assert!(document.is_unsaved && document.path().is_none());
}

/// A document on a copy of one of tests/cases/levels.
fn opened(case: &str) -> (tempfile::TempDir, Document) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(case);
    fs::copy(format!("{}/tests/cases/levels/{case}", env!("CARGO_MANIFEST_DIR")), &path).unwrap();
    (folder, Document::new(LevelFile::open(&path).unwrap()))
}

#[test]
fn a_level_with_an_odd_letter_or_no_scenario_shows_its_own_settings() {
    let (_folder, document) = opened("editor-odd-letter.toml");
    assert_eq!(document.findings.iter().map(|finding| finding.at).collect::<Vec<_>>(), [Some(Square::new(10, 3))]);
    let misspelt = Document::new(LevelFile::new("a", "a", &document.file.text.replace("infested", "infest")));
    for level in [&document.level, &misspelt.level] {
        assert_eq!((level.rounds, level.team_points, level.fate, level.deck.width()), (16, 250, true, 21));
    }
}

#[test]
fn a_file_that_is_not_toml_is_followed_until_it_is_mended_and_never_saved_over() {
    let (_folder, mut document) = opened("editor-bad-toml.toml");
    let path = document.path().unwrap();
    let broken = fs::read_to_string(document.path().unwrap()).unwrap();
    assert!(document.never_read.as_ref().unwrap().contains("toml:2:"));
    assert!(stack_crate(&mut document, 1, 1).is_err() && document.save_to(&path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);

    fs::write(&path, broken.replace("Cold Store\n", "Cold Store\"\n")).unwrap();
    assert_eq!(document.follow_file(), Some(Ok(())));
    assert!(document.never_read.is_none() && document.level.rounds == 16 && !document.is_unsaved);
    assert!(!document.can_undo() && !document.can_redo());
}

#[test]
fn a_change_that_the_editor_has_not_seen_is_not_saved_over_even_by_restored_work() {
    let (_folder, mut document) = opened("ambush-boss.toml");
    let path = document.path().unwrap();
    stack_crate(&mut document, 8, 2).unwrap();
    let mut restored = Document::restore(document.unsaved_work().unwrap());
    assert!(restored.is_unsaved && restored.file.text == document.file.text && restored.follow_file().is_none());

    fs::write(&path, format!("rounds = 9\n{}", fs::read_to_string(&path).unwrap())).unwrap();
    assert!(restored.save_to(&path).is_err());
    restored.follow_file();
    restored.resolve(false);
    assert!(restored.is_unsaved && restored.save_to(&path).is_ok());
    assert_eq!(fs::read_to_string(&path).unwrap(), document.file.text);
}

#[test]
fn levels_are_copied_linked_renamed_and_packed_and_no_name_replaces_a_file() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("saga");
    let mut editor = Editor::blank();
    editor.document.save_to(&folder.join("one.toml")).unwrap();
    let name = |editor: &mut Editor, purpose, name| {
        editor.on_file(FileAction::Name(purpose));
        editor.type_into(FILE_NAME_FIELD, name).unwrap();
        editor.on_file(FileAction::Named)
    };
    editor.type_in("name", "Second");
    assert!(name(&mut editor, Purpose::Save(None), "One").contains("already"));
    assert!(name(&mut editor, Purpose::Save(None), "two").starts_with("Saved"));
    editor.work_on_folder(FolderAction::Open).unwrap();
    editor.work_on_folder(FolderAction::NewOperation).unwrap();
    editor.press("Add a mission");
    editor.choose("New Wreck");
    editor.press("If it is lost");
    editor.choose("two");
    editor.type_in("id", "deep");
    editor.work_on_folder(FolderAction::Close).unwrap();
    assert!(name(&mut editor, Purpose::Rename, "three").starts_with("Saved") && !folder.join("two.toml").exists());
    let plan = load_operation(&LevelFile::open(&folder.join("operation.toml")).unwrap()).unwrap().0;
    let missions: Vec<_> =
        plan.missions.iter().map(|one| (one.id.as_str(), one.level.name.as_str(), one.won, one.lost)).collect();
    assert_eq!(missions, [("two", "Second", Some(1), None), ("deep", "New Wreck", None, Some(0))]);
    for action in
        [FolderAction::Open, FolderAction::Show(folder.join("pack.toml")), FolderAction::MakePack, FolderAction::Close]
    {
        editor.work_on_folder(action).unwrap();
    }
    let packed = check_pack(&fs::read(root.path().join("saga.derelict")).unwrap()).unwrap();
    assert_eq!(packed.summary(), "Saga 1.0: 2 levels, 1 operation");
    editor.on_file(FileAction::Delete);
    assert!(
        !folder.join("three.toml").exists() && editor.document.is_unsaved && editor.document.level.name == "Second"
    );
}
