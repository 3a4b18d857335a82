//! Which squares the team sees by the rules, as an image with a texel for each.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rustc_hash::FxHashMap;

use crate::art::noise;
use crate::battle::View;
use crate::board::{Grid, Square, Tile};
use crate::content::Side;

/// How much of the way from unseen to seen a square goes in a second.
const EASING: f32 = 4.0;

pub struct Sight {
    is_seen: Grid<bool>,
    /// The squares that are seen, so that they can be cleared without visiting the rest.
    seen: Vec<Square>,
    /// Those whose texels have yet to catch up.
    easing: Vec<Square>,
    /// Four bytes a square, in the order that darkness.wgsl names.
    texels: Grid<[u8; 4]>,
    /// All that sight hangs on, as it was when last worked out.
    eyes: Vec<Square>,
    shut: Vec<bool>,
    /// What each eye sees, so that only those that have moved need look again.
    sights: FxHashMap<Square, Vec<Square>>,
}

/// A team sees by its own eyes and its allies'. The defender is shown what any salvager sees,
/// since that is where its blips are found out.
fn eyes_of(view: &View) -> Vec<Square> {
    let counts =
        |side: Side| side.is_team() && (!view.side.is_team() || !view.occupancy.truce.are_enemies(view.side, side));
    view.figures.iter().filter(|figure| counts(figure.side)).map(|figure| figure.at).collect()
}

/// A shut door is seen from either side.
fn seen_from(view: &View, eye: Square) -> Vec<Square> {
    let mut seen = Vec::new();
    let is_shut_door = |at: &Square| view.deck().tile(*at) == Tile::Door && view.occupancy.is_solid(*at);
    for at in view.deck().squares_to_look_at(eye) {
        if view.occupancy.sees(eye, at) {
            seen.push(at);
            seen.extend(at.neighbours().into_iter().filter(is_shut_door));
        }
    }
    seen
}

impl Sight {
    pub fn new(view: &View) -> Self {
        let deck = view.deck();
        let mut texels = deck.grid([0; 4]);
        for at in deck.squares() {
            let tile = deck.tile(at);
            let flag = |is_set: bool| u8::from(is_set) * u8::MAX;
            let cleanness = 255 - (noise(at, 21) * noise(Square::new(at.x / 2, at.y / 2), 22) / 75) as u8;
            texels.set(at, [0, flag(tile.is_inside()), flag(tile != Tile::Outside), cleanness]);
        }
        let is_seen = deck.grid(false);
        let mut sight =
            Self { is_seen, seen: vec![], easing: vec![], texels, eyes: vec![], shut: vec![], sights: default() };
        sight.follow(view);
        sight.ease(1.0);
        sight
    }

    pub fn sees(&self, at: Square) -> bool {
        self.is_seen.get(at) == Some(&true)
    }

    pub fn follow(&mut self, view: &View) {
        let eyes = eyes_of(view);
        let shut: Vec<_> = view.doors.iter().map(|door| door.state.is_shut()).collect();
        if eyes == self.eyes && shut == self.shut {
            return;
        }
        self.sights.retain(|eye, _| shut == self.shut && eyes.contains(eye));
        let before = std::mem::take(&mut self.seen);
        for &at in &before {
            self.is_seen.set(at, false);
        }
        for &eye in &eyes {
            for &at in &*self.sights.entry(eye).or_insert_with(|| seen_from(view, eye)) {
                if !self.is_seen[at] {
                    self.is_seen.set(at, true);
                    self.seen.push(at);
                }
            }
        }
        let is_behind = |at: &Square| self.texels[*at][0] != u8::from(self.is_seen[*at]) * u8::MAX;
        self.easing.extend(before.iter().chain(&self.seen).copied().filter(is_behind));
        self.easing.sort_unstable();
        self.easing.dedup();
        self.eyes = eyes;
        self.shut = shut;
    }

    /// Whether any texel has changed.
    pub fn ease(&mut self, seconds: f32) -> bool {
        let was_easing = !self.easing.is_empty();
        let step = ((seconds * EASING * 255.0) as u8).max(1);
        self.easing.retain(|&at| {
            let Some([seen, ..]) = self.texels.get_mut(at) else { return false };
            *seen = if self.is_seen[at] { seen.saturating_add(step) } else { seen.saturating_sub(step) };
            *seen != 0 && *seen != u8::MAX
        });
        was_easing
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.texels.cells().as_flattened().to_vec()
    }

    pub fn image(&self) -> Image {
        let width = self.texels.width() as u32;
        let height = self.texels.height() as u32;
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        Image::new(size, TextureDimension::D2, self.bytes(), TextureFormat::Rgba8Unorm, RenderAssetUsages::default())
    }
}

#[test]
fn what_is_shown_as_seen_is_what_the_rules_let_the_team_see_as_it_moves_and_opens_doors() {
    use crate::battle::tests::orders::{go, open};
    use crate::battle::tests::table::Table;

    let mut table = Table::new("a..+...\n.#.#.#.\n...#..z");
    let mut sight = Sight::new(&table.view(Side::Team1));
    for order in [go('a', 2, 0), open('a', 3, 0), go('a', 4, 0)] {
        table.play(order);
        let view = table.view(Side::Team1);
        sight.follow(&view);
        while sight.ease(0.1) {}
        for at in view.deck().squares().filter(|&at| !view.occupancy.is_solid(at)) {
            let is_seen = view.occupancy.sees(table.figure('a').at, at);
            assert_eq!(sight.texels[at][0], u8::from(is_seen) * u8::MAX, "{at:?}");
        }
    }
}
