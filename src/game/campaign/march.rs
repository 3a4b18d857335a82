//! Planning the secret march: where, with whom, and with what help from Fate.

use bevy::prelude::*;

use super::choices::{Choices, toggled};
use super::levy;
use super::panel::{Panel, PanelContext};
use super::parts::{person, remark, tick, warning};
use super::words::short_name;
use crate::campaign::{CampaignDecision, FactionId, March, STRIDE_FATE, Stride};
use crate::content::AreaId;
use crate::game::ui::*;

pub(super) fn panel(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let points: i32 = choices.chosen.iter().map(|&id| town.rules.catalogue.price(&town.as_fielded(id))).sum();
    let mut body = vec![heading(say!(town_march_party, points))];
    for id in town.fighters(faction) {
        let toggle = Choices { chosen: toggled(&choices.chosen, id), ..choices.clone() };
        body.push(person(town, id).on(toggle).with(tick(choices.chosen.contains(&id))));
    }
    body.extend(levy::controls(context, &choices.chosen));
    let plots = town.in_turn().filter(|&rival| rival != faction).map(|rival| plot_button(context, rival));
    body.push(heading(say!(town_march_plots)));
    body.push(row().gap(4.0).wrapping().rigid().with_all(plots));
    if let Some(area) = choices.area {
        body.extend(errand(context, area));
    }
    let label = if choices.is_fortifying { say!(town_march_fortify) } else { say!(town_march_confirm) };
    let go = match choices.march() {
        Some(march) => context.confirm(label, CampaignDecision::March(march)),
        None => primary(say!(town_march_confirm), choices.clone())
            .key(KeyCode::Enter)
            .grow()
            .off(Some(say!(town_march_no_area))),
    };
    let stay = CampaignDecision::March(March::default());
    let rest = button(say!(town_march_rest), stay.clone()).hint(say!(town_march_rest_hint));
    let back = button(say!(button_back), Choices { is_marching: false, ..choices.clone() });
    Panel {
        name: say!(town_march_title),
        advice: say!(town_march_advice),
        body,
        buttons: vec![back, context.deciding(rest, stay), go],
    }
}

fn plot_button(context: PanelContext, rival: FactionId) -> El {
    let PanelContext { town, choices, .. } = context;
    let toggle = Choices { factions: toggled(&choices.factions, rival), ..choices.clone() };
    chip(short_name(town, rival), toggle)
        .height(26.0)
        .hint(say!(town_march_plot_hint, fine = town.rules.prices.opening_fire))
        .when(choices.factions.contains(&rival), |plot| plot.fill(ARMED).border(RED))
}

/// What going there would mean.
fn errand(context: PanelContext, area: AreaId) -> Vec<El> {
    let PanelContext { town, choices, faction, .. } = context;
    let mode = |label, is_fortifying| {
        let is_current = choices.is_fortifying == is_fortifying;
        chip(label, Choices { is_fortifying, ..choices.clone() }).grow().when(is_current, chosen)
    };
    let mut lines = Vec::new();
    match town[area].holder {
        Some(holder) if holder == faction => {
            let modes = [mode(say!(town_march_mode_salvage), false), mode(say!(town_march_mode_fortify), true)];
            lines.push(row().gap(4.0).rigid().with_all(modes));
            if choices.is_fortifying {
                lines.push(remark(say!(town_march_fortify_remark)));
            }
        }
        Some(holder) => lines.push(warning(say!(town_march_held, holder = town.house(holder).name))),
        None => {}
    }
    if let Some(stride) = choices.stride {
        lines.extend(stride_controls(context, area, stride));
    } else if !town.reach(faction).contains(&area) && !choices.is_fortifying {
        lines.push(warning(say!(town_march_out_of_reach, points = STRIDE_FATE)));
    }
    lines
}

fn stride_controls(context: PanelContext, area: AreaId, stride: Stride) -> [El; 3] {
    let PanelContext { town, choices, faction, .. } = context;
    let ways = town.ways_to(faction, area);
    let payers: Vec<_> = choices.chosen.iter().copied().filter(|&id| town[id].fate() >= STRIDE_FATE).collect();
    let with = |stride| Choices { stride: Some(stride), ..choices.clone() };
    [
        warning(say!(town_march_stride)),
        small_stepper(say!(town_march_via), town.rules.area(stride.via).name.as_str(), |by| {
            with(Stride { via: cycled(&ways, stride.via, by), ..stride })
        }),
        small_stepper(say!(town_burns_fate, points = STRIDE_FATE), town[stride.payer].name().as_str(), |by| {
            with(Stride { payer: cycled(&payers, stride.payer, by), ..stride })
        }),
    ]
}
