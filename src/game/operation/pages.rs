//! The pages of an operation.

use bevy::prelude::*;

use super::{OperationAction, OperationScreen, Page};
use crate::content::{Recruit, Side, count};
use crate::crew::Recovery;
use crate::game::briefing::briefing_card;
use crate::game::navigation::Screen;
use crate::game::outfit::listing;
use crate::game::ui::*;
use crate::game::words::rank;
use crate::operation::{Operation, OperationState, Played};

/// With fewer points than this, nobody can be hired.
const WORTH_SPENDING: i32 = 25;

pub(super) fn draw(screen: Res<OperationScreen>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let operation = screen.session.operation();
    let shown = match (screen.page, operation.history().last()) {
        (Page::Aftermath, Some(played)) => aftermath(&screen, played),
        _ if operation.mission().is_none() => ending(&screen),
        (Page::Briefing, _) => briefing(&screen),
        (Page::Crew, _) => crew(&screen, &typing),
        _ if has_story(operation) => story(&screen),
        _ => briefing(&screen),
    };
    layers.show(Layer::Screen, shown);
    screen
        .outfitting
        .dialog(operation.level(), operation.party())
        .into_iter()
        .for_each(|table| layers.show(Layer::Dialog, table));
}

fn turn(page: Page) -> OperationAction {
    OperationAction::Turn(page)
}

fn has_story(operation: &Operation) -> bool {
    operation.mission().is_some_and(|mission| !mission.story.is_empty())
}

fn leave(screen: &OperationScreen) -> El {
    match screen.save_file {
        Some(_) => button("Main menu", Screen::Menu).hint("The operation saves itself as you go"),
        None => button("Back to the editor", Screen::Editor).hint("A trial is not saved"),
    }
    .key(KeyCode::Escape)
}

fn name(operation: &Operation, words: &str) -> El {
    row().gap(16.0).with(title(words, 26.0)).with(text(&operation.plan().name, 16.0).colour(MUTED))
}

/// A face, a name, and what has become of that person.
fn person(operation: &Operation, who: &Recruit, fate: impl Into<String>, colour: Color) -> El {
    let catalogue = &operation.level().catalogue;
    let called = who.name.map_or_else(|| rank(catalogue, who.quality, who.kind), |name| name.to_string());
    let face = likeness_of_recruit(catalogue, who, Side::Team1, 44.0)
        .when(colour == RED, |face| face.with(row().covering().fill(SPACE.with_alpha(0.55))));
    let words = column().grow().with(text(called, 15.0).bold()).with(text(fate, 13.0).colour(colour));
    row().gap(10.0).rigid().with(face).with(words).with_all(who.fate_points.filter(|_| colour != RED).map(fate_points))
}

fn laid_up(missions: i32) -> String {
    format!("Wounded, and misses {}", count(missions as usize, "mission"))
}

fn absent(operation: &Operation) -> impl Iterator<Item = El> {
    let wounded = operation.wounded().iter().map(|(who, missions)| person(operation, who, laid_up(*missions), AMBER));
    wounded.chain(
        operation.dead().map(|(who, mission)| person(operation, who, format!("Died in {}", mission.level.name), RED)),
    )
}

/// The missions so far, and no word of those to come.
fn route(operation: &Operation) -> El {
    let stop = |icon, name: &str, colour| {
        row()
            .gap(6.0)
            .pad(10.0, 5.0)
            .round(6.0)
            .fill(CARD)
            .with(picture(icon, 16.0).colour(colour))
            .with(text(name, 13.5).one_line())
    };
    let played = operation.history().iter().map(|played| {
        let (icon, colour) = if played.is_won { ("icons/done", GREEN) } else { ("icons/skull", RED) };
        stop(icon, &operation.plan().missions[played.mission].level.name, colour)
    });
    let next = operation.mission().map(|mission| chosen(stop("icons/objective", &mission.level.name, CYAN)));
    row().wrapping().gap(6.0).rigid().with_all(played.chain(next))
}

fn prose(words: &str) -> El {
    let paragraphs = words.split("\n\n").map(|paragraph| text(paragraph, 17.0).rigid());
    card().grow().gap(14.0).pad(32.0, 24.0).fill(PANEL.with_alpha(0.92)).scrolling().with_all(paragraphs)
}

fn story(screen: &OperationScreen) -> El {
    let operation = screen.session.operation();
    let level = operation.level();
    let told = operation.mission().map_or("", |mission| &mission.story);
    let body = column().gap(10.0).with(route(operation)).with(prose(told));
    let body = row().stretched().with(body.width(860.0));
    page(
        name(operation, &level.name),
        body,
        [leave(screen), spacer(), primary("To the briefing", turn(Page::Briefing)).key(KeyCode::Enter)],
    )
}

fn points(operation: &Operation) -> El {
    let left = operation.points_left();
    let words = if left < 0 {
        format!("{} over", count(-left as usize, "point"))
    } else {
        format!("{} to spend", count(left as usize, "point"))
    };
    text(words, 20.0).bold().one_line().colour(if left < 0 { RED } else { CYAN })
}

fn spend(operation: &Operation) -> El {
    let spent =
        button("Spend them for me", OperationAction::SpendPoints).hint("Hires for the empty places, and buys grenades");
    spent.off((operation.points_left() <= 0).then_some("No points are left"))
}

