//! The recovery table, the campaign's three ways to burn Fate Points, and the five to earn them.

use super::*;
use crate::battle::{Choice, Peril, Roll, WoundResult};
use crate::content::{CitizenId, FigureId, Kind, TroopId};

const HERO: CitizenId = CitizenId { citizen: 0 };

fn with_fate(points: i32) -> Campaign {
    let mut campaign = town();
    campaign.town[HERO].recruit.fate_points = Some(points);
    campaign
}

#[test]
fn a_faction_marks_up_to_three_characters_with_three_points_and_two_wounds_each() {
    let mut campaign = Campaign::start(ash_town(), 1);
    assert_eq!(
        campaign.attempt(CampaignDecision::Mark((0..4).map(|index| member(Faction1, index)).collect())),
        Err(CampaignRefusal::TooManyCharacters)
    );
    campaign.all([vec![member(Faction1, 3)], vec![], vec![], vec![]].map(CampaignDecision::Mark));
    campaign.march([expedition(Faction1, "Old Market")]);
    campaign.fight(Side::Defender, &[], |report| {
        let mut state = |index| {
            let figure = report.figure(member(Faction1, index));
            (figure.fate_points, figure.wounds)
        };
        assert_eq!([state(3), state(4)], [(Some(3), 2), (None, 1)]);
    });
}

#[test]
fn a_character_is_dead_on_one_or_two_and_anyone_else_on_one() {
    use crate::crew::Recovery::*;
    let table = |fallen| {
        [1, 2, 3, 4, 5, 6].map(|roll| {
            each!(town().run([AgendaItem::Recover(fallen)], &[roll, 3]), News::Recovery { result, .. } => result)[0]
        })
    };
    let out = Unavailable { days: 3 };
    assert_eq!(table(HERO), [Dead, Dead, out, out, out, Unhurt]);
    assert_eq!([table(member(Faction1, 4)), table(neutral(0))], [[Dead, out, out, out, out, Unhurt]; 2]);
}

#[test]
fn the_unavailable_miss_d3_days() {
    let mut missed = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut campaign = Campaign { dice: crate::battle::Roller::new(seed), ..town() };
        campaign.run([AgendaItem::Recover(HERO)], &[3]);
        let mut days = 0;
        while days < 9 {
            let news = campaign.run([AgendaItem::Dawn], &[]);
            if news.contains(&News::Mended(HERO)) || campaign.town.is_fit(HERO) {
                break;
            }
            days += 1;
        }
        missed.insert(days);
    }
    assert_eq!(Vec::from_iter(missed), [1, 2, 3]);
}

#[test]
fn a_dead_characters_points_are_lost_and_its_faction_is_shaken_for_one_battle() {
    let mut campaign = town();
    campaign.run([AgendaItem::Recover(member(Faction2, 4)), AgendaItem::Recover(member(Faction1, 2))], &[1, 1]);
    assert_eq!((campaign.town[member(Faction1, 2)].fate(), campaign.town[Faction2].shaken), (0, false));
    campaign.agenda.extend([AgendaItem::SetOut, AgendaItem::Dawn]);
    campaign.march([March { party: vec![HERO], ..expedition(Faction1, "Old Market") }]);
    assert!(campaign.setup().level.party(Side::Team1).unwrap().shaken);
    campaign.fight(Side::Defender, &[], |_| {});
    assert!(!campaign.town[Faction1].shaken);
}

#[test]
fn five_points_turn_dead_into_unavailable() {
    let mut poor = with_fate(4);
    poor.run([AgendaItem::Recover(HERO)], &[1]);
    assert_eq!(poor.town[HERO].end, Some(End::OfWounds));
    for (points, burns) in [(5, true), (6, true), (6, false)] {
        let mut campaign = with_fate(points);
        campaign.run([AgendaItem::Recover(HERO)], &[2]);
        campaign.act(CampaignDecision::Answer(burns));
        let hero = &campaign.town[HERO];
        let left = if burns { points - 5 } else { 0 };
        assert_eq!((hero.end.is_none(), hero.fate(), campaign.town.is_fit(HERO)), (burns, left, false));
    }
}

