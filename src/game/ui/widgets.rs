//! The few widgets that every screen is made of.

use bevy::prelude::*;

use super::action::Action;
use super::element::{El, column, input, picture, row, text};
use super::gallery::Art;
use super::keys::Bind;
use super::palette::{AMBER, CARD, CHOSEN, CYAN, FAINT, INK, LINE, MUTED, PANEL, PURPLE, SPACE, side_colour};
use super::typing::{StartTyping, TextField, Typing};
use crate::content::Livery;
use crate::game::words::shortened;

pub fn spacer() -> El {
    row().grow()
}

pub fn title(words: impl AsRef<str>, size: f32) -> El {
    text(words.as_ref().to_uppercase(), size).lettered(800, size / 11.0)
}

pub fn heading(words: impl AsRef<str>) -> El {
    text(words.as_ref().to_uppercase(), 12.0).lettered(700, 1.4).colour(MUTED).rigid()
}

pub fn note(words: impl Into<String>) -> El {
    text(words, 13.0).colour(MUTED)
}

pub fn card() -> El {
    column().pad(14.0, 12.0).gap(8.0).round(8.0).fill(CARD).border(LINE)
}

/// Marks the one of several that is selected.
pub fn chosen(item: El) -> El {
    item.fill(CHOSEN).border(CYAN)
}

pub fn button(label: impl Into<String>, action: impl Into<Action>) -> El {
    row()
        .centred()
        .height(42.0)
        .pad(18.0, 0.0)
        .round(7.0)
        .fill(CARD)
        .border(LINE)
        .on(action)
        .with(text(label, 15.0).bold().one_line())
}

/// The one thing that a screen expects next.
pub fn primary(label: impl Into<String>, action: impl Into<Action>) -> El {
    row()
        .centred()
        .height(42.0)
        .pad(26.0, 0.0)
        .round(7.0)
        .fill(CYAN)
        .on(action)
        .marked()
        .with(text(label, 16.0).lettered(800, 0.0).one_line().colour(SPACE))
}

pub fn chip(label: impl Into<String>, action: impl Into<Action>) -> El {
    row()
        .centred()
        .gap(6.0)
        .height(30.0)
        .pad(10.0, 0.0)
        .round(6.0)
        .fill(CARD)
        .border(LINE)
        .on(action)
        .with(text(label, 13.0).one_line())
}

/// A key with no button of its own.
pub fn hotkey(key: KeyCode, action: impl Into<Action>) -> El {
    row().style(|node| node.display = Display::None).on(action).key(key)
}

/// As `hotkey`, with Control.
pub fn shortcut(key: KeyCode, action: impl Into<Action>) -> El {
    hotkey(key, action).chord(key)
}

pub fn bound(bind: Bind, action: impl Into<Action>) -> El {
    row().style(|node| node.display = Display::None).on(action).bind(bind)
}

/// A label and a value between two arrows. `step` gives the action for -1 and for +1.
pub fn stepper<A: Into<Action>>(label: impl Into<String>, value: impl Into<String>, step: impl Fn(i32) -> A) -> El {
    sized_stepper(label, value.into(), step, StepperSize { arrow: 30.0, value_width: 118.0, font: 14.0 })
}

/// As `stepper`, for a narrow panel.
pub fn small_stepper<A: Into<Action>>(
    label: impl Into<String>,
    value: impl Into<String>,
    step: impl Fn(i32) -> A,
) -> El {
    sized_stepper(label, value.into(), step, StepperSize { arrow: 24.0, value_width: 96.0, font: 13.0 })
}

struct StepperSize {
    arrow: f32,
    value_width: f32,
    font: f32,
}

fn sized_stepper<A: Into<Action>>(
    label: impl Into<String>,
    value: String,
    step: impl Fn(i32) -> A,
    size: StepperSize,
) -> El {
    let value = row().centred().width(size.value_width).with(text(value, size.font).bold().one_line());
    let arrow = |label, by| chip(label, step(by)).size(size.arrow, size.arrow).pad(0.0, 0.0).repeatable();
    row().height(size.arrow).with(note(label).one_line().grow()).with(arrow("←", -1)).with(value).with(arrow("→", 1))
}

/// A stepper between on and off. Either arrow gives `toggle`.
pub fn on_off_stepper<A: Into<Action>>(label: impl Into<String>, is_on: bool, toggle: impl Fn() -> A) -> El {
    stepper(label, if is_on { say!(stepper_on) } else { say!(stepper_off) }, |_| toggle())
}

/// The item `by` places from `current` in a ring of options.
pub fn cycled<T: PartialEq + Copy>(options: &[T], current: T, by: i32) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or(0) as i32;
    options.get((index + by).rem_euclid(options.len().max(1) as i32) as usize).copied().unwrap_or(current)
}

pub fn text_field(field: TextField, value: &str, placeholder: impl Into<String>, typing: &Typing) -> El {
    let shown = if typing.is_in(field) {
        input(field, value, 14.0, 1.0)
    } else if value.is_empty() {
        text(placeholder, 14.0).colour(FAINT).one_line()
    } else {
        text(value, 14.0).one_line()
    };
    field_frame(row().height(30.0).width(178.0).pad(10.0, 0.0).clipped(), field, value, typing).with(shown)
}

