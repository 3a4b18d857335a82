//! The team builder.

use bevy::prelude::*;
use strum::VariantArray;

use super::plan::Plan;
use super::{Screen, draws, shop};
use crate::battle::{SQUAD_NAMES, audit_recruit, buying_faults, squad_count};
use crate::content::{KindId, Level, Name, Quality, Recruit, Side, title as capitalised};
use crate::game::Phase;
use crate::game::action::{Action, Field};
use crate::game::theme::*;
use crate::game::words::{plain, rank, side_name};
use crate::save::{Roster, Shelf};

const MOST_GEAR: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open, edit.run_if(in_state(Screen::Builder))).in_set(Phase::Act).run_if(resource_exists::<Plan>),
    );
    draws(app, Screen::Builder, draw);
}

#[derive(Clone, Debug, PartialEq)]
pub enum BuilderAction {
    Open(Side),
    Select(usize),
    /// Replaces the selected figure.
    Change(Recruit),
    Add(Recruit),
    Remove,
    /// Takes a preset or a stored roster, with its name.
    Load(Roster),
    Store,
    Accept,
}

#[derive(Resource)]
struct Builder {
    side: Side,
    roster: Roster,
    selected: usize,
    /// The player's own, or why each cannot be read.
    stored: Vec<Result<Roster, String>>,
}

fn stored_rosters() -> Vec<Result<Roster, String>> {
    Shelf::Rosters.files().iter().map(|(path, _)| Roster::read(path).map_err(|error| error.to_string())).collect()
}

fn open(mut actions: MessageReader<Action>, plan: Res<Plan>, mut commands: Commands) {
    for action in actions.read() {
        if let &Action::Builder(BuilderAction::Open(side)) = action {
            let roster = Roster { name: String::new(), figures: plan.team(side) };
            commands.insert_resource(Builder { side, roster, selected: 0, stored: stored_rosters() });
            commands.set_state(Screen::Builder);
        }
    }
}

fn edit(
    mut actions: MessageReader<Action>,
    mut builder: ResMut<Builder>,
    mut plan: ResMut<Plan>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Builder { side, roster, selected, stored } = &mut *builder;
    for action in actions.read().cloned() {
        match (action, roster.figures.get_mut(*selected)) {
            (Action::Typed(Field::RosterName, name), _) => roster.name = name,
            (Action::Typed(Field::FigureName, name), Some(figure)) => {
                figure.name = (!name.trim().is_empty()).then(|| Name::new(name.trim()))
            }
            (Action::Builder(BuilderAction::Select(index)), _) => *selected = index,
            (Action::Builder(BuilderAction::Change(changed)), Some(figure)) => *figure = changed,
            (Action::Builder(BuilderAction::Remove), Some(_)) => _ = roster.figures.remove(*selected),
            (Action::Builder(BuilderAction::Add(recruit)), _) => {
                *selected = roster.figures.len();
                roster.figures.push(recruit);
            }
            (Action::Builder(BuilderAction::Load(loaded)), _) => *roster = loaded,
            (Action::Builder(BuilderAction::Store), _) => {
                toast.say(
                    roster
                        .store()
                        .map_or_else(|error| format!("Not saved: {error}"), |()| format!("Saved {}", roster.name)),
                );
                *stored = stored_rosters();
            }
            (Action::Builder(BuilderAction::Accept), _) => {
                plan.rosters.insert(*side, roster.figures.clone());
                commands.set_state(Screen::Briefing);
            }
            _ => {}
        }
        *selected = (*selected).min(roster.figures.len().saturating_sub(1));
    }
}

fn draw(builder: Res<Builder>, plan: Res<Plan>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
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
    let list =
        column().grow().gap(5.0).scrolling().with_all((0..team.len()).map(|index| listing(&builder, level, index)));
    let list =
        column().grow().gap(8.0).with(list).with(button("Hire another", BuilderAction::Add(recruit)).height(34.0));
    let problems = faults.iter().map(|fault| text(format!("Not allowed: {fault}."), 13.5).colour(RED));
    let advice = shop::advice(level, team).into_iter().map(|warning| text(warning, 13.5).colour(AMBER));
    let middle = column()
        .width(430.0)
        .gap(8.0)
        .scrolling()
        .with_all(team.get(builder.selected).map(|figure| editor(level, figure, &typing)))
        .with_all(problems.chain(advice));
    let body = row().stretched().gap(14.0).with(list).with(middle).with(library(&builder, level, &typing));
    let accept = primary("Use this team", BuilderAction::Accept)
        .off(faults.first().map(|fault| format!("Not allowed: {fault}")));
    layers.show(
        Layer::Screen,
        page(name, body, [button("Cancel", Screen::Briefing).key(KeyCode::Escape), spacer(), accept]),
    );
}

fn listing(builder: &Builder, level: &Level, index: usize) -> El {
    let (team, catalogue) = (&builder.roster.figures, &level.catalogue);
    let figure = &team[index];
    let squad = SQUAD_NAMES.get(index % squad_count(level.team_points, team.len())).copied().unwrap_or_default();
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
    item.with(portrait(catalogue, figure.kind, figure.weapon, builder.side, 40.0))
        .with(details)
        .with(note(capitalised(squad)))
        .with(price)
}

