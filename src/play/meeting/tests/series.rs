//! Operations and campaigns, played apart.

use super::party::{Party, town};
use crate::ai::{Policy, Skill};
use crate::battle::Order;
use crate::campaign::{CampaignDecision, Deal, FactionId, Matter, Promise};
use crate::content::{Library, Side};
use crate::online::{Deed, Plan, Stage, Subject};
use crate::save::Player;
use crate::seat::{Decision, Refused, Request, SeriesView, Turn};
use crate::workshop;

pub fn operation(partners: usize) -> Plan {
    let (plan, _warnings) = workshop::load_operation(&Library::Operations.find("the-drifter").unwrap()).unwrap();
    Plan { subject: Subject::Operation { plan, seats: [(Side::Team1, Player::Human)].into() }, partners, clock: None }
}

/// As the AI would, from the member's own view. It leaves its battles to the AI too.
pub fn decide_for(party: &mut Party, member: usize) {
    let seat = party.town(member);
    let request = match seat.asked() {
        Some((faction, matter)) => {
            let (decision, _why) =
                Policy::Skilled(Skill::Easy).decide(&seat.town, faction, matter, party.entries.len() as u64);
            Request::Decide(Decision::Campaign(faction, decision))
        }
        None => Request::Delegate,
    };
    party.ask(member, request).unwrap();
}

#[test]
fn secret_choices_are_made_at_the_same_time_and_an_offer_waits_only_for_its_answer() {
    let mut party = Party::playing(town(3));
    assert_eq!(party.awaited(), [0, 1, 2]);
    while !matches!(party.town(2).asked(), Some((_, Matter::Muster))) {
        let last = *party.awaited().last().unwrap();
        decide_for(&mut party, last);
    }
    assert_eq!(party.awaited(), [0, 1, 2]);
    let [first, second, third, _] = FactionId::ALL;
    let decide = |faction, decision| Request::Decide(Decision::Campaign(faction, decision));
    let rest = CampaignDecision::March(Default::default());
    assert_eq!(party.ask(0, decide(second, rest.clone())), Err(Refused::NotNow));
    party.ask(0, decide(first, rest)).unwrap();

    let truce = Deal { day: 1, by: third, to: first, promise: Promise::Truce, price: 0 };
    party.ask(2, decide(third, CampaignDecision::Offer(Some(truce)))).unwrap();
    assert_eq!((party.awaited(), party.town(0).asked()), (vec![0, 1], Some((first, &Matter::Consider(truce)))));
    party.ask(0, decide(first, CampaignDecision::Answer(true))).unwrap();
    assert_eq!((party.awaited(), party.town(0).asked()), (vec![0, 1, 2], Some((first, &Matter::Muster))));
    party.assert_can_be_followed();
}

#[test]
fn a_campaign_is_played_to_its_end_with_one_player_absent_and_one_battle_by_hand() {
    let mut party = Party::playing(Plan { clock: Some(60), ..town(3) });
    let absent = 1;
    let mut has_fought = false;
    let mut lapses = 0;
    while party.meeting.stage() != Stage::Over {
        let Some(member) = party.awaited().into_iter().rfind(|&member| member != absent) else {
            lapses += 1;
            party.run_out_the_clock();
            party.think();
            continue;
        };
        if party.town(member).asked().is_some() || has_fought {
            decide_for(&mut party, member);
        } else if party.clients[member].battle.is_none() {
            party.ask(member, Request::Fight(Vec::new())).unwrap();
        } else if party.view(member).check(&Order::Concede).is_ok() {
            party.give(member, &[Order::Concede]).unwrap();
            has_fought = party.meeting.table().is_none();
        } else {
            super::pass(&mut party, member);
        }
    }
    let days = party.town(0).town.day;
    assert!(has_fought && party.clients[3].battle.is_none() && (3..=days + 1).contains(&lapses), "{lapses} in {days}");
    party.act(0, Deed::Keep).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), party.clients[0].keepsake.as_ref().unwrap()).unwrap();
    assert!(crate::play::summary_of(file.path()).unwrap().is_over);
    party.assert_can_be_followed();
}

#[test]
fn an_operations_crew_goes_aboard_once_every_partner_is_ready() {
    let mut party = Party::playing(operation(2));
    let turn = |party: &Party, member: usize| party.clients[member].series.as_ref().unwrap().status.turn;
    party.ask(0, Request::Fight(Vec::new())).unwrap();
    assert_eq!([turn(&party, 0), turn(&party, 1)], [Turn::Others, Turn::Battle]);
    party.ask(1, Request::Fight(Vec::new())).unwrap();
    assert!(party.clients.iter().all(|client| client.battle.is_some()));
    party.assert_can_be_followed();
    party.give(0, &[Order::Concede]).unwrap();
    for client in &party.clients {
        let SeriesView::Operation(operation) = &client.series.as_ref().unwrap().view else { panic!("no operation") };
        assert!(client.battle.as_ref().unwrap().is_over() && operation.history().len() == 1);
    }
}
