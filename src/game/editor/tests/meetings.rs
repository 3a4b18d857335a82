//! Tools that meet each other's work.

use super::*;
use crate::game::editor::mirror::Mirror;
use crate::game::editor::requests::{SelectionAction, Tab};
use crate::workshop::Place;

/// With its event's form open.
fn with_an_event() -> Editor {
    let mut editor = Editor::blank();
    editor.drag(Tool::Event, &[[8, 1]]).unwrap();
    editor
}

fn bring_a_figure(editor: &mut Editor, at: [i32; 2]) {
    editor.change(None, Change::show(&Place::of("event").item(0))).unwrap();
    editor.press("Add an effect");
    editor.choose("Figure");
    editor.click(at);
}

fn figures(editor: &Editor) -> Vec<(Option<usize>, [i32; 2])> {
    let square = |at: Square| [at.x, at.y];
    editor.document.level.figures.iter().map(|figure| (figure.event, square(figure.at.unwrap()))).collect()
}

#[test]
fn a_pasted_ambusher_is_a_second_ambusher() {
    let mut editor = with_an_event();
    bring_a_figure(&mut editor, [12, 1]);
    editor.act(EditorAction::Selection(SelectionAction::Copy));
    editor.drag(Tool::Paste, &[[12, 4]]).unwrap();
    assert_eq!(figures(&editor), [(Some(0), [12, 1]), (Some(0), [12, 4])]);
}

#[test]
fn the_mirror_places_an_event_and_its_figure_at_every_cursor() {
    let mut editor = with_an_event();
    editor.act(EditorAction::Reflect(Mirror { x: None, y: Some(5) }));
    bring_a_figure(&mut editor, [12, 1]);
    assert_eq!(figures(&editor), [(Some(0), [12, 1]), (Some(0), [12, 4])]);
    editor.drag(Tool::Console, &[[7, 1]]).unwrap();
    editor.act(EditorAction::Reflect(Mirror { x: Some(14), y: None }));
    editor.drag(Tool::Event, &[[3, 4]]).unwrap();
    assert_eq!(editor.document.level.events.len(), 5);
    editor.press("Add an effect");
    editor.choose("Figure");
    editor.click([2, 1]);
    assert_eq!(figures(&editor)[2..], [(Some(3), [2, 1]), (Some(4), [12, 1])]);
    editor.act(EditorAction::Back);
    editor.press("Add an effect");
    editor.choose("Figure");
    editor.click([9, 1]);
    assert_eq!(figures(&editor).len(), 5, "its image is a wall");
}

#[test]
fn counter_sites_keep_their_counters_before_and_after_an_objective() {
    let ship = "scenario = 'robot'\nmap = '''\n##########\n#E..+....#\n#E..#....#\n##########\n'''";
    let site = (Tool::Letter('$'), [6, 2]);
    let objective = (Tool::Objective, [8, 1]);
    for steps in [[site, objective], [objective, site]] {
        let mut editor = of(ship);
        for (tool, at) in steps {
            editor.drag(tool, &[at]).unwrap();
        }
        assert!(editor.document.level.has_tasks() && editor.document.level.counters > 0);
    }
}

#[test]
fn the_next_figure_follows_its_kind_to_a_new_id() {
    let mut editor = with_an_event();
    editor.act(EditorAction::ShowTab(Tab::Kit));
    editor.press("New kind");
    editor.choose("Burster");
    editor.drag(Tool::Figure, &[[9, 4]]).unwrap();
    editor.press("Kind");
    editor.choose("New burster");
    editor.act(EditorAction::ShowTab(Tab::Kit));
    editor.press("New burster");
    editor.type_in("new_burster", "imp");
    bring_a_figure(&mut editor, [12, 1]);
    let kinds: Vec<_> = editor.document.level.figures.iter().map(|figure| figure.recruit.kind.as_str()).collect();
    assert_eq!(kinds, ["imp", "imp"]);
}

#[test]
fn a_finding_leads_to_its_square_and_its_form() {
    let mut editor = with_an_event();
    bring_a_figure(&mut editor, [12, 1]);
    let figure = Place::of("event").item(0).key("figure").item(0);
    editor.change(None, Change::of([figure.key("kind").set("no_such_kind")])).unwrap();
    editor.act(EditorAction::ShowTab(Tab::Level));
    let finding = &editor.document.findings[0];
    assert!(finding.is_error && finding.at == Some(Square::new(12, 1)) && !finding.cause.contains('`'));
    editor.act(EditorAction::GoTo(finding.at, finding.place.clone()));
    assert_eq!(editor.focus, Some(figure));
}
