//! A designer's PNG, made the size of the game's pictures.

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Rect, Transform};

/// In pixels.
const LONGEST_SIDE: u32 = 4096;
/// A picture that is enlarged this much is taken for pixel art, and keeps its edges.
const PIXEL_ART: f32 = 1.75;

pub(super) fn read(bytes: &[u8], [width, height]: [u32; 2]) -> Result<Pixmap, String> {
    if width.max(height) > LONGEST_SIDE {
        return Err(format!("is {width}×{height}, over the limit of 4,096 pixels along a side"));
    }
    Pixmap::decode_png(bytes).map_err(|error| format!("is a damaged PNG: {error}"))
}

/// The box round all that is not clear.
pub(super) fn drawn_part(picture: &Pixmap) -> Option<Rect> {
    let mut drawn: Option<Rect> = None;
    for (y, row) in picture.pixels().chunks(picture.width() as usize).enumerate() {
        let Some(left) = row.iter().position(|pixel| pixel.alpha() > 0) else { continue };
        let right = row.iter().rposition(|pixel| pixel.alpha() > 0)?;
        let line = Rect::from_ltrb(left as f32, y as f32, right as f32 + 1.0, y as f32 + 1.0)?;
        drawn = drawn.map_or(Some(line), |above| above.join(&line));
    }
    drawn
}

pub(super) fn draw(mut picture: Pixmap, mut placed: Transform, canvas: &mut Pixmap) {
    // Averaging takes in every pixel, where one long step would pass most of them over.
    let block = (1.0 / placed.sx) as u32;
    if block > 1
        && let Some(smaller) = averaged(&picture, block)
    {
        picture = smaller;
        placed = placed.pre_scale(block as f32, block as f32);
    }
    let quality = if placed.sx >= PIXEL_ART { FilterQuality::Nearest } else { FilterQuality::Bilinear };
    canvas.draw_pixmap(0, 0, picture.as_ref(), &PixmapPaint { quality, ..PixmapPaint::default() }, placed, None);
}

/// One pixel for each square of `block` by `block`.
fn averaged(picture: &Pixmap, block: u32) -> Option<Pixmap> {
    let mut smaller = Pixmap::new(picture.width().div_ceil(block), picture.height().div_ceil(block))?;
    let row_bytes = 4 * picture.width() as usize;
    let small_row_bytes = 4 * smaller.width() as usize;
    let bands = picture.data().chunks(row_bytes * block as usize);
    for (band, small_row) in bands.zip(smaller.data_mut().chunks_mut(small_row_bytes)) {
        let mut columns = vec![0_u32; row_bytes];
        for row in band.chunks(row_bytes) {
            for (sum, &byte) in columns.iter_mut().zip(row) {
                *sum += u32::from(byte);
            }
        }
        for (sums, pixel) in columns.chunks(4 * block as usize).zip(small_row.chunks_mut(4)) {
            for (channel, byte) in pixel.iter_mut().enumerate() {
                *byte = (sums.iter().skip(channel).step_by(4).sum::<u32>() / (block * block)) as u8;
            }
        }
    }
    Some(smaller)
}
