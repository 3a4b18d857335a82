//! What a faction says. Each temperament has lines of its own, in assets/voices.toml.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::FactionAi;
use crate::content::Temperament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Hoarded,
    Shirked,
    TookArea,
    ShotUs,
    ShotOthers,
    MovedExile,
    BrokeWord,
    Selfish,
    Outlive,
    TooStrong,
    LongEnough,
    TooFewToMarch,
    Beaten,
    Fortify,
    OneOfOurs,
    NeedEveryGun,
    KeepAll,
    TownLost,
    ThickDoors,
    TooFewToPost,
    WantDefence,
    WantFood,
    WantIncome,
    WantComfort,
    BackMotion,
    SoldVote,
    OfferVote,
    OfferMarch,
    OfferTruce,
    OfferWall,
    Accept,
    RefusePrice,
    RefuseTrust,
    RefuseGrudge,
    BreakWord,
}

/// By temperament.
static VOICES: LazyLock<BTreeMap<String, BTreeMap<Line, Vec<String>>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/voices.toml")).expect("the shipped voices can be read")
});

/// The ways of saying a thing come in turn. `subject` is the faction, person, building or area that it is about.
pub fn words(temperament: Temperament, line: Line, turn: i32, subject: &str, when: &str) -> String {
    let ways = &VOICES[&temperament.to_string()][&line];
    // Names are put in last, and never searched themselves.
    let way = ways[turn.unsigned_abs() as usize % ways.len()].replace("{when}", when);
    let slot = ["{name}", "{who}", "{building}", "{area}"].into_iter().find(|slot| way.contains(slot));
    slot.map_or(way.clone(), |slot| way.replace(slot, subject))
}

impl FactionAi<'_> {
    pub(super) fn say(&self, line: Line, subject: &str) -> String {
        words(self.town.house(self.faction).temperament, line, self.town.day, subject, "")
    }
}

#[test]
fn every_temperament_has_every_line_and_shares_none() {
    let mut heard = std::collections::BTreeSet::new();
    for (&temperament, &line) in
        Temperament::VARIANTS.iter().flat_map(|one| Line::VARIANTS.iter().map(move |line| (one, line)))
    {
        for said in (0..3).map(|turn| words(temperament, line, turn, "Somebody", "today")) {
            assert!(!said.contains('{') && heard.insert(said.clone()), "{said}");
        }
    }
}
