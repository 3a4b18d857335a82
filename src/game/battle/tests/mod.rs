//! The battle's screen, driven as a player drives it, but with no window.

mod clicks;
mod desk;
mod squads;

use std::sync::Arc;

use desk::Desk;

use super::intent::Intent;
use super::orders::fusillade;
use super::outlook::Outlook;
use super::screen::{Controls, Dialog};
use super::selection::Mode;
use super::*;
use crate::battle::tests::table::Table;
use crate::battle::{Event, Figure, Order, Refusal, Setup, View};
use crate::board::Square;
use crate::content::{DoorState, FigureId, LevelFile, Side};
use crate::play::Host;
use crate::save::{Player, Seats, Settings};
use crate::workshop;

const LEVEL: &str = r#"
scenario = "robot"
first = "team1"
map = '''
############
#E...+..#..#
#E...+..+..#
############
'''
kinds.hand = { points = 10, toughness = 7 }
weapons.gun = { points = 1, damage = "2d6", short = 5, long = 9 }
figure = [
    { id = "ann", name = "Ann", side = "team1", kind = "hand", weapon = "gun", at = [1, 1] },
    { id = "bo", name = "Bo", side = "team1", kind = "hand", weapon = "gun", at = [1, 2] },
    { id = "lurker", side = "defender", kind = "hand", at = [10, 1] },
]
"#;

fn battle(overrides: &[(&str, &str)], defender: Player) -> Desk {
    let overrides: Vec<_> = overrides.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let level = workshop::load(&LevelFile::new("test", "test.toml", LEVEL), &overrides).unwrap().level;
    let seats = [(Side::Team1, Player::Human), (Side::Defender, defender)].into();
    let mut battle = Desk::at(Host::battle(Setup::new(level, 1), seats));
    battle.settle();
    battle
}

fn ann(battle: &Controls) -> Figure {
    battle.screen.seat.view().figure(FigureId::new("ann")).unwrap().clone()
}

#[test]
fn a_click_on_any_square_does_just_what_its_preview_showed() {
    let mut walks = 0;
    for at in battle(&[], Player::Normal).playback.view.deck().squares() {
        let mut battle = battle(&[], Player::Normal);
        let Some(intent) = Intent::of(&battle.selection, battle.selection.live().unwrap(), at) else { continue };
        let before = ann(&battle);
        assert_eq!(battle.act(|battle| battle.click(at)).err(), intent.refusal);
        let (to, ap) = match intent.refusal {
            None => (intent.walk.last().map_or(before.at, |step| step.at), intent.ap),
            Some(_) => (before.at, 0),
        };
        assert_eq!((ann(&battle).at, ann(&battle).ap), (to, before.ap - ap), "clicking {at}");
        walks += usize::from(to != before.at);
    }
    assert_eq!(walks, 16, "six free squares, the two of the door, and the eight behind it");
}

#[test]
fn a_run_of_clicks_that_skips_the_enemys_move_gives_no_order() {
    let mut battle = battle(&[], Player::Normal);
    let keys = ButtonInput::default();
    let to = Square::new(3, 1);
    battle.act(|battle| battle.give(vec![Order::End]));
    assert!(battle.selection.live.is_none());
    battle.act(|battle| battle.click_with(to, &keys, false)).unwrap();
    battle.settle();
    battle.act(|battle| battle.click_with(to, &keys, true)).unwrap();
    assert_eq!(ann(&battle).at, Square::new(1, 1));
    battle.act(|battle| battle.click_with(to, &keys, false)).unwrap();
    assert_eq!(ann(&battle).at, to);
}

#[test]
fn one_click_walks_up_to_a_door_and_opens_it_and_one_undo_takes_both_back() {
    let mut battle = battle(&[], Player::Normal);
    let door = |battle: &Controls| battle.selection.live().unwrap().door_at(Square::new(5, 1)).unwrap().state;
    battle.act(|battle| battle.click(Square::new(5, 1))).unwrap();
    assert_eq!((ann(&battle).at, ann(&battle).ap, door(&battle)), (Square::new(4, 1), 2, DoorState::Open));
    battle.act(|battle| battle.undo());
    assert_eq!((ann(&battle).at, ann(&battle).ap, door(&battle)), (Square::new(1, 1), 6, DoorState::Closed));
    assert_eq!(battle.playback.view.figure(FigureId::new("ann")).unwrap().at, Square::new(1, 1));
    assert!(battle.selection.can_switch_squad(), "only the activation is left to take back");
}

