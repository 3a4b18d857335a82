//! Squares' layers stacked into tiles, and tiles laid side by side.

use std::borrow::Cow;
use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::deck::{Decor, Layers, door_turns};
use super::{Drawing, Pixels, canvas};
use crate::board::{Deck, Square, Tile};
use crate::content::{Level, Scenario};

/// A block of squares, from its top left to its bottom right, and how many pixels wide each is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub first: Square,
    pub last: Square,
    pub size: u32,
}

impl Patch {
    /// At most about `width` pixels along.
    pub fn whole(deck: &Deck, width: u32) -> Self {
        let size = (width / deck.width().max(deck.height()).max(1) as u32).clamp(2, 48);
        Self { first: Square::default(), last: Square::new(deck.width() - 1, deck.height() - 1), size }
    }

    pub fn contains(self, at: Square) -> bool {
        (self.first.x..=self.last.x).contains(&at.x) && (self.first.y..=self.last.y).contains(&at.y)
    }
}

/// Stacks layers into square pictures, keeping each drawing and each picture for the next time.
#[derive(Default)]
pub struct TileBaker {
    drawings: HashMap<Cow<'static, str>, Option<Drawing>>,
    tiles: HashMap<(Layers, u32), Pixmap>,
}

impl TileBaker {
    fn bake(&mut self, layers: Layers, size: u32) -> &Pixmap {
        self.tiles.entry((layers, size)).or_insert_with_key(|(layers, _)| {
            let mut tile = canvas(size, size);
            for (name, turns) in layers {
                if let Some(drawing) = self.drawings.entry(name.clone()).or_insert_with(|| Drawing::load(name, None)) {
                    drawing.paint(&mut tile, *turns);
                }
            }
            tile
        })
    }

    pub fn tile(&mut self, layers: &Layers, size: u32) -> Pixels {
        self.bake(layers.clone(), size).clone().into()
    }

    /// The whole deck with its doors, nest sites and counter sites, at most about `width` pixels along.
    pub fn deck(&mut self, level: &Level, width: u32, sites: &[char]) -> Pixels {
        self.patch(level, Patch::whole(&level.deck, width), sites)
    }

    /// As `deck`, for some of its squares.
    pub fn patch(&mut self, level: &Level, patch: Patch, sites: &[char]) -> Pixels {
        let deck = &level.deck;
        let Patch { first, last, size } = patch;
        let mut plan = canvas(size * (last.x - first.x + 1) as u32, size * (last.y - first.y + 1) as u32);
        let stride = 4 * plan.width() as usize;
        let span = 4 * size as usize;
        let decor = Decor::of(level);
        for at in deck.squares().filter(|&at| patch.contains(at)) {
            let mut layers = decor.layers(at);
            if deck.tile(at) == Tile::Door {
                layers.push(("props/door-leaf".into(), door_turns(deck, at)));
            }
            for (letter, picture) in [('N', "props/nest"), ('$', "props/counter")] {
                if sites.contains(&letter) && deck.is_site(at, letter) {
                    layers.push((picture.into(), 0));
                }
            }
            let rows = plan.data_mut().chunks_mut(stride).skip((at.y - first.y) as usize * size as usize);
            for (row, pixels) in rows.zip(self.bake(layers, size).data().chunks(span)) {
                row[(at.x - first.x) as usize * span..][..span].copy_from_slice(pixels);
            }
        }
        plan.into()
    }
}

/// The ship as it is known before set-up. A site is drawn only if something is sure to be put there.
pub fn deck_picture(level: &Level, width: u32) -> Pixels {
    TileBaker::default().deck(level, width, &sure_sites(level))
}

fn sure_sites(level: &Level) -> Vec<char> {
    let are_nests_chosen = level.scenario == Scenario::LastStand && !level.is_wholly_fixed();
    let nests = if are_nests_chosen { 0 } else { level.nests };
    let counters = level.counters.saturating_sub(level.set_counters.len());
    let mut sure = Vec::new();
    for (letter, laid) in [('N', nests), ('$', counters)] {
        if level.deck.sites(letter).len() <= laid {
            sure.push(letter);
        }
    }
    sure
}

/// Square tiles of one size, side by side in rows of `columns`.
pub fn tile_sheet(tiles: &[Pixels], columns: usize) -> Pixels {
    let size = tiles.first().map_or(1, |tile| tile.width as usize);
    let span = 4 * size;
    let rows = tiles.len().div_ceil(columns);
    let mut rgba = vec![0; span * columns * size * rows];
    for (index, tile) in tiles.iter().enumerate() {
        let lines = rgba.chunks_mut(span * columns).skip(index / columns * size);
        for (line, pixels) in lines.zip(tile.rgba.chunks(span)) {
            line[index % columns * span..][..span].copy_from_slice(pixels);
        }
    }
    Pixels { width: (size * columns) as u32, height: (size * rows) as u32, rgba }
}

#[test]
fn only_sites_that_are_sure_to_be_filled_are_shown_before_set_up() {
    let sure = |keys| sure_sites(&crate::battle::tests::table::level(keys, "E.+.N.N.$")).contains(&'N');
    let levels =
        ["scenario = 'infested', nests = 2", "scenario = 'infested', nests = 1", "scenario = 'last_stand', nests = 2"];
    assert_eq!(levels.map(sure), [true, false, false]);
}
