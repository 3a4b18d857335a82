//! Reading a saved battle, and bringing one of format 1 up to date.
//!
//! Format 2 holds the level once, a level's events as effects, a lasting id for each of a campaign's crew,
//! and an event for every change of state.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::battle::{RecordedOrder, Save};
use crate::battle::{
    Choice, Effect, Event, FireMode, LoggedEvent, Order, Pending, Peril, Prompt, Secrecy, Setup, View, cost, gun_of,
};
use crate::content::{FigureId, ScriptEvent};
use crate::save::{SaveError, disk};

impl Save {
    pub fn read(path: &Path) -> Result<Self, SaveError> {
        disk::read_vetted(path, "battle", Self::audit, battle)
    }
}

fn battle(json: &str) -> Result<Save, String> {
    let mut save: Save = reshaped(json, "")?;
    save.audit()?;
    add_bookkeeping(&mut save);
    Ok(save)
}

/// Format 1 knew who was who in a campaign's battle by their names. `setup` is that battle's, as it would be made now.
pub(super) fn identify_crew(battle: &mut Save, setup: &Setup) {
    let listed = setup.level.figures.iter().map(|placement| (placement.side, &placement.recruit));
    let fielded = setup.rosters.iter().flat_map(|(&side, team)| team.iter().map(move |recruit| (side, recruit)));
    let crew: Vec<_> = listed.chain(fielded).collect();
    let id_of = |side, name| {
        let (_, recruit) = crew.iter().find(|(own, recruit)| *own == side && recruit.name == Some(name))?;
        recruit.crew
    };
    battle.opening.identify_crew(id_of);
    battle.current.identify_crew(id_of);
}

/// `battle` points to where in the file a battle may be.
pub(super) fn reshaped<T: DeserializeOwned>(json: &str, battle: &str) -> Result<T, String> {
    let reshape = || {
        let mut file: Value = serde_json::from_str(json)?;
        for state in ["opening", "current"] {
            let Some(Value::Object(state)) = file.pointer_mut(&format!("{battle}/{state}")) else { continue };
            let script: Vec<(ScriptEvent, Vec<FigureId>)> =
                serde_json::from_value(state.remove("script").unwrap_or(json!([])))?;
            let pending = script.into_iter().map(|(event, figures)| {
                let mut pending = Pending::of(&event, &[]);
                pending.effects.extend(figures.into_iter().map(Effect::Bring));
                pending
            });
            state.insert("script".into(), serde_json::to_value(pending.collect::<Vec<_>>())?);
            // Gas now thins as a round begins.
            if let Some(Value::Array(steps)) = state.get_mut("steps").and_then(|steps| steps.get_mut("waiting")) {
                steps.retain(|step| step != "thin_gas");
            }
        }
        serde_json::from_value(file)
    };
    reshape().map_err(|error: serde_json::Error| error.to_string())
}

/// Works out the turns, payments and panics that format 1 did not record, so that its replays show them too.
pub(super) fn add_bookkeeping(save: &mut Save) {
    let opening = save.opening();
    let mut ledger = Ledger {
        views: save.setup.level.sides().map(|side| View::of(&opening, side)).collect(),
        shaken: None,
        is_refought: false,
    };
    save.opening_events = ledger.complete(None, std::mem::take(&mut save.opening_events));
    for RecordedOrder { side, order, events, .. } in &mut save.orders {
        let view = ledger.views.iter_mut().find(|view| view.side == *side);
        *events = {
            let payment = view.and_then(|view| payment(view, order));
            ledger.complete(payment, std::mem::take(events))
        };
    }
}

/// A step pays for itself.
fn payment(view: &mut View, order: &Order) -> Option<LoggedEvent> {
    view.prompt = Some(Prompt::Act);
    if let Order::Move { .. } = order {
        return None;
    }
    let actor = view.figure(order.figure()?)?;
    let ap = match order {
        // As those rules priced them.
        Order::Shoot { mode: FireMode::Single, .. } => 2,
        Order::Shoot { .. } => 3,
        _ => view.check(order).ok().filter(|&ap| ap > 0)?,
    };
    let paid = Event::Paid { figure: actor.id, ap };
    Some(LoggedEvent::new(paid, if actor.blip { Secrecy::Whole(actor.side) } else { Secrecy::None }))
}

struct Ledger {
    views: Vec<View>,
    /// It has just failed a nerve test, and panics unless it burns Fate.
    shaken: Option<FigureId>,
    /// The next round of melee is a re-roll, and is paid for already.
    is_refought: bool,
}

impl Ledger {
    fn complete(&mut self, payment: Option<LoggedEvent>, recorded: Vec<LoggedEvent>) -> Vec<LoggedEvent> {
        let mut events = Vec::new();
        for logged in payment.into_iter().chain(recorded) {
            let missing =
                self.missing_before(logged.public()).into_iter().map(|event| LoggedEvent::new(event, Secrecy::None));
            for logged in missing.chain([logged]) {
                for view in &mut self.views {
                    if let Some(event) = logged.seen_by(view.side) {
                        view.follow(event);
                    }
                }
                events.push(logged);
            }
        }
        events
    }

    fn missing_before(&mut self, event: Option<&Event>) -> Vec<Event> {
        let is_rerolled = matches!(event, Some(Event::FateBurnt { choice: Choice::Reroll, .. }));
        let shaken = self.shaken.take();
        let panic = if is_rerolled { None } else { shaken.map(|figure| Event::Panicked { figure }) };
        let is_refought = std::mem::replace(
            &mut self.is_refought,
            matches!(event, Some(Event::FateBurnt { peril: Peril::LostFight, .. })),
        );
        let reaction = |figure| {
            let view = self.views.first()?;
            // Under those rules the price went by the scenario.
            let watcher = view.figure(figure)?;
            let is_cheap = view.level.has_hive() && watcher.side.is_team() && gun_of(&view.level, watcher).is_ok();
            Some(Event::Paid { figure, ap: if is_cheap { 1 } else { cost::watch(&view.level, watcher) } })
        };
        let other = match event {
            Some(&Event::Activated { side, .. }) => Some(Event::Turn { side: Some(side) }),
            Some(&Event::Shot { figure, opportunity: true, reroll: false, .. }) => reaction(figure),
            Some(&Event::Fight { figure, opportunity: true, .. }) if !is_refought => reaction(figure),
            Some(&Event::Nerve { figure, passed: false, .. }) => {
                self.shaken = Some(figure);
                None
            }
            _ => None,
        };
        panic.into_iter().chain(other).collect()
    }
}
