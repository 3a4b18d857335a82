//! Our own SVG art, as pixels. Nothing here knows Bevy.

mod casting;
mod deck;
mod faces;
mod noise;
mod painting;
mod parts;
mod print;
mod print_png;
mod rooms;
mod signs;
mod tiles;
mod town;

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use serde::{Deserialize, Serialize};

use crate::content::Picture;

pub use casting::{Cast, figure_art, weapon_art};
pub use deck::{Decor, door_turns, lamp_in};
pub use faces::{crown_art, face_art, name_hash};
pub use noise::noise;
pub use painting::Painting;
pub use parts::Part;
pub use print::{is_sheet, sheet_svg};
pub use print_png::sheet_png;
pub use tiles::{Patch, TileBaker, deck_picture, tile_sheet};
pub use town::town_layer;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The colour, and its shade, that figures are drawn in and that a side's own replace.
const LIVERY: [&str; 2] = ["#3cc3f0", "#2b8fb5"];

/// How thick a rim is, as a share of its picture, and in how many directions the picture is grown to make it.
const RIM: f32 = 0.018;
const RIM_STEPS: u32 = 8;

pub type Rgb = [u8; 3];

/// One picture of assets/art, such as `figures/trooper`.
pub struct Drawing(Tree);

/// Pixels in rows from the top, as RGBA that is not premultiplied.
#[derive(Serialize, Deserialize)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    #[serde(with = "crate::content::base64_text")]
    pub rgba: Vec<u8>,
}

fn exists(name: &str) -> bool {
    source(name).is_some()
}

fn source(name: &str) -> Option<&'static str> {
    SOURCES.get(name).map(|source| source.svg)
}

/// The parts that a picture is drawn in. Most have none.
pub fn parts_of(name: &str) -> &'static [Part] {
    SOURCES.get(name).map_or(&[], |source| &source.parts)
}

struct Source {
    svg: &'static str,
    parts: Vec<Part>,
}

/// Indexed, as every figure asks in every frame.
static SOURCES: LazyLock<HashMap<String, Source>> = LazyLock::new(|| {
    let mut sources = HashMap::new();
    for file in ART.dirs().flat_map(Dir::files) {
        if let Some(name) = file.path().to_str().and_then(|path| path.strip_suffix(".svg"))
            && let Some(svg) = file.contents_utf8()
        {
            sources.insert(name.replace('\\', "/"), Source { svg, parts: Part::all_in(svg) });
        }
    }
    sources
});

impl Drawing {
    pub fn load(name: &str, livery: Option<Rgb>) -> Option<Self> {
        Self::load_part(name, livery, None)
    }

    /// With no part named, the whole.
    pub fn load_part(name: &str, livery: Option<Rgb>, part: Option<Part>) -> Option<Self> {
        let mut svg = source(name).map(str::to_owned).or_else(|| faces::compose(name))?;
        if let Some(colour) = livery {
            for (drawn, share) in LIVERY.into_iter().zip([100, 72]) {
                let [red, green, blue] = colour.map(|channel| u32::from(channel) * share / 100);
                svg = svg.replace(drawn, &format!("rgb({red},{green},{blue})"));
            }
        }
        Self::parse(&svg, part.map(Part::style_sheet))
    }

    pub fn of(picture: &Picture) -> Option<Self> {
        Self::parse(&picture.svg(), None)
    }

    fn parse(svg: &str, style_sheet: Option<String>) -> Option<Self> {
        Tree::from_str(svg, &Options { style_sheet, ..Options::default() }, &Resolvers::default()).ok().map(Self)
    }

    pub fn pixels(&self, width: u32, quarter_turns: u8) -> Pixels {
        let size = self.0.size();
        let mut canvas = canvas(width, (width as f32 * size.height() / size.width()).round() as u32);
        self.paint(&mut canvas, quarter_turns);
        canvas.into()
    }

