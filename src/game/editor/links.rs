//! The script on the map: a mark for each event, and lines from what sets it off and to what it does.

use bevy::prelude::*;

use crate::board::Square;
use crate::game::board::{Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::*;
use crate::workshop::{Ids, Outline, Place};

/// Events that have no square of their own stand in this row, above the ship.
const SPARE_ROW: i32 = -2;

struct Link {
    event: Place,
    from: Square,
    to: Square,
    /// The key that it stands for.
    key: String,
}

#[derive(Default)]
pub struct Links {
    /// Where each event is shown.
    pub events: Vec<(Place, Square)>,
    lines: Vec<Link>,
}

impl Links {
    pub fn of(outline: &Outline) -> Self {
        let mut links = Self::default();
        for event in outline.tables(&["event"]) {
            let at = outline.anchor(&event).unwrap_or_else(|| links.spare_square(&event, outline));
            links.events.push((event, at));
        }
        links.lines = links.effects(outline).chain(links.references(outline)).collect();
        links
    }

    /// Above the event's first effect, or as near as is free.
    fn spare_square(&self, event: &Place, outline: &Outline) -> Square {
        let above = outline.squares_of(event).first().map_or(0, |(_, at)| at.x);
        let is_free =
            |at: &Square| self.events.iter().all(|(_, other)| other.y != SPARE_ROW || other.x.abs_diff(at.x) > 1);
        (above..).map(|x| Square::new(x, SPARE_ROW)).find(is_free).unwrap_or_default()
    }

    fn square_of(&self, table: &Place, outline: &Outline) -> Option<Square> {
        let shown = self.events.iter().find(|(event, _)| event == table).map(|&(_, at)| at);
        shown.or_else(|| outline.anchor(table))
    }

    fn effects(&self, outline: &Outline) -> impl Iterator<Item = Link> {
        self.events.iter().flat_map(|(event, from)| {
            let effects = outline.squares_of(event).into_iter().filter(|(place, _)| place.owner() != *event);
            effects.map(|(place, to)| Link { event: event.clone(), from: *from, to, key: place.owner().name().into() })
        })
    }

    fn references(&self, outline: &Outline) -> Vec<Link> {
        let mut links = Vec::new();
        for ids in [Ids::Script, Ids::Figures] {
            let targets: Vec<_> = outline
                .tables_with_ids(ids)
                .into_iter()
                .filter_map(|table| Some((outline.id(&table)?, table)))
                .collect();
            for (place, id) in outline.references(ids) {
                let event = place.outer_table();
                if event.name() == "event"
                    && let Some((_, target)) = targets.iter().find(|(own, _)| *own == id)
                    && let Some(own) = self.square_of(&event, outline)
                    && let Some(other) = self.square_of(target, outline)
                {
                    let key = place.name().to_owned();
                    let (from, to) = if key == "reveal" { (own, other) } else { (other, own) };
                    links.push(Link { event, from, to, key });
                }
            }
        }
        links
    }

    /// Those of the table that is being inspected stand out. `width` is a pixel, in the world's units.
    pub fn paint(&self, focus: Option<&Place>, width: f32, canvas: &mut Canvas) {
        let is_lit = |event: &Place| focus.is_some_and(|focus| focus.is_within(event));
        for Link { event, from, to, key } in self.lines.iter().filter(|link| link.from != link.to) {
            let colour = match key.as_str() {
                "door" | "counter" | "reveal" => AMBER,
                "after" | "falls" => PURPLE,
                "unless" => MUTED,
                _ => RED,
            };
            let (colour, width) =
                if is_lit(event) { (colour, 3.0 * width) } else { (colour.with_alpha(0.5), 1.5 * width) };
            arrow(centre_of(*from), centre_of(*to), width, colour, canvas);
        }
        for (number, (event, at)) in (1..).zip(&self.events) {
            let colour = if is_lit(event) { INK } else { PURPLE };
            // Events that share a square are numbered side by side.
            let earlier = self.events[..number - 1].iter().filter(|(_, other)| other == at).count() as f32;
            let size = (17.0 * width).max(34.0);
            let aside =
                if at.y == SPARE_ROW { Vec2::ZERO } else { Vec2::new(0.5 + earlier, 0.5) * size + SQUARE / 4.0 };
            let corner = centre_of(*at) + aside;
            canvas.put(Depth::Marks, Mark::block(corner).sized(size).tinted(colour));
            canvas.put(Depth::Marks, Mark::block(corner).sized(size - 3.0 * width).tinted(PANEL));
            canvas.write(number.to_string(), corner, 22.0, colour);
        }
    }
}

fn arrow(from: Vec2, to: Vec2, width: f32, colour: Color, canvas: &mut Canvas) {
    let way = (to - from).normalize_or_zero();
    let tail = from + way * SQUARE / 4.0;
    let head = to - way * SQUARE / 4.0;
    let barbs = [2.6, -2.6].map(|turn| (head, head + Vec2::from_angle(turn).rotate(way) * (10.0 + 3.0 * width)));
    for (one, other) in [(tail, head)].into_iter().chain(barbs) {
        let line = Mark::block(one.midpoint(other)).shaped(Vec2::new(one.distance(other), width));
        canvas.put(Depth::Air, line.turned((other - one).to_angle()).tinted(colour));
    }
}
