//! The result, and the after-action report.

mod advice;
#[cfg(target_family = "wasm")]
mod challenge;
mod onward;
mod tables;

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::award::Award;
use super::screen::BattleScreen;
use crate::battle::Event;
use crate::battle::{Ending, Figure, Presence, Setup, View};
use crate::content::{FigureId, HiveTemperament, Level, Side};
use crate::crew::Deeds;
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::game::words::{ending, shortened, side_name, temperament};
use crate::save::{Match, RIVALS, Star};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<onward::Onward>()
        .add_systems(OnEnter(Screen::Report), compile)
        .add_systems(Update, onward::obey.in_set(Phase::Act).run_if(in_state(Screen::Report)));
    draws(app, Screen::Report, draw);
    #[cfg(target_family = "wasm")]
    app.add_plugins(challenge::plugin);
}

/// A key that was meant for the battle's last moments must not skip its report.
const DEAF_FOR: Duration = Duration::from_millis(1200);

#[derive(Resource)]
struct Report {
    opened: Duration,
    view: View,
    setup: Setup,
    temperament: Option<HiveTemperament>,
    figures: Vec<Figure>,
    deeds: BTreeMap<FigureId, Deeds>,
    award: Option<Award>,
    /// Under contract, they are lost for good.
    left_behind: Vec<FigureId>,
    /// The team of a contract left by its entry.
    has_pulled_out: bool,
    /// The button for the battle's link, once that is known.
    challenge: Option<El>,
    /// After a lone player's defeat.
    advice: Vec<String>,
    /// The level's last message, if it came with the end.
    last_words: Option<String>,
    /// With this race counted.
    series: Option<Match>,
}

fn compile(battle: Res<BattleScreen>, time: Res<Time<Real>>, mut commands: Commands) {
    let Some((whole, setup)) = battle.seat.report() else { return };
    let view = View::clone(&battle.seat.view());
    let people = battle.seat.people();
    let winner = whole.outcome.winner;
    let is_won = winner.is_some_and(|winner| people.contains(&winner));
    let is_lost = !is_won && people == [view.side] && view.side.is_team() && view.level.town_battle.is_none();
    let is_out = |figure: &Figure| figure.side == view.side && figure.presence == Presence::Left;
    let has_pulled_out = is_lost
        && view.rules.pulls_out
        && whole.outcome.ending == Ending::NoSalvagers
        && whole.figures.iter().any(is_out);
    let teams = view.level.team_sides().filter(|_| view.level.is_contract);
    let report = Report {
        left_behind: teams.flat_map(|side| whole.left_behind(side)).collect(),
        has_pulled_out,
        advice: if is_lost && !has_pulled_out { advice::on(&whole, &view) } else { Vec::new() },
        series: battle.seat.series().map(|series| series.after(winner)),
        last_words: (whole.events.iter().rev())
            .take_while(|event| !matches!(event, Event::Round { .. } | Event::Paid { .. } | Event::Moved { .. }))
            .find_map(|event| if let Event::Message { text } = event { Some(text.clone()) } else { None }),
        temperament: whole.temperament,
        deeds: whole.deeds(),
        figures: whole.figures,
        award: Award::of(&battle),
        challenge: None,
        opened: time.elapsed(),
        view,
        setup,
    };
    commands.insert_resource(report);
}

