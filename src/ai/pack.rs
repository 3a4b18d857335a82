//! The defender: creep up out of sight, gather behind doors, and attack together.

use super::attacks::Attacker;
use super::errands::would_suffocate;
use super::maps::{Approach, destinations, door_ahead, enemy_squares, force, is_large, press_on};
use super::{Skill, best, soldier, weights};
use crate::battle::{Figure, Order, Turn, View, can_enter, cost, full_ap};
use crate::board::{FAR, Square, Terrain};

/// The roomful with the most to do: those that can strike, then those that are nearest.
pub fn activate(view: &View) -> Option<Order> {
    let approach = Approach::new(view, &enemy_squares(view));
    let mut ready: Vec<_> = view.own().filter(|figure| figure.turn == Turn::Ready).collect();
    ready.sort_by_key(|figure| (view.deck().section_at(figure.at), approach.from(view, figure)));
    ready.dedup_by_key(|figure| view.deck().section_at(figure.at).ok_or(figure.at));
    let urgency = |figure: &&Figure| {
        let distance = approach.from(view, figure);
        let can_strike = distance <= reach(view, figure, full_ap(&view.level, figure));
        f64::from(figure.points) * if can_strike { weights::CAN_STRIKE } else { 10.0 / f64::from(distance + 5) }
    };
    let rooms =
        ready.iter().filter_map(|front| Some((view.roomful(front.at).ok()?.iter().map(urgency).sum(), front.at)));
    best(rooms).map(|(_, room)| Order::activate_room(room))
}

/// From how far off a figure with this many AP can attack.
fn reach(view: &View, figure: &Figure, ap: i32) -> i32 {
    ap + figure.weapon.map_or(0, |arm| view.level.catalogue.weapon(arm.id).short - 2)
}

pub fn act(view: &View, skill: Skill) -> Option<Order> {
    let salvagers = enemy_squares(view);
    let pack = Pack { view, skill, approach: Approach::new(view, &salvagers), salvagers };
    let mut members: Vec<_> = view.acting().filter(|figure| figure.ap > 0).collect();
    // Cheap bodies go first, to draw the watchers' fire.
    members.sort_by_key(|figure| (skill == Skill::Hard && is_large(view, figure), pack.approach.from(view, figure)));
    let is_attacking = skill == Skill::Easy || pack.is_time_to_attack();
    let is_soldier =
        |figure: &&Figure| figure.weapon.is_some() && (is_attacking || would_suffocate(view, figure, figure.at));
    let (soldiers, others): (Vec<&Figure>, Vec<&Figure>) = members.into_iter().partition(is_soldier);
    let moves = |figure: &&Figure| if is_attacking { pack.charge(figure) } else { pack.creep(figure) };
    others
        .iter()
        .find_map(moves)
        .or_else(|| (!soldiers.is_empty()).then(|| soldier::act_with(view, skill, &soldiers))?)
        .or_else(|| others.iter().filter(|_| skill != Skill::Easy).find_map(|figure| soldier::watch(view, figure)))
}

struct Pack<'a> {
    view: &'a View,
    skill: Skill,
    salvagers: Vec<Square>,
    approach: Approach,
}

impl Pack<'_> {
    fn is_seen(&self, terrain: &Terrain, at: Square) -> bool {
        self.salvagers.iter().any(|&salvager| terrain.sees(salvager, at))
    }

    /// Judged from where the figures began this activation, so that the answer holds while they move.
    fn is_time_to_attack(&self) -> bool {
        let view = self.view;
        let began = |figure: &Figure| {
            self.approach.from(view, figure) + if figure.turn == Turn::Acting { figure.spent } else { 0 }
        };
        let share = |points: i32| f64::from(points) / f64::from(view.level.team_points);
        let strikers = view.acting().filter(|figure| began(figure) <= reach(view, figure, figure.ap + figure.spent));
        let gathered =
            view.own().filter(|figure| began(figure) <= weights::GATHER_RANGE).map(|figure| figure.points).sum();
        let everyone: i32 = view.own().map(|figure| figure.points).sum();
        let is_alarmed =
            |at: Square| at.neighbours().iter().any(|&beside| self.approach.small()[beside] <= weights::NEST_ALARM);
        view.acting().any(|figure| self.is_seen(&view.field, figure.at))
            || share(strikers.map(|figure| figure.points).sum()) >= weights::STRIKE_FORCE
            || share(gathered) >= weights::GATHERED_FORCE
            // With nobody else to wait for, waiting only wastes the player's time.
            || (view.nests.is_empty() && gathered == everyone)
            || view.nests.iter().any(|nest| is_alarmed(nest.at))
            || (view.progress.round % weights::PATIENCE == 0 && view.acting().any(|figure| began(figure) <= weights::GATHER_RANGE))
    }

    /// Fights whoever is adjacent, or closes with the nearest salvager that has a free side.
    fn charge(&self, figure: &Figure) -> Option<Order> {
        let view = self.view;
        if view.field.has_enemy_beside(figure.at, figure.side) {
            return Attacker { view, field: &view.field, figure, skill: self.skill }.best().map(|(_, order)| order);
        }
        let squares = destinations(view, figure, figure.ap);
        let blows = squares.iter().filter(|&&(at, _)| view.field.has_enemy_beside(at, figure.side)).filter_map(
            |&(at, steps)| {
                let arrived = Figure { at, ap: figure.ap - steps * cost::step(figure), blip: false, ..figure.clone() };
                let (worth, _) = Attacker { view, field: &view.field, figure: &arrived, skill: self.skill }.best()?;
                Some((f64::from(arrived.ap) + if self.skill == Skill::Hard { worth / 2.0 } else { 0.0 }, at))
            },
        );
        let strike = best(blows).map(|(_, to)| Order::move_to(figure.id, to));
        strike.or_else(|| press_on(view, figure, self.approach.of(view, figure), squares))
    }

    /// Gets as near as it can without being seen, opening only doors that no salvager could see through.
    fn creep(&self, figure: &Figure) -> Option<Order> {
        let (view, way) = (self.view, self.approach.of(self.view, figure));
        if let Some(at) = door_ahead(view, figure, way) {
            let door = view.door_at(at)?;
            let mut opened = view.field.terrain.clone();
            opened.set_shut(door.id, false);
            let is_exposed = view.deck().door_squares(door.id).iter().any(|&square| self.is_seen(&opened, square));
            // A door that takes breaking is worked on whoever is behind it.
            let is_barred = view.check(&Order::Open { figure: figure.id, door: at }).is_err();
            return force(view, figure, at).filter(|_| is_barred || !is_exposed);
        }
        let is_large = is_large(view, figure);
        let is_safe = |at| {
            can_enter(&view.field, figure, is_large, at)
                && view.hazards.gas_at(at).is_none()
                && !self.is_seen(&view.field, at)
        };
        let limit = figure.ap / cost::step(figure);
        let steps = view.deck().flood([figure.at], limit, |at| is_safe(at).then_some(1));
        let nearer =
            figure.at.around(limit).filter(|&at| steps[at] < FAR && view.field.is_free(at) && way[at] < way[figure.at]);
        let to = nearer.min_by_key(|&at| (way[at], steps[at]))?;
        Some(Order::Move { figure: figure.id, to, path: steps.path_to(to) })
    }
}
