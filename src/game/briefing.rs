//! What a team is told of a level before it boards: the map, the story, the goal and the hazards.

use bevy::prelude::*;

use crate::art::Painting;
use crate::content::{Atmosphere, Level, Scenario};
use crate::game::ui::*;
use crate::game::words::{count, mission};

/// A level's map, as a picture.
#[derive(Clone)]
pub struct DeckChart {
    picture: Handle<Image>,
    squares: Vec2,
}

impl DeckChart {
    pub fn new(level: &Level, gallery: &mut Gallery) -> Self {
        Self {
            picture: gallery.paint(Painting::Chart(Box::new(level.clone())), None),
            squares: Vec2::new(level.deck.width() as f32, level.deck.height() as f32),
        }
    }

    pub fn within(&self, room: Vec2) -> El {
        row().centred().height(room.y + 16.0).round(6.0).fill(SPACE).with(plan(&self.picture, self.squares, room))
    }
}

pub fn briefing_card(level: &Level, chart: &DeckChart) -> El {
    let goal = row()
        .gap(10.0)
        .rigid()
        .with(picture("icons/trophy", 26.0).colour(AMBER))
        .with(text(mission(level), 15.0).bold().colour(AMBER).grow());
    card()
        .grow()
        .gap(12.0)
        .pad(18.0, 16.0)
        .scrolling()
        .with_all([chart.within(Vec2::new(660.0, 290.0)), text(&level.briefing, 16.0).rigid(), goal])
        .with_all(conditions(level).into_iter().map(|words| note(words).rigid()))
}

/// What is special about this wreck.
pub fn conditions(level: &Level) -> Vec<String> {
    let air = match (level.atmosphere, level.hull_toughness) {
        (Atmosphere::Vacuum, _) => {
            Some("There is no air. A torn spacesuit must be repaired by the end of the next round.".into())
        }
        (_, Some(hull)) => Some(format!(
            "A miss that rolls {hull} or more breaches the hull: the room seals, and a round later it kills anyone without a suit on."
        )),
        (_, None) => None,
    };
    let others = [
        (level.atmosphere == Atmosphere::Alien)
            .then(|| "The air is alien. Everyone wears breathing gear, which a near miss can wreck.".into()),
        (!level.vacuum.is_empty())
            .then(|| "Some rooms are in vacuum. Put a suit on before opening their sealed doors.".into()),
        (level.scenario == Scenario::Inhabited)
            .then(|| "The doors are alien too. Working one takes a tech test of 9.".into()),
        (level.nests > 0)
            .then(|| format!("Each nest hatches {} creatures every round, so do not linger.", level.nest_dice))
            .filter(|_| level.scenario == Scenario::Infested),
        (level.scenario != Scenario::LastStand || level.rescue)
            .then(|| format!("The battle lasts at most {}.", count(level.rounds as usize, "round"))),
    ];
    air.into_iter().chain(others.into_iter().flatten()).collect()
}
