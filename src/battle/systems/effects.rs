//! What each `Effect` does, whether one of the level's events or an ability sets it off.

use std::collections::BTreeMap;

use bevy_ecs::prelude::In;

use super::arrivals::{arrive, arrive_at};
use super::blasts;
use super::doors::force_door;
use crate::battle::setup::suited;
use crate::battle::state::{Breach, Effect, EventState, Referee, UNNUMBERED};
use crate::battle::steps::{Landing, Step};
use crate::battle::{Event, Figure, Occupancy, Placing, Presence, full_wounds, holed_wall, squad_cap};
use crate::board::{FAR, Square};
use crate::content::{DoorState, FigureId, Kind, KindId, KindTrait, NameBook, Recruit, Side, Spawn};

const HATCH_STEPS: i32 = 3;
/// The least roll of a nest that hatches a feeder.
const FEEDER_ON: i32 = 6;

/// Nothing is spawned once a battle has had this many figures, so that no kind can breed without end.
pub const MOST_FIGURES: usize = 4000;
/// An event places no more nests, or counters, while there are this many.
const MOST_PIECES: usize = 200;

pub fn perform_step(In(effect): In<Effect>, mut referee: Referee) {
    perform(effect, &mut referee);
}

pub fn perform(effect: Effect, referee: &mut Referee) {
    match effect {
        Effect::Message(text) => referee.tell(Event::Message { text }),
        Effect::Door(at, state) => work_door(at, state, referee),
        Effect::Bring(figure) => bring(figure, referee),
        Effect::Hatch(at) => hatch(at, referee),
        Effect::Spawn(parent, brood) => spawn(parent, brood, referee),
        Effect::Burst(figure, weapon) => {
            referee.tell(Event::Burst { figure, weapon });
            let at = referee.figures.get(figure).at;
            referee.steps.push(Step::Land(Landing { figure, weapon, at, hit: true }));
        }
        Effect::Reinforce(figures) => reinforce(&figures, referee),
        Effect::Blast(at, weapon) => blasts::detonate(None, weapon, at, referee),
        Effect::Breach(at) => breach(at, referee),
        Effect::Nest(at) => grow_nest(at, referee),
        Effect::Counter(at, value) => {
            if referee.pieces.counters().count() < MOST_PIECES && referee.level.deck.tile(at).is_walkable() {
                referee.tell(Event::CounterDropped { figure: None, at, value });
            }
        }
        Effect::Reveal(objective) => {
            if referee.level.objectives.iter().all(|known| known.id != objective.id) {
                referee.tell(Event::ObjectiveRevealed { objective: *objective });
            }
        }
        Effect::End(verdict) => {
            for pending in &mut referee.script.events {
                pending.stage = EventState::Over;
            }
            referee.steps.push_before_the_judge(Step::Decree(verdict));
        }
        Effect::Heal(figure, wounds) => heal(figure, wounds, referee),
    }
}

/// A broken door stays broken.
fn work_door(at: Square, state: DoorState, referee: &mut Referee) {
    let Some(door) = referee.level.deck.door_at(at) else { return };
    let now = referee.pieces.door(door).state;
    if now != DoorState::Broken && now != state {
        force_door(door, state, None, referee);
    }
}

fn breach(near: Square, referee: &mut Referee) {
    let Some(section) = referee.level.deck.section_at(near) else { return };
    if referee.hazards.breach_of(section).is_none() {
        let at = holed_wall(&referee.level.deck, section, near);
        referee.tell(Event::Breach(Breach { at, section, round: referee.progress.round, by: None }));
    }
}

fn heal(figure: FigureId, wounds: i32, referee: &mut Referee) {
    let Some(hurt) = referee.figures.in_play(figure) else { return };
    let whole = full_wounds(referee.level.catalogue.kind(hurt.kind), hurt.fate_points);
    referee.tell(Event::Healed { figure, wounds_left: whole.min(hurt.wounds + wounds) });
}

/// It is numbered only now, and so is its squad. Nobody comes for a side that has conceded.
fn bring(mut id: FigureId, referee: &mut Referee) {
    let &Figure { profile, squad, at, .. } = referee.figures.get(id);
    if referee.progress.conceded.contains(&profile.side) {
        referee.figures.dismiss_scripted(id);
        return;
    }
    if id.as_str().starts_with(UNNUMBERED) {
        id = referee.serials.figure(profile.side);
        referee.figures.rename_scripted(profile.id, id);
    }
    if squad.as_str().starts_with(UNNUMBERED) {
        referee.figures.rename_scripted_squad(squad, referee.serials.squad());
    }
    arrive(referee.figures.get(id).clone(), Placing::Near(&[at]), at, referee);
}

/// Each copy has an id of its own, each salvager a name of its own, and each squad that was not named a new number.
fn reinforce(patterns: &[FigureId], referee: &mut Referee) {
    let mut squads = BTreeMap::new();
    let mut names = names_in_use(referee);
    for &pattern in patterns.iter().take(MOST_FIGURES.saturating_sub(referee.figures.count())) {
        let mut copy = referee.figures.get(pattern).clone();
        if referee.progress.conceded.contains(&copy.side) {
            continue;
        }
        copy.profile.id = referee.serials.figure(copy.side);
        if copy.side.is_team() {
            copy.profile.name = names.claim(copy.name);
        }
        if copy.squad.as_str().starts_with(UNNUMBERED) {
            copy.squad = *squads.entry(copy.squad).or_insert_with(|| referee.serials.squad());
        }
        let at = copy.at;
        arrive(copy, Placing::Near(&[at]), at, referee);
    }
}

