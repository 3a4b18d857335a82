//! Whether an order is legal, and the steps that it becomes. Only the side's `View` is consulted, so a refusal tells no secret.

mod actions;
mod activation;
mod attacks;
mod belongings;
mod legal;
mod moves;

use super::steps::Step;
use super::{Choice, Event, Figure, GivingUp, Order, Prompt, Refusal, Turn, View};
use crate::content::FigureId;

/// An action's price in AP, and the step that carries it out.
type Action = Result<(i32, Step), Refusal>;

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
        let steps = match (&self.prompt, order) {
            _ if self.progress.outcome.is_some() => Err(Refusal::BattleOver),
            (_, Order::Concede) => self.concession(),
            (None, _) => Err(Refusal::NotYourTurn),
            (Some(Prompt::Question(question)), Order::Choose { option }) => {
                Ok(vec![Step::Answer(*question.options.get(*option).ok_or(Refusal::NoSuchOption)?)])
            }
            (Some(Prompt::Question(_)), _) => Err(Refusal::QuestionPending),
            (_, Order::Choose { .. }) => Err(Refusal::NoSuchOption),
            (Some(Prompt::Activate), &Order::Activate { squad, room }) => Ok(vec![self.activation(squad, room)?]),
            (Some(Prompt::Activate), _) => Err(Refusal::NoActiveSquad),
            (Some(Prompt::Act), Order::End) => Ok(vec![Step::EndActivation, Step::NextTurn]),
            (Some(Prompt::Act), _) => {
                return self.plan_action(self.actor(order.figure().ok_or(Refusal::AlreadyActive)?)?, order);
            }
        };
        Ok(LegalOrder { ap: 0, steps: steps? })
    }

    /// Where the battle goes on without whoever gives up, a side must wait for its own prompt.
    fn concession(&self) -> Result<Vec<Step>, Refusal> {
        match (self.rules.giving_up, &self.prompt) {
            _ if self.level.sides().all(|side| side != self.side) => Err(Refusal::NotYourTurn),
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
        match figure.turn {
            _ if figure.side != self.side || Some(figure.squad) != active => Err(Refusal::NotActive),
            Turn::Acting => Ok(figure),
            Turn::Done if figure.watching => Err(Refusal::OnWatch),
            Turn::Done | Turn::Ready => Err(Refusal::NotActive),
        }
    }

    /// Every action follows one pattern: pay, act, and let the watchers answer. A move does so for each step.
    fn plan_action(&self, actor: &Figure, order: &Order) -> Result<LegalOrder, Refusal> {
        let figure = actor.id;
        let (ap, action) = self.action(actor, order)?;
        let judge = Step::Judge { round_over: false };
        if ap > actor.ap {
            return Err(Refusal::NotEnoughAp { needed: ap, left: actor.ap });
        }
        if matches!(action, Step::Walk(_)) {
            return Ok(LegalOrder { ap, steps: vec![action, judge] });
        }
        let feuds =
            self.truces_broken_by(order).into_iter().map(|victim| Event::OpenedFire { side: self.side, victim });
        let opening: Vec<_> = feuds.chain((ap > 0).then_some(Event::Paid { figure, ap })).collect();
        let opening = (!opening.is_empty()).then_some(Step::Tell(opening));
        Ok(LegalOrder {
            ap,
            steps: opening.into_iter().chain([action, Step::React { actor: figure, stepped: false }, judge]).collect(),
        })
    }
}
