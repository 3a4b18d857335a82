//! The pages of an operation.

use bevy::prelude::*;

use super::OperationScreen;
use super::actions::{OperationAction, Page};
use super::parts::*;
use crate::content::{Recruit, Side};
use crate::crew::Recovery;
use crate::game::briefing::briefing_card;
use crate::game::navigation::Screen;
use crate::game::outfit::listing;
use crate::game::ui::*;
use crate::operation::{OperationState, OperationView, Played};
use crate::seat::Turn;

/// With fewer points than this, nobody can be hired.
const WORTH_SPENDING: i32 = 25;

pub(super) fn draw(screen: Res<OperationScreen>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let operation = &screen.seat.view;
    let shown = if screen.page == Page::Away {
        page(row(), row(), [])
    } else if screen.page == Page::Aftermath
        && let Some(played) = operation.history().last()
    {
        aftermath(&screen, played)
    } else if operation.mission().is_none() {
        ending(&screen)
    } else {
        match screen.page {
            Page::Crew => crew(&screen, &typing),
            Page::Aftermath | Page::Story if has_story(operation) => story(&screen),
            Page::Aftermath | Page::Story | Page::Briefing | Page::Away => briefing(&screen),
        }
    };
    layers.show(Layer::Screen, shown);
    if let Some(table) = screen.outfitting.dialog(operation.level(), operation.party()) {
        layers.show(Layer::Dialog, table);
    }
}

fn turn(page: Page) -> OperationAction {
    OperationAction::Turn(page)
}

fn has_story(operation: &OperationView) -> bool {
    operation.mission().is_some_and(|mission| !mission.story.is_empty())
}

fn leave(screen: &OperationScreen) -> El {
    let leave = if screen.is_trial() {
        button(say!(operation_back_to_editor), Screen::Editor).hint(say!(operation_trial_hint))
    } else {
        button(say!(button_main_menu), Screen::Menu).hint(say!(operation_menu_hint))
    };
    leave.key(KeyCode::Escape)
}

fn story(screen: &OperationScreen) -> El {
    let operation = &screen.seat.view;
    let story = operation.mission().map_or("", |mission| &mission.story);
    let tale = column().width(860.0).gap(10.0).with(route(operation)).with(prose(story));
    let onward = primary(say!(operation_to_briefing), turn(Page::Briefing)).key(KeyCode::Enter);
    let head = page_title(operation, &operation.level().name);
    page(head, row().stretched().with(tale), [leave(screen), spacer(), onward])
}

fn title_with_points(operation: &OperationView, words: &str) -> El {
    let left = operation.points_left();
    let points = if left < 0 {
        text(say!(operation_points_over, points = -left), 20.0).colour(RED)
    } else {
        text(say!(operation_points_left, points = left), 20.0).colour(CYAN)
    };
    page_title(operation, words).with(spacer()).with(points.bold().one_line())
}

fn spend(operation: &OperationView) -> El {
    let refusal = (operation.points_left() <= 0).then(|| say!(operation_no_points));
    button(say!(operation_spend), OperationAction::SpendPoints).hint(say!(operation_spend_hint)).off(refusal)
}

fn briefing(screen: &OperationScreen) -> El {
    let operation = &screen.seat.view;
    let level = operation.level();
    let card = screen.chart.as_ref().map(|chart| briefing_card(level, chart));
    let body = row().stretched().gap(14.0).with_all(card).with(party(operation));
    let back = if has_story(operation) {
        button(say!(operation_to_story), turn(Page::Story)).key(KeyCode::Escape)
    } else {
        leave(screen)
    };
    let mut foot = vec![back, spacer(), spend(operation)];
    let is_ready = screen.seat.status.turn == Turn::Others;
    let fault = operation.faults().first().map(not_allowed).or(is_ready.then(|| say!(online_waiting_for_others)));
    if operation.points_left() >= WORTH_SPENDING {
        foot.push(primary(say!(operation_fit_out), turn(Page::Crew)).key(KeyCode::Enter));
        foot.push(button(say!(operation_board_as_we_are), OperationAction::Board).off(fault));
    } else {
        foot.push(button(say!(operation_fit_out), turn(Page::Crew)));
        foot.push(primary(say!(operation_board), OperationAction::Board).key(KeyCode::Enter).off(fault));
    }
    page(title_with_points(operation, &level.name), body, foot)
}

fn party(operation: &OperationView) -> El {
    let level = operation.level();
    let mut rows = Vec::new();
    if level.is_fixed(Side::Team1) {
        rows.push(note(say!(operation_own_team)).rigid());
    }
    if operation.lends_suits() && operation.party().iter().any(|who| who.suit == 0) {
        rows.push(note(say!(operation_suits_lent)).rigid());
    }
    for who in operation.party() {
        rows.push(listing(level, Side::Team1, who).on(turn(Page::Crew)));
    }
    column().width(420.0).gap(4.0).scrolling().with_all(rows)
}

