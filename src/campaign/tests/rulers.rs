//! What AI factions make of wrongs and of the leader, and what the yardsticks never do.

use super::*;
use crate::ai::{Policy, Skill};
use crate::content::Temperament;

const NORMAL: Policy = Policy::Skilled(Skill::Normal);

fn ruling(policy: Policy, town: &TownState, faction: FactionId, matter: &Matter) -> CampaignDecision {
    policy.decide(town, faction, matter, 1).0
}

/// Whom a faction that has nothing to spend means to shoot in the wastes.
fn plots(town: &TownState, faction: FactionId) -> Vec<FactionId> {
    let mut town = town.clone();
    town[faction].influence = 0;
    town[faction].secrets.hoard = Goods::default();
    let CampaignDecision::March(march) = ruling(NORMAL, &town, faction, &Matter::Muster) else {
        panic!("it does not march")
    };
    march.plots
}

#[test]
fn a_faction_plots_against_one_that_shot_at_it_until_the_grudge_fades() {
    let mut town = town().town;
    assert_eq!(plots(&town, Faction1), []);
    town.offences.push(Offence { day: 1, by: Faction2, against: Some(Faction1), kind: Wrong::OpenedFire });
    assert_eq!((plots(&town, Faction1), plots(&town, Faction3)), (vec![Faction2], vec![]));
    town.day = 20;
    assert_eq!(plots(&town, Faction1), []);
}

#[test]
fn a_schemer_turns_on_the_leader_only_while_the_town_is_safe() {
    let plots_after = |attackers| {
        let mut campaign = town();
        let is_scheming = |&id: &FactionId| campaign.town.house(id).temperament == Temperament::Scheming;
        let (schemers, others): (Vec<_>, Vec<_>) = FactionId::ALL.into_iter().partition(is_scheming);
        let schemer = schemers[0];
        let leader = others[0];
        campaign.town[leader].shelters = 3;
        campaign.town.offences.push(Offence { day: 1, by: leader, against: None, kind: Wrong::Hoarded });
        campaign.attackers = attackers;
        campaign.run([AgendaItem::Nightfall], &[]);
        plots(&campaign.town, schemer) == [leader]
    };
    assert_eq!([plots_after(0), plots_after(40)], [true, false]);
}

#[test]
fn idle_never_marches_or_mans_the_wall_and_a_hoarder_hands_in_nothing() {
    let mut town = town().town;
    town[Faction1].influence = 0;
    town[Faction1].secrets.hoard = Goods::default();
    let does_nothing = [
        (Matter::Muster, CampaignDecision::March(March::default())),
        (Matter::Post, CampaignDecision::Post(Posting::default())),
    ];
    for (matter, nothing) in does_nothing {
        assert_eq!(
            [Policy::Idle, NORMAL].map(|policy| ruling(policy, &town, Faction1, &matter) == nothing),
            [true, false]
        );
    }
    town[Faction1].secrets.hoard = scrap(9);
    town[Faction1].haul = scrap(9);
    let keeps_all =
        |policy| ruling(policy, &town, Faction1, &Matter::HandIn) == CampaignDecision::HandIn(Goods::default());
    assert_eq!([Policy::Hoarder, NORMAL].map(keeps_all), [true, false]);
}

#[test]
fn a_faction_does_not_go_back_to_where_it_was_beaten_until_the_lesson_fades() {
    let mut town = town().town;
    town[Faction1].influence = 0;
    town[Faction1].secrets.hoard = Goods::default();
    let goal = |town: &TownState| match ruling(NORMAL, town, Faction1, &Matter::Muster) {
        CampaignDecision::March(march) => march.errand.area(),
        other => panic!("{other:?}"),
    };
    let favourite = goal(&town).unwrap();
    town.defeats.push(Defeat { day: 1, faction: Faction1, area: favourite });
    let returns = [2, 3, 12].map(|day| goal(&TownState { day, ..town.clone() }) == Some(favourite));
    assert_eq!(returns, [false, false, true]);
}

#[test]
fn no_faction_proposes_what_would_starve_the_town_or_stand_too_late() {
    let proposals = |town: &TownState| -> Vec<_> {
        let mut proposed = Vec::new();
        for faction in FactionId::ALL {
            for seed in 0..10 {
                let (decision, _) = NORMAL.decide(town, faction, &Matter::Propose, seed);
                if let CampaignDecision::Propose(Some(Motion::Build(id))) = decision {
                    proposed.push(id);
                }
            }
        }
        proposed
    };
    let mut campaign = town();
    campaign.town.store = Goods::from_fn(|good| if good == Good::Supplies { 8 } else { 30 });
    let fed = proposals(&campaign.town);
    assert!(!fed.is_empty() && fed.iter().all(|&id| ash_town().building(id).cost[Good::Supplies] <= 4));
    assert!(fed.iter().any(|&id| id != fed[0]), "all four want the same");
    campaign.kill((1..20).map(neutral));
    assert_eq!(proposals(&campaign.town), []);
}

#[test]
fn a_bunker_is_normal_until_day_6_and_then_only_shelters_rests_and_passes() {
    let mut town = town().town;
    town[Faction1].influence = 0;
    town[Faction1].secrets.hoard = Goods::default();
    town.store = Goods::from_fn(|_| 20);
    let day = |policy, town: &TownState| {
        [Matter::Muster, Matter::Propose].map(|matter| ruling(policy, town, Faction1, &matter))
    };
    town.day = 5;
    assert_eq!(day(Policy::Bunker, &town), day(NORMAL, &town));
    town.day = 6;
    assert_eq!(
        day(Policy::Bunker, &town),
        [CampaignDecision::March(March::default()), CampaignDecision::Propose(None)]
    );
    town[Faction1].secrets.hoard = scrap(4);
    assert_eq!(day(Policy::Bunker, &town)[0], CampaignDecision::Shelter(Payment::Hoard));
}
