//! Whether an order is legal, and the steps that it becomes. Only the side's `View` is consulted, so a refusal tells no secret.

mod actions;
mod activation;
mod attacks;
mod belongings;
mod fallen;
mod legal;
mod moves;

use super::steps::Step;
use super::{Choice, Event, Figure, GivingUp, Order, Prompt, Refusal, Turn, View};
use crate::content::FigureId;

/// What a figure does, as a price and the step that carries it out.
struct Action {
    ap: i32,
    step: Step,
}

impl Action {
    /// One that needs no dice and no secret is just the events that it comes to.
    fn telling(ap: i32, events: Vec<Event>) -> Self {
        Self { ap, step: Step::Tell(events) }
    }
}

/// A legal order.
pub(super) struct LegalOrder {
    ap: i32,
    pub steps: Vec<Step>,
}

impl View {
    /// The AP that an order would cost, or why it would be refused.
    pub fn check(&self, order: &Order) -> Result<i32, Refusal> {
        Ok(self.plan(order)?.ap)
    }

    pub(super) fn plan(&self, order: &Order) -> Result<LegalOrder, Refusal> {
        if self.progress.outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        let steps = match (&self.prompt, order) {
            (_, Order::Concede) => self.concession()?,
            (None, _) => return Err(Refusal::NotYourTurn),
            (Some(Prompt::Question(question)), &Order::Choose { option }) => {
                let choice = question.options.get(option).ok_or(Refusal::NoSuchOption)?;
                vec![Step::Answer(*choice)]
            }
            (Some(Prompt::Question(_)), _) => return Err(Refusal::QuestionPending),
            (_, Order::Choose { .. }) => return Err(Refusal::NoSuchOption),
            (_, &Order::Swap { figure, target }) => vec![self.swap(figure, target)?],
            (Some(Prompt::Activate), &Order::Activate { squad, room }) => vec![self.activation(squad, room)?],
            (Some(Prompt::Activate), _) => return Err(Refusal::NoActiveSquad),
            (Some(Prompt::Act), Order::End) => vec![Step::EndActivation, Step::NextTurn],
            (Some(Prompt::Act), _) => {
                let figure = order.figure().ok_or(Refusal::AlreadyActive)?;
                return self.plan_action(self.actor(figure)?, order);
            }
        };
        Ok(LegalOrder { ap: 0, steps })
    }

    /// Where the battle goes on without whoever gives up, a side must wait for its own prompt.
    fn concession(&self) -> Result<Vec<Step>, Refusal> {
        if self.level.sides().all(|side| side != self.side) {
            return Err(Refusal::NotYourTurn);
        }
        match (self.rules.giving_up, &self.prompt) {
            (GivingUp::Forfeits | GivingUp::Withdraws, None) => Err(Refusal::NotYourTurn),
            (GivingUp::Withdraws, Some(Prompt::Question(_))) => Err(Refusal::QuestionPending),
            (GivingUp::Withdraws, _) => Ok(vec![
                Step::Withdraw(self.side),
                Step::EndActivation,
                Step::Judge { round_over: false },
                Step::NextTurn,
            ]),
            // Any Fate on offer is turned down.
            (_, Some(Prompt::Question(question))) if question.fate_offer.is_some() => {
                Ok(vec![Step::Concede(self.side), Step::Answer(Choice::Accept)])
            }
            _ => Ok(vec![Step::Concede(self.side)]),
        }
    }

    fn actor(&self, id: FigureId) -> Result<&Figure, Refusal> {
        let figure = self.figure(id).ok_or(Refusal::UnknownFigure)?;
        let active = self.progress.activation.and_then(|activation| activation.squad);
        if figure.side != self.side || Some(figure.squad) != active {
            return Err(Refusal::NotActive);
        }
        match figure.turn {
            Turn::Acting => Ok(figure),
            Turn::Done if figure.watching => Err(Refusal::OnWatch),
            Turn::Done | Turn::Ready => Err(Refusal::NotActive),
        }
    }

    /// Every action follows one pattern: pay, act, and let the watchers answer. A move does so for each step.
    fn plan_action(&self, actor: &Figure, order: &Order) -> Result<LegalOrder, Refusal> {
        let Action { ap, step } = self.action(actor, order)?;
        if ap > actor.ap {
            return Err(Refusal::NotEnoughAp { needed: ap, left: actor.ap });
        }
        let judge = Step::Judge { round_over: false };
        if matches!(step, Step::Walk(_)) {
            return Ok(LegalOrder { ap, steps: vec![step, judge] });
        }
        let mut opening = Vec::new();
        for victim in self.truces_broken_by(order) {
            opening.push(Event::OpenedFire { side: self.side, victim });
        }
        if ap > 0 {
            opening.push(Event::Paid { figure: actor.id, ap });
        }
        let react = Step::React { actor: actor.id, stepped: false };
        let steps =
            if opening.is_empty() { vec![step, react, judge] } else { vec![Step::Tell(opening), step, react, judge] };
        Ok(LegalOrder { ap, steps })
    }
}
