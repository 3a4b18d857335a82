//! A level's own names and pictures for its kinds and weapons.

use std::fs;

use resvg::tiny_skia::{Color, Pixmap};

use super::*;
use crate::art::{Cast, Drawing, figure_art, sheet_png};
use crate::content::{KindId, Side};

const RED: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="red"/></svg>"#;

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut picture = Pixmap::new(width, height).unwrap();
    picture.fill(Color::from_rgba8(255, 0, 0, 255));
    picture.encode_png().unwrap()
}

/// The level lies in `ship/`, with the picture at `art/imp`. Beside that folder is a sound picture, `secret.svg`.
fn with_picture(path: &str, contents: &[u8]) -> Result<Loaded, String> {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("ship/art")).unwrap();
    fs::write(root.path().join("secret.svg"), RED).unwrap();
    fs::write(root.path().join("ship/art/imp"), contents).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path().join("secret.svg"), root.path().join("ship/link.svg")).unwrap();
    let path = path.replace("ROOT", &root.path().display().to_string());
    let figure = "figure = { side = 'defender', kind = 'imp', at = [4, 3], extra = true }";
    let kind = format!("[kinds.imp]\nname = 'ash imp'\npoints = 9\ntoughness = 5\npicture = '{path}'");
    let level = root.path().join("ship/level.toml");
    fs::write(&level, format!("scenario = 'robot'\nmap = '''\n{SHIP}\n'''\n{figure}\n{kind}")).unwrap();
    load(&LevelFile::open(&level).unwrap(), &[]).map_err(|error| error.to_string())
}

#[test]
fn a_picture_is_drawn_and_printed_and_outlasts_its_file_in_a_save() {
    for (path, contents) in
        [("art/imp", RED.as_bytes().to_vec()), (r".\art\imp", png(700, 300)), ("art/imp", png(3, 3))]
    {
        let level = with_picture(path, &contents).unwrap().level;
        let level: Level = serde_json::from_str(&serde_json::to_string(&level).unwrap()).unwrap();
        let Cast::Own(picture) = figure_art(&level.catalogue, KindId::new("imp"), Side::Defender) else {
            panic!("{path}")
        };
        assert_eq!(Drawing::of(&picture).unwrap().pixels(9, 0).rgba[4 * 40..][..4], [255, 0, 0, 255]);
        let sheet = Pixmap::decode_png(&sheet_png(&level).unwrap()).unwrap();
        assert!(sheet.data().chunks(4).filter(|pixel| *pixel == [255, 0, 0, 255]).count() > 1000);
        let (_, opening, _) = Battle::start(&Setup::new(level, 1));
        let imp = opening.figures().iter().find(|figure| figure.kind.as_str() == "imp").unwrap();
        assert_eq!(imp.name.as_str(), "Ash imp");
    }
}

#[test]
fn a_missing_picture_is_a_warning_and_shipped_art_stands_in() {
    let Loaded { level, warnings } = with_picture("art/gone.svg", b"").unwrap();
    assert!(warnings.contains("there is no picture `art/gone.svg`"), "{warnings}");
    assert_eq!(
        figure_art(&level.catalogue, KindId::new("imp"), Side::Defender),
        Cast::Shipped("figures/builder".into())
    );
}

#[test]
fn a_picture_outside_the_folder_is_an_error_whether_or_not_it_is_there() {
    let mut paths = vec!["../secret.svg", r"..\secret.svg", "art/../../gone.svg", "ROOT/secret.svg", "C:/secret.svg"];
    if cfg!(unix) {
        paths.push("link.svg");
    }
    for path in paths {
        assert!(with_picture(path, b"").err().unwrap().contains("outside the level's folder"), "{path}");
    }
}

#[test]
fn a_picture_that_is_too_large_or_reaches_out_or_would_take_for_ever_is_refused_by_name() {
    let svg = |inside: &str| RED.replace("</svg>", &format!("{inside}</svg>")).into_bytes();
    let doubling = |level| format!(r##"<g id="a{}"><use href="#a{level}"/><use href="#a{level}"/></g>"##, level + 1);
    let cases = [
        (png(4097, 1), "4,096 pixels"),
        (png(9, 9)[..40].to_vec(), "damaged PNG"),
        (b"GIF89a".to_vec(), "neither an SVG nor a PNG"),
        (svg("<g>"), "damaged SVG"),
        (svg(r#"<path d="M1 1Q2 99999999999 5 3Z"/>"#), "far outside"),
        (svg(r#"<image href="../../secret.svg" width="8" height="8"/>"#), "outside itself"),
        (svg(&"<g>".repeat(70)), "more than 64 deep"),
        (
            svg(&format!(r#"<rect id="a0" width="1" height="1"/>{}"#, (0..13).map(doubling).collect::<String>())),
            "10,000 shapes",
        ),
        (
            svg(
                r#"<filter id="f"><feTurbulence numOctaves="99999999"/></filter><rect width="8" height="8" filter="url(#f)"/>"#,
            ),
            "filter",
        ),
        (format!(r#"<!DOCTYPE svg [<!ENTITY a "b">]>{RED}"#).into_bytes(), "entities"),
    ];
    for (contents, cause) in cases {
        let report = with_picture("art/imp", &contents).err().unwrap_or_else(|| panic!("{cause} was not refused"));
        assert!(report.contains(cause), "{report}");
    }
}

/// The picture of the one kind that has one, in a level of tests/cases/packs/pictures, as 128 by 128 pixels.
fn drawn(case: &str) -> Vec<[u8; 4]> {
    let path = format!("{}/tests/cases/packs/pictures/{case}.toml", env!("CARGO_MANIFEST_DIR"));
    let Loaded { level, warnings } = load(&LevelFile::open(path.as_ref()).unwrap(), &[]).unwrap();
    assert_eq!(warnings, "");
    let picture = level.catalogue.kinds.values().find_map(|kind| kind.picture.as_ref()).unwrap();
    Drawing::of(picture).unwrap().pixels(128, 0).rgba.as_chunks().0.to_vec()
}

#[test]
fn a_picture_as_a_drawing_program_saves_it_fills_its_square() {
    let cases =
        ["text-only", "inkscape-a4", "inkscape-unused-marker", "inkscape-hidden-tracing", "hyperlink", "large-vector"];
    for case in cases {
        let pixels = drawn(case);
        let inked = || (0..pixels.len()).filter(|&index| pixels[index][3] > 0);
        let span = |of: fn(usize) -> usize| inked().map(of).max().unwrap_or(0) - inked().map(of).min().unwrap_or(0);
        assert!(span(|index| index % 128).max(span(|index| index / 128)) >= 64, "{case}");
    }
}

#[test]
fn pixel_art_stays_sharp() {
    let pixels = drawn("pixel-art-16");
    let is_block = |index: usize| pixels[index] == pixels[index / 1024 * 1024 + index % 128 / 8 * 8];
    assert!(pixels.iter().any(|pixel| *pixel != pixels[0]) && (0..pixels.len()).all(is_block));
}

#[test]
fn a_path_that_would_take_seconds_to_draw_is_refused() {
    let zigzag: String = (0..50_000).map(|point| format!("L{} {}", point % 7, 8 * (point % 2))).collect();
    let svg = RED.replace("</svg>", &format!(r#"<path stroke="red" d="M0 0{zigzag}"/></svg>"#));
    assert!(with_picture("art/imp", svg.as_bytes()).is_err());
}
