//! Figures with guns: shoot what is worth shooting, advance together, and end on watch.

use super::attacks::Attacker;
use super::errands::{chore, goals, is_burner, would_suffocate};
use super::maps::{destinations, distances, door_ahead, enemy_squares, force, is_large};
use super::{Skill, best, legal, weights};
use crate::battle::{Figure, FireMode, Order, Reach, View, cost, gun_of};
use crate::board::{Grid, Square, Tile};

pub fn act(view: &View, skill: Skill) -> Option<Order> {
    act_with(view, skill, &view.acting().filter(|figure| figure.ap > 0).collect::<Vec<_>>())
}

/// The next order for any of `squad`, or `None` when all are done.
pub fn act_with(view: &View, skill: Skill, squad: &[&Figure]) -> Option<Order> {
    let attacks = squad.iter().filter_map(|figure| Attacker { view, field: &view.field, figure, skill }.best());
    let attack = best(attacks).filter(|(worth, _)| *worth > 0.0);
    squad
        .iter()
        .find_map(|figure| chore(view, figure).or_else(|| step_up(view, skill, figure)))
        .or_else(|| attack.clone().filter(|(worth, _)| *worth >= weights::WORTH_AN_AP).map(|(_, order)| order))
        .or_else(|| advance(view, skill, squad))
        .or_else(|| squad.iter().filter(|_| skill != Skill::Easy).find_map(|figure| watch(view, figure)))
        .or(attack.map(|(_, order)| order))
}

/// A short move that buys a better attack: on a nest, out of melee, or for a hard player at any time.
fn step_up(view: &View, skill: Skill, figure: &Figure) -> Option<Order> {
    let is_near = |at: Square| at.distance(figure.at) <= figure.ap + weights::MENACE_RANGE;
    let has_reason = (is_burner(view, figure) && view.nests.iter().any(|nest| is_near(nest.at)))
        || (skill != Skill::Easy && view.field.has_enemy_beside(figure.at, figure.side))
        || (skill == Skill::Hard && view.enemies().any(|enemy| is_near(enemy.at)));
    if !has_reason || figure.blip {
        return None;
    }
    let total = |attacker: Attacker| attacker.best().map_or(0.0, |(worth, _)| worth * f64::from(attacker.figure.ap));
    let here =
        total(Attacker { view, field: &view.field, figure, skill }).max(weights::WORTH_AN_AP * f64::from(figure.ap));
    let mut field = view.field.clone();
    field.remove(figure);
    let squares = destinations(view, figure, (figure.ap - cost::shot(FireMode::Single)).min(3));
    let options =
        squares.into_iter().filter(|&(at, _)| hazard(view, figure, at) < weights::BESIDE_ENEMY).map(|(at, steps)| {
            let moved = Figure { at, ap: figure.ap - steps * cost::step(figure), ..figure.clone() };
            (total(Attacker { view, field: &field, figure: &moved, skill }), at)
        });
    best(options).filter(|&(worth, _)| worth > here * 1.1).map(|(_, to)| Order::move_to(figure.id, to))
}

/// Moves the foremost figure that still has somewhere to go.
fn advance(view: &View, skill: Skill, squad: &[&Figure]) -> Option<Order> {
    let threats: Vec<_> = enemy_squares(view)
        .into_iter()
        .filter(|&at| !(view.side.is_team() && view.field.side_at(at).is_some_and(|side| side.is_team())))
        .collect();
    let danger = distances(view, &threats, false);
    // Most of a squad shares its goals, and so one map.
    let mut ways: Vec<((Vec<Square>, bool), Grid<i32>)> = Vec::new();
    let mut movers = Vec::new();
    for &figure in squad {
        let key = (goals(view, figure), is_large(view, figure));
        let way = ways.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            ways.push((key.clone(), distances(view, &key.0, key.1)));
            ways.len() - 1
        });
        movers.push((figure, way));
    }
    movers.sort_by_key(|&(figure, way)| ways[way].1[figure.at]);
    movers
        .into_iter()
        .find_map(|(figure, way)| Mover { view, skill, figure, way: &ways[way].1, danger: &danger }.next())
}

struct Mover<'a> {
    view: &'a View,
    skill: Skill,
    figure: &'a Figure,
    way: &'a Grid<i32>,
    /// How far each square is from the nearest enemy.
    danger: &'a Grid<i32>,
}

impl Mover<'_> {
    fn next(&self) -> Option<Order> {
        let Self { view, figure, way, .. } = *self;
        if let Some(door) = door_ahead(view, figure, way) {
            let is_ready = figure.ap > self.ap_kept_at(door) && !would_suffocate(view, figure, door);
            if let Some(order) =
                force(view, figure, door).filter(|_| is_ready || would_suffocate(view, figure, figure.at))
            {
                return Some(order);
            }
        }
        let mut team: Vec<_> = view.own().map(|friend| way[friend.at]).collect();
        team.sort_unstable();
        let middle = team[team.len() / 2];
        let score = |at: Square| {
            let is_wary = self.skill != Skill::Easy && self.danger[at] <= weights::ALERT_RANGE && figure.side.is_team();
            let straying =
                if is_wary && figure.counters.is_empty() { (middle - way[at] - weights::LEASH).max(0) } else { 0 };
            -f64::from(way[at] + straying) - hazard(view, figure, at)
        };
        let affordable = |&(at, steps): &(Square, i32)| figure.ap - steps * cost::step(figure) >= self.ap_kept_at(at);
        let options = destinations(view, figure, figure.ap).into_iter().filter(affordable);
        let (gain, to) = best(options.map(|(at, steps)| (score(at) - score(figure.at) - 0.01 * f64::from(steps), at)))?;
        (gain > 0.0).then(|| Order::move_to(figure.id, to))
    }

    /// Near the enemy, enough is kept for a shot.
    fn ap_kept_at(&self, at: Square) -> i32 {
        let is_wary = self.skill != Skill::Easy && self.danger[at] <= weights::ALERT_RANGE && self.way[at] > 0;
        if is_wary && self.figure.ap + self.figure.spent > 3 { cost::shot(FireMode::Single) } else { 0 }
    }
}

/// How bad a square is to end on, in steps of progress.
fn hazard(view: &View, figure: &Figure, at: Square) -> f64 {
    let is_foe = |square| view.field.side_at(square).is_some_and(|side| side.is_team() != figure.side.is_team());
    let penalties = [
        (at.neighbours().into_iter().any(is_foe), weights::BESIDE_ENEMY),
        (at.around(2).any(|near| is_foe(near) && view.field.sees(at, near)), weights::NEAR_ENEMY),
        (view.deck().tile(at) == Tile::Door, weights::IN_DOORWAY),
        (view.hazards.gas_at(at).is_some(), weights::IN_GAS),
        (would_suffocate(view, figure, at), weights::IN_VACUUM),
    ];
    penalties.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum()
}

/// Among rival teams alone, nobody starts a fight by watching.
pub fn watch(view: &View, figure: &Figure) -> Option<Order> {
    let price =
        if gun_of(&view.level, figure).is_ok() { cost::shot(FireMode::Single) } else { cost::fight(view.kind(figure)) };
    let has_foes = !view.side.is_team() || !view.blips.is_empty() || view.enemies().any(|enemy| !enemy.side.is_team());
    legal(view, Order::Watch { figure: figure.id, reach: Reach::Short }).filter(|_| has_foes && figure.ap >= price)
}
