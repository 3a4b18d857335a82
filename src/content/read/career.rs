//! A career's file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use strum::VariantArray;

use super::script::{id, words};
use super::table::Table;
use super::value::Value;
use super::{catalogue, figures};
use crate::board::MAX_SIDE;
use crate::content::career_rules::*;
use crate::content::{
    Atmosphere, Catalogue, Dice, Fault, Feats, Level, LevelFile, Library, OperationPlan, Problems, Quality, Scenario,
    Side, StatChanges, WeaponTrait, WreckJob,
};

const CREDITS: RangeInclusive<i32> = 0..=10_000;
const WEEKS: RangeInclusive<i32> = 1..=52;
const MOST_LISTED: usize = 100;

/// Finds what the file names.
type Find<'a, T> = &'a dyn Fn(&str) -> Result<T, Fault>;

pub struct Finders<'a> {
    pub level: Find<'a, Level>,
    pub operation: Find<'a, OperationPlan>,
}

/// It is sound only if `problems` then holds no error.
pub fn read_career(file: &LevelFile, find: &Finders, problems: &mut Problems) -> Option<CareerRules> {
    Value::parse(&file.text, problems)?.table(problems, |table| rules(table, file, find))
}

fn rules(table: &mut Table, file: &LevelFile, find: &Finders) -> Option<CareerRules> {
    table.expect(Library::Careers)?;
    table.format("career");
    table.require(&["corporation", "crew", "applicants", "first", "wreck", "finale"]);
    let mut catalogue = Catalogue::shipped().clone();
    catalogue::extend(&mut catalogue, table, Some(file));
    let first = table.get("first", |value, problems| level(value, problems, find, 1));
    let finale = table.get("finale", |value, problems| finale(value, problems, find));
    let knacks = table.at_most("knack", MOST_LISTED, knack);
    let marks = table.at_most("mark", MOST_LISTED, knack);
    let crew = table.at_most("crew", 30, |line| figures::recruit(line, &catalogue));
    let applicants = table.at_most("applicants", 30, |line| figures::recruit(line, &catalogue));
    let shuttle = table.section("shuttle", |table| growth(table, 300));
    let threat = table.section("threat", |table| growth(table, 200));
    let weeks = table.whole("weeks", WEEKS).unwrap_or(12);
    let corporations = table.at_most("corporation", 4, corporation);
    let wrecks = table.at_most("wreck", MOST_LISTED, |line| wreck(line, &catalogue, find));
    // After any other error, a list may be short only because a line of it could not be read.
    if !table.problems.has_errors() {
        if let Some(week) = week_with_no_wreck(&wrecks, weeks) {
            let cause = format!("no wreck is offered in week {week}");
            table.error_at("wreck", cause, "widen a wreck's `from_week` and `to_week`");
        } else if corporations.len() < 2 {
            table.error_at("corporation", "a career needs two to four corporations", "add `[[corporation]]`");
        } else if crew.is_empty() {
            table.error_at("crew", "the crew is empty", "list who each corporation starts with");
        }
    }
    Some(CareerRules {
        id: file.id.clone(),
        name: table.get("name", Value::label).unwrap_or_else(|| file.id.clone()),
        briefing: table.get("briefing", Value::text).unwrap_or_default().trim().into(),
        money: table.section("money", money),
        promotions: table.section("promotions", |table| numbers(table, Quality::VARIANTS, 0..=1000, &[0, 3, 9, 18])),
        store: table.at_most("store", MOST_LISTED, |line| stock(line, &catalogue)),
        feats: table.section("fate", |fate| Feats {
            melee_wounds: fate.whole("melee_wounds", CREDITS).unwrap_or(25),
            armour_saves: fate.whole("armour_saves", CREDITS).unwrap_or(10),
        }),
        clauses: table.at_most("clause", MOST_LISTED, clause),
        finale_defenders: table.list("finale_defenders", |share, problems| share.whole(problems, 10..=300)),
        first: first?,
        finale: finale?,
        catalogue: Arc::new(catalogue),
        weeks,
        shuttle,
        threat,
        corporations,
        crew,
        applicants,
        knacks,
        marks,
        wrecks,
    })
}

