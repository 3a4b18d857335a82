//! Handing the day's haul to the town.

use strum::VariantArray;

use super::choices::Choices;
use super::panel::{Panel, PanelContext};
use super::parts::{good_icon, goods_row, remark, warning};
use super::words::good_name;
use crate::campaign::{CampaignDecision, Payment};
use crate::content::{Good, Goods};
use crate::game::ui::*;
use crate::game::words::sentence;

pub(super) fn panel(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let hoard = town[faction].secrets.hoard;
    let haul = town[faction].haul;
    let given = choices.goods;
    let preset = |label, goods| chip(label, Choices { goods, ..choices.clone() }).grow();
    let presets = [
        preset(say!(town_hand_in_nothing), Goods::default()),
        preset(say!(town_hand_in_haul), haul),
        preset(say!(town_hand_in_everything), hoard),
    ];
    let mut body = vec![row().spread().rigid().with(note(say!(town_hand_in_brought))).with(goods_row(haul, true))];
    body.extend(Good::VARIANTS.iter().map(|&good| good_stepper(choices, hoard, good)));
    let from_hoard = town.shelter_price(faction, Payment::Hoard);
    let influence = town.shelter_price(faction, Payment::Influence);
    body.extend([
        row().gap(4.0).rigid().with_all(presets),
        fact(say!(town_hand_in_influence), format!("+{}", given.total()), AMBER).rigid(),
        fact(say!(town_hand_in_left), (hoard.total() - given.total()).to_string(), INK).rigid(),
        remark(say!(town_hand_in_remark, from_hoard, influence)),
    ]);
    if town.is_hoarding(faction, given) {
        body.push(warning(say!(town_hand_in_hoarding)));
    }
    Panel {
        name: say!(town_hand_in_title),
        advice: say!(town_hand_in_advice),
        body,
        buttons: vec![
            context.confirm(say!(town_hand_in_confirm, count = given.total()), CampaignDecision::HandIn(given)),
        ],
    }
}

fn good_stepper(choices: &Choices, hoard: Goods, good: Good) -> El {
    let step = |by: i32| {
        let mut goods = choices.goods;
        goods[good] = (goods[good] + by).clamp(0, hoard[good]);
        Choices { goods, ..choices.clone() }
    };
    let value = say!(town_amount_of, amount = choices.goods[good], most = hoard[good]);
    row().gap(6.0).rigid().with(good_icon(good, "")).with(stepper(sentence(&good_name(good)), value, step).grow())
}
