//! The team builder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::deletion::{confirm_deletion, delete};
use crate::battle::{audit_recruit, buying_faults};
use crate::content::{Level, Side};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::outfit::{Outfit, Outfitting, points_spent, shop};
use crate::game::ui::*;
use crate::game::words::{buying_fault, save_error, side_name};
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
    stored: Vec<StoredRoster>,
    /// The file that the player is being asked about deleting.
    to_delete: Option<PathBuf>,
}

/// One of the player's own.
struct StoredRoster {
    path: PathBuf,
    /// The roster, or why it cannot be read.
    roster: Result<Roster, String>,
}

fn stored_rosters() -> Vec<StoredRoster> {
    let paths = UserFolder::Rosters.files().into_iter().map(|(path, _)| path);
    paths.map(|path| StoredRoster { roster: Roster::read(&path).map_err(|error| save_error(&error)), path }).collect()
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
                to_delete: None,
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
    let Builder { side, roster, outfitting, set_aside, stored, to_delete } = &mut *builder;
    for typed in typed.read() {
        outfitting.take_name(typed, &mut roster.figures);
        let Typed(field, name) = typed;
        if *field == ROSTER_NAME_FIELD {
            roster.name.clone_from(name);
        }
    }
    for action in outfits.read() {
        outfitting.obey(action, &mut roster.figures);
    }
    for action in actions.read().cloned() {
        match action {
            BuilderAction::Load(loaded) => {
                let replaced = std::mem::replace(roster, loaded);
                if shop::presets(&plan.level).iter().all(|preset| preset.figures != replaced.figures) {
                    *set_aside = Some(replaced);
                }
                outfitting.keep_within(&roster.figures);
            }
            BuilderAction::Store => {
                match roster.store() {
                    Ok(()) => toast.say(say!(builder_saved, name = roster.name)),
                    Err(error) => toast.say(say!(builder_not_saved, cause = save_error(&error))),
                }
                *stored = stored_rosters();
            }
            BuilderAction::AskToDelete(path) => *to_delete = path,
            BuilderAction::Delete(path) => {
                delete(&path, &mut toast);
                *stored = stored_rosters();
                *to_delete = None;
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
    let faults: Vec<_> = buying_faults(level, team).into_iter().map(buying_fault).collect();
    let name = row()
        .gap(12.0)
        .with(badge(builder.side, 22.0))
        .with(title(side_name(level, builder.side), 26.0))
        .with(spacer())
        .with(points_spent(shop::cost(level, team), level.team_points));
    let columns = builder.outfitting.columns(level, builder.side, team, &faults, &typing);
    let body = row().stretched().gap(14.0).with_all(columns).with(library(&builder, level, &typing));
    let is_unchanged = *team == plan.team(builder.side);
    let cancel = button(say!(button_cancel), plan.screen()).when(is_unchanged, |cancel| cancel.key(KeyCode::Escape));
    let refusal = faults.first().map(|fault| say!(builder_not_allowed, fault));
    let accept = primary(say!(builder_accept), BuilderAction::Accept).off(refusal);
    layers.show(Layer::Screen, page(name, body, [cancel, spacer(), accept]));

    if let Some(table) = builder.outfitting.dialog(level, team) {
        layers.show(Layer::Dialog, table);
    }
    if let Some(path) = &builder.to_delete {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, BuilderAction::AskToDelete(None), BuilderAction::Delete(path.clone())),
        );
    }
}

fn library(builder: &Builder, level: &Level, typing: &Typing) -> El {
    let presets = shop::presets(level).into_iter().map(|shop::Preset { name, figures }| {
        let is_current = figures == builder.roster.figures;
        let label = format!("{name} · {}", figures.len());
        chip(label, BuilderAction::Load(Roster { name: String::new(), figures })).when(is_current, chosen)
    });
    let take_back = builder.set_aside.clone().map(|team| chip(say!(builder_take_back), BuilderAction::Load(team)));
    let is_unnamed = builder.roster.name.trim().is_empty();
    let store = chip(say!(builder_save), BuilderAction::Store).off(is_unnamed.then(|| say!(builder_name_it_first)));
    card()
        .width(208.0)
        .gap(6.0)
        .scrolling()
        .with(heading(say!(builder_presets)))
        .with_all(presets)
        .with_all(take_back)
        .with(row().height(6.0))
        .with(heading(say!(builder_own_rosters)))
        .with(text_field(ROSTER_NAME_FIELD, &builder.roster.name, say!(builder_name_placeholder), typing))
        .with(store)
        .with_all(builder.stored.iter().map(|stored| stored_row(stored, level)))
}

fn stored_row(stored: &StoredRoster, level: &Level) -> El {
    let load = match &stored.roster {
        Ok(roster) => {
            let unknown = roster.figures.iter().find_map(|figure| audit_recruit(level, figure).err());
            chip(&roster.name, BuilderAction::Load(roster.clone())).off(unknown)
        }
        Err(error) => chip(say!(builder_unreadable), BuilderAction::Store).off(Some(error)),
    };
    let delete = chip("×", BuilderAction::AskToDelete(Some(stored.path.clone()))).hint(say!(builder_delete_hint));
    row().gap(4.0).rigid().with(load.grow().clipped()).with(delete)
}