#[test]
fn the_preview_of_opening_a_door_counts_the_known_watchers_behind_it() {
    let battle = battle(&[], Player::Normal);
    let mut view = battle.selection.live().unwrap().clone();
    let mut guard = Figure { at: Square::new(7, 1), watching: true, ..ann(&battle) };
    guard.profile.id = FigureId::new("guard");
    guard.profile.side = Side::Defender;
    view.follow(&Event::Arrived { figure: guard.id, profile: Box::new(guard) });
    let intent = Intent::of(&battle.selection, &view, Square::new(5, 1)).unwrap();
    assert!(intent.walk.iter().all(|step| !step.is_watched));
    assert_eq!(intent.watchers, 1);
}

#[test]
fn ending_an_activation_sets_watch_unless_the_player_has_turned_that_off() {
    for auto_watch in [true, false] {
        let mut battle = battle(&[], Player::Normal);
        battle.act(|battle| battle.ask_to_end(&Settings { auto_watch, ..default() }));
        assert_eq!(ann(&battle).watching, auto_watch);
    }
}

#[test]
fn the_player_is_warned_before_leaving_anyone_to_the_vacuum() {
    let mut battle = battle(&[("atmosphere", "vacuum")], Player::Normal);
    battle.act(|battle| battle.ask_to_end(&Settings::default()));
    assert_eq!(battle.screen.dialog, Some(Dialog::Doomed(vec!["Ann".into(), "Bo".into()])));
    assert_eq!(battle.screen.seat.status.to_act, Some(Side::Team1));
}

#[test]
fn the_defender_activates_a_room_from_the_board_and_a_squad_from_the_roster() {
    let pair = r#"[
        { side = "team1", kind = "hand", at = [1, 1] },
        { id = "near", side = "defender", squad = "d", kind = "hand", at = [6, 1] },
        { id = "far", side = "defender", squad = "d", kind = "hand", at = [10, 1] },
    ]"#;
    let woken = |wake: fn(&mut Controls)| {
        let mut battle = battle(&[("first", "defender"), ("figure", pair)], Player::Human);
        battle.act(|battle| battle.take_seat(Side::Defender));
        battle.settle();
        battle.act(wake);
        battle.selection.live().unwrap().acting().count()
    };
    assert_eq!(woken(|battle| battle.click(Square::new(6, 1)).unwrap()), 1);
    assert_eq!(woken(|battle| battle.select(FigureId::new("near"), |figure| Order::activate_squad(figure.squad))), 2);
}

#[test]
fn the_defenders_secrets_wait_behind_a_hand_over_and_each_player_gets_a_recap() {
    let mut battle = battle(&[], Player::Human);
    assert_eq!(battle.screen.dialog, None, "a team has nothing to hide");
    battle.act(|battle| battle.click(Square::new(3, 1))).unwrap();
    battle.act(|battle| battle.give(vec![Order::End]));
    battle.settle();
    assert_eq!(battle.screen.dialog, Some(Dialog::HandOver(Side::Defender)));
    assert!(battle.playback.view.figure(FigureId::new("lurker")).is_none());

    battle.act(|battle| battle.take_seat(Side::Defender));
    let shown_at = |battle: &Controls| battle.playback.view.figure(FigureId::new("ann")).unwrap().at;
    assert!(battle.playback.view.figure(FigureId::new("lurker")).is_some());
    assert_eq!(shown_at(&battle), Square::new(1, 1), "the move has yet to be played back");
    battle.settle();
    assert_eq!(shown_at(&battle), Square::new(3, 1));
}

