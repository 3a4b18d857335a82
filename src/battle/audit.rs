//! Checks on state that comes from a file, so that the rules can trust every id and index in it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::state::{Pending, Script};
use super::steps::{Step, TechTest};
use super::{BattleState, Choice, Event, Figure, LoggedEvent, Plight, Presence, Question, Setup};
use crate::board::Deck;
use crate::content::{Catalogue, CrewId, FigureId, KindId, Level, Name, Recruit, Reference, Side, inspect};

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
    match recruit.weapons().find(|id| !catalogue.weapons.contains_key(id)) {
        Some(id) => Err(format!("this level has no weapon `{id}`")),
        None => Ok(()),
    }
}

fn audit_figure(level: &Level, figure: &Figure) -> Result<(), String> {
    let in_range = [figure.ap, figure.spent, figure.slowed].iter().all(|ap| (0..=1000).contains(ap));
    ensure(in_range && (0..=100).contains(&figure.wounds), "a figure has impossible numbers")?;
    ensure(level.sides().any(|side| side == figure.side), "a figure is on no side of this battle")?;
    ensure(figure.blip == figure.alias.is_some(), "a blip has no id of its own")?;
    ensure(figure.plight.is_none() || figure.presence == Presence::Fallen, "a figure lies that has not fallen")?;
    let is_on_deck = figure.is_aboard() || figure.can_be_saved();
    ensure(!is_on_deck || level.deck.tile(figure.at).is_walkable(), "a figure stands where none can")
}

fn audit_catalogue(catalogue: &Catalogue) -> Result<(), String> {
    const FAULT: &str = "the catalogue has impossible numbers";
    for kind in catalogue.kinds.values() {
        ensure((1..=100).contains(&kind.wounds), FAULT)?;
        ensure(kind.ap.is_none_or(|ap| (0..=50).contains(&ap)), FAULT)?;
    }
    for weapon in catalogue.weapons.values() {
        ensure((1..=20).contains(&weapon.shots), FAULT)?;
        ensure(weapon.radius.is_none_or(|radius| (0..=10).contains(&radius)), FAULT)?;
    }
    Ok(())
}

fn audit_script(script: &Script, figures: &[Figure]) -> Result<(), String> {
    let mut brought: Vec<_> = script.events.iter().flat_map(Pending::arrivals).collect();
    let mut waiting: Vec<_> =
        figures.iter().filter(|one| one.presence == Presence::Scripted).map(|one| one.id).collect();
    brought.sort();
    waiting.sort();
    ensure(brought == waiting, "its events bring other figures than are waiting")?;
    let is_sound =
        |pending: &Pending| pending.timing.delay >= 0 && pending.timing.repeat.is_none_or(|rounds| rounds > 0);
    ensure(script.events.iter().all(is_sound), "an event would never stop happening")
}

fn is_possible_choice(deck: &Deck, choice: Choice) -> bool {
    match choice {
        Choice::Hold { at } | Choice::Deploy { at } => deck.section_at(at).is_some(),
        Choice::Weld { at, room, left } => deck.door_at(at).is_some() && deck.section_at(room).is_some() && left >= 0,
        Choice::Nest { at } => deck.tile(at).is_walkable(),
        Choice::PassHit { .. }
        | Choice::PassWound { .. }
        | Choice::Done
        | Choice::Accept
        | Choice::Reroll
        | Choice::CheatDeath => true,
    }
}

fn is_possible_step(deck: &Deck, mut step: &Step) -> bool {
    while let Step::TechTest(TechTest { then, .. }) = step {
        step = then;
    }
    match step {
        Step::Tell(_) | Step::Answer(_) => false,
        Step::Walk(walk) => walk.path.iter().all(|&at| deck.tile(at).is_walkable()),
        // Given true ids, any other step is safe to run.
        _ => true,
    }
}

impl Setup {
    pub fn audit(&self) -> Result<(), String> {
        let level = &self.level;
        // The rules themselves name the feeder, which a nest may hatch.
        audit_references(level, &(self, KindId::new("feeder")), |_| true)?;
        let is_in_range = (1..=4).contains(&level.teams)
            && (1..=1000).contains(&level.rounds)
            && (1..=50_000).contains(&level.team_points)
            && level.alarm.is_none_or(|round| (2..=1000).contains(&round))
            && level.nests <= 65_536
            && level.counters <= 65_536;
        ensure(is_in_range, "the level has impossible numbers")?;
        ensure(level.team_sides().count() == level.teams, "its parties are not its teams")?;
        audit_catalogue(&level.catalogue)?;
        let listed = level.figures.iter().map(|figure| &figure.recruit);
        for recruit in listed.chain(self.rosters.values().flatten()) {
            audit_recruit(level, recruit)?;
        }
        Ok(())
    }
}

