//! The panel on the right: the level's keys and lists, or the form for whatever is being inspected.

use bevy::prelude::*;
use strum::{Display, VariantArray};

use super::Editor;
use super::actions::EditorAction;
use super::form::{self, Form, Input};
use super::selection::SelectionAction;
use crate::game::ui::*;
use crate::workshop::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Display, VariantArray)]
pub enum Tab {
    #[default]
    Level,
    Script,
    Figures,
    Kit,
    /// Those that the AI has played on it.
    Games,
}

impl Tab {
    /// The one that lists a table.
    pub fn of(table: &Place) -> Option<Self> {
        match table.start(1).name() {
            "event" | "objective" | "lesson" => Some(Self::Script),
            "figure" | "defenders" => Some(Self::Figures),
            "kinds" | "weapons" => Some(Self::Kit),
            _ => None,
        }
    }
}

pub fn fill(form: &mut Form, editor: &Editor) {
    let level = &editor.document.level;
    match (&editor.focus, editor.tab) {
        (Some(table), _) => form::inspect(form, table, level),
        (None, Tab::Level) => form::level_tab(form, level),
        (None, Tab::Script) => form::script_tab(form, level),
        (None, Tab::Figures) => form::figures_tab(form, level),
        (None, Tab::Kit) => form::kit_tab(form, level),
        (None, Tab::Games) => match &editor.trial {
            Some(trial) => form.add(trial.panel(&editor.document, editor.wanted_share)),
            None => {
                form.add(note("Simulate (F6) has the AI play the level, and shows here who wins and what happens."))
            }
        },
    }
}

pub fn layout(editor: &Editor, typing: &Typing, inputs: &mut Vec<Input>) -> El {
    let tab = |&tab: &Tab| {
        chip(tab.to_string(), EditorAction::Turn(tab)).height(26.0).pad(0.0, 0.0).grow().when(tab == editor.tab, chosen)
    };
    let head = editor.focus.as_ref().map(|table| {
        let at = editor
            .document
            .outline
            .anchor(table)
            .map(|(_, at)| chip("Find", EditorAction::LookAt(at)).hint("On the map"));
        let buttons = at.into_iter().chain([chip("Delete", EditorAction::Selection(SelectionAction::Delete))]);
        let name = text(form::name_of(table), 15.0).bold().one_line();
        row()
            .gap(6.0)
            .rigid()
            .with_all([chip("←", EditorAction::Back).height(24.0), name, spacer()])
            .with_all(buttons.map(|button| button.height(24.0)))
    });
    let mut form = Form::new(&editor.document.outline, typing);
    fill(&mut form, editor);

    let tabs = row().gap(3.0).rigid().with_all(Tab::VARIANTS.iter().map(tab));
    column()
        .gap(8.0)
        .with(tabs)
        .with_all(head)
        .with(form.finish(inputs).grow().known_as((editor.tab as u8, editor.focus.as_ref().map(form::name_of))))
}
