//! A level's own picture of a kind or a weapon. It is kept as a small PNG, so that a save needs no other file.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// In pixels, each way.
pub const PICTURE_SIDE: u32 = 128;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Arc<str>", into = "Arc<str>")]
pub struct Picture {
    /// Worked out once, as every figure looks its picture up in every frame.
    hash: u64,
    base64: Arc<str>,
}

/// What a picture shows. A weapon's is laid over its bearer's, so its place on a square page matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Figure,
    Weapon,
}

impl Picture {
    pub(super) fn of_png(png: &[u8]) -> Self {
        Self { hash: FxBuildHasher.hash_one(png), base64: BASE64_STANDARD.encode(png).into() }
    }

    /// In the form of the game's own art.
    pub fn svg(&self) -> String {
        let image = format!(r#"<image width="100" height="100" href="data:image/png;base64,{}"/>"#, self.base64);
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{image}</svg>"#)
    }

    /// A name that no other picture has.
    pub fn name(&self) -> String {
        format!("own/{:x}", self.hash)
    }
}

/// The width and height that a PNG declares.
pub(super) fn png_size(bytes: &[u8]) -> Option<[u32; 2]> {
    let (sides, _) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")?.as_chunks();
    Some(sides.first_chunk()?.map(u32::from_be_bytes))
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl TryFrom<Arc<str>> for Picture {
    type Error = &'static str;

    fn try_from(base64: Arc<str>) -> Result<Self, Self::Error> {
        match BASE64_STANDARD.decode(&*base64) {
            Ok(png) if png_size(&png) == Some([PICTURE_SIDE; 2]) => Ok(Self::of_png(&png)),
            _ => Err("a picture is not one that the game wrote"),
        }
    }
}

impl From<Picture> for Arc<str> {
    fn from(picture: Picture) -> Self {
        picture.base64
    }
}
