//! The forms: that they reach the whole format, and build a script that the rules can read.

use std::collections::BTreeSet;

use super::*;
use crate::content::{DoorState, Goal, KindId, Name, Side, Trigger, Verdict};
use crate::game::editor::requests::Tab;
use crate::workshop::{Ids, Place};

/// One of everything, so that every form shows all that it can.
const EVERYTHING: &str = r#"scenario = "last_stand"
defenders = [{ kind = "imp" }]
sides = { team2 = "B", team3 = "C", team4 = "D" }
map = "E.+.."
figure = { side = "defender", kind = "imp", at = [4, 0], id = "a" }
door = { at = [2, 0], state = "open" }
entry = { at = [0, 0], side = "team1" }
counter = { at = [1, 0], value = 1 }
vacuum = { at = [1, 0] }
lesson = { text = "a" }
objective = [
    { kind = "kill", figure = "a" }, { kind = "escape" }, { kind = "hold", at = [1, 0], rounds = 1 },
    { kind = "trigger", event = "b" },
]
event = [
    { round = 1, end = "draw", blast = { at = [1, 0], weapon = "grenade" } }, { enter = [1, 0] }, { use = [1, 0] },
    { after = "b" }, { falls = "a" },
]
kinds.imp = { points = 1, toughness = 1, on_death = { spawn = "imp" }, each_round = { spawn = "imp" } }
weapons.zap = { points = 1, damage = 1, short = 1, long = 1, on_hit = { ap = -1 } }
qualities = { green = { points = 1 } }
armour = { points = [0] }
"#;

/// The keys from the top of the file to a place.
fn keys_to(place: &Place) -> String {
    let keys = (1..=place.depth()).map(|steps| place.start(steps)).filter(|start| start.index().is_none());
    keys.map(|start| start.name().to_owned()).collect::<Vec<_>>().join(".")
}

