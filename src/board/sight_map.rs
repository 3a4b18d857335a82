//! What each square could see with every door open. It keeps a search for what is in sight local, and remembers each line.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::deck::{Obstacle, Tile};
use super::{Deck, Grid, Square};

/// The most bytes that a deck's fields take. Past that, a new square is taken to see everywhere, and nothing is remembered.
const MOST_BYTES: usize = 24 << 20;
/// So that a line which just touches a corner is not lost to rounding.
const SLACK: f64 = 1e-7;

/// The obstacles that decide a line of sight, which is clear if neither is solid.
pub(super) struct Line(AtomicU32);

impl Line {
    /// In place of obstacles, for a line that has not been asked about, and for one that hangs on more than two doors.
    pub const UNKNOWN: [Obstacle; 2] = [Obstacle::MAX; 2];
    pub const TANGLED: [Obstacle; 2] = [Obstacle::MAX - 1; 2];

    #[inline]
    pub fn get(&self) -> [Obstacle; 2] {
        let both = self.0.load(Relaxed);
        [both as Obstacle, (both >> Obstacle::BITS) as Obstacle]
    }

    pub fn set(&self, [one, other]: [Obstacle; 2]) {
        self.0.store(u32::from(one) | u32::from(other) << Obstacle::BITS, Relaxed);
    }
}

/// A run of squares along a row, with both ends in it.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub y: i32,
    pub west: i32,
    pub east: i32,
    /// Where its squares begin among a field's lines.
    first: usize,
}

/// All that one square might see, and a little more.
pub(super) struct Field {
    /// One for each row, from `top`.
    spans: Vec<Span>,
    top: i32,
    /// One for each square of the spans, made when the first is asked about. Empty if there is no room for them.
    lines: OnceLock<Vec<Line>>,
}

impl Field {
    /// A square's place among the lines, if it might be seen.
    #[inline]
    pub fn place(&self, at: Square) -> Option<usize> {
        let span = self.spans.get((at.y - self.top) as usize)?;
        (span.west <= at.x && at.x <= span.east).then(|| span.first + (at.x - span.west) as usize)
    }
}

/// Each square's field, worked out when first needed.
#[derive(Clone)]
pub(super) struct SightMap {
    /// For each row, the west and east ends of each run of squares between walls.
    runs: Vec<Vec<(i32, i32)>>,
    fields: Grid<OnceLock<Arc<Field>>>,
    everywhere: Arc<Field>,
    bytes: Arc<AtomicUsize>,
}

/// It follows from the map, so it never tells two decks apart.
impl PartialEq for SightMap {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for SightMap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SightMap").finish_non_exhaustive()
    }
}

impl SightMap {
    /// Whether there is room for this many more bytes, which are then taken.
    fn reserve(&self, bytes: usize) -> bool {
        self.bytes.fetch_add(bytes, Relaxed) < MOST_BYTES
    }