fn stride() -> March {
    March { stride: Some(Stride { via: area("Old Market"), payer: HERO }), ..expedition(Faction1, "Pump Station") }
}

#[test]
fn two_points_march_two_areas_without_taking_the_first() {
    assert_eq!(with_fate(1).attempt(CampaignDecision::March(stride())), Err(CampaignRefusal::Fate(2)));
    let mut campaign = with_fate(2);
    campaign.march([stride()]);
    campaign.fight(Side::Team1, &[], |_| {});
    assert_eq!(
        (campaign.town[HERO].fate(), campaign.town.land(Faction1).collect::<Vec<_>>()),
        (0, vec![area("Pump Station")])
    );
    let fortify = March { errand: Errand::Fortify(area("Old Market")), ..expedition(Faction1, "Old Market") };
    assert_eq!(
        campaign.town.check(Faction1, &Matter::Muster, &CampaignDecision::March(fortify)),
        Err(CampaignRefusal::NotHeld)
    );
}

#[test]
fn a_rival_that_holds_or_occupies_the_first_area_stops_a_march_of_two() {
    let mut held = town();
    held.town[area("Old Market")].holder = Some(Faction2);
    assert_eq!(held.attempt(CampaignDecision::March(stride())), Err(CampaignRefusal::WayHeld));
    let mut occupied = town();
    occupied.march([stride(), expedition(Faction2, "Old Market")]);
    assert_eq!(
        (occupied.setup().level.name.as_str(), occupied.setup().level.teams, occupied.town[HERO].fate()),
        ("Old Market", 2, 3)
    );
}

#[test]
fn a_rival_that_is_itself_stopped_on_its_way_stops_nobody() {
    let mut campaign = town();
    campaign.town[area("Old Market")].holder = Some(Faction2);
    let beyond = Stride { via: area("Pump Station"), payer: member(Faction2, 0) };
    let by_the_market = Stride { via: area("Old Market"), payer: member(Faction1, 0) };
    campaign.town[Faction1].secrets.march =
        Some(March { stride: Some(by_the_market), ..expedition(Faction1, "Pump Station") });
    campaign.town[Faction2].secrets.march = Some(March { stride: Some(beyond), ..expedition(Faction2, "The Spires") });
    campaign.town[Faction3].secrets.march = Some(expedition(Faction3, "Old Market"));
    assert_eq!(each!(campaign.run([AgendaItem::SetOut], &[]), News::Halted { faction, .. } => faction), [Faction1]);
}

fn one_hired_gun() -> Option<Levy> {
    Some(Levy { payer: HERO, troops: vec![TroopId { troop: 0 }] })
}

#[test]
fn one_character_pays_for_both_a_long_march_and_extra_troops_or_for_neither() {
    let refusal =
        |points| with_fate(points).attempt(CampaignDecision::March(March { levy: one_hired_gun(), ..stride() })).err();
    assert_eq!([refusal(6), refusal(7)], [Some(CampaignRefusal::Fate(5)), None]);
}

#[test]
fn five_points_field_up_to_250_points_of_two_kinds_above_every_limit_for_one_battle() {
    let levy = |points, lines: &[usize], prices: [i32; 2]| {
        let mut campaign = with_fate(points);
        let troops = lines.iter().map(|&troop| TroopId { troop }).collect();
        let rules = Arc::make_mut(&mut campaign.town.rules);
        for (line, price) in rules.troops.iter_mut().zip(prices) {
            line.weapon = None;
            line.armour = 0;
            let dearer = Kind { points: price, ..rules.catalogue.kind(line.kind).clone() };
            Arc::make_mut(&mut rules.catalogue).kinds.extend([(line.kind, dearer)]);
        }
        let march = March { levy: Some(Levy { payer: HERO, troops }), ..expedition(Faction1, "Old Market") };
        campaign.attempt(CampaignDecision::March(march)).map(|_| campaign)
    };
    assert_eq!(levy(4, &[0], [1, 1]).err(), Some(CampaignRefusal::Fate(5)));
    assert_eq!(
        [levy(5, &[0, 1], [200, 51]).err(), levy(5, &[0, 1, 2], [1, 1]).err()],
        [Some(CampaignRefusal::TooManyTroops); 2]
    );
    let mut campaign = levy(5, &[0, 0, 0, 0, 0, 1], [40, 50]).unwrap();
    campaign.all(vec![CampaignDecision::March(March::default()); 3]);
    assert_eq!((campaign.setup().rosters[&Side::Team1].len(), campaign.town[HERO].fate()), (11, 0));
    campaign.fight(Side::Defender, &[], |_| {});
    assert_eq!(campaign.town.fighters(Faction1).len(), 5);
}

