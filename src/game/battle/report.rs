//! The result, and the after-action report.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::BattleScreen;
use crate::battle::{Ending, Figure, Presence, View};
use crate::content::{FigureId, HiveTemperament, Side};
use crate::crew::Deeds;
use crate::game::Phase;
use crate::game::navigation::{Screen, StartLesson, draws};
use crate::game::ui::*;
use crate::game::words::{count, ending, role, side_name, temperament};
use crate::save::Trophies;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReportAction>()
        .add_systems(OnEnter(Screen::Report), compile)
        .add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Report)));
    draws(app, Screen::Report, draw);
}

#[derive(Message, Clone, PartialEq)]
enum ReportAction {
    WatchReplay,
    PlayAgain,
}

#[derive(Resource)]
struct Report {
    view: View,
    seed: u64,
    temperament: Option<HiveTemperament>,
    figures: Vec<Figure>,
    deeds: BTreeMap<FigureId, Deeds>,
}

fn compile(battle: Res<BattleScreen>, mut progress: ResMut<Trophies>, mut commands: Commands) {
    let (Some((report, seed)), view) = (battle.seat.report(), View::clone(&battle.seat.view())) else { return };
    let is_won = report.outcome.winner.is_some_and(|winner| battle.seat.people().contains(&winner));
    if is_won && battle.home == Screen::Menu && battle.replay.is_none() {
        progress.levels.insert(view.level.id.clone());
    }
    commands.insert_resource(Report {
        view,
        seed,
        temperament: report.temperament,
        deeds: report.deeds(),
        figures: report.figures,
    });
}

fn obey(mut actions: MessageReader<ReportAction>, battle: Res<BattleScreen>, mut commands: Commands) {
    for action in actions.read() {
        match action {
            ReportAction::WatchReplay => {
                BattleScreen::replay(battle.seat.replay()).returning_to(battle.home).open(&mut commands)
            }
            ReportAction::PlayAgain => battle.again(battle.seat.rematch()).open(&mut commands),
        }
    }
}

fn draw(report: Res<Report>, battle: Res<BattleScreen>, mut layers: ResMut<Layers>) {
    let (view, level) = (&report.view, &report.view.level);
    let Some(outcome) = view.progress.outcome else { return };
    let (verdict, colour, icon) = match (outcome.winner, &battle.seat.people()[..]) {
        _ if outcome.ending == Ending::Repelled => ("The wall holds".into(), GREEN, "icons/defence"),
        _ if level.is_wall() => ("They are in the town".into(), RED, "icons/skull"),
        (None, _) => ("A draw".into(), INK, "icons/squad"),
        (Some(winner), &[player]) if winner == player => ("Victory".into(), GREEN, "icons/trophy"),
        (Some(_), [_]) => ("Defeat".into(), RED, "icons/skull"),
        (Some(winner), _) => (format!("{} won", side_name(level, winner)), side_colour(winner), "icons/trophy"),
    };
    let summary =
        text(format!("{}, round {}. {}", level.name, view.progress.round, ending(level, outcome.ending)), 17.0);
    let name = row()
        .gap(18.0)
        .with(picture(icon, 68.0).colour(colour))
        .with(column().with(title(&verdict, 42.0).colour(colour)).with(summary));
    let listed = level.sides().filter(|side| side.is_team() || battle.seat.people().contains(side));
    let teams = column().grow().gap(10.0).scrolling().with_all(listed.map(|side| report.team(side)));
    let recap =
        level.lessons.first().map(|_| card().rigid().with(heading("Remember")).with(text(&level.briefing, 16.0)));
    let hive =
        report.temperament.filter(|_| level.lessons.is_empty() && !battle.seat.people().contains(&Side::Defender));
    let teams = teams
        .with_all(recap)
        .with_all(hive.map(|hive| card().rigid().with(text(temperament(hive), 15.0).colour(PURPLE))));
    let sides = column().width(330.0).gap(10.0).scrolling().with_all(level.sides().map(|side| report.totals(side)));
    // Every secret follows from the seed, so it is shown only now. A campaign shows its own when it is over.
    let sides = sides.with_all(level.stakes.is_none().then(|| note(format!("Seed of the dice: {}", report.seed))));
    let (replay, again) =
        (button("Watch the replay", ReportAction::WatchReplay), button("Play again", ReportAction::PlayAgain));
    let buttons = match battle.home {
        Screen::Campaign => vec![
            hotkey(KeyCode::Escape, Screen::Campaign),
            spacer(),
            primary("Back to town", Screen::Campaign).key(KeyCode::Enter),
        ],
        Screen::Editor => {
            vec![replay, spacer(), again, primary("Back to the editor (F5)", Screen::Editor).key(KeyCode::F5)]
        }
        _ if StartLesson::of(&level.id).is_some() => {
            let onward = match StartLesson::after(&level.id) {
                _ if outcome.winner != Some(view.side) => primary("Try again", ReportAction::PlayAgain),
                Some(next) => primary("Next lesson", next),
                None => primary("On to a real wreck", Screen::Levels),
            };
            vec![button("All lessons", Screen::Tutorial).key(KeyCode::Escape), spacer(), onward.key(KeyCode::Enter)]
        }
        _ => vec![
            button("Main menu", Screen::Menu).key(KeyCode::Escape),
            replay,
            spacer(),
            again,
            primary("Choose a wreck", Screen::Levels).key(KeyCode::Enter),
        ],
    };
    let scene = if level.stakes.is_some() { ASH_TOWN } else { THE_WRECK };
    layers.show(Layer::Screen, page_over(scene, name, row().stretched().gap(14.0).with(teams).with(sides), buttons));
}

