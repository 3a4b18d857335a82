//! Fingers, turned into the mouse that every screen knows. On a ship, a tap previews and a second one confirms.

use std::collections::{BTreeMap, VecDeque};

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputSystems};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::camera::{BoardCamera, ZOOM_A_NOTCH};
use crate::board::Square;
use crate::game::navigation::Screen;
use crate::game::pacing::Activity;
use crate::game::ui::{Layer, Layers, NOTCH, Region};

/// A finger that moves further than this is dragging, and one that rests longer is only reading a hint.
const SLOP: f32 = 12.0;
const LONGEST_TAP: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_systems(PreUpdate, act_as_mouse.before(InputSystems));
}

/// What is under the first finger.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ground {
    Panel,
    Ship(Square),
    /// In the editor, where one finger draws.
    Drawing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mouse {
    To(Vec2),
    Press(MouseButton),
    Release(MouseButton),
    Wheel(f32),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// Where and when it came down.
    Tap(Vec2, f32),
    /// With the button that it holds.
    Drag(Option<MouseButton>),
    /// What is left of a pinch does nothing.
    Spent,
}

#[derive(Resource, Default)]
struct Fingers {
    waiting: VecDeque<(TouchInput, f32)>,
    down: BTreeMap<u64, Vec2>,
    gesture: Gesture,
    previewed: Option<Square>,
}

impl Fingers {
    /// The point between the first two, and how far apart they are.
    fn pinch(&self) -> Option<(Vec2, f32)> {
        let mut points = self.down.values();
        points.next().zip(points.next()).map(|(one, other)| (one.midpoint(*other), one.distance(*other).max(1.0)))
    }

    fn let_go(&mut self, next: Gesture) -> Vec<Mouse> {
        if let Gesture::Drag(Some(button)) = std::mem::replace(&mut self.gesture, next) {
            vec![Mouse::Release(button)]
        } else {
            Vec::new()
        }
    }

    /// `scale` is the UI's.
    fn follow(
        &mut self,
        (finger, phase, at): (u64, TouchPhase, Vec2),
        now: f32,
        ground: Ground,
        scale: f32,
    ) -> Vec<Mouse> {
        let pinched = self.pinch();
        let from = self.down.insert(finger, at);
        if matches!(phase, TouchPhase::Ended | TouchPhase::Canceled) {
            self.down.remove(&finger);
            let is_tap = matches!(self.gesture, Gesture::Tap(_, since) if now - since < LONGEST_TAP)
                && phase == TouchPhase::Ended;
            let released = self.let_go(if self.down.is_empty() { Gesture::None } else { Gesture::Spent });
            return if is_tap { self.tap(ground) } else { released };
        }
        match (self.gesture, pinched, self.pinch()) {
            (Gesture::None, ..) => {
                self.gesture = Gesture::Tap(at, now);
                vec![Mouse::To(at)]
            }
            (_, None, Some((middle, _))) => {
                let released = self.let_go(Gesture::Drag(Some(MouseButton::Middle)));
                released.into_iter().chain([Mouse::To(middle), Mouse::Press(MouseButton::Middle)]).collect()
            }
            (Gesture::Drag(_), Some((_, before)), Some((middle, apart))) => {
                vec![Mouse::To(middle), Mouse::Wheel((apart / before).log(ZOOM_A_NOTCH))]
            }
            (Gesture::Tap(start, _), ..) if start.distance(at) > SLOP => {
                let button = match ground {
                    Ground::Panel => None,
                    Ground::Ship(_) => Some(MouseButton::Middle),
                    Ground::Drawing => Some(MouseButton::Left),
                };
                self.gesture = Gesture::Drag(button);
                self.previewed = None;
                Vec::from_iter(button.map(Mouse::Press))
            }
            (Gesture::Drag(Some(_)), ..) => vec![Mouse::To(at)],
            (Gesture::Drag(None), ..) => vec![Mouse::Wheel((at.y - from.unwrap_or(at).y) / (NOTCH * scale))],
            _ => Vec::new(),
        }
    }

    fn tap(&mut self, ground: Ground) -> Vec<Mouse> {
        match (ground, self.previewed.take()) {
            (Ground::Ship(at), previewed) if previewed != Some(at) => {
                self.previewed = Some(at);
                Vec::new()
            }
            _ => vec![Mouse::Press(MouseButton::Left), Mouse::Release(MouseButton::Left)],
        }
    }
}

