//! The screens round the battle, one a file.

mod briefing;
mod builder;
mod help;
mod levels;
mod menu;
mod outfitter;
mod plan;
mod report;
mod saves;
mod shop;
mod tally;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
pub use builder::BuilderAction;
pub use plan::SetupAction;
pub use saves::SavesAction;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Only until the first frame.
    #[default]
    Starting,
    Menu,
    Levels,
    Briefing,
    Builder,
    Saves,
    Battle,
    Report,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_systems(Update, navigate.in_set(Phase::Act));
    app.add_plugins((
        menu::plugin,
        levels::plugin,
        plan::plugin,
        briefing::plugin,
        builder::plugin,
        saves::plugin,
        report::plugin,
        help::plugin,
    ));
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action {
            Action::Go(next) => screen.set(*next),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

/// Adds a system that lays out a screen while it is the current one.
fn draws<M>(app: &mut App, screen: Screen, system: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>) {
    app.add_systems(Update, system.in_set(Phase::Draw).run_if(in_state(screen)));
}
