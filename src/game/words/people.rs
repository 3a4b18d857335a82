//! Sides, players, squads and figures.

use super::catalogue::{a_kind, kind_name, kind_title, weapon_name};
use crate::battle::{Cause, Figure, SQUAD_NAMES};
use crate::content::{Catalogue, KindId, KindTrait, Level, Livery, Name, Quality, Scenario, Side, SquadId, title};
use crate::save::{OfferFate, Player};

pub fn side_name(level: &Level, side: Side) -> String {
    if let Some(party) = level.party(side) {
        return party.name.to_string();
    }
    if let Some(name) = level.side_names.get(&side) {
        return name.to_string();
    }
    match side {
        Side::Defender => defender_name(level),
        _ if level.livery(side) == Livery::Freebooters => say!(career_freebooters),
        _ if !level.is_race() => say!(side_salvagers),
        Side::Team1 => say!(side_team1),
        Side::Team2 => say!(side_team2),
        Side::Team3 => say!(side_team3),
        Side::Team4 => say!(side_team4),
    }
}

fn defender_name(level: &Level) -> String {
    let is_native = matches!(level.scenario, Scenario::Inhabited | Scenario::Infested | Scenario::LastStand);
    if let Some(first) = level.defenders.first()
        && (level.town_battle.is_some() || !is_native)
    {
        if first.kind.as_str() == "scavvy" {
            return say!(side_scavvies);
        }
        if level.catalogue.kind(first.kind).is(KindTrait::Creature) {
            return say!(side_vermin);
        }
    }
    if level.scenario == Scenario::Robot { say!(side_robots) } else { say!(side_aliens) }
}

/// Such as "AI, hard".
/// For so many people who share a team at one screen.
pub fn partner_names(people: usize) -> Vec<Name> {
    let names = (1..=people).map(|number| Name::new(&say!(online_partner, number)));
    if people > 1 { names.collect() } else { Vec::new() }
}

pub fn player_name(player: Player) -> String {
    if player.mind().is_some() { say!(player_ai, skill = skill_name(player)) } else { say!(player_person) }
}

/// Such as "hard".
pub fn skill_name(player: Player) -> String {
    match player {
        Player::Human | Player::Stdio => say!(skill_human),
        Player::Easy => say!(skill_easy),
        Player::Normal => say!(skill_normal),
        Player::Hard => say!(skill_hard),
        Player::Expert => say!(skill_expert),
        Player::Random => say!(skill_random),
        Player::Rush => say!(skill_rush),
    }
}

/// A name that a designer or a player gave it is kept.
pub fn squad_name(squad: SquadId) -> String {
    let id = squad.as_str();
    match id.split_once('#') {
        Some(("pack", number)) => say!(squad_pack, number),
        Some(("squad", number)) => say!(squad_numbered, number),
        _ if SQUAD_NAMES.contains(&id) => say!(squad_call_sign, sign = id),
        _ => title(&id.replace('#', " ")),
    }
}

/// Its name or, if it has none of its own, such as "Cockroach".
pub fn figure_name(catalogue: &Catalogue, figure: &Figure) -> String {
    figure.own_name(catalogue).map_or_else(|| kind_title(catalogue, figure.kind), |name| name.to_string())
}

/// Its name or, if it has none of its own, such as "a cockroach".
pub fn called(catalogue: &Catalogue, figure: &Figure) -> String {
    figure.own_name(catalogue).map_or_else(|| a_kind(catalogue, figure.kind), |name| name.to_string())
}

/// Such as "Shot by a robot".
pub fn cause_of_death(catalogue: &Catalogue, cause: Cause, killer: Option<&Figure>) -> String {
    manner_of_death(cause, killer.map(|killer| called(catalogue, killer)))
}

pub fn manner_of_death(cause: Cause, killer: Option<String>) -> String {
    match (cause, killer) {
        (Cause::Shot, Some(killer)) => say!(death_shot_by, killer),
        (Cause::Shot, None) => say!(death_shot),
        (Cause::Melee, Some(killer)) => say!(death_melee_by, killer),
        (Cause::Melee, None) => say!(death_melee),
        (Cause::Blast, Some(killer)) => say!(death_blast_by, killer),
        (Cause::Blast, None) => say!(death_blast),
        (Cause::Gas, Some(killer)) => say!(death_gas_by, killer),
        (Cause::Gas, None) => say!(death_gas),
        (Cause::Vacuum, _) => say!(death_vacuum),
        (Cause::AlienAir, _) => say!(death_alien_air),
        (Cause::Rout, _) => say!(death_rout),
    }
}

/// Such as "Veteran".
pub fn quality_name(quality: Quality) -> String {
    match quality {
        Quality::Green => say!(quality_green),
        Quality::Average => say!(quality_average),
        Quality::Veteran => say!(quality_veteran),
        Quality::Elite => say!(quality_elite),
    }
}

/// A trooper is known by its quality alone, and average quality goes without saying.
pub fn rank(catalogue: &Catalogue, quality: Quality, kind: KindId) -> String {
    match (quality, kind.as_str()) {
        (Quality::Average, _) => kind_title(catalogue, kind),
        (_, "trooper") => quality_name(quality),
        _ => say!(rank_with_kind, quality = quality_name(quality), kind = kind_name(catalogue, kind)),
    }
}

/// Such as "Veteran · rifle".
pub fn role(catalogue: &Catalogue, figure: &Figure) -> String {
    let rank = rank(catalogue, figure.quality, figure.kind);
    match figure.weapon {
        Some(gun) => format!("{rank} · {}", weapon_name(catalogue, gun.id)),
        None => rank,
    }
}

pub fn offer_fate_name(offer: OfferFate) -> String {
    match offer {
        OfferFate::Always => say!(offer_fate_always),
        OfferFate::LifeAtStake => say!(offer_fate_life_at_stake),
        OfferFate::Never => say!(offer_fate_never),
    }
}