fn briefing(screen: &OperationScreen) -> El {
    let operation = screen.session.operation();
    let level = operation.level();
    let remarks = [
        level.is_fixed(Side::Team1).then_some("This mission has a team of its own. Your crew sits it out."),
        (operation.lends_suits() && operation.party().iter().any(|one| one.suit == 0))
            .then_some("Anyone with no spacesuit is lent one."),
    ];
    let crew = column()
        .width(420.0)
        .gap(4.0)
        .scrolling()
        .with_all(remarks.into_iter().flatten().map(|words| note(words).rigid()));
    let crew = crew.with_all(operation.party().iter().map(|one| listing(level, Side::Team1, one).on(turn(Page::Crew))));
    let fault = operation.faults().first().map(|fault| format!("Not allowed: {fault}"));
    let is_rich = operation.points_left() >= WORTH_SPENDING;
    let (fit_out, board) = match is_rich {
        true => (
            primary("Fit out the crew", turn(Page::Crew)).key(KeyCode::Enter),
            button("Board as we are", OperationAction::Board),
        ),
        false => (
            button("Fit out the crew", turn(Page::Crew)),
            primary("Board the wreck", OperationAction::Board).key(KeyCode::Enter),
        ),
    };
    page(
        name(operation, &level.name).with(spacer()).with(points(operation)),
        row().stretched().gap(14.0).with(briefing_card(level, &screen.chart)).with(crew),
        [
            if has_story(operation) {
                button("The story", turn(Page::Story)).key(KeyCode::Escape)
            } else {
                leave(screen)
            },
            spacer(),
            spend(operation),
            fit_out,
            board.off(fault),
        ],
    )
}

fn crew(screen: &OperationScreen, typing: &Typing) -> El {
    let operation = screen.session.operation();
    let columns =
        screen.outfitting.columns(operation.level(), Side::Team1, operation.party(), &operation.faults(), typing);
    let advice =
        note("Kit is bought and sold at the same price. Points that you do not spend are kept for the next mission.")
            .rigid();
    let aside = card().width(250.0).scrolling().with(advice).with_all(absent(operation));
    let reset = button("Undo all changes", OperationAction::Reset)
        .off((*operation == screen.before_refit).then_some("Nothing has changed"));
    page(
        name(operation, "The crew").with(spacer()).with(points(operation)),
        row().stretched().gap(14.0).with_all(columns).with(aside),
        [
            reset,
            spend(operation),
            spacer(),
            hotkey(KeyCode::Escape, turn(Page::Briefing)),
            primary("Done", turn(Page::Briefing)).key(KeyCode::Enter),
        ],
    )
}

fn aftermath(screen: &OperationScreen, played: &Played) -> El {
    let operation = screen.session.operation();
    let mission = &operation.plan().missions[played.mission];
    let fallen = played.fallen.iter().map(|(who, recovery)| {
        let still_out = operation.wounded().iter().find(|(wounded, _)| wounded.crew == who.crew);
        match (recovery, still_out) {
            (Recovery::Dead, _) => person(operation, who, "Dead", RED),
            (_, Some(&(_, missions))) => person(operation, who, laid_up(missions), AMBER),
            (Recovery::Unhurt, _) => person(operation, who, "Fell, and is only shaken", GREEN),
            (_, None) => person(operation, who, "Wounded, and the first to mend", GREEN),
        }
    });
    let has_fallen = |who: &&Recruit| played.fallen.iter().any(|(fallen, _)| fallen.crew == who.crew);
    let catalogue = &operation.level().catalogue;
    let fit = operation
        .party()
        .iter()
        .filter(|who| !has_fallen(who))
        .map(|who| person(operation, who, rank(catalogue, who.quality, who.kind), MUTED));
    let list = |words: &str, people: Vec<El>| {
        card()
            .grow()
            .scrolling()
            .with(heading(words))
            .with_all(people.is_empty().then(|| note("Nobody")))
            .with_all(people)
    };
    let lists =
        row().grow().stretched().gap(14.0).with(list("Fell", fallen.collect())).with(list("Fit", fit.collect()));
    let supplies = operation.mission().filter(|_| operation.last_supplies() > 0).map(|_| {
        text(format!("{} of supplies have come in.", count(operation.last_supplies() as usize, "point")), 16.0)
            .colour(CYAN)
    });
    let verdict =
        title(if played.is_won { "won" } else { "lost" }, 26.0).colour(if played.is_won { GREEN } else { RED });
    page(
        row().gap(16.0).with(title(&mission.level.name, 26.0)).with(verdict),
        column().gap(10.0).with(lists),
        [
            leave(screen),
            row().grow().centred().with_all(supplies),
            primary("Carry on", turn(Page::Story)).key(KeyCode::Enter),
        ],
    )
}

fn ending(screen: &OperationScreen) -> El {
    let operation = screen.session.operation();
    let plan = operation.plan();
    let is_won = operation.stage() == OperationState::Won;
    let (told, usual) = if is_won {
        (&plan.victory, "The job is done.")
    } else {
        (&plan.defeat, "The job was more than this crew could do.")
    };
    let home = operation.party().iter().chain(operation.wounded().iter().map(|(who, _)| who));
    let living = home.map(|who| person(operation, who, "Alive at the end", if is_won { GREEN } else { MUTED }));
    let dead =
        operation.dead().map(|(who, mission)| person(operation, who, format!("Died in {}", mission.level.name), RED));
    let crew = card().width(320.0).scrolling().with(heading("The crew")).with_all(dead).with_all(living);
    let tale = column().grow().gap(10.0).with(route(operation)).with(prose(if told.is_empty() { usual } else { told }));
    let verdict = title(if is_won { "won" } else { "lost" }, 26.0).colour(if is_won { GREEN } else { RED });
    page(
        row().gap(16.0).with(title(&plan.name, 26.0)).with(verdict),
        row().stretched().gap(14.0).with(tale).with(crew),
        [leave(screen), spacer()]
            .into_iter()
            .chain(screen.save_file.as_ref().map(|_| primary("Operations", Screen::Operations).key(KeyCode::Enter))),
    )
}
