//! The rows that forms are made of.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::change::{Change, Choices, Input, Takes};
use crate::content::{normalise, title};
use crate::game::ui::*;
use crate::game::words::shortened;
use crate::workshop::{Edit, Ids, Outline, Place};

const ROW: f32 = 24.0;
const CONTROL: f32 = 140.0;
/// In characters.
const LONGEST_NAME: usize = 64;

/// A key of `""` is the table itself, for an item of a list.
pub struct Form<'a> {
    pub outline: &'a Outline,
    typing: &'a Typing,
    pub table: Place,
    rows: Vec<El>,
    inputs: Vec<Input>,
    /// The next row's key cannot be left out.
    is_required: bool,
    hint: Option<&'static str>,
    /// Every key that has a control.
    pub offered: Vec<Place>,
}

fn small(label: impl Into<String>, action: impl Into<Action>) -> El {
    chip(label, action).height(ROW)
}

fn square_button(label: &str, action: impl Into<Action>) -> El {
    small(label, action).width(ROW).pad(0.0, 0.0)
}

impl<'a> Form<'a> {
    pub fn new(outline: &'a Outline, typing: &'a Typing) -> Self {
        Self {
            outline,
            typing,
            table: Place::default(),
            rows: Vec::new(),
            inputs: Vec::new(),
            is_required: false,
            hint: None,
            offered: Vec::new(),
        }
    }

    /// Its fields join `inputs`.
    pub fn finish(self, inputs: &mut Vec<Input>) -> El {
        inputs.extend(self.inputs);
        column().gap(4.0).scrolling().with_all(self.rows.into_iter().map(El::rigid))
    }

    pub fn at(&self, key: &str) -> Place {
        if key.is_empty() { self.table.clone() } else { self.table.key(key) }
    }

    pub fn has(&self, key: &str) -> bool {
        self.outline.has(&self.at(key))
    }

    pub fn word(&self, key: &str) -> String {
        self.outline.word(&self.at(key)).unwrap_or_default()
    }

