//! Before and after a battle: manning the wall, choosing who leads, and what Fate does for the fallen and the victors.

use bevy::prelude::*;

use super::CampaignScreen;
use super::actions::CampaignAction;
use super::choices::{Choices, toggled};
use super::parts::{Panel, PanelContext, colour_of, person, person_with, remark, warning};
use super::words::{feat_name, listed, place_name};
use crate::campaign::{CampaignDecision, Engagement, Force, Place};
use crate::content::CitizenId;
use crate::crew::{Feat, REPRIEVE_FATE};
use crate::game::ui::*;
use crate::game::words::{count, mission};

pub(super) fn post(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let fighter = |id: CitizenId| {
        let post = |(label, on_wall, in_reserve): (&str, bool, bool)| {
            let set = |list: &[CitizenId], wanted| {
                if list.contains(&id) == wanted { list.to_vec() } else { toggled(list, id) }
            };
            let posted = Choices {
                chosen: set(&choices.chosen, on_wall),
                reserve: set(&choices.reserve, in_reserve),
                ..choices.clone()
            };
            let is_current = posted == *choices;
            chip(label, posted).height(22.0).pad(5.0, 0.0).rigid().when(is_current, chosen)
        };
        let posts = [("Wall", true, false), ("Reserve", false, true), ("Home", false, false)].map(post);
        person_with(town, id, Some(row().gap(2.0).rigid().with_all(posts)))
    };
    let posting = choices.posting();
    let mut body: Vec<_> = town.fighters(faction).into_iter().map(fighter).collect();
    body.push(remark("A reserve joins on a 4 or more, from round 2. Those at home cannot fall in the battle, but the scavvies that get in draw from everyone alive."));
    body.extend(context.levy(&[choices.chosen.as_slice(), &choices.reserve].concat()));
    body.extend(
        town.is_shirking(faction, &posting)
            .then(|| warning("That is under a third of your fighters. The other factions will call it shirking.")),
    );
    let scavvies = count(town.surplus() as usize, "scavvy");
    let reward = town.kill_reward(faction);
    Panel {
        name: "Man the wall".into(),
        advice: format!(
            "{scavvies} over the defence will break in. Post your fighters in secret. Each kill saves a life, and earns you {reward} influence."
        ),
        body,
        buttons: vec![context.confirm("Take your posts", CampaignDecision::Post(posting))],
    }
}

pub(super) fn battle(screen: &CampaignScreen, battle: &Engagement) -> Panel {
    let town = &screen.town;
    let choices = &screen.choices;
    let players: Vec<_> = battle.factions().filter(|&faction| screen.session.is_person(faction)).collect();
    let force = |force: &Force| {
        let id = force.faction;
        let number = force.citizens().count() + force.troops.len();
        let name = text(town.house(id).name.as_str(), 14.5).bold().one_line().colour(colour_of(Some(id)));
        let toggle = Choices { factions: toggled(&choices.factions, id), ..choices.clone() };
        let leader = (players.len() > 1 && players.contains(&id))
            .then(|| chip(if choices.factions.contains(&id) { "By the AI" } else { "By hand" }, toggle).height(24.0));
        row()
            .gap(8.0)
            .pad(10.0, 6.0)
            .round(7.0)
            .rigid()
            .fill(CARD)
            .with_all([badge(id.side(), 15.0), name, spacer(), note(count(number, "fighter"))])
            .with_all(leader)
    };
    let level = battle.setup(town).level;
    let mut body: Vec<_> = battle.forces.iter().map(force).collect();
    body.push(match battle.place {
        Place::Wall => fact("Against", count(town.surplus() as usize, "scavvy"), RED),
        Place::Area(id) => fact("Against", format!("{} points of defenders", town.rules.area(id).strength), RED),
    });
    let mut kinds: Vec<_> = level.defenders.iter().map(|draw| level.catalogue.kind_name(draw.kind)).collect();
    kinds.dedup();
    body.extend((battle.place != Place::Wall).then(|| fact("Expect", listed(kinds), INK)));
    let saved = screen.session.record.battle.as_ref().map(|save| save.current.round());
    body.extend(saved.map(|round| fact("It stands at", format!("round {round}"), AMBER)));
    body.push(fact("It lasts at most", count(level.rounds as usize, "round"), INK));
    body.extend(
        (battle.forces.len() > 1).then(|| remark("The factions are at peace until one opens fire on another.")),
    );
    body.push(remark("Those who fall roll afterwards: dead, out for up to 3 days, or unhurt. If the AI leads, it fights the same battle, may burn your Fate Points to save a life, and leaves a replay."));
    let by_hand: Vec<_> = players.into_iter().filter(|faction| !choices.factions.contains(faction)).collect();
    let (fight, delegate) = if screen.session.record.battle.is_some() {
        ("Fight on", "Let the AI finish")
    } else {
        ("Fight", "Let the AI fight")
    };
    Panel {
        name: place_name(town, battle.place).into(),
        advice: mission(&level),
        body,
        buttons: vec![
            button(format!("{delegate} (A)"), CampaignAction::Fight(Vec::new())).key(KeyCode::KeyA),
            primary(fight, CampaignAction::Fight(by_hand)).key(KeyCode::Enter).grow(),
        ],
    }
}

pub(super) fn reprieve(context: PanelContext, character: CitizenId) -> Panel {
    let name = context.town[character].name();
    Panel {
        name: "A mortal wound".into(),
        advice: format!(
            "{name} is dying. For {REPRIEVE_FATE} Fate Points, {name} is only out for up to 3 days. Otherwise the points die too, and your nerve is at −1 in your next battle."
        ),
        body: vec![person(context.town, character)],
        buttons: vec![
            button("Let go", CampaignDecision::Answer(false)),
            context.confirm(format!("Burn {REPRIEVE_FATE} Fate Points"), CampaignDecision::Answer(true)),
        ],
    }
}

pub(super) fn crown(context: PanelContext, feat: Feat, candidates: &[CitizenId]) -> Panel {
    let candidate = |(index, &id)| {
        person(context.town, id)
            .on(CampaignDecision::Crown(id))
            .when(index == 0, |first| chosen(first).key(KeyCode::Enter))
    };
    Panel {
        name: "A Fate Point".into(),
        advice: format!("One character gains a Fate Point for {}. Click whoever it should be.", feat_name(feat)),
        body: candidates.iter().enumerate().map(candidate).collect(),
        buttons: Vec::new(),
    }
}
