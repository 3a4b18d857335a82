//! Fingers, turned into the mouse that every screen knows. On a ship, a tap previews and a second one confirms.

use std::collections::{BTreeMap, VecDeque};

use bevy::ecs::system::SystemParam;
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
    Tap { start: Vec2, since: f32 },
    /// With the button that it holds.
    Drag(Option<MouseButton>),
    /// What is left of a pinch does nothing.
    Spent,
}

#[derive(Clone, Copy)]
struct Touch {
    finger: u64,
    phase: TouchPhase,
    at: Vec2,
    /// In seconds.
    when: f32,
}

/// The first two fingers.
#[derive(Clone, Copy)]
struct Pinch {
    middle: Vec2,
    apart: f32,
}

#[derive(Resource, Default)]
struct Fingers {
    waiting: VecDeque<Touch>,
    down: BTreeMap<u64, Vec2>,
    gesture: Gesture,
    previewed: Option<Square>,
}

impl Fingers {
    fn pinch(&self) -> Option<Pinch> {
        let mut points = self.down.values();
        let one = *points.next()?;
        let other = *points.next()?;
        Some(Pinch { middle: one.midpoint(other), apart: one.distance(other).max(1.0) })
    }

    fn let_go(&mut self, next: Gesture) -> Vec<Mouse> {
        if let Gesture::Drag(Some(button)) = std::mem::replace(&mut self.gesture, next) {
            vec![Mouse::Release(button)]
        } else {
            Vec::new()
        }
    }

    /// `scale` is the UI's.
    fn follow(&mut self, touch: Touch, ground: Ground, scale: f32) -> Vec<Mouse> {
        if matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled) {
            return self.lift(touch, ground);
        }
        let at = touch.at;
        let pinched = self.pinch();
        let from = self.down.insert(touch.finger, at).unwrap_or(at);
        match (self.gesture, pinched, self.pinch()) {
            (Gesture::None, ..) => {
                self.gesture = Gesture::Tap { start: at, since: touch.when };
                vec![Mouse::To(at)]
            }
            (_, None, Some(pinch)) => {
                let mut steps = self.let_go(Gesture::Drag(Some(MouseButton::Middle)));
                steps.extend([Mouse::To(pinch.middle), Mouse::Press(MouseButton::Middle)]);
                steps
            }
            (Gesture::Drag(_), Some(before), Some(pinch)) => {
                vec![Mouse::To(pinch.middle), Mouse::Wheel((pinch.apart / before.apart).log(ZOOM_A_NOTCH))]
            }
            (Gesture::Tap { start, .. }, ..) if start.distance(at) > SLOP => {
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
            (Gesture::Drag(None), ..) => vec![Mouse::Wheel((at.y - from.y) / (NOTCH * scale))],
            _ => Vec::new(),
        }
    }

    fn lift(&mut self, touch: Touch, ground: Ground) -> Vec<Mouse> {
        self.down.remove(&touch.finger);
        let is_brief = matches!(self.gesture, Gesture::Tap { since, .. } if touch.when - since < LONGEST_TAP);
        let released = self.let_go(if self.down.is_empty() { Gesture::None } else { Gesture::Spent });
        if is_brief && touch.phase == TouchPhase::Ended { self.tap(ground) } else { released }
    }

    fn tap(&mut self, ground: Ground) -> Vec<Mouse> {
        let previewed = self.previewed.take();
        if let Ground::Ship(at) = ground
            && previewed != Some(at)
        {
            self.previewed = Some(at);
            return Vec::new();
        }
        vec![Mouse::Press(MouseButton::Left), Mouse::Release(MouseButton::Left)]
    }
}

#[derive(SystemParam)]
struct UnderCursor<'w, 's> {
    camera: Res<'w, BoardCamera>,
    screen: Res<'w, State<Screen>>,
    layers: Res<'w, Layers>,
    regions: Query<'w, 's, (&'static Region, &'static Interaction)>,
}

impl UnderCursor<'_, '_> {
    fn ground(&self) -> Ground {
        let is_on_board = self.layers.in_front() == Layer::Screen
            && self.regions.iter().any(|(region, touch)| *region == Region::Board && *touch != Interaction::None);
        if !is_on_board {
            Ground::Panel
        } else if *self.screen.get() == Screen::Editor {
            Ground::Drawing
        } else {
            self.camera.hovered.map_or(Ground::Panel, Ground::Ship)
        }
    }
}

#[derive(SystemParam)]
struct MouseOutput<'w, 's> {
    buttons: MessageWriter<'w, MouseButtonInput>,
    wheel: MessageWriter<'w, MouseWheel>,
    window: Single<'w, 's, (Entity, &'static mut Window), With<PrimaryWindow>>,
}

impl MouseOutput<'_, '_> {
    fn send(&mut self, step: Mouse) {
        let (window, state) = &mut *self.window;
        let window = *window;
        match step {
            // Unseen, as the system's own cursor is not to move.
            Mouse::To(at) => state.bypass_change_detection().set_cursor_position(Some(at)),
            Mouse::Press(button) => {
                self.buttons.write(MouseButtonInput { button, state: ButtonState::Pressed, window });
            }
            Mouse::Release(button) => {
                self.buttons.write(MouseButtonInput { button, state: ButtonState::Released, window });
            }
            Mouse::Wheel(y) => {
                self.wheel.write(MouseWheel {
                    unit: MouseScrollUnit::Line,
                    x: 0.0,
                    y,
                    window,
                    phase: TouchPhase::Moved,
                });
            }
        }
    }
}

/// Bevy's own UI is not told of the touches, which it would take for clicks.
fn act_as_mouse(
    mut touches: ResMut<Messages<TouchInput>>,
    mut fingers: ResMut<Fingers>,
    mut mouse: MouseOutput,
    mut activity: ResMut<Activity>,
    under_cursor: UnderCursor,
    // This clock counts little of a slow frame, which would otherwise turn a tap into a hold.
    time: Res<Time<Virtual>>,
    scale: Res<UiScale>,
) {
    for TouchInput { id, phase, position, .. } in touches.drain() {
        fingers.waiting.push_back(Touch { finger: id, phase, at: position, when: time.elapsed_secs() });
    }
    let ground = under_cursor.ground();
    let mut has_moved = false;
    while let Some(touch) = fingers.waiting.pop_front_if(|touch| !has_moved || touch.phase == TouchPhase::Moved) {
        let mut is_a_step = touch.phase != TouchPhase::Moved;
        for step in fingers.follow(touch, ground, scale.0) {
            is_a_step |= matches!(step, Mouse::Press(_) | Mouse::Release(_));
            mouse.send(step);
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
        let mut steps = Vec::new();
        for &(finger, phase, y) in touches {
            steps.extend(fingers.follow(Touch { finger, phase, at: Vec2::Y * y, when: 0.0 }, ground, 1.0));
        }
        steps.retain(|step| !matches!(step, Mouse::To(_)));
        steps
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
        assert_eq!(drag(Ground::Drawing), CLICK);
        assert_eq!(drag(Ground::Panel), [Mouse::Wheel(1.0)]);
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
