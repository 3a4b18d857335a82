//! The rows that forms are made of.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::change::{Change, Choices, Input, Takes};
use super::names::{self, Named};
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
    hint: Option<String>,
    /// Every key that has a control.
    pub offered: Vec<Place>,
}

fn small(label: impl Into<String>, action: impl Into<Action>) -> El {
    chip(label, action).height(ROW)
}

fn square_button(label: &str, action: impl Into<Action>) -> El {
    small(label, action).width(ROW).pad(0.0, 0.0)
}

fn remove_button(change: Change) -> El {
    square_button("×", change).hint(say!(form_remove))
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
        for item in self.outline.items(&self.at(key)) {
            self.within(&item, &mut fill);
        }
    }

    pub fn required(&mut self) -> &mut Self {
        self.is_required = true;
        self
    }

    /// Of the next row.
    pub fn hint(&mut self, hint: String) -> &mut Self {
        self.hint = Some(hint);
        self
    }

    pub fn add(&mut self, row: El) {
        self.rows.push(row);
    }

    pub fn heading(&mut self, words: String) {
        self.add(column().pad(0.0, 4.0).with(heading(words)));
    }

    pub fn button(&mut self, label: String, change: Change) {
        self.add(small(label, change));
    }

    /// A line that opens a table's own form, with a button to remove it.
    pub fn link(&mut self, table: &Place, words: String, colour: Color) {
        self.link_with(table, words, colour, None);
    }

    /// As `link`, in a list whose order matters: it has a button to move it up.
    pub fn ordered_link(&mut self, table: &Place, words: String, colour: Color) {
        let raise = (table.index() > Some(0))
            .then(|| square_button("↑", Change::of([Edit::Raise(table.clone())])).hint(say!(form_earlier)));
        self.link_with(table, words, colour, raise);
    }

    fn link_with(&mut self, table: &Place, words: String, colour: Color, button: Option<El>) {
        let frame = column().grow().pad(7.0, 4.0).round(5.0).fill(CARD).on(Change::show(table));
        let line = frame.with(text(words, 12.5).colour(colour));
        let remove = remove_button(Change::of(self.outline.removing(vec![table.clone()])));
        self.add(row().gap(3.0).with(line).with_all(button).with(remove));
    }

    /// A label, a control, and a button that takes its key out.
    fn row(&mut self, key: &str, label: String, control: El) {
        let at = self.at(key);
        let is_required = std::mem::take(&mut self.is_required);
        let remove = if is_required || !self.outline.has(&at) {
            row().width(ROW)
        } else if key.is_empty() {
            remove_button(Change::of([at.remove()]))
        } else {
            square_button("×", Change::of([at.remove()])).hint(say!(form_reset))
        };
        let mut label = row().grow().clipped().with(note(label).one_line());
        if let Some(hint) = self.hint.take() {
            label = label.hint(hint);
        }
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

    pub fn name(&mut self, key: &str, label: String, usual: &str) {
        let line = self.line(&self.at(key), Takes::Text, usual);
        self.row(key, label, line);
    }

    pub fn dice(&mut self, key: &str, label: String, usual: &str) {
        let line = self.line(&self.at(key), Takes::Dice, usual);
        self.row(key, label, line);
    }

    /// Whatever names it follows a change.
    pub fn id(&mut self, ids: Ids) {
        let line = if self.table.index().is_some() {
            self.line(&self.at("id"), Takes::Id(ids), &say!(form_no_value))
        } else {
            // An entry's id is its place, which changes with every letter.
            let field = TextField::of("entry", LONGEST_NAME);
            self.inputs.push(Input { field, place: self.table.clone(), takes: Takes::Id(ids) });
            text_field(field, self.table.name(), "", self.typing).height(ROW).pad(7.0, 0.0)
        };
        self.hint(say!(form_id_hint));
        self.required().row("id", say!(form_id), line);
    }

    pub fn prose(&mut self, key: &str, about: String, longest: usize) {
        let at = self.at(key);
        let field = self.input(&at, Takes::Text, longest);
        self.add(text_area(field, &self.outline.text(&at).unwrap_or_default(), about, self.typing));
        self.offered.push(at);
    }

    fn stepped(&mut self, key: &str, label: String, usual: &str, step: impl Fn(f64, i32) -> Option<toml::Value>) {
        let at = self.at(key);
        let now = self.outline.text(&at).as_deref().unwrap_or(usual).trim().parse().unwrap_or(f64::NAN);
        let arrow = |label, by| square_button(label, Change::of(step(now, by).map(|value| at.set(value)))).repeatable();
        let less = arrow("−", -1);
        let more = arrow("+", 1);
        let line = self.line(&at, Takes::Number, usual).width(CONTROL - 2.0 * ROW - 6.0);
        self.row(key, label, row().gap(3.0).with_all([less, line, more]));
    }

    /// `usual` is its default, or a word for having none. From that, an arrow goes to the first value in range from 1.
    pub fn whole(&mut self, key: &str, label: String, range: RangeInclusive<i32>, by: i32, usual: impl ToString) {
        self.stepped(key, label, &usual.to_string(), |now, way| {
            let next = if now.is_nan() { 1 } else { (now as i32).saturating_add(by * way) };
            Some(next.clamp(*range.start(), *range.end()).into())
        });
    }

    /// In twentieths.
    pub fn ratio(&mut self, key: &str, label: String, usual: f64) {
        self.stepped(key, label, &format!("{usual:.2}"), |now, way| {
            let twentieths = ((now * 20.0).round() + f64::from(way)).clamp(0.0, 400.0);
            (!now.is_nan()).then(|| (twentieths / 20.0).into())
        });
    }

    pub fn flag(&mut self, key: &str, label: String, usual: bool) {
        let at = self.at(key);
        let is_on = self.word(key).parse().unwrap_or(usual);
        let toggle = Change::of([if is_on == usual { at.set(!usual) } else { at.remove() }]);
        let state = if is_on { say!(form_yes) } else { say!(form_no) };
        self.required().row(key, label, small(state, toggle).when(is_on, chosen));
    }

    fn chooser(&self, shown: Option<String>, usual: &str, change: Change) -> El {
        let colour = if shown.is_some() { INK } else { FAINT };
        let words = text(shortened(shown.as_deref().unwrap_or(usual), 20), 13.0).one_line().colour(colour);
        row().height(ROW).pad(7.0, 0.0).round(6.0).fill(CARD).border(LINE).clipped().on(change).with(words)
    }

    pub fn square(&mut self, key: &str, label: String, usual: &str) {
        let at = self.at(key);
        let shown = self.outline.square(&at).map(|square| square.to_string());
        let chooser = self.chooser(shown, usual, Change::default().asking_square(&at));
        let chooser = chooser.hint(say!(form_square_hint));
        self.row(key, label, chooser);
    }

    pub fn choice(&mut self, key: &str, label: String, choices: Choices, usual: &str) {
        let at = self.at(key);
        let shown = self.outline.text(&at).map(|given| name_of_choice(given, &choices));
        let chooser = self.chooser(shown, usual, Change::default().asking(&at, label.clone(), choices));
        self.row(key, label, chooser);
    }

    /// A choice that changes the table as a whole.
    pub fn table_choice(&mut self, key: &str, label: String, shown: String, choices: Choices) {
        let chooser = self.chooser(Some(shown), "", Change::default().asking(&self.table, label.clone(), choices));
        self.required().row(key, label, chooser);
    }

    pub fn one_of(&mut self, key: &str, label: String, options: &[impl Named], usual: &str) {
        self.choice(key, label, Choices::Words(options.iter().map(Named::word).collect()), usual);
    }

    /// A list of choices, and a button to add one.
    pub fn choices(&mut self, key: &str, label: String, choices: &Choices, add: String) {
        self.each(key, |form| form.choice("", label.clone(), choices.clone(), ""));
        self.button(add, Change::default().asking(&self.outline.end_of(&self.at(key)), label, choices.clone()));
    }

    /// A list that holds each of these words at most once.
    pub fn toggles(&mut self, key: &str, options: &[impl Named]) {
        let list = self.at(key);
        let items = self.outline.items(&list);
        let mut buttons = row().wrapping().gap(3.0);
        for option in options {
            let id = option.to_string();
            let held = items.iter().find(|item| self.outline.word(item).as_ref() == Some(&id));
            let edit = match held {
                Some(item) => item.remove(),
                None => self.outline.end_of(&list).set(id),
            };
            buttons = buttons.with(small(option.title(), Change::of([edit])).when(held.is_some(), chosen));
        }
        self.add(buttons);
        self.offered.push(list);
    }

    /// The head of an item that has several rows, with a button to remove it.
    pub fn item(&mut self, label: String, colour: Color) {
        let remove = remove_button(Change::of([self.table.remove()]));
        self.add(row().spread().height(ROW).with(text(label, 13.0).bold().colour(colour)).with(remove));
    }
}

/// What to show for the value that the file gives.
fn name_of_choice(given: String, choices: &Choices) -> String {
    match choices {
        Choices::Words(words) => match words.iter().find(|word| word.id == normalise(&given)) {
            Some(word) => word.name.clone(),
            None => given,
        },
        Choices::Tables(..) | Choices::Levels | Choices::Pictures => given,
        Choices::Kinds => names::entry(Ids::Kinds, &given),
        Choices::Weapons | Choices::AreaWeapons | Choices::Blasts => names::entry(Ids::Weapons, &given),
        Choices::Goals | Choices::Triggers | Choices::Effects | Choices::Entry { .. } => title(&given),
    }
}