fn names_in_use(referee: &Referee) -> NameBook {
    let mut names = NameBook::default();
    for salvager in referee.figures.in_any_order().filter(|figure| figure.side.is_team()) {
        let own = salvager.face.into_iter().chain([salvager.name]);
        if salvager.presence == Presence::Scripted { names.reserve(own) } else { names.enter(own) }
    }
    names
}

/// On the square or, if someone stands there, on the nearest free floor of its room.
fn grow_nest(at: Square, referee: &mut Referee) {
    let deck = &referee.level.deck;
    let occupancy = &referee.occupancy;
    if occupancy.has_nest(at) || referee.pieces.living_nests().count() >= MOST_PIECES {
        return;
    }
    let Some(room) = deck.section_at(at) else { return };
    let free = deck.section_squares(room).iter().copied().filter(|&square| occupancy.is_free_floor(square));
    if let Some(at) = free.min_by_key(|square| square.steps_to(at)) {
        referee.tell(Event::NestPlaced { at, from: None });
    }
}

/// Onto free squares of the room within 3 steps. Those that do not fit are lost.
fn hatch(nest: Square, referee: &mut Referee) {
    let level = referee.level.shared();
    let roll = referee.dice.roll(level.nest_dice);
    let ground_for = |kind| hatching_ground(&referee.occupancy, nest, level.catalogue.kind(kind));
    let feeder = KindId::new("feeder");
    let mut squares = ground_for(level.nest_kind);
    referee.dice.shuffle(&mut squares);
    squares.truncate(roll.total.max(0) as usize);
    // The feeder has the first square drawn that it could walk to. Numbering them by place keeps that secret.
    let wide_enough = if roll.total >= FEEDER_ON { ground_for(feeder) } else { Vec::new() };
    let feeder_at = squares.iter().copied().find(|at| wide_enough.contains(at));
    squares.sort();
    referee.tell(Event::Hatched {
        at: nest,
        dice: roll.dice,
        sides: roll.sides,
        roll: roll.total,
        placed: squares.len(),
    });

    let brood = squares.into_iter().map(|at| (if Some(at) == feeder_at { feeder } else { level.nest_kind }, at));
    bring_forth(brood, None, referee);
}

/// Onto the nearest free squares that they could walk to within 3 steps, and no door is opened for them.
fn spawn(parent: FigureId, brood: Spawn, referee: &mut Referee) {
    let Spawn { kind, dice } = brood;
    let parent = referee.figures.get(parent).clone();
    if referee.figures.count() >= MOST_FIGURES || referee.progress.conceded.contains(&parent.side) {
        return;
    }
    let roll = referee.dice.roll(dice);
    let occupancy = &referee.occupancy;
    let is_large = referee.level.catalogue.kind(kind).is(KindTrait::Large);
    let can_pass = |at| occupancy.can_pass(parent.side, is_large, at);
    let walk = occupancy.deck.flood_from(parent.at, HATCH_STEPS, |at| can_pass(at).then_some(1));
    let fits = |&at: &Square| walk[at] < FAR && occupancy.is_free(at) && can_pass(at);
    let mut squares: Vec<_> = parent.at.around(HATCH_STEPS).filter(fits).collect();
    squares.sort_by_key(|&at| (walk[at], at));
    squares.truncate(roll.total.max(0) as usize);
    referee.tell(Event::Spawned { at: parent.at, roll, placed: squares.len() });
    bring_forth(squares.into_iter().map(|at| (kind, at)), Some(&parent), referee);
}

/// A salvager's brood joins its squad. The defender's makes new squads, each within the cap.
pub fn bring_forth(brood: impl Iterator<Item = (KindId, Square)>, parent: Option<&Figure>, referee: &mut Referee) {
    let level = referee.level.shared();
    let salvager = parent.filter(|parent| parent.side.is_team());
    let side = salvager.map_or(Side::Defender, |parent| parent.side);
    let mut squad = match salvager {
        Some(parent) => parent.squad,
        None => referee.serials.squad(),
    };
    let mut points = 0;
    let mut names = side.is_team().then(|| names_in_use(referee));
    for (kind, at) in brood {
        let recruit = suited(&level, Recruit::plain(kind), level.starts_in_vacuum(at));
        let id = referee.serials.figure(side);
        let mut young = Figure::new(id, side, squad, &recruit, &level.catalogue);
        if let Some(names) = &mut names {
            young.profile.name = names.give([]);
        }
        points += young.points;
        if !side.is_team() && points > squad_cap(&level) && points > young.points {
            squad = referee.serials.squad();
            points = young.points;
        }
        if !side.is_team() && referee.rules.hatches_blips {
            young.hide_as(id);
        }
        arrive_at(Figure { squad, ..young }, at, referee);
    }
}

pub fn hatching_ground(occupancy: &Occupancy, nest: Square, kind: &Kind) -> Vec<Square> {
    let deck = &occupancy.deck;
    let is_large = kind.is(KindTrait::Large);
    let can_walk =
        |at| occupancy.can_pass(Side::Defender, is_large, at) && deck.section_at(at) == deck.section_at(nest);
    let walk = deck.flood_from(nest, HATCH_STEPS, |at| can_walk(at).then_some(1));
    nest.around(HATCH_STEPS).filter(|&at| walk[at] < FAR && occupancy.is_free_floor(at)).collect()
}
