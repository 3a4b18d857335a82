//! The team builder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::saves::{confirm_deletion, delete};
use crate::battle::{audit_recruit, buying_faults};
use crate::content::{Level, Side};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::outfit::{Outfit, Outfitting, shop};
use crate::game::ui::TextField;
use crate::game::ui::*;
use crate::game::words::side_name;
use crate::save::{Roster, UserFolder};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BuilderAction>().add_systems(
        Update,
        (open, edit.run_if(in_state(Screen::Builder))).in_set(Phase::Act).run_if(resource_exists::<BattleSetup>),
    );
    draws(app, Screen::Builder, draw);
}

const ROSTER_NAME_FIELD: TextField = TextField::text("roster", 24);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum BuilderAction {
    Open(Side),

    /// Takes a preset or a stored roster, with its name.
    Load(Roster),
    Store,
    AskToDelete(Option<PathBuf>),
    Delete(PathBuf),
    Accept,
}

#[derive(Resource)]
struct Builder {
    side: Side,
    roster: Roster,
    outfitting: Outfitting,
    /// The team as it was before a ready-made one replaced it, if it had been changed.
    set_aside: Option<Roster>,
    /// The player's own, or why each cannot be read.
    stored: Vec<(PathBuf, Result<Roster, String>)>,
    /// The file that the player is being asked about deleting.
    doomed: Option<PathBuf>,
}

fn stored_rosters() -> Vec<(PathBuf, Result<Roster, String>)> {
    let read = |(path, _): (PathBuf, _)| (path.clone(), Roster::read(&path).map_err(|error| error.to_string()));
    UserFolder::Rosters.files().into_iter().map(read).collect()
}

fn open(mut actions: MessageReader<BuilderAction>, plan: Res<BattleSetup>, mut commands: Commands) {
    for action in actions.read() {
        if let &BuilderAction::Open(side) = action {
            let roster = Roster { name: String::new(), figures: plan.team(side) };
            commands.insert_resource(Builder {
                side,
                roster,
                outfitting: Outfitting::default(),
                set_aside: None,
                stored: stored_rosters(),
                doomed: None,
            });
            commands.set_state(Screen::Builder);
        }
    }
}

fn edit(
    mut actions: MessageReader<BuilderAction>,
    mut outfits: MessageReader<Outfit>,
    mut typed: MessageReader<Typed>,
    mut builder: ResMut<Builder>,
    mut plan: ResMut<BattleSetup>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Builder { side, roster, outfitting, set_aside, stored, doomed } = &mut *builder;
    for typed in typed.read() {
        outfitting.take_name(typed, &mut roster.figures);
        if typed.0 == ROSTER_NAME_FIELD {
            roster.name.clone_from(&typed.1);
        }
    }
    outfits.read().for_each(|action| outfitting.obey(action, &mut roster.figures));
    for action in actions.read().cloned() {
        match action {
            BuilderAction::Load(loaded) => {
                let replaced = std::mem::replace(roster, loaded);
                if shop::presets(&plan.level).iter().all(|(_, preset)| *preset != replaced.figures) {
                    *set_aside = Some(replaced);
                }
                outfitting.keep_within(&roster.figures);
            }
            BuilderAction::Store => {
                toast.say(
                    roster
                        .store()
                        .map_or_else(|error| format!("Not saved: {error}"), |()| format!("Saved {}", roster.name)),
                );
                *stored = stored_rosters();
            }
            BuilderAction::AskToDelete(path) => *doomed = path,
            BuilderAction::Delete(path) => {
                delete(&path, &mut toast);
                *stored = stored_rosters();
                *doomed = None;
            }
            BuilderAction::Accept => {
                plan.rosters.insert(*side, roster.figures.clone());
                commands.set_state(plan.screen());
            }
            BuilderAction::Open(_) => {}
        }
    }
}

fn draw(builder: Res<Builder>, plan: Res<BattleSetup>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let level = &plan.level;
    let team = &builder.roster.figures;
    let spent = shop::cost(level, team);
    let faults = buying_faults(level, team);
    let points = text(format!("{spent} / {} points", level.team_points), 22.0)
        .bold()
        .colour(if spent > level.team_points { RED } else { CYAN });
    let name = row()
        .gap(12.0)
        .with(badge(builder.side, 22.0))
        .with(title(side_name(level, builder.side), 26.0))
        .with(spacer())
        .with(points);

    let columns = builder.outfitting.columns(level, builder.side, team, &faults, &typing);
    let body = row().stretched().gap(14.0).with_all(columns).with(library(&builder, level, &typing));
    let accept = primary("Use this team", BuilderAction::Accept)
        .off(faults.first().map(|fault| format!("Not allowed: {fault}")));
    layers.show(
        Layer::Screen,
        page(
            name,
            body,
            [
                button("Cancel", plan.screen())
                    .when(*team == plan.team(builder.side), |cancel| cancel.key(KeyCode::Escape)),
                spacer(),
                accept,
            ],
        ),
    );
    builder.outfitting.dialog(level, team).into_iter().for_each(|table| layers.show(Layer::Dialog, table));
    if let Some(path) = &builder.doomed {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, BuilderAction::AskToDelete(None), BuilderAction::Delete(path.clone())),
        );
    }
}

fn library(builder: &Builder, level: &Level, typing: &Typing) -> El {
    let presets = shop::presets(level).into_iter().map(|(name, figures)| {
        let is_current = figures == builder.roster.figures;
        chip(format!("{name} · {}", figures.len()), BuilderAction::Load(Roster { name: String::new(), figures }))
            .when(is_current, chosen)
    });
    let stored = builder.stored.iter().map(|(path, stored)| {
        let load = match stored {
            Ok(roster) => {
                let unknown = roster.figures.iter().find_map(|figure| audit_recruit(level, figure).err());
                chip(&roster.name, BuilderAction::Load(roster.clone())).off(unknown)
            }
            Err(error) => chip("Unreadable roster", BuilderAction::Store).off(Some(error)),
        };
        row()
            .gap(4.0)
            .rigid()
            .with(load.grow().clipped())
            .with(chip("×", BuilderAction::AskToDelete(Some(path.clone()))).hint("Delete this roster"))
    });
    let store = chip("Save roster", BuilderAction::Store)
        .off(builder.roster.name.trim().is_empty().then_some("Give the roster a name first"));
    let frame = card()
        .width(208.0)
        .gap(6.0)
        .scrolling()
        .with(heading("Ready-made"))
        .with_all(presets)
        .with_all(builder.set_aside.clone().map(|team| chip("Back to my own team", BuilderAction::Load(team))))
        .with(row().height(6.0))
        .with(heading("Your rosters"));
    frame
        .with(text_field(ROSTER_NAME_FIELD, &builder.roster.name, "name this team", typing))
        .with(store)
        .with_all(stored)
}
