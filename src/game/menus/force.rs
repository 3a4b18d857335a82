//! Buying the defender's force.

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use crate::battle::roster_faults;
use crate::battle::{force_list, force_points};
use crate::content::{Recruit, Side, title as capitalised};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::outfit::shop;
use crate::game::ui::*;
use crate::game::words::{abilities, count, side_name};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ForceAction>().init_resource::<Force>();
    app.add_systems(OnEnter(Screen::Force), |plan: Res<BattleSetup>, mut force: ResMut<Force>| {
        force.0 = plan.rosters.get(&Side::Defender).cloned().unwrap_or_default()
    });
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Force)));
    draws(app, Screen::Force, draw);
}

#[derive(Resource, Default)]
struct Force(Vec<Recruit>);

#[derive(Message, Clone, PartialEq)]
enum ForceAction {
    /// So many of these.
    Have(Recruit, usize),
    Accept,
    LeaveToChance,
}

fn obey(
    mut actions: MessageReader<ForceAction>,
    mut force: ResMut<Force>,
    mut plan: ResMut<BattleSetup>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            ForceAction::Have(recruit, number) => {
                force.0.retain(|other| other != recruit);
                force.0.extend(vec![recruit.clone(); *number]);
                continue;
            }
            ForceAction::Accept => {
                plan.rosters.insert(Side::Defender, force.0.clone());
            }
            ForceAction::LeaveToChance => {
                plan.rosters.remove(&Side::Defender);
            }
        }
        commands.set_state(Screen::Briefing);
    }
}

fn draw(force: Res<Force>, plan: Res<BattleSetup>, mut layers: ResMut<Layers>) {
    let level = &plan.level;
    let catalogue = &plan.level.catalogue;
    let spent = shop::cost(level, &force.0);
    let allowed = force_points(level);
    let offers = force_list(level).into_iter().map(|(recruit, _)| {
        let kind = catalogue.kind(recruit.kind);
        let price = catalogue.price(&recruit);
        let had = force.0.iter().filter(|other| **other == recruit).count();
        let most = had + ((allowed - spent).max(0) / price.max(1)) as usize;
        let have = |number: usize| ForceAction::Have(recruit.clone(), number.min(most));
        let name = catalogue.kind_name(recruit.kind)
            + &recruit.weapon.map_or(String::new(), |gun| format!(" with {}", catalogue.weapon_name(gun)));
        let profile = format!(
            "Toughness {}, {}, melee {:+} for {}",
            kind.toughness,
            count(kind.wounds as usize, "wound"),
            kind.melee,
            kind.melee_damage
        );
        let words = column()
            .grow()
            .with(text(capitalised(&name), 16.0).bold())
            .with(note(profile))
            .with_all(abilities(catalogue, kind).iter().map(|words| text(capitalised(words), 13.0).colour(AMBER)));
        let number = stepper(&count(price as usize, "point"), had.to_string(), |by| {
            have(had.saturating_add_signed(by as isize))
        });
        row()
            .gap(14.0)
            .pad(14.0, 8.0)
            .round(8.0)
            .rigid()
            .fill(CARD)
            .border(LINE)
            .with(portrait(catalogue, recruit.kind, recruit.weapon, Side::Defender, 56.0))
            .with(words)
            .with(number.width(270.0))
            .with(chip("Spend the rest", have(most)).off((most == had).then_some("Too few points are left")))
    });
    let name = row()
        .gap(12.0)
        .with(badge(Side::Defender, 22.0))
        .with(title(side_name(level, Side::Defender), 26.0))
        .with(note("Anyone who plays a team should look away"))
        .with(spacer())
        .with(text(format!("{spent} / {allowed} points"), 22.0).bold().colour(if spent > allowed {
            RED
        } else {
            CYAN
        }));
    let fault = roster_faults(level, Side::Defender, &force.0).first().map(|fault| format!("Not allowed: {fault}"));
    let buttons = [
        button("Cancel", Screen::Briefing).key(KeyCode::Escape),
        spacer(),
        button("Draw it at random", ForceAction::LeaveToChance),
        primary("Use this force", ForceAction::Accept).off(fault),
    ];
    layers.show(Layer::Screen, page(name, column().gap(8.0).scrolling().with_all(offers), buttons));
}
