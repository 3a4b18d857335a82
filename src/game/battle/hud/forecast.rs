//! What an order would roll and do to the air, and how things would stand after a move.

use bevy::prelude::*;

use crate::battle::{Figure, Order, SUIT_REPAIR, View, break_chance, door_work, hits_to_break, tech_dice, vented_by};
use crate::game::battle::outlook::Outlook;
use crate::game::ui::*;
use crate::game::words::{count, listed, muster, percent as chance};

const MOST_TARGETS: usize = 3;

/// The roll that an order takes, in words, and its chance.
pub(super) fn roll(view: &View, actor: &Figure, order: &Order) -> Option<(String, f64)> {
    let test = |test| (format!("Tech test, {test} or more"), tech_dice(&view.level, actor).chance_of_at_least(test));
    match *order {
        Order::Open { door, .. } | Order::Close { door, .. } => {
            door_work(&view.level, view.rules, actor, view.door_at(door)?.state).ok()?.test.map(test)
        }
        Order::Break { door, .. } => {
            let door = view.door_at(door)?;
            let left = count((hits_to_break(door.state) - door.hits) as usize, "hit");
            Some((format!("{left} to go, each"), break_chance(view.kind(actor))))
        }
        Order::Use { at, .. } => view.console_at(at)?.difficulty.map(test),
        Order::RepairSuit { .. } => Some(test(SUIT_REPAIR)),
        _ => None,
    }
}

/// What working a door would do to the air: in a word, in full, and in a colour.
pub(super) fn air(view: &View, actor: &Figure, order: &Order) -> Option<(&'static str, String, Color)> {
    let (Order::Open { door, .. } | Order::Break { door, .. }) = *order else { return None };
    let deck = view.deck();
    let round = view.progress.round;
    let id = view.door_at(door)?.id;
    if matches!(order, Order::Break { .. }) {
        let &(room, airless) = vented_by(deck, &view.hazards, id, round).first()?;
        let which = if deck.touches(actor.at, room) { "this room" } else { "the room beyond" };
        return Some((
            "vents",
            format!("It cannot seal again, so {which} vents: deadly from the end of round {airless}"),
            RED,
        ));
    }
    let breaches = deck.sections_joined_by(id).iter().filter_map(|&room| view.hazards.breach_of(room));
    let seals = breaches.map(|breach| breach.round.max(round)).min()?;
    let when = if seals == round { "this round".into() } else { format!("round {seals}") };
    Some((
        "reseals",
        format!("No air is lost. It seals again at the end of {when}, with anyone who is beyond it"),
        AMBER,
    ))
}

pub(super) fn lines(view: &View, actor: &Figure, order: &Order) -> Vec<El> {
    let roll = roll(view, actor, order).map(|(what, odds)| fact(what, chance(odds), AMBER));
    roll.into_iter().chain(air(view, actor, order).map(|(_, words, colour)| text(words, 13.0).colour(colour))).collect()
}

pub(super) fn outlook(view: &View, outlook: &Outlook) -> Vec<El> {
    let warn = |words: String| text(words, 13.0).colour(RED);
    let has_foes = view.enemies().next().is_some() || !view.blips.is_empty();
    let safe = has_foes.then(|| text("No known enemy can strike there", 13.0).colour(GREEN));
    match outlook {
        Outlook::Squad { exposed } => {
            let names: Vec<_> = exposed.iter().map(|figure| figure.name.as_str()).collect();
            Vec::from_iter(
                (!names.is_empty()).then(|| warn(format!("An enemy can strike {} there", listed(&names)))).or(safe),
            )
        }
        Outlook::Alone { targets, strikers } => {
            let odds = targets.iter().take(MOST_TARGETS).map(|(enemy, how, odds)| {
                fact(
                    format!("{how} {}", enemy.name),
                    format!("{} {}", chance(*odds), if enemy.wounds > 1 { "wound" } else { "kill" }),
                    AMBER,
                )
            });
            let more =
                (targets.len() > MOST_TARGETS).then(|| note(format!("and {} more", targets.len() - MOST_TARGETS)));
            let (blips, known): (Vec<_>, Vec<_>) = strikers.iter().partition(|foe| foe.blip);
            let who = [
                (!known.is_empty()).then(|| muster(&view.level.catalogue, known.iter().map(|foe| foe.kind))),
                (!blips.is_empty()).then(|| count(blips.len(), "blip")),
            ];
            let who: Vec<_> = who.into_iter().flatten().collect();
            let threat = (!who.is_empty()).then(|| warn(format!("In reach of {}", listed(&who))));
            odds.chain(more).chain(threat.or(safe)).collect()
        }
    }
}

#[test]
fn a_sealed_door_says_that_it_will_reseal_if_opened_and_vent_the_room_if_broken() {
    use crate::battle::tests::orders::{batter, open};
    let table = crate::battle::tests::table::Table::new(".+a+..").rules("vacuum = [{ at = [5, 0] }]");
    let view = table.view(crate::content::Side::Team1);
    let actor = table.figure('a');
    let said = |order| (air(&view, &actor, &order).map(|(word, ..)| word), roll(&view, &actor, &order).is_some());
    assert_eq!([open('a', 3, 0), batter('a', 3, 0)].map(said), [(Some("reseals"), true), (Some("vents"), true)]);
    assert_eq!([open('a', 1, 0), batter('a', 1, 0)].map(said), [(None, false), (None, true)]);
}
