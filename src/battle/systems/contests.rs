//! A campaign's battles: the raiders' waves, and how an expedition or a wall battle ends.

use bevy_ecs::prelude::*;

use super::arrivals::arrive_at;
use super::belongings::bank_counters;
use crate::battle::state::{Presence, Referee};
use crate::battle::{Ending, Event, Figure, Outcome, Placing, Victory, is_fixed, place_for};
use crate::content::{Side, SquadId};

/// The rounds from one wave to the next, unless the wall is clear sooner.
const WAVE_EVERY: i32 = 2;
const RAIDERS_A_SQUAD: usize = 7;

/// Raiders arrive on and round the defender sites.
pub fn wave(mut referee: Referee) {
    let level = referee.level.0.clone();
    let Some((wave, raid)) = referee.rules.raiders.map(|raiders| raiders.wave).zip(referee.progress.raid) else {
        return;
    };
    let is_clear = referee.figures.with(Presence::Aboard).all(|one| one.side.is_team());
    if raid.due == 0 || !(is_clear || referee.progress.round % WAVE_EVERY == 1) {
        return;
    }
    let mut sites = level.deck.sites('B');
    referee.dice.shuffle(&mut sites);
    let mut occupancy = referee.occupancy.clone();
    let mut raiders = Vec::new();
    for _ in 0..wave.min(raid.due) {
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
    referee.tell(Event::Wave { size: raiders.len(), due: raid.due - raiders.len() });
    for band in raiders.chunks(RAIDERS_A_SQUAD) {
        let squad = referee.serials.squad();
        band.iter().for_each(|raider| arrive_at(Figure { squad, ..raider.clone() }, raider.at, &mut referee));
    }
}

pub fn judge(In(round_over): In<bool>, mut referee: Referee) {
    let level = referee.level.0.clone();
    let fielded: Vec<_> =
        referee.figures.all().filter(|one| matches!(one.presence, Presence::Aboard | Presence::Reserve)).collect();
    let lying: Vec<_> = referee.pieces.counters().map(|counter| counter.value).collect();
    let is_fielded = |&side: &Side| fielded.iter().any(|one| one.side == side && !is_fixed(&level, one));
    let teams: Vec<_> = level.team_sides().filter(is_fielded).collect();
    let has_nests = referee.pieces.living_nests().next().is_some();
    let is_clear = !has_nests && fielded.iter().all(|one| one.side.is_team());
    let is_all_banked = lying.is_empty() && fielded.iter().all(|one| one.counters.is_empty());
    let ending = match (referee.progress.raid, teams.as_slice()) {
        (Some(raid), _) if is_clear && raid.due == 0 => {
            if raid.through == 0 {
                Ending::Repelled
            } else {
                Ending::BrokeIn
            }
        }
        (None, _) if is_all_banked && !has_nests => Ending::CountersBanked,
        // With nobody to contest them, hauling the counters home would only take time.
        (None, &[side]) if is_clear => {
            let carriers: Vec<_> = fielded.iter().map(|carrier| carrier.id).collect();
            carriers.into_iter().for_each(|carrier| bank_counters(carrier, &mut referee));
            let points = lying.iter().sum();
            referee.tell(Event::Gathered { side, counters: lying.len(), points });
            referee.score(side, points);
            Ending::ShipCleared
        }
        (_, []) => Ending::NoSalvagers,
        _ if round_over && referee.progress.round >= level.rounds => Ending::RoundLimit,
        _ => return,
    };
    let score = |side: Side| referee.progress.score[&side];
    let is_lost = if referee.rules.victory == Victory::Wall {
        ending != Ending::Repelled
    } else {
        level.team_sides().all(|team| score(team) == 0)
    };
    let best =
        level.team_sides().find(|&team| level.team_sides().all(|other| other == team || score(other) < score(team)));
    referee.end(Outcome { winner: if is_lost { Some(Side::Defender) } else { best }, ending });
}
