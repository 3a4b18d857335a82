//! The team builder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::saves::{confirm_deletion, delete};
use super::{outfitter, shop, weapon_table};
use crate::battle::{SQUAD_NAMES, audit_recruit, buying_faults, squad_count};
use crate::content::{KindId, Level, Name, Recruit, Side};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::ui::TextField;
use crate::game::ui::*;
use crate::game::words::{plain, rank, side_name};
use crate::save::{Roster, Shelf};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BuilderAction>().add_systems(
        Update,
        (open, edit.run_if(in_state(Screen::Builder))).in_set(Phase::Act).run_if(resource_exists::<BattleSetup>),
    );
    draws(app, Screen::Builder, draw);
}

const ROSTER_NAME_FIELD: TextField = TextField::text("roster", 24);
pub const FIGURE_NAME_FIELD: TextField = TextField::text("figure", 24);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum BuilderAction {
    Open(Side),
    Select(usize),
    /// Replaces the selected figure.
    Change(Recruit),
    Add(Recruit),
    Remove,
    /// Opens or shuts the table of weapons.
    Compare(bool),
    /// Swaps the selected figure with the next, which is in the next squad.
    Shift,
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
    selected: usize,
    /// The team as it was before a ready-made one replaced it, if it had been changed.
    set_aside: Option<Roster>,
    /// The player's own, or why each cannot be read.
    stored: Vec<(PathBuf, Result<Roster, String>)>,
    /// The file that the player is being asked about deleting.
    doomed: Option<PathBuf>,
    is_comparing: bool,
}

fn stored_rosters() -> Vec<(PathBuf, Result<Roster, String>)> {
    let read = |(path, _): (PathBuf, _)| (path.clone(), Roster::read(&path).map_err(|error| error.to_string()));
    Shelf::Rosters.files().into_iter().map(read).collect()
}

fn open(mut actions: MessageReader<BuilderAction>, plan: Res<BattleSetup>, mut commands: Commands) {
    for action in actions.read() {
        if let &BuilderAction::Open(side) = action {
            let roster = Roster { name: String::new(), figures: plan.team(side) };
            commands.insert_resource(Builder {
                side,
                roster,
                selected: 0,
                set_aside: None,
                stored: stored_rosters(),
                doomed: None,
                is_comparing: false,
            });
            commands.set_state(Screen::Builder);
        }
    }
}

fn edit(
    (mut actions, mut typed): (MessageReader<BuilderAction>, MessageReader<Typed>),
    mut builder: ResMut<Builder>,
    mut plan: ResMut<BattleSetup>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Builder { side, roster, selected, set_aside, stored, doomed, is_comparing } = &mut *builder;
    for Typed(field, name) in typed.read() {
        match (*field, roster.figures.get_mut(*selected)) {
            (ROSTER_NAME_FIELD, _) => roster.name.clone_from(name),
            (FIGURE_NAME_FIELD, Some(figure)) => {
                figure.name = (!name.trim().is_empty()).then(|| Name::new(name.trim()))
            }
            _ => {}
        }
    }
    for action in actions.read().cloned() {
        match (action, roster.figures.get_mut(*selected)) {
            (BuilderAction::Select(index), _) => *selected = index,
            (BuilderAction::Compare(is_open), _) => *is_comparing = is_open,
            (BuilderAction::Change(changed), Some(figure)) => *figure = changed,
            (BuilderAction::Remove, Some(_)) => _ = roster.figures.remove(*selected),
            (BuilderAction::Add(recruit), _) => {
                *selected = roster.figures.len();
                roster.figures.push(recruit);
            }
            (BuilderAction::Load(loaded), _) => {
                let replaced = std::mem::replace(roster, loaded);
                if shop::presets(&plan.level).iter().all(|(_, preset)| *preset != replaced.figures) {
                    *set_aside = Some(replaced);
                }
            }
            (BuilderAction::Shift, Some(_)) => {
                let next = (*selected + 1) % roster.figures.len();
                roster.figures.swap(*selected, next);
                *selected = next;
            }
            (BuilderAction::Store, _) => {
                toast.say(
                    roster
                        .store()
                        .map_or_else(|error| format!("Not saved: {error}"), |()| format!("Saved {}", roster.name)),
                );
                *stored = stored_rosters();
            }
            (BuilderAction::AskToDelete(path), _) => *doomed = path,
            (BuilderAction::Delete(path), _) => {
                delete(&path, &mut toast);
                (*stored, *doomed) = (stored_rosters(), None);
            }
            (BuilderAction::Accept, _) => {
                plan.rosters.insert(*side, roster.figures.clone());
                commands.set_state(plan.screen());
            }
            _ => {}
        }
        *selected = (*selected).min(roster.figures.len().saturating_sub(1));
    }
}

