//! A `hard` hive's rules of thumb for which pack to wake, and in what stance. They are fitted to what the search finds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::signs::{self, Sign};
use crate::ai::activation::Claim;
use crate::ai::perception::situation::Situation;
use crate::ai::stance::Stance;
use crate::ai::thought::{ReasonedOrder, Score, Thought};
use crate::ai::{best, shortlist};

/// For each sign, what it adds to each stance's chance of winning, in hundredths.
type Habits = Vec<[f64; Stance::VARIANTS.len()]>;

static HABITS: LazyLock<Habits> = LazyLock::new(|| {
    let rows: BTreeMap<String, _> =
        toml::from_str(include_str!("../../../assets/habits.toml")).expect("assets/habits.toml is rows of numbers");
    Sign::VARIANTS.iter().map(|sign| rows.get(&sign.to_string()).copied().unwrap_or_default()).collect()
});

/// None, if no pack is near the salvagers.
pub fn choose(situation: &Situation, claims: &[Claim]) -> Option<ReasonedOrder> {
    let weigh = |(claim, stances): (&Claim, Vec<Stance>)| {
        let signs = signs::of(situation, claim);
        let worth = |stance: Stance| signs.iter().zip(&*HABITS).map(|(sign, row)| sign * row[stance as usize]).sum();
        let (worth, stance) = best(stances.into_iter().map(|stance| (worth(stance), stance)))?;
        Some((worth, (claim.order.clone(), claim.members[0], stance)))
    };
    let packs: Vec<_> = shortlist::of(situation.view, claims).into_iter().filter_map(weigh).collect();
    let options = packs.iter().map(|&(attack, (_, at, _))| (at, Score { attack, ..Score::default() })).collect();
    let (_, (order, _, stance)) = best(packs)?;
    Some(ReasonedOrder { order, stance, thought: Thought { purpose: stance.purpose(), options } })
}
