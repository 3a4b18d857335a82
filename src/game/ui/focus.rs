//! Getting about a screen without the mouse: the arrow keys move a ring from button to button, and Enter presses it.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;

use super::element::Control;
use super::{AMBER, Layer, Layers, Region, Typing, area_of};

#[derive(Resource, Default)]
pub struct Focus {
    pub(super) ringed: Option<Entity>,
    is_stale: bool,
}

impl Focus {
    /// For a new screen, whose buttons may be the same entities.
    pub fn put_away(&mut self) {
        self.is_stale = true;
    }
}

type List<'a> = (&'a Region, &'a ComputedNode, &'a UiGlobalTransform, &'a mut ScrollPosition);

const WAYS: [(KeyCode, Vec2); 4] = [
    (KeyCode::ArrowUp, Vec2::NEG_Y),
    (KeyCode::ArrowDown, Vec2::Y),
    (KeyCode::ArrowLeft, Vec2::NEG_X),
    (KeyCode::ArrowRight, Vec2::X),
];

/// How far off a box seems that lies this way from another. Straight ahead counts as nearer than off to one side.
fn remoteness(from: Rect, to: Rect, way: Vec2) -> Option<f32> {
    let offset = to.center() - from.center();
    let across = way.perp().abs();
    let is_beyond = offset.dot(way) > from.half_size().min(to.half_size()).dot(way.abs());
    let aside = (offset.abs() - from.half_size() - to.half_size()).dot(across).max(0.0);
    is_beyond.then(|| offset.dot(way) + 3.0 * aside + 0.05 * offset.abs().dot(across))
}

pub(super) fn steer(
    controls: Query<(Entity, &Control, &Layer, &ComputedNode, &UiGlobalTransform)>,
    (parents, clips, mut lists): (Query<&ChildOf>, Query<&CalculatedClip>, Query<List>),
    (keys, mouse, motion): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseMotion>),
    (layers, regions, typing): (Res<Layers>, Query<&Region>, Res<Typing>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    // On a board, the arrows belong to it.
    let is_on_board = layers.in_front() == Layer::Screen && regions.iter().any(|region| *region == Region::Board);
    let is_live = |(_, control, layer, node, _): &(_, &Control, &Layer, &ComputedNode, _)| {
        !is_on_board && **layer == layers.in_front() && control.action.is_some() && node.size.x > 0.0
    };
    let buttons: Vec<_> = controls
        .iter()
        .filter(is_live)
        .map(|(entity, control, _, node, place)| (entity, area_of(node, place), control.key))
        .collect();
    let list_of =
        |entity| parents.iter_ancestors(entity).find(|&above| matches!(lists.get(above), Ok((Region::Scrolling, ..))));
    // What is scrolled out of sight can be reached only from its own list, and what is greyed not at all.
    let is_open = |to: Entity, from: Option<Entity>| {
        let Ok((_, control, .., place)) = controls.get(to) else { return false };
        let is_in_sight = clips.get(to).ok().is_none_or(|clip| clip.clip.contains(place.translation));
        control.off.is_none() && (is_in_sight || from.and_then(list_of).is_some_and(|list| list_of(to) == Some(list)))
    };
    let is_put_away =
        std::mem::take(&mut focus.is_stale) || mouse.get_just_pressed().len() > 0 || motion.delta.length() > 4.0;
    let mut now = buttons.iter().find(|(entity, ..)| Some(*entity) == focus.ringed && !is_put_away);
    for (_, way) in WAYS.into_iter().filter(|(key, _)| keys.just_pressed(*key) && typing.0.is_none()) {
        let from = now.map(|(entity, ..)| *entity);
        let open = || buttons.iter().filter(|(to, ..)| is_open(*to, from));
        let topmost = open().min_by_key(|(to, area, key)| {
            (*key != Some(KeyCode::Enter), list_of(*to).is_none(), area.min.y as i32, area.min.x as i32)
        });
        let onward = |from: Rect| {
            open().filter_map(|to| Some((remoteness(from, to.1, way)? as i32, to))).min_by_key(|(far, _)| *far)
        };
        now = now.map_or(topmost, |from| onward(from.1).map(|(_, to)| to).or(now));
    }
    if now.map(|(entity, ..)| *entity) == focus.ringed {
        return;
    }
    if let Some(mut last) = focus.ringed.take().and_then(|last| commands.get_entity(last).ok()) {
        last.try_remove::<Outline>();
    }
    let Some(&(entity, area, _)) = now else { return };
    commands.entity(entity).try_insert(Outline::new(px(2), px(-2), AMBER));
    focus.ringed = Some(entity);
    for ancestor in parents.iter_ancestors(entity) {
        if let Ok((Region::Scrolling, node, place, mut position)) = lists.get_mut(ancestor) {
            let frame = area_of(node, place);
            position.y += (area.max.y - frame.max.y).max(0.0) + (area.min.y - frame.min.y).min(0.0);
        }
    }
}
