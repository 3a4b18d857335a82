//! Handing in, proposing, and voting.

use bevy::prelude::*;
use strum::VariantArray;

use super::choices::Choices;
use super::parts::{Panel, PanelContext, colour_of, good_icon, goods_row, person, remark, warning};
use super::words::{benefit, listed, range, short_name};
use crate::campaign::{CampaignDecision, CampaignRefusal, Deal, Motion, News, Payment, Promise, Proposal, TownState};
use crate::content::{BuildingId, Good, Goods, title as capitalised};
use crate::game::ui::*;
use crate::game::words::count;

pub(super) fn hand_in(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let hoard = town[faction].secrets.hoard;
    let given = choices.goods;
    let with = |goods| Choices { goods, ..choices.clone() };
    let line =
        |&good: &Good| {
            let step = |by| {
                with(Goods::from_fn(|other| (given[other] + if other == good { by } else { 0 }).clamp(0, hoard[other])))
            };
            row().gap(6.0).rigid().with(good_icon(good, "")).with(
                stepper(&capitalised(&good.to_string()), format!("{} of {}", given[good], hoard[good]), step).grow(),
            )
        };
    let mut body =
        vec![row().spread().rigid().with(note("Brought back today")).with(goods_row(town[faction].haul, true))];
    body.extend(Good::VARIANTS.iter().map(line));
    body.push(
        row().gap(4.0).rigid().with_all(
            [("Nothing", Goods::default()), ("Today's haul", town[faction].haul), ("Everything", hoard)]
                .map(|(label, goods)| chip(label, with(goods)).grow()),
        ),
    );
    let [from_hoard, for_influence] =
        [Payment::Hoard, Payment::Influence].map(|payment| town.shelter_price(faction, payment));
    body.extend([
        fact("Influence gained", format!("+{}", given.total()), AMBER).rigid(),
        fact("Left in your hoard", (hoard.total() - given.total()).to_string(), INK).rigid(),
        remark(format!("The council can build only from the store. A shelter costs you {from_hoard} from the hoard, or {for_influence} influence.")),
    ]);
    body.extend(
        town.is_hoarding(faction, given)
            .then(|| warning("That is under a third of today's haul. The other factions will call it hoarding.")),
    );
    Panel {
        name: "Return".into(),
        advice: "Choose what to hand to the town. Each resource earns 1 influence; the rest stays in your hoard."
            .into(),
        body,
        buttons: vec![context.confirm(format!("Hand in {}", given.total()), CampaignDecision::HandIn(given))],
    }
}

fn building(town: &TownState, id: BuildingId) -> El {
    let plan = town.rules.building(id);
    let price = row().gap(9.0).with(goods_row(plan.cost, false)).with(tally("icons/labour", plan.labour, MUTED));
    let head = row().spread().with(text(plan.name.as_str(), 14.5).bold().one_line()).with(price);
    let ready = match town.ready_on(id) {
        None => "Nobody is left to build it".into(),
        Some(night) if night == town.day => "Ready tonight".into(),
        Some(night) => format!("Ready on night {night}"),
    };
    let starves = town.would_starve(id) && town.check_building(id).is_ok();
    let about = text(format!("{}. {ready}.", benefit(plan.gives)), 12.5).colour(MUTED);
    let hunger = starves.then(|| warning("It may leave too little to eat, and halve tomorrow's labour."));
    card().pad(10.0, 5.0).gap(1.0).rigid().with(head).with(about).with_all(hunger)
}

pub(super) fn propose(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, matter, .. } = context;
    let refusal = |motion| town.check(faction, matter, &CampaignDecision::Propose(Some(motion))).err();
    let option = |item: El, motion| {
        item.on(Choices { motion: Some(motion), ..choices.clone() })
            .when(choices.motion == Some(motion), chosen)
            .off(refusal(motion))
    };
    let mode = |(label, is_accusing)| {
        chip(label, Choices { is_accusing, motion: None, ..choices.clone() })
            .grow()
            .when(choices.is_accusing == is_accusing, chosen)
    };
    let mut body = vec![row().gap(4.0).rigid().with_all([("Build", false), ("Exile a rival", true)].map(mode))];
    if choices.is_accusing {
        let after = town.after_moving_exile(faction);
        let price = town.exile_price(faction);
        let needed = after.votes_to_exile();
        let own = after.votes(faction);
        let others = after.in_turn().filter(|&other| other != faction);
        let others = listed(others.map(|other| format!("the {} {}", short_name(town, other), after.votes(other))));
        let has = town[faction].influence;
        let least = town.rules.prices.exile;
        body.push(warning(if has < least {
            format!("You need {least} influence to move an exile, and have {has}.")
        } else {
            format!("Moving it costs {price} influence, three quarters of yours, win or lose. It then takes {needed} votes. You would have {own}, {others}.")
        }));
        let rivals = town.living().filter(|&id| town[id].faction.is_some_and(|other| other != faction));
        body.extend(rivals.map(|id| option(person(town, id), Motion::Exile(id))));
    } else {
        let mut plans: Vec<_> =
            town.rules.building_ids().filter(|&id| town.check_building(id) != Err(CampaignRefusal::AllBuilt)).collect();
        plans.sort_by_key(|&id| town.check_building(id).is_err());
        body.extend(plans.into_iter().map(|id| option(building(town, id), Motion::Build(id))));
    }
    let unchosen = choices.motion.is_none().then_some("Click something to propose first");
    Panel {
        name: "Council".into(),
        advice: format!(
            "Propose one thing. The store pays for the winner, which earns its mover {} influence. The town has {} labour a day. Tonight: {} against {} defence.",
            town.rules.prices.carried,
            town.labour(),
            range(town.forecast),
            town.defence()
        ),
        body,
        buttons: vec![
            button("Pass", CampaignDecision::Propose(None)),
            context.confirm("Propose", CampaignDecision::Propose(choices.motion)).off(unchosen),
        ],
    }
}

