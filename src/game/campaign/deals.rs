//! Making an offer, answering one, and the deals that stand.

use bevy::prelude::*;

use super::choices::Choices;
use super::panel::{Panel, PanelContext};
use super::parts::{colour_of, person, remark, speaker, warning};
use super::words::{promise, short_name};
use super::{council, news_feed};
use crate::campaign::{
    CampaignDecision, ChronicleEntry, Deal, FactionId, Matter, Motion, News, Promise, TRUCE_DAYS, Topic, TownState,
    Wrong,
};

use crate::game::ui::*;
use crate::game::words::sentence;

fn terms(town: &TownState, deal: &Deal) -> String {
    let faction = town.house(deal.to).name;
    let what = match deal.promise {
        Promise::Vote(id) => say!(town_terms_vote, building = town.rules.building(id).name, faction),
        Promise::Verdict { .. } => say!(town_terms_verdict, promise = promise(town, deal.promise), faction),
        Promise::March(area) => say!(town_terms_march, area = town.rules.area(area).name),
        Promise::Truce => say!(town_terms_truce, days = TRUCE_DAYS),
        Promise::Wall => say!(town_terms_wall),
    };
    if deal.price == 0 {
        return what;
    }
    format!("{what} {}", say!(town_terms_price, faction = town.house(deal.by).name, price = deal.price))
}

fn terms_card(town: &TownState, deal: &Deal) -> El {
    card().rigid().border(AMBER).with(text(terms(town, deal), 14.0))
}

/// How a faction has dealt so far.
fn record(town: &TownState, faction: FactionId) -> El {
    let broken = town.offences.iter().filter(|one| one.by == faction && one.kind == Wrong::BrokeWord).count();
    let faction = town.house(faction).name;
    if broken == 0 {
        remark(say!(town_deal_record_clean, faction))
    } else {
        warning(say!(town_deal_record_broken, broken, faction))
    }
}

/// All that could be promised now.
fn promises(town: &TownState, matter: &Matter, parties: [FactionId; 2]) -> Vec<Promise> {
    match matter.topic() {
        None => Vec::new(),
        Some(Topic::March) => {
            let shared = town.reach(parties[0]).into_iter().filter(|area| town.reach(parties[1]).contains(area));
            [Promise::Truce].into_iter().chain(shared.map(Promise::March)).collect()
        }
        Some(Topic::Vote) => town.ballots_for_sale(matter),
        Some(Topic::Wall) => vec![Promise::Wall],
    }
}

/// In the same order every day.
fn rivals(context: PanelContext<'_>) -> impl Iterator<Item = FactionId> {
    FactionId::ALL.into_iter().filter(move |&rival| rival != context.faction && !context.town.is_out(rival))
}

/// The button that opens an offer, on what the player has in mind.
pub(super) fn opener(context: PanelContext) -> Option<El> {
    let PanelContext { town, choices, faction, matter, .. } = context;
    let to = rivals(context).next()?;
    let possible = promises(town, matter, [faction, to]);
    let own = town.motions.iter().find(|one| one.by == faction).map(|one| one.motion);
    let in_mind = match choices.motion.or(own) {
        Some(Motion::Build(id)) => Some(Promise::Vote(id)),
        _ => choices.area.map(Promise::March),
    };
    let promise = in_mind.filter(|promise| possible.contains(promise)).or(possible.first().copied())?;
    let offer = Some(Deal { day: town.day, by: faction, to, promise, price: 0 });
    Some(chip(say!(town_deal_open), Choices { offer, ..choices.clone() }).height(26.0).rigid().key(KeyCode::KeyD))
}

/// The last offer, its answer, and what each side said.
fn exchange(context: PanelContext<'_>) -> Vec<&ChronicleEntry> {
    let chronicle = &context.screen.chronicle;
    let Some(at) = chronicle.iter().rposition(|entry| matches!(entry.news, News::Offered(_))) else {
        return Vec::new();
    };
    let News::Offered(deal) = chronicle[at].news else { return Vec::new() };
    let is_like = |draft: Deal| draft.by == deal.by && draft.to == deal.to && draft.promise == deal.promise;
    if deal.day != context.town.day || !context.choices.offer.is_none_or(is_like) {
        return Vec::new();
    }
    let is_talk =
        |entry: &&ChronicleEntry| matches!(entry.news, News::Said { .. } | News::Refused(_) | News::Struck { .. });
    chronicle[at + 1..].iter().take_while(is_talk).take(2).collect()
}

