//! Marches, expeditions and land.

use super::*;
use crate::content::Contest;

#[test]
fn a_faction_reaches_what_is_next_to_the_gate_or_to_its_land_that_links_to_the_gate() {
    let can_reach = |held: &[&str], to| {
        let mut campaign = town();
        for name in held {
            campaign.town[area(name)].holder = Some(Faction1);
        }
        campaign.attempt(CampaignDecision::March(expedition(Faction1, to))).is_ok()
    };
    assert!(
        can_reach(&[], "Old Market") && !can_reach(&[], "Pump Station") && can_reach(&["Old Market"], "Pump Station")
    );
    assert!(!can_reach(&["Pump Station"], "The Spires") && can_reach(&["Old Market", "Pump Station"], "The Spires"));
}

#[test]
fn a_march_and_a_hoard_are_secret_until_everyone_has_chosen() {
    let mut campaign = town();
    let before = (campaign.view(Some(Faction2)), campaign.chronicle.len());
    campaign.town[Faction1].secrets.hoard = scrap(9);
    campaign
        .decide(
            Faction1,
            CampaignDecision::March(expedition(Faction1, "Old Market")),
            Some(Speech::Text("Ours.".into())),
        )
        .unwrap();
    assert_eq!((campaign.view(Some(Faction2)), campaign.chronicle.len()), before);
    let news = campaign.all(vec![CampaignDecision::March(March::default()); 3]);
    assert_eq!((count!(news, News::Marched { .. }), count!(news, News::Said { .. })), (4, 1));
}

#[test]
fn factions_that_choose_one_area_share_a_battle_against_defenders_of_the_same_strength() {
    let mut alone = town();
    let mut together = town();
    alone.march([March::default(), expedition(Faction2, "Old Market")]);
    together.march([expedition(Faction1, "Old Market"), March::default(), expedition(Faction3, "Old Market")]);
    assert_eq!(alone.setup().level.team_sides().collect::<Vec<_>>(), [Side::Team2]);
    assert_eq!(together.setup().level.team_sides().collect::<Vec<_>>(), [Side::Team1, Side::Team3]);
    let strength = ash_town().area(area("Old Market")).strength;
    for campaign in [alone, together] {
        assert!(matches!(campaign.setup().level.contest(), Some(Contest::Expedition { .. })));
        let points: i32 =
            Battle::start(&campaign.setup()).0.view(Side::Defender).own().map(|figure| figure.points).sum();
        assert!((strength * 9 / 10..=strength).contains(&points));
    }
}

#[test]
fn banked_counters_are_resources_and_whoever_banks_the_most_holds_the_area_and_its_bonus() {
    let mut campaign = town();
    let market = area("Old Market");
    campaign.town[market] = Holding { holder: Some(Faction3), sentries: 1 };
    campaign.march([expedition(Faction1, "Old Market"), expedition(Faction2, "Old Market")]);
    let news = campaign.fight(Side::Team2, &[], |report| {
        report.bank(member(Faction1, 0), 2);
        report.bank(member(Faction2, 0), 5);
    });
    assert_eq!(each!(news, News::Banked { goods, .. } => goods.total()), [2, 5]);
    assert_eq!(campaign.town[market], Holding { holder: Some(Faction2), sentries: 0 });
    assert!(news.iter().any(News::is_betrayal));
    let before = campaign.town[Faction2].secrets.hoard;
    campaign.run([AgendaItem::Dawn], &[]);
    assert_eq!(campaign.town[Faction2].secrets.hoard, before + ash_town().area(market).bonus);
}

#[test]
fn sentry_guns_defend_a_fortified_area_for_its_holder() {
    let sentries = |raid: March, stay: bool| {
        let mut campaign = town();
        let at = area("Old Market");
        campaign.town[at] = Holding { holder: Some(Faction1), sentries: 1 };
        let fortify = March { errand: Errand::Fortify(at), ..expedition(Faction1, "Old Market") };
        campaign.march([if stay { fortify } else { March::default() }, raid]);
        let guns = matches!(campaign.prompt(), CampaignPrompt::Fight(_)).then(|| campaign.setup().level.figures);
        (campaign.town[at].sentries, guns.unwrap_or_default().iter().map(|gun| gun.side).collect::<Vec<_>>())
    };
    assert_eq!(sentries(March::default(), true), (2, vec![]));
    assert_eq!(sentries(expedition(Faction2, "Old Market"), false), (1, vec![Side::Defender]));
    assert_eq!(sentries(expedition(Faction2, "Old Market"), true), (2, vec![Side::Team1; 2]));
}

