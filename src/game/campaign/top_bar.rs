//! The bar along the top: the day, and the town's store, labour and defence.

use bevy::prelude::*;
use strum::VariantArray;

use super::actions::CampaignAction;
use super::parts::goods_row;
use super::screen::CampaignScreen;
use super::words::{amounts, range};
use crate::campaign::{Matter, Place, Topic, TownState};
use crate::game::ui::*;
use crate::seat::TownPrompt;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum DayPhase {
    Muster,
    March,
    Return,
    Council,
    Night,
}

impl DayPhase {
    /// `None` if what the campaign waits for is tied to no part of the day.
    pub fn of(screen: &CampaignScreen) -> Option<Self> {
        match &screen.prompt {
            TownPrompt::Asked(_, Matter::Muster) if screen.choices.is_marching => Some(Self::March),
            TownPrompt::Asked(_, matter) | TownPrompt::Waiting(_, matter) => Self::of_matter(matter),
            TownPrompt::Fight(battle) if battle.place == Place::Wall => Some(Self::Night),
            TownPrompt::Fight(_) => Some(Self::March),
            TownPrompt::Over { .. } => None,
        }
    }

    fn of_matter(matter: &Matter) -> Option<Self> {
        match matter {
            Matter::Muster | Matter::Dilemma(_) => Some(Self::Muster),
            Matter::Bargain(topic) => Some(Self::of_talks(*topic)),
            Matter::Consider(deal) => Some(Self::of_talks(deal.promise.topic())),
            Matter::HandIn => Some(Self::Return),
            Matter::Propose | Matter::Vote | Matter::Judge { .. } => Some(Self::Council),
            Matter::Post => Some(Self::Night),
            Matter::Mark | Matter::Reprieve(_) | Matter::Crown { .. } => None,
        }
    }

    fn of_talks(topic: Topic) -> Self {
        match topic {
            Topic::March => Self::Muster,
            Topic::Vote => Self::Council,
            Topic::Wall => Self::Night,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Muster => say!(town_phase_muster),
            Self::March => say!(town_phase_march),
            Self::Return => say!(town_phase_return),
            Self::Council => say!(town_phase_council),
            Self::Night => say!(town_phase_night),
        }
    }
}

fn phase_pill(phase: DayPhase, is_now: bool) -> El {
    let name = text(phase.name(), 13.0).bold().one_line().colour(if is_now { SPACE } else { FAINT });
    row().centred().height(24.0).pad(9.0, 0.0).round(12.0).when(is_now, |pill| pill.fill(AMBER)).with(name)
}

fn odds(town: &TownState) -> El {
    let [least, most] = town.forecast;
    let colour = if least > town.defence() {
        RED
    } else if most > town.defence() {
        AMBER
    } else {
        GREEN
    };
    let mut odds =
        row().gap(8.0).rigid().with(note(say!(town_bar_defence))).with(tally("icons/defence", town.defence(), CYAN));
    if town.day > 0 {
        odds = odds.with(note(say!(town_bar_tonight))).with(tally("icons/moon", range(town.forecast), colour));
    }
    odds.hint(say!(town_bar_odds_hint))
}

pub(super) fn layout(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let now = DayPhase::of(screen);
    let phases = DayPhase::VARIANTS.iter().map(|&phase| phase_pill(phase, Some(phase) == now));
    let name = title(&town.rules.name, 15.0).one_line().rigid();
    let day = text(say!(town_day, day = town.day.max(1)), 15.0).bold().one_line().rigid().colour(AMBER);
    let left = row().gap(12.0).grow().clipped().with(name).with(day).with(row().with_all(phases));
    let stock = say!(town_bar_store_hint, goods = amounts(town.store), supplies = town.appetite());
    let store = row().gap(9.0).rigid().hint(stock).with(note(say!(town_bar_store))).with(goods_row(town.store, true));
    let labour =
        tally("icons/labour", town.labour(), if town.is_hungry { RED } else { MUTED }).hint(say!(town_bar_labour_hint));
    let menu = row()
        .size(34.0, 30.0)
        .centred()
        .round(6.0)
        .on(CampaignAction::Pause(true))
        .key(KeyCode::Escape)
        .hint(say!(town_bar_menu_hint))
        .with(picture("icons/menu", 22.0));
    let bar = row().height(46.0).pad(14.0, 0.0).gap(18.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1)));
    bar.with_all([left, store, labour, odds(town), menu])
}
