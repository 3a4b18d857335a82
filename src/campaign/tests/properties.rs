//! What holds at every step of whole campaigns, with real battles.

use super::*;
use crate::ai::{Policy, Skill};
use crate::battle::{FATE_POINTS, Roller};
use crate::dev::fuzzing::{edit_one_value, fuzz_cases};
use crate::play::inside::{CampaignSave, Series};
use crate::play::inside::{Leaders, Record};
use crate::seat::Ruler;
use crate::storage::UserFile;

const TABLES: [[Ruler; 4]; 3] = [
    [Ruler::Normal, Ruler::Hoarder, Ruler::Easy, Ruler::Hard],
    [Ruler::Random, Ruler::Random, Ruler::Normal, Ruler::Idle],
    [Ruler::Rush, Ruler::Random, Ruler::Easy, Ruler::Random],
];

/// Every step of a few campaigns, played once for all the tests.
pub(super) fn histories() -> &'static [Vec<CampaignSave>] {
    static HISTORIES: LazyLock<Vec<Vec<CampaignSave>>> =
        LazyLock::new(|| (0..).zip(TABLES).map(|(seed, seats)| history(seed, seats)).collect());
    &HISTORIES
}

fn history(seed: u64, seats: [Ruler; 4]) -> Vec<CampaignSave> {
    let mut session = CampaignSave::start(ash_town(), seed, seats);
    let mut steps = vec![session.clone()];
    while let Some(step) = session.step() {
        assert_eq!(step.refused, 0);
        steps.push(session.clone());
    }
    steps
}

#[test]
fn every_campaign_ends_with_one_winner() {
    for last in histories().iter().map(|history| &history[history.len() - 1].campaign) {
        assert!(
            matches!(last.prompt(), CampaignPrompt::Over(winner) if last.town.in_turn().eq([winner])),
            "{:?}",
            last.agenda
        );
    }
}

#[test]
fn ai_factions_cooperate_and_betray_and_say_why() {
    let news: Vec<_> = histories()[0].last().unwrap().campaign.news_since(0);
    assert!(count!(news, News::HandedIn { goods, .. } if goods.total() > 0) > 5 && count!(news, News::Built(_)) > 2);
    assert!(news.iter().any(News::is_betrayal) && count!(news, News::Said { .. }) > 0);
    assert!(count!(news, News::Struck { .. }) > 0 && count!(news, News::Event(_)) > 0);
}

/// The books, as the chronicle alone has them.
#[derive(Debug, Default, PartialEq)]
struct Books {
    living: usize,
    store: Goods,
    hoards: [Goods; 4],
    influence: [i32; 4],
    shelters: [i32; 4],
    fate: Vec<i32>,
}

impl Books {
    fn of(town: &TownState) -> Self {
        Self {
            living: town.living().count(),
            store: town.store,
            hoards: FactionId::ALL.map(|id| town[id].secrets.hoard),
            influence: FactionId::ALL.map(|id| town[id].influence),
            shelters: FactionId::ALL.map(|id| town[id].shelters),
            fate: town.citizens.iter().map(Citizen::fate).collect(),
        }
    }