/// Bevy's own UI is not told of the touches, which it would take for clicks.
fn act_as_mouse(
    (mut touches, mut buttons, mut wheel): (
        ResMut<Messages<TouchInput>>,
        MessageWriter<MouseButtonInput>,
        MessageWriter<MouseWheel>,
    ),
    (mut fingers, mut activity): (ResMut<Fingers>, ResMut<Activity>),
    (camera, screen, layers): (Res<BoardCamera>, Res<State<Screen>>, Res<Layers>),
    // This clock counts little of a slow frame, which would otherwise turn a tap into a hold.
    (time, scale): (Res<Time<Virtual>>, Res<UiScale>),
    regions: Query<(&Region, &Interaction)>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
) {
    fingers.waiting.extend(touches.drain().map(|touch| (touch, time.elapsed_secs())));

    let is_on_board = layers.in_front() == Layer::Screen
        && regions.iter().any(|(region, touch)| *region == Region::Board && *touch != Interaction::None);
    let ground = match (**screen, camera.hovered) {
        (Screen::Editor, _) if is_on_board => Ground::Drawing,
        (_, Some(at)) if is_on_board => Ground::Ship(at),
        _ => Ground::Panel,
    };
    let (window, mut glass) = window.into_inner();
    let mut has_moved = false;
    while let Some(&(touch, when)) =
        fingers.waiting.front().filter(|(touch, _)| !has_moved || touch.phase == TouchPhase::Moved)
    {
        fingers.waiting.pop_front();
        let mut is_a_step = touch.phase != TouchPhase::Moved;
        for step in fingers.follow((touch.id, touch.phase, touch.position), when, ground, scale.0) {
            let mut click = |button, state| {
                buttons.write(MouseButtonInput { button, state, window });
                is_a_step = true;
            };
            match step {
                // Unseen, as the system's own cursor is not to move.
                Mouse::To(at) => glass.bypass_change_detection().set_cursor_position(Some(at)),
                Mouse::Press(button) => click(button, ButtonState::Pressed),
                Mouse::Release(button) => click(button, ButtonState::Released),
                Mouse::Wheel(y) => {
                    _ = wheel.write(MouseWheel {
                        unit: MouseScrollUnit::Line,
                        x: 0.0,
                        y,
                        window,
                        phase: TouchPhase::Moved,
                    })
                }
            }
        }
        // The screen must see each step before the next is judged by what is under it.
        has_moved = true;
        if is_a_step {
            break;
        }
    }
    activity.wants_a_frame |= has_moved || !fingers.down.is_empty();
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Ended, Moved, Started};

    use super::*;

    const CLICK: [Mouse; 2] = [Mouse::Press(MouseButton::Left), Mouse::Release(MouseButton::Left)];

    /// The buttons and the wheel, for touches that each give a finger, a phase and a height.
    fn steps(fingers: &mut Fingers, ground: Ground, touches: &[(u64, TouchPhase, f32)]) -> Vec<Mouse> {
        let each = touches
            .iter()
            .flat_map(|&(finger, phase, y)| fingers.follow((finger, phase, Vec2::Y * y), 0.0, ground, 1.0));
        each.filter(|step| !matches!(step, Mouse::To(_))).collect()
    }

    #[test]
    fn a_tap_presses_a_button_and_on_a_ship_only_a_second_tap_on_the_same_square_does() {
        let mut fingers = Fingers::default();
        let mut tap =
            |ground| steps(&mut fingers, ground, &[(1, Started, 0.0), (1, Moved, 5.0), (1, Ended, 5.0)]) == CLICK;
        let [one, other] = [1, 2].map(|x| Ground::Ship(Square::new(x, 1)));
        assert_eq!(
            [Ground::Panel, one, other, other, other, Ground::Panel, other].map(&mut tap),
            [true, false, false, true, false, true, false]
        );
    }

    #[test]
    fn a_drag_pans_a_ship_draws_in_the_editor_and_scrolls_a_list() {
        let drag = |ground| {
            steps(
                &mut Fingers::default(),
                ground,
                &[(1, Started, 0.0), (1, Moved, 20.0), (1, Moved, 80.0), (1, Ended, 80.0)],
            )
        };
        assert_eq!(
            drag(Ground::Ship(Square::new(1, 1))),
            [Mouse::Press(MouseButton::Middle), Mouse::Release(MouseButton::Middle)]
        );
        assert_eq!((drag(Ground::Drawing), drag(Ground::Panel)), (CLICK.into(), vec![Mouse::Wheel(1.0)]));
    }

    #[test]
    fn a_pinch_zooms_by_as_much_as_the_fingers_part_and_clicks_nothing() {
        let touches = [
            (1, Started, 0.0),
            (2, Started, 100.0),
            (2, Moved, 200.0),
            (2, Ended, 200.0),
            (1, Moved, 90.0),
            (1, Ended, 90.0),
        ];
        let pinch = steps(&mut Fingers::default(), Ground::Drawing, &touches);
        let [Mouse::Press(MouseButton::Middle), Mouse::Wheel(notches), Mouse::Release(MouseButton::Middle)] = pinch[..]
        else {
            panic!("{pinch:?}")
        };
        assert!((ZOOM_A_NOTCH.powf(notches) - 2.0).abs() < 0.001);
    }
}
