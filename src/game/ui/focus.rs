//! Getting about a screen without the mouse: the arrow keys move a ring from button to button, and Enter presses it.
//!
//! Bevy's navigator finds the next button, among those that it is offered. Its `AutoDirectionalNavigator` would not do:
//! that knows nothing of layers or of clipping, and moves the `InputFocus` that typing needs.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::element::Control;
use super::{AMBER, Layer, Layers, Region, Typing, area_of};

const ARROWS: [(KeyCode, CompassOctant); 4] = [
    (KeyCode::ArrowUp, CompassOctant::North),
    (KeyCode::ArrowDown, CompassOctant::South),
    (KeyCode::ArrowLeft, CompassOctant::West),
    (KeyCode::ArrowRight, CompassOctant::East),
];

/// Only the buttons in the same row or column. Else a wide one just below would be nearer than the next one along.
const IN_LINE: AutoNavigationConfig =
    AutoNavigationConfig { min_alignment_factor: 0.1, max_search_distance: None, prefer_aligned: true };

/// Asks for the ring to move one button this way.
#[derive(Message)]
pub(super) struct MoveFocus(pub CompassOctant);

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

/// The arrows move the ring, and the mouse puts it away.
pub(super) fn read_devices(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    motion: Res<AccumulatedMouseMotion>,
    typing: Res<Typing>,
    mut focus: ResMut<Focus>,
    mut moves: MessageWriter<MoveFocus>,
) {
    if mouse.get_just_pressed().len() > 0 || motion.delta.length() > 4.0 {
        focus.put_away();
    }
    for (key, direction) in ARROWS {
        if keys.just_pressed(key) && typing.0.is_none() {
            moves.write(MoveFocus(direction));
        }
    }
}

pub(super) fn steer(
    buttons: Buttons,
    mut moves: MessageReader<MoveFocus>,
    mut scroll_positions: Query<&mut ScrollPosition>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let mut ringed = if focus.is_stale { None } else { focus.ringed.and_then(|entity| buttons.get(entity)) };
    focus.is_stale = false;
    for &MoveFocus(direction) in moves.read() {
        let next = match &ringed {
            Some(from) => buttons.next(from, direction),
            None => buttons.first(),
        };
        ringed = next.or(ringed);
    }
    if ringed.as_ref().map(|button| button.entity) == focus.ringed {
        return;
    }
    if let Some(last) = focus.ringed.take()
        && let Ok(mut last) = commands.get_entity(last)
    {
        last.try_remove::<Outline>();
    }
    let Some(button) = ringed else { return };
    commands.entity(button.entity).try_insert(Outline::new(px(2), px(-2), AMBER));
    focus.ringed = Some(button.entity);

    let area = button.area();
    for (list, frame) in buttons.lists_round(button.entity) {
        if let Ok(mut position) = scroll_positions.get_mut(list) {
            position.y += (area.max.y - frame.max.y).max(0.0) + (area.min.y - frame.min.y).min(0.0);
        }
    }
}

#[derive(QueryData)]
struct Placed {
    entity: Entity,
    control: &'static Control,
    layer: &'static Layer,
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
}

impl PlacedItem<'_, '_> {
    fn area(&self) -> Rect {
        area_of(self.node, self.place)
    }

    fn focusable(&self) -> FocusableArea {
        let area = self.area();
        FocusableArea { entity: self.entity, position: area.center(), size: area.size() }
    }

    fn is_button_on(&self, layer: Layer) -> bool {
        *self.layer == layer && self.control.action.is_some() && self.node.size.x > 0.0
    }

    fn is_in_sight(&self) -> bool {
        self.clip.is_none_or(|clip| clip.clip.contains(self.place.translation))
    }
}

/// The buttons that the ring can be on.
#[derive(SystemParam)]
pub(super) struct Buttons<'w, 's> {
    controls: Query<'w, 's, Placed>,
    regions: Query<'w, 's, (&'static Region, &'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    layers: Res<'w, Layers>,
}

impl Buttons<'_, '_> {
    /// The one in front, unless it is a board: there the arrows belong to the board.
    fn layer(&self) -> Option<Layer> {
        let front = self.layers.in_front();
        let is_board = front == Layer::Screen && self.regions.iter().any(|(region, ..)| *region == Region::Board);
        if is_board { None } else { Some(front) }
    }

    fn get(&self, entity: Entity) -> Option<PlacedItem<'_, '_>> {
        let layer = self.layer()?;
        self.controls.get(entity).ok().filter(|placed| placed.is_button_on(layer))
    }

    /// A button that is greyed while it has the ring keeps it, but the ring never moves to one.
    fn enabled(&self, layer: Layer) -> impl Iterator<Item = PlacedItem<'_, '_>> {
        self.controls.iter().filter(move |placed| placed.is_button_on(layer) && placed.control.off.is_none())
    }

    /// The scrolling lists that a button is in, the innermost first, each with its area.
    fn lists_round(&self, button: Entity) -> impl Iterator<Item = (Entity, Rect)> {
        self.parents.iter_ancestors(button).filter_map(|ancestor| {
            let (region, node, place) = self.regions.get(ancestor).ok()?;
            (*region == Region::Scrolling).then(|| (ancestor, area_of(node, place)))
        })
    }

