//! A salvager's face, built from parts. It follows from the name alone, so it is the same wherever they appear.

use super::source;

struct Part {
    name: &'static str,
    /// How many drawings of it there are.
    count: u64,
    /// In how many faces of eight it is drawn.
    share: u64,
}

/// From the back to the front.
const PARTS: [Part; 8] = [
    Part { name: "body", count: 4, share: 8 },
    Part { name: "head", count: 4, share: 8 },
    Part { name: "mark", count: 8, share: 5 },
    Part { name: "nose", count: 4, share: 8 },
    Part { name: "mouth", count: 6, share: 8 },
    Part { name: "eyes", count: 8, share: 8 },
    Part { name: "beard", count: 4, share: 2 },
    Part { name: "hair", count: 12, share: 8 },
];

/// Each colour with its shade. The parts are drawn in the first.
const SKINS: [[&str; 2]; 7] = [
    ["#d9a07a", "#b57c58"],
    ["#f3d2b8", "#d6a98a"],
    ["#e6bb8f", "#c4946a"],
    ["#c08a5c", "#9c6a42"],
    ["#a06a44", "#7e4f30"],
    ["#7d4e32", "#5f3922"],
    ["#5e3b28", "#45291a"],
];
const HAIRS: [[&str; 2]; 7] = [
    ["#5a3a22", "#3d2615"],
    ["#26222a", "#141218"],
    ["#33261f", "#1d1511"],
    ["#a9a9ad", "#7b7b82"],
    ["#c9a256", "#9c7a38"],
    ["#a5482a", "#77301a"],
    ["#e2e0da", "#b0aea8"],
];

/// What the names of these pictures begin with.
const BARE: &str = "face:";
const SUITED: &str = "suited face:";
const CROWN: &str = "crown:";

/// The name of the picture of a person.
pub fn face_art(name: &str, is_suited: bool) -> String {
    format!("{}{name}", if is_suited { SUITED } else { BARE })
}

/// The name of the picture of the same person's head from above.
pub fn crown_art(name: &str) -> String {
    format!("{CROWN}{name}")
}

/// A number that belongs to a name, on every machine and in every release.
pub fn name_hash(name: &str) -> u64 {
    let folded = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (folded ^ (folded >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 8
}

/// The SVG of a picture that `face_art` or `crown_art` named.
pub(super) fn compose(art: &str) -> Option<String> {
    let mut lot = name_hash([BARE, SUITED, CROWN].iter().find_map(|prefix| art.strip_prefix(prefix))?);
    let folder = if art.starts_with(CROWN) { "crowns" } else { "faces" };
    let mut draw = |among: u64| {
        let drawn = lot % among;
        lot /= among;
        drawn
    };
    let mut parts = String::new();
    for Part { name, count, share } in PARTS {
        let which = draw(count);
        if share == 8 || draw(8) < share {
            parts += source(&format!("{folder}/{name}-{which}")).unwrap_or_default();
        }
    }
    if art.starts_with(SUITED) {
        parts += source("faces/helmet").unwrap_or_default();
    }
    for palette in [SKINS, HAIRS] {
        let [drawn_colour, drawn_shade] = palette[0];
        let [colour, shade] = palette[draw(palette.len() as u64) as usize];
        parts = parts.replace(drawn_colour, colour).replace(drawn_shade, shade);
    }
    Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{parts}</svg>"#))
}

#[test]
fn every_part_is_drawn_and_every_shipped_name_has_a_face_of_its_own() {
    for Part { name, count, .. } in PARTS {
        assert!((0..count).all(|which| source(&format!("faces/{name}-{which}")).is_some()), "{name}");
    }
    let names: Vec<_> = crate::content::Forces::shipped().all_surnames().collect();
    let face = |name: &str| super::Drawing::load(&face_art(name, false), None).unwrap().pixels(32, 0).rgba;
    let faces: std::collections::BTreeSet<_> = names.iter().map(|name| face(name.as_str())).collect();
    assert_eq!(faces.len(), names.len());
    assert_eq!(face("<a & b>"), face("<a & b>"));
}