fn stranger() -> FigureId {
    FigureId::new("stranger")
}

fn roll() -> Roll {
    Roll { dice: vec![], sides: 6, total: 0 }
}

fn wound(target: FigureId, by: FigureId, result: WoundResult) -> Event {
    Event::WoundRoll { target, by: Some(by), roll: roll(), toughness: 7, result, wounds_left: 1, gas: false }
}

fn melee(figure: FigureId) -> [Event; 2] {
    [
        Event::Fight { figure, target: stranger(), attack: roll(), defence: roll(), opportunity: false },
        wound(stranger(), figure, WoundResult::Wound),
    ]
}

fn burn(hero: &mut Figure, peril: Peril) -> Event {
    hero.fate_points = hero.fate_points.map(|points| points - 1);
    Event::FateBurnt { figure: hero.id, choice: Choice::Reroll, peril, profile: Box::new(hero.clone()) }
}

/// The feats of a lone character, to whom these things happen.
fn feats(winner: Side, script: impl FnOnce(&mut Figure) -> Vec<Event>) -> Vec<Feat> {
    let mut campaign = town();
    campaign.march([March { party: vec![HERO], ..expedition(Faction1, "Old Market") }]);
    let news = campaign.fight(winner, &[], |report| report.events = script(report.figure(HERO)));
    let feats = each!(news, News::Earned { feat, .. } => feat);
    let burnt = each!(news, News::Burnt { points, .. } => points);
    assert_eq!(campaign.town[HERO].fate(), 3 + feats.len() as i32 - burnt.iter().sum::<i32>());
    feats
}

#[test]
fn taking_no_wound_earns_a_point_but_not_by_hiding_or_by_fate() {
    let hit = |result| feats(Side::Defender, |hero| vec![wound(hero.id, stranger(), result)]);
    assert_eq!([hit(WoundResult::Unharmed), hit(WoundResult::Wound)], [vec![Feat::Unwounded], vec![]]);
    assert_eq!(feats(Side::Team1, |_| vec![]), []);
    assert_eq!(feats(Side::Defender, |hero| [melee(hero.id).to_vec(), vec![burn(hero, Peril::Hit)]].concat()), []);
}

#[test]
fn twenty_five_wounds_dealt_in_melee_earn_a_point_and_none_that_fate_bought_counts() {
    let earns = |wounds: usize, is_bought: bool| {
        let script = |hero: &mut Figure| {
            let mut events = Vec::new();
            if is_bought {
                events.push(burn(hero, Peril::LostFight));
            }
            events.extend(std::iter::repeat_n(melee(hero.id), wounds).flatten());
            events
        };
        feats(Side::Defender, script).contains(&Feat::MeleeWounds)
    };
    assert_eq!([earns(24, false), earns(25, false), earns(25, true), earns(26, true)], [false, true, false, true]);
}

