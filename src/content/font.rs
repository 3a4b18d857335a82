//! The one font, so that lettering in a picture looks the same on every machine.

use resvg::usvg::{Font, FontData, FontKey, FontResolver};

pub struct Inter;

impl FontResolver for Inter {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0))
    }
}
