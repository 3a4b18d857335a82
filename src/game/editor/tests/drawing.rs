//! The tools, the mirror and the selection.

use super::*;
use crate::content::{DoorState, Goal, Side};
use crate::game::editor::mirror::{Axis, Mirror};
use crate::game::editor::requests::SelectionAction;
use crate::game::editor::tools::what_was_erased;

#[test]
fn a_room_is_reported_on_the_map_until_a_corridor_reaches_it() {
    let mut editor = Editor::blank();
    assert!(editor.document.findings.is_empty());
    editor.drag(Tool::Room, &[[18, 0], [23, 5]]).unwrap();
    assert_eq!(
        editor.document.findings.iter().map(|finding| finding.at).collect::<Vec<_>>(),
        [Some(Square::new(19, 1))]
    );
    editor.drag(Tool::Corridor, &[[13, 2], [20, 2]]).unwrap();
    assert!(editor.document.findings.is_empty());
    assert_eq!(editor.document.draft().rows()[2], "#E...+........+...+....#");
}

#[test]
fn every_change_can_be_undone_and_redone_and_a_typed_name_is_one_change() {
    let mut editor = Editor::blank();
    let first = editor.document.file.text.clone();
    editor.drag(Tool::Room, &[[-4, -3], [0, 2]]).unwrap();
    editor.type_in("name", "Abc");
    let document = &mut editor.document;
    let last = String::from("name = \"Abc\"");
    assert_eq!((document.origin(), document.is_unsaved), (Square::new(4, 3), true));
    document.undo();
    document.undo();
    assert_eq!((&document.file.text, document.origin(), document.is_unsaved), (&first, Square::default(), false));
    document.redo();
    document.redo();
    assert!(document.file.text.contains(&last) && document.origin() == Square::new(4, 3));
}

#[test]
fn a_queen_is_placed_marked_for_death_and_erased_with_her_objective() {
    let mut editor = Editor::blank();
    let at = [9, 2];
    editor.drag(Tool::Figure, &[at]).unwrap();
    editor.press("Kind");
    editor.choose("Queen");
    editor.drag(Tool::Objective, &[at]).unwrap();
    let level = &editor.document.level;
    assert!(matches!(level.objectives[0].goal, Goal::Kill { figure, .. } if figure.as_str() == "queen"));
    assert!(editor.document.findings.is_empty() && !level.is_fixed(Side::Defender));
    editor.drag(Tool::Erase, &[at]).unwrap();
    assert_eq!(editor.document.file.text, Editor::blank().document.file.text);
    editor.drag(Tool::Figure, &[at]).unwrap();
    assert_eq!(
        (editor.document.level.figures[0].recruit.kind.as_str(), editor.document.level.figures[0].id),
        ("queen", None)
    );
}

#[test]
fn clicks_work_doors_give_entries_and_let_the_air_out() {
    let mut editor = Editor::blank();
    let states = [(); 5].map(|()| {
        editor.drag(Tool::DoorState, &[[5, 3]]).unwrap();
        editor.document.level.door_state(Square::new(5, 2))
    });
    assert_eq!(states, [DoorState::Open, DoorState::Welded, DoorState::Sealed, DoorState::Locked, DoorState::Closed]);
    for is_on in [true, false] {
        editor.drag(Tool::TeamEntry, &[[1, 3]]).unwrap();
        editor.drag(Tool::Vacuum, &[[7, 1 + i32::from(is_on)]]).unwrap();
        assert_eq!([editor.document.level.entries.len(), editor.document.level.vacuum.len()], [usize::from(is_on); 2]);
    }
}

#[test]
fn erasing_an_event_says_what_went_with_it() {
    let mut editor = of(include_str!("../../../../tests/cases/levels/ambush-boss.toml"));
    let before = editor.document.outline.clone();
    editor.drag(Tool::Erase, &[[15, 2]]).unwrap();
    let erased = what_was_erased(&before, &editor.document.outline).unwrap();
    assert!(erased.starts_with("Erased 1 event, 1 figure that an event brought"));
}

