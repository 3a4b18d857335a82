//! Our own SVG art, as pixels. Nothing here knows Bevy.

mod casting;
mod deck;
mod faces;
mod noise;
mod painting;
mod print;
mod print_png;
mod rooms;
mod signs;
mod tiles;
mod town;

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use serde::{Deserialize, Serialize};

use crate::content::Picture;

pub use casting::{Cast, figure_art, weapon_art};
pub use deck::{Decor, door_turns};
pub use faces::{face_art, name_hash};
pub use noise::noise;
pub use painting::Painting;
pub use print::{is_sheet, sheet_svg};
pub use print_png::sheet_png;
pub use tiles::{TileBaker, deck_picture, tile_sheet};
pub use town::town_layer;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The colour, and its shade, that figures are drawn in and that a side's own replace.
const LIVERY: [&str; 2] = ["#3cc3f0", "#2b8fb5"];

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

/// Indexed, as every figure asks in every frame.
fn source(name: &str) -> Option<&'static str> {
    static SOURCES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let mut sources = HashMap::new();
        let mut folders = vec![&ART];
        while let Some(folder) = folders.pop() {
            for file in folder.files() {
                if let Some(name) = file.path().to_str().and_then(|path| path.strip_suffix(".svg"))
                    && let Some(svg) = file.contents_utf8()
                {
                    sources.insert(name.replace('\\', "/"), svg);
                }
            }
            folders.extend(folder.dirs());
        }
        sources
    });
    SOURCES.get(name).copied()
}

impl Drawing {
    pub fn load(name: &str, livery: Option<Rgb>) -> Option<Self> {
        let mut svg = source(name).map(str::to_owned).or_else(|| faces::compose(name))?;
        if let Some(colour) = livery {
            for (drawn, share) in LIVERY.into_iter().zip([100, 72]) {
                let [red, green, blue] = colour.map(|channel| u32::from(channel) * share / 100);
                svg = svg.replace(drawn, &format!("rgb({red},{green},{blue})"));
            }
        }
        Self::parse(&svg)
    }

    pub fn of(picture: &Picture) -> Option<Self> {
        Self::parse(&picture.svg())
    }

    fn parse(svg: &str) -> Option<Self> {
        Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok().map(Self)
    }

    pub fn pixels(&self, width: u32, quarter_turns: u8) -> Pixels {
        let size = self.0.size();
        let mut canvas = canvas(width, (width as f32 * size.height() / size.width()).round() as u32);
        self.paint(&mut canvas, quarter_turns);
        canvas.into()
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
