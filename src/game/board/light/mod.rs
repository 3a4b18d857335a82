//! A dark ship. A second camera adds every light into a small map, and one quad multiplies the deck by that and by sight.

mod materials;
mod mood;
mod shadows;
mod sight;
mod sources;

use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use self::materials::{Beams, Darkness};
use self::mood::Mood;
use self::shadows::{Caster, FULL_LIGHT, Fans};
use self::sight::Sight;
use super::beam::Beam;
use super::camera::Aiming;
use super::scene::{HasScene, Scene};
use super::{BoardCamera, Depth, SQUARE, centre_of, replace, square_at};
use crate::battle::View;
use crate::board::Tile;
use crate::game::Phase;
use crate::game::detail::Detail;
use crate::game::navigation::Screen;
use crate::game::pacing::Pulse;
use crate::save::{Settings, USUAL_BRIGHTNESS};

pub(super) use sources::Lamp;

/// Stretched over the window, whatever its size, which also softens the shadows' edges.
const LIGHT_MAP: UVec2 = UVec2::new(896, 504);
const BEAMS_LAYER: RenderLayers = RenderLayers::layer(1);
/// With more on screen than this, the camera is too far out for them to matter.
const MOST_LAMPS: usize = 48;
const MOST_BEAMS: usize = 96;
/// In the UI's units: the gap between rays' ends.
const GRAIN: f32 = 7.0;
/// Over all the lights of a frame. With more to cast, each gets fewer.
const MOST_RAYS: f32 = 1500.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(materials::plugin);
    app.add_systems(Update, follow_camera.in_set(Phase::Show).after(Aiming).run_if(in_state(Screen::Battle)));
}

/// The lamps on the deck's walls.
#[derive(Resource)]
pub(super) struct Lamps(pub Vec<Lamp>);

#[derive(Resource)]
pub(super) struct Lighting {
    sight: Sight,
    crates: Vec<Caster>,
    /// This frame's, as far as they are on screen.
    beams: Vec<Beam>,
    /// Whether the lights are drawn, and not only sight.
    is_full: bool,
    fans: Handle<Mesh>,
    darkness: Handle<Darkness>,
}

#[derive(Component)]
struct LightCamera;

#[derive(SystemParam)]
pub(super) struct Stores<'w> {
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    beams: ResMut<'w, Assets<Beams>>,
    darkness: ResMut<'w, Assets<Darkness>>,
}

pub(super) fn spawn<S: HasScene>(scene: Res<S>, mut stores: Stores, mut commands: Commands) {
    let deck = scene.view.deck();
    let sight = Sight::new(&scene.view);
    let light_map = Image::new_target_texture(LIGHT_MAP.x, LIGHT_MAP.y, TextureFormat::Rgba8UnormSrgb, None);
    let light_map = stores.images.add(light_map);
    commands.spawn((
        (LightCamera, Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, BEAMS_LAYER),
        Camera { order: -1, clear_color: Color::BLACK.into(), ..default() },
        RenderTarget::Image(light_map.clone().into()),
        DespawnOnExit(Screen::Battle),
    ));
    let fans = stores.meshes.add(Fans::default().into_mesh());
    commands.spawn((
        (Mesh2d(fans.clone()), MeshMaterial2d(stores.beams.add(Beams {})), NoFrustumCulling, BEAMS_LAYER),
        DespawnOnExit(Screen::Battle),
    ));

    let darkness =
        Darkness { seen: Vec4::ZERO, unseen: Vec4::ZERO, sight: stores.images.add(sight.image()), light_map };
    let darkness = stores.darkness.add(darkness);
    let size = Vec2::new(deck.width() as f32, deck.height() as f32) * SQUARE;
    let middle = (size - SQUARE) * Vec2::new(0.5, -0.5);
    commands.spawn((
        Mesh2d(stores.meshes.add(Rectangle::from_size(size))),
        MeshMaterial2d(darkness.clone()),
        Transform::from_translation(middle.extend(Depth::Light.z())),
        DespawnOnExit(Screen::Battle),
    ));

    let crates = deck.squares().filter(|&at| deck.tile(at) == Tile::Crate);
    let crates = crates.map(|at| Caster { at: centre_of(at), radius: 0.42 * SQUARE, is_salvager: false }).collect();
    commands.insert_resource(Lighting { sight, crates, beams: Vec::new(), is_full: true, fans, darkness });
}

/// What the light hangs on, besides the scene.
#[derive(SystemParam)]
pub(super) struct Conditions<'w> {
    time: Res<'w, Time>,
    clock: Res<'w, Pulse>,
    camera: Res<'w, BoardCamera>,
    settings: Res<'w, Settings>,
    detail: Res<'w, Detail>,
    lamps: Res<'w, Lamps>,
}

pub(super) fn update<S: HasScene>(
    scene: Res<S>,
    conditions: Conditions,
    mut lighting: ResMut<Lighting>,
    mut stores: Stores,
) {
    let mood = Mood::of(&scene.view.level);
    lighting.is_full = conditions.detail.is_full;
    lighting.sight.follow(&scene.view);
    let Some(old) = stores.darkness.get(&lighting.darkness) else { return };
    let darkness = conditions.darkness(&scene, &mood, old.clone());
    let has_sight_changed = lighting.sight.ease(conditions.time.delta_secs());
    if has_sight_changed {
        replace(&mut stores.images, &darkness.sight, lighting.sight.image());
    }
    // A material takes up a changed image only when it is changed itself.
    if has_sight_changed || darkness != *old {
        replace(&mut stores.darkness, &lighting.darkness, darkness);
    }
    if lighting.is_full {
        lighting.beams = conditions.beams(&scene, &mood);
        replace(&mut stores.meshes, &lighting.fans, conditions.fans(&scene, &lighting).into_mesh());
    }
}

