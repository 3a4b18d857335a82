//! Offers, and the keeping and breaking of each promise.

use super::council::{build, council};
use super::*;
use crate::ai::{Policy, Skill};

fn deal(promise: Promise, price: i32) -> Deal {
    Deal { day: 1, by: Faction1, to: Faction2, promise, price }
}

/// Between the first two factions, in the first's turn.
fn strike(campaign: &mut Campaign, promise: Promise) {
    campaign.all([CampaignDecision::Offer(Some(deal(promise, 0))), CampaignDecision::Answer(true)]);
}

fn breakers(news: &[News]) -> Vec<FactionId> {
    each!(news, News::Broke { by, .. } => by)
}

#[test]
fn a_price_is_paid_only_on_acceptance_and_a_rival_hears_two_offers_at_most() {
    let mut campaign = town();
    let offer = |price| CampaignDecision::Offer(Some(deal(Promise::Truce, price)));
    let hoards = |campaign: &Campaign| [Faction1, Faction2].map(|faction| campaign.town[faction].secrets.hoard.total());
    assert_eq!(campaign.attempt(offer(3)), Err(CampaignRefusal::Hoard(3)));
    assert_eq!(campaign.attempt(offer(-1)), Err(CampaignRefusal::NotAsked));
    campaign.all([offer(1), CampaignDecision::Answer(false)]);
    assert_eq!((hoards(&campaign), campaign.town.deals.len()), ([2, 2], 0));
    campaign.all([offer(2), CampaignDecision::Answer(true)]);
    assert_eq!((hoards(&campaign), campaign.asked()), ([0, 4], (Faction1, Matter::Muster)));
    assert_eq!(campaign.attempt(offer(0)), Err(CampaignRefusal::AlreadyAsked));
}

#[test]
fn a_vote_that_was_sold_and_cast_elsewhere_is_a_wrong_that_the_town_remembers() {
    let after = |cast| {
        let mut campaign = council([0; 4]);
        campaign.all([
            build("Well"),
            build("Palisade"),
            CampaignDecision::Propose(None),
            CampaignDecision::Propose(None),
        ]);
        strike(&mut campaign, Promise::Vote(building("Well")));
        let news =
            campaign.all(["Palisade", cast, "Well", "Well"].map(|name| CampaignDecision::Vote(Some(building(name)))));
        (breakers(&news), campaign.town.offences.iter().map(|one| (one.against, one.kind)).collect::<Vec<_>>())
    };
    assert_eq!(after("Well"), (vec![], vec![]));
    assert_eq!(after("Palisade"), (vec![Faction2], vec![(Some(Faction1), Wrong::BrokeWord)]));
}

#[test]
fn a_joint_march_binds_both_and_its_breach_is_secret_until_all_set_out() {
    let mut campaign = town();
    strike(&mut campaign, Promise::March(area("Old Market")));
    assert_eq!(campaign.act(CampaignDecision::March(expedition(Faction1, "Salt Pans"))), []);
    assert_eq!(campaign.view(Some(Faction2)).deals.len(), 1);
    let news = campaign
        .all([expedition(Faction2, "Old Market"), March::default(), March::default()].map(CampaignDecision::March));
    assert_eq!((breakers(&news), campaign.town.deals.len()), (vec![Faction1], 0));
}

#[test]
fn a_truce_is_broken_by_trespass_an_exile_or_a_shot_and_lapses_after_its_days() {
    let mut campaign = town();
    campaign.town[area("Old Market")].holder = Some(Faction2);
    strike(&mut campaign, Promise::Truce);
    let breaks = |matter, decision| !campaign.town.broken_by(Faction1, &matter, &decision).is_empty();
    assert_eq!(
        ["Old Market", "Salt Pans"].map(|to| breaks(Matter::Muster, CampaignDecision::March(expedition(Faction1, to)))),
        [true, false]
    );
    let accuse = |faction| breaks(Matter::Propose, CampaignDecision::Propose(Some(Motion::Exile(member(faction, 0)))));
    assert_eq!([Faction2, Faction3].map(accuse), [true, false]);

    let shot = AgendaItem::Testify { by: Faction2, victim: Faction1, witnesses: vec![member(Faction1, 0)] };
    assert_eq!(breakers(&campaign.clone().run([shot], &[])), [Faction2]);
    let standing = [2, 3, 4].map(|_| {
        campaign.run([AgendaItem::Dawn], &[]);
        campaign.town.deals.len()
    });
    assert_eq!(standing, [1, 1, 0]);
}