fn editor(level: &Level, figure: &Recruit, typing: &Typing) -> El {
    let catalogue = &level.catalogue;
    let changed = |change: &dyn Fn(&mut Recruit)| {
        let mut figure = figure.clone();
        change(&mut figure);
        BuilderAction::Change(figure)
    };
    let (kind, guns) =
        (catalogue.kind(figure.kind), shop::weapons(catalogue, false).into_iter().map(Some).collect::<Vec<_>>());
    let values: Vec<_> = (0..catalogue.armour.len() as i32).collect();
    let priced = |label: &str, points: i32| format!("{label} · {points} points");
    let protection = |value: i32| catalogue.armour.get(value as usize).copied().unwrap_or(0);
    let worth = |value: i32| if value == 0 { "None".into() } else { format!("+{value} toughness") };
    let weapon = figure.weapon.map(|id| catalogue.weapon(id));
    let profile = weapon.map(|weapon| {
        let traits: String = weapon.traits.iter().map(|name| format!(", {}", plain(name))).collect();
        let burst = if weapon.shots > 1 { format!(", bursts of {}", weapon.shots) } else { String::new() };
        format!("{} to wound, range {} / {}{burst}{traits}", weapon.damage, weapon.short, weapon.long)
    });
    let gear = shop::weapons(catalogue, true).into_iter().map(|id| {
        let carried = figure.gear.iter().filter(|&&held| held == id).count();
        stepper(
            &format!("{} each", priced(&capitalised(id.as_str()), catalogue.weapon(id).points)),
            carried.to_string(),
            |by| {
                changed(&|figure| match figure.gear.iter().position(|&held| held == id) {
                    _ if by > 0 => figure.gear.extend((figure.gear.len() < MOST_GEAR).then_some(id)),
                    Some(index) => _ = figure.gear.remove(index),
                    None => {}
                })
            },
        )
    });
    let aside = |words: String| text(words, 12.0).colour(FAINT.mix(&MUTED, 0.5));
    let rows = [
        row().with(note("Name").grow()).with(text_field(
            Field::FigureName,
            figure.name.map_or("", Name::as_str),
            "chosen at random",
            typing,
        )),
        stepper(&priced("Role", kind.points), capitalised(figure.kind.as_str()), |by| {
            changed(&|figure| figure.kind = cycled(&shop::kinds(catalogue), figure.kind, by))
        }),
        stepper(
            &priced("Quality", catalogue.qualities.get(&figure.quality).copied().unwrap_or(0)),
            capitalised(figure.quality.into()),
            |by| changed(&|figure| figure.quality = cycled(Quality::VARIANTS, figure.quality, by)),
        ),
        aside(format!(
            "{} AP, {:+} to shooting, melee and nerve, toughness {}",
            figure.quality.action_points(),
            figure.quality.bonus(),
            kind.toughness
        )),
        stepper(
            &priced("Weapon", weapon.map_or(0, |weapon| weapon.points)),
            figure.weapon.map_or("None".into(), |id| capitalised(id.as_str())),
            |by| changed(&|figure| figure.weapon = cycled(&guns, figure.weapon, by)),
        ),
        aside(profile.unwrap_or_default()),
        stepper(&priced("Armour", protection(figure.armour)), worth(figure.armour), |by| {
            changed(&|figure| figure.armour = cycled(&values, figure.armour, by))
        }),
        stepper(&priced("Spacesuit", protection(figure.suit)), worth(figure.suit), |by| {
            changed(&|figure| figure.suit = cycled(&values, figure.suit, by))
        }),
        aside("The better of the two counts, and a suit only while it is worn.".into()),
    ];
    card().rigid().gap(6.0).with_all(rows).with_all(gear).with(chip("Dismiss this figure", BuilderAction::Remove))
}

fn library(builder: &Builder, level: &Level, typing: &Typing) -> El {
    let presets = shop::presets(level).into_iter().map(|(name, figures)| {
        let is_current = figures == builder.roster.figures;
        chip(format!("{name} · {}", figures.len()), BuilderAction::Load(Roster { name: String::new(), figures }))
            .when(is_current, chosen)
    });
    let stored = builder.stored.iter().map(|stored| match stored {
        Ok(roster) => {
            let unknown = roster.figures.iter().find_map(|figure| audit_recruit(level, figure).err());
            chip(&roster.name, BuilderAction::Load(roster.clone())).off(unknown)
        }
        Err(error) => chip("Unreadable roster", BuilderAction::Store).off(Some(error)),
    });
    let store = chip("Save roster", BuilderAction::Store)
        .off(builder.roster.name.trim().is_empty().then_some("Give the roster a name first"));
    let frame = card()
        .width(208.0)
        .gap(6.0)
        .scrolling()
        .with(heading("Ready-made"))
        .with_all(presets)
        .with(row().height(6.0))
        .with(heading("Your rosters"));
    frame
        .with(text_field(Field::RosterName, &builder.roster.name, "name this team", typing))
        .with(store)
        .with_all(stored)
}
