//! The right of the screen: the panel for whatever the campaign is waiting for.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::panel::{Panel, PanelContext};
use super::parts::{colour_of, person};
use super::screen::CampaignScreen;
use super::{council, deals, dilemma, fighting, hand_in, march, muster};
use crate::campaign::{Matter, Place};
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::seat::{TownPrompt, Turn};

fn waiting(advice: String) -> Panel {
    Panel { name: say!(town_waiting_title), advice, body: Vec::new(), buttons: Vec::new() }
}

fn panel_for_a_person(context: PanelContext) -> Panel {
    if let Some(deal) = context.choices.offer {
        return deals::offer(context, deal);
    }
    match context.matter {
        Matter::Consider(deal) => deals::consider(context, deal),
        Matter::Dilemma(event) => dilemma::panel(context, event),
        Matter::Bargain(_) => waiting(String::new()),
        Matter::Mark => muster::mark(context),
        Matter::Muster if context.choices.is_marching => march::panel(context),
        Matter::Muster => muster::panel(context),
        &Matter::Reprieve(character) => fighting::reprieve(context, character),
        Matter::Crown { feat, candidates } => fighting::crown(context, *feat, candidates),
        Matter::HandIn => hand_in::panel(context),
        Matter::Propose => council::propose(context),
        Matter::Vote => council::vote(context),
        &Matter::Judge { motion } => council::judge(context, &context.town.motions[motion]),
        Matter::Post => fighting::post(context),
    }
}

/// When no person has a decision to make.
fn panel_for_all(screen: &CampaignScreen) -> Panel {
    let town = &screen.town;
    match &screen.prompt {
        TownPrompt::Fight(battle) if screen.seat.line.is_host_working() || screen.seat.status.turn != Turn::Battle => {
            match battle.place {
                Place::Area(id) => waiting(say!(town_waiting_battle, area = town.rules.area(id).name)),
                Place::Wall => waiting(say!(town_waiting_wall)),
            }
        }
        TownPrompt::Fight(battle) => fighting::battle(screen, battle),
        &TownPrompt::Asked(faction, _) | &TownPrompt::Waiting(faction, _) => {
            waiting(say!(town_waiting_faction, faction = town.house(faction).name))
        }
        &TownPrompt::Over { winner, .. } => Panel {
            name: say!(town_over_title, faction = town.house(winner).name),
            advice: say!(town_over_advice),
            body: town.members(winner).map(|id| person(town, id)).collect(),
            buttons: vec![
                button(say!(button_main_menu), Screen::Menu),
                primary(say!(town_over_ending), CampaignAction::Review(false)).grow(),
            ],
        },
    }
}

/// The warning that the panel's main button would break a promise.
fn pending_breach(context: PanelContext) -> Option<El> {
    let words = context.breach(&context.choices.pending(context.matter)?)?;
    Some(text(words, 13.5).bold().rigid().colour(RED))
}

pub(super) fn layout(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let choices = &screen.choices;
    let context = screen.asked().map(|(faction, matter)| PanelContext { screen, town, choices, faction, matter });
    let Panel { name, advice, body, buttons } = match context {
        Some(context) => panel_for_a_person(context),
        None => panel_for_all(screen),
    };
    let whose = context.map(|context| context.faction);
    let mut head = row().gap(9.0).rigid().with_all(whose.map(|faction| badge(faction.side(), 20.0)));
    head = head.with(title(name, 18.0)).with(spacer());
    let mut breach = None;
    if let Some(context) = context
        && choices.offer.is_none()
    {
        head = head.with_all(deals::opener(context));
        breach = pending_breach(context);
    }
    let mut frame = side_panel(UiRect::left(px(1))).width(400.0).pad(14.0, 12.0).with(head);
    if let Some(id) = whose
        && screen.players().len() > 1
    {
        frame = frame.with(text(town.house(id).name.as_str(), 15.0).bold().rigid().colour(colour_of(whose)));
    }
    let promises = whose.map(|faction| deals::standing(town, faction)).unwrap_or_default();
    frame.with_all([
        text(advice, 13.5).rigid(),
        // Up here, the buttons' tips do not cover them.
        column().gap(3.0).rigid().with_all(promises),
        column().grow().gap(5.0).scrolling().with_all(body),
        // Down here, it moves no button as it comes and goes.
        column().rigid().with_all(breach),
        row().gap(8.0).rigid().with_all(buttons),
    ])
}
