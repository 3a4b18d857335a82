//! What a click on a square would do. The preview shows an `Intent`, and the click gives that same intent's orders.

mod attacks;
mod errands;
mod shot;

pub use shot::Shot;

use super::enemy_watch::{Footstep, footsteps, watchers_of};
use super::march::March;
use super::nouns::a_weapon;
use super::projection::{after_orders, after_walk};
use super::selection::{LineUp, Mode, Selection};
use crate::battle::{Choice, Figure, Order, Prompt, Question, Refusal, Throw, Turn, View, path_to};
use crate::board::Square;
use crate::content::{FigureId, WeaponId};
use crate::game::words::{figure_name, squad_name};

#[derive(Default)]
pub struct Intent {
    pub at: Square,
    pub heading: String,
    pub orders: Vec<Order>,
    pub select: Option<FigureId>,
    /// The first of two who are to change places.
    pub swaps: Option<FigureId>,
    /// What the orders cost the selected figure.
    pub ap: i32,
    pub walk: Vec<Footstep>,
    /// Other squares that it concerns.
    pub marked: Vec<Square>,
    pub attack: Option<Attack>,
    /// The known watchers that would answer what is done at the end of the walk.
    pub watchers: usize,
    /// The chance that known watchers land a blow on the way, which would halt it.
    pub risk: f64,
    /// For a march: each of the squad, as it would be afterwards.
    pub marchers: Vec<Figure>,
    pub refusal: Option<Refusal>,
}

pub enum Attack {
    Shot(Shot),
    Melee,
    Area { weapon: WeaponId, throw: Throw, landings: Vec<(Square, f64)> },
}

impl Intent {
    fn new(at: Square, heading: String) -> Self {
        Self { at, heading, ..Self::default() }
    }

    pub fn of(selection: &Selection, view: &View, at: Square) -> Option<Self> {
        let friend = view.figure_at(at).filter(|clicked| clicked.side == view.side);
        match view.prompt.as_ref()? {
            Prompt::Question(question) => Self::answer(view, question, at),
            Prompt::Activate if let Some(line_up) = selection.line_up => Some(Self::swap(view, line_up, friend?)),
            Prompt::Activate => Some(Self::pick(view, friend?, true)),
            Prompt::Act => Self::act(selection, view, at, friend),
        }
    }

    /// `friend` is the one on the square.
    fn act(selection: &Selection, view: &View, at: Square, friend: Option<&Figure>) -> Option<Self> {
        let can_switch = selection.can_switch_squad();
        let pick = |friend| Self::pick(view, friend, can_switch);
        let Some(actor) = selection.figure() else { return friend.map(pick) };
        let can_be_chosen = |friend: &Figure| friend.turn == Turn::Acting || (friend.turn == Turn::Ready && can_switch);
        match selection.mode {
            Mode::March if !friend.is_some_and(can_be_chosen) => Self::march(view, at),
            Mode::Area(weapon) => Some(Self::blast(view, actor, weapon, at)),
            Mode::Give(weapon) => Some(Self::give(view, actor, friend?, weapon)),
            mode => match view.figure_at(at) {
                Some(friend) if friend.side == view.side => Some(pick(friend)),
                Some(enemy) => Some(Self::step_up_and_attack(view, actor, enemy, mode)),
                None => Self::go(view, actor, at),
            },
        }
    }

    fn answer(view: &View, question: &Question, at: Square) -> Option<Self> {
        for (option, &choice) in question.options.iter().enumerate() {
            let Some(marked) = squares_of(view, choice).filter(|squares| squares.contains(&at)) else { continue };
            let heading = match choice {
                Choice::Hold { .. } => say!(hud_intent_stand),
                Choice::Deploy { .. } => say!(hud_intent_deploy),
                Choice::Weld { .. } => say!(hud_intent_weld),
                Choice::Nest { .. } => say!(hud_intent_nest),
                _ => continue,
            };
            return Some(Self { marked, orders: vec![Order::Choose { option }], ..Self::new(at, heading) });
        }
        None
    }

    fn swap(view: &View, line_up: LineUp, friend: &Figure) -> Self {
        let name = figure_name(&view.level.catalogue, friend);
        match line_up.first.and_then(|id| view.figure(id)).filter(|first| first.id != friend.id) {
            Some(first) => Self { marked: vec![first.at], ..Self::new(friend.at, say!(hud_intent_swap, name)) }
                .then(view, Order::Swap { figure: first.id, target: friend.id }),
            None => Self { swaps: Some(friend.id), ..Self::new(friend.at, name) },
        }
    }

    /// A team activates a figure's squad; the defender, its room.
    pub fn activation(figure: &Figure) -> Order {
        if figure.side.is_team() { Order::activate_squad(figure.squad) } else { Order::activate_room(figure.at) }
    }