fn crew(screen: &OperationScreen, typing: &Typing) -> El {
    let operation = &screen.seat.view;
    let faults: Vec<_> = operation.faults().iter().map(refusal).collect();
    let columns = screen.outfitting.columns(operation.level(), Side::Team1, operation.party(), &faults, typing);
    let advice = note(say!(operation_crew_advice)).rigid();
    let wounded = operation.wounded().iter().map(|(who, missions)| wounded_person(operation, who, *missions));
    let aside = card().width(250.0).scrolling().with(advice).with_all(wounded).with_all(all_dead(operation));
    let unchanged = (!screen.has_refitted()).then(|| say!(operation_nothing_changed));
    let foot = [
        button(say!(operation_undo_all), OperationAction::Reset).off(unchanged),
        spend(operation),
        spacer(),
        hotkey(KeyCode::Escape, turn(Page::Briefing)),
        primary(say!(operation_done), turn(Page::Briefing)).key(KeyCode::Enter),
    ];
    let body = row().stretched().gap(14.0).with_all(columns).with(aside);
    page(title_with_points(operation, &say!(operation_crew)), body, foot)
}

fn aftermath(screen: &OperationScreen, played: &Played) -> El {
    let operation = &screen.seat.view;
    let fallen = played.fallen.iter().map(|(who, recovery)| fallen_person(operation, played, who, *recovery));
    let has_fallen = |who: &Recruit| played.fallen.iter().any(|(fallen, _)| fallen.crew == who.crew);
    let fit = operation.party().iter().filter(|who| !has_fallen(who));
    let fit = fit.map(|who| living_person(operation, who, rank_of(operation, who), MUTED));
    let lists = row()
        .grow()
        .stretched()
        .gap(14.0)
        .with_all([people(say!(operation_fell), fallen.collect()), people(say!(operation_fit), fit.collect())]);
    let mut news = row().grow().centred();
    let points = operation.last_supplies();
    if operation.mission().is_some() && points > 0 {
        news = news.with(text(say!(operation_supplies, points), 16.0).colour(CYAN));
    }
    let head = title_with_verdict(&operation.plan().missions[played.mission].level.name, played.is_won);
    let onward = primary(say!(operation_carry_on), turn(Page::Story)).key(KeyCode::Enter);
    page(head, column().gap(10.0).with(lists), [leave(screen), news, onward])
}

fn fallen_person(operation: &OperationView, played: &Played, who: &Recruit, recovery: Recovery) -> El {
    let still_out = operation.wounded().iter().find(|(wounded, _)| wounded.crew == who.crew);
    if who.crew.is_some_and(|id| played.left_behind.contains(&id)) {
        dead_person(operation, who, say!(operation_left_behind))
    } else if recovery == Recovery::Dead {
        dead_person(operation, who, say!(operation_dead))
    } else if let Some(&(_, missions)) = still_out {
        wounded_person(operation, who, missions)
    } else if recovery == Recovery::Unhurt {
        living_person(operation, who, say!(operation_shaken), GREEN)
    } else {
        living_person(operation, who, say!(operation_first_to_mend), GREEN)
    }
}

fn people(name: String, mut rows: Vec<El>) -> El {
    if rows.is_empty() {
        rows.push(note(say!(operation_nobody)));
    }
    card().grow().scrolling().with(heading(name)).with_all(rows)
}

fn ending(screen: &OperationScreen) -> El {
    let operation = &screen.seat.view;
    let plan = operation.plan();
    let is_won = operation.stage() == OperationState::Won;
    let own_story = if is_won { &plan.victory } else { &plan.defeat };
    let story = if !own_story.is_empty() {
        prose(own_story)
    } else if is_won {
        prose(&say!(operation_usual_victory))
    } else {
        prose(&say!(operation_usual_defeat))
    };
    let tale = column().grow().gap(10.0).with(route(operation)).with(story);
    let colour = if is_won { GREEN } else { MUTED };
    let living = operation.living().map(|who| living_person(operation, who, say!(operation_alive), colour));
    let crew = card().width(320.0).scrolling().with(heading(say!(operation_crew)));
    let body = row().stretched().gap(14.0).with(tale).with(crew.with_all(all_dead(operation)).with_all(living));
    let mut foot = vec![leave(screen), spacer()];
    if !screen.is_trial() {
        foot.push(primary(say!(operation_to_list), Screen::Operations).key(KeyCode::Enter));
    }
    page(title_with_verdict(&plan.name, is_won), body, foot)
}