#[test]
fn a_defender_plays_in_the_open_until_it_has_something_to_hide() {
    let figures = "[{ side = 'team1', kind = 'hand', at = [1, 1] }, { side = 'defender', kind = 'hand', blip = false, at = [7, 1] }]";
    let event = "[{ round = 3, figure = [{ side = 'defender', kind = 'hand', blip = true, at = [10, 2] }] }]";
    let mut battle = battle(&[("figure", figures), ("event", event)], Player::Human);
    let mut dialogs = Vec::new();
    while dialogs.last().is_none_or(Option::is_none) {
        assert!(battle.playback.view.own().all(|figure| !figure.blip) && dialogs.len() < 9);
        let first = battle.selection.live().unwrap().legal_orders().remove(0);
        battle.act(|battle| battle.give(vec![first]));
        battle.act(|battle| battle.give(vec![Order::End]));
        battle.playback.skip();
        assert!(battle.playback.view.own().all(|figure| !figure.blip), "a blip was on show");
        battle.settle();
        dialogs.push(battle.screen.dialog.clone());
    }
    assert!(dialogs.len() > 1 && dialogs.last() == Some(&Some(Dialog::HandOver(Side::Defender))), "{dialogs:?}");
}

#[test]
fn a_march_spends_its_ap_opens_the_door_on_its_way_and_goes_on_next_round_until_contact() {
    // With no gun, nobody keeps AP for watch.
    let unarmed = "[{ side = 'team1', kind = 'hand', at = [1, 1] }, { side = 'team1', kind = 'hand', at = [1, 2] },
        { side = 'defender', kind = 'hand', at = [10, 1] }]";
    let mut battle = battle(&[("figure", unarmed)], Player::Human);
    battle.act(|battle| battle.arm(Mode::March));
    battle.act(|battle| battle.click(Square::new(7, 2))).unwrap();
    let view = battle.screen.seat.view();
    assert_eq!(view.door_at(Square::new(5, 1)).unwrap().state, DoorState::Open);
    assert!(view.own().all(|figure| figure.ap == 0 && figure.at.x > 5), "{:?}", view.figures);

    battle.act(|battle| battle.give(vec![Order::End]));
    while battle.screen.seat.status.to_act == Some(Side::Defender) {
        battle.settle();
        battle.act(|battle| battle.take_seat(Side::Defender));
        battle.settle();
        assert_eq!(battle.selection.mode, Mode::USUAL, "the other player is not marching");
        battle.act(|battle| battle.give(vec![Order::activate_room(Square::new(10, 1)), Order::End]));
    }
    battle.act(|battle| battle.take_seat(Side::Team1));
    battle.settle();
    assert_eq!(battle.selection.mode, Mode::March);
    battle.act(|battle| battle.click(Square::new(10, 2))).unwrap();
    let view = battle.screen.seat.view();
    assert!(view.enemies().count() == 1 && view.own().any(|figure| figure.ap == 6));
    assert_eq!(battle.selection.mode, Mode::USUAL);
}

/// A battle screen in which `a` is selected on a small board.
fn at_table(mut table: Table) -> (Desk, Arc<View>) {
    table.activate('a');
    let mut battle = battle(&[], Player::Rush);
    let view = table.view(Side::Team1);
    battle.selection.live = Some(view.clone());
    battle.selection.id = Some(FigureId::new("a"));
    (battle, view)
}

#[test]
fn a_march_stops_where_it_first_sees_a_known_enemy() {
    let (mut battle, view) = at_table(Table::new("ba.....\n####.##\n####z##"));
    battle.selection.mode = Mode::March;
    let intent = Intent::of(&battle.selection, &view, Square::new(6, 0)).unwrap();
    assert_eq!(intent.orders, [Order::move_to(FigureId::new("a"), Square::new(4, 0))]);
    let (mut battle, view) = at_table(Table::new("z..ba......"));
    battle.selection.mode = Mode::March;
    let orders = Intent::of(&battle.selection, &view, Square::new(10, 0)).unwrap().orders;
    assert_eq!(orders.len(), 2, "one that was in sight already stops nobody");
}

