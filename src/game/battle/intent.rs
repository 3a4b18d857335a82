//! What a click on a square would do. The preview shows an `Intent`, and the click gives that same intent's orders.

use super::gauntlet::{Footstep, footsteps, watchers_of};
use super::selection::{Mode, Selection};
use crate::battle::{
    Aim, Choice, Event, Figure, FireMode, Order, Prompt, Question, Refusal, Throw, Turn, View, aim, cost, door_work,
    gun_of, path_to,
};
use crate::board::{Square, shortest_path};
use crate::content::{FigureId, Name, WeaponId, WeaponTrait};
use crate::game::words::{count, plain, squad_name};

#[derive(Default)]
pub struct Intent {
    pub at: Square,
    pub heading: String,
    pub orders: Vec<Order>,
    pub select: Option<FigureId>,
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
    /// For a squad move: each figure, and the AP that it would have left.
    pub ap_left: Vec<(Name, i32)>,
    pub refusal: Option<Refusal>,
}

pub enum Attack {
    Shot(Aim),
    Melee,
    Area { weapon: WeaponId, throw: Throw, landings: Vec<(Square, f64)> },
}

/// The view as it would be once a figure had walked somewhere, if nothing interrupted it.
pub(super) fn after_walk(view: &View, figure: &Figure, to: Square, ap: i32) -> View {
    let mut view = view.clone();
    view.follow(&Event::Pushed { figure: figure.id, to });
    view.follow(&Event::Paid { figure: figure.id, ap });
    view
}

impl Intent {
    fn new(at: Square, heading: impl Into<String>) -> Self {
        Self { at, heading: heading.into(), ..Self::default() }
    }

    pub fn of(selection: &Selection, view: &View, at: Square) -> Option<Self> {
        let clicked = view.figure_at(at);
        let friend = clicked.filter(|clicked| clicked.side == view.side);
        let can_be_chosen = |friend: &Figure| {
            friend.turn == Turn::Acting || (friend.turn == Turn::Ready && selection.can_switch_squad())
        };
        match (view.prompt.as_ref()?, selection.figure(), selection.mode) {
            (Prompt::Question(question), ..) => Self::answer(view, question, at),
            (Prompt::Activate, ..) => Self::pick(view, friend?, true),
            (Prompt::Act, Some(_), Mode::March) if !friend.is_some_and(can_be_chosen) => Self::march(view, at),
            (Prompt::Act, Some(figure), Mode::Area(weapon)) => Some(Self::blast(view, figure, weapon, at)),
            (Prompt::Act, Some(figure), Mode::Give(weapon)) => {
                let heading = format!("Hand {} a {}", friend?.name, weapon.map_or("counter".into(), plain));
                Some(Self::new(at, heading).then(view, Order::Give { figure: figure.id, target: friend?.id, weapon }))
            }
            (Prompt::Act, ..) if friend.is_some() => Self::pick(view, friend?, selection.can_switch_squad()),
            (Prompt::Act, Some(figure), mode) => match clicked {
                Some(enemy) => Some(Self::attack(view, figure, enemy, mode)),
                None => Self::go(view, figure, at),
            },
            (Prompt::Act, None, _) => None,
        }
    }

    fn answer(view: &View, question: &Question, at: Square) -> Option<Self> {
        let deck = view.deck();
        question.options.iter().enumerate().find_map(|(option, &choice)| {
            let (heading, marked) = match choice {
                Choice::Hold { at } => ("Make the stand here", deck.section_squares(deck.section_at(at)?).to_vec()),
                Choice::Deploy { at } => ("Put the squad here", deck.section_squares(deck.section_at(at)?).to_vec()),
                Choice::Weld { at, .. } => ("Weld this door", deck.door_squares(deck.door_at(at)?).to_vec()),
                Choice::Nest { at } => ("Grow a nest here", vec![at]),
                _ => return None,
            };
            marked.contains(&at).then(|| Self {
                marked,
                orders: vec![Order::Choose { option }],
                ..Self::new(at, heading)
            })
        })
    }

    /// A team activates a figure's squad; the defender, its room.
    pub fn activation(figure: &Figure) -> Order {
        if figure.side.is_team() { Order::activate_squad(figure.squad) } else { Order::activate_room(figure.at) }
    }

