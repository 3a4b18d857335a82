//! Are the forces sound: do the sides suit the scenario, and can every listed figure stand where it is put?

use std::collections::BTreeSet;

use crate::battle::{RESCUE_ROUND, buying_faults, hire};
use crate::board::Tile;
use crate::content::{Fault, KindTrait, Level, Placement, Problems, Scenario, Spots};

pub(super) fn check(level: &Level, spots: &Spots, problems: &mut Problems) {
    check_scenario(level, spots, problems);
    let mut squares = BTreeSet::new();
    let mut ids = BTreeSet::new();
    for (figure, spot) in level.figures.iter().zip(&spots.figures) {
        if let Some(Fault { cause, hint }) = fault(level, figure) {
            problems.error(spot, cause, hint);
        }
        let starts_aboard = !figure.reserve && figure.event.is_none();
        if starts_aboard
            && let Some(at) = figure.at
            && !squares.insert(at)
        {
            problems.error(spot, format!("two figures stand on {at}"), "a square holds one figure");
        }
        if let Some(id) = figure.id
            && !ids.insert(id)
        {
            problems.error(spot, format!("two figures have the id `{id}`"), "give each its own");
        }
        if figure.recruit.fate_points.is_some() && !level.fate {
            problems.warn(spot, "this figure's Fate Points cannot be burnt", "add `fate = true` to the level");
        }
        let is_airless = level.starts_in_vacuum(figure.at.unwrap_or_default());
        if is_airless && level.catalogue.kind(figure.recruit.kind).breathes() && figure.recruit.suit == 0 {
            problems.warn(spot, "this figure has no spacesuit, and will die in round 1", "add `suit = 1`");
        }
    }
    check_teams(level, spots, problems);
}

fn check_scenario(level: &Level, spots: &Spots, problems: &mut Problems) {
    let mut error = |key: &str, cause: &str, hint: &str| problems.error(&spots.key(key), cause, hint);
    let is_cold = level.scenario == Scenario::Cold;
    let is_last_stand = level.scenario == Scenario::LastStand;
    if is_cold && !level.is_race() {
        error("teams", "a cold wreck needs two or more teams", "set `teams = 2`");
    }
    if is_last_stand && level.is_race() {
        error("teams", "a last stand has one team", "remove `teams`");
    }
    if level.rescue && !is_last_stand {
        error("rescue", "only a last stand has a rescue", "remove `rescue`");
    }
    if level.rescue && level.rounds < RESCUE_ROUND {
        error("rounds", "the battle ends before rescue comes in round 11", "allow more rounds");
    }
    if is_cold && level.nests > 0 {
        error("nests", "a cold wreck has no nests", "remove them, or change the scenario");
    }
    if level.first.is_some_and(|first| level.sides().all(|side| side != first)) {
        error("first", "that side is not in this battle", "name one that is, or raise `teams`");
    }
    if level.scenario == Scenario::Infested && level.nests == 0 && level.plays_scenario() {
        let hint = if level.is_wholly_fixed() { "mark one with `N`" } else { "set `nests` to 1 or more" };
        problems.warn(&spots.key("nests"), "there is no nest, so the battle is won at once", hint);
    }
    if level.is_race() && !level.has_hive() && level.counters == 0 && level.plays_scenario() {
        let hint = if level.is_wholly_fixed() { "mark some with `$`" } else { "set `counters` to 1 or more" };
        problems.warn(&spots.key("counters"), "there are no counters to race for", hint);
    }
}

fn fault(level: &Level, figure: &Placement) -> Option<Fault> {
    if level.sides().all(|side| side != figure.side) {
        return Some(Fault::new(
            format!("{} is not in this battle", figure.side),
            "check `side`, `teams` and `scenario`",
        ));
    }
    if figure.reserve && figure.event.is_some() {
        return Some(Fault::new("a figure that an event brings cannot also be in reserve", "remove `reserve`"));
    }
    if figure.blip && figure.side.is_team() {
        return Some(Fault::new("only defenders can be blips", "remove `blip`"));
    }
    if figure.suit_worn && figure.recruit.suit == 0 {
        return Some(Fault::new("`suit_worn` is set, but the figure has no suit", "add `suit = 1`"));
    }
    if figure.reserve && figure.at.is_none() && level.scenario == Scenario::LastStand {
        return Some(Fault::new(
            "a last stand has no entry for a reserve to arrive by",
            "say where it arrives with `at`",
        ));
    }
    let deck = &level.deck;
    let at = figure.at?;
    let obstacle = match deck.tile(at) {
        Tile::Outside => "outside the ship",
        Tile::Wall => "in a wall",
        Tile::Crate => "on a crate",
        Tile::Door if level.door_state(at).is_shut() && figure.event.is_none() => {
            return Some(Fault::new(format!("{at} is in a shut door"), "open it with a [[door]], or move the figure"));
        }
        Tile::Tunnel if level.catalogue.kind(figure.recruit.kind).is(KindTrait::Large) => {
            "in a tunnel, too narrow for a large figure"
        }
        Tile::Floor if level.is_wholly_fixed() && deck.is_site(at, 'N') => "on a nest",
        _ => return None,
    };
    Some(Fault::new(format!("{at} is {obstacle}"), "squares are [x, y], counted from 0 at the top left of the map"))
}

/// For a listed team the limits on buying are advice, and only its cost is worth a warning.
fn check_teams(level: &Level, spots: &Spots, problems: &mut Problems) {
    for team in level.team_sides() {
        let own = || level.figures.iter().filter(|figure| figure.side == team);
        let listed: Vec<_> = own().filter(|figure| !figure.extra).map(|figure| figure.recruit.clone()).collect();
        let recruits = if listed.is_empty() { hire(level) } else { listed };

        let points: i32 = recruits.iter().map(|recruit| level.catalogue.price(recruit)).sum();
        if points > level.team_points {
            let faults: Vec<_> = buying_faults(level, &recruits).iter().map(ToString::to_string).collect();
            let faults = faults.join("; ");
            problems.warn(
                &spots.key("team_points"),
                format!("{team} breaks the limits on buying: {faults}"),
                "raise `team_points`",
            );
        }
    }
}