    fn post(&mut self, town: &TownState, news: &News) {
        let mut pay = |faction: FactionId, gained: Goods, spent: Goods, influence: i32| {
            self.hoards[faction as usize] += gained;
            self.hoards[faction as usize] -= spent;
            self.influence[faction as usize] += influence;
        };
        let none = Goods::default();
        match *news {
            News::Bonus { faction, goods, influence } => pay(faction, goods, none, influence),
            News::Banked { faction, goods } => pay(faction, goods, none, 0),
            News::Killed { faction, influence, .. } | News::Credited { faction, influence } => {
                pay(faction, none, none, influence)
            }
            News::Affected { faction, gained, paid, influence, .. } => pay(faction, gained, paid, influence),
            News::Struck { deal, paid } => {
                pay(deal.by, none, paid, 0);
                pay(deal.to, paid, none, 0);
            }
            News::Borrowed { faction, influence, .. } | News::Proposed { faction, influence, .. } => {
                pay(faction, none, none, -influence)
            }
            News::OpenedFire { by, fine, .. } => pay(by, none, none, -fine.unwrap_or(0)),
            News::Bought { faction, paid, .. } | News::Out { faction, hoard: paid } => pay(faction, none, paid, 0),
            News::Sheltered { faction, paid, influence, .. } => pay(faction, none, paid, -influence),
            News::HandedIn { faction, goods, .. } => pay(faction, none, goods, goods.total()),
            _ => {}
        }
        match *news {
            News::Affected { faction, shelters, .. } => self.shelters[faction as usize] += shelters,
            News::Produced(goods)
            | News::Stocked(goods)
            | News::HandedIn { goods, .. }
            | News::Out { hoard: goods, .. } => self.store += goods,
            News::Ate { supplies, .. } => self.store[Good::Supplies] -= supplies,
            News::Carried { choice, .. } => self.store -= town.rules.building(choice).cost,
            News::Sheltered { faction, .. } => self.shelters[faction as usize] += 1,
            News::ShelterWrecked { saved } => self.shelters[town[saved].faction.unwrap() as usize] -= 1,
            News::Marked { ref characters, .. } => {
                for id in characters {
                    self.fate[id.citizen] += FATE_POINTS;
                }
            }
            News::Earned { character, .. } => self.fate[character.citizen] += 1,
            News::Burnt { character, points } => self.fate[character.citizen] -= points,
            News::Strode { payer, .. } => self.fate[payer.citizen] -= 2,
            News::Levied { payer: who, .. } | News::Reprieved { character: who, .. } => self.fate[who.citizen] -= 5,
            News::Lost { who, fate_points, .. } => {
                self.living -= 1;
                self.fate[who.citizen] -= fate_points;
            }
            _ => {}
        }
    }
}

#[test]
fn citizens_resources_and_fate_points_always_add_up() {
    for history in histories() {
        let mut books = Books::of(&history[0].campaign.town);
        let mut posted = 0;
        for campaign in history.iter().map(|record| &record.campaign) {
            for news in campaign.news_since(posted) {
                books.post(&campaign.town, &news);
            }
            assert_eq!(books, Books::of(&campaign.town), "after {:?}", campaign.news_since(posted));
            assert!(books.hoards.iter().chain([&books.store]).all(|goods| goods.covers(Goods::default())));
            assert!(books.fate.iter().chain(&books.influence).chain(&books.shelters).all(|&amount| amount >= 0));
            posted = campaign.chronicle.len();
        }
    }
}

fn reloaded(session: &CampaignSave) -> CampaignSave {
    let file = tempfile::NamedTempFile::new().unwrap();
    Record::from(session.clone()).write(&mut UserFile::open(file.path()).unwrap()).unwrap();
    CampaignSave::read(file.path()).unwrap()
}

#[test]
fn a_reload_at_any_step_changes_nothing() {
    for (index, pair) in histories()[1].windows(2).enumerate() {
        let is_muster = matches!(pair[0].campaign.prompt(), CampaignPrompt::Decide(_, Matter::Muster));
        if is_muster && !index.is_multiple_of(7) {
            continue;
        }
        let mut session = reloaded(&pair[0]);
        assert!(session == pair[0] && session.step().is_some() && session == pair[1], "{:?}", pair[0].campaign.agenda);
    }
}

#[test]
fn a_campaign_of_format_1_saved_in_a_battle_loads_and_plays_on() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-1-campaign.json");
    let mut session = CampaignSave::read(path.as_ref()).unwrap();
    assert_eq!(
        (session.seats.iter().filter(|ruler| **ruler == Ruler::Human).count(), session.campaign.town.living().count()),
        (2, 40)
    );
    assert_eq!(session.battle.as_ref().unwrap().current.round(), 2);
    session.seats = [Ruler::Rush; 4];
    assert!((0..40).all(|_| session.step().is_some()) && session.campaign.day() > 1);
}

