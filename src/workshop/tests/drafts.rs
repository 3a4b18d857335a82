//! Editing a file keeps all that the edit does not touch.

use super::*;
use crate::board::Square;

const BY_HAND: &str = r#"# My first ship
Name = 'Tub'   # a working title

scenario = "robot"

# Deck one
MAP = """
#####
#e..#
#####
"""
counter = [{ at = [3, 1], value = 5 }]   # the prize

# The ambush
[[event]]
enter = [2, 1]
[[event.figure]]
side = "defender"
kind = "drone"
AT = [3, 1] # by the wall
"#;

fn edited(change: impl FnOnce(&mut LevelDraft)) -> String {
    let mut draft = LevelDraft::parse(BY_HAND).unwrap();
    change(&mut draft);
    draft.text()
}

#[test]
fn a_key_is_set_in_place_added_above_the_map_and_removed_without_its_comments() {
    assert_eq!(edited(|_| {}), BY_HAND);
    assert_eq!(edited(|draft| draft.set("name", Some("A \"Tub\"".into()))), BY_HAND.replace("'Tub'", "'A \"Tub\"'"));
    assert_eq!(
        edited(|draft| draft.set("teams", Some(2.into()))),
        BY_HAND.replace("robot\"\n", "robot\"\nteams = 2\n")
    );
    assert!(edited(|draft| draft.set("name", None)).starts_with("# My first ship\n\nscenario"));
}

#[test]
fn all_that_names_a_square_moves_with_the_map() {
    let text = edited(|draft| assert_eq!(draft.paint(&[(Square::new(-2, -1), '#')]), Some(Square::new(2, 1))));
    let moved = BY_HAND.replace("[3, 1]", "[5, 2]").replace("[2, 1]", "[4, 2]");
    assert_eq!(text, moved.replace("\"\"\"\n#####\n#e..#\n#####\n\"\"\"", "'''\n#\n  #####\n  #E..#\n  #####\n'''"));

    let top_row: Vec<_> = (0..5).map(|x| (Square::new(x, 0), ' ')).collect();
    assert!(edited(|draft| _ = draft.paint(&top_row)).contains("enter = [2, 0]"));
    assert_eq!(edited(|draft| assert_eq!(draft.paint(&[(Square::new(256, 0), '#')]), None)), BY_HAND);
}

#[test]
fn a_table_is_added_and_taken_in_the_files_own_style() {
    let at = [("at", square_value(Square::new(2, 1)))];
    assert!(edited(|draft| draft.add("counter", &at)).contains("value = 5 }, { at = [2, 1] }]   # the prize"));
    assert!(edited(|draft| draft.add("vacuum", &at)).ends_with("# by the wall\n\n[[vacuum]]\nat = [2, 1]\n"));
    for kind in ["counter", "vacuum"] {
        let there_and_back = |draft: &mut LevelDraft| {
            draft.add(kind, &at);
            assert!(draft.take(kind, &at) && !draft.take(kind, &at));
        };
        assert_eq!(edited(there_and_back), BY_HAND);
    }
}

#[test]
fn a_corridor_round_a_corner_is_walled_and_has_a_door_at_each_end() {
    let (mut draft, at) = (LevelDraft::blank(), Square::new);
    draft.set("scenario", Some("robot".into()));
    draft.paint(
        &[room(at(0, 0), at(5, 5), |_| ' '), room(at(9, 8), at(14, 13), |_| ' '), vec![(at(1, 1), 'E')]].concat(),
    );
    let level = |draft: &LevelDraft| load(&LevelFile::new("draft", "draft", &draft.text()), &[]).unwrap();
    let deck = level(&draft).level.deck;
    draft.paint(&corridor(at(3, 2), at(11, 10), |square| deck.letter(square)));
    let Loaded { level, warnings } = level(&draft);
    assert_eq!((warnings.as_str(), level.deck.doors().len(), level.deck.sections().count()), ("", 2, 3));
}
