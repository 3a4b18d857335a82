//! The log's words for shots, melee and wounds.

use super::{Journal, d6s, faces, pick, total};
use crate::battle::{Cause, Event, WoundResult};
use crate::game::ui::PURPLE;
use crate::game::words;

impl Journal {
    pub(super) fn record_attack(&mut self, event: &Event) {
        let to_hit = |hit, needed| format!("{}, needed {}", pick(hit, "hit", "miss"), words::needed(needed));
        match *event {
            Event::Shot { figure, target, roll, second, needed, hit, opportunity, .. } => {
                self.deed(
                    figure,
                    &format!("{} {}", pick(opportunity, "fires from watch at", "fires at"), self.name(target)),
                );
                self.line(d6s([roll].into_iter().chain(second)), to_hit(hit, needed));
            }
            Event::Fight { figure, target, ref attack, ref defence, .. } => {
                self.deed(figure, &format!("fights {}", self.name(target)));
                for (who, roll, other) in [(figure, attack, defence), (target, defence, attack)] {
                    self.line(
                        faces(roll),
                        format!(
                            "{} for {}{}",
                            total(roll),
                            self.name(who),
                            pick(roll.total > other.total, ": wins", "")
                        ),
                    );
                }
            }
            Event::Throw { figure, weapon, roll, second, needed, hit, .. } => {
                self.deed(figure, &format!("lets fly a {}", self.catalogue.weapon_name(weapon)));
                self.line(d6s([roll].into_iter().chain(second)), to_hit(hit, needed));
            }
            Event::Scatter { direction, distance, .. } => {
                let way = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
                self.line(
                    vec![(direction, 8), (distance, 0)],
                    format!("scatters {distance} {}", way[(direction - 1).rem_euclid(8) as usize]),
                );
            }
            Event::Flame { figure, weapon, .. } => {
                self.deed(figure, &format!("fires the {}", self.catalogue.weapon_name(weapon)))
            }
            Event::Burst { figure, .. } => self.deed(figure, "bursts"),
            Event::Healed { figure, .. } => self.deed(figure, "mends"),
            Event::Slowed { figure, ap } => {
                self.line(Vec::new(), format!("{} will be {ap} AP short", self.name(figure)))
            }
            Event::Spawned { ref roll, placed, .. } => {
                self.head(PURPLE, "A brood spills out");
                self.line(faces(roll), format!("{placed} {}", pick(placed == 1, "crawls out", "crawl out")));
            }
            Event::Dud { .. } => self.line(Vec::new(), "it fails in the vacuum"),
            Event::WoundRoll { target, by, ref roll, toughness, result, wounds_left, gas } => {
                if gas || by.is_none() {
                    self.deed(target, pick(gas, "breathes gas", "is caught in a blast"));
                }
                let result = match result {
                    WoundResult::Unharmed => "unharmed",
                    WoundResult::ArmourSave => "saved by armour",
                    WoundResult::Wound if wounds_left > 0 => "wounded",
                    WoundResult::Wound => "killed",
                    WoundResult::InstantDeath => "killed outright",
                };
                self.line(
                    faces(roll),
                    format!(
                        "{} against {toughness}: {} {result}",
                        total(roll),
                        self.name(target).trim_start_matches("the ")
                    ),
                );
            }
            Event::Nerve { figure, ref roll, passed } => self.line(
                faces(roll),
                format!("nerve, {} against 4: {} {}", total(roll), self.name(figure), pick(passed, "holds", "panics")),
            ),
            Event::BreathingGear { roll, holds, .. } => {
                self.line(d6s([roll]), pick(holds, "the breathing gear holds", "the breathing gear fails"))
            }
            Event::Fell { figure, cause: Cause::Vacuum, .. } => self.deed(figure, "dies in the vacuum"),
            Event::Fell { figure, cause: Cause::Rout, .. } => self.deed(figure, "is cut down while running"),
            Event::NestRoll { ref roll, toughness, destroyed, .. } => {
                self.line(
                    faces(roll),
                    format!("{} against {toughness}: nest {}", total(roll), pick(destroyed, "destroyed", "survives")),
                );
            }
            Event::HullRoll { ref roll, toughness, breached } => {
                self.line(
                    faces(roll),
                    format!("{} against {toughness}: hull {}", total(roll), pick(breached, "breached", "holds")),
                );
            }
            _ => {}
        }
    }
}