    #[inline]
    pub fn lines<'a>(&self, field: &'a Field) -> &'a [Line] {
        field.lines.get_or_init(|| {
            let squares = field.spans.last().map_or(0, |last| last.first + (last.east + 1 - last.west) as usize);
            let kept = if self.reserve(squares * size_of::<Line>()) { squares } else { 0 };
            (0..kept).map(|_| Line(AtomicU32::new(u32::MAX))).collect()
        })
    }

    pub fn new(tiles: &Grid<Tile>) -> Self {
        let width = tiles.width();
        let height = tiles.height();
        let runs_of = |y| {
            let inside: Vec<_> = (0..width).filter(|&x| tiles[Square::new(x, y)].is_inside()).collect();
            inside.chunk_by(|x, next| x + 1 == *next).map(|run| (run[0], run[run.len() - 1])).collect()
        };
        let spans = (0..height).map(|y| Span { y, west: 0, east: width - 1, first: 0 }).collect();
        Self {
            runs: (0..height).map(runs_of).collect(),
            bytes: Arc::default(),
            fields: Grid::new(width, height, OnceLock::new()),
            everywhere: Arc::new(Field { spans, top: 0, lines: Vec::new().into() }),
        }
    }

    fn look_round(&self, from: Square) -> Option<Field> {
        let &(west, east) = self.runs[from.y as usize].iter().find(|run| (run.0..=run.1).contains(&from.x))?;
        if !self.reserve(0) {
            return None;
        }
        let mut spans = self.cast_beams(from, (west, east), -1);
        spans.reverse();
        spans.push(Span { y: from.y, west, east, first: 0 });
        spans.extend(self.cast_beams(from, (west, east), 1));
        let mut squares = 0;
        for span in &mut spans {
            span.west = span.west.min(span.east + 1);
            span.first = squares;
            squares += (span.east + 1 - span.west) as usize;
        }
        self.reserve(size_of_val(&spans[..])).then(|| Field { top: spans[0].y, spans, lines: OnceLock::new() })
    }

    /// The spans of the rows above or below, nearest first. A beam is the slopes, in squares across for each row, that
    /// no wall has stopped. A line stays within one run for as long as it is in a row.
    fn cast_beams(&self, from: Square, own_run: (i32, i32), down: i32) -> Vec<Span> {
        let narrowed = |(low, high): (f64, f64), (west, east): (i32, i32), depth: f64| {
            let [west, east] = [f64::from(west - from.x) - 0.5 - SLACK, f64::from(east - from.x) + 0.5 + SLACK];
            Some((low.max(west / depth), high.min(east / depth))).filter(|(low, high)| low <= high)
        };
        let mut spans = Vec::with_capacity(32);
        let mut next = Vec::new();
        let mut beams = Vec::from_iter(narrowed((f64::MIN, f64::MAX), own_run, 0.5));
        let mut y = from.y + down;
        while let Some(runs) = self.runs.get(y as usize).filter(|_| !beams.is_empty()) {
            let depth = f64::from((y - from.y).abs());
            let mut span = Span { y, west: i32::MAX, east: -1, first: 0 };
            let across = |slope: f64, depth: f64| f64::from(from.x) + slope * depth;
            for beam in beams.drain(..) {
                let [west, east] = [across(beam.0, depth - 0.5) as i32 - 1, across(beam.1, depth - 0.5) as i32 + 2];
                for &run in runs[runs.partition_point(|run| run.1 < west)..].iter().take_while(|run| run.0 <= east) {
                    let Some(entered) = narrowed(beam, run, depth - 0.5) else { continue };
                    if let Some((low, high)) = narrowed(entered, run, depth) {
                        span.west = span.west.min(run.0.max(across(low, depth) as i32));
                        span.east = span.east.max((across(high, depth) + SLACK) as i32);
                    }
                    next.extend(narrowed(entered, run, depth + 0.5));
                }
            }
            spans.push(span);
            std::mem::swap(&mut beams, &mut next);
            y += down;
        }
        spans
    }
}

impl Deck {
    /// Nothing outside these can be seen from a square.
    pub fn spans_in_sight(&self, from: Square) -> &[Span] {
        &self.field(from).spans
    }

    /// Every square that might be seen from one, row by row.
    pub fn squares_to_look_at(&self, from: Square) -> impl Iterator<Item = Square> {
        self.spans_in_sight(from).iter().flat_map(|span| (span.west..=span.east).map(|x| Square::new(x, span.y)))
    }

    /// False only if no square within `margin` of `centre` could ever be seen.
    #[inline]
    pub fn may_see_near(&self, from: Square, centre: Square, margin: i32) -> bool {
        let Field { spans, top, .. } = self.field(from);
        let row = |y: i32| (y - top).clamp(0, spans.len() as i32) as usize;
        spans[row(centre.y - margin)..row(centre.y + margin + 1)]
            .iter()
            .any(|span| span.west - margin <= centre.x && centre.x <= span.east + margin)
    }

    #[inline]
    pub(super) fn field(&self, from: Square) -> &Field {
        let map @ SightMap { fields, everywhere, .. } = &self.sight_map;
        fields.get(from).map_or(everywhere, |field| {
            field.get_or_init(|| map.look_round(from).map_or_else(|| everywhere.clone(), Arc::new))
        })
    }
}
