//! Buying the defender's force.

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use crate::battle::{force_list, force_points, roster_faults};
use crate::content::{Catalogue, Recruit, Side, sentence};
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::outfit::{points_spent, shop};
use crate::game::ui::*;
use crate::game::words::{abilities, buying_fault, kind_name, side_name, weapon_name};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ForceAction>().init_resource::<Force>();
    app.add_systems(OnEnter(Screen::Force), open);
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

fn open(plan: Res<BattleSetup>, mut force: ResMut<Force>) {
    force.0 = plan.rosters.get(&Side::Defender).cloned().unwrap_or_default();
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
            }
            ForceAction::Accept => {
                plan.rosters.insert(Side::Defender, force.0.clone());
                commands.set_state(plan.screen());
            }
            ForceAction::LeaveToChance => {
                plan.rosters.remove(&Side::Defender);
                commands.set_state(plan.screen());
            }
        }
    }
}

fn draw(force: Res<Force>, plan: Res<BattleSetup>, mut layers: ResMut<Layers>) {
    let level = &plan.level;
    let spent = shop::cost(level, &force.0);
    let allowed = force_points(level);
    let offers = force_list(level).into_iter().map(|(recruit, _)| {
        let had = force.0.iter().filter(|other| **other == recruit).count();
        offer(&level.catalogue, &recruit, had, allowed - spent)
    });
    let name = row()
        .gap(12.0)
        .with(badge(Side::Defender, 22.0))
        .with(title(side_name(level, Side::Defender), 26.0))
        .with(note(say!(force_look_away)))
        .with(spacer())
        .with(points_spent(spent, allowed));
    let faults = roster_faults(level, Side::Defender, &force.0);
    let refusal = faults.first().map(|&fault| say!(builder_not_allowed, fault = buying_fault(fault)));
    let buttons = [
        button(say!(button_cancel), plan.screen()).key(KeyCode::Escape),
        spacer(),
        button(say!(force_at_random), ForceAction::LeaveToChance),
        primary(say!(force_accept), ForceAction::Accept).off(refusal),
    ];
    layers.show(Layer::Screen, page(name, column().gap(8.0).scrolling().with_all(offers), buttons));
}

/// One sort of figure that can be bought, of which the force has `had` so far.
fn offer(catalogue: &Catalogue, recruit: &Recruit, had: usize, points_left: i32) -> El {
    let price = catalogue.price(recruit);
    let most = had + (points_left.max(0) / price.max(1)) as usize;
    let have = |number: usize| ForceAction::Have(recruit.clone(), number.min(most));
    let number =
        stepper(say!(count_points, count = price), had.to_string(), |by| have(had.saturating_add_signed(by as isize)));
    let spend_the_rest =
        chip(say!(force_spend_the_rest), have(most)).off((most == had).then(|| say!(force_too_few_points)));
    row()
        .gap(14.0)
        .pad(14.0, 8.0)
        .round(8.0)
        .rigid()
        .fill(CARD)
        .border(LINE)
        .with(portrait(catalogue, recruit.kind, recruit.weapon, Side::Defender, 56.0))
        .with(description(catalogue, recruit))
        .with(number.width(270.0))
        .with(spend_the_rest)
}

fn description(catalogue: &Catalogue, recruit: &Recruit) -> El {
    let mut name = kind_name(catalogue, recruit.kind);
    if let Some(gun) = recruit.weapon {
        name = say!(force_armed_kind, kind = name, weapon = weapon_name(catalogue, gun));
    }
    let kind = catalogue.kind(recruit.kind);
    let profile = say!(
        force_profile,
        toughness = kind.toughness,
        wounds = kind.wounds,
        melee = format!("{:+}", kind.melee),
        damage = kind.melee_damage.to_string(),
    );
    let abilities = abilities(catalogue, kind).into_iter().map(|ability| text(sentence(&ability), 13.0).colour(AMBER));
    column().grow().with(text(sentence(&name), 16.0).bold()).with(note(profile)).with_all(abilities)
}
