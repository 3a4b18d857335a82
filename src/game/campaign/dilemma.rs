//! The morning's dilemma, and what each answer brings.

use bevy::prelude::*;

use super::parts::{Panel, PanelContext};
use crate::campaign::CampaignDecision;
use crate::content::{Consequence, Goods, TownEvent, title as capitalised};
use crate::game::ui::*;
use crate::game::words::count;
use crate::game::words::signed;

/// Each part with whether it is welcome.
fn effects(effect: &Consequence) -> Vec<(String, bool)> {
    let store = |sign: i32| Goods::from_fn(|good| (sign * effect.store[good]).max(0));
    let more = effect.attackers > 0;
    let fewer = effect.attackers.unsigned_abs() as usize;
    let parts = [
        (effect.price, format!("costs {} from your hoard", effect.price), false),
        (effect.hoard.total(), format!("{} for your hoard", effect.hoard), true),
        (store(1).total(), format!("{} for the store", store(1)), true),
        (store(-1).total(), format!("the store loses {}", store(-1)), false),
        (effect.influence, format!("{} influence", signed(effect.influence)), effect.influence > 0),
        (effect.shelters, format!("{} to your shelters", signed(effect.shelters)), effect.shelters > 0),
        (
            effect.attackers,
            format!("{} {} tonight", count(fewer, "scavvy"), if more { "more" } else { "fewer" }),
            !more,
        ),
        (effect.wounds, format!("a member is out for {}", count(effect.wounds as usize, "day")), false),
        (effect.is_selfish.into(), "the others will hold it against you".into(), false),
    ];
    parts.into_iter().filter(|(amount, ..)| *amount != 0).map(|(_, words, is_good)| (words, is_good)).collect()
}

/// What an event does before anyone has answered, in a sentence.
pub(super) fn summary(effect: &Consequence) -> Option<String> {
    let parts: Vec<_> = effects(effect).into_iter().map(|(words, _)| words).collect();
    (!parts.is_empty()).then(|| format!("{}.", capitalised(&parts.join("; "))))
}

pub(super) fn panel(context: PanelContext, event: &TownEvent) -> Panel {
    let choice = |(index, (label, effect)): (usize, &(String, Consequence))| {
        let effect_line = |(words, is_good): (String, bool)| {
            text(capitalised(&words), 13.0).colour(if is_good { GREEN } else { AMBER })
        };
        let option = card().gap(2.0).pad(12.0, 8.0).rigid().with(text(label, 15.0).bold());
        context.deciding(option.with_all(effects(effect).into_iter().map(effect_line)), CampaignDecision::Choose(index))
    };
    Panel {
        name: event.name.to_string(),
        advice: event.text.clone(),
        body: [heading("Click your faction's answer")]
            .into_iter()
            .chain(event.choices.iter().enumerate().map(choice))
            .collect(),
        buttons: Vec::new(),
    }
}