#[test]
fn a_wound_from_a_shot_is_none_in_melee_and_a_bought_draw_spoils_no_later_wound() {
    let earns = |opening: fn(&mut Figure) -> Vec<Event>| {
        let script = |hero: &mut Figure| [opening(hero), vec![melee(hero.id); 24].concat()].concat();
        feats(Side::Defender, script).contains(&Feat::MeleeWounds)
    };
    assert!(!earns(|hero| vec![wound(stranger(), hero.id, WoundResult::Wound)]));
    assert!(earns(|hero| {
        let [draw, wound] = melee(hero.id);
        vec![burn(hero, Peril::LostFight), draw.clone(), draw, wound]
    }));
}

#[test]
fn ten_armour_saves_earn_a_point() {
    let earns = |hits, result| {
        feats(Side::Defender, |hero| vec![wound(hero.id, stranger(), result); hits]).contains(&Feat::ArmourSaves)
    };
    assert_eq!([9, 10].map(|saves| earns(saves, WoundResult::ArmourSave)), [false, true]);
    assert!(!earns(10, WoundResult::Unharmed));
}

#[test]
fn a_victory_without_fate_earns_a_point_for_one_character_of_the_players_choice() {
    assert!(
        !feats(Side::Team1, |hero| [melee(hero.id).to_vec(), vec![burn(hero, Peril::MissedShot)]].concat())
            .contains(&Feat::Victory)
    );
    let mut campaign = town();
    campaign.march([expedition(Faction1, "Old Market")]);
    campaign.fight(Side::Team1, &[], |report| {
        report.events = [0, 1, 4]
            .map(|index| wound(report.figure(member(Faction1, index)).id, stranger(), WoundResult::Wound))
            .into();
    });
    assert_eq!(campaign.asked().1, Matter::Crown { feat: Feat::Victory, candidates: vec![HERO, member(Faction1, 1)] });
    campaign.act(CampaignDecision::Crown(member(Faction1, 1)));
    assert_eq!([0, 1, 2].map(|index| campaign.town[member(Faction1, index)].fate()), [3, 4, 3]);
}

#[test]
fn a_victory_with_extra_troops_earns_nothing() {
    let earns = |levy| {
        let mut campaign = with_fate(5);
        campaign.march([March { party: vec![HERO], levy, ..expedition(Faction1, "Old Market") }]);
        let news = campaign.fight(Side::Team1, &[], |report| report.events = melee(report.figure(HERO).id).into());
        news.contains(&News::Earned { character: HERO, feat: Feat::Victory })
    };
    assert_eq!([earns(None), earns(one_hired_gun())], [true, false]);
}

#[test]
fn a_raid_repelled_is_a_victory_for_every_faction_there() {
    let mut campaign = town();
    let heroes = [HERO, member(Faction2, 0)];
    campaign.march(heroes.map(|id| March { party: vec![id], ..expedition(Faction1, "Old Market") }));
    let news = campaign.fight(Side::Team1, &[], |report| {
        report.outcome.ending = Ending::Repelled;
        report.events = heroes.map(|hero| melee(report.figure(hero).id)).concat();
    });
    assert_eq!(each!(news, News::Earned { character, feat: Feat::Victory } => character), heroes);
}

#[test]
fn making_an_opponent_burn_all_its_points_earns_one() {
    let earns = |had, left, is_feud: bool, own_left| {
        let mut campaign = town();
        let rival = member(Faction2, 0);
        campaign.town[rival].recruit.fate_points = Some(had);
        campaign.march([HERO, rival].map(|id| March { party: vec![id], ..expedition(Faction1, "Old Market") }));
        let news = campaign.fight(Side::Defender, &[], |report| {
            report.figure(rival).fate_points = Some(left);
            report.figure(HERO).fate_points = Some(own_left);
            report.events = melee(report.figure(HERO).id).into();
            if is_feud {
                report.events.push(Event::OpenedFire { side: Side::Team2, victim: Side::Team1 });
            }
        });
        news.contains(&News::Earned { character: HERO, feat: Feat::DrainedOpponent })
    };
    assert_eq!(
        [earns(3, 0, true, 3), earns(3, 1, true, 3), earns(0, 0, true, 3), earns(3, 0, false, 3), earns(3, 0, true, 2)],
        [true, false, false, false, false]
    );
}
