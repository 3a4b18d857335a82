//! What a squad does with the AP left over, once nobody has anywhere to go: watch, keep down, or shut a door.

use crate::ai::inputs::deed::{Action, Deed};
use crate::ai::inputs::moves::{Intent, Moves};
use crate::ai::network::{Chooser, Head};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::is_under_fire;
use crate::ai::thought::{ReasonedOrder, Score, Thought};
use crate::ai::{legal, weights};
use crate::battle::{Figure, Order, Reach, cost, gun_of};

/// What the learned player starts by thinking of an order that the script would give, and of one that it would not.
const SCRIPTED: f64 = 2.0;
const UNSCRIPTED: f64 = -1.0;
/// And of shutting the foe out, by one who could not fire from watch and by one who could.
const SHUTTING_OUT: f64 = 2.5;
const SHUTTING_OFF_WATCH: f64 = 1.0;

/// These things are done last, so once anyone of the squad has begun, the rest have nothing else to do.
pub fn is_standing_down(situation: &Situation) -> bool {
    // One who does not look ahead keeps down only with an AP that is left over.
    situation.so_far.has_stood_down || (situation.so_far.has_just_ducked && !situation.weights.looks_ahead)
}

/// An odd AP goes on keeping down, in a doorway or under fire, and the rest on watch.
pub fn stand_down(situation: &Situation, squad: &[&Figure]) -> Option<ReasonedOrder> {
    if let Some(chooser) = situation.chooser {
        return squad.iter().find_map(|figure| weigh(situation, chooser, figure));
    }
    let ducking = squad.iter().find_map(|figure| keep_down(situation, figure));
    ducking.or_else(|| squad.iter().find_map(|figure| keep_watch(situation, figure)))
}

fn keep_down(situation: &Situation, figure: &Figure) -> Option<ReasonedOrder> {
    let view = situation.view;
    let can_spare_ap = figure.weapon.is_some() && figure.ap % 2 == 1;
    if !situation.weights.ducks || !can_spare_ap {
        return None;
    }
    let is_needed = if view.door_at(figure.at).is_some() {
        situation.is_hostile_within(figure.at, weights::ALERT_RANGE)
    } else {
        !situation.weights.looks_ahead && is_under_fire(situation, figure.at)
    };
    if !is_needed {
        return None;
    }
    let order = legal(view, Order::KeepDown { figure: figure.id })?;
    Some(ReasonedOrder::plain("keeping down", order))
}

fn keep_watch(situation: &Situation, figure: &Figure) -> Option<ReasonedOrder> {
    let view = situation.view;
    let has_gun = gun_of(&view.level, figure).is_ok();
    let is_ready = if has_gun {
        figure.ap >= cost::watch(&view.level, figure) && situation.has_hostiles()
    } else {
        !figure.side.is_team() && situation.is_hostile_within(figure.at, weights::ALERT_RANGE / 2)
    };
    if !is_ready || situation.weights.watch <= 0.0 {
        return None;
    }
    let reach = if is_under_fire(situation, figure.at) { Reach::Any } else { Reach::Short };
    Some(ReasonedOrder::plain(watch_purpose(has_gun), Order::Watch { figure: figure.id, reach }))
}

/// The learned player weighs all that the figure could do, beside doing nothing.
fn weigh(situation: &Situation, chooser: Chooser, figure: &Figure) -> Option<ReasonedOrder> {
    let view = situation.view;
    if !situation.is_hostile_within(figure.at, weights::GATHER_RANGE) {
        return keep_watch(situation, figure);
    }
    let scripted =
        keep_down(situation, figure).or_else(|| keep_watch(situation, figure)).map(|reasoned| reasoned.order);
    let moves = Moves::new(situation, figure, Head::Rest, Intent::Hold, 0);
    let has_gun = gun_of(&view.level, figure).is_ok();
    let can_watch = !has_gun || figure.ap >= cost::watch(&view.level, figure);
    let mut orders = Vec::new();
    if can_watch {
        orders.push(Order::Watch { figure: figure.id, reach: Reach::Short });
    }
    if can_watch && has_gun {
        orders.push(Order::Watch { figure: figure.id, reach: Reach::Any });
    }
    if figure.weapon.is_some() {
        orders.extend(legal(view, Order::KeepDown { figure: figure.id }));
    }
    orders.extend(moves.door_to_shut().and_then(|door| legal(view, Order::Close { figure: figure.id, door })));

    let mut deeds = vec![Deed::walk(figure.at, Score::default(), figure.ap)];
    for order in &orders {
        let watch = match order {
            Order::Close { .. } if has_gun && can_watch => SHUTTING_OFF_WATCH,
            Order::Close { .. } => SHUTTING_OUT,
            _ if Some(order) == scripted.as_ref() => SCRIPTED,
            _ => UNSCRIPTED,
        };
        let is_far = matches!(order, Order::Watch { reach: Reach::Any, .. });
        let watch = watch + if is_far { situation.weights.far_watch } else { 0.0 };
        let ducks = matches!(order, Order::KeepDown { .. });
        let spent = i32::from(!matches!(order, Order::Watch { .. }));
        let still = Deed::walk(figure.at, Score { watch, ..Score::default() }, figure.ap - spent);
        deeds.push(Deed { action: Action::Order(order), ducks, ..still });
    }
    let weighed = moves.weigh(chooser, &deeds)?;
    let Action::Order(order) = deeds[weighed.chosen].action else {
        // An ambush gives nothing away, so it is never worse than doing nothing.
        return if has_gun { None } else { keep_watch(situation, figure) };
    };
    let purpose = match order {
        Order::Close { .. } => "shutting the enemy out",
        Order::KeepDown { .. } => "keeping down",
        _ => watch_purpose(has_gun),
    };
    Some(ReasonedOrder::new(order.clone(), Thought { purpose, options: weighed.squares }))
}

fn watch_purpose(has_gun: bool) -> &'static str {
    if has_gun { "keeping watch" } else { "lying in ambush" }
}
