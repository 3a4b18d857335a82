//! Which page of the career is shown, and the frame round those of a week's planning.

use bevy::prelude::*;

use super::actions::{CareerAction, Confirmation, Tab};
use super::advice::next_step;
use super::parts::*;
use super::{CareerScreen, boarding, chart, ending, homecoming, memorial, quarters, store, wording};
use crate::career::{CareerDecision, CareerPrompt, CorporationId, Member, Personal, livery};
use crate::content::CrewId;
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub(super) fn draw(screen: Res<CareerScreen>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let office = |id| Office::of(&screen, id);
    let page = if screen.is_waiting_for_ai() {
        let waiting = row().centred().with(panel().with(text(say!(career_waiting), 20.0)));
        scene(CHART, row(), waiting, [])
    } else if let Some(next) = screen.awaited() {
        layers.show(Layer::Dialog, hand_over(office(next)));
        return;
    } else if let Some(reader) = screen.seat.reader {
        homecoming::layout(office(reader))
    } else {
        match screen.view().prompt() {
            CareerPrompt::Plan(planner) => planning(office(planner), &typing),
            CareerPrompt::Fight(engagement) => boarding::layout(office(engagement.corporations[0]), engagement),
            CareerPrompt::Over => ending::layout(office(CorporationId(0))),
        }
    };
    layers.show(Layer::Screen, page);
    if let Some(planner) = screen.seat.planner
        && let Some(confirmation) = screen.confirming
    {
        let dialog = match confirmation {
            Confirmation::Rest => rest_dialog(office(planner)),
            Confirmation::Dismiss(id) => dismissal_dialog(office(planner), id),
        };
        layers.show(Layer::Dialog, dialog);
    }
}

fn hand_over(office: Office) -> El {
    let has_news = office.screen.seat.reader.is_some();
    let words = if has_news { say!(career_hand_over_news) } else { say!(career_hand_over_plan) };
    curtain(livery(office.id), office.own.name.as_str(), words, CareerAction::TakeSeat(office.id), Screen::Menu)
}

fn planning(office: Office, typing: &Typing) -> El {
    let (art, body) = match office.screen.tab {
        Tab::Chart if office.career.is_finale() => (SHEPHERD, chart::last_operation(office)),
        Tab::Chart => (CHART, chart::layout(office)),
        Tab::Quarters => (QUARTERS, quarters::layout(office, typing)),
        Tab::Store => (STORE, store::layout(office)),
        Tab::Memorial => (MEMORIAL, memorial::layout(office)),
    };
    scene(art, head(office), body, foot(office))
}

fn head(office: Office) -> El {
    let Office { career, rules, own, id, .. } = office;
    let when = if career.is_finale() {
        rules.finale.name.clone()
    } else {
        say!(career_week, week = career.week(), weeks = rules.weeks)
    };
    let name = title(own.name.as_str(), 18.0).colour(office.colour()).one_line();
    let name_and_week = column().with(name).with(text(when, 14.0).one_line()).clipped().width(300.0);
    let tabs = [Tab::Chart, Tab::Quarters, Tab::Store, Tab::Memorial].map(|tab| tab_button(office, tab));
    let bar = row().gap(6.0).pad(14.0, 6.0).round(8.0).fill(PANEL.with_alpha(0.93)).border(LINE);
    bar.with(badge(livery(id), 24.0)).with(name_and_week).with_all(tabs).with(spacer()).with_all(totals(office))
}

fn tab_button(office: Office, tab: Tab) -> El {
    let (name, key) = match tab {
        Tab::Chart => (say!(career_tab_chart), KeyCode::Digit1),
        Tab::Quarters => (say!(career_tab_quarters), KeyCode::Digit2),
        Tab::Store => (say!(career_tab_store), KeyCode::Digit3),
        Tab::Memorial => (say!(career_tab_memorial), KeyCode::Digit4),
    };
    let mut frame = button(name, CareerAction::Turn(tab)).height(36.0).gap(6.0).key(key);
    if tab == Tab::Quarters && office.own.crew.iter().any(Member::has_offer) {
        frame = frame.with(picture("icons/knack", 16.0).colour(GREEN));
    }
    frame.when(tab == office.screen.tab, chosen)
}

fn totals(office: Office) -> [El; 4] {
    let Office { career, rules, own, id, .. } = office;
    let money_colour = if own.money < 0 { RED } else { AMBER };
    let money_hint = say!(career_total_credits_hint, overdraft = rules.money.overdraft);
    let bills_hint = say!(career_total_bills_hint, wages = own.wages(rules), instalment = own.instalment(rules));
    [
        total(say!(career_total_credits), own.money, money_colour).hint(money_hint),
        total(say!(career_total_bills), career.bills(id), INK).hint(bills_hint),
        total(say!(career_total_debt), own.debt, INK).hint(say!(career_total_debt_hint)),
        total(say!(career_total_finds), own.finds, PURPLE).hint(say!(career_total_finds_hint)),
    ]
}

fn total(label: String, value: i32, colour: Color) -> El {
    let value = text(wording::balance(value), 18.0).bold().colour(colour);
    column().centred().pad(8.0, 0.0).with(value).with(text(label, 11.0).colour(MUTED).one_line())
}

fn foot(office: Office) -> Vec<El> {
    let mut foot = vec![button(say!(button_menu), Screen::Menu).key(KeyCode::Escape).hint(say!(career_menu_hint))];
    if !office.screen.seat.is_ironman {
        foot.push(button(say!(button_save_a_copy), CareerAction::SaveCopy));
    }
    let undo = button(say!(career_take_back), CareerAction::Decide(CareerDecision::Undo));
    let undo = undo.chord(KeyCode::KeyZ).repeatable().hint(say!(career_take_back_hint));
    foot.push(office.offer(undo, CareerDecision::Undo));

    let strip = row().grow().centred().height(42.0).pad(10.0, 0.0).round(7.0).fill(PANEL.with_alpha(0.9));
    foot.push(strip.with(next_step(office).shown(13.5).centred()));

    let rest = if office.career.is_finale() { say!(career_give_up) } else { say!(career_week_off) };
    foot.push(button(rest, CareerAction::Ask(Some(Confirmation::Rest))));
    let launch = primary(say!(career_launch), CareerAction::Decide(CareerDecision::Launch)).key(KeyCode::Enter);
    foot.push(office.offer(launch, CareerDecision::Launch));
    foot
}

fn confirm(name: String, words: String, yes: String, decision: CareerDecision) -> El {
    question(name, words, (say!(career_no), CareerAction::Ask(None)), (yes, CareerAction::Decide(decision)))
}

fn dismissal_dialog(office: Office, id: CrewId) -> El {
    let name = office.own.member(id).map_or("", Member::name);
    let dismiss = CareerDecision::About(id, Personal::Dismiss);
    confirm(say!(career_dismiss_question, name), say!(career_dismiss_warning, name), say!(career_dismiss), dismiss)
}

fn rest_dialog(office: Office) -> El {
    let yes = say!(career_yes);
    if office.career.is_finale() {
        return confirm(say!(career_give_up_question), say!(career_give_up_warning), yes, CareerDecision::Rest);
    }
    let bills = office.career.bills(office.id);
    let left = office.own.money - bills;
    let warning = if left < -office.rules.money.overdraft {
        say!(career_week_off_ruin, bills)
    } else {
        say!(career_week_off_warning, bills, left)
    };
    confirm(say!(career_week_off_question), warning, yes, CareerDecision::Rest)
}
