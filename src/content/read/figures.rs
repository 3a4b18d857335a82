//! Figures as files give them: placed, hired, or drawn from a list.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::table::Table;
use super::value::Value;
use crate::content::{
    Catalogue, Draw, FigureId, Forces, KindId, Name, Placement, Problems, Quality, Recruit, Scenario, Side, SquadId,
    StatChanges, WeaponId,
};

const MAX_GEAR: usize = 20;

pub(super) fn kind_id(value: &Value, problems: &mut Problems, catalogue: &Catalogue) -> Option<KindId> {
    value.one_of(problems, "kind", &catalogue.kinds.keys().copied().collect::<Vec<_>>())
}

pub(super) fn weapon_id(value: &Value, problems: &mut Problems, catalogue: &Catalogue) -> Option<WeaponId> {
    value.one_of(problems, "weapon", &catalogue.weapons.keys().copied().collect::<Vec<_>>())
}

fn kind_and_weapon(table: &mut Table, catalogue: &Catalogue) -> (Option<KindId>, Option<WeaponId>) {
    table.require(&["kind"]);
    let kind = table.get("kind", |value, problems| kind_id(value, problems, catalogue));
    (kind, table.unless_none("weapon", |value, problems| weapon_id(value, problems, catalogue)))
}

pub(super) fn recruit(table: &mut Table, catalogue: &Catalogue) -> Option<Recruit> {
    let (kind, weapon) = kind_and_weapon(table, catalogue);
    let protection = 0..=(catalogue.armour.len() as i32 - 1).max(0);
    let name = table.get("name", Value::label).map(|name| Name::new(&name));
    let quality = table.one_of("quality", Quality::VARIANTS).unwrap_or_default();
    let armour = table.whole("armour", protection.clone()).unwrap_or(0);
    let suit = table.whole("suit", protection).unwrap_or(0);
    let gear = table.list("gear", |value, problems| {
        let id = weapon_id(value, problems, catalogue)?;
        if !catalogue.weapon(id).is_area() {
            problems.error(&value.spot, format!("`{id}` is a gun, not gear"), "a figure has one gun: its `weapon`");
        }
        Some(id)
    });
    if gear.len() > MAX_GEAR {
        table.error_at("gear", format!("a figure carries at most {MAX_GEAR} pieces of gear"), "share them out");
    }
    let fate_points = table.whole("fate_points", 0..=100).filter(|&points| points > 0);
    Some(Recruit {
        kind: kind?,
        name,
        quality,
        weapon,
        armour,
        suit,
        gear,
        fate_points,
        crew: None,
        edge: StatChanges::default(),
        face: None,
    })
}

/// An id for a figure or a squad. The engine keeps `#` for its own.
pub(super) fn id(value: &Value, problems: &mut Problems) -> Option<String> {
    let id = value.label(problems)?;
    if id.contains('#') {
        problems.error(&value.spot, "an id may not hold `#`", "use letters, digits, `-` and `_`");
    }
    Some(id)
}

/// `blips` says whether the level hides its defenders, which is then each one's default.
pub(super) fn placement(table: &mut Table, catalogue: &Catalogue, blips: bool) -> Option<Placement> {
    let side = table.one_of("side", Side::VARIANTS);
    let reserve = table.get("reserve", Value::flag).unwrap_or(false);
    table.require(if reserve && side != Some(Side::Defender) { &["side"] } else { &["side", "at"] });
    let recruit = recruit(table, catalogue);
    let at = table.get("at", Value::square);
    let figure = table.get("id", id).map(|id| FigureId::new(&id));
    let squad = table.get("squad", id).map(|id| SquadId::new(&id));
    let suit_worn = table.get("suit_worn", Value::flag).unwrap_or(false);
    let blip = table.get("blip", Value::flag).unwrap_or(blips && side == Some(Side::Defender));
    let extra = table.get("extra", Value::flag).unwrap_or(false);
    Some(Placement {
        side: side?,
        recruit: recruit?,
        at,
        id: figure,
        squad,
        suit_worn,
        blip,
        reserve,
        extra,
        event: None,
    })
}

pub(super) fn draw(table: &mut Table, catalogue: &Catalogue) -> Option<Draw> {
    let (kind, weapon) = kind_and_weapon(table, catalogue);
    let weight = table.whole("weight", 1..=1000).unwrap_or(1);
    Some(Draw { kind: kind?, weapon, weight })
}

fn defenders(table: &mut Table, catalogue: &Catalogue) -> BTreeMap<Scenario, Vec<Draw>> {
    let mut lists = BTreeMap::new();
    for &scenario in Scenario::VARIANTS {
        lists.insert(scenario, table.tables(&scenario.to_string(), |line| draw(line, catalogue)));
    }
    lists
}

pub fn forces(table: &mut Table) -> Forces {
    let catalogue = Catalogue::shipped();

    let surname = |value: &Value, problems: &mut Problems| value.label(problems).map(|name| Name::new(&name));
    Forces {
        core: table.tables("core", |line| recruit(line, catalogue)),
        extras: table.tables("extras", |line| recruit(line, catalogue)),
        spare_gear: table.list("spare_gear", |value, problems| weapon_id(value, problems, catalogue)),
        defenders: table.table("defenders", |lists| Some(defenders(lists, catalogue))).unwrap_or_default(),
        strains: table.tables("strains", |line| draw(line, catalogue)),
        surnames: table.list("surnames", surname),
        more_surnames: table.list("more_surnames", surname),
    }
}
