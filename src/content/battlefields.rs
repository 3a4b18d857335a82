//! The levels that a campaign's battles are fought on, before any faction has come.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Area, Atmosphere, CampaignRules, Defence, Dice, KindId, Level, Scenario, Setting};
use crate::board::Deck;

/// The allowance by which squads are sized: a faction's five are one squad.
const PARTY_POINTS: i32 = 175;

impl CampaignRules {
    fn battlefield(&self, name: String, deck: &Arc<Deck>, teams: usize) -> Level {
        Level {
            id: self.id.clone(),
            name,
            briefing: String::new(),
            scenario: Scenario::Robot,
            teams,
            team_points: PARTY_POINTS,
            atmosphere: Atmosphere::Air,
            hull_toughness: None,
            defence: Defence::Open,
            defender_ratio: 0.0,
            nest_dice: Dice::D6,
            nest_kind: KindId::new("cockroach"),
            nests: 0,
            counters: 0,
            rounds: self.night.rounds,
            alarm: None,
            rescue: false,
            defenders: self.night.raiders.clone(),
            first: None,
            figures: Vec::new(),
            doors: Vec::new(),
            difficulty: None,
            objectives: Vec::new(),
            events: Vec::new(),
            entries: Vec::new(),
            set_counters: Vec::new(),
            vacuum: Vec::new(),
            lessons: Vec::new(),
            fate: true,
            setting: Setting::Rampart,
            temperament: None,
            is_contract: false,
            town_battle: None,
            side_names: BTreeMap::new(),
            liveries: BTreeMap::new(),
            deck: deck.clone(),
            catalogue: self.catalogue.clone(),
        }
    }

    pub fn wall_level(&self, teams: usize) -> Level {
        self.battlefield("The Wall".into(), &self.night.deck, teams)
    }

    pub fn area_level(&self, area: &Area, teams: usize) -> Level {
        Level {
            scenario: area.scenario,
            defence: area.defence,
            defender_ratio: f64::from(area.strength) / f64::from(PARTY_POINTS) / teams as f64,
            nest_dice: area.nest_dice,
            nests: usize::from(area.scenario == Scenario::Infested),
            counters: area.counters,
            rounds: area.rounds,
            defenders: area.defenders.clone(),
            setting: area.setting,
            ..self.battlefield(area.name.to_string(), &area.deck, teams)
        }
    }
}
