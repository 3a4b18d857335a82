//! The choices of set-up. The rules offer a sensible one first, and a player leaves it only for a reason.

use super::best;
use super::inputs::sites;
use super::perception::maps::{distances, enemy_squares};
use super::perception::situation::Situation;
use super::thought::{ReasonedOrder, Score, Thought};
use crate::battle::{Choice, Order, Question};
use crate::board::FAR;

pub fn choose(situation: &Situation, question: &Question) -> Option<ReasonedOrder> {
    let view = situation.view;
    let weights = situation.weights;
    let from_salvagers = distances(view, &enemy_squares(view), false);
    let friends: Vec<_> = situation.own().map(|figure| figure.at).collect();
    let from_friends = distances(view, &friends, false);
    let way_out = distances(view, view.way_out(view.side), false);
    let steps = |walk: i32| if walk < FAR { f64::from(walk) } else { 0.0 };
    let room_size = |at| view.deck().section_at(at).map_or(0, |room| view.deck().section_squares(room).len());
    let weigh = |(rank, choice): (usize, &Choice)| -> Score {
        let mut score = Score { footing: -(rank as f64), ..Score::default() };
        match *choice {
            // A beginner likes room to move, and forgets the doors that come with it.
            Choice::Hold { at } => {
                score.company = weights.room_size_weight * room_size(at) as f64;
                score.progress = -steps(way_out.at(at));
            }
            // A team that must escape does not weld itself in.
            Choice::Weld { at, room, .. } if way_out.at(at) < way_out.at(room) => score.progress = f64::MIN,
            // With few activations, squads that start near the fight and each other are squads that get to act.
            Choice::Deploy { at } => {
                score.progress = -weights.deploy_near_enemies * steps(from_salvagers.at(at));
                score.company = -weights.deploy_near_friends * steps(from_friends.at(at));
            }
            _ => {}
        }
        score
    };
    let mut scores: Vec<_> = question.options.iter().enumerate().map(weigh).collect();
    let learned =
        situation.chooser.and_then(|chooser| sites::weigh(situation, chooser, &question.options, &mut scores));
    let (_, scripted) = best(scores.iter().enumerate().map(|(option, score)| (score.total(), option)))?;
    let option = learned.unwrap_or(scripted);
    let options = question.options.iter().map(|choice| choice.square().unwrap_or_default()).zip(scores).collect();
    Some(ReasonedOrder::new(Order::Choose { option }, Thought { purpose: "setting up", options }))
}
