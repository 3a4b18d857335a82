//! The campaign in the window: who is at the screen, what they are deciding, and the AI's work between their turns.

mod actions;
mod choices;
mod council;
mod deals;
mod dialogs;
mod dilemma;
mod ending;
mod estimate;
mod exits;
mod fighting;
mod frame;
mod hand_in;
mod levy;
mod march;
mod muster;
mod new_campaign;
mod news_feed;
mod obey;
mod panel;
mod parts;
mod people;
mod question;
mod refusals;
mod report;
mod screen;
mod sentences;
mod stage;
mod top_bar;
mod town;
mod turning_points;
mod voices;
mod wastes;
mod words;

use bevy::prelude::*;

use super::audio::Sounds;
use super::navigation::{Screen, draws};
use super::pacing::Activity;
use super::{Phase, series};
use crate::save::Settings;
use crate::sound::Sound;
use screen::CampaignScreen;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<actions::CampaignAction>();
    app.add_plugins((series::plugin::<CampaignScreen>, new_campaign::plugin));
    let is_in_town = in_state(Screen::Campaign).or_else(in_state(Screen::NewCampaign));
    app.add_systems(Update, play_wind.in_set(Phase::Draw).run_if(is_in_town));
    let systems = (obey::obey.in_set(Phase::Act), (drive, play_scenes).chain().in_set(Phase::Advance));
    app.add_systems(Update, systems.run_if(in_state(Screen::Campaign)));
    app.init_resource::<town::Scenery>();
    draws(app, Screen::Campaign, frame::draw);
}

fn play_wind(mut sounds: ResMut<Sounds>) {
    sounds.loops = vec![Sound::Wind];
}

fn drive(mut screen: ResMut<CampaignScreen>, mut activity: ResMut<Activity>) {
    let screen = &mut *screen;
    screen.go_on();
    let planned = screen.allowed_march();
    activity.is_working = screen.estimate.follow(&screen.seat.town, planned);
}

/// With reduced motion, a scene is shown whole at once.
fn play_scenes(
    mut screen: ResMut<CampaignScreen>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut sounds: ResMut<Sounds>,
    mut activity: ResMut<Activity>,
) {
    let Some(stage) = screen.stage.as_mut().filter(|stage| !stage.is_over()) else { return };
    if settings.reduced_motion {
        stage.shown = stage.steps.len();
    }
    sounds.effects.extend(stage.advance(time.delta_secs()).into_iter().map(Into::into));
    activity.is_working = true;
}

#[cfg(test)]
mod tests;
