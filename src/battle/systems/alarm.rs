//! The alarm: every other round more defenders come, each time more than the last, at a place that is marked a round ahead.

use std::ops::RangeInclusive;

use super::arrivals::{arrive_at, square_for};
use super::effects::MOST_FIGURES;
use crate::battle::setup::{force_list, suited};
use crate::battle::state::Referee;
use crate::battle::{Alarm, Event, Figure, Placing, Presence, squad_cap};
use crate::board::Square;
use crate::content::{Defence, Level, Recruit, Side};

const ALARM_EVERY: i32 = 2;
/// Each alarm brings this much more of the starting defenders' points than the one before.
const GROWTH: f64 = 0.12;
/// How many steps from a team they come in.
const STEPS_OFF: RangeInclusive<i32> = 5..=9;

pub fn advance(mut referee: Referee) {
    let Some(first) = referee.level.alarm else { return };
    if referee.progress.conceded.contains(&Side::Defender) {
        return;
    }
    let now = referee.progress.round;
    let mut next = match referee.progress.alarm.clone() {
        None if now == 1 => planned(&referee.level, first, first),
        None => return,
        Some(due) if due.round <= now => {
            raise(&due, &mut referee);
            planned(&referee.level, first, now + ALARM_EVERY)
        }
        Some(coming) => coming,
    };
    if next.round > referee.level.rounds {
        return;
    }
    if next.round == now + 1 {
        next.at = referee.level.team_sides().filter_map(|team| way_in(team, &mut referee)).collect();
    }
    if referee.progress.alarm.as_ref() != Some(&next) {
        referee.tell(Event::Alarm(next));
    }
}

fn planned(level: &Level, first: i32, round: i32) -> Alarm {
    let count = (round - first) / ALARM_EVERY + 1;
    let share = (f64::from(count) * GROWTH).min(1.0);
    Alarm { round, points: (share * level.defender_ratio * f64::from(level.team_points)) as i32, at: Vec::new() }
}

/// Free floor with air, from which the team can be walked to. It is out of sight, if any such is.
fn way_in(team: Side, referee: &mut Referee) -> Option<Square> {
    let occupancy = &referee.occupancy;
    let deck = &occupancy.deck;
    let own = referee.figures.with(Presence::Aboard).filter(|one| one.side == team).map(|one| one.at);
    let is_barred = |at| deck.door_at(at).is_some_and(|door| occupancy.is_barred(door));
    let walk = deck.flood(own, |at| (deck.tile(at).is_walkable() && !is_barred(at)).then_some(1));
    let is_breached = |at| deck.section_at(at).is_some_and(|room| referee.hazards.breach_of(room).is_some());
    let fits = |at| occupancy.is_free_floor(at) && !deck.is_entry(at) && !is_breached(at);
    let near = walk.reached().filter(|&(at, steps)| STEPS_OFF.contains(&steps) && fits(at));
    let mut squares: Vec<_> = near.map(|(at, _)| at).collect();
    referee.dice.shuffle(&mut squares);
    squares.into_iter().min_by_key(|&at| occupancy.sees_another_side(at, Side::Defender))
}

fn raise(alarm: &Alarm, referee: &mut Referee) {
    let room_left = MOST_FIGURES.saturating_sub(referee.figures.count()) / alarm.at.len().max(1);
    let forces: Vec<_> = alarm.at.iter().map(|_| draw(alarm.points, room_left, referee)).collect();
    referee.tell(Event::AlarmRaised { placed: forces.iter().map(Vec::len).sum() });
    for (&at, force) in alarm.at.iter().zip(forces) {
        bring_in(force, at, referee);
    }
}

/// As near to the points as whole figures come. It is never nobody.
fn draw(points: i32, most: usize, referee: &mut Referee) -> Vec<Recruit> {
    let level = referee.level.shared();
    let lines = force_list(&level);
    let price = |recruit: &Recruit| level.catalogue.price(recruit).max(1);
    let cheapest = lines.iter().map(|(recruit, _)| price(recruit)).min().unwrap_or(0);
    let mut left = points.max(cheapest) + cheapest / 2;
    let mut force = Vec::new();
    while force.len() < most {
        let weight_of = |(recruit, weight): &(Recruit, i32)| if price(recruit) <= left { *weight } else { 0 };
        let Some((recruit, _)) = referee.dice.by_weight(&lines, weight_of) else { break };
        left -= price(recruit);
        force.push(recruit.clone());
    }
    force
}

/// Those that do not fit are lost.
fn bring_in(force: Vec<Recruit>, near: Square, referee: &mut Referee) {
    let level = referee.level.shared();
    let mut squad = referee.serials.squad();
    let mut points = 0;
    for recruit in force {
        let is_airless = level.starts_in_vacuum(near);
        let id = referee.serials.figure(Side::Defender);
        let mut figure = Figure::new(id, Side::Defender, squad, &suited(&level, recruit, is_airless), &level.catalogue);
        points += figure.points;
        if points > squad_cap(&level) && points > figure.points {
            squad = referee.serials.squad();
            points = figure.points;
        }
        if level.defence == Defence::Blips {
            figure.hide_as(id);
        }
        if let Some(at) = square_for(&figure, Placing::Near(&[near]), referee) {
            arrive_at(Figure { squad, ..figure }, at, referee);
        }
    }
}
