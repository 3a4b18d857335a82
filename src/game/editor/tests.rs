use std::fs;

use super::LEVEL_NAME_FIELD;
use super::document::Document;
use super::tools::{Tool, ToolSettings, what_went};
use crate::board::Square;
use crate::content::{DoorState, Goal, KindId, LevelFile, Recruit, Side};

fn blank() -> Document {
    Document::new(LevelFile::new("new", "new", ""))
}

fn with(tool: Tool) -> ToolSettings {
    ToolSettings { tool, ..ToolSettings::default() }
}

fn drag(document: &mut Document, kit: &ToolSettings, trail: &[[i32; 2]]) -> Result<(), &'static str> {
    let trail: Vec<_> = trail.iter().map(|&[x, y]| Square::new(x, y)).collect();
    document.edit(None, |draft, level| kit.clone().apply(draft, level, &trail))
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
        let rename = |draft: &mut crate::workshop::LevelDraft, _: &_| {
            draft.set("name", Some(name.into()));
            Ok(Square::default())
        };
        document.edit(Some(LEVEL_NAME_FIELD), rename).unwrap();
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
    drag(&mut document, &ToolSettings { recruit: Recruit::plain(KindId::new("queen")), ..with(Tool::Figure) }, &[at])
        .unwrap();
    drag(&mut document, &with(Tool::Objective), &[at]).unwrap();
    assert!(matches!(document.level.objectives[0].goal, Goal::Kill { figure, .. } if figure.as_str() == "queen"));
    assert!(document.findings.is_empty() && !document.level.is_fixed(Side::Defender));
    drag(&mut document, &with(Tool::Erase), &[at]).unwrap();
    assert_eq!(document.file.text, blank().file.text);
}

#[test]
fn clicks_work_doors_give_entries_and_let_the_air_out() {
    let mut document = blank();
    let states = [(); 5].map(|()| {
        drag(&mut document, &with(Tool::DoorState), &[[5, 3]]).unwrap();
        document.level.door_state(Square::new(5, 2))
    });
    assert_eq!(states, [DoorState::Open, DoorState::Welded, DoorState::Sealed, DoorState::Locked, DoorState::Closed]);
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
    assert!(document.is_contested() && document.file.text == mine);
    document.resolve(true);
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
        drag(&mut document, &ToolSettings { goal: "reach", name: name.into(), ..with(Tool::Objective) }, &[at])
            .unwrap();
    }
    let raise = |draft: &mut crate::workshop::LevelDraft, _: &_| {
        draft.raise("objective", 1);
        Ok(Square::default())
    };
    document.edit(None, raise).unwrap();
    let names: Vec<_> = document.level.objectives.iter().map(|objective| objective.name.unwrap().as_str()).collect();
    assert_eq!(names, ["the valve", "the pump"]);
    drag(&mut document, &with(Tool::Erase), &[[6, 1], [10, 4]]).unwrap();
    assert!(document.level.objectives.is_empty() && document.findings.is_empty());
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
    let (path, broken) = (document.path().unwrap(), fs::read_to_string(document.path().unwrap()).unwrap());
    assert!(document.never_read.as_ref().unwrap().contains("toml:2:"));
    assert!(drag(&mut document, &with(Tool::Letter('x')), &[[1, 1]]).is_err() && document.save_to(&path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);

    fs::write(&path, broken.replace("Cold Store\n", "Cold Store\"\n")).unwrap();
    assert_eq!(document.follow_file(), Some(Ok(())));
    assert!(document.never_read.is_none() && document.level.rounds == 16 && !document.is_unsaved);
    assert_eq!(document.history(), [false; 2]);
}

#[test]
fn a_change_that_the_editor_has_not_seen_is_not_saved_over_even_by_restored_work() {
    let (_folder, mut document) = opened("ambush-boss.toml");
    let path = document.path().unwrap();
    drag(&mut document, &with(Tool::Letter('x')), &[[8, 2]]).unwrap();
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
fn a_figure_that_is_changed_keeps_its_id_and_its_objective() {
    let (mut document, mut kit) = (blank(), with(Tool::Figure));
    drag(&mut document, &kit, &[[9, 2]]).unwrap();
    drag(&mut document, &with(Tool::Objective), &[[9, 2]]).unwrap();
    kit.recruit.weapon = Some(crate::content::WeaponId::new("rifle"));
    drag(&mut document, &kit, &[[9, 2]]).unwrap();
    let figures = &document.level.figures;
    assert!(figures.len() == 1 && figures[0].id.is_some() && figures[0].recruit == kit.recruit);
    assert_eq!(document.level.objectives.len(), 1);
}

#[test]
fn erasing_an_event_says_what_went_with_it() {
    let (_folder, mut document) = opened("ambush-boss.toml");
    let before = document.level.clone();
    drag(&mut document, &with(Tool::Erase), &[[15, 2]]).unwrap();
    assert!(what_went(&before, &document.level).unwrap().starts_with("Erased 1 event, 1 figure that it brought."));
}

#[test]
fn a_name_is_used_once_and_a_rooms_message_is_edited_rather_than_doubled() {
    let (mut document, mut kit) =
        (blank(), ToolSettings { goal: "reach", name: "the pump".into(), ..with(Tool::Objective) });
    let mut click =
        |kit: &mut ToolSettings, x| document.edit(None, |draft, level| kit.apply(draft, level, &[Square::new(x, 2)]));
    [7, 8].into_iter().for_each(|x| click(&mut kit, x).unwrap());
    (kit.tool, kit.message) = (Tool::Message, "Who goes".into());
    click(&mut kit, 9).unwrap();
    assert!(click(&mut kit, 10).is_err());
    kit.message += " there?";
    click(&mut kit, 10).unwrap();
    assert_eq!(document.level.objectives.iter().filter(|objective| objective.name.is_some()).count(), 1);
    assert_eq!(
        document.level.events.iter().map(|event| event.message.as_deref()).collect::<Vec<_>>(),
        [Some("Who goes there?")]
    );
}
