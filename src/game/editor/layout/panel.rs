//! The panel on the right: the level's keys and lists, or the form for whatever is being inspected.

use strum::VariantArray;

use super::games;
use crate::game::editor::Editor;
use crate::game::editor::form::{self, Form, Input};
use crate::game::editor::requests::{EditorAction, SelectionAction, Tab};
use crate::game::ui::*;
use crate::workshop::{Outline, Place};

pub fn layout(editor: &Editor, typing: &Typing, inputs: &mut Vec<Input>) -> El {
    let outline = &editor.document.outline;
    let tabs = row().gap(3.0).rigid().with_all(Tab::VARIANTS.iter().map(|&tab| tab_button(tab, editor.tab)));
    let head = editor.focus.as_ref().map(|table| head(table, outline));
    let mut form = Form::new(outline, typing);
    fill(&mut form, editor);
    let identity = (editor.tab as u8, editor.focus.as_ref().map(form::name_of));
    column().gap(8.0).with(tabs).with_all(head).with(form.finish(inputs).grow().known_as(identity))
}

pub fn fill(form: &mut Form, editor: &Editor) {
    let level = &editor.document.level;
    if let Some(table) = &editor.focus {
        form::inspect(form, table, level);
        return;
    }
    match editor.tab {
        Tab::Level => form::level_tab(form, level),
        Tab::Script => form::script_tab(form, level),
        Tab::Figures => form::figures_tab(form, level),
        Tab::Kit => form::kit_tab(form, level),
        Tab::Games => match &editor.trial {
            Some(trial) => form.add(games::layout(trial, level, editor.wanted_share)),
            None => form.add(note(say!(editor_no_games))),
        },
    }
}

fn tab_button(tab: Tab, open: Tab) -> El {
    let name = match tab {
        Tab::Level => say!(editor_tab_level),
        Tab::Script => say!(editor_tab_script),
        Tab::Figures => say!(editor_tab_figures),
        Tab::Kit => say!(editor_tab_kit),
        Tab::Games => say!(editor_tab_games),
    };
    chip(name, EditorAction::ShowTab(tab)).height(26.0).pad(0.0, 0.0).grow().when(tab == open, chosen)
}

/// Over the form for a table.
fn head(table: &Place, outline: &Outline) -> El {
    let back = chip("←", EditorAction::Back).height(24.0);
    let name = text(form::name_of(table), 15.0).bold().one_line();
    let find = outline
        .anchor(table)
        .map(|at| chip(say!(editor_find), EditorAction::LookAt(at)).hint(say!(editor_find_hint)).height(24.0));
    let delete = chip(say!(editor_delete), EditorAction::Selection(SelectionAction::Delete)).height(24.0);
    row().gap(6.0).rigid().with_all([back, name, spacer()]).with_all(find).with(delete)
}
