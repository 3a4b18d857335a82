//! The campaign's rules, each from a position made by hand, and the properties that hold in whole campaigns.

mod council;
mod deals;
mod events;
mod fate;
mod files;
mod night;
mod properties;
mod rulers;
mod town;
mod wastes;

use std::sync::{Arc, LazyLock};

use super::FactionId::{Faction1, Faction2, Faction3, Faction4};
use super::*;
use crate::battle::tests::{count, each};
use crate::battle::{Battle, Ending, Event, Figure, Outcome, Plight, Presence, Setup};
use crate::content::{AreaId, BuildingId, CampaignRules, CitizenId, Good, Goods, Library, Power, Recruit, Side};
use crate::crew::BattleReport;

pub fn ash_town() -> Arc<CampaignRules> {
    static RULES: LazyLock<Arc<CampaignRules>> =
        LazyLock::new(|| crate::workshop::load_campaign(&Library::Campaigns.shipped()[0]).unwrap().0);
    RULES.clone()
}

/// Ash Town with no events, powers or extra prices, and with one crew for all, so that a test has only its own rule.
pub fn plain_town() -> Arc<CampaignRules> {
    let mut rules = CampaignRules { events: Vec::new(), ..CampaignRules::clone(&ash_town()) };
    let crew = rules.factions[0].members.clone();
    for house in &mut rules.factions {
        house.power = Power::default();
        for (own, like) in house.members.iter_mut().zip(&crew) {
            *own = Recruit { name: own.name, ..like.clone() };
        }
    }
    rules.prices.carried = 0;
    rules.prices.shelter_step = 0;
    rules.into()
}

#[cfg(feature = "window")]
pub fn finished_campaign() -> &'static Campaign {
    &properties::histories()[0].last().unwrap().campaign
}

fn area(name: &str) -> AreaId {
    ash_town().area_ids().find(|&id| ash_town().area(id).name.as_str() == name).unwrap()
}

fn building(name: &str) -> BuildingId {
    ash_town().building_ids().find(|&id| ash_town().building(id).name.as_str() == name).unwrap()
}

/// Counting from 0. The first three of each faction are its characters.
fn member(faction: FactionId, index: usize) -> CitizenId {
    CitizenId { citizen: 5 * faction as usize + index }
}

fn neutral(index: usize) -> CitizenId {
    CitizenId { citizen: 20 + index }
}

fn scrap(amount: i32) -> Goods {
    Goods::from_fn(|good| if good == Good::Scrap { amount } else { 0 })
}

/// At the first muster of day 1.
fn town() -> Campaign {
    let mut campaign = Campaign::start(plain_town(), 1);
    for faction in FactionId::ALL {
        campaign.act(CampaignDecision::Mark((0..3).map(|index| member(faction, index)).collect()));
    }
    campaign
}

fn expedition(faction: FactionId, to: &str) -> March {
    March {
        errand: Errand::Expedition(area(to)),
        party: (0..5).map(|index| member(faction, index)).collect(),
        ..March::default()
    }
}

impl Campaign {
    fn asked(&self) -> (FactionId, Matter) {
        let CampaignPrompt::Decide(faction, matter) = self.prompt() else {
            panic!("nobody is asked: {:?}", self.agenda)
        };
        (faction, matter.clone())
    }

    /// For whichever faction is asked.
    fn attempt(&mut self, decision: CampaignDecision) -> Result<Vec<News>, CampaignRefusal> {
        let faction = self.asked().0;
        let before = self.chronicle.len();
        self.decide(faction, decision, None)?;
        self.make_no_offers();
        Ok(self.news_since(before))
    }

    fn make_no_offers(&mut self) {
        while let CampaignPrompt::Decide(faction, Matter::Bargain(_)) = self.prompt() {
            self.decide(faction, CampaignDecision::Offer(None), None).unwrap();
        }
    }

    fn rules_mut(&mut self) -> &mut CampaignRules {
        Arc::make_mut(&mut self.town.rules)
    }

    #[track_caller]
    fn act(&mut self, decision: CampaignDecision) -> Vec<News> {
        self.attempt(decision).unwrap()
    }

    /// One decision for each faction in turn.
    #[track_caller]
    fn all(&mut self, decisions: impl IntoIterator<Item = CampaignDecision>) -> Vec<News> {
        let mut news = Vec::new();
        for decision in decisions {
            news.extend(self.act(decision));
        }
        news
    }

    fn news_since(&self, before: usize) -> Vec<News> {
        self.chronicle[before..].iter().map(|entry| entry.news.clone()).collect()
    }

    /// Drops the rest of the day for these tasks, with the first dice showing `faces`. It then waits at a muster.
    fn run(&mut self, items: impl IntoIterator<Item = AgendaItem>, faces: &[i32]) -> Vec<News> {
        let before = self.chronicle.len();
        self.agenda = items.into_iter().chain(self.ask_all(&Matter::Muster)).collect();
        self.dice.loaded = faces.iter().copied().collect();
        self.proceed();
        self.make_no_offers();
        self.news_since(before)
    }

    /// The first factions march so, and the others rest.
    fn march(&mut self, marches: impl IntoIterator<Item = March>) -> Vec<News> {
        self.all(marches.into_iter().chain(std::iter::repeat(March::default())).take(4).map(CampaignDecision::March))
    }

    fn setup(&self) -> Setup {
        let CampaignPrompt::Fight(engagement) = self.prompt() else { panic!("there is no battle: {:?}", self.agenda) };
        engagement.setup(&self.town)
    }

    /// Ends the battle that is called for as `script` has it, from its opening position.
    fn fight(&mut self, winner: Side, faces: &[i32], script: impl FnOnce(&mut BattleReport)) -> Vec<News> {
        let figures = Battle::start(&self.setup()).0.snapshot().figures().to_vec();
        let mut report = BattleReport {
            temperament: None,
            outcome: Outcome { winner: Some(winner), ending: Ending::RoundLimit },
            figures,
            events: Vec::new(),
        };
        script(&mut report);
        let before = self.chronicle.len();
        self.dice.loaded = faces.iter().copied().collect();
        self.conclude(&report).unwrap();
        self.make_no_offers();
        self.news_since(before)
    }

    fn kill(&mut self, citizens: impl IntoIterator<Item = CitizenId>) {
        for id in citizens {
            self.lose(id, End::InTheNight);
        }
    }
}

impl BattleReport {
    fn figure(&mut self, citizen: CitizenId) -> &mut Figure {
        let name = TownState::found(ash_town())[citizen].name();
        self.figures.iter_mut().find(|figure| figure.name == name).unwrap()
    }

    fn fall(&mut self, citizen: CitizenId, plight: Plight) {
        let figure = self.figure(citizen);
        figure.presence = Presence::Fallen;
        figure.plight = Some(plight);
    }

    fn bank(&mut self, citizen: CitizenId, points: i32) {
        let figure = self.figure(citizen).id;
        let side = self.figure(citizen).side;
        self.events.push(Event::Banked { figure, side, counters: 1, points });
    }
}
