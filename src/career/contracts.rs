//! The wrecks on the chart. They come from the career's seed and the week alone, so a seed gives everyone the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Obstacle, Roller, Setup};
use crate::board::FAR;
use crate::content::{
    Atmosphere, CareerRules, ClauseKind, ClausePlan, Goal, Level, Name, Objective, Scenario, ShipPlan, Side, WreckJob,
    WreckPlan, WreckSource,
};
use crate::workshop::{self, Blueprint};

/// The threat of each of a week's contracts, in per cent of the middling one's.
const RISKS: [i32; 4] = [70, 90, 110, 135];
/// A probe's range is this many per cent of the truth wide.
const PROBE_SPREAD: i32 = 30;
/// The counters on a wreck whose job is something else.
const LOOSE_COUNTERS: usize = 5;
const THIN_HULL: i32 = 17;
/// One for each player.
const FEWEST_OFFERED: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contract {
    /// Its `defender_ratio` is not yet set.
    pub level: Level,
    pub fee: i32,
    pub clause: Option<ClausePlan>,
    /// The probe's range for the defenders' points.
    pub strength: [i32; 2],
    /// By the middle of that range, the points of a party for which it is a fair fight.
    pub threat: i32,
    /// A lead that is offered to one corporation alone.
    pub only_for: Option<usize>,
    /// Whether two can board it.
    pub can_be_raced: bool,
    /// The truth, which no screen and no manager is told.
    pub(super) defenders: i32,
}

impl Contract {
    pub fn bonus(&self) -> i32 {
        self.clause.map_or(0, |clause| self.fee * clause.bonus / 100)
    }

    pub fn has_find(&self) -> bool {
        matches!(self.level.scenario, Scenario::Inhabited | Scenario::Infested)
    }

    /// From 1 to 5, for a party of so many points. At 3 it is a fair fight.
    pub fn danger(&self, points: i32) -> usize {
        1 + [70, 90, 110, 135].iter().filter(|&&step| 100 * self.threat > step * points).count()
    }

    /// A level for one corporation, with `share` per cent of the defenders that its designer gave it.
    pub(super) fn fixed(level: &Level, share: i32, fee: i32, owner: usize) -> Self {
        let defenders = (level.defender_ratio * f64::from(level.team_points)) as i32 * share / 100;
        Self {
            level: level.clone(),
            fee,
            clause: None,
            strength: [defenders; 2],
            threat: level.team_points * share / 100,
            only_for: Some(owner),
            can_be_raced: false,
            defenders,
        }
    }
}

pub(super) fn fee_for(rules: &CareerRules, threat: i32) -> i32 {
    rules.money.fee * threat / 100
}

/// The chart, and then a lead for some of the corporations from `first_rival` on. A hand-made wreck comes again only
/// if the chart would be too bare without it.
pub(super) fn draw_week(rules: &CareerRules, seed: u64, week: i32, first_rival: usize) -> Vec<Contract> {
    let mut dice = dice_of(seed, week);
    let plans = plans_of(rules, seed, week);
    let mut risks = RISKS;
    dice.shuffle(&mut risks);
    let mut contracts: Vec<_> =
        plans.iter().zip(risks).filter_map(|(plan, risk)| draw(rules, plan, week, risk, &mut dice)).collect();
    let ships: Vec<_> = on_offer(rules, week).filter(|plan| matches!(plan.source, WreckSource::Generated(_))).collect();
    for rival in first_rival..rules.corporations.len() {
        let has_lead = dice.die(2) == 1;
        let risk = RISKS[dice.lot(RISKS.len() - 1)];
        let lead = dice
            .by_weight(&ships, |plan| plan.weight)
            .filter(|_| has_lead)
            .and_then(|plan| draw(rules, plan, week, risk, &mut dice));
        contracts.extend(lead.map(|lead| Contract { only_for: Some(rival), ..lead }));
    }
    let first = (seed % 1000) as usize + week as usize * (RISKS.len() + rules.corporations.len());
    let made = |name: &str| {
        rules.wrecks.iter().any(|plan| matches!(&plan.source, WreckSource::Made(level) if level.name == name))
    };
    for (number, contract) in (first..).zip(contracts.iter_mut().filter(|contract| !made(&contract.level.name))) {
        workshop::rename_ship(&mut contract.level, number);
    }
    contracts
}

fn dice_of(seed: u64, week: i32) -> Roller {
    let mut source = Roller::new(seed);
    Roller::new((0..=week).map(|_| source.seed()).last().unwrap_or(seed))
}

fn on_offer(rules: &CareerRules, week: i32) -> impl Iterator<Item = &WreckPlan> {
    rules.wrecks.iter().filter(move |plan| (plan.weeks[0]..=plan.weeks[1]).contains(&week))
}