    fn pick(view: &View, friend: &Figure, can_activate: bool) -> Self {
        let mut intent = Self::new(friend.at, figure_name(&view.level.catalogue, friend));
        intent.select = Some(friend.id);
        match friend.turn {
            Turn::Acting => {}
            Turn::Ready if can_activate => {
                let squad = view.own().filter(|other| other.squad == friend.squad && other.turn == Turn::Ready);
                let members = view.roomful(friend.at).unwrap_or_else(|_| squad.collect());
                intent.marked = members.iter().map(|member| member.at).collect();
                intent.heading = if view.side.is_team() {
                    say!(hud_intent_activate_squad, squad = squad_name(friend.squad))
                } else {
                    say!(hud_intent_activate_room, figures = members.len())
                };
            }
            Turn::Ready => intent.refusal = Some(Refusal::NotActive),
            Turn::Done if friend.watching => intent.refusal = Some(Refusal::OnWatch),
            Turn::Done => intent.refusal = Some(Refusal::AlreadyActed),
        }
        intent
    }

    fn give(view: &View, actor: &Figure, friend: &Figure, weapon: Option<WeaponId>) -> Self {
        let catalogue = &view.level.catalogue;
        let name = figure_name(catalogue, friend);
        let heading = match weapon {
            Some(weapon) => say!(hud_intent_give_weapon, name, weapon = a_weapon(catalogue, weapon)),
            None => say!(hud_intent_give_counter, name),
        };
        Self::new(friend.at, heading).then(view, Order::Give { figure: actor.id, target: friend.id, weapon })
    }

    fn march(view: &View, at: Square) -> Option<Self> {
        let March { orders, makes_contact } = March::towards(view, at)?;
        let mut doors = Vec::new();
        for order in &orders {
            if let Order::Open { door, .. } = *order {
                doors.push(door);
            }
        }
        let heading = if orders.is_empty() {
            say!(hud_intent_march_stuck)
        } else if makes_contact {
            say!(hud_intent_march_to_contact)
        } else {
            say!(hud_intent_march, doors = doors.len())
        };
        let marchers: Vec<_> = after_orders(view, &orders).acting().cloned().collect();
        let marked = marchers.iter().map(|figure| figure.at).chain(doors).collect();
        Some(Self { marked, marchers, orders, ..Self::new(at, heading) })
    }

    /// Adds an order, checked against `view` as it will be by then.
    fn then(mut self, view: &View, order: Order) -> Self {
        match view.check(&order) {
            Ok(ap) => self.ap += ap,
            Err(Refusal::NotEnoughAp { needed, left }) => {
                self.refusal = Some(Refusal::NotEnoughAp { needed: needed + self.ap, left: left + self.ap });
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
        self.watchers = watchers_of(view, &order);
        self.orders.push(order);
        self
    }

    fn walking(mut self, view: &View, figure: &Figure, path: Vec<Square>) -> Self {
        let Some(&to) = path.last() else { return self };
        let walk = footsteps(view, figure, &path);
        self.walk = walk.steps;
        self.risk = walk.risk;
        self.then(view, Order::Move { figure: figure.id, to, path: Some(path) })
    }

    /// Walks to the nearest of `stands`, if it is not on one, and then gives `order`.
    fn walk_then(self, view: &View, figure: &Figure, stands: impl Iterator<Item = Square>, order: Order) -> Self {
        let stands: Vec<_> = stands.filter(|&at| at == figure.at || view.occupancy.is_free(at)).collect();
        let Some(path) = path_to(&view.level, &view.occupancy, figure, &stands) else {
            return Self { refusal: Some(Refusal::NoPath), ..self };
        };
        let to = path.last().copied().unwrap_or(figure.at);
        let walked = self.walking(view, figure, path);
        match walked.refusal {
            None => {
                let there = after_walk(view, figure, to, walked.ap);
                walked.then(&there, order)
            }
            // The refusal names the price of the whole errand.
            Some(Refusal::NotEnoughAp { needed, left: has }) => {
                let there = after_walk(view, figure, to, has);
                let mut whole = Self { ap: needed, ..walked }.then(&there, order);
                if let Some(Refusal::NotEnoughAp { left, .. }) = &mut whole.refusal {
                    *left = has;
                }
                whole
            }
            Some(_) => walked,
        }
    }
}

/// The squares on which a click makes a choice of set-up.
fn squares_of(view: &View, choice: Choice) -> Option<Vec<Square>> {
    let deck = view.deck();
    match choice {
        Choice::Hold { at } | Choice::Deploy { at } => Some(deck.section_squares(deck.section_at(at)?).to_vec()),
        Choice::Weld { at, .. } => Some(deck.door_squares(deck.door_at(at)?).to_vec()),
        Choice::Nest { at } => Some(vec![at]),
        _ => None,
    }
}