    pub fn within(&mut self, table: &Place, fill: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.table, table.clone());
        fill(self);
        self.table = outer;
    }

    /// Fills in rows for each item of a list.
    pub fn each(&mut self, key: &str, mut fill: impl FnMut(&mut Self)) {
        self.offered.push(self.at(key));
        self.outline.items(&self.at(key)).iter().for_each(|item| self.within(item, &mut fill));
    }

    pub fn required(&mut self) -> &mut Self {
        self.is_required = true;
        self
    }

    /// Of the next row.
    pub fn hint(&mut self, hint: &'static str) -> &mut Self {
        self.hint = Some(hint);
        self
    }

    pub fn add(&mut self, row: El) {
        self.rows.push(row);
    }

    pub fn heading(&mut self, words: &str) {
        self.add(column().pad(0.0, 4.0).with(heading(words)));
    }

    pub fn button(&mut self, label: &str, change: Change) {
        self.add(small(label, change));
    }

    /// A line that opens a table's own form, with buttons to move it up and to remove it.
    pub fn link(&mut self, table: &Place, words: String, colour: Color, can_raise: bool) {
        let line = column()
            .grow()
            .pad(7.0, 4.0)
            .round(5.0)
            .fill(CARD)
            .on(Change::show(table))
            .with(text(words, 12.5).colour(colour));
        let raise = (can_raise && table.index() > Some(0))
            .then(|| square_button("↑", Change::of([Edit::Raise(table.clone())])).hint("Earlier"));
        let remove = square_button("×", Change::of(self.outline.removing(vec![table.clone()]))).hint("Remove it");
        self.add(row().gap(3.0).with(line).with_all(raise).with(remove));
    }

    /// A label, a control, and a button that takes its key out.
    fn row(&mut self, key: &str, label: &str, control: El) {
        let at = self.at(key);
        let is_removable = !std::mem::take(&mut self.is_required) && self.outline.has(&at);
        let remove = match is_removable {
            true => square_button("×", Change::of([at.remove()])).hint(if key.is_empty() {
                "Remove it"
            } else {
                "Back to the default"
            }),
            false => row().width(ROW),
        };
        let hint = self.hint.take();
        let label = row()
            .grow()
            .clipped()
            .with(note(label).one_line())
            .when(hint.is_some(), |label| label.hint(hint.unwrap_or_default()));
        self.add(row().gap(3.0).height(ROW).with(label).with(control.width(CONTROL)).with(remove));
        self.offered.push(at);
    }

    fn input(&mut self, at: &Place, takes: Takes, longest: usize) -> TextField {
        let field = TextField::of(at, longest);
        self.inputs.push(Input { field, place: at.clone(), takes });
        field
    }

    fn line(&mut self, at: &Place, takes: Takes, usual: &str) -> El {
        let field = self.input(at, takes, LONGEST_NAME);
        text_field(field, &self.outline.text(at).unwrap_or_default(), usual, self.typing).height(ROW).pad(7.0, 0.0)
    }

    pub fn name(&mut self, key: &str, label: &str, usual: &str) {
        let line = self.line(&self.at(key), Takes::Text, usual);
        self.row(key, label, line);
    }

    pub fn dice(&mut self, key: &str, label: &str, usual: &str) {
        let line = self.line(&self.at(key), Takes::Dice, usual);
        self.row(key, label, line);
    }

    /// Whatever names it follows a change.
    pub fn id(&mut self, ids: Ids) {
        let line = if self.table.index().is_some() {
            self.line(&self.at("id"), Takes::Id(ids), "none")
        } else {
            // An entry's id is its place, which changes with every letter.
            let field = TextField::of("entry", LONGEST_NAME);
            self.inputs.push(Input { field, place: self.table.clone(), takes: Takes::Id(ids) });
            text_field(field, self.table.name(), "", self.typing).height(ROW).pad(7.0, 0.0)
        };
        self.required().hint("What the rest of the file calls it. If you change it, they follow").row("id", "Id", line);
    }

    pub fn prose(&mut self, key: &str, about: &str, longest: usize) {
        let at = self.at(key);
        let field = self.input(&at, Takes::Text, longest);
        self.add(text_area(field, &self.outline.text(&at).unwrap_or_default(), about, self.typing));
        self.offered.push(at);
    }

    fn stepped(&mut self, key: &str, label: &str, usual: &str, step: impl Fn(f64, i32) -> Option<toml::Value>) {
        let at = self.at(key);
        let now = self.outline.text(&at).as_deref().unwrap_or(usual).trim().parse().unwrap_or(f64::NAN);
        let arrow = |label, by| square_button(label, Change::of(step(now, by).map(|value| at.set(value)))).repeatable();
        let less = arrow("−", -1);
        let more = arrow("+", 1);
        let line = self.line(&at, Takes::Number, usual).width(CONTROL - 2.0 * ROW - 6.0);
        self.row(key, label, row().gap(3.0).with_all([less, line, more]));
    }

    /// `usual` is its default, or a word for having none. From that, an arrow goes to the first value in range from 1.
    pub fn whole(&mut self, key: &str, label: &str, range: RangeInclusive<i32>, by: i32, usual: impl ToString) {
        self.stepped(key, label, &usual.to_string(), |now, way| {
            let next = if now.is_nan() { 1 } else { (now as i32).saturating_add(by * way) };
            Some(next.clamp(*range.start(), *range.end()).into())
        });
    }

    /// In twentieths.
    pub fn ratio(&mut self, key: &str, label: &str, usual: f64) {
        self.stepped(key, label, &format!("{usual:.2}"), |now, way| {
            (!now.is_nan()).then(|| (((now * 20.0).round() + f64::from(way)).clamp(0.0, 400.0) / 20.0).into())
        });
    }

    pub fn flag(&mut self, key: &str, label: &str, usual: bool) {
        let at = self.at(key);
        let is_on = self.word(key).parse().unwrap_or(usual);
        let toggle = Change::of([if is_on == usual { at.set(!usual) } else { at.remove() }]);
        self.required().row(key, label, small(if is_on { "Yes" } else { "No" }, toggle).when(is_on, chosen));
    }

    fn chooser(&self, shown: Option<String>, usual: &str, change: Change) -> El {
        let colour = if shown.is_some() { INK } else { FAINT };
        let words = text(shortened(shown.as_deref().unwrap_or(usual), 20), 13.0).one_line().colour(colour);
        row().height(ROW).pad(7.0, 0.0).round(6.0).fill(CARD).border(LINE).clipped().on(change).with(words)
    }

    pub fn square(&mut self, key: &str, label: &str, usual: &str) {
        let at = self.at(key);
        let shown = self.outline.square(&at).map(|square| square.to_string());
        let chooser =
            self.chooser(shown, usual, Change::default().asking_square(&at)).hint("Click, and then click the map");
        self.row(key, label, chooser);
    }

    pub fn choice(&mut self, key: &str, label: &str, choices: Choices, usual: &str) {
        let at = self.at(key);
        let shown = self.outline.text(&at).map(|given| match &choices {
            Choices::Words(words) => {
                words.iter().find(|(word, _)| *word == normalise(&given)).map_or(given, |(_, name)| name.clone())
            }
            Choices::Tables(..) | Choices::Levels | Choices::Pictures => given,
            _ => title(&given),
        });
        let chooser = self.chooser(shown, usual, Change::default().asking(&at, label, choices));
        self.row(key, label, chooser);
    }

    /// A choice that changes the table as a whole.
    pub fn sort(&mut self, key: &str, label: &str, shown: &str, choices: Choices) {
        let chooser = self.chooser(Some(shown.into()), "", Change::default().asking(&self.table, label, choices));
        self.required().row(key, label, chooser);
    }

    pub fn one_of<T: ToString>(&mut self, key: &str, label: &str, options: &[T], usual: &str) {
        let words = options.iter().map(|option| (option.to_string(), title(&option.to_string())));
        self.choice(key, label, Choices::Words(words.collect()), &title(usual));
    }

    /// A list of choices, and a button to add one.
    pub fn choices(&mut self, key: &str, label: &str, choices: &Choices, add: &str) {
        self.each(key, |form| form.choice("", label, choices.clone(), ""));
        self.button(add, Change::default().asking(&self.outline.end_of(&self.at(key)), label, choices.clone()));
    }

    /// A list that holds each of these words at most once.
    pub fn toggles<T: ToString>(&mut self, key: &str, options: &[T]) {
        let list = self.at(key);
        let outline = self.outline;
        let toggle = |option: &T| {
            let held = outline.items(&list).into_iter().find(|item| outline.word(item) == Some(option.to_string()));
            let edit = held.as_ref().map_or_else(|| outline.end_of(&list).set(option.to_string()), Place::remove);
            small(title(&option.to_string()), Change::of([edit])).when(held.is_some(), chosen)
        };
        self.add(row().wrapping().gap(3.0).with_all(options.iter().map(toggle)));
        self.offered.push(list);
    }

    /// The head of an item that has several rows, with a button to remove it.
    pub fn item(&mut self, label: &str, colour: Color) {
        let remove = square_button("×", Change::of([self.table.remove()])).hint("Remove it");
        self.add(row().spread().height(ROW).with(text(label, 13.0).bold().colour(colour)).with(remove));
    }
}
