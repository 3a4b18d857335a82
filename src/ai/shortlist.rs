//! The few activations that are worth a second thought: the best claims, each in several stances.

use strum::VariantArray;

use super::activation::Claim;
use super::perception::maps::{distances, enemy_squares};
use super::stance::Stance;
use crate::battle::View;

/// How many squads or rooms are listed. Only the first few of them get every stance.
const CLAIMS: usize = 4;
const FULLY_TRIED: usize = 2;
/// With no enemy this few steps from a squad that could act, the best claim stands.
const CONTACT: i32 = 16;

pub struct Entry<'a> {
    pub claim: &'a Claim,
    pub stances: Vec<Stance>,
}

/// Best first. Empty, if nobody is near an enemy.
pub fn of<'a>(view: &View, claims: &'a [Claim]) -> Vec<Entry<'a>> {
    let mut ranked: Vec<_> = claims.iter().collect();
    ranked.sort_by(|one, other| other.score.total().total_cmp(&one.score.total()));
    let mut best = Vec::<&Claim>::new();
    for claim in ranked {
        let is_same = |other: &&Claim| {
            other.members.len() == claim.members.len() && other.members.iter().all(|at| claim.members.contains(at))
        };
        if best.len() < CLAIMS && !best.iter().any(is_same) {
            best.push(claim);
        }
    }

    let from_enemies = distances(view, &enemy_squares(view), false);
    let is_in_contact = |claim: &Claim| claim.members.iter().any(|&at| from_enemies.is_within(at, CONTACT));
    if !best.iter().any(|claim| is_in_contact(claim)) {
        return Vec::new();
    }
    let with_stances = |(rank, claim): (usize, &'a Claim)| {
        let mut members = claim.members.iter().filter_map(|&at| view.figure_at(at));
        let has_arms = members.any(|figure| !view.area_weapons(figure).is_empty());
        let is_fully_tried = rank < FULLY_TRIED && is_in_contact(claim);
        let stances = if is_fully_tried { Stance::VARIANTS } else { &[Stance::Usual, Stance::Storm] };
        Entry { claim, stances: stances.iter().copied().filter(|stance| stance.suits(has_arms)).collect() }
    };
    best.into_iter().enumerate().map(with_stances).collect()
}