impl BattleState {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        audit_references(level, self, |_| true)?;
        self.audit_figures(level)?;
        self.audit_pieces(&level.deck)?;
        self.audit_progress(level)?;
        audit_script(&self.script, &self.figures)?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")?;
        let mut feuding = self.progress.feuds.iter().chain(&self.progress.plots).flatten();
        ensure(feuding.all(|side| side.is_team()), "a feud is not between teams")?;
        self.audit_queue(&level.deck)
    }

    fn audit_figures(&self, level: &Level) -> Result<(), String> {
        let ids: BTreeSet<_> = self.figures.iter().map(|figure| figure.id).collect();
        // A figure's own record also holds its alias, which is the id of no figure.
        let named: Vec<_> = self.figures.iter().map(|one| (one.suit_torn_by, one.plight, one.carrying)).collect();
        let naming_figures = (&self.progress, &self.hazards, &self.steps, &self.script, named);
        audit_references(level, &naming_figures, |id| ids.contains(&id))?;
        for figure in &self.figures {
            audit_figure(level, figure)?;
        }
        for bearer in &self.figures {
            let Some(load) = bearer.carrying else { continue };
            let is_load = |one: &Figure| one.id == load && one.plight == Some(Plight::Carried { by: bearer.id });
            ensure(self.figures.iter().any(is_load), "a figure carries one that is not carried")?;
        }
        ensure(ids.len() == self.figures.len(), "two figures share an id")
    }

    fn audit_pieces(&self, deck: &Deck) -> Result<(), String> {
        ensure(self.doors.iter().map(|door| door.id).eq(deck.doors()), "its doors are not the map's")?;
        let nests = self.nests.iter().map(|nest| nest.at);
        let counters = self.counters.iter().map(|counter| counter.at);
        let weapons = self.weapons.iter().map(|lying| lying.at);
        let mut squares = nests.chain(counters).chain(weapons);
        ensure(squares.all(|at| deck.tile(at).is_walkable()), "something lies where nothing can")
    }

    fn audit_progress(&self, level: &Level) -> Result<(), String> {
        let progress = &self.progress;
        let entries = level.deck.entries().len();
        ensure(progress.entries.values().all(|&entry| entry < entries), "a team's entry is not on the map")?;
        ensure(level.sides().all(|side| progress.score.contains_key(&side)), "a score is missing")?;
        ensure((0..=level.rounds).contains(&progress.round), "its round is impossible")?;
        let mut marks = progress.alarm.iter().flat_map(|alarm| &alarm.at);
        ensure(marks.all(|&at| level.deck.tile(at).is_walkable()), "its alarm is where nobody can stand")?;
        let never_hidden = level.objectives.iter().filter(|one| !one.hidden && !progress.revealed.contains(one));
        let in_force = never_hidden.count() + progress.revealed.len();
        ensure(progress.objectives.len() == in_force, "its objectives are not the level's")
    }

    fn audit_queue(&self, deck: &Deck) -> Result<(), String> {
        let question = self.steps.question.as_ref();
        let offer = question.and_then(|question| question.fate_offer);
        ensure(offer == self.steps.fork.as_ref().map(|fork| fork.fate_offer), "it offers Fate Points to nobody")?;
        if let Some(Question { options, .. }) = question {
            let can_be_answered = !options.is_empty() && options.iter().all(|&choice| is_possible_choice(deck, choice));
            ensure(can_be_answered, "it asks an impossible question")?;
        }
        ensure(self.steps.all().all(|step| is_possible_step(deck, step)), "its queue holds an impossible step")
    }

    /// A battle that is not over must be waiting for one of its sides.
    pub fn audit_prompt(&self, level: &Level) -> Result<(), String> {
        let waiting_for = self.steps.question.as_ref().map(|question| question.side);
        let is_waiting = level.sides().any(|side| waiting_for.or(self.progress.turn) == Some(side));
        ensure(is_waiting || self.progress.outcome.is_some(), "it is nobody's turn")
    }

    /// For a save from before crews had ids.
    pub fn identify_crew(&mut self, id_of: impl Fn(Side, Name) -> Option<CrewId>) {
        for figure in &mut self.figures {
            figure.profile.crew = id_of(figure.side, figure.name);
        }
    }
}

impl LoggedEvent {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        audit_references(level, self, |_| true)?;
        for figure in self.versions().filter_map(Event::profile) {
            audit_figure(level, figure)?;
        }
        Ok(())
    }
}
