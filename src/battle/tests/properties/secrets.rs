//! Two battles that differ only in secrets look the same.

use super::*;
use crate::battle::state::Roller;
use crate::content::{KindId, Name, SquadId, Trigger};

/// The same position, but for all that `side` may not know: future dice and events, counters' values, and all about the others' blips.
pub fn with_other_secrets(state: &Snapshot, side: Side) -> Snapshot {
    let mut other = state.clone();
    other.dice = Roller::new(u64::MAX);
    for counter in other.counters.iter_mut().filter(|counter| !counter.known) {
        counter.value = 22 - counter.value;
    }
    for blip in other.figures.iter_mut().filter(|figure| figure.blip && figure.side != side) {
        blip.profile.kind = KindId::new(if blip.kind.as_str() == "robot" { "feeder" } else { "robot" });
        blip.profile.name = Name::new("Other");
        blip.profile.points = 77;
        blip.squad = SquadId::new("other");
        blip.watching = !blip.watching;
        blip.ap = 4;
        blip.wounds = 1;
        blip.weapon = None;
    }
    // The events to come, and with them the hidden objectives.
    for pending in &mut other.script.events {
        pending.effects.retain(|effect| !matches!(effect, Effect::Reveal(_)));
        pending.effects.push(Effect::Message("Other".into()));
        pending.trigger = Trigger::Round(2);
        pending.timing.delay = 3;
    }
    let rivals = state.level.team_sides().filter(|&rival| rival != side && side.is_team());
    other.progress.plots.extend(rivals.map(|rival| [rival, side]));
    // A blip's place in the list is a secret too.
    let places: Vec<_> =
        (0..other.figures.len()).filter(|&index| other.figures[index].squad.as_str() == "other").collect();
    for pair in places.windows(2) {
        other.figures.swap(pair[0], pair[1]);
    }
    other
}

#[test]
fn secrets_change_no_view() {
    let hides_blips = |moment: &&Moment| moment.after.figures.iter().any(|figure| figure.blip && figure.is_aboard());
    let with_blips = sample(15).filter(hides_blips).count();
    assert!(with_blips >= 20, "only {with_blips} moments of the sample hold a blip");
    for Moment { name, after, views, .. } in sample(15) {
        for view in views {
            let other = Battle::restore(&with_other_secrets(after, view.side)).view(view.side);
            assert!(other == *view, "{} after {name}", view.side);
            assert_eq!(serde_json::to_string(&*other).unwrap(), serde_json::to_string(&**view).unwrap());
        }
    }
}

#[test]
fn secrets_change_no_legal_order_or_refusal() {
    let mut blips_tried = 0;
    for Moment { name, before, side, view, .. } in sample(15).filter(|moment| moment.side.is_team()) {
        let mut battles = [before.clone(), with_other_secrets(before, *side)].each_ref().map(Battle::restore);
        assert_eq!(battles[1].view(*side).legal_orders(), view.legal_orders(), "{name}");
        let Some(figure) = view.acting().next().map(|figure| figure.id) else { continue };
        for blip in before.figures.iter().filter(|figure| figure.blip && figure.is_aboard()) {
            blips_tried += 1;
            for target in [blip.id, blip.alias.unwrap()] {
                let shot = Order::Shoot { figure, target, mode: FireMode::Single };
                for order in [shot, Order::Fight { figure, target }, Order::move_to(figure, blip.at)] {
                    let [one, other] = battles.each_mut().map(|battle| battle.apply(*side, &order).unwrap_err());
                    assert_eq!(one, other, "{name}");
                }
            }
        }
    }
    assert!(blips_tried >= 20, "only {blips_tried} blips were tried");
}

#[test]
fn no_view_or_event_names_the_figure_behind_a_blip() {
    let has_blips = |moment: &&Moment| moment.after.figures.iter().any(|one| one.blip);
    assert!(sample(5).any(|moment| has_blips(&moment)));
    for Moment { name, after, views, logged, .. } in sample(5).filter(has_blips) {
        let events: Vec<_> = logged.iter().filter_map(|logged| logged.seen_by(Team1)).collect();
        // An objective may name a figure, without saying which blip it is.
        let objectives = format!("\"objectives\":{}", serde_json::to_string(&after.level.objectives).unwrap());
        let json = serde_json::to_string(&(&*views[0], events)).unwrap().replace(&objectives, "");
        let mut blips = after.figures.iter().filter(|figure| figure.blip);
        assert!(blips.all(|blip| !json.contains(&format!("\"{}\"", blip.id))), "{name}");
    }
}