fn growth(table: &mut Table, usual_start: i32) -> Growth {
    Growth {
        start: table.whole("start", 100..=2000).unwrap_or(usual_start),
        each_week: table.whole("each_week", 0..=100).unwrap_or(10),
    }
}

/// The first week has a level of its own.
fn week_with_no_wreck(wrecks: &[WreckPlan], weeks: i32) -> Option<i32> {
    let is_offered = |wreck: &WreckPlan, week| (wreck.weeks[0]..=wreck.weeks[1]).contains(&week);
    (2..=weeks).find(|&week| !wrecks.iter().any(|wreck| is_offered(wreck, week)))
}

/// A number for each of some names.
fn numbers<T: Display + Copy + Ord>(
    table: &mut Table,
    keys: &[T],
    range: RangeInclusive<i32>,
    usual: &[i32],
) -> BTreeMap<T, i32> {
    let mut numbers = BTreeMap::new();
    for (&key, &usual) in keys.iter().zip(usual) {
        numbers.insert(key, table.whole(&key.to_string(), range.clone()).unwrap_or(usual));
    }
    numbers
}

fn money(table: &mut Table) -> MoneyRules {
    let mut credits = |key, usual| table.whole(key, CREDITS).unwrap_or(usual);
    MoneyRules {
        start: credits("start", 200),
        debt: credits("debt", 600),
        instalment: credits("instalment", 50),
        overdraft: credits("overdraft", 100),
        signing: credits("signing", 10),
        berth: credits("berth", 100),
        mending: credits("mending", 5),
        clinic: credits("clinic", 20),
        fee: table.whole("fee", 0..=300).unwrap_or(60),
        salvage: table.whole("salvage", 0..=300).unwrap_or(100),
        wages: table.section("wages", |wages| numbers(wages, Quality::VARIANTS, 0..=100, &[2, 4, 6, 9])),
        by_difficulty: table
            .section("by_difficulty", |shares| numbers(shares, Difficulty::VARIANTS, 10..=300, &[130, 100, 90])),
    }
}

fn corporation(table: &mut Table) -> Option<CorporationPlan> {
    table.require(&["name"]);
    let motto = words(table, "motto").unwrap_or_default();
    let temperament = table.one_of("temperament", Management::VARIANTS);
    Some(CorporationPlan {
        name: table.get("name", id)?,
        motto,
        temperament: temperament.unwrap_or(Management::Shrewd),
    })
}

fn knack(table: &mut Table) -> Option<Knack> {
    table.require(&["name"]);
    let mut edge = StatChanges::default();
    for (key, change) in edge.fields() {
        let range = if key == "kill_ap" { 0..=2 } else { -5..=5 };
        *change = table.whole(key, range).unwrap_or(0) as i8;
    }
    if edge == StatChanges::default() {
        table.problems.warn(table.spot, "this changes nothing", "give it an effect, such as `melee = 2`");
    }
    Some(Knack { name: table.get("name", id)?, edge })
}

fn stock(table: &mut Table, catalogue: &Catalogue) -> Option<Stock> {
    let carried = |id| if catalogue.weapon(id).is(WeaponTrait::Thrown) { Kit::Gear(id) } else { Kit::Weapon(id) };
    let values = 1..=(catalogue.armour.len() as i32 - 1).max(1);
    let kit = [
        table.get("weapon", |value, problems| figures::weapon_id(value, problems, catalogue)).map(carried),
        table.whole("armour", values.clone()).map(Kit::Armour),
        table.whole("suit", values).map(Kit::Suit),
    ];
    if ["weapon", "armour", "suit"].iter().filter(|key| table.has(key)).count() != 1 {
        table.problems.error(
            table.spot,
            "a line of the store is one thing",
            "give one of `weapon`, `armour` and `suit`",
        );
    }
    let finds = table.whole("finds", 0..=100).unwrap_or(0);
    Some(Stock { kit: kit.into_iter().flatten().next()?, finds })
}

