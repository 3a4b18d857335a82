//! Putting one figure's possible deeds to a network.

use super::actor::Actor;
use super::deed::{Deed, DeedInputs, Target};
use super::overview::{Overview, StanceInputs};
use super::surroundings::{Bearings, Place, Surroundings};
use super::{InputNames, flag, nearness};
use crate::ai::network::{Chooser, Head, Options};
use crate::ai::perception::situation::Situation;
use crate::ai::thought::Score;
use crate::battle::Figure;
use crate::board::Square;

/// A deed that the script scores this far below its best is not put to the network, which so cannot walk into vacuum.
const OUT_OF_THE_QUESTION: f64 = 30.0;
/// Room for the inputs of one deed, and for those that all share.
const WIDTH: usize = 72;

/// What the script has a figure set on.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Lurk,
    Advance,
    Attack,
    /// Straight there, whatever else is going on.
    Errand,
    Hold,
}

inputs! {
    IntentInputs {
        lurks,
        attacks,
        runs_errand,
        holds,
        goal_nearness,
    }
}

pub fn names() -> InputNames {
    let context = [
        Overview::names("battle"),
        StanceInputs::names("stance"),
        Actor::names("actor"),
        Bearings::names("near"),
        IntentInputs::names("intent"),
    ];
    let option = [Place::names("place"), DeedInputs::names("deed"), Target::names("target")];
    InputNames { context: context.concat(), option: option.concat() }
}

pub struct Weighed {
    /// Among the deeds that were given.
    pub chosen: usize,
    /// The best deed on each square, with what the network adds.
    pub squares: Vec<(Square, Score)>,
}

pub struct Moves<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    surroundings: Surroundings<'a>,
    options: Options,
}

impl<'a> Moves<'a> {
    /// The figure is `to_go` steps from its goal.
    pub fn new(situation: &'a Situation<'a>, figure: &'a Figure, head: Head, intent: Intent, to_go: i32) -> Self {
        let surroundings = Surroundings::new(situation, figure);
        let intent_inputs = IntentInputs {
            lurks: flag(intent == Intent::Lurk),
            attacks: flag(intent == Intent::Attack),
            runs_errand: flag(intent == Intent::Errand),
            holds: flag(intent == Intent::Hold),
            goal_nearness: nearness(to_go),
        };
        let mut context = Vec::with_capacity(WIDTH);
        Overview::of(situation).write(&mut context);
        StanceInputs::of(situation.so_far.stance).write(&mut context);
        Actor::of(situation, figure).write(&mut context);
        surroundings.bearings().write(&mut context);
        intent_inputs.write(&mut context);

        // A plan holds while the figure walks, and is made afresh once it has done anything else.
        let round = situation.view.progress.round as u64;
        let occasion = round << 32 | u64::from(situation.so_far.deeds_of(figure)) << 8 | intent as u64;
        Self { situation, figure, surroundings, options: Options::new(head, Some(figure.id), occasion, context) }
    }

    pub fn door_to_shut(&self) -> Option<Square> {
        self.surroundings.door_to_shut(self.figure.at)
    }

    /// Deeds on one square come together. `None` if there are none.
    pub fn weigh(mut self, chooser: Chooser, deeds: &[Deed]) -> Option<Weighed> {
        let situation = self.situation;
        let top = deeds.iter().map(|deed| deed.score.total()).reduce(f64::max)?;
        let mut listed: Vec<_> = (0..deeds.len()).collect();
        listed.retain(|&index| deeds[index].score.total() >= top - OUT_OF_THE_QUESTION);
        self.options.inputs.reserve(WIDTH * listed.len());
        for together in listed.chunk_by(|&one, &other| deeds[one].at == deeds[other].at) {
            let place = self.surroundings.place(deeds[together[0]].at);
            for deed in together.iter().map(|&index| &deeds[index]) {
                let row = self.options.add(deed.id(situation), deed.score.total() - top);
                place.write(row);
                DeedInputs::of(situation, self.figure, deed).write(row);
                Target::of(situation, deed).write(row);
            }
        }
        let choice = chooser.choose(&self.options)?;

        let mut squares = Vec::<(Square, Score)>::with_capacity(listed.len());
        for (option, &index) in listed.iter().enumerate() {
            let Deed { at, mut score, .. } = deeds[index];
            score.learned += self.options.correction(&choice, option);
            match squares.last_mut() {
                Some((last, best)) if *last == at && score.total() > best.total() => *best = score,
                Some((last, _)) if *last == at => {}
                _ => squares.push((at, score)),
            }
        }
        Some(Weighed { chosen: listed[choice.chosen], squares })
    }
}