impl Report {
    fn of(&self, side: Side) -> impl Iterator<Item = (&Figure, Deeds)> {
        let fielded = self.figures.iter().filter(move |figure| {
            figure.side == side && !matches!(figure.presence, Presence::Waiting | Presence::Scripted)
        });
        fielded.map(|figure| (figure, self.deeds.get(&figure.id).copied().unwrap_or_default()))
    }

    fn team(&self, side: Side) -> El {
        let level = &self.view.level;
        let cell = |content: El| row().width(76.0).centred().with(content);
        let last = if level.counters > 0 {
            "Points"
        } else if level.nests > 0 {
            "Nests"
        } else {
            ""
        };
        let head = row().gap(8.0).with(badge(side, 14.0)).with(heading(side_name(level, side))).with(spacer());
        let head = head
            .with_all(["Kills", "On target", "Melees won", last].map(|name| cell(note(name).one_line())))
            .with(row().width(130.0));
        // Of the defender's many, only those that fought are listed.
        let is_notable = |(_, deeds): &(_, Deeds)| side.is_team() || deeds.kills + deeds.shots + deeds.fights_won > 0;
        let rows = self.of(side).filter(is_notable).map(|(figure, deeds)| {
            let (fate, colour) = match (figure.presence, deeds.fell_in) {
                (_, Some(round)) => (format!("Fell in round {round}"), RED),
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
            let numbers = [
                deeds.kills.to_string(),
                format!("{} / {}", deeds.hits, deeds.shots),
                deeds.fights_won.to_string(),
                prize,
            ];
            let who = row()
                .grow()
                .gap(10.0)
                .clipped()
                .with(text(figure.name.as_str(), 14.5).bold().one_line().rigid())
                .with(note(role(figure)).one_line());
            let line = row()
                .gap(8.0)
                .with(portrait(&level.catalogue, figure.kind, figure.weapon.map(|arm| arm.id), side, 32.0))
                .with(who);
            line.with_all(numbers.map(|number| cell(text(number, 14.0))))
                .with(row().width(130.0).with(text(fate, 13.5).colour(colour).one_line()))
        });
        card().rigid().gap(6.0).with(head).with_all(rows)
    }

    fn totals(&self, side: Side) -> El {
        let level = &self.view.level;
        let sum = |part: fn(Deeds) -> f64| self.of(side).fold(0.0, |sum, (_, deeds)| sum + part(deeds));
        let (shots, hits, expected) =
            (sum(|deeds| deeds.shots as f64), sum(|deeds| deeds.hits as f64), sum(|deeds| deeds.expected_hits));
        let score = self
            .view
            .progress
            .score
            .get(&side)
            .filter(|_| (level.is_race() || level.stakes.is_some()) && !level.is_wall() && side.is_team());
        let lost = format!("{} of {}", sum(|deeds| deeds.fell_in.map_or(0.0, |_| 1.0)), self.of(side).count());
        let luck = (shots > 0.0).then(|| {
            let colour = if hits >= expected { GREEN } else { RED };
            [
                fact(format!("Hits from {}", count(shots as usize, "roll")), hits.to_string(), INK),
                fact("Luck to hit, against average", format!("{:+.1} hits", hits - expected).replace('-', "−"), colour),
            ]
        });
        card()
            .rigid()
            .gap(5.0)
            .with(row().gap(8.0).with(badge(side, 14.0)).with(heading(side_name(level, side))))
            .with_all(score.map(|score| fact("Score", score.to_string(), side_colour(side))))
            .with(fact("Kills", sum(|deeds| deeds.kills as f64).to_string(), INK))
            .with(fact("Lost", lost, INK))
            .with_all(luck.into_iter().flatten())
    }
}