    fn list_of(&self, button: Entity) -> Option<Entity> {
        self.lists_round(button).next().map(|(list, _)| list)
    }

    /// Where the ring appears: on Enter's own button, else at the top of a list, else at the top of the screen.
    fn first(&self) -> Option<PlacedItem<'_, '_>> {
        self.enabled(self.layer()?).filter(|button| button.is_in_sight()).min_by_key(|button| {
            let takes_enter = button.control.key == Some(KeyCode::Enter);
            let is_listed = self.list_of(button.entity).is_some();
            let corner = button.area().min.as_ivec2();
            (!takes_enter, !is_listed, corner.y, corner.x)
        })
    }

    /// What is scrolled out of sight can be reached only from its own list.
    fn next(&self, from: &PlacedItem, direction: CompassOctant) -> Option<PlacedItem<'_, '_>> {
        let list = self.list_of(from.entity);
        let is_in_reach = |to: &PlacedItem| to.is_in_sight() || (list.is_some() && self.list_of(to.entity) == list);
        let mut candidates: Vec<_> = self.enabled(self.layer()?).filter(is_in_reach).map(|to| to.focusable()).collect();
        // Of equals the navigator takes the first, and a card is equally near to every button on it.
        let origin = from.focusable();
        candidates.sort_by_key(|to| to.position.distance(origin.position) as i32);
        let next = find_best_candidate(&origin, direction, &candidates, &IN_LINE)
            .or_else(|| find_best_candidate(&origin, direction, &candidates, &AutoNavigationConfig::default()))?;
        self.get(next)
    }
}

#[cfg(test)]
mod tests {
    use CompassOctant::{East, North, South, West};

    use super::*;

    #[derive(Message, Clone, PartialEq)]
    struct Press;

    fn app() -> App {
        let mut app = App::new();
        app.init_resource::<Focus>().init_resource::<Layers>().add_message::<MoveFocus>().add_systems(Update, steer);
        app
    }

    /// 30 high.
    fn placed(left: f32, top: f32, width: f32) -> impl Bundle {
        let size = Vec2::new(width, 30.0);
        (ComputedNode { size, ..default() }, UiGlobalTransform::from_translation(Vec2::new(left, top) + size / 2.0))
    }

    fn button(app: &mut App, left: f32, top: f32, width: f32) -> Entity {
        let control = Control { action: Some(Press.into()), ..default() };
        app.world_mut().spawn((control, Layer::Screen, placed(left, top, width))).id()
    }

    fn go(app: &mut App, direction: CompassOctant) -> Option<Entity> {
        app.world_mut().write_message(MoveFocus(direction));
        app.update();
        app.world().resource::<Focus>().ringed
    }

    #[test]
    fn the_ring_keeps_to_its_row_and_stays_put_at_an_edge() {
        let mut app = app();
        let left = button(&mut app, 0.0, 0.0, 30.0);
        let right = button(&mut app, 150.0, 0.0, 30.0);
        let wide = button(&mut app, 0.0, 38.0, 180.0);
        assert_eq!(go(&mut app, South), Some(left));
        assert_eq!(go(&mut app, North), Some(left));
        assert_eq!(go(&mut app, East), Some(right));
        assert_eq!(go(&mut app, West), Some(left));
        assert_eq!(go(&mut app, South), Some(wide));
    }

    #[test]
    fn the_ring_passes_over_greyed_buttons_and_other_layers_to_one_that_is_out_of_line() {
        let mut app = app();
        let top = button(&mut app, 0.0, 0.0, 30.0);
        let greyed = button(&mut app, 0.0, 40.0, 30.0);
        let on_a_card = button(&mut app, 0.0, 80.0, 30.0);
        let aside = button(&mut app, 200.0, 120.0, 30.0);
        app.world_mut().get_mut::<Control>(greyed).unwrap().off = Some(String::new());
        app.world_mut().entity_mut(on_a_card).insert(Layer::Card);
        assert_eq!(go(&mut app, South), Some(top));
        assert_eq!(go(&mut app, South), Some(aside));
    }

    #[test]
    fn a_list_scrolls_to_show_the_ring() {
        let mut app = app();
        let shown = button(&mut app, 0.0, 0.0, 100.0);
        let hidden = button(&mut app, 0.0, 40.0, 100.0);
        app.world_mut().entity_mut(hidden).insert(CalculatedClip { clip: Rect::new(0.0, 0.0, 100.0, 30.0) });
        let list = (Region::Scrolling, ScrollPosition::default(), placed(0.0, 0.0, 100.0));
        let list = app.world_mut().spawn(list).add_children(&[shown, hidden]).id();
        assert_eq!(go(&mut app, South), Some(shown));
        assert_eq!(go(&mut app, South), Some(hidden));
        assert_eq!(app.world().get::<ScrollPosition>(list).unwrap().y, 40.0);
    }
}
