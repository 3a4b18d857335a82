//! A salvager's face, built from parts. It follows from the name alone, so it is the same wherever they appear.

use super::source;

/// From the back to the front: each part, how many of it there are, and in how many faces of eight it is drawn.
const PARTS: [(&str, u64, u64); 8] = [
    ("body", 4, 8),
    ("head", 4, 8),
    ("mark", 8, 5),
    ("nose", 4, 8),
    ("mouth", 6, 8),
    ("eyes", 8, 8),
    ("beard", 4, 2),
    ("hair", 12, 8),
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

/// The name of the picture of a person.
pub fn face_art(name: &str, is_suited: bool) -> String {
    format!("{}{name}", if is_suited { SUITED } else { BARE })
}

/// A number that belongs to a name, on every machine and in every release.
pub fn name_hash(name: &str) -> u64 {
    let folded = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (folded ^ (folded >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 8
}

/// The SVG of a picture that `face_art` named.
pub(super) fn compose(art: &str) -> Option<String> {
    let mut lot = name_hash(art.strip_prefix(BARE).or(art.strip_prefix(SUITED))?);
    let mut draw = |among: u64| {
        let drawn = lot % among;
        lot /= among;
        drawn
    };
    let mut parts = String::new();
    for (part, count, share) in PARTS {
        let which = draw(count);
        let is_drawn = share == 8 || draw(8) < share;
        parts.extend(source(&format!("faces/{part}-{which}")).filter(|_| is_drawn));
    }
    parts.extend(source("faces/helmet").filter(|_| art.starts_with(SUITED)));
    for palette in [SKINS, HAIRS] {
        let chosen = palette[draw(palette.len() as u64) as usize];
        parts = parts.replace(palette[0][0], chosen[0]).replace(palette[0][1], chosen[1]);
    }
    Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{parts}</svg>"#))
}

#[test]
fn every_part_is_drawn_and_every_shipped_name_has_a_face_of_its_own() {
    for (part, count, _) in PARTS {
        assert!((0..count).all(|which| source(&format!("faces/{part}-{which}")).is_some()), "{part}");
    }
    let names: Vec<_> = crate::content::Forces::shipped().all_surnames().collect();
    let face = |name: &str| super::Drawing::load(&face_art(name, false), None).unwrap().pixels(32, 0).rgba;
    let faces: std::collections::BTreeSet<_> = names.iter().map(|name| face(name.as_str())).collect();
    assert_eq!(faces.len(), names.len());
    assert_eq!(face("<a & b>"), face("<a & b>"));
}
