//! A campaign's battles: the truce, the raiders' waves, and how an expedition or a wall battle ends.

use bevy_ecs::prelude::*;

use super::arrivals::spawn;
use super::belongings::bank_counters;
use crate::battle::state::{Counter, Figures, Nest, Occupancy, Presence, Referee, Truce};
use crate::battle::{Ending, Event, Figure, Outcome, Placing, is_fixed, place_for};
use crate::content::{Contest, Side, SquadId};

/// The rounds from one wave to the next, unless the wall is clear sooner.
const WAVE_EVERY: i32 = 2;
const RAIDERS_A_SQUAD: usize = 7;

pub fn open_fire(In((side, victim)): In<(Side, Side)>, mut occupancy: ResMut<Occupancy>, mut referee: Referee) {
    referee.progress.feuds.push([side, victim]);
    occupancy.truce = Truce::new(&referee.level, &referee.progress.feuds);
    referee.log.tell(Event::OpenedFire { side, victim });
}

/// Raiders arrive on and round the defender sites.
pub fn wave(mut figures: Figures, mut referee: Referee) {
    let level = referee.level.0.clone();
    let (Some(Contest::Wall { wave, .. }), Some(mut raid)) = (level.contest(), referee.progress.raid) else { return };
    let is_clear = figures.aboard().all(|parts| parts.profile.side.is_team());
    if raid.due == 0 || !(is_clear || referee.progress.round % WAVE_EVERY == 1) {
        return;
    }
    let mut sites = level.deck.sites('B');
    referee.dice.shuffle(&mut sites);
    let (mut occupancy, mut raiders) = (figures.occupancy.clone(), Vec::new());
    for _ in 0..wave.min(raid.due) {
        let Some(line) = referee.dice.by_weight(&level.defenders, |line| line.weight) else { break };
        let (id, squad) = (referee.serials.figure(Side::Defender), SquadId::new(""));
        let raider = Figure::new(id, Side::Defender, squad, &line.recruit(), &level.catalogue);
        let free_site = sites.iter().find(|&&site| occupancy.is_free(site)).map(std::slice::from_ref);
        let placing = Placing::Near(free_site.unwrap_or(&sites));
        let Some(at) = place_for(&level, &occupancy, &referee.hazards, &raider, placing) else { break };
        occupancy.occupy(at, Side::Defender, false);
        raiders.push(Figure { at, ..raider });
    }
    raiders.sort_by_key(|raider| raider.at);
    raid.due -= raiders.len();
    referee.progress.raid = Some(raid);
    referee.log.tell(Event::Wave { size: raiders.len(), due: raid.due });
    for band in raiders.chunks(RAIDERS_A_SQUAD) {
        let squad = referee.serials.squad();
        band.iter().for_each(|raider| spawn(Figure { squad, ..raider.clone() }, &mut figures, &mut referee));
    }
}

pub fn judge(
    In(round_over): In<bool>,
    mut figures: Figures,
    (nests, counters): (Query<&Nest>, Query<(Entity, &Counter)>),
    mut commands: Commands,
    mut referee: Referee,
) {
    let level = referee.level.0.clone();
    let fielded = [figures.with(Presence::Aboard), figures.with(Presence::Reserve)].concat();
    let is_fielded = |&side: &Side| fielded.iter().any(|one| one.side == side && !is_fixed(&level, one));
    let teams: Vec<_> = level.team_sides().filter(is_fielded).collect();
    let has_nests = nests.iter().any(|nest| nest.burnt.is_none());
    let is_clear = !has_nests && fielded.iter().all(|one| one.side.is_team());
    let is_all_banked = counters.is_empty() && fielded.iter().all(|one| one.counters.is_empty());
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
            fielded.iter().for_each(|carrier| bank_counters(carrier.id, &mut figures, &mut referee));
            let (count, points) = (counters.iter().count(), counters.iter().map(|(_, counter)| counter.value).sum());
            counters.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
            *referee.progress.banked.entry(side).or_default() += count;
            referee.log.tell(Event::Gathered { side, counters: count, points });
            referee.score(side, points);
            Ending::ShipCleared
        }
        (_, []) => Ending::NoSalvagers,
        _ if round_over && referee.progress.round >= level.rounds => Ending::RoundLimit,
        _ => return,
    };
    let score = |side: Side| referee.progress.score[&side];
    let is_lost =
        if level.is_wall() { ending != Ending::Repelled } else { level.team_sides().all(|team| score(team) == 0) };
    let best =
        level.team_sides().find(|&team| level.team_sides().all(|other| other == team || score(other) < score(team)));
    referee.end(Outcome { winner: if is_lost { Some(Side::Defender) } else { best }, ending });
}
