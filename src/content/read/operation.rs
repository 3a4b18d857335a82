//! An operation's file.

use super::script::id;
use super::table::Table;
use super::value::Value;
use crate::content::{Fault, LONGEST_STORY, Level, LevelFile, Library, Mission, Name, OperationPlan, Problems, Spot};

const MOST_MISSIONS: usize = 50;

/// Finds the level that a mission names.
type FindLevel<'a> = &'a mut dyn FnMut(&str) -> Result<Level, Fault>;

/// The mission that `won` or `lost` names.
struct Link {
    id: Name,
    spot: Spot,
}

/// A mission whose links are still names.
struct Unlinked {
    id: Name,
    spot: Spot,
    mission: Option<Mission>,
    won: Option<Link>,
    lost: Option<Link>,
}

/// With the place of each mission. It is sound only if `problems` then holds no error.
pub fn read_operation(
    file: &LevelFile,
    find_level: FindLevel,
    problems: &mut Problems,
) -> Option<(OperationPlan, Vec<Spot>)> {
    Value::parse(&file.text, problems)?.table(problems, |table| {
        table.expect(Library::Operations)?;
        table.format("operation");
        let name = table.get("name", Value::label).unwrap_or_else(|| file.id.clone());
        let description = story(table, "description");
        let victory = story(table, "victory");
        let defeat = story(table, "defeat");
        let team_points = table.whole("team_points", 1..=50_000);
        let listed = table.at_most("mission", MOST_MISSIONS, |mission| unlinked(mission, find_level));
        if table.value("mission").is_none_or(|list| list.len() == 0) {
            table.problems.error(
                table.spot,
                "the operation has no mission",
                "add `[[mission]]`, with an `id` and a `level`",
            );
        }
        let spots = listed.iter().map(|one| one.spot.clone()).collect();
        let missions = link_all(listed, table.problems)?;
        let team_points = team_points.unwrap_or(missions.first()?.level.team_points);
        Some((OperationPlan { id: file.id.clone(), name, description, victory, defeat, team_points, missions }, spots))
    })
}

fn story(table: &mut Table, key: &str) -> String {
    let story = table.get(key, Value::text).unwrap_or_default().trim().to_owned();
    if story.chars().count() > LONGEST_STORY {
        table.error_at(key, format!("`{key}` is over the limit of 4,000 characters"), "shorten it");
    }
    story
}

fn unlinked(table: &mut Table, find_level: FindLevel) -> Option<Unlinked> {
    table.require(&["id", "level"]);
    let level = table.get("level", |value, problems| {
        let found = find_level(value.text(problems)?.trim());
        problems.accept(&value.spot, found)
    });
    let won = link(table, "won");
    let lost = link(table, "lost");
    let story = story(table, "story");
    let resupply = table.whole("resupply", 0..=10_000).unwrap_or(0);
    let id = table.get("id", id)?;
    let mission = level.map(|level| Mission { id, level, story, won: None, lost: None, resupply });
    Some(Unlinked { id, spot: table.spot_of("id"), mission, won, lost })
}

fn link(table: &mut Table, key: &str) -> Option<Link> {
    Some(Link { id: table.get(key, id)?, spot: table.spot_of(key) })
}

/// Every mission is looked at, whatever is wrong with an earlier one.
fn link_all(listed: Vec<Unlinked>, problems: &mut Problems) -> Option<Vec<Mission>> {
    let ids: Vec<_> = listed.iter().map(|one| one.id.to_string()).collect();
    let mut missions = Vec::new();
    for (index, one) in listed.into_iter().enumerate() {
        if ids[..index].contains(&ids[index]) {
            problems.error(&one.spot, format!("two missions have the id `{}`", one.id), "give each its own");
        }
        let won = one.won.and_then(|link| follow(&link, &ids, problems));
        let lost = one.lost.and_then(|link| follow(&link, &ids, problems));
        missions.push(one.mission.map(|mission| Mission { won, lost, ..mission }));
    }
    missions.into_iter().collect()
}

fn follow(link: &Link, ids: &[String], problems: &mut Problems) -> Option<usize> {
    let found = ids.iter().position(|id| id == link.id.as_str());
    if found.is_none() {
        problems.unknown(&link.spot, "mission", link.id.as_str(), ids);
    }
    found
}
