//! In a browser, the report offers the battle's link.

use bevy::prelude::*;

use super::Report;
use crate::game::Phase;
use crate::game::background::Background;
use crate::game::battle::BattleScreen;
use crate::game::navigation::{Screen, ShareLink};
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::play::Challenge;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Report), ask.after(super::compile));
    app.add_systems(
        Update,
        offer.in_set(Phase::Advance).run_if(in_state(Screen::Report).and_then(resource_exists::<Report>)),
    );
}

#[derive(Resource)]
struct Finding(Background<Challenge>);

fn ask(report: Option<Res<Report>>, battle: Res<BattleScreen>, mut commands: Commands) {
    let report = report.filter(|report| report.award.is_some());
    let challenge = report.map(|report| Challenge(report.setup.clone(), battle.seat.status.players.clone()));
    commands.insert_resource(Finding(challenge.map(Background::of).unwrap_or_default()));
}

fn offer(mut finding: ResMut<Finding>, mut report: ResMut<Report>, mut activity: ResMut<Activity>) {
    activity.wants_a_frame |= finding.0.is_working();
    if let Some(link) = finding.0.take() {
        let own = link.is_none().then(|| say!(challenge_needs_own_settings));
        let button = button(say!(challenge_a_friend), ShareLink(link.unwrap_or_default())).border(AMBER);
        report.challenge = Some(button.hint(say!(challenge_hint)).off(own));
    }
}
