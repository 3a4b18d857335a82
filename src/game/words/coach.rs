//! What the coach advises, and why.

use super::{figure_name, weapon_name};
use crate::ai::{Reason, Stance};
use crate::battle::{Choice, FireMode, Order, Prompt, Reach, View};
use crate::seat::Hint;

pub fn advised(view: &View, order: &Order) -> String {
    let catalogue = &view.level.catalogue;
    let name_of = |id| view.figure(id).or(view.fallen_figure(id)).map(|figure| figure_name(catalogue, figure));
    let name = order.figure().and_then(name_of).unwrap_or_default();
    let other = |id| name_of(id).unwrap_or_default();
    match *order {
        Order::Activate { .. } => say!(coach_activate),
        Order::Move { .. } => say!(coach_move, name),
        Order::Open { .. } => say!(coach_open, name),
        Order::Close { .. } => say!(coach_close, name),
        Order::Break { .. } => say!(coach_break, name),
        Order::Shoot { mode: FireMode::Single, .. } => say!(coach_shoot, name),
        Order::Shoot { mode: FireMode::Aimed, .. } => say!(coach_aim, name),
        Order::Shoot { mode: FireMode::Burst, .. } => say!(coach_burst, name),
        Order::Blast { weapon, .. } => say!(coach_blast, name, weapon = weapon_name(catalogue, weapon)),
        Order::Fight { .. } => say!(coach_fight, name),
        Order::Watch { reach, .. } => say!(coach_watch, name, far = reach == Reach::Any),
        Order::KeepDown { .. } => say!(coach_keep_down, name),
        Order::Stand { .. } => say!(coach_stand, name),
        Order::WearSuit { .. } => say!(coach_wear_suit, name),
        Order::RepairSuit { .. } => say!(coach_repair_suit, name),
        Order::PickUp { .. } => say!(coach_pick_up, name),
        Order::Give { target, .. } => say!(coach_give, name, other = other(target)),
        Order::PatchUp { target, .. } => say!(coach_patch_up, name, other = other(target)),
        Order::Carry { target, .. } => say!(coach_carry, name, other = other(target)),
        Order::PutDown { .. } => say!(coach_put_down, name),
        Order::Bank { .. } => say!(coach_bank, name),
        Order::Leave { .. } => say!(coach_leave, name),
        Order::Use { .. } => say!(coach_use, name),
        Order::Choose { option } if is_done(view, option) => say!(coach_weld_no_more),
        Order::Choose { .. } => say!(coach_choose),
        Order::Swap { .. } | Order::End | Order::Concede => say!(coach_end),
    }
}

fn is_done(view: &View, option: usize) -> bool {
    matches!(&view.prompt, Some(Prompt::Question(question)) if question.options.get(option) == Some(&Choice::Done))
}

pub fn advised_because(hint: &Hint) -> String {
    match hint.order {
        Order::Activate { .. } => plan(hint.stance),
        Order::Move { .. } | Order::Stand { .. } => reason(hint.reason),
        Order::Open { .. } | Order::Break { .. } => say!(coach_because_way_on),
        Order::Close { .. } => say!(coach_because_shut_out),
        Order::Shoot { .. } | Order::Blast { .. } | Order::Fight { .. } => say!(coach_because_best_attack),
        Order::Watch { .. } => say!(coach_because_watch),
        Order::KeepDown { .. } => say!(coach_because_keep_down),
        Order::WearSuit { .. } | Order::RepairSuit { .. } => say!(coach_because_air),
        Order::PatchUp { .. } | Order::Carry { .. } | Order::PutDown { .. } => say!(coach_because_fallen),
        Order::PickUp { .. } | Order::Give { .. } | Order::Bank { .. } | Order::Leave { .. } | Order::Use { .. } => {
            say!(coach_because_job)
        }
        Order::Choose { .. } => reason(Reason::Experience),
        Order::Swap { .. } | Order::End | Order::Concede => say!(coach_because_done),
    }
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::Attack => say!(coach_reason_attack),
        Reason::Progress => say!(coach_reason_progress),
        Reason::Watch => say!(coach_reason_watch),
        Reason::Company => say!(coach_reason_company),
        Reason::Safety => say!(coach_reason_safety),
        Reason::Footing => say!(coach_reason_footing),
        Reason::Experience => say!(coach_reason_experience),
    }
}

pub fn plan(stance: Stance) -> String {
    match stance {
        Stance::Usual => say!(coach_plan_usual),
        Stance::Storm => say!(coach_plan_storm),
        Stance::Raid => say!(coach_plan_raid),
        Stance::HoldBack => say!(coach_plan_hold_back),
        Stance::Ambush => say!(coach_plan_ambush),
        Stance::Hunt => say!(coach_plan_hunt),
        Stance::Barrage => say!(coach_plan_barrage),
    }
}
