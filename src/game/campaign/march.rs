//! Planning the secret march: where, with whom, and with what help from Fate.

use bevy::prelude::*;

use super::choices::{Choices, toggled};
use super::parts::{Panel, PanelContext, person, remark, tick, warning};
use super::words::short_name;
use crate::campaign::{CampaignDecision, March, STRIDE_FATE, Stride};
use crate::content::AreaId;
use crate::game::ui::*;

pub(super) fn panel(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let fighter = |id| {
        let is_going = choices.chosen.contains(&id);
        person(town, id).on(Choices { chosen: toggled(&choices.chosen, id), ..choices.clone() }).with(tick(is_going))
    };
    let points: i32 = choices.chosen.iter().map(|&id| town.rules.catalogue.price(&town.as_fielded(id))).sum();
    let mut body = vec![heading(&format!("The party: {points} points"))];
    body.extend(town.fighters(faction).into_iter().map(fighter));
    body.extend(context.levy(&choices.chosen));
    let plot = |rival| {
        let toggle = Choices { factions: toggled(&choices.factions, rival), ..choices.clone() };
        let name = short_name(town, rival);
        let hint = format!(
            "If they meet and the AI leads your party, it opens fire. A witness who gets home costs you {} influence.",
            town.rules.prices.opening_fire
        );
        chip(name, toggle)
            .height(26.0)
            .hint(hint)
            .when(choices.factions.contains(&rival), |plot| plot.fill(ARMED).border(RED))
    };
    body.extend([
        heading("Orders to open fire on"),
        row().gap(4.0).wrapping().rigid().with_all(town.in_turn().filter(|&rival| rival != faction).map(plot)),
    ]);
    body.extend(choices.area.into_iter().flat_map(|area| errand(context, area)));
    let go = match choices.march().map(CampaignDecision::March) {
        Some(march) => context.confirm(if choices.is_fortifying { "Fortify" } else { "March" }, march),
        None => {
            primary("March", choices.clone()).key(KeyCode::Enter).grow().off(Some("Click an area on the map first"))
        }
    };
    let stay = CampaignDecision::March(March::default());
    let rest = context
        .deciding(button("Rest", stay.clone()).hint("Nobody goes out, and your wounded mend a day sooner"), stay);
    Panel {
        name: "March".into(),
        advice: "Click an area on the map. Every faction chooses in secret, and those that choose the same one share the battle.".into(),
        body,
        buttons: vec![button("Back", Choices { is_marching: false, ..choices.clone() }), rest, go],
    }
}

/// What going there would mean.
fn errand(context: PanelContext, area: AreaId) -> Vec<El> {
    let PanelContext { town, choices, faction, .. } = context;
    let mut lines = Vec::new();
    let ways = town.ways_to(faction, area);
    match town[area].holder {
        Some(holder) if holder == faction => {
            let mode = |(label, is_fortifying)| {
                chip(label, Choices { is_fortifying, ..choices.clone() })
                    .grow()
                    .when(choices.is_fortifying == is_fortifying, chosen)
            };
            lines.push(
                row()
                    .gap(4.0)
                    .rigid()
                    .with_all([("Salvage here again", false), ("Fortify: add a sentry gun", true)].map(mode)),
            );
            lines.extend(
                choices.is_fortifying.then(|| remark("You bring nothing back, and fight only if a rival comes.")),
            );
        }
        Some(holder) => lines.push(warning(format!(
            "Bank the most here, and you take it from {}. They will remember.",
            town.house(holder).name
        ))),
        None => {}
    }
    if let Some(stride) = choices.stride {
        let payers: Vec<_> = choices.chosen.iter().copied().filter(|&id| town[id].fate() >= STRIDE_FATE).collect();
        let with = |stride| Choices { stride: Some(stride), ..choices.clone() };
        lines.extend([
            warning("This is two areas off. If a rival goes to the first, you stop there and burn nothing."),
            small_stepper("By way of", town.rules.area(stride.via).name.as_str(), |by| {
                with(Stride { via: cycled(&ways, stride.via, by), ..stride })
            }),
            small_stepper(&format!("Burns {STRIDE_FATE} Fate Points"), town[stride.payer].name().as_str(), |by| {
                with(Stride { payer: cycled(&payers, stride.payer, by), ..stride })
            }),
        ]);
    } else if !town.reach(faction).contains(&area) && !choices.is_fortifying {
        lines.push(warning(format!("Out of reach. Hold a chain of areas from the gate to its side, or burn {STRIDE_FATE} Fate Points to pass through one that no rival holds.")));
    }
    lines
}
