//! The preview is what happens, and nothing goes where the doors as they stand forbid.

use super::*;
use crate::board::line_between;

fn is_interrupted(events: &[Event]) -> bool {
    count!(events, Event::Halted { .. } | Event::WoundRoll { .. }) > 0
}

#[test]
fn a_move_takes_the_previewed_path_unless_it_is_interrupted() {
    for moment @ Moment { name, view, order, .. } in whole_orders() {
        let &Order::Move { figure, to, .. } = order else { continue };
        let events = moment.events();
        let preview = view.path(view.figure(figure).unwrap(), to).unwrap();
        let walked = each!(events, Event::Moved { to, .. } => to);
        assert!(walked == preview || (is_interrupted(&events) && preview.starts_with(&walked)), "{name}");
    }
}

#[test]
fn an_order_costs_what_was_previewed_unless_it_is_interrupted() {
    for moment @ Moment { name, view, order, after, .. } in whole_orders() {
        let Some(actor) = order.figure().and_then(|id| view.figure(id)) else { continue };
        if count!(moment.events(), Event::Halted { .. } | Event::Nerve { passed: false, .. } | Event::Fell { .. }) == 0
        {
            let left = after.figures.iter().find(|figure| figure.id == actor.id).unwrap().ap;
            assert_eq!(Ok(actor.ap - left), view.check(order), "{name}");
        }
    }
}

/// Judged from the list of doors, not from the `Occupancy` that the rules use.
fn is_solid(view: &View, at: Square) -> bool {
    !view.deck().tile(at).is_inside() || view.door_at(at).is_some_and(|door| door.state.is_shut())
}

fn is_clear(view: &View, line: &[Square]) -> bool {
    line.windows(2).all(|step| {
        let is_pinched = is_solid(view, at(step[0].x, step[1].y)) && is_solid(view, at(step[1].x, step[0].y));
        step[0].radius_to(step[1]) <= 1 && !is_solid(view, step[1]) && !is_pinched
    })
}

fn line(from: Square, to: Square) -> Vec<Square> {
    [from].into_iter().chain(line_between(from, to)).chain([to]).collect()
}

#[test]
fn nothing_crosses_a_wall_a_shut_door_or_a_closed_corner() {
    for moment @ Moment { name, view, .. } in moments().filter(|moment| moment.order.figure().is_some()) {
        let mut view = View::clone(view);
        for event in moment.events() {
            let place = |id| view.figure(id).unwrap().at;
            let lines = match event.clone() {
                Event::Moved { from, to, .. } => vec![vec![from, to]],
                Event::Shot { figure, target, .. } => vec![line(place(figure), place(target))],
                Event::Throw { figure, at, .. } => vec![line(place(figure), at)],
                Event::Flame { figure, squares, .. } => vec![[vec![place(figure)], squares].concat()],
                Event::Scatter { from, path, .. } => vec![[vec![from], path].concat()],
                Event::Blast { at, squares, .. } | Event::Gas { at, squares, .. } => {
                    squares.iter().map(|&to| line(at, to)).collect()
                }
                _ => Vec::new(),
            };
            assert!(lines.iter().all(|line| is_clear(&view, line)), "{event:?} in {name}");
            view.follow(&event);
        }
    }
}

#[test]
fn paths_and_sight_follow_every_change_to_a_door() {
    for Moment { name, views, .. } in moments().filter(|moment| count!(moment.events(), Event::Door { .. }) > 0) {
        for view in views {
            for door in &view.doors {
                for &square in view.deck().door_squares(door.id) {
                    let is_seen = square.neighbours().iter().any(|&from| view.occupancy.sees(from, square));
                    assert_eq!([view.occupancy.is_open(square), is_seen], [!door.state.is_shut(); 2], "{name}");
                }
            }
        }
    }
}
