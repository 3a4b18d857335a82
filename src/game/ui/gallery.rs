//! Art as Bevy's images, each made when first wanted.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rustc_hash::FxHashMap;

use super::palette::{adapted, side_colour};
use crate::art::{self, Cast, Drawing, Painting, Part, Pixels};
use crate::battle::{Figure, SuitState};
use crate::content::{Catalogue, KindId, KindTrait, Level, Livery, Name, Picture, Side, WeaponId, WeaponTrait};
use crate::save::{Palette, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cache>().init_resource::<Unpainted>();
}

/// A picture of assets/art, perhaps in a side's colours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Art {
    name: Cow<'static, str>,
    /// A level's own, which is drawn instead.
    own: Option<Picture>,
    /// The colour of its clothes.
    livery: Option<[u8; 3]>,
    quarter_turns: u8,
    /// If only one is drawn.
    part: Option<Part>,
    is_rim: bool,
}

impl From<&'static str> for Art {
    fn from(name: &'static str) -> Self {
        Self { name: name.into(), own: None, livery: None, quarter_turns: 0, part: None, is_rim: false }
    }
}

impl From<String> for Art {
    fn from(name: String) -> Self {
        Self { name: name.into(), own: None, livery: None, quarter_turns: 0, part: None, is_rim: false }
    }
}

impl From<Cast> for Art {
    fn from(cast: Cast) -> Self {
        match cast {
            Cast::Shipped(name) => name.into(),
            Cast::Own(picture) => Self { own: Some(picture), ..Self::from("") },
        }
    }
}

impl Art {
    pub fn in_livery(self, livery: Livery) -> Self {
        self.dressed_in(side_colour(livery))
    }

    pub fn dressed_in(self, colour: Color) -> Self {
        Self { livery: Some(colour.to_srgba().to_u8_array_no_alpha()), ..self }
    }

    /// Turned in the pixels themselves, since the UI cannot clip a box that it has turned.
    pub fn facing_up(self) -> Self {
        self.turned(3)
    }

    /// Clockwise.
    pub fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns, ..self }
    }

    /// Its shape in white and a little larger, to be tinted and drawn behind it.
    pub fn rim(self) -> Self {
        Self { is_rim: true, livery: None, ..self }
    }

    /// `None` if it has no such part.
    pub fn part(&self, part: Part) -> Option<Self> {
        art::parts_of(&self.name).contains(&part).then(|| Self { part: Some(part), ..self.clone() })
    }

    pub fn figure(catalogue: &Catalogue, kind: KindId, livery: impl Into<Livery>) -> Self {
        let livery = livery.into();
        let side = if livery.is_team() { Side::Team1 } else { Side::Defender };
        Self::from(art::figure_art(catalogue, kind, side)).in_livery(livery)
    }

    /// One that is part of a body is drawn with the body.
    pub fn weapon(catalogue: &Catalogue, id: WeaponId) -> Option<Self> {
        (!catalogue.weapon(id).is(WeaponTrait::Natural)).then(|| art::weapon_art(catalogue, id).into())
    }

    pub fn face(catalogue: &Catalogue, kind: KindId, name: Name, livery: Livery, is_suited: bool) -> Option<Self> {
        has_face(catalogue, kind, livery).then(|| Self::from(art::face_art(name.as_str(), is_suited)).in_livery(livery))
    }

    /// The head of one who has a face, from above.
    pub fn crown_of(level: &Level, figure: &Figure) -> Option<Self> {
        let livery = level.livery(figure.side);
        let name = figure.face.unwrap_or(figure.name);
        has_face(&level.catalogue, figure.kind, livery)
            .then(|| Self::from(art::crown_art(name.as_str())).in_livery(livery))
    }

    pub fn face_of(level: &Level, figure: &Figure) -> Option<Self> {
        let is_suited = matches!(figure.suit, SuitState::Worn | SuitState::Damaged);
        let name = figure.face.unwrap_or(figure.name);
        Self::face(&level.catalogue, figure.kind, name, level.livery(figure.side), is_suited)
    }

    pub fn badge(livery: impl Into<Livery>) -> Self {
        match livery.into() {
            Livery::Of(side) => format!("icons/{side}").into(),
            Livery::Freebooters => "icons/skull".into(),
        }
    }
}

