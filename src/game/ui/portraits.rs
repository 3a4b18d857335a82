//! Pictures of figures for the panels: a salvager's face, or anyone from above.

use bevy::color::Alpha;

use super::element::{El, picture, row};
use super::gallery::Art;
use super::palette::{FAINT, RED, SLATE, SPACE};
use crate::battle::Figure;
use crate::content::{Catalogue, KindId, Level, Livery, Recruit, Side, WeaponId};

/// A figure from above, facing up, with its weapon.
pub fn portrait(
    catalogue: &Catalogue,
    kind: KindId,
    weapon: Option<WeaponId>,
    livery: impl Into<Livery>,
    size: f32,
) -> El {
    let layers =
        [Art::figure(catalogue, kind, livery)].into_iter().chain(weapon.and_then(|id| Art::weapon(catalogue, id)));
    row()
        .size(size, size)
        .round(size / 2.0)
        .fill(SPACE)
        .with_all(layers.map(|art| picture(art.facing_up(), size).at(0.0, 0.0)))
}

fn framed(face: Art, size: f32) -> El {
    row().size(size, size).round(size / 7.0).fill(SLATE).with(picture(face, size).round(size / 7.0))
}

/// Its face, if it has one.
pub fn likeness(level: &Level, figure: &Figure, size: f32) -> El {
    let weapon = figure.weapon.map(|arm| arm.id);
    match Art::face_of(level, figure) {
        Some(face) => framed(face, size),
        None => portrait(&level.catalogue, figure.kind, weapon, level.livery(figure.side), size),
    }
}

pub fn likeness_of_the_dead(level: &Level, figure: &Figure, size: f32) -> El {
    in_mourning(likeness(level, figure, size), size)
}

/// In shadow, and marked with a skull.
pub fn in_mourning(face: El, size: f32) -> El {
    let shadow = row().covering().round(size / 7.0).fill(SPACE.with_alpha(0.55));
    let skull = picture("icons/skull", 0.4 * size).colour(RED).at(0.6 * size, 0.6 * size);
    face.with(shadow).with(skull)
}

/// In the drab of no side.
pub fn likeness_of_a_neutral(catalogue: &Catalogue, recruit: &Recruit, size: f32) -> El {
    match recruit.name.and_then(|name| Art::face(catalogue, recruit.kind, name, Side::Team1.into(), false)) {
        Some(face) => framed(face.dressed_in(FAINT), size),
        None => likeness_of_recruit(catalogue, recruit, Side::Defender, size),
    }
}

/// A recruit has no face until it has a name.
pub fn likeness_of_recruit(catalogue: &Catalogue, recruit: &Recruit, livery: impl Into<Livery>, size: f32) -> El {
    let livery = livery.into();
    match recruit.face.or(recruit.name).and_then(|name| Art::face(catalogue, recruit.kind, name, livery, false)) {
        Some(face) => framed(face, size),
        None => portrait(catalogue, recruit.kind, recruit.weapon, livery, size),
    }
}
