//! The events that are shown only in words: across the board, or over a figure.

use bevy::prelude::Color;

use crate::battle::{Event, ObjectiveChange, Plight, SuitState, View, WoundResult};
use crate::content::FigureId;
use crate::game::ui::{AMBER, FROST, GREEN, INK, MUTED, RED, side_colour};
use crate::game::words::{figure_name, side_name};

pub(super) struct Announcement {
    pub words: String,
    pub colour: Color,
    pub seconds: f32,
}

impl Announcement {
    pub fn of(view: &View, event: &Event) -> Option<Self> {
        let announce = |words, colour, seconds| Some(Self { words, colour, seconds });
        match *event {
            Event::Round { round } => announce(say!(hud_banner_round, round), INK, 0.5),
            Event::Initiative { ref order, .. } if view.rules.is_race => {
                let first = *order.first()?;
                let words = say!(hud_banner_first, round = view.progress.round, side = side_name(&view.level, first));
                announce(words, side_colour(view.level.livery(first)), 0.9)
            }
            Event::Rescue { .. } => announce(say!(hud_banner_rescue), GREEN, 1.2),
            Event::Breach(breach) if breach.round > view.progress.round => {
                announce(say!(hud_banner_breach_spreads), FROST, 1.1)
            }
            Event::Objective { change: ObjectiveChange::Done, .. } => {
                announce(say!(hud_banner_objective_met), GREEN, 1.0)
            }
            Event::ObjectiveRevealed { .. } => announce(say!(hud_banner_new_objective), AMBER, 1.0),
            Event::Countdown(countdown) => {
                announce(say!(hud_banner_countdown, countdown = countdown.name, rounds = countdown.rounds), RED, 1.2)
            }
            Event::OpenedFire { .. } => announce(say!(hud_banner_betrayal), RED, 1.2),
            Event::AlarmRaised { placed: 1.. } => announce(say!(hud_banner_alarm), RED, 0.9),
            Event::Routed => announce(say!(hud_banner_routed), GREEN, 1.4),
            Event::ClearRun { .. } => announce(say!(hud_banner_clear_run), GREEN, 1.4),
            Event::Plight { figure, plight } => {
                let name = figure_name(&view.level.catalogue, view.fallen_figure(figure)?);
                match plight {
                    Plight::Carried { by } if !view.figure(by)?.side.is_team() => {
                        announce(say!(hud_banner_dragged, name), RED, 1.0)
                    }
                    Plight::Nested { .. } => announce(say!(hud_banner_nested, name), RED, 1.0),
                    Plight::Dead => announce(say!(hud_banner_dies, name), RED, 1.2),
                    _ => None,
                }
            }
            Event::Wave { size, .. } => announce(say!(hud_banner_wave, size), RED, 0.9),
            _ => None,
        }
    }
}

pub(super) struct Label {
    pub figure: FigureId,
    pub words: String,
    pub colour: Color,
}

impl Label {
    pub fn of(view: &View, event: &Event) -> Option<Self> {
        let label = |figure, words, colour| Some(Self { figure, words, colour });
        match *event {
            Event::Halted { figure } if view.figure(figure).is_some_and(|mover| mover.side == view.side) => {
                label(figure, say!(hud_label_halts), AMBER)
            }
            Event::TechTest { figure, passed: true, .. } => label(figure, say!(hud_label_test_passed), GREEN),
            Event::TechTest { figure, passed: false, .. } => label(figure, say!(hud_label_test_failed), MUTED),
            Event::WoundRoll { target, result: WoundResult::Unharmed, .. } => {
                label(target, say!(hud_label_unharmed), MUTED)
            }
            Event::WoundRoll { target, result: WoundResult::ArmourSave, .. } => {
                label(target, say!(hud_label_armour), FROST)
            }
            Event::WoundRoll { target, wounds_left: 1.., .. } | Event::WoundPassed { target, wounds_left: 1.. } => {
                label(target, say!(hud_label_wounded), RED)
            }
            Event::Plight { plight: Plight::Carried { by }, .. } => label(by, say!(hud_label_lifts), AMBER),
            Event::Plight { figure, plight: Plight::BroughtOut } => {
                let bearer = view.figures.iter().find(|bearer| bearer.carrying == Some(figure))?;
                label(bearer.id, say!(hud_label_brought_out), GREEN)
            }
            Event::Panicked { figure } => label(figure, say!(hud_label_panics), AMBER),
            Event::Suit { figure, state: SuitState::Damaged, .. } => label(figure, say!(hud_label_suit_torn), RED),
            Event::Suit { figure, .. } => label(figure, say!(hud_label_suit_sealed), FROST),
            Event::Slowed { figure, ap } => label(figure, say!(hud_label_slowed, ap), GREEN),
            Event::Healed { figure, .. } => label(figure, say!(hud_label_mends), GREEN),
            Event::CounterTaken { figure, value, .. } => label(figure, say!(hud_label_worth, value), AMBER),
            Event::Banked { figure, points, .. } => label(figure, format!("+{points}"), GREEN),
            _ => None,
        }
    }
}
