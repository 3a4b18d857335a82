//! Handing in, the vote, building and exile.

use super::*;
use crate::content::{BuildingId, CitizenId};

/// With a full store, at the first proposal.
pub(super) fn council(influence: [i32; 4]) -> Campaign {
    let mut campaign = town();
    campaign.town.store = Goods::from_fn(|_| 20);
    for faction in FactionId::ALL {
        campaign.town[faction].influence = influence[faction as usize];
    }
    campaign.run([AgendaItem::OpenCouncil, AgendaItem::CallVotes, AgendaItem::Tally], &[]);
    campaign
}

pub(super) fn build(name: &str) -> CampaignDecision {
    CampaignDecision::Propose(Some(Motion::Build(building(name))))
}

/// The first faction proposes a well and the second a palisade. An empty name abstains.
fn vote(campaign: &mut Campaign, votes: [&str; 4]) -> Vec<(BuildingId, i32, Option<TieBreak>)> {
    campaign.all([build("Well"), build("Palisade"), CampaignDecision::Propose(None), CampaignDecision::Propose(None)]);
    let news = campaign.all(votes.map(|name| CampaignDecision::Vote((!name.is_empty()).then(|| building(name)))));
    each!(news, News::Carried { choice, votes, tie } => (choice, votes, tie))
}

#[test]
fn resources_handed_to_the_town_earn_influence_and_the_rest_are_hoarded() {
    let mut campaign = town();
    let store = campaign.town.store;
    let influence = campaign.town[Faction1].influence;
    campaign.town[Faction1].secrets.hoard = scrap(10);
    campaign.town[Faction1].haul = scrap(10);
    campaign.run([AgendaItem::Ask(Faction1, Matter::HandIn)], &[]);
    assert!([11, -1].iter().all(|&amount| campaign.attempt(CampaignDecision::HandIn(scrap(amount))).is_err()));
    campaign.act(CampaignDecision::HandIn(scrap(3)));
    let town = &campaign.town;
    assert_eq!(
        (town.store, town[Faction1].influence, town[Faction1].secrets.hoard),
        (store + scrap(3), influence + 3, scrap(7))
    );
    assert_eq!(town.offences[0].kind, Wrong::Hoarded);
}

#[test]
fn what_can_be_built_depends_on_the_store() {
    let mut campaign = council([0; 4]);
    campaign.town.store = scrap(6);
    assert_eq!(campaign.attempt(build("Palisade")), Err(CampaignRefusal::Store(scrap(1))));
    campaign.town.store = Goods::from_fn(|_| 20);
    assert!(matches!(campaign.attempt(build("Hydroponics")), Err(CampaignRefusal::Needs(_))));
    campaign.act(build("Palisade"));
}

#[test]
fn each_living_member_has_a_vote_and_the_winner_is_paid_for_and_built() {
    let mut campaign = council([0; 4]);
    campaign.kill([member(Faction1, 4)]);
    assert_eq!(vote(&mut campaign, ["Well", "Palisade", "Well", "Palisade"]), [(building("Palisade"), 10, None)]);
    assert_eq!((campaign.town.defence(), campaign.town.store[Good::Scrap]), (18, 13));
}

#[test]
fn a_quarter_of_the_neutrals_vote_with_the_leader_in_influence_and_none_on_a_tie() {
    let votes = |influence, dead| {
        let mut campaign = council(influence);
        campaign.kill((0..dead).map(neutral));
        FactionId::ALL.map(|faction| campaign.town.votes(faction))
    };
    assert_eq!(
        [votes([1, 3, 2, 0], 0), votes([1, 3, 2, 0], 9), votes([1, 3, 3, 0], 0)],
        [[5, 10, 5, 5], [5, 7, 5, 5], [5; 4]]
    );
    assert_eq!(vote(&mut council([9, 0, 0, 0]), ["Well", "Palisade", "", ""]), [(building("Well"), 10, None)]);
}

#[test]
fn a_tied_vote_goes_to_influence_and_then_to_lot() {
    let tied = |influence| vote(&mut council(influence), ["Well", "Palisade", "", ""])[0];
    assert_eq!(tied([1, 2, 5, 5]), (building("Palisade"), 5, Some(TieBreak::Influence)));
    assert_eq!(tied([2, 1, 5, 5]), (building("Well"), 5, Some(TieBreak::Influence)));
    assert_eq!(tied([1, 1, 5, 5]).2, Some(TieBreak::Lot));
}

