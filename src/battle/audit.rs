//! Checks on state that comes from a file, so that the rules can trust every id and index in it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::state::Pending;
use super::steps::Step;
use super::{BattleState, Choice, Event, Figure, LoggedEvent, Presence, Question, Setup};
use crate::content::{CrewId, FigureId, KindId, Level, Name, Recruit, Reference, Side, inspect};

pub fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// Whether every number in a value is in range, and the level has all that it names. `has_figure` answers for figures.
fn audit_references(
    level: &Level,
    value: &impl Serialize,
    has_figure: impl Fn(FigureId) -> bool,
) -> Result<(), String> {
    inspect(value, &|reference| match reference {
        Reference::Figure(id) => has_figure(id),
        Reference::Kind(id) => level.catalogue.kinds.contains_key(&id),
        Reference::Weapon(id) => level.catalogue.weapons.contains_key(&id),
        Reference::Door(door) => door < level.deck.doors().len(),
        Reference::Section(section) => section < level.deck.sections().len(),
        Reference::Citizen(_)
        | Reference::Area(_)
        | Reference::Building(_)
        | Reference::Ware(_)
        | Reference::Troop(_) => false,
    })
}

/// Whether a level's catalogue has everything that a recruit names.
pub fn audit_recruit(level: &Level, recruit: &Recruit) -> Result<(), String> {
    let catalogue = &level.catalogue;
    let values = 0..level.catalogue.armour.len().max(1) as i32;
    ensure(values.contains(&recruit.armour) && values.contains(&recruit.suit), "this level has no such armour")?;
    ensure(catalogue.kinds.contains_key(&recruit.kind), &format!("this level has no kind `{}`", recruit.kind))?;
    let unknown = recruit.weapons().find(|id| !catalogue.weapons.contains_key(id));
    unknown.map_or(Ok(()), |id| Err(format!("this level has no weapon `{id}`")))
}

fn audit_figure(level: &Level, figure: &Figure) -> Result<(), String> {
    let in_range = [figure.ap, figure.spent, figure.slowed].iter().all(|ap| (0..=1000).contains(ap));
    ensure(in_range && (0..=100).contains(&figure.wounds), "a figure has impossible numbers")?;
    ensure(level.sides().any(|side| side == figure.side), "a figure is on no side of this battle")?;
    ensure(figure.blip == figure.alias.is_some(), "a blip has no id of its own")?;
    ensure(!figure.is_aboard() || level.deck.tile(figure.at).is_walkable(), "a figure stands where none can")
}

impl Setup {
    pub fn audit(&self) -> Result<(), String> {
        let level = &self.level;
        let catalogue = &self.level.catalogue;
        audit_references(level, &(self, KindId::new("feeder")), |_| true)?;
        let sizes = (1..=4).contains(&level.teams)
            && (1..=1000).contains(&level.rounds)
            && (1..=50_000).contains(&level.team_points);
        ensure(sizes && level.nests <= 65_536 && level.counters <= 65_536, "the level has impossible numbers")?;
        ensure(level.team_sides().count() == level.teams, "its parties are not its teams")?;
        let kinds = catalogue
            .kinds
            .values()
            .all(|kind| (1..=100).contains(&kind.wounds) && kind.ap.is_none_or(|ap| (0..=50).contains(&ap)));
        let weapons = catalogue.weapons.values().all(|weapon| {
            (1..=20).contains(&weapon.shots) && weapon.radius.is_none_or(|radius| (0..=10).contains(&radius))
        });
        ensure(kinds && weapons, "the catalogue has impossible numbers")?;
        let listed = level.figures.iter().map(|figure| &figure.recruit);
        listed.chain(self.rosters.values().flatten()).try_for_each(|recruit| audit_recruit(level, recruit))
    }
}

