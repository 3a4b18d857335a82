//! Revealing what a blip hides.

use bevy_ecs::prelude::*;

use crate::battle::state::Referee;
use crate::battle::{Event, Figure};
use crate::board::Square;
use crate::content::FigureId;

/// A blip is revealed the moment that it and a salvager are in sight of each other.
pub fn reveal_in_sight(In(mover): In<Option<FigureId>>, mut referee: Referee) {
    let mut seen = match mover {
        Some(mover) => seen_after_move(mover, &referee),
        None => seen_anywhere(&referee),
    };
    seen.sort();
    for (_, blip) in seen {
        reveal(blip, &mut referee);
    }
}

/// Only the mover's lines of sight have changed.
fn seen_after_move(mover: FigureId, referee: &Referee) -> Vec<(Square, FigureId)> {
    let Some(mover) = referee.figures.in_play(mover) else { return Vec::new() };
    let aboard = referee.figures.aboard_in_any_order();
    if mover.blip {
        seen_by(aboard.filter(|one| one.side.is_team()), &[mover], referee)
    } else if mover.side.is_team() {
        let blips: Vec<_> = aboard.filter(|one| one.blip).collect();
        seen_by([mover], &blips, referee)
    } else {
        Vec::new()
    }
}

fn seen_anywhere(referee: &Referee) -> Vec<(Square, FigureId)> {
    let (blips, others): (Vec<_>, Vec<_>) = referee.figures.aboard_in_any_order().partition(|one| one.blip);
    if blips.is_empty() {
        return Vec::new();
    }
    let is_lookout = |one: &&Figure| one.side.is_team() && referee.occupancy.sees_another_side(one.at, one.side);
    seen_by(others.into_iter().filter(is_lookout), &blips, referee)
}

/// Each blip that a lookout sees, after its square, by which they are sorted.
fn seen_by<'a>(
    lookouts: impl IntoIterator<Item = &'a Figure>,
    blips: &[&Figure],
    referee: &Referee,
) -> Vec<(Square, FigureId)> {
    let mut seen = Vec::new();
    for lookout in lookouts {
        let in_sight = referee.occupancy.in_sight(lookout.at, blips, |blip| blip.at);
        seen.extend(in_sight.map(|blip| (blip.at, blip.id)));
    }
    seen
}

/// It keeps the AP that it has left, and stays revealed. Any move under way halts.
pub fn reveal(figure: FigureId, referee: &mut Referee) {
    let hidden = referee.figures.get(figure);
    if let Some(blip) = hidden.alias {
        let profile = Box::new(Figure { blip: false, alias: None, ..hidden.clone() });
        referee.tell(Event::Revealed { blip, figure, profile });
        referee.steps.halt(None);
    }
}
