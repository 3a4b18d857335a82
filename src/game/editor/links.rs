//! The script on the map: a mark for each event, and lines from what sets it off and to what it does.

use bevy::prelude::*;

use crate::board::Square;
use crate::game::board::{Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::*;
use crate::workshop::{Ids, Outline, Place};

/// Events that have no square of their own stand in this row, above the ship.
const SHELF: i32 = -2;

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
            let above = outline.squares_of(&event).first().map_or(0, |(_, at)| at.x);
            let is_free =
                |at: &Square| links.events.iter().all(|(_, other)| other.y != SHELF || other.x.abs_diff(at.x) > 1);
            let shelved = || (above..).map(|x| Square::new(x, SHELF)).find(is_free).unwrap_or_default();
            let at = outline.anchor(&event).map_or_else(shelved, |(_, at)| at);
            links.events.push((event, at));
        }
        links.lines = links.effects(outline).chain(links.references(outline)).collect();
        links
    }

    fn square_of(&self, table: &Place, outline: &Outline) -> Option<Square> {
        let shown = self.events.iter().find(|(event, _)| event == table).map(|&(_, at)| at);
        shown.or_else(|| Some(outline.anchor(table)?.1))
    }

    fn effects(&self, outline: &Outline) -> impl Iterator<Item = Link> {
        self.events.iter().flat_map(|(event, from)| {
            let effects = outline.squares_of(event).into_iter().filter(|(place, _)| place.owner() != *event);
            effects.map(|(place, to)| Link { event: event.clone(), from: *from, to, key: place.owner().name().into() })
        })
    }

    fn references(&self, outline: &Outline) -> impl Iterator<Item = Link> {
        let named = [Ids::Script, Ids::Figures].into_iter().flat_map(|ids| {
            let bearers: Vec<_> =
                outline.bearers(ids).into_iter().filter_map(|table| Some((outline.id(&table)?, table))).collect();
            let target = move |id: String| bearers.iter().find(|(own, _)| *own == id).map(|(_, table)| table.clone());
            outline.references(ids).into_iter().filter_map(move |(place, id)| Some((place, target(id)?)))
        });
        named.filter(|(place, _)| place.start(1).name() == "event").filter_map(|(place, target)| {
            let event = place.start(2);
            let key = place.name().to_owned();
            let own = self.square_of(&event, outline)?;
            let other = self.square_of(&target, outline)?;
            let (from, to) = if key == "reveal" { (own, other) } else { (other, own) };
            Some(Link { event, from, to, key })
        })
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
            let corner = centre_of(*at);
            let colour = if is_lit(event) { INK } else { PURPLE };
            // Events that share a square are numbered side by side.
            let earlier = self.events[..number - 1].iter().filter(|(_, other)| other == at).count() as f32;
            let size = (17.0 * width).max(34.0);
            let corner =
                corner + if at.y == SHELF { Vec2::ZERO } else { Vec2::new(0.5 + earlier, 0.5) * size + SQUARE / 4.0 };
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
