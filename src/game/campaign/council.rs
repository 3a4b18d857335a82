//! Proposing, and voting.

use super::choices::Choices;
use super::panel::{Panel, PanelContext};
use super::parts::{colour_of, goods_row, person, warning};
use super::voices::spoken;
use super::words::{benefit, listed, range, short_name, vote_count};
use crate::campaign::{CampaignDecision, CampaignRefusal, FactionId, Motion, News, Promise, Proposal, TownState};
use crate::content::BuildingId;
use crate::game::ui::*;

fn building(town: &TownState, id: BuildingId) -> El {
    let plan = town.rules.building(id);
    let price = row().gap(9.0).with(goods_row(plan.cost, false)).with(tally("icons/labour", plan.labour, MUTED));
    let head = row().spread().with(text(plan.name.as_str(), 14.5).bold().one_line()).with(price);
    let benefit = benefit(plan.gives);
    let about = match town.ready_on(id) {
        None => say!(town_building_never_ready, benefit),
        Some(night) if night == town.day => say!(town_building_ready_tonight, benefit),
        Some(night) => say!(town_building_ready_on, benefit, night),
    };
    let starves = town.would_starve(id) && town.check_building(id).is_ok();
    let hunger = starves.then(|| warning(say!(town_building_starves)));
    card().pad(10.0, 5.0).gap(1.0).rigid().with(head).with(text(about, 12.5).colour(MUTED)).with_all(hunger)
}

fn exile_warning(town: &TownState, faction: FactionId) -> String {
    let has = town[faction].influence;
    let least = town.rules.prices.exile;
    if has < least {
        return say!(town_exile_too_dear, least, has);
    }
    let after = town.after_moving_exile(faction);
    let rivals = after.in_turn().filter(|&other| other != faction);
    let others =
        listed(rivals.map(|id| say!(town_exile_rival_votes, faction = short_name(town, id), votes = after.votes(id))));
    let price = town.exile_price(faction);
    say!(town_exile_price, needed = after.votes_to_exile(), own = after.votes(faction), price, others)
}

pub(super) fn propose(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let option = |item: El, motion| {
        item.on(Choices { motion: Some(motion), ..choices.clone() })
            .when(choices.motion == Some(motion), chosen)
            .off(context.refusal(&CampaignDecision::Propose(Some(motion))))
    };
    let mode = |label, is_accusing| {
        let is_current = choices.is_accusing == is_accusing;
        chip(label, Choices { is_accusing, motion: None, ..choices.clone() }).grow().when(is_current, chosen)
    };
    let modes = [mode(say!(town_propose_build), false), mode(say!(town_propose_exile), true)];
    let mut body = vec![row().gap(4.0).rigid().with_all(modes)];
    if choices.is_accusing {
        body.push(warning(exile_warning(town, faction)));
        let rivals = town.living().filter(|&id| town[id].faction.is_some_and(|other| other != faction));
        body.extend(rivals.map(|id| option(person(town, id), Motion::Exile(id))));
    } else {
        let mut plans: Vec<_> =
            town.rules.building_ids().filter(|&id| town.check_building(id) != Err(CampaignRefusal::AllBuilt)).collect();
        plans.sort_by_key(|&id| town.check_building(id).is_err());
        body.extend(plans.into_iter().map(|id| option(building(town, id), Motion::Build(id))));
    }
    let unchosen = choices.motion.is_none().then(|| say!(town_propose_unchosen));
    Panel {
        name: say!(town_propose_title),
        advice: say!(
            town_propose_advice,
            influence = town.rules.prices.carried,
            labour = town.labour(),
            range = range(town.forecast),
            defence = town.defence()
        ),
        body,
        buttons: vec![
            button(say!(town_propose_pass), CampaignDecision::Propose(None)),
            context.confirm(say!(town_propose_confirm), CampaignDecision::Propose(choices.motion)).off(unchosen),
        ],
    }
}

/// Who moved it, and what they said for it.
fn mover(context: PanelContext, proposal: &Proposal) -> El {
    let town = context.town;
    let chronicle = &context.screen.chronicle;
    let is_moving = |news: &News| matches!(*news, News::Proposed { motion, .. } if motion == proposal.motion);
    let moved = chronicle.iter().rposition(|entry| is_moving(&entry.news));
    let faction = town.house(proposal.by).name;
    let votes = town.votes(proposal.by);
    let words = match moved.and_then(|at| chronicle.get(at + 1)).map(|entry| &entry.news) {
        Some(News::Said { line, .. }) => say!(town_moved_by_saying, line = spoken(town, line), votes, faction),
        _ => say!(town_moved_by, votes, faction),
    };
    text(words, 12.5).rigid().colour(colour_of(Some(proposal.by)))
}

/// A building that has been moved, with its mover's case and the votes that have been promised for it.
pub(super) fn proposal(context: PanelContext, proposal: &Proposal) -> Option<El> {
    let town = context.town;
    let id = proposal.building()?;
    let mut card = building(town, id).with(mover(context, proposal));
    for deal in town.deals.iter().filter(|deal| deal.promise == Promise::Vote(id)) {
        let pledge = say!(town_vote_pledged, faction = town.house(deal.to).name, votes = town.votes(deal.to));
        card = card.with(text(pledge, 12.5).colour(colour_of(Some(deal.to))));
    }
    Some(card)
}

pub(super) fn vote(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let option = |moved: &Proposal| {
        let pick = Choices { motion: Some(moved.motion), ..choices.clone() };
        Some(proposal(context, moved)?.on(pick).when(choices.motion == Some(moved.motion), chosen))
    };
    let choice = if let Some(Motion::Build(id)) = choices.motion { Some(id) } else { None };
    let unchosen = choice.is_none().then(|| say!(town_vote_unchosen));
    Panel {
        name: say!(town_vote_title),
        advice: say!(town_vote_advice, votes = town.votes(faction)),
        body: town.motions.iter().filter_map(option).collect(),
        buttons: vec![
            context
                .deciding(button(say!(town_vote_abstain), CampaignDecision::Vote(None)), CampaignDecision::Vote(None)),
            context.confirm(say!(town_vote_confirm), CampaignDecision::Vote(choice)).off(unchosen),
        ],
    }
}

pub(super) fn judge(context: PanelContext, proposal: &Proposal) -> Panel {
    let town = context.town;
    let accused = proposal.accused();
    let mut body = Vec::from_iter(accused.map(|id| person(town, id)));
    body.push(mover(context, proposal));
    for voter in town.in_turn() {
        body.push(fact(town.house(voter).name.as_str(), vote_count(town.votes(voter)), colour_of(Some(voter))));
    }
    for agrees in [true, false] {
        if let Some(breach) = context.breach(&CampaignDecision::Answer(agrees)) {
            body.push(warning(say!(town_judge_breach, agrees, breach)));
        }
    }
    let needed = town.votes_to_exile();
    let own = town.votes(context.faction);
    let advice = match accused.and_then(|id| town[id].faction) {
        Some(id) => say!(town_judge_advice, faction = town.house(id).name, needed, own),
        None => say!(town_judge_advice_neutral, needed, own),
    };
    Panel {
        name: say!(town_judge_title),
        advice,
        body,
        buttons: vec![
            button(say!(town_judge_exile), CampaignDecision::Answer(true)).border(RED).grow(),
            button(say!(town_judge_keep), CampaignDecision::Answer(false)).grow(),
        ],
    }
}
