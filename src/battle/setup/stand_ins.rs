//! A seed gives the same enemy whatever teams were bought, because the wreck is laid out against the standard ones.

use std::collections::BTreeSet;

use super::ground::lurking_ground;
use super::{Layout, hire};
use crate::battle::Figure;
use crate::board::Square;
use crate::content::{Atmosphere, FigureId, SquadId};

impl Layout<'_> {
    /// Runs `lay_out` with standard teams in the place of those that were fielded, which follow the `listed` figures.
    pub(super) fn against_standard_teams(&mut self, listed: usize, lay_out: impl FnOnce(&mut Self)) {
        if self.rules.holds_a_room || self.setup.rosters.keys().all(|side| !side.is_team()) {
            lay_out(self);
            return;
        }
        let fielded = self.state.figures.split_off(listed);
        self.occupancy = self.state.occupancy_on(self.level);
        self.add_stand_ins();
        let usual_squares: BTreeSet<_> = self.salvager_squares().collect();
        let first_defender = self.state.figures.len();
        lay_out(self);

        let mut defenders = self.state.figures.split_off(first_defender);
        self.state.figures.truncate(listed);
        self.state.figures.extend(fielded);
        self.occupancy = self.state.occupancy_on(self.level);
        if self.salvager_squares().any(|at| !usual_squares.contains(&at)) {
            self.give_way(&mut defenders);
        }
        for defender in defenders {
            self.add(defender);
        }
    }

    fn add_stand_ins(&mut self) {
        let level = self.level;
        let standard = hire(level);
        for side in level.team_sides().filter(|&side| !level.is_fixed(side)) {
            let mut team = Vec::new();
            for recruit in &standard {
                let mut figure = Figure::new(FigureId::new(""), side, SquadId::new(""), recruit, &level.catalogue);
                figure.dress_if(level.atmosphere == Atmosphere::Vacuum);
                team.push(figure);
            }
            self.stand_at_entry(side, &mut team);
            for figure in team {
                self.add(figure);
            }
        }
    }

    pub(super) fn salvager_squares(&self) -> impl Iterator<Item = Square> {
        let salvagers = self.state.figures.iter().filter(|figure| figure.is_aboard() && figure.side.is_team());
        salvagers.map(|figure| figure.at)
    }

    /// Each defender whose place a larger team has taken or can see moves to the nearest that is left, if one is.
    fn give_way(&self, defenders: &mut Vec<Figure>) {
        let entries = &self.state.progress.entries;
        let ground = lurking_ground(self.level, &self.occupancy, entries, self.salvager_squares());
        let mut free: BTreeSet<_> = ground.into_iter().collect();
        let mut displaced = BTreeSet::new();
        for defender in defenders.iter().filter(|defender| defender.is_aboard()) {
            if !free.remove(&defender.at) {
                displaced.insert(defender.id);
            }
        }
        defenders.retain_mut(|defender| {
            if !displaced.contains(&defender.id) {
                return true;
            }
            let Some(&nearest) = free.iter().min_by_key(|at| at.steps_to(defender.at)) else { return false };
            defender.at = nearest;
            free.remove(&nearest)
        });
    }
}