#[test]
fn labour_comes_from_the_living_neutrals() {
    let mut campaign = council([0; 4]);
    campaign.kill((0..13).map(neutral));
    vote(&mut campaign, ["Palisade"; 4]);
    assert_eq!((campaign.town.defence(), &campaign.town.works[..]), (15, &[(building("Palisade"), 5)][..]));
    assert_eq!(campaign.run([AgendaItem::Tally], &[]), [News::Built(building("Palisade"))]);
}

#[test]
fn an_exile_takes_two_thirds_of_the_votes_and_most_of_the_proposers_influence() {
    let exile = |dead: &[CitizenId]| {
        let mut campaign = council([8, 9, 9, 0]);
        let accused = member(Faction4, 0);
        campaign.kill(dead.iter().copied());
        campaign.act(CampaignDecision::Propose(Some(Motion::Exile(accused))));
        campaign.all(vec![CampaignDecision::Propose(None); 3]);
        campaign.all([true, true, false, false].map(CampaignDecision::Answer));
        (campaign.town[accused].end, campaign.town[Faction1].influence)
    };
    let gone: Vec<_> =
        [1, 2, 3, 4].map(|index| member(Faction3, index)).into_iter().chain([member(Faction4, 4)]).collect();
    assert_eq!([exile(&gone), exile(&gone[1..])], [(Some(End::Exiled), 2), (None, 2)]);
    assert_eq!(
        council([3, 0, 0, 0]).attempt(CampaignDecision::Propose(Some(Motion::Exile(member(Faction2, 0))))),
        Err(CampaignRefusal::Influence(4))
    );
}

#[test]
fn ballots_are_secret_until_all_are_cast() {
    let mut campaign = council([0; 4]);
    campaign.all([build("Well"), build("Palisade"), CampaignDecision::Propose(None), CampaignDecision::Propose(None)]);
    let before = campaign.view(Some(Faction4));
    assert_eq!(campaign.all(vec![CampaignDecision::Vote(Some(building("Well"))); 3]), []);
    assert_eq!(campaign.view(Some(Faction4)), before);
    assert_eq!(count!(campaign.act(CampaignDecision::Vote(None)), News::Voted { .. }), 4);
}

#[test]
fn a_lone_proposal_carries_with_no_ballot_and_earns_its_mover_influence() {
    let mut campaign = council([0; 4]);
    campaign.rules_mut().prices.carried = 3;
    campaign.all([
        CampaignDecision::Propose(None),
        build("Well"),
        CampaignDecision::Propose(None),
        CampaignDecision::Propose(None),
    ]);
    assert_eq!((&campaign.town.built[..], campaign.town[Faction2].influence), (&[building("Well")][..], 3));
}

#[test]
fn a_council_is_contested_if_votes_are_split_and_decided_by_whoever_could_have_turned_it() {
    let sitting = |influence, votes| {
        let mut campaign = council(influence);
        vote(&mut campaign, votes);
        let sitting = Sitting::all(campaign.chronicle()).next().unwrap();
        (sitting.is_contested(), FactionId::ALL.map(|faction| sitting.was_decided_by(faction)))
    };
    assert_eq!(sitting([0; 4], ["Well"; 4]), (false, [false; 4]));
    assert_eq!(sitting([0; 4], ["Well", "Palisade", "Well", ""]), (true, [true, false, true, false]));
    assert_eq!(sitting([9, 0, 0, 0], ["Well", "Palisade", "Well", "Well"]), (true, [true, false, false, false]));
}

#[test]
fn the_count_that_is_shown_before_an_exile_is_the_one_that_is_taken() {
    let mut campaign = council([8, 7, 7, 0]);
    let accused = member(Faction4, 0);
    let foreseen = campaign.town.after_moving_exile(Faction1);
    assert_ne!(foreseen.votes_to_exile(), campaign.town.votes_to_exile());
    campaign.act(CampaignDecision::Propose(Some(Motion::Exile(accused))));
    campaign.all(vec![CampaignDecision::Propose(None); 3]);
    let news = campaign.all([true, false, false, false].map(CampaignDecision::Answer));
    assert_eq!(
        each!(news, News::Verdict { votes, needed, .. } => (votes, needed)),
        [(foreseen.votes(Faction1), foreseen.votes_to_exile())]
    );
}
