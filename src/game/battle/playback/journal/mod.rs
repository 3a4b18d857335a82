//! The log: each event in words, with every die.

mod attacks;
mod results;
mod ship;
mod stakes;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::Color;
use strum::VariantArray;

use crate::battle::{Event, Figure, ObjectiveChange, Roll, View};
use crate::content::{Catalogue, FigureId, KindId, Side, title};
use crate::game::ui::{AMBER, CYAN, GREEN, MUTED, RED, side_colour};
use crate::game::words;
use crate::game::words::{count, muster, side_name};

pub use results::Weight;

const CONTACT: &str = "Contact!";

pub struct Journal {
    catalogue: Arc<Catalogue>,
    colours: BTreeMap<Side, Color>,
    pub entries: Vec<LogEntry>,
    /// Everyone who has been seen, the fallen included: what to call them, and their side.
    cast: BTreeMap<FigureId, (String, Side)>,
    /// What the latest run of reveals has shown, which shares one entry.
    contact: Vec<KindId>,
    /// The entry that dice go under. A reveal in the middle of an attack leaves it as it is.
    open: usize,
    /// Who the last result is about, if it is about a hit on one figure.
    last_hit: Option<FigureId>,
}

pub struct LogEntry {
    pub colour: Color,
    pub heading: String,
    /// What came of it. The log shows these in place of the heading, until the entry is unfolded.
    pub results: Vec<(String, Weight)>,
    pub lines: Vec<LogLine>,
}

pub struct LogLine {
    /// Each die's face and sides.
    pub dice: Vec<(i32, i32)>,
    pub words: String,
}

fn faces(roll: &Roll) -> Vec<(i32, i32)> {
    roll.dice.iter().map(|&face| (face, roll.sides)).collect()
}

/// The total, with the sum that led to it where a modifier applied.
fn total(roll: &Roll) -> String {
    let faces: i32 = roll.dice.iter().sum();
    match roll.total - faces {
        modifier if modifier == 0 || roll.dice.is_empty() => roll.total.to_string(),
        modifier => format!("{faces} {} {} = {}", pick(modifier > 0, "+", "−"), modifier.abs(), roll.total),
    }
}

fn d6s(faces: impl IntoIterator<Item = i32>) -> Vec<(i32, i32)> {
    faces.into_iter().map(|face| (face, 6)).collect()
}

fn pick(holds: bool, yes: &'static str, no: &'static str) -> &'static str {
    if holds { yes } else { no }
}

impl Journal {
    pub(super) fn new(view: &View) -> Self {
        let mut journal = Self {
            entries: Vec::new(),
            cast: BTreeMap::new(),
            contact: Vec::new(),
            open: 0,
            last_hit: None,
            colours: Side::VARIANTS.iter().map(|&side| (side, side_colour(view.level.livery(side)))).collect(),
            catalogue: view.level.catalogue.clone(),
        };
        view.figures.iter().for_each(|figure| journal.meet(figure));
        journal
    }

    fn meet(&mut self, figure: &Figure) {
        let kind = self.catalogue.kind_name(figure.kind);
        let name =
            if figure.own_name(&self.catalogue).is_none() { format!("the {kind}") } else { figure.name.to_string() };
        self.cast.insert(figure.id, (name, figure.side));
    }

    fn name(&self, id: FigureId) -> &str {
        self.cast.get(&id).map_or("a blip", |(name, _)| name)
    }

    fn head(&mut self, colour: Color, heading: impl Into<String>) {
        self.open = self.entries.len();
        self.entries.push(LogEntry { colour, heading: heading.into(), results: Vec::new(), lines: Vec::new() });
    }

    /// Lets a run of like events share one entry. True if this began it.
    fn head_once(&mut self, colour: Color, heading: &str) -> bool {
        let is_new = self.entries.last().is_none_or(|entry| entry.heading != heading || entry.colour != colour);
        if is_new {
            self.head(colour, heading);
        }
        is_new
    }

