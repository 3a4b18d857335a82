//! What each square could see with every door open. It keeps a search for what is in sight local, and remembers each line.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::tile::{Obstacle, Tile};
use super::{Grid, Square};

/// The most bytes that a deck's fields take. Past that, a new square is taken to see everywhere, and nothing is remembered.
const MOST_BYTES: usize = 24 << 20;
/// So that a line which just touches a corner is not lost to rounding.
const SLACK: f64 = 1e-7;

/// The obstacles that decide a line of sight, which is clear if neither is solid.
pub(super) struct Line(AtomicU32);

impl Line {
    /// In place of obstacles, for a line that has not been asked about.
    pub const UNKNOWN: [Obstacle; 2] = [Obstacle::MAX; 2];
    /// In place of the second, for a line that hangs on more than two doors.
    pub const TANGLED: Obstacle = Obstacle::MAX - 1;

    #[inline]
    pub fn get(&self) -> [Obstacle; 2] {
        let both = self.0.load(Relaxed);
        [both as Obstacle, (both >> Obstacle::BITS) as Obstacle]
    }

    pub fn set(&self, [one, other]: [Obstacle; 2]) {
        self.0.store(u32::from(one) | u32::from(other) << Obstacle::BITS, Relaxed);
    }
}

/// The squares of one row that are in a field, with both ends among them.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub y: i32,
    pub west: i32,
    pub east: i32,
    /// Where its squares begin among a field's lines.
    first: usize,
}

impl Span {
    fn width(&self) -> usize {
        (self.east + 1 - self.west) as usize
    }
}

/// The squares of a row between two walls, with both ends among them.
#[derive(Clone, Copy)]
struct Run {
    west: i32,
    east: i32,
}

/// The slopes, in squares across for each row, that no wall has stopped.
#[derive(Clone, Copy)]
struct Beam {
    low: f64,
    high: f64,
}

impl Beam {
    const WHOLE: Self = Self { low: f64::MIN, high: f64::MAX };

    /// As much of it as is inside a run, `depth` rows away from its source.
    #[inline]
    fn narrowed(self, source: Square, run: Run, depth: f64) -> Option<Self> {
        let west = f64::from(run.west - source.x) - 0.5 - SLACK;
        let east = f64::from(run.east - source.x) + 0.5 + SLACK;
        let low = self.low.max(west / depth);
        let high = self.high.min(east / depth);
        (low <= high).then_some(Self { low, high })
    }
}

/// All that one square might see, and a little more.
pub(super) struct Field {
    /// One for each row, from `top`.
    pub spans: Vec<Span>,
    top: i32,
    /// The columns that its spans lie between.
    columns: Run,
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

    /// Whether any of it is within `margin` of `centre`.
    #[inline]
    pub fn comes_near(&self, centre: Square, margin: i32) -> bool {
        if centre.x + margin < self.columns.west || self.columns.east < centre.x - margin {
            return false;
        }
        let row = |y: i32| (y - self.top).clamp(0, self.spans.len() as i32) as usize;
        let rows = &self.spans[row(centre.y - margin)..row(centre.y + margin + 1)];
        rows.iter().any(|span| span.west - margin <= centre.x && centre.x <= span.east + margin)
    }
}

/// Each square's field, worked out when first needed.
#[derive(Clone)]
pub(super) struct SightMap {
    /// Row by row.
    runs: Vec<Vec<Run>>,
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
    pub fn field(&self, from: Square) -> &Field {
        let Some(field) = self.fields.get(from) else { return &self.everywhere };
        field.get_or_init(|| match self.look_round(from) {
            Some(field) => Arc::new(field),
            None => self.everywhere.clone(),
        })
    }

    #[inline]
    pub fn lines<'a>(&self, field: &'a Field) -> &'a [Line] {
        field.lines.get_or_init(|| {
            let squares = field.spans.last().map_or(0, |last| last.first + last.width());
            let kept = if self.reserve(squares * size_of::<Line>()) { squares } else { 0 };
            (0..kept).map(|_| Line(AtomicU32::new(u32::MAX))).collect()
        })
    }

    pub fn new(tiles: &Grid<Tile>) -> Self {
        let width = tiles.width();
        let height = tiles.height();
        let runs_of = |y| {
            let inside: Vec<_> = (0..width).filter(|&x| tiles[Square::new(x, y)].is_inside()).collect();
            inside
                .chunk_by(|x, next| x + 1 == *next)
                .map(|run| Run { west: run[0], east: run[run.len() - 1] })
                .collect()
        };
        let spans = (0..height).map(|y| Span { y, west: 0, east: width - 1, first: 0 }).collect();
        Self {
            runs: (0..height).map(runs_of).collect(),
            bytes: Arc::default(),
            fields: Grid::new(width, height, OnceLock::new()),
            everywhere: Arc::new(Field {
                spans,
                top: 0,
                columns: Run { west: 0, east: width - 1 },
                lines: Vec::new().into(),
            }),
        }
    }

    /// `None` inside a wall, or if there is no room to keep the field.
    fn look_round(&self, from: Square) -> Option<Field> {
        let own_run = *self.runs[from.y as usize].iter().find(|run| (run.west..=run.east).contains(&from.x))?;
        if !self.reserve(0) {
            return None;
        }
        let mut spans = self.cast_beams(from, own_run, -1);
        spans.reverse();
        spans.push(Span { y: from.y, west: own_run.west, east: own_run.east, first: 0 });
        spans.extend(self.cast_beams(from, own_run, 1));
        let mut squares = 0;
        let mut columns = own_run;
        for span in &mut spans {
            columns = Run { west: columns.west.min(span.west), east: columns.east.max(span.east) };
            span.west = span.west.min(span.east + 1);
            span.first = squares;
            squares += span.width();
        }
        if !self.reserve(size_of_val(&spans[..])) {
            return None;
        }
        Some(Field { top: spans[0].y, spans, columns, lines: OnceLock::new() })
    }

    /// The spans of the rows above or below, nearest first. A line stays within one run for as long as it is in a row.
    fn cast_beams(&self, from: Square, own_run: Run, down: i32) -> Vec<Span> {
        let across = |slope: f64, depth: f64| f64::from(from.x) + slope * depth;
        let mut spans = Vec::with_capacity(32);
        let mut next = Vec::new();
        let mut beams = Vec::from_iter(Beam::WHOLE.narrowed(from, own_run, 0.5));
        let mut y = from.y + down;
        while !beams.is_empty()
            && let Some(runs) = self.runs.get(y as usize)
        {
            let depth = f64::from((y - from.y).abs());
            let mut span = Span { y, west: i32::MAX, east: -1, first: 0 };
            for beam in beams.drain(..) {
                let west = across(beam.low, depth - 0.5) as i32 - 1;
                let east = across(beam.high, depth - 0.5) as i32 + 2;
                let first_met = runs.partition_point(|run| run.east < west);
                for &run in runs[first_met..].iter().take_while(|run| run.west <= east) {
                    let Some(entered) = beam.narrowed(from, run, depth - 0.5) else { continue };
                    if let Some(Beam { low, high }) = entered.narrowed(from, run, depth) {
                        span.west = span.west.min(run.west.max(across(low, depth) as i32));
                        span.east = span.east.max((across(high, depth) + SLACK) as i32);
                    }
                    next.extend(entered.narrowed(from, run, depth + 0.5));
                }
            }
            spans.push(span);
            std::mem::swap(&mut beams, &mut next);
            y += down;
        }
        spans
    }
}
