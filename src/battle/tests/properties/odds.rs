//! The odds shown equal an enumeration of the dice.

use std::collections::BTreeMap;

use super::*;
use crate::board::COMPASS;
use crate::content::WeaponId;

/// The chance of each of `outcomes` after an order, from playing it on every sequence of dice: a shot's D10, and D6s.
fn chances(start: &Snapshot, order: &Order, faces: &[i32], outcomes: &dyn Fn(&Snapshot) -> [bool; 2]) -> [f64; 2] {
    let mut battle = Battle::restore(start);
    battle.load_dice(faces);
    battle.apply(battle.to_act().unwrap(), order).unwrap();
    if !battle.has_rolled_since(start) {
        return outcomes(&battle.snapshot()).map(f64::from);
    }
    let sides = if faces.is_empty() && matches!(order, Order::Shoot { .. }) { 10 } else { 6 };
    let branches = (1..=sides).map(|face| chances(start, order, &[faces, &[face]].concat(), outcomes));
    let sums = branches.fold([0.0; 2], |sum, branch| [sum[0] + branch[0], sum[1] + branch[1]]);
    sums.map(|sum| sum / f64::from(sides))
}

#[track_caller]
fn assert_close<const N: usize>(shown: [f64; N], counted: [f64; N]) {
    assert!(
        shown.iter().zip(counted).all(|(shown, counted)| (shown - counted).abs() < 1e-9),
        "{shown:?}, not {counted:?}"
    );
}

fn two_d6() -> impl Iterator<Item = i32> + Clone {
    (1..=6).flat_map(|one| (1..=6).map(move |other| one + other))
}

#[test]
fn the_chance_to_hit_is_that_of_the_die_that_was_rolled() {
    for needed in 2..=10 {
        let hits = (1..=10).filter(|&face| ToHit::new(face, needed).hit);
        assert_close([ToHit::new(1, needed).chance()], [hits.count() as f64 / 10.0]);

        // Replays of earlier rules hold a D6, with a second for a need above 6.
        let rolls = (1..=6).flat_map(|first| (1..=6).map(move |second| (first, second)));
        let hits = rolls
            .filter(|&(first, second)| if needed <= 6 { first >= needed } else { first == 6 && second + 3 >= needed });
        assert_close([ToHit { sides: 6, ..ToHit::new(1, needed) }.chance()], [hits.count() as f64 / 36.0]);
    }
}

#[test]
fn the_harm_shown_for_a_shot_is_what_every_roll_of_the_dice_does() {
    for (map, air, target, mode) in [
        ("z.a", "air", "", FireMode::Aimed),
        ("z...xa", "air", "armour = 3", FireMode::Single),
        ("z.a", "air", "", FireMode::Burst),
        ("z.a", "air", "suit = 2, suit_worn = true", FireMode::Burst),
        ("z.a", "alien", "armour = 2", FireMode::Burst),
        ("z.a", "alien", "armour = 2, suit = 2, suit_worn = true", FireMode::Burst),
    ] {
        let table = Table::new(map).rules(&format!("atmosphere = '{air}'")).with("z", "weapon = 'popgun'");
        let mut table = table.with("a", "kind = 'husk'").with("a", target);
        table.activate('z');
        let view = table.view(Defender);
        let victim = table.figure('a');
        let shot = aim(&view.level, &view.occupancy, &table.figure('z'), &victim, mode, false).unwrap();
        let damage = view.level.catalogue.weapon(shot.weapon).damage;
        let rolls = if mode == FireMode::Burst { view.level.catalogue.weapon(shot.weapon).shots } else { 1 };
        let shown = harm(&view.level, &victim, damage, Cause::Shot, hit_chance(shot.needed), rolls);
        let outcomes = |state: &Snapshot| {
            let is_out = !state.figures[0].is_aboard();
            [is_out || state.figures[0].wounds < victim.wounds, is_out]
        };
        assert_close(
            [shown.wound, shown.kill],
            chances(&table.battle().snapshot(), &fire('z', 'a', mode), &[], &outcomes),
        );
    }
}

#[test]
fn the_chance_of_a_breach_is_what_every_roll_of_the_dice_does() {
    for hull in [5, 9, 13, 14] {
        let table = Table::new("a..z").rules(&format!("hull_toughness = {hull}")).with("a", "weapon = 'popgun'");
        let mut table = table.with("z", "kind = 'robot'");
        table.activate('a');
        let level = table.battle().level();
        let shown = breach_chance(level, level.catalogue.weapon(WeaponId::new("popgun"))).unwrap_or(0.0);
        let outcomes = |state: &Snapshot| [!state.hazards.breaches.is_empty(), state.hazards.breaches.is_empty()];
        assert_close([shown, 1.0 - shown], chances(&table.battle().snapshot(), &shoot('a', 'z'), &[1], &outcomes));
    }
}

#[test]
fn the_odds_of_a_duel_are_those_of_its_six_dice() {
    // The twin fights at +2 and wounds with 2D6+1; the husk, at +0, with 2D6. Both have two wounds.
    let table = Table::new("az").with("a", "kind = 'twin', quality = 'veteran', armour = 2").with("z", "kind = 'husk'");
    let shown = duel(table.battle().level(), &table.figure('a'), &table.figure('z'));
    let mut counted = [0.0; 6];
    for (attack, defence) in two_d6().flat_map(|attack| two_d6().map(move |defence| (attack + 2, defence))) {
        for damage in two_d6() {
            let wins = attack > defence;
            let loses = attack < defence;
            let happens = [wins, loses, wins && damage + 1 >= 7, wins && damage + 1 >= 13, loses && damage >= 9, false];
            for (sum, happens) in counted.iter_mut().zip(happens) {
                *sum += f64::from(happens) / 36f64.powi(3);
            }
        }
    }
    assert_close(
        [shown.win, shown.lose, shown.dealt.wound, shown.dealt.kill, shown.taken.wound, shown.taken.kill],
        counted,
    );
}

#[test]
fn the_landings_shown_are_where_every_scatter_ends() {
    for (quality, sides, hit) in [("green", 6, 0.5), ("average", 4, 0.6), ("elite", 2, 0.8)] {
        let table =
            Table::new("a....+..\n..#..#..\n.....~~.").with("a", &format!("gear = ['bomb'], quality = '{quality}'"));
        let mut table = table.with("a", "kind = 'robot'");
        table.activate('a');
        let start = table.battle().snapshot();
        let view = table.view(Team1);
        let mut counted = BTreeMap::from([(at(3, 0), hit)]);
        for direction in 1..=8 {
            for distance in 1..=sides {
                table.arrange(|state| *state = start.clone());
                let events = table.apply(Team1, blast('a', "bomb", 3, 0), &[1, direction, distance]).unwrap();
                let landing = each!(events, Event::Blast { at, .. } => at)[0];
                *counted.entry(landing).or_default() += (1.0 - hit) / (COMPASS.len() as f64 * f64::from(sides));
            }
        }
        let throw = view.throw(view.figure(id('a')).unwrap(), WeaponId::new("bomb"), at(3, 0)).unwrap();
        let shown = throw.landings(&view.occupancy);
        assert_eq!(shown.len(), counted.len());
        for (square, chance) in shown {
            assert_close([chance], [counted[&square]]);
        }
    }
}
