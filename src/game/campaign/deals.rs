//! Making an offer, answering one, and the deals that stand.

use bevy::prelude::*;

use super::choices::Choices;
use super::parts::{Panel, PanelContext, colour_of, remark, speaker, warning};
use super::words::{promise, short_name};
use super::{council, news_feed};
use crate::campaign::{
    CampaignDecision, ChronicleEntry, Deal, FactionId, Matter, Motion, News, Promise, TRUCE_DAYS, Topic, TownState,
    Wrong,
};
use crate::content::title as capitalised;
use crate::game::ui::*;
use crate::game::words::count;

fn terms(town: &TownState, deal: &Deal) -> String {
    let by = town.house(deal.by).name;
    let to = town.house(deal.to).name;
    let what = match deal.promise {
        Promise::Vote(id) => format!("{to} cast all their votes for: {}.", town.rules.building(id).name),
        Promise::Verdict { .. } => format!("{to} promise {}, with all their votes.", promise(town, deal.promise)),
        Promise::March(area) => format!(
            "Both march on {} today, and hold their fire. Each keeps what it banks.",
            town.rules.area(area).name
        ),
        Promise::Truce => format!(
            "For {TRUCE_DAYS} days, neither fires on the other, marches on its land, or backs an exile of its members."
        ),
        Promise::Wall => "Each puts at least half of its fighters on the wall tonight.".into(),
    };
    match deal.price {
        0 => what,
        price => format!("{what} {by} pay {price} from their hoard, at once."),
    }
}

fn terms_card(town: &TownState, deal: &Deal) -> El {
    card().rigid().border(AMBER).with(text(terms(town, deal), 14.0))
}

/// How a faction has dealt so far.
fn record(town: &TownState, faction: FactionId) -> El {
    let broken = town.offences.iter().filter(|one| one.by == faction && one.kind == Wrong::BrokeWord).count();
    match broken {
        0 => remark(format!("{} have never broken their word.", town.house(faction).name)),
        _ => warning(format!("{} have broken {}.", town.house(faction).name, count(broken, "promise"))),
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
    Some(chip("Offer a deal (D)", Choices { offer, ..choices.clone() }).height(26.0).rigid().key(KeyCode::KeyD))
}

/// The last offer, its answer, and what each side said.
fn exchange(context: PanelContext<'_>) -> Vec<&ChronicleEntry> {
    let chronicle = context.screen.session.campaign().chronicle();
    let is_talk =
        |entry: &&ChronicleEntry| matches!(entry.news, News::Said { .. } | News::Refused(_) | News::Struck { .. });
    let opened = chronicle.iter().rposition(|entry| matches!(entry.news, News::Offered(_)));
    let is_ours = |&at: &usize| {
        matches!(chronicle[at].news, News::Offered(deal) if deal.day == context.town.day
            && context.choices.offer.is_none_or(|draft| (draft.by, draft.to, draft.promise) == (deal.by, deal.to, deal.promise)))
    };
    opened.filter(is_ours).into_iter().flat_map(|at| chronicle[at + 1..].iter().take_while(is_talk).take(2)).collect()
}

pub(super) fn offer(context: PanelContext, deal: Deal) -> Panel {
    let PanelContext { town, choices, faction, screen, .. } = context;
    let with = |deal| Choices { offer: Some(deal), ..choices.clone() };
    let rival = |to: FactionId| {
        let label = chip(short_name(town, to), with(Deal { to, ..deal })).with(badge(to.side(), 12.0));
        label.grow().when(to == deal.to, chosen)
    };
    let option = |wanted: Promise| {
        let label = capitalised(&promise(town, wanted));
        chip(label, with(Deal { promise: wanted, ..deal })).height(26.0).when(wanted == deal.promise, chosen)
    };
    let hoard = town[faction].secrets.hoard.total();
    let price = |by: i32| with(Deal { price: (deal.price + by).clamp(0, hoard), ..deal });
    let options = promises(town, context.matter, [faction, deal.to]).into_iter().map(option);
    let mut body = vec![
        row().gap(4.0).wrapping().rigid().with_all(rivals(context).map(rival)),
        stepper("You pay, from your hoard", format!("{} of {hoard}", deal.price), price).rigid(),
        row().gap(4.0).wrapping().rigid().with_all(options),
        terms_card(town, &deal),
        record(town, deal.to),
    ];
    body.extend(news_feed::lines(screen, exchange(context).into_iter()));
    Panel {
        name: "Offer a deal".into(),
        advice: "Deals are made in the open. Either side can break one, and the whole town remembers who did.".into(),
        body,
        buttons: vec![
            button("Back (D)", Choices { offer: None, ..choices.clone() }).key(KeyCode::KeyD),
            context.confirm("Make the offer", CampaignDecision::Offer(Some(deal))),
        ],
    }
}

pub(super) fn consider(context: PanelContext, deal: &Deal) -> Panel {
    let town = context.town;
    let pitch = exchange(context).into_iter().find_map(|entry| match &entry.news {
        News::Said { line, .. } => Some(super::voices::spoken(town, line)),
        _ => None,
    });
    let mut body = vec![speaker(town, deal.by, pitch.as_deref()), terms_card(town, deal), record(town, deal.by)];
    if let Promise::Vote(id) = deal.promise {
        let others = town.motions.iter().filter(|one| one.building().is_some_and(|other| other != id));
        body.extend(
            town.motions
                .iter()
                .filter(|one| one.building() == Some(id))
                .filter_map(|one| council::proposal(context, one)),
        );
        body.push(heading("Also before the council"));
        body.extend(others.filter_map(|one| council::proposal(context, one)));
    }
    if let Promise::Verdict { accused, .. } = deal.promise {
        body.push(super::parts::person(town, accused));
    }
    let is_person = context.screen.session.is_person(deal.by);
    let cost = if is_person { "the whole town will know" } else { "they will not deal with you again" };
    Panel {
        name: "An offer".into(),
        advice: format!("Nothing makes you keep your word. If you break it, {cost}."),
        body,
        buttons: vec![
            button("Refuse", CampaignDecision::Answer(false)).grow(),
            button("Accept", CampaignDecision::Answer(true)).border(GREEN).grow(),
        ],
    }
}

/// A line for each deal that the faction is a party to.
pub(super) fn standing(town: &TownState, faction: FactionId) -> Vec<El> {
    let line = |deal: &Deal| {
        let partner = deal.partner(faction)?;
        let name = short_name(town, partner);
        let what = promise(town, deal.promise);
        let words = match deal.promise {
            Promise::Truce => format!("A truce with the {name}, through day {}", deal.day + TRUCE_DAYS - 1),
            _ if deal.binds(faction) => format!("You promised the {name} {what}"),
            _ => format!("The {name} promised you {what}"),
        };
        let words = text(words, 13.0).colour(colour_of(Some(partner)));
        Some(row().gap(6.0).rigid().hint(terms(town, deal)).with(badge(partner.side(), 12.0)).with(words))
    };
    town.deals.iter().filter_map(line).collect()
}
