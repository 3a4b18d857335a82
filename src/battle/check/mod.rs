//! Whether an order is legal, and the steps that it becomes. Only the side's `View` is consulted, so a refusal tells no secret.

mod activation;
mod attacks;
mod belongings;
mod legal;
mod moves;

use super::steps::Step;
use super::{Choice, Figure, Order, Prompt, Refusal, Turn, View, cost};
use crate::content::FigureId;

/// An action's price in AP, and the step that carries it out.
type Action = Result<(i32, Step), Refusal>;

impl View {
    /// The AP that an order would cost, or why it would be refused.
    pub fn check(&self, order: &Order) -> Result<i32, Refusal> {
        let price = |step: &Step| match step {
            Step::Pay { ap, .. } => *ap,
            Step::Walk(walk) => self.figure(walk.figure).map_or(0, cost::step) * walk.path.len() as i32,
            _ => 0,
        };
        Ok(self.plan(order)?.iter().map(price).sum())
    }

    pub(super) fn plan(&self, order: &Order) -> Result<Vec<Step>, Refusal> {
        if self.progress.outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        match (&self.prompt, order) {
            (Some(Prompt::Activate | Prompt::Act), Order::Concede) if self.level.stakes.is_some() => Ok(vec![
                Step::Withdraw(self.side),
                Step::EndActivation,
                Step::Judge { round_over: false },
                Step::NextTurn,
            ]),
            (_, Order::Concede) if self.level.stakes.is_none() => self.concession(),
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
                self.plan_action(self.actor(order.figure().ok_or(Refusal::AlreadyActive)?)?, order)
            }
        }
    }

    /// A race goes on without whoever concedes, so a side must wait for its own prompt. Any Fate on offer is turned down.
    fn concession(&self) -> Result<Vec<Step>, Refusal> {
        let is_playing = self.level.sides().any(|side| side == self.side);
        if !is_playing || (self.level.is_race() && self.prompt.is_none()) {
            return Err(Refusal::NotYourTurn);
        }
        let is_offered_fate = matches!(&self.prompt, Some(Prompt::Question(question)) if question.fate_offer.is_some());
        Ok([Step::Concede(self.side)]
            .into_iter()
            .chain(is_offered_fate.then_some(Step::Answer(Choice::Accept)))
            .collect())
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
    fn plan_action(&self, actor: &Figure, order: &Order) -> Result<Vec<Step>, Refusal> {
        let figure = actor.id;
        let judge = Step::Judge { round_over: false };
        let (ap, action) = match *order {
            Order::Move { to, ref path, .. } => return Ok(vec![self.walk(actor, to, path.as_deref())?, judge]),
            Order::Open { door, .. } => self.work_door(actor, door, true),
            Order::Close { door, .. } => self.work_door(actor, door, false),
            Order::Break { door, .. } => self.break_door(actor, door),
            Order::Watch { reach, .. } => Ok((0, Step::Watch { figure, reach })),
            _ if actor.blip => Err(Refusal::BlipCannot),
            Order::KeepDown { .. } if actor.down => Err(Refusal::AlreadyDown),
            Order::Stand { .. } if !actor.down => Err(Refusal::AlreadyStanding),
            Order::KeepDown { .. } | Order::Stand { .. } => {
                Ok((cost::STANCE, Step::SetStance { figure, down: !actor.down }))
            }
            Order::Shoot { target, mode, .. } => self.shoot(actor, target, mode),
            Order::Blast { weapon, at, .. } => {
                self.throw(actor, weapon, at).map(|_| (cost::BLAST, Step::Throw { figure, weapon, at, reroll: false }))
            }
            Order::Fight { target, .. } => self.fight(actor, target),
            Order::WearSuit { .. } => Self::wear_suit(actor),
            Order::RepairSuit { target, .. } => self.repair_suit(actor, target),
            Order::PickUp { weapon, .. } => self.pick_up(actor, weapon),
            Order::Give { target, weapon, .. } => self.give(actor, target, weapon),
            Order::Bank { .. } => self.bank(actor),
            Order::Leave { .. } => self.leave(actor),
            Order::Activate { .. } | Order::Choose { .. } | Order::End | Order::Concede => Err(Refusal::AlreadyActive),
        }?;
        afford(actor, ap)?;
        let breaches =
            self.truces_broken_by(order).into_iter().map(|victim| Step::OpenFire { side: self.side, victim });
        Ok(breaches
            .chain([Step::Pay { figure, ap }, action, Step::React { actor: figure, stepped: false }, judge])
            .collect())
    }
}

fn afford(figure: &Figure, needed: i32) -> Result<(), Refusal> {
    if needed > figure.ap { Err(Refusal::NotEnoughAp { needed, left: figure.ap }) } else { Ok(()) }
}