impl BattleState {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        let deck = &level.deck;
        let progress = &self.progress;
        let ids: BTreeSet<_> = self.figures.iter().map(|figure| figure.id).collect();
        let torn_by: Vec<_> = self.figures.iter().map(|figure| figure.suit_torn_by).collect();
        // A figure's own record also holds its alias, which is the id of no figure.
        audit_references(level, self, |_| true)?;
        audit_references(level, &(progress, &self.hazards, &self.steps, &self.script, torn_by), |id| {
            ids.contains(&id)
        })?;
        self.figures.iter().try_for_each(|figure| audit_figure(level, figure))?;
        ensure(ids.len() == self.figures.len(), "two figures share an id")?;
        ensure(self.doors.iter().map(|door| door.id).eq(deck.doors()), "its doors are not the map's")?;
        let mut pieces = (self.nests.iter().map(|nest| nest.at))
            .chain(self.counters.iter().map(|counter| counter.at))
            .chain(self.weapons.iter().map(|lying| lying.at));
        ensure(pieces.all(|at| deck.tile(at).is_walkable()), "something lies where nothing can")?;
        ensure(
            progress.entries.values().all(|&entry| entry < deck.entries().len()),
            "a team's entry is not on the map",
        )?;
        ensure(level.sides().all(|side| progress.score.contains_key(&side)), "a score is missing")?;
        ensure((0..=level.rounds).contains(&progress.round), "its round is impossible")?;
        let in_force = level.objectives.iter().filter(|one| !one.hidden && !progress.revealed.contains(one)).count()
            + progress.revealed.len();
        ensure(progress.objectives.len() == in_force, "its objectives are not the level's")?;
        let mut brought: Vec<_> = self.script.0.iter().flat_map(Pending::arrivals).collect();
        let mut waiting: Vec<_> =
            self.figures.iter().filter(|one| one.presence == Presence::Scripted).map(|one| one.id).collect();
        brought.sort();
        waiting.sort();
        ensure(brought == waiting, "its events bring other figures than are waiting")?;
        let is_sound =
            |pending: &Pending| pending.timing.delay >= 0 && pending.timing.repeat.is_none_or(|rounds| rounds > 0);
        ensure(self.script.0.iter().all(is_sound), "an event would never stop happening")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")?;
        ensure(
            progress.feuds.iter().chain(&progress.plots).flatten().all(|side| side.is_team()),
            "a feud is not between teams",
        )?;
        self.audit_queue(level)
    }

    fn audit_queue(&self, level: &Level) -> Result<(), String> {
        let deck = &level.deck;
        let question = self.steps.question.as_ref();
        let offer = question.and_then(|question| question.fate_offer);
        ensure(offer == self.steps.fork.as_ref().map(|fork| fork.fate_offer), "it offers Fate Points to nobody")?;
        let may_offer = |choice: &Choice| match *choice {
            Choice::Hold { at } | Choice::Deploy { at } => deck.section_at(at).is_some(),
            Choice::Weld { at, room, left } => {
                deck.door_at(at).is_some() && deck.section_at(room).is_some() && left >= 0
            }
            Choice::Nest { at } => deck.tile(at).is_walkable(),
            Choice::PassHit { .. }
            | Choice::PassWound { .. }
            | Choice::Done
            | Choice::Accept
            | Choice::Reroll
            | Choice::CheatDeath => true,
        };
        let can_be_answered =
            |question: &Question| !question.options.is_empty() && question.options.iter().all(may_offer);
        ensure(question.is_none_or(can_be_answered), "it asks an impossible question")?;
        // Given true ids, any other step is safe to run.
        let is_unsafe = |mut step: &Step| {
            while let Step::TechTest { then, .. } = step {
                step = then;
            }
            matches!(step, Step::Tell(_) | Step::Answer(_))
                || matches!(step, Step::Walk(walk) if walk.path.iter().any(|&at| !deck.tile(at).is_walkable()))
        };
        ensure(!self.steps.all().any(is_unsafe), "its queue holds an impossible step")
    }

    /// A battle that is not over must be waiting for one of its sides.
    pub fn audit_prompt(&self, level: &Level) -> Result<(), String> {
        let waiting_for = self.steps.question.as_ref().map(|question| question.side);
        let is_waiting = level.sides().any(|side| waiting_for.or(self.progress.turn) == Some(side));
        ensure(is_waiting || self.progress.outcome.is_some(), "it is nobody's turn")
    }

    /// For a save from before crews had ids.
    pub fn identify_crew(&mut self, id_of: impl Fn(Side, Name) -> Option<CrewId>) {
        self.figures.iter_mut().for_each(|figure| figure.profile.crew = id_of(figure.side, figure.name));
    }
}

impl LoggedEvent {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        audit_references(level, self, |_| true)?;
        self.versions().filter_map(Event::profile).try_for_each(|figure| audit_figure(level, figure))
    }
}
