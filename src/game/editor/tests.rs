use std::fs;

use super::document::Document;
use super::tools::{Kit, Tool};
use crate::board::Square;
use crate::content::{DoorState, Goal, KindId, LevelFile, Recruit, Side};
use crate::game::action::Field;

fn blank() -> Document {
    Document::new(LevelFile::new("new", "new", "")).unwrap()
}

fn with(tool: Tool) -> Kit {
    Kit { tool, ..Kit::default() }
}

fn drag(document: &mut Document, kit: &Kit, trail: &[[i32; 2]]) -> Result<(), &'static str> {
    let trail: Vec<_> = trail.iter().map(|&[x, y]| Square::new(x, y)).collect();
    document.edit(None, |draft, level| kit.apply(draft, level, &trail))
}

#[test]
fn a_room_is_reported_on_the_map_until_a_corridor_reaches_it() {
    let mut document = blank();
    assert!(document.findings.is_empty());
    drag(&mut document, &with(Tool::Room), &[[18, 0], [23, 5]]).unwrap();
    assert_eq!(document.findings.iter().map(|finding| finding.at).collect::<Vec<_>>(), [Some(Square::new(19, 1))]);
    drag(&mut document, &with(Tool::Corridor), &[[13, 2], [20, 2]]).unwrap();
    assert!(document.findings.is_empty());
    assert!(document.file.text.contains("#E...+........+...+....#"), "{}", document.file.text);
}

#[test]
fn every_change_can_be_undone_and_redone_and_a_typed_name_is_one_change() {
    let mut document = blank();
    let first = document.file.text.clone();
    drag(&mut document, &with(Tool::Room), &[[-4, -3], [0, 2]]).unwrap();
    for name in ["A", "Ab", "Abc"] {
        let rename = |draft: &mut crate::workshop::Draft, _: &_| {
            draft.set("name", Some(name.into()));
            Ok(Square::default())
        };
        document.edit(Some(Field::LevelName), rename).unwrap();
    }
    let last = document.file.text.clone();
    assert_eq!((document.origin(), document.is_unsaved), (Square::new(4, 3), true));
    (0..2).for_each(|_| document.undo());
    assert_eq!((&document.file.text, document.origin(), document.is_unsaved), (&first, Square::default(), false));
    (0..2).for_each(|_| document.redo());
    assert_eq!(document.file.text, last);
}

#[test]
fn a_queen_is_placed_marked_for_death_and_erased_with_her_objective() {
    let (mut document, at) = (blank(), [9, 2]);
    assert!(drag(&mut document, &with(Tool::Objective), &[at]).is_err());
    drag(&mut document, &Kit { recruit: Recruit::plain(KindId::new("queen")), ..with(Tool::Figure) }, &[at]).unwrap();
    drag(&mut document, &with(Tool::Objective), &[at]).unwrap();
    assert!(matches!(document.level.objectives[0].goal, Goal::Kill { figure, .. } if figure.as_str() == "queen"));
    assert!(document.findings.is_empty() && !document.level.is_fixed(Side::Defender));
    drag(&mut document, &with(Tool::Erase), &[at]).unwrap();
    assert_eq!(document.file.text, blank().file.text);
}

#[test]
fn clicks_work_doors_give_entries_and_let_the_air_out() {
    let mut document = blank();
    let states = [(); 4].map(|()| {
        drag(&mut document, &with(Tool::DoorState), &[[5, 3]]).unwrap();
        document.level.door_state(Square::new(5, 2))
    });
    assert_eq!(states, [DoorState::Open, DoorState::Welded, DoorState::Sealed, DoorState::Closed]);
    for is_on in [true, false] {
        drag(&mut document, &with(Tool::TeamEntry), &[[1, 3]]).unwrap();
        drag(&mut document, &with(Tool::Vacuum), &[[7, 1 + i32::from(is_on)]]).unwrap();
        assert_eq!([document.level.entries.len(), document.level.vacuum.len()], [usize::from(is_on); 2]);
    }
}

#[test]
fn the_editor_follows_its_file_and_keeps_the_last_good_level() {
    let folder = tempfile::tempdir().unwrap();
    let (mut document, path) = (blank(), folder.path().join("ship.toml"));
    document.save_to(&path).unwrap();
    assert_eq!(document.follow_file(), None);
    drag(&mut document, &with(Tool::Letter('x')), &[[8, 2]]).unwrap();
    let (mine, theirs) = (document.file.text.clone(), blank().file.text.replace("New Wreck", "Theirs"));

    fs::write(&path, "name = ").unwrap();
    assert!(document.follow_file().unwrap().unwrap_err().contains("ship.toml:1:"));
    assert!(document.is_file_broken && document.file.text == mine);

    fs::write(&path, theirs).unwrap();
    assert_eq!(document.follow_file(), Some(Ok(())));
    assert!(document.level.name == "Theirs" && !document.is_unsaved && !document.is_file_broken);
    document.undo();
    assert!(document.file.text == mine && document.is_unsaved);
}

#[test]
fn a_save_that_fails_leaves_the_work_unsaved() {
    let (mut document, blocker) = (blank(), tempfile::NamedTempFile::new().unwrap());
    drag(&mut document, &with(Tool::Letter('x')), &[[8, 2]]).unwrap();
    assert!(document.save_to(&blocker.path().join("ship.toml")).is_err());
    assert!(document.is_unsaved && document.path().is_none());
}

#[test]
fn objectives_are_named_reordered_and_erased_by_the_box() {
    let mut document = blank();
    for (name, at) in [("the pump", [7, 2]), ("the valve", [9, 3])] {
        drag(&mut document, &Kit { goal: "reach", name: name.into(), ..with(Tool::Objective) }, &[at]).unwrap();
    }
    let raise = |draft: &mut crate::workshop::Draft, _: &_| {
        draft.raise("objective", 1);
        Ok(Square::default())
    };
    document.edit(None, raise).unwrap();
    let names: Vec<_> = document.level.objectives.iter().map(|objective| objective.name.unwrap().as_str()).collect();
    assert_eq!(names, ["the valve", "the pump"]);
    drag(&mut document, &with(Tool::Erase), &[[6, 1], [10, 4]]).unwrap();
    assert!(document.level.objectives.is_empty() && document.findings.is_empty());
}