#[test]
fn a_holder_loses_the_guns_that_fell_and_none_for_an_enemy_of_their_kind() {
    let mut campaign = town();
    let at = area("Old Market");
    campaign.town[at] = Holding { holder: Some(Faction1), sentries: 3 };
    campaign.march([expedition(Faction1, "Old Market"), expedition(Faction2, "Old Market")]);
    campaign.fight(Side::Team1, &[], |report| {
        let kind = ash_town().sentry.kind;
        report.figures.iter_mut().find(|figure| figure.kind == kind).unwrap().presence = Presence::Fallen;
        let enemy = report.figures.iter_mut().find(|figure| figure.side == Side::Defender).unwrap();
        enemy.profile.kind = kind;
        enemy.presence = Presence::Fallen;
    });
    assert_eq!(campaign.town[at].sentries, 2);
}

#[test]
fn opening_fire_costs_influence_only_if_a_witness_gets_home() {
    let influence = |recovery| {
        let mut campaign = town();
        campaign.town[Faction1].influence = 9;
        let lone = March { party: vec![member(Faction2, 4)], ..expedition(Faction2, "Old Market") };
        campaign.march([expedition(Faction1, "Old Market"), lone]);
        campaign.fight(Side::Defender, &[recovery], |report| {
            report.events.push(Event::OpenedFire { side: Side::Team1, victim: Side::Team2 });
            report.fall(member(Faction2, 4), Plight::BroughtOut);
        });
        (campaign.town[Faction1].influence, campaign.town.offences.len())
    };
    assert_eq!([influence(6), influence(1)], [(4, 1), (9, 0)]);
}

#[test]
fn a_meeting_that_only_one_faction_came_back_from_is_its_alone_to_watch_whatever_it_did() {
    use crate::play::default_seats;
    use crate::play::inside::{CampaignSave, Session};
    use crate::save::Player;
    use crate::seat::Ruler;

    let viewers = |plight, recovery, has_fired: bool| {
        let mut campaign = town();
        let lone = March { party: vec![member(Faction2, 4)], ..expedition(Faction2, "Old Market") };
        campaign.march([expedition(Faction1, "Old Market"), lone]);
        let seats = default_seats(&campaign.setup().level, Player::Normal);
        let replay = Session::start(campaign.setup(), seats).save().clone();
        campaign.fight(Side::Defender, &[recovery], |report| {
            if has_fired {
                report.events.push(Event::OpenedFire { side: Side::Team1, victim: Side::Team2 });
            }
            report.fall(member(Faction2, 4), plight);
        });
        let mut session = CampaignSave::start(plain_town(), 1, [Ruler::Human; 4]);
        session.campaign = campaign;
        [Some(Faction1), Some(Faction2), Some(Faction3), None].map(|viewer| session.is_known_to(viewer, 1, &replay))
    };
    for plight in [Plight::BroughtOut, Plight::Lying, Plight::Dead] {
        assert_eq!([viewers(plight, 1, true), viewers(plight, 1, false)], [[true, false, false, false]; 2]);
    }
    assert_eq!(viewers(Plight::BroughtOut, 6, true), [true; 4]);
}

#[test]
fn a_borrowed_neutral_fights_and_can_die() {
    let mut campaign = town();
    campaign.kill([member(Faction1, 4)]);
    campaign.town[Faction1].influence = 9;
    campaign.act(CampaignDecision::Borrow(neutral(0)));
    campaign.march([March { party: vec![neutral(0)], ..expedition(Faction1, "Old Market") }]);
    campaign.fight(Side::Team1, &[1], |report| report.fall(neutral(0), Plight::Lying));
    assert_eq!(campaign.town[neutral(0)].end, Some(End::OfWounds));
}

#[test]
fn the_fallen_of_a_lost_field_are_lost_unless_they_were_brought_out() {
    let end = |plight, faces: &[i32]| {
        let mut campaign = town();
        campaign.march([expedition(Faction1, "Old Market")]);
        campaign.fight(Side::Defender, faces, |report| report.fall(member(Faction1, 3), plight));
        campaign.town[member(Faction1, 3)].end
    };
    let ends = [end(Plight::Lying, &[]), end(Plight::Dead, &[]), end(Plight::BroughtOut, &[6])];
    assert_eq!(ends, [Some(End::LeftBehind), Some(End::Killed), None]);
}

#[test]
fn the_fallen_do_not_keep_the_grenades_that_they_dropped() {
    let mut campaign = town();
    let pair = [3, 4].map(|index| member(Faction1, index));
    for id in pair {
        campaign.town[id].recruit.gear = vec![crate::content::WeaponId::new("grenade")];
    }
    campaign.march([expedition(Faction1, "Old Market")]);
    campaign.fight(Side::Defender, &[6], |report| report.figure(pair[0]).presence = Presence::Fallen);
    assert_eq!(pair.map(|id| campaign.town[id].recruit.gear.len()), [0, 1]);
}
