//! Sparing a battle its last rounds: a beaten defence breaks, and a walk home that nobody can stop is taken as made.
//! It only does what is left to do. The judge then finds the battle over.

use super::belongings::{bank_counters, leave_by};
use super::clear_run::Runners;
use super::concession::force_of;
use super::outlook::Outlook;
use super::prospects::{Chance, Prospects};
use super::{contests, fallen, objectives};
use crate::battle::state::Referee;
use crate::battle::{Event, Figure, Plight, Presence, Victory};
use crate::content::{Goal, Side};

/// A defence breaks once the salvagers are worth this many times what is left of it, and it has lost as many times that.
const ROUT_ODDS: i32 = 3;

pub fn conclude(mut referee: Referee) {
    if referee.rules.holds_a_room || referee.rules.raiders.is_some() {
        return;
    }
    let outlook = Outlook::survey(&referee);
    let teams: Vec<_> = referee.level.team_sides().filter(|&team| outlook.may_yet_act(team)).collect();
    if let [team] = teams[..]
        && has_the_wreck(team, &outlook, &referee)
    {
        take_the_wreck(team, &outlook, &mut referee);
    } else if referee.rules.victory != Victory::Expedition {
        run_home(&teams, &outlook, &mut referee);
    }
}

fn points_of(side: Side, presences: &[Presence], referee: &Referee) -> i32 {
    let own = referee.figures.in_any_order().filter(|one| one.side == side && presences.contains(&one.presence));
    own.map(|one| one.points).sum()
}

fn standing(team: Side, referee: &Referee) -> Vec<Figure> {
    referee.figures.with(Presence::Aboard).filter(|one| one.side == team).cloned().collect()
}

/// Whether the one team that is left has beaten the defence, and nothing that it has yet to do takes more than walking.
fn has_the_wreck(team: Side, outlook: &Outlook, referee: &Referee) -> bool {
    let left = points_of(Side::Defender, &[Presence::Aboard, Presence::Reserve], referee);
    let lost = points_of(Side::Defender, &[Presence::Fallen], referee);
    let is_beaten = ROUT_ODDS * left <= points_of(team, &[Presence::Aboard], referee).min(lost);
    let was_contested = lost > 0 || referee.rules.is_race;
    let is_deed =
        |index: usize| matches!(referee.level.objectives[index].goal, Goal::Kill { .. } | Goal::Trigger { .. });
    let mut tasks = outlook.tasks(referee);
    is_beaten
        && was_contested
        && outlook.nests == 0
        && outlook.of(team).fielded > 0
        && tasks.all(|task| task.obstacle.is_none() && !task.objective.is_some_and(is_deed))
        && !has_trouble_in_store(referee)
}

fn has_trouble_in_store(referee: &Referee) -> bool {
    let mut prospects = Prospects::new(referee);
    let mut events = referee.script.events.iter().enumerate();
    events.any(|(index, pending)| pending.is_trouble() && prospects.of_event(index).chance > Chance::Never)
}

/// A race's last team also has every counter that is left.
fn take_the_wreck(team: Side, outlook: &Outlook, referee: &mut Referee) {
    let defenders = force_of(Side::Defender, referee);
    if !defenders.is_empty() {
        referee.tell(Event::Routed);
    }
    for defender in defenders {
        fallen::release(&defender, Plight::Lying, referee);
        referee.tell(Event::Left { figure: defender.id });
    }
    if referee.rules.is_race && referee.rules.victory != Victory::Expedition && outlook.counters_unbanked > 0 {
        let carriers = standing(team, referee).iter().map(|one| one.id).collect();
        contests::gather_counters(team, carriers, referee);
    }
    objectives::grant_all(team, referee);
}

/// Those with a clear run make it, if that ends the battle.
fn run_home(teams: &[Side], outlook: &Outlook, referee: &mut Referee) {
    let is_all_in_hand =
        referee.rules.is_race && !referee.level.has_tasks() && referee.pieces.counters().next().is_none();
    let may_end = |&team: &Side| is_all_in_hand || would_win(team, &standing(team, referee), outlook, referee);
    let runs: Vec<_> = teams.iter().copied().filter(may_end).map(|team| Runners::of(team, referee)).collect();
    let loads: usize = runs.iter().flat_map(|run| &run.figures).map(|runner| runner.counters.len()).sum();
    let is_all_safe = is_all_in_hand && outlook.nests == 0 && loads == outlook.counters_unbanked;
    for run in runs {
        if is_all_safe || would_win(run.team, &run.figures, outlook, referee) {
            make_run(&run, referee);
        }
    }
}

/// Whether the team would have won once these were home.
fn would_win(team: Side, runners: &[Figure], outlook: &Outlook, referee: &Referee) -> bool {
    let states = referee.level.objectives.iter().zip(&referee.progress.objectives);
    let mut open = states.filter(|(_, state)| state.is_open());
    let has_enough = || has_enough_counters(team, runners, outlook, referee);
    let is_runner = |id| runners.iter().any(|runner| runner.id == id);
    let are_met = open.all(|(objective, state)| match objective.goal {
        Goal::Retrieve { .. } => state.carrier.is_some_and(is_runner),
        Goal::Escape { figures, .. } => {
            let loads = runners.iter().filter(|runner| runner.carrying.is_some()).count();
            state.escaped.get(&team).unwrap_or(&0) + runners.len() + loads >= figures
        }
        Goal::Protect { figure } => referee.figures.in_play(figure).is_none() || is_runner(figure),
        Goal::Scenario => has_enough(),
        Goal::Kill { .. } | Goal::Reach { .. } | Goal::Hold { .. } | Goal::Trigger { .. } => false,
    });
    are_met && (referee.level.has_tasks() || has_enough())
}

fn has_enough_counters(team: Side, runners: &[Figure], outlook: &Outlook, referee: &Referee) -> bool {
    let progress = &referee.progress;
    let carried: Vec<_> = runners.iter().flat_map(|runner| runner.counters.iter().copied()).collect();
    if carried.is_empty() || (outlook.nests > 0 && referee.rules.victory == Victory::Nests) {
        return false;
    }
    if !referee.rules.is_race {
        let banked = progress.banked.values().sum::<usize>() + carried.len();
        return referee.rules.victory == Victory::Salvage && banked + carried.len() > outlook.counters_unbanked;
    }
    let points: i32 = carried.iter().sum();
    let to_be_had = outlook.points_unbanked - points;
    let is_beaten = |rival: Side| progress.score[&rival] + to_be_had < progress.score[&team] + points;
    referee.level.team_sides().all(|rival| rival == team || is_beaten(rival))
}

fn make_run(run: &Runners, referee: &mut Referee) {
    let escapes = referee.level.objectives.iter().any(|objective| objective.goal.is_escape());
    let has_load = |runner: &Figure| {
        !runner.counters.is_empty() || referee.progress.objectives.iter().any(|state| state.carrier == Some(runner.id))
    };
    let figures: Vec<_> = run.figures.iter().filter(|one| escapes || has_load(one)).map(|runner| runner.id).collect();
    if figures.is_empty() {
        return;
    }
    referee.tell(Event::ClearRun { side: run.team, figures: figures.clone() });
    for &runner in &figures {
        bank_counters(runner, referee);
    }
    if escapes && let Some(&exit) = run.home.first() {
        for runner in figures {
            leave_by(runner, exit, referee);
        }
    }
}
