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

/// A pack in the stance that suits it best.
struct Weighed<'a> {
    claim: &'a Claim,
    stance: Stance,
    worth: f64,
}

/// None, if no pack is near the salvagers.
pub fn choose(situation: &Situation, claims: &[Claim]) -> Option<ReasonedOrder> {
    let listed = shortlist::of(situation.view, claims);
    let packs: Vec<_> = listed.iter().filter_map(|entry| weigh(situation, entry)).collect();
    let (_, chosen) = best(packs.iter().map(|pack| (pack.worth, pack)))?;
    let options = packs.iter().map(|pack| (pack.claim.members[0], Score { attack: pack.worth, ..Score::default() }));
    let thought = Thought { purpose: chosen.stance.purpose(), options: options.collect() };
    Some(ReasonedOrder { order: chosen.claim.order.clone(), stance: chosen.stance, thought })
}

fn weigh<'a>(situation: &Situation, entry: &shortlist::Entry<'a>) -> Option<Weighed<'a>> {
    let signs = signs::of(situation, entry.claim);
    let worth = |stance: Stance| signs.iter().zip(&*HABITS).map(|(sign, row)| sign * row[stance as usize]).sum();
    let (worth, stance) = best(entry.stances.iter().map(|&stance| (worth(stance), stance)))?;
    Some(Weighed { claim: entry.claim, stance, worth })
}
