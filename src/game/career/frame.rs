//! Which page of the career is shown, and the frame round those of a week's planning.

use bevy::prelude::*;

use super::parts::*;
use super::{CareerAction, CareerScreen, Doubt, Tab, boarding, chart, ending, homecoming, memorial, quarters, store};
use crate::battle::can_destroy_nests;
use crate::career::{CareerDecision, CareerPrompt, Member, Personal, livery};
use crate::content::{CrewId, count};
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub(super) fn draw(screen: Res<CareerScreen>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let office = |index| Office::of(&screen, index);
    let page = match (screen.reader(), screen.career().prompt()) {
        _ if screen.working.is_working() || screen.session.is_ai_turn() => {
            let waiting = row().centred().with(panel().with(text("The shuttles are out…", 20.0)));
            scene(CHART, row(), waiting, [])
        }
        _ if let Some(next) = screen.awaited() => return layers.show(Layer::Dialog, hand_over(office(next))),
        (Some(reader), _) => homecoming::layout(office(reader)),
        (None, CareerPrompt::Plan(planner)) => planning(office(planner), &typing),
        (None, CareerPrompt::Fight(engagement)) => boarding::layout(office(engagement.corporations[0]), engagement),
        (None, CareerPrompt::Over) => ending::layout(office(0)),
    };
    layers.show(Layer::Screen, page);
    match screen.planner().zip(screen.doubt) {
        Some((planner, Doubt::Rest)) => layers.show(Layer::Dialog, rest_dialog(office(planner))),
        Some((planner, Doubt::Dismiss(id))) => layers.show(Layer::Dialog, dismissal_dialog(office(planner), id)),
        None => {}
    }
}

fn hand_over(office: Office) -> El {
    let words =
        if office.screen.reader().is_some() { "There is news of your week." } else { "Your week is still to plan." };
    curtain(livery(office.index), office.own.name.as_str(), words, CareerAction::TakeSeat(office.index), Screen::Menu)
}

fn dismissal_dialog(office: Office, id: CrewId) -> El {
    let name = office.own.member(id).map_or("", Member::name);
    let words = format!("{name} leaves the firm, with all that kit. It saves the wage.");
    let dismiss = CareerAction::Decide(CareerDecision::About(id, Personal::Dismiss));
    question(&format!("Dismiss {name}?"), &words, ("No", CareerAction::Ask(None)), ("Dismiss", dismiss))
}

fn planning(office: Office, typing: &Typing) -> El {
    let (art, body) = match office.screen.tab {
        Tab::Chart if office.career.is_finale() => (SHEPHERD, chart::last_operation(office)),
        Tab::Chart => (CHART, chart::layout(office)),
        Tab::Quarters => (QUARTERS, quarters::layout(office, typing)),
        Tab::Store => ("backdrops/store", store::layout(office)),
        Tab::Memorial => (MEMORIAL, memorial::layout(office)),
    };
    let copy = (!office.screen.session.record.is_ironman).then(|| button("Save a copy", CareerAction::SaveCopy));
    let undo = office.offer(
        button("Take back", CareerAction::Decide(CareerDecision::Undo))
            .chord(KeyCode::KeyZ)
            .repeatable()
            .hint("The last thing that you did this week. Ctrl+Z"),
        CareerDecision::Undo,
    );
    let (advice, colour) = next_step(office);
    let advice = row()
        .grow()
        .centred()
        .height(42.0)
        .pad(10.0, 0.0)
        .round(7.0)
        .fill(PANEL.with_alpha(0.9))
        .with(text(advice, 13.5).colour(colour).centred());
    let launch = office.offer(
        primary("Launch", CareerAction::Decide(CareerDecision::Launch)).key(KeyCode::Enter),
        CareerDecision::Launch,
    );
    let rest =
        button(if office.career.is_finale() { "Give up" } else { "Week off" }, CareerAction::Ask(Some(Doubt::Rest)));
    let foot = [button("Menu", Screen::Menu).key(KeyCode::Escape).hint("The career saves itself at every step")]
        .into_iter()
        .chain(copy);
    scene(art, head(office), body, foot.chain([undo, advice, rest, launch]))
}