#[test]
fn a_moves_outlook_gives_the_targets_from_there_and_who_could_strike_back() {
    let (battle, view) = at_table(Table::new(".a.....\n####.##\n####z##").with("z", "weapon = 'none'"));
    let outlook = |x| {
        let intent = Intent::of(&battle.selection, &view, Square::new(x, 0)).unwrap();
        let Some(Outlook::Alone { targets, strikers, .. }) =
            Outlook::of(&view, battle.selection.figure().unwrap(), &intent)
        else {
            panic!()
        };
        (targets.len(), strikers.len())
    };
    assert_eq!([2, 4, 5].map(outlook), [(0, 1), (1, 1), (0, 1)]);
}

#[test]
fn a_squads_fusillade_leads_with_its_surest_shot_and_leaves_out_whoever_has_none() {
    let (battle, _) = at_table(Table::new("a..b.z\n######\nc....."));
    let firers = |is_squad| {
        fusillade(&battle.selection, Square::new(5, 0), is_squad)
            .iter()
            .filter_map(Order::figure)
            .map(FigureId::as_str)
            .collect::<String>()
    };
    assert_eq!([false, true].map(firers), ["aa", "bbaa"]);
}

#[test]
fn one_click_can_fire_until_the_ap_run_out_or_the_target_falls() {
    let duel = |toughness: &str| {
        let figures = "[{ id = 'ann', side = 'team1', kind = 'hand', quality = 'elite', weapon = 'gun', at = [1, 1] }, { side = 'defender', kind = 'wall', blip = false, at = [3, 1] }, { side = 'defender', kind = 'wall', at = [10, 1] }]";
        let kinds = format!(
            "{{ hand = {{ points = 10, toughness = 7, ap = 15 }}, wall = {{ points = 10, toughness = {toughness} }} }}"
        );
        let mut battle = battle(&[("figure", figures), ("kinds", &kinds)], Player::Rush);
        battle.act(|battle| battle.keep_firing(Square::new(3, 1), false)).unwrap();
        let shots = battle.screen.seat.events().iter().filter(|event| matches!(event, Event::Shot { .. }));
        (shots.count(), ann(&battle).ap >= 3, battle.screen.seat.view().enemies().count())
    };
    assert!(matches!(duel("20"), (5, false, 1)), "{:?}", duel("20"));
    assert!(matches!(duel("1"), (1..=4, true, 0)), "{:?}", duel("1"));
}

#[test]
fn a_battle_between_ais_with_no_first_team_is_watched_as_its_first_side() {
    let mut level = crate::battle::tests::table::level("scenario = 'cold'", "E.........\n..........");
    let mut town_battle =
        crate::battle::tests::table::town_battle(&level, crate::content::Contest::Wall { raiders: 1, wave: 1 });
    town_battle.parties = town_battle.parties.into_values().map(|party| (Side::Team3, party)).collect();
    level.town_battle = Some(town_battle);
    let seats: Seats = level.sides().map(|side| (side, Player::Normal)).collect();
    assert_eq!(Desk::at(Host::battle(Setup::new(level, 1), seats)).screen.seat.side(), Side::Team3);
}

#[test]
fn a_click_on_a_door_too_far_off_walks_towards_it_and_a_charge_names_its_whole_price() {
    use crate::battle::tests::orders::at;
    let intent = |map, to| {
        let (battle, view) = at_table(Table::new(map).with("a", "weapon = 'none'"));
        Intent::of(&battle.selection, &view, to).unwrap()
    };
    let walk = intent("a........+.z", at(9, 0));
    assert!(matches!(walk.orders[..], [Order::Move { to, .. }] if to == at(6, 0)) && walk.refusal.is_none());
    assert!(matches!(intent("a..+..#z", at(5, 0)).orders[..], [Order::Move { .. }, Order::Open { .. }]));
    assert!(matches!(intent("a..+.+.z", at(5, 0)).orders[..], [_, Order::Open { door, .. }] if door == at(3, 0)));
    assert_eq!(intent("a..#..#z", at(5, 0)).refusal, Some(Refusal::NoPath));
    assert_eq!(intent("a........z", at(9, 0)).refusal, Some(Refusal::NotEnoughAp { needed: 10, left: 6 }));
}
