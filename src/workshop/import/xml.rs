//! Tiled's XML, made fit for the crate, which cannot read a layer of `<tile>`s and sets no limits of its own.

use std::io::{self, Read};

use base64::prelude::*;
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

const DEEPEST: usize = 64;
/// What all of a map's compressed layers may unpack to: 64 layers of the largest size.
const MOST_UNPACKED: u64 = 16 << 20;

/// Layers of `<tile>`s become CSV. A file that nests too deeply, or unpacks to too much, is refused.
pub fn with_plain_layers(xml: &str) -> io::Result<Vec<u8>> {
    let mut reader = Reader::from_str(xml);
    let mut writer = Writer::new(Vec::new());
    // Within a layer's `<data>`: the numbers of its `<tile>`s, or how its text is compressed.
    let mut tiles: Option<Vec<String>> = None;
    let mut compression: Option<String> = None;
    let mut depth = 0_usize;
    let mut room = MOST_UNPACKED;
    loop {
        let mut event = reader.read_event().map_err(io::Error::other)?;
        match event {
            Event::Eof => return Ok(writer.into_inner()),
            Event::Start(_) if depth == DEEPEST => {
                return Err(io::Error::other(format!("it nests more than {DEEPEST} deep")));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        match (&mut event, &mut tiles) {
            (Event::Start(data), _) if data.name().0 == b"data" => {
                compression = attribute(data, "compression");
                if attribute(data, "encoding").is_none() {
                    data.push_attribute(("encoding", "csv"));
                    tiles = Some(Vec::new());
                }
            }
            (Event::Start(tile) | Event::Empty(tile), Some(tiles)) if tile.name().0 == b"tile" => {
                tiles.push(attribute(tile, "gid").unwrap_or_else(|| "0".into()));
                continue;
            }
            (Event::Text(_), Some(_)) => continue,
            (Event::End(tile), Some(_)) if tile.name().0 == b"tile" => continue,
            (Event::End(end), _) => {
                let csv = tiles.as_mut().map(std::mem::take).unwrap_or_default().join(",");
                writer.write_event(Event::Text(BytesText::new(&csv))).map_err(io::Error::other)?;
                if end.name().0 == b"data" {
                    tiles = None;
                    compression = None;
                }
            }
            (Event::Text(_) | Event::CData(_), None) if let Some(compression) = &compression => {
                let size = unpacked_size(&event, compression, room + 1).unwrap_or(0);
                if size > room {
                    return Err(io::Error::other(format!("its layers unpack to over {} MiB", MOST_UNPACKED >> 20)));
                }
                room -= size;
            }
            _ => {}
        }
        writer.write_event(event).map_err(io::Error::other)?;
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.unescape_value().ok()?.into_owned())
}

/// Up to `most`. What cannot be unpacked is left for the crate to report.
fn unpacked_size(base64: &[u8], compression: &str, most: u64) -> Option<u64> {
    let packed = BASE64_STANDARD.decode(base64.trim_ascii()).ok()?;
    let unpacker: Box<dyn Read> = match compression {
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        _ => Box::new(zstd::Decoder::with_buffer(&packed[..]).ok()?),
    };
    io::copy(&mut unpacker.take(most), &mut io::sink()).ok()
}
