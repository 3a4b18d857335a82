//! From a game as it went, to what each choice is credited with and what the judge should have said.

use super::episode::Experience;
use super::luck::LucksWorth;
use crate::ai::network::Head;

/// How much of each later change in the judge's opinion is put down to a decision, and is taken into the judge's own target.
const CREDIT: f32 = 0.85;
const HINDSIGHT: f32 = 0.88;

/// Sets every decision's advantage, and turns every position's numbers into targets.
/// Returns the share of the swings in the judge's opinion that was not put down to luck.
pub fn assign(experience: &mut Experience, lucks_worth: &mut LucksWorth) -> f32 {
    let Experience { positions, decisions, worth: end, has_won, .. } = experience;
    let worths: Vec<_> = positions.iter().map(|position| position.worth).collect();
    let chances: Vec<_> = positions.iter().map(|position| position.chance).collect();
    let swings = changes(&worths, *end);
    let mut earned = swings.clone();
    for (change, position) in earned.iter_mut().zip(&*positions) {
        *change -= lucks_worth.of(&position.luck);
    }
    for (&swing, position) in swings.iter().zip(&*positions) {
        lucks_worth.learn(&position.luck, swing);
    }

    let credited = sums_from_each(&earned, CREDIT);
    for decision in decisions {
        // Set-up comes before any position, and answers for the first.
        decision.advantage = match decision.positions_before.checked_sub(1) {
            Some(before) if decision.head != Head::SetUp => credited[before],
            _ => worths.first().map_or(*end, |first| first + credited[0]),
        };
    }
    let worth_errors = sums_from_each(&earned, HINDSIGHT);
    let chance_errors = sums_from_each(&changes(&chances, f32::from(*has_won)), HINDSIGHT);
    for (index, position) in positions.iter_mut().enumerate() {
        position.worth += worth_errors[index];
        position.chance += chance_errors[index];
    }
    let squares = |changes: &[f32]| changes.iter().map(|change| change * change).sum::<f32>();
    squares(&earned) / squares(&swings).max(f32::MIN_POSITIVE)
}

/// From each opinion to the next, and from the last to the end.
fn changes(opinions: &[f32], end: f32) -> Vec<f32> {
    let later = opinions.iter().skip(1).chain([&end]);
    later.zip(opinions).map(|(after, before)| after - before).collect()
}

/// For each change, the sum of it and the later ones, in which each counts `share` as much as the one before.
fn sums_from_each(changes: &[f32], share: f32) -> Vec<f32> {
    let mut sums = changes.to_vec();
    for index in (1..sums.len()).rev() {
        sums[index - 1] += share * sums[index];
    }
    sums
}

#[test]
fn credit_leans_on_the_next_opinion_or_on_the_end() {
    let changes = changes(&[0.5, 0.25, 0.75], 1.0);
    assert_eq!(sums_from_each(&changes, 0.0), [-0.25, 0.5, 0.25]);
    assert_eq!(sums_from_each(&changes, 1.0), [0.5, 0.75, 0.25]);
}
