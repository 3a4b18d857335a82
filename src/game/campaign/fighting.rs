//! Before and after a battle: manning the wall, choosing who leads, and what Fate does for the fallen and the victors.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::choices::{Choices, toggled};
use super::levy;
use super::panel::{Panel, PanelContext};
use super::parts::{colour_of, person, person_with, remark, warning};
use super::screen::CampaignScreen;
use super::words::{feat_name, listed, place_name};
use crate::campaign::{CampaignDecision, Engagement, Force, Place};
use crate::content::CitizenId;
use crate::crew::{Feat, REPRIEVE_FATE};
use crate::game::ui::*;
use crate::game::words::{kind_name, mission};

#[derive(Clone, Copy, PartialEq)]
enum Post {
    Wall,
    Reserve,
    Home,
}

fn post_button(choices: &Choices, id: CitizenId, post: Post) -> El {
    let label = match post {
        Post::Wall => say!(town_post_wall),
        Post::Reserve => say!(town_post_reserve),
        Post::Home => say!(town_post_home),
    };
    let set = |list: &[CitizenId], wanted| if list.contains(&id) == wanted { list.to_vec() } else { toggled(list, id) };
    let posted = Choices {
        chosen: set(&choices.chosen, post == Post::Wall),
        reserve: set(&choices.reserve, post == Post::Reserve),
        ..choices.clone()
    };
    let is_current = posted == *choices;
    chip(label, posted).height(22.0).pad(5.0, 0.0).rigid().when(is_current, chosen)
}

pub(super) fn post(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let mut body = Vec::new();
    for id in town.fighters(faction) {
        let posts = [Post::Wall, Post::Reserve, Post::Home].map(|post| post_button(choices, id, post));
        body.push(person_with(town, id, Some(row().gap(2.0).rigid().with_all(posts))));
    }
    body.push(remark(say!(town_post_remark)));
    body.extend(levy::controls(context, &[choices.chosen.as_slice(), &choices.reserve].concat()));
    let posting = choices.posting();
    if town.is_shirking(faction, &posting) {
        body.push(warning(say!(town_post_shirking)));
    }
    Panel {
        name: say!(town_post_title),
        advice: say!(town_post_advice, scavvies = town.surplus(), reward = town.kill_reward(faction)),
        body,
        buttons: vec![context.confirm(say!(town_post_confirm), CampaignDecision::Post(posting))],
    }
}

/// Where several people take part, each chooses who leads.
fn force_row(screen: &CampaignScreen, force: &Force, is_shared: bool) -> El {
    let choices = &screen.choices;
    let id = force.faction;
    let name = text(screen.town.house(id).name.as_str(), 14.5).bold().one_line().colour(colour_of(Some(id)));
    let size = note(say!(town_battle_fighters, count = force.citizens().count() + force.troops.len()));
    let frame = row().gap(8.0).pad(10.0, 6.0).round(7.0).rigid().fill(CARD);
    let line = frame.with_all([badge(id.side(), 15.0), name, spacer(), size]);
    if !is_shared || !screen.is_person(id) {
        return line;
    }
    let leader = if choices.factions.contains(&id) { say!(town_battle_by_ai) } else { say!(town_battle_by_hand) };
    let toggle = Choices { factions: toggled(&choices.factions, id), ..choices.clone() };
    line.with(chip(leader, toggle).height(24.0))
}

pub(super) fn battle(screen: &CampaignScreen, battle: &Engagement) -> Panel {
    let town = &screen.town;
    let players: Vec<_> = battle.factions().filter(|&faction| screen.is_person(faction)).collect();
    let level = battle.setup(town).level;
    let mut body: Vec<_> = battle.forces.iter().map(|force| force_row(screen, force, players.len() > 1)).collect();
    match battle.place {
        Place::Wall => {
            body.push(fact(say!(town_battle_against), say!(town_battle_scavvies, count = town.surplus()), RED))
        }
        Place::Area(id) => {
            let strength = say!(town_battle_defenders, points = town.rules.area(id).strength);
            let mut kinds: Vec<_> = level.defenders.iter().map(|draw| kind_name(&level.catalogue, draw.kind)).collect();
            kinds.dedup();
            body.push(fact(say!(town_battle_against), strength, RED));
            body.push(fact(say!(town_battle_expect), listed(kinds), INK));
        }
    }
    let saved_round = screen.seat.status.battle_round;
    if let Some(round) = saved_round {
        body.push(fact(say!(town_battle_stands_at), say!(town_battle_round, round), AMBER));
    }
    body.push(fact(say!(town_battle_lasts), say!(count_rounds, count = level.rounds), INK));
    if battle.forces.len() > 1 {
        body.push(remark(say!(town_battle_peace)));
    }
    body.push(remark(say!(town_battle_remark)));
    let by_hand: Vec<_> = players.into_iter().filter(|faction| !screen.choices.factions.contains(faction)).collect();
    let begun = saved_round.is_some();
    Panel {
        name: place_name(town, battle.place),
        advice: mission(&level),
        body,
        buttons: vec![
            button(say!(town_battle_delegate, begun), CampaignAction::Fight(Vec::new())).key(KeyCode::KeyA),
            primary(say!(town_battle_fight, begun), CampaignAction::Fight(by_hand)).key(KeyCode::Enter).grow(),
        ],
    }
}

pub(super) fn reprieve(context: PanelContext, character: CitizenId) -> Panel {
    Panel {
        name: say!(town_reprieve_title),
        advice: say!(town_reprieve_advice, name = context.town[character].name(), points = REPRIEVE_FATE),
        body: vec![person(context.town, character)],
        buttons: vec![
            button(say!(town_reprieve_decline), CampaignDecision::Answer(false)),
            context.confirm(say!(town_reprieve_confirm, points = REPRIEVE_FATE), CampaignDecision::Answer(true)),
        ],
    }
}

pub(super) fn crown(context: PanelContext, feat: Feat, candidates: &[CitizenId]) -> Panel {
    let mut body = Vec::new();
    for (index, &id) in candidates.iter().enumerate() {
        let candidate = person(context.town, id).on(CampaignDecision::Crown(id));
        body.push(candidate.when(index == 0, |first| chosen(first).key(KeyCode::Enter)));
    }
    Panel {
        name: say!(town_crown_title),
        advice: say!(town_crown_advice, feat = feat_name(feat)),
        body,
        buttons: Vec::new(),
    }
}
