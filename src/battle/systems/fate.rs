//! Fate Points, which are offered at the moment of the roll. One character pays all of a burn.

use bevy_ecs::prelude::*;

use crate::battle::state::Referee;
use crate::battle::steps::{Blow, Branch, Fork, Step};
use crate::battle::{Choice, Event, FateOffer, Figure, Peril, Presence, Question, Topic, WoundResult};
use crate::content::FigureId;

/// A hit or a wound can be passed to a friend this near.
const PASSING_RANGE: i32 = 2;

fn can_burn(figure: &Figure, choice: Choice) -> bool {
    let is_used = choice == Choice::CheatDeath && figure.cheated_death;
    // What was queued for a figure may come after a burst has killed it.
    let is_gone = matches!(figure.presence, Presence::Fallen | Presence::Left);
    !figure.blip && !is_gone && !is_used && figure.fate_points.is_some_and(|points| points >= choice.price())
}

/// Stops to offer those of `burns` that the figure can pay for. With none, `otherwise` follows at once.
pub fn offer(referee: &mut Referee, fate_offer: FateOffer, mut burns: Vec<Branch>, otherwise: Vec<Step>) {
    let figure = referee.figures.get(fate_offer.figure);
    burns.retain(|(choice, _)| can_burn(figure, *choice));
    if burns.is_empty() || referee.progress.conceded.contains(&figure.side) {
        referee.steps.push_all(otherwise);
        return;
    }
    // The first option is the default, and only cheating death is always worth its price.
    let place = if matches!(burns[0], (Choice::CheatDeath, _)) { 1 } else { 0 };
    burns.insert(place, (Choice::Accept, otherwise));
    let options = burns.iter().map(|(choice, _)| *choice).collect();
    referee.steps.question =
        Some(Question { side: figure.side, topic: Topic::BurnFate, options, fate_offer: Some(fate_offer) });
    referee.steps.fork = Some(Fork { fate_offer, wounds: figure.wounds, branches: burns });
}

/// A roll that a character failed may be made `again`, as often as its points last.
pub fn fail(referee: &mut Referee, figure: FigureId, peril: Peril, again: Step, otherwise: Option<Step>) {
    let reroll = vec![(Choice::Reroll, vec![again])];
    offer(referee, FateOffer { figure, peril, deadly: false }, reroll, Vec::from_iter(otherwise));
}

/// Whether a blow could kill its victim, in a way that no later burn would undo.
pub fn is_deadly(referee: &Referee, blow: Blow) -> bool {
    let victim = referee.figures.get(blow.target);
    match WoundResult::of(&referee.level, victim, blow.cause, blow.damage.max()) {
        WoundResult::InstantDeath => victim.wounds == 1 || !can_burn(victim, Choice::CheatDeath),
        WoundResult::Wound => victim.wounds == 1,
        WoundResult::Unharmed | WoundResult::ArmourSave => false,
    }
}

/// The same blow, landing instead on each friend in range and in sight.
pub fn passes(referee: &Referee, blow: Blow) -> Vec<Blow> {
    let victim = referee.figures.get(blow.target);
    if victim.fate_points.is_none() {
        return Vec::new();
    }
    let friends = referee.figures.with(Presence::Aboard).filter(|one| {
        one.side == victim.side
            && one.id != victim.id
            && one.at.distance(victim.at) <= PASSING_RANGE
            && referee.occupancy.sees(victim.at, one.at)
    });
    friends.map(|one| Blow { target: one.id, ..blow }).collect()
}

pub fn answer(In(choice): In<Choice>, mut referee: Referee) {
    let Some(Fork { fate_offer, wounds, branches }) = referee.steps.fork.take() else { return };
    let FateOffer { figure, peril, .. } = fate_offer;
    if choice != Choice::Accept {
        let mut profile = Box::new(referee.figures.get(figure).clone());
        profile.fate_points = profile.fate_points.map(|points| points - choice.price());
        match choice {
            Choice::CheatDeath => {
                profile.wounds = 1;
                profile.cheated_death = true;
            }
            Choice::PassWound { .. } => profile.wounds = wounds,
            _ => {}
        }
        referee.tell(Event::FateBurnt { figure, choice, peril, profile });
    }
    for (option, steps) in branches {
        if option == choice {
            referee.steps.push_all(steps);
        }
    }
}
