//! What a knack or an old wound does.

use super::numbers::signed;
use crate::content::StatChanges;

/// A phrase each, such as "+1 to shoot".
pub fn stat_changes(changes: StatChanges) -> Vec<String> {
    let StatChanges {
        ap,
        kill_ap,
        shooting,
        aimed,
        burst,
        watch,
        angles,
        throwing,
        melee,
        toughness,
        nerve,
        tech,
        counters,
        gear,
        crawling,
    } = changes;
    let mut phrases = Vec::new();
    let mut add = |change: i8, phrase: &dyn Fn(String) -> String| {
        if change != 0 {
            phrases.push(phrase(signed(change.into())));
        }
    };
    add(ap, &|change| say!(stat_change_ap, change));
    add(kill_ap, &|change| say!(stat_change_kill_ap, change));
    add(shooting, &|change| say!(stat_change_shooting, change));
    add(aimed, &|change| say!(stat_change_aimed, change));
    add(burst, &|change| say!(stat_change_burst, change));
    add(watch, &|change| say!(stat_change_watch, change));
    add(angles, &|change| say!(stat_change_angles, change));
    add(throwing, &|change| say!(stat_change_throwing, change));
    add(melee, &|change| say!(stat_change_melee, change));
    add(toughness, &|change| say!(stat_change_toughness, change));
    add(nerve, &|change| say!(stat_change_nerve, change));
    add(tech, &|change| say!(stat_change_tech, change));
    add(counters, &|change| say!(stat_change_counters, change, count = counters.unsigned_abs()));
    add(gear, &|change| say!(stat_change_gear, change, count = gear.unsigned_abs()));
    if crawling > 0 {
        phrases.push(say!(stat_change_crawling));
    }
    phrases
}
