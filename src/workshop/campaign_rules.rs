//! Is a campaign sound: can every area be reached and fought in, and every building be built?

use std::sync::Arc;

use super::{hull, ship};
use crate::content::{Benefit, CampaignRules, CampaignSpots, LevelFile, LoadError, Problems, read_campaign};

/// A town that can keep every attacker out for longer than this is warned of.
const LONGEST_SIEGE: i32 = 100;

/// Reads and checks a campaign. With it comes the report of its warnings.
pub fn load_campaign(file: &LevelFile) -> Result<(Arc<CampaignRules>, String), LoadError> {
    let mut problems = Problems::default();
    let read = read_campaign(file, &mut problems);
    if let Some((rules, spots)) = &read {
        check_wastes(rules, spots, &mut problems);
        check_buildings(rules, spots, &mut problems);
        check_maps(rules, spots, &mut problems);
        check_length(rules, spots, &mut problems);
    }
    let report = problems.report(&file.label, &file.text);
    match read {
        Some((rules, _)) if !problems.has_errors() => Ok((Arc::new(rules), report)),
        _ => Err(LoadError::Invalid(report)),
    }
}

fn check_wastes(rules: &CampaignRules, spots: &CampaignSpots, problems: &mut Problems) {
    let reached = rules.areas_reached(|_| true);
    for (id, spot) in rules.area_ids().zip(&spots.areas).filter(|(id, _)| !reached.contains(id)) {
        let hint = "add \"gate\", or an area that has a way there, to its `links`";
        problems.error(spot, format!("no way leads from the gate to {}", rules.area(id).name), hint);
    }
}

fn check_buildings(rules: &CampaignRules, spots: &CampaignSpots, problems: &mut Problems) {
    for (building, spot) in rules.buildings.iter().zip(&spots.buildings) {
        let mut needs = std::iter::successors(building.needs, |&id| rules.building(id).needs);
        if needs.nth(rules.buildings.len()).is_some() {
            problems.error(spot, format!("{} can never be built", building.name), "its `needs` go round in a circle");
        }
        if building.gives == Benefit::default() {
            problems.warn(
                spot,
                format!("{} changes nothing", building.name),
                "give it `defence`, `income` or the like",
            );
        }
    }
}

fn check_length(rules: &CampaignRules, spots: &CampaignSpots, problems: &mut Problems) {
    let built = rules.buildings.iter().map(|building| building.most as f64 * f64::from(building.gives.defence.max(0)));
    let strongest = f64::from(rules.town.defence) + built.sum::<f64>();
    if rules.night.table(LONGEST_SIEGE).mean() <= strongest {
        let cause = format!(
            "the campaign may never end: the town's defence can reach {strongest}, which still holds on day {LONGEST_SIEGE}"
        );
        problems.warn(
            &spots.night,
            cause,
            "raise `night.growth`, or lower the `defence` of the town and its buildings",
        );
    }
}

/// All four factions may come to any battle.
fn check_maps(rules: &CampaignRules, spots: &CampaignSpots, problems: &mut Problems) {
    let levels = rules.areas.iter().map(|area| rules.area_level(area, 4)).chain([rules.wall_level(4)]);
    for (index, (level, map)) in levels.zip(&spots.maps).enumerate() {
        let is_first_use = spots.maps[..index].iter().all(|earlier| !Arc::ptr_eq(earlier, map));
        if is_first_use && !map.map.is_guessed && hull::check(&level.deck, map, problems) {
            ship::check(&level, map, &ship::walk_from_starts(&level), problems);
        }
        if index == rules.areas.len() && level.deck.sites('B').is_empty() {
            problems.error(&map.key("map"), "the wall has no breach", "mark where the scavvies come in with `B`");
        }
        if !problems.has_errors() {
            ship::check_space(&level, map, problems);
        }
    }
}