/// Those that are news come first.
fn plans_of(rules: &CareerRules, seed: u64, week: i32) -> Vec<&WreckPlan> {
    let mut dice = Roller::new(!seed);
    let mut seen: Vec<&WreckPlan> = Vec::new();
    let mut chart: Vec<_> = Vec::new();
    for week in 2..=week {
        chart = on_offer(rules, week)
            .filter(|plan| plan.news.is_some() && plan.weeks[0] == week)
            .take(RISKS.len())
            .collect();
        while chart.len() < RISKS.len() {
            let has = |plans: &[&WreckPlan], plan: &WreckPlan| plans.iter().any(|other| std::ptr::eq(*other, plan));
            let is_spent = |plan: &&WreckPlan| {
                matches!(plan.source, WreckSource::Made(_)) && (has(&seen, plan) || has(&chart, plan))
            };
            let mut fresh: Vec<_> = on_offer(rules, week).filter(|plan| !is_spent(plan)).collect();
            if fresh.is_empty() && chart.len() < FEWEST_OFFERED {
                fresh = on_offer(rules, week).filter(|plan| !has(&chart, plan)).collect();
            }
            let Some(&plan) = dice.by_weight(&fresh, |plan| if has(&chart, plan) { 1 } else { 10 * plan.weight })
            else {
                break;
            };
            chart.push(plan);
        }
        seen.extend(&chart);
    }
    chart
}

fn draw(rules: &CareerRules, plan: &WreckPlan, week: i32, risk: i32, dice: &mut Roller) -> Option<Contract> {
    let (mut level, can_be_raced) = match &plan.source {
        WreckSource::Made(level) => (Level::clone(level), level.is_race()),
        WreckSource::Generated(ship) => (generate(ship, dice)?, true),
    };
    Arc::make_mut(&mut level.catalogue).lay_over(&rules.catalogue);
    let threat = rules.threat.in_week(week) * risk / 100;
    let defenders = match level.scenario {
        Scenario::Cold => 0,
        _ if level.is_fixed(Side::Defender) => {
            level.figures.iter().map(|one| level.catalogue.price(&one.recruit)).sum()
        }
        _ => (f64::from(threat) * plan.ratio) as i32,
    };
    let lowest = 100 - dice.lot(PROBE_SPREAD as usize + 1) as i32;
    let suits = |clause: &&ClausePlan| clause.from_week <= week && can_be_kept(clause, &level);
    let clauses: Vec<_> = rules.clauses.iter().filter(suits).collect();
    let clause = dice.by_weight(&clauses, |clause| if clause.from_week == week { 4 } else { 1 }).map(|&&clause| clause);
    clause.into_iter().for_each(|clause| write_in(clause.kind, &mut level));
    Some(Contract {
        // Danger money: the fee grows faster than the threat.
        fee: fee_for(rules, threat) * risk / 100,
        strength: [lowest, lowest + PROBE_SPREAD].map(|share| defenders * share / 100),
        threat: threat * (lowest + PROBE_SPREAD / 2) / 100,
        only_for: None,
        level,
        clause,
        can_be_raced,
        defenders,
    })
}

fn can_be_kept(clause: &ClausePlan, level: &Level) -> bool {
    match clause.kind {
        ClauseKind::NoBreach => level.atmosphere != Atmosphere::Vacuum,
        ClauseKind::Deadline => {
            let is_timed = |objective: &Objective| matches!(objective.goal, Goal::Hold { .. } | Goal::Trigger { .. });
            let hurried = || Setup::new(Level { rounds: clause.round.min(level.rounds), ..level.clone() }, 0);
            let is_late = |&(_, obstacle): &(_, Obstacle)| matches!(obstacle, Obstacle::NoTime | Obstacle::NoEvent);
            !level.objectives.iter().any(is_timed)
                || !Battle::forecast(&hurried(), |_| true).obstacles.iter().any(is_late)
        }
        ClauseKind::Recorder | ClauseKind::NoLosses => true,
    }
}

fn generate(ship: &ShipPlan, dice: &mut Roller) -> Option<Level> {
    let blueprint = Blueprint { size: ship.size, ..Blueprint::new(ship.scenario, dice.seed() % 1_000_000_000) };
    let job = dice
        .by_weight(&ship.jobs, |_| 1)
        .copied()
        .filter(|job| blueprint.jobs().contains(job))
        .unwrap_or(WreckJob::Plain);
    let level = workshop::load(&workshop::generate(Blueprint { job: Some(job), ..blueprint }).ok()?, &[]).ok()?.level;
    Some(Level {
        atmosphere: ship.atmosphere,
        hull_toughness: ship.hull_toughness,
        nest_dice: ship.nest_dice,
        defenders: if ship.defenders.is_empty() { level.defenders.clone() } else { ship.defenders.clone() },
        counters: level.counters.max(LOOSE_COUNTERS),
        ..level
    })
}

/// The recorder is the level's first objective, and lies as far from the entries as can be.
fn write_in(clause: ClauseKind, level: &mut Level) {
    match clause {
        ClauseKind::NoBreach => level.hull_toughness = level.hull_toughness.or(Some(THIN_HULL)),
        ClauseKind::Recorder => {
            let deck = Arc::clone(&level.deck);
            let walk = level.deck.steps_from_entries();
            let is_taken = |at| level.objectives.iter().any(|objective| objective.goal.square() == Some(at));
            let bare = deck.squares().filter(|&at| deck.letter(at) == '.' && walk[at] < FAR && !is_taken(at));
            let goal = Goal::Retrieve { at: bare.max_by_key(|&at| walk[at]).unwrap_or_default() };
            let name = Some(Name::new("the voyage recorder"));
            level.objectives.insert(0, Objective { goal, name, points: 10, id: None, hidden: false, optional: true });
        }
        ClauseKind::Deadline | ClauseKind::NoLosses => {}
    }
}
