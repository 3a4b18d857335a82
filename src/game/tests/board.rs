//! The ship on screen.

use bevy::prelude::*;

use super::battles::{aboard, give};
use super::rig::Rig;
use crate::battle::Order;
use crate::board::Square;
use crate::content::{FigureId, WeaponId};
use crate::game::battle::Playback;
use crate::game::board::{BoardCamera, Mark, centre_of};
use crate::game::navigation::Screen;

/// Two guns far down a hall, beyond the screen.
const HALL: &str = r#"name = "Stroll"
scenario = "robot"
first = "team1"
map = '''
############################################
#E.........................................#
#E.........................................#
############################################
'''
figure = [
    { side = "team1", kind = "trooper", id = "ann", name = "Ann", weapon = "flamer", at = [1, 1] },
    { side = "defender", kind = "sentry", at = [42, 1] },
    { side = "defender", kind = "sentry", at = [42, 2] },
]
"#;

fn flame(rig: &mut Rig) {
    give(rig, Order::Blast { figure: FigureId::new("ann"), weapon: WeaponId::new("flamer"), at: Square::new(5, 2) });
    rig.settle();
}

#[test]
fn a_click_on_the_marker_of_enemies_off_screen_brings_them_into_view() {
    let mut rig = aboard(HALL);
    let is_shown = |rig: &Rig| rig.app.world().resource::<BoardCamera>().seen().contains(centre_of(Square::new(42, 1)));
    assert!(!is_shown(&rig));
    let board = rig.app.world().resource::<BoardCamera>().area;
    rig.tap(Vec2::new(board.max.x - 20.0, board.center().y + 20.0));
    rig.settle();
    assert!(is_shown(&rig));
}

#[test]
fn the_scorches_of_a_fire_lie_in_the_same_places_after_a_reload() {
    let stains = |rig: &Rig| rig.app.world().resource::<Playback>().stains.all().map(Mark::place).collect::<Vec<_>>();
    let mut rig = aboard(HALL);
    flame(&mut rig);
    let before = stains(&rig);
    rig.reload();
    rig.click("Continue");
    assert!(!before.is_empty());
    assert_eq!(stains(&rig), before);
}

#[test]
fn battle_after_battle_leaves_no_more_images_or_meshes_behind() {
    let mut rig = aboard(HALL);
    flame(&mut rig);
    let mut held = Vec::new();
    for _ in 0..3 {
        rig.send(Screen::Menu);
        rig.click("Continue");
        let world = rig.app.world();
        held.push([world.resource::<Assets<Image>>().len(), world.resource::<Assets<Mesh>>().len()]);
    }
    assert_eq!(held[1], held[2]);
}
