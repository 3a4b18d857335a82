//! The report's tables: what each figure did, and each side's totals.

use bevy::prelude::*;

use super::Report;
use crate::battle::{Figure, Presence};
use crate::content::Side;
use crate::crew::{Death, Deeds};
use crate::game::ui::*;
use crate::game::words::{cause_of_death, role, side_name};

const FATE_WIDTH: f32 = 250.0;

fn share(won: usize, tries: usize) -> String {
    if tries == 0 { "–".into() } else { format!("{won} / {tries}") }
}

impl Report {
    fn is_lost(&self, figure: &Figure, deeds: Deeds) -> bool {
        deeds.death.is_some() || self.left_behind.contains(&figure.id)
    }

    pub(super) fn team(&self, side: Side) -> El {
        let level = &self.view.level;
        let cell = |content: El| row().width(72.0).centred().with(content);
        let last = if level.counters > 0 {
            "Points"
        } else if level.nests > 0 {
            "Nests"
        } else {
            ""
        };
        let head =
            row().gap(8.0).with(badge(level.livery(side), 14.0)).with(heading(side_name(level, side))).with(spacer());
        let head = head
            .with_all(["Kills", "On target", "Melees won", last].map(|name| cell(note(name).one_line())))
            .with(row().width(FATE_WIDTH));
        // Of the defender's many, only those that fought are listed.
        let is_notable = |(_, deeds): &(_, Deeds)| side.is_team() || deeds.kills + deeds.shots + deeds.fights_won > 0;
        let rows = self.of(side).filter(is_notable).map(|(figure, deeds)| {
            let (fate, colour) = match (figure.presence, deeds.death) {
                (_, death) if self.left_behind.contains(&figure.id) => match death {
                    Some(Death { round, .. }) => (format!("Fell in round {round}, and was left aboard"), RED),
                    None => ("Left aboard, and lost".into(), RED),
                },
                (_, Some(Death { round, cause, by })) => {
                    let killer = self.figures.iter().find(|figure| Some(figure.id) == by);
                    (format!("{}, round {round}", cause_of_death(&self.view.level.catalogue, cause, killer)), RED)
                }
                (Presence::Left, _) if self.view.progress.conceded.contains(&side) && !self.view.rules.crews_last => {
                    ("Gave up".into(), MUTED)
                }
                (Presence::Left, _) => ("Got out".into(), GREEN),
                (Presence::Reserve, _) => ("Never arrived".into(), MUTED),
                _ if deeds.wounds_taken > 0 => ("Wounded".into(), AMBER),
                _ => ("Unhurt".into(), GREEN),
            };
            let prize = if level.counters > 0 {
                deeds.banked.to_string()
            } else if level.nests > 0 {
                deeds.nests.to_string()
            } else {
                String::new()
            };
            let numbers =
                [deeds.kills.to_string(), share(deeds.hits, deeds.shots), share(deeds.fights_won, deeds.fights), prize];
            let who = column()
                .grow()
                .clipped()
                .with(text(figure.name.as_str(), 14.5).bold().one_line().rigid())
                .with(note(role(&self.view.level.catalogue, figure)).one_line());
            let line = row()
                .gap(8.0)
                .with(if self.is_lost(figure, deeds) { likeness_of_the_dead } else { likeness }(level, figure, 36.0))
                .with(who);
            line.with_all(numbers.map(|number| cell(text(number, 14.0))))
                .with(row().width(FATE_WIDTH).with(text(fate, 13.0).colour(colour)))
        });
        card().rigid().gap(6.0).with(head).with_all(rows)
    }

    pub(super) fn totals(&self, side: Side) -> El {
        let level = &self.view.level;
        let sum = |part: fn(Deeds) -> f64| self.of(side).fold(0.0, |sum, (_, deeds)| sum + part(deeds));

        let score = self.view.progress.score.get(&side).filter(|_| {
            (level.is_race() || level.town_battle.is_some() || level.objectives.iter().any(|aim| aim.optional))
                && !level.is_wall()
                && side.is_team()
        });
        let lost = format!(
            "{} of {}",
            self.of(side).filter(|&(figure, deeds)| self.is_lost(figure, deeds)).count(),
            self.of(side).count()
        );
        let rolls = [
            ("Hits", sum(|deeds| deeds.shots as f64), sum(|deeds| deeds.hits as f64), sum(|deeds| deeds.expected_hits)),
            (
                "Melees won",
                sum(|deeds| deeds.fights as f64),
                sum(|deeds| deeds.fights_won as f64),
                sum(|deeds| deeds.expected_fights_won),
            ),
        ];
        let rolls = rolls.into_iter().filter(|(_, tries, ..)| *tries > 0.0);
        let luck = rolls.clone().map(|(.., won, expected)| won - expected).reduce(|one, other| one + other);
        let luck = luck.map(|luck| {
            fact(
                "Luck, against average dice",
                format!("{luck:+.1}").replace('-', "−"),
                if luck >= 0.0 { GREEN } else { RED },
            )
        });
        card()
            .rigid()
            .gap(5.0)
            .with(row().gap(8.0).with(badge(level.livery(side), 14.0)).with(heading(side_name(level, side))))
            .with_all(score.map(|score| fact("Score", score.to_string(), side_colour(level.livery(side)))))
            .with(fact("Kills", sum(|deeds| deeds.kills as f64).to_string(), INK))
            .with(fact("Lost", lost, INK))
            .with_all(rolls.map(|(what, tries, won, _)| fact(what, format!("{won} of {tries}"), INK)))
            .with_all(luck)
    }
}
