//! The town, its dawn and its muster.

use super::*;
use crate::content::{Benefit, BuildingId, CitizenId, Item, KindTrait};

#[test]
fn there_are_forty_named_citizens_in_four_factions_of_five_and_twenty_neutrals() {
    let town = town().town;
    assert_eq!((FactionId::ALL.map(|faction| town.members(faction).count()), town.neutrals().count()), ([5; 4], 20));
    let names: std::collections::BTreeSet<_> =
        town.citizens.iter().filter_map(|citizen| citizen.recruit.name).collect();
    assert_eq!(names.len(), 40);
}

#[test]
fn whoever_heads_a_faction_is_its_one_leader_figure() {
    let mut campaign = town();
    let leaders = |town: &TownState| -> Vec<_> {
        town.members(Faction2)
            .filter(|&id| town.rules.catalogue.kind(town.as_fielded(id).kind).is(KindTrait::Leader))
            .collect()
    };
    assert_eq!(leaders(&campaign.town), [member(Faction2, 0)]);
    campaign.kill([member(Faction2, 0)]);
    assert_eq!(leaders(&campaign.town), [member(Faction2, 1)]);
}

#[test]
fn the_campaign_ends_when_one_faction_remains_and_no_sooner() {
    let mut campaign = town();
    campaign.kill((0..14).map(|citizen| CitizenId { citizen }));
    campaign.run([], &[]);
    assert_eq!(campaign.asked().0, Faction3);
    campaign.kill([member(Faction3, 4)]);
    assert_eq!(campaign.run([], &[]), [News::Won(Faction4)]);
    assert!(matches!(campaign.prompt(), CampaignPrompt::Over(Faction4)));
}

#[test]
fn the_town_eats_one_supply_for_ten_citizens_and_a_shortage_halves_its_labour() {
    let labour = |supplies| {
        let mut campaign = town();
        campaign.town.store[Good::Supplies] = supplies;
        campaign.run([AgendaItem::Dawn], &[]);
        (campaign.town.store[Good::Supplies], campaign.town.labour())
    };
    assert_eq!([labour(5), labour(4), labour(3)], [(1, 20), (0, 20), (0, 10)]);
}

#[test]
fn the_lookouts_range_holds_the_true_number_and_a_watchtower_narrows_it() {
    let mut campaign = town();
    for (widest, built) in [(14, vec![]), (4, vec![building("Watchtower")])] {
        campaign.town.built = built;
        for _ in 0..30 {
            campaign.run([AgendaItem::Dawn], &[]);
            let [least, most] = campaign.town.forecast;
            assert!((least..=most).contains(&campaign.attackers) && most - least <= widest);
        }
    }
}

#[test]
fn influence_borrows_neutrals_for_a_day_only_in_place_of_the_dead_or_unfit() {
    let mut campaign = town();
    campaign.town[Faction1].influence = 5;
    assert_eq!(campaign.attempt(CampaignDecision::Borrow(neutral(0))), Err(CampaignRefusal::FullStrength));
    campaign.kill([member(Faction1, 4), member(Faction1, 3)]);
    campaign.town[member(Faction1, 2)].fit_on = 2;
    campaign.act(CampaignDecision::Borrow(neutral(0)));
    assert_eq!(campaign.attempt(CampaignDecision::Borrow(neutral(0))), Err(CampaignRefusal::Unavailable));
    campaign.act(CampaignDecision::Borrow(neutral(1)));
    assert_eq!(campaign.attempt(CampaignDecision::Borrow(neutral(2))), Err(CampaignRefusal::Influence(2)));
    assert_eq!(campaign.town.fighters(Faction1), [member(Faction1, 0), member(Faction1, 1), neutral(0), neutral(1)]);
    campaign.run([AgendaItem::Dawn], &[]);
    assert_eq!(campaign.town.fighters(Faction1), [0, 1, 2].map(|index| member(Faction1, index)));
}

#[test]
fn gear_comes_from_the_hoard_and_a_shelter_from_it_or_dearer_from_influence() {
    let mut campaign = town();
    campaign.town[Faction1].secrets.hoard = scrap(7);
    campaign.town[Faction1].influence = 6;
    let ware = ash_town().ware_ids().find(|id| ash_town().wares[id.ware].item == Item::Armour(2)).unwrap();
    let buy = |faction| CampaignDecision::Buy { citizen: member(faction, 4), ware };
    assert_eq!(campaign.attempt(buy(Faction2)), Err(CampaignRefusal::NotYours));
    campaign.all([
        buy(Faction1),
        CampaignDecision::Shelter(Payment::Hoard),
        CampaignDecision::Shelter(Payment::Influence),
    ]);
    let own = &campaign.town[Faction1];
    assert_eq!((own.shelters, own.influence, own.secrets.hoard), (2, 0, scrap(0)));
    assert_eq!(campaign.town[member(Faction1, 4)].recruit.armour, 2);
    assert_eq!(campaign.attempt(CampaignDecision::Shelter(Payment::Hoard)), Err(CampaignRefusal::Hoard(4)));
}

#[test]
fn each_of_at_least_twelve_buildings_changes_something() {
    let effects = |built: Vec<BuildingId>| {
        let mut campaign = town();
        campaign.town.built = built;
        campaign.run([AgendaItem::Recover(neutral(0)), AgendaItem::Dawn], &[3, 2]);
        let town = &campaign.town;
        let prices = (
            town.borrow_price(),
            town.shelter_price(Faction1, Payment::Hoard),
            town.ware_price(crate::content::WareId { ware: 0 }),
        );
        (town.defence(), town.store, town.labour(), town.forecast, town[neutral(0)].fit_on, prices)
    };
    assert!(ash_town().buildings.len() >= 12);
    for id in ash_town().building_ids() {
        assert!(ash_town().building(id).gives != Benefit::default() && effects(vec![id]) != effects(vec![]), "{id:?}");
    }
}
