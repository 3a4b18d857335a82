//! What a team is told of a level before it boards: the map, the story, the goal and the hazards.

use bevy::prelude::*;

use crate::art::Painting;
use crate::board::Square;
use crate::content::{Atmosphere, Goal, Level, Objective, Scenario, Trigger};
use crate::game::ui::*;
use crate::game::words::{mission, shortened, subject};
use crate::seat::MOST_PARTNERS;

/// A level's map, as a picture.
#[derive(Clone)]
pub struct DeckChart {
    picture: Handle<Image>,
    squares: Vec2,
    marks: Vec<Mark>,
}

/// An objective that is known of.
#[derive(Clone)]
struct Mark {
    at: Square,
    name: String,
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

/// How many people share the team, by squads.
pub fn sharing_stepper<A: Into<Action>>(people: usize, share: impl Fn(usize) -> A) -> El {
    let options: Vec<_> = (1..=MOST_PARTNERS).collect();
    let picker =
        stepper(say!(online_sharing), say!(online_people, count = people), |by| share(cycled(&options, people, by)));
    picker.hint(say!(online_sharing_hint))
}

impl DeckChart {
    pub fn new(level: &Level, gallery: &mut Gallery) -> Self {
        let known = level.objectives.iter().filter(|objective| !objective.hidden);
        let marks =
            known.filter_map(|objective| Some(Mark { at: square_of(level, objective)?, name: subject(objective) }));
        Self {
            picture: gallery.paint(Painting::Chart(Box::new(level.clone())), None),
            squares: Vec2::new(level.deck.width() as f32, level.deck.height() as f32),
            marks: marks.collect(),
        }
    }

    pub fn within(&self, room: Vec2) -> El {
        let mut chart = row().with(plan(&self.picture, self.squares, room));
        if room.y >= MARKED_FROM {
            chart = chart.with_all(self.marks.iter().map(|mark| self.mark(mark, room)));
        }
        row().centred().height(room.y + 16.0).round(6.0).fill(SPACE).with(chart)
    }

    /// The name hangs towards the middle, so that it stays on the chart.
    fn mark(&self, mark: &Mark, room: Vec2) -> El {
        let Mark { at, name } = mark;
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
    briefing_beside(level, chart.within(Vec2::new(660.0, 290.0)))
}

/// With a chart of any size.
pub fn briefing_beside(level: &Level, chart: El) -> El {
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
        .with_all([chart, text(&level.briefing, 16.0).rigid(), goal])
        .with_all(conditions(level).into_iter().map(|words| note(words).rigid()))
}

/// What is special about this wreck.
pub fn conditions(level: &Level) -> Vec<String> {
    let mut conditions = Vec::new();
    if level.atmosphere == Atmosphere::Vacuum {
        conditions.push(say!(briefing_no_air));
    } else if let Some(toughness) = level.hull_toughness {
        conditions.push(say!(briefing_thin_hull, toughness));
    }
    if level.atmosphere == Atmosphere::Alien {
        conditions.push(say!(briefing_alien_air));
    }
    if !level.vacuum.is_empty() {
        conditions.push(say!(briefing_rooms_in_vacuum));
    }
    if level.scenario == Scenario::Inhabited {
        conditions.push(say!(briefing_alien_doors));
    }
    if level.scenario == Scenario::Infested && level.nests > 0 {
        conditions.push(say!(briefing_nests_hatch, dice = level.nest_dice.to_string()));
    }
    if let Some(round) = level.alarm {
        conditions.push(say!(briefing_alarm, round));
    }
    if level.scenario != Scenario::LastStand || level.rescue {
        conditions.push(say!(briefing_round_limit, rounds = level.rounds));
    }
    conditions
}
