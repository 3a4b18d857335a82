//! The one place where state changes. Each event is applied to the battle itself, and again to the view of each side that saw it.

use std::sync::Arc;

use super::state::{Activation, Cloud, Door, DroppedWeapon, Hazards, Nest, Occupancy, Progress, Rescue, Truce};
use super::view::Blip;
use super::{Arm, Event, Figure, ObjectiveState, Plight, Presence, Ruleset, SuitState, Turn, cost, next_ap};
use crate::board::{DoorId, Square};
use crate::content::{FigureId, Level, Side, SquadId, WeaponTrait};

/// Where state is kept: in the battle's entities, or in a view's lists.
pub(super) trait Store {
    fn level(&self) -> &Arc<Level>;
    fn level_mut(&mut self) -> &mut Level;
    fn rules(&self) -> Ruleset;
    fn progress_mut(&mut self) -> &mut Progress;
    fn hazards_mut(&mut self) -> &mut Hazards;
    fn occupancy_mut(&mut self) -> &mut Occupancy;
    /// `None` for one that a view does not know.
    fn figure_mut(&mut self, id: FigureId) -> Option<&mut Figure>;
    fn for_each_aboard(&mut self, change: impl FnMut(&mut Figure));
    /// Puts a figure last in the list, in place of any with its id. So the list's order tells only when each was first seen.
    fn admit(&mut self, figure: Figure);
    /// A figure is out of play. A view keeps it only while it can be saved.
    fn put_away(&mut self, id: FigureId);
    /// Only a view has these. The battle knows what each is.
    fn blips_mut(&mut self) -> Option<&mut Vec<Blip>>;
    fn door_mut(&mut self, id: DoorId) -> Option<&mut Door>;
    /// In place of any nest that was at `from`.
    fn put_nest(&mut self, from: Square, nest: Nest);
    fn drop_counter(&mut self, at: Square, value: i32);
    /// One that is face up and has this value, or else one that is face down.
    fn take_counter(&mut self, at: Square, value: i32);
    fn take_all_counters(&mut self);
    fn drop_weapon(&mut self, weapon: DroppedWeapon);
    fn take_weapon(&mut self, weapon: DroppedWeapon);
}

