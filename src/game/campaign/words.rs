//! How the campaign's things are put into words.

use strum::VariantArray;

use crate::campaign::{FactionId, Place, Promise, TownState};
use crate::content::{
    Area, Benefit, Catalogue, CitizenId, Good, Goods, Item, KindId, Power, Quality, Scenario, Setting, Temperament,
    WeaponId,
};
use crate::crew::Feat;
use crate::game::words::{self, kind_name, player_name, sentence, weapon_name};
use crate::save::Player;
use crate::seat::Ruler;

/// Without its article.
pub fn short_name(town: &TownState, faction: FactionId) -> &'static str {
    let name = town.house(faction).name.as_str();
    match name.split_once(' ') {
        Some((first, rest)) if first == say!(town_faction_article) => rest,
        _ => name,
    }
}

/// A faction's name, as a heading over its people.
pub fn group_name(town: &TownState, faction: Option<FactionId>) -> String {
    match faction {
        Some(id) => town.house(id).name.to_string(),
        None => say!(town_neutrals),
    }
}

/// A citizen's name, with its faction.
pub fn named(town: &TownState, id: CitizenId) -> String {
    let name = town[id].name();
    match town[id].faction {
        Some(faction) => say!(town_member_named, faction = short_name(town, faction), name),
        None => say!(town_neutral_named, name),
    }
}

/// Of one who is unfit.
pub fn out_until(town: &TownState, id: CitizenId) -> String {
    let day = town[id].fit_on;
    match day - town.day {
        0 => say!(town_out_until_today),
        1 => say!(town_out_until_tomorrow),
        _ => say!(town_out_until_day, day),
    }
}

/// As it follows "they promised".
pub fn promise(town: &TownState, promise: Promise) -> String {
    match promise {
        Promise::Vote(id) => say!(town_promise_vote, building = town.rules.building(id).name),
        Promise::March(area) => say!(town_promise_march, area = town.rules.area(area).name),
        Promise::Truce => say!(town_promise_truce),
        Promise::Verdict { accused, agrees } => say!(town_promise_verdict, name = town[accused].name(), agrees),
        Promise::Wall => say!(town_promise_wall),
    }
}

/// Empty for a faction that has none.
pub fn power(power: &Power) -> String {
    let mut effects = Vec::new();
    if power.votes > 0 {
        effects.push(say!(town_power_votes, votes = power.votes));
    }
    if power.kill > 0 {
        effects.push(say!(town_power_kill, influence = power.kill));
    }
    if power.mending > 0 {
        effects.push(say!(town_power_mending, days = power.mending));
    }
    if power.income.total() > 0 {
        effects.push(say!(town_power_income, goods = amounts(power.income)));
    }
    let effects = effects.join("; ");
    if effects.is_empty() {
        String::new()
    } else if power.name.is_empty() {
        say!(town_power_unnamed, effects)
    } else {
        say!(town_power_named, name = power.name, effects)
    }
}

pub fn ruler_name(ruler: Ruler) -> String {
    match ruler {
        Ruler::Human => player_name(Player::Human),
        Ruler::Easy | Ruler::Normal | Ruler::Hard | Ruler::Random | Ruler::Rush => player_name(ruler.captain()),
        Ruler::Idle => say!(town_ruler_idle),
        Ruler::Hoarder => say!(town_ruler_hoarder),
        Ruler::Bunker => say!(town_ruler_bunker),
    }
}

pub fn temperament_name(temperament: Temperament) -> String {
    match temperament {
        Temperament::Loyal => say!(town_temperament_loyal),
        Temperament::Grasping => say!(town_temperament_grasping),
        Temperament::Vengeful => say!(town_temperament_vengeful),
        Temperament::Scheming => say!(town_temperament_scheming),
    }
}

pub fn manner(temperament: Temperament) -> String {
    match temperament {
        Temperament::Loyal => say!(town_manner_loyal),
        Temperament::Grasping => say!(town_manner_grasping),
        Temperament::Vengeful => say!(town_manner_vengeful),
        Temperament::Scheming => say!(town_manner_scheming),
    }
}

pub fn place_name(town: &TownState, place: Place) -> String {
    match place {
        Place::Area(id) => town.rules.area(id).name.to_string(),
        Place::Wall => say!(town_the_wall),
    }
}

