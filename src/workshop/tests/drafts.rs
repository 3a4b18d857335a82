//! Editing a file keeps all that the edit does not touch.

use super::*;
use crate::board::Square;
use crate::content::Trigger;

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
breach = [1, 1]
door = [
    { at = [4, 1], state = "open" }, # the hatch
]

[[event.figure]]
side = "defender"
kind = "drone"
AT = [3, 1] # by the wall

# The answer
[[event]]
id = "late"
use = [2, 1]
"#;

fn edited(change: impl FnOnce(&mut Draft)) -> String {
    let mut draft = Draft::parse(BY_HAND).unwrap();
    change(&mut draft);
    draft.text()
}

fn applied(edits: &[Edit]) -> String {
    edited(|draft| draft.apply(edits))
}

fn event(index: usize) -> Place {
    Place::of("event").item(index)
}

#[test]
fn a_key_is_set_in_place_added_above_the_map_and_removed_without_its_comments() {
    assert_eq!(applied(&[]), BY_HAND);
    assert_eq!(applied(&[Place::of("name").set("A \"Tub\"")]), BY_HAND.replace("'Tub'", "'A \"Tub\"'"));
    assert_eq!(applied(&[Place::of("teams").set(2)]), BY_HAND.replace("robot\"\n", "robot\"\nteams = 2\n"));
    assert!(applied(&[Place::of("name").remove()]).starts_with("# My first ship\nscenario"));
    let at = event(0).key("figure").item(0).key("at");
    assert_eq!(applied(&[at.set(vec![2, 1])]), BY_HAND.replace("AT = [3, 1]", "AT = [2, 1]"));
}

#[test]
fn all_that_names_a_square_moves_with_the_map() {
    let text = edited(|draft| assert_eq!(draft.paint(&[(Square::new(-2, -1), '#')]), Some(Square::new(2, 1))));
    let moved = BY_HAND
        .replace("[4, 1]", "[6, 2]")
        .replace("[3, 1]", "[5, 2]")
        .replace("[2, 1]", "[4, 2]")
        .replace("[1, 1]", "[[3, 2]]");
    assert_eq!(text, moved.replace("\"\"\"\n#####\n#e..#\n#####\n\"\"\"", "'''\n#\n  #####\n  #E..#\n  #####\n'''"));
    let top_row: Vec<_> = (0..5).map(|x| (Square::new(x, 0), ' ')).collect();
    let cropped = edited(|draft| assert!(draft.paint(&top_row).is_some()));
    assert!(cropped.contains("enter = [2, 0]"));
    assert_eq!(edited(|draft| assert_eq!(draft.paint(&[(Square::new(256, 0), '#')]), None)), BY_HAND);
}

#[test]
fn a_table_is_added_and_taken_in_the_files_own_style() {
    let table = table_value([("at", square_value(Square::new(2, 1)))]);
    let add = |list: Place| applied(&[list.item(9).set(table.clone())]);
    assert!(add(Place::of("counter")).contains("value = 5 }, { at = [2, 1] }]   # the prize"));
    assert!(add(Place::of("vacuum")).ends_with("use = [2, 1]\n\n[[vacuum]]\nat = [2, 1]\n"));
    assert!(add(event(0).key("door")).contains("}, # the hatch\n    { at = [2, 1] },\n]"));
    assert!(add(event(1).key("blast")).ends_with("blast = [{ at = [2, 1] }]\n"));
    for item in [Place::of("counter").item(1), Place::of("vacuum").item(0), event(1).key("blast").item(0)] {
        assert_eq!(applied(&[item.set(table.clone()), item.remove()]), BY_HAND);
    }
    let heal = Place::of("kinds").key("imp").key("each_round").key("heal");
    assert!(applied(&[heal.set(1)]).ends_with("\n\n[kinds.imp]\neach_round = { heal = 1 }\n"));
    assert_eq!(applied(&[heal.set(1), heal.remove()]), BY_HAND);
}

#[test]
fn taking_an_item_from_a_list_leaves_the_comments_of_the_others() {
    let mut draft = Draft::parse("gear = [\n    'a', # first\n    'b', # second\n    'c', # third\n]\n").unwrap();
    draft.apply(&[Place::of("gear").item(1).remove()]);
    assert_eq!(draft.text(), "gear = [\n    'a', # first\n    'c', # third\n]\n");
    draft.apply(&[Place::of("gear").item(1).remove()]);
    assert_eq!(draft.text(), "gear = [\n    'a', # first\n]\n");
}

#[test]
fn an_event_that_changes_places_takes_its_figures_and_comments_along() {
    let text = applied(&[Edit::Raise(event(1))]);
    let outline = Outline::of(&text);
    assert_eq!(outline.figures(), [event(1).key("figure").item(0)]);
    assert!(
        text.contains("# The answer\n[[event]]\nid = \"late\"") && text.contains("# The ambush\n[[event]]\nenter"),
        "{text}"
    );
}

