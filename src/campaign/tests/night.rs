//! The attackers, the wall and the reckoning.

use super::*;
use crate::battle::Cause;
use crate::content::Contest;

fn nightfall(attackers: i32) -> Campaign {
    let mut campaign = town();
    campaign.attackers = attackers;
    campaign.run([AgendaItem::Nightfall], &[]);
    campaign
}

#[test]
fn the_attackers_come_from_a_table_that_rises_every_night() {
    let mut campaign = town();
    campaign.town.day = 3;
    campaign.run([AgendaItem::Dawn], &[1, 2, 3, 4, 5, 6]);
    assert_eq!(campaign.attackers, 21 + 8);
    let night = &ash_town().night;
    assert!(
        (1..40).all(|day| night.table(day + 1).min() > night.table(day).min()
            && night.table(day).max() > night.table(day).min())
    );
}

#[test]
fn the_town_is_untouched_unless_the_attackers_exceed_its_defence() {
    assert_eq!(
        [14, 15, 16].map(|attackers| nightfall(attackers).asked().1),
        [Matter::Muster, Matter::Muster, Matter::Post]
    );
    assert_eq!(nightfall(15).town.living().count(), 40);
}

#[test]
fn the_surplus_meets_those_posted_on_the_wall_and_each_scavvy_not_killed_kills_one() {
    let mut campaign = nightfall(22);
    let posting = Posting { wall: vec![member(Faction2, 0)], reserve: vec![member(Faction2, 1)], levy: None };
    let before = campaign.view(Some(Faction3));
    campaign.all([Posting::default(), posting].map(CampaignDecision::Post));
    assert_eq!(campaign.view(Some(Faction3)), before);
    campaign.all(vec![CampaignDecision::Post(Posting::default()); 2]);
    assert_eq!(campaign.setup().level.contest(), Some(Contest::Wall { raiders: 7, wave: 20 }));
    let influence = campaign.town[Faction2].influence;
    campaign.fight(Side::Defender, &[], |report| {
        assert_eq!(
            [0, 1].map(|index| report.figure(member(Faction2, index)).presence),
            [Presence::Aboard, Presence::Reserve]
        );
        let by = Some(report.figure(member(Faction2, 0)).id);
        let raiders = report.figures.iter().filter(|figure| figure.side == Side::Defender).take(3);
        report.events.extend(raiders.map(|raider| Event::Fell {
            figure: raider.id,
            by,
            cause: Cause::Shot,
            lies: false,
        }));
    });
    assert_eq!((campaign.town.living().count(), campaign.town[Faction2].influence), (36, influence + 3));
    assert_eq!(campaign.town.offences.iter().filter(|offence| offence.kind == Wrong::Shirked).count(), 3);
}

#[test]
fn with_nobody_on_the_wall_every_scavvy_kills() {
    let mut campaign = nightfall(20);
    campaign.all(vec![CampaignDecision::Post(Posting::default()); 4]);
    assert_eq!(campaign.town.living().count(), 35);
}

#[test]
fn the_dead_are_drawn_evenly_from_all_the_living_neutral_or_not() {
    let mut campaign = town();
    let mut deaths = [0; 40];
    let whole = campaign.town.clone();
    for _ in 0..4000 {
        campaign.town = whole.clone();
        let news = campaign.run([AgendaItem::Reckon(1)], &[]);
        for who in each!(news, News::Lost { who, .. } => who) {
            deaths[who.citizen] += 1;
        }
    }
    assert!(deaths.iter().all(|count| (60..=140).contains(count)), "{deaths:?}");
}

#[test]
fn a_shelter_is_wrecked_instead_of_a_member_and_the_scavvy_draws_again() {
    let mut campaign = town();
    for faction in &mut campaign.town.factions {
        faction.shelters = 50;
    }
    let news = campaign.run([AgendaItem::Reckon(15)], &[]);
    let left: i32 = campaign.town.factions.iter().map(|faction| faction.shelters).sum();
    assert_eq!((campaign.town.neutrals().count(), campaign.town.living().count()), (5, 25));
    assert!(left < 200 && count!(news, News::ShelterWrecked { .. }) as i32 == 200 - left);
}

#[test]
fn deaths_are_settled_one_at_a_time_so_there_is_always_a_winner() {
    let mut campaign = town();
    assert_eq!(count!(campaign.run([AgendaItem::Reckon(500)], &[]), News::Won(_)), 1);
    assert_eq!(campaign.town.in_turn().count(), 1);
}