#[test]
fn a_ship_drawn_in_the_mirror_is_the_same_both_ways_as_the_map_grows() {
    let mut editor = of("scenario = 'robot'\nmap = '''\n######\n#....#\n#....#\n#....#\n#....#\n######\n'''");
    let deck = editor.document.level.deck.clone();
    let origin = Square::default();
    let mirror = Mirror::default().toggled(Axis::X, &deck, origin).toggled(Axis::Y, &deck, origin);
    editor.act(EditorAction::Reflect(mirror));
    editor.drag(Tool::Room, &[[-9, -8], [-4, -3]]).unwrap();
    editor.drag(Tool::Corridor, &[[2, 3], [11, 10]]).unwrap();
    editor.drag(Tool::Letter('E'), &[[1, 1]]).unwrap();
    editor.drag(Tool::Figure, &[[2, 2]]).unwrap();
    let deck = &editor.document.level.deck;
    let figures = &editor.document.level.figures;
    for at in deck.squares() {
        let images = [Square::new(deck.width() - 1 - at.x, at.y), Square::new(at.x, deck.height() - 1 - at.y)];
        assert_eq!(images.map(|image| deck.letter(image)), [deck.letter(at); 2], "{}", editor.document.file.text);
    }
    assert_eq!((deck.entries().len(), figures.len(), editor.causes()), (4, 4, vec![]), "{}", editor.document.file.text);
}

#[test]
fn a_thing_is_dragged_and_a_box_is_moved_flipped_cut_and_pasted() {
    let mut editor = Editor::blank();
    let figures = |editor: &Editor| {
        editor.document.level.figures.iter().map(|one| one.at.map(|at| [at.x, at.y]).unwrap()).collect::<Vec<_>>()
    };
    editor.drag(Tool::Figure, &[[7, 1]]).unwrap();
    editor.drag(Tool::Select, &[[7, 1], [6, 1]]).unwrap();
    assert_eq!(figures(&editor), [[6, 1]]);
    editor.drag(Tool::Select, &[[5, 0], [14, 5]]).unwrap();
    editor.act(EditorAction::Selection(SelectionAction::Flip(Axis::Y)));
    assert_eq!((figures(&editor), editor.document.level.deck.sites('N')), (vec![[6, 4]], vec![Square::new(11, 2)]));
    editor.drag(Tool::Select, &[[9, 3], [11, 1]]).unwrap();
    assert_eq!((figures(&editor), editor.area().unwrap().first), (vec![[8, 4]], Square::new(7, 0)));
    editor.act(EditorAction::Selection(SelectionAction::Cut));

    for at in [[5, 2], [14, 0]] {
        editor.act(EditorAction::Selection(SelectionAction::Paste));
        editor.click(at);
    }
    assert_eq!((figures(&editor), editor.causes()), (vec![[6, 4], [15, 4]], vec![]), "{}", editor.document.file.text);
}

const VAULT: &str = "scenario = 'robot'\nmap = '''\n#######\n#E.+..#\n#######\n'''\n\
    # The way in\n[[event]]\nuse = [2, 1]\ndoor = { at = [3, 1], state = 'open' }\n\
    # The guard\n[[figure]]\nside = 'defender'\nkind = 'imp'\nat = [4, 1]\n\
    [kinds.imp]\nlike = 'cockroach'\nweapon = 'fang'\n[weapons.fang]\ndamage = '1d6'\n";

#[test]
fn what_is_cut_and_pasted_keeps_its_comments_and_all_that_names_it() {
    let mut editor = of(VAULT);
    editor.drag(Tool::Select, &[[3, 0], [6, 2]]).unwrap();
    editor.act(EditorAction::Selection(SelectionAction::Cut));
    editor.click([4, 0]);
    let moved = VAULT.replace("[4, 1]", "[5, 1]").replace("[3, 1]", "[4, 1]").replace("#######", "### ####");
    assert_eq!(editor.document.file.text, moved.replace("#E.+", "#E. +"));
}

#[test]
fn a_figure_that_is_pasted_in_another_level_brings_its_kind_and_weapon() {
    let mut editor = of(VAULT);
    editor.drag(Tool::Select, &[[4, 1]]).unwrap();
    editor.act(EditorAction::Selection(SelectionAction::Copy));
    let mut other = Editor { clipboard: editor.clipboard, ..Editor::blank() };
    other.drag(Tool::Paste, &[[7, 1]]).unwrap();
    let has = |table: &str, id: &str| other.document.outline.has(&crate::workshop::Place::of(table).key(id));
    assert!(has("kinds", "imp") && has("weapons", "fang"), "{}", other.document.file.text);
}
