//! The report's tables: what each figure did, and each side's totals.

use bevy::prelude::*;

use super::Report;
use crate::battle::{Figure, Plight, Presence};
use crate::content::{Level, Side};
use crate::crew::{Death, Deeds};
use crate::game::ui::*;
use crate::game::words::{cause_of_death, figure_name, role, side_name};

const FATE_WIDTH: f32 = 250.0;

fn cell(content: El) -> El {
    row().width(72.0).centred().with(content)
}

fn share(won: usize, tries: usize) -> String {
    if tries == 0 { "–".into() } else { format!("{won} / {tries}") }
}

fn side_heading(level: &Level, side: Side) -> El {
    row().gap(8.0).with(badge(level.livery(side), 14.0)).with(heading(side_name(level, side)))
}

/// Of the last column, which is about what the level is played for.
fn prize_heading(level: &Level) -> String {
    if level.counters > 0 {
        say!(report_points)
    } else if level.nests > 0 {
        say!(report_nests)
    } else {
        String::new()
    }
}

fn prize(level: &Level, deeds: Deeds) -> String {
    if level.counters > 0 {
        deeds.banked.to_string()
    } else if level.nests > 0 {
        deeds.nests.to_string()
    } else {
        String::new()
    }
}

/// A side's rolls of one sort.
#[derive(Default)]
struct Rolls {
    tries: usize,
    won: usize,
    /// What average dice would have won.
    expected: f64,
}

impl Rolls {
    fn add(&mut self, tries: usize, won: usize, expected: f64) {
        self.tries += tries;
        self.won += won;
        self.expected += expected;
    }

    fn luck(&self) -> f64 {
        self.won as f64 - self.expected
    }

    fn line(&self, label: String) -> Option<El> {
        (self.tries > 0).then(|| fact(label, say!(report_share, some = self.won, all = self.tries), INK))
    }
}

impl Report {
    fn is_lost(&self, figure: &Figure) -> bool {
        let winner = self.view.progress.outcome.and_then(|outcome| outcome.winner);
        figure.is_lost(winner) || self.left_behind.contains(&figure.id)
    }

    pub(super) fn team(&self, side: Side) -> El {
        let level = &self.view.level;
        let columns = [say!(report_kills), say!(report_on_target), say!(report_melees_won), prize_heading(level)];
        let head = side_heading(level, side)
            .with(spacer())
            .with_all(columns.map(|name| cell(note(name).one_line())))
            .with(row().width(FATE_WIDTH));
        // Of the defender's many, only those that fought are listed.
        let listed =
            self.of(side).filter(|(_, deeds)| side.is_team() || deeds.kills + deeds.shots + deeds.fights_won > 0);
        card().rigid().gap(6.0).with(head).with_all(listed.map(|(figure, deeds)| self.figure_row(figure, deeds)))
    }

    fn figure_row(&self, figure: &Figure, deeds: Deeds) -> El {
        let level = &self.view.level;
        let face = if self.is_lost(figure) {
            likeness_of_the_dead(level, figure, 36.0)
        } else {
            likeness(level, figure, 36.0)
        };
        let who = column()
            .grow()
            .clipped()
            .with(text(figure_name(&level.catalogue, figure), 14.5).bold().one_line().rigid())
            .with(note(role(&level.catalogue, figure)).one_line());
        let numbers = [
            deeds.kills.to_string(),
            share(deeds.hits, deeds.shots),
            share(deeds.fights_won, deeds.fights),
            prize(level, deeds),
        ];
        row()
            .gap(8.0)
            .with(face)
            .with(who)
            .with_all(numbers.map(|number| cell(text(number, 14.0))))
            .with(row().width(FATE_WIDTH).with(self.fate(figure, deeds)))
    }

    fn fate(&self, figure: &Figure, deeds: Deeds) -> El {
        let line = |words: String, colour| text(words, 13.0).colour(colour);
        if self.left_behind.contains(&figure.id) {
            return match deeds.death {
                Some(death) => line(say!(report_fell_and_left, round = death.round), RED),
                None => line(say!(report_left_aboard), RED),
            };
        }
        if let Some(Death { round, cause, by }) = deeds.death {
            let killer = self.figures.iter().find(|figure| Some(figure.id) == by);
            let cause = cause_of_death(&self.view.level.catalogue, cause, killer);
            return match figure.plight {
                Some(Plight::BroughtOut) => line(say!(report_brought_out, round), AMBER),
                Some(Plight::Dead) if figure.side.is_team() => line(say!(report_killed, cause, round), RED),
                _ if !self.is_lost(figure) => line(say!(report_down, cause, round), AMBER),
                _ => line(say!(report_died, cause, round), RED),
            };
        }
        let has_given_up = self.view.progress.conceded.contains(&figure.side) && !self.view.rules.crews_last;
        match figure.presence {
            Presence::Left if has_given_up => line(say!(report_gave_up), MUTED),
            Presence::Aboard if figure.patched => line(say!(report_patched_up), AMBER),
            Presence::Left => line(say!(report_got_out), GREEN),
            Presence::Reserve => line(say!(report_never_arrived), MUTED),
            _ if deeds.wounds_taken > 0 => line(say!(report_wounded), AMBER),
            _ => line(say!(report_unhurt), GREEN),
        }
    }

    /// `None` where the score decides nothing.
    fn score_line(&self, side: Side) -> Option<El> {
        let level = &self.view.level;
        let is_scored =
            level.is_race() || level.town_battle.is_some() || level.objectives.iter().any(|aim| aim.optional);
        if !is_scored || level.is_wall() || !side.is_team() {
            return None;
        }
        let score = self.view.progress.score.get(&side)?;
        Some(fact(say!(report_score), score.to_string(), side_colour(level.livery(side))))
    }

    pub(super) fn totals(&self, side: Side) -> El {
        let mut shots = Rolls::default();
        let mut fights = Rolls::default();
        for (_, deeds) in self.of(side) {
            shots.add(deeds.shots, deeds.hits, deeds.expected_hits);
            fights.add(deeds.fights, deeds.fights_won, deeds.expected_fights_won);
        }
        let kills: usize = self.of(side).map(|(_, deeds)| deeds.kills).sum();
        let lost = self.of(side).filter(|&(figure, _)| self.is_lost(figure)).count();
        let totals = card()
            .rigid()
            .gap(5.0)
            .with(side_heading(&self.view.level, side))
            .with_all(self.score_line(side))
            .with(fact(say!(report_kills), kills.to_string(), INK))
            .with(fact(say!(report_lost), say!(report_share, some = lost, all = self.of(side).count()), INK))
            .with_all(shots.line(say!(report_hits)))
            .with_all(fights.line(say!(report_melees_won)));
        if shots.tries + fights.tries == 0 {
            return totals;
        }
        let luck = shots.luck() + fights.luck();
        let colour = if luck >= 0.0 { GREEN } else { RED };
        totals.with(fact(say!(report_luck), format!("{luck:+.1}").replace('-', "−"), colour))
    }
}
