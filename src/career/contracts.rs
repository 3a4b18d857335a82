//! The wrecks on the chart. They come from the career's seed and the week alone, so a seed gives everyone the same.

use std::ops::Index;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clauses::{can_be_kept, write_in};
use super::ids::{ContractId, CorporationId};
use crate::battle::Roller;
use crate::content::{CareerRules, ClausePlan, Level, Scenario, ShipPlan, Side, WreckJob, WreckPlan, WreckSource};
use crate::workshop::{self, Blueprint};

/// The threat of each of a week's contracts, in per cent of the middling one's.
const RISKS: [i32; 4] = [70, 90, 110, 135];
/// A wreck is one step more dangerous for each of these that its threat passes, in per cent of the party's points.
const DANGER_STEPS: [i32; 4] = [70, 90, 110, 135];
/// A probe's range is this many per cent of the truth wide.
const PROBE_SPREAD: i32 = 30;
/// The counters on a wreck whose job is something else.
const LOOSE_COUNTERS: usize = 5;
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
    pub only_for: Option<CorporationId>,
    /// Whether two can board it.
    pub can_be_raced: bool,
    /// The truth, which no screen and no manager is told.
    pub(super) defenders: i32,
}

impl Index<ContractId> for Vec<Contract> {
    type Output = Contract;

    fn index(&self, id: ContractId) -> &Contract {
        &self[id.0]
    }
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
        1 + DANGER_STEPS.iter().filter(|&&step| 100 * self.threat > step * points).count()
    }

    /// Puts the middle of the probe's range in place of the truth.
    pub(super) fn hide_defenders(&mut self) {
        let [least, most] = self.strength;
        self.defenders = least.midpoint(most);
    }

    /// A level for one corporation, with `share` per cent of the defenders that its designer gave it.
    pub(super) fn fixed(level: &Level, share: i32, fee: i32, owner: CorporationId) -> Self {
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
        let plan = dice.by_weight(&ships, |plan| plan.weight);
        if has_lead
            && let Some(plan) = plan
            && let Some(lead) = draw(rules, plan, week, risk, &mut dice)
        {
            contracts.push(Contract { only_for: Some(CorporationId(rival)), ..lead });
        }
    }
    let first_number = (seed % 1000) as usize + week as usize * (RISKS.len() + rules.corporations.len());
    let generated = contracts.iter_mut().filter(|contract| !is_hand_made(rules, &contract.level.name));
    for (number, contract) in (first_number..).zip(generated) {
        workshop::rename_ship(&mut contract.level, number);
    }
    contracts
}

fn is_hand_made(rules: &CareerRules, name: &str) -> bool {
    rules.wrecks.iter().any(|plan| matches!(&plan.source, WreckSource::Made(level) if level.name == name))
}

fn dice_of(seed: u64, week: i32) -> Roller {
    let mut source = Roller::new(seed);
    let mut week_seed = seed;
    for _ in 0..=week {
        week_seed = source.seed();
    }
    Roller::new(week_seed)
}

fn on_offer(rules: &CareerRules, week: i32) -> impl Iterator<Item = &WreckPlan> {
    rules.wrecks.iter().filter(move |plan| (plan.weeks[0]..=plan.weeks[1]).contains(&week))
}

/// Each week's chart depends on those before it, so all are drawn.
fn plans_of(rules: &CareerRules, seed: u64, week: i32) -> Vec<&WreckPlan> {
    let mut dice = Roller::new(!seed);
    let mut seen = Vec::new();
    let mut chart = Vec::new();
    for week in 2..=week {
        chart = draw_chart(rules, week, &seen, &mut dice);
        seen.extend(&chart);
    }
    chart
}

/// Those that are news come first.
fn draw_chart<'a>(rules: &'a CareerRules, week: i32, seen: &[&WreckPlan], dice: &mut Roller) -> Vec<&'a WreckPlan> {
    let news = on_offer(rules, week).filter(|plan| plan.news.is_some() && plan.weeks[0] == week);
    let mut chart: Vec<_> = news.take(RISKS.len()).collect();
    while chart.len() < RISKS.len() {
        let is_spent = |plan: &WreckPlan| {
            matches!(plan.source, WreckSource::Made(_)) && (is_among(plan, seen) || is_among(plan, &chart))
        };
        let mut fresh: Vec<_> = on_offer(rules, week).filter(|plan| !is_spent(plan)).collect();
        if fresh.is_empty() && chart.len() < FEWEST_OFFERED {
            fresh = on_offer(rules, week).filter(|plan| !is_among(plan, &chart)).collect();
        }
        let weight = |plan: &&WreckPlan| if is_among(plan, &chart) { 1 } else { 10 * plan.weight };
        let Some(&plan) = dice.by_weight(&fresh, weight) else { break };
        chart.push(plan);
    }
    chart
}

/// Two plans that are alike are still two.
fn is_among(plan: &WreckPlan, plans: &[&WreckPlan]) -> bool {
    plans.iter().any(|&other| std::ptr::eq(other, plan))
}

fn draw(rules: &CareerRules, plan: &WreckPlan, week: i32, risk: i32, dice: &mut Roller) -> Option<Contract> {
    let (mut level, can_be_raced) = match &plan.source {
        WreckSource::Made(level) => (Level::clone(level), level.is_race()),
        WreckSource::Generated(ship) => (generate(ship, dice)?, true),
    };
    Arc::make_mut(&mut level.catalogue).lay_over(&rules.catalogue);
    let threat = rules.threat.in_week(week) * risk / 100;
    let defenders = if level.scenario == Scenario::Cold {
        0
    } else if level.is_fixed(Side::Defender) {
        level.figures.iter().map(|one| level.catalogue.price(&one.recruit)).sum()
    } else {
        (f64::from(threat) * plan.ratio) as i32
    };
    let lowest = 100 - dice.lot(PROBE_SPREAD as usize + 1) as i32;
    let clause = draw_clause(rules, &level, week, dice);
    if let Some(clause) = clause {
        write_in(clause.kind, &mut level);
    }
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

/// One that is new this week is the likeliest.
fn draw_clause(rules: &CareerRules, level: &Level, week: i32, dice: &mut Roller) -> Option<ClausePlan> {
    let suits = |clause: &ClausePlan| clause.from_week <= week && can_be_kept(clause, level);
    let clauses: Vec<_> = rules.clauses.iter().copied().filter(suits).collect();
    dice.by_weight(&clauses, |clause| if clause.from_week == week { 4 } else { 1 }).copied()
}

fn generate(ship: &ShipPlan, dice: &mut Roller) -> Option<Level> {
    let blueprint = Blueprint { size: ship.size, ..Blueprint::new(ship.scenario, dice.seed() % 1_000_000_000) };
    let job = match dice.by_weight(&ship.jobs, |_| 1) {
        Some(&job) if blueprint.jobs().contains(&job) => job,
        _ => WreckJob::Plain,
    };
    let file = workshop::generate(Blueprint { job: Some(job), ..blueprint }).ok()?;
    let level = workshop::load(&file, &[]).ok()?.level;
    Some(Level {
        atmosphere: ship.atmosphere,
        hull_toughness: ship.hull_toughness,
        nest_dice: ship.nest_dice,
        defenders: if ship.defenders.is_empty() { level.defenders.clone() } else { ship.defenders.clone() },
        counters: level.counters.max(LOOSE_COUNTERS),
        ..level
    })
}
