//! What a team is told of a level before it boards: the map, the story, the goal and the hazards.

use bevy::prelude::*;

use crate::art::Painting;
use crate::board::Square;
use crate::content::{Atmosphere, Goal, Level, Objective, Scenario, Trigger};
use crate::game::ui::*;
use crate::game::words::{count, mission, shortened, subject};

/// A level's map, as a picture.
#[derive(Clone)]
pub struct DeckChart {
    picture: Handle<Image>,
    squares: Vec2,
    /// Where each objective that is known of lies, and its name.
    marks: Vec<(Square, String)>,
}

/// A smaller chart has no room for marks, or for their names.
const MARKED_FROM: f32 = 120.0;
const NAMED_FROM: f32 = 200.0;

/// A quarry with no room given for it is a secret, and so is a room that sets off an event.
fn square_of(level: &Level, objective: &Objective) -> Option<Square> {
    match objective.goal {
        Goal::Protect { figure } => {
            let ward = level.figures.iter().find(|listed| listed.id == Some(figure));
            ward.filter(|ward| ward.side.is_team() && ward.event.is_none())?.at
        }
        Goal::Trigger { event } => match level.events.iter().find(|listed| listed.id == Some(event))?.trigger {
            Trigger::Use(console) => Some(console.at),
            _ => None,
        },
        goal => goal.square(),
    }
}

impl DeckChart {
    pub fn new(level: &Level, gallery: &mut Gallery) -> Self {
        Self {
            picture: gallery.paint(Painting::Chart(Box::new(level.clone())), None),
            squares: Vec2::new(level.deck.width() as f32, level.deck.height() as f32),
            marks: (level.objectives.iter().filter(|objective| !objective.hidden))
                .filter_map(|objective| Some((square_of(level, objective)?, subject(objective))))
                .collect(),
        }
    }

    pub fn within(&self, room: Vec2) -> El {
        let marks = self.marks.iter().filter(|_| room.y >= MARKED_FROM).map(|(at, name)| self.mark(*at, name, room));
        let chart = row().with(plan(&self.picture, self.squares, room)).with_all(marks);
        row().centred().height(room.y + 16.0).round(6.0).fill(SPACE).with(chart)
    }

    /// The name hangs towards the middle, so that it stays on the chart.
    fn mark(&self, at: Square, name: &str, room: Vec2) -> El {
        let share = (Vec2::new(at.x as f32, at.y as f32) + 0.5) / self.squares;
        let icon = picture("icons/objective", 18.0).colour(AMBER).hint(name);
        let words = text(shortened(name, 28), 12.0).bold().one_line().colour(AMBER);
        let label = row().rigid().pad(5.0, 1.0).round(4.0).fill(SPACE.with_alpha(0.85)).with(words);
        let is_on_the_left = share.x < 0.5;
        let mark = row().at(0.0, 0.0).size(18.0, 18.0).style(|node| {
            node.left = percent(100.0 * share.x);
            node.top = percent(100.0 * share.y);
            node.margin = UiRect::all(px(-9));
            node.flex_direction = if is_on_the_left { FlexDirection::Row } else { FlexDirection::RowReverse };
        });
        mark.with(icon).with_all((room.y >= NAMED_FROM).then_some(label))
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