pub(super) fn offer(context: PanelContext, deal: Deal) -> Panel {
    let PanelContext { town, choices, faction, screen, .. } = context;
    let hoard = town[faction].secrets.hoard.total();
    // The draft outlasts its answer, and the hoard may since have paid for it.
    let deal = Deal { price: deal.price.min(hoard), ..deal };
    let with = |deal| Choices { offer: Some(deal), ..choices.clone() };
    let rival = |to: FactionId| {
        let label = chip(short_name(town, to), with(Deal { to, ..deal })).with(badge(to.side(), 12.0));
        label.grow().when(to == deal.to, chosen)
    };
    let option = |wanted: Promise| {
        let label = sentence(&promise(town, wanted));
        chip(label, with(Deal { promise: wanted, ..deal })).height(26.0).when(wanted == deal.promise, chosen)
    };

    let price = |by: i32| with(Deal { price: (deal.price + by).clamp(0, hoard), ..deal });
    let options = promises(town, context.matter, [faction, deal.to]).into_iter().map(option);
    let mut body = vec![
        row().gap(4.0).wrapping().rigid().with_all(rivals(context).map(rival)),
        stepper(say!(town_deal_price), say!(town_amount_of, amount = deal.price, most = hoard), price).rigid(),
        row().gap(4.0).wrapping().rigid().with_all(options),
        terms_card(town, &deal),
        record(town, deal.to),
    ];
    body.extend(news_feed::lines(screen, exchange(context).into_iter()));
    Panel {
        name: say!(town_deal_title),
        advice: say!(town_deal_advice),
        body,
        buttons: vec![
            button(say!(town_deal_back), Choices { offer: None, ..choices.clone() }).key(KeyCode::KeyD),
            context.confirm(say!(town_deal_confirm), CampaignDecision::Offer(Some(deal))),
        ],
    }
}

pub(super) fn consider(context: PanelContext, deal: &Deal) -> Panel {
    let town = context.town;
    let pitch = exchange(context).into_iter().find_map(|entry| match &entry.news {
        News::Said { line, .. } => Some(line),
        _ => None,
    });
    let mut body = vec![speaker(town, deal.by, pitch), terms_card(town, deal), record(town, deal.by)];
    if let Promise::Vote(id) = deal.promise {
        let (wanted, others): (Vec<_>, Vec<_>) = town.motions.iter().partition(|one| one.building() == Some(id));
        body.extend(wanted.into_iter().filter_map(|one| council::proposal(context, one)));
        body.push(heading(say!(town_offer_other_motions)));
        body.extend(others.into_iter().filter_map(|one| council::proposal(context, one)));
    }
    if let Promise::Verdict { accused, .. } = deal.promise {
        body.push(person(town, accused));
    }

    Panel {
        name: say!(town_offer_title),
        advice: say!(town_offer_advice, from_person = context.screen.is_human(deal.by)),
        body,
        buttons: vec![
            button(say!(town_offer_refuse), CampaignDecision::Answer(false)).grow(),
            button(say!(town_offer_accept), CampaignDecision::Answer(true)).border(GREEN).grow(),
        ],
    }
}

/// A line for each deal that the faction is a party to.
pub(super) fn standing(town: &TownState, faction: FactionId) -> Vec<El> {
    let mut lines = Vec::new();
    for deal in &town.deals {
        let Some(partner) = deal.partner(faction) else { continue };
        let name = short_name(town, partner);
        let promise = promise(town, deal.promise);
        let words = if deal.promise == Promise::Truce {
            say!(town_standing_truce, day = deal.day + TRUCE_DAYS - 1, name)
        } else if deal.binds(faction) {
            say!(town_standing_given, name, promise)
        } else {
            say!(town_standing_received, name, promise)
        };
        let words = text(words, 13.0).colour(colour_of(Some(partner)));
        lines.push(row().gap(6.0).rigid().hint(terms(town, deal)).with(badge(partner.side(), 12.0)).with(words));
    }
    lines
}