    /// Its shape in white, grown a little all round.
    pub fn rim(&self, width: u32) -> Pixels {
        let mut shape = canvas(width, width);
        self.paint(&mut shape, 0);
        let mut grown = canvas(width, width);
        for step in 0..RIM_STEPS {
            let (down, across) = (step as f32 * std::f32::consts::TAU / RIM_STEPS as f32).sin_cos();
            let reach = RIM * width as f32;
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            grown.draw_pixmap(
                0,
                0,
                shape.as_ref(),
                &paint,
                Transform::from_translate(across * reach, down * reach),
                None,
            );
        }
        let mut rim = Pixels::from(grown);
        for pixel in rim.rgba.chunks_mut(4) {
            pixel[..3].fill(u8::MAX);
        }
        rim
    }

    /// Fills the canvas's width, turned clockwise about its middle.
    fn paint(&self, canvas: &mut Pixmap, quarter_turns: u8) {
        let scale = canvas.width() as f32 / self.0.size().width();
        let middle = canvas.width() as f32 / 2.0;
        let placed =
            Transform::from_scale(scale, scale).post_rotate_at(90.0 * f32::from(quarter_turns), middle, middle);
        resvg::render(&self.0, placed, &mut canvas.as_mut());
    }
}

fn canvas(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a picture is at least a pixel each way, and far below the limit")
}

impl From<Pixmap> for Pixels {
    fn from(canvas: Pixmap) -> Self {
        Self { width: canvas.width(), height: canvas.height(), rgba: canvas.take_demultiplied() }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::content::{Catalogue, Scenario, WeaponTrait};

    #[test]
    fn every_picture_draws_something() {
        for file in ART.dirs().flat_map(Dir::files) {
            let name = file.path().with_extension("").to_string_lossy().into_owned();
            let pixels = Drawing::load(&name, None).unwrap_or_else(|| panic!("{name} is not SVG")).pixels(32, 0);
            assert!(pixels.rgba.chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }

    #[test]
    fn every_shipped_kind_and_held_weapon_has_its_own_picture() {
        let catalogue = Catalogue::shipped();
        assert!(catalogue.kinds.keys().all(|kind| exists(&format!("figures/{kind}"))));
        for (id, weapon) in catalogue.weapons.iter() {
            let is_held = !weapon.is(WeaponTrait::Thrown) && !weapon.is(WeaponTrait::Natural);
            assert!(!is_held || exists(&format!("weapons/{id}")), "{id}");
        }
    }

    #[test]
    fn every_shipped_kind_is_drawn_in_parts_that_can_each_be_shown_alone() {
        for kind in Catalogue::shipped().kinds.keys() {
            let name = format!("figures/{kind}");
            let drawn = |part| Drawing::load_part(&name, None, part).unwrap().pixels(32, 0).rgba;
            assert!(parts_of(&name).contains(&Part::Body) && parts_of(&name).len() > 1, "{kind}");
            for &part in parts_of(&name) {
                let alone = drawn(Some(part));
                assert!(alone != drawn(None) && alone.iter().any(|&byte| byte > 0), "{kind}: {part}");
            }
        }
    }

    #[test]
    fn every_scenario_has_its_own_dressing() {
        for scenario in Scenario::VARIANTS {
            for piece in ["0", "1", "2", "wall"] {
                assert!(exists(&format!("dressing/{scenario}-{piece}")), "{scenario}");
            }
        }
    }

    #[test]
    fn every_building_of_the_shipped_campaign_appears_in_the_town_each_time_it_is_built() {
        for building in &crate::campaign::tests::ash_town().buildings {
            for number in 1..=building.most {
                assert!(town_layer(&building.picture, number).is_some(), "{}", building.name);
            }
        }
    }

    #[test]
    fn a_livery_recolours_a_figure() {
        let trooper = |livery| Drawing::load("figures/trooper", livery).unwrap().pixels(32, 0).rgba;
        assert_ne!(trooper(None), trooper(Some([255, 0, 0])));
    }
}
