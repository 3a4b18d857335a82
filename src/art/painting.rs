//! The pictures that take too long for a frame, as plain data that can go to another thread or a worker.

use serde::{Deserialize, Serialize};

use super::town::town_picture;
use super::{Drawing, Pixels, canvas, deck_picture};
use crate::content::Level;

#[derive(Serialize, Deserialize)]
pub enum Painting {
    /// One of assets/art that fills a screen.
    Scene(String),
    Chart(Box<Level>),
    /// Each layer, with whether it is finished.
    Town(Vec<(String, bool)>),
}

impl Painting {
    pub fn pixels(&self) -> Pixels {
        match self {
            Self::Scene(name) => {
                Drawing::load(name, None).map_or_else(|| canvas(1, 1).into(), |drawing| drawing.pixels(1920, 0))
            }
            Self::Chart(level) => deck_picture(level, 720),
            Self::Town(layers) => town_picture(layers),
        }
    }
}

#[test]
fn a_painting_and_its_pixels_are_the_same_after_a_trip_to_a_worker() {
    let painting = Painting::Chart(Box::new(crate::battle::tests::table::level("scenario = 'robot'", "E.+.x")));
    let sent: Painting = serde_json::from_str(&serde_json::to_string(&painting).unwrap()).unwrap();
    let back: Pixels = serde_json::from_str(&serde_json::to_string(&sent.pixels()).unwrap()).unwrap();
    assert!(back.rgba.iter().any(|&byte| byte > 0) && back.rgba == painting.pixels().rgba);
}
