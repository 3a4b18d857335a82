//! A campaign's battles: the raiders' waves, and how an expedition or a wall battle ends.

use bevy_ecs::prelude::*;

use super::arrivals::arrive_at;
use super::belongings::bank_counters;
use crate::battle::ruleset::Raiders;
use crate::battle::state::{Presence, Referee};
use crate::battle::{Ending, Event, Figure, Outcome, Placing, Victory, is_fixed, place_for};
use crate::content::{FigureId, Side, SquadId};

/// The rounds from one wave to the next, unless the wall is clear sooner.
const WAVE_EVERY: i32 = 2;
const RAIDERS_A_SQUAD: usize = 7;

/// Raiders arrive on and round the defender sites.
pub fn wave(mut referee: Referee) {
    let Some(Raiders { wave, .. }) = referee.rules.raiders else { return };
    let Some(raid) = referee.progress.raid else { return };
    let is_clear = referee.figures.with(Presence::Aboard).all(|one| one.side.is_team());
    if raid.due == 0 || !(is_clear || referee.progress.round % WAVE_EVERY == 1) {
        return;
    }
    let raiders = draw_raiders(wave.min(raid.due), &mut referee);
    referee.tell(Event::Wave { size: raiders.len(), due: raid.due - raiders.len() });
    for band in raiders.chunks(RAIDERS_A_SQUAD) {
        let squad = referee.serials.squad();
        for raider in band {
            arrive_at(Figure { squad, ..raider.clone() }, raider.at, &mut referee);
        }
    }
}

/// As many of `count` as there is room for, in the order of their squares. They have no squads yet.
fn draw_raiders(count: usize, referee: &mut Referee) -> Vec<Figure> {
    let level = referee.level.shared();
    let mut sites = level.deck.sites('B');
    referee.dice.shuffle(&mut sites);
    let mut occupancy = referee.occupancy.clone();
    let mut raiders = Vec::new();
    for _ in 0..count {
        let Some(line) = referee.dice.by_weight(&level.defenders, |line| line.weight) else { break };
        let id = referee.serials.figure(Side::Defender);
        let squad = SquadId::new("");
        let raider = Figure::new(id, Side::Defender, squad, &line.recruit(), &level.catalogue);
        let free_site = sites.iter().find(|&&site| occupancy.is_free(site)).map(std::slice::from_ref);
        let placing = Placing::Near(free_site.unwrap_or(&sites));
        let Some(at) = place_for(&level, *referee.rules, &occupancy, &referee.hazards, &raider, placing) else { break };
        occupancy.occupy(at, Side::Defender, false);
        raiders.push(Figure { at, ..raider });
    }
    raiders.sort_by_key(|raider| raider.at);
    raiders
}

pub fn judge(In(round_over): In<bool>, mut referee: Referee) {
    let level = referee.level.shared();
    let fielded: Vec<_> =
        referee.figures.all().filter(|one| matches!(one.presence, Presence::Aboard | Presence::Reserve)).collect();
    let is_fielded = |&side: &Side| fielded.iter().any(|one| one.side == side && !is_fixed(&level, one));
    let teams: Vec<_> = level.team_sides().filter(is_fielded).collect();
    let has_nests = referee.pieces.living_nests().next().is_some();
    let is_clear = !has_nests && fielded.iter().all(|one| one.side.is_team());
    let is_all_banked = referee.pieces.counters().next().is_none() && fielded.iter().all(|one| one.counters.is_empty());
    let raid = referee.progress.raid;
    let ending = if is_clear
        && let Some(raid) = raid
        && raid.due == 0
    {
        if raid.through == 0 { Ending::Repelled } else { Ending::BrokeIn }
    } else if raid.is_none() && is_all_banked && !has_nests {
        Ending::CountersBanked
    } else if raid.is_none()
        && is_clear
        && let [team] = teams[..]
    {
        let carriers = fielded.iter().map(|carrier| carrier.id).collect();
        gather_counters(team, carriers, &mut referee);
        Ending::ShipCleared
    } else if teams.is_empty() {
        Ending::NoSalvagers
    } else if round_over && referee.progress.round >= level.rounds {
        Ending::RoundLimit
    } else {
        return;
    };
    referee.end(Outcome { winner: winner(ending, &referee), ending });
}

/// With nobody to contest them, hauling the counters home would only take time.
pub fn gather_counters(side: Side, carriers: Vec<FigureId>, referee: &mut Referee) {
    for carrier in carriers {
        bank_counters(carrier, referee);
    }
    let counters = referee.pieces.counters().count();
    let points = referee.pieces.counters().map(|counter| counter.value).sum();
    referee.tell(Event::Gathered { side, counters, points });
    referee.score(side, points);
}

/// Unless the teams have lost, the one that has scored more than any other.
fn winner(ending: Ending, referee: &Referee) -> Option<Side> {
    let teams = || referee.level.team_sides();
    let score = |side: Side| referee.progress.score[&side];
    let is_lost = if referee.rules.victory == Victory::Wall {
        ending != Ending::Repelled
    } else {
        teams().all(|team| score(team) == 0)
    };
    if is_lost {
        return Some(Side::Defender);
    }
    teams().find(|&team| teams().all(|other| other == team || score(other) < score(team)))
}
