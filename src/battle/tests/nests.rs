//! Nests: hatching and burning.

use super::*;
use crate::content::Dice;

const HALL: &str = "a#.......
                    ##.......
                    ##.......
                    ##...N...
                    ##.......";

/// The hatchlings of one roll, on a board cleared of those of the first round.
fn hatch(keys: &str, map: &str, face: i32) -> Vec<Figure> {
    let mut table = Table::new(map).rules("scenario = 'infested', nest_dice = '1d20'").rules(keys);
    table = table.with("a", "weapon = 'torch'");
    table.arrange(|state| state.figures.retain(|figure| figure.side.is_team()));
    table.end_round(&[face]);
    table.view(Defender).own().cloned().collect()
}

fn of_kind(figures: &[Figure], kind: &str) -> usize {
    figures.iter().filter(|figure| figure.kind.as_str() == kind).count()
}

#[test]
fn a_nest_hatches_a_d6_of_cockroaches_unless_the_game_is_darker() {
    let usual = level("scenario = 'infested'", ".");
    assert_eq!(usual.nest_dice, Dice::new(1, 6));
    assert_eq!(usual.nest_kind.as_str(), "cockroach");
    assert_eq!(hatch("nest_dice = '1d8'", HALL, 8).len(), 8);
    assert_eq!(of_kind(&hatch("nest_kind = 'robot'", HALL, 3), "robot"), 3);
}

#[test]
fn every_nest_hatches_every_round() {
    let mut table = Table::new("a#N......#N......").rules("nest_dice = '1'");
    for round in 1..=3 {
        table.skip_to_round(round);
        assert_eq!(of_kind(&table.view(Defender).figures, "cockroach"), 2 * round as usize);
    }
}

#[test]
fn hatchlings_stand_within_three_steps_in_the_nests_section_and_the_rest_are_lost() {
    let squares = |map| hatch("", map, 20).iter().map(|figure| figure.at.x).collect::<Vec<_>>();
    assert_eq!(squares("a#N....."), [3, 4, 5]);
    assert_eq!(squares("a#N.+..."), [3]);
    assert_eq!(squares("aN.x.."), [2]);
}

#[test]
fn hatchlings_are_blips_unless_the_defence_is_open() {
    assert!(hatch("defence = 'blips'", HALL, 1)[0].blip);
    assert!(hatch("scenario = 'last_stand'", HALL, 1)[0].blip);
    assert!(!hatch("", HALL, 1)[0].blip);
}

#[test]
fn on_six_or_more_one_hatchling_is_a_feeder() {
    let feeders = |keys| [4, 5, 6, 8].map(|face| of_kind(&hatch(keys, HALL, face), "feeder"));
    assert_eq!(feeders(""), [0, 0, 1, 1]);
    assert_eq!(feeders("scenario = 'last_stand'"), [0, 0, 1, 1]);
}

#[test]
fn no_squad_of_hatchlings_is_over_three_quarters_of_a_team() {
    let brood = hatch("team_points = 80", HALL, 12);
    for one in &brood {
        assert!(brood.iter().filter(|other| other.squad == one.squad).map(|other| other.points).sum::<i32>() <= 60);
    }
}

#[test]
fn a_flamer_grenade_or_molotov_destroys_a_nest_on_nine() {
    for (weapon, aim) in [("torch", &[][..]), ("bomb", &[6]), ("bottle", &[6])] {
        for (total, nests) in [(8, 1), (9, 0)] {
            let mut table = Table::new("a..N").with("a", "weapon = 'torch', gear = ['bomb', 'bottle']");
            table.roll(blast('a', weapon, 3, 0), &[aim, &[total]].concat());
            assert_eq!(table.view(Team1).nests.len(), nests, "{weapon} rolling {total}");
        }
    }
}

#[test]
fn no_other_weapon_harms_a_nest() {
    let mut table = Table::new("a..N").with("a", "weapon = 'mortar', gear = ['gas']");
    table.roll(blast('a', "mortar", 3, 0), &[6]);
    table.roll(blast('a', "gas", 3, 0), &[6]);
    assert_eq!(table.view(Team1).nests.len(), 1);
}

#[test]
fn of_the_shipped_weapons_only_the_flamer_grenade_and_molotov_destroy_nests() {
    let weapons = crate::content::Catalogue::shipped().weapons.iter();
    let burners = weapons.filter(|(_, weapon)| weapon.is(crate::content::WeaponTrait::DestroysNests));
    assert_eq!(burners.map(|(id, _)| id.as_str()).collect::<Vec<_>>(), ["flamer", "grenade", "molotov"]);
}

#[test]
fn a_burnt_nest_hatches_no_more_and_frees_its_square() {
    let mut table = Table::new("a..N").with("a", "weapon = 'torch'");
    table.roll(blast('a', "torch", 3, 0), &[9]);
    table.skip_to_round(5);
    assert_eq!(count!(table.end_round(&[]), Event::Hatched { .. }), 0);
    assert_eq!(table.check(go('a', 3, 0)), Ok(3));
}