fn clause(table: &mut Table) -> Option<ClausePlan> {
    table.require(&["kind"]);
    let from_week = table.whole("from_week", WEEKS).unwrap_or(1);
    let bonus = table.whole("bonus", 0..=300).unwrap_or(30);
    let round = table.whole("round", 1..=1000).unwrap_or(12);
    Some(ClausePlan { kind: table.one_of("kind", ClauseKind::VARIANTS)?, from_week, bonus, round })
}

/// Whether a crew could fight a level under contract.
fn check_fit(level: &Level, most_teams: usize) -> Result<(), Fault> {
    let why = if level.scenario == Scenario::LastStand {
        "is a last stand, which nobody can pull out of"
    } else if level.teams > most_teams {
        "is for too many teams"
    } else if level.is_fixed(Side::Team1) || level.is_fixed(Side::Team2) {
        "lists its own team"
    } else {
        return Ok(());
    };
    Err(Fault::new(format!("the level `{}` {why}", level.id), "choose another"))
}

fn level(value: &Value, problems: &mut Problems, find: &Finders, most_teams: usize) -> Option<Level> {
    let found = (find.level)(value.text(problems)?.trim());
    let level = problems.accept(&value.spot, found)?;
    problems.accept(&value.spot, check_fit(&level, most_teams))?;
    Some(level)
}

fn finale(value: &Value, problems: &mut Problems, find: &Finders) -> Option<OperationPlan> {
    let found = (find.operation)(value.text(problems)?.trim());
    let plan = problems.accept(&value.spot, found)?;
    for mission in &plan.missions {
        problems.accept(&value.spot, check_fit(&mission.level, 1))?;
    }
    Some(plan)
}

fn wreck(table: &mut Table, catalogue: &Catalogue, find: &Finders) -> Option<WreckPlan> {
    let weeks = [table.whole("from_week", WEEKS).unwrap_or(2), table.whole("to_week", WEEKS).unwrap_or(*WEEKS.end())];
    let weight = table.whole("weight", 1..=1000).unwrap_or(1);
    let news = words(table, "news");
    let ratio = table.get("ratio", |value, problems| value.number(problems, 0.0..=5.0)).unwrap_or(1.25);
    let source = if table.has("level") {
        let level = table.get("level", |value, problems| level(value, problems, find, 2))?;
        WreckSource::Made(level.into())
    } else {
        WreckSource::Generated(ship(table, catalogue)?)
    };
    Some(WreckPlan { weeks, weight, ratio, news, source })
}

fn ship(table: &mut Table, catalogue: &Catalogue) -> Option<ShipPlan> {
    table.allow(&["level"]);
    table.require(&["scenario"]);
    let side = |table: &mut Table, key, least, usual| table.whole(key, least..=MAX_SIDE as i32 / 2).unwrap_or(usual);
    let scenario =
        table.one_of("scenario", &[Scenario::Cold, Scenario::Robot, Scenario::Inhabited, Scenario::Infested]);
    Some(ShipPlan {
        size: [side(table, "width", 28, 40), side(table, "height", 16, 22)],
        jobs: table.list("jobs", |value, problems| value.one_of(problems, "job", WreckJob::VARIANTS)),
        atmosphere: table.one_of("atmosphere", Atmosphere::VARIANTS).unwrap_or_default(),
        hull_toughness: table.whole("hull_toughness", 1..=1000),
        nest_dice: table.get("nest_dice", Value::dice).unwrap_or(Dice::D6),
        defenders: table.at_most("defenders", MOST_LISTED, |line| figures::draw(line, catalogue)),
        scenario: scenario?,
    })
}
