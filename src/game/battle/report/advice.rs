//! What went wrong in a team's defeat, from what happened in it.

use crate::battle::{Cause, Ending, Event, View};
use crate::content::Scenario;
use crate::crew::{BattleReport, Death};

const MOST_POINTS: usize = 3;
/// So many hits and melees short of average dice is worth a word.
const BAD_LUCK: f64 = 4.0;

/// The weightiest first.
pub(super) fn on(report: &BattleReport, view: &View) -> Vec<String> {
    let side = view.side;
    let all_deeds = report.deeds();
    let is_own = |id| report.side_of(id) == Some(side);
    let deeds = || all_deeds.iter().filter(|(id, _)| is_own(**id)).map(|(_, deeds)| deeds);
    let died =
        |is_so: &dyn Fn(Death) -> bool| deeds().filter_map(|deeds| deeds.death).filter(|&death| is_so(death)).count();
    let by_enemy = |cause| died(&|death| death.cause == cause && !death.by.is_some_and(is_own));
    let dead = died(&|_| true);
    let in_melee = by_enemy(Cause::Melee);
    let shot = by_enemy(Cause::Shot);
    let choked = died(&|death| death.cause == Cause::Vacuum);
    let by_friends = died(&|death| death.cause != Cause::Vacuum && death.by.is_some_and(is_own));

    let sum = |part: &dyn Fn(&Event) -> usize| report.events.iter().map(part).sum::<usize>();
    let hatched = sum(&|event| if let Event::Hatched { placed, .. } = *event { placed } else { 0 });
    let answers =
        sum(&|event| usize::from(matches!(*event, Event::Shot { figure, opportunity: true, .. } if is_own(figure))));
    let kills: usize = deeds().map(|deeds| deeds.kills).sum();
    let luck: f64 = deeds()
        .map(|deeds| (deeds.hits + deeds.fights_won) as f64 - deeds.expected_hits - deeds.expected_fights_won)
        .sum();
    let score = |side| view.progress.score.get(&side).copied().unwrap_or(0);
    let ending = report.outcome.ending;
    let rival = report.outcome.winner.filter(|winner| winner.is_team());

    let mut last_round = report.events.iter().rev().take_while(|event| !matches!(event, Event::Round { .. }));
    let has_run_out = last_round.any(|event| matches!(event, Event::CountdownOver { stopped: false, .. }));
    let of_the_dead = |some: usize| if some == dead { some.to_string() } else { format!("{some} of your {dead} dead") };
    let points = [
        (
            rival.is_some(),
            format!(
                "You scored {} to the winner's {}. Loot counts only once it is banked at your entry.",
                score(side),
                rival.map_or(0, score)
            ),
        ),
        (
            ending == Ending::NothingToBurnWith,
            "Nothing was left that could burn a nest. Keep the flamer behind the guns, and a grenade in reserve."
                .into(),
        ),
        (
            ending == Ending::RoundLimit && rival.is_none(),
            "Time ran out. March while nothing is in sight, and keep caution for contact.".into(),
        ),
        (
            ending == Ending::ObjectiveFailed,
            "The enemy makes for whoever you must protect. Show danger, and keep them out of the red.".into(),
        ),
        (
            ending == Ending::Scripted && has_run_out,
            "The countdown ran out. Once one starts, march, and fight only what is in the way.".into(),
        ),
        (choked > 0, format!("{choked} died in the vacuum. After a breach, leave the room or put on a suit at once.")),
        (
            by_friends > 0,
            format!("{by_friends} fell to your own weapons. The odds card lists each friend that a blast may catch."),
        ),
        (
            in_melee > 0 && 2 * in_melee >= dead,
            format!(
                "Melee killed {}. {}",
                of_the_dead(in_melee),
                if 2 * answers > deeds().map(|deeds| deeds.shots).sum() {
                    "Watch alone will not stop a swarm. In your own turn, use grenades and the flamer where they bunch up."
                } else {
                    "Show danger before you move, and keep AP for watch wherever it is red."
                }
            ),
        ),
        (
            shot > 0 && 2 * shot >= dead,
            format!(
                "Gunfire killed {}. End your moves out of sight, behind a crate or keeping down, and avoid red steps.",
                of_the_dead(shot)
            ),
        ),
        (
            2 * hatched > kills && view.level.scenario == Scenario::Infested,
            format!("The hive hatched {hatched} while you killed {kills}. Every round's delay feeds the hive."),
        ),
        (luck <= -BAD_LUCK, format!("The dice were against you: {:.0} fewer hits and won melees than average.", -luck)),
        (
            ending == Ending::Conceded && !view.level.is_contract,
            "You conceded. A weaker AI in the defenders' seat makes for an easier battle.".into(),
        ),
    ];
    let mut points: Vec<_> =
        points.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words).take(MOST_POINTS).collect();
    if points.is_empty() {
        points.push(format!(
            "You lost {dead} and killed {kills}. The replay marks each death, and can show the defender's view."
        ));
    }
    points
}

#[test]
fn it_names_what_killed_the_team_and_nothing_that_did_not() {
    use crate::battle::tests::orders::id;
    use crate::content::Side;
    let view = crate::battle::tests::table::Table::new("abc..z").view(Side::Team1);
    let advice = |deaths: &[(char, char, Cause)]| {
        let events = deaths
            .iter()
            .map(|&(figure, by, cause)| Event::Fell { figure: id(figure), by: Some(id(by)), cause })
            .collect();
        let outcome = crate::battle::Outcome { winner: Some(Side::Defender), ending: Ending::NoSalvagers };
        on(&BattleReport { outcome, figures: view.figures.clone(), temperament: None, events }, &view)
    };
    let mauled = advice(&[('a', 'z', Cause::Melee), ('b', 'z', Cause::Melee), ('c', 'z', Cause::Shot)]);
    assert!(matches!(&mauled[..], [only] if only.starts_with("Melee killed 2 of your 3 dead")), "{mauled:?}");
    let careless = advice(&[('a', 'c', Cause::Vacuum), ('b', 'c', Cause::Blast)]);
    assert!(
        matches!(&careless[..], [one, other] if one.contains("vacuum") && other.starts_with("1 fell to your own")),
        "{careless:?}"
    );
}
