//! Swapping one seat's secrets changes no byte that another seat or a watcher receives, and no message comes or goes.

use super::party::{Party, battle, town};
use super::series::decide_for;
use crate::battle::tests::orders::id;
use crate::battle::tests::table::level;
use crate::battle::{Order, Reach};
use crate::campaign::{CampaignDecision, Errand, FactionId, March, Matter};
use crate::content::Side;
use crate::online::{Deed, SeatId};
use crate::seat::{Decision, Request};

#[test]
fn what_a_blip_is_and_what_it_does_and_undoes_unseen() {
    let play = |kind, is_busy: bool| {
        let keys = format!(
            "scenario = 'robot', first = 'team1', figure = [
                {{ id = 'a', side = 'team1', kind = 'hand', at = [2, 0] }},
                {{ id = 'b', side = 'team1', kind = 'hand', squad = 'other', at = [1, 0] }},
                {{ id = 'z', side = 'defender', kind = '{kind}', weapon = 'rifle', at = [4, 0] }},
            ]"
        );
        let mut party = Party::playing(battle(level(&keys, "+..+..."), &[Side::Team1, Side::Defender]));
        let activation =
            |party: &Party, member, letter| Order::activate_squad(party.view(member).figure(id(letter)).unwrap().squad);
        party.give(0, &[activation(&party, 0, 'a'), Order::End]).unwrap();
        party.give(1, &[activation(&party, 1, 'z')]).unwrap();
        if is_busy {
            let watch = [Order::Watch { figure: id('z'), reach: Reach::Short }];
            party.give(1, &watch).unwrap();
            party.ask(1, Request::Undo).unwrap();
            party.give(1, &watch).unwrap();
        }
        party.give(1, &[Order::End]).unwrap();
        let mut bytes: Vec<_> = party.clients.iter().map(|client| client.bytes.clone()).collect();
        for place in [0, 2] {
            party.connect(place);
            bytes[place].extend(party.clients[place].bytes.clone());
        }
        bytes
    };
    let plain = play("hand", false);
    let secretive = play("trooper", true);
    assert!(plain[1] != secretive[1] && plain[0] == secretive[0] && plain[2] == secretive[2]);
}

#[test]
fn a_teams_reserves_from_a_watcher() {
    let watched = |kind| {
        let keys = format!(
            "scenario = 'robot', first = 'team1', figure = [
                {{ id = 'a', side = 'team1', kind = 'hand', at = [2, 0] }},
                {{ id = 'b', side = 'team1', kind = '{kind}', reserve = true }},
                {{ id = 'z', side = 'defender', kind = 'hand', at = [4, 0] }},
            ]"
        );
        let party = Party::playing(battle(level(&keys, "E..+..."), &[Side::Team1]));
        [party.clients[0].bytes.clone(), party.clients[1].bytes.clone()]
    };
    let [own, watchers] = watched("hand");
    let [other_own, other_watchers] = watched("trooper");
    assert!(own != other_own && watchers == other_watchers);
}

#[test]
fn a_factions_march_its_plots_its_purchases_and_its_private_talk() {
    let play = |is_scheming: bool| {
        let mut party = Party::playing(town(3));
        while !matches!(party.town(0).asked(), Some((_, Matter::Muster))) {
            let member = party.awaited()[0];
            decide_for(&mut party, member);
        }
        let own = FactionId::Faction1;
        let mut march = March::default();
        if is_scheming {
            let town = party.town(0).town.clone();
            let errand = Errand::Expedition(*town.reach(own).first().unwrap());
            march = March { errand, party: town.fighters(own), plots: vec![FactionId::Faction3], ..march };
            let wares = (0..town.rules.wares.len()).map(|ware| crate::content::WareId { ware });
            let mut purchases = wares.map(|ware| CampaignDecision::Buy { citizen: march.party[1], ware });
            let purchase = purchases.find(|purchase| town.check(own, &Matter::Muster, purchase).is_ok()).unwrap();
            party.ask(0, Request::Decide(Decision::Campaign(own, purchase))).unwrap();
            party.ask(0, Request::Decide(Decision::PlanMarch(Some(march.clone())))).unwrap();
            let to = Some(SeatId { side: Side::Team2, partner: 0 });
            party.act(0, Deed::Say { to, text: "Tonight.".into() }).unwrap();
        }
        party.ask(0, Request::Decide(Decision::Campaign(own, CampaignDecision::March(march)))).unwrap();
        assert_eq!(party.clients[1].talk.len(), usize::from(is_scheming));
        [party.clients[2].bytes.clone(), party.clients[3].bytes.clone()]
    };
    assert!(play(false) == play(true));
}
