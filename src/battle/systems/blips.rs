//! Revealing what a blip hides.

use bevy_ecs::prelude::*;

use crate::battle::Event;
use crate::battle::state::{Figures, Presence, Referee};
use crate::content::FigureId;

/// A blip is revealed the moment that it and a salvager are in sight of each other.
pub fn reveal_in_sight(In(mover): In<Option<FigureId>>, mut figures: Figures, mut referee: Referee) {
    let mover = mover.map(|id| figures.get(id));
    let (mut salvagers, mut blips) = (Vec::new(), Vec::new());
    for parts in figures.in_any_order().filter(|parts| parts.position.presence == Presence::Aboard) {
        let (id, at) = (parts.profile.id, parts.position.at);
        // Only the mover's lines of sight have changed, so its own side need not be looked at.
        if mover.as_ref().is_some_and(|mover| mover.id != id && mover.side.is_team() == parts.profile.side.is_team()) {
            continue;
        }
        if parts.profile.side.is_team() {
            salvagers.push(at);
        } else if parts.blip.0.is_some() {
            blips.push((at, id));
        }
    }
    blips.retain(|&(at, _)| salvagers.iter().any(|&salvager| figures.occupancy.sees(at, salvager)));
    blips.sort();
    for (_, id) in blips {
        reveal(id, &mut figures, &mut referee);
    }
}

/// It keeps the AP that it has left, and stays revealed. Any move under way halts.
pub fn reveal(figure: FigureId, figures: &mut Figures, referee: &mut Referee) {
    if let Some(blip) = figures.edit(figure).blip.0.take() {
        referee.log.tell(Event::Revealed { blip, figure, profile: Box::new(figures.get(figure)) });
        referee.steps.halt(None);
    }
}