fn draw(
    report: Res<Report>,
    battle: Res<BattleScreen>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut layers: ResMut<Layers>,
) {
    activity.is_working = time.elapsed() < report.opened + DEAF_FOR;
    let view = &report.view;
    let level = &report.view.level;
    let Some(outcome) = view.progress.outcome else { return };
    let champion = report.series.as_ref().filter(|series| series.best_of > 1).and_then(Match::champion);
    let (verdict, colour, icon) = match (outcome.winner, &battle.seat.people()[..]) {
        _ if outcome.ending == Ending::Repelled => ("The wall holds".into(), GREEN, "icons/defence"),
        _ if level.is_wall() => ("They are in the town".into(), RED, "icons/skull"),
        _ if report.has_pulled_out => ("Pulled out".into(), AMBER, "icons/shuttle"),
        (None, _) => ("A draw".into(), INK, "icons/squad"),
        (Some(winner), &[player]) if winner == player => ("Victory".into(), GREEN, "icons/trophy"),
        (Some(_), [_]) => ("Defeat".into(), RED, "icons/skull"),
        (Some(winner), _) => {
            let what = if champion.is_some() { " the match" } else { "" };
            (format!("{} won{what}", side_name(level, winner)), side_colour(level.livery(winner)), "icons/trophy")
        }
    };
    let last_words = report.last_words.as_deref().filter(|_| outcome.ending == Ending::Scripted);
    let how = shortened(last_words.unwrap_or(&ending(level, outcome.ending)), 240);
    let summary = text(format!("{}, round {}. {how}", level.name, view.progress.round), 17.0);
    let name = row()
        .gap(18.0)
        .with(picture(icon, 68.0).colour(colour))
        .with(column().grow().with(title(&verdict, 42.0).colour(colour)).with(summary))
        .with_all(report.award.as_ref().map(award))
        .with_all(report.series.as_ref().filter(|series| series.best_of > 1).map(|series| standing(level, series)));

    let advice = report.advice.iter().map(|words| text(words, 14.5));
    let advice = (!report.advice.is_empty())
        .then(|| card().rigid().gap(5.0).border(AMBER).with(heading("What went wrong").colour(AMBER)).with_all(advice));
    let listed = level.sides().filter(|side| side.is_team() || battle.seat.people().contains(side));
    let is_lesson = !level.lessons.is_empty() && !level.is_contract;
    let recap = is_lesson.then(|| card().rigid().with(heading("Remember")).with(text(&level.briefing, 16.0)));
    let teams = column()
        .grow()
        .gap(10.0)
        .scrolling()
        .with_all(advice)
        .with_all(listed.map(|side| report.team(side)))
        .with_all(recap);

    let hive =
        report.temperament.filter(|_| level.lessons.is_empty() && !battle.seat.people().contains(&Side::Defender));
    let sides = column()
        .width(330.0)
        .gap(10.0)
        .scrolling()
        .with_all(report.challenge.clone().map(El::rigid))
        .with_all(level.sides().map(|side| report.totals(side)))
        .with_all(hive.map(|hive| card().rigid().with(text(temperament(hive), 14.0).colour(PURPLE))))
        // Every secret follows from the seed, so it is shown only now. A campaign shows its own when it is over.
        .with_all(
            level
                .town_battle
                .is_none()
                .then(|| card().rigid().pad(14.0, 6.0).with(note(format!("Seed of the dice: {}", report.setup.seed)))),
        );

    let scene = if level.town_battle.is_some() { ASH_TOWN } else { THE_WRECK };
    let body = row().stretched().gap(14.0).with(teams).with(sides);
    let buttons =
        onward::buttons(&report, &battle).into_iter().map(|button| button.when(activity.is_working, El::keyless));
    layers.show(Layer::Screen, page_over(scene, name, body, buttons));
}

fn award(award: &Award) -> El {
    let terms = [(Star::Won, "Win"), (Star::HalfLived, "Half live"), (Star::AllLived, "All live")];
    let stars = terms.map(|(star, words)| {
        let is_lit = award.stars.contains(&star);
        let words = text(words, 12.0).one_line().colour(if is_lit { INK } else { FAINT });
        column()
            .centred()
            .width(64.0)
            .with(picture("icons/star", 32.0).colour(if is_lit { AMBER } else { LINE }))
            .with(words)
    });
    let terms = if award.is_kept {
        format!("Against {}", award.against)
    } else {
        "Kept only on a listed wreck's own settings".into()
    };
    card().centred().gap(0.0).pad(10.0, 4.0).with(row().with_all(stars)).with(text(terms, 12.0).colour(MUTED))
}

fn standing(level: &Level, series: &Match) -> El {
    let wins = RIVALS.map(|side| {
        let wins = text(series.wins(side).to_string(), 34.0).lettered(800, 0.0).colour(side_colour(side));
        column().centred().with(wins).with(note(shortened(&side_name(level, side), 24)).one_line())
    });
    card()
        .centred()
        .gap(0.0)
        .pad(18.0, 6.0)
        .with(heading(&format!("Best of {}", series.best_of)))
        .with(row().gap(26.0).with_all(wins))
}

impl Report {
    fn of(&self, side: Side) -> impl Iterator<Item = (&Figure, Deeds)> {
        let fielded = self.figures.iter().filter(move |figure| {
            figure.side == side && !matches!(figure.presence, Presence::Waiting | Presence::Scripted)
        });
        fielded.map(|figure| (figure, self.deeds.get(&figure.id).copied().unwrap_or_default()))
    }
}
