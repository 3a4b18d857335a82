//! Fate Points, which are offered at the moment of the roll. One character pays all of a burn.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Referee};
use crate::battle::steps::{Blow, Fork, Step};
use crate::battle::{Choice, Event, FateOffer, Figure, Peril, Question, Topic, WoundResult};

/// A hit or a wound can be passed to a friend this near.
const PASSING_RANGE: i32 = 2;

type Branch = (Choice, Vec<Step>);

fn can_burn(figure: &Figure, choice: Choice) -> bool {
    let is_used = choice == Choice::CheatDeath && figure.cheated_death;
    !figure.blip && !is_used && figure.fate_points.is_some_and(|points| points >= choice.price())
}

/// Stops to offer those of `burns` that the figure can pay for. With none, `otherwise` follows at once.
pub fn offer(
    referee: &mut Referee,
    figure: &Figure,
    (peril, deadly): (Peril, bool),
    mut burns: Vec<Branch>,
    otherwise: Vec<Step>,
) {
    burns.retain(|(choice, _)| can_burn(figure, *choice));
    if burns.is_empty() || referee.progress.conceded.contains(&figure.side) {
        return referee.steps.push_all(otherwise);
    }
    // The first option is the default, and only cheating death is always worth its price.
    burns.insert(usize::from(burns[0].0 == Choice::CheatDeath), (Choice::Accept, otherwise));
    let (options, fate_offer) =
        (burns.iter().map(|(choice, _)| *choice).collect(), FateOffer { figure: figure.id, peril, deadly });
    referee.steps.question =
        Some(Question { side: figure.side, topic: Topic::BurnFate, options, fate_offer: Some(fate_offer) });
    referee.steps.fork = Some(Fork { fate_offer, wounds: figure.wounds, branches: burns });
}

/// A roll that a character failed may be made `again`, as often as its points last.
pub fn fail(referee: &mut Referee, figure: &Figure, peril: Peril, again: Step, otherwise: Option<Step>) {
    offer(referee, figure, (peril, false), vec![(Choice::Reroll, vec![again])], Vec::from_iter(otherwise));
}

/// Whether a blow could kill its victim, in a way that no later burn would undo.
pub fn is_deadly(referee: &Referee, victim: &Figure, blow: Blow) -> bool {
    match WoundResult::of(&referee.level, victim, blow.cause, blow.damage.max()) {
        WoundResult::InstantDeath => victim.wounds == 1 || !can_burn(victim, Choice::CheatDeath),
        WoundResult::Wound => victim.wounds == 1,
        WoundResult::Unharmed | WoundResult::ArmourSave => false,
    }
}

/// The same blow, landing instead on each friend in range and in sight.
pub fn passes(figures: &Figures, victim: &Figure, blow: Blow) -> Vec<Blow> {
    let friends = figures.aboard().take_while(|_| victim.fate_points.is_some()).filter(|parts| {
        parts.profile.side == victim.side
            && parts.profile.id != victim.id
            && parts.position.at.distance(victim.at) <= PASSING_RANGE
            && figures.occupancy.sees(victim.at, parts.position.at)
    });
    friends.map(|parts| Blow { target: parts.profile.id, ..blow }).collect()
}

pub fn answer(In(choice): In<Choice>, mut figures: Figures, mut referee: Referee) {
    let Some(Fork { fate_offer: FateOffer { figure, peril, .. }, wounds, branches }) = referee.steps.fork.take() else {
        return;
    };
    if choice != Choice::Accept {
        let mut parts = figures.edit(figure);
        parts.fate.points = parts.fate.points.map(|points| points - choice.price());
        match choice {
            Choice::CheatDeath => (parts.health.wounds, parts.fate.cheated_death) = (1, true),
            Choice::PassWound { .. } => parts.health.wounds = wounds,
            _ => {}
        }
        referee.log.tell(Event::FateBurnt { figure, choice, peril, profile: Box::new(figures.get(figure)) });
    }
    referee.steps.push_all(branches.into_iter().filter(|(option, _)| *option == choice).flat_map(|(_, steps)| steps));
}
