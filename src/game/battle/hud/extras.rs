//! The actions that only some squares offer, in a row above the action bar.

use super::forecast;
use crate::battle::{Order, Refusal};
use crate::content::WeaponId;
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::Mode;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::game::words::{percent as chance, subject};
use crate::save::Settings;

/// Each is shown only where it could be done, given the AP.
pub(super) fn layout(battle: &Shown, settings: &Settings) -> El {
    let Some((view, actor)) = battle.selection.live().zip(battle.selection.figure()) else { return row() };
    let figure = actor.id;
    let mut offers: Vec<(&str, String, Bind, Order)> = Vec::new();
    for console in &view.progress.consoles {
        offers.push((
            "props/console",
            format!("Use: {}", console.name),
            Bind::Open,
            Order::Use { figure, at: console.at },
        ));
    }
    for door in actor.at.neighbours().into_iter().filter(|&at| view.door_at(at).is_some()) {
        offers.push(("icons/door", "Open door".into(), Bind::Open, Order::Open { figure, door }));
        offers.push(("icons/door", "Close door".into(), Bind::Close, Order::Close { figure, door }));
        offers.push(("icons/break", "Break door".into(), Bind::Break, Order::Break { figure, door }));
    }
    if let Some(thing) = view.thing_at(actor.at).map(|index| subject(&view.level.objectives[index])) {
        let order = Order::PickUp { figure, weapon: None };
        offers.push(("icons/objective", format!("Pick up {thing}"), Bind::PickUp, order));
    } else if view.counters.iter().any(|counter| counter.at == actor.at) && actor.has_a_free_hand() {
        offers.push(("icons/counter", "Pick up counter".into(), Bind::PickUp, Order::PickUp { figure, weapon: None }));
    }
    for lying in view.weapons.iter().filter(|lying| lying.at == actor.at).map(|lying| lying.weapon.id) {
        offers.push((
            "icons/pick-up",
            format!("Pick up {}", view.level.catalogue.weapon_name(lying)),
            Bind::PickUp,
            Order::PickUp { figure, weapon: Some(lying) },
        ));
    }
    for wearer in view.own().filter(|wearer| wearer.at.distance(actor.at) <= 1) {
        offers.push((
            "icons/repair",
            format!("Repair {}'s suit", wearer.name),
            Bind::Repair,
            Order::RepairSuit { figure, target: Some(wearer.id) },
        ));
    }
    offers.push(("icons/suit", "Put on suit".into(), Bind::Suit, Order::WearSuit { figure }));
    offers.push((
        "icons/bank",
        if view.has_thing(actor) { "Bank it" } else { "Bank counters" }.into(),
        Bind::Bank,
        Order::Bank { figure },
    ));
    // Everyone starts on an entry, where leaving a lesson, or at once, would only lose it.
    if (view.level.lessons.is_empty() && (view.progress.round > 1 || view.rules.crews_last || view.rules.pulls_out))
        || (view.rules.pulls_out && view.progress.round > 1)
        || view.level.objectives.iter().any(|objective| objective.goal.is_escape())
    {
        let label = match (view.rules.crews_last, view.rules.pulls_out) {
            (true, _) => "Go home",
            (_, true) => "Board the shuttle",
            _ => "Leave the wreck",
        };
        offers.push(("icons/leave", label.into(), Bind::Leave, Order::Leave { figure }));
    }

    let mut keys = Vec::new();
    let mut pill = |icon: &'static str, label: String, key: Bind, command: Command| {
        // Two offers of one kind share a key, which goes to the first.
        let has_key = !keys.contains(&key);
        keys.push(key);
        let frame = row().gap(6.0).height(30.0).pad(10.0, 0.0).round(15.0).fill(CARD).border(FAINT).on(command);
        frame
            .with(picture(icon, 17.0))
            .with(text(label, 13.0).one_line())
            .when(has_key, |pill| pill.bind(key).with(text(key.label(settings), 11.0).bold().colour(MUTED)))
    };
    let mut pills = Vec::new();
    for (icon, label, key, order) in offers {
        match view.check(&order) {
            Ok(ap) => {
                let roll = forecast::roll(view, actor, &order);
                let air = forecast::air(view, actor, &order);
                let odds = roll.as_ref().map(|(_, odds)| chance(*odds));
                let parts =
                    [Some(label), Some(format!("{ap} AP")), odds, air.as_ref().map(|(word, ..)| (*word).into())];
                let pill =
                    pill(icon, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), key, Command::Order(order));
                pills.push(match (air, roll) {
                    (Some((_, words, colour)), _) => pill.border(colour).hint(words),
                    (None, Some((what, odds))) => pill.hint(format!("{what}: {}", chance(odds))),
                    (None, None) => pill,
                });
            }
            Err(short @ Refusal::NotEnoughAp { .. }) => {
                pills.push(pill(icon, label, key, Command::Order(order)).off(Some(short)))
            }
            Err(_) => {}
        }
    }
    let can_give = |&weapon: &Option<WeaponId>| {
        view.own().any(|friend| view.check(&Order::Give { figure, target: friend.id, weapon }).is_ok())
    };
    let mut gifts: Vec<_> =
        [None].into_iter().chain(actor.arms().map(|arm| Some(arm.id))).filter(can_give).map(Mode::Give).collect();
    gifts.dedup();
    if let Some(&first) = gifts.first() {
        let next =
            if gifts.contains(&battle.selection.mode) { cycled(&gifts, battle.selection.mode, 1) } else { first };
        pills.push(
            pill("icons/give", "Give".into(), Bind::Give, Command::Arm(next))
                .hint("Press again for the next thing that the figure carries."),
        );
    }
    row().centred().wrapping().gap(6.0).with_all(pills)
}