#[test]
fn every_key_that_the_reader_knows_has_a_control() {
    let mut editor = of(EVERYTHING);
    let outline = editor.document.outline.clone();
    let listed = outline.tables(&["figure", "door", "entry", "counter", "vacuum", "lesson", "objective", "event"]);
    let tables = [listed, outline.tables_with_ids(Ids::Kinds), outline.tables_with_ids(Ids::Weapons)].concat();
    let mut offered = BTreeSet::from(["format", "map"].map(String::from));
    let mut forms: Vec<_> = tables.iter().map(|table| (Some(table.clone()), Tab::Level)).collect();
    forms.extend([(None, Tab::Level), (None, Tab::Kit)]);
    for (focus, tab) in forms {
        editor.focus = focus;
        editor.tab = tab;
        for place in editor.offered() {
            offered.extend((1..=place.depth()).map(|steps| keys_to(&place.start(steps))));
        }
    }
    let imp = Place::of("kinds").key("imp");
    let zap = Place::of("weapons").key("zap");
    let inner =
        [imp.key("on_death"), imp.key("each_round"), zap.key("on_hit"), Place::of("event").item(0).key("blast")];
    let top = ["sides", "qualities", "armour"]
        .map(Place::of)
        .into_iter()
        .chain([Place::default(), Place::of("defenders").item(0)]);
    let mut known = BTreeSet::new();
    for table in tables.into_iter().chain(inner).chain(top) {
        // The hint for a key that is like no other lists all that the reader asks for there.
        let mut draft = editor.document.draft().clone();
        draft.apply(&[table.key("zzzzzzzzzzzzzzzz").set(1)]);
        let problems = crate::workshop::examine(&LevelFile::new("a", "a", &draft.text()), &[]).1;
        let hint = &problems.sorted().into_iter().find(|problem| problem.cause.contains("zzzz")).unwrap().hint;
        known.extend(hint.strip_prefix("expected one of: ").unwrap().split(", ").map(|key| keys_to(&table.key(key))));
    }
    assert!(known.len() > 120, "{known:?}");
    assert_eq!(known.difference(&offered).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn a_vault_with_a_countdown_and_an_ambush_is_built_by_clicks() {
    let mut editor = Editor::blank();
    editor.drag(Tool::Objective, &[[1, 2]]).unwrap();
    editor.change(None, Change::of([Place::of("objective").item(0).key("at").remove()])).unwrap();
    editor.drag(Tool::Console, &[[3, 1]]).unwrap();
    editor.press("Add an effect");
    editor.choose("Door");
    editor.click([5, 2]);
    editor.press("Add an effect");
    editor.choose("Reveal");
    editor.choose("Objective 1");
    editor.act(EditorAction::ShowTab(Tab::Script));
    editor.press("New event");
    editor.choose("Another");
    editor.choose("Event 1");
    editor.type_in("delay", "12");
    editor.type_in("countdown", "Reactor core");
    editor.press("Add an effect");
    editor.choose("End");
    editor.choose("Aliens");
    editor.press("Add an effect");
    editor.choose("Figure");
    editor.click([12, 1]);
    editor.press("Add gear");
    editor.choose("Grenade");
    editor.type_in("squad", "late");
    editor.drag(Tool::Select, &[[3, 1]]).unwrap();
    editor.type_in("id", "key");
    let level = &editor.document.level;
    let text = &editor.document.file.text;
    let [console, countdown] = &level.events[..] else { panic!("{text}") };
    let [escape] = &level.objectives[..] else { panic!("{text}") };
    assert_eq!(console.doors, [(Square::new(5, 2), DoorState::Open)]);
    assert_eq!(console.reveals, escape.id.as_slice());
    assert!(escape.hidden && escape.goal == Goal::Escape { figures: 1, at: None });
    assert_eq!(countdown.trigger, Trigger::After(vec![Name::new("key")]));
    assert_eq!(countdown.end, Some(Verdict::Won(Side::Defender)));
    assert_eq!(countdown.timing.delay, 12);
    assert_eq!(countdown.timing.countdown, Some(Name::new("Reactor core")));
    let ambusher = &level.figures[0];
    assert_eq!(ambusher.event, Some(1));
    assert_eq!(ambusher.recruit.gear.len(), 1);
    assert_eq!(ambusher.squad.unwrap().as_str(), "late");
    assert_eq!(editor.causes(), Vec::<&str>::new());
}

#[test]
fn a_question_that_is_given_up_changes_nothing_and_one_that_is_answered_is_one_step() {
    let mut editor = Editor::blank();
    editor.act(EditorAction::ShowTab(Tab::Script));
    for is_answered in [false, true] {
        editor.press("New event");
        editor.choose("A console");
        if is_answered {
            editor.click([3, 1])
        } else {
            editor.act(EditorAction::Cancel)
        }
        assert_eq!(editor.document.level.events.len(), usize::from(is_answered));
    }
    editor.act(EditorAction::Undo);
    assert!(!editor.document.is_unsaved && editor.focus.is_none());
}

#[test]
fn a_new_kind_is_renamed_through_a_shipped_id_without_taking_its_figures() {
    let mut editor = Editor::blank();
    editor.act(EditorAction::ShowTab(Tab::Kit));
    editor.press("New kind");
    editor.choose("Burster");
    for (x, kind) in [(8, "Drone"), (9, "New burster")] {
        editor.drag(Tool::Figure, &[[x, 1]]).unwrap();
        editor.press("Kind");
        editor.choose(kind);
    }
    editor.act(EditorAction::ShowTab(Tab::Kit));
    editor.press("New burster");
    editor.type_in("new_burster", "Drone bomb");
    editor.type_in("melee", "-12");
    let level = &editor.document.level;
    assert_eq!(level.figures.iter().map(|one| one.recruit.kind.as_str()).collect::<Vec<_>>(), ["drone", "drone_bomb"]);
    let bomb = level.catalogue.kind(KindId::new("drone_bomb"));
    assert!(bomb.melee == -12 && bomb.on_death.blast.is_some() && editor.causes().is_empty());
}