impl Conditions<'_> {
    fn darkness(&self, scene: &Scene, mood: &Mood, old: Darkness) -> Darkness {
        let view = &scene.view;
        let brightness = 1.35_f32.powi(self.settings.brightness as i32 - USUAL_BRIGHTNESS as i32);
        let lights = if self.detail.is_full { FULL_LIGHT } else { 0.0 };
        // With no torches drawn, sight itself is the light.
        let seen = if self.detail.is_full { mood.seen } else { mood.seen + mood.torches * 0.3 };
        // During set-up the whole plan must be read, and the defender is at home in the dark.
        let unseen = if view.progress.round == 0 {
            mood.unseen + 0.3
        } else if view.side.is_team() {
            mood.unseen
        } else {
            mood.unseen * 2.0 + 0.08
        };
        let hush = 1.0 - 0.55 * scene.suspense;
        Darkness {
            seen: (seen.max(unseen * 1.5) * brightness * hush).extend(lights),
            unseen: (unseen * brightness * hush).extend(0.09 * lights),
            ..old
        }
    }

    /// Those that matter most come first.
    fn beams(&self, scene: &Scene, mood: &Mood) -> Vec<Beam> {
        let now = self.clock.0;
        let shown = self.camera.soon_seen();
        let mut beams: Vec<_> = sources::flashes(scene, if self.settings.reduced_motion { 0.3 } else { 1.0 }).collect();
        beams.extend(sources::carried(scene, mood, now));
        beams.extend(sources::fixed(scene, now));
        beams.retain(|beam| shown.inflate(0.7 * beam.range).contains(beam.at));
        let near = shown.inflate(2.5 * SQUARE);
        let lamps: Vec<_> = self.lamps.0.iter().filter(|lamp| near.contains(centre_of(lamp.wall))).collect();
        if lamps.len() <= MOST_LAMPS {
            beams.extend(lamps.into_iter().filter_map(|lamp| lamp.beam(&scene.view, mood, now)));
        }
        beams.truncate(MOST_BEAMS);
        beams
    }

    fn fans(&self, scene: &Scene, lighting: &Lighting) -> Fans {
        let view = &scene.view;
        let near = self.camera.soon_seen().inflate(SQUARE);
        let mut casters = Vec::new();
        if !self.camera.is_far_out() {
            for figure in view.figures.iter().filter(|figure| !figure.down) {
                let Some(pose) = scene.poses.get(&figure.id) else { continue };
                casters.push(Caster {
                    at: pose.at + pose.jolt,
                    radius: 0.2 * SQUARE,
                    is_salvager: figure.side.is_team(),
                });
            }
            casters.extend(&lighting.crates);
            casters.retain(|caster| near.contains(caster.at));
        }
        let all_arcs: f32 = lighting.beams.iter().map(Beam::arc).sum();
        let grain = self.camera.in_world(GRAIN).max(all_arcs / MOST_RAYS);
        let mut fans = Fans::with_room_for(2 * (all_arcs / grain) as usize);
        for beam in &lighting.beams {
            fans.add(beam, &view.occupancy, &casters, grain);
        }
        for wash in sources::washes(view, self.clock.0) {
            for &at in view.deck().section_squares(wash.room).iter().filter(|&&at| near.contains(centre_of(at))) {
                fans.wash(at, wash.colour);
            }
        }
        fans
    }
}

impl Lighting {
    /// How well lit a point is, from 0 to 1, for what is drawn over the darkness.
    pub fn level_at(&self, view: &View, point: Vec2) -> f32 {
        let at = square_at(point);
        if !self.sight.sees(at) {
            return 0.0;
        }
        if !self.is_full {
            return 0.8;
        }
        let mut level = 0.15;
        for beam in &self.beams {
            let strength = beam.strength_at(point) * beam.colour.element_sum() / 3.0;
            if strength > 0.02 && view.occupancy.sees(square_at(beam.at), at) {
                level += 0.6 * strength;
            }
            if level >= 1.0 {
                return 1.0;
            }
        }
        level
    }
}

type BoardOnly = (With<IsDefaultUiCamera>, Without<LightCamera>);
type Lens<'a> = (&'a mut Camera, &'a mut Transform, &'a mut Projection);

fn follow_camera(
    board: Single<(&Transform, &Projection), BoardOnly>,
    light: Single<Lens, With<LightCamera>>,
    window: Single<&Window>,
    detail: Res<Detail>,
) {
    let (board_place, Projection::Orthographic(board_lens)) = *board else { return };
    let (mut camera, mut place, mut lens) = light.into_inner();
    camera.is_active = detail.is_full;
    *place = *board_place;
    let scaling_mode = ScalingMode::Fixed { width: window.width().max(1.0), height: window.height().max(1.0) };
    *lens = Projection::Orthographic(OrthographicProjection { scaling_mode, ..board_lens.clone() });
}
