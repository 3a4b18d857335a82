//! Checks on state that comes from a file, so that the rules can trust every id and index in it.

use std::collections::BTreeSet;

use super::steps::{Bout, Step};
use super::{Choice, Event, Figure, LoggedEvent, Presence, Question, Setup, Snapshot};
use crate::board::{DoorId, Square};
use crate::content::{FigureId, KindId, Level, Recruit, WeaponId};

pub fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn audit_kit(level: &Level, kind: KindId, weapons: impl IntoIterator<Item = WeaponId>) -> Result<(), String> {
    if !level.catalogue.kinds.contains_key(&kind) {
        return Err(format!("this level has no kind `{kind}`"));
    }
    weapons.into_iter().try_for_each(|weapon| audit_weapon(level, weapon))
}

fn audit_weapon(level: &Level, id: WeaponId) -> Result<(), String> {
    if level.catalogue.weapons.contains_key(&id) { Ok(()) } else { Err(format!("this level has no weapon `{id}`")) }
}

/// Whether a level's catalogue has everything that a recruit names.
pub fn audit_recruit(level: &Level, recruit: &Recruit) -> Result<(), String> {
    let values = 0..level.catalogue.armour.len().max(1) as i32;
    ensure(values.contains(&recruit.armour) && values.contains(&recruit.suit), "this level has no such armour")?;
    audit_kit(level, recruit.kind, recruit.weapons())
}

fn audit_figure(level: &Level, figure: &Figure) -> Result<(), String> {
    audit_kit(level, figure.kind, figure.weapon.iter().chain(&figure.gear).map(|arm| arm.id))?;
    let in_range = [figure.ap, figure.spent].iter().all(|ap| (0..=1000).contains(ap));
    ensure(in_range && (0..=100).contains(&figure.wounds), "a figure has impossible numbers")?;
    ensure(level.sides().any(|side| side == figure.side), "a figure is on no side of this battle")?;
    ensure(!figure.is_aboard() || level.deck.tile(figure.at).is_walkable(), "a figure stands where none can")
}

impl Setup {
    pub fn audit(&self) -> Result<(), String> {
        let (level, catalogue) = (&self.level, &self.level.catalogue);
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
        [level.nest_kind, KindId::new("feeder")].into_iter().try_for_each(|kind| audit_kit(level, kind, None))?;
        level.defenders.iter().try_for_each(|line| audit_recruit(level, &line.recruit()))?;
        let listed = level.figures.iter().map(|figure| &figure.recruit);
        listed.chain(self.rosters.values().flatten()).try_for_each(|recruit| audit_recruit(level, recruit))
    }
}

