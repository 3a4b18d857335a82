//! Revealing what a blip hides.

use bevy_ecs::prelude::*;

use crate::battle::state::Referee;
use crate::battle::{Event, Figure};
use crate::content::FigureId;

/// A blip is revealed the moment that it and a salvager are in sight of each other.
pub fn reveal_in_sight(In(mover): In<Option<FigureId>>, mut referee: Referee) {
    let figures = &referee.figures;
    let occupancy = &referee.occupancy;
    let is_salvager = |one: &&Figure| one.side.is_team();
    // Only the mover's lines of sight have changed.
    let (lookouts, blips): (Vec<_>, Vec<_>) = match mover.map(|id| figures.in_play(id)) {
        Some(Some(mover)) if mover.blip => (figures.aboard_in_any_order().filter(is_salvager).collect(), vec![mover]),
        Some(mover) if mover.as_ref().is_none_or(|mover| !is_salvager(mover)) => return,
        Some(mover) => (Vec::from_iter(mover), figures.aboard_in_any_order().filter(|one| one.blip).collect()),
        None => {
            let (blips, mut others): (Vec<_>, Vec<_>) = figures.aboard_in_any_order().partition(|one| one.blip);
            others.retain(|one| !blips.is_empty() && is_salvager(one) && occupancy.sees_another_side(one.at, one.side));
            (others, blips)
        }
    };
    let mut seen = Vec::new();
    for lookout in lookouts {
        let in_sight = occupancy.in_sight(lookout.at, &blips, |blip| blip.at);
        seen.extend(in_sight.map(|blip| (blip.at, blip.id)));
    }
    seen.sort();
    seen.into_iter().for_each(|(_, id)| reveal(id, &mut referee));
}

/// It keeps the AP that it has left, and stays revealed. Any move under way halts.
pub fn reveal(figure: FigureId, referee: &mut Referee) {
    let hidden = referee.figures.get(figure);
    if let Some(blip) = hidden.alias {
        referee.tell(Event::Revealed {
            blip,
            figure,
            profile: Box::new(Figure { blip: false, alias: None, ..hidden.clone() }),
        });
        referee.steps.halt(None);
    }
}
