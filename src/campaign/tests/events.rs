//! Events, dilemmas, powers, variants, and taking a purchase back.

use super::*;
use crate::content::{House, Power, WareId};
use crate::play::{Risk, TRIALS};

/// At the dawn of day 2, with the D6 for the event showing `roll`.
fn morning(name: &str, roll: i32) -> Campaign {
    let mut campaign = town();
    campaign.rules_mut().events =
        ash_town().events.iter().filter(|event| event.name.as_str() == name).cloned().collect();
    campaign.run([AgendaItem::Dawn], &[6, 6, 6, 6, 1, roll]);
    campaign
}

#[test]
fn an_event_changes_the_night_and_its_forecast_and_never_comes_twice() {
    let calm = morning("Ash storm", 2);
    let mut storm = morning("Ash storm", 3);
    assert_eq!((storm.attackers, storm.town.forecast), (calm.attackers - 6, calm.town.forecast.map(|bound| bound - 6)));
    assert_eq!(storm.town.store[Good::Supplies], calm.town.store[Good::Supplies] - 2);
    for _ in 0..20 {
        storm.run([AgendaItem::Dawn], &[]);
    }
    assert_eq!(count!(storm.news_since(0), News::Event(_)), 1);
}

#[test]
fn each_faction_answers_a_dilemma_within_its_means_and_a_selfish_answer_is_remembered() {
    let mut campaign = morning("The salt pedlar", 6);
    let asked = campaign.asked().0;
    let attackers = campaign.attackers;
    campaign.town[asked].secrets.hoard = scrap(1);
    assert_eq!(
        [0, 3].map(|choice| campaign.attempt(CampaignDecision::Choose(choice)).err()),
        [Some(CampaignRefusal::Hoard(2)), Some(CampaignRefusal::NotAsked)]
    );
    campaign.all([1, 2, 2, 2].map(CampaignDecision::Choose));
    assert_eq!((campaign.town[asked].secrets.hoard.total(), campaign.attackers), (4, attackers + 2));
    assert_eq!(campaign.town.offences, [Offence { day: 2, by: asked, against: None, kind: Wrong::Selfish }]);
    assert_eq!(campaign.asked().1, Matter::Muster);
}

#[test]
fn a_power_serves_its_own_faction_alone() {
    let mut campaign = town();
    campaign.rules_mut().factions[1].power =
        Power { votes: 2, kill: 1, mending: 1, income: scrap(3), ..Power::default() };
    campaign.run([AgendaItem::Dawn], &[]);
    let figures = |faction| {
        let mut campaign = campaign.clone();
        campaign.run([AgendaItem::Recover(member(faction, 4))], &[3, 3]);
        let town = &campaign.town;
        [
            town.votes(faction),
            town.kill_reward(faction),
            town[faction].secrets.hoard.total(),
            -town[member(faction, 4)].fit_on,
        ]
    };
    let plain = figures(Faction1);
    let favoured = figures(Faction2);
    assert_eq!([0, 1, 2, 3].map(|index| favoured[index] - plain[index]), [2, 1, 3, 1]);
}

#[test]
fn the_shipped_factions_differ_and_each_variant_brings_worse_nights() {
    let rules = ash_town();
    let crew = |house: &House| {
        house.members.iter().map(|one| (one.kind, one.quality, one.weapon, one.armour)).collect::<Vec<_>>()
    };
    for (index, house) in rules.factions.iter().enumerate() {
        assert!(rules.factions[..index].iter().all(|other| other.power != house.power && crew(other) != crew(house)));
    }
    assert_eq!(rules.variants.len(), 2);
    assert!(
        rules.variants.iter().all(|variant| rules.varied(variant).night.table(3).mean() > rules.night.table(3).mean())
    );
}

#[test]
fn shelters_grow_dearer_as_a_faction_stacks_them() {
    let mut campaign = town();
    campaign.rules_mut().prices.shelter_step = 4;
    let prices = [3, 4, 12].map(|shelters| {
        campaign.town[Faction1].shelters = shelters;
        campaign.town.shelter_price(Faction1, Payment::Hoard)
    });
    assert_eq!(prices, [4, 5, 7]);
}

#[test]
fn purchases_can_be_taken_back_without_a_trace_until_the_march() {
    let mut campaign = town();
    campaign.kill([member(Faction1, 4)]);
    campaign.town[Faction1].secrets.hoard = scrap(20);
    campaign.town[Faction1].influence = 20;
    let gear = CampaignDecision::Buy { citizen: member(Faction1, 1), ware: WareId { ware: 3 } };
    let purchases = [
        gear,
        CampaignDecision::Shelter(Payment::Hoard),
        CampaignDecision::Borrow(neutral(0)),
        CampaignDecision::Shelter(Payment::Influence),
    ];
    let before = campaign.clone();
    campaign.all(purchases.clone());
    for _ in 0..4 {
        campaign.decide(Faction1, CampaignDecision::TakeBack, None).unwrap();
    }
    assert!(campaign == before);
    assert_eq!(campaign.attempt(CampaignDecision::TakeBack), Err(CampaignRefusal::NothingBought));
    campaign.all(purchases.into_iter().chain([CampaignDecision::March(March::default())]));
    assert!(
        campaign.view(None).citizens.iter().zip(&before.town.citizens).all(|(now, then)| now.recruit == then.recruit)
    );
    assert_eq!(campaign.attempt(CampaignDecision::TakeBack), Err(CampaignRefusal::NothingBought));
}

#[test]
fn the_risk_of_a_march_rises_with_the_defenders_and_leaves_the_dice_alone() {
    let town = town().view(Some(Faction1));
    let march = expedition(Faction1, "Old Market");
    let [near, far] = ["Old Market", "The Flagship"].map(|name| Risk::of(&town, Faction1, area(name), &march));
    assert!(0.0 < near.death && near.death < far.death && far.death < 1.0, "{near:?} {far:?}");
    assert_eq!((near.fallen.len(), near.hauls.len()), (TRIALS, TRIALS));
}
