//! What went wrong in a team's defeat, from what happened in it.

use crate::battle::{Cause, Ending, Event, View};
use crate::content::{Scenario, Side};
use crate::crew::BattleReport;

const MOST_POINTS: usize = 3;
/// So many hits and melees short of average dice is worth a word.
const BAD_LUCK: f64 = 4.0;

/// How one side's battle went, in numbers.
#[derive(Default)]
struct Tally {
    dead: usize,
    dead_in_melee: usize,
    dead_by_gunfire: usize,
    dead_in_vacuum: usize,
    dead_by_friends: usize,
    kills: usize,
    shots: usize,
    shots_from_watch: usize,
    hatched: usize,
    /// Hits and won melees, less what average dice would have given.
    luck: f64,
}

impl Tally {
    fn of(report: &BattleReport, side: Side) -> Self {
        let is_own = |id| report.side_of(id) == Some(side);
        let mut tally = Self::default();
        for (_, deeds) in report.deeds().into_iter().filter(|&(id, _)| is_own(id)) {
            tally.kills += deeds.kills;
            tally.shots += deeds.shots;
            tally.luck += (deeds.hits + deeds.fights_won) as f64 - deeds.expected_hits - deeds.expected_fights_won;
            let Some(death) = deeds.death else { continue };
            tally.dead += 1;
            match death.cause {
                Cause::Vacuum => tally.dead_in_vacuum += 1,
                _ if death.by.is_some_and(is_own) => tally.dead_by_friends += 1,
                Cause::Melee => tally.dead_in_melee += 1,
                Cause::Shot => tally.dead_by_gunfire += 1,
                _ => {}
            }
        }
        for event in &report.events {
            match *event {
                Event::Hatched { placed, .. } => tally.hatched += placed,
                Event::Shot { figure, opportunity: true, .. } if is_own(figure) => tally.shots_from_watch += 1,
                _ => {}
            }
        }
        tally
    }

    fn is_half_of_the_dead(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.dead
    }
}

/// The weightiest first.
pub(super) fn on(report: &BattleReport, view: &View) -> Vec<String> {
    let tally = Tally::of(report, view.side);
    let mut points = on_ending(report, view);
    points.extend(on_deaths(&tally));
    if 2 * tally.hatched > tally.kills && view.level.scenario == Scenario::Infested {
        points.push(say!(report_advice_hive, hatched = tally.hatched, kills = tally.kills));
    }
    if tally.luck <= -BAD_LUCK {
        points.push(say!(report_advice_luck, fewer = format!("{:.0}", -tally.luck)));
    }
    if report.outcome.ending == Ending::Conceded && !view.level.is_contract {
        points.push(say!(report_advice_conceded));
    }
    if points.is_empty() {
        points.push(say!(report_advice_replay, dead = tally.dead, kills = tally.kills));
    }
    points.truncate(MOST_POINTS);
    points
}

fn on_ending(report: &BattleReport, view: &View) -> Vec<String> {
    let mut points = Vec::new();
    let rival = report.outcome.winner.filter(|winner| winner.is_team());
    if let Some(rival) = rival {
        let score = |side| view.progress.score.get(&side).copied().unwrap_or(0);
        let own = score(view.side);
        let winner = score(rival);
        points.push(if own == winner {
            say!(report_advice_tied, own)
        } else {
            say!(report_advice_outscored, own, winner)
        });
    }
    match report.outcome.ending {
        Ending::NothingToBurnWith => points.push(say!(report_advice_nothing_to_burn_with)),
        Ending::RoundLimit if rival.is_none() => points.push(say!(report_advice_time)),
        Ending::ObjectiveFailed => points.push(say!(report_advice_protect)),
        Ending::Scripted if has_countdown_just_run_out(report) => points.push(say!(report_advice_countdown)),
        _ => {}
    }
    points
}

fn has_countdown_just_run_out(report: &BattleReport) -> bool {
    let mut last_round = report.events.iter().rev().take_while(|event| !matches!(event, Event::Round { .. }));
    last_round.any(|event| matches!(event, Event::CountdownOver { stopped: false, .. }))
}

fn on_deaths(tally: &Tally) -> Vec<String> {
    let dead = tally.dead;
    let mut points = Vec::new();
    if tally.dead_in_vacuum > 0 {
        points.push(say!(report_advice_vacuum, count = tally.dead_in_vacuum));
    }
    if tally.dead_by_friends > 0 {
        points.push(say!(report_advice_friendly_fire, count = tally.dead_by_friends));
    }
    if tally.is_half_of_the_dead(tally.dead_in_melee) {
        let count = tally.dead_in_melee;
        let toll = if count == dead {
            say!(report_advice_melee_all, count)
        } else {
            say!(report_advice_melee_some, count, dead)
        };
        let relied_on_watch = 2 * tally.shots_from_watch > tally.shots;
        let remedy = if relied_on_watch { say!(report_advice_less_watch) } else { say!(report_advice_more_watch) };
        points.push(format!("{toll} {remedy}"));
    }
    if tally.is_half_of_the_dead(tally.dead_by_gunfire) {
        let count = tally.dead_by_gunfire;
        let toll = if count == dead {
            say!(report_advice_gunfire_all, count)
        } else {
            say!(report_advice_gunfire_some, count, dead)
        };
        points.push(format!("{toll} {}", say!(report_advice_cover)));
    }
    points
}

#[test]
fn it_names_what_killed_the_team_and_nothing_that_did_not() {
    use crate::battle::Outcome;
    use crate::battle::tests::orders::id;
    use crate::battle::tests::table::Table;

    let view = Table::new("abc..z").view(Side::Team1);
    let fell = |figure, by, cause| Event::Fell { figure: id(figure), by: Some(id(by)), cause, lies: false };
    let advice = |events| {
        let outcome = Outcome { winner: Some(Side::Defender), ending: Ending::NoSalvagers };
        on(&BattleReport { outcome, figures: view.figures.clone(), temperament: None, events }, &view)
    };
    let mauled = advice(vec![fell('a', 'z', Cause::Melee), fell('b', 'z', Cause::Melee), fell('c', 'z', Cause::Shot)]);
    assert!(matches!(&mauled[..], [only] if only.starts_with("Melee killed 2 of your 3 dead")), "{mauled:?}");
    let careless = advice(vec![fell('a', 'c', Cause::Vacuum), fell('b', 'c', Cause::Blast)]);
    assert!(
        matches!(&careless[..], [one, other] if one.contains("vacuum") && other.starts_with("1 fell to your own")),
        "{careless:?}"
    );
}
