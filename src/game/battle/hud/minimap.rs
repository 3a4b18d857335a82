//! The minimap, with everyone on it.

use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, DeckPlan, minimap};
use crate::game::ui::*;

pub(super) fn layout(battle: &Shown, camera: &BoardCamera, deck_plan: &DeckPlan) -> El {
    let view = &battle.playback.view;
    let dots = (view.nests.iter().map(|nest| (nest.at, PURPLE, 8.0, 8.0)))
        .chain(view.counters.iter().map(|counter| (counter.at, AMBER, 4.0, 0.0)))
        .chain(view.blips.iter().map(|blip| (blip.at, RED, 4.0, 4.0)))
        .chain(view.figures.iter().map(|figure| (figure.at, side_colour(view.level.livery(figure.side)), 5.0, 5.0)));
    minimap(view.deck(), &deck_plan.0, camera, dots)
}