/// What its mover said for it.
fn plea(context: PanelContext, proposal: &Proposal) -> El {
    let chronicle = context.screen.session.campaign().chronicle();
    let moved = chronicle
        .iter()
        .rposition(|entry| matches!(entry.news, News::Proposed { motion, .. } if motion == proposal.motion));
    let said = match moved.and_then(|at| chronicle.get(at + 1)).map(|entry| &entry.news) {
        Some(News::Said { line, .. }) => format!(": “{}”", super::voices::spoken(context.town, line)),
        _ => String::new(),
    };
    let town = context.town;
    let by = proposal.by;
    let words = format!("Moved by {} ({}){said}", town.house(by).name, count(town.votes(by) as usize, "vote"));
    text(words, 12.5).rigid().colour(colour_of(Some(by)))
}

/// A building that has been moved, with its mover's case and the votes that have been promised for it.
pub(super) fn proposal(context: PanelContext, proposal: &Proposal) -> Option<El> {
    let town = context.town;
    let id = proposal.building()?;
    let pledge = |deal: &Deal| {
        let votes = count(town.votes(deal.to) as usize, "vote");
        text(format!("{} have promised it their {votes}", town.house(deal.to).name), 12.5)
            .colour(colour_of(Some(deal.to)))
    };
    let pledges = town.deals.iter().filter(|deal| deal.promise == Promise::Vote(id)).map(pledge);
    Some(building(town, id).with(plea(context, proposal)).with_all(pledges))
}

pub(super) fn vote(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let option = |moved: &Proposal| {
        let pick = Choices { motion: Some(moved.motion), ..choices.clone() };
        Some(proposal(context, moved)?.on(pick).when(choices.motion == Some(moved.motion), chosen))
    };
    let choice = if let Some(Motion::Build(id)) = choices.motion { Some(id) } else { None };
    let votes = count(town.votes(faction) as usize, "vote");
    Panel {
        name: "The vote".into(),
        advice: format!(
            "Click a proposal for your {votes}. The ballots are opened together. The most votes wins; a tie goes to the mover with more influence, and then to lot."
        ),
        body: town.motions.iter().filter_map(option).collect(),
        buttons: vec![
            context.deciding(button("Abstain", CampaignDecision::Vote(None)), CampaignDecision::Vote(None)),
            context
                .confirm("Vote", CampaignDecision::Vote(choice))
                .off(choice.is_none().then_some("Click a proposal first")),
        ],
    }
}

pub(super) fn judge(context: PanelContext, proposal: &Proposal) -> Panel {
    let town = context.town;
    let accused = if let Motion::Exile(id) = proposal.motion { Some(id) } else { None };
    let whose = accused.and_then(|id| town[id].faction).map_or("the town", |faction| town.house(faction).name.as_str());
    Panel {
        name: "A motion to exile".into(),
        advice: format!(
            "With {} votes, {whose} lose this member for good. You have {}.",
            town.votes_to_exile(),
            town.votes(context.faction)
        ),
        body: accused
            .map(|id| person(town, id))
            .into_iter()
            .chain([plea(context, proposal)])
            .chain(town.in_turn().map(|voter| {
                fact(town.house(voter).name.as_str(), count(town.votes(voter) as usize, "vote"), colour_of(Some(voter)))
            }))
            .chain([(true, "Exile"), (false, "Let them stay")].into_iter().filter_map(|(agrees, label)| {
                Some(warning(format!("{label}: {}", context.breach(&CampaignDecision::Answer(agrees))?)))
            }))
            .collect(),
        buttons: vec![
            button("Exile", CampaignDecision::Answer(true)).border(RED).grow(),
            button("Let them stay", CampaignDecision::Answer(false)).grow(),
        ],
    }
}