/// Only salvagers who are people have one.
fn has_face(catalogue: &Catalogue, kind: KindId, livery: Livery) -> bool {
    let kind = catalogue.kind(kind);
    !kind.is(KindTrait::Creature) && !kind.is(KindTrait::Machine) && kind.picture.is_none() && livery.is_team()
}

#[derive(Resource, Default)]
struct Cache(FxHashMap<Palette, FxHashMap<Art, Handle<Image>>>);

/// The large pictures that have been asked for. Each shows nothing, or what it last showed, until it is painted.
#[derive(Resource, Default)]
pub struct Unpainted {
    waiting: Vec<(Handle<Image>, Painting)>,
    /// How many of those were asked for since one was last taken.
    fresh: usize,
}

impl Unpainted {
    /// The latest screen's come first, in its order. One that nobody holds any longer is dropped.
    pub fn most_wanted(&mut self) -> Option<(Handle<Image>, Painting)> {
        self.fresh = 0;
        self.waiting.retain(|(handle, _)| matches!(handle, Handle::Strong(held) if Arc::strong_count(held) > 1));
        (!self.waiting.is_empty()).then(|| self.waiting.remove(0))
    }

    fn add(&mut self, handle: &Handle<Image>, painting: Painting) {
        match self.waiting.iter_mut().find(|(other, _)| other == handle) {
            Some((_, outdated)) => *outdated = painting,
            None => {
                self.waiting.insert(self.fresh, (handle.clone(), painting));
                self.fresh += 1;
            }
        }
    }
}

#[derive(SystemParam)]
pub struct Gallery<'w> {
    cache: ResMut<'w, Cache>,
    unpainted: ResMut<'w, Unpainted>,
    settings: Res<'w, Settings>,
    images: ResMut<'w, Assets<Image>>,
}

impl Gallery<'_> {
    pub fn get(&mut self, art: &Art) -> Handle<Image> {
        let palette = self.palette();
        // Art with no livery is the same in every palette.
        let cached_under = if art.livery.is_some() { palette } else { Palette::Usual };
        let cache = self.cache.0.entry(cached_under).or_default();
        if let Some(handle) = cache.get(art) {
            return handle.clone();
        }
        if art.name.starts_with("backdrops/") || ["wastes/map", "town/ground"].contains(&&*art.name) {
            let handle = self.images.reserve_handle();
            self.unpainted.add(&handle, Painting::Scene(art.name.to_string()));
            return cache.entry(art.clone()).or_insert(handle).clone();
        }
        let livery = art.livery.map(|[red, green, blue]| {
            adapted(Color::srgb_u8(red, green, blue), palette).to_srgba().to_u8_array_no_alpha()
        });
        let drawing = match &art.own {
            Some(picture) => Drawing::of(picture),
            None => Drawing::load_part(&art.name, livery, art.part),
        };
        let image = drawing.map_or_else(Image::transparent, |drawing| sprite(&drawing, art));
        cache.entry(art.clone()).or_insert(self.images.add(image)).clone()
    }

    pub fn palette(&self) -> Palette {
        self.settings.palette
    }

    /// As a new image, or over an old one.
    pub fn paint(&mut self, painting: Painting, over: Option<Handle<Image>>) -> Handle<Image> {
        let handle = over.unwrap_or_else(|| self.images.reserve_handle());
        self.unpainted.add(&handle, painting);
        handle
    }
}

pub fn image(pixels: Pixels) -> Image {
    let size = Extent3d { width: pixels.width, height: pixels.height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, pixels.rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

/// Drawn afresh at each mip level, so that it is crisp at any zoom. Clear pixels round light art are white, or it would gain a dark rim.
fn sprite(drawing: &Drawing, art: &Art) -> Image {
    const SIZES: [u32; 4] = [128, 64, 32, 16];
    let is_light = art.name.starts_with("icons/") || art.name.starts_with("effects/");
    let pixels = |size| if art.is_rim { drawing.rim(size) } else { drawing.pixels(size, art.quarter_turns) };
    let mut sprite = image(pixels(SIZES[0]));
    if let Some(data) = &mut sprite.data {
        data.extend(SIZES[1..].iter().flat_map(|&size| pixels(size).rgba));
        if is_light {
            for clear in data.chunks_mut(4).filter(|pixel| pixel[3] == 0) {
                clear[..3].fill(255);
            }
        }
    }
    sprite.texture_descriptor.mip_level_count = SIZES.len() as u32;
    sprite
}