#[expect(clippy::too_many_lines, reason = "one flat match over every event")]
pub(super) fn apply(store: &mut impl Store, event: &Event) {
    let round = store.progress_mut().round;
    match *event {
        Event::Round { round } => start_round(store, round),
        Event::Initiative { ref order, .. } => store.progress_mut().initiative.clone_from(order),
        Event::Turn { side } => store.progress_mut().turn = side,
        Event::Activated { side, squad, ref figures } => activate(store, side, squad, figures),
        Event::Ended { .. } => end_activation(store),
        Event::Paid { figure, ap } => change(store, figure, |figure| figure.pay(ap)),
        Event::Moved { figure, to, .. } => {
            change(store, figure, |figure| figure.pay(cost::step(figure)));
            put(store, figure, to);
        }
        Event::Pushed { figure, to } => put(store, figure, to),
        Event::Stance { figure, down } => reposition(store, figure, |figure| figure.down = down),
        Event::Watch { figure, ap, reach } => change(store, figure, |figure| {
            figure.watching = true;
            figure.ap = ap;
            figure.reach = reach;
            figure.turn = Turn::Done;
        }),
        Event::Panicked { figure } => change(store, figure, Figure::panic),
        Event::WoundRoll { target, wounds_left, gas, .. } => change(store, target, |figure| {
            figure.wounds = wounds_left;
            if gas {
                figure.gassed = round;
            }
        }),
        Event::WoundPassed { target: figure, wounds_left } | Event::Healed { figure, wounds_left } => {
            change(store, figure, |figure| figure.wounds = wounds_left)
        }
        Event::Slowed { figure, ap } => change(store, figure, |figure| figure.slowed = ap),
        Event::FateBurnt { figure, ref profile, .. } => change(store, figure, |figure| {
            figure.fate_points = profile.fate_points;
            figure.wounds = profile.wounds;
            figure.cheated_death = profile.cheated_death;
        }),
        Event::Suit { figure, state, by } => change(store, figure, |figure| {
            figure.suit = state;
            figure.suit_failed = (state != SuitState::Worn).then_some(round);
            figure.suit_torn_by = by;
        }),

        Event::Arrived { ref profile, .. } | Event::Reserved { ref profile } | Event::PatchedUp { ref profile, .. } => {
            admit(store, profile.id, profile)
        }
        Event::Plight { figure, plight } => set_plight(store, figure, plight),
        Event::Swapped { figure, target } => swap(store, figure, target),
        Event::Revealed { blip, figure, ref profile } => {
            lift(store, blip);
            admit(store, figure, profile);
        }
        Event::BlipArrived { blip: id, at } => {
            if let Some(blips) = store.blips_mut() {
                blips.push(Blip { id, at });
            }
            store.occupancy_mut().occupy(at, Side::Defender, false);
        }
        Event::Fell { figure, by, lies, .. } => {
            if let Some(killer) = by {
                reward_kill(store, killer, figure);
            }
            lift(store, figure);
            change(store, figure, |figure| figure.fall(lies));
            store.put_away(figure);
        }
        Event::Left { figure } => {
            if let Some(leaver) = store.figure_mut(figure).cloned() {
                store.progress_mut().count_departure(&leaver);
            }
            lift(store, figure);
            change(store, figure, |figure| figure.presence = Presence::Left);
            store.put_away(figure);
        }

        Event::Door { at, state, .. } => change_door(store, at, |door| door.state = state),
        Event::DoorStruck { at, success, .. } => change_door(store, at, |door| door.hits += i32::from(success)),
        Event::Gas { weapon, ref squares, until, by, .. } => {
            store.hazards_mut().gas.push(Cloud { weapon, squares: squares.clone(), until, by })
        }
        Event::Breach(breach) => store.hazards_mut().breaches.push(breach),
        Event::NestPlaced { at, from } => put_nest(store, from.unwrap_or(at), Nest { at, burnt: None }),
        Event::NestRoll { at, destroyed: true, .. } => put_nest(store, at, Nest { at, burnt: Some(round) }),

        Event::Shot { figure, reroll: false, .. } => change(store, figure, Figure::spend_shot),
        Event::Throw { figure, weapon, reroll: false, .. } | Event::Flame { figure, weapon, .. } => {
            change(store, figure, |figure| figure.spend_use(weapon))
        }
        Event::CounterTaken { figure, at, value } => {
            store.take_counter(at, value);
            change(store, figure, |figure| figure.counters.push(value));
        }
        Event::CounterDropped { figure, at, value } => {
            store.drop_counter(at, value);
            if let Some(carrier) = figure.and_then(|id| store.figure_mut(id)) {
                carrier.counters.pop();
            }
        }
        Event::WeaponDropped { at, weapon } => store.drop_weapon(DroppedWeapon { at, weapon }),
        Event::WeaponTaken { figure, at, weapon, from } => {
            match from {
                Some(fallen) => change(store, fallen, |fallen| fallen.weapon = None),
                None => store.take_weapon(DroppedWeapon { at, weapon }),
            }
            equip(store, figure, weapon);
        }
        Event::Gave { figure, target, weapon: Some(weapon) } => {
            change(store, figure, |giver| giver.part_with(weapon));
            equip(store, target, weapon);
        }
        Event::Gave { figure, target, weapon: None } => {
            let counter = store.figure_mut(figure).and_then(|giver| giver.counters.pop());
            change(store, target, |taker| taker.counters.extend(counter));
        }
        Event::Banked { figure, side, counters, .. } => {
            change(store, figure, |figure| figure.counters.clear());
            *store.progress_mut().banked.entry(side).or_default() += counters;
        }
        Event::Gathered { side, counters, .. } => {
            store.take_all_counters();
            *store.progress_mut().banked.entry(side).or_default() += counters;
        }

        Event::Scored { side, score } => {
            store.progress_mut().score.insert(side, score);
        }
        Event::Entered { room } => store.progress_mut().entered.push(room),
        Event::Objective { objective, side, ref state, .. } => {
            store.progress_mut().set_objective(objective, side, state)
        }
        Event::ObjectiveRevealed { ref objective } => {
            store.level_mut().objectives.push(objective.clone());
            store.progress_mut().revealed.push(objective.clone());
            store.progress_mut().objectives.push(ObjectiveState::new(objective));
        }
        Event::ConsoleUsed { at, .. } => store.progress_mut().use_console(at),
        Event::Countdown(countdown) => store.progress_mut().countdowns.push(countdown),
        Event::CountdownOver { countdown, .. } => store.progress_mut().end_countdown(countdown),
        Event::Rescue { entry, needed } => {
            store.progress_mut().entries.insert(Side::Team1, entry);
            store.progress_mut().rescue = Some(Rescue { needed, escaped: 0 });
        }
        Event::Wave { due, .. } => {
            if let Some(raid) = &mut store.progress_mut().raid {
                raid.due = due;
            }
        }
        Event::OpenedFire { side, victim } => {
            store.progress_mut().feuds.push([side, victim]);
            store.occupancy_mut().truce = Truce::new(store.rules(), &store.progress_mut().feuds);
        }
        Event::Alarm(ref alarm) => store.progress_mut().alarm = Some(alarm.clone()),
        Event::AlarmRaised { .. } | Event::Routed => store.progress_mut().alarm = None,
        Event::Conceded { side } => store.progress_mut().conceded.push(side),
        Event::Over(outcome) => store.progress_mut().outcome = Some(outcome),

        // These tell of dice or words. Whatever comes of them is an event of its own.
        Event::Halted { .. }
        | Event::TechTest { .. }
        | Event::Shot { reroll: true, .. }
        | Event::Fight { .. }
        | Event::Nerve { .. }
        | Event::Throw { reroll: true, .. }
        | Event::Scatter { .. }
        | Event::Blast { .. }
        | Event::Dud { .. }
        | Event::NestRoll { destroyed: false, .. }
        | Event::Hatched { .. }
        | Event::Spawned { .. }
        | Event::Burst { .. }
        | Event::ReserveRoll { .. }
        | Event::HullRoll { .. }
        | Event::BreathingGear { .. }
        | Event::ClearRun { .. }
        | Event::Message { .. } => {}
    }
}