#[test]
fn a_promise_to_man_the_wall_takes_half_of_the_fighters() {
    let mut campaign = town();
    campaign.attackers = 20;
    campaign.run([AgendaItem::Nightfall], &[]);
    strike(&mut campaign, Promise::Wall);
    let post = |(faction, number)| {
        CampaignDecision::Post(Posting {
            wall: (0..number).map(|index| member(faction, index)).collect(),
            ..Posting::default()
        })
    };
    assert_eq!(breakers(&campaign.all(FactionId::ALL.into_iter().zip([3, 2, 0, 0]).map(post))), [Faction2]);
}

#[test]
fn one_that_accepts_after_giving_its_orders_gives_them_again() {
    let mut campaign = town();
    campaign.act(CampaignDecision::March(March::default()));
    let offer = Deal { by: Faction2, to: Faction1, ..deal(Promise::March(area("Old Market")), 0) };
    campaign.all([CampaignDecision::Offer(Some(offer)), CampaignDecision::Answer(true)]);
    assert_eq!(campaign.asked(), (Faction1, Matter::Muster));
    let marches = [expedition(Faction1, "Old Market"), expedition(Faction2, "Old Market")];
    assert_eq!(breakers(&campaign.march(marches)), []);
    assert_eq!(campaign.setup().rosters.len(), 2);
}

#[test]
fn a_faction_that_was_let_down_never_deals_with_that_one_again() {
    let mut town = town().town;
    let accepts = |town: &TownState| {
        let matter = Matter::Consider(Deal { day: town.day, ..deal(Promise::Truce, 2) });
        Policy::Skilled(Skill::Normal).decide(town, Faction2, &matter, 1).0 == CampaignDecision::Answer(true)
    };
    assert!(accepts(&town));
    town.offences.push(Offence { day: 1, by: Faction1, against: Some(Faction2), kind: Wrong::BrokeWord });
    town.day = 30;
    assert!(!accepts(&town));
}

#[test]
fn a_verdict_can_be_bought_even_from_one_that_has_given_it() {
    let after = |cast| {
        let mut campaign = council([8, 9, 9, 0]);
        let accused = member(Faction4, 0);
        campaign.all([
            CampaignDecision::Propose(None),
            CampaignDecision::Propose(None),
            CampaignDecision::Propose(Some(Motion::Exile(accused))),
            CampaignDecision::Propose(None),
        ]);
        campaign.act(CampaignDecision::Answer(false));
        let offer = Deal { by: Faction2, to: Faction1, ..deal(Promise::Verdict { accused, agrees: true }, 1) };
        campaign.all([CampaignDecision::Offer(Some(offer)), CampaignDecision::Answer(true)]);
        let news = campaign.all([cast, true, true, false].map(CampaignDecision::Answer));
        (breakers(&news), count!(news, News::Judged { .. }), campaign.town[accused].end, campaign.town.deals.len())
    };
    assert_eq!([after(true), after(false)], [(vec![], 4, Some(End::Exiled), 0), (vec![Faction1], 4, None, 0)]);
}

#[test]
fn without_a_grudge_only_a_schemer_breaks_its_word() {
    let mut town = town().town;
    let breaks = |faction: FactionId| {
        town[faction].influence = 0;
        town[faction].secrets.hoard = Goods::default();
        town.deals = vec![Deal { to: faction, ..deal(Promise::March(area("The Tender")), 0) }];
        let decisions =
            (0..40).map(|seed| Policy::Skilled(Skill::Normal).decide(&town, faction, &Matter::Muster, seed).0);
        decisions.into_iter().any(|decision| !town.broken_by(faction, &Matter::Muster, &decision).is_empty())
    };
    assert_eq!([Faction2, Faction3, Faction4].map(breaks), [false, false, true]);
}
