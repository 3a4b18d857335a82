//! The log's words for loot, objectives and how the battle ends.

use super::Journal;
use crate::battle::{Event, ObjectiveChange, View};
use crate::content::{FigureId, Objective};
use crate::game::battle::nouns::{a_weapon, the_weapon};
use crate::game::ui::{AMBER, CYAN, GREEN, RED};
use crate::game::words::{ending, goal, side_name, subject};

impl Journal {
    pub(super) fn record_loot(&mut self, view: &View, event: &Event) {
        match *event {
            Event::CounterTaken { figure, value, .. } => {
                self.deed(figure, say!(log_picks_up_counter, name = self.name(figure), value));
            }
            Event::WeaponTaken { figure, weapon, .. } => {
                let weapon = the_weapon(&self.catalogue, weapon.id);
                self.deed(figure, say!(log_picks_up_weapon, name = self.name(figure), weapon));
            }
            Event::Gave { figure, target, weapon } => {
                let name = self.name(figure);
                let target = self.name(target);
                let heading = match weapon {
                    Some(arm) => say!(log_hands_weapon, name, target, weapon = a_weapon(&self.catalogue, arm.id)),
                    None => say!(log_hands_counter, name, target),
                };
                self.deed(figure, heading);
            }
            Event::Banked { figure, counters, points, .. } => {
                self.deed(figure, say!(log_banks, name = self.name(figure), counters, points));
            }
            Event::Gathered { side, points, .. } => {
                self.head(GREEN, say!(log_gathered, side = side_name(&view.level, side), points));
            }
            _ => {}
        }
    }

    pub(super) fn record_mission(&mut self, view: &View, event: &Event) {
        let level = &view.level;
        match *event {
            Event::Left { figure } => self.record_leaving(view, figure),
            Event::Rescue { needed, .. } => self.head(GREEN, say!(log_rescue, needed)),
            Event::Objective { objective, change, ref state, .. } => {
                if let Some(objective) = level.objectives.get(objective) {
                    self.record_objective(view, objective, change, state.carrier);
                }
            }
            Event::ObjectiveRevealed { ref objective } => {
                self.head(AMBER, say!(log_objective_new, goal = goal(level, objective)));
            }
            Event::Message { ref text } => {
                self.head(CYAN, say!(log_message));
                self.line(text.clone());
            }
            Event::Countdown(countdown) => {
                self.head(RED, say!(log_countdown, countdown = countdown.name, rounds = countdown.rounds));
            }
            Event::CountdownOver { countdown, stopped: true } => {
                self.head(GREEN, say!(log_countdown_stopped, countdown = countdown.name));
            }
            Event::CountdownOver { countdown, stopped: false } => {
                self.head(RED, say!(log_countdown_over, countdown = countdown.name));
            }
            Event::OpenedFire { side, victim } => {
                self.head(RED, say!(log_opened_fire, side = side_name(level, side), victim = side_name(level, victim)));
            }
            Event::Alarm(ref alarm) if !alarm.at.is_empty() => self.head(AMBER, say!(log_alarm_marked)),
            Event::AlarmRaised { placed } => self.head(RED, say!(log_alarm, count = placed)),
            Event::Routed => self.head(GREEN, say!(log_routed)),
            Event::ClearRun { side, ref figures } => {
                let names: Vec<_> = figures.iter().map(|&runner| self.name(runner).to_owned()).collect();
                self.head(self.colours[&side], say!(log_clear_run, names = crate::game::words::listed(&names)));
            }
            Event::Conceded { side } => {
                let side = side_name(level, side);
                let heading = if view.rules.crews_last { say!(log_withdrew, side) } else { say!(log_conceded, side) };
                self.head(RED, heading);
            }
            Event::Over(outcome) => self.head(AMBER, ending(level, outcome.ending)),
            _ => {}
        }
    }

    fn record_leaving(&mut self, view: &View, figure: FigureId) {
        // One line tells of a whole defence that breaks.
        if !self.known(figure).side.is_team() && view.rules.raiders.is_none() {
            return;
        }
        let name = self.name(figure);
        let is_raider = view.rules.raiders.is_some() && view.figure(figure).is_some_and(|one| !one.side.is_team());
        let heading = if is_raider {
            say!(log_gets_into_town, name)
        } else if view.rules.crews_last {
            say!(log_heads_home, name)
        } else {
            say!(log_leaves_wreck, name)
        };
        self.deed(figure, heading);
    }

    fn record_objective(
        &mut self,
        view: &View,
        objective: &Objective,
        change: ObjectiveChange,
        carrier: Option<FigureId>,
    ) {
        match change {
            ObjectiveChange::Done => self.head(GREEN, say!(log_objective_done, goal = goal(&view.level, objective))),
            ObjectiveChange::Failed => self.head(RED, say!(log_objective_failed, goal = goal(&view.level, objective))),
            ObjectiveChange::Dropped => self.head(AMBER, say!(log_prize_dropped, prize = subject(objective))),
            ObjectiveChange::Taken => {
                if let Some(carrier) = carrier {
                    self.deed(carrier, say!(log_picks_up_prize, name = self.name(carrier), prize = subject(objective)));
                }
            }
            _ => {}
        }
    }
}
