//! The picture of a campaign's town: the ground, and a layer for each thing built.

use resvg::tiny_skia::{PixmapPaint, Transform};

use super::{Drawing, Pixels, canvas, exists};

const WIDTH: u32 = 1280;
const HEIGHT: u32 = 720;

/// The layer for the `number`th of a building, if it has one.
pub fn town_layer(picture: &str, number: usize) -> Option<String> {
    let name = if number == 1 { format!("town/{picture}") } else { format!("town/{picture}-{number}") };
    exists(&name).then_some(name)
}

/// Each layer comes with whether it is finished. One that is not is drawn faint.
pub fn town_picture(layers: &[(String, bool)]) -> Pixels {
    let mut picture = canvas(WIDTH, HEIGHT);
    for (name, is_finished) in [("town/ground".into(), true)].iter().chain(layers) {
        let Some(drawing) = Drawing::load(name, None) else { continue };
        if *is_finished {
            drawing.paint(&mut picture, 0);
        } else {
            let mut plan = canvas(WIDTH, HEIGHT);
            let faint = PixmapPaint { opacity: 0.5, ..PixmapPaint::default() };
            drawing.paint(&mut plan, 0);
            picture.draw_pixmap(0, 0, plan.as_ref(), &faint, Transform::identity(), None);
        }
    }
    picture.into()
}