    /// Starts an entry on what a figure does.
    fn deed(&mut self, figure: FigureId, deed: &str) {
        let side = self.cast.get(&figure).map_or(Side::Defender, |&(_, side)| side);
        self.head(self.colours[&side], format!("{} {deed}", title(self.name(figure))));
    }

    fn line(&mut self, dice: Vec<(i32, i32)>, words: impl Into<String>) {
        if let Some(entry) = self.entries.get_mut(self.open) {
            entry.lines.push(LogLine { dice, words: words.into() });
        }
    }

    fn take_line(&mut self) -> Option<LogLine> {
        self.entries.get_mut(self.open)?.lines.pop()
    }

    pub(super) fn record(&mut self, view: &View, event: &Event) {
        let side_name = |side| side_name(&view.level, side);
        match *event {
            Event::Round { round } => self.head(MUTED, format!("Round {round}")),
            Event::Initiative { ref order, ref rolls } => {
                self.head(MUTED, format!("{} first", order.first().map_or("Nobody".into(), |&side| side_name(side))));
                for roll in rolls {
                    self.line(
                        d6s(roll.rolls.iter().copied()),
                        format!(
                            "{}{}{}",
                            side_name(roll.side),
                            pick(roll.bonus > 0, ", leader +1", ""),
                            pick(roll.rolls.len() > 1, ", re-rolled", "")
                        ),
                    );
                }
            }
            Event::Watch { figure, .. } => {
                let name = self.name(figure).trim_start_matches("the ").to_owned();
                self.head_once(
                    self.colours[&view.figure(figure).map_or(view.side, |watcher| watcher.side)],
                    "On watch",
                );
                let earlier = self.take_line().map(|line| line.words);
                let is_listed = |words: &String| words.split(", ").any(|listed| listed == name);
                self.line(
                    Vec::new(),
                    earlier.map_or(
                        name.clone(),
                        |words| if is_listed(&words) { words } else { format!("{words}, {name}") },
                    ),
                );
            }
            Event::Stance { figure, down } => self.deed(figure, pick(down, "keeps down", "stands up")),
            Event::ReserveRoll { side, roll, arrives } => {
                self.head(self.colours[&side], format!("{} call on a reserve", side_name(side)));
                self.line(d6s([roll]), pick(arrives, "it arrives", "not yet: needs 4+"));
            }
            Event::Arrived { ref profile, .. } => self.meet(profile),
            Event::Revealed { ref profile, .. } => {
                self.meet(profile);
                let is_same_contact = self.entries.last().is_some_and(|last| last.heading == CONTACT);
                if is_same_contact {
                    _ = self.entries.pop()
                } else {
                    self.contact.clear()
                }
                self.contact.push(profile.kind);
                let seen = LogLine { dice: Vec::new(), words: muster(&self.catalogue, self.contact.iter().copied()) };
                self.entries.push(LogEntry {
                    colour: RED,
                    heading: CONTACT.into(),
                    results: Vec::new(),
                    lines: vec![seen],
                });
            }
            Event::CounterTaken { figure, value, .. } => {
                self.deed(figure, &format!("picks up a counter worth {value}"))
            }
            Event::WeaponTaken { figure, weapon, .. } => {
                self.deed(figure, &format!("picks up the {}", self.catalogue.weapon_name(weapon.id)))
            }
            Event::Gave { figure, target, weapon } => {
                self.deed(
                    figure,
                    &format!(
                        "hands {} a {}",
                        self.name(target),
                        weapon.map_or("counter".into(), |arm| self.catalogue.weapon_name(arm.id))
                    ),
                );
            }
            Event::Banked { figure, counters, points, .. } => {
                self.deed(figure, &format!("banks {} for {points}", count(counters, "counter")))
            }
            Event::Left { figure }
                if view.rules.raiders.is_some() && view.figure(figure).is_some_and(|one| !one.side.is_team()) =>
            {
                self.deed(figure, "gets into town");
            }
            Event::Left { figure } => self.deed(figure, pick(view.rules.crews_last, "heads home", "leaves the wreck")),
            Event::Rescue { needed, .. } => self.head(GREEN, format!("Rescue has come: get {needed} out by its entry")),
            Event::Objective { objective, change, ref state, .. } => {
                let Some(objective) = view.level.objectives.get(objective) else { return };
                let thing = words::subject(objective);
                match (change, state.carrier) {
                    (ObjectiveChange::Done, _) => {
                        self.head(GREEN, format!("Done: {}", words::goal(&view.level, objective)))
                    }
                    (ObjectiveChange::Taken, Some(carrier)) => self.deed(carrier, &format!("picks up {thing}")),
                    (ObjectiveChange::Failed, _) => {
                        self.head(RED, format!("Failed: {}", words::goal(&view.level, objective)))
                    }
                    (ObjectiveChange::Dropped, _) => self.head(AMBER, format!("Dropped: {thing}")),
                    _ => {}
                }
            }
            Event::ObjectiveRevealed { ref objective } => {
                self.head(AMBER, format!("New: {}", words::goal(&view.level, objective)))
            }
            Event::Message { ref text } => {
                self.head(CYAN, "Message");
                self.line(Vec::new(), text);
            }
            Event::Over(outcome) => self.head(AMBER, words::ending(&view.level, outcome.ending)),
            Event::Shot { .. }
            | Event::Fight { .. }
            | Event::Throw { .. }
            | Event::Scatter { .. }
            | Event::Flame { .. }
            | Event::Dud { .. }
            | Event::WoundRoll { .. }
            | Event::Nerve { .. }
            | Event::BreathingGear { .. }
            | Event::Fell { .. }
            | Event::NestRoll { .. }
            | Event::Burst { .. }
            | Event::Slowed { .. }
            | Event::Healed { .. }
            | Event::Spawned { .. }
            | Event::HullRoll { .. } => self.record_attack(event),
            Event::Door { .. }
            | Event::DoorStruck { .. }
            | Event::TechTest { .. }
            | Event::Hatched { .. }
            | Event::NestPlaced { .. }
            | Event::Breach(_)
            | Event::Pushed { .. }
            | Event::ConsoleUsed { .. }
            | Event::Countdown(_)
            | Event::CountdownOver { .. }
            | Event::Suit { .. } => self.record_ship(view, event),
            Event::FateBurnt { .. }
            | Event::WoundPassed { .. }
            | Event::OpenedFire { .. }
            | Event::Gathered { .. }
            | Event::Conceded { .. }
            | Event::Wave { .. } => self.record_stakes(view, event),
            // The board shows these well enough.
            Event::Activated { .. }
            | Event::Ended { .. }
            | Event::Moved { .. }
            | Event::Halted { .. }
            | Event::Blast { .. }
            | Event::Gas { .. }
            | Event::BlipArrived { .. }
            | Event::CounterDropped { .. }
            | Event::WeaponDropped { .. }
            | Event::Scored { .. }
            | Event::Turn { .. }
            | Event::Paid { .. }
            | Event::Panicked { .. }
            | Event::Entered { .. }
            | Event::Reserved { .. } => {}
        }
        self.record_result(view, event);
    }
}

#[test]
fn a_blast_that_reveals_a_blip_keeps_its_dice_and_contacts_in_a_row_share_an_entry() {
    use crate::battle::tests::orders::{blast, go};

    let battle =
        crate::battle::tests::table::Table::new("a.....\n####.#\nz...y#").with("yz", "blip = true, kind = 'robot'");
    let mut battle = battle.with("a", "gear = ['bomb'], quality = 'elite'");
    battle.edit('z', |blip| blip.at = crate::board::Square::new(3, 2));
    let view = battle.view(Side::Team1);
    let mut journal = Journal::new(&view);
    // It misses, and scatters one square south.
    let events = [battle.roll(blast('a', "bomb", 4, 0), &[1, 5, 1, 7, 2]), battle.play(go('a', 4, 0))].concat();
    events.iter().for_each(|event| journal.record(&view, event));
    let entries: Vec<_> = journal.entries.iter().map(|entry| (entry.heading == CONTACT, entry.lines.len())).collect();
    assert_eq!(entries, [(false, 4), (true, 1)]);
    assert_eq!(journal.entries[1].lines[0].words, "2 robots");
}