fn draw(builder: Res<Builder>, plan: Res<BattleSetup>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let (level, team) = (&plan.level, &builder.roster.figures);
    let (spent, faults) = (shop::cost(level, team), buying_faults(level, team));
    let points = text(format!("{spent} / {} points", level.team_points), 22.0)
        .bold()
        .colour(if spent > level.team_points { RED } else { CYAN });
    let name = row()
        .gap(12.0)
        .with(badge(builder.side, 22.0))
        .with(title(side_name(level, builder.side), 26.0))
        .with(spacer())
        .with(points);

    let recruit = team.last().map_or(Recruit::plain(KindId::new("leader")), |last| Recruit {
        kind: KindId::new("trooper"),
        name: None,
        ..last.clone()
    });
    let squads = squad_count(level.team_points, team.len());
    let squad = |number: usize| {
        let name =
            heading(&SQUAD_NAMES.get(number).map_or(format!("Squad {}", number + 1), |name| format!("{name} squad")));
        [name].into_iter().chain((number..team.len()).step_by(squads).map(|index| listing(&builder, level, index)))
    };
    let list = column().grow().gap(4.0).scrolling().with_all((0..squads).flat_map(squad));
    let list =
        column().grow().gap(8.0).with(list).with(button("Hire another", BuilderAction::Add(recruit)).height(34.0));
    let problems = faults.iter().map(|fault| text(format!("Not allowed: {fault}."), 13.5).colour(RED));
    let advice = shop::advice(level, team).into_iter().map(|warning| text(warning, 13.5).colour(AMBER));
    let remarks: Vec<_> = problems.chain(advice).collect();
    let middle = column()
        .width(430.0)
        .gap(8.0)
        .scrolling()
        .with_all(team.get(builder.selected).map(|figure| outfitter::layout(level, figure, &typing)))
        .with_all((!remarks.is_empty()).then(|| card().rigid().gap(4.0).with_all(remarks)));
    let body = row().stretched().gap(14.0).with(list).with(middle).with(library(&builder, level, &typing));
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
    if let Some(figure) = team.get(builder.selected).filter(|_| builder.is_comparing) {
        layers.show(Layer::Dialog, weapon_table::layout(level, figure));
    }
    if let Some(path) = &builder.doomed {
        layers.show(
            Layer::Dialog,
            confirm_deletion(path, BuilderAction::AskToDelete(None), BuilderAction::Delete(path.clone())),
        );
    }
}

fn listing(builder: &Builder, level: &Level, index: usize) -> El {
    let (team, catalogue) = (&builder.roster.figures, &level.catalogue);
    let figure = &team[index];

    let rank = rank(figure.quality, figure.kind);
    let protection = [("armour", figure.armour), ("suit", figure.suit)]
        .into_iter()
        .filter(|(_, value)| *value > 0)
        .map(|(what, value)| format!("{what} {value}"));
    let kit: Vec<_> = figure.weapons().map(plain).chain(protection).collect();
    let name = text(figure.name.map_or(rank.clone(), |name| format!("{name} · {rank}")), 14.0).bold().one_line();
    let details = column().grow().clipped().with(name).with(text(kit.join(", "), 12.5).colour(MUTED).one_line());
    let item = row()
        .gap(10.0)
        .pad(10.0, 4.0)
        .round(8.0)
        .rigid()
        .fill(CARD)
        .border(LINE)
        .on(BuilderAction::Select(index))
        .when(index == builder.selected, chosen);
    let price = row()
        .width(30.0)
        .style(|node| node.justify_content = JustifyContent::End)
        .with(text(catalogue.price(figure).to_string(), 15.0).bold());
    item.with(likeness_of_recruit(catalogue, figure, builder.side, 38.0)).with(details).with(price)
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
