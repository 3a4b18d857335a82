//! The morning's dilemma, and what each answer brings.

use super::panel::{Panel, PanelContext};
use super::words::amounts;
use crate::campaign::CampaignDecision;
use crate::content::{Consequence, Goods, TownEvent};
use crate::game::ui::*;
use crate::game::words::{sentence, signed};

/// One part of a consequence.
struct Effect {
    words: String,
    is_welcome: bool,
}

fn effects(effect: &Consequence) -> Vec<Effect> {
    let stocked = Goods::from_fn(|good| effect.store[good].max(0));
    let lost = Goods::from_fn(|good| (-effect.store[good]).max(0));
    let mut effects = Vec::new();
    let mut add = |words, is_welcome| effects.push(Effect { words, is_welcome });
    if effect.price != 0 {
        add(say!(town_effect_price, price = effect.price), false);
    }
    if effect.hoard.total() != 0 {
        add(say!(town_effect_hoard, goods = amounts(effect.hoard)), true);
    }
    if stocked.total() != 0 {
        add(say!(town_effect_store_gains, goods = amounts(stocked)), true);
    }
    if lost.total() != 0 {
        add(say!(town_effect_store_loses, goods = amounts(lost)), false);
    }
    if effect.influence != 0 {
        add(say!(town_effect_influence, change = signed(effect.influence)), effect.influence > 0);
    }
    if effect.shelters != 0 {
        add(say!(town_effect_shelters, change = signed(effect.shelters)), effect.shelters > 0);
    }
    if effect.attackers > 0 {
        add(say!(town_effect_more_attackers, count = effect.attackers), false);
    }
    if effect.attackers < 0 {
        add(say!(town_effect_fewer_attackers, count = -effect.attackers), true);
    }
    if effect.wounds != 0 {
        add(say!(town_effect_wounds, days = effect.wounds), false);
    }
    if effect.is_selfish {
        add(say!(town_effect_selfish), false);
    }
    effects
}

/// What an event does before anyone has answered, in a sentence.
pub(super) fn summary(effect: &Consequence) -> Option<String> {
    let parts: Vec<_> = effects(effect).into_iter().map(|effect| effect.words).collect();
    (!parts.is_empty()).then(|| say!(town_effect_summary, effects = sentence(&parts.join("; "))))
}

pub(super) fn panel(context: PanelContext, event: &TownEvent) -> Panel {
    let mut body = vec![heading(say!(town_dilemma_heading))];
    for (index, (label, consequence)) in event.choices.iter().enumerate() {
        let mut option = card().gap(2.0).pad(12.0, 8.0).rigid().with(text(label, 15.0).bold());
        for Effect { words, is_welcome } in effects(consequence) {
            option = option.with(text(sentence(&words), 13.0).colour(if is_welcome { GREEN } else { AMBER }));
        }
        body.push(context.deciding(option, CampaignDecision::Choose(index)));
    }
    Panel { name: event.name.to_string(), advice: event.text.clone(), body, buttons: Vec::new() }
}