impl Snapshot {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        ensure(*self.level == level.without_secrets(), "its snapshots are of another level")?;
        let (deck, progress) = (&level.deck, &self.progress);
        self.figures.iter().try_for_each(|figure| audit_figure(level, figure))?;
        ensure(
            self.figures.iter().map(|figure| figure.id).collect::<BTreeSet<_>>().len() == self.figures.len(),
            "two figures share an id",
        )?;
        ensure(self.doors.iter().map(|door| door.id).eq(deck.doors()), "its doors are not the map's")?;
        ensure(
            progress.entries.values().all(|&entry| entry < deck.entries().len()),
            "a team's entry is not on the map",
        )?;
        ensure(level.sides().all(|side| progress.score.contains_key(&side)), "a score is missing")?;
        ensure((0..=level.rounds).contains(&progress.round), "its round is impossible")?;
        ensure(progress.objectives.len() == level.objectives.len(), "its objectives are not the level's")?;
        let mut scripted: Vec<_> = self.script.0.iter().flat_map(|(_, arrivals)| arrivals).collect();
        let mut waiting: Vec<_> =
            self.figures.iter().filter(|one| one.presence == Presence::Scripted).map(|one| &one.id).collect();
        scripted.sort();
        waiting.sort();
        ensure(scripted == waiting, "its events bring other figures than are waiting")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")?;
        ensure(
            self.hazards.breaches.iter().all(|breach| deck.sections().any(|room| room == breach.section)),
            "a breach is in no room",
        )?;
        let mut weapons =
            self.weapons.iter().map(|lying| lying.weapon.id).chain(self.hazards.gas.iter().map(|cloud| cloud.weapon));
        weapons.try_for_each(|weapon| audit_weapon(level, weapon))?;
        let hazards = &self.hazards;
        let mut culprits = (hazards.breaches.iter().map(|breach| breach.by))
            .chain(hazards.gas.iter().map(|cloud| cloud.by))
            .chain(self.figures.iter().map(|figure| figure.suit_torn_by));
        ensure(culprits.all(|by| by.is_none_or(|id| self.has(id))), "it blames a figure that is not in it")?;
        let mut teams = progress.feuds.iter().chain(&progress.plots).flatten();
        ensure(teams.all(|side| side.is_team()), "a feud is not between teams")?;
        let fate_offer = self.steps.question.as_ref().and_then(|question| question.fate_offer);
        let is_sound = fate_offer == self.steps.fork.as_ref().map(|fork| fork.fate_offer)
            && fate_offer.is_none_or(|fate_offer| self.has(fate_offer.figure));
        ensure(is_sound, "it offers Fate Points to nobody")?;
        let can_be_answered = |question: &Question| {
            !question.options.is_empty() && question.options.iter().all(|&choice| self.may_offer(choice))
        };
        ensure(self.steps.question.iter().all(can_be_answered), "it asks an impossible question")?;
        ensure(self.steps.all().all(|step| self.may_wait(step)), "its queue holds an impossible step")
    }

    fn has(&self, id: FigureId) -> bool {
        self.figures.iter().any(|figure| figure.id == id)
    }

    fn may_offer(&self, choice: Choice) -> bool {
        let deck = &self.level.deck;
        match choice {
            Choice::Hold { at } | Choice::Deploy { at } => deck.section_at(at).is_some(),
            Choice::Weld { at, room, left } => {
                deck.door_at(at).is_some() && deck.section_at(room).is_some() && left >= 0
            }
            Choice::Nest { at } => deck.tile(at).is_walkable(),
            Choice::PassHit { to } | Choice::PassWound { to } => self.has(to),
            Choice::Done | Choice::Accept | Choice::Reroll | Choice::CheatDeath => true,
        }
    }

    /// Whether a step can be left waiting by a question, and names only what this battle has.
    fn may_wait(&self, step: &Step) -> bool {
        let (deck, has) = (&self.level.deck, |id: &FigureId| self.has(*id));
        let (is_weapon, is_door) =
            (|id: &WeaponId| audit_weapon(&self.level, *id).is_ok(), |id: &DoorId| id.0 < self.doors.len());
        let is_inside = |at: &Square| deck.tile(*at).is_inside();
        match step {
            Step::AskRoom
            | Step::AskNest
            | Step::AskDeployment
            | Step::StartRound
            | Step::Initiative
            | Step::NextTurn => true,
            Step::Rescue | Step::Wave | Step::Reserves | Step::Forfeit(_) => true,
            Step::EndActivation | Step::SealDoors | Step::LingeringGas | Step::ThinGas | Step::Judge { .. } => true,
            Step::CheckScript(figure) | Step::Reveal(figure) => figure.iter().all(has),
            Step::Walk(walk) => has(&walk.figure) && walk.path.iter().all(|&at| deck.tile(at).is_walkable()),
            Step::RollToArrive(figure)
            | Step::WearSuit(figure)
            | Step::Placed(figure)
            | Step::Leave(figure)
            | Step::BreatheGas(figure)
            | Step::Choke(figure)
            | Step::Nerve(figure)
            | Step::Panic(figure)
            | Step::React { actor: figure, .. } => has(figure),
            Step::TechTest { figure, then, .. } => has(figure) && self.may_wait(then),
            Step::WorkDoor { figure, door, .. } | Step::StrikeDoor { figure, door } => has(figure) && is_door(door),
            Step::FireRound { shot, weapon, .. } => has(&shot.figure) && has(&shot.target) && is_weapon(weapon),
            Step::Fight(Bout { figure, target, .. }) | Step::WatchFire { watcher: figure, target, .. } => {
                has(figure) && has(target)
            }
            Step::Throw { figure, weapon, at, .. }
            | Step::Land { figure, weapon, at, .. }
            | Step::ScorchNest { by: figure, weapon, at } => has(figure) && is_weapon(weapon) && is_inside(at),
            Step::Wound(blow)
            | Step::Gassed(blow)
            | Step::Suffer { blow, .. }
            | Step::Settle { blow, .. }
            | Step::TestBreathingGear(blow) => has(&blow.target) && blow.by.iter().all(has),
            Step::Fall { figure, by, .. } => has(figure) && by.iter().all(has),
            Step::StrikeHull { weapon, from, at, by } => {
                is_weapon(weapon) && is_inside(from) && is_inside(at) && by.iter().all(has)
            }
            _ => false,
        }
    }

    /// A battle that is not over must be waiting for one of its sides.
    pub fn audit_prompt(&self) -> Result<(), String> {
        let waiting_for = self.steps.question.as_ref().map(|question| question.side);
        let is_waiting = self.level.sides().any(|side| waiting_for.or(self.progress.turn) == Some(side));
        ensure(is_waiting || self.progress.outcome.is_some(), "it is nobody's turn")
    }
}

impl LoggedEvent {
    pub fn audit(&self, level: &Level) -> Result<(), String> {
        self.public.iter().chain(self.private.iter().map(|(_, event)| event)).try_for_each(|event| match event {
            Event::Arrived { profile, .. } | Event::Revealed { profile, .. } | Event::FateBurnt { profile, .. } => {
                audit_figure(level, profile)
            }
            Event::Throw { weapon, .. }
            | Event::Flame { weapon, .. }
            | Event::Gas { weapon, .. }
            | Event::Blast { weapon, .. } => audit_weapon(level, *weapon),
            Event::WeaponTaken { weapon, .. }
            | Event::WeaponDropped { weapon, .. }
            | Event::Gave { weapon: Some(weapon), .. } => audit_weapon(level, weapon.id),
            Event::Breach(breach) => {
                ensure(level.deck.sections().any(|room| room == breach.section), "a breach is in no room")
            }
            Event::Objective { objective, .. } => {
                ensure(*objective < level.objectives.len(), "an event names no objective")
            }
            _ => Ok(()),
        })
    }
}