fn start_round(store: &mut impl Store, round: i32) {
    let progress = store.progress_mut();
    progress.round = round;
    progress.defender_activations = 0;
    for countdown in &mut progress.countdowns {
        countdown.rounds -= 1;
    }
    store.hazards_mut().gas.retain(|cloud| cloud.until >= round);
    store.for_each_aboard(|figure| figure.turn = Turn::Ready);
}

fn activate(store: &mut impl Store, side: Side, squad: Option<SquadId>, figures: &[FigureId]) {
    let level = store.level().clone();
    let progress = store.progress_mut();
    progress.activation = Some(Activation { side, squad });
    progress.defender_activations += usize::from(!side.is_team());
    for &id in figures {
        change(store, id, |figure| {
            figure.squad = squad.unwrap_or(figure.squad);
            figure.start_acting(next_ap(&level, figure));
        });
    }
}

/// AP that were neither spent nor banked are lost.
fn end_activation(store: &mut impl Store) {
    store.progress_mut().activation = None;
    store.for_each_aboard(|figure| {
        if figure.turn == Turn::Acting {
            figure.turn = Turn::Done;
            figure.ap = 0;
        }
    });
}

/// A knack may give AP for killing one of another side, in the killer's own activation.
fn reward_kill(store: &mut impl Store, killer: FigureId, fallen: FigureId) {
    let fallen_side = store.figure_mut(fallen).map(|fallen| fallen.side);
    change(store, killer, |killer| {
        if killer.turn == Turn::Acting && Some(killer.side) != fallen_side {
            killer.ap += i32::from(killer.edge.kill_ap.max(0));
        }
    });
}

