//! Planning the secret march: where, with whom, and with what help from Fate.

use bevy::prelude::*;

use super::Draft;
use super::draft::toggled;
use super::parts::{Panel, Sitting, person, remark, tick, warning};
use crate::campaign::{Decision, March, STRIDE_FATE, Stride};
use crate::content::AreaId;
use crate::game::theme::*;

pub(super) fn panel(sitting: Sitting) -> Panel {
    let Sitting { town, draft, faction, .. } = sitting;
    let fighter = |id| {
        let is_going = draft.chosen.contains(&id);
        person(town, id).on(Draft { chosen: toggled(&draft.chosen, id), ..draft.clone() }).with(tick(is_going))
    };
    let points: i32 = draft.chosen.iter().map(|&id| town.charter.catalogue.price(&town.as_fielded(id))).sum();
    let mut body = draft.area.map_or_else(Vec::new, |area| errand(sitting, area));
    body.push(heading(&format!("The party: {points} points")));
    body.extend(town.fighters(faction).into_iter().map(fighter));
    body.extend(sitting.levy(&draft.chosen));
    let plot = |rival| {
        let toggle = Draft { factions: toggled(&draft.factions, rival), ..draft.clone() };
        let name = town.house(rival).name.as_str().trim_start_matches("The ");
        let hint = format!(
            "If they meet and the AI leads your party, it opens fire. A witness who gets home costs you {} influence.",
            town.charter.prices.opening_fire
        );
        chip(name, toggle)
            .height(26.0)
            .hint(hint)
            .when(draft.factions.contains(&rival), |plot| plot.fill(ARMED).border(RED))
    };
    body.extend([
        heading("Orders to open fire on"),
        row().gap(4.0).wrapping().rigid().with_all(town.in_turn().filter(|&rival| rival != faction).map(plot)),
    ]);
    let go = match draft.march() {
        Some(march) => sitting.confirm(if draft.is_fortifying { "Fortify" } else { "March" }, march),
        None => primary("March", draft.clone()).key(KeyCode::Enter).grow().off(Some("Click an area on the map first")),
    };
    let rest =
        button("Rest", Decision::March(March::default())).hint("Nobody goes out, and your wounded mend a day sooner");
    Panel {
        name: "March".into(),
        advice: "Click an area on the map. Every faction chooses in secret, and those that choose the same one share the battle.".into(),
        body,
        buttons: vec![button("Back", Draft { is_marching: false, ..draft.clone() }), rest, go],
    }
}

/// What going there would mean.
fn errand(sitting: Sitting, area: AreaId) -> Vec<El> {
    let Sitting { town, draft, faction, .. } = sitting;
    let (mut lines, ways) = (Vec::new(), town.ways_to(faction, area));
    match town[area].holder {
        Some(holder) if holder == faction => {
            let mode = |(label, is_fortifying)| {
                chip(label, Draft { is_fortifying, ..draft.clone() })
                    .grow()
                    .when(draft.is_fortifying == is_fortifying, chosen)
            };
            lines.push(
                row()
                    .gap(4.0)
                    .rigid()
                    .with_all([("Salvage here again", false), ("Fortify: add a sentry gun", true)].map(mode)),
            );
            lines.extend(
                draft.is_fortifying.then(|| remark("You bring nothing back, and fight only if a rival comes.")),
            );
        }
        Some(holder) => lines.push(warning(format!(
            "Bank the most here, and you take it from {}. They will remember.",
            town.house(holder).name
        ))),
        None => {}
    }
    if let Some(stride) = draft.stride {
        let payers: Vec<_> = draft.chosen.iter().copied().filter(|&id| town[id].fate() >= STRIDE_FATE).collect();
        let with = |stride| Draft { stride: Some(stride), ..draft.clone() };
        lines.extend([
            warning("This is two areas off. If a rival goes to the first, you stop there and burn nothing."),
            small_stepper("By way of", town.charter.area(stride.via).name.as_str(), |by| {
                with(Stride { via: cycled(&ways, stride.via, by), ..stride })
            }),
            small_stepper(&format!("Burns {STRIDE_FATE} Fate Points"), town[stride.payer].name().as_str(), |by| {
                with(Stride { payer: cycled(&payers, stride.payer, by), ..stride })
            }),
        ]);
    } else if !town.reach(faction).contains(&area) && !draft.is_fortifying {
        lines.push(warning(format!("Out of reach. Hold a chain of areas from the gate to its side, or burn {STRIDE_FATE} Fate Points to pass through one that no rival holds.")));
    }
    lines
}
