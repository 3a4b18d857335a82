//! The editor, worked as its buttons and the mouse would work it.

mod drawing;
mod files;
mod forms;
mod meetings;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::Editor;
use super::dialog::Dialog;
use super::form::{Change, Form};
use super::layout::{folder, panel};
use super::requests::{EditorAction, FileAction};
use super::tools::Tool;
use crate::board::Square;
use crate::content::LevelFile;
use crate::game::ui::{El, TextField, Typing};

fn of(text: &str) -> Editor {
    Editor::new(LevelFile::new("sample", "sample", text))
}

fn with_commands<T>(work: impl FnOnce(&mut Commands) -> T) -> T {
    work(&mut Commands::new(&mut CommandQueue::default(), &World::new()))
}

impl Editor {
    fn act(&mut self, action: EditorAction) {
        with_commands(|commands| self.obey(action, commands)).unwrap();
    }

    /// Says what the designer is told.
    fn on_file(&mut self, action: FileAction) -> String {
        match with_commands(|commands| self.work_on_file(action, commands)) {
            Ok(news) => news.unwrap_or_default(),
            Err(why) => why,
        }
    }

    fn drag(&mut self, tool: Tool, trail: &[[i32; 2]]) -> Result<(), String> {
        self.tools.tool = tool;
        self.use_tool(&trail.iter().map(|&[x, y]| Square::new(x, y)).collect::<Vec<_>>())
    }

    fn click(&mut self, at: [i32; 2]) {
        self.drag(self.tools.tool, &[at]).unwrap();
    }

    fn form(&mut self) -> El {
        let typing = Typing::default();
        let mut inputs = Vec::new();
        let shown = match &self.folder {
            Some(page) => folder::layout(page, &typing, &mut inputs),
            None => panel::layout(self, &typing, &mut inputs),
        };
        self.inputs = inputs;
        shown
    }

    /// The form's last button with this label, or the first control after the last such label.
    #[track_caller]
    fn press(&mut self, label: &str) {
        let change: Change = self.form().action_by(label).unwrap_or_else(|| panic!("there is no {label}"));
        self.change(None, change).unwrap();
    }

    #[track_caller]
    fn choose(&mut self, name: &str) {
        let Some(Dialog::Choose { offers, .. }) = &self.dialog else { panic!("nothing is asked") };
        let offer = offers.iter().find(|offer| offer.name == name).unwrap_or_else(|| panic!("{name} is not offered"));
        self.act(EditorAction::Answer(offer.change.clone()));
    }

    /// Letter by letter, in the form's last field for this key.
    #[track_caller]
    fn type_in(&mut self, key: &str, words: &str) {
        self.form();
        let field: TextField = self.inputs.iter().rfind(|input| input.place.name() == key).unwrap().field;
        for end in 1..=words.len() {
            self.form();
            self.type_into(field, &words[..end]).unwrap();
        }
    }

    fn offered(&self) -> Vec<crate::workshop::Place> {
        let typing = Typing::default();
        let mut form = Form::new(&self.document.outline, &typing);
        panel::fill(&mut form, self);
        form.offered
    }

    fn causes(&self) -> Vec<&str> {
        self.document.findings.iter().map(|finding| finding.cause.as_str()).collect()
    }
}
