//! The salvage teams: their entries, names, squads and first squares.

use std::collections::{BTreeMap, BTreeSet};

use super::{Layout, hire, squad_count};
use crate::battle::state::Presence;
use crate::battle::steps::Step;
use crate::battle::{CHARACTERS, FATE_POINTS, Figure, Placing, places_for};
use crate::board::Square;
use crate::content::{Forces, Recruit, Side, SquadId};

pub const SQUAD_NAMES: [&str; 12] =
    ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo", "lima"];

fn squad_name(index: usize) -> SquadId {
    match SQUAD_NAMES.get(index) {
        Some(name) => SquadId::new(name),
        None => SquadId::new(&format!("squad#{}", index + 1)),
    }
}

impl Layout<'_> {
    pub(super) fn entry(&self, side: Side) -> &[Square] {
        self.state.progress.entries.get(&side).map_or(&[], |&entry| &self.level.deck.entries()[entry])
    }

    /// A team has the entry that it is given or, if listed, the nearest. Each other enters at a random one, no two the same.
    pub(super) fn assign_entries(&mut self) {
        if self.rules.holds_a_room {
            return;
        }
        let entries = &mut self.state.progress.entries;
        for team in self.level.team_sides() {
            let given = self.level.entries.iter().filter(|(_, side)| *side == team).map(|&(at, _)| at);
            let listed = self.level.figures.iter().filter(|figure| figure.side == team && !figure.extra);
            let at = given.chain(listed.filter_map(|figure| figure.at)).next();
            if let Some(entry) = at.and_then(|at| self.level.deck.nearest_entry(at)) {
                entries.insert(team, entry);
            }
        }
        let mut free: Vec<_> = (0..self.level.deck.entries().len()).collect();
        free.retain(|entry| !entries.values().any(|taken| taken == entry));
        self.state.dice.shuffle(&mut free);
        // The way out is the last that anyone should come in by.
        free.sort_by_key(|&entry| Some(entry) == self.level.exit());
        let unassigned: Vec<_> = self.level.team_sides().filter(|team| !entries.contains_key(team)).collect();
        entries.extend(unassigned.into_iter().zip(free));
    }

    /// Once in a battle, whether or not anyone needs a name, so that the names that a team brings move no dice.
    fn shuffle_surnames(&mut self) {
        if self.surnames.is_none() {
            let mut surnames = Forces::shipped().surnames.clone();
            self.state.dice.shuffle(&mut surnames);
            self.surnames = Some(surnames);
        }
    }

    /// Gives a salvager a name and a face that nobody else aboard has.
    pub(super) fn name(&mut self, recruit: &mut Recruit) {
        let name = match recruit.name {
            Some(wanted) => self.names.claim(wanted),
            None => {
                self.shuffle_surnames();
                self.names.give(std::iter::from_fn(|| self.surnames.as_mut()?.pop()))
            }
        };
        recruit.name = Some(name);
        recruit.face = self.names.claim_face(recruit.face);
    }

    fn roster(&self, side: Side) -> Vec<Recruit> {
        self.setup.rosters.get(&side).cloned().unwrap_or_else(|| hire(self.level))
    }

    /// The team's figures, dealt into squads that differ in size by at most one. Unless it marks its own, its first are its characters.
    fn muster(&mut self, side: Side, mut roster: Vec<Recruit>, first_squad: usize) -> Vec<Figure> {
        self.shuffle_surnames();
        if !self.rules.crews_last
            && roster.iter().all(|recruit| recruit.fate_points.is_none() && recruit.crew.is_none())
        {
            for recruit in roster.iter_mut().take(CHARACTERS) {
                recruit.fate_points = Some(FATE_POINTS);
            }
        }
        let squads = squad_count(self.level.team_points, roster.len());
        let mut team = Vec::with_capacity(roster.len());
        for (index, recruit) in roster.iter().enumerate() {
            let id = self.state.serials.figure(side);
            team.push(self.enlist(id, side, squad_name(first_squad + index % squads), recruit));
        }
        team
    }

    pub(super) fn field_teams(&mut self) {
        let level = self.level;
        let is_last_stand = self.rules.holds_a_room;
        for side in level.team_sides().filter(|&side| !level.is_fixed(side)) {
            let mut team = self.muster(side, self.roster(side), 0);
            if !is_last_stand {
                self.stand_at_entry(side, &mut team);
            }
            for figure in team {
                self.add(figure);
            }
        }
        if !is_last_stand {
            return;
        }
        if !level.is_fixed(Side::Team1) {
            self.state.steps.push(Step::AskRoom);
        }
        if !level.is_wholly_fixed() {
            self.state.steps.push_all((0..level.nests).map(|_| Step::AskNest));
        }
        if level.rescue {
            self.add_rescuers();
        }
    }

    /// They are armed as the first team is, but are other people, in squads that follow its last.
    fn add_rescuers(&mut self) {
        let figures = &self.state.figures;
        let is_taken = |&index: &usize| figures.iter().any(|figure| figure.squad == squad_name(index));
        let first_squad = (0..figures.len() + SQUAD_NAMES.len()).rfind(is_taken).map_or(0, |last| last + 1);
        let stranger = |recruit| Recruit { name: None, face: None, crew: None, ..recruit };
        let rescuers = self.roster(Side::Team1).into_iter().map(stranger).collect();
        for mut rescuer in self.muster(Side::Team1, rescuers, first_squad) {
            rescuer.profile.rescuer = true;
            self.add(rescuer);
        }
    }

    /// On the free squares nearest the entry, with the first squad in front. Any that find no room wait in reserve.
    pub(super) fn stand_at_entry(&self, side: Side, team: &mut [Figure]) {
        team.sort_by_key(|figure| figure.squad);
        let fitting = self.line_up(side, team.iter_mut());
        // Those who fit line up again from the back, so that the first are the furthest in.
        self.line_up(side, team.iter_mut().take(fitting).rev());
    }

    /// Each in turn takes the nearest square that is left, or waits in reserve. Returns how many fit before the first that waits.
    fn line_up<'f>(&self, side: Side, team: impl ExactSizeIterator<Item = &'f mut Figure>) -> usize {
        let entry = self.entry(side);
        let count = team.len();
        let Self { level, rules, occupancy, state, .. } = self;
        let placing = Placing::Near(entry);
        let best_squares =
            |figure: &Figure| places_for(level, *rules, occupancy, &state.hazards, figure, placing, count);
        let mut fitting = 0;
        // Friends bar no way, so all of one kind and suit rank the squares alike.
        let mut ranked = BTreeMap::new();
        let mut taken = BTreeSet::new();
        for (index, figure) in team.enumerate() {
            let squares =
                ranked.entry((figure.kind, figure.suit as u8)).or_insert_with(|| best_squares(figure).into_iter());
            if fitting == index
                && let Some(at) = squares.find(|&at| taken.insert(at))
            {
                figure.at = at;
                figure.presence = Presence::Aboard;
                fitting += 1;
            } else {
                figure.at = entry.first().copied().unwrap_or_default();
                figure.presence = Presence::Reserve;
            }
        }
        fitting
    }
}
