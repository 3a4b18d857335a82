//! What AI factions make of wrongs and of the leader, and what the yardsticks never do.

use super::*;
use crate::ai::{Policy, Skill};
use crate::content::Temperament;

const NORMAL: Policy = Policy::Skilled(Skill::Normal);

fn ruling(policy: Policy, town: &TownState, faction: FactionId, matter: &Matter) -> Decision {
    policy.decide(town, faction, matter, 1).0
}

/// Whom a faction that has nothing to spend means to shoot in the wastes.
fn plots(town: &TownState, faction: FactionId) -> Vec<FactionId> {
    let mut town = town.clone();
    (town[faction].influence, town[faction].secrets.hoard) = (0, Goods::default());
    let Decision::March(march) = ruling(NORMAL, &town, faction, &Matter::Muster) else { panic!("it does not march") };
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
        let (schemer, leader) = (schemers[0], others[0]);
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
    (town[Faction1].influence, town[Faction1].secrets.hoard) = (0, Goods::default());
    let does_nothing =
        [(Matter::Muster, Decision::March(March::default())), (Matter::Post, Decision::Post(Posting::default()))];
    for (matter, nothing) in does_nothing {
        assert_eq!(
            [Policy::Idle, NORMAL].map(|policy| ruling(policy, &town, Faction1, &matter) == nothing),
            [true, false]
        );
    }
    (town[Faction1].secrets.hoard, town[Faction1].haul) = (scrap(9), scrap(9));
    let keeps_all = |policy| ruling(policy, &town, Faction1, &Matter::HandIn) == Decision::HandIn(Goods::default());
    assert_eq!([Policy::Hoarder, NORMAL].map(keeps_all), [true, false]);
}