/// A field as wide as its panel. It shows the start of its text, and more of it while being typed in.
pub fn text_area(field: TextField, value: &str, placeholder: impl Into<String>, typing: &Typing) -> El {
    let shown = if typing.is_in(field) {
        input(field, value, 13.0, if field.has_lines() { 7.0 } else { 1.0 })
    } else if value.is_empty() {
        text(placeholder, 13.0).colour(FAINT)
    } else {
        text(shortened(value, 70), 13.0)
    };
    field_frame(column().rigid().pad(8.0, 5.0), field, value, typing).with(shown)
}

fn field_frame(frame: El, field: TextField, value: &str, typing: &Typing) -> El {
    frame
        .round(6.0)
        .fill(SPACE)
        .border(if typing.is_in(field) { AMBER } else { LINE })
        .on(StartTyping { field, text: value.into() })
}

/// A column down one side of the board.
pub fn side_panel(edge: UiRect) -> El {
    column().pad(9.0, 10.0).gap(8.0).fill(PANEL).edge(LINE, edge).solid()
}

/// A label on the left and its value on the right.
pub fn fact(label: impl Into<String>, value: impl Into<String>, colour: Color) -> El {
    row()
        .spread()
        .gap(12.0)
        .with(text(label, 13.5).colour(INK))
        .with(text(value, 13.5).bold().one_line().rigid().colour(colour))
}

pub fn badge(livery: impl Into<Livery>, size: f32) -> El {
    let livery = livery.into();
    picture(Art::badge(livery), size).colour(side_colour(livery))
}

pub const THE_WRECK: &str = "backdrops/menu";
pub const ASH_TOWN: &str = "town/ground";

/// A picture that covers the window, whatever its shape.
pub fn backdrop(scene: &'static str, tint: Color) -> El {
    let cover = |node: &mut Node| {
        node.width = Val::Vh(100.0 * 16.0 / 9.0);
        node.height = Val::Vh(100.0);
        node.min_width = Val::Vw(100.0);
        node.min_height = Val::Vw(100.0 * 9.0 / 16.0);
    };
    row().covering().centred().clipped().with(picture(scene, 0.0).colour(tint).style(cover))
}

/// Rows of cards that scroll.
pub fn card_grid(cards: impl IntoIterator<Item = El>) -> El {
    let grid = row().stretched().wrapping().gap(12.0).scrolling();
    grid.style(|node| node.align_content = AlignContent::Start).with_all(cards)
}

/// The frame of every screen but the menu and the battle: a title, a body, and buttons along the foot.
pub fn page(name: El, body: El, buttons: impl IntoIterator<Item = El>) -> El {
    page_over(THE_WRECK, name, body, buttons)
}

pub fn page_over(scene: &'static str, name: El, body: El, buttons: impl IntoIterator<Item = El>) -> El {
    let content = column().pad(32.0, 22.0).gap(16.0).style(|node| {
        node.width = percent(100);
        node.max_width = px(1400);
        node.height = percent(100);
    });
    let content = content.with(name.rigid()).with(body.grow()).with(row().gap(10.0).rigid().with_all(buttons));
    row().covering().centred().with(backdrop(scene, Color::srgb(0.36, 0.38, 0.44))).with(content)
}

/// A box in the middle of a dimmed screen.
pub fn dialog(name: impl AsRef<str>, width: f32, body: impl IntoIterator<Item = El>) -> El {
    let frame = card().width(width).pad(26.0, 22.0).gap(10.0).fill(PANEL).with(title(name, 20.0)).with_all(body);
    row().covering().centred().fill(SPACE.with_alpha(0.85)).solid().with(frame)
}

/// Asks before something that cannot be undone. Enter and Escape both answer no.
pub fn question(
    name: impl AsRef<str>,
    words: impl Into<String>,
    no: (impl Into<String>, impl Into<Action>),
    yes: (impl Into<String>, impl Into<Action>),
) -> El {
    let (stay_label, stay_action) = no;
    let (go_label, go_action) = yes;
    let stay = primary(stay_label, stay_action).key(KeyCode::Escape).grow();
    let buttons = row().gap(10.0).with(stay).with(button(go_label, go_action).grow());
    dialog(name, 460.0, [text(words, 15.0), buttons])
}

/// The start of a report from `check`. The caret under a quoted line would point at nothing in this font.
pub fn report_lines(report: &str, most: usize) -> impl Iterator<Item = El> {
    report.lines().filter(|line| !line.ends_with('^')).take(most).map(|line| text(line, 13.5).rigid())
}

/// An icon and a number.
pub fn tally(icon: impl Into<Art>, amount: impl ToString, colour: Color) -> El {
    row()
        .gap(3.0)
        .rigid()
        .with(picture(icon, 16.0).colour(colour))
        .with(text(amount.to_string(), 13.5).bold().one_line())
}

/// Three stars, of which so many are lit.
pub fn stars(lit: usize, size: f32) -> El {
    row().rigid().with_all((0..3).map(|star| picture("icons/star", size).colour(if star < lit { AMBER } else { LINE })))
}

pub fn fate_points(points: i32) -> El {
    tally("icons/fate", points, PURPLE)
}

/// Hides the whole screen until the next player is at it.
pub fn curtain(
    livery: Livery,
    name: impl AsRef<str>,
    words: impl Into<String>,
    ready: impl Into<Action>,
    pause: impl Into<Action>,
) -> El {
    column().covering().centred().gap(18.0).fill(SPACE).solid().with_all([
        badge(livery, 72.0),
        title(say!(your_turn, name = name.as_ref()), 30.0).colour(side_colour(livery)),
        text(words, 16.0).colour(MUTED),
        primary(say!(button_ready), ready).key(KeyCode::Enter),
        hotkey(KeyCode::Escape, pause),
    ])
}
