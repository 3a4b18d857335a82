//! A sheet to print as a PNG, drawn and encoded in bands so that the largest needs little memory.

use std::io::Write;
use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};

use super::canvas;
use super::print::{REACH, SIGNATURE, Sheet, TOP, lettered};
use crate::content::Level;

/// The most pixels that a PNG has along a side. Short of that, it has one for each unit.
const LARGEST_PICTURE: f32 = 8192.0;
/// A PNG is drawn and encoded this many rows at a time.
const BAND: u32 = 512;

/// A sheet as pixels, of which only a band need be held at a time.
struct Raster {
    sheet: Sheet,
    /// Pixels for each unit.
    scale: f32,
    width: u32,
    height: u32,
}

/// Its canvas is the whole sheet's, so that every edge is rounded as it would be in one drawing. Rows that nothing
/// is drawn on are never touched, and so take no memory.
struct Band {
    canvas: Pixmap,
    rows: Range<u32>,
}

impl Raster {
    fn of(sheet: Sheet) -> Result<Self, String> {
        let size = lettered(&sheet.svg(0..1))?.size();
        let scale = (LARGEST_PICTURE / size.width().max(size.height())).min(1.0);
        Ok(Self { sheet, scale, width: (size.width() * scale) as u32, height: (size.height() * scale) as u32 })
    }

    fn draw(&self, rows: Range<u32>) -> Result<Band, String> {
        let y_of = |row: u32| (row as f32 / self.scale) as i32 - TOP;
        let tree = lettered(&self.sheet.svg(y_of(rows.start) - REACH..y_of(rows.end) + REACH))?;
        let mut canvas = canvas(self.width, self.height);
        resvg::render(&tree, Transform::from_scale(self.scale, self.scale), &mut canvas.as_mut());
        Ok(Band { canvas, rows })
    }

    /// Each band is drawn while the one before it is being written.
    fn write_pixels(&self, to: &mut (impl Write + Send)) -> Result<(), String> {
        let draw_from = |top: u32| self.draw(top..self.height.min(top + BAND));
        let mut band = draw_from(0)?;
        while band.rows.end < self.height {
            let mut written = Ok(());
            // Drawing stays on this thread, so that each band reuses the memory that the last has freed.
            let next = rayon::in_place_scope(|scope| {
                scope.spawn(|_| written = band.write(to));
                draw_from(band.rows.end)
            });
            written?;
            band = next?;
        }
        band.write(to)
    }
}

impl Band {
    /// The paper is opaque, so premultiplying has changed no pixel.
    fn rgba(&self) -> &[u8] {
        let stride = 4 * self.canvas.width() as usize;
        &self.canvas.data()[self.rows.start as usize * stride..self.rows.end as usize * stride]
    }

    fn write(&self, to: &mut impl Write) -> Result<(), String> {
        to.write_all(self.rgba()).map_err(|error| error.to_string())
    }
}

pub fn sheet_png(level: &Level) -> Result<Vec<u8>, String> {
    let failed = |error: png::EncodingError| error.to_string();
    let raster = Raster::of(Sheet::of(level))?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, raster.width, raster.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk("Comment".into(), SIGNATURE.into()).map_err(failed)?;
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut pixels = writer.stream_writer().map_err(failed)?;
    raster.write_pixels(&mut pixels)?;
    pixels.finish().map_err(failed)?;
    writer.finish().map_err(failed)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::is_sheet;
    use crate::battle::tests::table::level;

    #[test]
    fn a_sheet_that_is_drawn_in_bands_is_the_same_as_one_drawn_whole() {
        // The taller is scaled down, so that its squares do not begin on whole pixels.
        for rows in [12, 90] {
            let level = level("scenario = 'robot'", &vec!["E.+.x#$"; rows].join("\n"));
            let raster = Raster::of(Sheet::of(&level)).unwrap();
            assert!(raster.height > BAND);
            let whole = raster.draw(0..raster.height).unwrap();
            let png = sheet_png(&level).unwrap();
            assert!(is_sheet(&png));
            assert!(Pixmap::decode_png(&png).unwrap().data() == whole.rgba(), "{rows} rows");
        }
    }
}