fn change(store: &mut impl Store, id: FigureId, change: impl FnOnce(&mut Figure)) {
    if let Some(figure) = store.figure_mut(id) {
        change(figure);
    }
}

/// A change to the square or the stance of a figure that is aboard.
fn reposition(store: &mut impl Store, id: FigureId, change: impl FnOnce(&mut Figure)) {
    let Some(figure) = store.figure_mut(id) else { return };
    let from = figure.at;
    let was_down = figure.down;
    change(figure);
    let to = figure.at;
    let side = figure.side;
    let down = figure.down;
    store.occupancy_mut().vacate(from, was_down);
    store.occupancy_mut().occupy(to, side, down);
}

fn set_plight(store: &mut impl Store, id: FigureId, plight: Plight) {
    let Some(fallen) = store.figure_mut(id) else { return };
    let has_escaped = plight == Plight::BroughtOut && !fallen.rescuer;
    if let Some(Plight::Carried { by }) = fallen.plight.replace(plight) {
        change(store, by, |bearer| bearer.carrying = None);
    }
    if let Plight::Carried { by } = plight
        && let Some(bearer) = store.figure_mut(by)
    {
        bearer.carrying = Some(id);
        let at = bearer.at;
        change(store, id, |fallen| fallen.at = at);
    }
    if let Some(rescue) = &mut store.progress_mut().rescue {
        rescue.escaped += usize::from(has_escaped);
    }
    store.put_away(id);
}

fn swap(store: &mut impl Store, one: FigureId, other: FigureId) {
    let Some(&mut Figure { at: here, .. }) = store.figure_mut(one) else { return };
    let Some(&mut Figure { at: there, .. }) = store.figure_mut(other) else { return };
    put(store, one, there);
    put(store, other, here);
}

/// Moves a figure, with whomever it carries, or a blip.
fn put(store: &mut impl Store, id: FigureId, to: Square) {
    if let Some(&mut Figure { carrying, .. }) = store.figure_mut(id) {
        reposition(store, id, |figure| figure.at = to);
        if let Some(fallen) = carrying {
            change(store, fallen, |fallen| fallen.at = to);
        }
    } else if let Some(blip) = store.blips_mut().and_then(|blips| blips.iter_mut().find(|blip| blip.id == id)) {
        let from = std::mem::replace(&mut blip.at, to);
        store.occupancy_mut().vacate(from, false);
        store.occupancy_mut().occupy(to, Side::Defender, false);
    }
}

/// Takes a figure or a blip off its square, if it is on one.
fn lift(store: &mut impl Store, id: FigureId) {
    let blip = store.blips_mut().and_then(|blips| blips.extract_if(.., |blip| blip.id == id).next());
    if let Some(&mut Figure { presence: Presence::Aboard, at, down, .. }) = store.figure_mut(id) {
        store.occupancy_mut().vacate(at, down);
    } else if let Some(blip) = blip {
        store.occupancy_mut().vacate(blip.at, false);
    }
}

fn admit(store: &mut impl Store, id: FigureId, figure: &Figure) {
    lift(store, id);
    store.occupancy_mut().add(figure);
    store.admit(figure.clone());
}

/// Thrown weapons join the gear. Any other takes the place of the one in hand.
fn equip(store: &mut impl Store, id: FigureId, weapon: Arm) {
    let is_gear = store.level().catalogue.weapon(weapon.id).is(WeaponTrait::Thrown);
    change(store, id, |figure| if is_gear { figure.gear.push(weapon) } else { figure.weapon = Some(weapon) });
}

fn change_door(store: &mut impl Store, at: Square, change: impl FnOnce(&mut Door)) {
    let Some(door) = store.level().deck.door_at(at).and_then(|id| store.door_mut(id)) else { return };
    change(door);
    let Door { id, state, .. } = *door;
    store.occupancy_mut().set_door(id, state);
}

fn put_nest(store: &mut impl Store, from: Square, nest: Nest) {
    store.put_nest(from, nest);
    store.occupancy_mut().set_nest(nest.at, nest.burnt.is_none());
}
