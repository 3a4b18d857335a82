//! What an order would roll and do to the air, and how things would stand after a move.

use bevy::prelude::*;

use crate::battle::{Figure, Order, SUIT_REPAIR, View, break_chance, door_work, hits_to_break, tech_dice, vented_by};
use crate::board::Square;
use crate::game::battle::intent::Attack;
use crate::game::battle::outlook::{Outlook, Target};
use crate::game::ui::*;
use crate::game::words::{figure_name, listed, muster, percent as chance, weapon_title};

const MOST_TARGETS: usize = 3;

/// The roll that an order takes.
pub(super) struct RollNeeded {
    pub words: String,
    pub chance: f64,
}

/// What working a door would do to the air.
pub(super) struct AirWarning {
    /// In one word.
    pub brief: String,
    pub words: String,
    pub colour: Color,
}

pub(super) fn roll(view: &View, actor: &Figure, order: &Order) -> Option<RollNeeded> {
    let difficulty = match *order {
        Order::Break { door, .. } => {
            let door = view.door_at(door)?;
            let hits = hits_to_break(door.state) - door.hits;
            return Some(RollNeeded { words: say!(hud_forecast_hits, hits), chance: break_chance(view.kind(actor)) });
        }
        Order::Open { door, .. } | Order::Close { door, .. } => {
            door_work(&view.level, view.rules, actor, view.door_at(door)?.state).ok()?.test?
        }
        Order::Use { at, .. } => view.console_at(at)?.difficulty?,
        Order::RepairSuit { .. } => SUIT_REPAIR,
        _ => return None,
    };
    let chance = tech_dice(&view.level, actor).chance_of_at_least(difficulty);
    Some(RollNeeded { words: say!(hud_forecast_tech_test, difficulty), chance })
}

pub(super) fn air(view: &View, actor: &Figure, order: &Order) -> Option<AirWarning> {
    match *order {
        Order::Break { door, .. } => venting(view, actor, door),
        Order::Open { door, .. } => resealing(view, door),
        _ => None,
    }
}

fn venting(view: &View, actor: &Figure, door: Square) -> Option<AirWarning> {
    let deck = view.deck();
    let &(room, round) = vented_by(deck, &view.hazards, view.door_at(door)?.id, view.progress.round).first()?;
    let words = if deck.touches(actor.at, room) {
        say!(hud_forecast_vents_here, round)
    } else {
        say!(hud_forecast_vents_beyond, round)
    };
    Some(AirWarning { brief: say!(hud_forecast_vents), words, colour: RED })
}

fn resealing(view: &View, door: Square) -> Option<AirWarning> {
    let rooms = view.deck().sections_joined_by(view.door_at(door)?.id);
    let round = rooms.iter().filter_map(|&room| view.hazards.breach_of(room)).map(|breach| breach.round).min()?;
    let words = if round <= view.progress.round {
        say!(hud_forecast_reseals_now)
    } else {
        say!(hud_forecast_reseals_later, round)
    };
    Some(AirWarning { brief: say!(hud_forecast_reseals), words, colour: AMBER })
}

pub(super) fn lines(view: &View, actor: &Figure, order: &Order) -> Vec<El> {
    let mut lines = Vec::new();
    if let Some(roll) = roll(view, actor, order) {
        lines.push(fact(roll.words, chance(roll.chance), AMBER));
    }
    if let Some(air) = air(view, actor, order) {
        lines.push(text(air.words, 13.0).colour(air.colour));
    }
    lines
}

pub(super) fn outlook(view: &View, outlook: &Outlook) -> Vec<El> {
    let mut lines = Vec::new();
    let threat = match outlook {
        Outlook::Squad { exposed } => threat_to_squad(view, exposed),
        Outlook::Alone { targets, strikers, .. } => {
            lines.extend(targets.iter().take(MOST_TARGETS).map(|target| target_line(view, target)));
            if targets.len() > MOST_TARGETS {
                lines.push(note(say!(hud_outlook_more, count = targets.len() - MOST_TARGETS)));
            }
            threat_from(view, strikers)
        }
    };
    let has_foes = view.enemies().next().is_some() || !view.blips.is_empty();
    if let Some(threat) = threat {
        lines.push(text(threat, 13.0).colour(RED));
    } else if has_foes {
        lines.push(text(say!(hud_outlook_safe), 13.0).colour(GREEN));
    }
    if let Outlook::Alone { risk: Some(risk), .. } = outlook {
        lines.push(fact(say!(hud_card_risk), chance(*risk), RED));
    }
    lines
}

fn target_line(view: &View, target: &Target) -> El {
    let catalogue = &view.level.catalogue;
    let name = figure_name(catalogue, &target.enemy);
    let attack = match target.attack {
        Attack::Shot(_) => say!(hud_outlook_shoot, name),
        Attack::Melee => say!(hud_outlook_fight, name),
        Attack::Area { weapon, .. } => say!(hud_outlook_blast, weapon = weapon_title(catalogue, weapon), name),
    };
    let chance = chance(target.chance_to_hurt);
    let odds = if target.enemy.wounds > 1 { say!(hud_outlook_wound, chance) } else { say!(hud_outlook_kill, chance) };
    fact(attack, odds, AMBER)
}

fn threat_to_squad(view: &View, exposed: &[Figure]) -> Option<String> {
    let names: Vec<_> = exposed.iter().map(|figure| figure_name(&view.level.catalogue, figure)).collect();
    (!names.is_empty()).then(|| say!(hud_outlook_exposed, names = listed(&names)))
}

fn threat_from(view: &View, strikers: &[Figure]) -> Option<String> {
    let known: Vec<_> = strikers.iter().filter(|foe| !foe.blip).map(|foe| foe.kind).collect();
    let blips = strikers.len() - known.len();
    let mut enemies = Vec::new();
    if !known.is_empty() {
        enemies.push(muster(&view.level.catalogue, known));
    }
    if blips > 0 {
        enemies.push(say!(hud_outlook_blips, blips));
    }
    (!enemies.is_empty()).then(|| say!(hud_outlook_in_reach, enemies = listed(&enemies)))
}

#[test]
fn a_sealed_door_says_that_it_will_reseal_if_opened_and_vent_the_room_if_broken() {
    use crate::battle::tests::orders::{batter, open};
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    let table = Table::new(".+a+..").rules("vacuum = [{ at = [5, 0] }]");
    let view = table.view(Side::Team1);
    let actor = table.figure('a');
    let orders = [open('a', 3, 0), batter('a', 3, 0), open('a', 1, 0), batter('a', 1, 0)];
    let warnings = orders.each_ref().map(|order| air(&view, &actor, order).map(|air| air.brief));
    assert_eq!(warnings, [Some("reseals".to_owned()), Some("vents".to_owned()), None, None]);
    assert_eq!(orders.map(|order| roll(&view, &actor, &order).is_some()), [true, true, false, true]);
}
