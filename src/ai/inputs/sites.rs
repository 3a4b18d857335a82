//! Putting a question of set-up to a network.

use super::landmarks::{Landmark, Landmarks};
use super::overview::Overview;
use super::{InputNames, flag, nearness, rooted, scaled};
use crate::ai::network::{Chooser, Head, Options};
use crate::ai::perception::situation::Situation;
use crate::ai::thought::Score;
use crate::battle::{Choice, View};
use crate::board::{SectionId, Square, Tile};

/// A choice that the script scores below this is one that it forbids.
const FORBIDDEN: f64 = -1e6;

inputs! {
    Site {
        is_offered_first,
        rank,
        holds,
        welds,
        welds_left,
        welds_no_more,
        /// How near it is to each, and how many steps from the foes.
        foes,
        steps_from_foes,
        friends,
        counters,
        nests,
        nest_sites,
        objectives,
        way_out,
        entries,
        /// Its room or, for a door, the room beyond.
        room_size,
        room_doors,
        room_door_squares,
        room_has_tunnel,
        room_counters,
        room_friends,
    }
}

pub fn names() -> InputNames {
    InputNames { context: Overview::names("battle"), option: Site::names("site") }
}

struct Survey<'a> {
    situation: &'a Situation<'a>,
    landmarks: Landmarks,
    foes: Landmark,
    friends: Landmark,
    nest_sites: Landmark,
    entries: Landmark,
}

/// Adds what the network makes of each choice to its score, and returns the one that is taken.
pub fn weigh(situation: &Situation, chooser: Chooser, choices: &[Choice], scores: &mut [Score]) -> Option<usize> {
    let view = situation.view;
    let survey = Survey {
        situation,
        landmarks: Landmarks::of(view),
        foes: Landmark::at(view, &situation.hostile_squares()),
        friends: Landmark::at(view, &situation.own().map(|figure| figure.at).collect::<Vec<_>>()),
        nest_sites: Landmark::at(view, &view.deck().sites('N')),
        entries: Landmark::at(view, &view.deck().entries().concat()),
    };
    let mut context = Vec::new();
    Overview::of(situation).write(&mut context);
    let welded = view.doors.iter().filter(|door| door.state.is_fast()).count();
    let placed = [view.progress.round as usize, view.figures.len(), view.nests.len(), welded];
    let occasion = placed.into_iter().fold(0, |occasion, count| occasion << 12 | count as u64);
    let mut options = Options::new(Head::SetUp, None, occasion, context);
    let allowed: Vec<_> = (0..choices.len()).filter(|&rank| scores[rank].total() > FORBIDDEN).collect();
    for &rank in &allowed {
        survey.site(rank, choices[rank]).write(options.add(rank as u64, scores[rank].total()));
    }
    let choice = chooser.choose(&options)?;
    for (option, &rank) in allowed.iter().enumerate() {
        scores[rank].learned = options.correction(&choice, option);
    }
    Some(allowed[choice.chosen])
}

impl Survey<'_> {
    fn site(&self, rank: usize, choice: Choice) -> Site {
        let view = self.situation.view;
        let offer = Site {
            is_offered_first: flag(rank == 0),
            rank: scaled(rank as i32, 6),
            holds: flag(matches!(choice, Choice::Hold { .. })),
            welds: flag(matches!(choice, Choice::Weld { .. })),
            welds_left: if let Choice::Weld { left, .. } = choice { scaled(left, 2) } else { 0.0 },
            welds_no_more: flag(choice == Choice::Done),
            ..Site::default()
        };
        let Some(at) = choice.square() else { return offer };
        let near = |landmark: &Landmark| 2.0 * nearness(landmark.steps(at));
        let placed = Site {
            foes: near(&self.foes),
            steps_from_foes: scaled(self.foes.steps(at), 15),
            friends: near(&self.friends),
            counters: near(&self.landmarks.counters),
            nests: near(&self.landmarks.nests),
            nest_sites: near(&self.nest_sites),
            objectives: near(&self.landmarks.objectives),
            way_out: near(&self.landmarks.way_out),
            entries: near(&self.entries),
            ..offer
        };
        let Some(room) = room_of(view, choice, at) else { return placed };
        let deck = view.deck();
        let is_inside = |at: &Square| deck.section_at(*at) == Some(room);
        Site {
            room_size: rooted(deck.section_squares(room).len() as f32 / 25.0),
            room_doors: scaled(deck.doors_of(room).count() as i32, 2),
            room_door_squares: scaled(deck.doors_of(room).flat_map(|door| deck.door_squares(door)).count() as i32, 3),
            room_has_tunnel: flag(deck.section_squares(room).iter().any(|&at| deck.tile(at) == Tile::Tunnel)),
            room_counters: scaled(view.counters.iter().map(|counter| counter.at).filter(is_inside).count() as i32, 2),
            room_friends: scaled(self.situation.own().map(|figure| figure.at).filter(is_inside).count() as i32, 4),
            ..placed
        }
    }
}

fn room_of(view: &View, choice: Choice, at: Square) -> Option<SectionId> {
    let held = if let Choice::Weld { room, .. } = choice { view.deck().section_at(room) } else { None };
    view.deck().sections_touching(at).iter().copied().find(|&room| Some(room) != held)
}