fn head(office: Office) -> El {
    let Office { career, rules, own, index, screen } = office;
    let when = if career.is_finale() {
        rules.finale.name.clone()
    } else {
        format!("Week {} of {}", career.week(), rules.weeks)
    };
    let name = column()
        .with(title(own.name.as_str(), 18.0).colour(side_colour(livery(index))).one_line())
        .with(text(when, 14.0).one_line());
    let has_news = own.crew.iter().any(|member| !member.offers.is_empty());
    let tabs = [
        (Tab::Chart, "Chart", KeyCode::Digit1),
        (Tab::Quarters, "Quarters", KeyCode::Digit2),
        (Tab::Store, "Store", KeyCode::Digit3),
        (Tab::Memorial, "Memorial", KeyCode::Digit4),
    ];
    let tabs = tabs.map(|(tab, name, key)| {
        let mark = (tab == Tab::Quarters && has_news).then(|| picture("icons/knack", 16.0).colour(GREEN));
        button(name, CareerAction::Turn(tab))
            .height(36.0)
            .gap(6.0)
            .key(key)
            .with_all(mark)
            .when(tab == screen.tab, chosen)
    });
    let figure = |label: &str, value: i32, colour, hint: String| {
        column()
            .centred()
            .pad(8.0, 0.0)
            .hint(hint)
            .with(text(value.to_string().replace('-', "−"), 18.0).bold().colour(colour))
            .with(text(label, 11.0).colour(MUTED).one_line())
    };
    let bills =
        format!("Wages of {}, and {} off the debt, at the end of the week", own.wages(rules), own.instalment(rules));
    let figures = [
        figure(
            "credits",
            own.money,
            if own.money < 0 { RED } else { AMBER },
            format!("You are bankrupt if a week ends more than {} below zero", rules.money.overdraft),
        ),
        figure("bills", career.bills(index), INK, bills),
        figure("debt", own.debt, INK, "It counts against you in the final ranking".into()),
        figure("finds", own.finds, PURPLE, "A win against aliens brings one home. They unlock kit in the store".into()),
    ];
    let bar = row().gap(6.0).pad(14.0, 6.0).round(8.0).fill(PANEL.with_alpha(0.93)).border(LINE);
    bar.with(badge(livery(index), 24.0))
        .with(name.clipped().width(300.0))
        .with_all(tabs)
        .with(spacer())
        .with_all(figures)
}

/// The one thing that most needs doing.
fn next_step(office: Office) -> (String, Color) {
    let Office { career, rules, own, index, .. } = office;
    let Some(contract) = own.contract.map(|contract| career.contract(contract)) else {
        return ("Choose a contract on the chart.".into(), INK);
    };
    let room = career.shuttle(index) - own.party_points(rules);
    let short = career.bills(index) - own.money - rules.money.overdraft;
    let could_go = own
        .crew
        .iter()
        .find(|member| member.is_fit() && !member.is_going && !member.is_hurt && member.points(rules) <= room);
    let can_burn = own
        .party()
        .flat_map(|member| member.recruit.weapons())
        .any(|id| can_destroy_nests(&contract.level, rules.catalogue.weapon(id)));
    let steps = [
        career.check(index, &CareerDecision::Launch).err().map(|why| (format!("{why}."), RED)),
        (short > 0)
            .then(|| (format!("Bring home {} this week, or you are bankrupt.", count(short as usize, "credit")), RED)),
        own.party()
            .find(|member| member.recruit.is_unarmed(&rules.catalogue))
            .map(|member| (format!("{} has no gun. Buy one in the store.", member.name()), AMBER)),
        could_go.map(|member| (format!("The shuttle has room for {}.", member.name()), AMBER)),
        own.crew
            .iter()
            .find(|member| !member.offers.is_empty())
            .map(|member| (format!("{} has a knack to choose, in the quarters.", member.name()), GREEN)),
        (contract.level.nests > 0 && !can_burn)
            .then(|| ("Nobody who is going can burn a nest. Buy grenades or a flamer.".into(), AMBER)),
        own.party()
            .find(|member| member.is_damaged)
            .map(|member| (format!("{}'s kit needs mending, in the quarters.", member.name()), AMBER)),
        (room >= 40 && !own.applicants.is_empty()).then(|| {
            (format!("The shuttle has {} to spare. Hire, or buy better kit.", count(room as usize, "point")), INK)
        }),
        (own.crew.iter().any(|member| member.is_fit() && !member.is_going && !member.is_hurt)
            && own.money > own.berth_price(rules) + 3 * career.bills(index))
        .then(|| ("You can afford a berth, in the quarters, to take more of the crew.".into(), INK)),
    ];
    steps
        .into_iter()
        .flatten()
        .next()
        .unwrap_or_else(|| ("All is ready. Nothing is final until you launch.".into(), INK))
}

fn rest_dialog(office: Office) -> El {
    let bills = office.career.bills(office.index);
    let left = office.own.money - office.career.bills(office.index);
    let (name, words) = match office.career.is_finale() {
        true => ("Give up?", "The career ends here, unwon.".to_owned()),
        false if left < -office.rules.money.overdraft => {
            ("Take the week off?", format!("The bills of {bills} would bankrupt you, and end the career."))
        }
        false => (
            "Take the week off?",
            format!("The wounded mend. Nothing comes in, and the bills of {bills} leave you with {left}."),
        ),
    };
    question(name, &words, ("No", CareerAction::Ask(None)), ("Yes", CareerAction::Decide(CareerDecision::Rest)))
}
