//! Painters list what the board should show this frame, and a pool of sprites shows it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::sprite::Text2dShadow;

use super::{BoardCamera, Depth, SQUARE, centre_of};
use crate::board::Square;
use crate::game::Phase;
use crate::game::ui::{Art, Gallery, SPACE, adapted};
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, (show_marks, show_words).in_set(Phase::Show));
}

/// One sprite. It starts a square wide.
#[derive(Clone)]
pub struct Mark {
    art: Art,
    at: Vec2,
    size: Vec2,
    colour: Color,
    angle: f32,
    /// The share of its height that is shown, from the bottom.
    cropped: Option<f32>,
    is_mirrored: bool,
}

impl Mark {
    pub fn new(art: impl Into<Art>, at: Vec2) -> Self {
        let size = Vec2::splat(SQUARE);
        Self { art: art.into(), at, size, colour: Color::WHITE, angle: 0.0, cropped: None, is_mirrored: false }
    }

    /// A plain square, to be tinted.
    pub fn block(at: Vec2) -> Self {
        Self::new("effects/block", at)
    }

    pub fn sized(self, size: f32) -> Self {
        self.shaped(Vec2::splat(size))
    }

    pub fn shaped(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Left for right.
    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    pub fn place(&self) -> Vec2 {
        self.at
    }

    pub fn cropped(self, share: f32) -> Self {
        Self { size: self.size * Vec2::new(1.0, share), cropped: Some(share), ..self }
    }
}

struct Writing {
    depth: Depth,
    words: String,
    at: Vec2,
    size: f32,
    colour: Color,
}

#[derive(Resource, Default)]
pub struct Canvas {
    marks: Vec<(Depth, Mark)>,
    words: Vec<Writing>,
}

impl Canvas {
    /// Within a depth, later marks cover earlier ones.
    pub fn put(&mut self, depth: Depth, mark: Mark) {
        self.marks.push((depth, mark));
    }

    pub fn write(&mut self, words: impl Into<String>, at: Vec2, size: f32, colour: Color) {
        self.words.push(Writing { depth: Depth::Marks, words: words.into(), at, size, colour });
    }

    /// A dark ground for words, perhaps with a colour in it.
    pub fn plate(&mut self, at: Vec2, size: Vec2, colour: Option<Color>) {
        self.put(Depth::Marks, Mark::block(at).shaped(size).tinted(SPACE.with_alpha(0.9)));
        if let Some(colour) = colour {
            self.put(Depth::Marks, Mark::block(at).shaped(size).tinted(colour.with_alpha(0.45)));
        }
    }

    /// An icon on a dark disc.
    pub fn badge(&mut self, icon: &'static str, at: Vec2, colour: Color) {
        self.put(Depth::Marks, Mark::new("effects/dot", at).sized(92.0).tinted(colour));
        self.put(Depth::Marks, Mark::new("effects/dot", at).sized(82.0).tinted(SPACE));
        self.put(Depth::Marks, Mark::new(icon, at).sized(17.0).tinted(colour));
    }

    /// As `write`, but on the floor: beneath every piece.
    pub fn label(&mut self, words: String, at: Vec2, size: f32, colour: Color) {
        self.words.push(Writing { depth: Depth::Light, words, at, size, colour });
    }

    /// A line round the edge of a set of squares, just inside it.
    pub fn outline(&mut self, squares: &BTreeSet<Square>, width: f32, colour: Color) {
        for &at in squares {
            for beyond in at.neighbours().into_iter().filter(|next| !squares.contains(next)) {
                let way = (centre_of(beyond) - centre_of(at)) / SQUARE;
                let edge = Mark::block(centre_of(at) + way * (SQUARE - width) / 2.0).shaped(Vec2::new(width, SQUARE));
                self.put(Depth::Pieces, edge.turned(way.to_angle()).tinted(colour));
            }
        }
    }
}

#[derive(Component)]
struct Pooled;

fn show_marks(
    mut canvas: ResMut<Canvas>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    let mut pool = pool.iter_mut();
    let count = canvas.marks.len() as f32;
    for (index, (depth, mark)) in canvas.marks.drain(..).enumerate() {
        let rect = mark.cropped.map(|share| Rect::new(0.0, 128.0 * (1.0 - share), 128.0, 128.0));
        let sprite = Sprite {
            image: gallery.get(&mark.art),
            color: adapted(mark.colour, gallery.palette()),
            custom_size: Some(mark.size),
            rect,
            flip_y: mark.is_mirrored,
            ..default()
        };
        let place = Transform::from_translation(mark.at.extend(depth.z() + 9.0 * index as f32 / count))
            .with_rotation(Quat::from_rotation_z(mark.angle));
        if let Some((mut old_sprite, mut old_place, mut visibility)) = pool.next() {
            *old_sprite = sprite;
            *old_place = place;
            visibility.set_if_neq(Visibility::Visible);
        } else {
            commands.spawn((Pooled, sprite, place));
        }
    }
    for (.., mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}

/// Words are set at one size and scaled, so that they share their glyphs.
const TYPE_SIZE: f32 = 30.0;
/// However far out the camera is.
pub(super) const SMALLEST_TYPE: f32 = 11.0;

fn show_words(
    mut canvas: ResMut<Canvas>,
    mut pool: Query<(&mut Text2d, &mut TextColor, &mut Text2dShadow, &mut Transform), With<Pooled>>,
    camera: Res<BoardCamera>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let mut pool = pool.iter_mut();
    for Writing { depth, words, at, size, colour } in canvas.words.drain(..) {
        let colour = adapted(colour, settings.palette);
        let scale = size.max(camera.in_world(SMALLEST_TYPE)) / TYPE_SIZE;
        let place = Transform::from_translation(at.extend(depth.z() + 9.5)).with_scale(Vec3::splat(scale));
        let shadow = Text2dShadow { offset: Vec2::new(1.5, -2.0), color: Color::BLACK.with_alpha(colour.alpha()) };
        if let Some((mut text, mut old_colour, mut old_shadow, mut old_place)) = pool.next() {
            if text.0 != words {
                text.0 = words;
            }
            old_colour.0 = colour;
            *old_shadow = shadow;
            *old_place = place;
        } else {
            let font = TextFont { font_size: FontSize::Px(TYPE_SIZE), weight: FontWeight::BOLD, ..default() };
            let layout = TextLayout::new(Justify::Center, LineBreak::NoWrap);
            commands.spawn((Pooled, Text2d::new(words), font, TextColor(colour), layout, shadow, place));
        }
    }
    for (mut text, ..) in pool {
        if !text.is_empty() {
            text.clear();
        }
    }
}
