//! The log: each event in words, with every die.

mod attacks;
mod entry;
mod fallen;
mod fate;
mod mission;
mod results;
mod ship;
mod turns;
mod volley;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::Color;
use strum::VariantArray;

use crate::battle::{Event, Figure, View};
use crate::content::{Catalogue, FigureId, KindId, Side};
use crate::game::battle::nouns::the_kind;
use crate::game::ui::side_colour;
use crate::game::words::{kind_name, sentence};

use entry::Die;
pub use entry::{LogEntry, LogLine, Weight};

pub struct Journal {
    catalogue: Arc<Catalogue>,
    colours: BTreeMap<Side, Color>,
    pub entries: Vec<LogEntry>,
    /// Everyone who has been seen, the fallen included.
    seen: BTreeMap<FigureId, Known>,
    /// Stands for anyone else.
    blip: Known,
    /// Set while the last entry is one that like events share.
    run: Option<Run>,
    /// Set while more shots may join the last. A reveal does not end it.
    volley: Option<volley::Volley>,
    /// The entry that dice go under. A reveal in the middle of an attack leaves it as it is.
    open: usize,
    /// Who the last result is about, if it is about a hit on one figure.
    last_hit: Option<FigureId>,
}

/// What the log knows of a figure.
struct Known {
    /// Its own name, or such as "the cockroach".
    name: String,
    /// Its own name, or such as "cockroach".
    bare_name: String,
    has_own_name: bool,
    /// `None` for a blip.
    kind: Option<KindId>,
    side: Side,
}

/// Like events in a row, and what they have come to so far.
#[derive(PartialEq)]
enum Run {
    Contacts(Vec<KindId>),
    Watchers(Side, Vec<String>),
    DoorsSealing,
}

impl Journal {
    pub(super) fn new(view: &View) -> Self {
        let mut journal = Self {
            entries: Vec::new(),
            seen: BTreeMap::new(),
            blip: Known {
                name: say!(log_a_blip),
                bare_name: say!(log_a_blip),
                has_own_name: false,
                kind: None,
                side: Side::Defender,
            },
            run: None,
            volley: None,
            open: 0,
            last_hit: None,
            colours: Side::VARIANTS.iter().map(|&side| (side, side_colour(view.level.livery(side)))).collect(),
            catalogue: view.level.catalogue.clone(),
        };
        for figure in view.figures.iter().chain(&view.fallen) {
            journal.meet(figure);
        }
        journal
    }

    fn meet(&mut self, figure: &Figure) {
        let side = figure.side;
        let kind = Some(figure.kind);
        let known = match figure.own_name(&self.catalogue) {
            Some(name) => Known { name: name.to_string(), bare_name: name.to_string(), has_own_name: true, kind, side },
            None => Known {
                name: the_kind(&self.catalogue, figure.kind),
                bare_name: kind_name(&self.catalogue, figure.kind),
                has_own_name: false,
                kind,
                side,
            },
        };
        self.seen.insert(figure.id, known);
    }

    fn known(&self, id: FigureId) -> &Known {
        self.seen.get(&id).unwrap_or(&self.blip)
    }

    fn name(&self, id: FigureId) -> &str {
        &self.known(id).name
    }

    /// Starts an entry.
    fn head(&mut self, colour: Color, heading: String) {
        self.open = self.entries.len();
        self.run = None;
        self.volley = None;
        self.entries.push(LogEntry::new(colour, heading));
    }

    /// Starts an entry on what a figure does.
    fn deed(&mut self, figure: FigureId, heading: String) {
        self.head(self.colours[&self.known(figure).side], sentence(&heading));
    }

    fn roll(&mut self, dice: Vec<Die>, words: String) {
        if let Some(entry) = self.entries.get_mut(self.open) {
            entry.lines.push(LogLine { dice, words });
        }
    }

    fn line(&mut self, words: String) {
        self.roll(Vec::new(), words);
    }

    /// Each event is named here, and worded in the file that it is passed to.
    #[expect(clippy::too_many_lines, reason = "one flat match over every event")]
    pub(super) fn record(&mut self, view: &View, event: &Event) {
        match *event {
            Event::Round { .. }
            | Event::Initiative { .. }
            | Event::Watch { .. }
            | Event::Stance { .. }
            | Event::ReserveRoll { .. }
            | Event::Wave { .. }
            | Event::Arrived { .. }
            | Event::Revealed { .. } => self.record_turn(view, event),
            Event::CounterTaken { .. }
            | Event::WeaponTaken { .. }
            | Event::Gave { .. }
            | Event::Banked { .. }
            | Event::Gathered { .. } => self.record_loot(view, event),
            Event::Left { .. }
            | Event::Rescue { .. }
            | Event::Objective { .. }
            | Event::ObjectiveRevealed { .. }
            | Event::Message { .. }
            | Event::Countdown(_)
            | Event::CountdownOver { .. }
            | Event::OpenedFire { .. }
            | Event::Alarm(_)
            | Event::AlarmRaised { .. }
            | Event::Routed
            | Event::ClearRun { .. }
            | Event::Conceded { .. }
            | Event::Over(_) => self.record_mission(view, event),
            Event::Shot { .. }
            | Event::Fight { .. }
            | Event::Throw { .. }
            | Event::Scatter { .. }
            | Event::Flame { .. }
            | Event::Dud { .. }
            | Event::Burst { .. } => self.record_attack(event),
            Event::WoundRoll { .. }
            | Event::Nerve { .. }
            | Event::BreathingGear { .. }
            | Event::Fell { .. }
            | Event::NestRoll { .. }
            | Event::Slowed { .. }
            | Event::Healed { .. }
            | Event::HullRoll { .. } => self.record_harm(event),
            Event::Door { .. }
            | Event::DoorStruck { .. }
            | Event::TechTest { .. }
            | Event::Hatched { .. }
            | Event::Spawned { .. }
            | Event::NestPlaced { .. }
            | Event::Breach(_)
            | Event::Pushed { .. }
            | Event::ConsoleUsed { .. }
            | Event::Suit { .. } => self.record_ship(view, event),
            Event::Plight { .. } | Event::PatchedUp { .. } => self.record_fallen(event),
            Event::FateBurnt { figure, choice, ref profile, .. } => self.record_fate(figure, choice, profile),
            Event::WoundPassed { target, wounds_left } => {
                self.line(say!(log_passed_wound, name = self.name(target), lives = wounds_left > 0));
            }
            Event::Ended { .. } => self.volley = None,
            // The board shows these well enough.
            Event::Activated { .. }
            | Event::Moved { .. }
            | Event::Halted { .. }
            | Event::Swapped { .. }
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

#[cfg(test)]
mod tests;