#[test]
fn a_new_id_is_followed_by_all_that_named_the_old() {
    let text = "[[event]]\nid = 'a'\n[[event]]\nafter = ['b', 'a']\nunless = 'a'\nmessage = 'a'\nfigure = { kind = 'Imp' }\n\
                # mine\n[kinds.imp]\non_death = { spawn = 'imp' }\n";
    let mut draft = Draft::parse(text).unwrap();
    draft.apply(&draft.outline().renaming(Ids::Script, &event(0), "z"));
    draft.apply(&draft.outline().renaming(Ids::Kinds, &Place::of("kinds").key("imp"), "elf"));
    let renamed = text.replace("message = 'a'", "M").replace("'a'", "\"z\"").replace('M', "message = 'a'");
    assert_eq!(draft.text(), renamed.replace("'Imp'", "\"elf\"").replace("'imp'", "\"elf\"").replace("imp", "elf"));
}

const VAULT: &str = "scenario = 'robot'\nmap = '''\n#######\n#E.+..#\n#######\n'''\n\
    [[figure]]\nside = 'defender'\nkind = 'drone'\nid = 'guard'\nat = [5, 1]\n\
    [[event]]\nid = 'key'\nuse = [4, 1]\ndoor = { at = [3, 1], state = 'open' }\nbreach = [2, 1]\n\
    [[objective]]\nkind = 'kill'\nfigure = 'guard'\nat = [4, 1]\n";

#[test]
fn a_pasted_room_has_its_own_ids_and_its_own_doors() {
    let mut draft = Draft::parse(VAULT).unwrap();
    let at = Square::new;
    let area = Area::between(at(3, 0), at(6, 2));
    let outline = draft.outline();
    let clip = Clip::of(&outline, area, draft.letters_in(area), &outline.tables_in(area));
    assert_eq!(draft.paste(&clip, at(0, -2), at(0, 0)), Some(at(0, 2)));
    assert_eq!(draft.rows(), ["   ####", "   +..#", "#######", "#E.+..#", "#######"]);
    let (read, _) = examine(&LevelFile::new("a", "a", &draft.text()), &[]);
    let (level, _) = read.unwrap();
    let guard = &level.figures[1];
    let key = &level.events[1];
    assert_eq!((guard.id.unwrap().as_str(), guard.at, key.id.unwrap().as_str()), ("guard-2", Some(at(5, 1)), "key-2"));
    assert_eq!((key.trigger.square(), key.doors[0].0, key.breaches[0]), (Some(at(4, 1)), at(3, 1), at(2, 3)));
    assert!(
        matches!(level.objectives[1].goal, crate::content::Goal::Kill { figure, .. } if figure.as_str() == "guard-2")
    );
    assert!(matches!(level.events[0].trigger, Trigger::Use(console) if console.at == at(4, 3)));
}

#[test]
fn a_room_that_is_carried_takes_what_stands_in_it_and_leaves_the_rest() {
    let mut draft = Draft::parse(VAULT).unwrap();
    let at = Square::new;
    assert_eq!(draft.carry(Area::between(at(3, 0), at(6, 2)), |square| square.offset(2, -1)), Some(at(0, 1)));
    assert_eq!(draft.rows(), ["     ####", "###  +..#", "#E.  ####", "###"]);
    let squares: Vec<_> = draft.outline().squares().into_iter().map(|(_, square)| square).collect();
    assert_eq!(squares, [at(7, 1), at(6, 1), at(6, 1), at(5, 1), at(2, 2)]);
}

#[test]
fn a_corridor_round_a_corner_is_walled_and_has_a_door_at_each_end() {
    let mut draft = Draft::blank();
    let at = Square::new;
    draft.apply(&[Place::of("scenario").set("robot")]);
    draft.paint(
        &[room(at(0, 0), at(5, 5), |_| ' '), room(at(9, 8), at(14, 13), |_| ' '), vec![(at(1, 1), 'E')]].concat(),
    );
    let level = |draft: &Draft| load(&LevelFile::new("draft", "draft", &draft.text()), &[]).unwrap();
    let deck = level(&draft).level.deck;
    draft.paint(&corridor(at(3, 2), at(11, 10), |square| deck.letter(square)));
    let Loaded { level, warnings } = level(&draft);
    assert_eq!((warnings.as_str(), level.deck.doors().len(), level.deck.sections().count()), ("", 2, 3));
}

#[test]
fn the_comments_in_a_list_follow_their_items_with_or_without_a_last_comma() {
    let gear = |index| Place::of("gear").item(index);
    for comma in [",", ""] {
        let after = |edit: Edit| {
            let mut draft =
                Draft::parse(&format!("gear = [ # all\n  'a', # first\n  # 'x',\n  'b'{comma} # second\n]\n")).unwrap();
            draft.apply(&[edit]);
            draft.text()
        };
        assert_eq!(
            after(Edit::Raise(gear(1))),
            format!("gear = [ # all\n  # 'x',\n  'b', # second\n  'a'{comma} # first\n]\n")
        );
        assert_eq!(after(gear(0).remove()), format!("gear = [ # all\n  # 'x',\n  'b'{comma} # second\n]\n"));
        assert_eq!(after(gear(1).remove()), format!("gear = [ # all\n  'a'{comma} # first\n  # 'x',\n]\n"));
        assert!(after(gear(2).set("c")).ends_with(&format!("'b', # second\n  \"c\"{comma}\n]\n")));
    }
}
