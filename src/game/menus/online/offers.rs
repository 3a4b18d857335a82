//! The sorts of game that can be played online, and what there is to play of each.

use std::sync::Arc;

use bevy::math::Vec2;
use strum::VariantArray;

use crate::content::{CampaignRules, Level, Library, Side};
use crate::game::menus::level_list::{LevelList, LoadedLevel, stands_alone};
use crate::game::ui::El;
use crate::game::words::level_scenario_name;
use crate::online::{Plan, Subject};
use crate::save::{Player, Seats};
use crate::seat::Ruler;
use crate::workshop::{load_campaign, load_operation};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Sort {
    Race,
    AgainstTheAliens,
    Together,
    Town,
}

pub struct Offer {
    pub name: String,
    pub detail: String,
    pub story: String,
    what: What,
}

enum What {
    Level(Box<LoadedLevel>),
    Series(Subject),
}

fn seats(sides: impl Iterator<Item = Side>, is_a_persons: impl Fn(Side) -> bool) -> Seats {
    sides.map(|side| (side, if is_a_persons(side) { Player::Human } else { Player::Normal })).collect()
}

impl Sort {
    pub fn name(self) -> String {
        match self {
            Self::Race => say!(online_sort_race),
            Self::AgainstTheAliens => say!(online_sort_aliens),
            Self::Together => say!(online_sort_together),
            Self::Town => say!(online_sort_town),
        }
    }

    pub fn about(self) -> String {
        match self {
            Self::Race => say!(online_sort_race_about),
            Self::AgainstTheAliens => say!(online_sort_aliens_about),
            Self::Together => say!(online_sort_together_about),
            Self::Town => say!(online_sort_town_about),
        }
    }

    fn suits(self, level: &Level) -> bool {
        match self {
            Self::Race => level.is_race(),
            Self::AgainstTheAliens | Self::Together => !level.is_race() && level.sides().any(|side| !side.is_team()),
            Self::Town => false,
        }
    }

    /// The easiest first, and the player's own last. A file with errors is left out: its own screen says what they are.
    pub fn offers(self, library: &LevelList) -> Vec<Offer> {
        let mut levels: Vec<_> =
            library.playable().filter(|one| stands_alone(&one.file) && self.suits(&one.level)).collect();
        levels.sort_by_key(|loaded| (!loaded.is_shipped(), loaded.level.difficulty));
        let mut offers: Vec<_> = levels.into_iter().map(Offer::of_a_level).collect();
        match self {
            Self::Together => offers.extend(operations()),
            Self::Town => offers.extend(campaigns()),
            Self::Race | Self::AgainstTheAliens => {}
        }
        offers
    }
}

fn operations() -> Vec<Offer> {
    let mut offers = Vec::new();
    for (_, file) in Library::Operations.files() {
        let Ok((plan, _warnings)) = file.and_then(|file| load_operation(&file)) else { continue };
        let seats = seats([Side::Team1, Side::Defender].into_iter(), Side::is_team);
        offers.push(Offer {
            name: plan.name.clone(),
            detail: say!(operation_list_missions, count = plan.missions.len()),
            story: plan.description.clone(),
            what: What::Series(Subject::Operation { plan, seats }),
        });
    }
    offers
}

fn campaigns() -> Vec<Offer> {
    let mut offers = Vec::new();
    for (_, file) in Library::Campaigns.files() {
        let Ok((rules, _warnings)) = file.and_then(|file| load_campaign(&file)) else { continue };
        let offer = |rules: Arc<CampaignRules>, detail, story| {
            let rulers = [Ruler::Human, Ruler::Human, Ruler::Normal, Ruler::Normal];
            Offer { name: rules.name.clone(), detail, story, what: What::Series(Subject::Campaign { rules, rulers }) }
        };
        offers.push(offer(rules.clone(), say!(town_new_full), rules.briefing.clone()));
        for variant in &rules.variants {
            offers.push(offer(rules.varied(variant).into(), variant.name.to_string(), variant.about.clone()));
        }
    }
    offers
}

impl Offer {
    fn of_a_level(loaded: &LoadedLevel) -> Self {
        let level = &loaded.level;
        Self {
            name: level.name.clone(),
            detail: format!("{} · {}", level_scenario_name(level), say!(count_rounds, count = level.rounds)),
            story: level.briefing.clone(),
            what: What::Level(Box::new(loaded.clone())),
        }
    }

    pub fn chart(&self, room: Vec2) -> Option<El> {
        if let What::Level(loaded) = &self.what { Some(loaded.chart.within(room)) } else { None }
    }

    /// For two people, with no clock.
    pub fn plan(&self, sort: Sort) -> Result<Plan, String> {
        let subject = match &self.what {
            What::Series(subject) => subject.clone(),
            What::Level(loaded) => {
                let level = loaded.clone().with_pictures()?.level;
                let second = if sort == Sort::AgainstTheAliens { Side::Defender } else { Side::Team2 };
                let seats = seats(level.sides(), |side| side == Side::Team1 || side == second);
                Subject::Battle { level: Box::new(level), seats, best_of: 1 }
            }
        };
        Ok(Plan { subject, partners: if sort == Sort::Together { 2 } else { 1 }, clock: None })
    }
}
