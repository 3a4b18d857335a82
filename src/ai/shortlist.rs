//! The few activations that are worth a second thought: the best claims, each in several stances, as a network rates them.

use strum::VariantArray;

use super::activation::{self, Claim};
use super::inputs::landmarks::{Landmark, Landmarks};
use super::inputs::overview::StanceInputs;
use super::inputs::{InputNames, flag, inputs, rooted};
use super::network::{Chooser, Head, Options};
use super::perception::situation::Situation;
use super::position::{self, force::Force};
use super::stance::Stance;
use super::thought::{ReasonedOrder, Score, Thought};
use super::weights;
use crate::battle::{Figure, Order, Turn};
use crate::board::Square;

/// How many squads or rooms are listed.
const CLAIMS: usize = 5;
/// With no enemy this few steps from a squad, it plays as usual or hurries.
const CONTACT: i32 = 18;
/// What the script has against another claim than its own, and against a stance.
const OTHER_CLAIM: f64 = -1.5;
const OTHER_STANCE: f64 = -2.0;
/// The enemies within this distance of the one nearest a squad are its front.
const FRONT: i32 = 5;

inputs! {
    ClaimInputs {
        is_scripts_choice,
        /// Against the best claim's.
        share_of_best,
        attack,
        is_room,
    }
}

pub fn names() -> InputNames {
    let option =
        [ClaimInputs::names("claim"), Force::names("squad"), Force::names("front"), StanceInputs::names("stance")];
    InputNames { context: position::names(), option: option.concat() }
}

#[derive(Clone)]
pub struct Entry {
    pub order: Order,
    /// The square that stands for it on the overlay.
    pub at: Square,
    pub stance: Stance,
    pub rating: f32,
}

pub struct Shortlist {
    pub entries: Vec<Entry>,
    pub chosen: usize,
    /// Whether anyone listed is near an enemy.
    pub is_in_contact: bool,
}

impl Shortlist {
    /// `None` if there is nobody to activate.
    pub fn new(situation: &Situation, chooser: Chooser) -> Option<Self> {
        let view = situation.view;
        let claims = activation::weigh(situation);
        let usual = activation::choose(view, &claims)?.order;
        let claims = best_few(&claims, &usual);
        let top = claims.iter().map(|claim| claim.score.total()).fold(f64::MIN_POSITIVE, f64::max);
        let landmarks = Landmarks::of(view);
        let from_foes = Landmark::at(view, &situation.hostile_squares());
        let ready = situation.own().filter(|figure| figure.turn == Turn::Ready).count();
        let occasion = (view.progress.round as u64) << 32 | ready as u64;
        let mut options = Options::new(Head::Activation, None, occasion, position::inputs(situation, false));
        let mut entries = Vec::new();
        let mut is_in_contact = false;
        for claim in claims {
            let squad: Vec<_> = situation.own().filter(|figure| claim.members.contains(&figure.at)).collect();
            let claim_inputs = ClaimInputs {
                is_scripts_choice: flag(claim.order == usual),
                share_of_best: (claim.score.total() / top).max(0.0) as f32,
                attack: rooted(claim.score.attack as f32 / 100.0),
                is_room: flag(matches!(claim.order, Order::Activate { room: Some(_), .. })),
            };
            let own = Force::of(situation, &squad, &from_foes, &landmarks);
            let front =
                Force::of(situation, &front_of(situation, &squad), &Landmark::at(view, &claim.members), &landmarks);
            let is_near = claim.members.iter().any(|&at| from_foes.steps(at) <= CONTACT);
            let has_arms = squad.iter().any(|figure| !view.area_weapons(figure).is_empty());
            let stances = if is_near { Stance::VARIANTS } else { &[Stance::Usual, Stance::Storm] };
            is_in_contact |= is_near;
            for &stance in stances.iter().filter(|stance| stance.suits(has_arms)) {
                let against = [(claim.order != usual, OTHER_CLAIM), (stance != Stance::Usual, OTHER_STANCE)];
                let row = options.add(entries.len() as u64, weights::sum_of(against));
                claim_inputs.write(row);
                own.write(row);
                front.write(row);
                StanceInputs::of(stance).write(row);
                entries.push(Entry { order: claim.order.clone(), at: claim.members[0], stance, rating: 0.0 });
            }
        }
        let choice = chooser.choose(&options)?;
        for (entry, &rating) in entries.iter_mut().zip(&choice.ratings) {
            entry.rating = rating;
        }
        Some(Self { entries, chosen: choice.chosen, is_in_contact })
    }

    pub fn decision(&self) -> ReasonedOrder {
        let chosen = &self.entries[self.chosen];
        let alike = self.entries.iter().filter(|entry| entry.stance == chosen.stance);
        let options = alike.map(|entry| (entry.at, Score { learned: entry.rating.into(), ..Score::default() }));
        let thought = Thought { purpose: chosen.stance.purpose(), options: options.collect() };
        ReasonedOrder { order: chosen.order.clone(), stance: chosen.stance, thought }
    }
}

/// The script's own choice, and then the best that would wake anyone else.
fn best_few<'a>(claims: &'a [Claim], usual: &Order) -> Vec<&'a Claim> {
    let mut ranked: Vec<_> = claims.iter().collect();
    ranked.sort_by(|one, other| other.score.total().total_cmp(&one.score.total()));
    ranked.sort_by_key(|claim| claim.order != *usual);
    let mut best = Vec::<&Claim>::new();
    for claim in ranked {
        let is_same = |other: &&Claim| {
            other.members.len() == claim.members.len() && other.members.iter().all(|at| claim.members.contains(at))
        };
        if best.len() < CLAIMS && !best.iter().any(is_same) {
            best.push(claim);
        }
    }
    best
}

fn front_of<'a>(situation: &'a Situation, squad: &[&Figure]) -> Vec<&'a Figure> {
    let gap = |at: &Square| squad.iter().map(|figure| figure.at.steps_to(*at)).min();
    let Some(nearest) = situation.hostile_squares().into_iter().min_by_key(gap) else { return Vec::new() };
    situation.foes_on(|at| at.distance(nearest) <= FRONT)
}
