//! Calling up extra troops for Fate.

use super::choices::Choices;
use super::panel::PanelContext;
use crate::campaign::{LEVY_FATE, LEVY_POINTS, Levy};
use crate::content::{CitizenId, TroopId};
use crate::game::ui::*;
use crate::game::words::{kind_title, rank, weapon_name};

/// One of `party` must pay.
pub(super) fn controls(context: PanelContext, party: &[CitizenId]) -> Vec<El> {
    let PanelContext { town, choices, .. } = context;
    let payers: Vec<_> = party.iter().copied().filter(|&id| town[id].fate() >= LEVY_FATE).collect();
    let with = |levy| Choices { levy, ..choices.clone() };
    let Some(levy) = &choices.levy else {
        let first = payers.first().map(|&payer| Levy { payer, troops: Vec::new() });
        let off = first.is_none().then(|| say!(town_levy_no_payer, points = LEVY_FATE));
        let raise = chip(say!(town_levy_raise), with(first)).with(fate_points(LEVY_FATE)).off(off);
        return vec![raise.hint(say!(town_levy_hint, most = LEVY_POINTS))];
    };
    let name = heading(say!(town_levy_heading, points = town.troop_points(&levy.troops), most = LEVY_POINTS));
    let cancel = chip(say!(button_cancel), with(None)).height(22.0);
    let payer = small_stepper(say!(town_burns_fate, points = LEVY_FATE), town[levy.payer].name().as_str(), |by| {
        with(Some(Levy { payer: cycled(&payers, levy.payer, by), ..levy.clone() }))
    });
    let mut controls = vec![row().spread().rigid().with(name).with(cancel), payer];
    controls.extend((0..town.rules.troops.len()).map(|troop| troop_stepper(context, levy, TroopId { troop })));
    controls
}

fn troop_stepper(context: PanelContext, levy: &Levy, id: TroopId) -> El {
    let PanelContext { town, choices, .. } = context;
    let catalogue = &town.rules.catalogue;
    let recruit = &town.rules.troops[id.troop];
    let number = levy.troops.iter().filter(|&&other| other == id).count();
    let step = |by: i32| {
        let mut troops = levy.troops.clone();
        troops.retain(|&other| other != id);
        troops.extend(vec![id; number.saturating_add_signed(by as isize)]);
        if town.check_troops(&troops).is_err() {
            return choices.clone();
        }
        Choices { levy: Some(Levy { troops, payer: levy.payer }), ..choices.clone() }
    };
    let name = recruit.name.map_or_else(|| kind_title(catalogue, recruit.kind), |name| name.to_string());
    let label = format!("{name}, {}", say!(count_points, count = town.troop_points(&[id])));
    let rank = rank(catalogue, recruit.quality, recruit.kind);
    let hint = match recruit.weapon {
        Some(weapon) => say!(town_levy_troop_armed, weapon = weapon_name(catalogue, weapon), rank),
        None => say!(town_levy_troop_unarmed, rank),
    };
    small_stepper(label, number.to_string(), step).hint(hint)
}
