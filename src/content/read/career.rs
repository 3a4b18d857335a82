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
    Atmosphere, Catalogue, Dice, Feats, Level, LevelFile, Library, OperationPlan, Problems, Quality, Scenario, Side,
    StatChanges, WeaponTrait, WreckJob,
};

const CREDITS: RangeInclusive<i32> = 0..=10_000;
const WEEKS: RangeInclusive<i32> = 1..=52;
const MOST_LISTED: usize = 100;

/// Finds what the file names, or gives the cause and a hint.
type Find<'a, T> = &'a dyn Fn(&str) -> Result<T, (String, String)>;

pub struct Finders<'a> {
    pub level: Find<'a, Level>,
    pub operation: Find<'a, OperationPlan>,
}

/// It is sound only if `problems` then holds no error.
pub fn read_career(file: &LevelFile, find: &Finders, problems: &mut Problems) -> Option<CareerRules> {
    Value::parse(&file.text, problems)?.table(problems, |table| {
        table.expect(Library::Careers)?;
        table.format("career");
        table.require(&["corporation", "crew", "applicants", "first", "wreck", "finale"]);
        let mut catalogue = Catalogue::shipped().clone();
        catalogue::extend(&mut catalogue, table, Some(file));
        let first = level(table, "first", find);
        let finale = table.get("finale", |value, problems| finale(value, problems, find));
        let knacks = ["knack", "mark"].map(|key| table.at_most(key, MOST_LISTED, knack));
        let [crew, applicants] =
            ["crew", "applicants"].map(|key| table.at_most(key, 30, |line| figures::recruit(line, &catalogue)));
        let [shuttle, threat] = [("shuttle", 300), ("threat", 200)].map(|(key, start)| {
            table.section(key, |growth| Growth {
                start: growth.whole("start", 100..=2000).unwrap_or(start),
                each_week: growth.whole("each_week", 0..=100).unwrap_or(10),
            })
        });
        let weeks = table.whole("weeks", WEEKS).unwrap_or(12);
        let [knacks, marks] = knacks;
        let corporations = table.at_most("corporation", 4, corporation);
        let wrecks = table.at_most("wreck", MOST_LISTED, |line| wreck(line, &catalogue, find));
        let empty_week =
            (2..=weeks).find(|week| wrecks.iter().all(|wreck| !(wreck.weeks[0]..=wreck.weeks[1]).contains(week)));
        let lacks = [
            (
                "wreck",
                empty_week.map(|week| format!("no wreck is offered in week {week}")),
                "widen a wreck's `from_week` and `to_week`",
            ),
            (
                "corporation",
                (corporations.len() < 2).then(|| "a career needs two to four corporations".into()),
                "add `[[corporation]]`",
            ),
            ("crew", crew.is_empty().then(|| "the crew is empty".into()), "list who each corporation starts with"),
        ];
        for (key, cause, hint) in lacks {
            let spot = table.spot_of(key);
            if let Some(cause) = cause.filter(|_| !table.problems.has_errors()) {
                table.problems.error(&spot, cause, hint);
            }
        }
        Some(CareerRules {
            id: file.id.clone(),
            name: table.get("name", Value::label).unwrap_or_else(|| file.id.clone()),
            briefing: table.get("briefing", Value::text).unwrap_or_default().trim().into(),
            money: table.section("money", money),
            promotions: table.section("promotions", |table| each(table, Quality::VARIANTS, 0..=1000, &[0, 3, 9, 18])),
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
    })
}

/// A number for each of some names.
fn each<T: Display + Copy + Ord>(
    table: &mut Table,
    keys: &[T],
    range: RangeInclusive<i32>,
    usual: &[i32],
) -> BTreeMap<T, i32> {
    keys.iter()
        .zip(usual)
        .map(|(&key, &usual)| (key, table.whole(&key.to_string(), range.clone()).unwrap_or(usual)))
        .collect()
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
        wages: table.section("wages", |wages| each(wages, Quality::VARIANTS, 0..=100, &[2, 4, 6, 9])),
        by_difficulty: table
            .section("by_difficulty", |shares| each(shares, Difficulty::VARIANTS, 10..=300, &[130, 100, 90])),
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
    edge.fields()
        .for_each(|(key, by)| *by = table.whole(key, if key == "kill_ap" { 0..=2 } else { -5..=5 }).unwrap_or(0) as i8);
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

/// Why a crew could not fight a level under contract.
fn unfit(level: &Level, most_teams: usize) -> Option<(String, String)> {
    let why = match level.scenario {
        Scenario::LastStand => "is a last stand, which nobody can pull out of",
        _ if level.teams > most_teams => "is for too many teams",
        _ if level.is_fixed(Side::Team1) || level.is_fixed(Side::Team2) => "lists its own team",
        _ => return None,
    };
    Some((format!("the level `{}` {why}", level.id), "choose another".into()))
}

fn level(table: &mut Table, key: &str, find: &Finders) -> Option<Level> {
    table.get(key, |value, problems| {
        let level = (find.level)(value.text(problems)?.trim());
        let level = level.and_then(|level| unfit(&level, if key == "first" { 1 } else { 2 }).map_or(Ok(level), Err));
        level.map_err(|(cause, hint)| problems.error(&value.spot, cause, hint)).ok()
    })
}

fn finale(value: &Value, problems: &mut Problems, find: &Finders) -> Option<OperationPlan> {
    let plan = (find.operation)(value.text(problems)?.trim());
    let plan =
        plan.and_then(|plan| plan.missions.iter().find_map(|mission| unfit(&mission.level, 1)).map_or(Ok(plan), Err));
    plan.map_err(|(cause, hint)| problems.error(&value.spot, cause, hint)).ok()
}

fn wreck(table: &mut Table, catalogue: &Catalogue, find: &Finders) -> Option<WreckPlan> {
    let weeks = [table.whole("from_week", WEEKS).unwrap_or(2), table.whole("to_week", WEEKS).unwrap_or(*WEEKS.end())];
    let weight = table.whole("weight", 1..=1000).unwrap_or(1);
    let news = words(table, "news");
    let ratio = table.get("ratio", |value, problems| value.number(problems, 0.0..=5.0)).unwrap_or(1.25);
    let source = match table.has("level") {
        true => WreckSource::Made(level(table, "level", find)?.into()),
        false => WreckSource::Generated(ship(table, catalogue)?),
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
