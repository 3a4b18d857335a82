//! The defending force: drawn by weight, cut into squads, and scattered out of sight.

use std::collections::BTreeSet;

use super::force::{force_list, force_points, force_target};
use super::ground::lurking_ground;
use super::hiring::LARGEST_FORCE;
use super::{Layout, unnumbered_blip};
use crate::battle::state::Presence;
use crate::battle::steps::Step;
use crate::battle::{Victory, squad_cap};
use crate::board::Square;
use crate::content::{Defence, Placement, Recruit, Side, SquadId};

/// How far the force may miss its ratio, as a share of it: 125% means 120% to 130%.
pub const RATIO_TOLERANCE: f64 = 0.04;
/// A squad at the start, as a share of one team's points.
const SQUAD_SHARE: f64 = 0.4;
const DRAWS: usize = 40;

impl Layout<'_> {
    pub(super) fn field_defenders(&mut self) {
        if self.level.is_fixed(Side::Defender) || self.rules.victory == Victory::Claims {
            return;
        }
        let mut force = self.setup.rosters.get(&Side::Defender).cloned().unwrap_or_else(|| self.draw_force());
        // The order of a draw or a purchase would give away who stands where.
        self.state.dice.shuffle(&mut force);
        let mut squares = Vec::new();
        if self.rules.defender_deploys {
            self.state.steps.push(Step::AskDeployment);
        } else {
            squares = self.scatter(force.len());
            force.truncate(squares.len());
        }
        let usual = (f64::from(self.level.team_points) * SQUAD_SHARE) as i32;
        let mut squad = self.state.serials.squad();
        let mut points = 0;
        for (index, recruit) in force.iter().enumerate() {
            let price = self.level.catalogue.price(recruit);
            if points > 0 && (points + price / 2 > usual || points + price > squad_cap(self.level)) {
                squad = self.state.serials.squad();
                points = 0;
            }
            points += price;
            let id = self.state.serials.figure(Side::Defender);
            let mut figure = self.enlist(id, Side::Defender, squad, recruit);
            if self.level.defence == Defence::Blips {
                figure.hide_as(unnumbered_blip());
            }
            if let Some(&at) = squares.get(index) {
                figure.at = at;
                figure.presence = Presence::Aboard;
            }
            self.add(figure);
        }
    }

    /// The first of several draws that lands within the tolerance, or else the nearest.
    fn draw_force(&mut self) -> Vec<Recruit> {
        let level = self.level;
        let target = force_target(level);
        let lines = force_list(level);
        // An open force is bought with its points, so it may not pass them.
        let ceiling = if level.defence == Defence::Open {
            force_points(level)
        } else {
            (target * (1.0 + RATIO_TOLERANCE) + 1e-9) as i32
        };
        let price = |recruit: &Recruit| level.catalogue.price(recruit);
        let mut best = Vec::new();
        let mut best_points = 0;
        for _ in 0..DRAWS {
            let mut force = Vec::new();
            let mut points = 0;
            while f64::from(points) < target && force.len() < LARGEST_FORCE {
                let affordable: Vec<_> =
                    lines.iter().filter(|(recruit, _)| points + price(recruit) <= ceiling).collect();
                let Some((recruit, _)) = self.state.dice.by_weight(&affordable, |(_, weight)| *weight) else { break };
                points += price(recruit);
                force.push(recruit.clone());
            }
            if points > best_points {
                best = force;
                best_points = points;
            }
            if f64::from(best_points) >= target * (1.0 - RATIO_TOLERANCE) {
                break;
            }
        }
        best
    }

    /// Defender sites first, then other squares of their rooms, then anywhere. Sorted by room, so that squads stand together.
    fn scatter(&mut self, count: usize) -> Vec<Square> {
        let deck = &self.level.deck;
        let salvagers = self.salvager_squares();
        let mut squares = lurking_ground(self.level, &self.occupancy, &self.state.progress.entries, salvagers);
        self.state.dice.shuffle(&mut squares);
        let rooms: BTreeSet<_> = deck.sites('B').iter().map(|&at| deck.section_at(at)).collect();
        squares.sort_by_cached_key(|&at| (!deck.is_site(at, 'B'), !rooms.contains(&deck.section_at(at))));
        squares.truncate(count);
        squares.sort_by_key(|&at| (deck.section_at(at), at));
        squares
    }

    /// The squad for a listed defender that names none: that of the last such one in its room, while the cap allows.
    pub(super) fn squad_with_room_for(&self, placement: &Placement) -> Option<SquadId> {
        let deck = &self.level.deck;
        let figures = &self.state.figures;
        let room = placement.at.and_then(|at| deck.section_at(at));
        let last = figures.iter().rfind(|figure| {
            !figure.side.is_team()
                && figure.squad.is_generated()
                && (figure.presence == Presence::Scripted) == placement.event.is_some()
                && deck.section_at(figure.at) == room
        })?;
        let points: i32 = figures.iter().filter(|figure| figure.squad == last.squad).map(|figure| figure.points).sum();
        (points + self.level.catalogue.price(&placement.recruit) <= squad_cap(self.level)).then_some(last.squad)
    }
}