#[test]
fn a_campaign_of_format_1_in_town_or_on_an_expedition_opens_whole_and_plays_to_its_end() {
    for (name, is_in_battle) in [("town", false), ("expedition", true)] {
        let path = format!("{}/tests/saves/format-1-{name}.json", env!("CARGO_MANIFEST_DIR"));
        let mut session = CampaignSave::read(path.as_ref()).unwrap();
        let written: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let read = serde_json::to_value(&session).unwrap();
        let mut fields = read.as_object().unwrap().iter().filter(|(key, _)| *key != "battle");
        assert!(fields.all(|(key, value)| written[key] == *value), "{name} lost something");
        let orders = |save: &serde_json::Value| save["battle"]["orders"].as_array().map(Vec::len);
        assert!(
            orders(&read) == orders(&written)
                && read["battle"]["current"]["dice"] == written["battle"]["current"]["dice"]
        );
        assert_eq!(
            (
                session.campaign.day(),
                session.seats.iter().filter(|ruler| **ruler == Ruler::Human).count(),
                session.battle.is_some()
            ),
            (2, 1, is_in_battle)
        );
        session.seats = [Ruler::Rush; 4];
        while session.step().is_some() {}
        assert!(matches!(session.campaign.prompt(), CampaignPrompt::Over(_)), "{name}");
    }
}

#[test]
fn a_reload_in_the_middle_of_a_battle_changes_nothing() {
    let steps = histories()[0].windows(2);
    let battles = steps.filter(|pair| matches!(pair[0].campaign.prompt(), CampaignPrompt::Fight(_)));
    for pair in battles.step_by(6) {
        let mut session = pair[0].clone();
        let mut battle = session.open_battle(Leaders::Machines).unwrap();
        for _ in 0..40 {
            if let Some(request) = battle.ai_request() {
                battle.answer(request.side, &request.decide());
            }
        }
        session.adjourn(battle.into_save());
        let mut session = reloaded(&session);
        assert!(session.step().is_some() && session == pair[1]);
    }
}

#[test]
fn secrets_change_no_view_and_no_decision() {
    for campaign in histories()[0].iter().map(|record| &record.campaign) {
        let CampaignPrompt::Decide(faction, matter) = campaign.prompt() else { continue };
        let mut other = Campaign { dice: Roller::new(9), attackers: campaign.attackers + 1, ..campaign.clone() };
        for rival in FactionId::ALL.into_iter().filter(|&rival| rival != faction) {
            other.town[rival].secrets = Secrets {
                hoard: scrap(77),
                march: Some(expedition(rival, "Old Market")),
                sealed: vec![News::Voted { faction: rival, votes: 5, choice: Some(building("Well")) }],
                receipts: campaign.town[rival].secrets.receipts.clone(),
                ..Secrets::default()
            };
        }
        let decide = |campaign: &Campaign| {
            Policy::Skilled(Skill::Hard).decide(&campaign.view(Some(faction)), faction, matter, 1)
        };
        assert!(other.view(Some(faction)) == campaign.view(Some(faction)) && decide(&other) == decide(campaign));
    }
}

#[test]
fn an_edited_save_is_refused_or_plays_on_without_a_panic() {
    let history = &histories()[0];
    let file = tempfile::NamedTempFile::new().unwrap();
    let cases = fuzz_cases(150);
    let mut dice = Roller::new(1);
    let mut refused = 0;
    for _ in 0..cases {
        Record::from(history[dice.lot(history.len())].clone())
            .write(&mut UserFile::open(file.path()).unwrap())
            .unwrap();
        let path = edit_one_value(file.path(), &mut dice);
        let Ok(save) = CampaignSave::read(file.path()) else {
            refused += 1;
            continue;
        };
        let mut session = save;
        let play_on = std::panic::AssertUnwindSafe(|| (0..8).all(|_| session.step().is_some()));
        assert!(std::panic::catch_unwind(play_on).is_ok(), "{path}");
    }
    assert!(refused > cases / 2 && refused < cases);
}