pub fn terrain(area: &Area) -> String {
    match (area.setting, area.scenario) {
        (Setting::Ship, Scenario::Infested) => say!(town_terrain_infested),
        (Setting::Ship, Scenario::Inhabited) => say!(town_terrain_inhabited),
        (Setting::Ship, _) => say!(town_terrain_ship),
        (Setting::Dunes, _) => say!(town_terrain_dunes),
        (Setting::Ruins | Setting::Rampart, _) => say!(town_terrain_ruins),
    }
}

/// As it reads within a sentence.
pub fn good_name(good: Good) -> String {
    match good {
        Good::Scrap => say!(town_good_scrap),
        Good::Parts => say!(town_good_parts),
        Good::Supplies => say!(town_good_supplies),
    }
}

/// Such as "2 scrap, 1 part".
pub fn amounts(goods: Goods) -> String {
    let amount = |&good: &Good| match good {
        Good::Scrap => say!(town_amount_scrap, count = goods[good]),
        Good::Parts => say!(town_amount_parts, count = goods[good]),
        Good::Supplies => say!(town_amount_supplies, count = goods[good]),
    };
    let amounts: Vec<_> = Good::VARIANTS.iter().filter(|&&good| goods[good] != 0).map(amount).collect();
    if amounts.is_empty() { say!(town_amount_nothing) } else { amounts.join(", ") }
}

pub fn gains(goods: Goods, influence: i32) -> String {
    if influence == 0 {
        return amounts(goods);
    }
    let influence = say!(town_amount_influence, influence);
    if goods.total() == 0 { influence } else { format!("{}, {influence}", amounts(goods)) }
}

pub fn benefit(gives: Benefit) -> String {
    let mut effects = Vec::new();
    if gives.defence > 0 {
        effects.push(say!(town_benefit_defence, defence = gives.defence));
    }
    if gives.income.total() > 0 {
        effects.push(say!(town_benefit_income, goods = amounts(gives.income)));
    }
    if gives.labour > 0 {
        effects.push(say!(town_benefit_labour, labour = gives.labour));
    }
    if gives.mending > 0 {
        effects.push(say!(town_benefit_mending, days = gives.mending));
    }
    if gives.sight > 0 {
        effects.push(say!(town_benefit_sight));
    }
    if gives.gear > 0 {
        effects.push(say!(town_benefit_gear, saving = gives.gear));
    }
    if gives.shelter > 0 {
        effects.push(say!(town_benefit_shelter, saving = gives.shelter));
    }
    if gives.borrow > 0 {
        effects.push(say!(town_benefit_borrow, saving = gives.borrow));
    }
    sentence(&effects.join("; "))
}

/// As it reads within a sentence.
pub fn item_name(catalogue: &Catalogue, item: Item) -> String {
    match item {
        Item::Weapon(id) | Item::Gear(id) => weapon_name(catalogue, id),
        Item::Armour(value) => say!(town_item_armour, value),
        Item::Training(Quality::Green) => say!(town_item_train_green),
        Item::Training(Quality::Average) => say!(town_item_train_average),
        Item::Training(Quality::Veteran) => say!(town_item_train_veteran),
        Item::Training(Quality::Elite) => say!(town_item_train_elite),
    }
}

/// Such as "grenade" or "2 grenades".
pub fn gear_count(catalogue: &Catalogue, id: WeaponId, count: usize) -> String {
    let name = weapon_name(catalogue, id);
    if count == 1 {
        return name;
    }
    let shipped = if catalogue.weapon(id).name.is_none() { id.as_str() } else { "" };
    say!(town_gear_several, shipped, count, name)
}

/// Such as "cockroaches".
pub fn kind_plural(catalogue: &Catalogue, id: KindId) -> String {
    let shipped = if catalogue.kind(id).name.is_none() { id.as_str() } else { "" };
    say!(town_kind_plural, name = kind_name(catalogue, id), shipped)
}

pub fn feat_name(feat: Feat) -> String {
    match feat {
        Feat::Unwounded => say!(town_feat_unwounded),
        Feat::MeleeWounds => say!(town_feat_melee_wounds),
        Feat::ArmourSaves => say!(town_feat_armour_saves),
        Feat::Victory => say!(town_feat_victory),
        Feat::DrainedOpponent => say!(town_feat_drained_opponent),
    }
}

pub fn vote_count(votes: i32) -> String {
    say!(town_vote_count, votes)
}

/// Such as "A, B and C", or "nobody".
pub fn listed(names: impl IntoIterator<Item = impl ToString>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    if names.is_empty() { say!(town_list_empty) } else { words::listed(&names) }
}

pub fn range([least, most]: [i32; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}
