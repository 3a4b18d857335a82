//! The screens round the battle, and the parts that they share.

mod battle_setup;
mod briefing;
mod builder;
mod levels;
mod menu;
mod outfitter;
mod random;
mod report;
mod saves;
mod shop;
mod tally;
mod tutorial;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Phase;
use super::action::Action;
use super::autosave::Exiting;
use super::editor::Editor;

pub use battle_setup::SetupAction;
pub use builder::BuilderAction;
pub use saves::SavesAction;
pub use tutorial::is_in_the_tutorial;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Only until the first frame.
    #[default]
    Starting,
    Menu,
    Tutorial,
    Levels,
    Briefing,
    Builder,
    Saves,
    Battle,
    Report,
    Editor,
    /// The set-up of a campaign.
    NewCampaign,
    Campaign,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_systems(Update, (close_window.in_set(Phase::Input), navigate.in_set(Phase::Act)));
    app.add_plugins((
        menu::plugin,
        levels::plugin,
        battle_setup::plugin,
        briefing::plugin,
        builder::plugin,
        saves::plugin,
        report::plugin,
        tutorial::plugin,
    ));
}

fn navigate(mut actions: MessageReader<Action>, mut editor: Option<ResMut<Editor>>, mut commands: Commands) {
    for action in actions.read() {
        match (action, &mut editor) {
            (Action::Go(next), _) => commands.set_state(*next),
            (Action::Quit, Some(editor)) => editor.quit(&mut commands),
            (Action::Quit, None) => _ = commands.write_message(Action::Exit(Exiting::WhenSaved)),
            (Action::Edit(file), _) => {
                file.clone().map_or_else(Editor::blank, Editor::new).open(&mut commands);
            }
            _ => {}
        }
    }
}

/// The window's own close button asks to quit, like any other.
fn close_window(mut requests: MessageReader<WindowCloseRequested>, mut actions: MessageWriter<Action>) {
    actions.write_batch(requests.read().map(|_| Action::Quit));
}

/// Adds a system that lays out a screen while it is the current one.
pub fn draws<M>(app: &mut App, screen: Screen, system: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>) {
    app.add_systems(Update, system.in_set(Phase::Draw).run_if(in_state(screen)));
}
