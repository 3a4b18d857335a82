//! Who acts now, and who is still to act this round.

use std::collections::BTreeMap;

use bevy::color::Alpha;

use crate::battle::{View, defender_limit};
use crate::content::{Level, Side};
use crate::game::ui::*;
use crate::game::words::{sentence, shortened, side_name, squad_name};

const MOST_TURNS_SHOWN: usize = 5;
const LONGEST_NAME: usize = 14;
/// In the UI's units: what the turns may take of the bar beside a race's scores, one's frame, and one letter.
const ROOM: usize = 400;
const PILL: usize = 45;
const LETTER: usize = 8;
/// Not translated: it is dropped from a name that a level's or a campaign's file gives, and those stay as written.
const ARTICLE: &str = "The ";

pub(super) fn layout(view: &View) -> El {
    let is_uncertain = view.progress.round > 0 && !view.blips.is_empty() && defender_activations_left(view).is_none();
    let turns = row().gap(6.0).rigid().with_all(pills(view));
    if is_uncertain {
        turns.hint(say!(hud_turns_uncertain)).with(text("+?", 14.0).bold().colour(side_colour(Side::Defender)))
    } else {
        turns.hint(say!(hud_turns))
    }
}

/// Where there are several teams, a turn goes by its side's name. A lone team's go by its squads'.
fn pills(view: &View) -> Vec<El> {
    let level = &view.level;
    let turns = turns_left(view).into_iter().enumerate();
    if view.rules.crews_last || view.rules.is_race {
        let longest = level.sides().map(|side| short_name(level, side).chars().count()).max().unwrap_or(0);
        let fitting = (ROOM / (PILL + LETTER * longest)).max(2);
        return turns
            .take(fitting)
            .map(|(index, side)| pill(level, side, short_name(level, side), index == 0))
            .collect();
    }
    let active = view.progress.activation.and_then(|activation| activation.squad);
    let mut ready: BTreeMap<_, _> =
        level.team_sides().map(|side| (side, view.ready_squads(side).into_iter())).collect();
    let mut pills = Vec::new();
    for (index, side) in turns {
        let squad = match active {
            Some(squad) if index == 0 && side.is_team() => Some(squad),
            _ => ready.get_mut(&side).and_then(Iterator::next),
        };
        let name = match squad {
            Some(squad) => squad_name(squad),
            None => short_name(level, side),
        };
        pills.push(pill(level, side, name, index == 0));
    }
    pills
}

fn pill(level: &Level, side: Side, name: String, is_now: bool) -> El {
    let colour = side_colour(level.livery(side));
    let ink = if is_now { SPACE } else { colour };
    let pill = row().centred().gap(5.0).height(28.0).pad(11.0, 0.0).round(14.0).border(colour.with_alpha(0.6));
    pill.when(is_now, |pill| pill.fill(colour))
        .with(badge(level.livery(side), 12.0).colour(ink))
        .with(text(name, 13.0).bold().one_line().colour(ink))
}

fn short_name(level: &Level, side: Side) -> String {
    let goes_by_badge = level.is_race() && level.party(side).is_none() && !level.side_names.contains_key(&side);
    match side {
        Side::Team1 if goes_by_badge => say!(hud_team1_short),
        Side::Team2 if goes_by_badge => say!(hud_team2_short),
        Side::Team3 if goes_by_badge => say!(hud_team3_short),
        Side::Team4 if goes_by_badge => say!(hud_team4_short),
        _ => abridged(&side_name(level, side)),
    }
}

/// A long name goes by its first word.
fn abridged(name: &str) -> String {
    let mut name = name.trim_start_matches(ARTICLE);
    if name.chars().count() > LONGEST_NAME {
        name = name.split(' ').next().unwrap_or(name);
    }
    sentence(&shortened(name, LONGEST_NAME))
}

pub(super) fn defender_activations_left(view: &View) -> Option<usize> {
    let squads = view.figures.iter().map(|figure| (figure.side, figure.squad));
    let limit = defender_limit(view.rules, &view.progress, squads)?;
    Some(limit.saturating_sub(view.progress.defender_activations))
}

/// As far as the viewer can tell.
fn activations_left(view: &View, side: Side) -> usize {
    let squads = view.ready_squads(side).len();
    if side.is_team() {
        return squads;
    }
    match defender_activations_left(view) {
        Some(left) => left.min(squads + view.blips.len()),
        None if view.progress.defender_activations == 0 && !view.blips.is_empty() => squads.max(1),
        None => squads,
    }
}

/// The activations that this round still holds, from the one under way.
fn turns_left(view: &View) -> Vec<Side> {
    let progress = &view.progress;
    let initiative = &progress.initiative;
    let mut left: BTreeMap<_, _> = initiative.iter().map(|&side| (side, activations_left(view, side))).collect();
    let mut turns = Vec::new();
    if let Some(activation) = progress.activation {
        turns.push(activation.side);
    }
    let first = initiative.iter().position(|&side| Some(side) == progress.turn).map_or(0, |index| index + turns.len());
    for side in initiative.iter().cycle().skip(first).take(initiative.len() * MOST_TURNS_SHOWN) {
        if let Some(count @ 1..) = left.get_mut(side) {
            *count -= 1;
            turns.push(*side);
        }
    }
    turns.truncate(MOST_TURNS_SHOWN);
    turns
}