    fn pick(view: &View, friend: &Figure, can_activate: bool) -> Option<Self> {
        let mut intent = Self { select: Some(friend.id), ..Self::new(friend.at, friend.name.as_str()) };
        match friend.turn {
            Turn::Acting => {}
            Turn::Ready if can_activate => {
                let squad = view.own().filter(|other| other.squad == friend.squad && other.turn == Turn::Ready);
                intent.marked = view
                    .roomful(friend.at)
                    .unwrap_or_else(|_| squad.collect())
                    .iter()
                    .map(|member| member.at)
                    .collect();
                let who = if view.side.is_team() {
                    format!("{} squad", squad_name(friend.squad))
                } else {
                    count(intent.marked.len(), "figure")
                };
                intent.heading = format!("Activate {who}");
            }
            Turn::Ready => intent.refusal = Some(Refusal::NotActive),
            Turn::Done => intent.refusal = Some(if friend.watching { Refusal::OnWatch } else { Refusal::AlreadyActed }),
        }
        Some(intent)
    }

    /// Adds an order, checked against `view` as it will be by then.
    fn then(mut self, view: &View, order: Order) -> Self {
        match view.check(&order) {
            Ok(ap) => self.ap += ap,
            Err(Refusal::NotEnoughAp { needed, left }) => {
                self.refusal = Some(Refusal::NotEnoughAp { needed: needed + self.ap, left: left + self.ap })
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
        self.watchers = watchers_of(view, &order);
        self.orders.push(order);
        self
    }

    fn walking(mut self, view: &View, figure: &Figure, path: Vec<Square>) -> Self {
        let Some(&to) = path.last() else { return self };
        (self.walk, self.risk) = footsteps(view, figure, &path);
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
            Some(Refusal::NotEnoughAp { needed, left }) => {
                Self { ap: needed, ..walked }.then(&after_walk(view, figure, to, left), order).short_of(left)
            }
            Some(_) => walked,
        }
    }

    /// With too few AP for the whole errand, it walks as far as they go.
    fn or_approach(self, view: &View, actor: &Figure, heading: &str) -> Self {
        match (self.refusal, self.walk.last()) {
            (Some(Refusal::NotEnoughAp { .. }), Some(stand)) if actor.ap >= cost::step(actor) => {
                Self { at: self.at, heading: heading.into(), ..Self::walk(view, actor, stand.at) }
            }
            _ => self,
        }
    }

    fn short_of(mut self, has: i32) -> Self {
        if let Some(Refusal::NotEnoughAp { left, .. }) = &mut self.refusal {
            *left = has;
        }
        self
    }

    fn work_door(self, view: &View, figure: &Figure, order: Order) -> Self {
        let squares = view.deck().door_at(self.at).map_or(&[][..], |door| view.deck().door_squares(door));
        let stands = squares.iter().flat_map(|square| square.neighbours()).filter(|square| !squares.contains(square));
        Self { marked: squares.to_vec(), ..self }.walk_then(view, figure, stands, order)
    }

    pub fn close(view: &View, figure: &Figure, at: Square) -> Option<Self> {
        view.door_at(at).filter(|door| !door.state.is_shut())?;
        Some(Self::new(at, "Close the door").work_door(view, figure, Order::Close { figure: figure.id, door: at }))
    }

    /// Where a shut door is in the way, the click goes to that door.
    fn go(view: &View, actor: &Figure, at: Square) -> Option<Self> {
        let has_way = |intent: &Self| intent.refusal != Some(Refusal::NoPath);
        let door_between = || {
            let way = shortest_path(actor.at, &[at], |step| view.deck().tile(step).is_walkable())?;
            let door = way.into_iter().find(|&step| view.door_at(step).is_some_and(|door| door.state.is_shut()))?;
            Self::go_straight(view, actor, door).filter(has_way)
        };
        let straight = Self::go_straight(view, actor, at)?;
        Some(if has_way(&straight) { straight } else { door_between().unwrap_or(straight) })
    }

    fn go_straight(view: &View, actor: &Figure, at: Square) -> Option<Self> {
        let figure = actor.id;
        if let Some(door) = view.door_at(at).filter(|door| door.state.is_shut()) {
            let is_barred = door_work(&view.level, view.rules, actor, door.state).is_err();
            let (heading, order) = if is_barred {
                ("Break the door down", Order::Break { figure, door: at })
            } else {
                ("Open the door", Order::Open { figure, door: at })
            };
            return Some(Self::new(at, heading).work_door(view, actor, order).or_approach(
                view,
                actor,
                "Move towards the door",
            ));
        }
        if let Some(console) = view.console_at(at).filter(|console| !console.used && view.side.is_team()) {
            let stands = at.neighbours().into_iter().chain([at].into_iter().filter(|&at| at == actor.at));
            let intent = Self::new(at, format!("Use: {}", console.name)).walk_then(
                view,
                actor,
                stands,
                Order::Use { figure, at },
            );
            return Some(intent.or_approach(view, actor, "Move towards the console"));
        }
        if view.occupancy.has_nest(at) {
            let burners = view
                .area_weapons(actor)
                .into_iter()
                .filter(|&id| view.level.catalogue.weapon(id).is(WeaponTrait::DestroysNests));
            let burn = burners
                .filter(|_| view.side.is_team())
                .map(|weapon| Self::blast(view, actor, weapon, at))
                .min_by_key(|burn| burn.refusal.is_some());
            return Some(match burn {
                Some(burn) if burn.attack.is_some() => burn,
                burn => Self { at, heading: "Nest".into(), ..burn.unwrap_or_default() },
            });
        }
        if view.blips.iter().any(|blip| blip.at == at) {
            return Some(Self::new(at, "Blip"));
        }
        view.deck().tile(at).is_walkable().then(|| Self::walk(view, actor, at))
    }

    /// A walk that ends on a counter, or at home with one, also does the obvious thing there if the AP allow.
    fn walk(view: &View, actor: &Figure, at: Square) -> Self {
        let mut path = match view.path(actor, at) {
            Ok(path) => path,
            Err(refusal) => return Self { refusal: Some(refusal), ..Self::new(at, "Move") },
        };
        let affordable =
            path.iter().take((actor.ap / cost::step(actor)) as usize).rposition(|&step| view.occupancy.is_free(step));
        if let Some(last) = affordable.filter(|last| last + 1 < path.len()) {
            path.truncate(last + 1);
            return Self::new(at, "Move as far as the AP go").walking(view, actor, path);
        }
        let walked = Self::new(at, "Move").walking(view, actor, path);
        let figure = actor.id;
        let there = after_walk(view, actor, at, walked.ap);
        let has_counter = view.counters.iter().any(|counter| counter.at == at) && actor.has_a_free_hand();
        let (heading, errand) = if view.thing_at(at).is_some() {
            ("Pick it up", Order::PickUp { figure, weapon: None })
        } else if has_counter {
            ("Pick up the counter", Order::PickUp { figure, weapon: None })
        } else {
            (if view.has_thing(actor) { "Bank it" } else { "Bank the counters" }, Order::Bank { figure })
        };
        match walked.refusal.is_none() && there.check(&errand).is_ok() {
            true => Self { heading: heading.into(), ..walked.then(&there, errand) },
            false => walked,
        }
    }

    /// A gun if it can fire; else an area weapon in hand; else melee.
    pub(super) fn attack(view: &View, actor: &Figure, enemy: &Figure, mode: Mode) -> Self {
        let figure = actor.id;
        let target = enemy.id;
        let intent = Self::new(enemy.at, enemy.name.as_str());
        let is_beside = actor.at.is_beside(enemy.at);
        let in_hand = actor.weapon.map(|arm| arm.id).filter(|id| view.area_weapons(actor).contains(id));
        match (mode, in_hand) {
            (Mode::Shoot(mode), _) if gun_of(&view.level, actor).is_ok() => {
                let aimed = aim(&view.level, &view.occupancy, actor, enemy, mode, false);
                if !(is_beside && mode == FireMode::Single && aimed == Err(Refusal::Engaged)) {
                    return Self { attack: aimed.ok().map(Attack::Shot), ..intent }
                        .then(view, Order::Shoot { figure, target, mode });
                }
            }
            (Mode::Shoot(_), Some(weapon)) if !is_beside => return Self::blast(view, actor, weapon, enemy.at),
            _ => {}
        }
        let fight = Self { attack: Some(Attack::Melee), ..intent };
        let mut fight =
            fight.walk_then(view, actor, enemy.at.neighbours().into_iter(), Order::Fight { figure, target });
        // A blip is revealed on the way, and can then be told to fight.
        if fight.refusal == Some(Refusal::BlipCannot) {
            fight.refusal = None;
            fight.orders.pop();
        }
        fight
    }

    fn blast(view: &View, figure: &Figure, weapon: WeaponId, at: Square) -> Self {
        let attack = view.throw(figure, weapon, at).ok().map(|throw| Attack::Area {
            weapon,
            landings: throw.landings(&view.occupancy),
            throw,
        });
        Self { attack, ..Self::new(at, view.level.catalogue.weapon_title(weapon)) }
            .then(view, Order::Blast { figure: figure.id, weapon, at })
    }
}
