//! The learned player's files, its inputs, and the moves that only it has.

use std::cell::RefCell;

use strum::VariantArray;

use super::*;
use crate::ai::model::{self, Model, input_names};
use crate::ai::network::{Choice, Chooser, Head, Layer, Networks, Options};
use crate::ai::role::Role;
use crate::ai::{position, script};
use crate::battle::Prompt;
use crate::battle::tests::properties::sample;
use crate::content::DoorState;

#[test]
fn every_role_has_learned_to_choose_and_to_judge_and_reads_back_as_it_was_written() {
    for &role in Role::VARIANTS {
        let networks = Model::shipped().networks(role);
        for head in [Head::Rest, Head::Activation, Head::Worth, Head::Odds] {
            assert_ne!(networks[head].output, Layer::default(), "{role}: {head}");
        }
        assert!(model::read(model::write(networks).unwrap().as_bytes()).unwrap() == *networks, "{role}");
    }
}

#[test]
fn every_input_has_a_name_and_a_bounded_value_and_every_head_is_asked() {
    let asked = RefCell::new(Vec::new());
    let is_bounded = |values: &[f32]| values.iter().all(|value| value.abs() <= 3.0);
    let witness = |options: &Options, _: &Choice| {
        let names = input_names(options.head);
        assert_eq!(options.context.len(), names.context.len(), "{}", options.head);
        assert_eq!(options.inputs.len(), names.option.len() * options.priors.len(), "{}", options.head);
        assert!(is_bounded(&options.context) && is_bounded(&options.inputs), "{}", options.head);
        asked.borrow_mut().push(options.head);
    };
    for moment in sample(3).filter(|moment| moment.view.prompt.is_some()) {
        let view = &moment.view;
        let chooser = Chooser { witness: Some(&witness), ..Chooser::of_the_best(Model::shipped().networks_for(view)) };
        script::decide(view, &OrdersSoFar::default(), Skill::Hard.weights(view), Some(chooser));
        if view.prompt == Some(Prompt::Activate) {
            let inputs = position::inputs_of(view, false);
            assert!(inputs.len() == position::names().len() && is_bounded(&inputs), "{}", moment.name);
        }
    }
    for head in [Head::Soldier, Head::Creature, Head::Rest, Head::Activation, Head::SetUp] {
        assert!(asked.borrow().contains(&head), "{head}");
    }
}

#[test]
fn lots_are_drawn_as_often_as_their_ratings_say_and_alike_for_one_question() {
    let networks = Networks::default();
    let draw = |seed| {
        let mut options = Options::new(Head::Rest, None, 0, Vec::new());
        options.add(0, 0.0).push(0.0);
        options.add(1, 3.0_f64.ln()).push(0.0);
        Chooser { lots: Some(seed), ..Chooser::of_the_best(&networks) }.choose(&options).unwrap().chosen
    };
    let seconds: usize = (0..2000).map(draw).sum();
    assert!((1440..1560).contains(&seconds), "{seconds}");
    assert!((0..50).map(draw).eq((0..50).map(draw)));
}

#[test]
fn one_who_cannot_fire_from_watch_shuts_the_door_on_a_charge() {
    let mut table = Table::new("..a+...zy")
        .door(3, 0, DoorState::Open)
        .with("zy", "kind = 'cockroach', weapon = 'none', blip = false");
    table.activate('a');
    table.edit('a', |figure| figure.ap = 1);
    let mut so_far = OrdersSoFar::default();
    so_far.has_stood_down = true;
    let view = table.view(Side::Team1);
    let order = Mind::Skilled(Skill::Hard).decide(&view, &so_far, 0).order;
    assert!(matches!(order, Order::Close { .. }), "{order:?}");
}

#[test]
fn the_judge_thinks_less_of_a_team_for_each_loss() {
    let level = workshop::load(&LevelFile::find("night-shift").unwrap(), &[]).unwrap().level;
    let (mut battle, ..) = Battle::start(&Setup::new(level, 1));
    while battle.view(Side::Team1).prompt != Some(Prompt::Activate) {
        let side = battle.to_act().unwrap();
        battle.apply(side, &fresh_order(NORMAL, &battle.view(side))).unwrap();
    }
    let mut view = View::clone(&battle.view(Side::Team1));
    let mut chances = Vec::new();
    for _ in 0..3 {
        chances.push(position::chance_of_winning(
            Model::shipped().networks_for(&view),
            &position::inputs_of(&view, false),
        ));
        let lost = view.figures.iter().position(|figure| figure.side == Side::Team1).unwrap();
        view.figures.remove(lost);
    }
    assert!(chances.is_sorted_by(|more, fewer| more > fewer), "{chances:?}");
}
